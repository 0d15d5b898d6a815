"""What the story's people hand over, and the pennant that a set piece earns."""

from collections.abc import Callable

from scripts.art.keepsakes.pieces import CARD, HEART, sparkle, star
from scripts.art.kit import (
    Drawing,
    along,
    band,
    blend,
    cord,
    disc,
    limb,
    merge,
    moved,
    outline,
    oval,
    rectangle,
    rim,
    scaled,
    symmetric,
)
from scripts.art.kit.palette import BLUE, BROWN, GOLD, GREEN, PAPER, RED, TAN, WHITE, Tone
from scripts.art.parts.foliage import flower, leaf
from scripts.art.parts.ribbons import bow
from scripts.art.places.props import AMBER, LAVENDER, LEMON, METAL, ORANGE, STRAW

CREAM = Tone("#FBE9C6", "#DDBE8C", "#FFFBEE")


def _envelope(seal: Tone) -> Drawing:
    art = Drawing()
    art.part(rectangle(-44, -28, 44, 28, 2), CARD, 2, hatch=None, cast=2)
    art.ink("-43,27 -12,0", "43,27 12,0", width=1)
    art.part(outline("-44,-28! 44,-28! 0,8!"), CARD, 0, cast=1.5)
    art.part(moved(scaled(HEART, 0.52), 0, 4), seal, 1.5, hatch=None)
    return art


def invitations() -> Drawing:
    """Five, each sealed in another of Margot's colours."""
    art = Drawing()
    for seal, x, y, turn in (
        (GREEN, -24, -36, -20),
        (BLUE, 26, -30, 17),
        (ORANGE, -26, 4, -11),
        (LAVENDER, 28, 10, 10),
        (RED, 0, 42, -3),
    ):
        art.place(_envelope(seal), x, y, turn=turn)
    return art


def satchel() -> Drawing:
    art = Drawing()
    art.part(band("-54,-8 -48,-58 0,-84 48,-58 54,-8", 9), BROWN, 2)
    art.place(_envelope(BLUE), -15, -33, 0.62, -14)
    art.place(_envelope(RED), 17, -31, 0.62, 12)
    art.part(rectangle(-62, -22, 62, 62, 13), TAN, 6)
    flap = art.part(symmetric("0,-24! 60,-24! 65,-10 62,18 44,30 0,33!"), AMBER, 4, cast=3)
    art.dots(along("-57,-14 -55,14 -40,24 0,27 40,24 55,14 57,-14", 30), 0.9, PAPER)
    for x in (-38, 38):
        art.part(rectangle(x - 5, -24, x + 5, 52, 2), BROWN, 1.5, hatch=None)
        art.part(rim(rectangle(x - 9, 26, x + 9, 41, 3), 3.4), GOLD, 0, edge=0.8)
    art.part(disc(0, 3, 17).intersection(flap), BLUE, 2, hatch=None)
    art.fill(rectangle(-10, -4, 10, 10, 1), PAPER, edge=0.7)
    art.ink("-10,-4 0,4! 10,-4", width=1.3)
    return art


def tablecloth() -> Drawing:
    """Folded, with lemons in the stitching, and tied up."""
    art = Drawing()
    for drop in (16, 8):
        art.part(rectangle(-62, -50 + drop, 62, 40 + drop, 7), WHITE, 3, hatch=None)
    scallops = merge(*(disc(x, 40, 7) for x in range(-54, 55, 12)))
    cloth = art.part(merge(rectangle(-62, -50, 62, 40, 5), scallops), WHITE, 3, hatch=None, cast=2)
    art.fill(rim(rectangle(-56, -44, 56, 36, 3), 6).intersection(cloth), BLUE.base)
    art.dots([(x, 41) for x in range(-54, 55, 12)], 1.8, BLUE.base)
    leaf(art, "10,-14 -2,-28 -18,-28", 6)
    leaf(art, "10,-14 26,-30 44,-26", 6)
    for x, y, turn in ((-3, 6, 110), (29, 6, 62)):
        fruit = blend(oval(x, y, 18, 13.5, turn), oval(x, y, 23, 4, turn))
        art.part(fruit, LEMON, 3, hatch=None)
    art.part(rectangle(-40, -51, -29, 57), RED, 2, hatch=None)
    art.place(bow(), -35, -44, 0.8, -8)
    return art.pivoted(-7, (0, 0))


def lantern() -> Drawing:
    art = Drawing()
    art.part(rim(disc(0, -70, 17), 5), GOLD, 1)
    glass = art.part(symmetric("0,-30! 27,-30! 41,8 29,46! 0,46!"), STRAW, 6, hatch=None)
    art.fill(disc(0, 12, 25), STRAW.light)
    art.part(outline("0,-16! 12,12 9,27 0,31 -9,27 -12,12"), ORANGE, 0, edge=0.7)
    art.fill(outline("0,4! 5,20 0,28 -5,20"), PAPER)
    art.part(rectangle(-10, 32, 10, 46, 2), GOLD, 2, hatch=None)
    bars = merge(*(cord(f"{17 * side},-30 {26 * side},8 {18 * side},46", 3.4) for side in (-1, 1)))
    art.part(bars.intersection(glass), GOLD.darker(), 0, edge=0.7)
    art.part(rectangle(-11, -62, 11, -48, 3), GOLD, 2, hatch=None)
    art.part(symmetric("0,-54! 14,-53 30,-38 36,-28! 0,-26"), RED, 4)
    art.part(rectangle(-36, -31, 36, -23, 3), GOLD, 2, hatch=None)
    art.part(symmetric("0,46! 31,46! 40,66! 0,68!"), RED, 4)
    art.part(rectangle(-34, 42, 34, 50, 3), GOLD, 2, hatch=None)
    art.part(rectangle(-44, 63, 44, 71, 3), GOLD, 2, hatch=None)
    for x, y, size in ((-58, -14, 12), (58, 22, 10), (52, -40, 7)):
        sparkle(art, x, y, size)
    return art


