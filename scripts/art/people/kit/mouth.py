"""The nose, the mouth and the cheeks that a smile lifts."""

import numpy as np

from scripts.art.kit import Drawing, Points, Shape, merge, outline, oval
from scripts.art.kit.palette import INK, mix
from scripts.art.people.kit.colours import crease
from scripts.art.people.kit.face import Face
from scripts.art.people.kit.looks import Look

_ACROSS = np.sin(np.linspace(-np.pi / 2, np.pi / 2, 33))
_FLUSH = "#E8604C"


def cheeks(art: Drawing, face: Face, look: Look, skull: Shape) -> None:
    y = face.nose_length * 0.4 + 13 - look.smile * 0.4
    strength = round(face.blush * (0.17 + look.gape * 0.004), 2)
    for size in (1.08, 0.94, 0.8, 0.66, 0.5):
        patches = merge(*(oval(side * 30, y, 15.5 * size, 10.5 * size) for side in (-1, 1)))
        art.fill(patches.intersection(skull), _FLUSH, strength)
    if face.freckled:
        spots = ((15, 14), (22, 17), (29, 14), (27, 21), (35, 18), (6, 10))
        art.dots([(side * x, y + side) for x, y in spots for side in (-1, 1)], 0.95, "#B8683C")


def nose(art: Drawing, face: Face) -> None:
    w, y, line, x = face.nose_width, face.nose_length, crease(face.skin), face.turn * 0.35
    ball = oval(x, y - w * 0.36, w * 0.8, w * 0.62)
    side = outline(
        f"5,-5! {x + w * 0.36},{y * 0.4} {x + w * 0.55},{y - 4} {x - w * 0.6},{y + 1}! "
        f"{x + 2},{y + 5.5} {x + w},{y} {x + w * 0.8},{y * 0.5} 7.5,2"
    )
    art.fill(side, face.skin.shade, 0.9)
    art.fill(ball, _FLUSH, round(face.blush * 0.5, 2))
    art.fill(oval(x - w * 0.22, y - w * 0.56, w * 0.28, w * 0.19, -20), "#FFF6EA", 0.5)
    art.ink(
        f"{x - w * 0.72},{y - 0.4} {x - w * 0.42},{y + 0.2} {x},{y + 2.6} "
        f"{x + w * 0.42},{y + 0.2} {x + w * 0.72},{y - 0.4}",
        width=2,
        colour=mix(line, INK, 0.3),
    )
    wings = (
        f"{x + s * w * 0.78},{y - w * 0.75} "
        f"{x + s * w * 1.08},{y - w * 0.25} {x + s * w * 0.8},{y + 1}"
        for s in (-1, 1)
    )
    art.ink(*wings, width=1.5, colour=line)
    if y > 22:
        art.ink(
            f"5.5,-1 {x + 5},{y * 0.28} {x + w * 0.66},{y - w * 0.8}",
            width=1.2,
            colour=line,
            opacity=0.7,
        )


def mouth(art: Drawing, face: Face, look: Look) -> None:
    half, t, line = face.mouth_width * look.stretch, _ACROSS, crease(face.skin)
    rise = look.smile * (0.75 if look.gape else 1)
    y = face.mouth_y - min(look.gape * 0.3, 3.5) + min(look.smile, 0) * 0.4
    top = np.column_stack([look.aside + half * t, y - rise * t**2 - look.skew * t**3])
    bottom = _lowered(top, look.gape * (1 - t**2) ** (0.55 if look.smile > 0 else 0.3))
    full = (1 - t**2) ** 1.2
    if face.lips:
        bow = full * (4.2 - 1.5 * np.exp(-((t * 6) ** 2))) * (0.7 if look.gape else 1)
        art.fill(
            _between(_lowered(top, -bow), _lowered(bottom, full * (4 if look.gape else 6))),
            face.lips,
        )
        art.fill(oval(look.aside - 2, y + look.gape + 2.8, 4, 0.9), "#FFFFFF", 0.35)
    else:
        lip = _between(bottom, _lowered(bottom, (1 - t**2) ** 2 * 4.6))
        art.fill(lip, mix(face.skin.shade, "#C8503F", 0.3), 0.85)
        art.ink(_lowered(bottom, full * 6.4)[12:21], width=1.4, colour=line, opacity=0.7)
    if look.gape:
        hollow = _between(top, bottom)
        art.fill(hollow, "#5A1C20")
        if look.gape > 12:
            art.fill(oval(1, y + look.gape - 1, half * 0.56, 7.5).intersection(hollow), "#E2706A")
        teeth = _between(_lowered(top, -1), _lowered(top, 6.4))
        art.fill(teeth.intersection(hollow), "#FFFCF4")
        art.ink(bottom, width=1.4, colour="#4A1A18")
    art.ink(top, width=1.7 if look.gape else 2.3, colour="#4A1A18")
    for side, (x, y) in ((-1, top[0]), (1, top[-1])):
        if look.smile > 2:
            art.ink(
                f"{x - side * 2},{y - 2.4} {x + side * 0.8},{y - 1} {x + side * 2.4},{y + 2}",
                width=1.4,
                colour=line,
            )
        if face.age >= 0.4 or (look.gape > 8 and face.nose_length > 20):
            start = f"{side * (face.nose_width + 4)},{face.nose_length - 3}"
            reach = max(abs(x), face.mouth_width)
            fold = (
                f"{start} {side * (reach + 4.5)},{(y + face.nose_length) / 2} "
                f"{side * (reach + 6.5)},{y + 5}"
            )
            art.ink(fold, width=1.3, colour=line, opacity=0.55)


def _lowered(line: Points, depth: Points | float) -> Points:
    return np.column_stack([line[:, 0], line[:, 1] + depth])


def _between(top: Points, bottom: Points) -> Shape:
    return outline(np.vstack([top, bottom[::-1]]))
