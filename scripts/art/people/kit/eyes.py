"""Eyes and brows. Each is drawn as the right one, about its pupil, and flipped for the left."""

import numpy as np

from scripts.art.kit import Drawing, blend, disc, limb, moved, outline, oval, pen, trace
from scripts.art.kit.palette import INK, mix
from scripts.art.people.kit.colours import crease
from scripts.art.people.kit.face import Face
from scripts.art.people.kit.looks import Brow, Lids, Look

WHITE_OF_EYE = "#FFFBF2"
_LID_FOLLOWS = 2  # a gaze lower than this, which would otherwise be a stare
# How high the upper lid and how low the lower lid reach.
_OPENINGS = {"open": (7.2, 4.2), "smiling": (7, 2.4), "lowered": (-0.2, 7.2)}
_CLOSED = {
    "shut": "-11,2 -5,5.4 3,5.8 11.5,1.6",
    "creased": "-11,3.4 -5,-2.8 3,-3.6 12,3",
    "squeezed": "-11,3 -3,1.4 5,1.8 12,4.6",
}


def eyes(art: Drawing, face: Face, look: Look) -> None:
    for side, lids, rise in zip((-1, 1), look.lids, look.brows, strict=True):
        eye = Drawing()
        _wrinkles(eye, face, lids)
        if lids in _CLOSED:
            _closed(eye, face, lids)
        else:
            _open(eye, face, lids, look.gaze, side)
        art.place(eye, side * face.eye_gap, 0, face.eye_size, -side * face.eye_slant, flip=side < 0)
        art.place(_brow(face, rise), side * face.eye_gap, -11 - 6.5 * face.eye_size, flip=side < 0)


def _open(art: Drawing, face: Face, lids: Lids, gaze: tuple[float, float], side: int) -> None:
    top, bottom = _OPENINGS[lids]
    if lids == "lowered":
        upper = trace("-11,2.6 -5,1.8 3,1.8 11.5,1.8")
        art.fill(oval(0.4, -0.6, 11, 6.6), face.skin.shade, 0.8)
        art.ink("-10,-3 -4,-7.2 4,-7.2 11,-2.6", width=1.2, colour=crease(face.skin))
    else:
        top += 0.6 - face.hooded
        upper = trace(f"-11,2.6 -7,{-top * 0.66} 0.5,{-top} 7.4,{-top * 0.62} 11.5,1.8")
        art.fill(pen(upper - (0, 2.6), 5), face.skin.shade, 0.55)
        art.ink(upper[7:-2] - (0, 4.2), width=1, colour=crease(face.skin), opacity=0.7)
    lower = trace(f"-11,2.6 -5,{bottom * 0.92} 4,{bottom} 11.5,1.8")
    white = outline(np.vstack([upper, lower[::-1]]))
    x, y = (gaze[0] - face.turn * 0.2) * side - 0.4, gaze[1] - 0.6
    art.fill(white, WHITE_OF_EYE)
    art.fill(disc(x, y, 6.9).intersection(white), mix(face.iris, INK, 0.6))
    art.fill(disc(x, y + 0.5, 5.7).intersection(white), face.iris)
    art.fill(disc(x, y, 4).intersection(white), "#1A1010")
    art.fill(white.difference(moved(white, 0, 2.2)), INK, 0.2)
    art.fill(disc(x - 2.3 * side, y - 2.2, 1.7).intersection(white), "#FFFFFF")
    if lids != "lowered" and gaze[1] > _LID_FOLLOWS:
        lid = white.difference(moved(white, 0, gaze[1]))
        art.fill(lid, face.skin.shade)
        art.ink(upper + np.array([0, gaze[1]]), width=2.2, inside=white)
    art.ink(lower, width=1.1, colour=crease(face.skin))
    art.ink(upper - (0, 0.5), width=3.2 if face.lashes else 2.6)
    if face.lashes:
        art.fill(limb(f"6.5,{upper[-10][1] - 1},1.2 11,0,1.5 15.4,-3.4,0.2"))
    if lids == "smiling":
        art.ink("-8,7.6 1,6 12,7.6", width=1.2, colour=crease(face.skin), opacity=0.45)


def _closed(art: Drawing, face: Face, lids: Lids) -> None:
    line = crease(face.skin)
    if lids == "shut":
        art.fill(oval(0.4, -0.6, 11, 6.4), face.skin.shade, 0.55)
    else:
        art.ink("-7,8 1,5.8 11,7.8", width=1.2, colour=line, opacity=0.7)
    if lids == "squeezed":
        art.ink("-11,3 -2,-2.6 9,-5", width=2.6)
    art.ink(_CLOSED[lids], width=3.3)
    if face.lashes:
        art.fill(limb("8.5,2,0.9 11.5,2.2,1.2 15.4,0,0.2"))


def _wrinkles(art: Drawing, face: Face, lids: Lids) -> None:
    line = crease(face.skin)
    if face.age >= 0.3 or lids in ("creased", "squeezed"):
        art.ink("14,3.6 17,5 20,7.6", "15,0.8 18,0.4 21.4,0.8", width=1.1, colour=line, opacity=0.7)
    if face.age >= 0.5:
        art.ink("-6,10 2,11.8 11,9", width=1.1, colour=line, opacity=0.45)


def _brow(face: Face, rise: Brow) -> Drawing:
    inner, middle, outer = rise
    art, r = Drawing(), face.brow_weight / 2
    crest = -middle - face.brow_arch
    shape = limb(
        f"-11,{-inner},{r * 0.9} -3,{crest * 0.68 - inner * 0.32 - 0.5},{r} "
        f"6,{crest * 0.88 - outer * 0.12},{r * 0.85} 15,{2.5 - outer},{r * 0.3}"
    )
    if face.brow_weight > 6:
        tufts = (
            limb(f"{x},{y},2.4 {x + 6},{y - 0.4},1.2")
            for x, y in (
                (-5, -(inner + middle) / 2 - 4),
                (4, -middle - face.brow_arch - 1),
                (11, -(outer + middle) / 2 - 0.5),
            )
        )
        art.fill(blend(shape, *tufts, radius=1), face.brows, edge=1.1)
    else:
        art.fill(shape, face.brows)
    return art
