"""The matches that the person at the screen is shown: their own, and those that are nobody's."""

from collections import defaultdict
from collections.abc import Callable
from contextlib import suppress

from game.controller.background import IsCancelled, Report
from game.controller.matches.histories import Histories
from game.controller.matches.library import Library
from game.controller.people.household import Household
from game.controller.today.days import Days
from game.model.saved import Listed, SavedMatch
from game.problem import Problem


class MatchLists:
    def __init__(
        self, library: Library, household: Household, histories: Histories, days: Callable[[], Days]
    ) -> None:
        """`days` gives those of whoever is then at the screen."""
        self.shows_everyone = False
        self._library = library
        self._household = household
        self._histories = histories
        self._days = days

    @property
    def has_others(self) -> bool:
        return len(self._household.everyone) > 1

    def unfinished(self) -> list[Listed]:
        if self._household.awaits_matches:
            return []  # nobody can yet say whose they are
        return list(filter(self._is_shown, self._library.unfinished()))

    def to_continue(self, unfinished: list[Listed]) -> Listed | None:
        """Return the match for Continue. With several people, one's own comes before nobody's."""
        own = [each for each in unfinished if self._household.current.id in each.preview.owners]
        offered = own if own and len(self._household.people) > 1 else unfinished
        return next((each for each in offered if not self.is_sealed(each.preview)), None)

    def is_sealed(self, saved: SavedMatch) -> bool:
        """Whether it would show someone's play of a day's deal that the viewer has yet to play."""
        return self._days().sealed_until(saved) is not None

    def deleted(self) -> list[Listed]:
        return list(filter(self._is_shown, self._library.deleted()))

    def entered(self) -> list[Listed]:
        """The rounds played with real cards, which are the whole household's."""
        return self._library.store.entered.all()

    def finished(
        self,
        start: int,
        size: int,
        report: Report = lambda share: None,
        cancelled: IsCancelled = lambda: False,
    ) -> tuple[int, list[Listed]]:
        """Return the number of finished matches and one page, newest first. Use a thread."""
        self._histories.catch_up(report, cancelled)
        whose = self._household.current.id if self._sifts else None
        count, paths = self._histories.person_rows.page(whose, start, size)
        page = []
        for path in paths:
            with suppress(Problem):  # it has changed since it was counted
                page.append(self._library.store.finished(path))
        return count, page

    def uncounted(self) -> dict[str, Problem]:
        """The archived files that no list or count includes: the reason, by file name."""
        return self._histories.uncounted

    def named(self) -> dict[str, list[Listed]]:
        """Return the named saves, by their match's origin."""
        found = defaultdict(list)
        for each in filter(self._is_shown, self._library.store.named()):
            found[each.preview.origin].append(each)
        return dict(found)

    def is_finished(self, origin: str) -> bool:
        return bool(self._library.store.archive.endings_of(origin))

    def counts(self, listed: Listed) -> bool:
        """Whether it counts in statistics: not if another copy of it ended first."""
        return self._library.store.archive.counted_ending(listed.preview.origin) in (
            None,
            listed.path,
        )

    def title_of_match(self, named: Listed) -> str:
        return self._library.store.title_of_match(named.preview)

    @property
    def viewer(self) -> str:
        """The id of the person at the screen."""
        return self._household.current.id

    @property
    def _sifts(self) -> bool:
        return self.has_others and not self.shows_everyone

    def _is_shown(self, listed: Listed) -> bool:
        owners = listed.preview.owners
        return not (self._sifts and owners) or self._household.current.id in owners
