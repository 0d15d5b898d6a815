"""Habits, conventions, and the mistakes that no person makes."""

from collections import Counter
from dataclasses import replace

import pytest

from game.ai.habits import liking
from game.ai.loader import COMPILED
from game.ai.players import LEVELS, Manner, choose_move
from game.ai.sense import expectedness
from game.ai.thinking import master_plan, moves_in_order, think
from game.engine.cards import parse_cards
from game.engine.events import Played
from game.model.characters import Habit, characters
from tests.ai.rounds import EVERY_GAME, TEAMS, TWO, random_round, view_of
from tests.engine.positions import move, opening, rules_of

UNSEARCHED = LEVELS[:-1]
MANNERS = [Manner(), *map(Manner, Habit)]


def view_at(table, hand, rules="scopa-italiana"):
    return view_of(opening(rules_of(rules), table, hand, "1 6 9"))


def played(view, level, manners=MANNERS):
    return {choose_move(view, level, seed, each) for seed in range(25) for each in manners}


@pytest.mark.parametrize("level", UNSEARCHED)
def test_of_two_equal_cards_the_coin_is_taken(level):
    assert move("5S takes 5B") not in played(view_at("5D 3C 5B 10C", "2C 4B 5S"), level)


@pytest.mark.parametrize("level", UNSEARCHED)
def test_of_two_equal_cards_the_coin_captures_and_the_other_is_laid(level):
    assert move("4B takes 4C") not in played(view_at("4C 8B 10S 10C", "4D 4B 2S"), level)
    assert move("4D") not in played(view_at("5C 8B 10S 10C", "4D 4B 2S"), level)


@pytest.mark.parametrize("level", ["beginner", "casual", "expert"])
def test_the_seven_of_coins_is_banked(level):
    assert played(view_at("8C 3D 4B 9S", "7D 9C 10C"), level) == {move("7D takes 3D 4B")}


@pytest.mark.parametrize("level", UNSEARCHED)
def test_the_seven_of_coins_is_not_thrown_away(level):
    assert move("7D") not in played(view_at("8C 8B 10S 10C", "7D 2C 3C"), level)


def test_gentle_overlooks_sums_but_never_a_pair():
    assert move("8S") in played(view_at("2B 3B 4C 10C", "9C 8S 8B"), "gentle")
    assert played(view_at("2B 3B 4C 10C", "10S 8S 8B"), "gentle") == {move("10S takes 10C")}


@pytest.mark.parametrize("level", UNSEARCHED)
def test_no_level_eases_off_with_the_score(level):
    for seed, state in enumerate(random_round(rules_of("scopa-italiana"), TWO, 4)[:-1]):
        scores = (None, (10, 0), (0, 10))
        assert len({choose_move(view_of(state, each), level, seed) for each in scores}) == 1


@pytest.mark.parametrize(
    ("habit", "table", "hand", "liked", "other"),
    [
        (Habit.COINS, "4D 5C 10S 10B", "4B 5S 2C", "4B takes 4D", "5S takes 5C"),
        (Habit.SEVENS, "7C 5D 10S 10B", "7B 5S 2C", "7B takes 7C", "5S takes 5D"),
        (Habit.SEVENS, "8C 8D 10S 10B", "7B 5S 2C", "5S", "7B"),
        (Habit.CARDS, "2C 3S 10S 8D", "5B 8S 4C", "5B takes 2C 3S", "8S takes 8D"),
        (Habit.CAUTION, "2C 3S 4S 10B", "10S 8S 2B", "2B takes 2C", "10S takes 10B"),
    ],
)
def test_a_habit_likes_its_thing_and_shuns_it_when_playing_to_lose(
    habit, table, hand, liked, other
):
    for rules, sign in ("scopa-italiana", 1), ("scopa-a-perdere", -1):
        view = view_at(table, hand, rules)
        assert sign * (liking(view, move(liked), habit) - liking(view, move(other), habit)) > 0


def test_a_sweep_chaser_lays_a_card_to_set_one_up():
    view = view_at("2C 3S 10S 10B", "4B 4S 8S")
    view = replace(view, board=replace(view.board, table=parse_cards("10S")))
    # Whoever takes the king then leaves the 4 alone, for its twin.
    assert liking(view, move("4B"), Habit.SWEEPS) > liking(view, move("8S"), Habit.SWEEPS) + 1


@pytest.mark.parametrize("habit", Habit)
def test_each_habit_has_an_owner_and_changes_some_moves(habit):
    assert Counter(each.habit for each in characters().values())[habit] >= 2
    rounds = (random_round(rules_of("scopa-italiana"), TWO, seed)[:-1] for seed in range(6))
    views = [view_of(state) for states in rounds for state in states]
    changed = sum(
        choose_move(view, "casual", seed, Manner(habit)) != choose_move(view, "casual", seed)
        for seed, view in enumerate(views)
    )
    assert 0 < changed < len(views) / 5


@pytest.mark.parametrize("rule_set", EVERY_GAME)
def test_every_manner_plays_legally(rule_set):
    for seed, state in enumerate(random_round(rule_set.rules, rule_set.seatings[-1], 2)[:-1]):
        view = view_of(state)
        for habit in Habit:
            view.check(choose_move(view, UNSEARCHED[seed % 4], seed, Manner(habit, True)))


@pytest.mark.skipif(not COMPILED, reason="searches whole rounds")
@pytest.mark.parametrize(
    ("manner", "rules", "seating", "margin"),
    [
        (Manner(Habit.CARDS), "scopa-italiana", TWO, 0.005),
        (Manner(partners_a_person=True), "scopone", TEAMS, 0.04),
    ],
)
def test_master_gives_way_only_between_close_moves(manner, rules, seating, margin):
    changed = 0
    for seed in range(12 if seating is TWO else 2):
        for state in random_round(rules_of(rules), seating, seed)[:-1]:
            view = view_of(state)
            moves, chosen = moves_in_order(view), choose_move(view, "master", 1, manner)
            if len(moves) > 1:
                found = think(view, moves, master_plan(view), 1)
                assert found.values[moves.index(chosen)] >= found.values[found.best] - margin
                changed += chosen != moves[found.best]
    assert changed


def partners_view(hand, table, seat, laid=()):
    view = view_of(random_round(rules_of("scopone"), TEAMS, 1, dealer=3)[0])
    board = replace(view.board, table=parse_cards(table), to_move=seat, played=tuple(laid))
    return replace(view, board=board, seat=seat, hand=parse_cards(hand))


def most_expected(view):
    return max(moves_in_order(view), key=lambda each: expectedness(view, each))


def test_a_partner_leads_from_its_longest_rank():
    assert most_expected(partners_view("2C 3C 3S 6C 6S 6B", "10C", 0)).card.value == 6


def test_a_partner_returns_your_rank_and_not_an_opponents():
    laid = [Played(0, move("2D"), False), Played(1, move("3D"), False)]
    assert most_expected(partners_view("2C 3C 6C 6S", "10C", 2, laid)) == move("2C")


def test_the_dealers_side_keeps_ranks_paired_and_the_other_unpairs_them():
    assert most_expected(partners_view("5C 9S", "2B 3B 9C", 1)) == move("9S takes 9C")
    assert most_expected(partners_view("5C 9S", "2B 3B 9C", 2)) == move("5C takes 2B 3B")
