"""Which of a person's rounds go into their form."""

from dataclasses import replace
from datetime import timedelta

import pytest

from game.coach.form import Trend
from game.controller.form import form_of, review_for_form
from game.model.home import Home
from game.model.saved import Player
from game.storage.matches.archive import Archive
from tests.storage.homes import opened
from tests.storage.samples import NOON, finished, losing


def test_form_takes_the_latest_rounds_in_the_order_played(tmp_path, monkeypatch):
    monkeypatch.setattr("game.coach.form.ROUNDS", 8)
    monkeypatch.setattr("game.controller.form.ROUNDS_FOR_TREND", 16)
    lost = [0] * 2 + [9] * 8 + [1] * 8
    monkeypatch.setattr("game.coach.faults.losses_in", losing(lambda each: lost[each.deal_code]))
    home = Home.at(tmp_path)
    for day in range(len(lost)):
        saved = finished(day)
        players, ended = (Player(), *saved.players[1:]), NOON + timedelta(day)
        Archive(home).add(replace(saved, players=players, updated=ended))
    history = opened(home).history
    review_for_form(history, lambda share: None, lambda: False)
    rounds, form = form_of(history)
    assert (rounds, form.root, form.trend) == (16, pytest.approx(1), Trend.BETTER)
