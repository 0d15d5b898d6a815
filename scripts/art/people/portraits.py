"""Twelve faces for the human players, each on a ground of its own colour."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from typing import NamedTuple

from scripts.art.kit import (
    Drawing,
    cord,
    disc,
    outline,
    oval,
    rectangle,
    symmetric,
)
from scripts.art.kit.palette import (
    RED,
    Tone,
)
from scripts.art.kit.svg import _document, _paths
from scripts.art.people.kit.body import Body, Build
from scripts.art.people.kit.colours import (
    BRONZE,
    COFFEE,
    COPPER,
    DEEP,
    DENIM,
    FAIR,
    HONEY,
    JET,
    LINEN,
    MOSS,
    MUSTARD,
    NAVY,
    OLIVE,
    PEPPER,
    PEWTER,
    PLUM,
    ROSY,
    SKY,
    SNOW,
    TANNED,
    TEAL,
    TOMATO,
    UMBER,
    dyed,
)
from scripts.art.people.kit.face import CHILD, HEART, LONG, ROUND, SQUARE, Face
from scripts.art.people.kit.hair import (
    combed,
    curly,
    earrings,
    sideburns,
    spectacles,
    stubble,
)
from scripts.art.people.kit.head import Head
from scripts.art.people.kit.looks import CALM, PLEASED, Look

SIDE = 200


class Portrait(NamedTuple):
    head: Callable[[], Head]
    ground: str
    cloth: Tone
    collar: Tone | None = None
    look: Look = CALM
    tilt: float = 0


_GRIN = replace(PLEASED, lids=("open", "open"), brows=CALM.brows, gape=9, stretch=1.1, nod=0)


def files() -> Iterator[tuple[str, str]]:
    for number, portrait in enumerate(_PORTRAITS, 1):
        ground = f'<rect width="{SIDE}" height="{SIDE}" fill="{portrait.ground}"/>\n'
        yield f"portrait-{number}.svg", _document(SIDE, SIDE, ground + _paths(_bust(portrait), 1.8))


def _bust(portrait: Portrait) -> Drawing:
    head, art, square = portrait.head(), Drawing(), Drawing()
    nape = float(head.skull().bounds[3]) + 6
    art.place(head.behind.pivoted(portrait.tilt, (0, 50)))
    body = Body(Build(nape, 21, 84, 70, (90, 90), slope=18), head.face.skin)
    shoulders = symmetric(
        f"0,{nape - 10}! 22,{nape - 9}! 39,{nape + 3} 68,{nape + 18} 85,{nape + 42} "
        f"90,{nape + 90}! 0,{nape + 90}!"
    )
    body.art.part(shoulders, portrait.cloth, 8, hatch=None)
    if portrait.collar:
        body.neck(18, pointed=True)
        body.pair(
            f"22,{nape - 14}! 34,{nape - 2} 26,{nape + 26}! 1,{nape + 18}! 16,{nape + 4}",
            portrait.collar,
        )
    else:
        body.art.part(oval(0, nape, 32, 22).intersection(shoulders), portrait.cloth.darker(), 0)
        body.neck(15)
    art.place(body.art)
    art.place(head.drawn(portrait.look).pivoted(portrait.tilt, (0, 50)))
    square.place(art, SIDE / 2, 97, 0.98)
    return square.cropped(rectangle(-20, -20, SIDE + 20, SIDE + 20))


def _parted(head: Head, tone: Tone) -> None:
    sideburns(head, tone, bottom=4)
    combed(
        head.hair,
        "-51,-20! -54,-48 -38,-68 -22,-70! 2,-78 36,-70 "
        "54,-48 52,-20! 40,-38 14,-42 -22,-52! -40,-42",
        tone,
        ("-22,-68 22,-76 53,-40", "-21,-53 14,-44 48,-28"),
        ("-24,-68 -48,-58 -53,-30", "-23,-53 -42,-43 -50,-24"),
        strands=4,
    )


def _curtains(head: Head, tone: Tone) -> None:
    half = Drawing()
    combed(
        half,
        "0,-72! 34,-64 54,-36 56,0 48,20! 42,-14 26,-36 0,-50!",
        tone,
        ("1,-71 44,-54 55,4", "1,-51 32,-32 47,14"),
        strands=4,
    )
    head.hair.place_pair(half)


def _tousled() -> Head:
    head = Head(Face(OLIVE, COFFEE.base, eye_size=1.06, nose_length=21, nose_width=9, mouth_y=41))
    combed(head.behind, "0,-66 52,-40 61,4 56,32 40,46 -40,46 -56,32 -61,4 -52,-40", COFFEE)
    combed(
        head.hair,
        "-48,6! -58,-20 -48,-56 -12,-76 30,-72 54,-46 57,-18 48,6! 42,-20 "
        "28,-42! 14,-33 -2,-30! 4,-40! -16,-31 -32,-29! -29,-36! -42,-20",
        COFFEE,
        ("20,-72 -34,-62 -55,-12", "26,-46 10,-38 -6,-32"),
        ("24,-70 50,-48 55,-14", "28,-44 42,-26 48,0"),
        strands=5,
    )
    return head


def _long_fair_hair() -> Head:
    head = Head(
        Face(
            FAIR,
            HONEY.shade,
            HEART,
            iris="#4A7FB0",
            eye_size=1.08,
            lashes=True,
            brow_weight=3.4,
            nose_length=21,
            nose_width=8,
            mouth_y=40,
            lips="#D8706A",
            turn=2,
        )
    )
    combed(
        head.behind,
        "0,-70 50,-46 64,10 72,60 62,100! -62,100! -72,60 -64,10 -50,-46",
        HONEY,
        ("-58,-10 -70,56 -62,98", "-40,20 -36,60 -30,90"),
        ("58,-10 70,56 62,98", "40,20 36,60 30,90"),
        strands=4,
    )
    _curtains(head, HONEY)
    return head


def _short_beard() -> Head:
    head = Head(
        Face(
            DEEP,
            JET.shade,
            SQUARE,
            iris="#4A2814",
            eye_size=1.04,
            brow_weight=5,
            nose_width=12.5,
            mouth_y=44,
            mouth_width=19,
            lips="#9A5A4A",
            blush=0.2,
        )
    )
    head.beard.part(
        outline(
            "-48,4! -41,28 -28,44 -14,58 0,60 14,58 28,44 41,28 "
            "48,4! 51,32 42,60 20,76 0,79 -20,76 -42,60 -51,32"
        ),
        JET,
        3,
        hatch=None,
    )
    curly(
        head.hair,
        "-49,-10 -50,-44 -30,-68 0,-74 30,-68 50,-44 49,-10 44,-36 30,-49 0,-51 -30,-49 -44,-36",
        JET,
        4.5,
    )
    return head


def _puffs() -> Head:
    head = Head(
        Face(
            UMBER,
            JET.shade,
            CHILD,
            iris="#4A2814",
            eye_size=1.18,
            lashes=True,
            brow_weight=3,
            nose_length=17,
            nose_width=9,
            mouth_y=34,
            mouth_width=15,
        )
    )
    for side in (-1, 1):
        curly(
            head.behind, f"{side * 34},-52 {side * 50},-70 {side * 68},-52 {side * 54},-34", JET, 8
        )
    half = Drawing()
    combed(
        half,
        "0,-69! 32,-61 51,-34 49,-2! 41,-28 22,-43 0,-47!",
        JET,
        ("2,-66 38,-54", "46,-12 46,-44"),
        strands=4,
    )
    half.part(cord("35,-61 44,-53 50,-43", 7), MUSTARD, 2, hatch=None)
    head.hair.place_pair(half)
    return head


def _ball_cap() -> Head:
    head = Head(
        Face(
            FAIR,
            COFFEE.light,
            CHILD,
            iris="#5A8CB0",
            eye_size=1.14,
            nose_length=17,
            nose_width=7.5,
            mouth_y=34,
            mouth_width=16,
            freckled=True,
            ear_size=1.15,
            blush=0.4,
        )
    )
    sideburns(head, HONEY, bottom=0)
    head.hair.part(outline("-52,-26! -46,-60 0,-80 46,-60 52,-26! 0,-44"), TOMATO, 6, hatch=None)
    head.hair.part(disc(0, -65, 8), LINEN, 0)
    head.hair.part(
        outline("-58,-24! -38,-47 0,-54 38,-47 58,-24! 30,-35 0,-38 -30,-35"), NAVY, 2, hatch=None
    )
    return head


def _white_curls() -> Head:
    head = Head(
        Face(
            FAIR,
            PEWTER.shade,
            ROUND,
            iris="#5A8CB0",
            nose_length=21,
            mouth_y=40,
            lips="#D0707A",
            age=0.9,
            blush=0.45,
            brow_weight=3,
        )
    )
    curly(
        head.hair,
        "-54,4 -60,-30 -40,-64 0,-74 40,-64 60,-30 54,4 50,-28 30,-48 0,-52 -30,-48 -50,-28",
        Tone(SNOW.base, SNOW.shade, PEWTER.shade),
        9,
    )
    spectacles(head, outline("6,-6 22,-11 41,-12! 36,8 22,14 9,9"), RED.base, 3)
    earrings(head, 4, TEAL)
    return head


def _white_stubble() -> Head:
    head = Head(
        Face(
            UMBER,
            SNOW.shade,
            LONG,
            eye_gap=20,
            brow_weight=5,
            nose_length=24,
            nose_width=12,
            mouth_y=45,
            mouth_width=20,
            age=1,
            ear_size=1.15,
        )
    )
    stubble(head, SNOW.base, 0.34)
    curly(
        head.hair,
        "-46,-8 -48,-40 -28,-64 0,-69 28,-64 48,-40 46,-8 42,-38 28,-54 0,-55 -28,-54 -42,-38",
        Tone(SNOW.base, SNOW.shade, PEWTER.shade),
        5,
    )
    return head


def _black_bob() -> Head:
    head = Head(
        Face(
            FAIR,
            JET.base,
            "48,0 47,24 35,47 15,61 0,64",
            iris="#4A2814",
            hooded=1.4,
            eye_slant=4,
            eye_gap=22,
            lashes=True,
            brow_weight=3,
            nose_length=20,
            nose_width=8.5,
            mouth_y=39,
            mouth_width=15,
            lips="#CC4C4C",
        )
    )
    combed(head.behind, rectangle(-56, -20, 56, 60, 16), JET)
    combed(
        head.hair,
        "-40,58! -62,46 -64,-10 -48,-58 0,-75 48,-58 64,-10 "
        "62,46 40,58! 45,14 41,-28! 0,-31 -41,-28! -45,14",
        JET,
        ("-8,-72 -56,-36 -58,46", "-2,-72 -8,-52 -10,-32"),
        ("8,-72 56,-36 58,46", "2,-72 8,-52 10,-32"),
        strands=4,
    )
    return head


def _red_beard() -> Head:
    head = Head(
        Face(
            ROSY,
            COPPER.shade,
            SQUARE,
            iris="#4F8A4A",
            brow_weight=5.4,
            mouth_y=45,
            lips="#E09A84",
            age=0.3,
            turn=-2,
        )
    )
    combed(
        head.beard,
        "-48,2! -40,24 -22,31 0,30 22,31 40,24 48,2! 53,34 42,66 20,82 0,85 -20,82 -42,66 -53,34",
        COPPER,
        ("-48,20 -44,56 -24,78", "-20,58 -14,72 -4,84"),
        ("48,20 44,56 24,78", "20,58 14,72 4,84"),
        strands=3,
    )
    _parted(head, COPPER)
    return head


def _headscarf() -> Head:
    head = Head(
        Face(
            TANNED,
            JET.base,
            eye_size=1.08,
            lashes=True,
            nose_width=9,
            mouth_y=41,
            lips="#B8564E",
            age=0.2,
        )
    )
    rose = dyed("#D8688A")
    wrap = outline(
        "0,-76 44,-62 63,-14 60,40 52,70 66,92 20,112 -40,106 -64,88 -52,68 -60,40 -63,-14 -44,-62"
    )
    opening = outline("0,-48 30,-37 45,-4 43,26 31,51 0,67 -31,51 -43,26 -45,-4 -30,-37")
    head.hair.part(oval(0, -40, 44, 20).difference(oval(0, -14, 50, 24)), LINEN, 0)
    head.hair.part(wrap.difference(opening), rose, 4, hatch=None)
    head.hair.ink(
        "54,30 30,68 -10,82 -50,76",
        "52,68 14,94 -40,94",
        "-54,0 -40,-46 0,-62 34,-52",
        colour=rose.shade,
        width=2.6,
    )
    return head


def _beanie() -> Head:
    head = Head(
        Face(
            BRONZE,
            JET.base,
            HEART,
            eye_size=1.08,
            brow_weight=4.6,
            nose_length=21,
            nose_width=9,
            mouth_y=40,
            turn=3,
        )
    )
    sideburns(head, JET)
    head.hair.part(
        oval(0, -46, 50, 38).intersection(rectangle(-60, -90, 60, -40)), MUSTARD, 6, hatch=None
    )
    fold = head.hair.part(
        outline("-54,-22! -54,-44! 0,-58 54,-44! 54,-22! 0,-36"), MUSTARD, 3, hatch=None
    )
    head.hair.ink(
        *(f"{x},-62 {x},-18" for x in range(-48, 50, 8)), colour=MUSTARD.shade, width=2, inside=fold
    )
    return head


def _grey_parting() -> Head:
    head = Head(
        Face(
            TANNED,
            PEPPER.shade,
            SQUARE,
            brow_weight=5,
            nose_length=25,
            nose_width=11,
            mouth_y=44,
            mouth_width=19,
            age=0.6,
            hooded=0.6,
            turn=-3,
        )
    )
    _parted(head, dyed("#A4A2A6"))
    spectacles(head, disc(22, 1, 16), NAVY.base, 3)
    return head


_PORTRAITS = (
    Portrait(_tousled, "#A9CBB7", NAVY),
    Portrait(_long_fair_hair, "#5E93C4", TOMATO, tilt=4),
    Portrait(_short_beard, "#F0C660", TEAL, LINEN, _GRIN, -3),
    Portrait(_puffs, "#F2B0B4", PLUM, LINEN, _GRIN, 5),
    Portrait(_ball_cap, "#94CFE0", MOSS, look=_GRIN, tilt=-5),
    Portrait(_white_curls, "#9A7CBC", TEAL, LINEN, tilt=3),
    Portrait(_white_stubble, "#4E9A94", TOMATO, SKY, tilt=-3),
    Portrait(_black_bob, "#EC8660", LINEN, tilt=-4),
    Portrait(_red_beard, "#5C8A5A", DENIM, SKY, _GRIN, 3),
    Portrait(_headscarf, "#F3E2B4", NAVY, tilt=3),
    Portrait(_beanie, "#48608E", TOMATO, tilt=-5),
    Portrait(_grey_parting, "#C05A56", NAVY, LINEN, tilt=2),
)
