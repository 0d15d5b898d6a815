import json
from dataclasses import replace
from datetime import UTC

import pytest

from game.engine.match import next_round, start_match
from game.model.saved import Player
from game.problem import Problem
from game.rulesets.catalogue import catalogue
from game.storage.matches import save_file
from game.storage.matches.save_file import (
    NewerVersion,
    decode,
    encode,
    file_name_for,
    holdings_as_data,
    read_match,
)
from tests.storage.samples import FIXTURES, advanced, finished, new_match

TEXT = (FIXTURES / "match-v1.scopa").read_text(encoding="utf-8")
SAVED = decode(TEXT.encode())
FIRST_DECK = json.loads(TEXT)["rounds"][0]["deck"]
KINGS = ["10D", "10C", "10S"]
NO_KINGS = [card for card in FIRST_DECK if card not in KINGS]


def edited(path: str, value) -> bytes:
    """The fixture with one value changed, or removed if `value` is `...`."""
    document = parent = json.loads(TEXT)
    *steps, last = (int(step) if step.isdigit() else step for step in path.split("."))
    for step in steps:
        parent = parent[step]
    if value is ...:
        del parent[last]
    else:
        parent[last] = value
    return json.dumps(document).encode()


def cause(data: bytes) -> str:
    with pytest.raises(Problem) as refusal:
        decode(data)
    assert len(str(refusal.value).splitlines()) == 1
    return str(refusal.value)


def test_the_version_1_fixture_reads_as_it_was_saved():
    record = SAVED.match.record
    assert (SAVED.title, SAVED.house_name, SAVED.tally) == ("Domenica à Nice", "Nonna’s", (1, 0))
    assert SAVED.players == (Player("Niccolò"), Player("", "expert"))
    assert (record.rules.id, record.rules.napola) == ("scopa-italiana", True)
    assert (record.deal_code, record.move_count) == (987654321987654321, 43)
    assert SAVED.match.totals == (2, 5)


@pytest.mark.parametrize("rule_set", catalogue().values(), ids=lambda each: each.id)
def test_every_game_resumes_exactly_at_every_seating(rule_set):
    for seating in rule_set.seatings:
        for moves in (0, 17, 36, 50):
            saved = advanced(new_match(3, rule_set.id, seating), moves)
            assert decode(encode(saved)) == saved


def test_reloading_on_a_score_sheet_never_changes_the_cards_to_come():
    saved = advanced(new_match(2**60 - 1), 36)
    # As read by a tool that holds every number as a float.
    passed_on = json.dumps(json.loads(encode(saved), parse_int=lambda n: int(float(n))))
    assert next_round(decode(passed_on.encode()).match) == next_round(saved.match)


def test_a_deck_or_a_move_takes_one_line():
    lines = encode(SAVED).decode().splitlines()
    assert sum('"card"' in line and '"take"' in line for line in lines) == 43
    assert sum(line.count(",") == 40 for line in lines) == 2


@pytest.mark.parametrize(
    "encoding", ["utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"]
)
def test_a_file_saved_again_by_an_editor_opens_the_same(encoding):
    text = json.dumps(json.loads(TEXT), indent="\t", sort_keys=True, ensure_ascii=False)
    assert decode(text.replace("\n", "\r\n").encode(encoding)) == SAVED


@pytest.mark.parametrize("encoding", ["utf-16-be", "utf-32-be"])
def test_a_byte_order_mark_may_be_big_endian(encoding):
    assert decode(f"\ufeff{TEXT}".encode(encoding)) == SAVED


@pytest.mark.parametrize("spelling", [float, str])
def test_numbers_spelled_another_way_are_the_same(spelling):
    assert decode(json.dumps(json.loads(TEXT, parse_int=spelling)).encode()) == SAVED


def test_cards_are_read_in_either_case():
    assert decode(edited("rounds.0.deck", [card.lower() for card in FIRST_DECK])) == SAVED


def test_a_file_cut_anywhere_says_so():
    data = TEXT.encode().rstrip()
    for length in range(1, len(data)):
        assert "cut short" in cause(data[:length])


