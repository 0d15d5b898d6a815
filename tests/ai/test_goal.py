"""What an outcome is worth when there is a match to win. These run on the plain kernel."""

from game.ai.kernel.entry import aim_at_match
from game.ai.kernel.goal import CERTAIN, Goal, match_value
from game.ai.kernel.parameters import Parameters
from tests.ai.rounds import TWO
from tests.engine.positions import rules_of


def chance_to_win(own, other, variance=CERTAIN, **house):
    rules, goal = Parameters(rules_of("scopa-italiana", **house), TWO), Goal(0)
    goal.pace, goal.round_variance = 2.5, 8.0
    aim_at_match(goal, rules, (0, 0))
    value = match_value(goal, rules, own - other, max(own, other), variance)
    return round(value / goal.match_worth + 0.5, 3)


def test_a_finished_match_is_won_or_lost_whatever_the_margin():
    assert [chance_to_win(11, 10), chance_to_win(14, 0), chance_to_win(11, 12)] == [1, 1, 0]
    assert chance_to_win(11, 11) == 0.5


def test_a_lead_counts_for_more_as_the_end_nears():
    assert 0.5 < chance_to_win(3, 1) < chance_to_win(10, 8) < 1


def test_a_one_round_match_ends_at_any_score():
    assert [chance_to_win(own, 1, target=0) for own in (0, 1, 2)] == [0, 0.5, 1]


def test_the_side_behind_wants_risk_and_the_side_ahead_does_not():
    assert chance_to_win(1, 3, variance=4, target=0) > chance_to_win(1, 3, variance=1, target=0)
    assert chance_to_win(3, 1, variance=4, target=0) < chance_to_win(3, 1, variance=1, target=0)
