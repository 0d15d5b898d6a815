"""The knave of cups: a curly-headed cupbearer, legs crossed, a napkin on his arm."""

from scripts.art.kit import Drawing, Sheet, along, band, outline
from scripts.art.kit.palette import AUBURN, BLACK, GOLD, GREEN, RED, WHITE
from scripts.art.mediterranean.courts.ground import turf
from scripts.art.mediterranean.courts.limbs import Leg, hose, shoe, sleeve
from scripts.art.mediterranean.suits import cup
from scripts.art.parts.cloth import fringe, pleats, puff, ruff, trim
from scripts.art.parts.eyes import LAUGHING
from scripts.art.parts.faces import Face
from scripts.art.parts.foliage import plume
from scripts.art.parts.hands import offering_hand, resting_hand
from scripts.art.parts.heads import head

FACE = Face(
    jaw="round",
    nose="snub",
    brow="arched",
    mouth="smiling",
    eyes=LAUGHING,
    iris="#4C7A3A",
    freckled=True,
    breadth=1.06,
    length=0.92,
)


def draw() -> Drawing:
    art = Drawing()
    turf(art, RED)
    standing = Leg((156, 286), (164, 362), (176, 437), -1)
    crossed = Leg((188, 286), (156, 356), (128, 425), -1)
    for leg, tilt in ((standing, 3), (crossed, 34)):
        hose(art, leg, GOLD)
        shoe(art, leg, BLACK, tilt)
    puff(art, "156,256,18 150,280,25 154,300,18", RED, GOLD, 4)
    puff(art, "186,256,18 190,280,25 181,302,18", RED, GOLD, 4)
    art.place(cup(), 92, 108, 1.02)
    art.place(offering_hand(), 100, 171, 0.95)
    sleeve(art, "140,172,11 118,208,10.5 106,198,9 100,179,6.4", GREEN)
    _doublet(art)
    puff(art, "144,166,11 136,177,14.5 129,189,11.5", RED, WHITE)
    art.place(resting_hand(), 182, 213, 0.95, 14)
    sleeve(art, "204,172,11 224,208,10.5 210,217,9 189,215,6.4", GREEN)
    puff(art, "201,166,12 209,178,15 216,191,12", RED, WHITE)
    _napkin(art)
    art.place(_head(), 171, 110, 1.12, 4)
    ruff(art, "150,142 170,153 193,143", 8, 6)
    return art


def _doublet(art: Drawing) -> None:
    for left, right in ((134, 152), (190, 208), (152, 171), (171, 190)):
        drop = 262 if left in (152, 171) else 257
        tab = (
            f"{171 + (left - 171) * 0.66},232! {171 + (right - 171) * 0.66},232! "
            f"{right},{drop}! {left},{drop}!"
        )
        art.part(outline(tab), GREEN, 2.4, cast=3)
    body = outline("158,144! 142,156 139,192 147,234! 168,244! 195,234! 203,192 203,156 185,144!")
    art.part(body, RED, 7)
    art.ink(
        "152,160 149,196 156,234",
        "186,160 189,196 183,234",
        width=2.6,
        colour=GOLD.base,
        inside=body,
    )
    art.part(band("168,152 165,196 168,242", 6), GOLD, 1.2, edge=0.9)
    art.dots(along("168,160 165,196 168,238", 9), 2, WHITE.base, edge=0.6)
    trim(art, "145,232 168,242! 197,232", 7)


def _napkin(art: Drawing) -> None:
    cloth = outline("199,208! 208,206 217,208! 224,240 229,280! 216,284 202,282! 200,244")
    art.part(cloth, WHITE, 2.8, cast=3)
    pleats(art, cloth, Sheet("199,208 200,244 202,284", "217,208 224,240 229,282"), WHITE, 2)
    art.ink("201,274 215,276 229,272", "201,269 215,271 228,267", width=2, colour=RED.base)
    fringe(art, "202,282 216,284 229,280", 5, WHITE, 7)


def _head() -> Drawing:
    art = head(FACE, AUBURN, "curly")
    plume(art, "12,-28 26,-52 48,-54 62,-34", 10.5, GREEN)
    crown = art.part(outline("-16,-20! -19,-38 -8,-50 12,-49 23,-36 20,-18!"), RED, 4)
    art.ink(
        "-9,-22 -11,-36 -6,-49", "2,-22 2,-36 2,-50", "12,-22 14,-35 10,-48", width=1, inside=crown
    )
    trim(art, "-18,-25 1,-27 22,-23", 6)
    art.part(outline("-28,-17 -16,-23 2,-24 22,-20 32,-12 20,-13 2,-17 -14,-16"), BLACK, 1.6)
    return art
