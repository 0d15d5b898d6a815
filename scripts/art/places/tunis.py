"""A café above the Gulf of Tunis at noon: whitewash, blue joinery, bougainvillea, Boukornine."""

from scripts.art.kit import (
    Shape,
    along,
    around,
    cord,
    disc,
    merge,
    mirrored,
    moved,
    outline,
    oval,
    rim,
    spiral,
)
from scripts.art.kit.palette import Tone
from scripts.art.places import motifs, plants, table
from scripts.art.places.poster import TOP, WIDTH, Fade, Poster, below, box, polygon

HORIZON = 186
WHITE, SHADE = "#FFFBF0", "#BCCCE8"
BLUE, DEEP_BLUE, PALE_BLUE = "#1C74CC", "#124C98", "#5CA8E8"
GREENS = "#1C5040 #34784C #64A058"
BLOSSOM = "#8C1858 #C42478 #EC4C9C #FC8CBC"
LIGHT = table.light(0.5, (150, 160, 184))
BORDER = merge(
    rim(polygon(0, 3, 14, 13, 0, 23, -14, 13), 1.8),
    polygon(0, 9, 5, 13, 0, 17, -5, 13),
    *(polygon(x - 7, y, x + 7, y, x, 13) for x in (-24, 24) for y in (5, 21)),
    box(-24, 0, 48, 1.6),
    box(-24, 24, 48, 1.6),
)


def view(art: Poster) -> None:
    art.wash(Fade(TOP, HORIZON, "#2C80D4 #48A0E4 #84CCF0 #E0F4F0"))
    for x, y, width in ((800, 112, 150), (1090, 66, 100)):
        motifs.cloud(art, x, y, width, "#FFFFFF", "#CCE8F4")
    horns = outline(
        "940,187! 1080,170 1170,138 1212,116! 1244,134 1284,110! 1350,148 1480,170 1700,187!"
    )
    art.fill(outline("560,187! 700,174 820,178 960,166 1140,187!"), "#B8D4E8")
    art.fill(horns, Fade(110, HORIZON, "#7C9CD4 #A8C8E4"))
    art.fill(horns.difference(moved(horns, 34, 8)), "#A4B4E0", 0.6)
    art.fill(below(HORIZON), Fade(HORIZON, 330, "#1C74BC #1C98C8 #38C0C8 #7CDCCC"))
    motifs.ripples(art, 1000, 300, (HORIZON + 4, 320), "#D8F8F4", 120)
    for x, y, size in ((1160, 246, 44), (790, 214, 24), (1290, 208, 18)):
        motifs.sailing_boat(art, x, y, size, WHITE, DEEP_BLUE)
    motifs.birds(art, [(680, 84, 13), (716, 64, 9)], WHITE)
    _village(art)
    _parapet(art)
    _door(art)
    _balcony(art)
    _bougainvillea(art)


def _cube(art: Poster, x: float, y: float, width: float) -> None:
    art.fill(box(x, y, width, 120), SHADE)
    art.fill(box(x, y, width * 0.72, 120), Fade(y, y + 70, f"{WHITE} #E4E8F0"))
    art.fill(box(x - 1.5, y - 2, width + 3, 3), "#FFFFFF")
    art.fill(box(x + width * 0.12, y + 12, 9, 13), BLUE)
    art.fill(motifs.arch(x + width * 0.5, y + 12, 5, y + 32), BLUE)


def _dome(art: Poster, x: float, y: float, radius: float) -> None:
    dome = motifs.arch(x, y - radius * 1.1, radius, y)
    art.fill(
        merge(dome, box(x - 1, y - radius * 1.1 - 10, 2, 12), disc(x, y - radius * 1.1 - 4, 2.6)),
        SHADE,
    )
    art.fill(dome.intersection(moved(dome, -radius * 0.4, 0)), WHITE)


