"""The coach's advice at three lengths: a hint, a line for a list of moves, and the whole of it."""

from dataclasses import replace
from functools import reduce

from game.coach.advice import Advice, Alternative, Motive, Reason
from game.coach.grades import Grade
from game.i18n.card_names import CardNames
from game.i18n.chance_words import tell_chance
from game.i18n.figures import either
from game.i18n.language import _, capitalised, decimal
from game.i18n.move_words import name_move, order_move, tell_turn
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
    *(*_LEVEL, Motive.AHEAD, Motive.JUST_AHEAD, Motive.AVOIDS_OPENING),
    *(Motive.SAVES_MATCH, Motive.SUITS_THE_SCORE),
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
    """The hint: the move, its main reason and any sweep that it risks, in one sentence."""
    order = order_move(advice.move, names, advice.lookalikes)
    first = advice.reasons[0]
    if first.motive is Motive.READ_FAVOURS:  # the slip has no room for the rival as well
        first = Reason(Motive.READ, evidence=first.evidence)
        advice = replace(advice, reasons=(first,))
    risk, reason = _risk_beside_the_first(advice), clause_of(first, names)
    if risk and first.motive in _ENDS_ON_THE_RIVAL:  # last, the risk would seem to be the rival's
        order = _("{claim}, though {caveat}").format(claim=order, caveat=clause_of(risk, names))
        return _sentence(_then(order, reason))
    if first.motive in _LEVEL:
        return _sentence(_("{claim}, though {caveat}").format(claim=order, caveat=reason))
    return _sentence(_("{claim}: {reason}").format(claim=order, reason=_gist(advice, names)))


def brief(advice: Advice, names: CardNames) -> str:
    """Why the best move beats the next, or what another gives up against the best."""
    return _sentence(_gist(advice, names))


def explain(advice: Advice, names: CardNames) -> str:
    # After a sentence on another move, "that" and "it" would seem to mean that move.
    reasons = sorted(advice.reasons, key=lambda reason: reason.motive in _ABOUT_THE_RIVAL)
    clauses = [clause_of(reason, names) for reason in reasons]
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
        verdict = clause_of(advice.verdict, names)
        is_level = advice.verdict.motive in _LEVEL
        clauses.append(_("even so, {claim}").format(claim=verdict) if is_level else verdict)
    clauses += [_alternative(each, names) for each in advice.alternatives]
    chance = [] if advice.win is None else [tell_chance(advice.win)]
    return " ".join([*map(_sentence, clauses), *chance])


def grade_name(grade: Grade) -> str:
    return _(_GRADES[grade])


def _gist(advice: Advice, names: CardNames) -> str:
    first = advice.reasons[0]
    reason = clause_of(first, names)
    risk = _risk_beside_the_first(advice)
    if not risk:
        return reason
    if first.motive in _ENDS_ON_THE_RIVAL:
        return _then(clause_of(risk, names), reason)
    is_behind = advice.verdict is not None and advice.verdict.motive is Motive.BEHIND_BEST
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


def _then(first: str, second: str) -> str:
    return _("{first}; {second}").format(first=first, second=second)


def _sentence(clause: str) -> str:
    return f"{capitalised(clause)}."
