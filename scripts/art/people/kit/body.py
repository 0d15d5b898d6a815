"""Someone seated at the table. x is measured from the middle of the sheet, and y from its top."""

import math
from dataclasses import dataclass

import numpy as np

from scripts.art.kit import (
    Drawing,
    Points,
    Shape,
    Spot,
    band,
    blend,
    disc,
    limb,
    merge,
    mirrored,
    moved,
    outline,
    oval,
    rectangle,
    symmetric,
)
from scripts.art.kit.palette import INK, Tone, mix
from scripts.art.people.kit import hands
from scripts.art.people.kit.colours import crease
from scripts.art.people.kit.hands import HOLDING, Pose

TABLE_EDGE = 340
ABOVE_TABLE = rectangle(-180, 0, 180, TABLE_EDGE)
LEFT, RIGHT = -1, 1  # the viewer's


@dataclass(frozen=True)
class Build:
    nape: float  # the y at which the neck meets the shoulders
    neck: float  # this and the next two are half widths
    shoulders: float
    waist: float
    elbows: tuple[float, float]  # how far out the left and the right one rest
    arm: float = 20  # its radius
    slope: float = 12  # how far the shoulders fall
    hand: float = 1
    lean: float = 0  # how far right of the waist the neck is
    lifts: tuple[float, float] = (0, 0)  # how far each elbow is off the table
    sleeves: float = 1  # the share of the upper arm that they cover

    def shoulder(self, side: int) -> Points:
        return np.array([side * (self.shoulders - self.arm), self.nape + self.slope + self.arm])

    def elbow(self, side: int) -> Points:
        return np.array([side * self.elbows[side > 0], 343 - self.lifts[side > 0]])

    def upper_arm(self, side: int, share: float) -> Points:
        """A point on the way from shoulder to elbow, which bows outward."""
        bow = np.array([side * 4 * math.sin(share * math.pi), 0])
        return np.asarray(self.shoulder(side) * (1 - share) + self.elbow(side) * share + bow)


def _flesh(*joints: tuple[Points, float]) -> Shape:
    return limb(" ".join(f"{x},{y},{radius}" for (x, y), radius in joints))


