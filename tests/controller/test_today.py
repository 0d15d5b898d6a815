"""Daily deals and their par."""

from dataclasses import replace
from datetime import UTC, date, datetime

import pytest

from game.controller.services import Services
from game.controller.setup import Setup
from game.controller.today import par
from game.controller.today.days import day_of
from game.controller.today.result import DayResult
from game.engine.rules import ONE_ROUND
from game.model.home import Home
from game.model.saved import Player
from game.model.settings import GameChoice
from game.storage.matches.archive import Archive
from tests.controller.activities.onlooker import english
from tests.storage.samples import advanced

DAY = date(2026, 3, 9)


@pytest.fixture
def services(tmp_path, monkeypatch):
    monkeypatch.setattr(par, "PLAYS", 1)
    monkeypatch.setattr(par, "LONG_PLAYS", 1)
    monkeypatch.setattr(par, "PAR_LEVEL", "expert")
    return Services(Home.at(tmp_path), seed=1)


def last_game(rules="scopa", **house):
    players = (Player(level="gentle"), Player(), Player(level="expert"), Player("Ada"))
    return Setup(GameChoice(rules, 2, 11, players, house))


def finish(services, style=0, hour=12):
    saved = advanced(services.days.deal(DAY, last_game()), 99, style)
    saved = replace(saved, updated=datetime(2026, 3, 10, hour, tzinfo=UTC))
    Archive(services.home).add(saved)
    return saved


def march(services):
    return services.days.results(DAY.replace(day=1), lambda _: None, lambda: False, finds_par=True)


@pytest.mark.parametrize(("rules", "players"), [("escoba", 2), ("scopone", 4)])
def test_it_is_one_round_of_the_last_game_for_two_where_it_allows(services, rules, players):
    saved = services.days.deal(DAY, last_game(rules, re_bello=True))
    dealt = saved.match.record.rules
    assert (dealt.id, dealt.target, dealt.re_bello) == (rules, ONE_ROUND, True)
    assert [each.level for each in saved.players] == [None] + ["expert"] * (players - 1)


def test_the_first_result_counts_and_a_lost_par_is_found_again(services):
    first, second = finish(services), finish(services, style=3, hour=13)
    assert par.lead_of(first.match, 0) != par.lead_of(second.match, 0)
    expected = DayResult(par.lead_of(first.match, 0), services.par.find(second))
    assert march(services) == {DAY: expected}
    services.home.index.write_bytes(b"damaged")
    assert march(services) == {DAY: expected}
    services.home.index.unlink()
    assert march(services) == {DAY: expected}


def test_each_person_has_their_own_day(services):
    finish(services)
    services.library.close(session := services.library.open(services.days.deal(DAY, last_game())))
    services.histories.catch_up()
    assert services.days.is_done(DAY)
    assert services.days.deal(DAY, last_game()).id == session.saved.id
    services.household.switch(services.household.add("Léo").id)
    assert not services.days.is_done(DAY)
    assert march(services) == {}
    theirs = services.days.deal(DAY, last_game())
    assert theirs.id != session.saved.id
    assert theirs.match.record.rounds[0].deck == session.match.record.rounds[0].deck


def test_par_is_kept(services, monkeypatch):
    saved = finish(services)
    found = services.par.find(saved)
    monkeypatch.setattr(par, "masters_lead", lambda *_: found + 1)
    assert Services(services.home).par.find(saved) == found


@pytest.mark.parametrize("occasion", ["", "day:", "day:2026-02-30", "tour:2026-03-09"])
def test_an_occasion_without_a_date_is_no_day(occasion):
    assert day_of(occasion) is None


def test_the_result_is_told_without_signs_or_terms():
    assert list(map(english, DayResult(-2, 0.2).told())) == [
        "Master would have done better.",
        "You finished 2 behind. With your cards, Master finishes about level.",
    ]
    assert list(map(english, DayResult(1, -2.8).told())) == [
        "You did better than Master!",
        "You finished one point ahead. With your cards, Master finishes about 3 behind.",
    ]
