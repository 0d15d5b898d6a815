"""The cards behind an entry on the pad: whole, or as chips where a line has no room for them."""

import math
from dataclasses import replace

from pygame import Rect, Surface

from game.i18n.count_lines import Entry
from game.ui.cards.faces import chip
from game.ui.cards.sprites import CardArt, Look
from game.ui.draw.canvas import Canvas
from game.ui.draw.text import Type
from game.ui.draw.theme import INK, PAPER, Style, Theme
from game.ui.table.count.stationery import GOLD
from game.ui.widgets.base import Paint, Widget

_SIGN = 0.88  # of a chip's height, the width of its suit sign and the margin after it


class Evidence(Widget):
    """The cards behind an entry, overlapping as they must."""

    def __init__(self, art: CardArt, entry: Entry, height: float, *, face_down: bool) -> None:
        super().__init__()
        self._art = art
        self._entry = entry
        self._height = height
        self._face_down = face_down
        self._drawn: tuple[int, Canvas] | None = None  # for this version of the cards' pictures

    def height(self, theme: Theme, width: int) -> int:
        return theme.px(self._height)

    def place(self, theme: Theme, rect: Rect) -> None:
        self.rect, self._drawn = rect, None

    def draw(self, paint: Paint) -> None:
        """Laid out once, since a pad can hold a hundred cards."""
        version = self._art.masters.version
        if self._drawn is None or self._drawn[0] != version:
            self._drawn = (version, Canvas(paint.theme.size))
            self._lay_out(replace(paint, canvas=self._drawn[1]))
        paint.canvas.items += self._drawn[1].items

    def _lay_out(self, paint: Paint) -> None:
        theme, entry, height = paint.theme, self._entry, paint.theme.px(self._height)
        width, small = self._art.deck.width(height), Type.of(theme, Style.TINY_BOLD)
        tag = small.width("18") + theme.px(4)
        step = width * 0.16 if self._face_down else max(width * 1.08, tag * bool(entry.values))
        step = min(step, (self.rect.width - width) / max(1, len(entry.cards) - 1))
        wild, worth = entry.wild or (None, 0)
        places = sorted(enumerate(entry.cards), key=lambda each: each[1] == wild)
        for place, card in places:
            centre = (self.rect.x + width / 2 + place * step, self.rect.centery)
            look = Look.PICKED if card == wild else Look.PLAIN
            shown = None if self._face_down else card
            paint.canvas.centred(self._art.resting(shown, height, 0, look), centre)
        for place, card in places:
            has_value = entry.values and step >= tag and height > 2 * small.pixels
            if card == wild or has_value:
                text = small.render(f"={worth}" if wild else str(entry.values[place]), INK)
                area = Rect(0, 0, text.width + theme.px(4), small.pixels + theme.px(1))
                area.centerx = round(self.rect.x + width / 2 + place * step)
                area.bottom = self.rect.centery + height // 2 + theme.px(2)
                fill = GOLD if wild else PAPER
                paint.canvas.box(area, fill, theme.px(4), theme.colours.brass, 1)
                paint.canvas.centred(text, area.center)


class Chips(Widget):
    """Each card's value and suit, on as many rows as it takes to hide no value."""

    def __init__(self, art: CardArt, entry: Entry, height: float) -> None:
        super().__init__()
        self._art = art
        self._entry = entry
        self._height = height
        self.pieces: list[tuple[Surface, Rect, bool]] = []  # each, its place, and if it is a chip

    def height(self, theme: Theme, width: int) -> int:
        return max((area.bottom for _, area, _ in self._arranged(theme, width)), default=0)

    def place(self, theme: Theme, rect: Rect) -> None:
        self.rect, top = rect, rect.centery - self.height(theme, rect.width) // 2
        self.pieces = [
            (picture, area.move(rect.x, top), is_chip)
            for picture, area, is_chip in self._arranged(theme, rect.width)
        ]

    def overflows(self, theme: Theme) -> bool:
        return any(area.right > self.rect.right for _, area, _ in self.pieces)

    def draw(self, paint: Paint) -> None:
        for picture, area, is_chip in self.pieces:
            paint.canvas.centred(picture, area.center)
            if is_chip:
                paint.canvas.box(area, None, area.height // 5, paint.theme.colours.brass, 1)

    def _arranged(self, theme: Theme, width: int) -> list[tuple[Surface, Rect, bool]]:
        entry, height, gap = self._entry, theme.px(self._height), theme.px(1.5)
        chips = [chip(self._art.deck, card, height) for card in entry.cards]
        spare = width - sum(each.width + gap for each in chips)
        worths = self._worths(theme, spare)
        # Cards of one suit need show its sign only at the end of a row.
        shares_sign = spare < 0 and not entry.wild and len({card.suit for card in entry.cards}) == 1
        needed = math.ceil(-spare / max(1, len(chips) - 1))
        overlap = min(needed, round(height * _SIGN) + gap) if shares_sign else 0
        pieces, x, y = [], 0, 0
        for picture, worth in zip(chips, worths, strict=True):
            across = picture.width + (worth.width + 3 * gap if worth else 0)
            if x and x + across > width:
                x, y = 0, y + height + gap
            pieces.append((picture, Rect(x, y, picture.width, height), True))
            if worth:
                pieces.append((worth, Rect(x + picture.width + gap, y, worth.width, height), False))
            x += across + gap - overlap
        return pieces

    def _worths(self, theme: Theme, spare: int) -> list[Surface | None]:
        """What a wild card stood for, and primiera values if one row can take them."""
        entry, small = self._entry, Type.of(theme, Style.TINY_BOLD)
        worths = dict([entry.wild] if entry.wild else [])
        if entry.values and spare >= len(entry.values) * (small.width("=18") + 3 * theme.px(1.5)):
            worths = dict(zip(entry.cards, entry.values, strict=True))
        return [
            small.render(f"={worths[card]}", theme.colours.quiet) if card in worths else None
            for card in entry.cards
        ]
