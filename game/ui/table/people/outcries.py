"""The sounds of cheering and despair: one of each at most, and only while it is seen."""

from game.ui.people.stances import Arm
from game.ui.table.layout.far_edge import FarEdge
from game.ui.table.motion.timeline import Cue
from game.ui.table.people.body_language import Stances

_ARMS = {"cheer": (Arm.CHEER_1, Arm.CHEER_2), "despair": (Arm.DESPAIR_1, Arm.DESPAIR_2)}


class Outcries:
    def __init__(self) -> None:
        self._unheard: list[str] = []

    def expect(self) -> None:
        self._unheard = list(_ARMS)

    def take(self, stances: Stances, far: FarEdge) -> Cue | None:
        """The next that is due. A medallion has no arms to throw up, so it is silent."""
        for sound in self._unheard:
            for seat, spot in far.seats.items():
                if spot.sheet and stances[seat].arm in _ARMS[sound]:
                    self._unheard.remove(sound)
                    return Cue(0, sound, spot.head.centre[0])
        return None
