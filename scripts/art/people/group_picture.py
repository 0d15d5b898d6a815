"""One picture of the whole cast, rendered by pygame as the game renders it."""

from itertools import cycle
from pathlib import Path

import pygame
from PIL import Image

from scripts.art.contact_sheet import FELT
from scripts.art.people.kit.body import TABLE_EDGE
from scripts.art.people.kit.figure import HEIGHT, WIDTH

COLUMNS = 4
WALL = "#E9D9B4"
MOODS = ("calm", "pleased", "calm", "laughing", "calm", "thinking", "pleased", "calm", "stung")


def write_group_picture(folders: list[Path], target: Path) -> None:
    sheet = pygame.Surface((COLUMNS * WIDTH, -(-len(folders) // COLUMNS) * HEIGHT))
    sheet.fill(WALL)
    for place, (folder, mood) in enumerate(zip(folders, cycle(MOODS))):
        x, y = place % COLUMNS * WIDTH, place // COLUMNS * HEIGHT
        sheet.fill(FELT, (x, y + TABLE_EDGE, WIDTH, HEIGHT - TABLE_EDGE))
        for layer in ("trunk", "props", f"head-{mood}", "other-rest", "arm-rest"):
            sheet.blit(pygame.image.load(folder / f"{layer}.svg"), (x, y))
    image = Image.frombytes("RGB", sheet.get_size(), pygame.image.tobytes(sheet, "RGB"))
    image.quantize(256, Image.Quantize.MAXCOVERAGE, kmeans=4, dither=Image.Dither.NONE).save(
        target, optimize=True
    )
