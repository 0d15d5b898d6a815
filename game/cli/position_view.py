"""The view of the seat to move from a request's position, and why one cannot be."""

from game.cli.notation import card_names, check_distinct, read_cards
from game.cli.requests import PositionRequest
from game.engine.position import Flaw, ImpossiblePosition, PublicPosition, view_at
from game.engine.rules import Rules
from game.engine.seating import Seating
from game.engine.view import View
from game.model.names import one_line
from game.problem import Problem

# A request cannot have the flaws that concern the stock or the other hands.
WHY = {
    Flaw.CARD_TWICE: "{cards} appears twice, in `declared`.",
    Flaw.PILE_COUNT: "`piles` needs an entry for each of the {due} sides, not {given}.",
    Flaw.SWEEP_COUNT: "`sweeps` needs a count for each of the {due} sides, not {given}.",
    Flaw.NO_SUCH_SEAT: "`declared` names seat {seat}, and there is none.",
    Flaw.NO_SUCH_SIDE: "`last_capture` names side {side}, and there is none.",
    Flaw.TOO_FEW_GONE: "`table` and `piles` must hold at least the {due} cards that were dealt to"
    " the table, not {given}.",
    Flaw.ROUND_OVER: "`table` and `piles` hold every card, so nobody is to move.",
    Flaw.HAND_FITS_NO_TURN: "By the cards in `table` and `piles`, seat {seat} is to move, and its"
    " `hand` must have a length of {due}, not {given}.",
    Flaw.THROWN_IN: "These rules throw in a deal with [{cards}] on the `table`.",
    Flaw.OPENING_NOT_TAKEN: "The dealer would have taken an opening `table` of [{cards}].",
    Flaw.TABLE_NOT_LAID: "[{cards}] cannot all be on the `table`: they are more than were dealt"
    " there, and whichever came last would have captured.",
    Flaw.LAST_CAPTURE_MISSING: "`piles` holds cards, so `last_capture` must name a side.",
    Flaw.LAST_CAPTURE_WITHOUT_PILE: "`last_capture` is side {side}, whose pile is empty.",
    Flaw.LAST_CAPTURE_TOO_EARLY: "Side {side} cannot have made the `last_capture`: by the cards"
    " gone, a capture was made in a turn that came after any of its own.",
    Flaw.PILE_OF_ONE: "Pile {side} holds one card, and a capture brings at least two.",
    Flaw.PILE_TOTAL: "Pile {side} adds up to {given}, and these rules' captures always make a"
    " multiple of {due}.",
    Flaw.PILE_NOT_CAPTURES: "Pile {side} cannot be split into captures that these rules allow.",
    Flaw.PILE_TOO_SOON: "Pile {side} needs more captures than its side has had turns ({given}).",
    Flaw.TOO_MANY_SWEEPS: "`sweeps` gives side {side} {given}, more than it can have made.",
    Flaw.TOO_MANY_SWEEPS_IN_ALL: "`piles` holds too few cards for `sweeps` that total {given}.",
    Flaw.SWEEP_MISSING: "The table is bare, so `sweeps` must count what side {side} scored by"
    " clearing it.",
    Flaw.NO_DECLARATIONS: "No hand is declared in {name}.",
    Flaw.NOT_A_DECLARATION: "The hand [{cards}] cannot be declared.",
    Flaw.DECLARATION_NOT_HELD: "Seat {seat} cannot have declared [{cards}]: those still to be"
    " played are not the cards that it holds.",
    Flaw.TOO_MANY_DECLARATIONS: "`declared` gives seat {seat} more hands than it can have had.",
}


def position_view(request: PositionRequest, rules: Rules, seating: Seating) -> View:
    hand, table = read_cards(request.hand, "`hand`"), read_cards(request.table, "`table`")
    piles = {f"pile {n}": read_cards(p, f"pile {n}") for n, p in enumerate(request.piles or ())}
    check_distinct([("`hand`", hand), ("`table`", table), *piles.items()])
    position = PublicPosition(
        rules,
        seating,
        table,
        piles=None if request.piles is None else tuple(piles.values()),
        sweeps=None if request.sweeps is None else tuple(request.sweeps),
        last_capturer=request.last_capture if isinstance(request.last_capture, int) else None,
        declared=tuple(
            (each.seat, read_cards(each.cards, "`declared`")) for each in request.declared or ()
        ),
    )
    try:
        view = view_at(position, hand)
    except ImpossiblePosition as error:
        raise Problem(
            WHY[error.reason],
            name=rules.id,
            cards=" ".join(card_names(error.cards)),
            seat=one_line(error.seat),
            side=one_line(error.side),
            given=error.given,
            due=error.due,
        ) from error
    # Only a field that is left out is worked out; null says that nobody has captured.
    if request.last_capture is None and view.board.last_capturer is not None:
        raise Problem(WHY[Flaw.LAST_CAPTURE_MISSING])
    return view
