import pytest

from game.controller.matches.library import Library
from game.model.home import Home


@pytest.fixture
def home(tmp_path):
    return Home.at(tmp_path)


@pytest.fixture
def library(home):
    return Library(home, seed=5)
