"""The coach's advice at three lengths: a hint, a line for a list of moves, and the whole of it."""

from dataclasses import replace
from functools import reduce

from game.coach.advice import Advice, Alternative, Motive, Reason
from game.coach.comparing import FIGURES
from game.coach.grades import Grade
from game.i18n.card_names import CardNames
from game.i18n.chance_words import tell_chance
from game.i18n.figures import either
from game.i18n.language import _, capitalised, decimal
from game.i18n.move_words import name_move, name_move_shortly, order_move, short_name, tell_turn
from game.i18n.reason_words import clause_of, with_the_same_risk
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
    """The hint: the move, why and any sweep that it risks; then what is as good."""
    advice = _with_the_risk_shared(advice)
    order = order_move(advice.move, names, advice.lookalikes)
    first, beside = either(_two_reasons, _one_reason)(advice)
    level = next((e for e in (first, advice.verdict) if e and e.motive in _LEVEL), None)
    advice = replace(advice, reasons=(first,))
    risk = _risk_beside_the_first(advice)
    if first.rival and first.motive not in _ENDS_ON_THE_RIVAL:
        rival = name_move_shortly(first.rival, names, first.lookalikes)
        order = _("{order} instead of {move}").format(order=order, move=rival)
    if risk and first.motive in _ENDS_ON_THE_RIVAL:  # last, the risk would seem to be the rival's
        order = _("{claim}, though {caveat}").format(claim=order, caveat=clause_of(risk, names))
        hint = order if first is level else _then(order, clause_of(first, names))
    elif first is level:
        hint = order
    else:
        hint = _("{claim}: {reason}").format(claim=order, reason=_gist(advice, names))
    if level:
        return f"{_sentence(hint)} {_sentence(_as_good(advice, level, names))}"
    if beside and not risk:
        hint = _then(hint, clause_of(replace(beside, outcome=None, odds=None, prize=None), names))
    return _sentence(hint)


def brief(advice: Advice, names: CardNames) -> str:
    """Why the best move beats the next, or what another gives up against the best."""
    return _sentence(_gist(_with_the_risk_shared(advice), names))


def explain(advice: Advice, names: CardNames) -> str:
    advice = _with_the_risk_shared(advice)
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
    chance = "" if advice.win is None else tell_chance(advice.win)
    return " ".join([*map(_sentence, clauses), chance]).rstrip()


def grade_name(grade: Grade) -> str:
    return _(_GRADES[grade])


def _two_reasons(advice: Advice) -> tuple[Reason, Reason | None]:
    first, *more = advice.reasons
    # Such evidence says little alone, and the slip has room for a second reason but not the rival.
    if first.motive is Motive.READ_FAVOURS:
        return Reason(Motive.READ, evidence=first.evidence), next(iter(more), None)
    has_room = not (first.outcome or first.prize or first.evidence)
    return _shortened(first), next((each for each in more if each.rival and has_room), None)


def _one_reason(advice: Advice) -> tuple[Reason, Reason | None]:
    """With no rival move, and no chance that follows from it."""
    first, beside = _two_reasons(advice)
    if first.motive is Motive.READ and beside:
        first = beside
    outcome = first.outcome if first.outcome and first.outcome.motive not in FIGURES else None
    return replace(first, rival=None, outcome=outcome), None


def _as_good(advice: Advice, level: Reason, names: CardNames) -> str:
    """By the card to play, as the table marks it."""
    own = advice.move.card
    cards = {
        each.card for each in (level.moves if level.is_shared else advice.level or level.moves)
    }
    cards -= {own}
    if len(cards) > 1:
        return _("the cards marked = are just as good")
    claim = _("another capture with that card is just as good")
    for card in cards:
        named = names.card(card) if card.value == own.value else ""
        named = named or short_name(card, names, level.lookalikes)
        claim = _("{card} is just as good").format(card=named)
    return with_the_same_risk(claim, names) if level.is_shared else claim


def _with_the_risk_shared(advice: Advice) -> Advice:
    """A level move that risks a sweep too is named once, and that is said where it is named."""
    risks = (e for e in (*advice.reasons, advice.risk) if e and e.is_shared)
    move = next((each.move for each in risks if not each.is_unavoidable), None)
    if move is None:
        return advice

    def told(reason: Reason) -> Reason:
        if reason.motive in _LEVEL:
            return replace(reason, moves=(move,), is_shared=True)
        is_richer = reason.motive is Motive.LEVEL_BUT_RICHER and reason.move == move
        return replace(reason, is_shared=True) if is_richer else reason

    verdict = advice.verdict and told(advice.verdict)
    return replace(advice, reasons=tuple(map(told, advice.reasons)), verdict=verdict)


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
    fault = replace(other.fault, is_named=other.fault.card == other.move.card)
    return _("{claim}: {reason}").format(claim=claim, reason=clause_of(fault, names))


def _with_its_cost(claim: str, cost: float) -> str:
    told = _("{claim}, and does {points} points worse").format(claim=claim, points=decimal(cost))
    return either(told, claim) if round(cost, 1) else claim


def _then(first: str, second: str) -> str:
    return _("{first}; {second}").format(first=first, second=second)


def _sentence(clause: str) -> str:
    return f"{capitalised(clause)}."
