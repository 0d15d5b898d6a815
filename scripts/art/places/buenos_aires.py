"""An old café at night: dark wood, globe lamps, fileteado on the glass, the Obelisco outside."""

from scripts.art.kit import (
    Shape,
    around,
    cord,
    disc,
    merge,
    mirrored,
    moved,
    oval,
    pen,
    rim,
    spiral,
)
from scripts.art.kit.palette import mix
from scripts.art.places import motifs, plants, table
from scripts.art.places.poster import TOP, WIDTH, Fade, Poster, below, box, polygon

LEFT, RIGHT, SILL = 372, 1548, 306
WOOD, DARK_WOOD, LIT_WOOD, BRASS = "#6C3820", "#3C1E18", "#A8622C", "#E0AC4C"
OBELISK = 1200
LIGHT = table.light(0.5, (128, 122, 140))
BORDER = merge(
    cord(spiral(-11, 13, 8.5, 180, 470), 1.7),
    cord(spiral(11, 13, 8.5, 180, -470), 1.7),
    *(polygon(x, 8, x + 3, 13, x, 18, x - 3, 13) for x in (-24, 24)),
    box(-24, 0, 48, 1.6),
    box(-24, 24, 48, 1.6),
)


def view(art: Poster) -> None:
    _avenue(art)
    panes = _room(art)
    _fileteado(art, panes)
    _bar(art)
    _bandoneon(art, 1752, 280)
    _clock(art, 1756, 62)
    for x, y in ((338, 96), (1582, 96), (720, -46), (1200, -46)):
        _globe(art, x, y)


def _avenue(art: Poster) -> None:
    art.wash(Fade(0, SILL, "#203474 #34549C #6078B4 #C098A8"))
    for _ in range(60):
        art.fill(
            disc(art.between(LEFT, RIGHT), art.between(20, 150), art.between(0.6, 1.3)), "#D8E0F8"
        )
    art.glow(730, 104, 130, "#A8C0F0", 0.45)
    art.fill(disc(730, 104, 22).difference(disc(740, 98, 19)), "#FFF4D0")
    for x in range(LEFT, RIGHT, 34):
        art.fill(box(x, art.between(206, 256), 36, 100), art.one_of("#585C94 #646498"))
    art.glow(OBELISK, 230, 210, "#C8C0F0", 0.4)
    x = OBELISK
    art.fill(
        polygon(x - 20, 296, x - 12, 92, x, 70, x + 12, 92, x + 20, 296),
        Fade(70, 296, "#E4E0F0 #FFF4DC"),
    )
    art.fill(polygon(x + 6, 296, x + 4, 92, x, 70, x + 12, 92, x + 20, 296), "#A8A0C8")
    art.fill(box(x - 5, 96, 4, 6), "#484878")
    for left, top, width in (
        (366, 128, 104),
        (470, 168, 92),
        (562, 190, 96),
        (658, 212, 84),
        (742, 200, 76),
        (818, 226, 110),
        (928, 216, 84),
        (1012, 238, 100),
        (1284, 226, 70),
        (1354, 186, 92),
        (1446, 142, 108),
    ):
        _block(art, left, top, width)
    art.fill(below(292), "#3C3460")
    for x in (640, 790, 1090, 1310):
        art.fill(
            merge(cord(f"{x},306 {x},284 {x - 12},262", 4), cord(f"{x},290 {x + 14},264", 3)),
            "#242040",
        )
        plants.crown(art, x, 256, 44, 24, "#443880 #6C54A8 #9878C8")
    for x in (596, 716, 860, 1040, 1140, 1260, 1380):
        art.fill(box(x - 1, 264, 2, 40), "#242040")
        art.glow(x, 262, 36, "#FFC870", 0.8)
        art.fill(disc(x, 262, 3.6), "#FFF0C0")


