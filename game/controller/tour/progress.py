"""How far a person has come: what the archive shows, added to what they have kept."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from enum import StrEnum
from statistics import fmean

from game.controller.background import IsCancelled, Report
from game.controller.matches.history import History
from game.controller.phrases import Phrase, phrase
from game.model.milestones import Milestone, MilestoneKind
from game.model.saved import SavedMatch
from game.model.settings import FREE_BACKS
from game.model.summary import Outcome, PlayedMatch
from game.model.tour import TRAVELLER, Table, stops, table_of, tables
from game.problem import N_

LOSSES_TO_PASS = 3


class Star(StrEnum):
    WON = "won"
    UNAIDED = "unaided"
    PLAYED_WELL = "well"


STAR_NAMES = {
    Star.WON: N_("A win"),
    Star.UNAIDED: N_("On your own"),
    Star.PLAYED_WELL: N_("Like an Expert"),
}
_STAR_KINDS = {
    Star.WON: MilestoneKind.TABLE_WON,
    Star.UNAIDED: MilestoneKind.TABLE_WON_UNAIDED,
    Star.PLAYED_WELL: MilestoneKind.TABLE_PLAYED_WELL,
}
_TOUR_KINDS = (*_STAR_KINDS.values(), MilestoneKind.TABLE_PASSED)


@dataclass(frozen=True, slots=True)
class TourProgress:
    milestones: frozenset[Milestone] = frozenset()
    losses: Mapping[str, int] = field(default_factory=dict)  # by table

    def stars_at(self, table: Table) -> list[Star]:
        return [star for star in Star if star_at(table, star) in self.milestones]

    def stars_in(self, place: str) -> int:
        return sum(len(self.stars_at(table)) for table in stops()[place].tables)

    @property
    def stars(self) -> int:
        return sum(map(self.stars_in, stops()))

    def has_passed(self, table: Table) -> bool:
        return (
            bool(self.stars_at(table)) or MilestoneKind.TABLE_PASSED.of(table.id) in self.milestones
        )

    @property
    def open_tables(self) -> list[Table]:
        order = list(tables().values())
        return [
            table
            for before, table in zip([None, *order], order, strict=False)
            if before is None or self.has_passed(before) or self.has_passed(table)
        ]

    @property
    def next_table(self) -> Table | None:
        """The first table not yet passed; None once the tour is finished."""
        return next((each for each in tables().values() if not self.has_passed(each)), None)

    @property
    def finished_places(self) -> list[str]:
        """The places whose tables are all passed. Each gives a postcard and a card back."""
        return [key for key, stop in stops().items() if all(map(self.has_passed, stop.tables))]


def loss_a_round(points_lost: Sequence[float]) -> float:
    return round(fmean(points_lost), 1)


def table_played(played: PlayedMatch) -> Table | None:
    table, summary = table_of(played.summary.occasion), played.summary
    is_its_game = table and summary.rules == table.rules_id and summary.only_person == TRAVELLER
    return table if is_its_game else None


def may_be_played_well(played: PlayedMatch) -> bool:
    """Whether a review can give it the third star."""
    return not (played.summary.aided and played.summary.own_merit)


def progress_from(matches: Iterable[PlayedMatch], kept: Iterable[Milestone] = ()) -> TourProgress:
    milestones = {each for each in kept if each.kind in _TOUR_KINDS}
    losses: Counter[str] = Counter()
    for played in matches:
        if (table := table_played(played)) is None:
            continue
        if played.outcome is Outcome.WON:
            milestones.add(star_at(table, Star.WON))
            if not played.summary.aided:
                milestones.add(star_at(table, Star.UNAIDED))
        else:
            losses[table.id] += 1
            if losses[table.id] >= LOSSES_TO_PASS:
                milestones.add(MilestoneKind.TABLE_PASSED.of(table.id))
        lost = played.points_lost if may_be_played_well(played) else None
        if lost and loss_a_round(lost) <= table.allowed_loss:
            milestones.add(star_at(table, Star.PLAYED_WELL))
    return TourProgress(frozenset(milestones), losses)


def kept_milestones(history: History) -> set[Milestone]:
    """Return the stored milestones, less those of tables whose match was given away."""
    doubted = filter(None, map(table_played, history.on_tour(given_away=True)))
    return history.earned.read() - {kind.of(table.id) for table in doubted for kind in _TOUR_KINDS}


def known_progress(history: History) -> TourProgress:
    """Return the progress from the reviews made so far, and store nothing."""
    return progress_from(history.on_tour(), kept_milestones(history))


def tour_progress(history: History) -> TourProgress:
    """Return `known_progress`, and store its new milestones."""
    progress = known_progress(history)
    history.earned.keep(progress.milestones)
    return progress


def review_afresh(
    history: History, matches: Iterable[PlayedMatch], report: Report, cancelled: IsCancelled
) -> None:
    """As `History.review`, once any star that rests on an earlier coach's review has been kept."""
    tour_progress(history)
    history.review(matches, report, cancelled)


def reviewed_progress(
    history: History,
    report: Report = lambda share: None,
    cancelled: IsCancelled = lambda: False,
) -> TourProgress:
    """Review the matches that could earn a third star, and return the progress. Slow."""
    known = tour_progress(history)
    due = (
        played
        for played in filter(may_be_played_well, reversed(history.on_tour()))
        if (table := table_played(played)) and Star.PLAYED_WELL not in known.stars_at(table)
    )
    history.review(due, report, cancelled)
    return tour_progress(history)


def backs_of(history: History) -> list[str]:
    """The card backs that a person may use: three for everyone, and one for each finished place."""
    return [*FREE_BACKS, *known_progress(history).finished_places]


def star_at(table: Table, star: Star) -> Milestone:
    return _STAR_KINDS[star].of(table.id)


_NEED_NO_AID = (Star.UNAIDED, Star.PLAYED_WELL)


def stars_lost_to_an_aid(saved: SavedMatch, history: History) -> list[Star]:
    """Return the table's unearned stars that need unaided play."""
    if (table := table_of(saved.occasion)) is None:
        return []
    earned = known_progress(history).stars_at(table)
    return [star for star in _NEED_NO_AID if star not in earned]


def with_cost(sentence: Phrase | None, stars: Sequence[Star]) -> Phrase:
    """Return the sentence, if any, followed by one that names the stars at stake."""
    first, *others = (phrase(STAR_NAMES[each]) for each in stars)
    cost = phrase(N_("With an aid, the match cannot earn the star “{star}”."), star=first)
    if others:
        both = N_("With an aid, the match cannot earn the stars “{first}” and “{second}”.")
        cost = phrase(both, first=first, second=others[0])
    return phrase("{first}\n{second}", first=sentence, second=cost) if sentence else cost
