"""The aces: one great sign, inlaid with gold scrollwork, in a setting of its own."""

from scripts.art.french.flowers import acorn, oak_leaf, rose
from scripts.art.french.suits import CLUBS, DIAMONDS, HEARTS, SPADES, Suit
from scripts.art.kit import (
    Drawing,
    along,
    around,
    cord,
    limb,
    merge,
    outline,
    scaled,
    spiral,
    symmetric,
)
from scripts.art.kit.palette import BLUE, GOLD, GREEN, RED, WHITE, Tone
from scripts.art.parts.cloth import jewel
from scripts.art.parts.foliage import lobed_leaf, sprig
from scripts.art.parts.ribbons import bow

SIGN_HEIGHT = 176


def ace(suit: Suit) -> Drawing:
    settings = {HEARTS: _rose_bower, DIAMONDS: _sunburst, CLUBS: _oak_wreath, SPADES: _laurels}
    art = Drawing()
    art.place(settings[suit](), 150, 250)
    art.place(_great_sign(suit), 150, 250)
    return art


def _great_sign(suit: Suit) -> Drawing:
    art = Drawing()
    shape = suit.motif(SIGN_HEIGHT)
    art.part(shape.buffer(4.5, join_style="mitre", mitre_limit=2), GOLD, 2)
    art.part(shape, suit.tone, 7)
    border = scaled(suit.inset(4.8), SIGN_HEIGHT / 100).boundary
    count = round(border.length / 7)
    beads = (border.interpolate(index / count, normalized=True) for index in range(count))
    art.dots([(bead.x, bead.y) for bead in beads], 1.3, GOLD.base)
    if suit is HEARTS:
        art.place(_scrolls(GREEN), 0, -8, 1.05, 180)
    elif suit is SPADES:
        art.place(_scrolls(RED), 0, -2)
    elif suit is CLUBS:
        art.place(_rosette((0, 113, -113), RED), 0, -2)
    else:
        art.place(_rosette((0, 90, 180, 270), BLUE), scale=0.7)
    return art


def _scrolls(stone: Tone) -> Drawing:
    """Gold scrollwork that fills a spade or, upside down, a heart."""
    half = Drawing()
    stems = ("2,6 12,-6 26,-9 36,-6", "1,-4 4,-18 10,-28 15,-29")
    half.ink(*stems, width=2.6, colour=GOLD.base)
    half.ink(spiral(35, 9, 16, -20, 640), width=3, colour=GOLD.base)
    half.ink(spiral(15, -21, 8.4, -20, 520), width=2.2, colour=GOLD.base)
    buds = (
        "0,-26,.4 0,-46,3.4 0,-58,.4",
        "2,-28,.4 7,-39,2.4",
        "22,-9,.4 32,-16,2.6",
        "4,8,.4 14,16,2.6",
    )
    half.fill(merge(*(limb(bud) for bud in buds)), GOLD.base)
    half.dots([(36, 9), (15, -21)], 2.4, GOLD.light)
    art = Drawing()
    art.place_pair(half)
    jewel(art, 0, 2, 9, stone)
    return art


def _rosette(turns: tuple[float, ...], stone: Tone) -> Drawing:
    """A gold lily pointing into each lobe or corner."""
    half = Drawing()
    half.fill(limb("0,-10,1 0,-36,1.2 0,-56,4.6 0,-70,.4"), GOLD.base)
    half.ink("0,-24 3,-40 8,-49 14,-51", spiral(13, -42, 9, -20, 540), width=2.4, colour=GOLD.base)
    half.fill(limb("0,-18,.4 7,-26,2.4"), GOLD.base)
    lily = Drawing()
    lily.place_pair(half)
    art = Drawing()
    for turn in turns:
        art.place(lily, turn=turn)
    jewel(art, 0, 0, 11, stone)
    return art


def _rose_bower() -> Drawing:
    half = Drawing()
    sprig(half, "-16,146 30,122 76,80 104,24 108,-14", 8, 29)
    sprig(half, "0,-116 28,-126 56,-120 76,-106", 4, 27)
    half.place(rose(RED), 52, 104, 0.85)
    half.place(rose(WHITE), 96, 44, 0.7)
    art = Drawing()
    art.place_pair(half)
    art.place(rose(WHITE), 0, -160, 0.6)
    art.place(rose(RED), 0, -122, 1.15)
    art.place(bow(BLUE), 0, 138)
    return art


def _sunburst() -> Drawing:
    art = Drawing()
    flame = outline("-8,-40! -7,-72 -2,-90 0,-108! 6,-90 5,-72 8,-40!")
    art.part(merge(*around(flame, 16, 11.25)), Tone(GOLD.shade, GOLD.shade, GOLD.base), 0, edge=0.9)
    art.part(merge(*around(outline("-12,-40! 0,-124! 12,-40!"), 16)), GOLD, 0, edge=1)
    art.fill(merge(*around(outline("0,-40! 0,-121! -11,-40!"), 16)), GOLD.light)
    art.fill(DIAMONDS.motif(SIGN_HEIGHT).buffer(12, join_style="mitre"), BLUE.base, edge=1.2)
    half = Drawing()
    lobed_leaf(half, "0,-136 22,-146 44,-146 62,-132", 9, GREEN)
    half.part(limb("0,-138,2 10,-160,3.4 23,-168,3.4 29,-160,2.4 23,-156,2.6"), GOLD, 1.5)
    finial = Drawing()
    finial.place_pair(half)
    finial.part(symmetric("0,-196! 9,-170 3,-142! 0,-142!"), GOLD, 2.5)
    jewel(finial, 0, -138, 10, BLUE)
    art.place(finial)
    art.place(finial, turn=180)
    return art


def _oak_wreath() -> Drawing:
    half = Drawing()
    half.part(limb("-22,156,3.6 24,128,3.2 62,106,2.4"), GREEN.darker(), 0)
    for spine in ("60,110 92,94 114,58", "36,124 70,138 104,128"):
        oak_leaf(half, spine, 14)
    for spine in ("6,-116 46,-120 84,-96", "4,-120 24,-148 54,-166"):
        oak_leaf(half, spine, 13)
    half.place(acorn(), 68, 112, 1.1, 88)
    half.place(acorn(), 34, 122, 0.9, 36)
    art = Drawing()
    art.place_pair(half)
    art.place(acorn(), 0, -108, 1.6)
    art.place(bow(RED), 0, 140)
    return art


def _laurels() -> Drawing:
    half = Drawing()
    branch = "-18,154 40,124 92,74 108,6 92,-56 72,-84"
    sprig(half, branch, 10, 27, spread=30)
    half.dots(along(branch, 10)[2:], 3, RED.base, edge=0.8)
    art = Drawing()
    art.place_pair(half)
    art.part(symmetric("0,-116! 28,-116! 34,-146 0,-158!"), RED, 4)
    points = symmetric("0,-174! 9,-140! 23,-164! 27,-136! 46,-154! 32,-114! 0,-116!")
    art.part(points, GOLD, 3)
    pearls = [(-46.0, -156.0), (-23, -166), (0, -176), (23, -166), (46, -156)]
    art.dots(pearls, 4, WHITE.base, edge=1.5)
    circlet = "-30,-115 0,-118 30,-115"
    art.part(cord(circlet, 11), GOLD, 2)
    art.dots(along(circlet, 5), 3, BLUE.base, edge=0.7)
    art.place(bow(RED), 0, 144)
    return art
