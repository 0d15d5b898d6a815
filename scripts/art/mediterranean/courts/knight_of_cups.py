"""The knight of cups: a long-haired suitor on a prancing Arabian, bearing a gift."""

from scripts.art.kit import Drawing, Sheet, along, disc, limb, merge, outline, rectangle
from scripts.art.kit.palette import BLACK, BLOND, GOLD, GREEN, RED, WHITE, Tone
from scripts.art.mediterranean.courts.breeds import ARABIAN
from scripts.art.mediterranean.courts.ground import turf
from scripts.art.mediterranean.courts.horse import Gait, Horse, horse, rein
from scripts.art.mediterranean.courts.limbs import sleeve
from scripts.art.mediterranean.courts.riding import booted_leg, saddle
from scripts.art.mediterranean.suits import cup
from scripts.art.parts.cloth import QUATREFOIL, brocade, drape, fringe, jewel, pleats, puff, trim
from scripts.art.parts.eyes import DREAMY
from scripts.art.parts.faces import Face
from scripts.art.parts.hands import fist, offering_hand
from scripts.art.parts.heads import head

FACE = Face(jaw="pointed", brow="arched", eyes=DREAMY, iris="#3F6FA8", breadth=0.95)
CHESTNUT = Tone("#BC7238", "#8A4A22", "#E0A062")
PRANCE = Gait(
    near_fore=(
        "104,306,23 104,348,14.5 102,383,7.6 101,392,8.6 "
        "102,405,5.6 103,428,5.2 103,436,7 98,446,5.4"
    ),
    far_fore="104,310,18 82,322,13 58,324,7.4 48,327,8 47,340,5.2 51,360,4.8 53,368,6.6 61,376,5.2",
    near_hind=(
        "216,300,29 200,334,22 202,358,12.5 213,374,7.4 "
        "216,381,8.4 208,392,5.4 190,404,5 183,409,6.8 180,419,5.4"
    ),
    far_hind=(
        "212,315,24 210,350,15 222,380,7.4 226,389,8 "
        "221,402,5.2 214,425,4.8 213,433,6.5 207,443,5.2"
    ),
    neck=-7,
    nod=16,
)
TAIL = ("230,272 248,262 256,296 250,330 258,366", "230,266 252,240 274,270 270,316 277,350")


def draw() -> Drawing:
    """Drawn riding left and then flipped."""
    art = Drawing()
    _cloak(art)
    art.place(cup(), 84, 86, 1.02)
    art.place(offering_hand(), 98, 148, 0.9, 0)
    sleeve(art, "156,172,10 132,176,9 116,166,8 104,155,6", GOLD, GREEN)
    steed = Horse(ARABIAN, CHESTNUT, BLOND, GREEN, PRANCE, TAIL, True, _socks(), _saddlery())
    art.place(horse(steed))
    booted_leg(art, WHITE, BLACK, GOLD)
    _tunic(art)
    rein(art, steed, (150, 228))
    art.place(fist(), 154, 226, 0.85, 0)
    sleeve(art, "188,172,11 202,210,10 190,223,8.5 171,228,6", GOLD, GREEN)
    puff(art, "187,167,11 193,178,13.5 197,190,11", RED, WHITE)
    art.place(_head(), 170, 120, 1, -4)
    trim(art, "161,154 172,159 185,153", 7)
    card = Drawing()
    turf(card, RED)
    card.place(art, 300, flip=True)
    return card


def _socks() -> Drawing:
    art = Drawing()
    art.fill(merge(rectangle(80, 414, 130, 460), disc(184, 418, 20)), WHITE.base)
    return art


def _saddlery() -> Drawing:
    art = Drawing()
    crupper = "200,272 222,274 243,286"
    fringe(art, "208,275 222,277 243,289", 4, length=15)
    trim(art, crupper, 6, GREEN, GOLD.base)
    hem = "132,312 168,322 204,312"
    cloth = merge(
        outline("134,260! 170,258 204,262! 204,312! 168,322 132,312!"),
        *(disc(x, y, 9.6) for x, y in along(hem, 4)),
    )
    saddle(art, cloth, GREEN)
    brocade(
        art, cloth.buffer(-6).intersection(rectangle(0, 272, 300, 400)), QUATREFOIL, GOLD.light, 13
    )
    return art


def _tunic(art: Drawing) -> None:
    skirt = art.part(outline("151,226! 187,226! 202,262! 172,268 140,256!"), RED, 4, cast=4)
    pleats(art, skirt, Sheet("151,226 140,260", "187,226 203,268"), RED, 5)
    trim(art, "140,254 172,266 202,260", 7, WHITE, BLACK.shade)
    chest = outline("158,152! 146,164 144,194 152,230! 186,230! 192,195 194,164 182,151!")
    art.part(chest, RED, 6)
    pleats(art, chest, Sheet("144,170 152,230", "194,170 186,230"), RED, 5)
    art.dots(along("152,160 154,178 165,187 178,178 184,160", 11), 2.3, GOLD.base, edge=0.6)
    jewel(art, 165, 192, 6, GREEN)
    trim(art, "150,229 169,232 188,229", 7)


def _cloak(art: Drawing) -> None:
    cloth = Sheet("176,170 196,212 214,252", "184,154 214,160 236,186 266,194")
    hem = "214,252 232,243 240,224 258,214 266,194"
    drape(art, cloth, RED, 3, hem=hem)
    trim(art, hem, 7, WHITE, BLACK.shade)


def _head() -> Drawing:
    """In a chaperon: a padded roll with its cloth tumbling over one side."""
    art = head(FACE, BLOND, "long")
    cloth = Sheet("-12,-22 10,-22 24,-16 31,6", "-18,-28 0,-50 34,-44 49,-4")
    drape(art, cloth, RED, 3, 2.8)
    fringe(art, "31,5 49,-5", 4, GOLD, 8)
    roll = art.part(limb("-18,-19,7.4 0,-24,8.6 20,-19,7.6"), GREEN, 2.8)
    art.ink(
        *(f"{x - 3},-11 {x + 1},-22 {x + 6},-33" for x in range(-20, 22, 10)),
        width=2.4,
        colour=GOLD.base,
        inside=roll,
    )
    return art
