"""The routes: which scene each destination is, and which services it is handed.

Each route imports its own scene, so that the first frame waits for none but the title.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence
from datetime import date
from functools import cached_property, partial
from pathlib import Path
from typing import TYPE_CHECKING

import pygame

from game.controller.services import Services
from game.engine.cards import Cards
from game.engine.rules import Category, Rules
from game.engine.seating import Seat, Seating
from game.engine.view import View
from game.i18n.language import _, current_language
from game.i18n.match_words import cast_of
from game.model.lessons import Lesson
from game.model.people import Person
from game.model.puzzles import Puzzle, PuzzleKind
from game.model.saved import Listed, SavedMatch
from game.model.tour import tables
from game.model.warm_ups import WarmUp
from game.ui.scenes.menu.title import MenuScene
from game.ui.shell.display import Display
from game.ui.shell.routes import Destination
from game.ui.shell.scene import Scene, Shell
from game.ui.shell.stack import Stack
from game.ui.shell.voice import Voice
from game.ui.shell.waiting import wait_for

if TYPE_CHECKING:
    from game.controller.activities.activity import Activity
    from game.controller.activities.analysis import Analysis
    from game.controller.activities.puzzle import PositionQuiz
    from game.controller.activities.signals import Explain, Pause, Result
    from game.controller.new_game.setup import Setup
    from game.controller.play.session import Session
    from game.controller.position.draft import PositionDraft
    from game.ui.match_flow import MatchFlow


class Wiring:
    def __init__(
        self, services: Services, stack: Stack[Scene], display: Display, voice: Voice
    ) -> None:
        self.shell = Shell(stack, display, voice, self)
        self._services = services
        self._library = services.library
        self._preferences = services.preferences
        self._household = services.household
        self._histories = services.histories
        self._stack = stack

    @cached_property
    def _draft(self) -> PositionDraft:
        """It outlives its editor, so that leaving loses nothing."""
        from game.controller.position.draft import PositionDraft

        return PositionDraft()

    @cached_property
    def _match_flow(self) -> MatchFlow:
        from game.ui.match_flow import MatchFlow

        return MatchFlow(self.shell, self._services)

    def menu(self) -> None:
        if self._stack.scenes:
            self._stack.return_to(self._stack.scenes[0])
        else:
            self._stack.push(
                MenuScene(
                    self.shell,
                    self._services.match_lists(),
                    self._household,
                    self._services.refresh,
                )
            )

    def quit(self) -> None:
        pygame.event.post(pygame.event.Event(pygame.QUIT))

    def new_game(self, setup: Setup | None = None) -> None:
        from game.controller.form import suggested_level
        from game.controller.new_game.setup import Setup
        from game.model.lessons import course_followed
        from game.ui.scenes.setup.name_question import NameQuestion
        from game.ui.scenes.setup.new_game import NewGameScene

        is_a_chosen_set = setup is not None and bool(setup.house_name)
        if setup is None:
            settings = self._preferences.current()
            setup = Setup(settings.last_game, current_language())
            if not settings.last_game.rules and (game := course_followed(settings.lessons_done)):
                setup.choose_game(game)
        if not is_a_chosen_set:
            setup.follow(self._preferences.current().readings)
        maker, house_sets = self._library.maker, self._services.house_sets
        self._welcome(setup)
        services = self._services
        asking = NameQuestion(self.shell, services.seats, self._household, services.has_played)
        scene = NewGameScene(
            self.shell, setup, maker, house_sets, self._preferences, self._household, asking
        )
        scene.suggest(partial(suggested_level, services.history))
        self._stack.push(scene)

    def _welcome(self, setup: Setup) -> None:
        setup.players = self._services.seats.for_setup(setup.players)
        setup.welcome(self._household.current, self._household.people)

    def people(self) -> None:
        from game.ui.scenes.household.people import PeopleScene

        self._stack.push(PeopleScene(self.shell, self._household, self._services.transfers))

    def add_person(self, *, takes_over: bool = True) -> None:
        from game.ui.scenes.household.person import PersonDialog

        may_be_known = takes_over and self._household.is_one_nameless_person
        has_played = may_be_known and self._services.has_played()
        self._stack.push(
            PersonDialog(self.shell, self._household, asks_who=has_played, takes_over=takes_over)
        )

    def name_oneself(self) -> None:
        from game.ui.scenes.household.person import PersonDialog

        self._stack.push(PersonDialog(self.shell, self._household, self._household.current))

    def welcome(self, person: Person) -> None:
        from game.ui.scenes.household.welcome import Welcome

        self._stack.push(Welcome(self.shell, self._preferences, person))

    def greet(self) -> None:
        settings = self._preferences.current()
        if settings.is_newcomer:
            self.welcome(self._household.current)
        elif settings.experience == "new" and not settings.tutorial_offered:
            self.offer_lessons()

    def offer_lessons(self) -> None:
        from game.ui.scenes.help.lessons import LessonOffer

        self._preferences.remember(tutorial_offered=True)
        self._stack.push(LessonOffer(self.shell, self._preferences))

    def lessons(self) -> None:
        from game.ui.scenes.help.learn import LearnScene

        self._stack.push(LearnScene(self.shell, self._preferences, self._services.practice))

    def lesson(self, lesson: Lesson, finished: Destination, returns_to: Destination) -> None:
        from game.controller.activities.lesson import LessonPlay

        self.play(LessonPlay(lesson, self._preferences.current, finished), returns_to)

    def warm_up(self, warm_ups: Sequence[WarmUp], enough_today: int | None = None) -> None:
        from game.controller.activities.warm_up import WarmUpPlay
        from game.ui.scenes.help.warm_up_table import WarmUpTable

        services = self._services
        play = WarmUpPlay(warm_ups, services.practice, services.chance, enough_today)
        self._stack.push(WarmUpTable(self.shell, play, self._stack.pop))

    def play_teacher(self, lesson: Lesson) -> None:
        from game.controller.new_game.setup import Setup

        setup = Setup.gentle_for_two(lesson.course)
        self._welcome(setup)
        if not self._preferences.current().last_game.rules:  # New game follows it
            self._preferences.remember(last_game=setup.remembered())
        setup.sit_character(1, lesson.teacher)
        self.play_match(setup.start(self._library.maker), self.menu)

    def today(self, earlier: date | None = None) -> None:
        from game.ui.scenes.today.page import TodayScene

        def show(_result: None) -> None:
            services = self._services
            page = TodayScene(self.shell, services.days, services.standings(), services.practice)
            self._stack.push(page)
            if earlier and earlier != date.today():
                page.open_calendar(earlier)

        wait_for(self.shell, _("Reading your finished matches…"), self._histories.catch_up, show)

    def play_day(self, day: date) -> None:
        def play(_result: None) -> None:
            self.play_match(self._services.days.deal(day), self.menu)

        wait_for(self.shell, _("Reading your finished matches…"), self._histories.catch_up, play)

    def tour(self, table_id: str = "") -> None:
        from game.ui.scenes.tour.map import TourMap

        self._stack.unwind()
        person_tour = self._services.person_tour()
        self._stack.push(
            TourMap(self.shell, person_tour, self._preferences, tables().get(table_id))
        )

    def puzzles(self) -> None:
        from game.ui.scenes.puzzles.book_page import PuzzlesScene

        self._stack.push(PuzzlesScene(self.shell, self._services.practice))

    def themes(self) -> None:
        from game.ui.scenes.puzzles.book_page import THEMES, PuzzlesScene

        self._stack.push(PuzzlesScene(self.shell, self._services.practice, THEMES))

    def solve(self, puzzles: Sequence[Puzzle]) -> None:
        from game.controller.activities.ending import EndingPlay
        from game.controller.activities.puzzle import PuzzlePlay

        activity = EndingPlay if puzzles[0].kind is PuzzleKind.ENDING else PuzzlePlay
        self.quiz(activity(puzzles, self._services.practice))

    def quiz(self, quiz: PositionQuiz) -> None:
        from game.ui.scenes.puzzles.table import PuzzleTable

        self._stack.push(PuzzleTable(self.shell, quiz))

    def saved_matches(self) -> None:
        from game.ui.scenes.library.matches import MatchesScene

        self._stack.push(MatchesScene(self.shell, self._library, self._services.match_lists()))

    def give(self, listed: Listed, given: Destination) -> None:
        from game.ui.scenes.library.giving import GiveDialog

        transfers = self._services.transfers
        self._stack.push(GiveDialog(self.shell, listed, self._household, transfers, given))

    def back_up(self) -> None:
        from game.controller.backup.backing_up import back_up_into
        from game.ui.scenes.library.backup import ask_where_to_back_up

        self._services.retry_saving()
        ask_where_to_back_up(self.shell, partial(back_up_into, self._services))

    def browse_for_backup(self) -> None:
        from game.ui.shell.files import FileBrowser

        endings = ".zip", "scopa-backup.json"  # the second stands for one that was unpacked
        self._stack.push(FileBrowser(self.shell, _("Restore a backup"), endings, self.restore))

    def restore(self, backup: Path) -> None:
        from game.controller.backup.restoring import restore_file
        from game.ui.scenes.library.backup import restore_backup

        restore_backup(self.shell, partial(restore_file, self._services, backup))

    def once_people_are_known(self, then: Destination) -> None:
        def go_on(_result: None) -> None:
            self.menu()
            then()

        if self._household.awaits_matches:
            title = _("Reading your finished matches…")
            wait_for(self.shell, title, self._histories.catch_up, go_on, may_cancel=False)
        else:
            then()

    def album(self) -> None:
        from game.controller.album.contents import read_album
        from game.controller.album.keepsakes import kept_keepsakes
        from game.ui.scenes.album.scene import AlbumScene

        history = self._services.history
        read, kept = partial(read_album, history), kept_keepsakes(history)
        uncounted = self._services.match_lists().uncounted
        practice = self._services.practice
        album = AlbumScene(self.shell, self._household, kept, read, uncounted, history, practice)
        self._stack.push(album)

    def settings(self) -> None:
        from game.ui.scenes.options.settings import SettingsScene

        decks, folder = self._services.decks, self._services.home.decks
        self._stack.push(SettingsScene(self.shell, self._preferences, decks, folder))

    def keys(self) -> None:
        from game.ui.scenes.help.keys import KeysScene
        from game.ui.scenes.study.board.scene import BoardScene

        if not isinstance(self._stack.top, KeysScene):
            is_studying = any(isinstance(each, BoardScene) for each in self._stack.visible())
            self._stack.push(KeysScene(self.shell, from_the_board=is_studying))

    def about(self) -> None:
        from game.ui.scenes.help.about import AboutScene

        self._stack.push(AboutScene(self.shell, self._services.home))

    def rules(
        self, rules: Rules, seating: Seating, house_name: str = "", *, browsing: bool = False
    ) -> None:
        from game.ui.scenes.help.rules import RulesScene

        self._stack.push(RulesScene(self.shell, rules, seating, house_name, browsing=browsing))

    def review(self, saved: SavedMatch) -> None:
        from game.model.summary import only_person
        from game.ui.scenes.today.seal import unless_sealed

        show = partial(self.analyse, saved, only_person(saved) or 0)
        unless_sealed(self.shell, self._services.days, saved, show)

    def analyse(self, saved: SavedMatch, seat: Seat) -> None:
        from game.controller.activities.analysis import Analysis

        self.study(Analysis(saved, seat))

    def study(self, analysis: Analysis) -> None:
        from game.ui.scenes.study.board.scene import BoardScene

        self._stack.push(BoardScene(self.shell, analysis))

    def set_up_position(self) -> None:
        from game.controller.new_game.setup import Setup
        from game.ui.scenes.position.editor import PositionEditor

        self._draft.follow(Setup(self._preferences.current().last_game, current_language()))
        self._stack.push(PositionEditor(self.shell, self._draft))

    def enter_round(self, listed: Listed | None = None) -> None:
        from game.controller.entering.editor import RoundEditor
        from game.ui.scenes.position.round_page import RoundPage
        from game.ui.scenes.position.unfinished import offer_to_continue

        if listed:
            round_editor = RoundEditor.of_a_kept_round(self._library, listed)
            self._stack.push(RoundPage(self.shell, round_editor))
        else:
            offer_to_continue(self.shell, self._services.match_lists().entered(), self._enter_anew)

    def _enter_anew(self) -> None:
        from game.controller.entering.editor import RoundEditor
        from game.controller.new_game.setup import Setup
        from game.ui.scenes.position.round_page import RoundPage

        usual = Setup(self._preferences.current().last_game, current_language())
        usual.follow(self._preferences.current().readings)
        round_editor = RoundEditor.of_a_new_round(
            self._library, usual, self._household.current.player
        )
        self._stack.push(page := RoundPage(self.shell, round_editor))
        page.open_terms()

    def export(self, saved: SavedMatch) -> None:
        from game.ui.scenes.library.export import export_match
        from game.ui.scenes.today.seal import unless_sealed

        export = partial(export_match, self.shell, self._library, saved)
        if self._services.days.sealed_until(saved):
            unless_sealed(self.shell, self._services.days, saved, export)
        else:
            export()

    def browse_for_match(self) -> None:
        from game.ui.opening import MATCH_SUFFIXES, open_path
        from game.ui.shell.files import FileBrowser

        if not isinstance(self._stack.top, FileBrowser):
            chosen = partial(open_path, self.shell, self._services)
            self._stack.push(FileBrowser(self.shell, _("Open a file"), MATCH_SUFFIXES, chosen))

    def import_deck(self, path: Path, imported: Destination | None = None) -> None:
        from game.ui.scenes.options.deck_import import DeckImportScene

        decks = self._services.decks
        self._stack.push(
            DeckImportScene(self.shell, path, decks, self._preferences, imported or self._stack.pop)
        )

    def play(self, activity: Activity, returns_to: Destination) -> None:
        from game.ui.table.scene import TableScene

        self._stack.push(TableScene(self.shell, activity, returns_to))

    def play_match(self, saved: SavedMatch, returns_to: Destination) -> None:
        self._match_flow.play(saved, returns_to)

    def play_from(self, listed: Listed, read: Callable[[], SavedMatch]) -> None:
        self._match_flow.play_from(listed, read)

    def pause(self, menu: Pause, leave: Destination) -> None:
        from game.ui.scenes.play.pause import PauseMenu

        self._stack.push(PauseMenu(self.shell, menu, leave))

    def ask_for_title(self, session: Session) -> None:
        from game.ui.scenes.play.pause import ask_for_title

        ask_for_title(self.shell, session)

    def card_memory(self, view: View, saved: SavedMatch, guesswork: Cards | None) -> None:
        from game.ui.scenes.play.memory import MemoryDialog

        self._stack.push(MemoryDialog(self.shell, view, cast_of(saved), guesswork))

    def explain(self, page: Explain, rules: Rules, leave: Destination) -> None:
        from game.ui.scenes.help.lessons import Explanation

        self._stack.push(Explanation(self.shell, page, rules, leave))

    def open_line(self, saved: SavedMatch, line: Category | None, *, is_lesson: bool) -> None:
        from game.controller.new_game.house_rules import Readings
        from game.ui.scenes.play.count_line import LineDialog

        readings = None if is_lesson else Readings(self._preferences, saved.match.record.rules)
        self._stack.push(LineDialog(self.shell, saved, line, readings))

    def result(self, result: Result, saved: SavedMatch, leave: Destination) -> None:
        self._match_flow.show_result(result, saved, leave)
