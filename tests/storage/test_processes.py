"""Real processes: killed at random moments, and running side by side."""

import os
import random
import time
from dataclasses import replace

import pytest

from game.controller.services import Services
from game.model.saved import Listed
from game.problem import Problem
from game.storage.matches.save_file import read_match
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
        for change in (
            store.save,
            lambda saved: store.delete(Listed.of(saved)),
            store.finish,
            lambda saved: store.rename(saved, "Mine"),
        ):
            with pytest.raises(Problem, match="another window"):
                change(saved)
        copy = store.claim(saved)
        assert copy.id != saved.id
        assert copy.match == advanced(saved).match
        assert "playing a copy" in told(store)
        store.save(advanced(copy, 3))
        assert read_match(file_of(home, saved)) == advanced(saved)
    behind_its_copy = replace(advanced(saved), aided=True)
    assert store.claim(saved) == behind_its_copy, "the lock dies with its holder"


def test_two_copies_keep_each_other_s_settings(home):
    services = Services(home)
    with running("volume", home) as other:
        other.stdout.readline()
        for number in range(41):
            services.preferences.change(own_deck=f"deck {number}")
            assert services.disk_problem is None
        assert other.wait() == 0
    merged = Services(home).preferences.current()
    assert (merged.volume, merged.own_deck) == (40, "deck 40")
