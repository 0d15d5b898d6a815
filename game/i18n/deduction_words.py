"""A reading puzzle's answer: the move that was the clue, what it tells, and what follows."""

from dataclasses import replace

from game.coach.advice import Advice, Motive
from game.coach.reading import SeatRelation
from game.i18n.advice import brief
from game.i18n.card_names import CardNames
from game.i18n.evidence_words import evidence_clause
from game.i18n.language import _, listed
from game.i18n.move_words import name_move_shortly, order_move
from game.problem import N_

_LINKS = {
    Motive.READ_SWEEP: N_("So {order}: {name} would need {taker} to sweep."),
    Motive.READ_SAFE: N_("So {order}: {name} would need {taker} to take {taken}."),
    Motive.READ_PARTNER: N_("So {order}: with {taker}, {name} can take {taken}."),
    Motive.READ_THREAT: N_("So {order}: {move} would let {name} take {taken}."),
}
_OF_A_PAIR = {
    Motive.READ_SAFE: N_("So {order}: you can risk leaving {taken} on the table."),
    Motive.READ_PARTNER: N_("So {order}: that leaves {taken} for {name} to take."),
}
_OTHERWISE = N_("So {order}, though by counting alone {move} looks right.")


def tell_deduction(advice: Advice, names: CardNames) -> str:
    first, *more = advice.reasons
    evidence, reply = first.evidence, first.reply
    assert evidence is not None
    clue = _("The clue is move {number}: {evidence}.").format(
        number=evidence.move_number, evidence=evidence_clause(evidence, names)
    )
    taken = reply.take if reply else ()
    values = [card.value for card in taken]
    # What the player before lacks makes no card safe from the next.
    is_plain = values == [evidence.value] and evidence.role is not SeatRelation.PREVIOUS
    links = _LINKS | _OF_A_PAIR if is_plain else _LINKS
    name_taken = names.short if len(set(values)) == len(values) else names.card
    link = names.fill(
        _(links.get(first.motive, _OTHERWISE)),
        order=order_move(advice.move, names, advice.lookalikes),
        name=names.player(evidence.seat) or _("that player"),
        taker=reply and names.any_of_rank(reply.card),
        taken=reply and listed([name_taken(card) for card in taken]),
        move=first.move and name_move_shortly(first.move, names, first.lookalikes),
    )
    risk = None if first.motive is Motive.READ_SWEEP else advice.risk
    gains = [brief(replace(advice, reasons=(each,), risk=risk), names) for each in more[:1]]
    return " ".join([clue, link, *gains])
