"""The four suit signs as they appear on pips and in the hands of the courts."""

from scripts.art.kit import (
    Drawing,
    along,
    around,
    beside,
    blend,
    cord,
    disc,
    limb,
    merge,
    outline,
    oval,
    polar,
    rectangle,
    spiral,
    symmetric,
)
from scripts.art.kit.palette import BLUE, GOLD, GREEN, INK, PAPER, RED, STEEL, Tone
from scripts.art.parts.cloth import trim
from scripts.art.parts.foliage import lobed_leaf

COIN_FIELD = "#5A3512"
CUT_WOOD = Tone(GOLD.light, GOLD.base, PAPER)


def coin() -> Drawing:
    """A sun in splendour, 44 units in radius, centred on the origin."""
    art = Drawing()
    art.part(disc(0, 0, 44), GOLD, 2.6, edge=1.3)
    art.dots([polar(40.2, degrees) for degrees in range(0, 360, 12)], 1.15, COIN_FIELD)
    art.fill(disc(0, 0, 36.2), COIN_FIELD, edge=1)
    flame = outline("-4.6,-16! -4.8,-23 -2,-29 -0.6,-35! 3.8,-29.6 3.8,-22 4.6,-16!")
    art.fill(merge(*around(flame, 12, 15)), GOLD.base)
    art.fill(merge(*around(outline("-6.2,-15! 0,-36.4! 6.2,-15!"), 12)), GOLD.light, edge=0.6)
    art.fill(merge(*around(outline("0,-15! 0,-35! 5.6,-15!"), 12)), GOLD.base)
    art.part(disc(0, 0, 19.5), GOLD, 2, edge=1.1)
    art.place(_sun_face(), 0, -0.5, 1.24)
    return art


def _sun_face() -> Drawing:
    art = Drawing()
    art.fill(merge(oval(-6, -2, 3, 1.7), oval(6, -2, 3, 1.7)), PAPER)
    art.fill(merge(oval(-8.5, 4, 3, 2.4), oval(8.5, 4, 3, 2.4)), RED.light, 0.55)
    art.dots([(-6, -2), (6, -2)], 1.55)
    art.fill(outline("-4.8,7.2! -1.5,7 0,7.5! 1.5,7 4.8,7.2! 0,10.8"), RED.base)
    brows = "2.2,-5 6,-7.4 10.5,-5", "-2.2,-5 -6,-7.4 -10.5,-5"
    lids = "2.6,-1.6 6,-3.6 9.8,-1.6", "-2.6,-1.6 -6,-3.6 -9.8,-1.6"
    art.ink(*brows, *lids, "1.5,-3 2,1 3,3.6 0,4.8 -2.6,3.8", "-5.8,6.8 0,8.6 5.8,6.8", width=1.05)
    return art


def cup() -> Drawing:
    """A two-handled urn, 80 wide and 96 tall, centred on the origin."""
    art = Drawing()
    handle = Drawing()
    scroll = limb("19,12,1.6 27,5,2.2 35,-8,2.9 37,-23,3 30,-29,2.6 25,-24,2.2 29,-20,2.2")
    handle.part(scroll, GOLD, 1.2, edge=1)
    art.place_pair(handle)
    art.part(symmetric("0,16! 5.5,16! 6,31 12,38 21,43! 0,44!"), RED, 2.8)
    art.part(rectangle(-23, 42, 23, 48, 2.4), GOLD, 1.3, edge=1)
    art.dots(along("-21,45 21,45", 7), 1, RED.shade)
    art.ink("-3,32 -7,38 -12,41", "0,32 0,41", "3,32 7,38 12,41", width=1.3, colour=GOLD.base)
    art.part(oval(0, 27, 10, 3.6), GOLD, 1.2, edge=1)
    bowl = art.part(symmetric("0,-40! 29,-40! 23.5,-27 26.5,-5 21,12 0,23!"), RED, 6, hatch=90)
    belly = art.part(bowl.intersection(rectangle(-40, 0, 40, 40)), GREEN, 2.8)
    flutes = [f"{side * 19},0 {side * 15},12 {side * 5},23" for side in (-1, -0.36, 0.36, 1)]
    art.ink(*(beside(flute, -3.2) for flute in flutes), width=2, colour=GREEN.light, inside=belly)
    art.ink(*flutes, inside=belly)
    scrolls = [spiral(side * 14, -18, 7, side * 200, side * 470) for side in (-1, 1)]
    art.ink(*scrolls, width=1.9, colour=GOLD.base)
    art.fill(outline("0,-29! 3.6,-18 0,-7! -3.6,-18"), GOLD.base, edge=0.5)
    trim(art, "-27,-4 0,0 27,-4", 7.5)
    art.part(oval(0, -40, 30.5, 7.5), GOLD, 1.4)
    art.fill(oval(0, -40.4, 25, 4.2), RED.shade, edge=0.8)
    art.ink("-18,-39.6 -4,-38 10,-38.4", width=1.5, colour=RED.light)
    return art


