"""Hints and warnings."""

import random
import re

import pytest

from game.coach.advice import Motive
from game.coach.grades import cost_of
from game.coach.hints import advise, warning
from game.coach.review import review_move
from game.engine.moves import IllegalMove
from game.i18n.advice import brief, explain, recommend
from game.i18n.card_names import CardNames
from game.i18n.reason_words import clause_of
from tests.coach.games import GAMES, game_name, rearranged, states_of
from tests.engine.positions import move, opening, rules_of
from tests.i18n.sentences import every_reason


def first_view(rules, table, hand):
    return opening(rules_of(rules), table, hand).view(0)


def hint(view):
    best = advise(view, 1)[0]
    return best.move, recommend(best, CardNames())


def test_a_hint_is_one_sentence_with_the_move_and_its_reason():
    view = first_view("scopa-italiana", "7D 4S 4B 5S", "7B 2S 10B")
    assert hint(view) == (move("7B takes 7D"), "Take the 7: you win the 7 of coins.")


def test_where_the_lowest_wins_the_reasons_are_turned_round():
    view = first_view("scopa-a-perdere", "7D 4S 4B 5S", "7B 2S 3B")
    best, *_, worst = advise(view, 1)
    assert not best.move.take
    assert "you are saddled with the 7 of coins" in explain(best, CardNames())
    assert brief(worst, CardNames()) == "You are saddled with the 7 of coins."


def test_a_hint_names_the_cards_of_the_deck_in_use():
    view = first_view("scopa-italiana", "7D 4S 4B 5S", "7B 2S 10B")
    assert brief(advise(view, 1)[0], CardNames("clubs")) == "You win the 7 of clubs."


def test_there_is_no_hint_out_of_turn():
    state = opening(rules_of("scopa"), "7 4 4 5")
    assert advise(state.view(1), 1) == advise(state.view(None), 1) == []


def test_a_warning_gives_the_better_move_and_the_points_lost():
    view = first_view("scopa-italiana", "7D 4S 4B 5S", "7B 2S 3B")
    better = warning(view, move("3B"))
    assert better.move == move("7B takes 7D")
    assert better.points_lost == better.value - better.played.value > 0.5
    assert warning(view, better.move) is None
    with pytest.raises(IllegalMove):
        warning(view, move("7B"))


def test_there_is_no_warning_between_twins():
    view = first_view("chkobba", "10S 10B 9C 9D", "2S 2B 2C")
    assert [warning(view, each) for each in view.legal_moves()] == [None] * 3


@pytest.mark.parametrize("game", GAMES[1::3], ids=game_name)
def test_advice_does_not_depend_on_unseen_cards(game):
    chance = random.Random(2)
    state = chance.choice(states_of(*game, 2)[18:30])
    seat = state.board.to_move
    view, other = state.view(seat), rearranged(state, seat, chance).view(seat)
    advice = advise(view, 5)
    assert advice == advise(other, 5)
    assert review_move(view, advice[-1].move) == review_move(other, advice[-1].move)
    assert warning(view, advise(view)[0].move) is None

    assert sorted(map(repr, view.legal_moves())) == sorted(repr(each.move) for each in advice)
    assert [each.value for each in advice] == sorted((each.value for each in advice), reverse=True)
    values = {each.move: each for each in advice}
    for each in advice:
        for reason in each.reasons:
            if reason.motive is Motive.BEHIND_BEST:
                assert reason.points == cost_of(each, advice[0])
            if reason.motive is Motive.AHEAD:
                assert reason.points == cost_of(values[reason.move], each)
            assert (reason.motive is Motive.ONLY_MOVE) <= (len(advice) == 1)


@pytest.mark.parametrize("lowest_wins", [False, True])
def test_every_motive_is_a_whole_clause_with_no_preposition_to_contract(lowest_wins):
    for reason in every_reason(lowest_wins=lowest_wins):
        clause = clause_of(reason, CardNames())
        assert re.fullmatch(r"[a-z\d][^{}]*[^.{}]", clause)
        assert not re.search(r"\b(of|to) the 7|None", clause)
