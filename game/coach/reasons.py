"""Picks what best tells a move from the move that it is compared with."""

from collections.abc import Sequence
from dataclasses import fields, replace

from game.ai.analysis import MoveValue
from game.coach.advice import Advice, Alternative, Difference, Motive, Reason, Turn
from game.coach.aftermath import Aftermath
from game.coach.differences import differences, ranks_of, seven_exposed, sweep_risked
from game.coach.fears import fear_in
from game.coach.forecasts import swings_between
from game.coach.grades import LEVEL, cost_of
from game.coach.outcomes import (
    forecast_differences,
    guessed_differences,
    is_moot,
    solved_differences,
)
from game.coach.stakes import match_fault, match_merit
from game.engine.cards import SEVEN_OF_COINS, Card
from game.engine.moves import Move
from game.engine.view import View

_STANDARD_ERRORS = 2.0
_WORTH_TELLING = 0.025
_SHARE_OF_THE_GAP = 0.12  # a slighter difference is true, but is not why the move is better
_SHARE_OF_THE_FIRST = 0.35  # for a second reason
_NEVER_LEVEL = 0.5  # however noisy the search
_LEAST_EDGE = 0.05
_WEIGHTY = 0.12  # told even of level moves
_SLIGHT_GAP = 0.3
_RIVALS_SHOWN = 3
_TEMPTING = 0.25
_MOST_RIVALS = 10
_BARE = (
    *(Motive.AHEAD, Motive.JUST_AHEAD, Motive.LEVEL, Motive.SAME_RESULT),
    *(Motive.LEVEL_WITH_BEST, Motive.TOO_CLOSE_TO_CALL, Motive.BEHIND_BEST),
)
_LOOKS_WRONG = (
    *(Motive.FORGOES_SWEEP, Motive.LEAVES_CARD, Motive.HOLDS_CARD, Motive.TAKES_FEWER_SEVENS),
    *(Motive.TAKES_NOTHING, Motive.LAYS_CARD, Motive.TAKES_NO_COINS, Motive.TAKES_FEWER_COINS),
)
_SAME_SUBJECT = (
    {Motive.AVOIDS_OPENING, Motive.NOTHING_FOR_A_SEVEN},
    {Motive.ELEVEN, Motive.UNDER_FIVE, Motive.OVER_FOURTEEN, Motive.DEAD_TOTAL}
    | {Motive.NEXT_CANNOT_SWEEP, Motive.FEWER_UNSEEN_SWEEP, Motive.NO_SUM_LEFT}
    | {Motive.FEWER_UNSEEN_CAPTURE, Motive.NEXT_CANNOT_CAPTURE, Motive.MULINELLO}
    | {Motive.AVOIDS_OPENING},
    {Motive.SETTLES_POINT, Motive.TAKES_COIN, Motive.TAKES_COINS, Motive.TAKES_CARDS}
    | {Motive.TAKES_IT_FIRST},
    {Motive.LONG_RANK, Motive.KEEPS_CHOICE, Motive.PREPARES_CAPTURE, Motive.LAST_OF_RANK}
    | {Motive.ONLY_YOU_PAIR}
    | {Motive.BUILDS_CAPTURE, Motive.SETS_TRAP, Motive.SWEEP_CHANCES, Motive.CAPTURE_CHANCES},
)
# Where points are unwanted, these faults are merits. The rest is advice on how to win them.
_WELCOME = (
    *(Motive.FORGOES_SWEEP, Motive.LEAVES_CARD, Motive.HOLDS_CARD, Motive.LAYS_CARD),
    *(Motive.TAKES_NOTHING, Motive.TAKES_NO_COINS, Motive.TAKES_FEWER_COINS),
    *(Motive.TAKES_FEWER_CARDS, Motive.UNSEEN_CAN_SWEEP, Motive.NEXT_CAN_SWEEP),
    *(Motive.UNSEEN_CAN_TAKE_CARD, Motive.NEXT_CAN_TAKE_CARD, Motive.SOMETHING_FOR_A_SEVEN),
    *(Motive.MORE_UNSEEN_CAPTURE, Motive.NEXT_CAN_CAPTURE, Motive.PREPARES_LESS),
    Motive.FEWER_SWEEP_CHANCES,
)


