"""The ace of cups: a lidded urn with a pine-cone finial and a cameo on its belly."""

from scripts.art.kit import Drawing, Shape, along, cord, disc, limb, moved, outline, oval, symmetric
from scripts.art.kit.palette import BLOND, BLUE, GOLD, GREEN, RED, STEEL, WHITE
from scripts.art.parts.cloth import jewel, quilting
from scripts.art.parts.faces import Face
from scripts.art.parts.foliage import lobed_leaf, sprig
from scripts.art.parts.heads import head

BODY = symmetric("0,186! 70,186! 65,204 70,228 85,262 85,304 64,346 26,371! 0,372!")


def draw() -> Drawing:
    urn = Drawing()
    urn.place_pair(_handle())
    _foot(urn)
    _body(urn)
    _cameo(urn)
    _lid(urn)
    art = Drawing()
    art.place(urn, 150)
    return art


def _handle() -> Drawing:
    art = Drawing()
    art.part(limb("72,316,3.4 92,324,4 108,314,3.4 108,300,3 99,298,3.8"), GOLD, 2)
    scroll = "70,306,3 92,286,5.5 110,246,7.5 117,202,8 107,170,7 87,163,6 75,176,5 79,192,4.2 "
    art.part(limb(scroll + "92,193,3.4 93,182,4.6"), GOLD, 2.9)
    art.dots(along("92,286 110,246 117,202 107,170 87,163", 14), 1.9, RED.shade)
    art.dots([(93, 182), (99, 298)], 1.9, RED.base)
    return art


def _foot(art: Drawing) -> None:
    art.part(symmetric("0,446! 64,446! 64,453! 72,457! 72,471! 0,471!"), RED, 4)
    art.dots(along("-68,463 68,463", 11), 2.4, GOLD.base, edge=0.6)
    art.part(symmetric("0,384! 11,384! 13,408 27,427 54,437 59,447! 0,447!"), GOLD, 5)
    for side in (-1, 1, 0):
        lobed_leaf(art, f"{side * 4},404 {side * 14},426 {side * 44},444", 7.5, GREEN, 3)
    art.part(oval(0, 402, 19, 5), BLUE, 2)
    art.part(oval(0, 388, 25, 10), RED, 4)
    art.part(oval(0, 375, 30, 5), GOLD, 2)


def _zone(top: float, bottom: float) -> Shape:
    """A belt of the body, sagging as a circle seen from above does."""
    upper = f"-100,{top - 9}! 0,{top + 4} 100,{top - 9}!"
    return BODY.intersection(
        outline(f"{upper} 100,{bottom - 9}! 0,{bottom + 4} -100,{bottom - 9}!")
    )


def _body(art: Drawing) -> None:
    far_side = BODY.difference(moved(BODY, -17, 0))
    art.part(_zone(300, 400), GREEN.darker(), 0)
    for across in (-1, 1, -0.78, 0.78, -0.54, 0.54, -0.27, 0.27, 0):
        away = abs(across)
        gadroon = f"{across * 68},{331 - away * 10},{10.5 - away * 3} "
        gadroon += f"{across * 52},{349 - away * 4},{8 - away * 2} {across * 20},368,3"
        art.part(limb(gadroon).intersection(BODY), GREEN, 2.9, edge=1.1)
    art.part(_zone(170, 228), BLUE, 3, shadow=far_side, hatch=90)
    for x in range(-52, 53, 13):
        flute = limb(f"{x},{201 - x * x / 900},2 {x * 1.04},{218 - x * x / 900},4")
        art.part(flute, STEEL, 1.3, edge=0.8)
    art.part(_zone(226, 318), RED, 3, shadow=far_side, hatch=90)
    laurel = Drawing()
    sprig(laurel, "26,292 46,290 61,278 67,260", 4, 15, GOLD, 36)
    art.place_pair(laurel)
    for y, reach in ((228, 70), (315, 82)):
        hoop = f"{-reach},{y - 6} 0,{y + 4} {reach},{y - 6}"
        art.part(cord(hoop, 10), GOLD, 2)
        art.dots(along(hoop, 19), 1.7, RED.shade)


def _cameo(art: Drawing) -> None:
    art.part(oval(0, 275, 31, 36), GOLD, 2.4, cast=3)
    window = oval(0, 275, 25.5, 30.5)
    art.fill(window, BLUE.shade)
    portrait = Drawing()
    portrait.part(oval(2, 309, 22, 11), WHITE, 2)
    portrait.place(head(Face("profile", brow="arched"), BLOND, "bob"), -1, 274, 0.74)
    sprig(portrait, "15,272 7,264 -4,260", 3, 7.5, GREEN, 36)
    art.place(portrait.cropped(window))
    art.edge(window, 1)


def _lid(art: Drawing) -> None:
    art.part(symmetric("0,100! 12,100! 18,120 42,136 64,154 72,178! 0,184!"), RED, 9, hatch=80)
    for across in (-1, 1, -0.5, 0.5, 0):
        size = 6.6 - abs(across) * 1.5
        rib = f"{across * 9},108,1.5 {across * 25},137,4 {across * 44},156,{size} "
        art.part(limb(rib + f"{across * 50},{168 - abs(across) * 2},{size}"), GOLD, 2.2, edge=1)
    brim = "-72,178 0,187 72,178"
    art.part(cord(brim, 15), GOLD, 2.9, cast=4)
    for index, (x, y) in enumerate(along(brim, 11)):
        art.part(oval(x, y, 3.8, 3.2), (GREEN, RED)[index % 2], 1.2, edge=0.7)
    jewel(art, 0, 187, 9.5, BLUE)
    art.part(oval(0, 101, 21, 6), BLUE, 2)
    art.part(disc(0, 90, 7), GOLD, 2)
    for side in (-1, 1):
        lobed_leaf(art, f"0,88 {side * 18},82 {side * 40},70", 8, GREEN, 3)
    quilting(art, art.part(symmetric("0,28! 11,44 15,64 9,81 0,85!"), RED, 4, hatch=None), 6)
