import pytest

from game.controller.activities.controls import Command
from game.controller.activities.signals import Ask, ShowCount, ShowMemory, Suggest
from game.engine import replay
from game.engine.cards import parse_cards
from game.engine.moves import Move
from tests.controller.activities.onlooker import COMPUTER, PERSON, english, match_at

AIDS = (Command.UNDO, Command.REDO, Command.MEMORY, Command.HINT)
A_SWEEP_TO_MISS = "10C 9C 8S  2B 3B 4B  7D 1S 1B 1C"
BLUNDER = Move(*parse_cards("8S"), parse_cards("1S 7D"))
SWEEP = Move(*parse_cards("10C"), parse_cards("7D 1S 1B 1C"))


def usable(table):
    return [each for each in AIDS if (control := table.control(each)) and control.act]


@pytest.mark.parametrize("aid", [Command.UNDO, Command.MEMORY, Command.HINT])
def test_each_aid_marks_the_saved_match_as_aided(library, aid):
    table = match_at(library)
    table.play_to_move(2)
    assert not library.unfinished()[0].read().aided
    table.use(aid)
    table.settle()
    assert library.unfinished()[0].read().aided


@pytest.mark.parametrize(
    ("changes", "offered"),
    [
        ({"undo": False}, [Command.MEMORY, Command.HINT]),
        ({"hints": False}, [Command.UNDO, Command.MEMORY]),
        ({"card_memory": False}, [Command.UNDO, Command.HINT]),
        ({"players": (PERSON, PERSON)}, [Command.MEMORY, Command.HINT]),
    ],
)
def test_only_the_aids_that_are_switched_on_and_fair_are_offered(library, changes, offered):
    table = match_at(library, **changes)
    table.play_to_move(2)
    assert usable(table) == offered


def test_no_aid_can_be_used_before_the_first_turn_or_with_nobody_seated(library):
    assert usable(match_at(library)) == []
    watched = match_at(library, players=(COMPUTER, COMPUTER))
    assert [each for each in AIDS if watched.control(each)] == []


def test_card_memory_is_given_the_person_s_own_view(library):
    table = match_at(library, players=(COMPUTER, PERSON))
    table.settle()
    table.use(Command.MEMORY)
    assert table.dialog == ShowMemory(table.activity.saved.match.view(1))


def test_a_hint_lasts_for_its_turn(library):
    table = match_at(library, "scopa-italiana", top=A_SWEEP_TO_MISS)
    table.settle()
    table.use(Command.HINT)
    table.settle()
    assert table.of(Suggest) == [Suggest(SWEEP)]
    assert "you sweep the table" in english(table.activity.guidance())
    table.play_to_move(2)
    assert table.activity.guidance() is None


def test_a_hint_that_comes_after_the_move_is_dropped(library):
    table = match_at(library, "scopa-italiana", top=A_SWEEP_TO_MISS)
    table.settle()
    table.use(Command.HINT)
    table.activity.choose(SWEEP)
    table.settle()
    assert (table.of(Suggest), table.activity.saved.aided) == ([], False)


def test_undo_goes_back_to_the_person_s_last_move_and_redo_returns(library):
    table = match_at(library, players=(PERSON, COMPUTER, COMPUTER))
    table.play_to_move(3)
    earlier = table.activity.saved.match
    table.play_to_move(6)
    later = table.activity.saved.match
    table.use(Command.UNDO)
    table.settle()
    assert table.activity.saved.match == earlier == library.unfinished()[0].read().match
    assert table.activity.turn == earlier.view(0)
    table.use(Command.REDO)
    table.settle()
    assert table.activity.turn == later.view(0)


def test_a_new_move_ends_redo(library):
    table = match_at(library)
    table.play_to_move(4)
    table.use(Command.UNDO)
    assert Command.REDO in usable(table)
    table.play_to_move(4)
    assert Command.REDO not in usable(table)


def test_undo_replays_only_the_round_in_play(library, monkeypatch):
    table = match_at(library, "escoba")
    table.play_to(ShowCount)
    assert Command.UNDO not in usable(table)
    table.play_to_move(36 + 5)
    totals, replayed, play = table.activity.totals, [], replay.play
    monkeypatch.setattr(replay, "play", lambda *step: replayed.append(step) or play(*step))
    table.use(Command.UNDO)
    assert len(replayed) == table.moves_made - 36 == 3
    assert table.activity.totals == totals


def warned(library):
    table = match_at(library, "scopa-italiana", top=A_SWEEP_TO_MISS, warnings=True)
    table.settle()
    table.activity.choose(BLUNDER)
    table.settle()
    assert isinstance(table.dialog, Ask)
    assert (table.moves_made, table.activity.saved.aided) == (0, True)
    return table


def test_a_warned_move_can_be_taken_back_or_played(library):
    table = warned(library)
    table.answer("Take it back")
    assert (table.moves_made, table.of(Suggest)) == (0, [Suggest(SWEEP)])
    table = warned(library)
    table.answer("Play it anyway")
    assert table.activity.saved.match.record.rounds[0].moves == (BLUNDER,)


@pytest.mark.parametrize(("warnings", "move"), [(True, SWEEP), (False, BLUNDER)])
def test_a_move_with_no_warning_is_played_unaided(library, warnings, move):
    table = match_at(library, "scopa-italiana", top=A_SWEEP_TO_MISS, warnings=warnings)
    table.settle()
    table.activity.choose(move)
    table.settle()
    assert (table.moves_made, table.activity.saved.aided) == (2, False)


def test_undo_while_the_coach_looks_takes_back_only_that_move(library):
    table = match_at(library, warnings=True, top=A_SWEEP_TO_MISS)
    table.settle()
    table.activity.choose(SWEEP)
    table.settle()
    table.activity.choose(table.activity.turn.legal_moves()[0])
    table.use(Command.UNDO)
    table.settle()
    assert (table.moves_made, table.dialog) == (2, None)
