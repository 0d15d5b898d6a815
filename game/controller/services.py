"""Everything that is stored, opened together. Scenes are handed the parts that they use."""

from __future__ import annotations

from functools import cached_property
from random import Random
from typing import TYPE_CHECKING

from game.controller.match_lists import MatchLists
from game.controller.matches.histories import Histories
from game.controller.matches.history import History
from game.controller.matches.library import Library
from game.controller.matches.transfers import Transfers
from game.controller.people.household import Household
from game.controller.people.preferences import Preferences
from game.controller.people.seats import Seats
from game.controller.today.days import Days
from game.controller.today.par import ParFinder
from game.model.home import Home
from game.model.saved import SavedMatch
from game.problem import N_, Problem
from game.storage.files.crash_log import write_crash_log
from game.storage.files.documents import DocumentStore
from game.storage.files.pending_notices import keep_pending, take_pending
from game.storage.files.problems import MetOnce
from game.storage.matches.pars import Pars
from game.storage.progress import PUZZLE_RESULTS

if TYPE_CHECKING:
    from game.controller.new_game.house_rules import HouseSets
    from game.controller.own_decks import OwnDecks
    from game.controller.puzzles.practice import Practice
    from game.controller.today.standings import Standings
    from game.controller.tour.person_tour import PersonTour
    from game.controller.tour.progress import Star

__all__ = ["Services", "write_crash_log"]


class Services:
    def __init__(self, home: Home, seed: int | None = None, language: str | None = None) -> None:
        self.home = home
        self.chance = Random(seed)  # for exercises; no match is dealt from it
        self._has_read_untold = False
        self.documents = DocumentStore(home.damaged)
        self.household = Household(home, self.documents)
        self.seats = Seats(self.household)
        self.library = Library(home, seed, self.seats, self.documents)
        self.histories = Histories(home, self.household, self.library)
        self.transfers = Transfers(self.household, self.library, self.histories)
        self.par = ParFinder(Pars(self.library.store.archive.index))
        self._find_people()
        self.preferences = Preferences(self.household, language)
        self.household.on_switch = self.preferences.follow_household

    def refresh(self) -> None:
        """Reload what another window, a sync tool or a backup has changed."""
        self._find_people()
        self.preferences.follow_household()

    def _find_people(self) -> None:
        """After an upgrade with many matches, `awaits_matches` stays true until they are read."""
        self.household.refresh()
        if self.household.awaits_matches and self.histories.catch_up_if_quick():
            self.household.refresh()

    @cached_property
    def house_sets(self) -> HouseSets:
        from game.controller.new_game.house_rules import HouseSets

        return HouseSets(self.home)

    @cached_property
    def decks(self) -> OwnDecks:
        from game.controller.own_decks import OwnDecks

        return OwnDecks(self.home)

    @property
    def history(self) -> History:
        """The history of whoever is at the screen, who also owns the parts below."""
        return self.histories.of(self.household.current)

    @property
    def practice(self) -> Practice:
        from game.controller.puzzles.practice import Practice

        folders = self.household.folders_of(self.household.current.id)
        files = [
            self.documents.open(self.home.puzzles_of(each), PUZZLE_RESULTS) for each in folders
        ]
        return Practice(files, self.history, lambda: self.household.ownership)

    @property
    def days(self) -> Days:
        return Days(self.history, self.library.maker, self.par)

    def standings(self) -> Standings:
        from game.controller.today.standings import Standings

        histories = list(map(self.histories.of, self.household.people))
        return Standings(self.household.current, histories, self.par)

    def backs(self) -> list[str]:
        from game.controller.tour.progress import backs_of

        return backs_of(self.history)

    def person_tour(self) -> PersonTour:
        from game.controller.tour.person_tour import PersonTour

        return PersonTour(self.history, self.library.maker)

    def stars_to_lose(self, *matches: SavedMatch) -> list[Star]:
        """Return the stars that an aid in these matches would cost their players."""
        from game.controller.tour.progress import Star, stars_lost_to_an_aid

        stars = {
            star
            for saved in matches
            for person in filter(None, map(self.household.find, saved.owners))
            for star in stars_lost_to_an_aid(saved, self.histories.of(person))
        }
        return [star for star in Star if star in stars]

    def match_lists(self) -> MatchLists:
        return MatchLists(self.library, self.household, self.histories, lambda: self.days)

    def has_played(self) -> bool:
        """Whether the person at the screen has any match, puzzle or lesson."""
        history, archive = self.history, self.library.store.archive
        return bool(
            self.preferences.current().lessons_done
            or self.practice.progress().marks
            or self.practice.warm_ups_solved()
            or history.unfinished()
            or (history.latest(1) if self.histories.catch_up_if_quick() else archive.names())
        )

    def is_unused(self) -> bool:
        """Whether no release has yet stored a person, a setting or any play here."""
        household = self.household
        has_settings = household.settings_of(household.current.id).read()
        return not (household.with_files or has_settings or self.has_played())

    def take_notices(self) -> list[Problem]:
        """Return and clear the notices. The first call adds those left by the command line."""
        untold = [] if self._has_read_untold else take_pending(self.home.untold)
        self._has_read_untold = True
        return list(map(self._saying_whose, (*untold, *self._new_notices())))

    def pass_on_notices(self) -> list[Problem]:
        """Return the notices for the command line, and store the one-off ones for the window."""
        notices = self._new_notices()
        for each in notices:
            if isinstance(each, MetOnce):
                keep_pending(self.home.untold, each)
        return list(map(self._saying_whose, notices))

    def _new_notices(self) -> list[Problem]:
        notices = self.library.take_notices()
        if "house_sets" in vars(self):  # they have none until they are opened
            notices = [*notices, *self.house_sets.take_notices()]
        return [*self.documents.notices.take(), *notices]

    def _saying_whose(self, notice: Problem) -> Problem:
        person = self.household.find(str(notice.values.get("whose")))
        if person is None or self.household.is_one_nameless_person:
            return notice
        name = person.name or Problem(N_("Player {number}"), number=person.order + 1)
        return Problem(N_("{name}: {value}"), name=name, value=notice)

    @property
    def disk_problem(self) -> Problem | None:
        return self.library.problem or self.documents.problem

    def retry_saving(self) -> None:
        self.library.retry()
        self.documents.retry()
