"""A tiled patio in the late sun: an arcade, orange trees, and the cathedral's golden dome."""

from scripts.art.kit import around, disc, limb, merge, moved, oval, rim, symmetric
from scripts.art.kit.palette import Tone
from scripts.art.places import motifs, plants, table
from scripts.art.places.poster import TOP, WIDTH, Fade, Poster, below, box, polygon

ARCHES = (240, 720, 1200, 1680)
SPRING, HALF_SPAN, SILL = 150, 206, 286
COBALT, OCHRE, IRON = "#285498", "#E8A838", "#342C34"
LEAVES = "#143C30 #205838 #3C7C3C #70A448"
ORANGE = Tone("#F8901C", "#D05C14", "#FFD078")
GLAZE = Tone("#2C6CBC", "#1C4484", "#6CA4E0")
LIGHT = table.light(0.4, (164, 156, 156))
BORDER = merge(
    rim(merge(box(-7, 6, 14, 14), polygon(0, 3, 10, 13, 0, 23, -10, 13)), 1.8),
    disc(0, 13, 2.4),
    *(polygon(x, 8, x + 9, 13, x, 18, x - 9, 13) for x in (-24, 24)),
    box(-24, 0, 48, 1.6),
    box(-24, 24, 48, 1.6),
)


def view(art: Poster) -> None:
    art.wash(Fade(0, 250, "#3C84B8 #68ACC8 #B8CCC0 #FCB878"))
    art.glow(720, 220, 420, "#FFD890", 0.7, flat=1.5)
    for x, y, width in ((320, 130, 170), (740, 150, 160), (1300, 90, 150), (1600, 126, 190)):
        motifs.streak(art, x, y, width, "#FFF0D0", 0.55)
    art.fill(disc(720, 214, 26), "#FFF6D0")
    art.fill(below(232), Fade(232, 290, "#78B0B8 #3C88A8"))
    motifs.ripples(art, 720, 36, (234, 280), "#FFECB8", 40)
    motifs.birds(art, [(600, 130, 11), (630, 146, 8), (1330, 100, 10)], "#5C5468")
    _town(art)
    _arcade(art)
    _tiles(art)
    motifs.paving(art, 420, "#B8603C", "#E0C49C")
    for x in (110, 1810):
        _orange_tree(art, x)
    for x, y in ((480, 240), (1440, 240)):
        plants.flowerpot(art, x, y, 36, GLAZE, "#B81C30 #F04444 #FF8468", LEAVES)


def _town(art: Poster) -> None:
    motifs.sailing_boat(art, 810, 264, 34, "#FFF4DC", COBALT)
    plants.palm(art, 1030, 290, 124, "#48745C #6C9464", "#94745C")
    _cathedral(art, 1208)
    x = 940.0
    while x < WIDTH:
        width, top = art.between(44, 76), art.between(240, 264)
        if x > 1310:
            _watchtower(art, x + 6, top - art.between(26, 58))
        art.fill(box(x, top, width, 60), "#BC9CA4")
        art.fill(box(x, top, width * 0.72, 60), art.one_of("#FFF4DC #FCE8C8 #FAD8B4"))
        art.fill(box(x - 1, top, width + 2, 2.5), "#E0A868")
        art.fill(
            merge(*(box(x + at, top + 10, 4, 9) for at in range(7, int(width * 0.66), 12))),
            "#8C8498",
        )
        x += width


def _watchtower(art: Poster, x: float, top: float) -> None:
    art.fill(box(x, top, 26, 80), "#BC9CA4")
    art.fill(
        merge(box(x, top, 18, 80), *(box(x + at, top - 5, 4, 6) for at in (0, 11, 22))), "#FFF4DC"
    )
    art.fill(box(x - 1, top + 4, 28, 2.5), "#D0805C")
    art.fill(motifs.arch(x + 9, top + 13, 3, top + 25), "#8C8498")


def _cathedral(art: Poster, x: float) -> None:
    stone, shade, dark = "#FCE4B8", "#BC8C80", "#7C5C74"
    dome = motifs.arch(x - 4, 140, 36, 180)
    art.fill(merge(box(x - 9, 126, 10, 16), disc(x - 4, 126, 5), box(x - 5, 114, 2, 10)), stone)
    art.fill(dome, "#D8902C")
    art.fill(dome.intersection(moved(dome, -16, 0)), "#FCC838")
    art.fill(
        merge(*(rim(oval(x - 4, 180, half, 40), 1) for half in (12, 26))).intersection(dome),
        "#B8702C",
        0.5,
    )
    art.fill(box(x - 44, 178, 80, 30), shade)
    art.fill(box(x - 44, 178, 58, 30), stone)
    art.fill(merge(*(motifs.arch(x + at, 185, 3, 199) for at in range(-34, 30, 15))), dark)
    art.fill(polygon(x - 70, 216, x - 4, 200, x + 62, 216, x + 62, 290, x - 70, 290), "#E4B484")
    art.fill(motifs.arch(x - 4, 218, 14, 270), shade)
    for at in (x - 72, x + 56):
        tower = merge(
            box(at - 15, 176, 30, 110),
            box(at - 12, 150, 24, 30),
            disc(at, 148, 11),
            box(at - 1.5, 128, 3, 12),
            box(at - 18, 174, 36, 4),
            box(at - 15, 148, 30, 3),
        )
        art.fill(tower, shade)
        art.fill(tower.intersection(box(at - 20, 120, 25, 170)), stone)
        art.fill(
            merge(motifs.arch(at - 2, 156, 3.5, 171), motifs.arch(at - 3, 188, 4.5, 208)), dark
        )


