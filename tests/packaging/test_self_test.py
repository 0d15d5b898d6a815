"""The self-test passes on a whole game, and names whatever is taken from it."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from game.ai.loader import COMPILED

ROOT = Path(__file__).parents[2]


@pytest.fixture
def copy(tmp_path):
    """The game as a wheel lays it out."""
    plain = {"copy_function": shutil.copyfile, "ignore": shutil.ignore_patterns("__pycache__")}
    shutil.copytree(ROOT / "game", tmp_path / "game", **plain)
    shutil.copytree(ROOT / "assets", tmp_path / "game" / "assets", **plain)
    return tmp_path


def self_test(folder, preamble=""):
    program = f"import sys; {preamble}\nfrom game.launch import main; sys.exit(main())"
    done = subprocess.run(
        [sys.executable, "-c", program, "--self-test"],
        input="",
        capture_output=True,
        text=True,
        cwd=folder,
        env=os.environ | {"SCOPA_HOME": str(folder / "home")},
    )
    assert "Traceback" not in done.stderr
    return done.returncode, done.stdout


@pytest.mark.skipif(not COMPILED, reason="the search is not compiled")
def test_a_whole_game_passes_and_leaves_the_players_home_alone(copy):
    status, report = self_test(copy)
    assert status == 0, report
    assert not (copy / "home").exists()


def test_everything_missing_or_damaged_is_named(copy):
    assets = copy / "game" / "assets"
    gone = [
        *("cards/french/queen-clubs.svg", "cards/french/sign-hearts.svg", "cards/backs/blue.svg"),
        *("places/tunis/rim.png", "people/paco/fingers.svg", "music/genoa.ogg"),
        *("sounds/deal-2.ogg", "sounds/slap-1.ogg", "ambience/cadiz.ogg", "locale/it.po"),
        *("tour/map.jpg", "keepsakes/daily.svg", "cards/backs/cadiz.svg"),
        "cards/castilian/9B.svg",
    ]
    damaged = ["cards/mediterranean/7D.svg", "icon.png", "sounds/win-1.ogg", "locale/es.po"]
    for name in gone:
        (assets / name).unlink()
    for name in damaged:
        (assets / name).write_bytes(b"")
    (copy / "game" / "rulesets" / "data" / "chkobba.toml").unlink()

    absent = "sys.modules['_scopa_kernel'] = sys.modules['font_source_serif_pro'] = None"
    status, report = self_test(copy, f"{absent}; sys.frozen = True")

    assert status == 1
    for name in *gone, *damaged:
        assert f"{Path(name).name}: " in report
    for words in "compiled search: missing", "18 of 19", "SourceSerifPro", "SDL: missing":
        assert words in report
    assert "a round: FAILED" in report
