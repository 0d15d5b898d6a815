"""The advice on one move: whom it is compared with, and what is said beside its reasons."""

from collections.abc import Container, Sequence
from dataclasses import fields, replace
from itertools import takewhile

from game.ai.analysis import MoveValue
from game.coach.advice import Advice, Alternative, Difference, EndingMove, Motive, Reason
from game.coach.comparing import FIGURES, Comparer, is_only_figures
from game.coach.differences import seven_exposed, sweep_risked
from game.coach.fears import fear_in
from game.coach.grades import LEAST_COST, LEVEL, Grade, cost_of, is_clear
from game.coach.move_facts import ranks_of
from game.coach.rivals import natural_rival, runners_up, throws_away
from game.engine.cards import SEVEN_OF_COINS, Card, Suit
from game.engine.moves import Move
from game.engine.scoring import Category
from game.engine.view import View

_STANDARD_ERRORS = 2.0
_NEVER_LEVEL = 0.5  # however noisy the search
_CLOSE = 0.25  # points: still graded fine, and level if nothing to be seen accounts for it
_PLAIN_SHIFT = 0.12  # in the chance of a point
_AS_OFTEN = 0.02
_ALIKE = 0.08  # points
_MOST_COMPARED, _MOST_EQUALS = 12, 3
_MOST_SUITS = 2  # named in one capture
BARE = (
    *(Motive.AHEAD, Motive.LEVEL, Motive.SAME_RESULT),
    *(Motive.LEVEL_WITH_BEST, Motive.TOO_CLOSE_TO_CALL, Motive.BEHIND_BEST),
)
_COMPARATIVE = (Motive.SAFER_TO_LAY, Motive.LIKELIER_CARD, Motive.LIKELIER_LAST)
# These say only that another move does worse, which cannot be said of one that is as good.
_CONTRASTS = (
    *(*FIGURES, Motive.AVOIDS_OPENING, Motive.TAKES_IT_FIRST, Motive.KEEPS_CARD),
    *(Motive.SAFER_TO_LAY, Motive.FEWER_UNSEEN_SWEEP, Motive.FEWER_UNSEEN_TAKE_CARD),
    *(Motive.FEWER_UNSEEN_CAPTURE, Motive.KEEPS_CHOICE),
)
# A reader measures these against the advised move, whichever move they were found beside.
_SHORTFALLS = (
    *(Motive.TAKES_FEWER_SCORERS, Motive.TAKES_FEWER_SEVENS, Motive.TAKES_FEWER_COINS),
    *(Motive.TAKES_FEWER_CARDS, Motive.PREPARES_LESS, Motive.FEWER_SWEEP_CHANCES),
    *(Motive.MORE_UNSEEN_CAPTURE,),
)
_SAFE_LAYS = (Motive.ONLY_YOU_PAIR, Motive.NOBODY_PAIRS, Motive.SAFER_TO_LAY)
# Any other fault of the rival only says the advised move's reason again, turned round.
_SAY_MORE = (
    *(Motive.UNSEEN_CAN_SWEEP, Motive.NEXT_CAN_SWEEP, Motive.UNSEEN_CAN_TAKE_CARD),
    *(Motive.NEXT_CAN_TAKE_CARD,),
)


