"""The imported decks: a folder each, which appears and disappears in one step."""

import secrets
import shutil
import time
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path

from game.model.deck_files import files_in
from game.model.home import Home
from game.model.names import file_stem_for
from game.storage.decks.reading import UNNAMED
from game.storage.files.atomic import free_path, move, write_atomically
from game.storage.files.problems import writing_in

_UNLISTED = ".unlisted-{}"
_ABANDONED_AFTER_SECONDS = 3600


def installed_decks(home: Home) -> list[str]:
    """Return the names of the decks that have all forty cards, in alphabetical order."""
    names = []
    with suppress(OSError):
        for folder in home.decks.iterdir():
            with suppress(OSError):
                if folder.name[0] != "." and files_in(folder):
                    names.append(folder.name)
    return sorted(names, key=str.casefold)


def store_deck(home: Home, name: str, files: Mapping[str, bytes]) -> str:
    """Keep these files as a new deck. Returns `name`, numbered if it was taken."""
    staging = _unlisted_folder(home)
    with writing_in(home.decks):
        _sweep_abandoned(home)
        try:
            for file, data in files.items():
                write_atomically(staging / file, data)
            # Should another copy of the game take the name first, the rename fails.
            folder = free_path(home.decks, file_stem_for(name, UNNAMED), "")
            move(staging, folder)
        finally:
            shutil.rmtree(staging, ignore_errors=True)
    return folder.name


def remove_deck(home: Home, name: str) -> None:
    """Remove the installed deck of that name, if there is one."""
    if name not in installed_decks(home):
        return
    folder, doomed = home.decks / name, _unlisted_folder(home)
    with writing_in(home.decks):
        if folder.is_symlink():
            folder.unlink()
        else:
            move(folder, doomed)
            shutil.rmtree(doomed, ignore_errors=True)


def _unlisted_folder(home: Home) -> Path:
    return home.decks / _UNLISTED.format(secrets.token_hex(8))


def _sweep_abandoned(home: Home) -> None:
    """Remove what a killed import left; a recent one may still be running."""
    with suppress(OSError):
        for folder in home.decks.glob(_UNLISTED.format("*")):
            if time.time() - folder.stat().st_mtime > _ABANDONED_AFTER_SECONDS:
                shutil.rmtree(folder, ignore_errors=True)
