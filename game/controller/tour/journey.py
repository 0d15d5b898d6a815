"""One person's tour, as the map needs it."""

from game.controller.background import IsCancelled, Report
from game.controller.history import History
from game.controller.new_match import MatchMaker
from game.controller.tour.progress import (
    TourProgress,
    known_progress,
    reviewed_progress,
    tour_progress,
)
from game.model.saved import Listed, SavedMatch
from game.model.tour import Table, table_of

_READ = "read-postcard-"


class Journey:
    def __init__(self, history: History, maker: MatchMaker) -> None:
        self.person = history.person
        self._history = history
        self._maker = maker
        self._earned = history.earned
        self._read: set[str] = set()  # in case the disk will not take them

    def kept(self) -> TourProgress:
        """At once, without looking for new files."""
        return known_progress(self._history)

    def counted(self, report: Report, cancelled: IsCancelled) -> TourProgress:
        self._history.catch_up(report, cancelled)
        return tour_progress(self._history)

    def reviewed(self, report: Report, cancelled: IsCancelled) -> TourProgress:
        self._history.catch_up(report, cancelled)
        return reviewed_progress(self._history, report, cancelled)

    def unread_postcards(self, progress: TourProgress) -> list[str]:
        kept = self._earned.read() | self._read
        return [place for place in progress.finished_places if _READ + place not in kept]

    def read_postcard(self, place: str) -> None:
        self._read.add(_READ + place)
        self._earned.keep(self._read)

    def unfinished(self) -> dict[str, Listed]:
        """By table, the match last played there that is still to be decided."""
        return {
            table.id: each
            for each in reversed(self._history.unfinished())
            if (table := table_of(each.preview.occasion))
        }

    def start(self, table: Table) -> SavedMatch:
        return self._maker.start(
            table.rules,
            table.seating,
            (self.person.player, *table.computers),
            head_start=table.head_start,
            occasion=table.occasion,
        )
