"""Takes a screenshot of every scene, by playing the game through input events.

uv run python -m scripts.screenshots FOLDER [--size 960x600 ...] [--lang fr] [--zoom 150]
"""

import argparse
import tempfile
from pathlib import Path

import pygame

from game.model.home import Home
from game.ui.app import Options
from game.ui.harness.pilot import Pilot, go_headless
from scripts.scenes.driving import Tour
from scripts.scenes.keeping import backups, named_saves, owners, slow_and_unreadable
from scripts.scenes.learning import position, puzzles, tour_map, tutorial
from scripts.scenes.pages import menus, people, records
from scripts.scenes.playing import one_match, other_tables, today

SIZES = ("960x600", "1920x1080", "3840x2160")
SCENE_GROUPS = (
    *(tutorial, menus, puzzles, one_match, other_tables),
    *(today, records, position, tour_map, people),
    *(named_saves, owners, backups, slow_and_unreadable),
)


def tour(pilot: Pilot) -> Tour:
    """Start it on a first launch."""
    for part in SCENE_GROUPS:
        yield from part(pilot)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--size", nargs="+", default=SIZES)
    parser.add_argument("--lang", default="en")
    parser.add_argument("--zoom", type=int, default=100)
    parser.add_argument("--high-contrast", action="store_true")
    parser.add_argument("--large-print", action="store_true")
    flags = parser.parse_args()
    go_headless()
    for size in flags.size:
        folder = flags.folder / size
        folder.mkdir(parents=True, exist_ok=True)
        width, height = map(int, size.split("x"))
        with tempfile.TemporaryDirectory() as home:
            pilot = Pilot(Home.at(home), Options(language=flags.lang, size=(width, height), seed=7))
            pilot.app.preferences.change(zoom=flags.zoom, high_contrast=flags.high_contrast)
            if flags.large_print:
                pilot.app.preferences.set_large_print(True)
            for number, name in enumerate(tour(pilot), 1):
                pilot.loop.draw()
                pygame.image.save(pilot.app.window.surface, folder / f"{number:02}-{name}.png")
            pilot.quit()


if __name__ == "__main__":
    main()
