"""Reviews of whole rounds."""

from dataclasses import replace

import pytest

from game.ai.analysis import MoveValue, chance_after
from game.coach import judging, review
from game.coach.faults import losses_in
from game.coach.grades import Grade, cost_of, grade_of
from game.coach.judging import Effort
from game.coach.review import Cancelled, review_move, review_round
from game.engine.match import RoundRecord
from game.engine.replay import round_states
from game.engine.scoring import point_difference, score_round
from game.engine.seating import Seating
from tests.coach.games import GAMES, game_name, one_round
from tests.engine.positions import TWO, finished, move, opening, rules_of


@pytest.fixture(autouse=True)
def little_effort(monkeypatch):
    for module in (review, judging):
        monkeypatch.setattr(module, "effort_for", lambda rules: Effort(0.02, 0.01))


@pytest.mark.parametrize("game", GAMES[2::3], ids=game_name)
def test_a_review_adds_up(game):
    rules, seating = game
    record, shares = one_round(rules, seating, 4), []
    found = review_round(record, 0, shares.append)
    states = [state for state, _ in round_states(record, 0)]
    assert shares == sorted(shares) and shares[-1] == 1
    assert tuple(each.played.move for each in found.moves) == record.rounds[0].moves
    for each in found.moves:
        legal = states[each.index].legal_moves()
        assert each.seat == states[each.index].board.to_move and each.best.move in legal
        assert each.forced == (len(legal) == 1)
        assert each.cost >= 0
        if each.grade > Grade.FINE:
            assert each.cost == each.best.worth - each.played.worth > 3 * each.played.worth_error
    for side in range(seating.sides):
        split, curve = found.split(side), found.curve(side)
        result = point_difference(rules, score_round(states[-1].board).points, side)
        skill = split.own_play + split.others_play + split.score_weight
        assert split.luck + skill == split.result == result
        assert -split.own_play == pytest.approx(sum(map(found.points_lost, seating.seats_of(side))))
        assert len(curve) == len(states) and all(0 <= each <= 1 for each in curve)
        end = states[-1].view(seating.seats_of(side)[0], (0,) * seating.sides)
        assert curve[-1] == chance_after(end, score_round(end.board))
        for each in found.moves:
            if each.seat == end.seat and each.grade > Grade.FINE:
                drop = curve[each.index] - curve[each.index + 1]
                assert drop * each.played.match_worth == pytest.approx(each.cost)
        shown = split.to_a_tenth()
        skill = shown.own_play + shown.others_play + shown.score_weight
        assert shown.luck + skill == pytest.approx(result)
        assert (split.crowd < 0) == (seating.sides > 2)
    if seating.sides == 2:
        assert found.split(0).luck == -found.split(1).luck


def test_a_review_repeats_and_one_seat_gets_the_same_figures():
    record = finished(rules_of("escoba"), Seating(3), 5, rounds=2).record
    whole, part = review_round(record, 1), review_round(record, -1, seats={2})
    assert part.moves == tuple(each for each in whole.moves if each.seat == 2)
    assert (part.curve(2), part.split(2)) == (whole.curve(2), whole.split(2))
    assert losses_in(record, [1], 2).points[0] == pytest.approx(whole.points_lost(2))


def test_a_review_can_be_cancelled():
    shares = []
    with pytest.raises(Cancelled):
        review_round(one_round(rules_of("scopa"), TWO, 1), 0, shares.append, lambda: bool(shares))
    assert len(shares) == 1


def test_an_unfinished_round_is_reviewed_as_far_as_it_goes():
    record = one_round(rules_of("scopa"), TWO, 1)
    played = record.rounds[0]
    record = replace(record, rounds=(RoundRecord(played.deck, played.moves[:5]),))
    assert len(round_states(record, 0)) == 6
    review = review_round(record, 0)
    assert (len(review.moves), len(review.curve(0)), review.splits) == (5, 6, {})


def test_positions_follow_the_dealer_from_round_to_round():
    match = finished(rules_of("escoba"), Seating(3), 5, rounds=3)
    for index, result in enumerate(match.results):
        assert score_round(round_states(match.record, index)[-1][0].board) == result


def test_a_move_that_led_only_by_luck_costs_the_played_one_nothing(monkeypatch):
    view = opening(rules_of("scopa"), "10 10 9 9", "2S 2B 2C").view(0)
    lucky, played = move("2S"), move("2B")
    values = [MoveValue(lucky, 0.15, 0.0), MoveValue(played, 0.0, 0.2)]
    monkeypatch.setattr(judging, "race_moves", lambda *arguments, **options: values)
    found = review_move(view, played)
    assert (found.cost, found.grade, found.best) == (0, Grade.BEST, found.played)


def test_a_gap_that_is_the_same_on_every_guess_is_clear_unless_the_search_was_thin(monkeypatch):
    view = opening(rules_of("scopa"), "10 10 9 9", "2S 2B 2C").view(0)
    values = [MoveValue(move("2S"), 2.0, 0.0), MoveValue(move("2B"), 0.0, 0.0)]
    monkeypatch.setattr(judging, "race_moves", lambda *arguments, **options: values)
    monkeypatch.setattr(judging, "is_compiled", lambda: True)
    assert review_move(view, move("2B")).grade is Grade.BLUNDER
    monkeypatch.setattr(judging, "_FEW_MOVES", 1)
    assert review_move(view, move("2B")).grade is Grade.FINE


@pytest.mark.parametrize(
    ("gap", "error", "shown", "grade"),
    [
        (0.04, 0.0, 0.0, Grade.BEST),
        (0.2, 0.0, 0.2, Grade.FINE),
        (0.46, 0.0, 0.5, Grade.MISTAKE),
        (0.7, 0.01, 0.7, Grade.MISTAKE),
        (0.96, 0.0, 1.0, Grade.BLUNDER),
        (1.5, 0.5, 0.2, Grade.FINE),
    ],
)
def test_a_grade_goes_by_the_cost_as_it_is_shown(gap, error, shown, grade):
    best, own = MoveValue(move("2S"), gap, 0.0), MoveValue(move("2B"), 0.0, error)
    assert (round(cost_of(own, best), 1), grade_of(own, best)) == (shown, grade)
