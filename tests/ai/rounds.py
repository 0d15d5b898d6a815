"""Seeded rounds to test the computer on."""

import random

import pytest

from game.engine.cards import PACK, Suit, without
from game.engine.moves import Move
from game.engine.seating import Seating
from game.engine.shuffle import pack_for_round
from game.engine.state import apply, start_round
from game.rulesets.catalogue import catalogue
from game.rulesets.house import SWITCHES, with_house_rules
from tests.engine.positions import random_move

TWO, TEAMS = Seating(2), Seating(4, 2)
EVERY_GAME = [pytest.param(rule_set, id=name) for name, rule_set in catalogue().items()]


def random_house_rules(rules, chance):
    return with_house_rules(rules, {each.key: chance.choice(each.values) for each in SWITCHES})


def random_round(rules, seating, seed, dealer=None):
    """Every state of a round of random moves, the finished one last."""
    chance = random.Random(seed)
    states = [start_round(rules, seating, pack_for_round(rules, seating, seed, 0), dealer)[0]]
    while not states[-1].board.is_over:
        states.append(apply(states[-1], random_move(states[-1], chance))[0])
    return states


def view_of(state, scores=None):
    return state.view(state.board.to_move, scores)


def crowded_escoba():
    """A deck, and the moves that leave all twenty even cards on the table."""
    evens = [card for card in PACK if card.value % 2 == 0]
    odds = sorted(without(PACK, evens), key=lambda card: (card.suit is not Suit.BATONS, card))
    table, laid = evens[:4], evens[4:]
    turns = [*laid, *odds]  # in order of play
    hands = [turns[start + seat : start + 6 : 2] for start in range(0, 36, 6) for seat in (0, 1)]
    dealt = [card for hand in hands for card in hand]
    return (*dealt[:6], *table, *dealt[6:]), [Move(card) for card in laid]
