"""Paint the places into assets/places: all of them, or those whose ids are given."""

import importlib
import sys
from pathlib import Path

from PIL import Image

from game.model.places import Place, places
from game.ui.draw.scenery import VIEW_BANDS, VIEW_HEIGHT, band_name
from game.ui.draw.tabletop import PLAIN_WOOD
from scripts.art.places import table
from scripts.art.places.poster import Poster
from scripts.art.places.props import prop_svg

ASSETS = Path(__file__).resolve().parent.parent / "assets"
POSTCARD_SIZE = (600, 320)
POSTCARD_ROWS = (90, 510)
JPEG_QUALITY = 82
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


def main() -> None:
    for name in sys.argv[1:] or places():
        draw(places()[name])
    table.rim(PLAIN_WOOD, BRASS).save(ASSETS / "table" / "rim.png", optimize=True)
    table.light().save(ASSETS / "table" / "light.png", optimize=True)


if __name__ == "__main__":
    main()