class Reasoner:
    """For one position. Looking past a move is slow on a crowded table, so it is remembered."""

    def __init__(self, view: View) -> None:
        self._view = view
        self._known: dict[Move, Aftermath] = {}

    def for_good_move(self, own: MoveValue, others: Sequence[MoveValue]) -> Advice:
        """`others` are the moves to tell it from, best first."""
        return self.led_by(match_merit(own, others), self._for_the_round(own, others))

    def _for_the_round(self, own: MoveValue, others: Sequence[MoveValue]) -> Advice:
        if not others:
            return self._advice(own, [Reason(Motive.ONLY_MOVE)])
        rivals = [each for each in others[:_MOST_RIVALS] if not self._are_twins(own, each)]
        rival = (rivals or others)[0]
        gap = _gap(own, rival)
        is_ahead = _is_ahead(own, rival)
        told = self._why_ahead(own, rivals) if is_ahead else self._edge(own, rival)
        merits = [each.merit for each in told]
        worse = [each for each in rivals if _is_ahead(own, each)]
        alternatives = self._alternatives(own, worse, rival, told)
        if is_ahead:
            cost = cost_of(rival, own)
            motive = Motive.AHEAD if max(gap, cost) >= _SLIGHT_GAP else Motive.JUST_AHEAD
            concession = self._concession(own.move, rival.move) if merits else None
            return replace(
                self._advice(own, merits or [Reason(motive, points=cost, move=rival.move)]),
                alternatives=tuple(each for each in alternatives if merits or each.fault),
                concession=concession.fault if concession else None,
                level=_level_with(own, others),
            )
        is_exact = not gap and own.worth == rival.worth and self._after(own.move).ending
        level = Reason(Motive.SAME_RESULT if is_exact else Motive.LEVEL, move=rival.move)
        return replace(
            self._advice(own, merits or [level]),
            verdict=replace(level, lookalikes=self._told_apart(own.move, level))
            if merits
            else None,
            alternatives=tuple(each for each in alternatives if each.fault)[-1:],
            level=_level_with(own, others),
        )

    def _edge(self, own: MoveValue, rival: MoveValue) -> list[Difference]:
        """Of level moves: a weighty difference that the search sees and nothing outweighs."""
        gap = own.value - rival.value
        if own.worth < rival.worth or gap < max(_LEAST_EDGE, _STANDARD_ERRORS * rival.error):
            return []
        told = self.telling(own.move, rival.move, gap)[:1]
        against = [each.weight for each in self._differences(rival.move, own.move)]
        return [each for each in told if each.weight >= max([_WEIGHTY, *against])]

    def _why_ahead(self, own: MoveValue, rivals: list[MoveValue]) -> list[Difference]:
        """A difference weighty enough for the gap, or else the point that tends to change hands."""
        move, rival = self._after(own.move), self._after(rivals[0].move)
        gap = _gap(own, rivals[0])
        found = self._differences(own.move, rival.move)
        if move.rules.lowest_wins or (move.ending and rival.ending):
            return _accounting_for(gap, found)
        if any(_fewer_replies(self._after(e.move), move) for e in rivals[:_RIVALS_SHOWN]):
            found = [each for each in found if each.merit.motive is not Motive.FEWER_UNSEEN_CAPTURE]
        swings = swings_between(own, rivals[0])
        found = [each for each in found if not is_moot(each.merit, swings)]
        if weighty := _accounting_for(gap, found):
            return weighty
        slight = _accounting_for(0.0, found)
        likely = guessed_differences(move, rival) or forecast_differences(swings)
        return [*likely[:1], *slight][:2]

    def _alternatives(
        self, own: MoveValue, worse: list[MoveValue], rival: MoveValue, told: list[Difference]
    ) -> list[Alternative]:
        """The best of the worse moves, and one that tempts or else the best of another rank.

        `told` is what has been found against `rival`.
        """
        if not worse:
            return []
        lures = {e: lure.weight for e in worse if (lure := self._concession(own.move, e.move))}
        tempting = [e for e in sorted(lures, key=lambda e: -lures[e]) if lures[e] >= _TEMPTING]
        tempting += [each for each in worse if each.move.take and not own.move.take]
        unlike = [each for each in worse if ranks_of(each.move) != ranks_of(own.move)]
        found = []
        for each in dict.fromkeys([worse[0], *(tempting or unlike)[:1]]):
            gap, cost = _gap(own, each), cost_of(each, own)
            faults = told if each is rival else self.telling(own.move, each.move, gap)
            is_told = each is rival and any(e.merit.move == rival.move for e in told)
            found.append(Alternative(each.move, cost, None if is_told else _first_fault(faults)))
        return found

    def for_other_move(
        self,
        own: MoveValue,
        best: MoveValue,
        values: Sequence[MoveValue],
        *,
        looks_ahead: bool = True,
    ) -> Advice:
        """What it gives up. The best move is not named, since a player may want to find it."""
        if not _is_ahead(best, own):
            is_near = best.worth - own.worth < LEVEL
            motive = Motive.LEVEL_WITH_BEST if is_near else Motive.TOO_CLOSE_TO_CALL
            level = self._advice(own, [Reason(motive)], has_line=looks_ahead)
            first = match_merit(own, values) if own.win == 1 else match_fault(own, best)
            return self.led_by(first, level)
        gap = _gap(best, own)
        behind = Reason(Motive.BEHIND_BEST, points=cost_of(own, best))
        rival = _better_twin(own, best, values) or best
        told = self.telling(rival.move, own.move, gap) if looks_ahead else []
        faults = list(dict.fromkeys(each.fault for each in told if each.fault))
        advice = self._advice(own, faults or [behind], has_line=looks_ahead)
        return self.led_by(
            match_fault(own, best), replace(advice, verdict=behind if faults else None)
        )

    def led_by(self, first: Reason | None, advice: Advice) -> Advice:
        """What a move does to the match comes before its reasons, and in place of a bare gap."""
        if first is None:
            return advice
        first, second = (
            replace(first, lookalikes=self._told_apart(advice.move, first)),
            advice.reasons[0],
        )
        if second.motive not in _BARE:
            return replace(advice, reasons=(first, second))
        is_verdict = second.motive in (Motive.BEHIND_BEST, Motive.LEVEL, Motive.SAME_RESULT)
        is_verdict &= second.move is None or second.move != first.move
        return replace(advice, reasons=(first,), verdict=second if is_verdict else None)

    def telling(self, move: Move, rival: Move, gap: float) -> list[Difference]:
        """At most two differences, weighty enough to account for a gap of so many points."""
        own, other = self._after(move), self._after(rival)
        told = _accounting_for(gap, self._differences(move, rival))
        if told or gap < LEVEL or own.ending or own.rules.lowest_wins:
            return told
        return guessed_differences(own, other)[:1]

    def _differences(self, move: Move, rival: Move) -> list[Difference]:
        own, other = self._after(move), self._after(rival)
        if self._view.board.rules.lowest_wins:
            return [
                Difference(each.weight, _unwanted(each.fault), _unwanted(each.merit))
                for each in differences(other, own)
                if each.fault and each.fault.motive in _WELCOME
            ]
        if own.ending and other.ending:
            return solved_differences(own, other)
        return differences(own, other)

    def _concession(self, move: Move, rival: Move) -> Difference | None:
        """The rival's plainest attraction."""
        if self._view.board.rules.lowest_wins:
            return None
        found = differences(self._after(rival), self._after(move))
        return next(
            (each for each in found if each.fault and each.fault.motive in _LOOKS_WRONG), None
        )

    def _are_twins(self, own: MoveValue, other: MoveValue) -> bool:
        """The same move in another suit, with nothing to choose between them."""
        return ranks_of(own.move) == ranks_of(other.move) and not _is_ahead(own, other)

    def _advice(self, own: MoveValue, reasons: list[Reason], *, has_line: bool = True) -> Advice:
        move = self._after(own.move)
        is_risk = not move.rules.lowest_wins
        played = move.ending.line if has_line and move.ending else ()
        prize = {SEVEN_OF_COINS}.intersection(move.won)
        side_of = move.board.seating.side_of
        return Advice(
            **{each.name: getattr(own, each.name) for each in fields(MoveValue)},
            reasons=tuple(replace(e, lookalikes=self._told_apart(own.move, e)) for e in reasons),
            risk=sweep_risked(move) if is_risk else None,
            exposure=seven_exposed(move) if is_risk else None,
            line=tuple(Turn(e.move, side_of(e.seat) == move.side, e.sweep) for e in played),
            fear=fear_in(move, (reasons[0], sweep_risked(move), seven_exposed(move), *reasons[1:])),
            lookalikes=self._lookalikes(own.move) | (prize - {reasons[0].card}),
        )

    def _told_apart(self, move: Move, reason: Reason) -> frozenset[Card]:
        """The cards of the reason's own moves that need their suit."""
        named = {SEVEN_OF_COINS}
        is_about_ranks = reason.motive is Motive.AVOIDS_OPENING
        if reason.move and (not is_about_ranks or reason.move.card.value == move.card.value):
            named |= self._lookalikes(reason.move)
        return frozenset(named)

    def _lookalikes(self, move: Move) -> frozenset[Card]:
        hand, table = self._view.hand, self._view.board.table
        groups = [(move.card, hand), *((card, table) for card in move.take)]
        return frozenset(
            card for card, among in groups if sum(each.value == card.value for each in among) > 1
        )

    def _after(self, move: Move) -> Aftermath:
        if move not in self._known:
            self._known[move] = Aftermath(self._view, move)
        return self._known[move]


