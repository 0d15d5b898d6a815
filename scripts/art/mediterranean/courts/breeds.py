"""Four kinds of horse: the build, head and mane of each, facing left."""

from collections.abc import Callable
from dataclasses import dataclass

from scripts.art.kit import (
    Drawing,
    Sheet,
    Spot,
    along,
    beside,
    blend,
    disc,
    limb,
    merge,
    rectangle,
    rim,
    section,
    station,
)
from scripts.art.kit.palette import RED, Tone


@dataclass(frozen=True)
class Skull:
    """A head, measured from the poll."""

    outline: str
    eye: Spot
    eye_size: float
    nostril: Spot
    bit: Spot
    noseband: str
    lips: str
    ear_size: float = 1
    ear_turn: float = 0  # positive lays the ears back
    forelock: str = "-2,-1,4 -14,2,5.2 -23,10,3.6 -31,15,.4"
    neighing: bool = False


@dataclass(frozen=True)
class Breed:
    trunk: str
    crest: str  # the top of the neck, from the poll to the withers
    throat: str  # its underside, from the chest up to the jaw
    skull: Skull
    mane: Callable[[Drawing, str, Tone], None]
    bone: float = 0  # added to the radius of each leg
    feathered: bool = False


def _plaited(art: Drawing, crest: str, hair: Tone) -> None:
    """Knotted into buttons, each tied with a ribbon."""
    for (x, y), (root_x, root_y) in zip(
        along(beside(crest, 2), 10), along(beside(crest, -11), 10), strict=True
    ):
        art.part(limb(f"{root_x},{root_y},5.4 {x},{y},3"), hair, 1.2, edge=0.8)
        art.part(disc(x, y, 4.8), hair, 1.4, edge=0.9)
        art.dots([((x * 2 + root_x) / 3, (y * 2 + root_y) / 3)], 2.2, RED.base, edge=0.5)


def _flowing(art: Drawing, crest: str, hair: Tone) -> None:
    """Long waves that fall to the shoulder."""
    for index in reversed(range(7)):
        x, y, _ = station(crest, (index + 0.6) / 8)
        lock = Drawing()
        lock.part(limb("-3,0,4 3,9,7 -1,24,6 2,37,4.2 -2,47,2.4 -7,53,.4"), hair, 1.8, edge=1)
        lock.ink("0,2 4,11 -1,25 2,38 -2,47", width=0.7)
        art.place(lock, x, y, turn=index * 2 - 4)


def _flying(art: Drawing, crest: str, hair: Tone) -> None:
    """Thrown back like flames."""
    for index in reversed(range(8)):
        x, y, turn = station(crest, (index + 0.5) / 9)
        lock = Drawing()
        lock.part(limb("-4,3,4 5,-2,6.2 15,-3,4.6 22,-9,2.6 24,-17,.4"), hair, 1.8, edge=1)
        lock.ink("-3,3 6,-2 15,-3 22,-10", width=0.7)
        art.place(lock, x, y, turn=(turn - 110) * 0.6)


def _hogged(art: Drawing, crest: str, hair: Tone) -> None:
    """Clipped to an upright brush."""
    roots, tips = section(beside(crest, -3)), section(beside(crest, 11))
    bristles = [limb(f"{a},{b},3 {c},{d},2.2") for (a, b), (c, d) in zip(roots, tips, strict=True)]
    brush = Sheet(roots, tips)
    art.part(merge(brush.stripe(), *bristles), hair, 1.8, edge=1)
    strands = (f"{a},{b} {c},{d}" for (a, b), (c, d) in zip(roots, tips, strict=True))
    art.ink(*strands, width=1.1, colour=hair.light)


def feather(art: Drawing, x: float, y: float, turn: float, coat: Tone) -> None:
    """The long hair that grows out of a heavy horse's leg and over its hoof."""
    tuft = Drawing()
    ends = ((-5, -12, 4), (-2, -5, 6), (2, 2, 7), (6, 9, 6), (9, 15, 2))
    locks = [limb(f"1,-20,6.6 {middle},-8,4.6 {end},{drop},.7") for middle, end, drop in ends]
    shape = tuft.part(blend(*locks, radius=0.5), coat, 2, edge=0)
    tuft.fill(rim(shape, 1).intersection(rectangle(-30, -15, 30, 20)))
    tuft.ink(
        *(f"{middle * 0.7},-13 {middle},-6 {end * 0.8},{drop - 4}" for middle, end, drop in ends),
        width=0.6,
    )
    art.place(tuft, x, y, turn=turn)