@pytest.mark.parametrize(
    ("data", "words"),
    [
        (b"", "empty"),
        (b"\xef\xbb\xbf \r\n", "empty"),
        (b"\x89PNG\r\n\x1a\n\0\0", "not a saved Scopa match"),
        (b"[1, 2]", "not a saved Scopa match"),
        (b'{"version": 9}', "not a saved Scopa match"),
        (b'{\n"a": 1\n"b": 2}', "not valid JSON at line 3"),
        (b'{"a": 1, "a": 2}', "two different values"),
        (b" " * (save_file.LARGEST_SAVE + 1), "too large"),
        (b'{"a":' + b"[" * 100_000, "nested too deeply"),
        (b'{"a":' + b"[" * 32 + b"]" * 32 + b"}", "nested too deeply"),
        (b'{"a":[' + b"[]," * 600_000 + b"0]}", "too many values"),
        (b'{"a":' + b"9" * 100_000 + b"}", "far too long"),
    ],
    ids=lambda each: each if isinstance(each, str) else "",
)
def test_a_foreign_or_outsized_file_names_the_cause(data, words):
    assert words in cause(data)


@pytest.mark.parametrize(
    ("path", "value", "words"),
    [
        ("version", True, "version number"),
        ("id", "../" * 10 + "ab", "“id”"),
        ("id", "a" * 32 + "\n", "“id”"),
        ("updated", "2026-05-01T12:00:00", "“updated”"),
        ("started", ..., "lacks “started”"),
        ("players.1", ..., "one player for each seat"),
        ("players.0.name", 5, "“players[0].name”"),
        ("seating.teams", 2, "seating"),
        ("seating.players", 0, "seating"),
        ("tally", [0], "“tally”"),
        ("tally.0", -1, "“tally[0]”"),
        ("deal_code", str(2**60), "“deal_code”"),
        ("deal_code", 9.876543219876543e17, "“deal_code”"),
        ("thinker_seed", -1, "“thinker_seed”"),
        ("first_dealer", 2, "“first_dealer”"),
        ("rules.id", "poker\nnight", "unknown game, “poker night”"),
        ("rules.prime", "jokers", "unknown rule, “prime = jokers”"),
        ("rules.jokers", True, "unknown rule, “jokers”"),
        ("rules.target", 10**9, "between 0 and 301"),
        ("rules.table_size", 34, "between 0 and 4"),
        ("rules.hand_size", 4, "seating"),
        ("rules.capture", 7, "“rules.capture”"),
        ("rules.target", 0, "after the end of the match"),
        ("rounds", [], "no rounds"),
        ("rounds", [{"deck": [], "moves": []}] * 2001, "too many rounds"),
        ("rounds.0.deck.39", ..., "round 1 is impossible: its card count is 39"),
        ("rounds.0.deck.1", FIRST_DECK[0], f"holds {FIRST_DECK[0]} twice"),
        ("rounds.1.deck.1", "11D", "Round 2 holds “11D”"),
        ("rounds.0.deck", NO_KINGS[:6] + KINGS + NO_KINGS[6:], "deal it again"),
        ("rounds.0.moves.35", ..., "Round 1 is missing its last moves"),
        ("rounds.0.moves.0.card", FIRST_DECK[-1], "Move 1 of round 1 is illegal"),
        ("rounds.0.moves.0.take", [FIRST_DECK[-1]], "is not on the table"),
        ("rounds.0.moves.0.take", FIRST_DECK[6:10], "cannot take those cards"),
    ],
)
def test_an_impossible_match_names_the_cause(path, value, words):
    assert words in cause(edited(path, value))


def test_a_move_after_the_last_is_illegal():
    document = json.loads(encode(finished()))
    document["rounds"][0]["moves"].append({"card": "7D"})
    assert "already over" in cause(json.dumps(document).encode())


def test_a_newer_file_says_so_whatever_else_it_holds():
    with pytest.raises(NewerVersion, match="newer version"):
        decode(b'{"format": "scopa-match", "version": 3, "rounds": "elsewhere"}')


