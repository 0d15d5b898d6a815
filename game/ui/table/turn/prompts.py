"""The words that say what to do next, and that describe a move being chosen."""

from game.engine.cards import Card
from game.engine.moves import FIFTEEN, Move
from game.i18n.card_names import CardNames
from game.i18n.language import _, capitalised, ngettext
from game.i18n.move_words import describe_move
from game.ui.table.turn.selection import LETTERS, Selection
from game.ui.table.turn.sums import open_sums


def describe_focus(selection: Selection, card: Card, names: CardNames) -> str:
    name = f"{capitalised(names.card(card))}."
    if card in selection.picked:
        return _("{option} Selected.").format(option=name)
    if card not in selection.view.hand:
        return name
    moves = selection.moves_of(card)
    if not selection.helps or not moves:
        return name
    if len(moves) == 1:
        return describe_move(moves[0], names)
    sentence = ngettext("{card} has {count} capture.", "{card} has {count} captures.", len(moves))
    return capitalised(sentence.format(card=names.card(card), count=len(moves)))


def not_your_turn(name: str) -> str:
    return _("It is now {name}’s turn. {name}, move to a card first.").format(name=name)


def run_notice() -> str:
    return _("Too many presses in a row. Stop for a moment, or move to another card.")


def name_the_offer(selection: Selection, offer: Move, names: CardNames, *, in_full: bool) -> str:
    told = describe_move(offer, names)
    if offer not in selection.lettered:
        return told
    letter = _("Capture {letter}.").format(letter=LETTERS[selection.lettered.index(offer)])
    return f"{letter} {told}" if in_full else letter


def brief_instruction(selection: Selection, offer: Move | None, keys: dict[str, str] | None) -> str:
    """One line, which leaves room for the lettered captures."""
    if not selection.lettered:
        return ""
    if not (keys and offer):
        return _what_to_pick(selection)
    letter = LETTERS[selection.lettered.index(offer)]
    return _("Capture {letter}: press {accept}.").format(letter=letter, **keys)


def _what_to_pick(selection: Selection) -> str:
    if selection.lettered:
        *others, last = LETTERS[: len(selection.lettered)]
        sentence = _("Which capture, {letters} or {last}?")
        return sentence.format(letters=", ".join(others), last=last)
    if len(sums := open_sums(selection)) != 1:
        return _("Pick the cards to take on the table.")
    terms, goal = sums[0]
    if goal == FIFTEEN:
        sentence = _(
            "With your card you have {sum}. Pick cards worth {missing} more, to make {goal}."
        )
    else:
        sentence = _("You have picked {sum}. Pick cards worth {missing} more, to make {goal}.")
    return sentence.format(sum=sum(terms), missing=goal - sum(terms), goal=goal)


def instruction(
    selection: Selection,
    focus: Card | None,
    offer: Move | None,
    names: CardNames,
    *,
    keys: dict[str, str] | None,
    whose: str = "",
    is_spoken: bool = False,
    with_tip: bool = True,
) -> str:
    """`keys` is None for a pointer. `whose` is the player's name, where several people play."""
    if selection.card is None:
        how = _("Press {accept} to play it.").format_map(keys) if keys else _("Click to play it.")
        if is_spoken and focus and focus in selection.view.hand:
            return f"{describe_focus(selection, focus, names)} {how}"
        named = _("{name}, play a card from your hand.").format(name=whose)
        call = named if whose else _("Your turn: play a card from your hand.")
        if keys and with_tip:
            return f"{call} " + _("The arrows choose, and {accept} plays.").format_map(keys)
        return call
    if not selection.helps:
        if keys:
            how = _("{pick} picks the cards to take. {accept} plays, {back} puts the card back.")
            return how.format_map(keys)
        return _("Pick the cards to take, or lay your card down.")
    if selection.ready and len(selection.candidates) == 1:
        return describe_move(selection.ready, names) + " " + _("Confirm, or put it back.")
    if selection.ready and not (keys and offer != selection.ready):
        return _("Take these, or pick more cards.")
    if keys and offer:
        told = name_the_offer(selection, offer, names, in_full=is_spoken)
        how = _("Press {accept} to take; arrows show other captures.").format_map(keys)
        return f"{told} {how}"
    return _what_to_pick(selection)
