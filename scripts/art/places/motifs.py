"""What several places have: weather, water, boats, windows, bulbs and floors."""

from scripts.art.kit import Shape, along, cord, disc, merge, moved, outline, oval, pen, scaled
from scripts.art.kit.palette import mix
from scripts.art.places.poster import BOTTOM, WIDTH, Fade, Poster, below, box, polygon


def arch(x: float, top: float, half: float, bottom: float) -> Shape:
    whole = merge(disc(x, top + half, half), box(x - half, top + half, 2 * half, bottom - top))
    return whole.intersection(box(x - half, top, 2 * half, bottom - top))


def cloud(art: Poster, x: float, y: float, width: float, light: str, shade: str) -> None:
    heaps = [oval(x, y - width * 0.02, width * 0.62, width * 0.045)]
    for step in range(-4, 5):
        radius = width * (0.15 - 0.022 * abs(step)) * art.between(0.75, 1.2)
        heaps.append(disc(x + step * width * 0.1, y - radius * 0.6, radius))
    shape = merge(*heaps).intersection(box(x - width, y - width, 2 * width, width))
    art.fill(shape, Fade(y - width * 0.16, y, f"{light} {shade}"))


def streak(art: Poster, x: float, y: float, width: float, colour: str, opacity: float) -> None:
    """A long evening cloud."""
    wisps = (
        oval(x + art.between(-0.4, 0.4) * width, y + row * 5, width * art.between(0.3, 0.6), 4.5)
        for row in range(4)
    )
    art.fill(merge(*wisps), colour, opacity)


def ripples(
    art: Poster, x: float, spread: float, rows: tuple[float, float], colour: str, count: int
) -> None:
    for _ in range(count):
        near = art.between(0, 1) ** 1.4
        at_x = art.rng.gauss(x, spread * (0.5 + near))
        y, length = rows[0] + near * (rows[1] - rows[0]), art.between(8, 22) * (1 + near)
        art.fill(oval(at_x, y, length, 0.6 + near), colour, art.between(0.3, 0.8))


def sailing_boat(art: Poster, x: float, y: float, size: float, sail: str, hull: str) -> None:
    def put(curve: str, colour: str, opacity: float = 1) -> None:
        art.fill(moved(scaled(outline(curve), size), x, y), colour, opacity)

    put("-.4,.02! .4,.02! .1,.3!", sail, 0.2)
    put("-.46,-.17! -.12,-.66 .3,-1.1! .26,-.6 .34,-.17!", sail)
    put(".3,-1.1! .26,-.6 .34,-.17! .1,-.17! .13,-.66", mix(sail, hull, 0.22))
    put("-.52,-.15! 0,-.1 .5,-.14! .38,.02! -.36,.02!", hull)


def birds(art: Poster, flock: list[tuple[float, float, float]], colour: str) -> None:
    wings = merge(
        pen("-1,-.2 -.5,-.42 0,0", 0.2), pen("0,0 .45,-.5 1,-.4", 0.2), disc(0, -0.03, 0.1)
    )
    for x, y, size in flock:
        art.fill(moved(scaled(wings, size), x, y), colour)


def shuttered(
    art: Poster, x: float, y: float, width: float, height: float, shutter: str, glass: str
) -> None:
    """A window centred on x, with its slatted shutters open."""
    art.fill(box(x - width / 2, y, width, height), glass)
    art.fill(box(x - width / 30, y, width / 15, height), "#EADFC8", 0.6)
    art.fill(box(x - width / 2, y + height * 0.35, width, width / 15), "#EADFC8", 0.6)
    for left in (x - width, x + width / 2):
        art.fill(box(left, y, width / 2, height), shutter)
        slats = (
            box(left + width * 0.08, y + height * (row + 0.7) / 9, width * 0.34, height / 26)
            for row in range(8)
        )
        art.fill(merge(*slats), "#101828", 0.25)
    art.fill(box(x - width * 0.7, y + height, width * 1.4, height * 0.07), "#F6EBD4")
    art.fill(box(x - width * 0.7, y + height * 1.07, width * 1.5, height * 0.07), "#40243A", 0.2)


def festoon(art: Poster, curve: str, count: int, bulbs: str, strength: float) -> None:
    art.fill(cord(curve, 1.5), "#3A2E40")
    colours = bulbs.split()
    for index, (x, y) in enumerate(along(curve, count)):
        colour = colours[index % len(colours)]
        art.fill(box(x - 2.4, y, 4.8, 7), "#3A2E40")
        art.glow(x, y + 12, 42, colour, strength)
        art.fill(disc(x, y + 12, 6), colour)
        art.fill(disc(x - 1, y + 12, 3), "#FFFBE8", 0.85)


def paving(art: Poster, top: float, first: str, second: str) -> None:
    """A chequered floor in perspective."""
    art.fill(below(top), first)
    tiles: list[Shape] = []
    vanishing, y = top - 190, top
    while y < BOTTOM:
        low = y + (y - vanishing) * 0.085
        far, near = (y - vanishing) * 0.36, (low - vanishing) * 0.36
        for column in range(-16 + len(tiles) // 16 % 2, 16, 2):
            xs = [WIDTH / 2 + (column + step) * size for size in (far, near) for step in (0, 1)]
            tiles.append(polygon(xs[0], y, xs[1], y, xs[3], low, xs[2], low))
        y = low
    art.fill(merge(*tiles), second)
    art.fill(box(-40, top, WIDTH + 80, 14), "#20142A", 0.3, blur=5)
