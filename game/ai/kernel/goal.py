"""What an outcome is worth to the searching side: its point difference, or the match."""

from typing import Annotated, Final

from game.ai.kernel.dialect import Flag, Int, Real, exp, native, record, sqrt
from game.ai.kernel.network import Forecast
from game.ai.kernel.parameters import MAX_SEATS, Parameters
from game.ai.kernel.position import NOBODY, Position
from game.ai.kernel.scoring import Tally, score_round

# Points keep a little weight, so that play stays sensible once the match is won or lost.
POINTS_IN_A_MATCH: Final[Real] = 0.1
CERTAIN: Final[Real] = 0.01  # the variance of a known result; 0 could not be divided by
NEVER_SURE: Final[Real] = 0.0001  # the least chance that a match not yet over leaves to a side


@record
class Goal:
    tally: Tally
    side: Int
    for_match: Flag  # as master plays
    # As the coach solves: a finished round is worth the chance of winning, and its points this.
    for_chance: Flag
    point_weight: Real
    scores: Annotated[list[Int], MAX_SEATS]  # by side, before this round
    pace: Real  # the points that a side makes in a round
    round_variance: Real  # of a round's point difference
    match_worth: Real  # in points, so that a point is worth about 1 in a level match

    def __init__(self, side: Int) -> None:
        self.tally = Tally()
        self.side = side


@native
def chance_above_zero(mean: Real, variance: Real) -> Real:
    """For a bell curve, by its logistic twin."""
    return 1.0 / (1.0 + exp(min(-1.7 * mean / sqrt(variance), 50.0)))


@native
def variance_to_come(goal: Goal, rules: Parameters, top: Real) -> Real:
    """Of the rounds still needed when the highest total is `top`."""
    return goal.round_variance * max(1.0, (rules.target - top) / goal.pace + 0.3)


@native
def match_chance(goal: Goal, rules: Parameters, lead: Real, top: Real, variance: Real) -> Real:
    """`lead` and `top` are the totals expected after this round, give or take `variance`."""
    ends = chance_above_zero(top + 0.5 - rules.target, 0.5 * variance) if rules.target else 1.0
    wins = ends * chance_above_zero(lead, variance)
    if rules.win_by_two and rules.target:
        wins = ends * chance_above_zero(lead - 1.5, variance)
        ends = wins + ends * chance_above_zero(-lead - 1.5, variance)
    if ends < 1.0:
        later = variance + variance_to_come(goal, rules, top)
        wins += (1.0 - ends) * chance_above_zero(lead, later)
    return wins


@native
def match_value(goal: Goal, rules: Parameters, lead: Real, top: Real, variance: Real) -> Real:
    return goal.match_worth * (match_chance(goal, rules, lead, top, variance) - 0.5)


@native
def lead_over_rivals(goal: Goal, rules: Parameters, whose: Int, with_scores: Flag) -> Int:
    own = goal.tally.points[whose] + with_scores * goal.scores[whose]
    lead: Int = 1_000_000
    for side in range(rules.sides):
        if side != whose:
            rival = goal.tally.points[side] + with_scores * goal.scores[side]
            lead = min(lead, rival - own if rules.lowest_wins else own - rival)
    return lead


@native
def tie_broken(goal: Goal, rules: Parameters, with_scores: Flag) -> Int:
    """For a side level at the top: 1 if it has the deciding card, and -1 if a level rival has."""
    own = goal.tally.points[goal.side] + with_scores * goal.scores[goal.side]
    for side in range(rules.sides):
        is_level: Flag = goal.tally.points[side] + with_scores * goal.scores[side] == own
        if is_level and goal.tally.piles[side] & rules.tie_break:
            return 1 if side == goal.side else -1
    return 0


@native
def top_total(goal: Goal, rules: Parameters) -> Int:
    top: Int = 0
    for side in range(rules.sides):
        top = max(top, goal.scores[side] + goal.tally.points[side])
    return top


@native
def chance_if_unfinished(goal: Goal, rules: Parameters) -> Real:
    """Of winning a match that goes on from the totals. The sides' chances add up to 1."""
    steepness = 1.7 / sqrt(variance_to_come(goal, rules, top_total(goal, rules)))
    own = goal.scores[goal.side] + goal.tally.points[goal.side]
    odds = 0.0
    for side in range(rules.sides):
        behind = goal.scores[side] + goal.tally.points[side] - own
        odds += exp(min(steepness * (-behind if rules.lowest_wins else behind), 50.0))
    return min(max(1.0 / odds, NEVER_SURE), 1.0 - NEVER_SURE)


@native
def final_chance(goal: Goal, rules: Parameters) -> Real:
    """Of winning the match, after the round in the tally. A draw counts half."""
    if goal.tally.outright_winner != NOBODY:
        return 1.0 if goal.tally.outright_winner == goal.side else 0.0
    if top_total(goal, rules) < rules.target:
        return chance_if_unfinished(goal, rules)
    lead = lead_over_rivals(goal, rules, goal.side, True)
    if not rules.target:
        if lead == 0:
            return 0.5 + 0.5 * tie_broken(goal, rules, True)
        return 1.0 if lead > 0 else 0.0
    enough: Int = 2 if rules.win_by_two else 1
    for side in range(rules.sides):
        if lead_over_rivals(goal, rules, side, True) >= enough:
            return 1.0 if side == goal.side else 0.0
    return chance_if_unfinished(goal, rules)


@native
def final_value(goal: Goal, position: Position) -> Real:
    score_round(goal.tally, position)
    difference: Real = lead_over_rivals(goal, position.rules, goal.side, False)
    if goal.for_chance:
        return final_chance(goal, position.rules) + goal.point_weight * difference
    if not goal.for_match:
        return difference
    if goal.tally.outright_winner != NOBODY:
        value = goal.match_worth * (0.5 if goal.tally.outright_winner == goal.side else -0.5)
    else:
        top = top_total(goal, position.rules)
        lead: Real = lead_over_rivals(goal, position.rules, goal.side, True)
        if lead == 0 and position.rules.tie_break and not position.rules.target:
            lead = tie_broken(goal, position.rules, False)
        value = match_value(goal, position.rules, lead, top, CERTAIN)
    return value + POINTS_IN_A_MATCH * difference


@native
def forecast_chance(goal: Goal, position: Position, forecast: Forecast) -> Real:
    sign = 1.0 if (goal.side == 0) != position.rules.lowest_wins else -1.0
    difference = forecast.lead + position.banked[0] - position.banked[1]
    lead = difference + goal.scores[0] - goal.scores[1]
    both = forecast.total + position.banked[0] + position.banked[1]
    top = 0.5 * (both + goal.scores[0] + goal.scores[1] + abs(lead))
    return match_chance(goal, position.rules, sign * lead, top, forecast.variance)


@native
def forecast_value(goal: Goal, position: Position, forecast: Forecast) -> Real:
    sign = 1.0 if (goal.side == 0) != position.rules.lowest_wins else -1.0
    difference = forecast.lead + position.banked[0] - position.banked[1]
    if not goal.for_match:
        return sign * difference
    value = goal.match_worth * (forecast_chance(goal, position, forecast) - 0.5)
    return value + POINTS_IN_A_MATCH * sign * difference
