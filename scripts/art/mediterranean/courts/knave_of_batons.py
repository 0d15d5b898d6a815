"""The knave of batons: a woodsman striding out with his cudgel and hunting horn."""

from scripts.art.kit import Drawing, Sheet, along, band, limb, merge, outline, oval
from scripts.art.kit.palette import BROWN, GOLD, GREEN, RED, TAN, WHITE
from scripts.art.mediterranean.courts.ground import turf
from scripts.art.mediterranean.courts.limbs import Leg, boot, hose, sleeve
from scripts.art.mediterranean.suits import baton
from scripts.art.parts.cloth import pleats, trim
from scripts.art.parts.eyes import WIDE
from scripts.art.parts.faces import Face
from scripts.art.parts.foliage import blade, leaf
from scripts.art.parts.hands import fist, resting_hand
from scripts.art.parts.heads import head

FACE = Face("profile", "pointed", "snub", mouth="smiling", eyes=WIDE)


def draw() -> Drawing:
    art = Drawing()
    turf(art, GREEN)
    for leg, tilt in (
        (Leg((128, 286), (120, 360), (98, 430), 1), 16),
        (Leg((144, 286), (172, 356), (180, 436), 1), 0),
    ):
        hose(art, leg, GOLD)
        boot(art, leg, BROWN, RED, tilt)
    sleeve(art, "118,170,12 80,200,11 80,216,9.5 88,232,6.4", WHITE, RED)
    _jerkin(art)
    art.place(resting_hand(), 94, 238, 0.95, 30, flip=True)
    art.place(baton(232, 28), 204, 262, 1, 9)
    art.place(fist(), 210, 224, 1.05, 9, flip=True)
    sleeve(art, "152,172,12 163,214,11 178,223,9 191,224,6.4", WHITE, RED)
    _hood(art)
    art.place(_head(), 142, 110, 1.12, -2, flip=True)
    trim(art, "124,143 138,150 153,147", 7)
    return art


def _jerkin(art: Drawing) -> None:
    dags = [
        blade(f"{x},{y - 14} {x + (x - 136) * 0.08},{y + 17}", 6.6)
        for x, y in along("95,294 136,304 183,292", 7)
    ]
    art.part(merge(*dags), RED, 2, cast=3)
    skirt = outline("114,232! 160,232! 174,262 185,292! 138,303 93,294! 102,262")
    art.part(skirt, GREEN, 6, hatch=85)
    pleats(art, skirt, Sheet("114,232 102,262 92,302", "160,232 174,262 188,302"), GREEN, 5)
    trim(art, "93,292 138,301 185,290", 6)
    chest = outline("126,146! 110,160 108,196 115,236! 160,236! 169,196 166,162 152,148!")
    art.part(chest, GREEN, 7)
    art.dots(
        [spot for x in (122, 134, 146) for spot in along(f"{x},198 {x + 1},232", 4)], 1.4, GOLD.base
    )
    art.part(band("160,176 136,208 114,236", 5), TAN, 1.2, edge=0.9)
    trim(art, "112,235 138,240 162,235", 9, BROWN, GOLD.base)
    art.part(limb("172,252,1.6 162,269,3.6 144,274,6 129,263,8.6"), WHITE, 2.6, cast=3)
    art.part(oval(126, 260, 4.6, 11, 42), GOLD, 1.2)
    for strap in ("138,242 141,280", "156,240 159,260 163,273"):
        art.part(band(strap, 3.4), GOLD, 0, edge=0.8)


def _hood(art: Drawing) -> None:
    """A shoulder cape cut into leaf points."""
    hem = "102,176 120,186 146,189 172,178"
    dags = [blade(f"{x},{y - 18} {x + (x - 138) * 0.12},{y + 13}", 7) for x, y in along(hem, 6)]
    art.part(merge(outline(f"124,142! 108,156 {hem}! 166,158 153,146!"), *dags), RED, 3.4, cast=4)
    art.ink(
        "122,156 116,168 114,184", "136,158 135,172 136,188", "152,158 157,170 159,184", width=0.9
    )


def _head() -> Drawing:
    art = head(FACE, BROWN, "bob")
    leaf(art, "8,-26 26,-52 54,-66", 5.5, GOLD)
    leaf(art, "10,-24 32,-42 60,-46", 5.5, RED)
    art.part(outline("-20,-18! -8,-36 8,-46! 18,-34 25,-14!"), GREEN, 4)
    art.ink("6,-43 3,-34 4,-26", width=0.9)
    art.part(outline("-38,-13! -12,-22 10,-27 27,-29! 28,-10! 2,-13"), GREEN.darker(), 2)
    art.ink("-32,-14.6 -10,-20 10,-24.6 26,-26.4", width=2, colour=GOLD.base)
    return art
