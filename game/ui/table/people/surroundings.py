"""The place round the table, and its props wherever the people leave room for them."""

from game.ui.draw.scenery import Scenery, draw_scenery, props_of
from game.ui.table.layout.far_edge import Crop, FarEdge
from game.ui.widgets.base import Paint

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
