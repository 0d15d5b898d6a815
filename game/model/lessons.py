"""The lessons, read from `data/lessons/`."""

from dataclasses import replace
from enum import StrEnum
from functools import cache

import msgspec

from game.engine.cards import parse_cards
from game.engine.moves import Move
from game.engine.position import parse_position
from game.engine.rules import ONE_ROUND
from game.engine.seating import Seating
from game.engine.state import State
from game.rulesets.catalogue import catalogue
from game.rulesets.data_files import read_data_files


class Topic(StrEnum):
    """A page of explanation."""

    SUITS = "suits"
    COURTS = "courts"
    POINTS = "points"
    PRIME = "prime"
    BONUSES = "bonuses"


class Lesson(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    rules_id: str
    order: int
    teacher: str  # a character
    position: str
    moves: tuple[str, ...]  # the learner's and the teacher's in turn: a card, then what it takes
    sayings: tuple[str, ...]  # catalogue messages, one before each of the learner's moves
    before: tuple[Topic, ...]
    after: tuple[Topic, ...]

    def start(self) -> State:
        rules = replace(catalogue()[self.rules_id].rules, target=ONE_ROUND)
        return parse_position(rules, Seating(2), self.position)

    def script(self) -> list[Move]:
        return [Move(cards[0], cards[1:]) for cards in map(parse_cards, self.moves)]


@cache
def lessons() -> list[Lesson]:
    return sorted(
        read_data_files("game.model", "data/lessons", Lesson), key=lambda each: each.order
    )
