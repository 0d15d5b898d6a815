"""The hand, the table and the score in words, for a player who cannot see them."""

from collections.abc import Sequence

from game.controller.play.sight import Unentered
from game.engine.board import Board
from game.engine.cards import SEVEN_OF_CUPS, Cards
from game.engine.seating import Seat
from game.i18n.card_names import CardNames
from game.i18n.language import _, ngettext
from game.i18n.narration import Cast, card_count, points, tell_wild
from game.problem import N_
from game.rulesets.catalogue import catalogue

NO_STANDINGS = N_("The points so far are not shown, since the piles were not all entered.")


def read_hand(hand: Cards, names: CardNames) -> str:
    return (
        _("In your hand: {cards}.").format(cards=names.cards(hand))
        if hand
        else _("No cards in hand.")
    )


def read_hands(
    seen: Sequence[Cards], own: Seat | None, board: Board, cast: Cast, names: CardNames
) -> str:
    """One's own, then any that is open to this screen only, as a partner's may be."""
    others = [
        _("{name} shows {cards}.").format(name=cast.names[seat], cards=names.cards(hand))
        for seat, hand in enumerate(seen)
        if seat != own and len(hand) > len(board.face_up(seat))
    ]
    return " ".join([read_hand(() if own is None else seen[own], names), *others])


def read_table(
    board: Board, cast: Cast, names: CardNames, unentered: Unentered = Unentered.NOTHING
) -> str:
    table = _("On the table: {cards}.").format(cards=names.cards(board.table))
    sentences = [table if board.table else _("The table is bare.")]
    for seat, name in enumerate(cast.names):
        if seat != cast.you and (shown := board.face_up(seat)):
            sentences.append(_("{name} shows {cards}.").format(name=name, cards=names.cards(shown)))
    if board.wild and not any(SEVEN_OF_CUPS in pile for pile in board.piles):
        sentences.append(tell_wild(board.wild, names))
    if Unentered.DEAL not in unentered:
        sentences.append(f"{stock_left(board.stock_size)}.")
    return " ".join(sentences)


def read_score(
    board: Board, totals: tuple[int, ...], cast: Cast, unentered: Unentered = Unentered.NOTHING
) -> str:
    if Unentered.PILES in unentered:
        return _(NO_STANDINGS)
    names = CardNames.of(catalogue()[board.rules.id])
    return " ".join(
        _("{side}: {points} in the match; {cards} and {swept} this round.").format(
            side=cast.side(side),
            points=points(total),
            cards=card_count(len(board.piles[side])),
            swept=names.fill(ngettext("{count} sweep", "{count} sweeps", sweeps), count=sweeps),
        )
        for side, (total, sweeps) in enumerate(zip(totals, board.sweep_counts, strict=True))
    )


def stock_left(count: int) -> str:
    left = ngettext("{count} card left", "{count} cards left", count).format(count=count)
    return left if count else _("Last deal")
