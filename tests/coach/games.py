"""Rounds of every rule set and seating, and of house rules picked at random."""

import random

from game.engine.replay import round_states
from game.engine.state import State
from game.rulesets.catalogue import catalogue
from game.rulesets.house import SWITCHES, with_house_rules
from tests.engine.positions import finished


def _games():
    chance = random.Random(8)
    for rule_set in catalogue().values():
        yield rule_set.rules, rule_set.seatings[0]
        for seating in chance.sample(rule_set.seatings, min(2, len(rule_set.seatings))):
            house = {each.key: chance.choice(each.values) for each in chance.sample(SWITCHES, 5)}
            yield with_house_rules(rule_set.rules, house), seating


GAMES = list(_games())


def game_name(game):
    rules, seating = game
    return f"{rules.id}-{seating.players}-{seating.teams}"


def one_round(rules, seating, seed):
    return finished(rules, seating, seed, rounds=1).record


def states_of(rules, seating, seed):
    return [state for state, _ in round_states(one_round(rules, seating, seed), 0)]


def rearranged(state, seat, chance):
    """The same position for that seat, with the cards that it cannot see shuffled."""
    unseen = state.view(seat).unseen()
    swap = dict(zip(unseen, chance.sample(unseen, len(unseen)), strict=True))
    hands = tuple(tuple(swap.get(card, card) for card in hand) for hand in state.hands)
    return State(state.board, hands, tuple(swap[card] for card in state.stock))
