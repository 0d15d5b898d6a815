"""The knight of swords: a turbaned horseman on a rearing black, his scimitar raised."""

from scripts.art.kit import Drawing, Sheet, disc, moved, outline
from scripts.art.kit.palette import BLACK, BLUE, DARK_SKIN, GOLD, RED, SILVER, STEEL, WHITE, Tone
from scripts.art.mediterranean.courts.breeds import CHARGER
from scripts.art.mediterranean.courts.ground import turf
from scripts.art.mediterranean.courts.horse import Gait, Horse, horse, rein
from scripts.art.mediterranean.courts.limbs import sleeve
from scripts.art.mediterranean.courts.riding import booted_leg, saddle
from scripts.art.mediterranean.suits import hilt
from scripts.art.parts.cloth import STAR, brocade, drape, fringe, jewel, puff, trim
from scripts.art.parts.eyes import KOHL
from scripts.art.parts.faces import Face
from scripts.art.parts.foliage import leaf
from scripts.art.parts.hands import fist
from scripts.art.parts.heads import head

FACE = Face(jaw="square", nose="hooked", brow="stern", eyes=KOHL, iris="#2A1A10", skin=DARK_SKIN)
IRON_GREY = Tone("#6B6870", "#45424A", "#A09EA8")
REARING = Gait(
    near_fore=(
        "104,306,23 88,330,14.5 66,342,8 55,347,8.2 58,360,5.4 68,378,4.8 72,385,6.8 81,390,5.2"
    ),
    far_fore="100,304,18 80,312,13 60,313,7.4 50,316,8 45,328,5.2 44,347,4.8 44,355,6.6 49,364,5.2",
    near_hind=(
        "214,302,29 198,334,23 203,358,13 219,374,7.6 "
        "223,381,8.4 217,393,5.4 205,414,5 201,422,6.8 193,434,5.4"
    ),
    far_hind=(
        "198,312,24 174,342,16 176,366,8 180,375,8 172,387,5.2 160,410,4.8 156,418,6.5 148,433,5.2"
    ),
    rear=19,
    neck=-17,
    nod=4,
)
TAIL = ("238,286 252,294 246,330 250,358 242,392", "240,280 264,268 272,310 264,346 272,378")
# The whole group sits lower and further forward than a standing horse does.
SHIFT = (-6, 11)


def draw() -> Drawing:
    """Drawn riding left and then flipped."""
    art = Drawing()
    steed = Horse(CHARGER, IRON_GREY, SILVER, RED, REARING, TAIL, True, saddlery=_saddlery())
    art.place(horse(steed))
    art.place(_rider(), 10, -8)
    rein(art, steed, (134, 212))
    art.place(fist(FACE.skin), 136, 212, 0.82, -20)
    card = Drawing()
    turf(card, BLUE)
    card.place(art, 300 - SHIFT[0], SHIFT[1], flip=True)
    return card


def _saddlery() -> Drawing:
    art = Drawing()
    fringe(art, "134,318 172,322 214,330", 10)
    cloth = outline("134,260! 170,258 206,262! 208,296 216,331! 172,323 132,318! 131,285")
    saddle(art, cloth, RED)
    brocade(art, cloth.buffer(-7).difference(disc(170, 236, 44)), STAR, GOLD.base, 13)
    return art


def _rider() -> Drawing:
    art = Drawing()
    sleeve(art, "152,170,10 146,200,9 142,210,8 138,215,6", WHITE)
    booted_leg(art, WHITE, GOLD, RED)
    coat = Sheet("150,226 146,242 148,256", "186,224 208,238 228,268")
    hem = "148,256 170,269 194,274 212,276 228,268"
    drape(art, coat, BLUE, 4, 4, hem=hem, cast=4)
    trim(art, hem, 7)
    chest = outline("157,152! 144,164 143,194 150,230! 186,230! 191,195 192,164 180,151!")
    art.part(chest, BLUE, 7)
    art.part(outline("156,152! 180,152! 162,190 160,226! 154,190"), WHITE, 2)
    frogs = (
        f"{x - 11},{y} {x},{y + 2} {x + 15},{y}"
        for x, y in ((159, 184), (158, 193), (158, 202), (159, 211))
    )
    art.ink(*frogs, width=3, colour=GOLD.base)
    sash = outline("147,218! 168,222 189,217! 188,234! 168,238 148,234!")
    art.part(sash, RED, 2.6, cast=3)
    art.ink("150,224 168,229 186,223", "154,231 170,234 186,229", width=0.8, inside=sash)
    art.place(_scimitar(), 238, 141, 0.95, -15, contour=0.3)
    art.place(fist(FACE.skin), 238, 141, 0.95, -24, flip=True)
    sleeve(art, "186,168,12 207,191,11 216,178,9 224,156,6.2", WHITE)
    puff(art, "184,166,12 193,175,14.5 201,184,11.5", BLUE, GOLD)
    art.place(_head(), 168, 122, 1, 3)
    trim(art, "156,154 168,161 183,153", 6.5)
    return art


def _scimitar() -> Drawing:
    art = Drawing()
    steel = outline(
        "-9,-18! -12,-52 -24,-86 -44,-110! -46,-122 -72,-138! -32,-134 0,-102 11,-58 9,-18!"
    )
    art.part(steel, BLUE, 0, edge=0)
    art.fill(steel.difference(moved(steel, -11, 5)), BLUE.light)
    art.ink("6,-30 6,-62 -5,-99 -34,-129", width=2.4, colour=STEEL.light)
    art.edge(steel)
    art.place(hilt(), scale=0.85)
    return art


def _head() -> Drawing:
    art = head(FACE, BLACK, "cropped", "moustache")
    art.part(disc(3, -40, 10), RED, 2.6)
    for wrap, first, second in (
        (
            "-22,-12! -28,-26 -16,-40 8,-41 26,-33 30,-18 22,-4! 2,-16",
            "-26,-28 0,-40 28,-28",
            "-20,-12 2,-17 22,-4",
        ),
        (
            "-22,-10! -24,-20! -4,-32 14,-41! 25,-34! 2,-19",
            "-24,-20 -4,-32 14,-41",
            "-22,-10 2,-19 25,-34",
        ),
    ):
        cloth, winding = art.part(outline(wrap), WHITE, 2.8), Sheet(first, second)
        art.ink(winding.thread(0.5), width=2.4, colour=BLUE.base, inside=cloth)
        art.ink(winding.thread(0.22), winding.thread(0.78), width=0.7, inside=cloth)
    leaf(art, "-8,-28 -11,-44 -4,-60", 4.6, RED)
    jewel(art, -8, -26, 6, BLUE)
    return art
