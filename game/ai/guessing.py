"""Guesses at the hidden hands for the coach, which must hold against any kind of player.

The search reads every player as one fairly careful type. Here a seat has one of several styles,
each fitted by `scripts/check_reading.py`, and its hands in earlier deals show which.
"""

import json
from collections.abc import Sequence
from dataclasses import replace
from functools import cache
from math import exp
from typing import NamedTuple

from game.ai.loader import COMPILED, kernel
from game.ai.plan import Plan
from game.ai.profiles import TRAINED, profile_for
from game.ai.thinking import analysis_plan, moves_in_order
from game.engine.cards import Card, Cards
from game.engine.moves import Move
from game.engine.rewind import earlier_turns
from game.engine.rules import Capture, Rules
from game.engine.seating import Seat, Seating
from game.engine.view import View

PlayStyle = Sequence[float]  # a weight for each trait in `kernel.play_styles.py`

_SWAPS = 60_000 if COMPILED else 1_500  # of two unseen cards, in all
_STUDY_WORK = 100_000 if COMPILED else 2_500
_STAKES_EFFORT = 1.0
_LONG_HAND = 5
_WHIM = 0.01  # the likelihood left to a move that fits no style
_LASTING = 0.7  # how far a move of an earlier deal counts towards a seat's style


class Guessed(NamedTuple):
    """In how many of `guesses` a seat held each hidden card, and one or more of each value."""

    guesses: int
    cards: dict[Card, int]
    values: dict[int, int]


class Choice(NamedTuple):
    traits: list[list[float]]  # of each legal move
    made: int


def guess_hands(view: View, seed: int) -> list[Guessed]:
    """By seat."""
    board = view.board
    styles = _styles()[family_of(board.rules, board.seating)]
    hidden = sum(board.hand_sizes) - len(view.hand)
    plan = Plan(_SWAPS // max(6, hidden), _STUDY_WORK, temperature=1.0, whim=_WHIM)
    profile = profile_for(board.rules, board.seating)
    counts = kernel.count_guesses(view, profile, plan, styles, _shares(view, styles), seed)
    return [Guessed(plan.worlds, cards, values) for cards, values in counts]


def without_moves(view: View) -> View:
    """The same cards, as someone who has just come to the table would see them."""
    return replace(view, board=replace(view.board, played=()))


def stakes_between(view: View, move: Move, rival: Move, seed: int) -> dict[tuple[Seat, int], float]:
    """By seat and value: the points that `move` gains on `rival` from that seat's holding one."""
    view = replace(without_moves(view), scores=None)
    full = analysis_plan(view, 2, _STAKES_EFFORT)
    plan = Plan(full.worlds, full.work_limit, hasty=full.hasty)
    profile = profile_for(view.board.rules, view.board.seating)
    return kernel.stakes_of_holdings(view, move, rival, profile, plan, seed)


def family_of(rules: Rules, seating: Seating) -> str:
    """The games that share their styles."""
    if rules.lowest_wins:
        return "losing"
    if rules.hand_size >= _LONG_HAND:
        return "long"
    kind = "pairs" if rules.capture is Capture.EQUAL_OR_SUM else "fifteen"
    return kind if seating.players == 2 else f"{kind}-table"


def choice_of(view: View, move: Move) -> Choice | None:
    """None if there was no choice, or if the move was not open to this hand."""
    moves = moves_in_order(view)
    if len(moves) < 2 or move not in moves:
        return None
    profile = profile_for(view.board.rules, view.board.seating)
    return Choice(kernel.move_traits(view, moves, profile), moves.index(move))


@cache
def _styles() -> dict[str, list[PlayStyle]]:
    found = json.loads(TRAINED.joinpath("play_styles.json").read_bytes())
    return {family: list(by_name.values()) for family, by_name in found.items()}


def _shares(view: View, styles: list[PlayStyle]) -> list[list[float]]:
    """Each seat's chance of having each style, from the hands that it has played out."""
    board = view.board
    odds = [[1.0] * len(styles) for _ in board.hand_sizes]
    hands: dict[tuple[int, int], Cards] = {}
    for before, event in earlier_turns(board):
        if before.deals_made == board.deals_made or event.seat == view.seat:
            continue
        turn = before.deals_made, event.seat
        hands[turn] = (*hands.get(turn, ()), event.move.card)
        if choice := choice_of(View(before, event.seat, hands[turn]), event.move):
            for number, style in enumerate(styles):
                odds[event.seat][number] *= (_WHIM + _likelihood(choice, style)) ** _LASTING
    return [[each / sum(row) for each in row] for row in odds]


def _likelihood(choice: Choice, style: PlayStyle) -> float:
    appeals = [sum(w * t for w, t in zip(style, row, strict=True)) for row in choice.traits]
    most = max(appeals)
    return exp(appeals[choice.made] - most) / sum(exp(each - most) for each in appeals)
