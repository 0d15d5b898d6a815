"""What a person keeps for good, whatever later becomes of the match that earned it.

Each thing is an empty file, so there is nothing to damage, and copies of the folder add up.
"""

from collections.abc import Iterable
from contextlib import suppress

from game.model.home import Home
from game.storage.files.atomic import write_atomically
from game.storage.files.reading import files_in

EARNED_FOLDER = "earned-v1"


class Earned:
    def __init__(self, home: Home, ids: list[str]) -> None:
        """`ids` are the person's own, and then those of anyone merged into them."""
        self._folders = [home.folder_of(each) / EARNED_FOLDER for each in ids]

    def read(self) -> set[str]:
        return {name for folder in self._folders for name in files_in(folder, "")}

    def keep(self, names: Iterable[str]) -> None:
        for name in set(names) - self.read():
            with suppress(OSError):  # the archive will earn it again
                write_atomically(self._folders[0] / name, b"")
