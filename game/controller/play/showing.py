"""What the coach points at on the table: a move, its equals, the card feared and what was read."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum, auto
from typing import NamedTuple

from game.coach.advice import Advice, Fear
from game.coach.hints import advise
from game.coach.reading import Evidence, SeatReading, Sureness, read_cards
from game.controller.play.sight import Sight, Update
from game.engine.board import Board, after, playing
from game.engine.cards import without
from game.engine.events import Event, RoundEnded
from game.engine.moves import Move
from game.engine.rules import Leftovers
from game.engine.scoring import score_round
from game.engine.seating import Side
from game.engine.victory import winners_of
from game.engine.view import View

_MOST_COMPARED = 6  # a crowded table may have dozens of level moves


@dataclass(frozen=True, slots=True)
class Marks:
    move: Move
    level: tuple[Move, ...] = ()  # the others that are as good
    fear: Fear | None = None
    fear_chance: float | None = None  # that the seat holds such a card, where that has been read
    notes: tuple[Evidence, ...] = ()  # at most one for each seat

    @property
    def avoids_the_fear(self) -> bool:
        return self.fear is not None and self.fear.after != self.move


class ContinuationKind(Enum):
    BEST_PLAY = auto()  # to the end of the round
    FEARED = auto()
    AVOIDED = auto()  # another move, and the reply that it would allow


class Standing(NamedTuple):
    """How things stand once a round is counted."""

    totals: tuple[int, ...]  # by side; outside a match, the round's points
    winners: tuple[Side, ...] | None  # empty if the match goes on, and None outside one


def standing_after(board: Board, scores: tuple[int, ...] | None) -> Standing:
    score = score_round(board)
    if scores is None:
        return Standing(score.points, None)
    totals = tuple(map(sum, zip(scores, score.points, strict=True)))
    return Standing(totals, winners_of(board.rules, totals, score))


class Continuation(NamedTuple):
    course: ContinuationKind
    steps: list[list[Update]]  # for each move
    standing: Standing | None = None  # where best play ends


@dataclass(frozen=True, slots=True)
class Study:
    """A position weighed and read, from the view of whoever is to play."""

    view: View
    options: Sequence[Advice]  # best first
    readings: Sequence[SeatReading] = ()

    @property
    def sight(self) -> Sight:
        return self._sight_of(self.view.board)

    def advice_on(self, move: Move) -> Advice:
        return next(each for each in self.options if each.move == move)

    def leading(self, least: int, *wanted: Move) -> list[Advice]:
        """Return the moves to compare, best first.

        They are the best, `wanted`, and all that the hint names or marks as level; then the next
        best, if that makes fewer than `least`.
        """
        best = self.options[0]
        told = [*best.reasons, *filter(None, [best.verdict])]
        legal = [each.move for each in self.options]
        named = [
            *(move for each in told for move in (each.move, each.rival)),
            *(move for each in told for move in each.moves),
            *(each.move for each in best.alternatives),
            *best.level,
        ]
        needed = dict.fromkeys(move for move in (best.move, *wanted, *named) if move in legal)
        count = max(least, min(len(needed), _MOST_COMPARED))
        chosen = list(dict.fromkeys([*needed, *legal]))[:count]
        return [each for each in self.options if each.move in chosen]

    def marks(self, move: Move) -> Marks:
        advice, best = self.advice_on(move), self.options[0]
        equals = (best.move, *best.level)
        level = tuple(each for each in equals if each != move) if move in equals else ()
        notes = (_note(advice, each) for each in self.readings)
        return Marks(
            move, level, advice.fear, self._chance_of(advice.fear), (*filter(None, notes),)
        )

    def line(self, move: Move) -> Continuation | None:
        """Return how play may go on, from the view alone, so that no hidden card shows."""
        advice = self.advice_on(move)
        if advice.line:
            steps = self._steps([move, *(each.move for each in advice.line)])
            standing = standing_after(steps[-1][-1].sight.board, self.view.scores)
            return Continuation(ContinuationKind.BEST_PLAY, steps, standing)
        fear = advice.fear
        if fear is None or not self.view.board.hand_sizes[fear.seat]:  # it is yet to be dealt
            return None
        course = ContinuationKind.FEARED if fear.after == move else ContinuationKind.AVOIDED
        return Continuation(course, self._steps([fear.after, fear.reply]))

    def _chance_of(self, fear: Fear | None) -> float | None:
        """Return the chance of holding it, from a reading whose values' chances do not add."""
        if fear is None or len({card.value for card in fear.cards}) > 1:
            return None
        held = (each.values for each in self.readings if each.seat == fear.seat)
        return next(held, {}).get(fear.cards[0].value)

    def _steps(self, moves: list[Move]) -> list[list[Update]]:
        board, steps = self.view.board, []
        for move in moves:
            event: Event = playing(board, board.to_move or 0, move)
            board = after(board, event)
            steps.append([Update(event, self._sight_of(board))])
        if not board.stock_size and not any(board.hand_sizes):
            to_dealer = board.rules.leftovers is Leftovers.DEALER
            event = RoundEnded(board.table, board.leftovers_taker, to_dealer)
            steps[-1].append(Update(event, self._sight_of(after(board, event))))
        return steps

    def _sight_of(self, board: Board) -> Sight:
        view, seats = self.view, range(board.seating.players)
        kept = without(view.hand, [each.move.card for each in board.played])
        hands = (kept if seat == view.seat else board.face_up(seat) for seat in seats)
        return Sight(board, tuple(tuple(sorted(hand)) for hand in hands))


def study_of(view: View, options: Sequence[Advice] = ()) -> Study:
    """Return the position's `Study`, weighing the moves unless `options` are given. Slow."""
    return Study(view, options or advise(view), read_cards(view))


class Showing(NamedTuple):
    study: Study
    move: Move  # the one to explain first
    beside: tuple[Move, ...] = ()  # others that must be compared with it


def _note(advice: Advice, reading: SeatReading) -> Evidence | None:
    """What the advice rests on, or else bears on the card feared, or else is at least probable."""
    fear = advice.fear
    feared = {card.value for card in fear.cards} if fear and fear.seat == reading.seat else ()
    found = [
        *(e.evidence for e in advice.reasons if e.evidence and e.evidence.seat == reading.seat),
        *(each for each in reading.evidence if each.value in feared),
        *(each for each in reading.evidence if each.sureness is not Sureness.LEANING),
    ]
    return next(iter(found), None)
