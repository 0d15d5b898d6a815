"""What the screen may show of a round, and how the characters react to it."""

from collections.abc import Container, Iterable, Mapping
from dataclasses import dataclass
from enum import Flag, auto

from game.engine.board import Board
from game.engine.cards import Cards, without
from game.engine.events import Event
from game.engine.seating import Seat
from game.engine.state import State, Step
from game.model.characters import Mood


@dataclass(frozen=True, slots=True)
class Remark:
    seat: Seat
    texts: Mapping[str, str]  # by language


@dataclass(frozen=True, slots=True)
class Reaction:
    moods: Mapping[Seat, Mood]
    remark: Remark | None = None
    is_strong: bool = False  # they cheer or despair, with more than their faces


class Unentered(Flag):
    """What a board has only guessed of a position that was set up from memory."""

    NOTHING = 0
    DEAL = auto()  # and so the size of the stock
    DEALER = auto()  # and so the size of the other hands
    CARDS_GONE = auto()
    PILES = auto()
    LAST_CAPTURE = auto()


@dataclass(frozen=True, slots=True)
class Sight:
    board: Board
    face_up: tuple[Cards, ...]  # by seat; the rest of each hand is drawn face down


@dataclass(frozen=True, slots=True)
class Update:
    event: Event
    sight: Sight  # just after the event
    reaction: Reaction | None = None


def sight_of(state: State, open_seats: Container[Seat]) -> Sight:
    """Return what the screen may show of the state, which is never a made-up card."""
    board, hands = state.board, enumerate(state.hands)
    shown = (hand if seat in open_seats else board.face_up(seat) for seat, hand in hands)
    return Sight(board, tuple(tuple(sorted(without(each, state.made_up))) for each in shown))


def updates_of(steps: Iterable[Step], open_seats: Container[Seat]) -> list[Update]:
    return [Update(step.event, sight_of(step.state, open_seats)) for step in steps]