def test_an_older_file_passes_through_each_migration(monkeypatch):
    steps = {
        1: lambda old: holdings_as_data(old) | {"title": "2"},
        2: lambda old: old | {"title": old["title"] + "3"},
    }
    monkeypatch.setattr(save_file, "VERSION", 3)
    monkeypatch.setattr(save_file, "MIGRATIONS", steps)
    assert decode(TEXT.encode()).title == "23"


def test_a_missing_file_and_a_folder_are_named(tmp_path):
    with pytest.raises(Problem, match="gone does not exist"):
        read_match(tmp_path / "gone")
    with pytest.raises(Problem, match="is a folder"):
        read_match(tmp_path)


@pytest.mark.parametrize(
    ("name", "kept"),
    [
        ("A\x00n\x1bn\ud800a\u202e", "Anna"),
        ("two\nlines", "two lines"),
        ("x" * 500, "x" * 40),
        ('{0} %s "\\ 🃏', '{0} %s "\\ 🃏'),
    ],
    ids=["controls", "lines", "long", "signs"],
)
def test_names_are_plain_text_going_in_and_coming_out(name, kept):
    assert decode(edited("players.0.name", name)).players[0].name == kept
    assert decode(encode(replace(SAVED, title=name))).title == kept


@pytest.mark.parametrize("date", ["0001-01-01T00:00:00+14:00", "9999-12-31T23:59:59-12:00"])
def test_a_date_from_a_wrong_clock_can_still_be_shown(date):
    assert 1970 <= decode(edited("updated", date)).updated.astimezone().astimezone(UTC).year <= 3000


def test_a_match_that_could_not_be_read_back_is_not_written():
    with pytest.raises(Problem, match="tally"):
        encode(replace(SAVED, tally=()))


@pytest.mark.parametrize(
    ("title", "name"),
    [
        ("Domenica à Nice", "Domenica à Nice.scopa"),
        ("../../etc/x", "_.._etc_x.scopa"),
        ('a:b*c?"<>|\\', "a_b_c______.scopa"),
        ("con", "_con.scopa"),
        ("LPT1.old", "_LPT1.old.scopa"),
        (" ... ", "match.scopa"),
        ("ours.scopa", "ours.scopa"),
        ("🃏" * 99, "🃏" * 40 + ".scopa"),
    ],
)
def test_any_title_makes_a_safe_file_name(title, name):
    assert file_name_for(title) == name


def test_version_2_keeps_people_the_occasion_and_a_head_start():
    saved = decode((FIXTURES / "match-v2.scopa").read_bytes())
    assert (saved.players[0].person, saved.occasion) == ("first", "tour:naples-3")
    assert (saved.open_hands, saved.shared_undo, saved.match.totals) == (True, False, (0, 3))
    assert decode(encode(saved)) == saved


def test_a_version_1_cirulla_keeps_its_grande_and_its_win_by_all_ten_coins():
    """The file and these figures come from the last release that wrote version 1."""
    saved = read_match(FIXTURES / "cirulla-v1.scopa")
    match = saved.match
    first, second = ({e.category.value: e.points for e in each.lines} for each in match.results)
    assert (first["grande"], first["7D"], match.results[0].outright_winner) == (
        (5, 0),
        (1, 0),
        None,
    )
    assert (second["grande"], second["napola"]) == ((5, 0), (6, 0))
    assert (match.totals, match.winners) == ((44, 8), (0,))  # short of the target, 51
    assert match.record.rules == catalogue()["cirulla"].rules
    assert decode(encode(saved)) == saved


@pytest.mark.parametrize("dealer", [0, 1])
def test_either_seat_may_deal_first(dealer):
    saved = new_match(1, "scopa-italiana")
    record = saved.match.record
    match, _ = start_match(record.rules, record.seating, 1, first_dealer=dealer)
    assert decode(encode(replace(saved, match=match))).match.record.first_dealer == dealer
