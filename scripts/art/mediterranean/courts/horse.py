"""A horse in side view, facing left, of any breed, coat and gait."""

from dataclasses import dataclass, field

import numpy as np
from shapely import Point

from scripts.art.kit import (
    Drawing,
    Shape,
    Sheet,
    Spot,
    band,
    blend,
    disc,
    limb,
    merge,
    moved,
    outline,
    oval,
    section,
    station,
    trace,
    turned,
)
from scripts.art.kit.palette import BLACK, GOLD, INK, RED, WHITE, Tone, mix
from scripts.art.mediterranean.courts.breeds import Breed, Skull, feather
from scripts.art.parts.cloth import fringe, jewel, trim
from scripts.art.parts.hair import combed

HIP = (212, 300)
NECK_ROOT = (116, 284)
POLL = (82, 172)


@dataclass(frozen=True)
class Gait:
    """Four leg skeletons, from shoulder or haunch down to the pastern."""

    near_fore: str
    far_fore: str
    near_hind: str
    far_hind: str
    rear: float = 0  # how far the body tips up; the hind legs stay where they are drawn
    neck: float = 0  # positive carries the neck higher
    nod: float = 0  # positive tucks the muzzle in


@dataclass(frozen=True)
class Horse:
    breed: Breed
    coat: Tone
    hair: Tone
    tack: Tone
    gait: Gait
    tail: tuple[str, str]  # its two edges
    blaze: bool = False
    markings: Drawing = field(default_factory=Drawing)
    saddlery: Drawing = field(default_factory=Drawing)


def horse(steed: Horse) -> Drawing:
    gait, breed = steed.gait, steed.breed
    level = Drawing()
    far_coat = Tone(steed.coat.shade, mix(steed.coat.shade, INK, 0.25), steed.coat.base)
    hanging = Drawing()
    tail = Sheet(*steed.tail)
    combed(hanging, _ragged(tail, 4), tail, steed.hair, 6)
    hanging.part(limb(gait.far_hind).buffer(breed.bone), far_coat, 3)
    _hoof(hanging, gait.far_hind, breed, far_coat)
    level.place(hanging.pivoted(-gait.rear, HIP))
    level.part(limb(gait.far_fore).buffer(breed.bone), far_coat, 3)
    _hoof(level, gait.far_fore, breed, far_coat)
    _body(level, steed)
    level.place(_mane_and_head(steed).pivoted(gait.neck, NECK_ROOT))
    chest = trace(breed.throat)[0, 0] - 5
    breast_strap = f"{chest},290 102,292 136,272"
    fringe(level, section("77,294 102,296 136,276", 0, 0.84), 5, length=13)
    trim(level, breast_strap, 8, steed.tack, GOLD.base)
    level.place(steed.saddlery)
    return level.pivoted(gait.rear, HIP)


def rein(art: Drawing, steed: Horse, hand: Spot) -> None:
    """A slack rein from the bit to the rider's hand."""
    gait = steed.gait
    bit = moved(turned(Point(steed.breed.skull.bit), -gait.nod), *POLL)
    bit = turned(turned(bit, gait.neck, NECK_ROOT), gait.rear, HIP).centroid
    sag = f"{(bit.x + hand[0]) / 2},{(bit.y + hand[1]) / 2 + 14}"
    art.part(band(f"{bit.x},{bit.y} {sag} {hand[0]},{hand[1]}", 3), steed.tack, 0, edge=0.9)
    art.part(disc(bit.x, bit.y, 4.2), GOLD, 1.2, edge=0.9)


def _ragged(hair: Sheet, locks: int) -> Shape:
    """The sheet, with its lower end parted into points."""
    tips = []
    for index in range(locks):
        spine = hair.thread((index + 0.5) / locks, 0, (0.9, 1, 0.86, 0.97)[index % 4])
        sizes = (3, 5, 6, 6.4, 6.2, 5.4, 4, 0.9)
        joints = zip(section(spine, count=len(sizes)), sizes, strict=True)
        tips.append(limb(" ".join(f"{x},{y},{size}" for (x, y), size in joints)))
    return blend(*tips, radius=0.8)


