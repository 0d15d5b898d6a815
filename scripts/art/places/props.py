"""What stands on the tables, in the cards' ink. Each is drawn about x = 0, standing on y = 0."""

import math
from collections.abc import Callable

from scripts.art.kit import (
    Drawing,
    Shape,
    along,
    around,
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
    symmetric,
)
from scripts.art.kit.palette import BLUE, BROWN, GOLD, GREEN, INK, RED, TAN, WHITE, Tone
from scripts.art.kit.svg import _document, _paths
from scripts.art.parts.foliage import flower, leaf

HEIGHT, WIDEST = 100, 130
_FOOT = 7  # room for the shadow

GLASS = Tone("#CFE2E2", "#98B8C0", "#FFFFFF")
METAL = Tone("#C9CED4", "#868E9C", "#FFFFFF")
CLAY = Tone("#C8703C", "#8E4626", "#E8A068")
LEMON = Tone("#F7D83A", "#D2A416", "#FFF3A0")
ORANGE = Tone("#F5901E", "#C85E14", "#FFC870")
OLIVE = Tone("#8C9A34", "#586620", "#C4CC6C")
WINE = Tone("#8E1C34", "#5A1024", "#C8485C")
AMBER = Tone("#D8882C", "#A0521A", "#F6C060")
STRAW = Tone("#F0D878", "#C8A848", "#FFF4B8")
CRUST = Tone("#E6B058", "#B87830", "#F8DC98")
MINT = Tone("#58A848", "#2E7034", "#A0D878")
LAVENDER = Tone("#9478CC", "#64489C", "#C4B0EC")


def prop_svg(name: str) -> str:
    prop = PROPS[name]()
    left, _, right, _ = prop.silhouette().bounds
    foot_left, _, foot_right, _ = prop.silhouette().intersection(rectangle(-99, -14, 99, 9)).bounds
    width = min(WIDEST, math.ceil(right - left) + 22)
    sheet, x = Drawing(), width / 2 - (left + right) / 2 - 2
    for step in range(8):
        half = (foot_right - foot_left) / 2 + 8 - step * 1.4
        shadow = oval(
            x + (foot_left + foot_right) / 2 + 3, HEIGHT - _FOOT - 2, half, 8.6 - step * 0.6
        )
        sheet.fill(shadow, "#06080C", 0.075)
    sheet.place(prop, x, HEIGHT - _FOOT)
    return _document(width, HEIGHT, _paths(sheet, 0.5))


def _solid(art: Drawing, shape: Shape, tone: Tone, depth: float = 3) -> Shape:
    return art.part(shape, tone, depth, edge=0.9, hatch=-55 if depth >= 4 else None)


def _glass(art: Drawing, half: str, level: float, drink: Tone, floor: float = -4) -> None:
    body = _solid(art, symmetric(half), GLASS, 2)
    inside = body.buffer(-1.5).intersection(rectangle(-50, level, 50, floor))
    art.part(inside, drink, 3, edge=0, hatch=None)
    left, _, right, _ = inside.intersection(rectangle(-50, level, 50, level + 1)).bounds
    art.fill(oval(0, level, (right - left) / 2, 1.8), drink.light)
    top = body.bounds[1]
    lip = body.intersection(rectangle(-50, top, 50, top + 1)).bounds[2]
    art.fill(oval(0, top, lip, 2.2), GLASS.light, edge=0.8)
    art.ink(
        f"{left + 3},{level + 3} {left + 3.4},{(level + floor) / 2} {left + 5},{floor - 3}",
        width=1.8,
        colour="#FFFFFF",
        opacity=0.7,
        inside=body,
    )


def _tumbler(drink: Tone) -> Drawing:
    art = Drawing()
    _glass(art, "0,-38! 13,-38! 10,-1! 0,0!", -27, drink)
    return art


