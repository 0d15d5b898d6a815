"""A horse in side view, facing left, in any coat and gait."""

from dataclasses import dataclass, field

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
    turned,
)
from scripts.art.kit.palette import BLACK, GOLD, INK, RED, WHITE, Tone, mix
from scripts.art.parts.cloth import fringe, jewel, trim
from scripts.art.parts.hair import combed

HIP = (212, 300)
NECK_ROOT = (116, 284)
POLL = (82, 172)
BIT = (-31, 72)  # measured from the poll
TRUNK = (
    "120,256 152,258 182,266 212,261 237,272 246,300 "
    "236,330 200,338 164,349 120,346 90,334 74,306 80,278"
)
NECK = "80,172 102,162 126,175 142,208 154,250 164,274! 76,300! 80,268 88,242 86,216"
CREST = "84,167 104,161 127,174 143,207 154,248"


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
    coat: Tone
    hair: Tone
    tack: Tone
    gait: Gait
    tail: tuple[str, str]  # its two edges
    blaze: bool = False
    markings: Drawing = field(default_factory=Drawing)
    saddlery: Drawing = field(default_factory=Drawing)


def horse(steed: Horse) -> Drawing:
    gait = steed.gait
    level = Drawing()
    far_coat = Tone(steed.coat.shade, mix(steed.coat.shade, INK, 0.25), steed.coat.base)
    hanging = Drawing()
    tail = Sheet(*steed.tail)
    combed(hanging, _ragged(tail, 4), tail, steed.hair, 6)
    hanging.part(limb(gait.far_hind), far_coat, 3)
    _hoof(hanging, gait.far_hind)
    level.place(_pivoted(hanging, -gait.rear, HIP))
    level.part(limb(gait.far_fore), far_coat, 3)
    _hoof(level, gait.far_fore)
    _body(level, steed)
    level.place(_pivoted(_mane_and_head(steed), gait.neck, NECK_ROOT))
    breast_strap = "75,290 102,292 136,272"
    fringe(level, section("77,294 102,296 136,276", 0, 0.84), 5, length=13)
    trim(level, breast_strap, 8, steed.tack, GOLD.base)
    level.place(steed.saddlery)
    return _pivoted(level, gait.rear, HIP)


def rein(art: Drawing, steed: Horse, hand: Spot) -> None:
    """A slack rein from the bit to the rider's hand."""
    gait = steed.gait
    bit = moved(turned(Point(BIT), -gait.nod), *POLL)
    bit = turned(turned(bit, gait.neck, NECK_ROOT), gait.rear, HIP).centroid
    sag = f"{(bit.x + hand[0]) / 2},{(bit.y + hand[1]) / 2 + 14}"
    art.part(band(f"{bit.x},{bit.y} {sag} {hand[0]},{hand[1]}", 3), steed.tack, 0, edge=0.9)
    art.part(disc(bit.x, bit.y, 4.2), GOLD, 1.2, edge=0.9)


def _pivoted(drawing: Drawing, degrees: float, pivot: Spot) -> Drawing:
    centred, art = Drawing(), Drawing()
    centred.place(drawing, -pivot[0], -pivot[1])
    art.place(centred, *pivot, turn=degrees)
    return art


def _ragged(hair: Sheet, locks: int) -> Shape:
    """The sheet, with its lower end parted into points."""
    tips = []
    for index in range(locks):
        spine = hair.thread((index + 0.5) / locks, 0, (0.9, 1, 0.86, 0.97)[index % 4])
        sizes = (3, 5, 6, 6.2, 5.6, 4.2, 2.2, 0.3)
        joints = zip(section(spine, count=len(sizes)), sizes, strict=True)
        tips.append(limb(" ".join(f"{x},{y},{size}" for (x, y), size in joints)))
    return blend(*tips, radius=0.8)