def _village(art: Poster) -> None:
    art.fill(outline("300,190! 440,206 600,262 760,330! 300,330!"), "#4C8860")
    art.fill(box(392, 96, 34, 130), SHADE)
    art.fill(merge(box(392, 96, 24, 130), box(388, 90, 42, 8), box(401, 68, 16, 24)), WHITE)
    art.fill(merge(polygon(398, 69, 409, 52, 420, 69), box(408.3, 42, 1.4, 12)), "#2C8C6C")
    art.fill(merge(*(motifs.arch(x, 106, 3, 124) for x in (399, 408))), DEEP_BLUE)
    plants.palm(art, 640, 310, 150, "#1C5C48 #3C8850", "#8C6C54")
    _dome(art, 520, 224, 26)
    for x, y, width in (
        (320, 178, 70),
        (420, 200, 60),
        (486, 224, 76),
        (340, 232, 84),
        (430, 262, 70),
        (548, 268, 66),
        (620, 292, 70),
    ):
        _cube(art, x, y, width)
    for x, y in ((410, 296), (530, 308), (706, 316)):
        plants.crown(art, x, y, 32, 20, GREENS)
    plants.foliage(art, [(416, 256, 17), (436, 264, 14), (430, 280, 9)], BLOSSOM, 7, plants.BRACT)
    plants.cypress(art, 1556, 320, 170, "#1C5040", "#34784C")
    _dome(art, 1500, 268, 40)
    _cube(art, 1448, 268, 120)
    _cube(art, 1376, 292, 80)


def _parapet(art: Poster) -> None:
    art.fill(below(322), Fade(322, 420, "#E0E4F0 #C8D4E8"))
    art.fill(box(0, 314, WIDTH, 13), WHITE)
    art.fill(box(0, 327, WIDTH, 4), "#7C94C8", 0.4)
    art.fill(box(0, 366, WIDTH, 36), WHITE)
    for x in range(0, WIDTH + 1, 36):
        art.fill(merge(*(moved(each, x, 384) for each in around(oval(0, -9, 3.4, 7), 8))), BLUE)
        art.fill(disc(x, 384, 4), "#F0B838")
    art.fill(merge(box(0, 362, WIDTH, 4), box(0, 402, WIDTH, 4)), DEEP_BLUE)
    motifs.paving(art, 432, "#E4D4B8", "#D4C0A4")


def _horseshoe(x: float, y: float, radius: float) -> Shape:
    return merge(disc(x, y, radius), box(x - radius * 0.88, y, radius * 1.76, 440 - y))


def _door(art: Poster) -> None:
    art.fill(box(0, TOP, 336, 580), SHADE)
    art.fill(box(0, TOP, 314, 580), Fade(40, 200, f"#D4DCF0 {WHITE}"))
    art.fill(_horseshoe(160, 186, 102), "#ECD4A0")
    stones = around(polygon(0, 0, -14, -120, 14, -120), 14)
    art.fill(
        merge(*(moved(each, 160, 186) for each in stones))
        .intersection(disc(160, 186, 102))
        .intersection(box(0, 0, 320, 220)),
        "#4C4C5C",
    )
    door = _horseshoe(160, 186, 82)
    art.fill(door, Fade(100, 420, f"{BLUE} #2C8CDC"))
    art.fill(merge(door.difference(moved(door, 7, 9)), box(159, 104, 2.4, 336)), DEEP_BLUE)
    studs = [*along("98,420! 98,222! 90,176 112,134 152,117!", 34), *along("100,262 152,262", 7)]
    studs += along("110,250! 110,204 126,172! 143,204 143,250!", 22)
    studs += [
        *along("126,280! 144,310! 126,340! 108,310! 126,280!", 16),
        (126, 310),
        (136, 148),
        (130, 154),
        (142, 154),
        (136, 160),
    ]
    half = merge(*(disc(x, y, 2) for x, y in studs), rim(disc(126, 226, 9), 2.6), disc(126, 216, 4))
    art.fill(merge(half, mirrored(half, 160)), "#14203C")
    clay = Tone("#D88C58", "#A86044", "#F0B47C")
    plants.flowerpot(art, 26, 400, 56, clay, "#C82C34 #F86450", GREENS)