# Tall and Roman-nosed.
PALFREY = Breed(
    trunk="120,256 152,258 182,266 212,261 237,272 246,300 236,330 200,338 164,349 120,346 "
    "90,334 74,306 80,278",
    crest="84,169 104,165 125,180 141,211 154,250",
    throat="80,268 89,242 88,216",
    skull=Skull(
        "2,-2 -16,4 -33,22 -47,46 -54,68 -54,81 -47,88 -40,87! -33,89 -26,82 -22,72 -12,63 "
        "3,56 13,39 13,16",
        eye=(-18, 26),
        eye_size=0.9,
        nostril=(-47, 74),
        bit=(-30, 74),
        noseband="-47,50 -35,60 -21,69",
        lips="-46,86 -38,83 -31,76",
        ear_size=1.15,
        forelock="-2,-1,4 -11,2,4.4 -17,8,2.6 -19,14,.4",
    ),
    mane=_plaited,
)
# Light in the leg, tucked up in the flank, with a short dished face.
ARABIAN = Breed(
    trunk="120,256 152,260 182,266 212,260 235,267 243,294 232,322 200,322 166,338 122,344 "
    "94,332 79,306 85,278",
    crest="84,168 104,160 126,173 141,207 152,250",
    throat="86,268 99,240 98,208",
    skull=Skull(
        "2,-2 -16,3 -28,19 -31,36 -36,51 -45,63 -45,73 -38,77! -31,78 -26,72 -23,62 -14,56 "
        "2,53 14,37 13,14",
        eye=(-16, 26),
        eye_size=1.15,
        nostril=(-39, 64),
        bit=(-27, 65),
        noseband="-34,45 -27,52 -18,58",
        lips="-41,75 -35,73 -29,67",
        ear_size=0.85,
        ear_turn=-14,
    ),
    mane=_flowing,
    bone=-0.6,
)
# Deep in the chest and thick in the crest, with ears pinned back.
CHARGER = Breed(
    trunk="120,254 152,258 182,264 212,259 238,270 248,300 237,330 200,334 164,347 120,350 "
    "86,338 69,306 76,276",
    crest="84,168 106,160 130,174 146,207 156,248",
    throat="76,268 83,242 82,216",
    skull=Skull(
        "2,-2 -15,4 -28,23 -40,45 -53,61 -56,72 -50,79! -40,73 -31,66! -34,78 -39,87! -31,90 "
        "-24,82 -20,70 -10,63 5,56 15,38 13,16",
        eye=(-17, 26),
        eye_size=1.05,
        nostril=(-48, 66),
        bit=(-29, 66),
        noseband="-40,46 -29,54 -16,65",
        lips="-50,79 -40,73 -31,66",
        ear_size=1.1,
        ear_turn=30,
        forelock="-2,-1,4 -12,2,5 -21,4,3.6 -29,0,2 -33,-5,.4",
        neighing=True,
    ),
    mane=_flying,
    bone=0.7,
)
# A barrel on thick legs, with a blunt head.
COB = Breed(
    trunk="120,252 152,258 182,264 212,256 240,267 251,300 241,336 204,352 164,362 120,356 "
    "86,340 68,308 74,276",
    crest="86,170 107,168 128,183 144,213 156,250",
    throat="73,268 77,244 78,216",
    skull=Skull(
        "4,-3 -17,3 -30,22 -39,41 -49,56 -52,69 -46,79 -37,81! -29,85 -20,79 -14,71 -2,66 "
        "12,58 19,38 16,14",
        eye=(-16, 28),
        eye_size=0.9,
        nostril=(-44, 65),
        bit=(-25, 70),
        noseband="-40,45 -28,56 -12,69",
        lips="-43,79 -34,77 -26,71",
        ear_size=0.8,
        ear_turn=10,
        forelock="-2,-1,5 -16,4,7.4 -26,16,6 -31,28,3 -38,35,.4",
    ),
    mane=_hogged,
    bone=2.2,
    feathered=True,
)