def _block(art: Poster, left: float, top: float, width: float) -> None:
    wall, roof = art.one_of("#34386C #3C3C74 #303464"), "#222852"
    art.fill(box(left, top, width, 200), Fade(top, 320, f"{wall} {mix(wall, '#C88C70', 0.3)}"))
    art.fill(
        polygon(
            left - 2, top, left + 8, top - 15, left + width - 8, top - 15, left + width + 2, top
        ),
        roof,
    )
    if top < 202 and width != 92:
        x = left + width / 2
        art.fill(
            merge(
                motifs.arch(x, top - 44, 17, top),
                box(x - 3, top - 53, 6, 12),
                box(x - 0.8, top - 66, 1.6, 14),
            ),
            roof,
        )
        art.fill(disc(x, top - 22, 3.4), "#F0C878")
    for y in range(int(top) + 10, 290, 24):
        art.fill(box(left, y + 14, width, 1.6), roof, 0.7)
        for x in range(int(left) + 10, int(left + width) - 10, 17):
            art.fill(box(x, y, 6, 13), art.one_of(f"#F8CC78 #D8985C {roof} {roof} {roof}"))


def _room(art: Poster) -> Shape:
    panes = box(LEFT, 26, RIGHT - LEFT, 400, 56).intersection(box(0, 0, WIDTH, SILL))
    art.fill(below(TOP).difference(panes), Fade(TOP, 420, f"{DARK_WOOD} {WOOD} #58301C"))
    art.fill(panes.buffer(14).difference(panes), LIT_WOOD)
    art.fill(panes.buffer(3).difference(panes), DARK_WOOD)
    for index, x in enumerate(range(LEFT, RIGHT, 84)):
        art.fill(box(x + 3, -104, 78, 104), "#D8A050" if index % 2 else "#C88840")
        petals = around(oval(0, -19, 8, 15), 8)
        art.fill(merge(*(moved(each, x + 42, -52) for each in petals)).buffer(1.6), DARK_WOOD)
        for turn, petal in enumerate(petals):
            art.fill(
                moved(petal, x + 42, -52).buffer(-1),
                ("#B83C34", "#3C8474", "#F8DC90")[2 if turn % 2 else index % 2],
            )
    art.fill(box(0, SILL, WIDTH, 12), Fade(SILL, SILL + 12, f"#D08C48 {LIT_WOOD}"))
    art.fill(box(0, SILL + 12, WIDTH, 5), DARK_WOOD)
    art.fill(below(SILL + 17), "#44221A")
    for x in range(12, WIDTH, 120):
        art.fill(box(x, 334, 96, 76), "#2C1412")
        art.fill(box(x + 4, 338, 90, 70), "#522A1C")
    motifs.paving(art, 426, "#B09874", "#3C2C2C")
    for x in (338, 1582):
        art.fill(box(x - 20, TOP, 40, 570), DARK_WOOD)
        art.fill(merge(*(box(x + at - 3, TOP, 6, 570) for at in (-11, 0, 11))), WOOD)
    return panes


def _fileteado(art: Poster, panes: Shape) -> None:
    """The signwriters' scrolls, flowers and sky-blue ribbon, in the window's upper corners."""

    def both(shape: Shape, colour: str) -> None:
        art.fill(merge(shape, mirrored(shape, WIDTH / 2)), colour)

    art.fill(rim(panes.buffer(-10), 1.6), BRASS, 0.8)
    both(pen("470,52 540,62 620,44 720,48", 11), "#78B8E8")
    both(pen("470,52 540,62 620,44 720,48", 3.6), "#FFFFFF")
    for x, y, radius, start, sweep in (
        (456, 66, 20, 300, 520),
        (408, 116, 17, 320, -520),
        (500, 74, 11, 300, 480),
        (402, 156, 10, 320, -480),
    ):
        both(pen(spiral(x, y, radius, start, sweep), radius * 0.36), "#E8A030")
        both(pen(spiral(x, y - 0.8, radius, start, sweep), radius * 0.12), "#FFF0B0")
    both(merge(*(moved(each, 412, 70) for each in around(oval(0, -17, 4.6, 9), 5, 36))), "#48A064")
    both(merge(*(moved(each, 412, 70) for each in around(disc(0, -9, 7), 5))), "#E04040")
    both(disc(412, 70, 5), "#FFE090")


