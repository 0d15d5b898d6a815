"""The capture that one move opens to the next player and another does not."""

from collections.abc import Iterator

from game.coach.advice import Difference, Motive, Reason
from game.coach.card_points import CARD, COIN, POINT, SEVEN_WORTH, haul_of, prize_of, worth_of
from game.coach.move_facts import MoveFacts, ranks_of
from game.engine.cards import Card, Suit
from game.engine.moves import Move

_MOST_NAMED = 3  # cards in a capture
CROWDED = 9  # table cards


def capture_opened(own: MoveFacts, rival: MoveFacts) -> Iterator[Difference]:
    """Return the capture, not a sweep, that the rival allows, if its replies are richer."""
    if max(len(own.table), len(rival.table)) > CROWDED or not (own.replies and rival.replies):
        return
    if own.sweeps:
        return
    theirs = _best_replies(rival)
    saved = _expected_haul(rival, theirs) - _expected_haul(own, _best_replies(own))
    fresh = [reply for reply in theirs.values() if is_opened_by(rival, reply, own)]
    if saved > 0 and fresh:
        reply = max(fresh, key=lambda m: _haul(rival, m) * rival.threats.holds({m.card.value}))
        # If the move takes those cards itself, what it wins says the same more simply.
        share = 0.5 if set(reply.take) <= set(own.won) else 1.0
        yield told_opening(share * saved, rival, reply)


def told_opening(weight: float, rival: MoveFacts, reply: Move) -> Difference:
    prize = next(filter(None, (prize_of(rival, card) for card in reply.take)), None)
    merit = Reason(Motive.AVOIDS_OPENING, move=rival.move, reply=reply, prize=prize)
    return Difference(weight, merit, Reason(Motive.OPENS_CAPTURE, reply=reply, prize=prize))


def takes_only_the_card_laid(reason: Reason) -> bool:
    return bool(reason.move and reason.reply and reason.reply.take == (reason.move.card,))


def is_opened_by(rival: MoveFacts, reply: Move, own: MoveFacts) -> bool:
    """Whether the reply is short, no sweep, worth making, and has no like after `own`."""
    if len(reply.take) > _MOST_NAMED or len(reply.take) == len(rival.table):
        return False
    haul, mine = _haul(rival, reply), own.threats.captures_open()
    same_card = [each for each in mine if each.card.value == reply.card.value]
    return (
        haul > 0
        and all(_is_much_poorer(own, each, haul) for each in same_card)
        and all(sorted(ranks_of(each)) != sorted(ranks_of(reply)) for each in same_card)
        and not _holds_for_both(own, rival, reply, mine)
        and not any(_is_as_bad(own, each, rival, reply) for each in mine)
        and not _risks_a_worse_sweep(own, rival, reply)
    )


def _is_as_bad(own: MoveFacts, allowed: Move, rival: MoveFacts, reply: Move) -> bool:
    """Whether the move itself opens a capture as likely and, told by ranks alone, as rich."""
    value = allowed.card.value
    if value != reply.card.value and allowed in rival.threats.captures_open():
        return False
    if own.threats.holds({value}) < rival.threats.holds({reply.card.value}):
        return False
    is_as_long = len(allowed.take) >= len(reply.take)
    return is_as_long and _dear_cards(own, allowed) >= _dear_cards(rival, reply)


def _risks_a_worse_sweep(own: MoveFacts, rival: MoveFacts, reply: Move) -> bool:
    """Whether the move adds more to the risk of a sweep than the rival's capture would cost."""
    mine, theirs = (each.threats.sweepers().chance for each in (own, rival))
    return POINT * (mine - theirs) >= _haul(rival, reply) * rival.threats.holds({reply.card.value})


def _dear_cards(position: MoveFacts, reply: Move) -> int:
    cards = (Card(reply.card.value, Suit.SWORDS), *reply.take)
    return sum(worth_of(position, card) >= SEVEN_WORTH for card in cards)


def _is_much_poorer(position: MoveFacts, reply: Move, haul: float) -> bool:
    """Whether a capture is poorer by more than one plain card. A sweep never is."""
    return len(reply.take) < len(position.table) and _haul(position, reply) < haul - 1.5 * CARD


def _holds_for_both(own: MoveFacts, rival: MoveFacts, reply: Move, mine: list[Move]) -> bool:
    """Whether the other card, once laid, could be taken in the same way, or is only cheaper."""
    if own.won or rival.won:
        return False
    if own.move.card.value == rival.move.card.value:
        return True
    is_cheaper = worth_of(own, own.move.card) + COIN <= worth_of(own, rival.move.card)
    if is_cheaper and reply.take == (rival.move.card,):
        return any(own.move.card in each.take for each in mine)
    return rival.move.card in reply.take and any(
        set(each.take) == {*reply.take, own.move.card} - {rival.move.card} for each in mine
    )


def _haul(position: MoveFacts, reply: Move) -> float:
    played = tuple(card for card in position.unseen if card.value == reply.card.value)
    return haul_of(position, played) / max(1, len(played)) + haul_of(position, reply.take)


def _best_replies(position: MoveFacts) -> dict[int, Move]:
    """Return the next player's best capture for each value played."""
    replies = sorted(position.threats.captures_open(), key=lambda m: _haul(position, m))
    return {reply.card.value: reply for reply in replies}


def _expected_haul(position: MoveFacts, replies: dict[int, Move]) -> float:
    """Return the expected worth of the next player's richest capture."""
    expected, covered = 0.0, 0.0
    values: set[int] = set()
    for reply in sorted(replies.values(), key=lambda m: -_haul(position, m)):
        values.add(reply.card.value)
        chance = position.threats.holds(values)
        expected += (chance - covered) * _haul(position, reply)
        covered = chance
    return expected
