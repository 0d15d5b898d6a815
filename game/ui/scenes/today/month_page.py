"""What Today and the calendar share: a month's results, and the switch for their figures."""

from datetime import date
from functools import partial

from game.controller.today.days import Days
from game.controller.today.standings import Entry, Month, Standings
from game.i18n.language import _
from game.ui.shell.scene import Shell
from game.ui.shell.working import WorkingPage
from game.ui.widgets.base import Widget
from game.ui.widgets.buttons import small_button

_UNNOTICED = 0.04  # seconds


class MonthPage(WorkingPage):
    def __init__(self, shell: Shell, days: Days, standings: Standings, shown: date) -> None:
        super().__init__(shell)
        self.days = days
        self.standings = standings
        self.shown = shown  # a day of the month on show
        self.month = standings.blank
        self.begun: set[date] = set()
        self.has_figures = self.display.settings.shows_figures

    def enter(self) -> None:
        self.begun = set(self.days.unfinished())
        self.load()
        super().enter()

    def load(self) -> None:
        """Results come first, and then each par that was not kept."""
        self.work.start_long(partial(self.standings.month, self.shown), self._take)
        if self.work.ends_within(_UNNOTICED):  # so that the page is usually laid out once
            self.work.poll()

    def figures_button(self) -> Widget | None:
        """For someone who has chosen plain words, once there is a figure to show."""
        if self.display.settings.shows_figures or not any(self.month.entries.values()):
            return None
        text = _("Hide the figures") if self.has_figures else _("Show the figures")
        turn = partial(setattr, self, "has_figures", not self.has_figures)
        return small_button(text, self.changing(turn), "figures")

    def _take(self, month: Month) -> None:
        self.month = month
        self._find_pars(month.without_par())

    def _find_pars(self, lacking: list[Entry]) -> None:
        if lacking:
            self.work.start_long(
                lambda report, cancelled: self.standings.find_par(lacking[0], cancelled),
                lambda found: self._find_pars(lacking[1:]),
            )
        self.refresh()
