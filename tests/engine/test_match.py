"""From round to round, and who wins."""

from dataclasses import replace

import pytest

from game.engine.cards import PACK, parse_cards
from game.engine.match import RoundNotDue, next_round, play, start_match
from game.engine.scoring import Category, Line, RoundScore
from game.engine.seating import Seating
from game.engine.victory import decide
from game.rulesets.catalogue import catalogue
from tests.engine.positions import (
    RULE_SETS,
    TWO,
    finished,
    fragment,
    move,
    random_match,
    rules_of,
    stacked,
)

ITALIAN = rules_of("scopa-italiana")


def with_results(*rounds):
    results = [RoundScore((Line(Category.SWEEPS, each, ((), ()), each),)) for each in rounds]
    return replace(finished(ITALIAN, TWO, seed=1, rounds=len(rounds)), results=tuple(results))


def test_rounds_add_up():
    match = with_results((3, 1), (2, 4))
    assert (match.totals_before_round, match.totals, match.is_over) == ((3, 1), (5, 5), False)


def test_level_at_the_target_means_another_round():
    match, _ = next_round(with_results((6, 5), (5, 6)))
    assert match.view(0).scores == (11, 11)


@pytest.mark.parametrize(
    ("name", "totals", "winners"),
    [
        ("scopa-italiana", (10, 3), ()),
        ("scopa-italiana", (11, 10), (0,)),
        ("scopa-italiana", (11, 12), (1,)),
        ("scopa-italiana", (12, 12, 11), ()),
        ("scopa-italiana", (12, 4, 4), (0,)),
        ("scopa", (0, 1), (1,)),
        ("scopa", (1, 0, 1), (0, 2)),
        ("scopa-a-perdere", (20, 3), ()),
        ("scopa-a-perdere", (21, 3, 9), (1,)),
        ("scopa-a-perdere", (21, 21, 9), (2,)),
        ("scopa-a-perdere", (21, 3, 3), ()),
    ],
)
def test_who_wins(name, totals, winners):
    assert decide(rules_of(name), totals) == winners


def test_no_deal_in_mid_round_or_after_the_match():
    for match in start_match(ITALIAN, TWO, 1)[0], finished(ITALIAN, TWO, seed=1):
        with pytest.raises(RoundNotDue):
            next_round(match)


@pytest.mark.parametrize("name", RULE_SETS)
def test_each_round_starts_afresh_with_the_next_dealer(name):
    seating = catalogue()[name].seatings[0]
    rules = rules_of(name, target=301, opening_fifteen=False)
    for match, _ in random_match(rules, seating, seed=2, rounds=5):
        board = match.state.board
        if not board.played:
            assert sorted(match.record.rounds[-1].deck) == sorted(PACK)
            assert not any(board.sweeps + board.piles)
            assert board.to_move == len(match.results) % seating.players
            assert seating.after(board.dealer) == board.to_move


@pytest.mark.parametrize(("players", "teams"), [(2, 0), (3, 0), (4, 2)])
def test_an_opening_fifteen_in_the_second_round_goes_to_that_rounds_dealer(players, teams):
    match = finished(rules_of("escoba-espanola"), Seating(players, teams), seed=1, rounds=1)
    state = next_round(match, stacked("8 9 10 " * players, "1 2 5 7"))[0].state
    assert (state.board.dealer, state.board.table) == (0, ())
    assert state.board.sweep_counts[0] == sum(state.board.sweep_counts) == 1
    assert sorted(sum(state.hands + state.board.piles, state.stock)) == sorted(PACK)


@pytest.mark.parametrize(("name", "winners"), [("cirulla", (0,)), ("scopa-italiana", ())])
def test_all_ten_coins_win_cirulla_when_the_round_is_scored(name, winners):
    rules = rules_of(name)
    state = fragment(rules, "10D 2B", "10C", "9B")
    piles = (parse_cards("1D 2D 3D 4D 5D 6D 7D 8D 9D"), ())
    state = replace(state, board=replace(state.board, piles=piles))
    match, _ = play(replace(start_match(rules, TWO, 1)[0], state=state), move("10C takes 10D"))
    assert not match.is_over
    assert play(match, move("9B"))[0].winners == winners
