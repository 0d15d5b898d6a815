"""What training has learnt, and which of it suits a given game.

`scripts/train_opponent.py` writes `trained/`. A game that was not trained, such as one with
house rules, borrows the policy of the game most like it.
"""

import json
import struct
from dataclasses import replace
from functools import cache, lru_cache
from importlib.resources import files
from statistics import fmean, pvariance
from types import ModuleType
from typing import Any, NamedTuple

from game.ai.loader import kernel
from game.ai.plan import Profile
from game.engine.rules import Rules
from game.engine.seating import Seating, is_playable
from game.rulesets.catalogue import catalogue

TRAINED = files("game.ai").joinpath("trained")

# A network stays good enough when only these differ from the rules that it learnt.
_MINOR_RULES = (
    *("id", "target", "clockwise", "redeal_kings", "redeal_aces", "opening_fifteen"),
    *("fewest_cards", "last_card_sweeps", "three_suit_prime", "win_by_two"),
)
_SAMPLED_ROUNDS = 300
_LEAST = 0.1


class Scale(NamedTuple):
    pace: float  # of a side's points in a round
    variance: float  # of a round's point difference


def game_named(name: str) -> tuple[Rules, Seating]:
    """A trained game is named by its rule set, players and teams: `scopa_4_2`."""
    rules_id, players, teams = name.split("_")
    return catalogue()[rules_id].rules, Seating(int(players), int(teams))


def _traits(rules: Rules, seating: Seating) -> tuple[object, ...]:
    """What shapes good play, the weightiest first."""
    return (
        *(rules.lowest_wins, rules.capture, rules.hand_size > 4, rules.ace),
        *(seating.sides == 2, seating.players == 2, rules.napola, rules.cards_point),
        *(rules.prime, rules.bonuses, rules.hand_size, seating),
    )


@cache
def _trained() -> dict[str, dict[str, Any]]:
    found: dict[str, dict[str, Any]] = json.loads(TRAINED.joinpath("policies.json").read_bytes())
    return found


@cache
def _network(name: str, for_kernel: ModuleType) -> object:
    file = TRAINED.joinpath(f"{name}.network")
    if not file.is_file():
        return None
    data = file.read_bytes()
    return for_kernel.Network(struct.unpack(f"<{len(data) // 2}h", data))


def _nearest_trained(rules: Rules, seating: Seating) -> str:
    def likeness(name: str) -> list[bool]:
        pairs = zip(_traits(*game_named(name)), _traits(rules, seating), strict=True)
        return [learnt == wanted for learnt, wanted in pairs]

    return max(_trained(), key=likeness)


@lru_cache(maxsize=64)
def scale_of(rules: Rules, seating: Seating) -> Scale:
    """How a game's rounds score beside those of the trained game that it borrows from."""
    learnt = game_named(_nearest_trained(rules, seating))[0]
    if _is_same_game(rules, learnt) or not is_playable(learnt, seating):
        return Scale(1.0, 1.0)
    own, borrowed = _sampled(rules, seating), _sampled(learnt, seating)
    return Scale(own.pace / borrowed.pace, own.variance / borrowed.variance)


def _sampled(rules: Rules, seating: Seating) -> Scale:
    """From greedy rounds. The floor is for house rules under which next to nothing scores."""
    rounds = [kernel.play_greedy_rounds(rules, seating, 1, seed) for seed in range(_SAMPLED_ROUNDS)]
    variance = pvariance([points[0] - points[1] for points in rounds])
    return Scale(max(_LEAST, fmean(map(fmean, rounds))), max(_LEAST, variance))


def _is_same_game(rules: Rules, learnt: Rules) -> bool:
    return replace(rules, **{field: getattr(learnt, field) for field in _MINOR_RULES}) == learnt


def coach_profile(rules: Rules, seating: Seating) -> Profile:
    """As `profile_for`, with the pace and variance of these very rules, to tell a true chance."""
    profile, scale = profile_for(rules, seating), scale_of(rules, seating)
    return replace(
        profile,
        pace=profile.pace * scale.pace,
        round_variance=profile.round_variance * scale.variance,
    )


@lru_cache(maxsize=64)
def profile_for(rules: Rules, seating: Seating, for_kernel: ModuleType = kernel) -> Profile:
    name = _nearest_trained(rules, seating)
    learnt_rules, learnt_seating = game_named(name)
    same_game = seating == learnt_seating and _is_same_game(rules, learnt_rules)
    entry = _trained()[name]
    network = _network(name, for_kernel) if same_game else None
    return Profile(tuple(entry["policy"]), entry["pace"], entry["round_variance"], network)
