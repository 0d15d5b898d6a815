"""The words beside what the coach shows: the ghost card, a line of play, and each chance."""

from game.coach.advice import Advice, Fear
from game.controller.play.showing import Continuation, ContinuationKind, Marks, Standing
from game.engine.rules import Category, Rules
from game.i18n.card_names import CardNames
from game.i18n.chance_words import percent
from game.i18n.evidence_words import tell_evidence
from game.i18n.figures import either
from game.i18n.language import _, capitalised, decimal, ngettext, pgettext
from game.i18n.move_words import cards_taken, describe_anyones_move, name_move
from game.i18n.narration import Cast
from game.i18n.score_words import category_name
from game.problem import N_

_COURSES = {
    ContinuationKind.BEST_PLAY: N_("Best play after it"),
    ContinuationKind.FEARED: N_("What could follow"),
    ContinuationKind.EXPECTED: N_("What could follow"),
    ContinuationKind.AVOIDED: N_("What this move avoids"),
}
# Each from this chance upwards.
_LIKELIHOODS = {
    0.9: N_("very likely"),
    0.6: N_("likely"),
    0.4: N_("open"),
    0.1: N_("unlikely"),
    0.0: N_("very unlikely"),
}
_NEXT_TO_NONE = 0.05
_FEW_SWEEPS = 0.25  # a lead of less is called even


def course_name(course: ContinuationKind) -> str:
    return _(_COURSES[course])


def course_caveat(line: Continuation) -> str:
    """Empty unless the reply shown is probably not held."""
    if line.slim_chance is None:
        return ""
    return capitalised(_("very unlikely") if line.slim_chance < _NEXT_TO_NONE else _("unlikely"))


def tell_totals(standing: Standing, cast: Cast) -> str:
    entry = "{}\N{NO-BREAK SPACE}{}"
    totals = enumerate(standing.totals)
    return " · ".join(entry.format(cast.brief_side(side), total) for side, total in totals)


def tell_winner(standing: Standing, cast: Cast) -> str:
    if standing.winners is None:
        return _("The points of this round")
    if not standing.winners:
        return _("The match goes on.")
    side, *others = standing.winners
    if others:
        return _("The match is drawn.")
    seats = cast.seating.seats_of(side)
    if cast.seating.teams and cast.is_yours(side):
        return _("Your team wins the match.")
    if cast.is_called_you(seats[0]):
        return _("You win the match.")
    sentence = ngettext("{names} wins the match.", "{names} win the match.", len(seats))
    return sentence.format(names=cast.side(side))


def tell_standing(standing: Standing, cast: Cast) -> str:
    """Where a line of best play ends."""
    score = _("With best play, the round ends at: {score}.")
    told = score.format(score=tell_totals(standing, cast))
    return told if standing.winners is None else f"{told} {tell_winner(standing, cast)}"


def ghost_caption(marks: Marks, names: CardNames) -> tuple[str, str]:
    """What the card would do; and how likely it is to be held, if that is known."""
    threat = names.fill(_("Sweep?") if marks.fear and marks.fear.sweeps else _("Capture?"))
    if marks.avoids_the_fear:
        return _("Danger avoided"), ""
    if marks.fear and marks.fear.is_unsure:
        return threat, _("If still out")
    if marks.fear is None or marks.fear_chance is None:
        return threat, ""
    odds = _in_ten(marks.fear_chance)
    if _is_any_of_its_rank(marks.fear) and marks.fear_chance >= _NEXT_TO_NONE:
        rank = capitalised(names.any_of_rank(marks.fear.reply.card))
        odds = _("{name}: {value}").format(name=rank, value=odds.lower())
    return threat, odds


def _is_any_of_its_rank(fear: Fear) -> bool:
    return sum(card.value == fear.reply.card.value for card in fear.cards) > 1


def _feared(fear: Fear, names: CardNames) -> str:
    card = fear.reply.card
    return names.any_of_rank(card) if _is_any_of_its_rank(fear) else names.card(card)


def ghost_in_full(marks: Marks, names: CardNames) -> str:
    """For a bare table, where nothing else shows what the card would take."""
    assert marks.fear
    held = _("The next player may hold {card}.").format(card=_feared(marks.fear, names))
    return f"{held} {_tell_fear(marks.fear, names)}"


def _tell_fear(fear: Fear, names: CardNames) -> str:
    sentence = _("After {move}, {card} could take {cards}.")
    if fear.sweeps:
        sentence = _("After {move}, {card} could sweep.")
    told = names.fill(
        sentence,
        move=name_move(fear.after, names),
        card=_feared(fear, names),
        cards=cards_taken(fear.reply, names),
    )
    return capitalised(told)


def _in_ten(chance: float) -> str:
    if chance == 1:
        return _("Certain")
    if chance < _NEXT_TO_NONE:
        return capitalised(_("very unlikely"))
    return _("{count} in 10").format(count=min(round(10 * chance), 9))


def tell_marks(marks: Marks, names: CardNames) -> str:
    """In sentences, all that is drawn beside the move itself."""
    told = []
    if marks.fear:
        told.append(_tell_fear(marks.fear, names))
        if marks.fear.is_unsure:
            told.append(_("That card may have gone already."))
        if marks.fear_chance is not None and not marks.avoids_the_fear:
            told.append(f"{_in_ten(marks.fear_chance)}.")
    told += [tell_evidence(each, names) for each in marks.notes]
    if marks.level:
        told += [_("As good:"), *(describe_anyones_move(each, names) for each in marks.level[:3])]
    return " ".join(map(capitalised, told))


def line_name(line: Category | None, rules: Rules, names: CardNames) -> str:
    """None stands for the match."""
    return category_name(line, rules, names) if line else pgettext("a chance", "The match")


def chance_of(advice: Advice, line: Category | None) -> float | None:
    return advice.chances.get(line) if line else advice.win


def chance_figure(chance: float, line: Category | None) -> str:
    """For sweeps, `chance` is how many more the side can expect than its rivals."""
    return decimal(chance, signed=True) if line is Category.SWEEPS else percent(chance)


def tell_chances(
    advice: Advice, lines: list[Category | None], rules: Rules, names: CardNames
) -> str:
    told = [
        _("{name}: {value}").format(
            name=line_name(line, rules, names),
            value=either(chance_figure(chance, line), _in_words(chance, line)),
        )
        for line in lines
        if (chance := chance_of(advice, line)) is not None
    ]
    return " ".join([describe_anyones_move(advice.move, names), *(f"{each}." for each in told)])


def _in_words(chance: float, line: Category | None) -> str:
    if line is not Category.SWEEPS:
        return _(next(words for least, words in _LIKELIHOODS.items() if chance >= least))
    if abs(chance) < _FEW_SWEEPS:
        return _("open")
    return _("in your favour") if chance > 0 else _("against you")
