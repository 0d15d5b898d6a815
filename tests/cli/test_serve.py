"""The answers of `serve`, and its refusals."""

import json

import pytest

from game.cli.notation import card_names, move_answer
from game.cli.requests import LONGEST_LINE
from game.cli.serve import answer_line
from game.engine.cards import PACK
from game.rulesets.catalogue import catalogue
from tests.cli.running import ROOT, ask, completed
from tests.engine.positions import RULE_SETS, finished, stacked

DECK = card_names(stacked("4D 9D 10D", "5C 9C 10C", "4S 3C 1B 8C"))


def test_rules():
    answer = ask("rules")
    assert answer["levels"] == ["gentle", "beginner", "casual", "expert", "master"]
    assert answer["rules"][0] == {"id": "scopa", "name": "Scopa", "players": [2, 3, 4, 5, 6]}
    assert [each["id"] for each in answer["rules"]] == RULE_SETS


def test_moves_in_either_letter_case():
    assert ask("moves", rules="scopa", hand=["4d", "10B"], table=["4S", "3c", "1B", "1C"]) == {
        "moves": [{"card": "4D", "take": ["4S"]}, {"card": "10B", "take": []}]
    }


def test_the_worst_table_of_real_play_is_listed_and_a_far_worse_one_refused():
    aces, evens = ["1D", "1C", "1S"], [str(card) for card in PACK if card.value % 2 == 0]
    assert len(ask("moves", rules="escoba", hand=aces, table=evens)["moves"]) == 3 * 324
    rest = [name for name in card_names(PACK) if name != "1D"]
    answer = ask("moves", rules="escoba", hand=["1D"], table=rest)
    assert "Too many captures" in answer["error"]


def test_score():
    piles = [["7D", "7C", "1S", "1B"], ["5D", "5C", "7S", "7B"]]
    assert ask("score", rules="scopa", piles=piles, sweeps=[0, 3]) == {
        "points": [2, 3],
        "items": [{"7D": 1, "primiera": 1}, {"sweeps": 3}],
    }


def test_replay_in_mid_round():
    assert ask("replay", rules="scopa", deck=DECK, moves=[{"card": "4D", "take": ["4S"]}]) == {
        "hands": [["9D", "10D"], ["5C", "9C", "10C"]],
        "table": ["3C", "1B", "8C"],
        "piles": [["4S", "4D"], []],
        "sweeps": [0, 0],
        "to_move": 1,
        "points": None,
    }


@pytest.mark.parametrize("name", RULE_SETS)
def test_replay_of_a_whole_round(name):
    rule_set = catalogue()[name]
    seating = rule_set.seatings[-1]
    match = finished(rule_set.rules, seating, seed=4, rounds=1)
    (played,) = match.record.rounds
    fields = {"rules": name, "players": seating.players, "deck": card_names(played.deck)}
    moves = [move_answer(move) for move in played.moves]
    answer = ask("replay", **fields, moves=moves)
    assert (answer["to_move"], answer["table"]) == (None, [])
    assert answer["points"] == list(match.totals)
    assert sum(map(len, answer["piles"])) == 40
    assert "round is over" in ask("replay", **fields, moves=[*moves, moves[0]])["error"]


def test_replay_of_a_deck_that_is_thrown_in():
    deck = card_names(stacked("1 2 3", "4 5 6", "10 10 10 2"))
    assert ask("replay", rules="scopa-italiana", deck=deck, moves=[]) == {"redeal": True}


def test_an_illegal_move_is_named_with_its_reason():
    answer = ask("replay", rules="scopa", deck=DECK, moves=[{"card": "4D", "take": ["3C", "1B"]}])
    assert answer["error"].startswith("Move 1 (4D takes 1B 3C) is illegal. 4D must take 4S")


@pytest.mark.parametrize(
    ("fields", "seats", "sides"),
    [
        ({"rules": "scopa"}, 2, 2),
        ({"rules": "scopa", "players": 4}, 4, 4),
        ({"rules": "scopa", "players": 4, "teams": None}, 4, 4),
        ({"rules": "scopa", "players": 6, "teams": 3}, 6, 3),
        ({"rules": "scopone"}, 4, 2),
        ({"rules": "scopone", "players": 4, "teams": 0}, 4, 2),
        ({"rules": "cirulla", "players": 4}, 4, 2),
    ],
)
def test_seating_defaults(fields, seats, sides):
    answer = ask("replay", deck=card_names(PACK), **fields)
    assert (len(answer["hands"]), len(answer["piles"])) == (seats, sides)


