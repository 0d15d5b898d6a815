"""Draws what the coach points at: outlines, the ghost of the card feared, and pencilled notes."""

import pygame
from pygame import Rect, Surface

from game.coach.reading import Evidence
from game.controller.showing import Marks
from game.engine.cards import Card
from game.i18n.card_names import CardNames
from game.i18n.evidence_words import evidence_note
from game.i18n.showing_words import ghost_caption
from game.ui.cards.faces import face
from game.ui.cards.sprites import Look
from game.ui.draw.icons import icon
from game.ui.draw.paper import draw_paper
from game.ui.draw.sides import SIDE_COLOURS
from game.ui.draw.surface_cache import cached_surface
from game.ui.draw.text import Type
from game.ui.draw.theme import INK, RED_INK, Colour
from game.ui.table.furniture.lettering import WHITE, fitted, rect_of
from game.ui.table.layout.marked import MarkedTable
from game.ui.widgets.base import Paint

_SAFE: Colour = (0x1F, 0x4B, 0x47)
_GHOSTLY, _NEARLY_SOLID = (205, 228, 240, 150), (235, 245, 250, 225)
_DASHES = 7  # down a card's side


def outlines(marks: Marks) -> dict[Card, Look]:
    level = {card: Look.OUTLINED for move in marks.level for card in (move.card, *move.take)}
    return level | dict.fromkeys((marks.move.card, *marks.move.take), Look.PICKED)


def draw_ghost(paint: Paint, marks: Marks, table: MarkedTable, names: CardNames) -> None:
    if not (table.ghost and table.caption):
        return
    art, pose, px = paint.art, table.ghost, paint.theme.px
    picture = face(art.masters, art.deck, pose.face, pose.height)
    paint.canvas.centred(_ghost(picture, pose.angle, art.deck.may_dim), (pose.x, pose.y))
    room, type_ = rect_of(table.caption), Type("text-bold", px(14))
    lines = [fitted(each, type_, room.width - px(8), WHITE) for each in ghost_caption(marks, names)]
    step = room.height // 2 - px(2)
    wide = min(room.width, max(each.width for each in lines) + px(18))
    label = Rect(0, 0, wide, len(lines) * step + px(4)).move_to(midtop=room.midtop)
    paint.canvas.box(label, _SAFE if marks.avoids_the_fear else RED_INK, px(9), WHITE, px(1))
    for number, line in enumerate(lines):
        paint.canvas.centred(line, (label.centerx, label.y + px(2) + (number + 0.5) * step))


def draw_note(paint: Paint, evidence: Evidence, room: Rect, names: CardNames, side: int) -> None:
    """A scrap of paper, edged with its seat's colour. The grounds go where there is room."""
    px, colours, canvas = paint.theme.px, paint.theme.colours, paint.canvas
    heading, grounds = evidence_note(evidence, names)
    large, small = Type("serif-italic", px(17)), Type("text", px(13))
    pencil = px(20) if large.width(heading) <= room.width - px(36) else 0
    inner = room.width - px(16) - pencil
    lines = [fitted(heading, large, inner, colours.text)]
    if room.height > px(40) and small.fitted(grounds, inner).width(grounds) <= inner:
        lines.append(fitted(grounds, small, inner, colours.quiet))
    wide = max(each.width for each in lines) + px(16) + pencil
    scrap = Rect(0, 0, wide, room.height if lines[1:] else min(room.height, px(29)))
    scrap.midtop = room.midtop
    draw_paper(canvas, paint.theme, scrap, 3)
    canvas.fill(Rect(scrap.x + px(3), scrap.y, scrap.width - px(6), px(3)), SIDE_COLOURS[side])
    if pencil:
        canvas.centred(icon("pencil", px(16), colours.quiet), (scrap.x + px(15), scrap.centery))
    for line, down in zip(lines, (0.34, 0.73) if lines[1:] else (0.54,), strict=True):
        canvas.centred(line, (scrap.centerx + pencil / 2, scrap.y + scrap.height * down))


@cached_surface(megabytes=2)
def _ghost(picture: Surface, angle: float, may_dim: bool) -> Surface:
    """The card, seen through, inside a broken line."""
    line = max(2, picture.height // 60)
    sprite = Surface((picture.width + 6 * line, picture.height + 6 * line), pygame.SRCALPHA)
    sprite.fill((*INK, 0))
    sprite.blit(picture, (3 * line, 3 * line))
    sprite.fill(_GHOSTLY if may_dim else _NEARLY_SOLID, special_flags=pygame.BLEND_RGBA_MULT)
    frame = sprite.get_rect().inflate(-2 * line, -2 * line)
    for length, is_upright in ((frame.height, True), (frame.width, False)):
        count = max(2, round(_DASHES * length / frame.height))
        dash = length / (2 * count - 1)
        for along in (line + 2 * dash * n for n in range(count)):
            for across in (line, (frame.right if is_upright else frame.bottom) - line):
                box = (across, along, line, dash) if is_upright else (along, across, dash, line)
                sprite.fill(WHITE, box)
    return pygame.transform.rotozoom(sprite, angle, 1)
