"""The paper score pad: the game, each side's score, and the points won so far this round."""

from pygame import Rect, Surface

from game.engine.board import Board
from game.engine.cards import SEVEN_OF_COINS
from game.engine.rules import ONE_ROUND, Rules
from game.engine.scoring import scoring_cards
from game.engine.seating import Side
from game.i18n.language import _
from game.i18n.match_words import game_name, game_title, has_house_rules
from game.i18n.narration import Cast
from game.ui.cards.faces import chip, rounded
from game.ui.draw.icons import icon
from game.ui.draw.paper import draw_paper
from game.ui.draw.sides import SIDE_COLOURS, side_mark
from game.ui.draw.surface_cache import cached_surface
from game.ui.draw.text import Type
from game.ui.draw.theme import Colour
from game.ui.table.pad_and_piles.lettering import fitted
from game.ui.table.roster import Roster
from game.ui.widgets.base import Paint

_BINDING: Colour = (0x9C, 0x2B, 0x22)
_RULING: Colour = (0xB9, 0xC6, 0xD8)
_TALLEST_ROW, _TITLE = 30, 17  # design units
_SMALLEST_NAME = 0.78  # of its usual size


def won_so_far(board: Board, side: Side) -> int:
    """The points that nothing can take away any more."""
    worths = scoring_cards(board.rules)
    held = sum(worths.get(card, 0) for card in board.piles[side])
    return len(board.sweeps[side]) + board.declared_points[side] + held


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
    for place in range(sides):
        row = Rect(inner.x, round(y + place * step), inner.width, round(step))
        canvas.fill(Rect(row.topleft, (row.width, px(1))), _RULING)
        _draw_row(paint, row, board, roster, (first + place) % sides)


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


def _draw_row(paint: Paint, row: Rect, board: Board, roster: Roster, side: Side) -> None:
    canvas, colours, size = paint.canvas, paint.theme.colours, row.height
    ink = colours.text if paint.theme.high_contrast else SIDE_COLOURS[side]
    mark = side_mark(side, round(size * 0.46), ink)
    canvas.centred(mark, (row.x + mark.width / 2, row.centery))
    score, coming = score_shown(board, roster.totals, side)
    figures = [Type("serif", round(size * 0.86)).render(str(score), colours.text)]
    if coming:
        figures.append(Type("text-bold", round(size * 0.52)).render(f"+{coming}", colours.accent))
    left, right, gap = row.x + mark.width + round(size * 0.18), row.right, round(size * 0.08)
    for piece in figures:
        canvas.centred(piece, (right - piece.width / 2, row.centery + 1))
        right -= piece.width + (round(size * 0.3) if piece is figures[0] else gap)
    winnings = _winnings(paint, board, side, size)
    room = right - left - sum(piece.width + gap for piece in winnings)
    if not name_lines(roster.cast, side, size, room)[2]:
        winnings, room = [], right - left  # the piles show them too; only this says whose score
    for piece in winnings:
        canvas.centred(piece, (right - piece.width / 2, row.centery + 1))
        right -= piece.width + gap
    lines, type_, _is_whole = name_lines(roster.cast, side, size, room)
    for number, line in enumerate(lines):
        words = fitted(line, type_, room, colours.text)
        y = row.centery + (number - (len(lines) - 1) / 2) * type_.pixels
        canvas.centred(words, (left + words.width / 2, y))


def name_lines(cast: Cast, side: Side, row: int, room: int) -> tuple[list[str], Type, bool]:
    """A side's name for a row that high, and whether it is whole. No word is ever split."""
    name, brief = cast.side(side), cast.brief_side(side)
    large, small = Type("serif", round(row * 0.62)), Type("serif", round(row * 0.46))
    if large.width(name) * _SMALLEST_NAME <= room:
        return [name], large, True
    halves = small.wrap(name, max(1, room))
    if len(halves) == 2 and " ".join(halves) == name:
        return list(halves), small, True
    return [brief], large, large.width(brief) * _SMALLEST_NAME <= room


def _winnings(paint: Paint, board: Board, side: Side, size: int) -> list[Surface]:
    """From the right."""
    colour, pieces = paint.theme.colours.accent, []
    type_, sweeps = Type("text-bold", round(size * 0.52)), len(board.sweeps[side])
    if SEVEN_OF_COINS in board.piles[side] and SEVEN_OF_COINS in scoring_cards(board.rules):
        pieces.append(_framed(chip(paint.art.deck, SEVEN_OF_COINS, round(size * 0.62))))
    if sweeps:
        pieces.append(icon("broom", round(size * 0.7), colour))
    if sweeps > 1:
        pieces.append(type_.render(str(sweeps), colour))
    return pieces


@cached_surface(megabytes=1)
def _framed(tag: Surface) -> Surface:
    """Or its 7 would read as part of the score."""
    line = max(1, tag.height // 14)
    frame = rounded((tag.width + 2 * line, tag.height + 2 * line), tag.height // 4, _BINDING).copy()
    frame.blit(tag, (line, line))
    return frame
