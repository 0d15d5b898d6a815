"""Redraw assets/keepsakes/, assets/tour/things/, and three of the menu's assets/things/."""

from collections.abc import Callable
from pathlib import Path

from scripts.art import things
from scripts.art.keepsakes import feats, prizes, souvenirs
from scripts.art.kit import Drawing, merge, picture_svg
from scripts.art.tour import things as tour_things

ASSETS = Path(__file__).resolve().parent.parent / "assets"
MARGIN = 6

KEEPSAKES: dict[str, Callable[[], Drawing]] = {
    "first-match": souvenirs.ticket,
    "first-win": prizes.first_medal,
    "first-sweep": feats.little_broom,
    "three-sweeps": feats.three_brooms,
    "settebello": feats.seven_of_coins,
    "four-sevens": feats.four_sevens,
    "all-coins": feats.purse,
    "clean-round": feats.rosette,
    "comeback": prizes.swallow,
    "close-win": prizes.horseshoe,
    "partners": souvenirs.two_coffees,
    "full-table": souvenirs.laid_table,
    "family": souvenirs.snapshot,
    "escoba": feats.spanish_fan,
    "long-hand": feats.long_hand,
    "five-games": souvenirs.pressed_flowers,
    "beat-expert": prizes.laurels,
    "beat-master": prizes.trophy,
    "daily": souvenirs.sunrise_stamp,
    "whole-tour": prizes.ship_in_a_bottle,
}
THINGS = {"map": things.folded_map, "calendar": things.calendar, "box": things.box}


def fitted_svg(drawing: Drawing, width: int, height: int) -> str:
    """The drawing as large as fits, in the middle of a clear ground."""
    left, top, right, bottom = merge(*(mark.shape for mark in drawing.marks)).bounds
    scale = min((width - 2 * MARGIN) / (right - left), (height - 2 * MARGIN) / (bottom - top))
    sheet = Drawing()
    sheet.place(
        drawing, (width - (left + right) * scale) / 2, (height - (top + bottom) * scale) / 2, scale
    )
    return picture_svg(width, height, sheet)


def main() -> None:
    for folder, drawings, size in (
        ("keepsakes", KEEPSAKES, (160, 160)),
        ("things", THINGS, (140, 120)),
        ("tour/things", tour_things.THINGS, (160, 160)),
    ):
        (ASSETS / folder).mkdir(exist_ok=True)
        for name, draw in drawings.items():
            svg = fitted_svg(draw(), *size)
            (ASSETS / folder / f"{name}.svg").write_text(svg, encoding="utf-8", newline="\n")


if __name__ == "__main__":
    main()
