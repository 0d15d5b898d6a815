"""Widgets that show cards and other pictures."""

import math
from collections.abc import Callable, Container, Iterator, Sequence
from typing import NamedTuple

from pygame import Rect, Surface

from game.engine.cards import Card
from game.ui.cards.sprites import CardArt, Look
from game.ui.draw.svg import thing_picture
from game.ui.draw.text import Type
from game.ui.draw.theme import Style, Theme
from game.ui.widgets.base import Paint, Widget

_APART = 1.06  # from one card to the next, in cards


class _Spot(NamedTuple):
    x: float
    y: float
    height: int
    angle: float


class CardRow(Widget):
    """Cards side by side, overlapping when there is no room. None is a card's back."""

    def __init__(
        self,
        art: CardArt,
        cards: Sequence[Card | None],
        card_height: float,
        *,
        captions: Sequence[str] = (),
        picked: Container[Card | None] = (),
        faded: Container[Card | None] = (),
        align: float = 0,
        spread: float = 1.1,
        fan: float = 0,
    ) -> None:
        super().__init__()
        self._art = art
        self._cards = cards
        self._card_height = card_height
        self._captions = captions
        self._picked = picked
        self._faded = faded
        self._align = align
        self._spread = spread
        self._fan = fan  # degrees between neighbours

    def width(self, theme: Theme) -> int:
        card = self._art.deck.width(theme.px(self._card_height))
        return round(card + self._step(theme) * (len(self._cards) - 1)) if self._cards else 0

    def height(self, theme: Theme, width: int) -> int:
        captions = Type.of(theme, Style.SMALL).line_height + theme.px(3) if self._captions else 0
        return theme.px(self._card_height * (1.14 if self._fan else 1)) + captions

    def spoken(self) -> str:
        return self._art.deck.names.cards(card for card in self._cards if card)

    def draw(self, paint: Paint) -> None:
        theme = paint.theme
        is_apart = self._art.deck.is_large_print and any(self._cards)
        spots = self._apart(theme) if is_apart else self._fanned(theme)
        for place, (card, spot) in enumerate(zip(self._cards, spots, strict=True)):
            look = Look.FADED if card in self._faded else Look.PLAIN
            look = Look.PICKED if card in self._picked else look
            sprite = self._art.resting(card, spot.height, spot.angle, look)
            paint.canvas.centred(sprite, (spot.x, spot.y))
            if self._captions:
                text = Type.of(theme, Style.SMALL).render(self._captions[place], theme.colours.text)
                paint.canvas.centred(text, (spot.x, self.rect.bottom - text.height / 2))

    def _fanned(self, theme: Theme) -> Iterator[_Spot]:
        count, height = len(self._cards), theme.px(self._card_height)
        width = self._art.deck.width(height)
        step = min(self._step(theme), (self.rect.width - width) / max(1, count - 1))
        left = self.rect.x + (self.rect.width - width - step * (count - 1)) * self._align
        for place in range(count):
            turn = (place - (count - 1) / 2) * self._fan
            x = left + width / 2 + place * step
            y = self.rect.y + height / 2 + abs(turn * step * (place - (count - 1) / 2)) / 115
            yield _Spot(x, y, height, -turn)

    def _apart(self, theme: Theme) -> Iterator[_Spot]:
        """In the same room, as large as can be: a large-print card has no corner to be read by."""
        count, ratio, tallest = len(self._cards), self._art.deck.ratio, theme.px(self._card_height)
        wanted = max(self.width(theme), math.ceil(tallest * ratio * (1 + _APART * (count - 1))))
        room = min(self.rect.width, wanted)

        def height_in(rows: int) -> int:
            across = ratio * (1 + _APART * (math.ceil(count / rows) - 1))
            return int(min(tallest / (1 + _APART * (rows - 1)), room / across))

        rows = 1 if self._captions else max(range(1, 4), key=height_in)
        height, columns = height_in(rows), math.ceil(count / rows)
        width = height * ratio
        step = (room - width) / max(1, columns - 1) if rows == 1 else width * _APART
        left = self.rect.x + (self.rect.width - room) * self._align + width / 2
        for row, column in (divmod(place, columns) for place in range(count)):
            y = self.rect.y + tallest / 2 + (row - (rows - 1) / 2) * height * _APART
            yield _Spot(left + column * step, y, height, 0)

    def _step(self, theme: Theme) -> float:
        widest = max(map(Type.of(theme, Style.SMALL).width, self._captions), default=0)
        card = self._art.deck.width(theme.px(self._card_height))
        return max(card * self._spread, widest + theme.px(8) if widest else 0)


class Drawing(Widget):
    """A box of a set size, filled by a function. With no width it takes what it is given."""

    def __init__(self, width: float, height: float, paint: Callable[[Paint, Rect], None]) -> None:
        super().__init__()
        self._size = (width, height)
        self._paint = paint

    def width(self, theme: Theme) -> int:
        return theme.px(self._size[0])

    def height(self, theme: Theme, width: int) -> int:
        return theme.px(self._size[1])

    def draw(self, paint: Paint) -> None:
        self._paint(paint, self.rect)


def picture(width: float, height: float, render: Callable[[tuple[int, int]], Surface]) -> Drawing:
    """`render` is called on each frame, so it must cache."""
    return Drawing(
        width, height, lambda paint, area: paint.canvas.centred(render(area.size), area.center)
    )


def thing(name: str, height: float) -> Drawing:
    return picture(height * 1.2, height, lambda size: thing_picture(name, size[1]))


def progress_bar(share: Callable[[], float]) -> Drawing:
    def draw(paint: Paint, area: Rect) -> None:
        colours, radius = paint.theme.colours, area.height // 2
        paint.canvas.box(area, colours.well, radius, colours.edge)
        done = Rect(area.topleft, (round(area.width * min(1.0, share())), area.height))
        paint.canvas.box(done, colours.accent, radius)

    return Drawing(0, 14, draw)
