"""What is said of a round that is entered from real cards."""

from game.coach.debrief import Debrief
from game.controller.activities.analysis import Analysis
from game.controller.entering.editor import RoundEditor
from game.controller.entering.edits import Objection, Refused
from game.engine.board import playing
from game.engine.seating import deal_plan
from game.i18n.card_names import CardNames
from game.i18n.language import _, capitalised, ngettext
from game.i18n.narration import Cast, tell
from game.i18n.position_words import deal_name
from game.model.saved import SavedMatch
from game.problem import N_

_OBJECTIONS = {
    Objection.WAS_DEALT_TO_THE_TABLE: N_("The opening table already has {card}."),
    Objection.WAS_PLAYED: N_("Move {number} already has {card}."),
    Objection.IS_HELD: N_("You gave {card} to {name}, in deal {number}."),
    Objection.NOT_IN_THE_HAND: N_("{name}: the hand that you entered does not have {card}."),
    Objection.HAND_IS_FULL: N_("{name}: this hand is full. Pick one of its cards to take it back."),
    Objection.THROWN_IN: N_("A round cannot open with {cards}: the cards would be dealt again."),
    Objection.HAD_TO_CAPTURE: N_("With {card} in hand, {name} had to capture at move {number}."),
    Objection.ANY_HAND_HAD_TO_CAPTURE: N_(
        "With any of the cards that are left, {name} had to capture at move {number}."
    ),
    Objection.NOT_ON_THE_TABLE: N_("The table does not have {card}."),
    Objection.NO_SUCH_CAPTURE: N_("{card} has no capture that includes {cards}."),
    Objection.ROUND_IS_OVER: N_("Every card has been played. Step back to change one."),
    Objection.MATCH_WAS_OVER: N_("At that score the match would already be over."),
}


def tell_unjudged(analysis: Analysis, cast: Cast, names: CardNames) -> str:
    """For a position in which the hand to play was not entered."""
    board, move = analysis.view.board, analysis.variation.next_move
    seat = board.to_move or 0
    why = _("{name}: this hand was not entered, so no move is judged from it.")
    played = f"{tell(playing(board, seat, move), cast, names)} " if move else ""
    return played + why.format(name=cast.names[seat])


def tell_unfinished(analysis: Analysis, found: Debrief) -> str:
    """How much of a round that stops early could be judged."""
    made, judged = len(analysis.variation.played), len(found.review.moves)
    stops = ngettext(
        "The entered round stops after {count} move.",
        "The entered round stops after {count} moves.",
        made,
    )
    if not judged:
        return f"{stops.format(count=made)} " + _("No move from this seat can be judged yet.")
    count = ngettext(
        "{count} move from this seat is judged, where the hand is known.",
        "{count} moves from this seat are judged, where the hand is known.",
        judged,
    )
    return f"{stops.format(count=made)} {count.format(count=judged)}"


def tell_refused(refused: Refused, cast: Cast, names: CardNames) -> str:
    cards, is_capture = refused.cards, refused.objection is Objection.NO_SUCH_CAPTURE
    sentence = _(_OBJECTIONS[refused.objection]).format(
        card=names.cards(cards[:1]),
        cards=names.cards(cards[is_capture:]),
        name=cast.names[refused.seat],
        number=refused.number,
    )
    return capitalised(sentence)


def place_title(round_editor: RoundEditor) -> str:
    if round_editor.move_index < 0:
        return _("The opening table")
    if round_editor.turn is None:
        return _("The end of the round")
    move, deals = (
        _("Move {number}").format(number=round_editor.move_index + 1),
        _deals(round_editor),
    )
    return f"{move} · {deal_name(round_editor.turn.deal, deals)}" if deals > 1 else move


def ask(round_editor: RoundEditor, cast: Cast, names: CardNames) -> str:
    """What the next card picked will mean."""
    if round_editor.holder is not None:
        return _("Which cards did {name} hold?").format(name=cast.names[round_editor.holder])
    if captures := round_editor.captures:
        return _("What did {card} take?").format(card=names.card(captures[0].card))
    if round_editor.move_index < 0:
        question = _("Pick card {number} of {count}.")
        return question.format(number=round_editor.place + 1, count=round_editor.table_size)
    if round_editor.turn is None:
        points, line = round_editor.saved.match.results, _("{name}: {value}")
        sides = enumerate(points[0].points if points else ())
        return " · ".join(line.format(name=cast.side(side), value=won) for side, won in sides)
    question = _("Which card did {name} play?")
    if round_editor.inserts:
        question = _("Which card of {name}’s was left out here?")
    return question.format(name=cast.names[round_editor.turn.seat])


def tell_news(round_editor: RoundEditor, cast: Cast, names: CardNames) -> str:
    """What the last change did, then what is left to see to."""
    said = [tell(event, cast, names) for event in round_editor.news]
    if round_editor.altered:
        altered = ngettext(
            "{count} other move now captures differently.",
            "{count} other moves now capture differently.",
            round_editor.altered,
        )
        said.append(altered.format(count=round_editor.altered))
    if round_editor.snag:
        said.append(tell_refused(round_editor.snag, cast, names))
    if (waiting := len(round_editor.entry.plays) - len(round_editor.course.moves) - 1) > 0:
        kept = ngettext("{count} later card is kept.", "{count} later cards are kept.", waiting)
        said.append(kept.format(count=waiting))
    board = round_editor.board
    if board and board.rules.declarations and set(board.hand_sizes) == {board.rules.hand_size}:
        said.append(_("If anyone declared a hand, enter it first."))
    return " ".join(said)


def tell_place(round_editor: RoundEditor, cast: Cast, names: CardNames) -> str:
    """What has been entered at the present place, if anything."""
    moves, board, index = round_editor.course.moves, round_editor.board, round_editor.move_index
    if board and index < len(moves):
        return tell(playing(board, board.to_move or 0, moves[index]), cast, names)
    cards = round_editor.entry.shown[round_editor.place :][:1]
    return f"{capitalised(names.cards(cards))}." if cards else ""


def entry_progress(saved: SavedMatch) -> str:
    """For a list of matches."""
    if saved.match.results:
        return _("Entered to its end")
    count = saved.match.record.move_count
    return ngettext("{count} move entered", "{count} moves entered", count).format(count=count)


def _deals(round_editor: RoundEditor) -> int:
    return len(deal_plan(round_editor.record.rules, round_editor.record.seating)[1])