def _body(art: Drawing, steed: Horse) -> None:
    gait = steed.gait
    neck = turned(outline(NECK), gait.neck, NECK_ROOT)
    hind = turned(limb(gait.near_hind), -gait.rear, HIP)
    # Blended, so that the near legs grow out of the body with no seam.
    body = blend(outline(TRUNK), neck, limb(gait.near_fore), hind, radius=5)
    throat = turned(outline("84,212! 104,204 102,232 84,264! 82,240"), gait.neck, NECK_ROOT)
    belly = outline("124,338! 160,336 192,320! 196,340! 150,354").difference(hind)
    art.part(body, steed.coat, 5.5, shadow=merge(throat, belly))
    art.place(steed.markings.cropped(body.buffer(-0.6)))
    muscles = (
        "200,286 190,312 195,340",
        "116,282 124,306 118,330",
        "232,298 234,322 228,342",
        "84,304 86,316 92,326",
    )
    art.ink(*muscles, width=1.2, inside=body)
    _hoof(art, gait.near_fore)
    art.ink(section(gait.near_fore, 0.66, 0.88), width=0.7, opacity=0.7)
    lower_hind = Drawing()
    _hoof(lower_hind, gait.near_hind)
    lower_hind.ink(section(gait.near_hind, 0.66, 0.88), width=0.7, opacity=0.7)
    art.place(_pivoted(lower_hind, -gait.rear, HIP))


def _hoof(art: Drawing, leg: str) -> None:
    x, y, turn = station(leg, 0.995)
    hoof = Drawing()
    hoof.part(outline("-6.4,-1! 0,-2 6.2,-2! 8,10! -11.5,10!"), BLACK, 2)
    # A hoof that bears weight stands flat, however the pastern slopes.
    art.place(hoof, x, y, turn=0 if y > 432 else turn + 176)


def _mane_and_head(steed: Horse) -> Drawing:
    art = Drawing()
    art.ink("110,214 106,244 94,270", width=1.1)
    for index in reversed(range(9)):
        x, y, turn = station(CREST, (index + 0.5) / 9)
        lock = Drawing()
        lock.part(limb("-5,-1,4 3,5,6.6 3,17,5.4 -2,26,3 0,35,.4"), steed.hair, 1.8, edge=1)
        lock.ink("-2,0 4,8 2,19 -1,28", width=0.7)
        art.place(lock, x, y, turn=(turn - 120) * 0.45 + 6)
    art.place(_head(steed), *POLL, turn=-steed.gait.nod)
    return art


def _head(steed: Horse) -> Drawing:
    art = Drawing()
    coat = steed.coat
    art.part(outline("-8,3! -13,-10 -12,-23! -3,-14 1,-2!"), coat.darker(), 1.6)
    skull = outline(
        "2,-2 -15,5 -28,25 -39,48 -51,66 -54,77 -49,85 "
        "-41,86! -34,88 -27,81 -23,72 -13,63 3,56 13,39 13,16"
    )
    art.part(skull, coat, 4.4, cast=4, shadow=disc(-47, 82, 18))
    if steed.blaze:
        art.fill(
            limb("-20,14,4 -30,32,5.4 -41,53,3.6 -52,70,4").intersection(skull.buffer(-0.6)),
            WHITE.base,
        )
    art.ink("-10,38 -15,48 -11,60", "-21,37 -28,50 -35,61", width=0.9)
    art.ink("-47,84 -39,81 -32,74", width=1.3)
    art.fill(oval(-46, 71, 2.3, 4.2, 25))
    eye = outline("-24,30! -20,22.6 -10,21.6! -14,28.6")
    art.fill(eye, WHITE.base, edge=1)
    art.fill(disc(-18, 25.4, 3.6).intersection(eye))
    art.dots([(-19, 24.2)], 1, WHITE.light)
    art.ink("-25,24 -20,18 -11,17", width=0.9)
    art.part(outline("-2,6! -2,-9 7,-24! 12,-9 8,6!"), coat, 2)
    art.ink("3,3 4,-7 6.4,-16", width=2.2)
    art.part(limb("-2,-1,4 -14,2,5.2 -23,10,3.6 -31,15,.4"), steed.hair, 1.6, edge=1)
    for strap in ("7,8 -5,36 -30,70", "-41,49 -31,57 -21,68", "-19,11 -8,14 4,14"):
        art.part(band(strap, 4), steed.tack, 1, edge=0.9)
    jewel(art, 4, 14, 5.4, RED)
    return art
