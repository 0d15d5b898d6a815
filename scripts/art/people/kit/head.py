"""A whole head in a given mood."""

from dataclasses import dataclass, field

import numpy as np
from shapely import get_coordinates

from scripts.art.kit import Drawing, Points, Shape, merge, moved, outline, oval
from scripts.art.people.kit.colours import crease
from scripts.art.people.kit.eyes import eyes
from scripts.art.people.kit.face import Face
from scripts.art.people.kit.looks import Look
from scripts.art.people.kit.mouth import cheeks, mouth, nose


@dataclass
class Head:
    """A face, and the sheets that dress it, from back to front."""

    face: Face
    behind: Drawing = field(default_factory=Drawing)  # hair that falls behind the neck
    beard: Drawing = field(default_factory=Drawing)  # drops with the jaw
    moustache: Drawing = field(default_factory=Drawing)  # lifts with a smile
    hair: Drawing = field(default_factory=Drawing)  # with any hat and earrings
    glasses: Drawing = field(default_factory=Drawing)

    def skull(self) -> Shape:
        w = self.face.half_width
        jaw = [tuple(map(float, knot.split(","))) for knot in self.face.jaw.split()]
        right = [(0.0, -64.0), (w * 0.6, -56), (w * 0.95, -31), *jaw]
        knots = [*right, *((-x, y) for x, y in right[-2:0:-1])]
        return outline(" ".join(f"{x + self.face.turn * max(y, 0) / 50},{y}" for x, y in knots))

    def drawn(self, look: Look) -> Drawing:
        """All but the hair behind."""
        face, art = self.face, Drawing()

        def dropped(spots: Points) -> Points:
            drop = look.jaw_drop + look.nod * 0.35
            x, y = spots.T
            swell = np.exp(-(((y - 22) / 14) ** 2)) * max(look.smile, 0) * x / 200
            return _shifted(spots, swell, np.clip((y - 22) / 34, 0, 1) * drop)

        def rounded(spots: Points) -> Points:
            # The middle of a face is nearest, so it moves most when the head turns or nods.
            x, y = spots.T
            nearness = np.clip(1 - (x / 50) ** 2, 0, 1) * np.clip((y + 80) / 40, 0, 1)
            return _shifted(spots, nearness * face.turn * 0.9, nearness * look.nod * 0.45)

        def lifted(spots: Points) -> Points:
            lift = (look.smile - 4) * 0.7 + look.skew * np.sign(spots[:, 0])
            rise = lift * np.minimum((spots[:, 0] / 30) ** 2, 1.6) + min(look.gape * 0.12, 2)
            return _shifted(spots, look.aside * 0.4, -rise)

        for side in (-1, 1):
            x = side * (face.half_width - 1) - face.turn * 0.6
            art.place(_ear(face), x, 9, face.ear_size, flip=side < 0)
        hair = self.hair.warped(rounded)
        skull = outline(dropped(get_coordinates(self.skull())))
        art.part(skull, face.skin, 0, edge=0)
        shade = merge(skull.difference(moved(skull, -7, -3.5)), moved(hair.silhouette(), 2, 5))
        art.fill(shade.intersection(skull), face.skin.shade, 0.85)
        under = Drawing()
        cheeks(under, face, look, moved(skull, -face.turn, -look.nod))
        _forehead(under, face, look)
        art.place(under, face.turn, look.nod)
        art.edge(skull, 1.5)
        features, front = Drawing(), self.beard.warped(dropped)
        mouth(features, face, look)
        features.place(self.moustache.warped(lifted))
        nose(features, face)
        eyes(features, face, look)
        front.place(features, face.turn, look.nod * 0.7)
        glasses = Drawing()
        glasses.place(self.glasses, face.turn, look.nod * 0.7)
        art.place(front.warped(rounded))
        art.place(hair)
        art.place(glasses.warped(rounded))
        return art


def _shifted(spots: Points, right: Points | float, down: Points) -> Points:
    return np.column_stack([spots[:, 0] + right, spots[:, 1] + down])


def _ear(face: Face) -> Drawing:
    art = Drawing()
    art.part(outline("-3,-7 4,-13 10.5,-9 10.5,2 6,12 0,14 -4,8"), face.skin, 0, edge=1.4)
    art.fill(oval(4, 0, 3.8, 7.4, 12), face.skin.shade)
    art.ink("2,-6 6,-8 7.6,-3 5.4,4", width=1.2, colour=crease(face.skin))
    return art


def _forehead(art: Drawing, face: Face, look: Look) -> None:
    line, lift = crease(face.skin), look.brows[1][0] * 0.15
    if face.age >= 0.5:
        rows = (f"{-w},{y + 2} 0,{y - lift} {w},{y + 2}" for w, y in ((22, -33), (16, -39)))
        art.ink(*rows, width=1.1, colour=line, opacity=0.45)
    if look.brows[0][0] < 0:
        art.ink("-4,-19 -3,-14 -4,-9", width=1.2, colour=line, opacity=0.7)