def _balcony(art: Poster) -> None:
    art.fill(box(1606, TOP, 320, 580), Fade(40, 200, f"#D4DCF0 {WHITE}"))
    art.fill(box(1606, TOP, 14, 580), "#FFFFFF")
    art.fill(polygon(1716, 120, 1888, 120, 1906, 160, 1906, 322, 1740, 322, 1716, 296), SHADE, 0.8)
    art.fill(box(1712, 124, 164, 172), BLUE)
    art.fill(merge(box(1724, 136, 66, 148), box(1798, 136, 66, 148)), "#16305C")
    bars = [
        cord(f"{x},130 {x},214 {x + (x - 1794) * 0.16},268 {x},298", 2.6)
        for x in range(1714, 1875, 32)
    ]
    for x in range(1730, 1860, 32):
        for y, sweep in ((152, 480), (180, -480), (236, 480), (266, -480)):
            bars.append(
                cord(
                    spiral(x + (x - 1794) * 0.13 * (y > 200), y, 14, 180 * (sweep > 0), sweep), 2.4
                )
            )
    art.fill(merge(*bars, box(1712, 206, 164, 4), box(1704, 294, 180, 7)), PALE_BLUE)
    art.fill(polygon(1696, 126, 1712, 104, 1876, 104, 1892, 126), BLUE)
    art.fill(merge(*(disc(x, 126, 7) for x in range(1703, 1890, 14))), BLUE)
    _birdcage(art, 1650, 150)


def _birdcage(art: Poster, x: float, y: float) -> None:
    art.fill(cord(f"{x},0 {x},{y - 30}", 1.6), DEEP_BLUE)
    cage = merge(disc(x, y, 27), box(x - 22, y, 44, 68))
    art.fill(moved(cage, 9, 12), SHADE, 0.6)
    art.fill(
        merge(
            oval(x, y + 44, 8, 5.5, -25),
            disc(x + 6, y + 37, 4),
            cord(f"{x},{y + 45} {x - 13},{y + 53}", 3),
        ),
        "#F6BC28",
    )
    wires = [
        rim(oval(x, y, half, 27), 1.5).intersection(box(x - 30, y - 30, 60, 48))
        for half in (8, 18, 27)
    ]
    wires += [box(x + step * 7 - 0.7, y + 18, 1.5, 48) for step in range(-3, 4)]
    art.fill(
        merge(*wires, box(x - 25, y + 16, 50, 4), box(x - 25, y + 62, 50, 8), disc(x, y - 30, 4)),
        BLUE,
    )


def _bougainvillea(art: Poster) -> None:
    rafters = merge(*(box(x, TOP, 16, 96) for x in range(420, 1600, 130)))
    art.fill(rafters, SHADE)
    art.fill(rafters.intersection(moved(rafters, -5, 0)), WHITE)
    art.fill(box(300, -74, 1320, 16), WHITE)
    art.fill(box(300, -62, 1320, 4), SHADE)
    clumps: list[tuple[float, float, float]] = [
        (40, -10, 70),
        (160, -14, 66),
        (270, 14, 62),
        (326, 78, 34),
        (370, -20, 58),
        (470, -30, 50),
        (550, -70, 44),
        (220, -100, 70),
        (380, -110, 60),
        (1900, 30, 72),
        (1790, 6, 66),
        (1680, 0, 62),
        (1586, 30, 50),
        (1590, 92, 26),
        (1500, -14, 52),
        (1410, -26, 48),
        (1914, 116, 32),
        (1700, -100, 70),
        (1540, -100, 60),
    ]
    plants.foliage(
        art, [(x, y + 8, radius * 1.08) for x, y, radius in clumps], GREENS, 21, thick=0.45
    )
    plants.foliage(
        art, [(x, y, radius * 0.92) for x, y, radius in clumps], BLOSSOM, 14, plants.BRACT, 0.5
    )
