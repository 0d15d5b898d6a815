"""Decks are kept and removed whole."""

import errno
import os

import pytest

from game.model.home import Home
from game.problem import Problem
from game.storage.decks.installed import installed_decks, remove_deck, store_deck
from game.storage.files.atomic import write_atomically
from tests.storage.decks.samples import as_folder, plain_deck


@pytest.fixture
def home(tmp_path):
    return Home.at(tmp_path / "home")


def test_a_deck_never_replaces_another(home):
    assert installed_decks(home) == []
    names = [store_deck(home, "Sarde", plain_deck() | {"1D.png": mark}) for mark in (b"a", b"b")]
    assert names == installed_decks(home) == ["Sarde", "Sarde (2)"]
    assert (home.decks / "Sarde" / "1D.png").read_bytes() == b"a"


@pytest.mark.parametrize("name", ["../out", "", "..", "CON", "a/b"])
def test_any_name_gives_a_folder_among_the_decks(home, name):
    assert [store_deck(home, name, plain_deck())] == installed_decks(home)


def test_a_disk_that_fills_up_leaves_nothing(home, monkeypatch):
    def fill_up(path, data):
        if path.name == "5S.png":
            raise OSError(errno.ENOSPC, "full")
        write_atomically(path, data)

    monkeypatch.setattr("game.storage.decks.installed.write_atomically", fill_up)
    with pytest.raises(Problem, match="disk is full"):
        store_deck(home, "Sarde", plain_deck())
    assert list(home.decks.iterdir()) == []


def test_what_a_killed_import_left_is_unlisted_and_later_swept(home):
    left = as_folder(home.decks / ".unlisted-1", plain_deck())
    as_folder(home.decks / "half", {"1D.png": b""})
    assert installed_decks(home) == []
    os.utime(left, (0, 0))
    store_deck(home, "Sarde", plain_deck())
    assert not left.exists()


def test_only_an_installed_deck_is_removed(home):
    store_deck(home, "Sarde", plain_deck())
    for name in "", "..", "Sarde/..", "gone":
        remove_deck(home, name)
    assert installed_decks(home) == ["Sarde"]
    remove_deck(home, "Sarde")
    assert list(home.decks.iterdir()) == []
