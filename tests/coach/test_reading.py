"""The reading of the cards: its chances, its certainties and its evidence."""

import random
from collections import defaultdict
from dataclasses import replace
from math import log

import pytest

from game.ai.loader import COMPILED
from game.coach.reading import Clue, Sureness, read_cards
from game.engine.cards import parse_cards
from game.engine.rewind import earlier_turns
from scripts.check_reading import judge_round, turns_of
from tests.ai.rounds import EVERY_GAME, TEAMS, random_house_rules, random_round, view_of
from tests.engine.positions import after_moves, opening, rules_of


def evidence_after_a_lay(**house):
    """The leader has left a nine, a king and the seven of coins where they lay."""
    state = opening(rules_of("scopa-italiana", **house), "7D 9B 9S 10B", "2S 4S 5S", "1 3 6")
    (reading,) = read_cards(view_of(after_moves(state, "2S")))
    return reading, {each.value: each for each in reading.evidence}


def test_a_capture_passed_up_makes_the_rank_unlikely_but_not_impossible():
    reading, by_value = evidence_after_a_lay()
    seven = by_value[7]
    assert (seven.clue, seven.cards, seven.holds) == (Clue.PASSED_UP, parse_cards("7D"), False)
    assert seven.sureness is Sureness.PROBABLE
    assert 0 < reading.values[7] == seven.chance < seven.by_counting / 4
    assert 4 not in by_value


def test_it_is_certain_where_a_player_must_capture():
    reading, by_value = evidence_after_a_lay(must_capture=True)
    assert (by_value[7].clue, by_value[7].sureness) == (Clue.COULD_NOT_TAKE, Sureness.CERTAIN)
    assert reading.values[7] == reading.values[9] == 0


def test_without_the_moves_it_is_plain_counting():
    view = view_of(random_round(rules_of("scopone"), TEAMS, 3)[9])
    for reading in read_cards(replace(view, board=replace(view.board, played=()))):
        share = view.board.hand_sizes[reading.seat] / len(view.unseen())
        assert list(reading.cards.values()) == pytest.approx([share] * len(view.unseen()))
        assert reading.evidence == ()


def test_the_last_card_is_counted():
    state = random_round(rules_of("scopone"), TEAMS, 3)[-2]
    (reading,) = read_cards(state.view(1))
    (evidence,) = reading.evidence
    assert (evidence.clue, evidence.seat, evidence.cards) == (Clue.COUNTED, 3, state.hands[3])


@pytest.mark.parametrize("rule_set", EVERY_GAME)
def test_chances_add_up_and_certainties_are_true_even_of_random_play(rule_set):
    chance = random.Random(rule_set.id)
    rules = random_house_rules(rule_set.rules, chance)
    states = random_round(rules, chance.choice(rule_set.seatings), 5)[:-1]
    for state in [*chance.sample(states, 3), *states[-5::2]] if COMPILED else states[-5:-4]:
        viewer = chance.randrange(len(state.hands))
        readings = read_cards(state.view(viewer))
        holders = {seat for seat, hand in enumerate(state.hands) if hand and seat != viewer}
        assert {each.seat for each in readings} == holders
        for reading in readings:
            hand = state.hands[reading.seat]
            values = {card.value for card in hand}
            assert sum(reading.cards.values()) == pytest.approx(len(hand), abs=1e-3)
            assert all(p != (card not in hand) for card, p in reading.cards.items())
            assert all(p != (value not in values) for value, p in reading.values.items())
            for each in reading.evidence:
                if each.sureness is Sureness.CERTAIN:
                    assert set(each.cards) <= set(hand) if each.holds else each.value not in values


@pytest.mark.parametrize("rule_set", EVERY_GAME)
def test_earlier_turns_are_the_boards_that_were_played_on(rule_set):
    def facts(board):
        return replace(board, table=frozenset(board.table), last_capturer=None)

    boards = [state.board for state in random_round(rule_set.rules, rule_set.seatings[-1], 8)[:-1]]
    found = [facts(board) for board, _ in earlier_turns(boards[-1])]
    assert found[::-1] == [facts(board) for board in boards[:-1]]


@pytest.mark.skipif(not COMPILED, reason="too slow without the compiled kernel")
@pytest.mark.parametrize("level", ["beginner", "expert"])
def test_it_beats_counting_against_loose_and_careful_players(level):
    gain = 0.0
    for number in range(3):
        read, counted = judge_round(turns_of("escoba_2_0", level, 7, number), defaultdict(list))
        for (ours, is_held), (plain, _) in zip(read, counted, strict=True):
            gain += log(ours / plain if is_held else (1 - ours) / (1 - plain))
    assert gain > 1
