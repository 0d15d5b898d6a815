"""`play` writes matches, and `check` reads them."""

import json

import pytest

from game.cli.main import main
from game.storage.matches.save_file import read_match


@pytest.fixture
def save(tmp_path):
    return tmp_path / "partie d'été.scopa"


def play(save, *words, rules="scopa", seed=5):
    return main(["play", "--rules", rules, "--seed", str(seed), "--save", str(save), *words])


def test_each_saved_move_is_printed_and_check_agrees(save, capsys):
    assert play(save, "--players", "4", "--teams", "2", "--moves", "3", rules="escoba") == 0
    assert main(["play", "--save", str(save), "--moves", "35"]) == 0
    assert capsys.readouterr().out.split() == [str(number) for number in range(1, 39)]
    assert main(["check", str(save)]) == 0
    assert json.loads(capsys.readouterr().out) == {
        "rules": "escoba",
        "players": 4,
        "scores": list(read_match(save).match.totals),
        "round": 2,
        "moves": 38,
    }


def test_stopping_and_continuing_gives_the_same_match(save, tmp_path):
    for moves in "0", "7", "29", "4":
        play(save, "--moves", moves, rules="cirulla")
    play(tmp_path / "whole", "--moves", "40", rules="cirulla")
    assert read_match(save).match == read_match(tmp_path / "whole").match


def test_the_seed_decides_the_deal_and_the_thinker_apart(tmp_path):
    numbers = set()
    for seed in range(3):
        play(tmp_path / str(seed), "--moves", "0", seed=seed)
        saved = read_match(tmp_path / str(seed))
        numbers |= {saved.match.record.deal_code, saved.thinker_seed}
    assert len(numbers) == 6


def test_a_match_is_played_to_its_end_and_then_left_alone(save, capsys):
    play(save)
    assert read_match(save).match.is_over and len(capsys.readouterr().out.split()) == 36
    written = save.read_bytes()
    assert play(save) == 0
    assert (save.read_bytes(), capsys.readouterr().out) == (written, "")


def test_a_saved_match_keeps_its_own_rules(save, capsys):
    play(save, "--moves", "1")
    play(save, "--moves", "1", rules="escoba")
    assert read_match(save).match.record.rules.id == "scopa"
    assert "scopa for 2 players" in capsys.readouterr().err


@pytest.mark.parametrize("content", [b"", b"Dear diary", b'{"format": "scopa-match", "vers'])
def test_a_file_that_cannot_be_read_is_named_in_one_line_and_kept(save, capsys, content):
    save.write_bytes(content)
    assert (play(save), main(["check", str(save)]), save.read_bytes()) == (1, 1, content)
    out, err = capsys.readouterr()
    assert (out, len(err.splitlines())) == ("", 2)


@pytest.mark.parametrize(
    ("words", "status"),
    [
        ([], 1),
        (["--rules", "poker"], 1),
        (["--rules", "scopone", "--players", "3"], 1),
        (["--rules", "scopa", "--moves", "-1"], 2),
    ],
)
def test_bad_options_write_nothing(save, words, status):
    assert main(["play", "--save", str(save), *words]) == status
    assert not save.exists()
