"""The queens' faces and hair, at the origin and looking left like the men's heads."""

from dataclasses import dataclass

from scripts.art.kit import Drawing, Sheet, along, outline, oval, symmetric
from scripts.art.kit.palette import AUBURN, CHEEK, RED, WHITE, Tone
from scripts.art.parts.eyes import Eyes, eye, side_eye
from scripts.art.parts.faces import FRECKLES
from scripts.art.parts.hair import combed, curls


@dataclass(frozen=True)
class Looks:
    skin: Tone
    hair: Tone
    iris: str
    eyes: Eyes
    smile: float = 1
    chin: float = 26.5
    cheek: float = 16
    brow: float = 8.8  # the height of its arch
    lips: Tone = RED
    fullness: float = 1
    freckled: bool = False
    ringlets: bool = False


def turned_face(looks: Looks) -> Drawing:
    """Three-quarter view."""
    art = Drawing()
    chin, cheek = looks.chin, looks.cheek
    jaw = f"{cheek},9 {cheek - 6.5},20 -2,{chin} -8,{chin - 1.8} {2 - cheek},15.5 -17.2,6"
    shape = outline(f"0,-23 13,-18 17.5,-4 {jaw} -16.6,-1 -17.2,-8 -13,-19")
    art.part(shape, looks.skin, 2, edge=1, hatch=None)
    _blush(art, 7.4, 9, 5.6)
    _blush(art, -13, 9, 2.8)
    art.fill(outline("-4,-5! -1.6,-2 -2.8,3 -1.6,8.6! -4.4,9"), looks.skin.shade, 0.4)
    _eye(art, looks, inner=-7.4, outer=-14.4, pupil=-11.2)
    _eye(art, looks, inner=0, outer=10.2, pupil=4.2)
    arch = -looks.brow
    art.ink(f"-1.4,-6.4 5.4,{arch} 12.6,-6.2", f"-6.8,-6.2 -11.6,{arch + 0.4} -16,-6.6", width=1.1)
    art.ink("-6,-4 -6,1.6 -8,6.8 -7.8,8.8 -5.4,9.9", "-4.6,9.6 -2.8,9.1 -1.4,9.2", width=0.85)
    _lips(art, looks, -9, -4.6, 1.6)
    if looks.freckled:
        art.dots(FRECKLES, 0.5, AUBURN.base)
    if looks.ringlets:
        curls(art, along("-19,-12 -15,-24 0,-29 16,-25 25,-11 25,8", 10), 5.4, looks.hair)
        curls(art, along("-17,-9 -10,-18 2,-20 14,-15 19,-4 19,6", 9), 4.2, looks.hair)
    else:
        _swags(art, looks.hair, parting=-4, far_scale=0.74)
    return art


def full_face(looks: Looks) -> Drawing:
    """Seen from the front."""
    art = Drawing()
    chin, cheek = looks.chin, looks.cheek
    shape = symmetric(f"0,-23! 13,-19 17.4,-5 {cheek},9 {cheek - 5},19.5 4,{chin - 0.8} 0,{chin}!")
    art.part(shape, looks.skin, 2, edge=1, hatch=None)
    art.fill(outline("2,-5! 3.4,-1 2.6,3 3.8,8.6! 1.4,7"), looks.skin.shade, 0.5)
    for side in (-1, 1):
        _blush(art, side * 10, 9, 4.6)
        _eye(art, looks, inner=side * 3.5, outer=side * 12.8, pupil=side * 7.9)
        art.ink(f"{side * 3},-6.4 {side * 9},{-looks.brow} {side * 14.6},-7", width=1.6)
    art.ink("-3.2,6.4 -4,8.6 -2,9.1 0,10 2,9.1 4,8.6 3.2,6.4", width=0.95)
    art.ink("2.4,-5 1.7,0 2.2,6", width=0.6)
    _lips(art, looks, -6.4, 0, 6.4)
    _swags(art, looks.hair, parting=0, far_scale=1)
    return art


