"""A Sunday afternoon in Provence: plane trees, the house, lavender and a village on its hill."""

from scripts.art.kit import (
    along,
    around,
    blend,
    cord,
    disc,
    limb,
    merge,
    moved,
    outline,
    oval,
    scaled,
    turned,
)
from scripts.art.kit.palette import Tone, mix
from scripts.art.places import motifs, plants, table
from scripts.art.places.poster import TOP, WIDTH, Fade, Poster, below, box, polygon

CANOPY = "#1E4836 #2C6038 #447C3C #6A9C44 #A0C058"
SHRUB = "#3C6848 #5C8A50 #8CAE5C"
CLAY = Tone("#D07C4C", "#A0543C", "#EEA870")
LIGHT = table.light(0.46, (160, 172, 176), dapple=0.11)
BORDER = merge(
    *(moved(petal, 0, 13) for petal in around(oval(0, -5.6, 2, 3.2), 8)),
    *(disc(x, y, 1.7) for x in (-24, 24) for y in (8, 18)),
    *(disc(x, 13, 1.7) for x in (-19, 19)),
    box(-24, 0, 48, 1.6),
    box(-24, 24, 48, 1.6),
)


def view(art: Poster) -> None:
    art.wash(Fade(TOP, 220, "#4C9CD4 #6CB4DE #A4D4E4 #F6F0D0"))
    art.glow(620, 20, 600, "#FFF0B0", 0.55)
    for x, y, width in ((720, 138, 190), (1130, 112, 130), (1560, 150, 170)):
        motifs.cloud(art, x, y, width, "#FFFDF0", "#DCE8E4")
    _hills(art)
    _village(art, 1250, 196)
    _fields(art)
    _terrace(art)
    _house(art)
    _plane_trees(art)


def _hills(art: Poster) -> None:
    ridge = outline(
        "380,230! 520,196 640,168 716,140! 760,150 800,146! 900,170 1060,186 1400,196 1620,172 "
        "1920,188! 1920,240! 380,240!"
    )
    art.fill(ridge, Fade(140, 230, "#94A8CC #B8CCD0"))
    with art.inside(ridge):
        cliffs = "716,138! 704,166! 690,164! 668,192! 650,184! 600,214! 480,214! 600,150!"
        art.fill(outline(cliffs), Fade(140, 214, "#E8E4DC #B8CCD0"))
    art.fill(
        outline("0,214! 500,206 760,218 1000,208 1300,214 1920,204! 1920,300! 0,300!"), "#94B498"
    )
    art.fill(
        outline("980,240! 1100,208 1250,168 1380,200 1560,240!"), Fade(170, 240, "#7C9C68 #9CB470")
    )


def _village(art: Poster, x: float, y: float) -> None:
    art.fill(box(x - 9, y - 82, 20, 60), "#F6DEAC")
    art.fill(box(x + 4, y - 82, 7, 60), "#C8A890")
    art.fill(polygon(x - 12, y - 82, x + 1, y - 98, x + 14, y - 82), "#C06C4C")
    art.fill(motifs.arch(x - 2, y - 76, 3, y - 64), "#7C6468")
    for row in range(4):
        for column in range(-row - 1, row + 2):
            left, top = (
                x + column * 23 - 12 + art.between(-5, 5),
                y - 42 + row * 14 + art.between(-4, 4),
            )
            top += abs(column) * 2
            wall = art.one_of("#F8E2B4 #F0C890 #FAECCC #ECB888")
            art.fill(box(left, top, 25, 20), mix(wall, "#8C7890", 0.35))
            art.fill(box(left, top, 17, 20), wall)
            roof = polygon(
                left - 2, top + 1, left + 3, top - 5, left + 22, top - 5, left + 27, top + 1
            )
            art.fill(roof, art.one_of("#C86C48 #D88858"))
            art.fill(merge(box(left + 3, top + 5, 3, 5), box(left + 11, top + 5, 3, 5)), "#7C7488")
    for step in range(-5, 6):
        plants.crown(art, x + step * 24, y + 26 - art.between(0, 6), 20, 11, "#58805C #7C9C60")
    for step, height in ((-128, 46), (-114, 34), (124, 42)):
        plants.cypress(art, x + step, y + 26, height, "#3C6450", "#58805C")


def _fields(art: Poster) -> None:
    art.fill(outline("0,236! 600,226 1000,236 1500,230 1920,222! 1920,340! 0,340!"), "#E8CC6C")
    field = outline("300,252! 700,242 1100,248 1500,244 1920,250! 1920,340! 300,340!")
    art.fill(field, Fade(244, 330, "#A494C4 #6C7858"))
    _lavender(art)
    for x, height in ((640, 108), (672, 82), (1556, 124), (1590, 96), (1524, 70)):
        plants.cypress(art, x, 252, height, "#285040", "#48784C")
    for x in (560, 760, 820, 1440):
        art.fill(box(x - 2, 228, 4, 15), "#6C6458")
        plants.crown(art, x, 222, 24, 15, "#648868 #84A078 #A8BC90")


