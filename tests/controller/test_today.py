"""Daily deals, their par, and the household's results."""

import shutil
from dataclasses import replace
from datetime import UTC, date, datetime, timedelta
from pathlib import Path

import pytest

from game.controller.services import Services
from game.controller.today import par
from game.controller.today.result import DayResult
from game.controller.today.standings import MonthTotals
from game.engine.rules import ONE_ROUND
from game.engine.seating import Seating
from game.engine.shuffle import code_of_the_day
from game.model.home import Home
from game.model.saved import Player, day_of
from game.model.settings import GameChoice
from game.rulesets.catalogue import catalogue
from game.storage.matches.archive import Archive
from tests.controller.activities.onlooker import english
from tests.storage.samples import advanced

DAY = date(2026, 3, 9)
NEXT = DAY + timedelta(1)
CODE = code_of_the_day(2026, 3, 9)
PERSON, CASUAL = Player(), Player(level="casual")


@pytest.fixture
def services(tmp_path, monkeypatch):
    monkeypatch.setattr(par, "PLAYS", 1)
    monkeypatch.setattr(par, "LONG_PLAYS", 1)
    monkeypatch.setattr(par, "PAR_LEVEL", "expert")
    services = Services(Home.at(tmp_path), seed=1)
    services.household.rename(services.household.current.id, "Ana")
    services.household.add("Léo")
    return services


def become(services, name):
    services.household.switch(services.household.called(name).id)


def finish(services, saved=None, style=0, hour=12):
    saved = advanced(saved or services.days.deal(DAY), 99, style)
    saved = replace(saved, updated=datetime(2026, 3, 10, hour, tzinfo=UTC))
    Archive(services.home).add(saved)
    services.histories.catch_up()
    return saved


def typed(services, players=(PERSON, CASUAL), **changes):
    """The day's code, as New game deals it."""
    rules = replace(catalogue()["scopa"].rules, **changes)
    saved = services.library.maker.start(rules, Seating(2), players, deal_code=CODE)
    return replace(saved, started=datetime(2026, 3, 9, tzinfo=UTC))


def month_of(services, day=DAY):
    standings = services.standings()
    services.histories.catch_up()
    month = standings.month(day)
    for each in month.without_par():
        standings.find_par(each, lambda: False)
    return month


def results(services):
    return {person.name: each.result for person, each in month_of(services).on(DAY).items()}


def test_it_is_scopa_and_escoba_by_turns_for_two_against_casual(services):
    deals = [services.days.deal(date(2026, 1, 30) + timedelta(n)) for n in range(4)]
    games = [each.match.record.rules.id for each in deals]
    assert games == ["scopa", "escoba"] * 2
    for saved, game in zip(deals, games, strict=True):
        assert saved.match.record.rules == replace(catalogue()[game].rules, target=ONE_ROUND)
        assert [each.level for each in saved.players] == [None, "casual"]


def test_it_is_the_same_for_everyone_whatever_they_last_played(services):
    ours = services.days.deal(DAY)
    become(services, "Léo")
    last = GameChoice("scopone", 2, 11, (Player(), *[Player(level="expert")] * 3), {"napola": True})
    services.preferences.change(last_game=last)
    theirs = services.days.deal(DAY)
    assert (theirs.match, theirs.thinker_seed) == (ours.match, ours.thinker_seed)
    assert theirs.players[1:] == ours.players[1:] and theirs.origin != ours.origin


def test_the_first_result_counts_and_a_lost_par_is_found_again(services):
    first, second = finish(services), finish(services, style=3, hour=13)
    assert par.lead_of(first.match, 0) != par.lead_of(second.match, 0)
    expected = {"Ana": DayResult(par.lead_of(first.match, 0), services.par.find(second))}
    assert results(services) == expected
    services.home.index.write_bytes(b"damaged")
    assert results(services) == expected
    services.home.index.unlink()
    assert results(services) == expected


def test_each_person_has_their_own_go(services):
    finish(services)
    services.library.close(session := services.library.open(services.days.deal(DAY)))
    assert services.days.is_done(DAY)
    assert services.days.deal(DAY).id == session.saved.id
    become(services, "Léo")
    assert not services.days.is_done(DAY)
    theirs = services.days.deal(DAY)
    assert theirs.id != session.saved.id and not services.library.open(theirs).saved.aided


