"""The table's menu: starting again, giving up, and opening the hands."""

from dataclasses import replace
from datetime import date

import pytest

from game.controller.activities.controls import Command
from game.controller.activities.match import MatchPlay
from game.controller.activities.signals import HandOver, Leave, PlayMatch, Result, ShowCount
from game.controller.matches.library import Library
from game.controller.services import Services
from game.engine.seating import Seating
from game.model.faces import as_seated
from game.model.saved import Player
from game.model.tour import tables
from game.problem import Problem
from game.rulesets.catalogue import catalogue
from game.storage.matches.store import MatchStore
from game.storage.matches.trash import Trash
from tests.controller.activities.onlooker import (
    COMPUTER,
    PERSON,
    Onlooker,
    english,
    match_at,
    settings,
)

ANNA, BEN = Player("Anna", person="a" * 16), Player("Ben", person="b" * 16)
CODE = 0x5C09A15E77EBE11


def at_table(library, saved):
    return Onlooker(MatchPlay(saved, library, settings()))


def on_code(library, code=CODE, person=ANNA):
    rules = catalogue()["scopa"].rules
    return at_table(
        library, library.maker.start(rules, Seating(2), (person, COMPUTER), deal_code=code)
    )


def menu_of(table):
    table.close_dialog()
    table.activity.back()
    return table.close_dialog()


def give_up(table):
    menu_of(table).give_up()
    table.answer("Give up")
    assert isinstance(table.dialog, Leave)
    table.activity.close()


def start_again(library, table):
    menu_of(table).start_again()
    table.answer("Start again")
    table.activity.close()
    (again,) = table.of(PlayMatch)
    return at_table(library, again.saved)


def brought_back(library):
    library.restore(listed := library.deleted()[0])
    return at_table(
        library, next(e for e in library.unfinished() if e.moves == listed.moves).read()
    )


def first_pack(table):
    return table.activity.saved.match.record.rounds[0].deck


def shown(table):
    return [seat for seat, cards in enumerate(table.activity.sight().face_up) if cards]


def refuse(*args, **options):
    raise Problem("The disk is full.")


@pytest.mark.parametrize("command", ["give_up", "start_again"])
def test_the_usual_answer_changes_nothing(library, command):
    table = match_at(library)
    getattr(menu_of(table), command)()
    assert table.dialog.answers[0].act is None
    assert (len(library.unfinished()), library.deleted()) == (1, [])


def test_a_match_given_up_has_no_result_and_comes_back_as_it_was(library, home):
    table = on_code(library)
    table.play_to_move(6)
    give_up(table)
    library.retry()
    library = Library(home)
    assert (library.unfinished(), library.store.archive.names()) == ([], [])
    saved = brought_back(library).activity.saved
    assert (saved.match, saved.aided) == (table.activity.saved.match, False)


def test_starting_again_shuffles_afresh_at_the_same_table_and_forgets_the_aids(home):
    services = Services(home, seed=5)
    library = services.library
    begun = services.person_tour().start(next(e for e in tables().values() if any(e.head_start)))
    table = at_table(library, replace(begun, aided=True, tally=(2, 1)))
    again = start_again(library, table)
    saved, record = again.activity.saved, again.activity.saved.match.record
    assert first_pack(again) != first_pack(table)
    assert (saved.aided, saved.tally, saved.occasion) == (False, (2, 1), begun.occasion)
    assert saved.players == as_seated(begun.players)
    assert replace(begun.match.record, rounds=record.rounds, deal_code=record.deal_code) == record
    assert [each.preview.id for each in library.deleted()] == [begun.id]


def test_a_fixed_deal_starts_again_with_its_cards_and_is_aided_for_ever_after(library, home):
    table = on_code(library)
    table.activity.close()
    table = at_table(library := Library(home), library.unfinished()[0].read())
    menu_of(table).start_again()
    assert "counts as aided" in english(table.dialog.text)
    again = start_again(library, table)
    assert first_pack(again) == first_pack(table)
    assert library.take_notices() == []  # the question has said it
    again.play_to(Result)
    assert again.activity.saved.aided
    assert brought_back(Library(home)).activity.saved.aided


@pytest.mark.parametrize("way_out", ["given up", "deleted", "left"])
@pytest.mark.parametrize("code", [CODE, None], ids=["typed", "read in the menu"])
def test_a_deal_that_was_begun_is_aided_when_its_code_is_typed(library, home, way_out, code):
    table = on_code(library, code)
    assert not table.activity.saved.aided
    give_up(table) if way_out == "given up" else table.activity.close()
    if way_out == "deleted":
        library.delete(*library.unfinished())
    library = Library(home)
    assert on_code(library, table.activity.saved.match.record.deal_code).activity.saved.aided
    assert len(library.take_notices()) == 1
    assert library.store.marked(table.activity.saved).aided