def _plate(art: Drawing, half: float, trim: Tone = BLUE) -> None:
    _solid(art, oval(0, -half * 0.24, half, half * 0.24), WHITE, 1.5)
    art.fill(rim(oval(0, -half * 0.25, half * 0.88, half * 0.19), 1.2), trim.base)


def _bowl(art: Drawing, half: float, height: float, tone: Tone, trim: str) -> None:
    edge = f"0,{4 - height}! {half * 0.6},{3 - height} {half},{-height}! "
    edge += f"{half * 0.8},{-height * 0.42} {half * 0.42},-4! {half * 0.45},-1! 0,0!"
    bowl = _solid(art, symmetric(edge), tone, 4)
    line = f"{-half},{4 - height} 0,{8 - height} {half},{4 - height}"
    art.fill(band(line, 1.8).intersection(bowl.buffer(-0.5)), trim)
    art.dots([(x * 0.74, y + height * 0.26) for x, y in along(line, 7)], height / 13, trim)


def _cup() -> Drawing:
    art = Drawing()
    _plate(art, 22, RED)
    _solid(art, rim(oval(14, -17, 7, 6), 2.8), WHITE, 0)
    _solid(art, symmetric("0,-26! 13,-26! 12,-14 6,-5! 0,-4!"), WHITE)
    _solid(art, oval(0, -26, 13, 3.6), WHITE, 0)
    art.fill(oval(0, -25.6, 10.6, 2.3), BROWN.base)
    return art


def _jug(tone: Tone) -> Drawing:
    art = Drawing()
    _solid(art, cord("12,-54 28,-54 31,-38 19,-22", 5), tone, 1.5)
    body = symmetric("0,-62! 15,-63! 12,-52 21,-32 20,-14 13,-1! 0,0!")
    _solid(art, blend(body, outline("-22,-66! -8,-62! -11,-52!"), radius=2), tone, 5)
    return art


def pastis() -> Drawing:
    art, jug = Drawing(), _jug(GOLD)
    jug.fill(symmetric("0,-62! 14.4,-62.4! 11.6,-52 14,-45! 8,-41 4,-45 0,-40!"), GREEN.base)
    jug.dots([(-10, -26), (0, -24), (10, -26)], 2.4, GREEN.base)
    art.place(jug, 12, -3, 1.1)
    art.place(_tumbler(STRAW), -24, 0, 1.05)
    return art


def olives() -> Drawing:
    art = Drawing()
    leaf(art, "8,-28 22,-40 34,-42", 3.6)
    leaf(art, "6,-28 12,-42 20,-50", 3.6)
    for index, (x, y) in enumerate(
        (
            (-6, -33),
            (6, -32),
            (-14, -27),
            (15, -26),
            (0, -26),
            (-21, -21),
            (-8, -20),
            (8, -19),
            (21, -21),
        )
    ):
        _solid(
            art,
            oval(x, y, 7, 5.2, index * 50),
            OLIVE if index % 3 else Tone("#58384C", "#34202C", "#947088"),
            1.6,
        )
    _bowl(art, 31, 21, CLAY, STRAW.light)
    return art


def lavender() -> Drawing:
    art = Drawing()
    for x, y in ((-24, -74), (24, -72), (-13, -84), (13, -83), (0, -88), (-7, -70), (8, -68)):
        stem = f"0,-30 {x * 0.4},{(y - 30) / 2} {x},{y}"
        art.part(cord(stem, 1.4), MINT, 0, edge=0.3)
        buds = (
            oval(a, b, 3.8 - step * 0.35, 2.6) for step, (a, b) in enumerate(along(stem, 13)[7:])
        )
        art.part(merge(*buds), LAVENDER, 1.2, edge=0.6, hatch=None)
    vase = _solid(art, symmetric("0,-38! 10,-38! 8,-31 15,-17 10,-1! 0,0!"), WHITE, 4)
    art.fill(band("-16,-19 0,-16 16,-19", 4).intersection(vase.buffer(-0.5)), BLUE.base)
    return art


