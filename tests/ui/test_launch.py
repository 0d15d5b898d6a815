import os
import subprocess
import sys

import pytest

from game import __version__
from game.launch import main


def test_the_version_is_printed(capsys):
    with pytest.raises(SystemExit) as stop:
        main(["--version"])
    assert (stop.value.code, capsys.readouterr().out) == (0, f"scopa {__version__}\n")


@pytest.mark.parametrize(
    ("flags", "words"),
    [("--size big", "1280x720"), ("--lang tlh", "en, fr, it, es"), ("--rules poker", "escoba")],
)
def test_a_bad_flag_says_what_is_allowed(capsys, flags, words):
    with pytest.raises(SystemExit) as stop:
        main(flags.split())
    assert stop.value.code == 2
    assert words in capsys.readouterr().err


def test_with_no_screen_the_game_says_so(tmp_path):
    environment = {**os.environ, "SDL_VIDEODRIVER": "none-such", "SCOPA_HOME": str(tmp_path)}
    command = [sys.executable, "-m", "game", "--lang", "en"]
    done = subprocess.run(command, env=environment, capture_output=True, text=True, timeout=60)
    assert done.returncode == 1
    assert "no screen was found" in done.stderr
    assert "Traceback" not in done.stderr