def _bar(art: Poster) -> None:
    mirror = motifs.arch(156, -50, 136, SILL)
    art.fill(mirror.buffer(7).intersection(box(0, TOP, 320, SILL - TOP)), BRASS)
    art.fill(mirror, Fade(-40, SILL, "#58402C #A87438 #D8A050"))
    art.fill(
        merge(
            polygon(60, 300, 250, -20, 280, -20, 90, 300),
            polygon(104, 300, 294, -20, 302, -20, 112, 300),
        ).intersection(mirror),
        "#FFE8B0",
        0.14,
    )
    for shelf in (142, 226, SILL):
        for x in range(42, 280, 28):
            height, glass = (
                art.between(48, 68),
                art.one_of("#285838 #7C2820 #B86818 #30404C #1C4030"),
            )
            body = box(x - 10, shelf - height * 0.68, 20, height * 0.68 + 4, 6)
            art.fill(merge(body, box(x - 3.4, shelf - height, 6.8, height)), glass)
            art.fill(box(x - 3.8, shelf - height, 7.6, 7), art.one_of(f"{BRASS} #C83830"))
            art.fill(
                box(x - 10, shelf - height * 0.44, 20, height * 0.26), art.one_of("#F4E4BC #E8C878")
            )
            art.fill(box(x - 7, shelf - height * 0.62, 2.2, height * 0.55), "#FFF4D0", 0.4)
        art.fill(box(14, shelf, 284, 8), DARK_WOOD)
        art.fill(box(14, shelf, 284, 2.4), LIT_WOOD)


def _bandoneon(art: Poster, x: float, y: float) -> None:
    art.glow(x, y - 70, 260, "#F0A040", 0.5)
    art.fill(oval(x, SILL, 124, 5), DARK_WOOD, 0.7)

    def fanned(shape: Shape, degrees: float) -> Shape:
        return moved(around(moved(shape, 0, -250), 1, degrees)[0], x, y + 212)

    for fold in range(-7, 8):
        art.fill(
            fanned(polygon(-8, -42, 0, -47, 8, -42, 5, 42, 0, 46, -5, 42), fold * 2.5), "#201820"
        )
        art.fill(fanned(polygon(0, -47, 5, -43, 3.4, 42, 0, 46), fold * 2.5), "#A83030")
        art.fill(fanned(box(-0.9, -47, 1.8, 93), fold * 2.5), "#F0E0C0")
    for side in (-1, 1):
        art.fill(fanned(box(-17, -49, 34, 98, 4), side * 22), "#1C1418")
        art.fill(fanned(rim(box(-13, -45, 26, 90, 3), 1.4), side * 22), BRASS)
        keys = (
            disc(across, down + across, 2.3) for across in (-5, 5) for down in range(-30, 31, 12)
        )
        art.fill(fanned(merge(*keys), side * 22), "#FBF5E4")


def _clock(art: Poster, x: float, y: float) -> None:
    """The café's clock, between two framed prints of the river."""
    for left in (x - 122, x + 68):
        art.fill(box(left, y + 16, 62, 78), BRASS)
        art.fill(box(left + 4, y + 20, 54, 70), "#F0DCB0")
        art.fill(box(left + 9, y + 25, 44, 60), Fade(y + 25, y + 85, "#C8A070 #E8C898 #8C6848"))
        motifs.sailing_boat(art, left + 31, y + 70, 34, "#FBF0D4", "#4C3020")
    y += 20
    art.fill(disc(x + 3, y + 5, 52), "#20100C", 0.4, blur=3)
    for radius, colour in ((52, DARK_WOOD), (45, BRASS), (41, "#F8ECC8")):
        art.fill(disc(x, y, radius), colour)
    marks = [
        *around(box(-1.2, -38, 2.4, 8), 12),
        pen("0,5 0,-12 0,-32", 4),
        pen("4,3 -9,-6 -20,-13", 5),
    ]
    art.fill(moved(merge(*marks), x, y), DARK_WOOD)


def _globe(art: Poster, x: float, y: float) -> None:
    art.glow(x, y, 250, "#FFB050", 0.62)
    art.fill(merge(box(x - 1.6, TOP, 3.2, y - TOP), motifs.arch(x, y - 42, 14, y - 24)), BRASS)
    art.fill(disc(x, y, 30), "#FFDC94")
    art.fill(disc(x - 1, y - 1, 23), "#FFFBE4", blur=3)
