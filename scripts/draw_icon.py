"""Draw the app icon, three fanned cards under the sun coin, as assets/icon.svg and icon.png."""

from pathlib import Path

import pygame

from scripts.art.kit import Drawing, disc, moved, rectangle, rim, sign_svg, turned
from scripts.art.kit.palette import GOLD, PAPER, RED, mix
from scripts.art.mediterranean.suits import coin, cup

ASSETS = Path(__file__).resolve().parent.parent / "assets"
PNG_SIZE = (256, 256)

FELT_EDGE = "#17503A"
FELT_CENTRE = "#2F8A5E"
SHADOW = "#06140C"
GLOW_STEPS = 24
FAN_PIVOT = (50, 100)
FAN_DEGREES = 17


def icon() -> Drawing:
    """Few large shapes on a square of 100 units, so that it still reads at 32 pixels."""
    art = Drawing()
    _felt(art)
    side_card = rectangle(32, 17, 68, 76, 4)
    for turn in (-FAN_DEGREES, FAN_DEGREES):
        card = turned(side_card, turn, FAN_PIVOT)
        art.fill(moved(card, 0.8, 2), SHADOW, 0.4)
        art.fill(card, PAPER, edge=0.9)
        art.fill(card.buffer(-2.6), RED.base)
        art.fill(rim(card.buffer(-4.6), 0.7), GOLD.base)
    front_card = rectangle(31, 11, 69, 74, 4)
    art.fill(moved(front_card.buffer(0.8), 0.8, 1.6), SHADOW, 0.4)
    art.fill(front_card, PAPER, edge=1)
    art.place(cup(), 50, 25, 0.22)
    art.fill(disc(51, 65, 27.4), SHADOW, 0.4)
    art.place(coin(), 50, 63, 0.6, contour=0.4)
    return art


def _felt(art: Drawing) -> None:
    tile = rectangle(2, 2, 98, 98, 20)
    art.fill(tile, FELT_EDGE)
    for step in range(1, GLOW_STEPS + 1):
        share = step / GLOW_STEPS
        glow = disc(50, 42, 72 - 46 * share).intersection(tile.buffer(-1))
        art.fill(glow, mix(FELT_EDGE, FELT_CENTRE, share))
    art.fill(rim(tile.buffer(-2), 1), GOLD.shade)


def main() -> None:
    svg_path = ASSETS / "icon.svg"
    svg_path.write_text(sign_svg(icon(), contour=0), encoding="utf-8")
    pygame.image.save(pygame.image.load_sized_svg(svg_path, PNG_SIZE), ASSETS / "icon.png")


if __name__ == "__main__":
    main()
