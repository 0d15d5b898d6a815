"""The leading moves side by side: a bar for the chance of winning, and one for each point."""

from collections.abc import Callable, Sequence
from functools import partial

from pygame import Rect

from game.coach.advice import NAMED_POINTS, Advice
from game.engine.moves import Move
from game.engine.rules import Category, Rules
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


def room_for_moves(theme: Theme) -> int:
    return 3 if theme.zoom == 1 else 2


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
    rules: Rules,
    moves: Sequence[Advice],
    shown: Move | None,
    show: Callable[[Move], object],
) -> Widget | None:
    """`moves` are best first. None if nothing was counted for them."""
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
        sign = Label(_("Tied"), Style.TINY_BOLD, align=CENTRE, one_line=True)
        parts = [move_chips(art, advice.move, 20, CENTRE), sign if is_level else None]
        spoken = tell_chances(advice, lines, rules, names)
        action, key = partial(show, advice.move), f"chances:{place}"
        tile = _Heading(Middle(Column(parts, 0)), action, key, padding=(3, 4), name=spoken)
        tile.is_shown = advice.move == shown
        return tile.growing()

    def row(line: Category | None) -> Widget:
        name = Label(line_name(line, rules, names), Style.TINY if line else Style.TINY_BOLD)
        bars = [_bar(chance_of(each, line), line).growing() for each in moves]
        return Row([name.growing(_NAME_SHARE), *bars], 6)

    corner = Middle(Label(_("Chances"), Style.SMALL_BOLD, "accent")).growing(_NAME_SHARE)
    top = Row([corner, *(heading(*each) for each in enumerate(moves))], 6, stretch=True)
    return Column([top, _Bars(list(map(row, lines)), 3)], 6)


def _bar(chance: float | None, line: Category | None) -> Widget:
    return Space() if chance is None else Drawing(0, 20, partial(_draw_bar, chance, line))


def _draw_bar(chance: float, line: Category | None, paint: Paint, area: Rect) -> None:
    """Filled from the left; or for sweeps from the middle, towards whoever is ahead."""
    px, canvas, colours = paint.theme.px, paint.canvas, paint.theme.colours
    track = area.inflate(0, -px(7 if line else 3))
    if either(True, False):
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
