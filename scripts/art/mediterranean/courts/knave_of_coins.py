"""The knave of coins: a fair young page in a pleated tunic, pleased with his prize."""

from scripts.art.kit import Drawing, Sheet, along, limb, outline
from scripts.art.kit.palette import BLOND, BLUE, BROWN, GOLD, GREEN, RED, WHITE
from scripts.art.mediterranean.courts.ground import turf
from scripts.art.mediterranean.courts.limbs import Leg, garter, hose, shoe, sleeve
from scripts.art.mediterranean.suits import coin
from scripts.art.parts.cloth import fringe, jewel, pleats, puff, trim
from scripts.art.parts.eyes import WIDE
from scripts.art.parts.faces import Face
from scripts.art.parts.foliage import plume
from scripts.art.parts.hands import cupped_hand, resting_hand
from scripts.art.parts.heads import head

FACE = Face(brow="arched", mouth="smiling", eyes=WIDE, iris="#3F6FA8", length=0.92)


def draw() -> Drawing:
    art = Drawing()
    turf(art, GOLD)
    free, standing = (
        Leg((154, 286), (168, 360), (180, 434), 1),
        Leg((122, 286), (124, 362), (126, 438), -1),
    )
    hose(art, free, WHITE, RED)
    hose(art, standing, RED)
    for leg, tilt in ((free, 12), (standing, 4)):
        garter(art, leg, GREEN)
        shoe(art, leg, BROWN, tilt)
    art.place(coin(), 228, 90, 1.02)
    art.place(cupped_hand(), 224, 154, 0.92, 4, flip=True)
    sleeve(art, "174,172,11 204,200,10.5 216,186,9 223,161,6.4", RED)
    _tunic(art)
    puff(art, "170,166,12 182,176,16 193,188,12", GOLD, WHITE)
    art.place(resting_hand(), 101, 229, 0.92, 26, flip=True)
    sleeve(art, "104,172,11 76,202,10.5 82,215,9 95,226,6.4", RED)
    puff(art, "108,166,12 97,177,16 87,190,12", GOLD, WHITE)
    art.place(_head(), 140, 111, 1.12, -3, flip=True)
    trim(art, "125,146 139,153 154,146", 7, RED, GOLD.base)
    return art


def _tunic(art: Drawing) -> None:
    skirt = outline("116,232! 162,232! 176,264 186,302! 140,316 92,306! 102,266")
    art.part(skirt, GOLD, 6, hatch=85, cast=5)
    pleats(art, skirt, Sheet("116,232 102,266 92,312", "162,232 176,264 188,312"), GOLD, 6)
    trim(art, "92,303 140,313 186,299", 10, GREEN, GOLD.light)
    chest = outline("126,146! 108,158 106,192 116,236! 162,236! 172,192 171,158 153,146!")
    art.part(chest, GOLD, 6)
    pleats(art, chest, Sheet("106,176 108,200 116,238", "172,176 170,200 162,238"), GOLD, 6)
    art.part(outline("124,148! 155,148! 150,184 142,214! 131,184"), WHITE, 2.4)
    art.ink(
        "128,160 152,168! 131,178! 149,188! 136,197! 144,204",
        "153,160 129,168! 151,178! 133,188! 147,197!",
        width=1.3,
        colour=RED.base,
    )
    trim(art, "121,149 128,184 142,217! 153,184 158,149", 5.5, GREEN, GOLD.light)
    fringe(art, "152,281 172,279", 3, GOLD, 10)
    art.part(limb("158,240,2 160,254,4 162,270,12"), RED, 2.8, cast=3)
    art.ink("158,256 155,268 157,278", "163,256 167,267 167,277", width=0.8)
    art.dots(along("154,253 166,252", 3), 2, GOLD.base, edge=0.6)
    trim(art, "114,234 140,239 164,234", 8, BROWN, GOLD.base)
    jewel(art, 141, 239, 6.5, BLUE)


def _head() -> Drawing:
    art = head(FACE, BLOND, "bob")
    plume(art, "2,-30 14,-54 36,-58 50,-38", 11, WHITE)
    art.part(outline("-22,-16 -27,-27 -10,-39 16,-37 33,-24 30,-12 8,-15"), RED, 4)
    art.ink("-12,-35 -16,-27 -13,-20", "4,-36 4,-28 2,-21", "20,-32 22,-24 18,-18", width=0.9)
    trim(art, "-20,-14 0,-18.5 22,-13", 6)
    jewel(art, 11, -27, 5.4, GREEN)
    return art