def moka() -> Drawing:
    art, pot = Drawing(), Drawing()
    dark = Tone("#453A38", "#2A211F", "#7C6F6B")
    _solid(pot, cord("16,-64! 31,-64! 33,-44", 5.5), dark, 1.5)
    _solid(pot, disc(0, -80, 4), dark, 1)
    _solid(pot, symmetric("0,-78! 19,-68! 0,-68!"), METAL, 2)
    _solid(pot, outline("-27,-68! 19,-68! 13,-38! -13,-38! -17,-56!"), METAL, 4)
    _solid(pot, symmetric("0,-33! 13,-33! 20,-2! 8,0! 0,0!"), METAL, 4)
    _solid(pot, rectangle(-14, -39, 14, -32, 1), METAL.darker(), 1)
    pot.fill(
        merge(outline("-8,-67! 0,-67! 0,-40! -5,-40!"), outline("-5,-31! 0,-31! 0,-1! -8,-1!")),
        "#FFFFFF",
        0.7,
    )
    pot.ink(
        "-8,-68 -6.5,-54 -5,-39",
        "8,-68 6.5,-54 5,-39",
        "-5,-32 -6.5,-16 -8,0",
        "5,-32 6.5,-16 8,0",
        width=0.8,
    )
    pot.dots([(10, -24)], 2, GOLD.base, edge=0.6)
    art.place(pot, 14, -4)
    art.place(_cup(), -22, 1, 0.95)
    return art


def _citrus(tone: Tone, length: float, bowl: Tone, trim: str) -> Drawing:
    art = Drawing()
    leaf(art, "4,-50 18,-62 34,-62", 5.5)
    leaf(art, "-4,-50 -14,-62 -28,-66", 5)
    for x, y, turn in ((0, -47, -10), (-22, -32, 25), (22, -32, -30), (0, -28, 8)):
        tips = oval(x, y, length + 3, 3, turn) if length > 13 else disc(x, y, 1)
        _solid(art, blend(oval(x, y, length, 12, turn), tips, radius=3), tone)
        art.dots([(x + 3, y - 3), (x + 6, y), (x + 1, y + 1)], 0.5, tone.shade)
    _bowl(art, 41, 27, bowl, trim)
    return art


def wine() -> Drawing:
    art, bottle = Drawing(), Drawing()
    green = Tone("#3C7044", "#20442C", "#84B478")
    _solid(bottle, symmetric("0,-86! 4.5,-86! 5,-68 13,-54 13,-44! 13,-1! 0,0!"), green, 4)
    _solid(bottle, rectangle(-5.2, -87, 5.2, -76, 1), RED, 1.5)
    _solid(bottle, rectangle(-13, -42, 13, -14), WHITE, 2)
    bottle.dots([(-4, -31), (0, -31), (4, -31), (-2, -27), (2, -27), (0, -23)], 2.2, WINE.base)
    bottle.fill(oval(2, -36, 4, 1.8, -25), GREEN.base)
    art.place(bottle, 12, -3)
    art.place(_tumbler(STRAW), -15, 0, 0.95)
    return art


def mortar() -> Drawing:
    art = Drawing()
    _solid(art, oval(0, -38, 29, 7), WHITE, 0)
    art.fill(oval(0, -38, 24, 4.8), MINT.shade)
    _solid(art, limb("4,-38,7 16,-58,4 25,-72,5.5"), TAN)
    for spine in ("-6,-36 -16,-50 -28,-54", "-5,-36 -6,-50 -11,-63", "-6,-36 0,-44 6,-53"):
        leaf(art, spine, 6, MINT)
    body = _solid(art, symmetric("0,-31! 18,-33 29,-38! 27,-20 17,-7! 20,-1! 0,0!"), WHITE, 5)
    for x in (-30, 0, 30):
        _solid(art, rectangle(x - 5, -38 + 6 * (not x), x + 5, -23 + 6 * (not x), 4), WHITE, 2)
    art.ink("-20,-24 -12,-17 -11,-8", "8,-22 13,-16 10,-9", width=0.7, opacity=0.35, inside=body)
    return art


