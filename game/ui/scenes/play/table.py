"""The table of a saved match. While it is open, the screen suits everyone seated."""

from collections.abc import Mapping

from game.controller.activities.match import MatchPlay
from game.model.people import Person
from game.model.settings import Settings
from game.ui.shell.routes import Destination
from game.ui.shell.scene import Shell
from game.ui.table.scene import TableScene


class MatchTable(TableScene):
    def __init__(
        self,
        shell: Shell,
        match: MatchPlay,
        returns_to: Destination,
        others: Mapping[Person, Settings],
    ) -> None:
        shell.display.share(others)  # first, or the deal would be laid out for another size
        super().__init__(shell, match, returns_to)

    def close(self) -> None:
        super().close()
        self.display.share({})
