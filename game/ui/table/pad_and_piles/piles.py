"""Each side's pile under its name, the look at its last capture, and the stock."""

from collections.abc import Mapping

from pygame import Rect

from game.controller.play.sight import Unentered
from game.engine.board import Board
from game.engine.cards import Cards
from game.engine.seating import Side
from game.i18n.card_names import CardNames
from game.i18n.language import _
from game.i18n.narration import Cast, card_count
from game.i18n.readouts import stock_left
from game.ui.cards.sprites import mat
from game.ui.draw.text import Type
from game.ui.draw.theme import Style
from game.ui.table.layout.areas import Layout
from game.ui.table.layout.geometry import Pose
from game.ui.table.pad_and_piles.lettering import GOLD, draw_badge, draw_ribbon, rect_of
from game.ui.table.roster import Roster
from game.ui.widgets.base import Paint, Widget
from game.ui.widgets.label import CENTRE, Label
from game.ui.widgets.layout import Column, Panel
from game.ui.widgets.pictures import CardRow

_NUMBERED_SWEEPS = 3  # so many crosswise cards can no longer be counted at a glance


def last_capture(board: Board, side: Side) -> Cards:
    """The card that took, then those taken."""
    for each in reversed(board.played):
        if each.move.take and board.seating.side_of(each.seat) == side:
            return (each.move.card, *each.move.take)
    # The dealer may have taken the opening table.
    pile = board.piles[side]
    return pile if pile == board.start_table else ()


def tell_pile(board: Board, side: Side, roster: Roster, names: CardNames) -> str:
    count = card_count(len(board.piles[side]))
    if Unentered.PILES in roster.unentered:
        count = _("the pile was not all entered")
    size = _("{name}: {value}").format(name=roster.cast.brief_side(side), value=count)
    if cards := last_capture(board, side):
        return f"{size}. " + _("Last capture: {cards}.").format(cards=names.cards(cards))
    return f"{size}."


def draw_piles(
    paint: Paint, layout: Layout, board: Board, cast: Cast, scales: Mapping[Side, float]
) -> None:
    for side, spot in layout.piles.items():
        pose, count = spot.pose, len(board.piles[side])
        if not count:
            size = (paint.art.deck.width(pose.height), pose.height)
            paint.canvas.centred(mat(size), (pose.x, pose.y))
        sweeps = board.sweeps[side]
        is_numbered = len(sweeps) >= _NUMBERED_SWEEPS
        for number, card in enumerate(sweeps[-1:] if is_numbered else sweeps):
            mark = layout.sweep_pose(side, number, card)
            paint.canvas.centred(paint.art.resting(card, mark.height, mark.angle), (mark.x, mark.y))
        if count:
            height = round(pose.height * scales.get(side, 1))
            paint.canvas.centred(paint.art.pile(height, count), (pose.x, pose.y))
        if is_numbered:
            centre = (pose.x - pose.height * 0.5, pose.y)
            draw_badge(paint, str(len(sweeps)), centre, GOLD, size=_badge_size(paint, pose))
        draw_ribbon(paint, rect_of(spot.label), side, cast.brief_side(side))


def draw_counts(paint: Paint, layout: Layout, board: Board, unentered: Unentered) -> None:
    """Drawn after the cards, so that a capture landing on a pile never hides its count."""
    counts = [
        (layout.pile_pose(s), len(pile), Unentered.PILES) for s, pile in enumerate(board.piles)
    ]
    for pose, count, subject in (*counts, (layout.stock_pose(), board.stock_size, Unentered.DEAL)):
        if count or subject in unentered:
            corner = (pose.x + pose.height * layout.ratio * 0.4, pose.y + pose.height * 0.24)
            size = _badge_size(paint, pose)
            draw_badge(paint, "?" if subject in unentered else str(count), corner, size=size)


def _badge_size(paint: Paint, pose: Pose) -> float:
    return min(17, pose.height / paint.theme.unit / 2.4)


def draw_last_capture(
    paint: Paint, layout: Layout, board: Board, roster: Roster, side: Side
) -> None:
    """A slip over the piles, so that it covers none of the cards in play."""
    theme, cards = paint.theme, last_capture(board, side)
    title = _("Last capture") if cards else _("No capture yet")
    if not cards and (board.piles[side] or Unentered.PILES in roster.unentered):
        title = _("Last capture not known")
    parts: list[Widget | None] = [
        Label(roster.cast.brief_side(side), Style.SMALL_BOLD, "accent", CENTRE, one_line=True),
        Label(title, Style.TINY_BOLD, align=CENTRE),
    ]
    if cards:
        parts.append(CardRow(paint.art, cards, 84 / theme.zoom**0.5, align=CENTRE))
    slip, area = Panel(Column(parts, 4), 8), rect_of(layout.pile_area)
    place = Rect(0, 0, area.width, slip.height(theme, area.width))
    place.bottom = round(layout.piles[side].label.y) - theme.px(3)
    slip.place(theme, place.move_to(left=area.left).clamp(area))
    slip.draw(paint)


def draw_stock(paint: Paint, layout: Layout, board: Board, unentered: Unentered) -> None:
    theme, pose, box = paint.theme, layout.stock_pose(), layout.stock
    if board.stock_size:
        paint.canvas.centred(paint.art.pile(pose.height, board.stock_size), (pose.x, pose.y))
    # A game of one deal has no last one to announce.
    elif board.deals_made != 1 and Unentered.DEAL not in unentered:
        type_, lines = last_deal_lines(layout)
        for number, line in enumerate(lines):
            y = box.centre[1] + (number - (len(lines) - 1) / 2) * type_.line_height
            paint.canvas.centred(type_.render(line, theme.colours.on_cloth), (box.centre[0], y))


def last_deal_lines(layout: Layout) -> tuple[Type, tuple[str, ...]]:
    """As large as leaves its longest word whole."""
    text, room = stock_left(0), round(layout.stock.width) + layout.theme.px(6)
    type_ = Type.of(layout.theme, Style.SMALL_BOLD)
    while type_.pixels > 1 and max(map(type_.width, text.split(" "))) > room:
        type_ = Type(type_.face, type_.pixels - 1)
    return type_, type_.wrap(text, room)
