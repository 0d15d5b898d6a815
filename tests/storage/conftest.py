import pytest

from game.storage.matches import MatchStore
from game.storage.paths import Home


@pytest.fixture
def home(tmp_path) -> Home:
    return Home.at(tmp_path / "Zoë Müller" / "mes données")


@pytest.fixture
def store(home) -> MatchStore:
    return MatchStore(home)
