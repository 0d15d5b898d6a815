"""What file names call suits, ranks and backs, in lower case and without accents."""

import re
from difflib import get_close_matches
from enum import Enum, IntEnum
from functools import lru_cache
from typing import NamedTuple, TypeVar

from game.engine.cards import Suit

T = TypeVar("T")


class Suits(Enum):
    """Which signs a deck's pictures show."""

    LATIN = "latin"
    FRENCH = "french"
    UNKNOWN = "unknown"


class Court(IntEnum):
    """A court named by a word. Negative, since its number depends on the deck."""

    KNAVE = -1
    KNIGHT = -2
    QUEEN = -3
    KING = -4


def _by_word(meanings: dict[T, str]) -> dict[str, T]:
    return {word: meaning for meaning, words in meanings.items() for word in words.split()}


SUIT_WORDS = _by_word(
    {
        Suit.COINS: "denari denaro danari ori oro oros monete denier deniers or "
        "coin coins gold golds pentacles",
        Suit.CUPS: "coppa coppe copa copas coupe coupes cup cups chalices goblets",
        Suit.SWORDS: "spada spade espada espadas epee epees sword swords spades",
        Suit.BATONS: "bastone bastoni mazze basto bastos baton batons "
        "club clubs sticks staves wands",
    }
)
# Each under the suit that it descends from. English calls both kinds clubs and spades.
FRENCH_SUIT_WORDS = _by_word(
    {
        Suit.COINS: "diamond diamonds quadri diamante diamantes rombos carreau carreaux",
        Suit.CUPS: "heart hearts cuori cuore corazon corazones coeur coeurs",
        Suit.SWORDS: "spade spades picche pica picas pique piques",
        Suit.BATONS: "club clubs clover clovers fiori trebol treboles trefle trefles",
    }
)


class Lexicon(NamedTuple):
    """One way to name the suits. A `c` is cups, clubs or cœur, so a deck is read with each."""

    words: dict[str, Suit]
    letters: dict[str, Suit]
    is_french: bool = False


def _initials(*letters: str) -> dict[str, Suit]:
    return _by_word(dict(zip(Suit, letters, strict=True)))


SPANISH_LETTERS = ("o", "e")
LATIN = Lexicon(SUIT_WORDS, _initials("d o", "c", "s e", "b"))
FRENCH = Lexicon(FRENCH_SUIT_WORDS, _initials("d", "h", "s", "c"), is_french=True)
LEXICONS = (
    LATIN,
    FRENCH,
    Lexicon(FRENCH_SUIT_WORDS, _initials("d k q ca", "c co", "p pi", "t f tr"), is_french=True),
)

NUMBER_WORDS = _by_word(
    {
        1: "asso uno as un ace one",
        2: "due dos deux two",
        3: "tre tres trois three",
        4: "quattro cuatro quatre four",
        5: "cinque cinco cinq five",
        6: "sei seis six",
        7: "sette siete sept seven",
        8: "otto ocho huit eight",
        9: "nove nueve neuf nine",
        10: "dieci diez dix ten",
        11: "undici once onze eleven",
        12: "dodici doce douze twelve",
    }
)
COURT_WORDS = _by_word(
    {
        Court.KNAVE: "fante sota valet knave jack page",
        Court.KNIGHT: "cavallo cavaliere caballo caballero cavalier chevalier knight horse",
        Court.QUEEN: "donna regina reina dama dame reine queen",
        Court.KING: "re rey rei roi king",
    }
)
RANK_LETTERS: dict[str, int] = _by_word(
    {1: "a", Court.KNAVE: "f j v s", Court.KNIGHT: "c n", Court.QUEEN: "q d", Court.KING: "r k"}
)

BACK_WORDS = (
    "back",
    "backs",
    "backing",
    "backside",
    "cardback",
    "reverso",
    "dorso",
    "verso",
    "revers",
)
BACK_PREFIX = "retro"
# These mean the back only as a whole name: a table has a "bg", and "dos" is Spanish for two.
BACK_NAMES = ("dos", "bg")

# Among many other pictures, only a name like these is tried as a sheet.
SHEET_NAME = re.compile("sheet|sprite|atlas|deck|mazzo|baraja|planche", re.IGNORECASE)


_MEANINGS = {
    **{word: ("suit", int(suit)) for word, suit in (SUIT_WORDS | FRENCH_SUIT_WORDS).items()},
    **{word: ("rank", int(rank)) for word, rank in (COURT_WORDS | NUMBER_WORDS).items()},
}
_CLOSE_ENOUGH = 0.8  # one slip in five letters
_LONGEST = 12


@lru_cache(maxsize=1024)
def respelled(token: str) -> str:
    """The known word that this one stands for, if it can mean only one thing."""
    if token in _MEANINGS or token in BACK_WORDS or token.isdecimal():
        return token
    if not 1 < len(token) <= _LONGEST:
        return token
    words = (
        [word for word in _MEANINGS if _undoubled(word) == _undoubled(token)]
        or [word for word in _MEANINGS if word.startswith(token)]
        or [word for word in _MEANINGS if _consonants(word) == _undoubled(token)]
        or get_close_matches(token, _MEANINGS, 1, _CLOSE_ENOUGH)
        or [word for word in _MEANINGS if len(word) > 3 and word[:-1] == token[:-1]]
    )
    return words[0] if len({_MEANINGS[word] for word in words}) == 1 else token


def _undoubled(word: str) -> str:
    return re.sub(r"(.)\1", r"\1", word)


def _consonants(word: str) -> str:
    return _undoubled(word[0] + re.sub("[aeiou]", "", word[1:]))
