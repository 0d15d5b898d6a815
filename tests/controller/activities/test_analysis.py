from dataclasses import replace

import pytest

from game.coach.debrief import Luck, luck_of
from game.coach.faults import losses_in
from game.coach.grades import cost_of
from game.coach.review import Grade, LuckAndSkill
from game.controller.activities.activity import Tick
from game.controller.activities.analysis import AUTOPLAY_PAUSE, Analysis
from game.controller.activities.controls import Command
from game.controller.activities.retry import PlayedMove, Retry
from game.controller.activities.signals import Perform
from game.engine.match import join_match
from game.engine.replay import round_states
from game.engine.state import apply
from tests.controller.activities.onlooker import Onlooker
from tests.storage.samples import advanced, new_match

TWO_ROUNDS = advanced(new_match(3, "scopa-italiana", target=31), 72)
RECORD = TWO_ROUNDS.match.record
STATES = [state for state, _ in round_states(RECORD, 1)]


@pytest.fixture
def table():
    table = Onlooker(Analysis(TWO_ROUNDS, 0))
    table.activity.work.cancel()
    return table


def open_hands(board):
    return [seat for seat, cards in enumerate(board.sight().face_up) if cards]


def another_move(place):
    return next(m for m in STATES[place].legal_moves() if m != RECORD.rounds[1].moves[place])


def test_it_opens_on_the_costliest_mistake_and_praises_a_move_that_was_best():
    table = Onlooker(Analysis(TWO_ROUNDS, 0))
    table.play_until(lambda: table.activity.debrief)
    board, found = table.activity, table.activity.debrief
    assert found.to_learn.cost == max(each.cost for each in found.review.moves) > 0.5
    assert board.variation.place == found.to_learn.index
    assert found.done_well.grade is Grade.BEST and not found.done_well.forced


def test_a_move_has_one_cost_on_the_board_in_the_review_and_when_tried_again():
    table = Onlooker(Analysis(TWO_ROUNDS, 0))
    board = table.activity
    table.play_until(lambda: board.debrief and board.options)
    worst = board.debrief.to_learn
    listed = next(each for each in board.options if each.move == worst.played.move)
    assert (cost_of(listed, board.options[0]), listed.win) == (worst.cost, worst.played.win)
    assert Retry([PlayedMove(TWO_ROUNDS, 1, worst.index)]).view == board.view


def test_the_cards_are_called_even_only_when_the_figure_is_small():
    assert [luck_of(each) for each in (-1, -0.3, 0.2, 0.9, 1)] == list(Luck)
    assert [luck_of(each) for each in (-0.9, -0.2, 0.3)] == list(Luck)[1:4]


def test_luck_is_worded_from_the_figure_that_is_shown():
    shown = LuckAndSkill(0.92, -0.46, 0.54, 1).to_a_tenth()
    assert (shown.luck, shown.own_play, shown.others_play) == (1.0, -0.5, 0.5)


ONE_SIDED = advanced(new_match(4, "scopa-italiana"), 999)


def test_a_finished_match_opens_on_the_round_with_most_to_learn():
    record = ONE_SIDED.match.record
    lost = [0.0] * len(record.rounds)
    for fault in losses_in(record, range(len(lost)), 0).faults:
        lost[fault.round] += fault.cost
    table = Onlooker(Analysis(ONE_SIDED, 0))
    board = table.activity
    table.play_until(lambda: board.debrief)
    assert lost[-1] == 0 < lost[board.round_index] == max(lost)
    assert board.variation.place == board.debrief.to_learn.index


def test_whoever_has_begun_on_the_last_round_is_left_there():
    table = Onlooker(Analysis(ONE_SIDED, 0))
    board = table.activity
    board.go_to(5)
    table.play_until(lambda: board.debrief)
    assert (board.round_index, board.variation.place) == (board.rounds - 1, 5)


def test_the_arrows_step_through_the_round_and_back(table):
    board = table.activity
    boards = [board.sight().board]
    while table.control(Command.NEXT).act:
        table.use(Command.NEXT)
        boards.append(board.sight().board)
    assert boards == [each.board for each in STATES]
    assert board.totals == TWO_ROUNDS.match.totals_after(1)
    while table.control(Command.PREVIOUS).act:
        assert board.sight().board == boards.pop()
        table.use(Command.PREVIOUS)
    assert len(boards) == 1


def test_it_plays_on_by_itself_and_stops_at_the_end(table):
    table.activity.go_to(30)
    table.use(Command.PLAY_ON)
    for tick in (Tick(9, is_showing=True), Tick(AUTOPLAY_PAUSE * 0.9)):
        table.activity.advance(tick)
        assert not table.of(Perform)
    table.play_until(lambda: not table.activity.is_busy, None)
    assert table.activity.sight().board == TWO_ROUNDS.match.state.board


def test_every_legal_move_is_weighed_from_the_view_of_whoever_is_to_play(table):
    board = table.activity
    for place, hands in ((12, [0, 1]), (13, [0])):
        board.go_to(place)
        table.settle()
        assert {each.move for each in board.options} == set(STATES[place].legal_moves())
        assert open_hands(board) == hands
        table.use(Command.MEMORY)
        seat, scores = STATES[place].board.to_move, TWO_ROUNDS.match.totals_after(1)
        assert table.close_dialog().view == STATES[place].view(seat, scores)
    table.use(Command.HANDS)
    assert open_hands(board) == [0, 1]


def test_what_if_goes_on_with_the_best_moves_and_can_be_left(table):
    board, move = table.activity, another_move(25)
    board.go_to(25)
    board.choose(move)
    assert (board.variation.branch, board.variation.state) == (25, apply(STATES[25], move)[0])
    while table.control(Command.NEXT).act:
        table.settle()
        best = board.options[0].move
        table.use(Command.NEXT)
        assert board.variation.moves[-1] == best
    assert board.sight().board.is_over and board.saved is TWO_ROUNDS
    board.go_to(30, as_played=True)
    assert (board.variation.branch, board.variation.state) == (None, STATES[30])


def test_playing_the_real_move_again_rejoins_the_round(table):
    board = table.activity
    board.go_to(7)
    board.choose(another_move(7))
    board.go_to(7)
    board.choose(RECORD.rounds[1].moves[7])
    assert tuple(board.variation.moves) == RECORD.rounds[1].moves


def test_a_position_with_no_past_is_weighed_and_played_on():
    table = Onlooker(Analysis(replace(TWO_ROUNDS, match=join_match(STATES[13])), 0))
    table.settle()
    board = table.activity
    best = board.options[0].move
    assert (board.rounds, board.debrief, table.control(Command.PREVIOUS).act) == (0, None, None)
    table.use(Command.NEXT)
    assert board.variation.state == apply(STATES[13], best)[0]
