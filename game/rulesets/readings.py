"""The other ways in which families read each line of the count, as house rules."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from game.engine.rules import AcePower, Bonuses, Capture, Category, Prime, Rules, UnderTen
from game.rulesets.catalogue import catalogue
from game.rulesets.house import SWITCHES, Switch, Value, switches_for, with_house_rules

_ABOUT_SEVENS = ("prime", "three_suit_prime", "bonuses")
_SWITCHES_OF: dict[Category | None, tuple[str, ...]] = {
    Category.CARDS: ("under_ten", "under_ten_points", "cards_point", "leftovers"),
    Category.UNDER_TEN: ("under_ten", "under_ten_points"),
    Category.COINS: ("bonuses", "napola"),
    Category.ALL_COINS: ("bonuses",),
    Category.SEVEN_OF_COINS: ("bonuses", "re_bello"),
    Category.RE_BELLO: ("re_bello",),
    **dict.fromkeys(map(Category, Prime), _ABOUT_SEVENS),
    Category.ALL_SEVENS: ("bonuses",),
    Category.NAPOLA: ("napola",),
    Category.ACES_AND_COURTS: ("leftovers",),
    Category.SWEEPS: ("last_card_sweeps", "ace", "opening_fifteen"),
    None: ("cards_point", "win_by_two"),  # the total
}


@dataclass(frozen=True, slots=True)
class RuleReading:
    key: str  # a switch's
    value: Value


def other_readings(line: Category | None, rules: Rules, sides: int) -> Iterator[RuleReading]:
    """Those that `rules` do not follow, for a line of the count or, with None, for its total."""
    base = catalogue()[rules.id].rules
    switches = {each.key: each for each in switches_for(base, _switched(rules))}
    for key in filter(switches.__contains__, _SWITCHES_OF.get(line, ())):
        switch = switches[key]
        for value in sorted(switch.values, key=lambda value: value == "none"):
            is_usual = value == switch.value_in(base)
            if value != switch.value_in(rules) and (
                is_usual or _is_played(switch, value, rules, sides)
            ):
                yield RuleReading(key, value)


def _is_played(switch: Switch, value: Value, rules: Rules, sides: int) -> bool:
    """Whether it is a reading of this game, rather than another game or no change at all."""
    is_italian = rules.capture is Capture.EQUAL_OR_SUM and rules.coins_point
    match switch.key:
        case "napola" | "re_bello":
            return is_italian and bool(value)
        case "cards_point":
            return is_italian
        case "ace":
            taking_all = (AcePower.TAKES_ALL, AcePower.SWEEPS)
            return value in taking_all and rules.ace is not AcePower.NONE
        case "bonuses":
            return value is not Bonuses.NONE
        case "under_ten":
            return value is not UnderTen.ANY_OPPONENT or sides > 2
    return True


def read_as(rules: Rules, readings: Mapping[str, Value]) -> Rules:
    """`rules` with these switches turned. Unknown switches and values are ignored."""
    switched = _switched(rules)
    changed = switched | known(readings)
    return rules if changed == switched else with_house_rules(catalogue()[rules.id].rules, changed)


def known(readings: Mapping[str, Value]) -> dict[str, Value]:
    return {
        each.key: readings[each.key]
        for each in SWITCHES
        if each.key in readings and each.allows(readings[each.key])
    }


def _switched(rules: Rules) -> dict[str, Value]:
    return {each.key: each.value_in(rules) for each in SWITCHES}
