"""What counts towards a star, and how that is kept."""

import json
from datetime import date
from random import Random

import pytest

from game.controller.activities.controls import Command
from game.controller.activities.signals import Leave, Perform, React, Refuse, Suggest
from game.controller.activities.warm_up import WarmUpPlay
from game.controller.backup.backing_up import back_up
from game.controller.backup.restoring import restore_file
from game.controller.warm_ups.words import praise_for
from game.model.home import Home
from game.model.warm_ups import WARM_UPS, WarmUpKind
from game.storage.files.documents import decode_document
from game.storage.progress import PUZZLE_RESULTS
from tests.controller.activities.onlooker import Onlooker, english
from tests.storage.homes import opened, released

PAIR, SUM, *_ = WARM_UPS


@pytest.fixture
def services(tmp_path):
    return opened(released("home-v2", tmp_path / "home"))


def sit_down(services, *warm_ups, enough_today=None):
    table = Onlooker(WarmUpPlay(warm_ups, services.practice, Random(2), enough_today))
    table.settle()
    return table


def solve(table, times=1):
    for _ in range(times):
        if table.control(Command.GO_ON):
            table.use(Command.GO_ON)
            table.settle()
        table.activity.choose(table.activity.exercise.answer)
        table.settle()


def count(services, times, day):
    practice = services.practice
    practice.today = lambda: date(2020, 1, day)
    for _ in range(times):
        practice.count_warm_up(PAIR)


def solved(services):
    return services.practice.warm_ups_solved()[PAIR.id]


def test_wrong_tries_cost_nothing_and_the_answer_is_played_and_cheered(services):
    table = sit_down(services, PAIR)
    play = table.activity
    exercise, before = play.exercise, play.sight()
    wrong = next(move for move in exercise.moves if move != exercise.answer)
    for has_clue in (False, True):
        play.choose(wrong)
        assert "takes nothing" in english(table.of(Refuse)[-1].reason)
        assert ("secret" in english(play.comment())) == has_clue
        assert (play.sight(), play.exercise, table.of(Suggest)) == (before, exercise, [])
    solve(table)
    assert table.of(Perform)[-1].updates[0].event.move == exercise.answer
    assert table.of(React)[-1].reaction.is_strong
    assert (play.solved, solved(opened(services.home))) == (1, 1)


def test_five_answers_bring_a_star_and_harder_ones_and_a_shown_answer_an_easier_one(services):
    table = sit_down(services, PAIR)
    play = table.activity
    solve(table, 4)
    assert not play.has_won_a_star
    solve(table)
    assert (play.has_won_a_star, len(play.exercise.table)) == (True, 2)
    table.use(Command.GO_ON)
    table.settle()
    table.use(Command.ANSWER)
    assert table.of(Suggest)[-1].move == play.exercise.answer
    solve(table)
    assert (solved(services), len(play.exercise.table)) == (5, 3)
    solve(table)
    assert (solved(services), len(play.exercise.table)) == (6, 2)
    solve(table, 24)
    assert (solved(services), english(table.control(Command.GO_ON).label)) == (30, "Another one")


def test_a_lessons_warm_ups_take_turns_a_star_at_a_time(services):
    table = sit_down(services, PAIR, SUM)
    solve(table, 11)
    assert services.practice.warm_ups_solved() == {PAIR.id: 6, SUM.id: 5}


def test_the_days_share_ends_and_more_may_be_played_afterwards(services):
    count(services, 2, day=1)
    table = sit_down(services, PAIR, enough_today=3)
    solve(table, 3)
    assert not table.dialog
    table.use(Command.GO_ON)
    assert table.dialog == Leave()
    solve(table := sit_down(services, PAIR, enough_today=3), 2)
    assert (table.dialog, solved(services)) == (None, 7)


def test_a_backup_adds_its_days_and_adds_them_once(services, tmp_path):
    count(services, 3, day=1)
    back_up(services, tmp_path / "one.zip")
    other = opened(Home.at(tmp_path / "other"))
    restore_file(other, tmp_path / "one.zip", lambda share: None)
    other.refresh()
    count(other, 4, day=2)
    count(services, 2, day=3)
    back_up(other, tmp_path / "two.zip")
    for _ in range(2):
        restore_file(services, tmp_path / "two.zip", lambda share: None)
        assert (solved(other), solved(services)) == (7, 9)


def test_merged_people_add_up_even_on_one_day_and_part_again(services):
    household = services.household
    lea, tom = household.current, household.called("Tom")
    count(services, 3, day=1)
    household.switch(tom.id)
    count(services, 4, day=1)
    services.transfers.merge(tom, into=lea)
    assert solved(services) == 7
    services.transfers.undo(*services.transfers.made())
    assert solved(services) == 3


def test_a_bad_day_costs_only_itself():
    days = {"2020-01-01": 4, "soon": 2, "2020-01-03": -1}
    data = json.dumps({"version": 1, "warm_ups": {PAIR.id: days, SUM.id: 3}}).encode()
    reading = decode_document(data, PUZZLE_RESULTS)
    assert reading.value.warm_ups == {PAIR.id: {date(2020, 1, 1): 4}}
    assert "“warm_ups” has an impossible value" in str(reading.fault)


@pytest.mark.parametrize(("before", "words"), [(19, "A star for you"), (24, "All five stars")])
def test_only_the_fifth_star_is_told_as_the_last(services, before, words):
    count(services, before, day=1)
    table = sit_down(services, PAIR)
    solve(table)
    assert english(table.activity.comment()).startswith(words)


@pytest.mark.parametrize("kind", WarmUpKind)
def test_praise_speaks_of_a_safe_table_only_where_one_was_asked_for(kind):
    is_told = "No card can take" in english(praise_for(kind, Random(1)))
    assert is_told == (kind is WarmUpKind.NO_SWEEP)
