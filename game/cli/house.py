"""The rules of a request: its rule set, with its `house` rules turned."""

import json

from game.cli.choices import rule_set_named
from game.cli.requests import GameRequest
from game.engine.rules import Rules
from game.model.names import one_line
from game.problem import Problem
from game.rulesets.house import SWITCHES, Switch, Value, with_house_rules

_MOST_VALUES_LISTED = 9


def rules_for(request: GameRequest) -> Rules:
    rules, house = rule_set_named(request.rules).rules, request.house or {}
    known = [switch.key for switch in SWITCHES]
    for key in house:
        if key not in known:
            raise Problem(
                "Unknown house rule '{key}'. Choose from: {known}.",
                key=one_line(key),
                known=", ".join(known),
            )
    for switch in SWITCHES:
        if switch.key not in house:
            continue
        if not switch.applies(rules):
            raise Problem(
                "The house rule `{key}` makes no sense in {name}, which allows: {allowed}.",
                key=switch.key,
                name=rules.id,
                allowed=", ".join(each.key for each in SWITCHES if each.applies(rules)),
            )
        rules = with_house_rules(rules, {switch.key: _value(switch, house[switch.key])})
    return rules


def _value(switch: Switch, given: object) -> Value:
    # Comparing JSON keeps `true` from passing for 1.
    allowed, text = [json.dumps(value) for value in switch.values], json.dumps(given)
    if text not in allowed:
        is_range = len(allowed) > _MOST_VALUES_LISTED
        raise Problem(
            "The house rule `{key}` cannot be {value}. Choose from: {allowed}.",
            key=switch.key,
            value=one_line(text),
            allowed=f"{allowed[0]} to {allowed[-1]}" if is_range else ", ".join(allowed),
        )
    return switch.values[allowed.index(text)]
