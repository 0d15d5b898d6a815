"""Draws the place and the people at the far edge, in three passes with the cards between."""

from dataclasses import replace

from pygame import Rect

from game.model.characters import Mood, characters
from game.ui.draw.scenery import Scenery, draw_scenery, props_of
from game.ui.draw.sides import SIDE_COLOURS
from game.ui.draw.theme import Colour
from game.ui.people.anchors import SHEET, TABLE_EDGE, anchors_of
from game.ui.people.figures import (
    ARMS,
    EYES,
    FINGERS,
    HEADS,
    LAID_ASIDE,
    PROPS,
    TRUNK,
    layer_of,
    prepare,
)
from game.ui.people.medallions import halo, medallion, sheet_behind
from game.ui.people.stances import Arm, OtherArm, Stance
from game.ui.table.layout.areas import Sitting
from game.ui.table.layout.far_edge import Crop, FarEdge
from game.ui.table.layout.geometry import Box
from game.ui.table.motion.timeline import Sprite
from game.ui.table.people.body_language import Stances, is_over_the_cards
from game.ui.widgets.base import Paint

_DIP = 0.016  # of a medallion, for each unit of lean
_HALO = 1.5  # of a face
_FACES = (*EYES, *(name for name in HEADS if name != f"head-{Mood.CALM}"))
_GESTURES = (LAID_ASIDE, *(name for name in ARMS if not name.endswith(Arm.REST)))


def draw_people(paint: Paint, far: FarEdge, sitting: Sitting, stances: Stances) -> None:
    """All that lies behind the cards in their hands."""
    heights = {}
    for seat, spot in far.seats.items():
        face, stance, size = sitting.faces[seat], stances[seat], round(spot.head.width)
        if spot.sheet is None:
            ring = SIDE_COLOURS[sitting.seating.side_of(seat)]
            _draw_medallion(paint, face, spot.head, stance, ring)
        else:
            _draw_figure(paint, far, face, spot.sheet, spot.head, stance)
        if face in characters():
            heights[face] = round(spot.sheet.height) if spot.sheet else sheet_behind(face, size)[0]
    prepare(tuple(heights.items()), _FACES if far.crop is Crop.MEDALLION else _GESTURES + _FACES)


def in_hand(far: FarEdge, stances: Stances, sprite: Sprite) -> Sprite:
    """A card of a fan, moved as far as its holder leans."""
    pose = sprite.pose
    seat = min(far.seats, key=lambda seat: abs(far.seats[seat].grip[0] - pose.x))
    sheet, lean = far.seats[seat].sheet, stances[seat].lean
    if not (sheet and lean and far.crop is Crop.FIGURE):
        return sprite
    return replace(sprite, pose=replace(pose, y=pose.y + _pixels(sheet, lean)))


def draw_hands(paint: Paint, far: FarEdge, sitting: Sitting, stances: Stances) -> None:
    """Over the cards that they hold."""
    for face, sheet, stance in _figures(far, sitting, stances):
        if stance.other is OtherArm.REST:
            _draw_layer(paint, face, FINGERS, sheet, down=stance.lean)
        if not is_over_the_cards(stance):
            _draw_layer(paint, face, f"arm-{stance.arm}", sheet, down=stance.lean)


def draw_reaching_arms(paint: Paint, far: FarEdge, sitting: Sitting, stances: Stances) -> None:
    """Over every card."""
    for face, sheet, stance in _figures(far, sitting, stances):
        if is_over_the_cards(stance):
            _draw_layer(paint, face, f"arm-{stance.arm}", sheet, down=stance.lean)


def _figures(far: FarEdge, sitting: Sitting, stances: Stances) -> list[tuple[str, Box, Stance]]:
    return [
        (sitting.faces[seat], spot.sheet, stances[seat])
        for seat, spot in far.seats.items()
        if spot.sheet and far.crop is Crop.FIGURE
    ]


def _draw_figure(
    paint: Paint, far: FarEdge, face: str, sheet: Box, head: Box, stance: Stance
) -> None:
    (width, height), canvas, lean = paint.theme.size, paint.canvas, stance.lean
    is_bust, (right, down) = far.crop is Crop.BUST, stance.head
    with canvas.clipped(Rect(0, 0, width, far.y if is_bust else height)):
        if is_bust and stance.is_playing:
            canvas.centred(halo(round(head.width * _HALO)), head.centre)
        with canvas.clipped(Rect(0, 0, width, round(sheet.y) + _pixels(sheet, TABLE_EDGE + 2))):
            _draw_layer(paint, face, TRUNK, sheet, down=lean)
        _draw_layer(paint, face, PROPS, sheet)
        if stance.arm not in anchors_of(face).carrying:
            _draw_layer(paint, face, LAID_ASIDE, sheet)
        _draw_layer(paint, face, f"head-{stance.mood}", sheet, right, lean + down)
        if stance.gaze:
            _draw_layer(paint, face, f"eyes-{stance.mood}-{stance.gaze}", sheet, right, lean + down)
        _draw_layer(paint, face, f"other-{stance.other}", sheet, down=lean)
        if is_bust:
            arm = Arm.REST if stance.is_playing else stance.arm  # only fingertips would show
            _draw_layer(paint, face, f"arm-{arm}", sheet, down=lean)


def _draw_medallion(paint: Paint, face: str, head: Box, stance: Stance, ring: Colour) -> None:
    """It dips toward the table where a figure would lean."""
    size = round(head.width)
    x, y = round(head.x), round(head.y + stance.lean * _DIP * size)
    if stance.is_playing:
        paint.canvas.centred(halo(round(size * _HALO)), (x + size / 2, y + size / 2))
    paint.canvas.image(medallion(face, size, stance.mood, ring), (x, y))
    if stance.gaze:
        height, (left, top) = sheet_behind(face, size)
        sheet = Box(x + left, y + top, 0, height)
        _draw_layer(paint, face, f"eyes-{stance.mood}-{stance.gaze}", sheet)


def _pixels(sheet: Box, units: float) -> int:
    return round(units * sheet.height / SHEET[1])


def _draw_layer(
    paint: Paint, face: str, name: str, sheet: Box, right: float = 0, down: float = 0
) -> None:
    picture, (x, y) = layer_of(face, name, round(sheet.height))
    x, y = round(sheet.x) + x + _pixels(sheet, right), round(sheet.y) + y + _pixels(sheet, down)
    paint.canvas.image(picture, (x, y))


_PROP_HEIGHT = 0.36  # of the far edge's y


def draw_surroundings(paint: Paint, scenery: Scenery, far: FarEdge, width: float) -> None:
    draw_scenery(paint.canvas, paint.theme, scenery, far.y)
    if far.crop is not Crop.FIGURE:
        return
    left, right = far.span
    props = props_of(scenery, round(far.y * _PROP_HEIGHT))
    spots = [right + (width - right) * 0.42, left * 0.58, right + (width - right) * 0.68]
    for number, (prop, x) in enumerate(zip(props, spots, strict=False)):
        if min(left, width - right) > prop.height * (4.2 if number == 2 else 1.7):
            foot = far.bottom - paint.theme.px(8)
            paint.canvas.image(prop, (x - prop.width / 2, foot - prop.height))
