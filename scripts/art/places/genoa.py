"""Under an osteria's awning on the old harbour: tall painted houses, boats and the Lanterna."""

from scripts.art.kit import along, cord, disc, merge, moved, outline, oval, rim, scaled
from scripts.art.kit.palette import mix
from scripts.art.places import motifs, plants, table
from scripts.art.places.poster import TOP, WIDTH, Fade, Poster, below, box, polygon

HORIZON = 244
WALLS = ("#E8785C", "#F6C45C", "#F0A48C", "#C8503C", "#F8DCA0", "#E8984C", "#B8C498")
SHUTTER, SLATE = "#2C6C54", "#5C6478"
LIGHT = table.light(0.54, (146, 146, 166))
BORDER = merge(
    rim(disc(0, 2, 22), 1.8),
    rim(disc(0, 2, 10), 1.8),
    *(disc(x, y, 2) for x, y in ((0, 17.5), (-9, 14.5), (9, 14.5), (-14.5, 7), (14.5, 7))),
    *(disc(x, 20, 2.4) for x in (-24, 24)),
    box(-24, 0, 48, 2),
)


def view(art: Poster) -> None:
    art.wash(Fade(-40, HORIZON, "#68B0CC #9CD0D4 #DCE8CC #FCE4B0"))
    art.glow(1120, 200, 520, "#FFE0A0", 0.5, flat=1.8)
    for x, y, width in ((880, 150, 170), (1210, 120, 210)):
        motifs.cloud(art, x, y, width, "#FFFAE8", "#F4DCC4")
    _hills(art)
    art.fill(below(HORIZON), Fade(HORIZON, 380, "#98CCC4 #44A0A8 #24788C"))
    motifs.ripples(art, 1000, 260, (HORIZON + 4, 350), "#E4F4DC", 110)
    _lanterna(art, 700, HORIZON + 6)
    _liner(art, 1190, HORIZON + 7)
    motifs.birds(art, [(800, 96, 14), (838, 118, 10), (1310, 150, 12)], "#FFFFFF")
    _waterfront(art, 600, -1)
    _waterfront(art, 1340, 1)
    for x, y, size, colour in (
        (716, 322, 62, "#C8402C"),
        (1220, 322, 66, "#28609C"),
        (1110, 284, 36, "#E8A830"),
    ):
        _gozzo(art, x, y, size, colour)
    motifs.paving(art, 392, "#8C8C94", "#7C7C88")
    art.fill(box(0, 346, WIDTH, 46), Fade(346, 392, "#B4A898 #8C8488"))
    art.fill(box(0, 342, WIDTH, 9), "#E8DCC0")
    art.fill(merge(*(box(x, 342, 1.6, 50) for x in range(40, WIDTH, 92))), "#4C4858", 0.3)
    _awning(art)


def _hills(art: Poster) -> None:
    art.fill(
        outline("1060,245! 1220,208 1380,140 1560,90 1920,50! 1920,245!"),
        Fade(80, 245, "#78A498 #B4C8B4"),
    )
    art.fill(
        outline("0,40! 300,84 520,150 660,212 860,245! 0,245!"), Fade(80, 245, "#78A498 #B4C8B4")
    )
    for _ in range(70):
        x = art.between(1170, 1420)
        y = art.between(238 - (x - 1170) * 0.32, 240)
        art.fill(box(x, y, art.between(6, 11), 6), art.one_of("#F4DCB8 #ECC0A4 #F8ECD0"))


def _lanterna(art: Poster, x: float, foot: float) -> None:
    """Two square towers, one on the other, with the cross of Saint George."""
    rock = moved(outline("-130,0! -70,-26 -20,-36! 26,-36! 50,-14 96,0!"), x, foot)
    art.fill(rock, "#748884")
    art.fill(rock.difference(moved(rock, -22, 5)), "#BCB89C")
    art.fill(box(x + 40, foot - 6, 190, 6), "#C4BCA0")
    y = foot - 34
    stone = merge(
        box(x - 16, y - 62, 32, 62),
        polygon(
            x - 16,
            y - 56,
            x - 21,
            y - 63,
            x - 21,
            y - 69,
            x + 21,
            y - 69,
            x + 21,
            y - 63,
            x + 16,
            y - 56,
        ),
        box(x - 12, y - 118, 24, 56),
        polygon(
            x - 12,
            y - 110,
            x - 17,
            y - 116,
            x - 17,
            y - 122,
            x + 17,
            y - 122,
            x + 17,
            y - 116,
            x + 12,
            y - 110,
        ),
    )
    art.fill(stone, "#ECBC7C")
    with art.inside(stone):
        art.fill(box(x - 30, y - 130, 23, 130), "#9C7C7C")
        art.fill(merge(box(x - 30, y - 62, 60, 4), box(x - 30, y - 115, 60, 4)), "#6C5868", 0.45)
    art.fill(merge(*(box(x + 1, y - up, 3, 6) for up in (14, 84, 102))), "#6C5868")
    shield = moved(outline("-4,-48! 13,-48! 12,-33 4.5,-25! -3,-33"), x, y)
    art.fill(shield, "#FFFFFF")
    art.fill(
        merge(box(x + 2.6, y - 48, 4, 24), box(x - 4, y - 41, 18, 4)).intersection(shield),
        "#D0302C",
    )
    art.fill(merge(motifs.arch(x, y - 141, 8, y - 122), box(x - 0.8, y - 149, 1.6, 9)), SLATE)
    art.fill(box(x - 5.5, y - 133, 11, 9), "#FFF4C0")


