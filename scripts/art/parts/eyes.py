"""Eyes. Their cut does more than any other feature to tell one person from another."""

from dataclasses import dataclass

from scripts.art.kit import Drawing, disc, outline, oval
from scripts.art.kit.palette import WHITE, Tone


@dataclass(frozen=True)
class Eyes:
    """Heights are measured from the inner corner, in a head's own units."""

    upper: float = 3  # how far the upper lid rises
    lower: float = 1.7  # how far the lower lid drops; a laugh pushes it up
    peak: float = 0.5  # where the upper lid is highest, from the inner corner to the outer
    slant: float = 0.3  # how far the outer corner rises
    iris: float = 2.35
    gaze: float = 0.8  # the height of the pupil
    lid: float = 1.7  # the depth of lid that shows above the lashes
    weight: float = 1.45
    flick: float = 1.2  # how far the lashes run past the outer corner
    crows_feet: bool = False


ALMOND = Eyes()
WIDE = Eyes(upper=3.6, lower=2.4, slant=0, iris=2.8, gaze=0.8, lid=1.3, weight=1.15, flick=0.4)
HOODED = Eyes(upper=1.7, lower=2, peak=0.4, slant=-1.2, gaze=0.2, lid=2.9, crows_feet=True)
FIERCE = Eyes(upper=2.3, lower=1.5, peak=0.68, slant=1.7, iris=2.1, lid=0, weight=2)
KEEN = Eyes(upper=2, lower=1, peak=0.36, slant=0, iris=2, gaze=0.6, lid=0, crows_feet=True)
LAUGHING = Eyes(
    upper=3.5, lower=0.3, slant=-0.5, iris=2.1, gaze=1.4, lid=0, weight=1.3, crows_feet=True
)
DREAMY = Eyes(upper=1.3, lower=2.4, slant=0, iris=2.5, gaze=-0.4, lid=3, weight=1.7, flick=1.8)
DOE = Eyes(upper=3.7, lower=2.2, slant=0.8, iris=2.8, flick=2.2)
KOHL = Eyes(upper=2.7, lower=1.9, peak=0.56, slant=1.8, iris=2.5, weight=2, flick=3)


def eye(
    art: Drawing, cut: Eyes, colour: str, skin: Tone, *, inner: float, outer: float, pupil: float
) -> None:
    """One eye seen from the front or three-quarter, between the x of its two corners."""
    outward = 1 if outer > inner else -1
    top = f"{inner + (outer - inner) * cut.peak},{-cut.upper}"
    bottom = f"{(inner + outer) / 2},{cut.lower}"
    corner = f"{outer},{-cut.slant}"
    if cut.lid:
        fold = f"{(inner + outer) / 2},{-cut.upper - cut.lid} {outer},{-cut.slant - 2}"
        art.fill(outline(f"{inner},0! {inner},-2 {fold} {corner}!"), skin.shade, cut.lid * 0.2)
        art.ink(f"{inner},-2 {fold}", width=0.55, opacity=0.75)
    white = outline(f"{inner},0.2! {top} {corner}! {bottom}")
    art.fill(white, WHITE.light)
    art.fill(disc(pupil, -cut.gaze, cut.iris).intersection(white), colour)
    art.fill(disc(pupil, -cut.gaze, cut.iris * 0.55).intersection(white))
    art.fill(disc(pupil - 0.8, -cut.gaze - 0.5, 0.5), WHITE.light)
    tip = f"{outer + outward * cut.flick},{-cut.slant - (cut.flick - 1.2) * 0.7}"
    art.ink(f"{inner},0.4 {top} {corner} {tip}", width=cut.weight)
    art.ink(f"{inner},0.6 {bottom} {outer},{0.4 - cut.slant}", width=0.6, opacity=0.8)
    # The far eye of a turned face is too near the edge to show them.
    if cut.crows_feet and abs(outer - inner) > 8:
        start, end = outer + outward * 1.2, outer + outward * 3.8
        lines = (f"{start},{y - cut.slant} {end},{y * 2.2 - cut.slant}" for y in (-1, 1.4))
        art.ink(*lines, width=0.55)


def side_eye(art: Drawing, cut: Eyes, colour: str) -> None:
    """The eye of a profile that looks left."""
    top, back = 0.4 - cut.upper, -cut.slant
    white = outline(f"-13.6,{top}! -10,{top} -5.6,{back}! -10,{cut.lower} -13,{cut.lower}!")
    art.fill(white, WHITE.light)
    art.fill(oval(-11.8, -cut.gaze, cut.iris * 0.75, cut.iris).intersection(white), colour)
    art.fill(oval(-12.2, -cut.gaze, 0.9, 1.3).intersection(white))
    art.ink(f"-15.2,{top - 0.5} -10.4,{top} {cut.flick - 6},{back}", width=cut.weight)
    art.ink(f"-13.4,{cut.lower} -10,{cut.lower + 0.2} -6,{back + 0.6}", width=0.55)
    if cut.lid:
        art.ink(f"-13.4,{top - cut.lid} -9,{top - cut.lid} -4.6,{back - 2}", width=0.55)
    if cut.crows_feet:
        art.ink(f"-4,{back - 1} -1,{back - 2.4}", f"-4,{back + 1.4} -1.4,{back + 3}", width=0.55)
