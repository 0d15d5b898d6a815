"""The card that a piece of advice fears from the next player, for the table to draw."""

from collections.abc import Iterable
from dataclasses import replace

from game.coach.advice import Fear, Motive, Reason
from game.coach.card_points import worth_of
from game.coach.move_facts import MoveFacts
from game.engine.moves import Move, value_of

_AFTER_THE_RIVAL = (Motive.AVOIDS_OPENING, Motive.READ_THREAT)
_AFTER_THE_MOVE = (Motive.OPENS_CAPTURE, Motive.READ_SAFE, Motive.READ_SWEEP)
_SWEEPS = (Motive.UNSEEN_CAN_SWEEP, Motive.NEXT_CAN_SWEEP, Motive.FEWER_UNSEEN_SWEEP)
_TAKES = (
    *(Motive.UNSEEN_CAN_TAKE_CARD, Motive.NEXT_CAN_TAKE_CARD, Motive.FEWER_UNSEEN_TAKE_CARD),
    Motive.LAYS_CARD,
)


def fear_in(move: MoveFacts, told: Iterable[Reason | None]) -> Fear | None:
    """Return the reply that is named by the first reason to speak of one."""
    if not move.goes_on or move.rules.lowest_wins:
        return None
    for reason in filter(None, told):
        if reason.evidence and reason.evidence.seat != move.board.to_move:
            continue
        if reason.motive in _AFTER_THE_RIVAL and reason.move and reason.reply:
            return _fear(MoveFacts(move.view, reason.move), [reason.reply])
        if reason.motive in _AFTER_THE_MOVE and reason.reply:
            return _fear(move, [reason.reply])
        if reason.motive in _SWEEPS:
            return _fear(move, [e for e in move.threats.captures_open() if move.threats.sweeps(e)])
        if reason.motive in _TAKES:
            return _fear(move, [e for e in move.threats.captures_open() if reason.card in e.take])
    return None


def _fear(move: MoveFacts, replies: list[Move]) -> Fear | None:
    seat, takes = move.board.to_move or 0, {each.card.value: each.take for each in replies}
    shown = [each for each in move.board.face_up(seat) if value_of(each, move.board.wild) in takes]
    cards = shown or [card for card in move.unseen if card.value in takes]
    if not cards:
        return None
    cards.sort(key=lambda card: (-worth_of(move, card), card))
    fears: dict[int, Fear] = {}
    for card in cards:
        reply = Move(card, takes[value_of(card, move.board.wild)])
        fear = Fear(seat, reply, move.move, tuple(cards), move.threats.sweeps(reply))
        fears.setdefault(card.value, fear)
    first, *others = fears.values()
    return replace(first, others=tuple(others))
