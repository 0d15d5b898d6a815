"""The Jack of Hearts: a young minstrel in a plumed beret, with a mandolin."""

from scripts.art.french.arms import Arm
from scripts.art.french.bust import DOUBLET, WAIST, set_head
from scripts.art.french.suits import HEARTS
from scripts.art.kit import Drawing, band, disc, merge, outline, rectangle, symmetric
from scripts.art.kit.palette import BLOND, BLUE, BROWN, GOLD, RED, TAN, WHITE
from scripts.art.parts.cloth import SPOT, brocade, jewel, puff, ruff, trim
from scripts.art.parts.eyes import LAUGHING
from scripts.art.parts.faces import Face
from scripts.art.parts.foliage import plume
from scripts.art.parts.heads import head

LEFT = Arm((-64, 182), (-100, 230), (-88, 182), GOLD, BLUE)
RIGHT = Arm((64, 180), (102, 210), (56, 210), GOLD, BLUE)


def figure() -> Drawing:
    art = Drawing()
    _doublet(art)
    portrait = head(
        Face(jaw="round", nose="snub", mouth="smiling", eyes=LAUGHING, length=0.92), BLOND, "bob"
    )
    portrait.place(_beret())
    set_head(art, portrait, turn=-11)
    ruff(art, "-24,150 2,162 28,149", 9, 7.5)
    art.place(_mandolin(), 4, 214, turn=-56, contour=0.5)
    LEFT.hold(art, Drawing(), -10)
    RIGHT.rest(art, -6)
    return art.pivoted(5, WAIST)


def _doublet(art: Drawing) -> None:
    LEFT.upper(art)
    RIGHT.upper(art)
    half = Drawing()
    puff(half, "58,176,15 73,186,21 83,199,17", RED, GOLD)
    art.place_pair(half)
    art.part(DOUBLET, RED, 7, cast=3)
    brocade(art, DOUBLET.intersection(rectangle(-150, 0, 0, 300)), SPOT, GOLD.base, 10)
    pale_side = DOUBLET.intersection(rectangle(0, 0, 150, 300))
    art.part(pale_side, WHITE, 6)
    brocade(art, pale_side, HEARTS.motif(9), RED.base, 16)
    trim(art, "0,160 0,280", 10, BLUE, GOLD.base)
    for side in (-1, 1):
        trim(art, f"{side * 57},163 {side * 63},200 {side * 60},280", 7, BLUE, GOLD.base)


def _beret() -> Drawing:
    art = Drawing()
    plume(art, "-14,-26 -8,-42 10,-49 32,-41", 9, WHITE)
    art.part(outline("-30,-20 -24,-33 0,-39 24,-33 33,-18 22,-11 0,-16 -20,-13"), RED, 3.4)
    art.ink("-14,-35 -18,-28 -16,-20", "2,-37 3,-28 2,-20", "17,-33 21,-26 18,-18", width=0.8)
    trim(art, "-20,-14 0,-18 22,-12", 5.5, BLUE, GOLD.base)
    jewel(art, -12, -26, 5, BLUE)
    return art


def _mandolin() -> Drawing:
    art = Drawing()
    belly = art.part(symmetric("0,-54! 6,-52 16,-30 29,-4 26,20 0,33!"), TAN, 3)
    art.part(belly.buffer(-3.4), BLOND, 0, edge=0.7)
    art.fill(disc(0, -10, 11), RED.base, edge=0.7)
    art.fill(disc(0, -10, 7.5))
    art.part(rectangle(-5.4, -112, 5.4, -26), BROWN, 0)
    art.fill(merge(*(band(f"-5,{y} 5,{y}", 0.8) for y in range(-106, -28, 8))), GOLD.light)
    art.dots([(x, y) for x in (-11, 11) for y in (-118, -125, -132)], 2.6, WHITE.base, edge=1.2)
    art.part(symmetric("0,-108! 5.4,-108! 8,-114 8,-136 0,-143!"), TAN, 1.6)
    art.part(rectangle(-11, 11, 11, 16, 1), BROWN, 0, edge=0.8)
    art.fill(merge(*(band(f"{x},-112 {x * 1.5},13", 0.5) for x in (-3, -1, 1, 3))), WHITE.base)
    return art
