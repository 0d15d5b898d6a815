"""A capture as arithmetic: "6 = 4 + 2"."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from game.engine.board import playing
from game.engine.cards import SUIT_LETTERS, Card
from game.engine.moves import FIFTEEN, Move, total_of, value_of
from game.engine.rules import Capture
from game.i18n.language import _, ngettext
from game.rulesets.catalogue import catalogue
from game.ui.table.turn.selection import LETTERS, Selection, has_letters


class Sum(NamedTuple):
    terms: list[int]
    goal: int


def open_sums(selection: Selection) -> list[Sum]:
    """What the cards picked so far are on their way to making."""
    if selection.card is None or not selection.helps or len(selection.candidates) < 2:
        return []
    board = selection.view.board
    value = value_of(selection.card, board.wild)
    picked = [value_of(card, board.wild) for card in board.table if card in selection.picked]
    totals = {total_of(move.take, board.wild) for move in selection.candidates}
    sums = []
    if value in totals and board.rules.capture is not Capture.FIFTEEN and picked:
        sums.append(Sum(picked, value))
    if FIFTEEN - value in totals and (picked or len(totals) == 1):
        sums.append(Sum([value, *picked], FIFTEEN))
    return [each for each in sums if sum(each.terms) < each.goal]


def sum_of(move: Move, wild: int | None, suited: Collection[Card] = ()) -> str:
    """A card that is `suited` has its suit's letter after its value, for the slip to draw."""
    value, total = value_of(move.card, wild), total_of(move.take, wild)
    terms = [
        f"{value_of(card, wild)}{SUIT_LETTERS[card.suit] * (card in suited)}"
        for card in sorted(move.take, key=lambda card: -value_of(card, wild))
    ]
    if not terms:
        return _("Takes nothing")
    if total == value:
        return f"{value} = {_added(terms)}"
    if total + value == FIFTEEN:
        return f"{_added([value, *terms])} = {FIFTEEN}"
    return ngettext("Takes {count} card", "Takes {count} cards", len(terms)).format(
        count=len(terms)
    )


def sums_to_show(selection: Selection, focus: Card | None, offer: Move | None) -> str:
    """For the chosen card, or else the one in focus. A player who wants no help gets none."""
    moves = selection.candidates or (selection.moves_of(focus) if focus else [])
    wild = selection.view.board.wild
    if not selection.helps or not moves:
        return ""
    view = selection.view
    if len(moves) == 1 and playing(view.board, view.seat or 0, moves[0]).sweep:
        return f"{sum_of(moves[0], wild)}\n{_(catalogue()[view.board.rules.id].cheer)}"
    alike = {sum_of(move, wild) for move in moves}
    if len(alike) == 1 and not selection.picked and not selection.lettered:
        return alike.pop()
    if has_letters(moves) and not selection.picked:
        lettered = zip(LETTERS, moves, strict=False)
        return "\n".join(f"{letter}\t{_told_apart(move, moves, wild)}" for letter, move in lettered)
    if move := moves[0] if len(moves) == 1 else offer or selection.ready:
        return _told_apart(move, moves, wild)
    if sums := open_sums(selection):
        return "\n".join(f"{_added(each.terms)} + ? = {each.goal}" for each in sums)
    return ngettext("{count} capture", "{count} captures", len(moves)).format(count=len(moves))


def _told_apart(move: Move, moves: Sequence[Move], wild: int | None) -> str:
    """Among captures with the same sum, the cards that differ show their suits."""
    twins = [each.take for each in moves if sum_of(each, wild) == sum_of(move, wild)]
    return sum_of(move, wild, set(move.take) - set(move.take).intersection(*twins))


def _added(terms: Sequence[int | str]) -> str:
    return " + ".join(map(str, terms))
