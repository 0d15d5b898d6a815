"""The decks that a player brings. The window decodes the pictures; the files are handled here."""

import io
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import TypeVar

from game.model.home import Home
from game.storage.decks.installed import installed_decks, remove_deck, store_deck
from game.storage.decks.orders import Ace, CardOrder
from game.storage.decks.pictures import (
    RASTER_FORMATS,
    Header,
    read_drawing,
    read_header,
    read_pixels,
)
from game.storage.decks.reading import DeckReading, read_deck
from game.storage.decks.sheets import COLUMNS, ROWS, CardSheet, likeliest_grid
from game.storage.decks.source import LARGEST_PICTURE, opened
from game.storage.decks.vocabulary import Suits

__all__ = [
    "COLUMNS",
    "RASTER_FORMATS",
    "ROWS",
    "Ace",
    "CardOrder",
    "CardSheet",
    "DeckReading",
    "Header",
    "OwnDecks",
    "Suits",
    "decode_pictures",
    "likeliest_grid",
    "read_deck",
    "read_drawing",
    "read_pixels",
]

T = TypeVar("T")


class OwnDecks:
    def __init__(self, home: Home) -> None:
        self._home = home

    def names(self) -> list[str]:
        return installed_decks(self._home)

    def folder_of(self, name: str) -> Path:
        return self._home.decks / name

    def add(self, name: str, files: Mapping[str, bytes]) -> str:
        """Returns the name that the deck was given."""
        return store_deck(self._home, name, files)

    def remove(self, name: str) -> None:
        remove_deck(self._home, name)


def decode_pictures(
    reading: DeckReading, decode: Callable[[str, bytes, Header], T]
) -> dict[str, T]:
    """Return the pictures by path. Raises a `Problem` that names any unreadable one."""
    pictures = {}
    with opened(reading.source) as source:
        # Every header first, so that a refusal does not wait for forty large scans.
        for path in reading.paths:
            with reading.blaming(path), source.open(path) as stream:
                read_header(stream, path)
        for path in reading.paths:
            with reading.blaming(path), source.open(path) as stream:
                data = stream.read(LARGEST_PICTURE)
                pictures[path] = decode(path, data, read_header(io.BytesIO(data), path))
    return pictures
