"""Trains the network of `game.ai.kernel.network` by temporal differences, with Adam."""

import numpy as np
from numpy.typing import NDArray

from game.ai.kernel.network import FACTS, HIDDEN, INPUTS, OUTPUTS, WEIGHT_SCALE

Singles = NDArray[np.float32]

# How much of a target is the round's real future, and not the network's own next forecast.
LAMBDA = 0.3
OUTPUT_IMPORTANCE = np.array([1.0, 0.2, 0.02], np.float32)


class Learner:
    def __init__(self, seed: int, inputs: int = INPUTS, future: float = LAMBDA) -> None:
        self._inputs = inputs
        self._future = future
        chance = np.random.default_rng(seed)
        self.weights = chance.normal(0, 0.05, (inputs + OUTPUTS, HIDDEN)).astype(np.float32)
        self._momentum = np.zeros_like(self.weights)
        self._scale = np.zeros_like(self.weights)
        self._steps = 0

    def learn(self, rounds: NDArray[np.float64], rate: float) -> None:
        """One step on the rows that `Trainer.rounds` logs."""
        deals = rounds[:, :-2].reshape(len(rounds), -1, FACTS + 2)
        inputs = _one_hot(deals[..., :FACTS].reshape(-1, FACTS).astype(np.intp), self._inputs)
        rows, heads = self.weights[: self._inputs], self.weights[self._inputs :]
        hidden = np.maximum(inputs @ rows, 0)
        outputs = hidden @ heads.T
        by_round = outputs.reshape(len(rounds), -1, OUTPUTS)
        targets = _targets(by_round, deals, rounds[:, -2:], self._future)
        errors = (outputs - targets.reshape(-1, OUTPUTS)) * OUTPUT_IMPORTANCE / len(outputs)
        slopes = np.vstack([inputs.T @ (errors @ heads * (hidden > 0)), errors.T @ hidden])
        self._steps += 1
        self._momentum += 0.1 * (slopes - self._momentum)
        self._scale += max(0.002, 1 / self._steps) * (slopes * slopes - self._scale)
        self.weights -= rate * self._momentum / (np.sqrt(self._scale) + 1e-6)

    def as_integers(self) -> NDArray[np.int16]:
        return np.round(self.weights * WEIGHT_SCALE).astype(np.int16).ravel()


def _one_hot(facts: NDArray[np.intp], width: int) -> Singles:
    inputs = np.zeros(len(facts) * width, np.float32)
    places = facts + width * np.arange(len(facts))[:, None]
    np.add.at(inputs, places.ravel(), np.float32(1))  # suits share rows, so facts can repeat
    return inputs.reshape(-1, width)


def _targets(
    outputs: Singles, deals: NDArray[np.float64], points: NDArray[np.float64], future: float
) -> Singles:
    """The lead, the total and the lead's variance that are still to come before each deal."""
    banked = np.concatenate([deals[..., FACTS:], points[:, None]], axis=1)
    made = np.diff(banked, axis=1) @ np.array([[1.0, 1.0], [-1.0, 1.0]])
    targets = np.zeros_like(outputs)
    later = np.zeros((len(outputs), OUTPUTS))
    next_lead = np.zeros(len(outputs))
    for deal in reversed(range(outputs.shape[1])):
        surprise = made[:, deal, 0] + next_lead - outputs[:, deal, 0]
        targets[:, deal] = later + np.column_stack([made[:, deal], surprise**2])
        later = future * targets[:, deal] + (1 - future) * outputs[:, deal]
        next_lead = outputs[:, deal, 0].astype(np.float64)
    return targets
