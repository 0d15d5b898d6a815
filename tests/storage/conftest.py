import pytest

from game.model.home import Home
from game.storage.matches.store import MatchStore


@pytest.fixture
def home(tmp_path) -> Home:
    return Home.at(tmp_path / "Zoë Müller" / "mes données")


@pytest.fixture
def store(home) -> MatchStore:
    return MatchStore(home)
