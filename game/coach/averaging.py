"""Advice for a position that is only partly known: values over many guesses, reasons from none."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from math import hypot, sqrt
from statistics import fmean, pstdev
from typing import TypeVar

from game.ai.values import MoveValue, by_chance
from game.coach.advice import Advice, Fear, Motive, Reason
from game.coach.fears import fear_in
from game.coach.judging import effort_for, searched
from game.coach.move_facts import MoveFacts
from game.coach.reasons import Reasoner
from game.engine.cards import Cards, without
from game.engine.moves import Move
from game.engine.view import View

_Key = TypeVar("_Key")
_HINTS_WORTH = 20.0  # of searching, over all the guesses
# These hold whoever has taken which cards.
_WHATEVER_HAS_GONE = frozenset(
    [
        *(Motive.SWEEPS, Motive.FORGOES_SWEEP, Motive.TAKES_CARD, Motive.LEAVES_CARD),
        *(Motive.BANKS_CARD, Motive.HOLDS_CARD, Motive.TAKES_SEVENS, Motive.TAKES_FEWER_SEVENS),
        *(Motive.TAKES_COIN, Motive.TAKES_COINS, Motive.TAKES_NO_COINS, Motive.TAKES_FEWER_COINS),
        *(Motive.TAKES_CARDS, Motive.TAKES_FEWER_CARDS, Motive.TAKES_NOTHING),
        *(Motive.ELEVEN, Motive.UNDER_FIVE, Motive.OVER_FOURTEEN, Motive.DEAD_TOTAL),
        *(Motive.NEXT_CANNOT_SWEEP, Motive.FEWER_UNSEEN_SWEEP, Motive.UNSEEN_CAN_SWEEP),
        *(Motive.NEXT_CAN_SWEEP, Motive.NEXT_CANNOT_TAKE_CARD, Motive.FEWER_UNSEEN_TAKE_CARD),
        *(Motive.UNSEEN_CAN_TAKE_CARD, Motive.NEXT_CAN_TAKE_CARD, Motive.NOTHING_FOR_A_SEVEN),
        *(Motive.TAKES_SCORERS, Motive.TAKES_FEWER_SCORERS),
        *(Motive.NEXT_CANNOT_CAPTURE, Motive.FEWER_UNSEEN_CAPTURE, Motive.MORE_UNSEEN_CAPTURE),
        *(Motive.AVOIDS_OPENING, Motive.OPENS_CAPTURE, Motive.KEEPS_CARD, Motive.LAYS_CARD),
        *(Motive.KEEPS_ACE, Motive.SPENDS_ACE, Motive.PREPARES_CAPTURE, Motive.TAKES_IT_BACK),
        *(
            Motive.PREPARES_LESS,
            Motive.PREPARES_NOTHING,
            Motive.KEEPS_CHOICE,
            Motive.NARROWS_CHOICE,
            Motive.LAST_OF_RANK,
        ),
        *(Motive.ONLY_YOU_PAIR, Motive.LONG_RANK, Motive.SHORT_RANK),
    ]
)
_COUNTS = (
    *(Motive.UNSEEN_CAN_SWEEP, Motive.FEWER_UNSEEN_SWEEP),
    *(Motive.UNSEEN_CAN_TAKE_CARD, Motive.FEWER_UNSEEN_TAKE_CARD),
)


def advise_over(guesses: Sequence[View], sure: View, unsure: Cards) -> list[Advice]:
    """Every legal move, best first.

    In `sure`, no card has gone that is only guessed to have: those that are `unsure` are unseen.
    """
    effort = effort_for(sure.board.rules).hint * min(1.0, _HINTS_WORTH / len(guesses))
    searches = [searched(view, seed, effort, lines=True) for seed, view in enumerate(guesses)]
    values = _averaged([{each.move: each for each in search} for search in searches])
    options = Reasoner(sure, _WHATEVER_HAS_GONE).for_every_move(values)
    return [_hedged(each, sure, unsure) for each in options]


def _hedged(advice: Advice, view: View, unsure: Cards) -> Advice:
    """Return the advice, marking whatever it says of cards that may have gone."""

    def marked(reason: Reason, move: Move = advice.move) -> Reason:
        fear = fear_in(MoveFacts(view, move), [reason]) if reason.motive in _COUNTS else None
        return replace(reason, is_unsure=bool(fear and set(fear.cards) & set(unsure)))

    return replace(
        advice,
        reasons=tuple(map(marked, advice.reasons)),
        risk=advice.risk and marked(advice.risk),
        exposure=advice.exposure and marked(advice.exposure),
        alternatives=tuple(
            replace(each, fault=each.fault and marked(each.fault, each.move))
            for each in advice.alternatives
        ),
        fear=advice.fear and _surest(advice.fear, unsure),
    )


def _surest(fear: Fear, unsure: Cards) -> Fear:
    """Return the fear with a card of the same rank that is known to be out, if there is one."""
    alike = [card for card in without(fear.cards, unsure) if card.value == fear.reply.card.value]
    if not alike:
        return replace(fear, is_unsure=True)
    return replace(fear, reply=Move(alike[0], fear.reply.take))


def _averaged(searches: list[dict[Move, MoveValue]]) -> list[MoveValue]:
    samples = {move: [search[move] for search in searches] for move in searches[0]}
    means = [_mean(each) for each in samples.values()]
    is_a_match = means[0].win is not None

    def error(move: Move, best: Move, figure: Callable[[MoveValue], float], own: float) -> float:
        """Of the gap: how it varies between the guesses, and the search's `own` within one."""
        gaps = [figure(a) - figure(b) for a, b in zip(samples[best], samples[move], strict=True)]
        return hypot(pstdev(gaps), own) / sqrt(len(gaps)) if move != best else 0.0

    def measured(values: list[MoveValue], best: Move) -> list[MoveValue]:
        return [
            replace(
                each,
                error=error(each.move, best, lambda e: e.value, samples[each.move][0].error),
                win_error=error(
                    each.move, best, lambda e: e.win or 0.0, samples[each.move][0].win_error
                ),
            )
            for each in values
        ]

    ranked = sorted(means, key=lambda each: -each.worth)
    if is_a_match:
        ranked = by_chance(measured(ranked, ranked[0].move))
    return measured(ranked, ranked[0].move)


def _mean(samples: list[MoveValue]) -> MoveValue:
    def by_line(chances: list[Mapping[_Key, float]]) -> dict[_Key, float]:
        counted = [each for each in chances if each]
        return {line: fmean(each[line] for each in counted) for line in next(iter(counted), ())}

    first = samples[0]
    return MoveValue(
        first.move,
        fmean(each.value for each in samples),
        0.0,
        win=None if first.win is None else fmean(each.win or 0.0 for each in samples),
        outright=first.outright if len({each.outright for each in samples}) == 1 else None,
        match_worth=fmean(each.match_worth for each in samples),
        chances=by_line([each.chances for each in samples]),
        rival_chances=by_line([each.rival_chances for each in samples]),
        card_chances=by_line([each.card_chances for each in samples]),
        last_capture=fmean(each.last_capture for each in samples),
        rounds_counted=sum(each.rounds_counted for each in samples),
    )