class Reasoner:
    """Builds the advice for one position. With cards missing, `sound` limits what is said."""

    def __init__(self, view: View, sound: Container[Motive] | None = None) -> None:
        self._view = view
        self._moves = view.legal_moves()
        self._is_whole = sound is None
        self._comparer = Comparer(view, sound)

    def for_every_move(self, values: Sequence[MoveValue]) -> list[Advice]:
        """Return advice on each of `values`, which are best first."""
        best, *others = values
        return [
            self.for_good_move(best, others),
            *(
                self.for_other_move(each, best, values, looks_ahead=place < _MOST_COMPARED)
                for place, each in enumerate(others)
            ),
        ]

    def for_good_move(self, own: MoveValue, others: Sequence[MoveValue]) -> Advice:
        """Return advice on a good move, compared with `others`, which are best first."""
        first, advice = match_merit(own, others), self._for_the_round(own, others)
        if first and first.motive is Motive.SUITS_THE_SCORE and first.move in advice.level:
            first = replace(first, motive=Motive.LEVEL_BUT_RICHER)
        return self._led_by(first, advice)

    def _for_the_round(self, own: MoveValue, others: Sequence[MoveValue]) -> Advice:
        if not others:
            return self._advice(own, [Reason(Motive.ONLY_MOVE)])
        level = list(takewhile(lambda each: self._is_level(own, each), others))
        worse = [e for e in others[:_MOST_COMPARED] if _is_ahead(own, e) and e not in level]
        worse = [each for each in worse if not any(_are_alike(each, other) for other in level)]
        marked = tuple(each.move for each in level)
        natural = natural_rival(self._comparer, (own.move, *marked[:_MOST_COMPARED]), worse)
        next_best = runners_up(self._comparer, own.move, worse)
        twin = next((e for e in worse[:1] if ranks_of(e.move) == ranks_of(own.move)), None)
        verdict = self._level(own, level, has_rivals=bool(worse))
        rival = natural or (None if verdict else next(iter(next_best), None))
        shown = list(dict.fromkeys(filter(None, (natural, *next_best, twin))))[:2]
        told = {each: self._comparer.telling(own, each, _gap(own, each)) for each in shown}
        if rival and not natural and worse[0] not in shown and self._yields(told[rival], worse[0]):
            rival, shown = worse[0], [worse[0], rival]  # it may be easier to tell from
            told[rival] = self._comparer.telling(own, rival, _gap(own, rival))
        if rival is None:
            verdict = verdict or Reason(Motive.LEVEL, moves=marked)
            advice = self._among_equals(own, verdict, level, told)
        else:
            fair = _sparing(marked, told[rival])
            merits = _merits(own, rival, fair, is_natural=rival is natural)
            if not verdict and (
                aside := self._against_the_runner_up(own, others[0], rival, merits)
            ):
                merits = [merits[0], aside]
            advice = replace(
                self._advice(own, merits),
                verdict=verdict and self._told_apart(own.move, verdict),
                concession=self._concession(own, rival, fair),
            )
        told = {each: self._unshared(own, each, told[each], level) for each in shown}
        others_told = (_alternative(own, each, told[each], each is rival) for each in shown)
        return replace(
            advice,
            level=marked,
            reasons=tuple(
                self._beside_its_equals(own.move, each, verdict)
                if each.motive is Motive.FEWER_UNSEEN_SWEEP and not each.rival
                else each
                for each in advice.reasons
            ),
            risk=advice.risk and self._beside_its_equals(own.move, advice.risk, verdict),
            alternatives=tuple(filter(None, others_told)),
            exposure=_beside_keeping_it(advice.exposure, own, others),
        )

    def _yields(self, told: list[Difference], other: MoveValue) -> bool:
        """Whether figures give way to another rival. If they name a card, not to a poor one."""
        names_a_card = any(each.merit.card for each in told[:1])
        is_poor = throws_away(self._comparer, other.move)
        return is_only_figures(told) and not (names_a_card and is_poor)

    def _unshared(
        self, own: MoveValue, worse: MoveValue, told: list[Difference], level: list[MoveValue]
    ) -> list[Difference]:
        """Drops a fault that a level move has too, and tells the worse move from that one."""
        has_fault = self._comparer.has_fault
        twins = [each for each in level if ranks_of(each.move) == ranks_of(worse.move)][:1]
        equals = [*twins, *level[:_MOST_EQUALS]]

        def sharer(found: Difference) -> MoveValue | None:
            fault = found.fault
            return next((e for e in equals if fault and has_fault(e.move, own.move, fault)), None)

        def holds_beside_own(fault: Reason, like: MoveValue) -> bool:
            if fault.motive in _SHORTFALLS:
                return has_fault(worse.move, own.move, fault)
            return not has_fault(own.move, like.move, fault)

        if told and (like := sharer(told[0])):
            like = twins[0] if twins else like
            more = self._comparer.telling(like, worse, _gap(like, worse))
            more = [e for e in more if e.fault and holds_beside_own(e.fault, like)]
            if more and twins:  # only the suits differ, whatever other moves do
                return more
            told = more or told
        return [replace(each, fault=None) if sharer(each) else each for each in told]

    def _among_equals(
        self,
        own: MoveValue,
        verdict: Reason,
        level: list[MoveValue],
        worse: dict[MoveValue, list[Difference]],
    ) -> Advice:
        """One thing that speaks for the move: against a level one, a capture first, or a worse."""
        named = [e for e in level if e.move in verdict.moves and not e.is_exact]
        named = sorted(named, key=lambda each: not each.move.take)[:_MOST_EQUALS]
        told = {each: _on_its_own(self._comparer.telling(own, each, LEVEL)) for each in named}
        told |= {e: worse[e] for e in worse if not throws_away(self._comparer, e.move)}
        told = {each: _sparing([e.move for e in level], told[each]) for each in told}
        seen = [each for each in told if not is_only_figures(told[each])]
        plain = [each for each in told if _moves_a_point(told[each])]
        rival = next(iter(seen + plain), None)
        if rival is None:
            return self._advice(own, [verdict])
        is_passed_up = bool(rival.move.take) and not own.move.take
        merit = _merits(own, rival, told[rival], is_natural=is_passed_up)[0]
        merit = replace(merit, rival=None) if rival in level else merit
        return replace(self._advice(own, [merit]), verdict=self._told_apart(own.move, verdict))

    def _beside_its_equals(self, own: Move, risk: Reason, verdict: Reason | None) -> Reason:
        """Names a level move that risks a sweep as much, lest it seem the safer one."""
        level = verdict.moves[:_MOST_COMPARED] if verdict else ()
        riskiest = max(level, key=self._sweep_chance, default=None)
        if riskiest is None or self._sweep_chance(riskiest) < self._sweep_chance(own):
            return risk
        return self._told_apart(own, replace(risk, move=riskiest, is_shared=True))

    def _sweep_chance(self, move: Move) -> float:
        after = self._comparer.after(move)
        return after.threats.sweepers().chance if sweep_risked(after) else 0.0

    def _is_level(self, own: MoveValue, other: MoveValue) -> bool:
        if not _is_ahead(own, other):
            return True
        is_close = max(own.value - other.value, own.worth - other.worth) < _CLOSE
        if not is_close or own.is_exact or not own.rounds_counted:
            return False
        told = self._comparer.telling(own, other, _gap(own, other))
        return is_only_figures(told) and not any(_moves_a_point([each]) for each in told)

    def _against_the_runner_up(
        self, own: MoveValue, second: MoveValue, rival: MoveValue, merits: list[Reason]
    ) -> Reason | None:
        """What can be seen to set the move apart from the next best, if its rival is another."""
        if ranks_of(second.move) == ranks_of(rival.move) or _gap(own, second) < _ALIKE:
            return None
        told = self._comparer.telling(own, second, _gap(own, second))
        if is_only_figures(told) or told[0].merit.motive is merits[0].motive:
            return None
        return replace(told[0].merit, rival=second.move)

    def _concession(
        self, own: MoveValue, rival: MoveValue, told: list[Difference]
    ) -> Reason | None:
        """What makes the move look wrong, unless its reason is that this is not so."""
        lure = self._comparer.attraction(rival.move, own.move) if told else None
        if lure is None or lure.fault is None:
            return None
        is_denied = lure.fault.motive is Motive.LAYS_CARD and told[0].merit.motive in _SAFE_LAYS
        return None if is_denied else replace(lure.fault, prize=None)

    def _level(self, own: MoveValue, level: list[MoveValue], *, has_rivals: bool) -> Reason | None:
        """Names one move of each set of ranks. Other suits count only if nothing else does."""
        by_ranks: dict[tuple[int, ...], MoveValue] = {}
        for each in level:
            by_ranks.setdefault(tuple(sorted(ranks_of(each.move))), each)
        twin = by_ranks.pop(tuple(sorted(ranks_of(own.move))), None)
        named = list(by_ranks.values()) or ([twin] if twin and not has_rivals else [])
        if not named:
            return None
        is_same = own.is_exact and all((e.value, e.worth) == (own.value, own.worth) for e in named)
        motive = Motive.SAME_RESULT if is_same else Motive.LEVEL
        return Reason(motive, moves=tuple(each.move for each in named))

    def for_other_move(
        self,
        own: MoveValue,
        best: MoveValue,
        values: Sequence[MoveValue],
        *,
        looks_ahead: bool = True,
    ) -> Advice:
        """What it gives up. The best move is not named, since a player may want to find it."""
        is_level = self._is_level(best, own) if looks_ahead else not _is_ahead(best, own)
        if not is_level:
            verdict = Reason(Motive.BEHIND_BEST, points=_told_cost(own, best))
        elif best.worth - own.worth >= LEVEL and not _is_ahead(best, own):
            verdict = Reason(Motive.TOO_CLOSE_TO_CALL)
        else:
            level = self._advice(own, [Reason(Motive.LEVEL_WITH_BEST)], has_line=looks_ahead)
            first = match_merit(own, values) if own.win == 1 else match_fault(own, best)
            is_denied = first is not None and first.motive is Motive.IGNORES_THE_SCORE
            return self._led_by(None if is_denied else first, level)
        rival = _better_twin(own, best, values) or best
        told = self._comparer.telling(rival, own, _gap(best, own), looks_ahead=looks_ahead)
        faults = [each.fault for each in told if each.fault]
        advice = self._advice(own, faults or [verdict], has_line=looks_ahead)
        if advice.risk and self._sweep_chance(best.move) >= self._sweep_chance(own.move):
            advice = replace(advice, risk=replace(advice.risk, is_shared=True))
        return self._led_by(
            match_fault(own, best), replace(advice, verdict=verdict if faults else None)
        )

    def _led_by(self, first: Reason | None, advice: Advice) -> Advice:
        """Put what the move does to the match before its reasons, or in place of a bare gap."""
        if first is None:
            return advice
        first, second = self._told_apart(advice.move, first), advice.reasons[0]
        if first.motive is Motive.WINS_OUTRIGHT:
            return replace(advice, reasons=(first,), concession=None, verdict=None)
        if advice.verdict and first.move in advice.verdict.moves:
            advice = replace(advice, verdict=None)
        if second.motive not in BARE:
            return replace(advice, reasons=(first, second))
        is_verdict = second.motive in (Motive.BEHIND_BEST, Motive.LEVEL, Motive.SAME_RESULT)
        is_verdict &= first.move not in second.moves
        return replace(advice, reasons=(first,), verdict=second if is_verdict else None)

    def _advice(self, own: MoveValue, reasons: list[Reason], *, has_line: bool = True) -> Advice:
        move = self._comparer.after(own.move)
        is_risk = not move.rules.lowest_wins
        risk, exposure = (sweep_risked(move), seven_exposed(move)) if is_risk else (None, None)
        if risk and self._is_unavoidable(risk):
            risk = replace(risk, is_unavoidable=True)
        played = move.ending.line if has_line and self._is_whole and move.ending else ()
        prize = {SEVEN_OF_COINS}.intersection(move.won)
        side_of = move.board.seating.side_of
        return Advice(
            **{each.name: getattr(own, each.name) for each in fields(MoveValue)},
            reasons=tuple(self._told_apart(own.move, each) for each in reasons),
            risk=risk,
            exposure=exposure,
            line=tuple(EndingMove(e.move, side_of(e.seat) == move.side, e.sweep) for e in played),
            fear=fear_in(move, (reasons[0], risk, exposure, *reasons[1:])),
            lookalikes=self._lookalikes(own.move) | (prize - {reasons[0].card}),
        )

    def _is_unavoidable(self, risk: Reason) -> bool:
        risks = (sweep_risked(self._comparer.after(each)) for each in self._moves)
        is_same = (
            each and (each.motive, each.count) == (risk.motive, risk.count) for each in risks
        )
        return self._is_whole and 1 < len(self._moves) <= _MOST_COMPARED and all(is_same)

    def _told_apart(self, move: Move, reason: Reason) -> Reason:
        """Return the reason, noting which of its cards must be named with their suit."""
        others = [*reason.moves, *filter(None, [reason.rival])]
        is_about_ranks = reason.motive is Motive.AVOIDS_OPENING
        if reason.move and (not is_about_ranks or reason.move.card.value == move.card.value):
            others.append(reason.move)
        named = frozenset({SEVEN_OF_COINS}).union(*map(self._lookalikes, others))
        if reason.reply:  # a coin is what is lost, and the rank laid would seem the card laid
            laid = None if move.take or not reason.move else move.card.value
            has_room = len(reason.reply.take) <= _MOST_SUITS
            is_open = self._comparer.after(move).is_open(Category.COINS)
            coins = Suit.COINS if is_open and has_room else None
            named |= {c for c in reason.reply.take if c.value == laid or c.suit is coins}
        return replace(reason, lookalikes=named)

    def _lookalikes(self, move: Move) -> frozenset[Card]:
        hand, table = self._view.hand, self._view.board.table
        groups = [(move.card, hand), *((card, table) for card in move.take)]
        return frozenset(
            card for card, among in groups if sum(each.value == card.value for each in among) > 1
        )


