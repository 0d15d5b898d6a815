"""How a folder or zip of pictures reads as a deck. No picture is decoded here."""

from collections.abc import Collection, Iterator, Mapping
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field, replace
from enum import Enum
from pathlib import Path, PurePosixPath
from typing import Self

from game.engine.cards import PACK, Card
from game.model.names import file_stem_for, one_line
from game.problem import N_, Problem
from game.storage.decks.clues import clues_of
from game.storage.decks.finding import find_decks
from game.storage.decks.naming import Named, back_among
from game.storage.decks.orders import SUIT_BY_SUIT, USUAL, CardOrder
from game.storage.decks.pictures import read_header
from game.storage.decks.refusals import MissingCards, Nameless
from game.storage.decks.sheets import CardSheet, is_sheet_shaped, likeliest_grid
from game.storage.decks.source import (
    LARGEST_DECK,
    LARGEST_PICTURE,
    MEGABYTE,
    READ_ERRORS,
    Source,
    opened,
)
from game.storage.decks.vocabulary import SHEET_NAME, Suits

UNNAMED = "Deck"
_MOST_SHEETS = 6  # more unnamed pictures than this are single cards


class Guess(Enum):
    """What a reading is not sure of, and the message that says so in the window and the CLI."""

    GRID = N_("The sheet shows no clear gaps, so its rows and columns are a guess.")
    SUITS = N_("The order of the suits is a guess. Check each row against its sign.")
    RANKS = N_("The values are a guess. Check each column.")
    BACK = N_("The last picture is taken for the back.")


@dataclass(frozen=True, slots=True)
class DeckReading:
    """Which picture is which card. `opened(source).open(path)` gives a picture's bytes.

    French pictures always lie in one order, whatever the game: diamonds under coins, hearts under
    cups, spades under swords, clubs under batons; the Jack under 8 and the Queen under 9. Latin
    ones with French names lie the same way, so `cards` holds for either answer about the suits.
    """

    source: Path
    name: str  # a suggestion
    cards: dict[Card, str]  # paths inside the source, with forward slashes
    back: str | None
    suits_guessed: bool  # the names do not say which row is which suit
    suits: Suits = Suits.LATIN  # `UNKNOWN` is a question for the player: see `showing`
    likely_suits: Suits = Suits.LATIN  # the answer to offer first; never `UNKNOWN`
    sheet: CardSheet | None = None  # then every card's path is the sheet's
    # Equally good decks in the source, this one among them, or none. See `read_deck`.
    choices: tuple[str, ...] = ()
    choice: str | None = None
    # Where only a picture's place tells its rank: `cards`, whole or not, in each possible order.
    by_order: Mapping[CardOrder, dict[Card, str]] = field(default_factory=dict)
    order: CardOrder = USUAL
    order_chosen: bool = False
    back_guessed: bool = False  # it is the number left over at the end of a run

    @property
    def paths(self) -> list[str]:
        """Every picture's path, once, including those that only another order would use."""
        faces = [path for cards in (self.cards, *self.by_order.values()) for path in cards.values()]
        return list(dict.fromkeys([*faces, *([self.back] if self.back else [])]))

    @property
    def guesses(self) -> list[Guess]:
        holds = {
            Guess.GRID: self.sheet and self.sheet.is_guessed,
            Guess.SUITS: self.suits_guessed,
            Guess.RANKS: self.by_order and not self.order_chosen,
            Guess.BACK: self.back_guessed,
        }
        return [guess for guess in Guess if holds[guess]]

    def in_order(self, order: CardOrder) -> Self:
        """Return the reading with its cards in one of `by_order`. Raises `MissingCards`."""
        cards = self.by_order[order]
        if missing := [card for card in PACK if card not in cards]:
            raise MissingCards(missing, french_suits=self.likely_suits is Suits.FRENCH)
        return replace(self, cards=cards, order=order, order_chosen=True)

    def cut_as(self, sheet: CardSheet) -> Self:
        """Return the reading with another grid, and the suits that this makes likelier."""
        likely = _likely_suits(sheet) if self.suits is Suits.UNKNOWN else self.suits
        return replace(self, sheet=sheet, likely_suits=likely)

    def showing(self, suits: Suits) -> Self:
        """Return the reading with the suits that the player says the pictures show."""
        return replace(self, suits=suits, likely_suits=suits)

    @contextmanager
    def blaming(self, path: str) -> Iterator[None]:
        """Turn a failure to read this picture into a sentence that names its card."""
        try:
            yield
        except READ_ERRORS as error:
            file = one_line(path)
            if path == self.back:
                template = N_("The picture of the back, {file}, cannot be read.")
                raise Problem(template, file=file) from error
            card = next((card for card in PACK if self.cards[card] == path), None)
            if self.sheet or card is None:
                raise Problem(N_("The picture {file} cannot be read."), file=file) from error
            template = N_("The picture for {card}, {file}, cannot be read.")
            raise Problem(template, card=card, file=file) from error