def focaccia() -> Drawing:
    art = Drawing()
    _plate(art, 46)
    for x, y in ((-4, -8), (4, -19)):
        _solid(
            art, moved(outline("-32,-9! 18,-7! 31,-20! 31,-12! 18,1! -32,-1!"), x, y), STRAW, 1.5
        )
        _solid(art, moved(outline("-32,-8! -16,-22! 31,-20! 18,-6!").buffer(1), x, y), CRUST, 1.5)
        dimples = (
            oval(x + a + row * 6, y - 10.5 - row * 6, 2.6, 1.3)
            for a in (-21, -10, 1, 12)
            for row in (0, 1)
        )
        art.fill(merge(*dimples), CRUST.shade)
    for x, y in ((-11, -31), (16, -36), (10, -29)):
        _solid(art, oval(x, y, 4, 2.6), OLIVE, 1)
    leaf(art, "0,-33 -2,-41 -9,-46", 3.6, MINT)
    return art


def _tea_glass() -> Drawing:
    art = Drawing()
    leaf(art, "1,-32 6,-44 14,-50", 4.4, MINT)
    leaf(art, "0,-32 -2,-44 -8,-52", 4.4, MINT)
    art.place(_tumbler(AMBER))
    art.fill(band("-11.6,-17 0,-15.5 11.6,-17", 2), GOLD.light)
    art.fill(
        merge(*(oval(x, -27 + x % 3 * 0.4, 2.2, 1, x * 9) for x in (-6, -1, 4, 7))),
        WHITE.base,
        edge=0.3,
    )
    return art


def mint_tea() -> Drawing:
    art, pot = Drawing(), Drawing()
    _solid(pot, cord("14,-46 32,-48 35,-30 20,-16", 4), METAL, 1)
    _solid(pot, limb("-18,-16,6 -29,-26,4 -32,-42,2.6 -39,-50,1.8"), METAL, 2)
    body = _solid(pot, symmetric("0,-52! 12,-52! 15,-40 24,-20 17,-4! 18,-1! 0,0!"), WHITE, 5)
    _solid(pot, merge(symmetric("0,-68! 8,-62 13,-52! 0,-51!"), disc(0, -70, 3.4)), METAL, 2)
    pot.fill(band("-20,-39 0,-37 20,-39", 3).intersection(body.buffer(-0.5)), BLUE.base)
    flower(pot, -2, -21, 11, BLUE)
    art.place(pot, 14, -4, 1.1)
    art.place(_tea_glass(), -36, 1, 0.9)
    return art


def jasmine() -> Drawing:
    """A machmoum: buds bound into a posy."""
    art = Drawing()
    _plate(art, 36)
    _solid(art, limb("30,-8,1.6 2,-17,3"), STRAW, 1)
    _solid(art, limb("8,-15,3 -8,-21,7"), RED, 1.5)
    for radius, count in ((12, 13), (6.5, 8), (0.5, 1)):
        for bud in around(oval(0, -radius, 3.2, 5), count):
            art.part(moved(bud, -14, -25), WHITE, 0.8, edge=0.5, hatch=None)
    return art


def sherry() -> Drawing:
    art, glass = Drawing(), Drawing()
    _solid(glass, merge(oval(0, -3, 12, 3), rectangle(-1.6, -24, 1.6, -3)), GLASS, 1)
    _glass(glass, "0,-62! 8,-62! 11.5,-40 8,-26 0,-21!", -44, STRAW, -23)
    art.place(glass, 14, -4)
    art.place(glass, -12, 0)
    return art