def _merits(
    own: MoveValue, rival: MoveValue, told: list[Difference], *, is_natural: bool
) -> list[Reason]:
    """Return the move's merits. The first names the rival, if a player would ask about it."""
    if not told:
        return [Reason(Motive.AHEAD, points=_told_cost(rival, own), move=rival.move)]
    first, *rest = (each.merit for each in told)
    is_long = own.move.take and len(rival.move.take) > 1
    if (is_natural or first.odds or first.motive in _COMPARATIVE) and not is_long:
        first = replace(first, rival=rival.move)
    return [first, *(each for each in rest if each.motive is not first.motive)]


def _on_its_own(told: list[Difference]) -> list[Difference]:
    """The merits that hold with no other move to compare."""
    return [
        replace(each, merit=replace(each.merit, outcome=None))
        if each.merit.outcome and each.merit.outcome.motive in FIGURES
        else each
        for each in told
        if each.merit.motive not in _CONTRASTS
    ]


def _sparing(level: Sequence[Move], told: list[Difference]) -> list[Difference]:
    """It is no merit to avoid a move that is as good, or that goes by the same name as one."""
    laid, ranks = {each.card for each in level if not each.take}, set(map(ranks_of, level))

    def blames(merit: Reason) -> bool:
        if merit.motive is Motive.AVOIDS_OPENING and merit.move:
            return ranks_of(merit.move) in ranks
        return merit.motive is Motive.KEEPS_CARD and merit.card in laid

    return [each for each in told if not blames(each.merit)]


