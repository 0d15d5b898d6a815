"""One person's tour, as the map needs it."""

from collections.abc import Iterable

from game.controller.background import IsCancelled, Report
from game.controller.matches.history import History
from game.controller.matches.new_match import MatchMaker
from game.controller.tour.progress import (
    TourProgress,
    known_progress,
    reviewed_progress,
    tour_progress,
)
from game.model.milestones import Milestone, MilestoneKind
from game.model.saved import Listed, SavedMatch
from game.model.set_pieces import SetPiece
from game.model.story import HOMECOMING, OPENING, Chapter, arrival_at, chapters, parting_from
from game.model.tour import Table, stops, table_of


class PersonTour:
    def __init__(self, history: History, maker: MatchMaker) -> None:
        self.person = history.person
        self._history = history
        self._maker = maker
        self._earned = history.earned
        self._marked: set[Milestone] = set()  # in case the disk will not take them

    def kept(self) -> TourProgress:
        """Return the progress already known, without looking for new files."""
        return known_progress(self._history)

    def counted(self, report: Report, cancelled: IsCancelled) -> TourProgress:
        self._history.catch_up(report, cancelled)
        return tour_progress(self._history)

    def reviewed(self, report: Report, cancelled: IsCancelled) -> TourProgress:
        self._history.catch_up(report, cancelled)
        return reviewed_progress(self._history, report, cancelled)

    def unread_postcards(self, progress: TourProgress) -> list[str]:
        kept = self._marks()
        return [
            place
            for place in progress.finished_places
            if MilestoneKind.POSTCARD_READ.of(place) not in kept
        ]

    def read_postcard(self, place: str) -> None:
        self._mark(MilestoneKind.POSTCARD_READ.of(place))

    def story_due(self, progress: TourProgress) -> list[Chapter]:
        """Return the chapters to tell now. One whose moment has gone by is never due."""
        table = progress.next_table
        if unread := self.unread_postcards(progress):
            return self.unheard(parting_from(unread[0])) if len(unread) == 1 else []
        if table and not any(map(progress.has_passed, stops()[table.place].tables)):
            return self.unheard(arrival_at(table.place))
        return []

    def unheard(self, chapter: Chapter) -> list[Chapter]:
        """Return the chapter unless it was heard, after the opening if that was missed."""
        kept = self._marks()
        wanted = (
            []
            if MilestoneKind.CHAPTER_HEARD.of(chapter.id) in kept
            else [chapters()[OPENING], chapter]
        )
        return [each for each in wanted if MilestoneKind.CHAPTER_HEARD.of(each.id) not in kept]

    def hear(self, told: Iterable[Chapter]) -> None:
        self._mark(*(MilestoneKind.CHAPTER_HEARD.of(each.id) for each in told))

    def has_won(self, piece: SetPiece) -> bool:
        return MilestoneKind.SET_PIECE_WON.of(piece.place) in self._marks()

    def keep_win(self, piece: SetPiece) -> None:
        self._mark(MilestoneKind.SET_PIECE_WON.of(piece.place))

    def unfinished(self) -> dict[str, Listed]:
        """The unfinished match last played at each table, by the table's id."""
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

    def _marks(self) -> set[Milestone]:
        return self._earned.read() | self._marked

    def _mark(self, *milestones: Milestone) -> None:
        self._marked.update(milestones)
        self._earned.keep(self._marked)


def has_reached(progress: TourProgress, place: str) -> bool:
    return any(table.place == place for table in progress.open_tables)


def story_so_far(progress: TourProgress) -> list[Chapter]:
    """Return the chapters that have been reached, heard or not."""
    told = [chapters()[OPENING]]
    for place in stops():
        told += [arrival_at(place)] * has_reached(progress, place)
        told += [parting_from(place)] * (place in progress.finished_places)
    return told + [chapters()[HOMECOMING]] * (progress.next_table is None)
