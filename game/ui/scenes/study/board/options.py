"""Every legal move of a position, with its value and its reason. Pressing one plays it."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from game.coach.grades import Grade, cost_of, grade_of
from game.controller.activities.analysis import Analysis
from game.controller.play.showing import Study, standing_after
from game.engine.moves import Move
from game.engine.scoring import score_round
from game.i18n.advice import brief, explain, grade_name
from game.i18n.chance_words import percent
from game.i18n.entry_words import tell_unjudged
from game.i18n.figures import either
from game.i18n.language import _, decimal
from game.i18n.match_words import cast_of
from game.i18n.move_words import describe_anyones_move
from game.i18n.phrases import say
from game.i18n.showing_words import tell_marks, tell_totals, tell_winner
from game.ui.cards.sprites import CardArt
from game.ui.draw.theme import Style, Theme
from game.ui.table.advice.chances import chances_table
from game.ui.widgets.base import Widget
from game.ui.widgets.buttons import Tile, small_button
from game.ui.widgets.chips import move_chips
from game.ui.widgets.label import RIGHT, Label, note
from game.ui.widgets.layout import Column, Row

_AT_FIRST = 20  # a crowded Escoba table has hundreds


class MoveTile(Tile):
    """While it is pointed at or focused, the table shows its move."""

    def __init__(
        self, move: Move, content: Widget, action: Callable[[], object], key: str, name: str
    ) -> None:
        super().__init__(content, action, key, padding=(9, 6), name=name)
        self.move = move


def options_page(
    analysis: Analysis, art: CardArt, theme: Theme, show_all: Callable[[], object] | None
) -> Widget:
    variation, cast, view = analysis.variation, cast_of(analysis.saved), analysis.view
    parts: list[Widget | None] = []
    if analysis.rounds and variation.branch is not None:
        back = partial(analysis.go_to, variation.branch, as_played=True)
        what_if = Label(_("What if?"), Style.BOLD, "accent")
        parts.append(Row([what_if.growing(), small_button(_("As it was played"), back, "rejoin")]))
    if view.board.is_over:
        line = _("{name}: {value}")
        parts.append(Label(_("The points of this round"), Style.SMALL_BOLD))
        points = enumerate(score_round(view.board).points)
        parts += [Label(line.format(name=cast.side(side), value=won)) for side, won in points]
        if view.scores is not None:
            standing = standing_after(view.board, view.scores)
            parts.append(Label(tell_winner(standing, cast), Style.SMALL_BOLD))
            parts.append(Label(tell_totals(standing, cast)))
        return Column(parts, 6)
    if not analysis.may_play:
        return Column([*parts, note(tell_unjudged(analysis, cast, art.deck.names))], 6)
    if caveat := analysis.caveat():
        parts.append(note(say(caveat, art.deck.names)))
    if view.seat is not None and view.seat != analysis.own_seat:
        whose = _("Here you play for {name}.").format(name=cast.names[view.seat])
        parts.append(Label(whose, Style.SMALL_BOLD))
    if (study := analysis.study) is None:
        return Column([*parts, note(_("Weighing the moves…"))], 6)
    options, played = study.options, [*filter(None, [variation.played_here])]
    for place, advice in enumerate(options):
        if place < _AT_FIRST or not show_all or advice.move == variation.played_here:
            parts.append(_option(analysis, art, study, place))
    if show_all and len(options) > _AT_FIRST:
        parts.append(small_button(_("Show every move"), show_all, "all"))
    if either(True, False):
        parts.append(chances_table(art, theme, study, played, None, analysis.show_why))
    about = _("The figure is what a move costs, in points, against the best.")
    if view.scores is not None:
        about = _(
            "The figures are the chance of winning the match, and what a move loses of it, "
            "told in points."
        )
    return Column([*parts, either(note(about), None)], 7)


def _option(analysis: Analysis, art: CardArt, study: Study, place: int) -> Widget:
    advice, best = study.options[place], study.options[0]
    names, move = art.deck.names.among(cast_of(analysis.saved).names), advice.move
    is_played = move == analysis.variation.played_here
    grade = grade_of(advice, best)
    word = grade_name(grade)
    if is_played:
        word = _("Played: {grade}").format(grade=word.lower())
    cost = decimal(-cost_of(advice, best), signed=True)
    chance = None if advice.win is None else percent(advice.win)
    # The other moves stand below with their own reasons.
    is_told_whole = is_played or not place
    whole = replace(advice, alternatives=(), line=(), win=either(None, advice.win))
    reason = explain(whole, names) if is_told_whole else brief(advice, names)
    tag = Label(word, Style.TINY_BOLD, "accent" if grade > Grade.FINE else "chosen", RIGHT)
    chips = move_chips(art, move)
    # Where the line is too short, a pair of cards stays together and the grade wraps.
    told = [chips.growing(), tag] if len(move.take) > 1 else [chips, tag.growing()]
    top = Row([*told, either(Label(cost, Style.SMALL_BOLD), None)], 8)
    chance = chance and _("Chance of winning: {chance}").format(chance=chance)
    under = either(Label(chance, Style.TINY_BOLD, "quiet", RIGHT), None) if chance else None
    figures = either(f"{cost}. {f'{chance}. ' if under else ''}", "")
    spoken = f"{describe_anyones_move(move, names)} {word}. {figures}{reason}"
    spoken += f" {tell_marks(study.marks(move), names)}".rstrip()
    content = Column([top, Label(reason, Style.SMALL), under], 2)
    return MoveTile(move, content, partial(analysis.choose, move), f"option:{place}", spoken)
