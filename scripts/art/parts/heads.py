"""Whole heads: a face with its hair and beard, at the origin, ready for a hat."""

from typing import Literal

from scripts.art.kit import Drawing, Sheet, along, limb, outline, oval
from scripts.art.kit.palette import LIP, Tone
from scripts.art.parts.faces import Face, face, proportioned
from scripts.art.parts.hair import combed, curls

Haircut = Literal["bob", "long", "curly", "cropped"]
Beard = Literal["none", "moustache", "goatee", "pointed", "forked", "curly", "short"]

# The hair on the near side of the head: its outline, then the two edges that its strands follow.
SIDE_HAIR = {
    "bob": (
        "0,-25 15,-21 23,-9 25,6 29,17 25,25 16,25 10,18! 0,0!",
        ("6,-20 13,-4 14,12 15,26", "14,-23 24,-6 27,10 28,26"),
    ),
    "long": (
        "0,-25 15,-21 23,-9 24,4 29,15 28,25 32,35 25,42 16,38 10,24! 0,0!",
        ("6,-20 13,-4 12,10 16,22 14,32 19,43", "14,-23 24,-6 25,5 30,16 29,26 32,41"),
    ),
    "cropped": (
        "0,-25 15,-22 23,-10 23,4 19,16! 11,13! 0,0!",
        ("4,-22 12,-8 13,4 12,15", "14,-24 24,-10 24,4 20,17"),
    ),
}
# Beards as seen three-quarter, with the two edges that their strands follow.
BEARDS = {
    "goatee": (
        "-10,23! -5,21.6 2,23! 0,32 -7,42! -10,32",
        "-10,23 -10,32 -7,42",
        "2,23 0,32 -7,42",
    ),
    "pointed": (
        "17,2! 18,16 13,32 4,44 -6,54! -13,41 -18,24 -17.6,9! -12,17 -5,15 5,17 12,12",
        "-18,12 -17,26 -13,41 -6,54",
        "17,8 15,28 6,42 -6,54",
    ),
    "forked": (
        "17,2! 19,18 16,36 9,54! 1,46 -4,38! -8,46 -15,53! -19,36 -19,20 -17.6,9! -12,17 -5,15 "
        "5,17 12,12",
        "-18,12 -20,26 -19,40 -17,54",
        "17,8 19,24 16,38 11,55",
    ),
    "short": (
        "17,0! 18,14 13,28 3,36 -6,38 -14,31 -18,20 -17.6,9! -12,17 -5,15 5,17 12,11",
        "-18,12 -17,24 -13,33 -9,39",
        "17,6 17,20 11,31 2,39",
    ),
}
# Where the middle of the mouth lies in each view.
MOUTH_X = {"three-quarter": -5, "front": 0, "profile": -16}


def head(features: Face, hair: Tone, cut: Haircut = "bob", beard: Beard = "none") -> Drawing:
    """A head that looks left. The eyes are at y = 0 and a hat band sits at y = -16."""
    art = Drawing()
    side = _side_hair(hair, cut)
    if features.view == "front":
        art.place_pair(side)
    elif features.view == "three-quarter":
        art.place(side, 3, -1, 0.9, flip=True)
        art.place(side)
    art.place(face(features))
    if features.view == "profile":
        _profile_hair(art, features, hair, cut)
    _beard(art, features, hair, beard)
    if features.view != "profile":
        _fringe(art, features, hair, cut)
    return proportioned(art, features.breadth, features.length)


def _side_hair(tone: Tone, cut: Haircut) -> Drawing:
    art = Drawing()
    if cut == "curly":
        art.part(oval(8, -3, 15, 21), tone, 0)
        curls(art, [*along("8,-23 21,-13 25,2 24,22", 7), *along("18,0 18,10 15,24", 3)], 5, tone)
    else:
        shape, edges = SIDE_HAIR[cut]
        combed(art, outline(shape), Sheet(*edges), tone, 4)
    return art


