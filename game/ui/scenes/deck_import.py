"""The preview of a player's own deck. Nothing is stored until it is accepted."""

from concurrent.futures import Future
from functools import partial
from pathlib import Path

import pygame
from pygame import Rect, Surface

from game.controller.background import in_background
from game.engine.cards import PACK, Suit
from game.i18n.card_names import CardNames
from game.i18n.language import _, capitalised
from game.storage.decks.reading import DeckReading, read_deck
from game.ui.app import App
from game.ui.cards.own_pictures import install_deck, load_pictures
from game.ui.draw.text import Type
from game.ui.draw.theme import Style
from game.ui.scenes.scene import Page
from game.ui.widgets.base import Paint, Widget
from game.ui.widgets.buttons import Button, Tile
from game.ui.widgets.label import CENTRE, Label, note
from game.ui.widgets.layout import Column, Panel, Row, Sized, Space
from game.ui.widgets.pictures import Drawing


def _read(path: Path) -> tuple[DeckReading, dict[str, Surface]]:
    reading = read_deck(path)
    return reading, load_pictures(reading)


class DeckImportScene(Page):
    first_focus = "import"

    def __init__(self, app: App, path: Path) -> None:
        super().__init__(app)
        self._loading: Future[tuple[DeckReading, dict[str, Surface]]] | None
        self._loading = in_background(partial(_read, path))
        self._storing: Future[str] | None = None
        self._reading: DeckReading | None = None
        self._pictures: dict[str, Surface] = {}
        self._thumbnails: dict[tuple[str, int, int], Surface] = {}
        self._held: Suit | None = None

    @property
    def is_busy(self) -> bool:
        return bool(self._loading or self._storing)

    def update(self, seconds: float) -> None:
        if self._loading and self._loading.done():
            loading, self._loading = self._loading, None
            if loading.exception():
                self.app.pop()
            self._reading, self._pictures = loading.result()
            self.layer.focus(None)
            self.enter()
        elif self._storing and self._storing.done():
            storing, self._storing = self._storing, None
            self.app.pop()
            self.app.masters.forget(self.app.home.decks / storing.result())
            self.app.change_settings(deck="own", own_deck=storing.result())
            self.app.show_toast(_("You now play with “{name}”.").format(name=storing.result()))

    def close(self) -> None:
        self._pictures = {}  # the scene's own callbacks would keep them until the next collection

    def back(self) -> None:
        if not self._storing:
            super().back()

    def title(self) -> str:
        return _("Your own deck")

    def body(self) -> Widget:
        if self.is_busy or self._reading is None:
            return Panel(Label(_("Reading the pictures…"), align=CENTRE))
        rows = [self._row(self._reading, suit) for suit in Suit]
        values = Row([Sized(Space(), 124), Drawing(0, 20, _draw_values).growing(), Space(2)])
        return Column([values, *rows], 6)

    def footer(self) -> Widget:
        if self._held is not None:
            text = _("Now choose the row to swap it with.")
        else:
            text = _(
                "Check each row against its suit. To swap two rows, choose one and then the other."
            )
        store = None if self.is_busy else self._store
        return Row(
            [note(text).growing(), Button(_("Use this deck"), store, "import", primary=True)]
        )

    def _row(self, reading: DeckReading, suit: Suit) -> Tile:
        files = [reading.cards[card] for card in PACK if card.suit is suit]
        name = Label(capitalised(CardNames().suit(suit)), Style.BOLD)
        content = Row([Sized(name, 112), Drawing(0, 112, partial(self._draw_row, files)).growing()])
        swap = self.changing(partial(self._hold, reading, suit))
        return Tile(
            content, swap, f"row:{suit.value}", selected=suit == self._held, padding=(12, 6)
        )

    def _draw_row(self, files: list[str], paint: Paint, area: Rect) -> None:
        step = area.width / len(files)
        for place, file in enumerate(files):
            key = (file, round(step * 0.92), area.height)
            if key not in self._thumbnails:
                picture = self._pictures[file]
                size = picture.get_rect().fit((0, 0, *key[1:])).size
                self._thumbnails[key] = pygame.transform.smoothscale(picture, size)
            paint.canvas.centred(
                self._thumbnails[key], (area.x + (place + 0.5) * step, area.centery)
            )

    def refresh(self) -> None:
        self._thumbnails.clear()
        super().refresh()

    def _hold(self, reading: DeckReading, suit: Suit) -> None:
        if self._held is not None:
            self._reading = reading.swapped(self._held, suit)
        self._held = suit if self._held is None else None

    def _store(self) -> None:
        if self._reading:
            self._storing = in_background(
                partial(install_deck, self.app.home, self._reading, self._pictures)
            )
            self.refresh()


def _draw_values(paint: Paint, area: Rect) -> None:
    type_ = Type.of(paint.theme, Style.SMALL_BOLD)
    for value in range(1, 11):
        centre = (area.x + (value - 0.5) * area.width / 10, area.centery)
        paint.canvas.centred(type_.render(str(value), paint.theme.colours.text), centre)
