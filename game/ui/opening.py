"""Opens whatever the player hands over: a match, house rules, a deck or a backup."""

import os
from pathlib import Path

from game.controller.backup.restoring import is_backup
from game.controller.entering.editor import can_be_reviewed
from game.controller.new_game.setup import Setup
from game.controller.services import Services
from game.model.deck_files import PICTURE_SUFFIXES
from game.model.saved import Listed
from game.ui.shell.scene import Shell

MATCH_SUFFIXES = (".scopa", ".json", ".txt", ".toml")
_ARCHIVES = (".zip", ".7z", ".rar", ".gz")


def open_path(shell: Shell, services: Services, path: Path) -> None:
    """Anything that is not plainly a deck or house rules is tried as a match, under any name."""
    name, routes = path.name.lower(), shell.routes
    if is_backup(path):
        routes.restore(path)
    elif os.path.isdir(path) or name.endswith((*_ARCHIVES, *PICTURE_SUFFIXES)):  # noqa: PTH112
        routes.import_deck(path)
    elif services.house_sets.can_open(path):
        setup = Setup(services.preferences.current().last_game)
        services.house_sets.open_file(path, setup)
        shell.stack.unwind()
        routes.new_game(setup)
    elif (saved := services.library.open_file(path)).entry and not can_be_reviewed(saved):
        routes.enter_round(Listed.of(saved))
    elif saved.entry or saved.match.is_over:
        routes.review(saved)
    else:
        routes.play_match(saved, returns_to=routes.menu)


def open_dropped(shell: Shell, services: Services, paths: list[Path]) -> None:
    if len(paths) > 1 and any(path.suffix.lower() in PICTURE_SUFFIXES for path in paths):
        paths = [paths[0].parent]
    for path in paths:
        open_path(shell, services, path)
