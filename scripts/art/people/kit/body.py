"""Someone seated at the table. x is measured from the middle of the sheet, and y from its top."""

import math
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from scripts.art.kit import (
    Drawing,
    Points,
    Shape,
    Spot,
    merge,
    mirrored,
    outline,
    oval,
    rectangle,
    symmetric,
)
from scripts.art.kit.palette import INK, Tone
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

    def leaning(self, spots: Points) -> Points:
        """Where the lean puts these points. The shoulder that takes the weight drops."""
        height = np.clip((TABLE_EDGE - spots[:, 1]) / (TABLE_EDGE - self.nape), 0, 1.1)
        shift = self.lean * height
        return spots + np.column_stack([shift, shift * spots[:, 0] / 110])

    def shoulder(self, side: int) -> Points:
        upright = [side * (self.shoulders - self.arm), self.nape + self.slope + self.arm + 2]
        return np.asarray(self.leaning(np.array([upright]))[0])

    def elbow(self, side: int) -> Spot:
        return side * self.elbows[side > 0], 343 - self.lifts[side > 0]


class Arm(NamedTuple):
    """An arm in one position. Its hand points inward, `rise` degrees above level."""

    side: int
    elbow: Spot
    wrist: Spot
    rise: float
    hand: Pose
    size: float = 1  # of the hand, which grows as it comes nearer
    shows_palm: bool = False
    holding: Drawing | None = None


class Cuff(NamedTuple):
    tone: Tone
    is_strap: bool = False  # round a bare wrist


class Body:
    """Dress it in order: `trunk`, clothes and `neck`, then `settle`, both hands and the props."""

    cloth: Tone
    holding_arm: Arm
    free_arm: Arm

    def __init__(self, build: Build, skin: Tone, nails: str | None = None) -> None:
        self.build, self.skin, self.nails = build, skin, nails
        self.art, self.props = Drawing(), Drawing()
        self.laid_aside = Drawing()  # what the free hand holds, while that hand is busy
        self.cuffs: dict[int, Cuff] = {}
        self.weave: tuple[Shape, str] | None = None  # on a sleeve that runs right from the origin
        b = build
        joint, top = b.shoulders - b.arm, b.nape + b.slope
        self.chest = symmetric(
            f"0,{b.nape - 10}! {b.neck + 1},{b.nape - 9}! {b.neck + 18},{b.nape + b.slope * 0.15} "
            f"{joint + 4},{top + 2}! {joint - 1},{top + 26} {joint},{top + 58} "
            f"{b.waist + 3},{TABLE_EDGE}! 0,{TABLE_EDGE}!"
        )

    @property
    def grip(self) -> Spot:
        """Where the cards of the hand meet."""
        return self.along_hand(self.holding_arm._replace(rise=self.holding_arm.rise - 10), 39)

    def along_hand(self, arm: Arm, distance: float) -> Spot:
        reach, angle = distance * self.build.hand * arm.size, math.radians(arm.rise)
        x, y = arm.wrist
        return x - arm.side * reach * math.cos(angle), y - reach * math.sin(angle)

    def trunk(self, tone: Tone, pattern: Shape | None = None, colour: str = INK) -> None:
        self.cloth = tone
        self.art.part(self.chest, tone, 0, edge=0)
        # Only the flank is shaded, so that the cloth runs on into the sleeve.
        b = self.build
        flank = outline(
            f"{b.shoulders - b.arm + 1},{b.nape + b.slope + 40}! 180,300! 180,{TABLE_EDGE}! "
            f"{b.waist - 9},{TABLE_EDGE}!"
        ).intersection(self.chest)
        self.art.fill(flank, tone.shade)
        self.art.hatch(flank)
        self.art.edge(self.chest, 1.4)
        if pattern is not None:
            self.art.fill(pattern.intersection(self.chest.buffer(-0.7)), colour, 0.88)

    def panel(
        self, shape: Shape | str, tone: Tone, depth: float = 3, *, pair: bool = False
    ) -> Shape:
        """Cloth that lies on the chest."""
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
        """Lean what is drawn so far."""
        self.art = self.art.warped(self.build.leaning)

    def hold_cards(self, side: int, wrist: Spot, rise: float, cuff: Cuff) -> None:
        self.holding_arm = Arm(side, self.build.elbow(side), wrist, rise, HOLDING)
        self.cuffs[side] = cuff

    def rest_hand(
        self, wrist: Spot, rise: float, pose: Pose, cuff: Cuff, holding: Drawing | None = None
    ) -> None:
        """The free hand, between gestures."""
        side = -self.holding_arm.side
        self.free_arm = Arm(side, self.build.elbow(side), wrist, rise, pose, holding=holding)
        self.cuffs[side] = cuff

    def prop(self, thing: Drawing, x: float, y: float, scale: float = 1, turn: float = 0) -> None:
        self.props.place(thing, x, y, scale, turn)