def test_another_person_or_another_code_owes_nothing_to_a_deal_given_up(library):
    give_up(on_code(library))
    assert not on_code(library, person=BEN).activity.saved.aided
    assert not on_code(library, CODE + 1).activity.saved.aided


def test_a_deal_that_was_watched_has_been_seen_by_anyone(library):
    give_up(on_code(library, person=COMPUTER))
    assert on_code(library).activity.saved.aided


@pytest.mark.parametrize("is_marked", [True, False], ids=["new", "saved by 1.0.0"])
def test_the_deal_of_the_day_stays_the_day_s_and_is_aided_the_second_time(home, is_marked):
    services = Services(home, seed=5)
    library = services.library

    def deal(day):
        saved = services.days.deal(date(2025, 3, day))
        return at_table(library, replace(saved, fixed_deal=is_marked))

    give_up(deal(1))
    assert deal(1).activity.saved.aided
    again = start_again(library, first := deal(2))
    assert (again.activity.saved.occasion, again.activity.saved.aided) == ("day:2025-03-02", True)
    assert first_pack(again) == first_pack(first)


def test_a_named_save_outlives_giving_up_and_each_line_played_from_it_can_come_back(library):
    table = match_at(library)
    table.settle()
    table.activity.session.save_under_name("Before")
    table.play_to_move(6)
    give_up(table)
    (named,) = library.store.named()
    moment = at_table(library, library.open_file(named.path))
    assert moment.activity.saved.aided
    give_up(moment)
    assert [each.moves for each in library.deleted()] == [named.moves, table.moves_made]
    assert len(library.store.named()) == 1


def test_a_deal_that_the_disk_never_took_is_still_kept_and_still_seen(library, monkeypatch):
    monkeypatch.setattr(MatchStore, "keep", refuse)
    monkeypatch.setattr(Trash, "add", refuse)
    table = on_code(library)
    table.play_to_move(4)
    give_up(table)
    assert [each.moves for each in library.deleted()] == [table.moves_made]
    assert on_code(library).activity.saved.aided


def test_a_match_that_cannot_be_moved_goes_on(library, monkeypatch):
    monkeypatch.setattr(Trash, "put", refuse)
    table = match_at(library)
    with pytest.raises(Problem):
        start_again(library, table)
    table.play_to_move(4)
    assert [each.moves for each in library.unfinished()] == [table.moves_made]


def test_a_decided_match_cannot_be_given_up(library):
    table = match_at(library, players=(PERSON, PERSON))
    table.play_to(ShowCount)
    menu = menu_of(table)
    assert (menu.give_up, menu.start_again, menu.turn_hands) == (None, None, None)


def test_only_people_who_share_the_screen_are_offered_open_hands(library):
    assert menu_of(match_at(library)).turn_hands is None


def test_opened_hands_are_the_people_s_alone_need_no_hand_over_and_are_kept(library, home):
    table = match_at(library, players=(PERSON, PERSON, COMPUTER, COMPUTER), teams=2)
    table.play_to(HandOver)
    menu_of(table).turn_hands()
    table.answer("Open the hands")
    table.activity.close()
    table = at_table(library := Library(home), library.unfinished()[0].read())
    table.play_to_move(12)
    assert (shown(table), table.of(HandOver), table.activity.saved.aided) == ([0, 1], [], True)
    table = start_again(library, table)
    table.settle()
    assert shown(table) == [0, 1]
    menu_of(table).turn_hands()
    table.play_to(HandOver)
    assert (shown(table), table.activity.saved.aided) == ([], True)


def test_the_computer_plays_the_same_whether_hands_are_open_or_not(library):
    players = (PERSON, Player(level="expert"), PERSON)
    saved = library.maker.start(catalogue()["scopa"].rules, Seating(3), players)
    tables = [
        at_table(library, replace(saved, id=digit * 32, open_to_all=is_open))
        for digit, is_open in (("1", False), ("2", True))
    ]
    for table in tables:
        table.play_to_move(12)
    assert tables[0].activity.saved.match == tables[1].activity.saved.match


def test_a_slip_can_be_taken_back_before_the_next_hand_is_shown(library):
    rules = catalogue()["scopa"].rules
    saved = library.maker.start(rules, Seating(2), (PERSON, PERSON), shared_undo=True)
    table = at_table(library, saved)
    table.play_until(lambda: table.moves_made == 1)
    undo, redo = menu_of(table).undo_and_redo
    assert (undo.command, redo.act) == (Command.UNDO, None)
    undo.act()
    assert (table.moves_made, shown(table)) == (0, [])
