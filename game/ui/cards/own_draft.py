"""A player's deck as it lies in the preview, before anything is stored.

Only small pictures are held. The files are decoded again when the deck is installed.
"""

import io
from collections.abc import Iterable, Iterator
from statistics import median

import pygame
from pygame import Rect, Surface

from game.controller.background import Report
from game.controller.own_decks import (
    CardOrder,
    CardSheet,
    DeckReading,
    Header,
    OwnDecks,
    Suits,
    likeliest_grid,
)
from game.engine.cards import PACK, Card
from game.model.deck_files import BACK_FILE, FRENCH_FILES, LATIN_FILES
from game.ui.cards.own_pictures import TALLEST, as_card, load_each
from game.ui.cards.sheet_cutting import cells_of, counts_shown
from game.ui.platform.memory import returning_memory

Slot = Card | None  # None is the back

# Width over height. Real cards are well inside; the table cannot lay out just any shape.
NARROWEST, WIDEST = 0.4, 0.8
_PREVIEW_HEIGHT = 270


class DeckDraft:
    """Needs no display. Reading and installing are slow, and suit any thread."""

    def __init__(self, reading: DeckReading, report: Report = lambda share: None) -> None:
        self.reading = reading
        self._enlargements: dict[str, float] = {}  # from the small picture to the stored one
        with returning_memory():
            self._files = load_each(reading, _PREVIEW_HEIGHT, self._keep_small, report)
            if reading.sheet:
                self._find_grid(reading.sheet)
            self._lay_out()

    @property
    def is_french(self) -> bool:
        suits = self.reading.suits
        return (self.reading.likely_suits if suits is Suits.UNKNOWN else suits) is Suits.FRENCH

    def show(self, suits: Suits) -> None:
        self.reading = self.reading.showing(suits)

    def cut(self, rows: int, columns: int) -> None:
        """A sheet, by another grid. Exchanges and turns start afresh."""
        if sheet := self.reading.sheet:
            self.reading = self.reading.cut_as(
                CardSheet(sheet.path, rows, columns, is_guessed=False)
            )
            self._lay_out()

    def put_in(self, order: CardOrder) -> None:
        """Exchanges and turns start afresh, unless it is the order that is shown."""
        before, self.reading = self.reading.order, self.reading.in_order(order)
        if order != before:
            self._lay_out()

    def exchange(self, these: Iterable[Slot], those: Iterable[Slot]) -> None:
        for a, b in zip(these, those, strict=True):
            self._origins[a], self._origins[b] = self._origins[b], self._origins[a]
            self.pictures[a], self.pictures[b] = self.pictures[b], self.pictures[a]

    def turn(self, slots: Iterable[Slot]) -> None:
        """Half a turn: every picture already stands on one of its short sides."""
        for slot in slots:
            self._turned ^= {self._origins[slot]}
            self.pictures[slot] = pygame.transform.rotate(self.pictures[slot], 180)

    def install(self, decks: OwnDecks, report: Report = lambda share: None) -> str:
        """Store the whole deck at one size, or nothing. Returns the name that it was given."""
        with returning_memory():
            return decks.add(self.reading.name, self._as_files(report))

    def _keep_small(self, path: str, picture: Surface, header: Header) -> Surface:
        most, there_is = TALLEST / _PREVIEW_HEIGHT, max(header.width, header.height)
        enlargement = most if header.is_drawing else min(most, there_is / max(picture.size))
        self._enlargements[path] = enlargement
        return picture

    def _as_files(self, report: Report) -> dict[str, bytes]:
        size, encoded = self._stored_size(), {}

        def encode(path: str, whole: Surface, header: Header) -> None:
            for origin, picture in self._cards_on(path, whole, TALLEST):
                stretched = pygame.transform.smoothscale(picture, size)
                angle = 180 if origin in self._turned else 0
                encoded[origin] = _as_png(pygame.transform.rotate(stretched, angle))
                report(len(encoded) / len(self._origins))

        load_each(self.reading, TALLEST, encode)
        names = FRENCH_FILES if self.is_french else LATIN_FILES
        return {
            names[slot] if slot else BACK_FILE: encoded[origin]
            for slot, origin in self._origins.items()
        }

    def _stored_size(self) -> tuple[int, int]:
        cards = [self.pictures[card] for card in PACK]
        ratio = min(max(median(card.width / card.height for card in cards), NARROWEST), WIDEST)
        enlargement = median(self._enlargements[path] for path in self.reading.cards.values())
        height = round(median(card.height for card in cards) * enlargement)
        return max(1, round(height * ratio)), max(1, height)

    def _find_grid(self, sheet: CardSheet) -> None:
        """By the gutters, and by the proportions only where they leave a choice."""
        picture = self._files[sheet.path]
        rows, columns = counts_shown(picture)
        grid = sheet.rows, sheet.columns
        if sheet.rows not in rows or sheet.columns not in columns:
            grid = likeliest_grid(*picture.size, rows, columns)
        is_guessed = len(rows) != 1 or len(columns) != 1
        self.reading = self.reading.cut_as(CardSheet(sheet.path, *grid, is_guessed))

    def _lay_out(self) -> None:
        self._cells: dict[Slot, Rect] = {}  # on the small picture of a sheet
        if sheet := self.reading.sheet:
            cells = cells_of(self._files[sheet.path], sheet.rows, sheet.columns)
            for card in PACK:
                row, column = sheet.cell_of(card, self.reading.order)
                self._cells[card] = cells[row * sheet.columns + column]
        self.pictures: dict[Slot, Surface] = {}
        for path, picture in self._files.items():
            self.pictures.update(self._cards_on(path, picture, _PREVIEW_HEIGHT))
        self._origins = {slot: slot for slot in self.pictures}  # where each picture first lay
        self._turned: set[Slot] = set()  # by origin

    def _cards_on(
        self, path: str, picture: Surface, tallest: int
    ) -> Iterator[tuple[Slot, Surface]]:
        """By origin: the one in this file, or all those of a sheet."""
        if path == self.reading.back:
            yield None, picture
        for card in (card for card in PACK if self.reading.cards[card] == path):
            if cell := self._cells.get(card):
                scale = picture.width / self._files[path].width
                area = Rect([round(each * scale) for each in cell]).clamp(picture.get_rect())
                yield card, as_card(picture.subsurface(area.clip(picture.get_rect())), tallest)
            else:
                yield card, picture


def _as_png(picture: Surface) -> bytes:
    stream = io.BytesIO()
    pygame.image.save(picture, stream, "png")
    return stream.getvalue()
