"""The coach plays for the match: its chances, its hints, its costs and its words."""

from dataclasses import replace
from operator import attrgetter

import pytest

from game.ai.analysis import chance_after, evaluate_moves
from game.ai.values import MoveValue, by_chance
from game.coach.faults import losses_in
from game.coach.grades import Grade, cost_of
from game.coach.hints import advise, warning
from game.coach.judging import weighed
from game.coach.review import review_move, review_round
from game.engine.cards import parse_cards
from game.engine.match import play, start_match
from game.engine.position import PublicPosition, view_at
from game.engine.scoring import Category, score_round
from game.engine.seating import Seating
from game.i18n.advice import brief, explain, recommend
from game.i18n.card_names import CardNames
from game.i18n.figures import follow_figures
from scripts.last_hands import LOST, WON, choice_in, fates_at, last_hand
from tests.coach.games import GAMES, game_name, states_of
from tests.engine.positions import TWO, move, opening, rules_of

NAMES = CardNames()


def view_of(rules, hand, table, ours, theirs, sweeps, scores, seating=TWO):
    piles = parse_cards(ours), parse_cards(theirs)
    position = PublicPosition(
        rules_of(rules), seating, parse_cards(table), piles=piles, sweeps=sweeps, last_capturer=1
    )
    return view_at(position, parse_cards(hand), scores)


def a_sweep_for_a_sweep(scores=(6, 8)):
    ours = "7D 7C 9B 4S 5S 1S 1D 7S 2S 5C 1B 1C 6C 6D"
    theirs = "8S 4D 4C 10S 3C 7B 3B 3D 6S 6B 10D 10C 2B 2C 9D 9S 8D 8B"
    return view_of("scopa-italiana", "8C 9C 3S", "5B 4B", ours, theirs, (1, 0), scores)


SWEEP = move("9C takes 4B 5B")


def test_a_capture_that_is_level_on_points_and_loses_by_force_is_a_blunder():
    view = a_sweep_for_a_sweep()
    best, second, worst = advise(view)
    assert (worst.move, worst.win, worst.value) == (SWEEP, 0, best.value)
    assert "would lose the match to the best replies" in recommend(best, NAMES)
    assert brief(worst, NAMES).startswith("You lose the match to the best replies")
    assert "Laying the 3 of swords, then best play: they take" in explain(best, NAMES)
    assert explain(best, NAMES).endswith("Your chance of winning the match is 36%.")
    assert review_move(view, second.move).cost == 0
    review, better = review_move(view, SWEEP), warning(view, SWEEP)
    assert (review.grade, better.move) == (Grade.BLUNDER, best.move)
    assert review.cost == better.points_lost == cost_of(worst, best)
    assert f"{review.cost:.1f} points worse" in explain(worst, NAMES)


def test_the_chance_has_plain_words():
    follow_figures(lambda: False)
    try:
        told = explain(advise(a_sweep_for_a_sweep())[0], NAMES)
    finally:
        follow_figures()
    assert told.endswith("to the best replies.") and "%" not in told


def test_a_win_by_force_is_found_and_named():
    ours = "4C 2D 2S 7D 3D 4S 6D 6B 10S 4B 6C 2C 2B 7B 7C"
    theirs = "5C 5S 10D 10C 1D 1C 3S 3C 8B 8S 10B 1B 9S 9D 9B"
    view = view_of("scopa-italiana", "5B 9C 3B", "5D 1S 4D 7S", ours, theirs, (1, 0), (7, 8))
    best, second, _ = advise(view)
    assert (best.move, best.win) == (move("9C takes 4D 5D"), 1)
    assert "you are sure to win the match" in recommend(best, NAMES)
    assert brief(second, NAMES).startswith("You pass up a sure win")


def test_an_outright_win_comes_before_three_more_points():
    ours = "5B 2D 3B 9D 9B 2B 2S 3D 3C 4D 4B 8S 8B 1S 1B 9S 9C"
    theirs = "8D 8C 5C 2C 3S 4S 4C 10D 10C 5D 5S 6D 6B 10B 10S"
    game = "scopone-de-trente"
    view = view_of(game, "1D 7D", "1C 7C", ours, theirs, (3, 5), (0, 0), Seating(4, 2))
    best, other = advise(view)
    assert (best.move, best.win) == (move("1D takes 1C"), 1) and other.value > best.value + 2
    assert "you win the match outright" in recommend(best, NAMES)
    assert "pass up winning the match outright" in brief(other, NAMES)
    assert review_move(view, best.move).cost == 0


@pytest.mark.parametrize("scores", [(10, 0), (0, 10)])
def test_in_a_match_as_good_as_over_the_hint_is_for_points_and_nothing_is_a_mistake(scores):
    view = opening(rules_of("scopa-italiana"), "7D 4S 4B 5S", "7B 2S 3B").view(0, scores)
    best, *_, worst = advise(view)
    assert recommend(best, NAMES) == "Take the 7: you win the 7 of coins."
    assert review_move(view, worst.move).grade is Grade.FINE
    assert warning(view, worst.move) is None