def _liner(art: Poster, x: float, y: float) -> None:
    art.fill(merge(box(x - 38, y - 19, 70, 9), box(x - 28, y - 24, 50, 6)), "#FFFAEC")
    for left in (x - 16, x + 3):
        art.fill(box(left, y - 36, 9, 12), "#D05844")
        art.fill(box(left, y - 37, 9, 3), "#44546C")
    art.fill(polygon(x - 62, y - 14, x + 52, y - 11, x + 47, y, x - 53, y), "#44546C")


def _waterfront(art: Poster, x: float, outward: int) -> None:
    """Houses that grow as they come nearer, toward the window's side."""
    size, index = 0.62, 3 * (outward > 0)
    while 0 < x < WIDTH:
        columns = 3 if index % 3 == 1 else 2
        width, foot = (columns * 42 + 14) * size, 270 + (size - 0.62) * 70
        left = x if outward > 0 else x - width
        wall = mix(WALLS[index % len(WALLS)], "#E4E0C8", max(0, 1.0 - size) * 0.9)
        for row in range(11):
            middle, half = left + width / 2 + art.between(-8, 8), width * (0.54 - 0.03 * row)
            art.fill(
                oval(middle, foot + (9 + row * 5.4) * size, half, 2.3 * size),
                wall,
                0.8 - 0.06 * row,
            )
        _house(art, left, foot, size, columns, 4 + (index * 2) % 3 // 2 + (size > 0.8), wall)
        x, size, index = x + outward * width, size + 0.085, index + 1
    start = 30 if outward < 0 else 1660
    line = f"{start},150 {start + 110},170 {start + 230},156"
    art.fill(cord(line, 1.2), "#4C4050")
    shirt = outline("-9,0! 9,0! 19,11! 14,16! 10,11! 12,32! -8,32! -9,11! -13,16! -18,11!")
    sheet = outline("-15,0! 15,0! 17,22 21,44! 4,42 -10,45! -14,22")
    for index, (at, y) in enumerate(along(line, 6)):
        linen = moved(shirt if index % 3 else sheet, at, y - 1)
        art.fill(moved(linen, -5, 7), "#50304C", 0.25)
        art.fill(linen, ("#FFFDF4", "#5C88C0", "#FFFDF4", "#C8E4F0")[index % 4])


def _house(
    art: Poster, left: float, foot: float, size: float, columns: int, floors: int, wall: str
) -> None:
    width, storey = (columns * 42 + 14) * size, 44 * size
    top, trim = foot - (floors + 1.2) * storey, mix(wall, "#FFF8E0", 0.6)
    art.fill(
        box(left, top, width, foot - top),
        Fade(top, foot, f"{wall} {wall} {mix(wall, '#6C4860', 0.25)}"),
    )
    art.fill(box(left, top, 5 * size, foot - top), "#50304C", 0.22)
    art.fill(box(left + width * 0.6, top - 22 * size, 8 * size, 20 * size), mix(wall, SLATE, 0.3))
    art.fill(
        polygon(
            left - 4,
            top,
            left + 14 * size,
            top - 13 * size,
            left + width - 14 * size,
            top - 13 * size,
            left + width + 4,
            top,
        ),
        SLATE,
    )
    art.fill(box(left - 2, top, width + 4, 4 * size), trim)
    for column in range(columns):
        x = left + (28 + column * 42) * size
        for floor in range(floors):
            y = top + (floor + 0.36) * storey
            art.fill(
                polygon(x - 11 * size, y - size, x, y - 7 * size, x + 11 * size, y - size), trim
            )
            haze = 0.1 + max(0, 1.0 - size) * 1.1
            glass = mix(art.one_of(f"#3C4454 #3C4454 {SHUTTER}"), wall, haze)
            motifs.shuttered(art, x, y, 14 * size, 24 * size, mix(SHUTTER, wall, haze), glass)
        art.fill(motifs.arch(x, foot - storey * 0.9, 16 * size, foot), trim)
        art.fill(motifs.arch(x, foot - storey * 0.82, 13 * size, foot), mix(wall, "#30284C", 0.7))
    art.fill(box(left - 3, foot - 2, width + 6, 8 * size), "#C8BCA4")


def _gozzo(art: Poster, x: float, y: float, size: float, colour: str) -> None:
    hull = outline("-1,-.46! -.4,-.3 .4,-.3 .96,-.42! .8,0! -.8,0!")
    hull = moved(scaled(merge(hull, cord("-.9,-.2 -.99,-.62", 0.06)), size), x, y)
    art.fill(oval(x, y + size * 0.06, size * 0.86, size * 0.1), "#185C74", 0.55)
    art.fill(hull, "#FBF5E4")
    art.fill(hull.difference(moved(hull, 0, size * 0.11)), colour)
    art.fill(hull.difference(moved(hull, 0, -size * 0.06)), mix(colour, "#202040", 0.4))


def _awning(art: Poster) -> None:
    for index in range(-17, 18):
        near, far = WIDTH / 2 + index * 74, WIDTH / 2 + index * 60
        light, shade = ("#FBEED0", "#D8B890") if index % 2 else ("#C8402C", "#8C2828")
        art.fill(box(far - 30, 0, 60.5, 16).union(oval(far, 14, 30, 20)), light)
        art.fill(
            polygon(near - 37, TOP, near + 38, TOP, far + 30.5, 2, far - 30, 2),
            Fade(TOP, 2, f"{light} {shade}"),
        )
    art.fill(box(0, 0, WIDTH, 4), "#50282C", 0.45)
    for x in (-4, WIDTH + 4):
        plants.foliage(art, [(x, 392, 62), (x, 330, 42)], "#24503C #3C7448 #6CA058", 22)
