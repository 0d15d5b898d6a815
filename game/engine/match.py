"""A match: its record, its running score and who has won."""

from dataclasses import dataclass, replace

from game.engine.cards import Cards
from game.engine.moves import Move
from game.engine.rules import Rules
from game.engine.scoring import RoundScore, score_round
from game.engine.seating import Seat, Seating, Side
from game.engine.shuffle import pack_for_round
from game.engine.state import State, Step, apply, start_round
from game.engine.victory import winners_of
from game.engine.view import View


@dataclass(frozen=True, slots=True)
class RoundRecord:
    deck: Cards
    moves: tuple[Move, ...] = ()
    joined_at: State | None = None  # for a round begun in mid-play, which has no deck
    made_up: Cards = ()  # see `State`


@dataclass(frozen=True, slots=True)
class Record:
    """All that is needed to replay a match: it is the save, the replay and the bug report."""

    rules: Rules
    seating: Seating
    deal_code: int
    first_dealer: Seat
    rounds: tuple[RoundRecord, ...] = ()
    head_start: tuple[int, ...] = ()  # by side: points held before the first deal

    @property
    def move_count(self) -> int:
        return sum(len(each.moves) for each in self.rounds)

    def dealer_of(self, round_index: int) -> Seat:
        return (self.first_dealer + round_index) % self.seating.players


@dataclass(frozen=True, slots=True)
class Match:
    record: Record
    state: State  # of the latest round
    results: tuple[RoundScore, ...] = ()  # of each finished round

    @property
    def totals(self) -> tuple[int, ...]:
        return self.totals_after(len(self.results))

    @property
    def totals_before_round(self) -> tuple[int, ...]:
        return self.totals_after(len(self.record.rounds) - 1)

    @property
    def winners(self) -> tuple[Side, ...]:
        """Empty while the match goes on; several sides if it ended in a draw."""
        if not self.state.board.is_over:
            return ()
        return winners_of(self.record.rules, self.totals, self.results[-1])

    @property
    def is_over(self) -> bool:
        return bool(self.winners)

    def view(self, seat: Seat | None) -> View:
        return self.state.view(seat, self.totals_before_round)

    def check_round_is_due(self) -> None:
        if self.is_over or not self.state.board.is_over:
            raise RoundNotDue(is_decided=self.is_over)

    def totals_after(self, rounds: int) -> tuple[int, ...]:
        points = [result.points for result in self.results[:rounds]]
        points += [self.record.head_start] * bool(self.record.head_start)
        return tuple(
            sum(each[side] for each in points) for side in range(self.record.seating.sides)
        )


class RoundNotDue(ValueError):
    """A deal while a round is being played, or after the match is decided."""

    def __init__(self, *, is_decided: bool) -> None:
        super().__init__(is_decided)
        self.is_decided = is_decided


def start_match(
    rules: Rules,
    seating: Seating,
    deal_code: int,
    first_dealer: Seat | None = None,
    deck: Cards | None = None,
    head_start: tuple[int, ...] = (),
) -> tuple[Match, list[Step]]:
    """Deal the first round, from the deal code unless a recorded `deck` is given."""
    dealer = seating.players - 1 if first_dealer is None else first_dealer
    return _deal_round(Record(rules, seating, deal_code, dealer, (), head_start), (), deck)


def join_match(state: State, deal_code: int = 0) -> Match:
    """A match whose first round goes on from this position."""
    board = state.board
    record = Record(board.rules, board.seating, deal_code, board.dealer)
    return open_round(record, (), RoundRecord((), joined_at=state))[0]


def next_round(match: Match, deck: Cards | None = None) -> tuple[Match, list[Step]]:
    match.check_round_is_due()
    return _deal_round(match.record, match.results, deck)


def play(match: Match, move: Move) -> tuple[Match, list[Step]]:
    state, steps = apply(match.state, move)
    *earlier, current = match.record.rounds
    rounds = (*earlier, replace(current, moves=(*current.moves, move)))
    results = (*match.results, score_round(state.board)) if state.board.is_over else match.results
    return Match(replace(match.record, rounds=rounds), state, results), steps


def open_round(
    earlier: Record, results: tuple[RoundScore, ...], recorded: RoundRecord
) -> tuple[Match, list[Step]]:
    """The recorded round before any of its moves, as the one after those in `earlier`."""
    steps: list[Step] = []
    if (state := recorded.joined_at) is None:
        dealer = earlier.dealer_of(len(earlier.rounds))
        rules, seating = earlier.rules, earlier.seating
        state, steps = start_round(rules, seating, recorded.deck, dealer, recorded.made_up)
    rounds = (*earlier.rounds, replace(recorded, moves=()))
    return Match(replace(earlier, rounds=rounds), state, results), steps


def _deal_round(
    record: Record, results: tuple[RoundScore, ...], deck: Cards | None
) -> tuple[Match, list[Step]]:
    if deck is None:
        deck = pack_for_round(record.rules, record.seating, record.deal_code, len(record.rounds))
    return open_round(record, results, RoundRecord(deck))
