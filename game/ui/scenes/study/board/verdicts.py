"""What the review found in a round: first in plain words, and then in figures."""

from collections.abc import Callable
from functools import partial

from game.coach.debrief import Debrief, Luck
from game.coach.review import MoveReview
from game.controller.activities.analysis import Analysis
from game.engine.shuffle import name_deal_code
from game.i18n.advice import brief
from game.i18n.entry_words import tell_unfinished
from game.i18n.language import _, decimal
from game.i18n.match_words import cast_of
from game.i18n.move_words import describe_anyones_move, tell_better, tell_played
from game.problem import N_
from game.ui.cards.sprites import CardArt
from game.ui.draw.theme import Style
from game.ui.widgets.base import Widget
from game.ui.widgets.buttons import Tile
from game.ui.widgets.chips import move_chips
from game.ui.widgets.label import RIGHT, Label, note
from game.ui.widgets.layout import Column, Row, Rule

_LUCK = {
    Luck.KIND: N_("The cards were kind."),
    Luck.A_LITTLE_KIND: N_("The cards were a little kind."),
    Luck.EVEN: N_("The cards fell about evenly."),
    Luck.A_LITTLE_UNKIND: N_("The cards were a little unkind."),
    Luck.UNKIND: N_("The cards were unkind."),
}


def in_words(
    analysis: Analysis, found: Debrief, art: CardArt, go: Callable[[int], object]
) -> list[Widget | None]:
    cast = cast_of(analysis.saved)

    def moment(title: str, tone: str, key: str, move: MoveReview) -> Widget:
        names, played = art.deck.names.among(cast.names), move.played
        number, reason = _("Move {number}").format(number=move.index + 1), brief(played, names)
        made = describe_anyones_move(played.move, names) + " "
        if move.best.move != played.move:
            reason = f"{reason} {tell_better(move.best, names)}"
            if move.seat == cast.you:
                made, reason = "", f"{tell_played(played.move, move.seat, cast, names)} {reason}"
        top = Row([Label(title, Style.BOLD, tone).growing(), move_chips(art, played.move)], 6)
        words = Label(_("{name}: {value}").format(name=number, value=reason), Style.SMALL)
        spoken = f"{title}. {number}. {made}{reason}"
        content = Column([top, words], 2)
        return Tile(content, partial(go, move.index), key, padding=(9, 6), name=spoken)

    def partners(move: MoveReview) -> Widget:
        title = _("In {name}’s place").format(name=cast.names[move.seat])
        is_yours = move.seat == cast.you
        return moment(_("In your place") if is_yours else title, "accent", "partner", move)

    slip = max(found.partners_mistakes, key=lambda each: each.cost, default=None)
    well, learn = found.done_well, found.to_learn
    none = Label(_("No mistakes this round."), Style.BOLD, "chosen")
    faultless = none if found.review.moves else None
    return [
        moment(_("Well played"), "chosen", "well", well) if well else None,
        moment(_("One to learn from"), "accent", "learn", learn) if learn else faultless,
        partners(slip) if slip else None,
        Label(_(_LUCK[found.luck]), Style.BOLD)
        if found.luck
        else note(tell_unfinished(analysis, found)),
    ]


def in_figures(analysis: Analysis, found: Debrief) -> Widget:
    cast, seat = cast_of(analysis.saved), analysis.own_seat
    seating = cast.seating
    lost = Label(decimal(found.review.points_lost(seat)), Style.TITLE, "accent")
    headline = Label(_("Points lost this round, against the best moves"), Style.SMALL_BOLD)
    if (split := found.review.splits.get(seating.side_of(seat))) is None:
        figure = Row([headline.growing(), lost]) if found.review.moves else None
        return Column([figure, note(tell_unfinished(analysis, found))], 4)
    split = split.to_a_tenth()
    own, others, weight = split.own_play, split.others_play, split.score_weight
    own_name = _("Your play") if seat == cast.you else _("Own play")
    parts = {
        _("Luck"): split.luck,
        _("The team’s play") if seating.teams else own_name: own,
        _("The opponents’ play") if seating.players > 2 else _("The opponent’s play"): others,
        **({_("What the match score changed"): weight} if weight else {}),
    }
    why = _("A mistake counts for more in a close match, and for less in a one-sided one.")
    code = name_deal_code(analysis.saved.match.record.deal_code)
    return Column(
        [
            Row([headline.growing(), lost]),
            Label(_("Luck and skill"), Style.BOLD, "accent"),
            *(_line(name, value, Style.SMALL) for name, value in parts.items()),
            Rule(),
            _line(_("Point difference"), split.result, Style.SMALL_BOLD),
            note(why) if weight else None,
            None if analysis.saved.entry else note(_("Deal code: {code}").format(code=code)),
        ],
        4,
    )


def _line(name: str, value: float, style: Style) -> Row:
    return Row(
        [Label(name, style).growing(), Label(decimal(value, signed=True), style, align=RIGHT)]
    )