def _moves_a_point(told: list[Difference]) -> bool:
    """Whether the first reason's figures differ plainly."""
    odds = [e.odds for each in told[:1] for e in (each.merit, each.merit.outcome) if e and e.odds]
    return any(abs(own - other) >= _PLAIN_SHIFT for own, other in odds)


def _beside_keeping_it(
    exposure: Reason | None, own: MoveValue, others: Sequence[MoveValue]
) -> Reason | None:
    """Says so if the card that is laid within reach would be won no more often by keeping it."""
    card = own.move.card
    if exposure is None or exposure.card != card or not own.card_chances:
        return exposure
    kept = [each.card_chances.get(card, 1.0) for each in others if each.move.card != card]
    is_no_safer = bool(kept) and kept[0] <= own.card_chances[card] + _AS_OFTEN
    return replace(exposure, is_no_safer_kept=is_no_safer)


def _alternative(
    own: MoveValue, other: MoveValue, told: list[Difference], is_the_rival: bool
) -> Alternative | None:
    if not told:
        return None
    faults = (
        e.fault for e in told if e.fault and (e.fault.motive in _SAY_MORE or not is_the_rival)
    )
    fault = next(faults, None)
    if fault and is_the_rival:
        fault = replace(fault, outcome=None, prize=None)
    return Alternative(other.move, _told_cost(other, own), fault)


