import threading
from dataclasses import replace

import pytest

from game.ai.baselines import greedy_move
from game.ai.players import LEVELS, choose_move
from game.controller.activities.activity import Tick
from game.controller.activities.controls import Command
from game.controller.activities.match import MatchPlay
from game.controller.activities.signals import (
    AskForTitle,
    Export,
    HandOver,
    Pause,
    Perform,
    PlayMatch,
    Result,
    ShowCount,
)
from game.controller.activities.turns import THINKING_PAUSE
from game.controller.matches.new_match import MatchMaker
from game.controller.play import session
from game.controller.play.levels import manner_of
from game.engine.replay import round_states
from game.engine.seating import Seating
from game.model.saved import Player
from game.model.summary import Outcome
from tests.controller.activities.onlooker import (
    COMPUTER,
    PERSON,
    Onlooker,
    careless,
    match_at,
    settings,
)
from tests.engine.positions import rules_of
from tests.storage.samples import finished, in_archive


def computer_is_ready(library, **changes):
    table = match_at(library, **changes)
    table.settle()
    table.activity.choose(greedy_move(table.activity.turn))
    table.wait_until(table.activity.session.computer_move, seconds=0)
    return table


def test_each_computer_plays_at_its_own_level(library):
    table = match_at(library, players=(PERSON, *(Player(level=each) for each in LEVELS)))
    table.play_to(ShowCount)
    saved = table.activity.saved
    states, moves = round_states(saved.match.record, 0), saved.match.record.rounds[0].moves
    unlike_a_beginner = set()
    for number, ((state, _), move) in enumerate(zip(states, moves, strict=False)):
        seat = state.board.to_move
        if level := saved.players[seat].level:
            view, seed = state.view(seat, (0,) * len(saved.players)), saved.thinker_seed + number
            assert move == choose_move(view, level, seed, manner_of(saved, seat))
            if move != choose_move(view, "beginner", seed):
                unlike_a_beginner.add(level)
    assert len(unlike_a_beginner) >= 2


@pytest.mark.parametrize(("speed", "share"), [("normal", 1), ("slow", 1 / 0.65), ("none", 0.5)])
def test_the_computer_pauses_before_each_move(library, speed, share):
    table = computer_is_ready(library, players=(PERSON, COMPUTER, COMPUTER), speed=speed)
    for made in (1, 2):
        table.wait_until(table.activity.session.computer_move, seconds=0)
        table.activity.advance(Tick(THINKING_PAUSE * share * 0.9))
        assert table.moves_made == made
        table.activity.advance(Tick(THINKING_PAUSE * share * 0.2))
        assert table.moves_made == made + 1


@pytest.mark.parametrize("busy", [{"is_showing": True}, {"is_speaking": True}])
def test_the_computer_waits_until_the_last_move_has_been_shown_and_told(library, busy):
    table = computer_is_ready(library)
    table.activity.advance(Tick(5, **busy))
    assert (table.moves_made, table.activity.waiting_for) == (1, 1)
    table.activity.advance(Tick(5))
    assert (table.moves_made, table.activity.waiting_for) == (2, None)


def test_hurrying_lasts_until_the_person_s_next_turn(library):
    table = computer_is_ready(library)
    table.activity.hurry()
    table.activity.advance(Tick(0))
    assert (table.moves_made, table.heard[-1].is_hurried) == (2, True)
    table.settle()
    table.activity.choose(greedy_move(table.activity.turn))
    table.wait_until(table.activity.session.computer_move, seconds=0)
    table.activity.advance(Tick(0))
    assert table.moves_made == 3


def test_no_hand_shows_between_two_people(library):
    table = match_at(library, players=(PERSON, PERSON, COMPUTER))
    for seat in (0, 1, 0, 1):
        assert table.play_to(HandOver).seat == seat
        assert not any(table.activity.sight().face_up)
        table.go_on()
        table.settle()
        shown = [n for n, cards in enumerate(table.activity.sight().face_up) if cards]
        assert shown == [table.activity.turn.seat] == [seat]


def test_rounds_follow_until_the_match_is_decided_and_archived(library, home):
    table = match_at(library, "scopa-italiana")
    table.play_to(Result)
    match = table.activity.saved.match
    labels = [each.go_on.label for each in table.of(ShowCount)]
    assert labels == ["Next round"] * (len(match.results) - 1) + ["Result"]
    assert table.activity.totals == match.totals
    assert ([each.match for each in in_archive(home)], library.unfinished()) == ([match], [])


def test_the_plates_do_not_give_away_the_count(library):
    table = match_at(library, "scopa-italiana")
    table.play_to(ShowCount)
    assert table.activity.totals == (0, 0) != table.activity.saved.match.totals


