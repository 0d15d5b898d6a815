"""Seeded damage to good requests: each gets an answer or a refusal that was meant."""

import json
import random

import pytest

from game.cli.notation import card_names
from game.cli.serve import answer_line
from game.engine.cards import PACK
from game.rulesets.catalogue import catalogue
from tests.cli.running import position_facts, public_facts
from tests.engine.positions import RULE_SETS, random_match

ODD_VALUES = [None, True, 0, -1, 1, 3, 4, 10**30, 1e300, "", "{0}", "\ud800", "\n", [], {}, [[]]]


def good_requests(name, chance):
    rule_set = catalogue()[name]
    seating = chance.choice(rule_set.seatings)
    matches = list(random_match(rule_set.rules, seating, chance.getrandbits(60), rounds=1))
    match, _ = chance.choice(matches[:-1])
    facts, board = public_facts(match.state), match.state.board
    zeros = [0] * seating.sides
    position = position_facts(match.state)
    requests = [
        position | {"op": "choose", "level": "expert", "scores": zeros},
        facts | {"op": "choose", "level": "greedy", "seed": 1, "scores": zeros, "target": 11},
        facts | {"op": "replay", "deck": card_names(match.record.rounds[0].deck)},
        {"op": "moves", "rules": name, "hand": facts["hand"], "table": card_names(board.table)},
        {"op": "score", "rules": name, "piles": [*map(card_names, board.piles)], "sweeps": zeros},
    ]
    house = {"house": {"napola": True, "target": 16}}
    return [each | chance.choice([{}, house]) for each in requests]


def with_a_value_changed(value, chance):
    if not value or not isinstance(value, dict | list) or chance.random() < 0.1:
        return chance.choice(chance.choice([ODD_VALUES, card_names(PACK), RULE_SETS]))
    changed = value.copy()
    key = chance.choice(list(value) if isinstance(value, dict) else range(len(value)))
    roll = chance.random()
    if roll < 0.15:
        del changed[key]
    elif roll < 0.3 and isinstance(value, list):
        changed.append(value[key])
    else:
        changed[key] = with_a_value_changed(value[key], chance)
    return changed


def with_bytes_changed(line, chance):
    start = chance.randrange(len(line))
    return (
        line[:start] + chance.randbytes(chance.randrange(3)) + line[start + chance.randrange(9) :]
    )


@pytest.mark.parametrize("name", RULE_SETS)
def test_damaged_requests(name):
    chance = random.Random(name)
    for request in (each for _ in range(4) for each in good_requests(name, chance)):
        line = json.dumps(request).encode()
        assert "error" not in json.loads(answer_line(line))
        for _ in range(30):
            changed = json.dumps(with_a_value_changed(request, chance)).encode()
            for damaged in changed, with_bytes_changed(line, chance):
                answer = answer_line(damaged)
                assert answer.isascii() and answer.isprintable()
                assert "Internal error" not in json.loads(answer).get("error", ""), damaged


@pytest.mark.parametrize("name", RULE_SETS)
def test_positions_with_cards_moved_about(name):
    """Most damage is caught as a card twice. These reach the deeper checks, and the search."""
    chance, refused = random.Random(name), []
    for _ in range(12):
        request = good_requests(name, chance)[0]
        for _ in range(5):
            places = [request["hand"], request["table"], *request["piles"]]
            one, other = chance.choice([*filter(None, places)]), chance.choice(places)
            other.append(one.pop(chance.randrange(len(one))))
            if chance.random() < 0.7:
                one.append(other.pop(0))
            error = json.loads(answer_line(json.dumps(request).encode())).get("error", "")
            assert "Internal error" not in error, request
            refused.append(bool(error))
    assert any(refused) and not all(refused)