def _is_ahead(own: MoveValue, other: MoveValue) -> bool:
    """Whether it is better for the match or, if not worse for it, for the round's points."""
    gaps = (own.worth - other.worth, other.worth_error), (own.value - other.value, other.error)
    return own.worth >= other.worth and any(
        gap >= max(LEVEL, min(_NEVER_LEVEL, _STANDARD_ERRORS * error)) for gap, error in gaps
    )


def _gap(own: MoveValue, other: MoveValue) -> float:
    """What two moves' differences must account for: the round's points, if those differ."""
    points = own.value - other.value
    return points if points >= LEVEL else own.worth - other.worth


def _told_cost(own: MoveValue, best: MoveValue) -> float:
    """Return the cost to show, or none if so little is proven that it would mislead."""
    cost = cost_of(own, best)
    return cost if best.worth - own.worth - cost < LEVEL else 0.0


def _are_alike(one: MoveValue, other: MoveValue) -> bool:
    """Whether they are the same move in other suits, and equally good."""
    gaps = abs(one.value - other.value), abs(one.worth - other.worth)
    return ranks_of(one.move) == ranks_of(other.move) and max(gaps) < _ALIKE


def _better_twin(own: MoveValue, best: MoveValue, values: Sequence[MoveValue]) -> MoveValue | None:
    """The same move in other suits, if it is as good as the best: then the suits are the fault."""
    twins = [each for each in values if ranks_of(each.move) == ranks_of(own.move)]
    twins = [each for each in twins if not _are_alike(each, own)]
    return next(
        (each for each in twins if not _is_ahead(best, each) and _gap(best, each) < LEVEL), None
    )


