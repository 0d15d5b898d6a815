"""Draws one arm in one position, as a layer that lies over the trunk and the head."""

import math

import numpy as np

from scripts.art.kit import (
    Drawing,
    Points,
    Shape,
    blend,
    disc,
    limb,
    merge,
    moved,
    rectangle,
    turned,
)
from scripts.art.kit.palette import INK, mix
from scripts.art.people.kit import hands
from scripts.art.people.kit.body import TABLE_EDGE, Arm, Body

_CONTOUR = 1.5
_CLOTH = rectangle(-178, TABLE_EDGE, 178, 478)


def arm_layer(body: Body, arm: Arm) -> Drawing:
    """It brings its own contour, which stops at the trunk so that the shoulder has no gap."""
    trunk, art, front = body.art.silhouette(), Drawing(), Drawing()
    upper = _upper_arm(art, body, arm, trunk)
    _forearm(art, body, arm, upper)
    thumb, fingers = hand_of(body, arm)
    front.place(thumb.cropped(_beside(body.props)) if arm is body.free_arm else thumb)
    if arm.holding:
        front.place(arm.holding, *body.along_hand(arm, 38), turn=_swing(body, arm))
    front.place(fingers)
    art.place(front)
    whole, layer = art.silhouette(), Drawing()
    layer.fill(moved(whole, 2, 4).intersection(trunk).difference(whole), opacity=0.22)
    layer.fill(whole.buffer(_CONTOUR, quad_segs=5).difference(trunk))
    layer.place(art)
    return on_the_cloth(layer)


def hand_of(body: Body, arm: Arm) -> tuple[Drawing, Drawing]:
    """The thumb, and the fingers with their cuff. What the hand holds comes between."""
    cuff = body.cuffs[arm.side]
    fingers = hands.fingers(body.skin, arm.hand, body.nails, palm=arm.shows_palm)
    band = rectangle(-6, -12.6, 0, 12.6, 2) if cuff.is_strap else rectangle(-13, -15, 0, 15, 3)
    fingers.part(band, cuff.tone, 2, hatch=None)
    # A palm is the back's mirror image, so it starts out pointing the other way.
    turn = arm.side * arm.rise + 180 * arm.shows_palm
    flip, placed = (arm.side > 0) != arm.shows_palm, (Drawing(), Drawing())
    for layer, part in zip(placed, (hands.thumb(body.skin, arm.hand), fingers), strict=True):
        layer.place(part, *arm.wrist, body.build.hand * arm.size, turn, flip=flip)
    return placed


def on_the_cloth(thing: Drawing) -> Drawing:
    """The thing over the shadow that it casts on the table."""
    art = Drawing()
    art.fill(moved(thing.silhouette().buffer(2), 2, 4).intersection(_CLOTH), opacity=0.25)
    art.place(thing)
    return art


def _beside(thing: Drawing) -> Shape:
    return rectangle(-180, 0, 180, 480).difference(thing.silhouette())


def _swing(body: Body, arm: Arm) -> float:
    """What the hand carries turns with it, but less."""
    return arm.side * (arm.rise - body.free_arm.rise) * 0.4


def _flesh(*joints: tuple[Points, float]) -> Shape:
    return limb(" ".join(f"{x},{y},{radius}" for (x, y), radius in joints))


def _heading(start: Points, end: Points) -> float:
    return math.degrees(math.atan2(end[1] - start[1], end[0] - start[0]))


def _weave(art: Drawing, body: Body, sleeve: Shape, start: Points, end: Points) -> None:
    if body.weave:
        pattern, colour = body.weave
        placed = moved(turned(pattern, _heading(start, end)), *start)
        art.fill(placed.intersection(sleeve.buffer(-0.7)), colour, 0.88)


