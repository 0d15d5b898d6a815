"""The pack as a table of large numbers, a row to a suit, with the seen cards struck out."""

from pygame import Rect

from game.engine.cards import KING, PACK, Card, Cards, Suit, without
from game.i18n.language import _
from game.ui.cards.deck import Deck
from game.ui.cards.faces import suit_sign
from game.ui.cards.large_print import ink_of
from game.ui.draw.text import Type
from game.ui.draw.theme import INK, PAPER, Theme
from game.ui.widgets.base import Paint, Widget

_TALLEST_ROW = 34  # design units


class UnseenCards(Widget):
    def __init__(self, deck: Deck, unseen: Cards, unsure: Cards) -> None:
        """Those that are `unsure` are shown as neither seen nor unseen."""
        super().__init__()
        self._deck = deck
        self._unseen = without(unseen, unsure)
        self._unsure = unsure

    def height(self, theme: Theme, width: int) -> int:
        return len(Suit) * min(theme.px(_TALLEST_ROW), round(1.2 * width / (KING + 1)))

    def spoken(self) -> str:
        unseen, unsure = map(self._deck.names.cards, (self._unseen, self._unsure))
        doubt = _("Not entered: {cards}.").format(cards=unsure) if unsure else ""
        return f"{unseen}. {doubt}".strip() if unseen else doubt

    def draw(self, paint: Paint) -> None:
        for suit in Suit:
            cell = self._cell(suit, 0)
            if paint.theme.high_contrast:  # a spade would be black on black
                paint.canvas.box(cell.inflate(-2, -2), PAPER, paint.theme.px(4))
            sign = suit_sign(self._deck.sign_path(suit), round(cell.width * 0.85))
            paint.canvas.centred(sign, cell.center)
        for card in PACK:
            self._draw_card(paint, card)

    def _cell(self, suit: Suit, column: int) -> Rect:
        width, height = self.rect.width / (KING + 1), self.rect.height / len(Suit)
        return Rect(self.rect.x + column * width, self.rect.y + suit * height, width, height)

    def _draw_card(self, paint: Paint, card: Card) -> None:
        canvas, colours, px = paint.canvas, paint.theme.colours, paint.theme.px
        cell = self._cell(card.suit, card.value).inflate(-px(2), -px(2))
        index = self._deck.index(card)
        size = round(cell.width * (0.95 if len(index) == 1 else 0.8))
        if card in self._unseen:
            canvas.box(cell, PAPER, px(4), colours.text, px(1))
            type_, ink = Type("serif", size), INK
            if self._deck.is_large_print:
                type_, ink = Type("text-bold", size), ink_of(self._deck, card)
            canvas.centred(type_.render(index, ink), cell.center)
        elif card in self._unsure:
            canvas.box(cell, None, px(4), colours.quiet, px(1))
            for text, down in ((index, 0.3), ("?", 0.72)):
                mark = Type("text-bold", round(cell.height * 0.46)).render(text, colours.text)
                canvas.centred(mark, (cell.centerx, cell.y + cell.height * down))
        else:
            number = Type("text", round(size * 0.7)).render(index, colours.quiet)
            canvas.centred(number, cell.center)
            stroke = Rect(0, 0, cell.width * 0.75, px(1.5))
            canvas.fill(stroke.move_to(center=cell.center), colours.quiet)
