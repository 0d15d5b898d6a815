"""Each seat's name and side, its last move, and the marks of the dealer and the turn."""

from pygame import BLEND_RGBA_MULT, SRCALPHA, Rect, Surface

from game.controller.play.sight import Unentered
from game.engine.board import Board
from game.engine.events import Played
from game.engine.seating import Seat
from game.i18n.language import _, pgettext
from game.ui.cards.deck import Deck
from game.ui.cards.faces import chip, rounded
from game.ui.draw.icons import icon, pointer_mark
from game.ui.draw.surface_cache import cached_surface
from game.ui.draw.text import Type
from game.ui.draw.theme import INK, PAPER, SHADOW
from game.ui.table.layout.areas import Layout
from game.ui.table.layout.far_edge import FarEdge
from game.ui.table.pad_and_piles.lettering import (
    GOLD,
    WHITE,
    draw_ribbon,
    fits_ribbon,
    fitted,
    rect_of,
)
from game.ui.table.roster import Roster
from game.ui.widgets.base import Paint


def draw_plates(paint: Paint, layout: Layout, far: FarEdge, board: Board, roster: Roster) -> None:
    boxes = {seat: (spot.plate, spot.last_move) for seat, spot in far.seats.items()}
    if (own := layout.sitting.own) is not None and not layout.has_sheet:
        boxes[own] = (layout.own_plate, layout.own_last_move)
    last_moves = {each.seat: each for each in board.played}
    for seat, (plate, line) in boxes.items():
        name, area = _draw_plate(paint, rect_of(plate), board, roster, seat), rect_of(line)
        is_beside = line.y == plate.y
        if is_beside:
            area = Rect(left := name.right + paint.theme.px(9), area.y, area.right - left, area.h)
        if seat in last_moves:
            picture = move_picture(paint.art.deck, last_moves[seat], area.size)
        elif level := roster.levels[seat]:
            picture = _on_shade(level, area.size)
        else:
            continue
        x = area.x + picture.width / 2 if is_beside else area.centerx
        paint.canvas.centred(picture, (x, area.centery))


@cached_surface(megabytes=2)
def move_picture(deck: Deck, played: Played, room: tuple[int, int]) -> Surface:
    """The card played, then an arrow to those that it took. Cards are left off, never made tiny."""
    move = played.move
    for named in range(len(move.take), -1, -1):
        for share in (1, 0.9) if deck.is_large_print else (1, 0.9, 0.8):
            tall = round(room[1] * share)
            pieces = [chip(deck, card, tall) for card in (move.card, *move.take[:named])]
            if played.sweep:
                pieces.insert(1, icon("broom", round(tall * 0.9), GOLD))
            elif move.take:
                pieces.insert(1, icon("arrow", round(tall * 0.7), WHITE))
            if named < len(move.take):
                pieces.append(Type("text-bold", round(tall * 0.8)).render("…", WHITE))
            line = _in_a_line(pieces, tall // 10)
            if line.width <= room[0]:
                return line
    return line


@cached_surface(megabytes=1)
def _on_shade(text: str, room: tuple[int, int]) -> Surface:
    """The line lies half on the table's edge, where bare letters would not read."""
    tall = round(room[1] * 0.85)
    words = fitted(text, Type("text", round(tall * 0.66)), room[0] - tall // 2, WHITE)
    shade = rounded((words.width + tall // 2, tall), tall // 3, SHADOW).copy()
    shade.fill((255, 255, 255, 170), special_flags=BLEND_RGBA_MULT)
    shade.blit(words, words.get_rect(center=shade.get_rect().center))
    return shade


def _in_a_line(pieces: list[Surface], gap: int) -> Surface:
    size = (sum(each.width + gap for each in pieces) - gap, pieces[0].height)
    line, x = Surface(size, SRCALPHA), 0
    for piece in pieces:
        x = line.blit(piece, piece.get_rect(midleft=(x, size[1] // 2))).right + gap
    return line


def plate_words(roster: Roster, seat: Seat, dealer: Seat, room: Rect) -> tuple[str, str]:
    """The title and its tag. "Partner" moves to the tag rather than be cut."""
    deals = pgettext("you", "Dealer") if roster.cast.is_called_you(seat) else _("Dealer")
    is_dealer = seat == dealer and Unentered.DEALER not in roster.unentered
    title, tags = roster.cast.names[seat], [deals] * is_dealer
    if roster.is_partner(seat):
        whole = f"{title} · " + _("Partner")
        if fits_ribbon(room, whole):
            title = whole
        elif room.width > 4 * room.height:  # narrower, the side's colour must say it alone
            tags.insert(0, _("Partner"))
    return title, " · ".join(tags)


def _draw_plate(paint: Paint, room: Rect, board: Board, roster: Roster, seat: Seat) -> Rect:
    canvas, px = paint.canvas, paint.theme.px
    has_turn = board.to_move == seat and board.deals_made > 0
    side = board.seating.side_of(seat)
    title, tags = plate_words(roster, seat, board.dealer, room)
    area = draw_ribbon(paint, room, side, title, is_lit=has_turn)
    if has_turn:
        canvas.centred(pointer_mark(px(20), GOLD), (area.right - px(12), area.y - px(2)))
    if tags:
        words = fitted(tags, Type("text-bold", px(13)), room.width - px(26), INK)
        tag = Rect(0, 0, words.width + px(10), px(16))
        tag.bottomleft = (
            max(room.left, min(area.left, area.right - px(22) - tag.w)),
            area.y + px(3),
        )
        canvas.box(tag, PAPER, px(4), INK, px(1))
        canvas.centred(words, tag.center)
    return area
