"""What a teacher says of a wrong try."""

from game.controller.phrases import Phrase, phrase
from game.engine.cards import SEVEN_OF_COINS, Suit, without
from game.engine.moves import IllegalMove, Move, Refusal, total_of, wanted_totals
from game.engine.scoring import PRIME_VALUES
from game.engine.view import View
from game.model.lessons import LessonMove
from game.problem import N_


def why_refused(error: IllegalMove) -> Phrase:
    """Return why a move is illegal, without naming the card that had to be taken."""
    move, total = error.move, total_of(error.move.take)
    if not move.take and error.reason in (Refusal.MUST_TAKE_EQUAL, Refusal.CARD_MUST_CAPTURE):
        return phrase(N_("{card} can take something, so you cannot lay it down."), card=move.card)
    if error.reason is Refusal.MUST_TAKE_EQUAL and total != move.card.value:
        error = IllegalMove(Refusal.NOT_ITS_VALUE, move, total=total)
    return phrase("{refusal}", refusal=error)


def what_is_wrong(due: LessonMove, tried: Move, view: View) -> Phrase:
    """The lesson's words for a legal move that is not the answer, with that move's own facts."""
    table, rules = view.board.table, view.board.rules
    won = (tried.card, *tried.take)
    left = without(table, tried.take) if tried.take else (*table, tried.card)
    total, best = total_of(left), max(won, key=lambda card: PRIME_VALUES[card.value])
    if tried.take:
        message = due.if_taking or N_("{card} can take that, but there is a better move.")
    else:
        message = due.if_laying or N_("{card} takes nothing here.")
    return phrase(
        message,
        card=tried.card,
        count=len(won),
        left=max(left, default=tried.card),
        total=total,
        sweeper=next((value for value in PRIME_VALUES if total in wanted_totals(rules, value)), 0),
        best=best,
        worth=PRIME_VALUES[best.value],
        coins=Suit.COINS,
        seven=SEVEN_OF_COINS,
    )
