"""What a person has earned or reached, and keeps for good."""

from enum import Enum, auto
from typing import NamedTuple


class MilestoneKind(Enum):
    """Beside each is what its subject is the id of."""

    KEEPSAKE = auto()  # a keepsake
    BEATEN = auto()  # a character
    TABLE_WON = auto()  # a table of the tour, as are the next three
    TABLE_WON_UNAIDED = auto()
    TABLE_PLAYED_WELL = auto()
    TABLE_PASSED = auto()
    SET_PIECE_WON = auto()  # a place
    POSTCARD_READ = auto()  # a place
    CHAPTER_HEARD = auto()  # a chapter of the story

    def of(self, subject: str) -> "Milestone":
        return Milestone(self, subject)


class Milestone(NamedTuple):
    kind: MilestoneKind
    subject: str
