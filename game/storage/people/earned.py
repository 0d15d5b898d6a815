"""A person's milestones, kept whatever later becomes of the matches that earned them.

Each is an empty file, so there is nothing to damage, and copies of the folder add up.
"""

import re
from collections.abc import Iterable
from contextlib import suppress
from functools import cache

from game.model.home import Home
from game.model.milestones import Milestone, MilestoneKind
from game.storage.files.atomic import write_atomically
from game.storage.files.reading import files_in

EARNED_FOLDER = "earned-v1"
_FILE_NAMES = {
    MilestoneKind.KEEPSAKE: "keepsake-{}",
    MilestoneKind.BEATEN: "beaten-{}",
    MilestoneKind.TABLE_WON: "tour-{}-won",
    MilestoneKind.TABLE_WON_UNAIDED: "tour-{}-unaided",
    MilestoneKind.TABLE_PLAYED_WELL: "tour-{}-well",
    MilestoneKind.TABLE_PASSED: "tour-{}-passed",
    MilestoneKind.SET_PIECE_WON: "set-piece-{}",
    MilestoneKind.POSTCARD_READ: "read-postcard-{}",
    MilestoneKind.CHAPTER_HEARD: "heard-{}",
}


def file_name_of(milestone: Milestone) -> str:
    return _FILE_NAMES[milestone.kind].format(milestone.subject)


@cache
def _milestone_in(file_name: str) -> Milestone | None:
    for kind, form in _FILE_NAMES.items():
        if found := re.fullmatch(form.format("(.*)"), file_name):
            return kind.of(found[1])
    return None


class Earned:
    def __init__(self, home: Home, ids: list[str]) -> None:
        """`ids` are the person's own, and then those of anyone merged into them."""
        self._folders = [home.folder_of(each) / EARNED_FOLDER for each in ids]

    def file_names(self) -> set[str]:
        """Return every file's name, including kinds that only a later version knows."""
        return {name for folder in self._folders for name in files_in(folder, "")}

    def read(self) -> set[Milestone]:
        return set(filter(None, map(_milestone_in, self.file_names())))

    def keep(self, milestones: Iterable[Milestone]) -> None:
        for name in set(map(file_name_of, milestones)) - self.file_names():
            with suppress(OSError):  # the archive will earn it again
                write_atomically(self._folders[0] / name, b"")
