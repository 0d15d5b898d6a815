"""The knight of batons: a red-bearded captain on a skewbald cob, looking back over his shoulder."""

from scripts.art.kit import Drawing, along, band, blend, disc, outline
from scripts.art.kit.palette import AUBURN, BLACK, BROWN, GOLD, GREEN, RED, TAN, WHITE, Tone
from scripts.art.mediterranean.courts.breeds import COB
from scripts.art.mediterranean.courts.ground import turf
from scripts.art.mediterranean.courts.horse import Gait, Horse, horse, rein
from scripts.art.mediterranean.courts.limbs import sleeve
from scripts.art.mediterranean.courts.riding import booted_leg, saddle
from scripts.art.mediterranean.suits import baton
from scripts.art.parts.cloth import fringe, jewel, puff, trim
from scripts.art.parts.eyes import KEEN
from scripts.art.parts.faces import Face
from scripts.art.parts.foliage import lobed_leaf, plume
from scripts.art.parts.hands import fist
from scripts.art.parts.heads import head

FACE = Face(
    jaw="round",
    nose="broad",
    brow="bushy",
    mouth="smiling",
    eyes=KEEN,
    iris="#4C7A3A",
    breadth=1.14,
    length=0.92,
)
CREAM = Tone("#EFE3CC", "#BFAB90", "#FFFBF0")
STRIDE = Gait(
    near_fore=(
        "104,306,23 90,340,14.5 70,362,7.8 62,369,8.4 56,381,5.4 48,400,5 45,408,6.8 44,418,5.2"
    ),
    far_fore=(
        "116,315,18 119,350,13.5 121,381,7.4 121,390,8.4 "
        "124,402,5.6 128,423,5.2 129,431,7 125,441,5.2"
    ),
    near_hind=(
        "216,300,29 202,336,23 201,364,12.5 208,385,7.4 "
        "210,392,8.4 203,405,5.4 191,428,5 188,436,6.8 181,446,5.4"
    ),
    far_hind=(
        "214,315,24 214,350,15 225,378,7.4 229,387,8 "
        "225,400,5.2 219,422,4.8 217,430,6.5 212,440,5.2"
    ),
    neck=5,
    nod=-4,
)
TAIL = ("236,274 252,284 256,304 256,324 258,340", "238,268 262,262 274,284 275,308 277,330")


def draw() -> Drawing:
    art = Drawing()
    turf(art, GREEN)
    steed = Horse(COB, CREAM, BLACK, RED, STRIDE, TAIL, markings=_patches(), saddlery=_saddlery())
    art.place(horse(steed))
    rein(art, steed, (120, 226))
    art.place(fist(), 120, 225, 0.82, -24)
    sleeve(art, "152,170,10 146,204,9 142,216,8 134,222,6", RED)
    booted_leg(art, GOLD)
    _jerkin(art)
    art.place(baton(196, 26), 236, 222, 1, 3, contour=0.3)
    art.place(fist(), 238, 192, 0.98, 3, flip=True)
    sleeve(art, "186,170,11 203,204,10 212,202,8.5 220,197,6.2", RED)
    puff(art, "186,167,11 192,178,14 197,190,11", GREEN, GOLD)
    art.place(_head(), 166, 120, 1, 2, flip=True)
    return art


def _patches() -> Drawing:
    art = Drawing()
    for blots in (
        ((226, 284, 19), (238, 306, 14), (214, 304, 9), (222, 322, 8)),
        ((88, 312, 14), (104, 322, 11), (92, 336, 9), (114, 308, 7)),
        ((116, 236, 17), (100, 250, 10), (126, 258, 10)),
    ):
        art.fill(blend(*(disc(*blot) for blot in blots), radius=4), BROWN.base, 0.88)
    return art


def _saddlery() -> Drawing:
    art = Drawing()
    fringe(art, "134,314 150,328 176,331 202,316", 10, RED)
    saddle(art, outline("134,260! 170,258 204,262! 207,296 196,321 168,331 140,321 130,292"), RED)
    lobed_leaf(art, "174,318 183,300 190,278", 8, GOLD, 3)
    return art


def _jerkin(art: Drawing) -> None:
    tab = Drawing()
    tab.part(outline("-6,0! 6,0! 8,27 0,35 -8,27"), GREEN, 2.4, cast=3)
    tab.dots([(0, 27)], 2, GOLD.base, edge=0.5)
    for x, turn in ((183, -24), (173, -8), (163, 6), (153, 18)):
        art.place(tab, x, 228, turn=turn)
    chest = outline("155,150! 142,163 141,194 149,230! 186,230! 191,195 192,163 178,150!")
    art.part(chest, GREEN, 7)
    art.dots(
        [spot for x in (152, 163, 174) for spot in along(f"{x},166 {x + 2},224", 6)], 1.5, GOLD.base
    )
    art.part(band("146,160 166,196 186,222", 8), TAN, 1.4, cast=2)
    jewel(art, 164, 193, 6)
    trim(art, "147,229 167,232 188,229", 8, BROWN, GOLD.base)
    art.part(outline("150,148! 166,154 182,148! 188,160! 167,168 144,160!"), WHITE, 2, cast=2)


def _head() -> Drawing:
    """In a fur-brimmed cap."""
    art = head(FACE, AUBURN, "cropped", "short")
    plume(art, "6,-30 18,-56 40,-62 56,-44", 10.5, RED)
    art.part(outline("-18,-20! -16,-38 -2,-50! 14,-42 22,-18!"), GREEN, 4)
    art.ink("-2,-48 -6,-36 -5,-26", "0,-48 8,-38 10,-26", width=0.9)
    tufts = (disc(x, y, 6.4) for x, y in along("-22,-16 0,-22 25,-15", 8))
    art.hatch(art.part(blend(*tufts, radius=0.4), TAN, 2.4), 80, 2.2, 0.6)
    return art
