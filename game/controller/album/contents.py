"""What a person's album holds. Slow the first time, and when it reviews: use it in a thread."""

from dataclasses import dataclass
from enum import Enum, auto

from game.controller.album.keepsakes import first_earned, for_the_tour, kept_keepsakes
from game.controller.album.records import Records, records_of
from game.controller.album.statistics import MATCHES_REVIEWED, Statistics, statistics_of
from game.controller.album.weaknesses import Weaknesses, weaknesses_of
from game.controller.background import IsCancelled, Report
from game.controller.form import FormReport, form_of, review_for_form
from game.controller.matches.history import History
from game.controller.tour.progress import TourProgress, review_afresh, tour_progress
from game.model.milestones import Milestone


class Reviewing(Enum):
    """Which unreviewed matches to review before the album is read."""

    NONE = auto()
    FOR_FORM = auto()
    LATEST = auto()


@dataclass(frozen=True, slots=True)
class Album:
    kept: set[Milestone]  # keepsakes, and characters beaten
    tour: TourProgress
    records: Records
    form: FormReport
    statistics: Statistics
    weaknesses: Weaknesses


def read_album(
    history: History,
    progress: Report = lambda share: None,
    cancelled: IsCancelled = lambda: False,
    *,
    review: Reviewing = Reviewing.NONE,
) -> Album:
    """Return the album, and store any new milestones. Raises `Cancelled`."""
    history.catch_up(progress if review is Reviewing.NONE else lambda share: None, cancelled)
    if review is Reviewing.FOR_FORM:
        review_for_form(history, progress, cancelled)
    elif review is Reviewing.LATEST:
        review_afresh(history, reversed(history.latest(MATCHES_REVIEWED)), progress, cancelled)
    progress(1.0)
    kinds, tour = history.kinds(), tour_progress(history)
    earned = {*first_earned(kinds), *for_the_tour(tour)}
    history.earned.keep(earned)
    return Album(
        earned | kept_keepsakes(history),
        tour,
        records_of(kinds),
        form_of(history),
        statistics_of(history, kinds),
        weaknesses_of(history),
    )
