"""Which pictures and names the cards have."""

from dataclasses import dataclass, replace
from pathlib import Path

import pygame

from game.engine.cards import KING, KNAVE, PACK, SUIT_LETTERS, Card, Suit
from game.i18n.card_names import CardNames
from game.i18n.language import pgettext
from game.model.deck_files import BACK_FILE, FRENCH_FILES, files_in
from game.model.settings import Settings
from game.resources import asset
from game.rulesets.catalogue import RuleSet

DRAWN_RATIO = 0.6
LARGE_PRINT_FOLDER = "large-print"


@dataclass(frozen=True, slots=True)
class Deck:
    dress: str  # italian, spanish, french or own
    names: CardNames
    indices: str
    back: Path
    own_folder: Path | None = None
    ratio: float = DRAWN_RATIO
    index_zoom: float = 1  # a crowded table cannot enlarge its cards, but it can their indices
    is_large_print: bool = False  # the value fills half the face, so such cards must not overlap
    may_dim: bool = True  # false for poor sight: a card that is out of play is marked instead

    @property
    def is_french(self) -> bool:
        return self.names.french_coins is not None

    @property
    def shows_own_back(self) -> bool:
        return self.back.parent == self.own_folder

    def width(self, height: float) -> int:
        return max(1, round(height * self.ratio))

    def path(self, card: Card | None) -> Path:
        """The picture of a card, or of the back. A large-print card's is its suit's sign."""
        if card is None:
            return self.back
        if self.is_large_print:
            return self.sign_path(card.suit)
        stem = str(card)
        if self.is_french:
            rank = self.names.rank_id(card.value) if card.value >= KNAVE else card.value
            stem = f"{rank}-{self.names.suit_id(card.suit)}"
        if self.own_folder:
            return self.own_folder / f"{stem}.png"
        return asset("cards", self._drawn_folder, f"{stem}.svg")

    def sign_path(self, suit: Suit) -> Path:
        if self.is_large_print:
            return asset("cards", LARGE_PRINT_FOLDER, f"sign-{self.names.suit_id(suit)}.svg")
        name = self.names.suit_id(suit) if self.is_french else SUIT_LETTERS[suit]
        return asset("cards", self._drawn_folder, f"sign-{name}.svg")

    @property
    def _drawn_folder(self) -> str:
        if self.is_french:
            return "french"
        return "castilian" if self.dress == "spanish" else "mediterranean"

    def index(self, card: Card) -> str:
        """The corner number: the capture value, or what a printed deck has there."""
        if self.indices != "spanish" or card.value < KNAVE:
            return str(card.value)
        if not self.is_french:
            return str(card.value + 2)
        if card.value == KING:
            return pgettext("index of the King", "K")
        if self.names.rank_id(card.value) == "queen":
            return pgettext("index of the Queen", "Q")
        return pgettext("index of the Jack", "J")

    def is_red(self, suit: Suit) -> bool:
        return self.names.suit_id(suit) in ("hearts", "diamonds")


def deck_for(settings: Settings, rule_set: RuleSet, own_decks: Path) -> Deck:
    """The deck that the settings ask for. Large print keeps the suits of the one it replaces."""
    back = asset("cards", "backs", f"{settings.back}.svg")
    usual = _usual_deck(settings, rule_set, own_decks, back)
    if settings.large_cards:
        dress = "french" if usual.is_french else "italian"
        return Deck(dress, usual.names, "value", back, is_large_print=True, may_dim=False)
    return replace(usual, may_dim=not settings.high_contrast)


def _usual_deck(settings: Settings, rule_set: RuleSet, own_decks: Path, back: Path) -> Deck:
    """The one chosen, or the game's own if an imported one has gone."""
    zoom = settings.zoom / 100
    if settings.deck == "own" and (own := _look_into(folder := own_decks / settings.own_deck)):
        is_french, ratio = own
        if settings.own_back and (folder / BACK_FILE).exists():
            back = folder / BACK_FILE
        names = CardNames.of(rule_set, french_suits=is_french)
        return Deck("own", names, settings.indices, back, folder, ratio, zoom)
    dress = rule_set.deck if settings.deck in ("auto", "own") else settings.deck
    names = CardNames.of(rule_set, french_suits=dress == "french")
    return Deck(dress, names, settings.indices, back, index_zoom=zoom)


def _look_into(folder: Path) -> tuple[bool, float] | None:
    """Whether the deck there is French-suited, and its cards' width over their height."""
    try:
        if not (files := files_in(folder)):
            return None
        picture = pygame.image.load(folder / files[PACK[0]])
    except (OSError, ValueError, pygame.error):
        return None
    return files is FRENCH_FILES, picture.width / picture.height
