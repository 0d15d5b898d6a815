"""The knave of batons: a woodsman striding out with his cudgel and hunting horn."""

from scripts.art.kit import Drawing, Sheet, along, band, limb, merge, outline, oval
from scripts.art.kit.palette import BROWN, DUN, GOLD, GREEN, RED, TAN, WHITE
from scripts.art.mediterranean.courts.ground import turf
from scripts.art.mediterranean.courts.limbs import Leg, boot, hose, sleeve
from scripts.art.mediterranean.suits import baton
from scripts.art.parts.cloth import pleats, trim
from scripts.art.parts.faces import Face
from scripts.art.parts.foliage import blade, leaf
from scripts.art.parts.hands import fist
from scripts.art.parts.heads import head

FACE = Face("profile", "pointed", "snub", mouth="smiling")


def draw() -> Drawing:
    art = Drawing()
    turf(art, GREEN)
    for leg, tilt in (
        (Leg((128, 286), (114, 360), (84, 426), 1), 24),
        (Leg((144, 286), (172, 356), (180, 436), 1), 0),
    ):
        hose(art, leg, GOLD)
        boot(art, leg, BROWN, RED, tilt)
    art.place(fist(), 84, 250, 0.95, -78)
    sleeve(art, "118,170,12 92,202,10.5 88,220,9 87,232,6.4", WHITE, RED)
    _jerkin(art)
    art.place(baton(232, 28), 204, 262, 1, 9)
    art.place(fist(), 210, 224, 1.05, 9, flip=True)
    sleeve(art, "152,172,12 163,214,11 178,223,9 191,224,6.4", WHITE, RED)
    _hood(art)
    art.place(_head(), 142, 110, 1.12, -2, flip=True)
    trim(art, "124,143 138,150 153,147", 7)
    return art


def _jerkin(art: Drawing) -> None:
    dags = [
        blade(f"{x},{y - 22} {x + (x - 136) * 0.08},{y + 18}", 8)
        for x, y in along("94,294 136,304 184,292", 7)
    ]
    art.part(merge(*dags), RED, 2, cast=3)
    skirt = art.part(
        outline("114,232! 160,232! 174,262 185,292! 138,303 93,294! 102,262"), GREEN, 6, hatch=85
    )
    pleats(art, skirt, Sheet("114,232 102,262 92,302", "160,232 174,262 188,302"), GREEN, 5)
    trim(art, "93,292 138,301 185,290", 6)
    art.part(
        outline("126,146! 110,160 108,196 115,236! 160,236! 169,196 166,162 152,148!"), GREEN, 7
    )
    art.part(band("160,176 136,208 114,236", 5), TAN, 1.2, edge=0.9)
    trim(art, "112,235 138,240 162,235", 9, BROWN, GOLD.base)
    art.part(limb("146,252,1.6 136,266,3.4 120,270,5.6 106,260,8"), DUN, 2.6, cast=3)
    art.part(oval(103, 257, 4.4, 10, 42), GOLD, 1.2)
    for strap in ("116,240 117,276", "138,242 134,260 137,270"):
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