def sword(length: float = 165, half_width: float = 12.5) -> Drawing:
    """A straight sword, point up at y = -`length`, with the middle of its grip at the origin."""
    art = Drawing()
    shoulder = -length + half_width * 2.6
    point = f"0,{-length}! {half_width * 0.66},{half_width * 1.3 - length}"
    steel = symmetric(f"{point} {half_width},{shoulder + 6}! {half_width},-18! 0,-18!")
    art.part(steel, Tone(BLUE.light, BLUE.light, STEEL.light), 0, edge=0)
    art.fill(steel.intersection(rectangle(0, -length, 30, 0)), BLUE.base)
    art.hatch(steel.intersection(rectangle(half_width * 0.5, -length, 30, 0)), 90, 2.4)
    art.ink(
        f"{-half_width * 0.55},{shoulder} {-half_width * 0.55},-26", width=2.6, colour=STEEL.light
    )
    art.ink(f"0,{-length} 0,{-length / 2} 0,-16", width=1.2)
    art.edge(steel)
    art.place(hilt())
    return art


def hilt() -> Drawing:
    """A twisted grip between a scrolled guard and a pommel."""
    art = Drawing()
    art.part(symmetric("0,-41! 4,-32 10,-27 9,-18! 0,-18!"), GOLD, 1.4, edge=1)
    grip = art.part(limb("0,-14,4 0,0,5.4 0,15,4"), RED, 1.8)
    art.ink(
        *(f"-6,{y + 2.5} 6,{y - 2.5}" for y in range(-9, 14, 5)),
        width=1.5,
        colour=GOLD.base,
        inside=grip,
    )
    art.part(blend(disc(0, 21, 7), disc(0, 29, 2.4), radius=1), GOLD, 2)
    guard = "-22,-23,4.6 -19,-17,2.8 -10,-16,3.2 0,-17,5 10,-16,3.2 19,-17,2.8 22,-23,4.6"
    art.part(limb(guard), GOLD, 1.8)
    art.dots([(0, -18)], 3.6, RED.base, edge=0.8)
    art.dots([(-22, -23), (22, -23), (0, 21)], 1.7, RED.shade)
    return art


def baton(
    length: float = 190,
    girth: float = 23,
    head: Tone = GREEN,
    grip: Tone = RED,
    *,
    knotty: bool = True,
) -> Drawing:
    """A cudgel, head up, with the cut end of its grip at the origin."""
    art = Drawing()
    top = girth - length
    profile = ((0, 0.4), (0.14, 0.34), (0.36, 0.4), (0.6, 0.64), (0.84, 0.93), (1, 1))
    wood = limb(" ".join(f"0,{top * share},{girth * width}" for share, width in profile))
    wood = wood.intersection(rectangle(-60, -length - 5, 60, 0))
    knots = ((1, 0.5, 0.54), (-1, 0.66, 0.72), (1, 0.86, 0.93)) if knotty else ()
    for side, share, width in knots:
        stub(art, side * girth * width * 0.9, top * share, side * 50, head, girth / 23)
    art.part(wood, head, girth * 0.34, hatch=80)
    collar = top * 0.3
    art.part(wood.intersection(rectangle(-60, collar, 60, 0)), grip, girth * 0.16, hatch=80)
    art.ink(f"-2,{collar * 0.8} -1,{collar * 0.5} -3,{collar * 0.15}", width=0.8)
    art.part(oval(0, 0, girth * 0.4, girth * 0.17), CUT_WOOD, 1, edge=1)
    bark = (
        f"{side * girth * 0.55},{top - girth * 0.5} {side * girth * 0.76},{top} "
        f"{side * girth * 0.68},{top * 0.86}"
        for side in (-1, 1)
    )
    art.ink(*bark, width=0.9, opacity=0.8)
    vein = f"0,{collar} -1,{top * 0.6} 1,{top * 0.85} 0,{top - girth * 0.5}"
    lobed_leaf(art, vein, girth * 0.52, GOLD, round(length / girth * 0.6))
    ring = f"{-girth * 0.36},{collar} 0,{collar + 1.5} {girth * 0.36},{collar}"
    art.part(cord(ring, girth * 0.26), GOLD, 1.2, edge=1)
    art.dots(along(ring, 3), 0.9, INK)
    return art


def stub(art: Drawing, x: float, y: float, turn: float, bark: Tone, scale: float = 1) -> None:
    """The stump of a lopped twig, growing from (x, y)."""
    twig = Drawing()
    twig.part(outline("-9,8! -5.4,-2 -4.6,-10! 4.6,-10! 5.4,-2 9,8!"), bark, 2)
    twig.part(oval(0, -10, 4.8, 2.6), CUT_WOOD, 0, edge=1)
    art.place(twig, x, y, scale, turn)
