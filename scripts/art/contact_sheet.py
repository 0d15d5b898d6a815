"""One picture of a whole deck, rendered by pygame exactly as the game renders it."""

from pathlib import Path

import pygame
from PIL import Image

CARD = (156, 260)
GAP = 10
FELT = "#1E6244"


def write_contact_sheet(rows: list[list[Path]], target: Path) -> None:
    """Lay the SVG files out on felt, one list a row."""
    step_x, step_y = CARD[0] + GAP, CARD[1] + GAP
    sheet = pygame.Surface((max(map(len, rows)) * step_x + GAP, len(rows) * step_y + GAP))
    sheet.fill(FELT)
    for row, paths in enumerate(rows):
        for column, path in enumerate(paths):
            picture = pygame.image.load_sized_svg(path, CARD)
            sheet.blit(picture, (GAP + column * step_x, GAP + row * step_y))
    image = Image.frombytes("RGB", sheet.get_size(), pygame.image.tobytes(sheet, "RGB"))
    target.parent.mkdir(parents=True, exist_ok=True)
    # A palette cuts the file to a third, and flat inks lose nothing that shows.
    image.quantize(256, Image.Quantize.MAXCOVERAGE, kmeans=2, dither=Image.Dither.NONE).save(
        target, optimize=True
    )
