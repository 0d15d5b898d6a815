"""Arms that bend at the elbow, and what their hands do."""

import math
from dataclasses import dataclass

from scripts.art.kit import Drawing, Shape, Spot, disc, limb, moved, rim, turned
from scripts.art.kit.palette import GOLD, SKIN, Tone
from scripts.art.parts.cloth import ruff, trim
from scripts.art.parts.hands import fist, resting_hand, slender_hand

HAND_SCALE = 1.36


@dataclass(frozen=True)
class Arm:
    """Draw the upper arm with the clothes, and the forearm last, over the head and body."""

    shoulder: Spot
    elbow: Spot
    wrist: Spot
    sleeve: Tone
    cuff: Tone = GOLD
    skin: Tone = SKIN
    lady: bool = False

    @property
    def girth(self) -> float:
        return 11 if self.lady else 15

    @property
    def rightward(self) -> bool:
        return self.wrist[0] > self.elbow[0]

    @property
    def heading(self) -> float:
        """The clockwise turn from straight up to the line of the forearm."""
        return math.degrees(
            math.atan2(self.wrist[0] - self.elbow[0], self.elbow[1] - self.wrist[1])
        )

    def upper(self, art: Drawing) -> Shape:
        return art.part(self._upper_shape(), self.sleeve, 2.9)

    def hold(self, art: Drawing, thing: Drawing, tilt: float = 0, grip: Spot = (0, 0)) -> None:
        """Close the hand round a thing, at the point `grip` of its own drawing."""
        side = 1 if self.rightward else -1
        # The wrist gives a little, so the fist lies between the forearm and the shaft.
        turn = (self.heading - side * (45 if self.lady else 80) + tilt) / 2
        right, up = (15, 16) if self.lady else (13, 3)
        angle = math.radians(turn)
        x = self.wrist[0] + HAND_SCALE * (side * right * math.cos(angle) + up * math.sin(angle))
        y = self.wrist[1] + HAND_SCALE * (side * right * math.sin(angle) - up * math.cos(angle))
        hand = slender_hand(self.skin) if self.lady else fist(self.skin)
        art.place(thing.pivoted(tilt, grip), x - grip[0], y - grip[1], contour=0.5)
        art.place(hand, x, y, HAND_SCALE, turn, flip=self.rightward, contour=0.2)
        self.forearm(art)

    def rest(self, art: Drawing, bend: float = 0) -> None:
        """Lay the hand flat, turned `bend` degrees clockwise from the line of the forearm."""
        turn = self.heading + bend + (-90 if self.rightward else 90)
        scale = HAND_SCALE * (0.88 if self.lady else 1)
        art.place(
            resting_hand(self.skin), *self.wrist, scale, turn, flip=self.rightward, contour=0.2
        )
        self.forearm(art)

    def forearm(self, art: Drawing) -> None:
        length, girth = math.dist(self.elbow, self.wrist), self.girth
        wrist = girth * 0.62
        cloth = Drawing()
        skeleton = f"0,{wrist},{wrist} 0,{length * 0.65},{girth * 0.92} 0,{length},{girth}"
        shape = cloth.part(limb(skeleton), self.sleeve, 2.9)
        piping = (
            f"{side * 3},10 {side * 5},{length * 0.6} {side * 4},{length}" for side in (-1, 1)
        )
        cloth.ink(*piping, width=2.2, colour=self.cuff.base, inside=shape)
        trim(cloth, f"{-wrist - 2},5 0,6 {wrist + 2},5", 9, self.cuff, self.sleeve.shade)
        if self.lady:
            ruff(cloth, f"{-wrist - 3},0 {wrist + 3},0", 4, 4.2)
        art.place(cloth, *self.wrist, turn=self.heading, flip=not self.rightward)
        # Paint out the line round the elbow, so that the two halves make one sleeve.
        seam = moved(turned(rim(shape.buffer(1), 2.2), self.heading), *self.wrist)
        joint = disc(*self.elbow, girth + 2).intersection(self._upper_shape().buffer(-1))
        art.fill(seam.intersection(joint), self.sleeve.base)

    def _upper_shape(self) -> Shape:
        (x, y), (elbow_x, elbow_y) = self.shoulder, self.elbow
        return limb(f"{x},{y},{self.girth * 1.25} {elbow_x},{elbow_y},{self.girth}")
