"""The paper score pad: the game, each side's score, and the points won so far this round."""

from typing import NamedTuple

from pygame import Rect

from game.engine.board import Board
from game.engine.rules import ONE_ROUND, Rules
from game.engine.seating import Side
from game.i18n.language import _
from game.i18n.match_words import game_name, game_title, has_house_rules
from game.ui.draw.paper import draw_paper
from game.ui.draw.sides import SIDE_COLOURS, side_mark
from game.ui.draw.text import Type
from game.ui.draw.theme import Colour
from game.ui.table.pad_and_piles.lettering import cut_short, fitted
from game.ui.table.pad_and_piles.sure_points import won_so_far
from game.ui.table.roster import Roster
from game.ui.widgets.base import Paint

_BINDING: Colour = (0x9C, 0x2B, 0x22)
_RULING: Colour = (0xB9, 0xC6, 0xD8)
_TALLEST_ROW, _TITLE = 30, 17  # design units
_SMALLEST_NAME = 0.78  # of its usual size


class PadColumn(NamedTuple):
    edge: int  # where names and sure points begin, and scores end
    type_: Type
    texts: list[str]  # by side


class PadColumns(NamedTuple):
    row: Rect
    names: PadColumn
    scores: PadColumn
    sure: PadColumn


def score_shown(board: Board, totals: tuple[int, ...], side: Side) -> tuple[int, int]:
    """The score, and what the count will add for sure. One round has no earlier total to show."""
    if board.rules.target != ONE_ROUND:
        return totals[side], won_so_far(board, side)
    return totals[side] if any(totals) else won_so_far(board, side), 0


def pad_title(rules: Rules, house_name: str, type_: Type, room: int) -> str:
    """The most telling name that fits whole."""
    names = [house_name, game_title(rules), _("House rules")] * has_house_rules(rules)
    fitting = (each for each in names if each and type_.width(each) * _SMALLEST_NAME <= room)
    return next(fitting, game_name(rules))


def draw_blank_pad(paint: Paint, area: Rect) -> Rect:
    """Gives the part between its margins."""
    px = paint.theme.px
    draw_paper(paint.canvas, paint.theme, area)
    paint.canvas.box(Rect(area.topleft, (area.width, px(7))), _BINDING, px(3))
    return area.inflate(-px(18), 0)


def draw_pad(paint: Paint, area: Rect, heading: str, board: Board, roster: Roster) -> None:
    canvas, px, inner = paint.canvas, paint.theme.px, draw_blank_pad(paint, area)
    title = pad_title(board.rules, roster.house_name, Type("serif", px(_TITLE)), inner.width)
    y = _draw_header(paint, inner, title, heading)
    sides = board.seating.sides
    step = min(px(_TALLEST_ROW), (area.bottom - px(3) - y) / sides)
    first = board.seating.side_of(roster.sitting.own or 0)
    columns = pad_columns(Rect(inner.x, y, inner.width, round(step)), board, roster)
    for place in range(sides):
        canvas.fill(Rect(inner.x, round(y + place * step), inner.width, px(1)), _RULING)
        _draw_row(paint, y + (place + 0.5) * step + 1, columns, (first + place) % sides)


def _draw_header(paint: Paint, inner: Rect, title: str, heading: str) -> int:
    """Gives the y under it."""
    colours, px = paint.theme.colours, paint.theme.px
    lines = [fitted(title, Type("serif", px(_TITLE)), inner.width, colours.text)]
    type_ = Type("text", px(13))
    if type_.width(heading) * 0.85 > inner.width:
        type_ = Type("text", px(11.5))
        lines += [type_.render(line, colours.quiet) for line in type_.wrap(heading, inner.width)]
    else:
        lines.append(fitted(heading, type_, inner.width, colours.quiet))
    y = inner.y + px(8)
    for line, height in zip(
        lines, [px(22), *[round(type_.pixels * 1.2)] * len(lines)], strict=False
    ):
        paint.canvas.centred(line, (inner.centerx, y + height / 2))
        y += height
    return y + px(4)


def pad_columns(row: Rect, board: Board, roster: Roster) -> PadColumns:
    """The sure points keep their room while there are none, so that a score never moves."""
    size, sides = row.height, range(board.seating.sides)
    scores, coming = zip(*(score_shown(board, roster.totals, side) for side in sides), strict=True)
    large, small = Type("serif", round(size * 0.86)), Type("text-bold", round(size * 0.5))
    extras = [f"(+{each})" if each else "" for each in coming]
    aside = max(map(small.width, [*extras, "(+0)"])) + size // 7
    right = row.right - aside * (board.rules.target != ONE_ROUND)
    left = row.x + round(size * 0.64)
    room = right - max(large.width(str(each)) for each in scores) - size // 4 - left
    type_ = Type("serif", round(size * 0.62))
    names = [roster.cast.brief_side(side) for side in sides]
    type_ = type_.fitted(max(names, key=type_.width), room)
    return PadColumns(
        row,
        PadColumn(left, type_, [cut_short(each, type_, room) for each in names]),
        PadColumn(right, large, list(map(str, scores))),
        PadColumn(right + size // 7, small, extras),
    )


def _draw_row(paint: Paint, y: float, columns: PadColumns, side: Side) -> None:
    canvas, colours, row = paint.canvas, paint.theme.colours, columns.row
    ink = colours.text if paint.theme.high_contrast else SIDE_COLOURS[side]
    mark = side_mark(side, round(row.height * 0.46), ink)
    canvas.centred(mark, (row.x + mark.width / 2, y))
    for column, way in ((columns.names, 1), (columns.scores, -1), (columns.sure, 1)):
        words = column.type_.render(column.texts[side], colours.text)
        canvas.centred(words, (column.edge + way * words.width / 2, y))
