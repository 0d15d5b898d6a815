"""Make a court card from half a figure: cut it, turn a copy and hide the join under a girdle."""

from dataclasses import replace

from scripts.art.french.bust import JACK_HALF_WIDTH, KING_HALF_WIDTH, QUEEN_HALF_WIDTH
from scripts.art.french.suits import Suit, pip
from scripts.art.kit import (
    Drawing,
    Points,
    along,
    around,
    band,
    disc,
    merge,
    moved,
    outline,
    oval,
    rectangle,
    rim,
    station,
    symmetric,
    trace,
    turned,
)
from scripts.art.kit.lighting import lit
from scripts.art.kit.palette import GOLD, WHITE, Tone
from scripts.art.kit.svg import CONTOUR
from scripts.art.parts.cloth import jewel

# Low on the left, to leave room for the arm that holds something.
SEAM = "-130,260 -62,264 0,250 62,236 130,240"
ABOVE_SEAM = outline(f"-150,0! -150,260! {SEAM} 150,240! 150,0!")
# A court is stored twice, so its curves get fewer points: a quarter of a pixel at 440 wide.
TOLERANCE = 0.17


def court_card(figure: Drawing, suit: Suit, girdle: Drawing, cloak: Tone) -> Drawing:
    """The finished card. It already has its contour, so write it without another."""
    figure.place(pip(suit), 101, 56, 0.64)
    # Lit before it is copied, so that the figure is the same either way up.
    half = _baked(figure, CONTOUR).cropped(ABOVE_SEAM)
    art = Drawing()
    waist = girdle.silhouette().bounds[2]
    art.place(_cloak(cloak, 94 + waist * 0.3), 150, 250)
    art.place(half, 150, 0)
    art.place(half, 150, 500, turn=180)
    art.place(_baked(girdle, 0.9), 150, 0)
    return art


def _cloak(tone: Tone, reach: float) -> Drawing:
    """One cloak behind both figures. Without it the lower pair of arms reads as legs."""
    art = Drawing()
    edge = (
        f"56,-76! {reach - 20},-56 {reach - 5},-30 {reach},0 {reach - 5},30 {reach - 20},56 56,76!"
    )
    shape = symmetric(f"0,-76! {edge} 0,76!")
    art.fill(shape, tone.shade, edge=2.4)
    folds = (
        f"{side * (x - 24)},-70 {side * x},0 {side * (x - 24)},70"
        for side in (-1, 1)
        for x in range(round(reach) - 14, 50, -11)
    )
    art.ink(*folds, width=3.4, colour=tone.base, inside=shape.buffer(-5))
    art.fill(rim(shape.buffer(-0.6), 4.6), GOLD.base, edge=0.8)
    return art


def _baked(drawing: Drawing, contour: float) -> Drawing:
    art = Drawing()
    art.marks = [
        replace(layer, shape=layer.shape.simplify(TOLERANCE)) for layer in lit(drawing, contour)
    ]
    return art


def jewelled_belt(stone: Tone) -> Drawing:
    """A king's girdle."""
    art, course = _strap(GOLD, 14, KING_HALF_WIDTH)
    places = [station(course, (index + 0.5) / 10) for index in range(10)]
    art.fill(merge(*(oval(x, y, 3.4, 5.2, turn) for x, y, turn in places)), stone.base, edge=0.8)
    art.dots([station(course, index / 10)[:2] for index in range(1, 10)], 1.7, WHITE.base, edge=0.6)
    clasp = Drawing()
    clasp.part(
        merge(*around(outline("-6,-8! 0,-19! 6,-8!"), 12), disc(0, 0, 12)), GOLD, 0, edge=0.8
    )
    jewel(clasp, 0, 0, 12, stone)
    art.place(clasp, 0, 250)
    return art


def pearl_ribbon(silk: Tone) -> Drawing:
    """A queen's girdle."""
    art, course = _strap(silk, 9.5, QUEEN_HALF_WIDTH)
    art.dots(along(course, 14), 2.5, WHITE.base, edge=0.6)
    clasp = Drawing()
    for petal in around(oval(0, -9, 4.4, 6), 8):
        clasp.part(petal, WHITE, 0, edge=0.9)
    jewel(clasp, 0, 0, 8, silk)
    art.place(clasp, 0, 250)
    return art


def livery_braid(colour: Tone) -> Drawing:
    """A jack's girdle."""
    art, course = _strap(colour, 11, JACK_HALF_WIDTH)
    lozenge = outline("0,-5! 3.4,0! 0,5! -3.4,0!")
    places = [station(course, (index + 0.5) / 12) for index in range(12)]
    lozenges = (moved(turned(lozenge, turn), x, y) for x, y, turn in places)
    art.fill(merge(*lozenges), GOLD.base, edge=0.5)
    cockade = Drawing()
    cockade.part(merge(*around(disc(0, -10, 3.6), 12), disc(0, 0, 10)), colour, 0, edge=0.8)
    cockade.fill(merge(*around(band("0,-6 0,-11", 0.7), 12, 15)))
    cockade.part(disc(0, 0, 6), GOLD, 1.4, edge=0.9)
    art.place(cockade, 0, 250)
    return art


def _strap(tone: Tone, width: float, half_length: float) -> tuple[Drawing, Points]:
    """A band that ends flush with the figure's sides, and the line down its middle."""
    art = Drawing()
    reach = half_length + 1
    art.part(band(SEAM, width).intersection(rectangle(-reach, 0, reach, 500)), tone, 1.8, edge=0.6)
    course = trace(SEAM, steps=60)
    return art, course[abs(course[:, 0]) <= half_length]
