"""The book of puzzles and the themes' examples, read from `data/`, and the three of each day."""

from collections.abc import Container, Iterable
from dataclasses import replace
from datetime import date
from enum import StrEnum
from functools import cache
from importlib.resources import files

import msgspec

from game.engine.cards import parse_cards
from game.engine.moves import Move
from game.engine.rules import ONE_ROUND
from game.engine.seating import Seating
from game.engine.state import State, apply
from game.engine.view import View
from game.rulesets.catalogue import catalogue

GRADES = range(1, 6)
_DAILY_GRADES = ((1,), (2, 3), (4, 5))
_FEW_MOVES = 3


class PuzzleKind(StrEnum):
    POSITION = "position"  # one move, from the cards as they lie
    READING = "reading"  # one move, which the earlier moves decide
    ENDING = "ending"  # played to the last card


def name_move(move: Move) -> str:
    """Return the move as text: the card, then what it takes."""
    return " ".join(map(str, (move.card, *move.take)))


def parse_move(text: str) -> Move:
    card, *take = parse_cards(text)
    return Move(card, tuple(take))


def view_to_move(state: State) -> View:
    return state.view(state.board.to_move)


class Puzzle(msgspec.Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True):
    id: str  # made from the position, so that progress outlives a new edition of the book
    theme: str
    difficulty: int
    rules_id: str
    seating: Seating
    position: str  # the hidden cards only fill the hands that are drawn face down
    answers: tuple[str, ...]  # first moves
    lead_in: tuple[str, ...] = ()  # every move since `position`, which is then the deal
    goal: int | None = None  # of an ending: the least point difference that solves it

    @property
    def kind(self) -> PuzzleKind:
        if self.goal is not None:
            return PuzzleKind.ENDING
        return PuzzleKind.READING if self.lead_in else PuzzleKind.POSITION

    def opening(self) -> State:
        """Return the state before the moves of `lead_in`."""
        from game.engine.position import parse_position

        rules = replace(catalogue()[self.rules_id].rules, target=ONE_ROUND)
        state = parse_position(rules, self.seating, self.position)
        start_table = state.board.table if self.lead_in else ()
        return replace(state, board=replace(state.board, start_table=start_table))

    def start(self) -> State:
        state = self.opening()
        for move in self.lead_in:
            state, _ = apply(state, parse_move(move))
        return state

    def solutions(self) -> list[Move]:
        return list(map(parse_move, self.answers))


@cache
def book() -> list[Puzzle]:
    """Return the puzzles, the easiest first."""
    return _read("puzzles.jsonl")


@cache
def examples() -> dict[str, Puzzle]:
    """Return an example of each theme, by theme."""
    return {each.theme: each for each in _read("examples.jsonl")}


def _read(name: str) -> list[Puzzle]:
    lines = files("game.model").joinpath("data", name).read_bytes()
    return msgspec.json.Decoder(Puzzle).decode_lines(lines)


def puzzles_of(day: date) -> list[Puzzle]:
    """Return the day's easy, middling and hard puzzles. None repeats until its like are used."""
    return [_in_turn(day, (p for p in book() if p.difficulty in each)) for each in _DAILY_GRADES]


def starter_of(day: date, games: Container[str]) -> Puzzle:
    """Return the day's puzzle for a newcomer: an easy one in those games, with few moves."""
    easiest = (p for p in book() if p.difficulty == GRADES[0] and p.rules_id in games)
    return _in_turn(day, (p for p in easiest if len(p.start().legal_moves()) <= _FEW_MOVES))


def _in_turn(day: date, puzzles: Iterable[Puzzle]) -> Puzzle:
    by_id = sorted(puzzles, key=lambda each: each.id)
    return by_id[day.toordinal() % len(by_id)]
