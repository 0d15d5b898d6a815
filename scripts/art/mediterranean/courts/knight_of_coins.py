"""The knight of coins: a bearded envoy on a dapple grey, holding his coin out before him."""

from scripts.art.kit import Drawing, Sheet, disc, merge, outline, polar
from scripts.art.kit.palette import BLACK, BLUE, BROWN, DUN, GOLD, GREEN, RED, SILVER, WHITE
from scripts.art.mediterranean.courts.breeds import PALFREY
from scripts.art.mediterranean.courts.ground import turf
from scripts.art.mediterranean.courts.horse import Gait, Horse, horse, rein
from scripts.art.mediterranean.courts.limbs import sleeve
from scripts.art.mediterranean.courts.riding import booted_leg, saddle
from scripts.art.mediterranean.suits import coin
from scripts.art.parts.cloth import drape, fringe, jewel, pleats, puff, quilting, ruff, trim
from scripts.art.parts.eyes import HOODED
from scripts.art.parts.faces import Face
from scripts.art.parts.foliage import flower, plume
from scripts.art.parts.hands import cupped_hand, fist
from scripts.art.parts.heads import head

FACE = Face("profile", "pointed", "hooked", "arched", eyes=HOODED, length=1.06)
WALK = Gait(
    near_fore=(
        "104,306,23 88,330,14.5 64,340,8 52,344,8.2 52,357,5.4 57,378,4.8 59,386,6.8 67,394,5.2"
    ),
    far_fore=(
        "116,315,18 115,350,13.5 114,381,7.4 113,390,8.4 "
        "114,402,5.6 115,423,5.2 115,431,7 111,441,5.2"
    ),
    near_hind=(
        "216,300,29 211,335,23 217,364,12.5 228,385,7.4 "
        "231,392,8.4 227,405,5.4 221,428,5 220,436,6.8 214,446,5.4"
    ),
    far_hind=(
        "198,315,24 186,350,15 193,380,7.4 196,389,8 "
        "190,402,5.2 180,424,4.8 177,431,6.5 171,441,5.2"
    ),
    neck=-3,
    nod=6,
)
TAIL = ("232,274 250,290 248,330 252,364 246,398", "234,268 266,272 272,316 266,356 278,392")


def draw() -> Drawing:
    art = Drawing()
    turf(art, GOLD)
    cape = Sheet("168,160 188,214 206,258", "186,156 218,178 238,208 264,226")
    hem = "206,258 222,254 234,241 252,239 264,226"
    drape(art, cape, RED, 3, hem=hem)
    trim(art, hem, 6)
    art.place(coin(), 95, 94, 0.94)
    art.place(cupped_hand(), 114, 148, 0.85, -24)
    sleeve(art, "162,174,10 138,182,9 126,170,8 117,154,6", GREEN)
    steed = Horse(PALFREY, DUN, SILVER, RED, WALK, TAIL, markings=_dapples(), saddlery=_saddlery())
    art.place(horse(steed))
    booted_leg(art, RED)
    _doublet(art)
    rein(art, steed, (136, 234))
    art.place(fist(), 138, 232, 0.85, -12)
    sleeve(art, "176,172,11 182,212,10 170,224,8.5 155,230,6", GREEN)
    puff(art, "175,168,11 178,180,14 180,193,11", GOLD, RED)
    art.place(_head(), 172, 120, 1)
    ruff(art, "161,158 175,157 190,148", 6)
    return art


def _dapples() -> Drawing:
    art = Drawing()
    for x, y, reach in ((226, 300, 30), (100, 316, 22), (110, 252, 20)):
        # A sunflower spiral scatters them evenly, and they shrink toward its edge.
        shares = [index / reach for index in range(reach)]
        spots = [
            (polar(reach * share**0.5, share * reach * 137.5), 3.4 - 2 * share) for share in shares
        ]
        art.fill(merge(*(disc(x + dx, y + dy, size) for (dx, dy), size in spots)), DUN.light)
    return art


def _saddlery() -> Drawing:
    art = Drawing()
    fringe(art, "134,322 170,328 206,322", 10)
    cloth = outline("134,260! 170,258 206,262! 208,290 206,322! 170,328 132,322! 131,285")
    saddle(art, cloth, BLUE)
    flower(art, 184, 301, 13, GOLD, 8, RED)
    return art


def _doublet(art: Drawing) -> None:
    skirt = art.part(outline("152,226! 188,226! 198,258! 172,264 143,253!"), GOLD, 4, cast=4)
    pleats(art, skirt, Sheet("152,226 143,256", "188,226 199,264"), GOLD, 4)
    trim(art, "143,251 172,262 198,256", 6, GREEN, GOLD.light)
    chest = outline("160,152! 148,166 145,194 153,230! 187,230! 192,195 192,164 182,150!")
    quilting(art, art.part(chest, GOLD, 6))
    trim(art, "151,229 170,232 189,229", 7, BROWN, GOLD.base)


def _head() -> Drawing:
    art = head(FACE, BROWN, "cropped", "goatee")
    plume(art, "6,-30 22,-54 48,-54 64,-30", 11.5, WHITE)
    art.part(outline("-16,-20! -14,-40 2,-46 18,-38 22,-16!"), BLACK, 4)
    trim(art, "-16,-26 2,-26 21,-21", 6)
    art.part(outline("-29,-25! -18,-23 4,-22 26,-16 41,-6! 22,-9 0,-14 -20,-15"), BLACK, 2)
    jewel(art, 9, -27, 5)
    return art
