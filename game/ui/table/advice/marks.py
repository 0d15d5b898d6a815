"""Draws what the coach points at: outlines, the ghost of the card feared, and pencilled notes."""

from collections.abc import Iterable

import pygame
from pygame import Rect, Surface

from game.coach.reading import Evidence
from game.controller.play.showing import Marks
from game.engine.cards import Card, Cards
from game.i18n.card_names import CardNames
from game.i18n.evidence_words import evidence_note
from game.i18n.language import _
from game.i18n.showing_words import ghost_caption, ghost_in_full
from game.ui.cards.faces import chip, face
from game.ui.cards.sprites import OUTLINES, Look
from game.ui.draw.icons import icon
from game.ui.draw.paper import draw_paper
from game.ui.draw.surface_cache import cached_surface
from game.ui.draw.text import Type
from game.ui.draw.theme import INK, RED_INK, Colour
from game.ui.table.layout.geometry import Pose
from game.ui.table.layout.marked import MarkedTable
from game.ui.table.pad_and_piles.lettering import WHITE, draw_badge, fitted, rect_of
from game.ui.widgets.base import Paint

_SAFE: Colour = (0x1F, 0x4B, 0x47)
_GHOSTLY, _NEARLY_SOLID = (225, 238, 246, 175), (235, 245, 250, 225)
_DASHES = 7  # down a card's side


def look_of(marks: Marks | None) -> Look:
    """Gold is kept for a move that the coach would advise."""
    if marks and marks.is_advised:
        return Look.PICKED
    return Look.MISTAKEN if marks and marks.is_mistake else Look.SHARED


def outlines(marks: Marks) -> dict[Card, Look]:
    return dict.fromkeys((marks.move.card, *marks.move.take), look_of(marks))


def draw_level_signs(paint: Paint, marks: Marks, poses: Iterable[Pose]) -> None:
    """On the hand's card alone: outlines of several moves would merge into a false capture."""
    cards = {move.card for move in marks.level}
    for pose in poses:
        if pose.face in cards:
            # Towards the left, which an overlapping hand leaves in view.
            x = pose.x - pose.height * paint.art.deck.ratio * 0.12
            draw_badge(paint, "=", (x, pose.y - pose.height * 0.49), OUTLINES[Look.PICKED], size=19)


def draw_ghost(paint: Paint, marks: Marks, table: MarkedTable, names: CardNames) -> None:
    if table.ghost is None or marks.fear is None:
        return
    art, pose, px = paint.art, table.ghost, paint.theme.px
    picture = face(art.masters, art.deck, pose.face, pose.height)
    paint.canvas.centred(_ghost(picture, pose.angle, art.deck.may_dim), (pose.x, pose.y))
    ink = _SAFE if marks.avoids_the_fear else RED_INK
    _draw_prey(paint, marks.fear.reply.take, pose, table.ghost_width, ink)
    if table.legend:
        _draw_legend(paint, ghost_in_full(marks, names), rect_of(table.legend))
    if table.caption is None:
        return
    room, type_, step = rect_of(table.caption), Type("text-bold", px(14)), px(17)
    threat, odds = ghost_caption(marks, names)
    odds = odds if _fits(type_, odds, room.width - px(8)) else ""  # cut short, it would be wrong
    texts = [threat, odds] if room.height > 2 * step else [odds or threat]
    holder = names.player(marks.fear.seat) if names.players else ""
    if holder and type_.width(named := f"{holder} · {texts[0]}") <= room.width:
        texts[0] = named
    lines = [fitted(each, type_, room.width - px(8), WHITE) for each in texts if each]
    wide = min(room.width, max(each.width for each in lines) + px(18))
    label = Rect(0, 0, wide, len(lines) * step + px(4)).move_to(midtop=room.midtop)
    paint.canvas.box(label, ink, px(9), WHITE, px(1))
    for number, line in enumerate(lines):
        paint.canvas.centred(line, (label.centerx, label.y + px(2) + (number + 0.5) * step))


