"""The coach's advice at three lengths: a hint, a line for a list of moves, and the whole of it."""

from dataclasses import replace
from functools import reduce

from game.coach.advice import Advice, Alternative, Motive, Reason
from game.coach.grades import Grade
from game.i18n.card_names import CardNames
from game.i18n.chance_words import tell_chance
from game.i18n.figures import either
from game.i18n.language import _, capitalised, decimal
from game.i18n.move_words import name_move, name_move_shortly, order_move, tell_turn
from game.i18n.reason_words import clause_of
from game.problem import N_, with_figures

_GRADES = {
    Grade.BEST: N_("Best move"),
    Grade.FINE: N_("Fine"),
    Grade.INACCURACY: N_("Inaccuracy"),
    Grade.MISTAKE: N_("Mistake"),
    Grade.BLUNDER: N_("Blunder"),
}
_LESS_WELL = N_("{move} does less well")
_WORSE = with_figures(N_("{move} does {points} points worse"), plain=_LESS_WELL)
_LEVEL = (Motive.LEVEL, Motive.SAME_RESULT)
_ABOUT_THE_RIVAL = (
    *(*_LEVEL, Motive.AHEAD, Motive.AVOIDS_OPENING),
    *(Motive.SAVES_MATCH, Motive.SUITS_THE_SCORE, Motive.LEVEL_BUT_RICHER),
)
_ENDS_ON_THE_RIVAL = (*_ABOUT_THE_RIVAL, Motive.READ_THREAT, Motive.READ_FAVOURS)
_NO_MERITS = (
    *(Motive.TOO_CLOSE_TO_CALL, Motive.BEHIND_BEST, Motive.ONLY_MOVE, Motive.LOSES_BY_FORCE),
    *(Motive.FORGOES_OUTRIGHT, Motive.LETS_WIN_SLIP, Motive.IGNORES_THE_SCORE),
    Motive.IGNORES_READING,
)
_NAME_THE_RISK = (
    *(Motive.FEWER_UNSEEN_SWEEP, Motive.UNSEEN_CAN_SWEEP, Motive.NEXT_CAN_SWEEP),
    Motive.READ_SWEEP,
)


def recommend(advice: Advice, names: CardNames) -> str:
    """The hint in one sentence: the move, why, any sweep that it risks and what is as good."""
    order = order_move(advice.move, names, advice.lookalikes)
    first, *more = advice.reasons
    # Such evidence says little alone, and the slip has room for a second reason but not the rival.
    beside = more if first.motive is Motive.READ_FAVOURS else []
    if not (beside or first.outcome or first.prize or first.evidence):
        beside = [each for each in more if each.rival]  # against the next best move
    if first.motive is Motive.READ_FAVOURS:
        first = Reason(Motive.READ, evidence=first.evidence)
    first = _shortened(first)
    advice = replace(advice, reasons=(first,))
    risk, reason = _risk_beside_the_first(advice), clause_of(first, names)
    if first.rival and first.motive not in _ENDS_ON_THE_RIVAL:
        rival = name_move_shortly(first.rival, names, first.lookalikes)
        order = _("{order} instead of {move}").format(order=order, move=rival)
    if risk and first.motive in _ENDS_ON_THE_RIVAL:  # last, the risk would seem to be the rival's
        order = _("{claim}, though {caveat}").format(claim=order, caveat=clause_of(risk, names))
        hint = _then(order, reason)
    elif first.motive in _LEVEL:
        hint = _then(order, reason)
    else:
        hint = _("{claim}: {reason}").format(claim=order, reason=_gist(advice, names))
    if any(each and each.is_shared and not each.is_unavoidable for each in (first, risk)):
        return _sentence(hint)  # which has named the level move
    if advice.verdict and advice.verdict.motive in _LEVEL:
        hint = _then(hint, _("others are level"))
    elif beside and not risk:
        hint = _then(
            hint, clause_of(replace(beside[0], outcome=None, odds=None, prize=None), names)
        )
    return _sentence(hint)


def brief(advice: Advice, names: CardNames) -> str:
    """Why the best move beats the next, or what another gives up against the best."""
    return _sentence(_gist(advice, names))