def side_face(looks: Looks) -> Drawing:
    """Seen in profile."""
    art = Drawing()
    nose = "-17.6,-7 -17.4,-3 -20.8,2 -22.8,7.8 -21,9.8 -17.6,10.4!"
    mouth = "-17.4,12.2 -18.4,14.2! -16.6,15.8! -17.6,17.6 -15.8,19.8"
    shape = outline(f"0,-23 -12,-20 -16.4,-13 {nose} {mouth} -15.4,24 -10,26.4 2,22 10,13 16,-4")
    art.part(shape, looks.skin, 2, edge=1, hatch=None)
    _blush(art, -6, 9, 5.6)
    side_eye(art, looks.eyes, looks.iris)
    art.ink("-14,8.6 -10.6,12 -9,16", width=0.5, opacity=0.7)
    art.ink("-16,-6.6 -9.6,-8.4 -2.6,-5.4", width=1.1)
    art.ink("-18.6,8.6 -16.6,8 -15.2,8.4", width=0.8)
    art.fill(outline("-18.2,14! -16,13.6 -11.4,15.4! -14.6,18.2 -17.3,17.8! -16.4,15.8!"), RED.base)
    art.ink("-17,15.8 -14,15.9 -10.6,15", width=0.8)
    hair = outline("-17,-13! -14,-23 2,-27 17,-22 23,-8 21,8 12,15 4,9 0,-3 -7,-11")
    combed(art, hair, Sheet("-16,-14 -6,-10 1,-1 5,10 14,15", "-8,-27 14,-24 24,-6"), looks.hair, 6)
    return art


def ear_drop(art: Drawing, x: float, y: float) -> None:
    """A pear-shaped pearl."""
    art.part(
        outline(f"{x},{y}! {x + 2.2},{y + 5} {x},{y + 7.4} {x - 2.2},{y + 5}"), WHITE, 0, edge=0.7
    )


def _blush(art: Drawing, x: float, y: float, radius: float) -> None:
    for share in (1, 0.75, 0.5):
        art.fill(oval(x, y, radius * share, 4.4 * share), CHEEK, 0.17)


def _eye(art: Drawing, looks: Looks, inner: float, outer: float, pupil: float) -> None:
    eye(art, looks.eyes, looks.iris, looks.skin, inner=inner, outer=outer, pupil=pupil)


def _lips(art: Drawing, looks: Looks, left: float, middle: float, right: float) -> None:
    corner = 16 - looks.smile
    top, bottom = 16 - 2.3 * looks.fullness, 16 + 2.4 * looks.fullness
    bow = f"{middle - 1.6},{top} {middle},{top + 0.6}! {middle + 1.7},{top}"
    lower = f"{middle + 2.4},{bottom} {middle - 1.8},{bottom}"
    shape = outline(f"{left + 0.5},{corner}! {bow} {right - 0.6},{corner}! {lower}")
    art.fill(shape, looks.lips.base)
    art.fill(oval(middle - 0.2, 17.3, 1.4, 0.45), looks.lips.light)
    art.ink(f"{left - 0.3},{corner - 0.3} {middle},16 {right + 0.3},{corner - 0.3}", width=0.8)


def _swags(art: Drawing, hair: Tone, parting: float, far_scale: float) -> None:
    """Hair parted on the brow and looped back over both ears."""
    for reach in (-far_scale, (24 - parting) / 24):

        def at(*points: tuple[float, float], reach: float = reach) -> list[str]:
            return [f"{parting + x * reach},{y}" for x, y in points]

        hairline = at((0, -17), (7, -14.5), (13.5, -8), (16.5, 0), (17.5, 9))
        crown = at((0, -28), (11, -26), (20, -18), (24.5, -5), (22.5, 6))
        edge = [f"{hairline[0]}!", *hairline[1:], *crown[:0:-1], f"{crown[0]}!"]
        combed(art, outline(" ".join(edge)), Sheet(" ".join(hairline), " ".join(crown)), hair, 3)
