"""The preview of a player's own deck. Nothing is stored until it is accepted."""

from functools import partial
from pathlib import Path

import pygame
from pygame import Rect, Surface

from game.controller.own_decks import DeckReading, OwnDecks, read_deck
from game.controller.preferences import Preferences
from game.engine.cards import PACK, Suit
from game.i18n.card_names import CardNames
from game.i18n.language import _, capitalised
from game.ui.cards.own_pictures import install_deck, load_pictures
from game.ui.draw.text import Type
from game.ui.draw.theme import Style
from game.ui.shell.scene import Shell
from game.ui.shell.working import WorkingPage
from game.ui.widgets.base import Paint, Widget
from game.ui.widgets.buttons import Button, Tile
from game.ui.widgets.label import CENTRE, Label, note
from game.ui.widgets.layout import Column, Padded, Row, Sized, Space
from game.ui.widgets.pictures import Drawing


def _read(path: Path) -> tuple[DeckReading, dict[str, Surface]]:
    reading = read_deck(path)
    return reading, load_pictures(reading)


class DeckImportScene(WorkingPage):
    first_focus = "import"

    def __init__(self, shell: Shell, path: Path, decks: OwnDecks, preferences: Preferences) -> None:
        super().__init__(shell)
        self._decks = decks
        self._preferences = preferences
        self._reading: DeckReading | None = None
        self._pictures: dict[str, Surface] = {}
        self._thumbnails: dict[tuple[str, int, int], Surface] = {}
        self._held: Suit | None = None
        self.work.start(partial(_read, path), self._show, self._give_up)

    def close(self) -> None:
        super().close()
        self._pictures = {}  # the scene's own callbacks would keep them until the next collection

    def back(self) -> None:
        is_storing = self.is_busy and self._reading is not None
        if not is_storing:
            super().back()

    def title(self) -> str:
        return _("Your own deck")

    def body(self) -> Widget:
        if self.is_busy or self._reading is None:
            return Padded(Label(_("Reading the pictures…"), align=CENTRE), 0, 30)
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
        content = Row([Sized(name, 112), Drawing(0, 96, partial(self._draw_row, files)).growing()])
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

    def _show(self, found: tuple[DeckReading, dict[str, Surface]]) -> None:
        self._reading, self._pictures = found
        self.layer.focus(None)
        self.enter()

    def _give_up(self, error: Exception) -> None:
        self.stack.pop()
        raise error

    def _store(self) -> None:
        if self._reading:
            install = partial(install_deck, self._decks, self._reading, self._pictures)
            self.work.start(install, self._use, self._give_up)
            self.refresh()

    def _use(self, name: str) -> None:
        self.stack.pop()
        self.display.masters.forget(self._decks.folder_of(name))
        self._preferences.change(deck="own", own_deck=name)
        self.voice.show_toast(_("You now play with “{name}”.").format(name=name))


def _draw_values(paint: Paint, area: Rect) -> None:
    type_ = Type.of(paint.theme, Style.SMALL_BOLD)
    for value in range(1, 11):
        centre = (area.x + (value - 0.5) * area.width / 10, area.centery)
        paint.canvas.centred(type_.render(str(value), paint.theme.colours.text), centre)
