"""The leading moves side by side: a bar for the chance of winning, and one for each point."""

import math
from collections.abc import Callable, Sequence
from functools import partial

from pygame import Rect

from game.coach.advice import NAMED_POINTS, Advice
from game.controller.play.showing import Study
from game.engine.moves import Move
from game.engine.rules import Category
from game.i18n.figures import either
from game.i18n.language import _
from game.i18n.showing_words import chance_figure, chance_of, line_name, tell_chances
from game.ui.cards.sprites import CardArt
from game.ui.draw.text import Type
from game.ui.draw.theme import Style, Theme
from game.ui.widgets.base import Paint, Widget
from game.ui.widgets.buttons import Tile
from game.ui.widgets.chips import move_chips
from game.ui.widgets.label import CENTRE, Label
from game.ui.widgets.layout import Column, Middle, Row, Space
from game.ui.widgets.pictures import Drawing

_MOST_SWEEPS = 1.5  # the lead that fills half a bar
# These have a row only while a move gives them some chance.
_BONUSES = (Category.ALL_COINS, Category.ALL_SEVENS, Category.GRANDE, Category.NAPOLA)
_IN_REACH = 0.02
_NAME_SHARE = 1.15  # of a move's column


class _Heading(Tile):
    """A move's cards. The one that is being explained is framed."""

    is_shown = False

    def draw_ground(self, paint: Paint) -> None:
        theme, colours = paint.theme, paint.theme.colours
        fill = colours.selection if self.is_shown else colours.control
        edge = colours.text if self.is_shown or paint.hovered is self else colours.edge
        paint.canvas.box(self.rect, fill, theme.px(6), edge, theme.px(2 if self.is_shown else 1))


class _Bars(Column):
    def spoken(self) -> str:
        """Each heading says its own column."""
        return ""


def chances_table(
    art: CardArt,
    theme: Theme,
    study: Study,
    wanted: Sequence[Move],
    shown: Move | None,
    show: Callable[[Move], object],
) -> Widget | None:
    """The leading moves and the `wanted`, in as many tables as they need. None if uncounted."""
    room = 3 if theme.zoom == 1 else 2
    moves, rules = study.leading(room, *wanted), study.view.board.rules
    names, best = art.deck.names, moves[0]
    counted = [
        line
        for line in Category
        if line in NAMED_POINTS and line in best.chances
        if line not in _BONUSES or any(each.chances.get(line, 0) >= _IN_REACH for each in moves)
    ]
    lines: list[Category | None] = [*[None] * (best.win is not None), *counted]
    if not lines:
        return None

    equals = [each.move for each in moves if each.move in best.level]

    def heading(place: int, advice: Advice) -> Widget:
        is_level = advice.move in equals or (not place and equals)
        sign = Label(_("As good"), Style.TINY_BOLD, align=CENTRE, one_line=True)
        parts = [move_chips(art, advice.move, 20, CENTRE), sign if is_level else None]
        spoken = tell_chances(advice, lines, rules, names)
        action, key = partial(show, advice.move), f"chances:{place}"
        tile = _Heading(Middle(Column(parts, 0)), action, key, padding=(3, 4), name=spoken)
        tile.is_shown = advice.move == shown
        return tile.growing()

    def row(name: str, style: Style, cells: list[Widget]) -> Widget:
        return Row([Label(name, style).growing(_NAME_SHARE), *(e.growing() for e in cells)], 6)

    def table(places: range) -> Widget:
        some = moves[places.start : places.stop]
        if not either(True, False):  # the bars wait for the Figures button
            return Row([*map(heading, places, some)], 6, stretch=True)

        def blanks() -> list[Widget]:
            return [Space().growing() for _blank in places[len(some) :]]

        rows = [
            row(
                line_name(line, rules, names),
                Style.TINY if line else Style.TINY_BOLD,
                [*(_bar(chance_of(each, line), line) for each in some), *blanks()],
            )
            for line in lines
        ]
        if any(each.line for each in some):
            scores = [_score(study, each.move) for each in some]
            rows.insert(0, row(_("Score"), Style.TINY_BOLD, [*scores, *blanks()]))
        corner = Middle(Label(_("Chances"), Style.SMALL_BOLD, "accent")).growing(_NAME_SHARE)
        top = Row([corner, *map(heading, places, some), *blanks()], 6, stretch=True)
        return Column([top, _Bars(rows, 3)], 6)

    columns = math.ceil(len(moves) / math.ceil(len(moves) / room))
    return Column([table(range(n, n + columns)) for n in range(0, len(moves), columns)], 10)


def _score(study: Study, move: Move) -> Widget:
    """Where best play ends, the mover's side first."""
    line, view = study.line(move), study.view
    if line is None or line.standing is None:
        return Space()
    side, totals = view.board.seating.side_of(view.seat or 0), line.standing.totals
    return Label(f"{totals[side]}–{totals[1 - side]}", Style.SMALL_BOLD, align=CENTRE)


def _bar(chance: float | None, line: Category | None) -> Widget:
    return Space() if chance is None else Drawing(0, 20, partial(_draw_bar, chance, line))


def _draw_bar(chance: float, line: Category | None, paint: Paint, area: Rect) -> None:
    """Filled from the left; or for sweeps from the middle, towards whoever is ahead."""
    px, canvas, colours = paint.theme.px, paint.canvas, paint.theme.colours
    track = area.inflate(0, -px(7 if line else 3))
    type_ = Type("text" if line else "text-bold", px(14))
    figure = type_.render(chance_figure(chance, line), colours.text)
    track.width -= px(40)
    canvas.image(figure, (track.right + px(3), area.centery - figure.height / 2))
    start, end, ink = 0.0, chance, colours.brass if line else colours.chosen
    if line is Category.SWEEPS:
        start, end = sorted((0.5, 0.5 + min(max(chance / _MOST_SWEEPS, -1), 1) / 2))
        ink = colours.accent if chance < 0 else ink
    canvas.box(track, colours.well, px(3), colours.edge, px(1))
    if wide := round(track.width * (end - start)):
        canvas.box(Rect(track.x + track.width * start, track.y, wide, track.height), ink, px(3))
    canvas.fill(Rect(track.centerx, track.y - px(2), px(1), track.height + px(4)), colours.quiet)