def test_points_choose_between_chances_that_differ_only_by_noise():
    def ranked(error):
        lucky = MoveValue(move("2S"), -1.0, 0.0, win=0.992)
        rich = MoveValue(move("3S"), 1.0, 0.0, win=0.990, win_error=error)
        return [(each.move, each.win) for each in by_chance([lucky, rich])]

    assert ranked(0.003) == [(move("3S"), 0.99), (move("2S"), 0.99)]
    assert ranked(0.0005) == [(move("2S"), 0.992), (move("3S"), 0.99)]


@pytest.mark.parametrize(
    "rules",
    [
        rules_of("scopa-italiana"),
        rules_of("scopa-italiana", win_by_two=True),
        rules_of("scopa-a-perdere"),
        rules_of("scopa"),
        rules_of("escoba"),
    ],
    ids=lambda rules: rules.id,
)
def test_a_solved_ending_s_chances_agree_with_the_engine(rules):
    for code in range(8):
        match = last_hand(rules, code, 5)
        fates = fates_at(choice_in(match), rules, match.totals)
        for each in weighed(match.view(match.state.board.to_move)):
            assert (each.win == 1, each.win == 0) == (
                fates[each.move] == WON,
                fates[each.move] == LOST,
            )


@pytest.mark.parametrize("game", GAMES, ids=game_name)
def test_the_last_card_s_chances_are_the_score(game):
    rules, seating = game
    *_, last, end = states_of(rules, seating, 3)
    seat, score = last.board.to_move, score_round(end.board)
    side, sides = seating.side_of(seat), range(seating.sides)
    for scores in ([0 for _ in sides], [max(0, rules.target - 1 - each) for each in sides]):
        view = last.view(seat, tuple(scores))
        found = next(e for e in weighed(view) if e.move == end.board.played[-1].move)
        assert found.win == pytest.approx(chance_after(view, score), abs=2e-4)
    for line in score.lines:
        lead = line.points[side] - max(line.points[each] for each in sides if each != side)
        if line.category is not Category.DECLARATIONS:
            expected = lead if line.category is Category.SWEEPS else lead > 0
            assert found.chances[line.category] == expected, line


def test_a_point_is_worth_less_of_the_match_where_a_round_has_more_of_them():
    frac, plain = (
        weighed(opening(rules_of(game, target=0), "4S 4B 5S 6C", "7B 2S 3B").view(0, (0, 0)))[0]
        for game in ("scopa-frac", "scopa-italiana")
    )
    assert frac.match_worth > 1.5 * plain.match_worth


def test_the_sides_chances_add_up_to_one_among_three():
    end = states_of(rules_of("scopa-italiana"), Seating(3), 1)[-1]
    score = score_round(end.board)
    chances = [chance_after(end.view(seat, (5, 0, 2)), score) for seat in range(3)]
    assert sum(chances) == pytest.approx(1) and chances[0] > chances[1]


def test_counting_the_lines_changes_no_figure_and_follows_the_cards():
    view = opening(rules_of("scopa-italiana"), "7D 4S 4B 5S", "7B 2S 3B").view(0, (3, 5))
    best, *others = counted = weighed(view)
    figures = attrgetter("move", "value", "error", "win", "win_error")
    assert list(map(figures, counted)) == list(map(figures, weighed(view, counts_lines=False)))
    assert best.chances[Category.SEVEN_OF_COINS] == 1 > others[0].chances[Category.SEVEN_OF_COINS]
    behind = evaluate_moves(replace(view, scores=(0, 9)), 0)[0]
    assert behind.win < best.win - 0.2


def test_little_is_at_stake_in_a_match_that_is_as_good_as_over():
    def at_stake(scores):
        match, _ = start_match(rules_of("scopa-italiana"), TWO, 3, head_start=scores)
        for _ in range(6):
            match, _ = play(match, match.state.legal_moves()[0])
        return losses_in(match.record, [0], 0).at_stake[0]

    assert at_stake((0, 0)) > 5 * at_stake((10, 0))


def test_a_match_thrown_away_is_charged_to_play_and_not_to_luck():

    match = last_hand(rules_of("scopa-italiana"), 22, 5)
    seat = match.state.board.to_move
    match = play(match, move("7B takes 7C"))[0]
    while not match.state.board.is_over:
        match = play(match, weighed(match.view(match.state.board.to_move))[0].move)[0]
    found = review_round(match.record, 0, seats=[seat])
    thrown, split = next(e for e in found.moves if e.index == 31), found.split(seat)
    assert thrown.cost > 2 > thrown.given_up
    assert -split.own_play == pytest.approx(losses_in(match.record, [0], seat).points[0])
    rival = review_round(match.record, 0, seats=[1 - seat])
    given_up = sum(e.given_up for e in found.moves) - sum(e.given_up for e in rival.moves)
    assert split.luck == pytest.approx(split.result + given_up)
