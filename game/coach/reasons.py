"""Picks the one or two facts that best tell a move from the move it is compared with."""

from dataclasses import replace

from game.coach.advice import Motive, Reason
from game.coach.facts import SWEEP_LEFT, Fact, Facts, Subject, later_facts, pile_facts
from game.engine.cards import SEVEN_OF_COINS
from game.engine.moves import Move
from game.engine.view import View

_WORTH_TELLING = 0.02
_WEIGHTY = 0.65  # above the worth of two sevens
_MOST_REASONS = 2


class Reasoner:
    """For one position. Looking past a move is slow on a crowded table, so it is remembered."""

    def __init__(self, view: View) -> None:
        self._view = view
        self._known: dict[Move, Facts] = {}

    def compare(
        self, move: Move, rival: Move, verdict: Reason, *, is_better: bool
    ) -> tuple[Reason, ...]:
        """`verdict` is the search's word, told when the position shows too little difference."""
        lowest_wins = self._view.board.rules.lowest_wins
        own = self._facts(move)
        told = _differences(own, self._facts(rival), more=is_better != lowest_wins)
        if not told:
            return self.describe(move, verdict)
        subjects = {fact.subject for fact, _ in told}
        reasons = [reason for _, reason in told]
        if len(told) == 1 and Subject.PILE not in subjects:
            reasons = [*_main_capture(own), *reasons]
        elif len(told) == 1 and is_better and not lowest_wins:
            reasons += _safety(own)
        if len(reasons) == 1 and verdict.motive in (Motive.LEVEL_WITH_NEXT, Motive.LEVEL_WITH_BEST):
            reasons.append(verdict)
        # Even if the rival takes it too, a player expects to hear of the seven of coins.
        if SEVEN_OF_COINS in move.take and all(each.card != SEVEN_OF_COINS for each in reasons):
            kept = [each for each in reasons if each.motive is Motive.SWEEPS] or reasons[-1:]
            reasons = [Reason(Motive.TAKES_CARD, card=SEVEN_OF_COINS), *kept]
        return self._finished(reasons)

    def describe(self, move: Move, verdict: Reason) -> tuple[Reason, ...]:
        """Quick, and without comparison."""
        return self._finished([*_main_capture(pile_facts(self._view, move)), verdict])

    def _facts(self, move: Move) -> Facts:
        if move not in self._known:
            self._known[move] = pile_facts(self._view, move) | later_facts(self._view, move)
        return self._known[move]

    def _finished(self, reasons: list[Reason]) -> tuple[Reason, ...]:
        lowest_wins = self._view.board.rules.lowest_wins
        return tuple(replace(reason, lowest_wins=lowest_wins) for reason in reasons)


def _differences(own: Facts, rivals: Facts, *, more: bool) -> list[tuple[Fact, Reason]]:
    """The weightiest topics on which the move is worth more, or less, than its rival."""
    found = []
    for topic, fact in own.items():
        lead = fact.worth - (rivals[topic].worth if topic in rivals else 0.0)
        gap, reason = (lead, fact.if_more) if more else (-lead, fact.if_less)
        if reason and gap > _WORTH_TELLING:
            found.append((gap, fact, reason))
    told: list[tuple[Fact, Reason]] = []
    for _, fact, reason in sorted(found, key=lambda each: -each[0]):
        if len(told) < _MOST_REASONS and not any(_overlap(fact, other) for other, _ in told):
            told.append((fact, reason))
    return sorted(told, key=lambda each: each[0].subject.value)


def _overlap(one: Fact, other: Fact) -> bool:
    if one.is_about is not None and one.is_about == other.is_about:
        return True
    # A sweep and the seven of coins both deserve a word; the cards that come with them do not.
    both_weighty = one.subject is Subject.PILE and min(one.worth, other.worth) > _WEIGHTY
    return one.subject is other.subject and not both_weighty


def _main_capture(facts: Facts) -> list[Reason]:
    taken = [
        (fact.worth, fact.if_more)
        for fact in facts.values()
        if fact.subject is Subject.PILE and fact.worth > 0 and fact.if_more
    ]
    return [max(taken, key=lambda each: each[0])[1]] if taken else []


def _safety(facts: Facts) -> list[Reason]:
    fact = facts.get(SWEEP_LEFT)
    return [fact.if_more] if fact and fact.worth == 0 and fact.if_more else []
