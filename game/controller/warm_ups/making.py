"""Makes an exercise: plants a capture, adds cards around it, and keeps it if it is fair."""

from dataclasses import replace
from functools import cache
from itertools import combinations_with_replacement
from random import Random

from game.controller.warm_ups.goals import Exercise
from game.controller.warm_ups.steps import STEPS, WarmUpStep
from game.engine.board import after, empty_board
from game.engine.cards import ACE, PACK, SEVEN, SEVEN_OF_COINS, Card, without
from game.engine.events import Dealt
from game.engine.moves import wanted_totals
from game.engine.opening import opening_sweeps
from game.engine.rules import ONE_ROUND, Rules
from game.engine.seating import Seat, Seating
from game.engine.state import State
from game.model.warm_ups import WarmUp, WarmUpKind
from game.rulesets.catalogue import catalogue

TEACHER: Seat = 1


def make_exercise(warm_up: WarmUp, step_number: int, chance: Random) -> Exercise:
    """Return a new exercise at that step of difficulty, counted from 0."""
    rules = replace(catalogue()[warm_up.rules_id].rules, target=ONE_ROUND)
    step = STEPS[warm_up.kind][step_number]
    while True:
        exercise = _draw(warm_up.kind, rules, step, chance)
        if exercise and _fits(exercise, step) and _is_fair(exercise):
            return exercise


def deal_out(exercise: Exercise) -> tuple[Dealt, State]:
    """Return the exercise as a first deal, so that no card has gone before it."""
    size, rest = len(exercise.hand), without(PACK, exercise.hand + exercise.table)
    dealt = Dealt(0, size, exercise.table, is_last=False)
    board = after(empty_board(exercise.rules, Seating(2), TEACHER), dealt)
    return dealt, State(board, (exercise.hand, rest[:size]), rest[size:])


@cache
def _captures(rules: Rules, takes: int, highest: int) -> list[tuple[int, ...]]:
    """As values: the card played, then those that it takes."""
    values = range(ACE, highest + 1)
    return [
        (value, *taken)
        for value in values
        for taken in combinations_with_replacement(values, takes)
        if not takes or sum(taken) in wanted_totals(rules, value)
    ]


def _draw(kind: WarmUpKind, rules: Rules, step: WarmUpStep, chance: Random) -> Exercise | None:
    """None if the pack cannot supply the capture that was drawn."""
    values = chance.choice(_captures(rules, step.takes, step.highest))
    # Where it is not the prize, the seven of coins would look like a second answer.
    pack = [card for card in PACK if card.value <= step.highest and card != SEVEN_OF_COINS]
    chance.shuffle(pack)
    if kind is WarmUpKind.SEVEN:
        if SEVEN not in values:
            return None
        pack.insert(0, SEVEN_OF_COINS)
    planted: list[Card] = []
    for value in values:
        if (card := next((each for each in pack if each.value == value), None)) is None:
            return None
        planted.append(card)
        pack.remove(card)
    if values == (SEVEN, SEVEN):
        chance.shuffle(planted)
    hand = [planted[0], *pack[: step.hand - 1]]
    table = [*planted[1:], *pack[step.hand :][: step.table - step.takes]]
    chance.shuffle(table)
    return Exercise(kind, rules, tuple(sorted(hand)), tuple(table))


def _fits(exercise: Exercise, step: WarmUpStep) -> bool:
    if len(exercise.answers) != 1 or len(exercise.answer.take) != step.takes:
        return False
    decoys = len(exercise.other_captures)
    return (decoys >= step.decoys if step.decoys else not decoys) and step.twist(exercise)


def _is_fair(exercise: Exercise) -> bool:
    """Whether the table could be dealt, and no wrong move is a sweep or visibly safe."""
    wrong = [move for move in exercise.moves if move != exercise.answer]
    if opening_sweeps(exercise.rules, exercise.table) or not all(map(exercise.left_by, wrong)):
        return False
    seen = exercise.hand + exercise.table
    return exercise.kind is not WarmUpKind.NO_SWEEP or all(
        without(tuple(exercise.sweepers_after(move)), seen) for move in wrong
    )