class Body:
    """Dress it in order: `trunk`, clothes and `neck`, then `settle`, arms, props and hands."""

    def __init__(self, build: Build, skin: Tone) -> None:
        self.build, self.skin = build, skin
        self.art, self.hand = Drawing(), Drawing()
        self.grip: Spot = (0, 0)
        b = build
        joint, top = b.shoulders - b.arm, b.nape + b.slope
        torso = symmetric(
            f"0,{b.nape - 10}! {b.neck + 1},{b.nape - 9}! {b.neck + 18},{b.nape + b.slope * 0.15} "
            f"{joint + 3},{top}! {joint + 4},{top + 54} {b.waist + 3},{TABLE_EDGE}! 0,{TABLE_EDGE}!"
        )
        girths = ((0, 0), (0.3, 1.5), (0.65, 0.5), (1, -1))
        self.arms = {
            side: _flesh(
                *((b.upper_arm(side, share * b.sleeves), b.arm + more) for share, more in girths)
            )
            for side in (LEFT, RIGHT)
        }
        whole = blend(torso, *self.arms.values(), radius=2)
        yoke = (
            whole.buffer(40)
            .buffer(-52)
            .buffer(12)
            .intersection(rectangle(-180, b.nape, 180, top + 34))
        )
        self.shape = merge(whole, yoke)
        self.chest = torso.difference(
            merge(*self.arms.values()).intersection(rectangle(-180, top + 46, 180, 400))
        )

    def trunk(self, tone: Tone, pattern: Shape | None = None, colour: str = INK) -> None:
        b, art = self.build, self.art
        top, joint = b.nape + b.slope, b.shoulders - b.arm
        below = rectangle(-180, top + 50, 180, 400)
        arms = merge(*self.arms.values())
        shadow = moved(arms, 7, 0).difference(arms).intersection(below)
        art.part(self.shape, tone, 9, edge=1.4, shadow=shadow)
        if pattern is not None:
            art.fill(pattern.intersection(self.shape.buffer(-0.7)), colour, 0.88)
        art.fill(arms.boundary.buffer(0.7).intersection(below))
        for s in (LEFT, RIGHT):
            inner = b.upper_arm(s, 0.3)[0] - s * (b.arm + 2)
            x, y = b.upper_arm(s, b.sleeves * 0.72)
            seam = f"{s * (joint + 4)},{top + 1} {s * (joint - 4)},{top + 24} {inner},{top + 58}"
            folds = (
                f"{x - s * b.arm},{y + 9} {x - s * 7},{y + 2} {x + s * 5},{y - 8}",
                f"{inner},{top + 52} {inner + s * 8},{top + 44} {inner + s * 13},{top + 33}",
            )
            art.ink(seam, *folds, width=1.3, colour=mix(tone.shade, INK, 0.6), inside=self.shape)

    def panel(
        self, shape: Shape | str, tone: Tone, depth: float = 3, *, pair: bool = False
    ) -> Shape:
        """Cloth that lies on the chest, behind the arms."""
        cloth = outline(shape) if isinstance(shape, str) else shape
        cloth = merge(cloth, mirrored(cloth)) if pair else cloth
        return self.art.part(cloth.intersection(self.chest), tone, depth, hatch=None, cast=2)

    def pair(self, edge: str, tone: Tone) -> None:
        """A collar or lapel on each side, from the outline of the right one."""
        for shape in (mirrored(outline(edge)), outline(edge)):
            self.art.part(shape.intersection(ABOVE_TABLE), tone, 2.4, hatch=None, cast=3)

    def neck(self, depth: float, spread: float = 4, *, pointed: bool = False) -> None:
        """The neck, bare to `depth` below the nape."""
        w, y = self.build.neck, self.build.nape
        x, low = (w + spread) * 0.62, y + depth * 0.78
        line = f"0,{y + depth}!" if pointed else f"{x},{low} 0,{y + depth} {-x},{low}"
        fall = y - 6 + spread * 0.35
        shape = outline(
            f"{-w},{y - 55}! {w},{y - 55}! {w},{y - 20} {w + spread},{fall}! "
            f"{line} {-w - spread},{fall}! {-w},{y - 20}"
        )
        self.art.part(shape, self.skin, 3, hatch=None, edge=1.3, shadow=oval(4, y - 21, w + 12, 23))
        if depth > 18:
            bones = (
                f"{s * 4},{y + 12} {s * 10},{y + 9} {s * (w + spread - 5)},{y + 6}" for s in (-1, 1)
            )
            self.art.ink(*bones, colour=crease(self.skin), opacity=0.5, inside=shape)

    def settle(self) -> None:
        """Lean what is drawn so far, dropping the shoulder that takes the weight."""

        def leaning(spots: Points) -> Points:
            height = np.clip((TABLE_EDGE - spots[:, 1]) / (TABLE_EDGE - self.build.nape), 0, 1.1)
            shift = self.build.lean * height
            return spots + np.column_stack([shift, shift * spots[:, 0] / 110])

        self.art = self.art.warped(leaning)

    def forearm(self, side: int, wrist: Spot, sleeve: Tone) -> Shape:
        b, art = self.build, self.art
        elbow, end = b.elbow(side), np.array(wrist)
        middle, heading = elbow * 0.6 + end * 0.4, (end - elbow) / math.dist(end, elbow)
        if b.sleeves < 1:
            roll = b.upper_arm(side, b.sleeves) + np.array([b.lean * 0.2, 0])
            above = band(np.array([roll, elbow]), 2 * b.arm - 9)
            shape = _flesh((elbow, b.arm - 4.5), (middle, b.arm - 5.5), (end, 11 * b.hand))
            art.part(blend(above, shape, radius=2), self.skin, 4, hatch=None, edge=1.4, cast=3)
            right, down = elbow - roll
            cuff = Drawing()
            cuff.part(rectangle(-b.arm - 2, -8, b.arm + 2, 9, 6), sleeve, 3, hatch=None, cast=3)
            cuff.ink(f"{-b.arm},-2 0,2 {b.arm - 6},0", opacity=0.5)
            art.place(cuff, roll[0], roll[1], turn=-math.degrees(math.atan2(right, down)))
            return shape
        shape = _flesh((elbow, b.arm - 0.5), (middle, b.arm - 1), (end - heading * 12, 14 * b.hand))
        art.part(shape, sleeve, 6, edge=0, cast=3)
        # No line where the forearm grows out of the upper arm.
        x, y = elbow - heading * b.arm * 0.6
        joint = self.arms[side].buffer(-1).intersection(disc(x, y, b.arm * 1.2))
        art.fill(shape.boundary.buffer(0.7).difference(joint))
        return shape

    def place_hand(
        self,
        side: int,
        wrist: Spot,
        rise: float,
        pose: Pose,
        cuff: Tone,
        *,
        holding: Drawing | None = None,
        nails: str | None = None,
        bare: bool = False,
    ) -> Drawing:
        """A hand pointing inward, `rise` degrees above level. A `bare` wrist wears a thin strap."""
        front, layer = hands.fingers(self.skin, pose, nails), Drawing()
        strap = rectangle(-6, -12.6, 0, 12.6, 2) if bare else rectangle(-13, -15, 0, 15, 3)
        front.part(strap, cuff, 2, hatch=None)
        where, flip = (*wrist, self.build.hand, side * rise), side > 0
        self.art.place(hands.thumb(self.skin, pose), *where, flip=flip)
        if holding:
            self.art.place(holding)
        layer.place(front, *where, flip=flip)
        self.art.place(layer)
        return layer

    def hold_cards(
        self,
        side: int,
        wrist: Spot,
        rise: float,
        cuff: Tone,
        *,
        nails: str | None = None,
        bare: bool = False,
    ) -> None:
        self.hand = self.place_hand(side, wrist, rise, HOLDING, cuff, nails=nails, bare=bare)
        reach, angle = 39 * self.build.hand, math.radians(rise - 10)
        self.grip = (wrist[0] - side * reach * math.cos(angle), wrist[1] - reach * math.sin(angle))

    def prop(self, thing: Drawing, x: float, y: float, scale: float = 1, turn: float = 0) -> None:
        self.art.place(thing, x, y, scale, turn, contour=0.4)
