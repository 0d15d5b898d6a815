"""The line that always says what to do next, and the words for a move being chosen."""

from game.engine.cards import Card
from game.engine.moves import FIFTEEN, Move, total_of, value_of
from game.engine.rules import Capture
from game.i18n.card_names import CardNames
from game.i18n.language import _, capitalised, ngettext
from game.i18n.move_words import describe_move
from game.ui.table.selection import Selection


def describe_focus(selection: Selection, card: Card, names: CardNames) -> str:
    name = f"{capitalised(names.card(card))}."
    if card in selection.picked:
        return _("{option} Selected.").format(option=name)
    if card not in selection.view.hand:
        offer = selection.offer(card) if selection.helps else None
        return f"{name} {describe_move(offer, names)}" if offer else name
    moves = selection.moves_of(card)
    if not selection.helps or not moves:
        return name
    if len(moves) == 1:
        return describe_move(moves[0], names)
    sentence = ngettext("{card} has {count} capture.", "{card} has {count} captures.", len(moves))
    return capitalised(sentence.format(card=names.card(card), count=len(moves)))


def running_sum(selection: Selection) -> str:
    if selection.card is None or not selection.helps or len(selection.candidates) < 2:
        return ""
    board = selection.view.board
    value, picked = (
        value_of(selection.card, board.wild),
        total_of(tuple(selection.picked), board.wild),
    )
    totals = {total_of(move.take, board.wild) for move in selection.candidates}
    sums = []
    if value in totals and board.rules.capture is not Capture.FIFTEEN:
        sums.append(_("{sum} of {goal}").format(sum=picked, goal=value))
    if FIFTEEN - value in totals:
        sums.append(_("{sum} of {goal}").format(sum=picked + value, goal=FIFTEEN))
    # Two goals at once mean little until a card has been picked.
    return " · ".join(sums) if selection.picked or len(sums) == 1 else ""


def instruction(
    selection: Selection,
    focus: Card | None,
    offer: Move | None,
    names: CardNames,
    *,
    uses_keys: bool,
) -> str:
    if selection.card is None:
        if focus is None or focus not in selection.view.hand:
            return _("Your turn: play a card from your hand.")
        how = _("Enter plays it.") if uses_keys else _("Click to play it.")
        return f"{describe_focus(selection, focus, names)} {how}"
    if not selection.helps:
        if uses_keys:
            return _("Space picks the cards to take. Enter plays, Esc puts the card back.")
        return _("Pick the cards to take, or lay your card down.")
    if selection.ready and len(selection.candidates) == 1:
        return describe_move(selection.ready, names) + " " + _("Confirm, or put it back.")
    if selection.ready:
        return _("Take these, or pick more cards.")
    if uses_keys and offer:
        return describe_move(offer, names) + " " + _("Enter accepts; arrows show other captures.")
    return _("Pick the cards to take on the table.")
