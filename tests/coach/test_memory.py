"""How the points stand."""

from dataclasses import replace

import pytest

from game.coach.memory import PointStanding, standings, with_sevens
from game.engine.rules import Bonuses
from game.engine.scoring import Category, score_round
from tests.coach.games import GAMES, game_name, states_of
from tests.engine.positions import lay_out, opening, rules_of


def standing(category, *piles, rules="scopa-napola"):
    view = opening(rules_of(rules), "10 10 9 9").view(0)
    view = replace(view, board=replace(view.board, piles=tuple(lay_out(*piles))))
    return next(each for each in standings(view) if each.category is category)


@pytest.mark.parametrize(
    ("category", "piles", "counts", "leader", "settled"),
    [
        (Category.COINS, ("1D 2D 3D 4D 5D", "6D"), (5, 1), 0, False),
        (Category.COINS, ("1D 2D 3D 4D 5D 6D", ""), (6, 0), 0, True),
        (Category.COINS, ("1D 2D 3D 4D 5D", "6D 7D 8D 9D 10D"), (5, 5), None, True),
        (Category.SEVEN_OF_COINS, ("", ""), (0, 0), None, False),
        (Category.SEVEN_OF_COINS, ("", "7D"), (0, 1), 1, True),
        (Category.PRIMIERA, ("7D 7C 7S 7B", "6D"), (84, None), 0, True),
        (Category.PRIMIERA, ("7D 7C 7S", "8D 8C 8S 8B"), (None, 40), 1, False),
        (Category.NAPOLA, ("1D 2D 3D", ""), (3, 0), 0, False),
        (Category.NAPOLA, ("1D 2D 3D", "4D"), (3, 0), 0, True),
        (Category.NAPOLA, ("1D", "2D"), (1, 0), None, True),
    ],
)
def test_standings(category, piles, counts, leader, settled):
    assert standing(category, *piles) == PointStanding(category, counts, leader, settled)


@pytest.mark.parametrize("game", GAMES, ids=game_name)
def test_a_settled_point_ends_as_it_stood(game):
    states = states_of(*game, 3)
    end = states[-1].board
    lines = score_round(replace(end, rules=replace(end.rules, bonuses=Bonuses.NONE))).lines
    final = standings(states[-1].view(None))
    for last in final:
        points = next(line.points for line in lines if line.category is last.category)
        assert last.settled
        assert last.leader is None or points[last.leader] == max(points) > 0
    for state in states[::2]:
        for now, last in zip(standings(state.view(0)), final, strict=True):
            assert now.category is last.category
            assert not now.settled or now.leader == last.leader


@pytest.mark.parametrize("rules", ["scopa-italiana", "escoba", "escoba-primiera"])
def test_the_sevens_are_counted_once_in_every_game_where_they_matter(rules):
    view = opening(rules_of(rules), "10 10 9 9").view(0)
    view = replace(view, board=replace(view.board, piles=tuple(lay_out("7 7 1", "7 2"))))
    sevens = [each.counts for each in with_sevens(view) if each.category is Category.SEVENS]
    assert sevens == [(2, 1)]