def teapot() -> Drawing:
    art = Drawing()
    art.part(cord("34,-12 62,-20 70,10 38,38", 9), BLUE, 2)
    art.part(limb("-34,30,12 -56,16,8 -62,-10,5.5 -76,-24,4"), BLUE, 3)
    art.part(rectangle(-28, 48, 28, 60, 4), WHITE, 2, hatch=None)
    body = art.part(symmetric("0,-26! 24,-26! 44,-4 48,24 30,52! 0,54!"), BLUE, 7)
    art.fill(band("-52,10 0,17 52,10", 27).intersection(body.buffer(-0.6)), WHITE.base, edge=0.7)
    for x, y in ((-29, 14), (0, 17), (29, 14)):
        flower(art, x, y, 11, BLUE, 5)
    art.part(symmetric("0,-48! 16,-43 27,-27! 0,-24!"), WHITE, 3, hatch=None)
    art.part(disc(0, -53, 7), GOLD, 2, hatch=None)
    art.part(cord("-27,-26 0,-23 27,-26", 5), GOLD, 1, hatch=None)
    steam = limb("-76,-34,0.5 -70,-46,3.4 -74,-60,3.6 -62,-76,0.5")
    art.part(steam, WHITE, 1.5, edge=0.6, hatch=None)
    return art


def drum() -> Drawing:
    art = Drawing()
    shell = art.part(merge(rectangle(-56, -12, 56, 44), oval(0, 44, 56, 19)), RED, 8)
    lacing = "-56,2! -42,52! -26,11! -9,58! 9,13! 26,56! 42,7! 56,44!"
    art.part(cord(lacing, 3.2).intersection(shell), WHITE, 0, edge=0.6)
    for y in (44, -6):
        hoop = merge(oval(0, y + 4, 59, 20), rectangle(-59, y - 5, 59, y + 4))
        art.part(hoop.difference(oval(0, y - 6, 59, 20)), GOLD, 2, hatch=None)
    art.part(oval(0, -12, 59, 20), GOLD, 0)
    art.part(oval(0, -12, 53, 16), CREAM, 3, edge=0.8, hatch=None)
    for side in (-1, 1):
        stick = merge(limb(f"{side * 58},-74,4 {side * -12},-22,2.4"), disc(side * -14, -20, 5.4))
        art.part(stick, TAN, 1.5, hatch=None, cast=2)
    return art


def cake() -> Drawing:
    art = Drawing()
    art.part(oval(0, 54, 72, 17), METAL, 3, hatch=None)
    for half, top, foot in ((58, 10, 48), (38, -24, 6)):
        tier = merge(rectangle(-half, top, half, foot), oval(0, foot, half, half / 4.4))
        art.part(tier, CREAM, 6, cast=2)
        drips = (
            cord(f"{x},{top} {x},{y + 9 + 7 * (number % 2)}", 10)
            for number, (x, y) in enumerate(
                along(f"{-half},{top} 0,{top + half / 4.4} {half},{top}", half // 6)
            )
        )
        art.part(blend(oval(0, top, half + 1, half / 4.4), *drips, radius=2), AMBER, 3, hatch=None)
        for x, y in along(f"{-half},{foot - 1} 0,{foot + half / 4.4} {half},{foot - 1}", half // 7):
            art.part(disc(x, y, 4.6), RED, 1.2, edge=0.8, hatch=None)
    for x, y, wax in ((-20, -24, BLUE), (0, -20, RED), (20, -24, GREEN)):
        art.part(rectangle(x - 3.6, y - 30, x + 3.6, y, 1.5), wax, 1.5, edge=0.9, hatch=None)
        art.part(moved(outline("0,-19! 6,-6 0,0 -6,-6"), x, y - 31), GOLD, 1.5, edge=0.8)
    return art


def pennant() -> Drawing:
    art = Drawing()
    flag = art.part(outline("-44,-58! -6,-56 30,-36 74,-24! 34,-2 -4,8 -44,28!"), RED, 5)
    art.fill(rectangle(-44, -70, -32, 40).intersection(flag), GOLD.base, edge=0.8)
    art.part(moved(star(21), 0, -22), WHITE, 2, hatch=None)
    art.part(cord("-47,-62 -47,66", 8), TAN, 2)
    art.part(disc(-47, -68, 8), GOLD, 2, hatch=None)
    return art.pivoted(8, (0, 0))


THINGS: dict[str, Callable[[], Drawing]] = {
    each.__name__: each
    for each in (invitations, satchel, tablecloth, lantern, teapot, drum, cake, pennant)
}
