"""The one way from recorded decks and moves back to positions."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from game.engine.match import Match, Record, RoundNotDue, RoundRecord, open_round, play
from game.engine.moves import IllegalMove
from game.engine.scoring import RoundScore
from game.engine.state import State, Step, ThrownIn

Moment = tuple[Match, list[Step]]  # just after a deal or a move, with its events


class BadRecord(ValueError):
    """A deck or a move that cannot have been played. Both numbers count from 1."""

    def __init__(self, fault: RoundNotDue | ThrownIn | IllegalMove, round: int, move: int) -> None:
        super().__init__(fault, round, move)
        self.fault = fault
        self.round = round
        self.move = move  # 0 for the deal


def replay(
    earlier: Record, rounds: Iterable[RoundRecord], results: tuple[RoundScore, ...] = ()
) -> Iterator[Moment]:
    """Each deal and move of `rounds`, which follow those in `earlier` and their `results`."""
    match: Match | None = None
    for number, recorded in enumerate(rounds, len(earlier.rounds) + 1):
        made = 0
        try:
            if match:
                match.check_round_is_due()
                earlier, results = match.record, match.results
            match, steps = open_round(earlier, results, recorded)
            yield match, steps
            for move in recorded.moves:
                made += 1
                match, steps = play(match, move)
                yield match, steps
        except (RoundNotDue, ThrownIn, IllegalMove) as fault:
            raise BadRecord(fault, number, made) from fault


def round_states(record: Record, round_index: int) -> list[tuple[State, list[Step]]]:
    """The deal, then each move. Item `n` is the position in which move `n` was chosen."""
    index = range(len(record.rounds))[round_index]
    earlier = replace(record, rounds=record.rounds[:index])
    return [(match.state, steps) for match, steps in replay(earlier, [record.rounds[index]])]


def totals_before(record: Record, round_index: int) -> tuple[int, ...]:
    """By side, as that round was dealt."""
    *earlier, dealt = record.rounds[: range(len(record.rounds))[round_index] + 1]
    *_, (match, _) = replay(replace(record, rounds=()), [*earlier, replace(dealt, moves=())])
    return match.totals_before_round


def rewound(match: Match, moves_kept: int) -> Moment:
    """The match after that many moves of its latest round. No earlier round is played again."""
    *before, latest = match.record.rounds
    earlier = replace(match.record, rounds=tuple(before))
    kept = replace(latest, moves=latest.moves[:moves_kept])
    *_, moment = replay(earlier, [kept], match.results[: len(before)])
    return moment
