"""`scopa-cli duel`, and through it the order of the levels."""

import json

import pytest

from game.ai.loader import COMPILED
from game.cli.main import main


def duel(capsys, words):
    assert main(["duel", *words.split(), "--seed", "1", "--json"]) == 0
    return json.loads(capsys.readouterr().out)


@pytest.mark.parametrize("seating", ["", "--players 3", "--players 6 --teams 3"])
def test_a_player_draws_with_itself(capsys, seating):
    result = duel(capsys, f"casual casual --deals 6 {seating}")
    assert (result["mean"], result["standard_error"], result["deals"]) == (0, 0, 6)


def test_the_result_does_not_depend_on_the_threads(capsys):
    one, two = (duel(capsys, f"expert random --deals 9 --threads {n}") for n in (1, 2))
    assert one["mean"] == two["mean"] > 0


def test_progress_goes_to_standard_error(capsys):
    assert main(["duel", "greedy", "random", "--deals", "1"]) == 0
    out, errors = capsys.readouterr()
    assert "points a round" in out
    assert "ms a move" in out
    assert "1/1 deals" in errors


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("master nobody", "nobody"),
        ("master greedy --rules poker", "poker"),
        ("master greedy --players 9", "9"),
        ("master greedy --deals 0", "--deals"),
        ("master greedy --threads 0", "--threads"),
    ],
)
def test_bad_input_is_named(capsys, words, cause):
    assert main(["duel", *words.split()]) == 1
    assert cause in capsys.readouterr().err


@pytest.mark.skipif(not COMPILED, reason="too slow without the compiled kernel")
@pytest.mark.parametrize("levels", ["casual beginner", "expert casual", "master expert"])
def test_each_level_beats_the_one_below(capsys, levels):
    result = duel(capsys, f"{levels} --deals 120 --threads 1")
    assert result["mean"] > 2 * result["standard_error"]
