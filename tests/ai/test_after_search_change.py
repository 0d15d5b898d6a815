"""The plan of the one command that follows a change to the search. No long step is run."""

import runpy
from importlib.util import find_spec
from types import SimpleNamespace

import pytest

from game.controller.matches.history import COACH_VERSION
from scripts import after_search_change as command


@pytest.fixture
def world(tmp_path, monkeypatch):
    """Copies of what the command changes, and each process with whether old rounds remained."""
    world = SimpleNamespace(ran={}, failing=None, cache=tmp_path / "rounds")
    world.cache.mkdir()
    copy = tmp_path / "history.py"
    copy.write_bytes(command.VERSION_FILE.read_bytes())
    world.version = lambda: runpy.run_path(str(copy))["COACH_VERSION"]

    def run(line, **_):
        world.ran[task := " ".join(line[1:])] = world.cache.exists()
        return SimpleNamespace(returncode=task == world.failing)

    monkeypatch.setattr(command, "VERSION_FILE", copy)
    monkeypatch.setattr(command, "CACHE", world.cache)
    monkeypatch.setattr(command, "subprocess", SimpleNamespace(run=run))
    return world


def test_it_compiles_first_measures_afresh_and_raises_the_version_once(world):
    assert command.main([]) == 0
    first, *modules = world.ran
    assert first == "build/kernel.py" and (command.ROOT / first).exists()
    assert all(find_spec(each.split()[1]) for each in modules)
    assert [each.split(".")[-1] for each in modules[:4]] == [
        *("signature", "check_reading fit", "calibrate_form", "find_puzzles")
    ]
    assert not world.ran["-m scripts.calibrate_form"]
    assert world.version() == COACH_VERSION + 1


def test_the_plan_changes_nothing(world, capsys):
    assert command.main(["--plan"]) == 0
    assert "puzzles: python -m scripts.find_puzzles" in capsys.readouterr().out
    assert (world.ran, world.cache.exists(), world.version()) == ({}, True, COACH_VERSION)


def test_it_stops_at_a_failure_and_goes_on_from_there(world, capsys):
    world.failing = failing = "-m scripts.find_puzzles"
    assert command.main([]) == 1
    assert "--from puzzles" in capsys.readouterr().err
    assert (list(world.ran)[-1], world.version()) == (failing, COACH_VERSION)
    world.ran, world.failing = {}, None
    assert command.main(["--from", "puzzles"]) == 0
    assert (next(iter(world.ran)), world.version()) == (failing, COACH_VERSION + 1)