def _body(art: Drawing, steed: Horse) -> None:
    gait, breed = steed.gait, steed.breed
    neck = outline(np.vstack([trace(breed.crest), [(164, 274), (80, 300)], trace(breed.throat)]))
    neck = turned(neck, gait.neck, NECK_ROOT)
    fore = limb(gait.near_fore).buffer(breed.bone)
    hind = turned(limb(gait.near_hind).buffer(breed.bone), -gait.rear, HIP)
    # Blended, so that the near legs grow out of the body with no seam.
    body = blend(outline(breed.trunk), neck, fore, hind, radius=5)
    throat = turned(outline("70,212! 108,204 102,232 80,264! 70,240"), gait.neck, NECK_ROOT)
    belly = body.difference(moved(body, 0, -12)).intersection(oval(160, 340, 38, 30))
    art.part(body, steed.coat, 5.5, shadow=merge(throat, belly))
    art.place(steed.markings.cropped(body.buffer(-0.6)))
    muscles = (
        "200,286 190,312 195,340",
        "116,282 124,306 118,330",
        "232,298 234,322 228,342",
        "84,304 86,316 92,326",
    )
    art.ink(*muscles, width=1.2, inside=body)
    _hoof(art, gait.near_fore, breed, steed.coat)
    art.ink(section(gait.near_fore, 0.66, 0.88), width=0.7, opacity=0.7)
    lower_hind = Drawing()
    _hoof(lower_hind, gait.near_hind, breed, steed.coat)
    lower_hind.ink(section(gait.near_hind, 0.66, 0.88), width=0.7, opacity=0.7)
    art.place(lower_hind.pivoted(-gait.rear, HIP))


def _hoof(art: Drawing, leg: str, breed: Breed, coat: Tone) -> None:
    x, y, turn = station(leg, 0.995)
    hoof = Drawing()
    hoof.part(outline("-6.4,-1! 0,-2 6.2,-2! 8,10! -11.5,10!"), BLACK, 2)
    # A hoof that bears weight stands flat, however the pastern slopes.
    art.place(hoof, x, y, 1 + breed.bone / 8, 0 if y > 432 else turn + 176)
    if breed.feathered:
        feather(art, x, y - 1, 14 if y > 432 else turn + 176, coat)


def _mane_and_head(steed: Horse) -> Drawing:
    art = Drawing()
    art.ink("112,214 108,244 97,270", width=1.1)
    steed.breed.mane(art, steed.breed.crest, steed.hair)
    art.place(_head(steed), *POLL, turn=-steed.gait.nod)
    return art


def _head(steed: Horse) -> Drawing:
    art = Drawing()
    coat, skull = steed.coat, steed.breed.skull
    art.place(_ear(coat.darker()), -6, 2, skull.ear_size * 0.9, skull.ear_turn - 28)
    if skull.neighing:
        art.part(outline("-47,76! -28,62! -36,85! -39,78"), RED.darker(), 0, edge=0.8)
        art.part(band("-49,79 -42,75", 5), WHITE, 0, edge=0.7)
    muzzle = disc(skull.nostril[0], skull.nostril[1] + 11, 18)
    shape = art.part(outline(skull.outline), coat, 4.4, cast=4, shadow=muzzle)
    if steed.blaze:
        front = shape.difference(moved(shape, 7, 3)).intersection(oval(-34, 40, 30, 30))
        art.fill(front.intersection(shape.buffer(-0.6)), WHITE.base)
    art.ink("-8,39 -13,48 -10,57", "-19,38 -24,47 -29,57", width=0.9)
    art.ink(skull.lips, width=1.3)
    art.fill(oval(*skull.nostril, 2.3, 4.2, 25))
    art.place(_eye(skull), *skull.eye, skull.eye_size)
    art.place(_ear(coat), 3, 5, skull.ear_size, skull.ear_turn)
    art.part(limb(skull.forelock), steed.hair, 1.6, edge=1)
    cheek_strap = f"7,8 -2,36 {skull.bit[0]},{skull.bit[1]}"
    for strap in (cheek_strap, skull.noseband, "-19,11 -8,14 4,14"):
        art.part(band(strap, 4), steed.tack, 1, edge=0.9)
    jewel(art, 4, 14, 5.4, RED)
    return art


def _ear(coat: Tone) -> Drawing:
    art = Drawing()
    art.part(outline("-5,1! -5,-14 4,-29! 9,-14 5,1!"), coat, 2)
    art.ink("0,-2 1,-12 3.4,-21", width=2.2)
    return art


def _eye(skull: Skull) -> Drawing:
    """Dark and mild, unless a neigh shows the white."""
    art = Drawing()
    opening = outline("-7,4! -3,-3.4 7,-4.4! 3,2.6")
    art.fill(opening, WHITE.base, edge=1)
    art.fill(disc(-0.6, -0.6, 3 if skull.neighing else 4.8).intersection(opening))
    art.dots([(-1.8, -1.6)], 1.1, WHITE.light)
    art.ink("-8,-2 -3,-8 6,-9", width=0.9)
    return art
