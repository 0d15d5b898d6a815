"""What each file's path says about its picture, before the deck is looked at as a whole."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import TypeVar

from game.engine.cards import Suit
from game.storage.decks.vocabulary import (
    BACK_PREFIX,
    BACK_WORDS,
    COURT_WORDS,
    FRENCH_SUIT_WORDS,
    LATIN,
    NUMBER_WORDS,
    RANK_LETTERS,
    SUIT_WORDS,
    Lexicon,
    respelled,
)

T = TypeVar("T")
Tokens = tuple[str, ...]

_LONGEST_PATH = 300
_ENOUGH_TO_COMPARE = 30
_SHARED_BY = 0.6  # no suit or rank is in this share of a deck's names
_ANY_SUIT = SUIT_WORDS | FRENCH_SUIT_WORDS
_RANKS, _SUITS = "|".join([*NUMBER_WORDS, *COURT_WORDS, *"ajqk"]), "|".join(_ANY_SUIT)
_RUN_TOGETHER = re.compile(f"({_RANKS})(?:di|de|d|of)?({_SUITS})|({_SUITS})({_RANKS})")
_ENDING = re.compile(r"\.[A-Za-z]\w{1,3}$")
_JOINED_SUIT = re.compile(f"(?:di|de|of)({_SUITS})")
# Picture sizes, elisions that would pass for suit letters, and a word that is no back.
_NOISE = re.compile(r"(?<!\d)\d{2,5}(x\d{2,5}|px|dpi)|@\dx|\bd['’]|['’]s\b|back.?ground")


@dataclass(frozen=True, slots=True)
class Clues:
    path: str
    folders: Tokens  # the nearest first
    name: Tokens
    lexicon: Lexicon = LATIN

    def respelled(self) -> "Clues":
        folders, name = (tuple(map(respelled, part)) for part in (self.folders, self.name))
        return replace(self, folders=folders, name=name)

    @property
    def tokens(self) -> Tokens:
        return self.name + self.folders

    @property
    def is_back(self) -> bool:
        return any(each in BACK_WORDS or each.startswith(BACK_PREFIX) for each in self.tokens)

    @property
    def suit(self) -> Suit | None:
        word = _first(self.lexicon.words, self.tokens)
        return _first(self.lexicon.letters, self.tokens) if word is None else word

    @property
    def numbers(self) -> list[int]:
        """The numbers in the file's name, or else the first in its folders'."""
        own, above = ([int(t) for t in part if t.isdecimal()] for part in (self.name, self.folders))
        return own or above[:1]

    @property
    def named_rank(self) -> int | None:
        """The rank given by a word. It outranks a number, which may be a serial number."""
        for tokens in self.name, () if any(map(str.isdecimal, self.name)) else self.folders:
            if rank := _first(COURT_WORDS, tokens) or _first(NUMBER_WORDS, tokens):
                return rank
        return None

    def lettered(self, rank_first: bool) -> tuple[Suit, int] | None:
        """A rank given by its initial, as in `coins_K`, `d/A` or `Rb`."""
        letters = "".join(token for token in self.name if token not in self.lexicon.words)
        suit = _first(self.lexicon.words, self.tokens)
        if len(letters) == 2 and suit is None:
            ordered = letters if rank_first else letters[::-1]
            letters, suit = ordered[0], self.lexicon.letters.get(ordered[1])
        elif suit is None:
            suit = _first(self.lexicon.letters, self.folders)
        rank = RANK_LETTERS.get(letters)
        return None if suit is None or rank is None else (suit, rank)


def clues_of(paths: Sequence[str]) -> list[Clues]:
    """Return each path's clues, less the words that most share, which name the deck."""
    found = [_tokenised(path) for path in paths]
    if len(found) < _ENOUGH_TO_COMPARE:
        return found
    folders, names = _shared([c.folders for c in found]), _shared([c.name for c in found])
    return [Clues(c.path, _less(c.folders, folders), _less(c.name, names)) for c in found]


@lru_cache(maxsize=1024)
def _tokenised(path: str) -> Clues:
    *folders, name = _ENDING.sub("", path[-_LONGEST_PATH:]).split("/")
    return Clues(path, sum(map(_tokens, reversed(folders)), ()), _tokens(name))


def _tokens(text: str) -> Tokens:
    plain = "".join(c for c in unicodedata.normalize("NFKD", text) if not unicodedata.combining(c))
    spaced = re.sub(r"(?<=[a-z])(?=[A-Z])|_", " ", plain).casefold().replace("œ", "oe")
    tokens: list[str] = []
    for token in re.findall(r"[0-9]+|[^\W\d]+", _NOISE.sub(" ", spaced)):
        if token == "settebello":
            tokens += "sette", "denari"
        elif token not in _ANY_SUIT and (
            parts := _RUN_TOGETHER.fullmatch(token) or _JOINED_SUIT.fullmatch(token)
        ):
            tokens += filter(None, parts.groups())
        else:
            tokens.append(token)
    return tuple(tokens)


def _shared(all_tokens: Sequence[Tokens]) -> Counter[str]:
    """Each token, as many times as most of the paths have it."""
    having = Counter(
        (token, nth)
        for tokens in all_tokens
        for token, times in Counter(tokens).items()
        for nth in range(times)
    )
    return Counter(token for (token, _), n in having.items() if n > _SHARED_BY * len(all_tokens))


def _less(tokens: Tokens, shared: Counter[str]) -> Tokens:
    left = list(tokens)
    for token in (shared & Counter(tokens)).elements():
        left.remove(token)
    return tuple(left)


def _first(meanings: Mapping[str, T], tokens: Iterable[str]) -> T | None:
    return next((meanings[token] for token in tokens if token in meanings), None)
