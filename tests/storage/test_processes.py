"""Real processes: killed at random moments, and running side by side."""

import os
import random
import time

import pytest

from game.problem import Problem
from game.storage.matches.save_file import read_match
from game.storage.settings.store import SettingsStore
from tests.storage.other_copy import check_nothing_is_lost, running
from tests.storage.samples import advanced, file_of, new_match, shelve, told


@pytest.mark.skipif(not hasattr(os, "fork"), reason="needs fork")
def test_two_hundred_kills_lose_no_saved_move(home):
    with running("kill", home) as killer:
        assert killer.stdout.read().strip() == b"200"


def test_a_few_kills_of_a_freshly_started_game_lose_no_saved_move(home):
    moments = random.Random(1)
    for _ in range(5):
        with running("play", home) as player:
            first = player.stdout.readline()
            time.sleep(moments.uniform(0, 0.1))
            player.kill()
            reports = first + player.stdout.read()
        check_nothing_is_lost(home, int(reports.split()[-1]))


def test_a_match_in_play_elsewhere_is_never_touched(home, store):
    saved = advanced(new_match(), 5)
    shelve(home, saved)
    with running("hold", home) as other:
        assert other.stdout.readline().strip() == b"holding"
        for change in (store.save, store.delete, store.finish, lambda s: store.rename(s, "Mine")):
            with pytest.raises(Problem, match="another window"):
                change(saved)
        copy = store.claim(saved)
        assert copy.id != saved.id
        assert copy.match == advanced(saved).match
        assert "playing a copy" in told(store)
        store.save(advanced(copy, 3))
        assert read_match(file_of(home, saved)) == advanced(saved)
    assert store.claim(saved) == advanced(saved), "the lock dies with its holder"


def test_two_copies_keep_each_other_s_settings(home):
    settings = SettingsStore(home)
    with running("volume", home) as other:
        other.stdout.readline()
        for number in range(41):
            settings.update(own_deck=f"deck {number}")
        assert other.wait() == 0
    merged = SettingsStore(home).current
    assert (merged.volume, merged.own_deck) == (40, "deck 40")
