"""What Today and the calendar share: a month's results, and the switch for their figures."""

from datetime import date
from functools import partial

from game.controller.today.days import Days
from game.controller.today.standings import Entry, Standings
from game.i18n.language import _
from game.ui.shell.scene import Shell
from game.ui.shell.working import WorkingPage
from game.ui.widgets.base import Widget
from game.ui.widgets.buttons import small_button


class MonthPage(WorkingPage):
    def __init__(self, shell: Shell, days: Days, standings: Standings, shown: date) -> None:
        super().__init__(shell)
        self.days = days
        self.standings = standings
        self.shown = shown  # a day of the month on show
        self.month = standings.month(shown)
        self.begun: set[date] = set()
        self.has_figures = self.display.settings.shows_figures

    def enter(self) -> None:
        self.begun = set(self.days.unfinished())
        self.load()
        super().enter()

    def load(self) -> None:
        """Results come first, and then each par that was not kept."""
        self.month = self.standings.month(self.shown)
        self._find_pars(self.month.without_par())

    def figures_button(self) -> Widget | None:
        """For someone who has chosen plain words, once there is a figure to show."""
        if self.display.settings.shows_figures or not any(self.month.entries.values()):
            return None
        text = _("Hide the figures") if self.has_figures else _("Show the figures")
        turn = partial(setattr, self, "has_figures", not self.has_figures)
        return small_button(text, self.changing(turn), "figures")

    def _find_pars(self, lacking: list[Entry]) -> None:
        def go_on(_found: None) -> None:
            self._find_pars(lacking[1:])
            self.refresh()

        self.work.cancel()
        if lacking:
            find = self.standings.find_par
            self.work.start_long(lambda report, cancelled: find(lacking[0], cancelled), go_on)
