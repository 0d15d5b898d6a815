"""The coach's reasons as whole sentences. The subject of each is the move."""

from game.coach.advice import Advice, Motive, Reason
from game.coach.grades import Grade
from game.engine.cards import Suit
from game.engine.scoring import Category
from game.i18n.card_names import CardNames
from game.i18n.language import _, capitalised, decimal, ngettext
from game.problem import N_

_SENTENCES = {
    Motive.SWEEPS: N_("Sweeps the table."),
    Motive.TAKES_CARD: N_("Takes {card}."),
    Motive.BANKS_CARD: N_("Adds {card} to the pile."),
    Motive.TAKES_SEVENS: N_("Adds {count} sevens to the pile."),
    Motive.TAKES_COINS: N_("Adds {count} {coins} to the pile."),
    Motive.TAKES_CARDS: N_("Adds {count} cards to the pile."),
    Motive.FORGOES_SWEEP: N_("Misses a sweep."),
    Motive.FORGOES_CARD: N_("Misses the chance of taking {card}."),
    Motive.TAKES_FEWER_COINS: N_("Takes fewer {coins} than another move."),
    Motive.TAKES_FEWER_CARDS: N_("Adds only {count} cards to the pile."),
    Motive.TAKES_NOTHING: N_("Passes up a capture."),
    Motive.NO_CARD_SWEEPS: N_("Leaves {total}, which no card can sweep."),
    Motive.NEXT_CANNOT_SWEEP: N_("Leaves {total}, which the next player cannot sweep."),
    Motive.NEXT_CAN_SWEEP: N_("Leaves {total}, which the next player can sweep."),
    Motive.NEXT_CANNOT_TAKE_CARD: N_("The next player cannot take {card}."),
    Motive.NEXT_CAN_TAKE_CARD: N_("The next player can take {card}."),
    Motive.NEXT_CANNOT_CAPTURE: N_("Leaves the next player nothing to capture."),
    Motive.NEXT_CAN_CAPTURE: N_("Leaves the next player a capture."),
    Motive.KEEPS_CARD: N_("Keeps {card} in hand."),
    Motive.LAYS_CARD: N_("Puts {card} at risk on the table."),
    Motive.PREPARES_CAPTURE: N_("Next, {card} could take {target}."),
    Motive.ONLY_MOVE: N_("It is the only move."),
    Motive.AHEAD_OF_NEXT: N_("Comes out {points} points ahead of any other move."),
    Motive.AHEAD_OF_PLAYED: N_("Comes out {points} points ahead of the move played."),
    Motive.LEVEL_WITH_NEXT: N_("Another move is about as good."),
    Motive.LEVEL_WITH_BEST: N_("No other move is clearly better."),
    Motive.BEHIND_BEST: N_("Comes out {points} points behind the best move."),
}
_WHERE_LOWEST_WINS = {
    Motive.SWEEPS: N_("Makes an unwanted sweep."),
    Motive.FORGOES_SWEEP: N_("Avoids a sweep."),
    Motive.FORGOES_CARD: N_("Avoids taking {card}."),
    Motive.TAKES_NOTHING: N_("Avoids capturing."),
    Motive.KEEPS_CARD: N_("Leaves {card} stuck in hand."),
    Motive.LAYS_CARD: N_("Sheds {card} without capturing."),
    Motive.PREPARES_CAPTURE: N_("Next, {card} might have to capture."),
}
_SETTLED = {
    Category.CARDS: N_("Makes sure of the point for cards."),
    Category.COINS: N_("Makes sure of the point for {coins}."),
    Category.PRIMIERA: N_("Makes sure of the primiera."),
    Category.SETENTA: N_("Makes sure of the setenta."),
    Category.BARMILA: N_("Makes sure of the barmila."),
    Category.SEVENS: N_("Makes sure of the point for sevens."),
}
_SETTLED_WHERE_LOWEST_WINS = {
    Category.CARDS: N_("Makes the point for cards unavoidable."),
    Category.COINS: N_("Makes the point for {coins} unavoidable."),
    Category.PRIMIERA: N_("Makes the primiera unavoidable."),
}
_GRADES = {
    Grade.BEST: N_("Best move"),
    Grade.FINE: N_("Fine"),
    Grade.INACCURACY: N_("Inaccuracy"),
    Grade.MISTAKE: N_("Mistake"),
    Grade.BLUNDER: N_("Blunder"),
}


def explain(advice: Advice, names: CardNames) -> str:
    return " ".join(tell_reason(reason, names) for reason in advice.reasons)


def grade_name(grade: Grade) -> str:
    return _(_GRADES[grade])


def tell_reason(reason: Reason, names: CardNames) -> str:
    return capitalised(
        names.fill(
            _sentence(reason),
            card=reason.card and names.card(reason.card),
            target=reason.target and names.card(reason.target),
            coins=names.suit(Suit.COINS),
            count=reason.count,
            total=reason.total,
            points=decimal(reason.points),
        )
    )


def _sentence(reason: Reason) -> str:
    motive, count = reason.motive, reason.count
    if motive is Motive.IMPROVES_PRIME:
        if reason.category is Category.SETENTA:
            return _("Improves the setenta with {card}.")
        return _("Raises the primiera with {card}.")
    if reason.category is not None:
        unwanted = reason.lowest_wins and _SETTLED_WHERE_LOWEST_WINS.get(reason.category)
        return _(unwanted or _SETTLED[reason.category])
    match motive:
        case Motive.UNSEEN_CAN_SWEEP:
            return ngettext(
                "Leaves {total}, which {count} unseen card can sweep.",
                "Leaves {total}, which {count} unseen cards can sweep.",
                count,
            )
        case Motive.FEWER_UNSEEN_SWEEP:
            return ngettext(
                "Leaves {total}, which only {count} unseen card can sweep.",
                "Leaves {total}, which only {count} unseen cards can sweep.",
                count,
            )
        case Motive.UNSEEN_CAN_TAKE_CARD:
            return ngettext(
                "Lets {count} unseen card take {card}.",
                "Lets {count} unseen cards take {card}.",
                count,
            )
        case Motive.FEWER_UNSEEN_CAPTURE:
            return ngettext(
                "Leaves fewer replies: {count} unseen card can capture.",
                "Leaves fewer replies: {count} unseen cards can capture.",
                count,
            )
        case Motive.MORE_UNSEEN_CAPTURE:
            return ngettext(
                "Leaves more replies: {count} unseen card can capture.",
                "Leaves more replies: {count} unseen cards can capture.",
                count,
            )
    return _((reason.lowest_wins and _WHERE_LOWEST_WINS.get(motive)) or _SENTENCES[motive])
