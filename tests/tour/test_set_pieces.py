"""The set pieces: reasoning reaches each goal, carelessness does not, and a win is kept."""

import pytest

from game.ai.baselines import greedy_move
from game.controller.activities.controls import Command
from game.controller.activities.set_piece import SetPiecePlay
from game.controller.activities.signals import ShowCount
from game.model.set_pieces import Aim, set_pieces
from game.model.tour import TRAVELLER, stops
from scripts.check_set_pieces import reaches_goal, share_reached, sure_moves
from tests.controller.activities.onlooker import PERSON, Onlooker, settings

each_piece = pytest.mark.parametrize("piece", set_pieces().values(), ids=list(set_pieces()))


def test_each_place_has_its_own_idea_in_one_of_its_games():
    assert list(set_pieces()) == list(stops())
    assert len({(each.aim, each.prize) for each in set_pieces().values()}) == len(stops())
    for place, piece in set_pieces().items():
        assert piece.rules_id in {table.rules_id for table in stops()[place].tables}
        assert piece.host in piece.characters


@each_piece
def test_it_is_what_the_proof_takes_it_for(piece):
    view = piece.start().view(TRAVELLER)
    board = view.board
    assert (board.to_move, board.stock_size, board.seating.sides) == (TRAVELLER, 0, 2)
    assert not any(board.sweeps) and piece.verdict(board) is None
    assert not set(piece.prize_cards) & set(view.unseen())


@each_piece
def test_good_play_reaches_the_goal_and_careless_play_does_not(piece):
    assert len(sure_moves(piece, piece.start().view(TRAVELLER))) == 1
    assert share_reached(piece, "good", 4) == 1
    assert not reaches_goal(piece, greedy_move)
    assert share_reached(piece, "random", 60) < 1 / 3


@each_piece
def test_a_miss_is_tried_again_from_the_same_cards_and_only_a_win_is_kept(piece):
    kept, verdicts = [], []
    play = SetPiecePlay(piece, PERSON, settings(), lambda: kept.append(piece), verdicts.append)
    table, start = Onlooker(play), play.sight()

    def play_out(choose):
        told = len(verdicts)
        while True:
            table.wait_until(lambda: play.turn or table.dialog or len(verdicts) > told)
            if not play.turn:
                break
            play.choose(choose(play.turn))
        assert isinstance(table.dialog, ShowCount) == (piece.aim is Aim.WIN)
        if table.dialog:
            table.go_on()

    play_out(greedy_move)
    assert (verdicts, kept) == ([False], [])
    table.use(Command.UNDO)
    assert play.sight() == start
    play_out(lambda view: sure_moves(piece, view)[0])
    assert (verdicts, kept) == ([False, True], [piece])