def _upper_arm(art: Drawing, body: Body, arm: Arm, trunk: Shape) -> Shape:
    """Cut off at the trunk, where its inked edge is the sleeve's seam. Returns what shows."""
    b, shoulder, elbow = body.build, body.build.shoulder(arm.side), np.array(arm.elbow)
    way = elbow - shoulder
    bow = np.array([way[1], -way[0]]) * arm.side * 3.5 / math.hypot(*way)

    def at(share: float) -> Points:
        return np.asarray(shoulder + way * share + bow * math.sin(share * math.pi))

    girths = ((0, 0), (0.3, 1.5), (0.65, 0.5), (1, -1))
    sleeve = _flesh(*((at(share * b.sleeves), b.arm + more) for share, more in girths))
    armpit = shoulder + np.array([-arm.side * 8, 30])
    gusset = _flesh((armpit, 6), (shoulder, b.arm), (at(0.25), b.arm)).convex_hull
    sleeve = blend(sleeve, gusset, radius=8).difference(trunk)
    sleeve = sleeve.buffer(-1, join_style="mitre").buffer(1, join_style="mitre")  # no slivers
    bare = merge()
    if b.sleeves < 1:
        bare = _flesh((at(b.sleeves), b.arm - 4), (elbow, b.arm - 4.5))
        art.part(bare, body.skin, 4, hatch=None, edge=1.4)
        cut = moved(turned(rectangle(0, -60, 60, 60), _heading(shoulder, elbow)), *at(b.sleeves))
        sleeve = sleeve.difference(cut)
    art.part(sleeve, body.cloth, 6, edge=1.4)
    _weave(art, body, sleeve, shoulder, elbow)
    reach = b.arm * arm.side
    along, across = math.hypot(*way) * b.sleeves, Drawing()
    folds = (
        f"{along * 0.8},{reach} {along * 0.72},{reach * 0.35} {along * 0.6},{-reach * 0.25}",
        f"{along * 0.42},{reach} {along * 0.32},{reach * 0.55} {along * 0.2},{reach * 0.3}",
    )
    across.ink(*folds, width=1.3, colour=mix(body.cloth.shade, INK, 0.6))
    creases = Drawing()
    creases.place(across, shoulder[0], shoulder[1], turn=_heading(shoulder, elbow))
    art.place(creases.cropped(sleeve))
    if b.sleeves == 1:
        return sleeve
    roll = Drawing()
    roll.part(rectangle(-b.arm - 2, -8, b.arm + 2, 9, 6), body.cloth, 3, hatch=None, cast=3)
    roll.ink(f"{-b.arm},-2 0,2 {b.arm - 6},0", opacity=0.5)
    x, y = at(b.sleeves)
    art.place(roll, x, y, turn=_heading(shoulder, elbow) - 90)
    return bare


def _forearm(art: Drawing, body: Body, arm: Arm, upper: Shape) -> None:
    b, elbow, wrist = body.build, np.array(arm.elbow), np.array(arm.wrist)
    # It ends in line with the hand, so that a bent wrist stays inside its cuff.
    size, cuff = b.hand * arm.size, np.array(body.along_hand(arm, -12))
    middle, swell = elbow * 0.6 + cuff * 0.4, (arm.size - 1) * 8
    if b.sleeves < 1:
        joints = (elbow, b.arm - 4.5), (middle, b.arm - 5 + swell), (cuff, 11.5 * size)
        shape = merge(_flesh(*joints), _flesh(joints[-1], (wrist, 11 * size)))
        art.part(shape, body.skin, 4, hatch=None, edge=0)
    else:
        shape = _flesh((elbow, b.arm - 0.5), (middle, b.arm - 1 + swell), (cuff, 14 * size))
        art.part(shape, body.cloth, 6, edge=0)
        _weave(art, body, shape, elbow, cuff)
    # No line where the forearm grows out of the upper arm.
    x, y = elbow - (cuff - elbow) / math.dist(cuff, elbow) * b.arm * 0.6
    joint = upper.buffer(-1).intersection(disc(x, y, b.arm * 1.2))
    art.fill(shape.boundary.buffer(0.7).difference(joint))
