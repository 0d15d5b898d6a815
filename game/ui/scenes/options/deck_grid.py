"""The forty cards of a deck being imported, a suit to a row, and the signs that name the rows."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

import pygame
from pygame import Surface

from game.engine.cards import PACK, Suit
from game.i18n.card_names import CardNames
from game.i18n.language import _, capitalised, pgettext
from game.ui.cards.deck import Deck
from game.ui.cards.faces import suit_sign
from game.ui.cards.own_draft import DeckDraft, Slot
from game.ui.draw.theme import Style, Theme
from game.ui.widgets.base import Paint, Widget
from game.ui.widgets.buttons import Tile
from game.ui.widgets.label import CENTRE, Label
from game.ui.widgets.layout import Column, Row, Sized, Space
from game.ui.widgets.pictures import picture

Slots = tuple[Slot, ...]

_LATIN = Deck("italian", CardNames(), "value", Path())
_FRENCH = Deck("french", CardNames(french_coins="diamonds"), "spanish", Path())
_HEAD_WIDTH, _GAP = 96, 6


def suit_picture(is_french: bool, suit: Suit, size: float) -> Widget:
    path = (_FRENCH if is_french else _LATIN).sign_path(suit)
    return picture(size, size, lambda box: suit_sign(path, box[1]))


def deck_grid(
    draft: DeckDraft, tallest: float, held: Slots, choose: Callable[[Slots], object]
) -> Widget:
    deck = _FRENCH if draft.is_french else _LATIN

    def cell(slot: Slot) -> Tile:
        name = capitalised(deck.names.card(slot)) if slot else _("Card back")
        tile = Tile(
            _Thumbnail(draft.pictures[slot], tallest),
            partial(choose, (slot,)),
            f"card:{slot or 'back'}",
            selected=held == (slot,),
            padding=(3, 3),
            name=f"{name}.",
        )
        tile.tip = name
        return tile

    def line(head: Widget, cells: list[Widget], back: Widget | None = None) -> Row:
        cells = [*cells, back or Space()] if None in draft.pictures else cells
        parts = [Sized(head, _HEAD_WIDTH), *(each.growing() for each in cells)]
        return Row(parts, _GAP, stretch=True)

    def row(suit: Suit) -> Row:
        cards = tuple(card for card in PACK if card.suit is suit)
        name = Label(capitalised(deck.names.suit(suit)), Style.SMALL_BOLD, align=CENTRE)
        head = Tile(
            Row([Column([suit_picture(draft.is_french, suit, 26), name], 2).growing()]),
            partial(choose, cards),
            f"row:{suit.value}",
            selected=held == cards,
            padding=(4, 4),
        )
        has_back = suit is Suit.COINS and None in draft.pictures
        return line(head, [cell(card) for card in cards], cell(None) if has_back else None)

    values = [deck.index(card) for card in PACK if card.suit is Suit.COINS]
    back = Label(pgettext("of a card", "Back"), Style.TINY_BOLD, "accent", CENTRE)
    heads = line(Space(), [Label(value, Style.SMALL_BOLD, align=CENTRE) for value in values], back)
    return Column([heads, *map(row, Suit)], _GAP)


class _Thumbnail(Widget):
    def __init__(self, card: Surface, tallest: float) -> None:
        super().__init__()
        self._card = card
        self._tallest = tallest
        self._scaled: Surface | None = None  # not in a shared cache, which would outlive the page

    def height(self, theme: Theme, width: int) -> int:
        return min(theme.px(self._tallest), round(width * 1.65))

    def draw(self, paint: Paint) -> None:
        if self._scaled is None:
            size = self._card.get_rect().fit(self.rect).size
            self._scaled = pygame.transform.smoothscale(self._card, size)
        place = self._scaled.get_rect(center=self.rect.center)
        paint.canvas.fill(place.inflate(2, 2), paint.theme.colours.edge)  # shows where it was cut
        paint.canvas.image(self._scaled, place.topleft)
