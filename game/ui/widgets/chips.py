"""A card as a small tag: its number and its suit."""

from functools import partial

from game.engine.cards import Card, Cards
from game.engine.moves import Move
from game.ui.cards.faces import chip
from game.ui.cards.sprites import CardArt
from game.ui.draw.theme import Style, Theme
from game.ui.widgets.base import Paint, Widget
from game.ui.widgets.buttons import Icon
from game.ui.widgets.label import Label
from game.ui.widgets.layout import Flow


class Chip(Widget):
    def __init__(self, art: CardArt, card: Card, size: float = 24) -> None:
        super().__init__()
        self._size = size
        self._tag = partial(chip, art.deck, card)

    def width(self, theme: Theme) -> int:
        return self._tag(theme.px(self._size)).width

    def height(self, theme: Theme, width: int) -> int:
        return theme.px(self._size)

    def draw(self, paint: Paint) -> None:
        theme = paint.theme
        paint.canvas.centred(self._tag(theme.px(self._size)), self.rect.center)
        paint.canvas.box(self.rect, None, theme.px(4), theme.colours.brass, theme.px(1))


class ChipLine(Flow):
    """A few words, and the cards that end their sentence."""

    def __init__(self, art: CardArt, words: str, cards: Cards) -> None:
        tags = Flow([Chip(art, card) for card in cards], 3)
        super().__init__([Label(words, Style.SMALL_BOLD), tags], 6)
        self._sentence = f"{words} {art.deck.names.cards(cards)}."

    def spoken(self) -> str:
        return self._sentence


def move_chips(art: CardArt, move: Move, size: float = 24, align: float = 0) -> Flow:
    arrow = Icon("arrow", size * 0.65) if move.take else None
    taken = (Chip(art, card, size) for card in move.take)
    return Flow([Chip(art, move.card, size), arrow, *taken], size / 8, align)