def _arcade(art: Poster) -> None:
    openings = merge(
        *(
            merge(oval(x, SPRING, HALF_SPAN, 132), box(x - HALF_SPAN, SPRING, 2 * HALF_SPAN, 200))
            for x in ARCHES
        )
    ).intersection(box(0, TOP, WIDTH, SILL - TOP))
    wall = below(TOP).difference(openings)
    art.fill(wall, Fade(-60, 300, "#E8C4A0 #FCECD0 #FFF4DC"))
    art.fill(openings.difference(moved(openings, -13, 9)), "#D09C74")
    above = box(0, TOP, WIDTH, SPRING - TOP)
    art.fill(openings.buffer(19).difference(openings).intersection(above), OCHRE)
    art.fill(openings.buffer(23).difference(openings.buffer(19)).intersection(above), "#B8502C")
    for x in range(0, WIDTH + 1, 480):
        art.fill(box(x - 42, SPRING - 4, 84, 10), "#FFFAEC")
        art.fill(box(x - 37, SPRING + 6, 74, 7), "#D8A878")
    art.fill(box(0, -34, WIDTH, 12), OCHRE)
    art.fill(
        merge(
            *(box(x, -88, 3, 54) for x in range(0, WIDTH, 15)),
            box(0, -90, WIDTH, 5),
            box(0, -44, WIDTH, 3),
        ),
        IRON,
    )
    for x in range(240, WIDTH, 240):
        plants.flowerpot(art, x, -46, 30, GLAZE, "#B81C30 #F04444", LEAVES)


def _tiles(art: Poster) -> None:
    top, side = SILL + 14, 40
    art.fill(below(SILL), "#F0E4C8")
    star = merge(*around(box(-10, -10, 20, 20), 8))
    spots = [(x, top + side * (row + 0.5)) for x in range(0, WIDTH + 1, side) for row in range(3)]
    art.fill(merge(*(moved(star, x, y) for x, y in spots)), "#7CA0C4")
    art.fill(merge(*(disc(x, y, 6.5) for x, y in spots)), "#F0E4C8")
    art.fill(merge(*(disc(x, y, 4) for x, y in spots)), OCHRE)
    lozenge = polygon(20, -29, 29, -20, 20, -11, 11, -20)
    art.fill(merge(*(moved(lozenge, x, y) for x, y in spots)), "#94B898")
    art.fill(box(0, SILL, WIDTH, 12), COBALT)
    art.fill(box(0, SILL, WIDTH, 3.5), "#6C9CD4")
    art.fill(box(0, SILL + 12, WIDTH, 3), OCHRE)
    art.fill(below(SILL + 15), Fade(SILL, 420, "#C89870 #5C4058"), 0.2)


def _orange_tree(art: Poster, x: float) -> None:
    wood = (
        f"{x},400,11 {x + 3},280,8 {x},190,7 {x + 6},140,4",
        f"{x + 2},230,6 {x - 50},160,4",
        f"{x + 2},220,6 {x + 56},150,4",
    )
    art.fill(merge(*map(limb, wood)), "#5C3C2C")
    pot = moved(symmetric("0,336! 52,336! 46,350! 52,386 32,440! 0,440!"), x, 0)
    art.fill(pot, "#9C4830")
    art.fill(pot.intersection(moved(pot, -22, 0)), "#D0743C")
    art.fill(box(x - 56, 330, 112, 12, 5), "#E89858")
    clumps = [
        (x + a, b, c)
        for a, b, c in (
            (0, -10, 84),
            (-86, 50, 76),
            (84, 44, 76),
            (0, 70, 84),
            (4, 124, 44),
            (-66, 132, 60),
            (70, 128, 60),
        )
    ]
    plants.foliage(art, list(clumps), LEAVES, 30)
    for _ in range(7):
        at_x, at_y = x + art.between(-120, 120), art.between(0, 150)
        art.fill(
            merge(*(moved(each, at_x, at_y) for each in around(oval(0, -3, 1.4, 2.6), 5))),
            "#FFFAEC",
        )
    for across, y in (
        (-92, 120),
        (-40, 156),
        (-20, 96),
        (36, 128),
        (96, 150),
        (120, 76),
        (62, 58),
        (-70, 60),
        (6, 26),
        (84, 2),
        (-44, -24),
        (-124, 34),
    ):
        plants.fruit(art, disc(x + across + art.between(-8, 8), y + art.between(-8, 8), 13), ORANGE)
