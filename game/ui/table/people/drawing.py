"""Draws the people at the far edge."""

from collections.abc import Mapping

from pygame import Rect

from game.engine.seating import Seat
from game.model.characters import Mood
from game.ui.draw.sides import SIDE_COLOURS
from game.ui.people.figures import BODY, HAND, layer_of, prepare_moods
from game.ui.people.medallions import medallion
from game.ui.table.layout.areas import Sitting
from game.ui.table.layout.far_edge import Crop, FarEdge
from game.ui.table.layout.geometry import Box
from game.ui.widgets.base import Paint

_NOD = 0.011  # of the sheet's height

Faces = Mapping[Seat, tuple[Mood, float]]  # a mood, and how far the head is raised


def draw_people(paint: Paint, far: FarEdge, sitting: Sitting, faces: Faces) -> None:
    width, height = paint.theme.size
    for seat, spot in far.seats.items():
        face, (mood, nod) = sitting.faces[seat], faces.get(seat, (Mood.CALM, 0))
        if spot.sheet is None:
            ring = SIDE_COLOURS[sitting.seating.side_of(seat)]
            paint.canvas.centred(
                medallion(face, round(spot.head.width), mood, ring), spot.head.centre
            )
            continue
        with paint.canvas.clipped(Rect(0, 0, width, far.y if far.crop is Crop.BUST else height)):
            _draw_layer(paint, face, BODY, spot.sheet)
            raised = spot.sheet._replace(y=spot.sheet.y - nod * _NOD * spot.sheet.height)
            _draw_layer(paint, face, f"head-{mood}", raised)
    drawn = {sitting.faces[seat]: spot.sheet for seat, spot in far.seats.items() if spot.sheet}
    if drawn:
        prepare_moods(tuple(drawn), round(next(iter(drawn.values())).height))


def draw_fingers(paint: Paint, far: FarEdge, sitting: Sitting) -> None:
    """Over the cards that they hold."""
    for seat, spot in far.seats.items():
        if spot.sheet and far.crop is Crop.FIGURE:
            _draw_layer(paint, sitting.faces[seat], HAND, spot.sheet)


def _draw_layer(paint: Paint, face: str, name: str, sheet: Box) -> None:
    picture, (x, y) = layer_of(face, name, round(sheet.height))
    paint.canvas.image(picture, (round(sheet.x) + x, round(sheet.y) + y))
