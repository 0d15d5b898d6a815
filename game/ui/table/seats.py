"""Draws what stands at each seat: its plate, its last move and its side's pile; and the stock."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from pygame import Rect, Surface

from game.engine.board import Board
from game.engine.events import Played
from game.engine.seating import Seat, Side
from game.i18n.language import _
from game.i18n.match_words import cast_of, role_of
from game.i18n.narration import Cast, last_move_line
from game.i18n.readouts import stock_left
from game.model.saved import SavedMatch
from game.ui.cards.faces import chip
from game.ui.cards.sprites import mat
from game.ui.draw.icons import icon
from game.ui.draw.text import Type
from game.ui.draw.theme import INK, PAPER, Colour
from game.ui.table.layout import Box, Layout, Pose
from game.ui.widgets.base import Paint


@dataclass(frozen=True, slots=True)
class Company:
    """Who is playing, as the plates show it."""

    cast: Cast
    roles: tuple[str, ...]  # by seat: the level, the team
    totals: tuple[int, ...]  # by side


def company_of(saved: SavedMatch, totals: tuple[int, ...]) -> Company:
    roles = tuple(role_of(saved, seat) for seat in range(len(saved.players)))
    return Company(cast_of(saved), roles, totals)


def rect_of(box: Box) -> Rect:
    return Rect([round(each) for each in box])


def draw_badge(
    paint: Paint,
    text: str,
    centre: tuple[float, float],
    fill: Colour,
    ink: Colour,
    size: float = 15,
) -> Rect:
    theme = paint.theme
    words = Type("serif", theme.px(size * 1.1)).render(text, ink)
    height = theme.px(size * 1.45)
    area = Rect(0, 0, max(height, words.width + theme.px(size * 0.8)), height)
    area.center = (round(centre[0]), round(centre[1]))
    paint.canvas.box(area, fill, height // 2, theme.colours.brass, theme.px(1))
    paint.canvas.centred(words, area.center)
    return area


def draw_seats(paint: Paint, layout: Layout, board: Board, company: Company) -> None:
    last_moves = {each.seat: each for each in board.played}
    for seat, place in layout.places.items():
        _draw_plate(paint, rect_of(place.plate), board, company, seat)
        if seat in last_moves:
            _draw_last_move(paint, rect_of(place.last_move), last_moves[seat])
    for side in range(board.seating.sides):
        _draw_pile(paint, layout, board, side)
    _draw_stock(paint, layout, board)


def draw_counts(paint: Paint, layout: Layout, board: Board) -> None:
    """Drawn after the cards, so that a capture landing on a pile never hides its count."""
    colours = paint.theme.colours
    for side, pile in enumerate(board.piles):
        pose = layout.pile_pose(side)
        y = pose.y + pose.height * 0.36
        draw_badge(paint, str(len(pile)), (pose.x, y), colours.panel, colours.text)
        if earned := len(board.sweeps[side]) + board.declared_points[side]:
            x = pose.x + pose.height * 0.72
            draw_badge(paint, f"+{earned}", (x, y), colours.accent, colours.on_accent)


def _draw_plate(paint: Paint, area: Rect, board: Board, company: Company, seat: Seat) -> None:
    canvas, colours, px = paint.canvas, paint.theme.colours, paint.theme.px
    has_turn = board.to_move == seat and board.deals_made > 0
    edge, line = (colours.accent, 3) if has_turn else (colours.edge, 1)
    canvas.box(area, colours.control if has_turn else colours.panel, px(10), edge, px(line))
    total = Type("serif", px(26)).render(
        str(company.totals[board.seating.side_of(seat)]), colours.accent
    )
    right = area.right - px(16) - max(total.width, px(16))
    canvas.centred(total, ((right + area.right - px(3)) / 2, area.centery))
    canvas.fill(Rect(right - px(1), area.y + px(9), px(1), area.height - px(18)), colours.edge)
    left = area.x + px(10)
    top = area.y + px(14) if company.roles[seat] or seat == board.dealer else area.centery
    if has_turn:
        canvas.centred(icon("play", px(13), colours.accent), (left + px(4), top))
    indent = px(13) if has_turn else 0
    name = Type("text-bold", px(17))
    _draw_line(paint, company.cast.names[seat], name, colours.text, (left + indent, top), right)
    role, y = Type("text", px(14)), area.y + px(32)
    if seat == board.dealer:
        words = Type("text-bold", px(12)).render(_("Dealer"), INK)
        tag = Rect(left, y - px(7.5), words.width + px(8), px(15))
        canvas.box(tag, PAPER, px(4))
        canvas.centred(words, tag.center)
        left = tag.right + px(5)
    _draw_line(paint, company.roles[seat], role, colours.quiet, (left, y), right)


def _draw_line(
    paint: Paint, text: str, type_: Type, colour: Colour, start: tuple[int, int], right: int
) -> None:
    room = right - start[0] - paint.theme.px(4)
    if type_.width(text) * 0.9 > room:
        text = text.partition(" ·")[0]
    type_ = type_.fitted(text, room)
    image = type_.render(type_.shortened(text, room), colour)
    paint.canvas.image(image, (start[0], start[1] - image.height / 2))


def _draw_last_move(paint: Paint, area: Rect, played: Played) -> None:
    """A short sentence, with the cards in it shown as tags."""
    move, sentence = played.move, last_move_line(played, paint.art.deck.names)
    slots = {"{card}": [move.card], "{cards}": move.take}
    for size in (15, 13, 11):
        type_, height = Type("text", paint.theme.px(size)), paint.theme.px(size * 1.3)
        pieces: list[Surface] = []
        for word in re.findall(r"\{cards?\}|[^\s{]+", sentence):
            if word in slots:
                pieces += [chip(paint.art.deck, card, height) for card in slots[word]]
            else:
                pieces.append(type_.render(word, paint.theme.colours.text))
        lines = _wrapped(pieces, area.width - paint.theme.px(8), paint.theme.px(4))
        if len(lines) <= 2:
            break
    for number, line in enumerate(lines):
        x, y = area.x + paint.theme.px(6), area.y + (number + 0.55) * (height + paint.theme.px(1.5))
        for piece in line:
            paint.canvas.image(piece, (x, y - piece.height / 2))
            x += piece.width + paint.theme.px(4)


def _wrapped(pieces: Sequence[Surface], width: int, gap: int) -> list[list[Surface]]:
    lines: list[list[Surface]] = [[]]
    for piece in pieces:
        if lines[-1] and sum(each.width + gap for each in lines[-1]) + piece.width > width:
            lines.append([])
        lines[-1].append(piece)
    return lines


def _draw_heap(paint: Paint, pose: Pose, count: int) -> None:
    if count:
        paint.canvas.centred(paint.art.pile(pose.height, count), (pose.x, pose.y))


def _draw_pile(paint: Paint, layout: Layout, board: Board, side: Side) -> None:
    pile = layout.pile_pose(side)
    width = paint.art.deck.width(pile.height) / 2 + pile.height * 0.88
    left = pile.x - paint.art.deck.width(pile.height) / 2 - pile.height * 0.06
    paint.canvas.image(
        mat((round(width + pile.height * 0.06), round(pile.height * 1.14))),
        (left, pile.y - pile.height * 0.55),
    )
    for number, card in enumerate(board.sweeps[side]):
        pose = layout.sweep_pose(side, number, card)
        paint.canvas.centred(paint.art.resting(card, pose.height, pose.angle), (pose.x, pose.y))
    _draw_heap(paint, pile, len(board.piles[side]))


def _draw_stock(paint: Paint, layout: Layout, board: Board) -> None:
    theme, pose, left = paint.theme, layout.stock_pose(), board.stock_size
    if not left and board.deals_made == 1:
        return  # a game of one deal has no last one to announce
    _draw_heap(paint, pose, left)
    text = stock_left(left)
    x = pose.x + paint.art.deck.width(pose.height) / 2 + theme.px(11) if left else layout.stock.x
    room = round(layout.stock.right - x)
    type_ = Type("text" if left else "text-bold", theme.px(15))
    type_ = type_.fitted(max(text.split(" "), key=type_.width), room)
    lines = type_.wrap(text, room)
    for number, line in enumerate(lines):
        y = pose.y + (number - len(lines) / 2) * type_.line_height
        paint.canvas.image(type_.render(line, theme.colours.text), (x, y))