def fan() -> Drawing:
    art = Drawing()
    for step in range(-5, 6):
        rib = around(outline("0,0! -7,-52! 0,-55 7,-52!"), 1, step * 14)[0]
        art.part(moved(rib, 0, -6), RED if step % 2 else RED.darker(), 0, edge=0.5)
        art.part(moved(rib.intersection(disc(0, 0, 21)), 0, -6), TAN, 0, edge=0.5)
        spot = around(disc(0, -45 + step % 2 * 11, 2.4), 1, step * 14)[0]
        art.fill(moved(spot, 0, -6), WHITE.base)
    _solid(art, disc(0, -5, 4.4), GOLD, 1)
    return art


def mate() -> Drawing:
    art, gourd = Drawing(), Drawing()
    _solid(gourd, symmetric("0,-8! 12,-8! 15,-1! 0,0!"), METAL, 1.5)
    _solid(
        gourd,
        symmetric("0,-44! 15,-44! 22,-26 14,-8 0,-5!"),
        Tone("#9C5428", "#643018", "#D08C4C"),
        5,
    )
    _solid(gourd, symmetric("0,-47! 16,-47! 17,-39! 0,-36!"), METAL, 1.5)
    _solid(gourd, oval(0, -47, 16, 4.4), METAL, 0)
    gourd.fill(oval(0, -47, 13, 3), OLIVE.base)
    _solid(gourd, cord("4,-47! 14,-72! 23,-78", 3.2), METAL, 0.8)
    _solid(gourd, disc(10, -62, 2.8), GOLD, 0.8)
    gourd.ink(
        "-18,-26! -12,-20! -6,-25! 0,-19! 6,-25! 12,-20! 18,-26", colour=STRAW.base, width=1.5
    )
    art.place(gourd, scale=1.05)
    return art


def siphon() -> Drawing:
    art, bottle = Drawing(), Drawing()
    blue = Tone("#48A0C0", "#28688C", "#A8E0EC")
    _solid(bottle, symmetric("0,-66! 6,-66! 14,-52 15,-42! 15,-1! 0,0!"), blue, 4)
    bottle.ink("0,-62 0,-34 0,-5", "-8,-46 -8,-26 -8,-5", colour=blue.light, width=1.6)
    _solid(
        bottle,
        merge(
            cord("0,-76 -13,-76 -19,-70", 4),
            cord("0,-83 12,-83 19,-74", 3),
            rectangle(-6, -85, 6, -64, 3),
        ),
        METAL,
        1.5,
    )
    art.place(bottle, 13, -3)
    art.place(_tumbler(WINE), -18, 0, 0.95)
    return art


def beans() -> Drawing:
    art = Drawing()
    _plate(art, 34, GREEN)
    heap = (
        (-4, -20),
        (7, -19),
        (-14, -15),
        (-2, -14),
        (16, -13),
        (7, -10),
        (-9, -8),
        (-20, -9),
        (42, -4),
        (-42, -3),
    )
    for index, (x, y) in enumerate(heap):
        bean = around(limb("-3,0,2.8 0,-1,2.9 3,0,2.8"), 1, index * 47 % 70 - 35)[0]
        art.part(moved(bean, x, y), CRUST if index % 3 else WINE, 1, edge=0.6, hatch=None)
        art.dots([(x, y + 1)], 0.6, INK)
    return art


PROPS: dict[str, Callable[[], Drawing]] = {
    "pastis": pastis,
    "olives": olives,
    "lavender": lavender,
    "moka": moka,
    "lemons": lambda: _citrus(LEMON, 15, CLAY, WHITE.base),
    "oranges": lambda: _citrus(ORANGE, 12.5, WHITE, BLUE.base),
    "mortar": mortar,
    "wine": wine,
    "focaccia": focaccia,
    "mint-tea": mint_tea,
    "jasmine": jasmine,
    "sherry": sherry,
    "fan": fan,
    "mate": mate,
    "siphon": siphon,
    "beans": beans,
}