def _lavender(art: Poster) -> None:
    """Rows of round bushes that run toward the village."""
    depth = 34.0
    while depth < 130:
        y, radius = 216 + depth, depth * 0.17
        rows = (1150 + row * depth * 1.05 for row in range(-34, 24))
        bushes = merge(
            *(
                oval(x, y + art.between(-0.1, 0.1) * radius, radius * 2.1, radius * 0.8)
                for x in rows
                if 300 < x < 1960
            )
        )
        art.fill(bushes, Fade(244, 330, "#9884C4 #58448C"))
        lit = bushes.intersection(moved(bushes, -radius * 0.9, -radius * 0.45))
        art.fill(lit, Fade(244, 330, "#BCA8DC #A080D4 #8C68C8"))
        depth *= 1.085


def _terrace(art: Poster) -> None:
    art.fill(below(322), "#BCA080")
    for row in range(4):
        x = art.between(-40, 0)
        while x < WIDTH:
            width = art.between(44, 96)
            art.fill(
                box(x, 328 + row * 21, width - 2.5, 18.5, 5), art.one_of("#D8C098 #D0B48C #DCC8A4")
            )
            x += width
    art.fill(box(0, 316, WIDTH, 12), "#F6E6BC")
    art.fill(box(0, 328, WIDTH, 4), "#5C4C58", 0.25)
    art.fill(below(412), Fade(412, 500, "#C8B088 #E8D2A0"))
    shade = (
        oval(art.between(0, WIDTH), art.between(416, 500), art.between(20, 70), art.between(3, 7))
        for _ in range(150)
    )
    art.fill(merge(*shade), "#6C6C8C", 0.3, blur=1.2)


def _house(art: Poster) -> None:
    wall = box(0, TOP, 330, 560)
    art.fill(wall, Fade(0, 400, "#E0A860 #F6CC84 #F2C47C"))
    art.fill(
        merge(
            *(box(306 - row % 2 * 14, row * 30 - 150, 24 + row % 2 * 14, 28) for row in range(19))
        ),
        "#FAE4B0",
    )
    for y in (-110, 146):
        art.fill(box(106, y - 8, 88, 132), "#FAE4B0")
        motifs.shuttered(art, 150, y, 74, 122, "#6C9CBC", "#34444C")
    for side in (-1, 1):
        drape = f"150,146! {150 + side * 37},146! {150 + side * 37},250! {150 + side * 26},214"
        art.fill(outline(drape), "#FBF5E4", 0.85)
    with art.inside(wall):
        for _ in range(34):
            x, y = art.between(0, 340), art.between(0, 1) ** 2.2 * 80 + 50
            shadow = moved(turned(scaled(plants.PLANE, 36), art.between(90, 270)), x, y)
            art.fill(shadow, "#B88450", 0.24, blur=0.5)
    for x in (122.0, 178.0):
        plants.flowerpot(art, x, 272, 26, CLAY, "#C02C34 #F45C48", SHRUB)
    roses = [(14, 380, 56), (8, 300, 46), (18, 232, 34), (6, 180, 28), (270, 410, 46)]
    plants.foliage(art, list(roses), SHRUB, 17, plants.BRACT)
    for left, top, radius in roses * 5:
        rose = disc(
            left + art.between(-0.7, 0.7) * radius, top + art.between(-0.7, 0.7) * radius, 6.5
        )
        art.fill(rose, "#E8748C")
        art.fill(moved(rose.buffer(-2.7), -1, -1), "#FCB4B8")


def _plane_trees(art: Poster) -> None:
    _trunk(
        art,
        "1800,470,62 1794,380,46 1790,230,41 1784,150,44",
        "1776,160,30 1700,70,22 1560,0,14",
        "1796,150,30 1850,50,24 1880,-60,20",
    )
    _trunk(
        art,
        "368,450,34 370,380,25 374,230,22 376,130,23",
        "380,136,17 440,60,13 560,0,9",
        "370,130,17 330,50,14 290,-40,12",
    )
    bunting = "392,104 560,92 760,48 900,-10", "1000,-10 1200,52 1450,78 1706,76"
    for line in bunting:
        art.fill(cord(line, 1.4), "#6C5C50")
        for index, (x, y) in enumerate(along(line, 15)):
            colour = ("#E4584C", "#FBF5E4", "#4C84C0", "#F6C844")[index % 4]
            art.fill(polygon(x - 10, y, x + 10, y, x + 1, y + 22), colour)
    clumps = [(x, -108.0, 76.0) for x in range(0, WIDTH + 1, 96)]
    for x in range(0, WIDTH + 1, 96):
        clumps.append((x, -52 + 74 * (abs(x - 960) / 960) ** 1.1 + art.between(-12, 12), 70))
    plants.foliage(art, [*clumps, (1900, 90, 60)], CANOPY, 34, plants.PLANE, 0.75)


def _trunk(art: Poster, *skeletons: str) -> None:
    wood = blend(*map(limb, skeletons), radius=14)
    art.fill(wood, "#DCD0A4")
    left, top, right, bottom = wood.bounds
    with art.inside(wood):
        for _ in range(round((right - left) * 0.55)):
            x, y = art.between(left, right), art.between(top, bottom)
            flakes = (
                oval(
                    x + art.between(-9, 9),
                    y + art.between(-16, 16),
                    art.between(4, 9),
                    art.between(7, 15),
                )
                for _ in range(3)
            )
            art.fill(blend(*flakes), art.one_of("#A8A878 #F4ECCC #B89C70 #909870"))
    art.fill(wood.difference(moved(wood, -20, 4)), "#3C4858", 0.32)
    art.fill(wood, Fade(40, 260, "#24503A #DCD0A4"), 0.25)