def read_deck(path: Path, choice: str | None = None, order: CardOrder | None = None) -> DeckReading:
    """`path` is a folder, a zip or one sheet. `choice` is one of an earlier reading's `choices`,
    which are fit to show; without it the first is read. `order` is ignored unless it is among
    the reading's `by_order`."""
    with opened(path) as source:
        if not source.names:
            raise Problem(
                N_("There are no PNG, JPG, WebP, GIF, BMP or SVG pictures in {file}."),
                file=one_line(path.name or path),
            )
        whole = path.resolve()
        name = file_stem_for(whole.name if whole.is_dir() else whole.stem, UNNAMED)
        sheets: dict[str, CardSheet] = {}
        try:
            decks = find_decks(source.names, order or USUAL)
        except Nameless:
            if not (sheets := _sheets_in(source)):
                raise
            back = back_among([each for each in source.names if each not in sheets])
            decks = {file: _cut_from(sheet, back) for file, sheet in sheets.items()}
        by_label = {_label(key, decks): key for key in decks}
        if choice is not None and choice not in by_label:
            raise Problem(N_("There is no deck called {name} here."), name=one_line(choice))
        label = next(iter(by_label)) if choice is None else choice
        deck, sheet = decks[by_label[label]], sheets.get(by_label[label])
        reading = DeckReading(
            whole, name, deck.cards, deck.back, deck.suits_guessed, deck.suits, deck.likely_suits
        )
        reading = replace(
            reading, sheet=sheet, by_order=deck.by_order, back_guessed=deck.back_guessed
        )
        if order and order in reading.by_order:
            reading = reading.in_order(order)
        if len(by_label) > 1:
            if not deck.variant:
                name = file_stem_for(PurePosixPath(label).stem, name)
            reading = replace(reading, name=name, choices=tuple(by_label), choice=label)
        _check_sizes(reading, source)
    return reading


def _label(key: str, keys: Collection[str]) -> str:
    """Without the folders that all the decks share."""
    shared = key.rfind("/") + 1
    while not all(each.startswith(key[:shared]) for each in keys):
        shared = key.rfind("/", 0, shared - 1) + 1
    return "".join(letter if letter.isprintable() else "?" for letter in key[shared:])


def _sheets_in(source: Source) -> dict[str, CardSheet]:
    faces = [clues.path for clues in clues_of(source.names) if not clues.is_back]
    if len(faces) > _MOST_SHEETS:
        faces = [path for path in faces if SHEET_NAME.search(PurePosixPath(path).name)]
    sheets = {}
    for path in faces if len(faces) <= _MOST_SHEETS else ():
        with suppress(*READ_ERRORS):
            _check_size(path, source.size_of(path))
            with source.open(path) as stream:
                header = read_header(stream, path)
            if is_sheet_shaped(header.width, header.height):
                sheets[path] = CardSheet(path, *likeliest_grid(header.width, header.height))
    return sheets


def _cut_from(sheet: CardSheet, back: str | None) -> Named:
    cards = dict.fromkeys(PACK, sheet.path)
    by_order = dict.fromkeys(SUIT_BY_SUIT, cards)
    return Named(cards, back, True, Suits.UNKNOWN, _likely_suits(sheet), by_order=by_order)


def _likely_suits(sheet: CardSheet) -> Suits:
    return Suits.FRENCH if sheet.columns >= 13 else Suits.LATIN


def _check_size(path: str, size: int) -> None:
    if size > LARGEST_PICTURE:
        raise Problem(
            N_("The picture {file} is too large: the limit is {limit} MB."),
            file=one_line(path),
            limit=LARGEST_PICTURE // MEGABYTE,
        )


def _check_sizes(reading: DeckReading, source: Source) -> None:
    total = 0
    for path in reading.paths:
        with reading.blaming(path):
            size = source.size_of(path)
        _check_size(path, size)
        total += size
    if total > LARGEST_DECK:
        raise Problem(
            N_("The pictures are too large together: the limit is {limit} MB."),
            limit=LARGEST_DECK // MEGABYTE,
        )
