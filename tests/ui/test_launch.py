import json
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


_MODULES_AT_EACH_STAGE = """
import json, sys
from game.ui import run

def stop(loop):
    loop.frame(0)
    first = list(sys.modules)
    run.load_the_rest()
    print(json.dumps([first, list(sys.modules)]))

run.keep_going = stop
run.run(run.Options(language="en"))
"""


def test_the_first_frame_loads_little_but_the_title_and_the_rest_follows(tmp_path):
    (tmp_path / "settings.json").write_text('{"version": 1, "tutorial_offered": true}')
    screenless = {"SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "dummy"}
    environment = {**os.environ, **screenless, "SCOPA_HOME": str(tmp_path)}
    command = [sys.executable, "-c", _MODULES_AT_EACH_STAGE]
    output = subprocess.check_output(command, env=environment, text=True, timeout=60)
    first, later = json.loads(output.splitlines()[-1])
    heavy = ("game.ai", "game.coach", "game.ui.table", "game.ui.scenes.", "PIL", "soupsieve.")
    early = [name for name in first if name.startswith(heavy)]
    assert [name for name in early if not name.startswith("game.ui.scenes.menu")] == []
    assert sum(name.startswith("game.") for name in first) <= 200
    assert {"game.ui.table.scene", "game.ui.scenes.album.scene", "game.coach.review"} <= set(later)
