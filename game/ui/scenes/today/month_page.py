"""What Today and the calendar share: a month's results, and the switch for their figures."""

from datetime import date

from game.controller.today.days import Days
from game.controller.today.standings import DayEntry, Standings
from game.ui.shell.scene import Shell
from game.ui.shell.waiting import WorkingPage
from game.ui.widgets.base import Widget


class MonthPage(WorkingPage):
    def __init__(self, shell: Shell, days: Days, standings: Standings, shown: date) -> None:
        super().__init__(shell)
        self.days = days
        self.standings = standings
        self.shown = shown  # a day of the month on show
        self.month = standings.month(shown)
        self.begun: set[date] = set()

    def enter(self) -> None:
        self.begun = set(self.days.unfinished())
        self.load()
        super().enter()

    def load(self) -> None:
        """Results come first, and then each par that was not kept."""
        self.month = self.standings.month(self.shown)
        self._find_pars(self.month.without_par())

    def figures_button(self, *, bare: bool = False) -> Widget | None:
        """Only once there is a figure to show."""
        return super().figures_button(bare=bare) if any(self.month.entries.values()) else None

    def _find_pars(self, lacking: list[DayEntry]) -> None:
        def go_on(_found: None) -> None:
            self._find_pars(lacking[1:])
            self.refresh()

        self.work.cancel()
        if lacking:
            find = self.standings.find_par
            self.work.start_long(lambda report, cancelled: find(lacking[0], cancelled), go_on)
