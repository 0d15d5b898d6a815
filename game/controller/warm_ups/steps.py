"""How each kind of warm-up grows harder: what its five steps lay out."""

from collections.abc import Callable
from typing import NamedTuple

from game.controller.warm_ups.goals import Exercise, primiera_terms, won_by
from game.engine.cards import KING, SEVEN, SEVEN_OF_COINS, Suit
from game.engine.moves import captures, total_of
from game.engine.scoring import PRIME_VALUES
from game.model.warm_ups import WarmUpKind


class WarmUpStep(NamedTuple):
    hand: int
    table: int
    takes: int  # the table cards in the answer
    decoys: int = 0  # at least so many other captures; with 0, there are none
    highest: int = KING  # no card is worth more
    twist: Callable[[Exercise], bool] = lambda exercise: True


def has_a_sum_beside_the_pair(exercise: Exercise) -> bool:
    """Whether a forbidden sum lies beside the equal card that must be taken."""
    card = exercise.answer.card
    others = tuple(each for each in exercise.table if each.value != card.value)
    return bool(captures(exercise.rules, card, others))


def has_the_seven_in_hand(exercise: Exercise) -> bool:
    return SEVEN_OF_COINS in exercise.hand


def has_the_seven_on_the_table(exercise: Exercise) -> bool:
    return SEVEN_OF_COINS in exercise.table


def has_a_near_miss(exercise: Exercise) -> bool:
    """Whether another card of the hand is one away from the answer's."""
    return any(abs(card.value - exercise.answer.card.value) == 1 for card in exercise.hand)


def beats_a_higher_capture(exercise: Exercise) -> bool:
    """Whether a capture of higher numbers makes a worse primiera than the answer."""
    total = total_of(won_by(exercise.answer))
    return any(total_of(won_by(move)) > total for move in exercise.other_captures)


def has_a_suit_twice(exercise: Exercise) -> bool:
    """Whether adding up every card, not the best of each suit, gives a wrong answer."""
    best = max(exercise.moves, key=lambda m: sum(PRIME_VALUES[c.value] for c in won_by(m)))
    return best != exercise.answer and len(primiera_terms(best)) < len(won_by(best))


def wins_every_suit(exercise: Exercise) -> bool:
    has_a_rival = any(len(move.take) > 1 for move in exercise.other_captures)
    return has_a_rival and len(primiera_terms(exercise.answer)) == len(Suit)


STEPS = {
    WarmUpKind.PAIR: (
        WarmUpStep(2, 2, 1, highest=SEVEN),
        WarmUpStep(3, 3, 1, highest=SEVEN),
        WarmUpStep(3, 4, 1),
        WarmUpStep(3, 6, 1),
        WarmUpStep(3, 6, 1, twist=has_a_sum_beside_the_pair),
    ),
    WarmUpKind.SUM: (
        WarmUpStep(2, 3, 2, highest=SEVEN),
        WarmUpStep(3, 4, 2),
        WarmUpStep(3, 5, 2, decoys=1),
        WarmUpStep(3, 5, 3),
        WarmUpStep(3, 6, 3, decoys=1),
    ),
    WarmUpKind.FIFTEEN: (
        WarmUpStep(2, 2, 1),
        WarmUpStep(3, 4, 1),
        WarmUpStep(2, 3, 2),
        WarmUpStep(3, 4, 2),
        WarmUpStep(3, 5, 3),
    ),
    WarmUpKind.SWEEP: (
        WarmUpStep(2, 2, 2),
        WarmUpStep(3, 2, 2, decoys=1),
        WarmUpStep(3, 3, 3, decoys=1),
        WarmUpStep(3, 3, 3, decoys=2, twist=has_a_near_miss),
        WarmUpStep(3, 4, 4, decoys=2, twist=has_a_near_miss),
    ),
    WarmUpKind.NO_SWEEP: (
        WarmUpStep(2, 1, 0),
        WarmUpStep(3, 2, 0),
        WarmUpStep(3, 2, 0, decoys=1),
        WarmUpStep(3, 3, 0, decoys=2),
        WarmUpStep(3, 4, 1, decoys=2),
    ),
    WarmUpKind.SEVEN: (
        WarmUpStep(2, 3, 1, twist=has_the_seven_on_the_table),
        WarmUpStep(3, 4, 2, twist=has_the_seven_on_the_table),
        WarmUpStep(3, 5, 2, decoys=2, twist=has_the_seven_on_the_table),
        WarmUpStep(3, 6, 2, decoys=2, twist=has_the_seven_in_hand),
        WarmUpStep(3, 6, 3, decoys=2),
    ),
    WarmUpKind.PRIMIERA: (
        WarmUpStep(2, 2, 1, decoys=1),
        WarmUpStep(3, 3, 1, decoys=2, twist=beats_a_higher_capture),
        WarmUpStep(3, 4, 2, decoys=2),
        WarmUpStep(3, 5, 2, decoys=2, twist=has_a_suit_twice),
        WarmUpStep(3, 6, 3, decoys=2, twist=wins_every_suit),
    ),
}