def _draw_prey(paint: Paint, cards: Cards, ghost: Pose, room: float, ink: Colour) -> None:
    """What the ghost would take, across its foot, written as any capture is."""
    size = round(min(paint.theme.px(22), ghost.height * 0.26))
    tags = (icon("arrow", size, WHITE), *(chip(paint.art.deck, card, size) for card in cards))
    row = _side_by_side(tags, round(room) - size // 2)
    band = row.get_rect(midbottom=(ghost.x, ghost.y + ghost.height * 0.42))
    paint.canvas.box(band.inflate(size // 3, size // 3), ink, size // 4)
    paint.canvas.centred(row, band.center)


def _draw_legend(paint: Paint, text: str, room: Rect) -> None:
    """A scrap of paper, in the largest letters that it has room for."""
    px = paint.theme.px
    for size in range(px(17), px(7), -1):
        type_, step = Type("text", size), size * 1.25
        lines = type_.wrap(text, room.width - px(16))
        if (tall := len(lines) * step + px(10)) <= room.height:
            break
    scrap = Rect(0, 0, room.width, tall).move_to(center=room.center)
    draw_paper(paint.canvas, paint.theme, scrap, 3)
    for number, line in enumerate(lines):
        middle = (scrap.centerx, scrap.y + px(5) + (number + 0.5) * step)
        paint.canvas.centred(type_.render(line, paint.theme.colours.text), middle)


def draw_note(paint: Paint, evidence: Evidence, room: Rect, x: float, names: CardNames) -> None:
    """A scrap of paper, as near to `x` as its room allows."""
    px, colours, canvas = paint.theme.px, paint.theme.colours, paint.canvas
    lines = note_lines(paint, evidence, room, names)
    wide = max(each.width for each in lines) + px(12)
    pencil = px(22) if wide + px(22) <= room.width else 0
    scrap = Rect(0, room.y, wide + pencil, room.height if lines[1:] else min(room.height, px(29)))
    scrap = scrap.move_to(centerx=round(x)).clamp(room)
    draw_paper(canvas, paint.theme, scrap, 3)
    if pencil:
        canvas.centred(icon("pencil", px(16), colours.quiet), (scrap.x + px(14), scrap.centery))
    for line, down in zip(lines, (0.3, 0.72) if lines[1:] else (0.5,), strict=True):
        canvas.centred(line, (scrap.centerx + pencil / 2, scrap.y + scrap.height * down))


def note_lines(paint: Paint, evidence: Evidence, room: Rect, names: CardNames) -> list[Surface]:
    """What was read, and under it the grounds if they fit. Cards known to be held are drawn."""
    px, colours = paint.theme.px, paint.theme.colours
    heading, grounds = evidence_note(evidence, names)
    large, small = Type("serif-italic", px(17)), Type("text", px(13))
    inner, is_tall = room.width - px(12), room.height > px(36)
    # The piles may push a note from under its seat, so at a full table it says whose it is.
    whose = names.player(evidence.seat) if len(names.players) > 2 else ""
    named = _("{name}: {value}").format(name=whose, value=heading)
    if whose and not is_tall and _fits(large, named, inner):
        heading = named
    if evidence.value is None:
        tags = tuple(chip(paint.art.deck, card, px(21)) for card in evidence.cards)
        first = _side_by_side(tags, inner)
    elif is_tall and not _fits(large, heading, inner):
        type_ = Type("serif-italic", px(15))
        top, *rest = type_.wrap(heading, inner)
        return [fitted(each, type_, inner, colours.text) for each in (top, " ".join(rest))]
    else:
        first = fitted(heading, large, inner, colours.text)
    under = grounds if whose in grounds and small.width(grounds) <= inner else whose
    return [first, fitted(under, small, inner, colours.quiet)] if is_tall and under else [first]


def _fits(type_: Type, text: str, width: int) -> bool:
    return type_.fitted(text, width).width(text) <= width


@cached_surface(megabytes=1)
def _side_by_side(tags: tuple[Surface, ...], widest: int) -> Surface:
    row = Surface((sum(each.width + 2 for each in tags), tags[0].height), pygame.SRCALPHA)
    x = 0
    for each in tags:
        x = row.blit(each, (x, 0)).right + 2
    return pygame.transform.smoothscale_by(row, widest / row.width) if row.width > widest else row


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