def decided(library, winners, people):
    saved = next(each for seed in range(99) if (each := finished(seed)).match.winners == winners)
    players = tuple(PERSON if seat in people else COMPUTER for seat in range(4))
    return Onlooker(MatchPlay(replace(saved, players=players), library, settings()))


@pytest.mark.parametrize(
    ("winners", "people", "outcome"),
    [
        ((0,), [2], Outcome.WON),
        ((1,), [2], Outcome.LOST),
        ((0, 1), [0], Outcome.DRAWN),
        ((0, 1), [0, 1], Outcome.DRAWN),
        ((1,), [0, 1], Outcome.WON),
    ],
)
def test_the_result_is_that_of_the_people_at_the_table(library, winners, people, outcome):
    assert decided(library, winners, people).play_to(Result).outcome is outcome


def test_a_rematch_is_a_new_match_with_the_tally(library):
    table = decided(library, (1,), [0])
    table.play_to(Result).rematch()
    (again,) = table.of(PlayMatch)
    assert (again.saved.tally, again.saved.match.record.move_count) == ((0, 1), 0)


def test_saving_under_a_name_becomes_exporting_once_the_match_is_archived(library):
    table = match_at(library)
    table.use(Command.SAVE)
    assert isinstance(table.close_dialog(), AskForTitle)
    table.play_to(Result)
    table.use(Command.SAVE)
    assert isinstance(table.dialog, Export)


def test_back_opens_the_menu_and_closing_frees_the_match(library, home):
    table = match_at(library)
    table.activity.back()
    assert isinstance(table.dialog, Pause)
    table.activity.close()
    type(library)(home).delete(*library.unfinished())
    assert library.unfinished() == []


def test_a_last_forced_card_plays_itself_and_a_choice_never_does(library):
    table, last_cards = match_at(library, "escoba", play_last_card=True), []

    def choose(view):
        if len(view.hand) == 1:
            last_cards.append(len(view.legal_moves()))
        return greedy_move(view)

    table.play_to(Result, choose)
    assert last_cards and min(last_cards) > 1
    assert not table.activity.saved.aided


def test_a_last_card_waits_for_its_owner_unless_asked(library):
    table = match_at(library)
    table.play_to_move(4)
    assert (table.moves_made, len(table.activity.turn.hand)) == (4, 1)


def test_undo_and_redo_pass_over_a_card_that_played_itself(library):
    table = match_at(library, top="1C 1S 1B 8C 8S 8B 9D 9C 9S 9B", play_last_card=True)
    table.play_to_move(4)
    assert table.moves_made == 6
    for command, moves in ((Command.UNDO, 2), (Command.REDO, 6)):
        table.use(command)
        table.settle()
        assert table.moves_made == moves


def test_the_deal_is_shown_only_before_the_first_card(library):
    table = match_at(library)
    assert table.of(Perform)[0].updates
    table.play_to_move(2)
    table.activity.close()
    again = Onlooker(MatchPlay(library.unfinished()[0].read(), library, settings()))
    assert again.of(Perform) == [Perform([])]


def test_a_title_is_saved_at_once(library):
    match_at(library).activity.session.rename("Sunday")
    assert library.unfinished()[0].read().title == "Sunday"


def test_a_thought_about_a_position_that_was_undone_is_dropped(library, monkeypatch):
    table, release = match_at(library), threading.Event()

    def slow(view, level, seed):
        release.wait(30)
        return greedy_move(view)

    monkeypatch.setattr(session, "choose_move", slow)
    table.settle()
    first, *_, other = table.activity.turn.legal_moves()
    table.activity.choose(first)
    table.activity.advance(Tick(0))
    table.use(Command.UNDO)
    table.settle()
    table.activity.choose(other)
    asked = []
    monkeypatch.setattr(
        session, "choose_move", lambda view, *_: asked.append(view) or slow(view, *_)
    )
    release.set()
    table.settle()
    assert [view.board.played[0].move for view in asked] == [other]


def test_the_result_says_when_a_copy_has_ended_first(library):
    table = match_at(library)
    library.duplicate(library.unfinished()[0], "Copy")
    assert table.play_to(Result).is_counted
    copy = Onlooker(MatchPlay(library.unfinished()[0].read(), library, settings()))
    assert not copy.play_to(Result, careless).is_counted


def test_a_computer_has_its_characters_habit_and_knows_a_person_for_its_partner():
    players = (PERSON, *(Player(level="casual", face=each) for each in ("ciro", "aime", "paco")))
    saved = MatchMaker(1).start(rules_of("scopa"), Seating(4, 2), players)
    assert [manner_of(saved, seat) for seat in (1, 2)] == [("coins", False), ("sevens", True)]
