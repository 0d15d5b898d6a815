"""The ace of batons: a great curved cudgel that has broken into leaf, with a goldfinch on it."""

from scripts.art.kit import Drawing, cord, disc, limb, outline, oval
from scripts.art.kit.palette import BLACK, BROWN, GOLD, GREEN, RED, TAN, WHITE, Tone
from scripts.art.mediterranean.suits import CUT_WOOD, stub
from scripts.art.parts.cloth import trim
from scripts.art.parts.foliage import lobed_leaf
from scripts.art.parts.ribbons import bow

SPRING_GREEN = Tone(GREEN.light, GREEN.base, "#A9D88C")
WOOD = "104,452,19 112,410,16 128,350,20 138,280,28 146,210,38 166,140,47 192,86,50"


def draw() -> Drawing:
    art = Drawing()
    _shoots(art)
    for x, y, turn, size in ((116, 166, -52, 1.9), (194, 186, 76, 1.9), (114, 318, -58, 1.5)):
        stub(art, x, y, turn, GREEN, size)
    wood = limb(WOOD).difference(outline("60,448! 150,466! 150,500! 60,500!"))
    art.part(wood, GREEN, 15, hatch=75)
    bark = (
        "172,50 156,76 146,104",
        "222,62 228,92 214,130",
        "134,136 122,176 119,220",
        "196,150 178,196 170,244",
        "120,250 119,290 116,326",
        "158,262 152,300 144,336",
    )
    art.ink(*bark, width=1.3, inside=wood)
    art.part(wood.intersection(outline("60,350! 180,380! 180,500! 60,500!")), RED, 7, hatch=75)
    art.ink("116,380 108,410 101,446", "126,388 119,414 114,440", width=1)
    art.part(oval(103.5, 457, 19, 7, 11), CUT_WOOD, 1.6)
    art.edge(oval(103.5, 457, 11, 3.6, 11), 0.6)
    lobed_leaf(art, "124,362 138,280 147,200 166,134 194,60", 23, GOLD, 8)
    trim(art, "102,360 122,369 145,371", 13)
    art.place(bow(GOLD), 122, 368, 0.9, 14, contour=0.3)
    art.place(_goldfinch(), 68, 234, 1.25)
    return art


def _shoots(art: Drawing) -> None:
    for twig in (
        "124,276,4.5 96,256,3.4 68,252,2.6 42,258,1.8",
        "150,316,4.5 184,306,3.4 208,286,2.6 220,262,2",
        "184,306,2.6 204,322,2.2 212,340,1.8",
        "140,120,4 116,104,3 106,88,2",
    ):
        art.part(limb(twig), BROWN, 1.2, edge=1)
    for spine, size in (
        ("216,272 236,236 262,200", 15),
        ("200,296 236,298 272,284", 14),
        ("194,314 186,356 192,404", 14),
        ("108,94 100,64 108,28", 13),
        ("116,104 88,112 56,134", 13),
        ("80,254 62,292 56,340", 15),
    ):
        lobed_leaf(art, spine, size, SPRING_GREEN, 4)
    for x, y, turn in ((213, 342, -20), (42, 258, 40), (212, 272, 140)):
        art.place(_acorn(), x, y, 1.15, turn)


def _acorn() -> Drawing:
    art = Drawing()
    art.part(outline("-6,6! -6,15 0,23! 6,15 6,6!"), GOLD, 2)
    art.hatch(art.part(outline("-8,9! -6,1 0,-1.6 6,1 8,9! 0,10"), TAN, 1.6), 50, 2.8, 0.6)
    return art


def _goldfinch() -> Drawing:
    """Perched with its feet at (0, 14), looking right."""
    art = Drawing()
    art.part(cord("-1,4 0,14", 1.2), BROWN, 0, edge=0.5)
    art.part(cord("5,3 6,14", 1.2), BROWN, 0, edge=0.5)
    art.part(outline("-10,-4! -34,2! -29,5! -32,10! -8,3!"), BLACK, 0, edge=0.9)
    art.part(outline("19,-27! 28,-22! 19,-19!"), GOLD, 0, edge=0.8)
    body = art.part(limb("-12,0,3 2,-6,11.5 11,-22,9.4"), TAN, 2.4)
    art.fill(outline("6,-26 18,-18 16,-4 6,6 4,-8").intersection(body.buffer(-0.6)), WHITE.base)
    art.fill(disc(19, -23, 7.4).intersection(body.buffer(-0.6)), RED.base)
    art.fill(disc(4, -34, 8).intersection(body), BLACK.shade)
    wing = art.part(outline("3,-16 5,-6 -6,1 -23,2! -10,-10"), BLACK, 0, edge=0.9)
    art.fill(cord("-6,-12 -2,0", 5).intersection(wing.buffer(-0.5)), GOLD.base)
    art.dots([(14.6, -25)], 1.5)
    return art