def test_par_is_kept_and_is_worked_out_once_for_the_household(services, monkeypatch):
    saved = finish(services)
    found = services.par.find(saved)
    monkeypatch.setattr(par, "masters_lead", lambda *_: found + 1)
    assert Services(services.home).par.find(saved) == found
    become(services, "Léo")
    assert services.par.find(services.days.deal(DAY)) == found
    assert services.par.find(services.days.deal(NEXT)) == found + 1


def test_the_month_s_tally_leaves_out_today_until_the_viewer_has_played(services, monkeypatch):
    monkeypatch.setattr(
        par, "masters_lead", lambda saved, *_: 99 if str(DAY) in saved.occasion else -99
    )
    leads = [par.lead_of(finish(services, services.days.deal(d)).match, 0) for d in (DAY, NEXT)]
    ana = services.household.current
    become(services, "Léo")
    assert month_of(services).tally(ana, today=NEXT) == MonthTotals(1, 0, leads[0] - 99)
    finish(services, services.days.deal(NEXT))
    assert month_of(services).tally(ana, today=NEXT) == MonthTotals(2, 1, sum(leads))


def test_a_result_of_1_0_0_stays_and_is_known_for_what_it_was(services, tmp_path):
    shutil.copytree(Path(__file__).parents[1] / "fixtures" / "home-v2", tmp_path / "old")
    old, day = Services(Home.at(tmp_path / "old")), date(2027, 1, 1)
    old.histories.catch_up()
    before_its_par = old.standings().month(day)
    [player] = before_its_par.on(day)
    assert before_its_par.tally(player, today=NEXT) == MonthTotals(1, 0, None)
    month = month_of(old, day)
    [entry] = month.on(day).values()
    assert entry.result.lead == par.lead_of(entry.other_table.match, 0)
    assert entry.result.par is not None and month.par(day) is None


@pytest.mark.parametrize(
    ("level", "house", "is_other"),
    [("casual", {}, False), ("expert", {}, True), ("casual", {"napola": True}, True)],
)
def test_another_level_or_a_house_rule_makes_another_table(services, level, house, is_other):
    saved = typed(services, (Player(), Player(level=level)), **house)
    finish(services, replace(saved, occasion=f"day:{DAY}"))
    [entry] = month_of(services).on(DAY).values()
    assert bool(entry.other_table) == is_other


def test_anyone_else_s_match_on_the_pack_is_sealed_until_one_s_own_is_finished(services):
    others = [finish(services), typed(services), typed(services, (CASUAL, CASUAL))]
    assert not any(map(services.days.sealed_until, others))
    become(services, "Léo")
    services.library.give_up(services.library.open(services.days.deal(DAY)))
    assert list(map(services.days.sealed_until, others)) == [DAY] * 3
    finish(services)
    assert not any(map(services.days.sealed_until, others))


def test_the_code_played_to_its_end_beforehand_makes_the_deal_aided_for_that_person(services):
    saved = typed(services)
    assert services.days.spoiled_by(saved) == DAY
    finish(services, saved)
    assert not services.days.is_done(DAY)
    assert services.days.deal(DAY).aided and not services.days.deal(NEXT).aided
    become(services, "Léo")
    assert not services.days.deal(DAY).aided


def test_a_watched_match_on_the_pack_is_not_offered_and_costs_nobody_their_deal(services):
    finish(services)
    library, lists = services.library, services.match_lists()
    session = library.open(advanced(typed(services, (CASUAL, CASUAL)), 4))
    session.save()
    library.close(session)
    assert lists.to_continue(lists.unfinished())
    become(services, "Léo")
    assert lists.unfinished() and not lists.to_continue(lists.unfinished())
    assert not library.open(services.days.deal(DAY)).saved.aided


@pytest.mark.parametrize("occasion", ["", "day:", "day:2026-02-30", "tour:2026-03-09"])
def test_an_occasion_without_a_date_is_no_day(occasion):
    assert day_of(occasion) is None


def test_the_result_is_told_without_signs_or_terms():
    assert list(map(english, DayResult(-2, 0.2).told())) == [
        "Master would have done better.",
        "You lost by 2 points. With your cards, Master finishes about level.",
    ]
    assert list(map(english, DayResult(1, -2.8).told())) == [
        "You did better than Master!",
        "You won by one point. With your cards, Master loses by about 3 points.",
    ]
