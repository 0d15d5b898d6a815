"""The places that a scene may ask for. `game.ui.wiring` knows which scene each one is."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from datetime import date
from pathlib import Path
from typing import TYPE_CHECKING, Protocol

from game.engine.cards import Cards
from game.engine.rules import Category, Rules
from game.engine.seating import Seat, Seating
from game.engine.view import View
from game.model.lessons import Lesson
from game.model.people import Person
from game.model.puzzles import Puzzle
from game.model.saved import Listed, SavedMatch
from game.model.warm_ups import WarmUp

if TYPE_CHECKING:  # the title is drawn before these are loaded
    from game.controller.activities.activity import Activity
    from game.controller.activities.analysis import Analysis
    from game.controller.activities.puzzle import PositionQuiz
    from game.controller.activities.signals import Explain, Pause, Result
    from game.controller.new_game.setup import Setup
    from game.controller.play.session import Session

Destination = Callable[[], object]  # goes there, closing whatever is in the way


class Routes(Protocol):
    def menu(self) -> None: ...

    def quit(self) -> None: ...

    def new_game(self, setup: Setup | None = None) -> None: ...

    def people(self) -> None: ...

    def add_person(self, *, takes_over: bool = True) -> None:
        """With `takes_over`, the newcomer then has the screen."""

    def name_oneself(self) -> None: ...

    def welcome(self, person: Person) -> None:
        """Asks a newcomer whether they have played before."""

    def greet(self) -> None:
        """Whatever is still owed to the person at the screen: that question, or the lessons."""

    def lessons(self) -> None: ...

    def lesson(self, lesson: Lesson, finished: Destination, returns_to: Destination) -> None:
        """`finished` is called at its end, with the table still open; leaving early returns."""

    def warm_up(self, warm_ups: Sequence[WarmUp], enough_today: int | None = None) -> None:
        """It returns to the scene that asked."""

    def play_teacher(self, lesson: Lesson) -> None:
        """Deals that course's game for two, at the gentlest level."""

    def today(self, earlier: date | None = None) -> None:
        """With the calendar over it, for an `earlier` day."""

    def play_day(self, day: date) -> None:
        """That day's deal, from where it was left."""

    def tour(self, table_id: str = "") -> None:
        """The map, with that table's card. Whatever else is open is closed first."""

    def puzzles(self) -> None: ...

    def themes(self) -> None: ...

    def solve(self, puzzles: Sequence[Puzzle]) -> None: ...

    def quiz(self, quiz: PositionQuiz) -> None: ...

    def saved_matches(self) -> None: ...

    def album(self) -> None: ...

    def settings(self) -> None: ...

    def keys(self) -> None: ...

    def about(self) -> None: ...

    def rules(
        self, rules: Rules, seating: Seating, house_name: str = "", *, browsing: bool = False
    ) -> None: ...

    def review(self, saved: SavedMatch) -> None: ...

    def analyse(self, saved: SavedMatch, seat: Seat) -> None:
        """Its finished rounds from that seat; with none, the position that it starts from."""

    def study(self, analysis: Analysis) -> None: ...

    def set_up_position(self) -> None: ...

    def enter_round(self, listed: Listed | None = None) -> None:
        """A new round played with real cards, or one that was entered before."""

    def export(self, saved: SavedMatch) -> None: ...

    def browse_for_match(self) -> None: ...

    def back_up(self) -> None: ...

    def browse_for_backup(self) -> None: ...

    def restore(self, backup: Path) -> None: ...

    def give(self, listed: Listed, given: Destination) -> None: ...

    def once_people_are_known(self, then: Destination) -> None:
        """After an upgrade, the matches must first be read to say whose they are."""

    def import_deck(self, path: Path, imported: Destination | None = None) -> None: ...

    def play(self, activity: Activity, returns_to: Destination) -> None: ...

    def play_match(self, saved: SavedMatch, returns_to: Destination) -> None:
        """Whatever else is open is closed first, so that only one match is in play.

        It asks first if opening the match would cost a star.
        """

    def play_from(self, listed: Listed, read: Callable[[], SavedMatch]) -> None:
        """As `play_match`, but it asks before going back in any match, and only then reads it."""

    # The dialogs over the table.

    def pause(self, menu: Pause, leave: Destination) -> None: ...

    def ask_for_title(self, session: Session) -> None: ...

    def card_memory(self, view: View, saved: SavedMatch, guesswork: Cards | None) -> None: ...

    def explain(self, page: Explain, rules: Rules, leave: Destination) -> None: ...

    def open_line(self, saved: SavedMatch, line: Category | None, *, is_lesson: bool) -> None:
        """A line of the last round's count or, with None, its total."""

    def result(self, result: Result, saved: SavedMatch, leave: Destination) -> None: ...
