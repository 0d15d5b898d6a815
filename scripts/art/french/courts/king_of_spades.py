"""The King of Spades: a grave poet king in a spiked crown, with a harp."""

from scripts.art.french.arms import Arm
from scripts.art.french.bust import WAIST, set_head
from scripts.art.french.finery import chain, ermine_fur, mantle
from scripts.art.french.suits import SPADES
from scripts.art.kit import (
    Drawing,
    along,
    band,
    disc,
    limb,
    merge,
    outline,
    spiral,
    symmetric,
    turned,
)
from scripts.art.kit.palette import BLUE, BROWN, GOLD, PAPER, RED, TAN, Tone
from scripts.art.parts.cloth import jewel, puff
from scripts.art.parts.crowns import circlet
from scripts.art.parts.eyes import DREAMY
from scripts.art.parts.faces import Face
from scripts.art.parts.heads import head

LEFT = Arm((-72, 180), (-114, 226), (-104, 190), RED)
RIGHT = Arm((74, 178), (76, 213), (18, 208), RED)


def figure() -> Drawing:
    art = Drawing()
    _robes(art)
    portrait = head(
        Face(jaw="pointed", brow="arched", mouth="firm", eyes=DREAMY, aged=True, breadth=0.92),
        BROWN,
        "long",
        "pointed",
    )
    portrait.place(_crown())
    set_head(art, portrait, turn=-5)
    LEFT.hold(art, _harp(), 0, grip=(-4, -42))
    RIGHT.rest(art, 6)
    return art.pivoted(-3, WAIST)


def _robes(art: Drawing) -> None:
    mantle(art, SPADES, BLUE, GOLD)
    art.part(symmetric("0,150! 44,150! 46,280! 0,280!"), GOLD, 0)
    for row, y in enumerate(range(262, 145, -10)):
        scales = [disc(x + row % 2 * 6, y, 6.6) for x in range(-42, 42, 12)]
        art.fill(merge(*scales), GOLD.base if row % 2 else GOLD.light, edge=0.8)
    half = Drawing()
    LEFT.upper(art)
    RIGHT.upper(art)
    puff(half, "62,168,14 76,176,19 84,188,15", BLUE, GOLD)
    stole = outline("18,138! 44,140 70,153! 66,205 62,280! 38,280! 38,200 30,165")
    ermine_fur(half, stole, "30,156 41,200 42,280", 12)
    art.place_pair(half)
    chain(art, "-44,182 0,204 44,182", 9, BLUE)
    for x in (-48, 48):
        jewel(art, x, 180, 9)


def _crown() -> Drawing:
    art = Drawing()
    art.part(symmetric("0,-16! 21,-16! 22,-34 0,-43!"), BLUE, 3)
    spikes = symmetric(
        "0,-47! 3,-35 7,-29! 12,-35 14,-45! 16,-33 19,-28! 24,-32 28,-40! 21,-16! 0,-16!"
    )
    art.part(spikes, GOLD, 2, edge=1)
    for x, y, turn in (
        (-29, -44, -18),
        (-14.4, -49, -7),
        (0, -52, 0),
        (14.4, -49, 7),
        (29, -44, 18),
    ):
        art.part(turned(SPADES.motif(12, x * 0.97, y + 2.5), turn, (x, y)), GOLD, 1, edge=0.85)
    art.dots([(-13, -27), (0, -28), (13, -27)], 2, RED.base, edge=0.5)
    circlet(art, (BLUE, RED))
    return art


def _harp() -> Drawing:
    art = Drawing()
    frame = outline("0,-96! 22,-88 50,-72! 14,44! 0,44!")
    art.part(frame, Tone(PAPER, PAPER, PAPER), 0, edge=0)
    strings = merge(*(band(f"{x},-100 {x},50", 0.9) for x in range(8, 46, 5)))
    art.fill(strings.intersection(frame))
    art.part(limb("48,-70,4 32,-14,6.5 12,48,9"), TAN, 3)
    art.dots(along("45,-60 32,-14 16,36", 8), 1.4)
    neck = "0,-96,5.5 14,-95,5 28,-80,5 41,-73,5 50,-78,5.5"
    art.part(limb(neck), GOLD, 2)
    art.dots(along(neck, 8), 1.3, RED.shade)
    art.part(limb("4,48,4.4 0,0,4 -4,-50,4.6 0,-98,5.4"), GOLD, 2.4)
    art.part(disc(-1, -101, 8.5), GOLD, 2)
    art.ink(spiral(-1, -101, 7, 150, 560), width=1.1)
    return art
