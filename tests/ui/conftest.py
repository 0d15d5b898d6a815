import pytest

from game.i18n.language import set_language
from game.model.home import Home
from game.ui.app import Options
from game.ui.harness.pilot import Pilot, go_headless


@pytest.fixture
def home(tmp_path):
    return Home.at(tmp_path / "Zoë Müller")


@pytest.fixture
def launch(home):
    """Starts the game, past its welcome. Quit one before starting the next."""
    go_headless()
    pilots = []

    def start(*, welcome=False, draws_every=9, settings=None, **flags):
        options = Options(**{"language": "en", "size": (960, 600), "seed": 3, **flags})
        pilot = Pilot(home, options, draws_every)
        pilots.append(pilot)
        if not welcome and pilot.scene.layer.find("skip"):
            pilot.click("skip")
        if settings:
            pilot.app.preferences.change(**settings)
        return pilot

    yield start
    for pilot in pilots:
        if pilot.app.running:
            pilot.app.shut_down()
    set_language("en")
