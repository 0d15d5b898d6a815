"""Each seat's name and side, its last move, and the marks of the dealer and the turn."""

import re

from pygame import Rect, Surface

from game.engine.board import Board
from game.engine.events import Played
from game.engine.seating import Seat
from game.i18n.language import _, pgettext
from game.i18n.narration import last_move_line
from game.ui.cards.faces import chip
from game.ui.draw.icons import pointer_mark
from game.ui.draw.text import Type
from game.ui.draw.theme import INK, PAPER
from game.ui.table.furniture.lettering import GOLD, draw_ribbon, fits_ribbon, fitted, rect_of
from game.ui.table.layout.areas import Layout
from game.ui.table.layout.far_edge import FarEdge
from game.ui.table.roster import Roster
from game.ui.widgets.base import Paint


def draw_plates(paint: Paint, layout: Layout, far: FarEdge, board: Board, roster: Roster) -> None:
    boxes = {seat: (spot.plate, spot.last_move) for seat, spot in far.seats.items()}
    if (own := layout.sitting.own) is not None and not layout.has_panel:
        boxes[own] = (layout.own_plate, layout.own_last_move)
    last_moves = {each.seat: each for each in board.played}
    for seat, (plate, line) in boxes.items():
        area = rect_of(line)
        _draw_plate(paint, rect_of(plate), area.right, board, roster, seat)
        if seat in last_moves:
            _draw_last_move(paint, area, last_moves[seat], is_yours=roster.cast.is_called_you(seat))
        elif level := roster.levels[seat]:
            type_, colour = Type("text", paint.theme.px(14)), paint.theme.colours.on_cloth
            paint.canvas.centred(fitted(level, type_, area.width, colour), area.center)


def plate_words(roster: Roster, seat: Seat, dealer: Seat, room: Rect) -> tuple[str, str]:
    """The title and its tag. "Partner" moves to the tag rather than be cut."""
    deals = pgettext("you", "Dealer") if roster.cast.is_called_you(seat) else _("Dealer")
    title, tags = roster.cast.names[seat], [deals] * (seat == dealer)
    if roster.is_partner(seat):
        whole = f"{title} · " + _("Partner")
        if fits_ribbon(room, whole):
            title = whole
        else:
            tags.insert(0, _("Partner"))
    return title, " · ".join(tags)


def _draw_plate(
    paint: Paint, room: Rect, limit: int, board: Board, roster: Roster, seat: Seat
) -> None:
    canvas, px = paint.canvas, paint.theme.px
    has_turn = board.to_move == seat and board.deals_made > 0
    side = board.seating.side_of(seat)
    title, tags = plate_words(roster, seat, board.dealer, room)
    area = draw_ribbon(paint, room, side, title, is_lit=has_turn)
    if has_turn:
        canvas.centred(pointer_mark(px(20), GOLD), (area.x + px(15), area.y - px(3)))
    if tags:
        words = fitted(tags, Type("text-bold", px(12)), room.width - px(10), INK)
        tag = Rect(0, 0, words.width + px(10), px(15))
        tag.midleft = (area.right - px(4), area.centery)
        if tag.right > limit:
            tag.bottomright = (min(area.right + px(10), limit), area.y + px(3))
        canvas.box(tag, PAPER, px(4), INK, px(1))
        canvas.centred(words, tag.center)


def _draw_last_move(paint: Paint, area: Rect, played: Played, *, is_yours: bool) -> None:
    """A short sentence with its cards as tags; without room, only what was taken."""
    move, px = played.move, paint.theme.px
    names = paint.art.deck.names
    sentence = last_move_line(played, names, is_yours=is_yours)
    terse = last_move_line(played, names, is_yours=is_yours, is_brief=True)
    slots = {"{card}": [move.card], "{cards}": move.take}
    for text, size in ((sentence, 15), (sentence, 13), (terse, 15), (terse, 12), (terse, 10)):
        type_, pieces = Type("text", px(size)), list[Surface]()
        for word in re.findall(r"\{cards?\}|[^\s{]+", text):
            if word in slots:
                pieces += [chip(paint.art.deck, card, px(size * 1.35)) for card in slots[word]]
            else:
                pieces.append(type_.render(word, paint.theme.colours.on_cloth))
        width = sum(piece.width + px(4) for piece in pieces) - px(4)
        if width <= area.width - px(6):
            break
    x = area.centerx - width / 2
    for piece in pieces:
        paint.canvas.image(piece, (x, area.centery + px(1) - piece.height / 2))
        x += piece.width + px(4)