def _accounting_for(gap: float, found: list[Difference]) -> list[Difference]:
    enough = max(_WORTH_TELLING, _SHARE_OF_THE_GAP * min(gap, 1.5))
    if sum(each.weight for each in found[:2] if each.weight >= _WORTH_TELLING) < enough:
        return []
    first, *rest = found
    least = max(_WORTH_TELLING, _SHARE_OF_THE_FIRST * min(first.weight, 1.0))
    more = [e for e in rest if e.weight >= least and not _overlap(first.merit, e.merit)]
    return [first, *more[:1]]


def _fewer_replies(one: Aftermath, other: Aftermath) -> bool:
    return bool(one.replies and other.replies and one.replies.unseen < other.replies.unseen)


def _is_ahead(own: MoveValue, other: MoveValue) -> bool:
    """For the match, or where that does not speak against it, by the round's points."""
    gaps = (own.worth - other.worth, other.worth_error), (own.value - other.value, other.error)
    return own.worth >= other.worth and any(
        gap >= max(LEVEL, min(_NEVER_LEVEL, _STANDARD_ERRORS * error)) for gap, error in gaps
    )


def _gap(own: MoveValue, other: MoveValue) -> float:
    """What two moves' differences must account for: the round's points, if those differ."""
    points = own.value - other.value
    return points if points >= LEVEL else own.worth - other.worth


def _better_twin(own: MoveValue, best: MoveValue, values: Sequence[MoveValue]) -> MoveValue | None:
    """The same move in other suits, if it is as good as the best: then the suits are the fault."""
    twins = (each for each in values if ranks_of(each.move) == ranks_of(own.move))
    return next(
        (each for each in twins if not _is_ahead(best, each) and _gap(best, each) < LEVEL), None
    )


def _level_with(own: MoveValue, others: Sequence[MoveValue]) -> tuple[Move, ...]:
    return tuple(each.move for each in others if not _is_ahead(own, each))


def _first_fault(told: list[Difference]) -> Reason | None:
    return next((each.fault for each in told if each.fault), None)


def _unwanted(reason: Reason) -> Reason:
    return replace(reason, lowest_wins=True)


def _overlap(one: Reason, other: Reason) -> bool:
    if one.card is not None and one.card == other.card:
        return True
    if one.category is not None and one.category is other.category:
        return True
    return any(one.motive in subject and other.motive in subject for subject in _SAME_SUBJECT)