def explain(advice: Advice, names: CardNames) -> str:
    # After a sentence on another move, "that" and "it" would seem to mean that move.
    reasons = sorted(advice.reasons, key=lambda reason: reason.motive in _ABOUT_THE_RIVAL)
    clauses = [clause_of(reason, names) for reason in reasons]
    alternatives = list(advice.alternatives)
    last = reasons[-1]
    if last.motive is Motive.AVOIDS_OPENING and alternatives and alternatives[0].move == last.move:
        clauses[-1] = _with_its_cost(clauses[-1], alternatives.pop(0).gap)
    if advice.concession:
        given_up = clause_of(advice.concession, names)
        clauses[0] = _("{drawback}, but {reason}").format(drawback=given_up, reason=clauses[0])
    if advice.risk and not any(each.motive in _NAME_THE_RISK for each in advice.reasons):
        clauses.append(_("beware: {risk}").format(risk=clause_of(advice.risk, names)))
    if exposure := _exposure(advice, advice.reasons):
        clauses.append(_("beware: {risk}").format(risk=clause_of(exposure, names)))
    if either(advice.line, ()):
        line = reduce(_then, [tell_turn(turn, names) for turn in advice.line])
        text = _("best play from there: {line}")
        if reasons[-1].motive in _ENDS_ON_THE_RIVAL:
            text = _("{move}, then best play: {line}")
        clauses.append(text.format(move=name_move(advice.move, names), line=line))
    if advice.verdict:
        clauses.append(clause_of(advice.verdict, names))
    clauses += [_alternative(each, names) for each in alternatives]
    chance = [] if advice.win is None else [tell_chance(advice.win)]
    return " ".join([*map(_sentence, clauses), *chance])


def grade_name(grade: Grade) -> str:
    return _(_GRADES[grade])


def _shortened(reason: Reason) -> Reason:
    """The slip has no room for figures as well as a second clause."""
    if not (reason.outcome or reason.prize):
        return reason
    return replace(reason, odds=None, outcome=reason.outcome and replace(reason.outcome, odds=None))


def _gist(advice: Advice, names: CardNames) -> str:
    first = advice.reasons[0]
    reason = clause_of(first, names)
    risk = _risk_beside_the_first(advice)
    if not risk or (risk.is_shared and not risk.move):  # no fault, if the best move runs it too
        return reason
    if first.motive in _ENDS_ON_THE_RIVAL:
        return _then(reason, _("after this move, {risk}").format(risk=clause_of(risk, names)))
    is_behind = advice.verdict is not None and advice.verdict.motive not in _LEVEL
    is_merit = not is_behind and first.motive not in _NO_MERITS
    both = _("{claim}, though {caveat}") if is_merit else _("{claim}, and {caveat}")
    return both.format(claim=reason, caveat=clause_of(risk, names))


def _risk_beside_the_first(advice: Advice) -> Reason | None:
    first = advice.reasons[0]
    risk = None if first.motive in _NAME_THE_RISK else advice.risk
    return risk or _exposure(advice, (first,))


def _exposure(advice: Advice, told: tuple[Reason, ...]) -> Reason | None:
    """Unless a reason already speaks of that card."""
    exposure = advice.exposure
    return exposure if exposure and all(each.card != exposure.card for each in told) else None


def _alternative(other: Alternative, names: CardNames) -> str:
    claim = _(_WORSE if round(other.gap, 1) else _LESS_WELL).format(
        move=name_move(other.move, names), points=decimal(other.gap)
    )
    if other.fault is None:
        return claim
    return _("{claim}: {reason}").format(claim=claim, reason=clause_of(other.fault, names))


def _with_its_cost(claim: str, cost: float) -> str:
    told = _("{claim}, and does {points} points worse").format(claim=claim, points=decimal(cost))
    return either(told, claim) if round(cost, 1) else claim


def _then(first: str, second: str) -> str:
    return _("{first}; {second}").format(first=first, second=second)


def _sentence(clause: str) -> str:
    return f"{capitalised(clause)}."
