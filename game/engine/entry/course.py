"""An entry played through the engine, up to the first card that does not fit."""

from dataclasses import dataclass, replace

from game.engine.board import Board
from game.engine.cards import Card
from game.engine.entry.cards import Entry, Hand, turns_of
from game.engine.entry.filling import filled
from game.engine.match import Match, Record, RoundRecord, open_round, play
from game.engine.moves import IllegalMove, Move, Refusal, captures
from game.engine.opening import is_thrown_in
from game.engine.replay import Moment
from game.engine.state import ThrownIn


@dataclass(frozen=True, slots=True)
class Course:
    moments: tuple[Moment, ...]  # the deal, then each play that fits
    snag: IllegalMove | None  # why the next play does not; those after it wait

    @property
    def match(self) -> Match:
        return self.moments[-1][0]

    @property
    def moves(self) -> tuple[Move, ...]:
        return self.match.record.rounds[0].moves


def follow(record: Record, entry: Entry) -> Course:
    """`record` gives the game, the dealer and the score. Raises `ThrownIn`."""
    if is_thrown_in(record.rules, entry.table):
        raise ThrownIn
    record, course = replace(record, rounds=()), None
    barred: dict[Hand, set[Card]] = {}
    while recorded := filled(record, entry, barred):
        course = _played(record, recorded, entry)
        state, snag = course.match.state, course.snag
        if not (snag and snag.reason is Refusal.PLAYER_MUST_CAPTURE):
            break
        # Whoever had to capture and did not, held no card that could.
        hand = turns_of(record)[len(course.moves)]
        able = {card for card in recorded.made_up if choices(state.board, card)[0].take}
        if snag.culprit not in able:
            break
        barred[hand] = able.union(barred.get(hand, ()))
    assert course is not None
    return course


def choices(board: Board, card: Card) -> list[Move]:
    """Every way to play the card."""
    takes = captures(board.rules_in_force, card, board.table, board.wild)
    return [Move(card, take) for take in takes or [()]]


def _played(record: Record, recorded: RoundRecord, entry: Entry) -> Course:
    moments = [open_round(record, (), recorded)]
    for move in entry.plays:
        match = moments[-1][0]
        only, *others = choices(match.state.board, move.card)
        try:
            moments.append(play(match, move if others else only))
        except IllegalMove as snag:
            return Course(tuple(moments), snag)
    return Course(tuple(moments), None)