def match_merit(own: MoveValue, others: Sequence[MoveValue]) -> Reason | None:
    """Return why a good move does more for the match than `others`, if it does."""
    worse = [each for each in others if each.worth < own.worth]
    if not worse:
        return None
    if own.outright:
        return Reason(Motive.WINS_OUTRIGHT)
    if own.is_exact and own.win == 1:
        return Reason(Motive.WINS_BY_FORCE)
    tempting = max(worse, key=lambda each: each.value)
    if own.is_exact and tempting.win == 0:
        return Reason(Motive.SAVES_MATCH, move=tempting.move)
    if _score_decides(own, tempting):
        return Reason(Motive.SUITS_THE_SCORE, move=tempting.move)
    return None


def match_fault(own: MoveValue, best: MoveValue) -> Reason | None:
    if own.worth >= best.worth:
        return None
    if own.is_exact and own.win == 0:
        return Reason(Motive.LOSES_BY_FORCE)
    if best.outright:
        return Reason(Motive.FORGOES_OUTRIGHT)
    if best.is_exact and best.win == 1:
        return Reason(Motive.LETS_WIN_SLIP)
    return Reason(Motive.IGNORES_THE_SCORE) if _score_decides(best, own) else None


def _score_decides(better: MoveValue, worse: MoveValue) -> bool:
    """Whether the round's points alone would not have put the two in this order."""
    if better.win is None:
        return False
    points, cost = better.value - worse.value, cost_of(worse, better)
    if points <= -LEVEL and is_clear(-points, max(better.error, worse.error)):
        return True
    return points < LEVEL and cost >= LEAST_COST[Grade.INACCURACY if points <= 0 else Grade.MISTAKE]
