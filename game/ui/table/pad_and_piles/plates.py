"""Each seat's name and side, its last move, and the marks of the dealer and the turn."""

from itertools import product

from pygame import BLEND_RGBA_MULT, SRCALPHA, Rect, Surface

from game.controller.play.sight import Sight, Unentered
from game.engine.board import Board
from game.engine.cards import SEVEN, Cards, Suit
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

_ROW_STEP = 1.1  # of a line's height


def draw_plates(paint: Paint, layout: Layout, far: FarEdge, sight: Sight, roster: Roster) -> None:
    board = sight.board
    boxes = {seat: (spot.plate, spot.last_move) for seat, spot in far.seats.items()}
    if (own := layout.sitting.own) is not None and not layout.has_sheet:
        boxes[own] = (layout.own_plate, layout.own_last_move)
    last_moves = {each.seat: each for each in board.played}
    for seat, (plate, line) in boxes.items():
        area, played = rect_of(line), last_moves.get(seat)
        rows = 2 if played and seat == own and _needs_two_rows(paint, layout, sight, played) else 1
        rise = (rows - 1) * round(area.height * _ROW_STEP)
        name = _draw_plate(paint, rect_of(plate).move(0, -rise), board, roster, seat)
        is_beside = line.y == plate.y
        if is_beside:
            area = Rect(left := name.right + paint.theme.px(9), area.y, area.right - left, area.h)
        if played:
            picture = move_picture(paint.art.deck, played, area.size, rows)
        elif level := roster.levels[seat]:
            picture = _on_shade(level, area.size)
        else:
            continue
        x = area.x + picture.width / 2 if is_beside else area.centerx
        paint.canvas.centred(picture, (x, area.centery - rise / 2))


def _needs_two_rows(paint: Paint, layout: Layout, sight: Sight, played: Played) -> bool:
    """For the player's own move, if their name can rise clear of the stock and the cards."""
    line, plate = rect_of(layout.own_last_move), rect_of(layout.own_plate)
    if layout.has_strip or len(move_rows(paint.art.deck, played, line.size, 2)[0]) == 1:
        return False
    risen = plate.move(0, -line.height * _ROW_STEP).inflate(0, plate.height)
    cards = (
        Rect(0, 0, pose.height * layout.ratio * 1.2, pose.height * 1.2).move_to(
            center=(pose.x, pose.y)
        )
        for card, pose in layout.poses(sight).items()
        if card in sight.board.table
    )
    return not any(map(risen.colliderect, (rect_of(layout.stock), *cards)))


@cached_surface(megabytes=2)
def move_picture(deck: Deck, played: Played, room: tuple[int, int], rows: int = 1) -> Surface:
    lines, step = move_rows(deck, played, room, rows)[0], round(room[1] * _ROW_STEP)
    size = (max(each.width for each in lines), lines[0].height + step * (len(lines) - 1))
    picture = Surface(size, SRCALPHA)
    for number, line in enumerate(lines):
        picture.blit(line, ((size[0] - line.width) // 2, number * step))
    return picture


def move_rows(
    deck: Deck, played: Played, room: tuple[int, int], rows: int
) -> tuple[list[Surface], Cards]:
    """The card played, an arrow, those taken that fit, and how many more. Also gives those shown.

    Sevens, then coins, are the last to be left off. Only a seven or the sole card shown
    is worth smaller print.
    """
    take = played.move.take
    by_worth = sorted(take, key=lambda card: (card.value != SEVEN, card.suit is not Suit.COINS))
    needed = max(1, sum(card.value == SEVEN for card in take))
    usual = (1, 0.9) if deck.is_large_print else (1, 0.9, 0.8)
    for named in range(len(take), -1, -1):
        shown = tuple(card for card in take if card in by_worth[:named])
        shares = (1, 0.9, 0.8, 0.7) if named <= needed else usual
        for count, share in product(range(1, rows + 1), shares):
            tall = round(room[1] * share)
            pieces = _pieces(deck, played, shown, tall)
            first = len(pieces) if count == 1 else len(pieces) // 2 + 1
            parts = filter(None, (pieces[:first], pieces[first:]))
            lines = [_in_a_line(part, tall) for part in parts]
            if all(line.width <= room[0] for line in lines):
                return lines, shown
    return lines, shown


def _pieces(deck: Deck, played: Played, shown: Cards, tall: int) -> list[Surface]:
    move = played.move
    pieces = [chip(deck, card, tall) for card in (move.card, *shown)]
    if played.sweep:
        pieces.insert(1, icon("broom", round(tall * 0.9), GOLD))
    elif move.take:
        pieces.insert(1, icon("arrow", round(tall * 0.7), WHITE))
    if more := len(move.take) - len(shown):
        pieces.append(Type("text-bold", round(tall * 0.8)).render(f"+{more}", WHITE))
    return pieces


@cached_surface(megabytes=1)
def _on_shade(text: str, room: tuple[int, int]) -> Surface:
    """The line lies half on the table's edge, where bare letters would not read."""
    tall = round(room[1] * 0.85)
    words = fitted(text, Type("text", round(tall * 0.66)), room[0] - tall // 2, WHITE)
    shade = rounded((words.width + tall // 2, tall), tall // 3, SHADOW).copy()
    shade.fill((255, 255, 255, 170), special_flags=BLEND_RGBA_MULT)
    shade.blit(words, words.get_rect(center=shade.get_rect().center))
    return shade


def _in_a_line(pieces: list[Surface], tall: int) -> Surface:
    gap = tall // 10
    size = (sum(each.width + gap for each in pieces) - gap, tall)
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
