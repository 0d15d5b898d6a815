"""Paint the places into assets/places: all of them, or those whose ids are given."""

import importlib
import math
import os
import sys
from pathlib import Path

import pygame
from PIL import Image

from game.model.places import Place, places
from game.ui.draw.canvas import Canvas, Compositor
from game.ui.draw.scenery import VIEW_BANDS, VIEW_HEIGHT, band_name, draw_scenery, props_of
from game.ui.draw.tabletop import PLAIN_WOOD
from game.ui.draw.theme import Theme
from scripts.art.places import table
from scripts.art.places.poster import Poster
from scripts.art.places.props import prop_svg

ASSETS = Path(__file__).resolve().parent.parent / "assets"
POSTCARD_SIZE = (600, 320)
POSTCARD_ROWS = (90, 510)
JPEG_QUALITY = 82
OVERVIEW_TILE = (960, 310)
BRASS = (0xC8, 0xA0, 0x58)


def draw(place: Place) -> None:
    painter = importlib.import_module(f"scripts.art.places.{place.id.replace('-', '_')}")
    folder = ASSETS / "places" / place.id
    folder.mkdir(parents=True, exist_ok=True)
    poster = Poster()
    painter.view(poster)
    view = poster.image()
    _save_bands(view, folder)
    _postcard(view, place.focus).save(folder / "postcard.jpg", quality=86, optimize=True)
    table.rim(place.wood, place.trim, painter.BORDER).save(folder / "rim.png", optimize=True)
    painter.LIGHT.save(folder / "light.png", optimize=True)
    for name in place.props:
        (folder / f"{name}.svg").write_text(prop_svg(name), encoding="utf-8", newline="\n")


def _save_bands(view: Image.Image, folder: Path) -> None:
    width, height = view.size
    sheet = Image.new("RGB", (width, height + 1))
    sheet.paste(view, (0, 1))  # repeats the last row
    sheet.paste(view)
    rows = height // VIEW_BANDS
    for index in range(VIEW_BANDS):
        band = sheet.crop((0, index * rows, width, (index + 1) * rows + 1))
        band.save(folder / band_name(index), quality=JPEG_QUALITY, optimize=True)


def _postcard(view: Image.Image, focus: float) -> Image.Image:
    top, bottom = (row * view.height / VIEW_HEIGHT for row in POSTCARD_ROWS)
    width = (bottom - top) * POSTCARD_SIZE[0] / POSTCARD_SIZE[1]
    left = focus * (view.width - width)
    return view.resize(POSTCARD_SIZE, Image.Resampling.LANCZOS, (left, top, left + width, bottom))


def _save_overview() -> None:
    """The picture in the documentation, painted by the game itself."""
    os.environ["SDL_VIDEODRIVER"] = "dummy"
    pygame.display.set_mode((1, 1))
    width, height = OVERVIEW_TILE
    sheet = pygame.Surface((2 * width, math.ceil(len(places()) / 2) * height))
    for index, place in enumerate(places().values()):
        tile = sheet.subsurface(index % 2 * width, index // 2 * height, width, height)
        window = (width, width * 9 // 16)
        canvas = Canvas(window)
        draw_scenery(canvas, Theme(window), place, window[1] // 3)
        for step, prop in enumerate(props_of(place, 76)):
            canvas.centred(prop, (width - 90 - 110 * step, height - 56))
        Compositor().paint(canvas, tile)
    pygame.image.save(sheet, ASSETS.parent / "docs" / "images" / "places.jpg")


def main() -> None:
    for name in sys.argv[1:] or places():
        draw(places()[name])
    table.rim(PLAIN_WOOD, BRASS).save(ASSETS / "table" / "rim.png", optimize=True)
    table.light().save(ASSETS / "table" / "light.png", optimize=True)
    _save_overview()


if __name__ == "__main__":
    main()