def _fringe(art: Drawing, features: Face, tone: Tone, cut: Haircut) -> None:
    lock = Drawing()
    if cut == "curly":
        curls(lock, along("-2,-19 10,-17 17,-9 19,2", 5), 4.2, tone)
    else:
        shape = outline("-3,-24! -2,-18! 7,-14 13.4,-7 16.6,5! 20.6,-5 20,-16 10,-23")
        combed(lock, shape, Sheet("-2,-18 7,-14 13,-7 16,5", "-2,-24 11,-23 21,-14 19,3"), tone, 2)
    if features.view == "front":
        art.place(lock, 1, 0, flip=True)
        art.place(lock, -1, 0)
        return
    art.part(outline("-2,-24! -2,-18! -11,-15 -17.6,-6! -19,-14 -13,-22"), tone, 1.3, edge=1)
    art.place(lock)
    if cut == "cropped":
        _ear(art, features, 18, 4)


def _profile_hair(art: Drawing, features: Face, tone: Tone, cut: Haircut) -> None:
    nape = {"bob": "25,8 28,19 22,26 10,25 4,17", "long": "25,8 29,22 31,36 20,41 9,32 4,17"}.get(
        cut, "23,6 17,17! 9,10 2,8!"
    )
    shape = outline(f"-17,-13! -14,-22 2,-26 17,-21 24,-8 {nape} 1,0 -2,-9 -9,-13")
    flow = Sheet("-14,-15 -2,-10 2,4 6,22 14,41", "-6,-26 16,-22 25,-6 27,16 32,38")
    combed(art, shape, flow, tone, 6)
    if cut == "curly":
        rows = ("-16,-16 -4,-13 3,-4 4,4", "6,-16 13,-4 12,18", "12,-21 23,-8 23,8 17,22")
        for row in rows:
            curls(art, along(row, 5), 4.6, tone)
    if cut == "cropped":
        _ear(art, features, 6, 4)


def _ear(art: Drawing, features: Face, x: float, y: float) -> None:
    art.part(oval(x, y, 3.2, 5.6, 12), features.skin, 1, edge=0.9)
    art.ink(f"{x - 1},{y - 2} {x + 1.2},{y - 2.6} {x + 1},{y + 1} {x - 1},{y + 3}", width=0.7)


def _beard(art: Drawing, features: Face, tone: Tone, beard: Beard) -> None:
    if beard == "none":
        return
    growth = Drawing()
    if beard == "curly":
        growth.part(outline(BEARDS["short"][0]), tone, 0)
        curls(growth, along("-17,14 -15,30 -4,40 11,32 17,8", 10), 4.6, tone)
        curls(growth, along("-14,22 -5,30 6,26 13,14", 5), 4, tone)
    elif beard != "moustache":
        shape, first, second = BEARDS[beard]
        combed(growth, outline(shape), Sheet(first, second), tone, 2 if beard == "goatee" else 6)
    mouth = MOUTH_X[features.view]
    if features.view == "profile":
        art.place(growth, -9, 4, 0.8, 6)
    else:
        art.place(growth, (mouth + 5) * (1 if beard == "goatee" else 0.2))
    if beard not in ("moustache", "goatee"):
        corners = f"{mouth - 6.4},16.6! {mouth},16 {mouth + 6.8},16.6!"
        art.fill(outline(f"{corners} {mouth + 3.6},20.6 {mouth - 3},20.6"), LIP, edge=0.6)
        art.ink(f"{mouth - 6.4},16.6 {mouth},18.2 {mouth + 6.8},16.6", width=1.2)
    _moustache(art, features, tone, curled=beard in ("moustache", "goatee"))


def _moustache(art: Drawing, features: Face, tone: Tone, *, curled: bool) -> None:
    whisker = Drawing()
    tip = "11,15.4,1.4 15,11.6,.3" if curled else "11,18.4,2 15,22,.4"
    whisker.part(limb(f"1.4,13.8,1.5 6,15,2.4 {tip}"), tone, 1, edge=0.8)
    mouth = MOUTH_X[features.view]
    if features.view == "front":
        art.place(whisker, mouth, flip=True)
    elif features.view == "three-quarter":
        art.place(whisker, mouth, 2, 0.86, flip=True)
    art.place(whisker, mouth - 3.6 if features.view == "profile" else mouth)
