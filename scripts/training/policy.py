"""Fits the policy's weights, so that a move's rating predicts what playing it gains."""

from collections.abc import Iterable

import numpy as np
from numpy.typing import NDArray

from game.ai.kernel import terms

Floats = NDArray[np.float64]

# In points. Moves rated much worse than the best count for little, since they are never played.
FOCUS = 0.35
# The old weights count for this many turns, which holds still the terms that a game never uses.
INERTIA = 3.0

# A careful player's rules of thumb: where training starts.
FIRST_GUESS = {
    terms.CARDS_RACE: 0.4,
    terms.COINS_RACE: 0.4,
    terms.SEVENS_RACE: 0.4,
    terms.POINT_CARD: 1.0,
    terms.NAPOLA_CARD: 1.5,
    terms.GRANDE_CARD: 2.0,
    terms.PRIME_BY_VALUE + 5: 0.03,
    terms.PASSED_OVER: 0.5,
    terms.USED_WORTH: 1.0,
    terms.SWEEP: 1.0,
    terms.SWEEP_RISK: -1.0,
    terms.LIKELY_LOSS: -0.7,
    terms.ACE_LOSS: -0.7,
}


def first_weights(lowest_wins: bool) -> Floats:
    weights = np.zeros(terms.TERMS)
    for term, weight in FIRST_GUESS.items():
        # Terms that only scale a worth or a chance keep their sign.
        scales_a_worth = term in (
            terms.PASSED_OVER,
            terms.USED_WORTH,
            terms.LIKELY_LOSS,
            terms.ACE_LOSS,
        )
        weights[term] = -weight if lowest_wins and not scales_a_worth else weight
    return np.tile(weights, terms.PHASES)


def improved_weights(weights: Floats, logs: Iterable[bytes]) -> Floats:
    """One Gauss–Newton step on the differences between the moves of each turn."""
    curvature = np.tile(INERTIA * np.eye(terms.TERMS), (terms.PHASES, 1, 1))
    pull = np.zeros((terms.PHASES, terms.TERMS))
    for log in logs:
        rows = np.frombuffer(log).reshape(-1, terms.TERMS + 4)
        is_first = np.diff(rows[:, 0], prepend=-1) != 0
        starts, turn = np.flatnonzero(is_first), np.cumsum(is_first) - 1
        ratings = rows[:, 3]
        shares = np.exp((ratings - np.maximum.reduceat(ratings, starts)[turn]) / FOCUS) + 0.02
        shares /= np.add.reduceat(shares, starts)[turn]
        centred = rows[:, 2:] - np.add.reduceat(shares[:, None] * rows[:, 2:], starts)[turn]
        centred *= np.sqrt(shares)[:, None]
        for phase in range(terms.PHASES):
            part = centred[rows[:, 1] == phase]
            curvature[phase] += part[:, 2:].T @ part[:, 2:]
            pull[phase] += part[:, 2:].T @ (part[:, 0] - part[:, 1])
    improved: Floats = weights + np.linalg.solve(curvature, pull[..., None]).ravel()
    return improved
