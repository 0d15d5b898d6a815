"""The levels' baselines, and placing rounds among them."""

from itertools import pairwise

import pytest

from game.ai.players import LEVELS
from game.coach.form import FEWEST_ROUNDS, ROUNDS, Round, Trend, form_from, levels_at
from game.coach.level_baselines import usual_loss, usual_share
from game.controller.form import even_game
from game.i18n.card_names import CardNames
from game.i18n.form_words import form_figures, form_headline
from game.i18n.phrases import say
from game.rulesets.catalogue import catalogue

GAMES = [(each.rules, seating) for each in catalogue().values() for seating in each.seatings]


def rounds_like(level, count, swing=0.2, at_stake=2.5):
    """In mixed games, by turns above and below that level's usual loss."""
    games = (GAMES[7 * n % len(GAMES)] for n in range(count))
    return [
        Round(
            *game, at_stake * (usual_share(level, *game) * (1 + swing * (-1) ** n)) ** 2, at_stake
        )
        for n, game in enumerate(games)
    ]


def test_in_every_game_a_stronger_level_loses_less():
    for game in GAMES:
        for usual in (usual_loss, usual_share):
            losses = [usual(level, *game) for level in LEVELS]
            assert all(weaker > stronger >= 0 for weaker, stronger in pairwise(losses)), game


@pytest.mark.parametrize("level", LEVELS)
def test_only_the_last_rounds_of_mixed_games_place_a_person(level):
    form = form_from(rounds_like("casual", 50) + rounds_like(level, ROUNDS, swing=0.02))
    assert level in levels_at(form.level)
    assert (form.rounds, form.levels_in_reach) == (ROUNDS, (form.level, form.level))


@pytest.mark.parametrize("at_stake", [0.2, 12])
def test_neither_a_runaway_match_nor_a_close_one_changes_the_level(at_stake):
    assert form_from(rounds_like("casual", ROUNDS, at_stake=at_stake)).level == "casual"


def test_gentle_and_beginner_are_not_told_apart():
    gentle, beginner = (form_from(rounds_like(level, ROUNDS, swing=0.02)) for level in LEVELS[:2])
    assert gentle.level == beginner.level and len(gentle.marks) == len(LEVELS) - 1
    assert form_headline(gentle) == "You are finding your feet"
    assert "Gentle or Beginner would" in say(even_game(gentle.level), CardNames())


def test_in_one_game_the_figures_are_a_typical_round_s_points():
    form = form_from([Round(*GAMES[0], lost, 9) for lost in (1, 4) * 6])
    assert form.root == pytest.approx(1.5) and "± 0.9 over your last 12" in form_figures(form)
    assert form.marks["expert"] == pytest.approx(3 * usual_share("expert", *GAMES[0]))


def test_one_match_thrown_away_does_not_change_the_level():
    thrown = Round(*GAMES[0], lost=9, at_stake=6)
    assert form_from([*rounds_like("expert", ROUNDS), thrown]).level == "expert"


def test_few_or_uneven_rounds_say_less():
    assert form_from(rounds_like("casual", FEWEST_ROUNDS - 1)) is None
    form = form_from(rounds_like("casual", FEWEST_ROUNDS, swing=1))
    weakest, strongest = map(LEVELS.index, form.levels_in_reach)
    assert weakest < LEVELS.index("casual") < strongest
    assert form.trend is Trend.UNKNOWN


@pytest.mark.parametrize(
    ("now", "trend"), [("expert", Trend.BETTER), ("casual", Trend.STEADY), ("gentle", Trend.WORSE)]
)
def test_the_trend(now, trend):
    assert form_from(rounds_like("casual", 20) + rounds_like(now, 20)).trend is trend
