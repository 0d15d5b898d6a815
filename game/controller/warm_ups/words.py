"""What a teacher says: a warm-up's task and praise, and what is wrong with a try."""

from random import Random

from game.controller.phrases import Phrase, phrase
from game.controller.warm_ups.goals import Exercise, primiera_terms, won_by
from game.engine.cards import SEVEN_OF_COINS, Suit, without
from game.engine.moves import FIFTEEN, IllegalMove, Move, Refusal, total_of, wanted_totals
from game.engine.rules import Capture
from game.engine.scoring import PRIME_VALUES
from game.engine.view import View
from game.model.lessons import LessonMove
from game.model.warm_ups import WarmUpKind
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
    total = total_of(left)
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
        coins=Suit.COINS,
        seven=SEVEN_OF_COINS,
    )


_TITLES = {
    WarmUpKind.PAIR: N_("Find the pair"),
    WarmUpKind.SUM: N_("Find the sum"),
    WarmUpKind.FIFTEEN: N_("Make fifteen"),
    WarmUpKind.SWEEP: N_("Find the sweep"),
    WarmUpKind.NO_SWEEP: N_("Leave no sweep"),
    WarmUpKind.SEVEN: N_("Win {seven}"),
    WarmUpKind.PRIMIERA: N_("Count a primiera"),
}
_TASKS = {
    WarmUpKind.PAIR: N_("One of your cards has a twin on the table. Take it!"),
    WarmUpKind.SUM: N_("Take several cards that add up to one of yours."),
    WarmUpKind.FIFTEEN: N_("Make 15 with one of your cards and the table."),
    WarmUpKind.SWEEP: N_("One of your cards can take the whole table. Sweep it!"),
    WarmUpKind.NO_SWEEP: N_("Play so that no card can take the whole table after you."),
    WarmUpKind.SEVEN: N_("Can you see {seven}? Win it!"),
    WarmUpKind.PRIMIERA: N_("Win the best primiera! Add the gold numbers, one for each suit."),
}
_PRAISE = (
    N_("Well done!"),
    N_("That’s it!"),
    N_("What sharp eyes!"),
    N_("Spot on!"),
    N_("I could not do better myself!"),
)


def title_of(kind: WarmUpKind) -> Phrase:
    return phrase(_TITLES[kind], seven=SEVEN_OF_COINS)


def task_of(kind: WarmUpKind) -> Phrase:
    return phrase(_TASKS[kind], seven=SEVEN_OF_COINS)


def praise_for(kind: WarmUpKind, chance: Random) -> Phrase:
    praise = phrase(chance.choice(_PRAISE))
    if kind is not WarmUpKind.NO_SWEEP:
        return praise
    return phrase("{praise} {why}", praise=praise, why=phrase(N_("No card can take all that.")))


def clue_to(exercise: Exercise) -> Phrase:
    """Return the clue that is given after a few wrong tries."""
    return phrase(N_("A little secret: try {card}."), card=exercise.answer.card)


def why_not_allowed(exercise: Exercise, error: IllegalMove) -> Phrase:
    """Return why a move is illegal, with the arithmetic that the player got wrong."""
    card, take = error.move.card, error.move.take
    values = [each.value for each in take]
    if take and exercise.rules.capture is Capture.FIFTEEN:
        return _is_not([card.value, *values], FIFTEEN)
    if len(take) > 1 and total_of(take) != card.value:
        return _is_not(values, card.value)
    if len(take) > 1 and error.reason is Refusal.MUST_TAKE_EQUAL:
        return phrase(N_("The sum is right, but a twin always comes first."))
    return why_refused(error)


def why_not_the_answer(exercise: Exercise, tried: Move) -> Phrase:
    """Return why a legal move is not the answer."""
    if exercise.kind is WarmUpKind.NO_SWEEP:
        return phrase(
            N_("That leaves {total} in all. A card worth {sweeper} would sweep it!"),
            total=total_of(exercise.left_by(tried)),
            sweeper=exercise.sweepers_after(tried)[0].value,
        )
    if not tried.take:
        return phrase(N_("{card} takes nothing here."), card=tried.card)
    match exercise.kind:
        case WarmUpKind.SWEEP:
            return phrase(N_("That leaves {left} on the table."), left=max(exercise.left_by(tried)))
        case WarmUpKind.SEVEN:
            return phrase(N_("A good capture, but {seven} is not in it."), seven=SEVEN_OF_COINS)
        case WarmUpKind.PRIMIERA:
            return _too_little(tried)
    return phrase(N_("That is a pair. This time we want a sum."))


def working_of(exercise: Exercise) -> str:
    """The answer as arithmetic: the capture, its primiera, or the table that it leaves."""
    card, take = exercise.answer.card, exercise.answer.take
    values = sorted((each.value for each in take), reverse=True)
    if exercise.kind is WarmUpKind.PRIMIERA:
        return _summed(primiera_terms(exercise.answer))
    if exercise.kind is WarmUpKind.NO_SWEEP:
        return _summed([each.value for each in exercise.left_by(exercise.answer)])
    if exercise.rules.capture is Capture.FIFTEEN:
        return _summed([card.value, *values])
    return _summed(values) if len(values) > 1 else f"{card.value} = {card.value}"


def _too_little(tried: Move) -> Phrase:
    terms, suits = primiera_terms(tried), [card.suit for card in won_by(tried)]
    if twice := [suit for suit in Suit if suits.count(suit) > 1]:
        text = N_("Only the best of the {suit} counts: {sum}. You can get more!")
        return phrase(text, suit=twice[0], sum=_summed(terms))
    return phrase(N_("That makes {sum}. You can get more!"), sum=_summed(terms))


def _is_not(terms: list[int], wanted: int) -> Phrase:
    return phrase(N_("{sum}, and we need {wanted}."), sum=_summed(terms), wanted=wanted)


def _summed(terms: list[int]) -> str:
    added = "\N{NO-BREAK SPACE}+\N{NO-BREAK SPACE}".join(map(str, terms))
    return f"{added}\N{NO-BREAK SPACE}=\N{NO-BREAK SPACE}{sum(terms)}" if terms[1:] else added
