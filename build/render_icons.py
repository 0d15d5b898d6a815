"""Draws the icon at every size and in every format that the packages need.

python build/render_icons.py FOLDER
"""

import sys
from pathlib import Path

import pygame
from PIL import Image

ASSETS = Path(__file__).resolve().parents[1] / "assets"
SIZES = (16, 24, 32, 48, 64, 128, 256, 512)
_LARGEST_ICO = 256
_INSTALLER_PANEL = (328, 628)  # twice the usual size, for dense screens


def render(side: int) -> Image.Image:
    surface = pygame.image.load_sized_svg(ASSETS / "icon.svg", (side, side))
    image = Image.frombytes("RGBA", surface.size, pygame.image.tobytes(surface, "RGBA"))
    return image.crop((0, 0, side, side))  # SDL may round the size up


def installer_panel(icon: Image.Image) -> Image.Image:
    panel = Image.new("RGB", _INSTALLER_PANEL, "#1E6244")
    panel.paste(icon, ((panel.width - icon.width) // 2, panel.height // 6), icon)
    return panel


def main(folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    images = {side: render(side) for side in SIZES}
    for side, image in images.items():
        image.save(folder / f"{side}.png")
    small = [image for side, image in images.items() if side <= _LARGEST_ICO]
    small[-1].save(folder / "scopa.ico", sizes=[each.size for each in small], append_images=small)
    installer_panel(images[256]).save(folder / "installer.bmp")
    render(1024).save(folder / "scopa.icns", append_images=list(images.values()))


if __name__ == "__main__":
    main(Path(sys.argv[1]))
