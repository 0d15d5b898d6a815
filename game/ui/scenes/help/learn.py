"""The way to everything that teaches: chapters, warm-ups, the rules, and one's own real cards."""

from collections.abc import Callable
from functools import partial

from game.controller.new_game.setup import Setup
from game.controller.people.preferences import Preferences
from game.controller.puzzles.practice import Practice
from game.engine.cards import parse_cards
from game.i18n.language import _, current_language
from game.i18n.lessons import lesson_title
from game.model.characters import characters
from game.model.lessons import Lesson
from game.model.warm_ups import warm_ups_in
from game.rulesets.catalogue import catalogue
from game.ui.draw.theme import Style
from game.ui.scenes.help.lessons import offered_courses, start_chapter
from game.ui.shell.scene import Page, Shell
from game.ui.widgets.base import Widget
from game.ui.widgets.buttons import Button, Icon, Tile, index_tabs
from game.ui.widgets.faces import Face
from game.ui.widgets.label import CENTRE, Label
from game.ui.widgets.layout import Column, Flow, Grid, Row, Sized
from game.ui.widgets.pictures import CardRow
from game.ui.widgets.warm_ups import warm_up_tile

_LESSONS, _WARM_UPS, _ANALYSE = "lessons", "warm-ups", "analyse"


class LearnScene(Page):
    widest = 940

    def __init__(self, shell: Shell, preferences: Preferences, practice: Practice) -> None:
        super().__init__(shell)
        self._preferences = preferences
        self._practice = practice
        self._tab = _LESSONS
        course = offered_courses()[0]
        self.first_focus = f"chapter:{(self._next_in(course) or course[0]).id}"

    def title(self) -> str:
        return _("Learn and analyse")

    def tabs(self) -> Widget:
        names = {
            _LESSONS: _("Lessons"),
            _WARM_UPS: _("Warm-ups"),
            _ANALYSE: _("Analyse real cards"),
        }
        return index_tabs(self.title(), names, self._tab, self._open)

    def body(self) -> Widget:
        if self._tab == _ANALYSE:
            return self._real_cards()
        return Grid(list(map(self._course, offered_courses())), 300, 28)

    def footer(self) -> Widget:
        link = partial(Button, style=Style.SMALL_BOLD, padding=(12, 8))
        links = [
            link(_("Rules"), self._rules, "rules", symbol="book"),
            link(_("Puzzles"), self.routes.puzzles, "puzzles", symbol="hint"),
            link(_("Tactics"), self.routes.themes, "themes", symbol="broom"),
        ]
        return Flow(links, 8, CENTRE)

    def _real_cards(self) -> Widget:
        theme = self.display.theme

        def way(title: str, about: str, cards: str, go: Callable[[], object], key: str) -> Tile:
            art, height = self.display.art(), 220 if theme.size[1] >= theme.px(600) else 116
            parts = [
                CardRow(art, parse_cards(cards), height, align=CENTRE, spread=0.4, fan=9),
                Label(title, Style.HEADING, "accent", CENTRE),
                Label(about, Style.SMALL, align=CENTRE),
            ]
            content = Column(parts, height / 20)
            return Tile(content, go, key, padding=(14, height / 10), name=f"{title}. {about}")

        whole = _("Enter a round that you played with real cards, and the coach reviews it.")
        lone = _("Give your hand and the table at one moment, and ask what was best.")
        routes = self.routes
        ways = [
            way(_("Enter a round"), whole, "1S 4B 10C 7D", routes.enter_round, "enter-round"),
            way(_("Set up a position"), lone, "3C 6D", routes.set_up_position, "position"),
        ]
        return Grid(ways, 260, 14)

    def _open(self, tab: str) -> None:
        self._tab = tab
        self.layer.rewind()
        self.refresh()

    def _next_in(self, course: list[Lesson]) -> Lesson | None:
        done = self._preferences.current().lessons_done
        return next((each for each in course if each.id not in done), None)

    def _course(self, course: list[Lesson]) -> Widget:
        rule_set, teacher = catalogue()[course[0].course], characters()[course[0].teacher]
        if self._tab == _LESSONS:
            invitation, tiles = _("Learn with {name}"), self._chapters(course)
        else:
            invitation, tiles = _("Practise with {name}"), self._warm_ups(rule_set.id)
        names = [
            Label(_(rule_set.name), Style.HEADING, "accent"),
            Label(invitation.format(name=teacher.name), Style.SMALL_BOLD),
        ]
        head = Row([Face(teacher.id, 56), Column(names, 0).growing()], 12)
        return Column([head, *tiles], 5)

    def _warm_ups(self, rules_id: str) -> list[Tile]:
        art, solved = self.display.art(rules_id), self._practice.warm_ups_solved()
        return [
            warm_up_tile(art, each, solved[each.id], partial(self.routes.warm_up, [each]))
            for each in warm_ups_in(rules_id)
        ]

    def _chapters(self, course: list[Lesson]) -> list[Tile]:
        return [
            self._chapter(number, each, is_next=each is self._next_in(course))
            for number, each in enumerate(course, 1)
        ]

    def _chapter(self, number: int, lesson: Lesson, *, is_next: bool) -> Tile:
        art, shown = self.display.art(lesson.rules_id), lesson.steps[0].plays[0].move
        title = lesson_title(lesson, art.deck.names)
        cards = CardRow(art, (shown.card, *shown.take), 39, spread=0.55, fan=7)
        is_done = lesson.id in self._preferences.current().lessons_done
        mark = Icon("check" if is_done else "play", 20, "accent") if is_done or is_next else None
        row = [
            Sized(Label(str(number), Style.BOLD), 20),
            Label(title, Style.BOLD).growing(),
            mark,
            cards,
        ]
        return Tile(
            Row(row, 8),
            partial(start_chapter, self.shell, self._preferences, lesson, self.come_back),
            f"chapter:{lesson.id}",
            primary=is_next,
            padding=(14, 3),
            name=_("{title}: finished").format(title=title) if is_done else title,
        )

    def _rules(self) -> None:
        setup = Setup(self._preferences.current().last_game, current_language())
        self.routes.rules(setup.rules, setup.seating, setup.house_name, browsing=True)