@pytest.mark.parametrize(
    ("op", "fields", "named"),
    [
        ("dance", {}, "dance"),
        ("moves", {"hand": []}, "table"),
        ("moves", {"rules": "poker", "hand": [], "table": []}, "poker"),
        ("moves", {"hand": "4D", "table": []}, "hand"),
        ("moves", {"hand": ["11D"], "table": []}, "11D"),
        ("moves", {"hand": ["4D", "4d"], "table": []}, "4D appears twice"),
        ("moves", {"hand": ["4D"], "table": ["4D"]}, "4D appears twice"),
        ("moves", {"hand": ["4D"] * 1000, "table": []}, "more than 40"),
        ("score", {"piles": [["4D"], ["4D"]], "sweeps": [0, 0]}, "4D appears twice"),
        ("score", {"piles": [[]], "sweeps": [0]}, "piles"),
        ("score", {"piles": [[], []], "sweeps": [0]}, "sweeps"),
        ("score", {"piles": [[], []], "sweeps": [0, -1]}, "sweeps"),
        ("score", {"piles": [[], []], "sweeps": [0, True]}, "sweeps"),
        ("replay", {"deck": DECK[1:]}, "not 39"),
        ("replay", {"deck": [*DECK[1:], "9D"]}, "9D appears twice"),
        ("replay", {"deck": DECK, "players": True}, "players"),
        ("replay", {"deck": DECK, "players": 2.5}, "players"),
        ("replay", {"deck": DECK, "players": 0}, "cannot be 0"),
        ("replay", {"deck": DECK, "players": 5, "teams": 2}, "5 in 2 teams"),
        ("replay", {"deck": DECK, "rules": "scopone", "players": 2}, "4 in 2 teams"),
        ("replay", {"deck": DECK, "moves": [{"card": "4X"}]}, "move 1"),
    ],
)
def test_a_bad_request_is_told_what_is_wrong(op, fields, named):
    answer = ask(op, **{"rules": "scopa"} | fields)
    assert list(answer) == ["error"] and named in answer["error"]


BAD_LINES = {
    "empty": b"",
    "malformed": b"{'op': 1}",
    "object": b"[]",
    "op": b"{}",
    "UTF-8": b'{"op": "\xff"}',
    "too long": b'{"op": "rules"}' + b" " * 3 * LONGEST_LINE,
    "nested": b"[" * 100_000,
    "32 levels": b'{"op": "rules", "note": ' + b"[" * 40 + b"]" * 40 + b"}",
    "range": b'{"op": "rules", "note": ' + b"9" * 100_000 + b"}",
}


def test_a_process_answers_each_bad_line_and_serves_the_next():
    windows_line = b'\xef\xbb\xbf{"op": "rules"}\r'
    accented = '{"op": "moves", "rules": "é€", "hand": [], "table": []}'.encode()
    feed = b"\n".join([*BAD_LINES.values(), accented, windows_line, b'{"op": "rules"}'])
    status, out, err = completed("serve", feed=feed, PYTHONIOENCODING="ascii")
    *refusals, first, second = map(json.loads, out)
    for named, refusal in zip([*BAD_LINES, "é€"], refusals, strict=True):
        assert named in refusal["error"]
    assert (status, err, first, second) == (0, [], ask("rules"), ask("rules"))


def test_a_fault_of_our_own_is_an_error_too(monkeypatch):
    monkeypatch.setattr("game.cli.serve.answer", lambda request: 1 / 0)
    assert "ZeroDivisionError" in answer_line(b'{"op": "rules"}')


def test_the_examples_in_the_docs():
    lines = (ROOT / "docs" / "command-line.md").read_text(encoding="utf-8").splitlines()
    requests, replies = ([line[2:] for line in lines if line.startswith(m)] for m in ("> ", "< "))
    assert replies and [answer_line(request.encode()) for request in requests] == replies
