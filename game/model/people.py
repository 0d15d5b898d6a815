"""The people of a household."""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from typing import Protocol

from game.model.faces import PORTRAITS
from game.model.saved import Player

_ACCENTS = re.compile("[\u0300-\u036f]")


@dataclass(frozen=True, slots=True)
class Person:
    id: str  # 16 hex digits
    name: str = ""  # a computer's first person may have none, and so may one whose file was lost
    portrait: str = PORTRAITS[0]
    answers_to: tuple[str, ...] = ()  # the keys of their names, for the seats of older releases
    order: int = 0
    is_removed: bool = False
    is_first: bool = False  # of the computer where they began

    @property
    def player(self) -> Player:
        return Player(self.name, None, self.portrait, self.id)

    def has_been_called(self, name: str) -> bool:
        """Whether it is their name or a past one, but for capitals and accents."""
        return plain_key(name) in map(plain_key, (self.name, *self.answers_to))


class Seated(Protocol):
    @property
    def name(self) -> str: ...
    @property
    def level(self) -> str | None: ...
    @property
    def face(self) -> str: ...
    @property
    def person(self) -> str: ...


def name_key(name: str) -> str:
    return unicodedata.normalize("NFKC", " ".join(name.split())).casefold()


def plain_key(name: str) -> str:
    """Return `name_key` of the name, without accents."""
    return _ACCENTS.sub("", unicodedata.normalize("NFD", name_key(name)))


def free_portrait(people: Iterable[Person]) -> str:
    taken = {each.portrait for each in people if not each.is_removed}
    return next((each for each in PORTRAITS if each not in taken), PORTRAITS[0])


def answering_to(person: Person, others: Sequence[Person]) -> Person:
    """Return the person with their present name as an alias, unless it is someone else's."""
    key = name_key(person.name)
    if not key or any(key in each.answers_to for each in (person, *others)):
        return person
    return replace(person, answers_to=(*person.answers_to, key))
