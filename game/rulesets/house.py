"""House rules: the switches that players may turn, and where each makes sense."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from typing import Any

from game.engine.rules import ONE_ROUND, AcePower, Bonuses, Capture, Prime, Rules, UnderTen
from game.rulesets.catalogue import RuleSet

Value = bool | int | str
HIGHEST_TARGET = 301


@dataclass(frozen=True, slots=True)
class Switch:
    key: str  # a field of `Rules`, and the key in a house-rules file
    values: tuple[Value, ...] = (False, True)
    applies: Callable[[Rules], bool] = lambda rules: True

    def value_in(self, rules: Rules) -> Value:
        value: Value = getattr(rules, self.key)
        return value


@dataclass(frozen=True, slots=True)
class HouseRules:
    """A named set of house rules."""

    name: str
    base: str  # a rule set's id
    changes: dict[str, Value]


def can_sweep_last(rules: Rules) -> bool:
    # The pack totals 220, so captures of 15 alone always leave something behind.
    return rules.capture is not Capture.FIFTEEN or rules.ace is not AcePower.NONE


def _has_under_ten(rules: Rules) -> bool:
    return rules.cards_point and rules.under_ten is not UnderTen.NONE


# A switch comes after those that decide whether it applies.
SWITCHES = (
    Switch("target", tuple(range(ONE_ROUND, HIGHEST_TARGET + 1))),
    Switch("cards_point"),
    Switch("ace", tuple(AcePower)),
    Switch("last_card_sweeps", applies=can_sweep_last),
    Switch("redeal_kings", applies=lambda rules: rules.table_size > 0),
    Switch("fewest_cards"),
    Switch("must_capture"),
    Switch("three_suit_prime", applies=lambda r: r.prime in (Prime.PRIMIERA, Prime.SETENTA)),
    Switch("napola"),
    Switch("re_bello"),
    Switch(
        "opening_fifteen",
        applies=lambda rules: rules.table_size > 0 and rules.capture is not Capture.EQUAL_OR_SUM,
    ),
    Switch("bonuses", (Bonuses.REPLACE, Bonuses.ADD), lambda r: r.bonuses is not Bonuses.NONE),
    Switch("under_ten", tuple(UnderTen)[1:], _has_under_ten),
    Switch("under_ten_points", (1, 2), _has_under_ten),
    Switch("clockwise"),
)


def with_house_rules(base: Rules, changes: Mapping[str, Value]) -> Rules:
    """Turn the switches in `changes`, leaving out any that makes no sense with the rest."""
    rules = base
    for switch in SWITCHES:
        if switch.key in changes and switch.applies(rules):
            # Looking the value up turns plain text into the field's enum.
            value: Any = switch.values[switch.values.index(changes[switch.key])]
            rules = replace(rules, **{switch.key: value})
    return rules


def house_changes(rule_set: RuleSet, rules: Rules) -> dict[str, Value]:
    """How `rules` departs from its rule set. One of the game's usual targets is no departure."""
    changes = {
        switch.key: switch.value_in(rules)
        for switch in SWITCHES
        if switch.value_in(rules) != switch.value_in(rule_set.rules)
    }
    if rules.target in rule_set.targets:
        changes.pop("target", None)
    return changes
