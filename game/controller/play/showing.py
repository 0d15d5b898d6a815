"""What the coach points at on the table: a move, its equals, the card feared and what was read."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from enum import Enum, auto
from typing import NamedTuple

from game.coach.advice import Advice, Fear
from game.coach.grades import Grade, grade_of
from game.coach.hints import advise
from game.coach.reading import PROBABLE, Evidence, SeatReading, Sureness, read_cards
from game.controller.play.sight import Sight, Update
from game.engine.board import Board, after, playing
from game.engine.cards import Cards, without
from game.engine.events import Event, RoundEnded
from game.engine.moves import Move, captures
from game.engine.rules import Leftovers
from game.engine.scoring import score_round
from game.engine.seating import Seat, Side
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
    is_advised: bool = True  # it is the best move, or level with it
    is_mistake: bool = False

    @property
    def avoids_the_fear(self) -> bool:
        return self.fear is not None and self.fear.after != self.move


class ContinuationKind(Enum):
    BEST_PLAY = auto()  # to the end of the round
    FEARED = auto()
    EXPECTED = auto()  # the card feared is probably the partner's, who captures with it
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
    slim_chance: float | None = None  # of holding the reply's rank, if it is probably not held


@dataclass(frozen=True, slots=True)
class Study:
    """A position weighed and read, from the view of whoever is to play."""

    view: View
    options: Sequence[Advice]  # best first
    readings: Sequence[SeatReading] = ()
    open_hands: Mapping[Seat, Cards] = field(default_factory=dict)

    def beside(self, sight: Sight) -> "Study":
        """Return it with no guess at a hand that is open on screen, which stays in view."""
        hands = {
            seat: hand
            for seat, hand in enumerate(sight.face_up)
            if seat != self.view.seat and hand != tuple(sorted(sight.board.face_up(seat)))
        }
        options = [_with_no_guess(each, hands) for each in self.options]
        readings = [each for each in self.readings if each.seat not in hands]
        return Study(self.view, options, readings, hands)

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
        notes = tuple(filter(None, (_note(advice, each) for each in self.readings)))
        fear, is_advised = self._likely(advice.fear), move in equals
        # The chances of several ranks do not add.
        chance = self._chance_of(fear) if fear and advice.fear and not advice.fear.others else None
        is_mistake = not is_advised and grade_of(advice, best) > Grade.FINE
        return Marks(move, level, fear, chance, notes, is_advised, is_mistake)

    def line(self, move: Move) -> Continuation | None:
        """Return how play may go on, from the view alone, so that no hidden card shows."""
        advice = self.advice_on(move)
        if advice.line:
            steps = self._steps([move, *(each.move for each in advice.line)])
            standing = standing_after(steps[-1][-1].sight.board, self.view.scores)
            return Continuation(ContinuationKind.BEST_PLAY, steps, standing)
        fear = self._likely(advice.fear)
        if fear is None or not self.view.board.hand_sizes[fear.seat]:  # it is yet to be dealt
            return None
        if fear.seat in self.open_hands and fear.reply.card not in self.open_hands[fear.seat]:
            return None
        course = ContinuationKind.FEARED if fear.after == move else ContinuationKind.AVOIDED
        slim = self._chance_of(fear) if self._is_unlikely(fear) else None
        if slim is not None and fear.after == move and (moves := self._to_the_partner(fear)):
            return Continuation(ContinuationKind.EXPECTED, self._steps(moves))
        if slim is not None and move in (self.options[0].move, *self.options[0].level):
            return None
        return Continuation(course, self._steps([fear.after, fear.reply]), slim_chance=slim)

    def _reading_of(self, seat: Seat) -> SeatReading:
        unread = SeatReading(seat, {}, {}, ())
        return next((each for each in self.readings if each.seat == seat), unread)

    def _chance_of(self, fear: Fear) -> float | None:
        """Return the chance that the seat holds any card of the reply's rank."""
        return self._reading_of(fear.seat).values.get(fear.reply.card.value)

    def _is_unlikely(self, fear: Fear) -> bool:
        chance = self._chance_of(fear)
        return chance is not None and 1 - chance >= PROBABLE

    def _likely(self, fear: Fear | None) -> Fear | None:
        """Return the fear with a rank that the reading allows, if there is one."""
        fears = (fear, *fear.others) if fear else ()
        return next((each for each in fears if not self._is_unlikely(each)), fear)

    def _to_the_partner(self, fear: Fear) -> list[Move]:
        """The move, the next player's likeliest lay and the partner's capture; or nothing."""
        board, card = self._steps([fear.after])[0][0].sight.board, fear.reply.card
        seating = board.seating
        partner = self._reading_of(seating.after(fear.seat))
        is_ours = seating.side_of(partner.seat) == seating.side_of(self.view.seat or 0)
        if not is_ours or partner.values.get(card.value, 0) < PROBABLE:
            return []
        held, rules, table = self._reading_of(fear.seat).cards, board.rules, board.table
        lays = [
            each
            for each in self.view.unseen()
            if held[each] and each.value != card.value
            if not captures(rules, each, table, board.wild)
            if fear.reply.take in captures(rules, card, (*table, each), board.wild)
        ]
        if not (lays and partner.cards.get(card)):
            return []
        return [fear.after, Move(max(lays, key=held.__getitem__)), fear.reply]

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
        held, played = (
            {**self.open_hands, view.seat or 0: view.hand},
            [e.move.card for e in board.played],
        )
        hands = (without(held[e], played) if e in held else board.face_up(e) for e in seats)
        return Sight(board, tuple(tuple(sorted(hand)) for hand in hands))


def study_of(view: View, options: Sequence[Advice] = ()) -> Study:
    """Return the position's `Study`, weighing the moves unless `options` are given. Slow."""
    return Study(view, options or advise(view), read_cards(view))


class Showing(NamedTuple):
    study: Study
    move: Move  # the one to explain first
    beside: tuple[Move, ...] = ()  # others that must be compared with it
    played: Move | None = None  # in a round that is being reviewed


def _with_no_guess(advice: Advice, seats: Mapping[Seat, Cards]) -> Advice:
    kept = tuple(e for e in advice.reasons if not (e.evidence and e.evidence.seat in seats))
    if kept or advice.verdict is None:
        return replace(advice, reasons=kept or advice.reasons)
    return replace(advice, reasons=(advice.verdict,), verdict=None)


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
