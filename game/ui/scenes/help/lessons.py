"""The tutorial's dialogs: the offer of it, a page of pictures, and the end of a chapter."""

from functools import partial

from game.controller.activities.signals import Explain
from game.controller.people.preferences import Preferences
from game.controller.warm_ups.words import title_of
from game.engine.rules import Rules
from game.i18n.language import _, current_language
from game.i18n.lessons import lesson_title, page
from game.i18n.phrases import say
from game.model.characters import characters
from game.model.lessons import Lesson, chapter_after, courses
from game.model.warm_ups import warm_ups_after
from game.rulesets.catalogue import catalogue, offered_in
from game.ui.draw.theme import Style
from game.ui.scenes.help.rules import paragraph_widget
from game.ui.shell.routes import Destination
from game.ui.shell.scene import Dialog, Shell
from game.ui.widgets.base import Widget
from game.ui.widgets.buttons import Button, Icon, Tile
from game.ui.widgets.faces import Face
from game.ui.widgets.games import game_badge, game_summary
from game.ui.widgets.label import CENTRE, Label, note
from game.ui.widgets.layout import Column, Flow, Grid, Padded, Row, Rule
from game.ui.widgets.rewards import star
from game.ui.widgets.warm_ups import example_of


def offered_courses() -> list[list[Lesson]]:
    """First, the one that teaches the captures of this language's own game."""
    usual = offered_in(current_language())[0].rules.capture
    return sorted(
        courses().values(), key=lambda each: catalogue()[each[0].course].rules.capture != usual
    )


def start_chapter(
    shell: Shell, preferences: Preferences, lesson: Lesson, returns_to: Destination
) -> None:
    def finished() -> None:
        preferences.note_lesson_done(lesson.id)
        shell.stack.push(ChapterEnd(shell, preferences, lesson, returns_to))

    shell.routes.lesson(lesson, finished, returns_to)


class LessonOffer(Dialog):
    widest = 760

    def __init__(self, shell: Shell, preferences: Preferences) -> None:
        super().__init__(shell)
        self._preferences = preferences
        self.first_focus = f"lesson:{offered_courses()[0][0].course}"

    def title(self) -> str:
        return _("Learn to play")

    def body(self) -> Widget:
        parts = [
            Label(_("Learn a game by playing it, in short chapters."), align=CENTRE),
            Grid([self._tile(course[0]) for course in offered_courses()], 280),
        ]
        later = note(_("You can come back to this from “Learn and analyse”."), CENTRE)
        return Column([*parts, None if self._is_tight else later], 8)

    @property
    def _is_tight(self) -> bool:
        return self.display.theme.size[1] < self.display.theme.px(600)

    def buttons(self) -> list[Widget | None]:
        play = Button(_("Just play"), self.then(self.routes.new_game), "play", symbol="play")
        return [play, Button(_("Not now"), self.back, "skip")]

    def _tile(self, lesson: Lesson) -> Tile:
        rule_set = catalogue()[lesson.course]
        teacher = characters()[lesson.teacher]
        words = _("Learn with {name}").format(name=teacher.name)
        invitation = [
            Face(teacher.id, 52 if self._is_tight else 64),
            Label(words, Style.BOLD).growing(),
            Icon("play", 22, "accent"),
        ]
        art = self.display.art(rule_set.id)
        summary = game_badge(art, rule_set) if self._is_tight else game_summary(art, rule_set, 84)
        start = partial(start_chapter, self.shell, self._preferences, lesson, self.routes.menu)
        content = Column([Row(invitation), Rule(), summary], 8)
        return Tile(content, self.then(start), f"lesson:{rule_set.id}")


class ChapterEnd(Dialog):
    """It leads to the next chapter, from the last one to the tour, or to a first match."""

    first_focus = "go-on"
    widest = 620

    def __init__(
        self, shell: Shell, preferences: Preferences, lesson: Lesson, returns_to: Destination
    ) -> None:
        super().__init__(shell)
        self._preferences = preferences
        self._lesson = lesson
        self._next = chapter_after(lesson, preferences.current().lessons_done)
        self._returns_to = returns_to

    def title(self) -> str:
        return _("Well played!")

    def body(self) -> Widget:
        done, course = self._preferences.current().lessons_done, courses()[self._lesson.course]
        marks = [
            Icon("check", 30, "accent")
            if each.id in done
            else Padded(Label(str(number), Style.HEADING, "quiet"), 8, 0)
            for number, each in enumerate(course, 1)
        ]
        if self._next:
            title = lesson_title(self._next, self.display.art(self._next.rules_id).deck.names)
            text = _("Next chapter: {title}").format(title=title)
        else:
            text = _(
                "That is the whole game. At the table, "
                "Hint shows a good move whenever you want one."
            )
        words = Column([Flow(marks, 6), Label(text, Style.BOLD)], 8)
        told = Row([Face(self._lesson.teacher, 96), words.growing()], 18)
        return Column([told, self._warm_ups()], 8)

    def _warm_ups(self) -> Widget | None:
        """They return here, so that the next chapter is still on offer."""
        if not (warm_ups := warm_ups_after(self._lesson.id)):
            return None
        art = self.display.art(self._lesson.rules_id)
        titles = " · ".join(say(title_of(each.kind), art.deck.names) for each in warm_ups)
        words = Column([Label(_("Practise with warm-ups"), Style.BOLD), note(titles)], 0)
        row = Row([star(34), words.growing(), example_of(art, warm_ups[0], 44)], 10)
        return Tile(row, partial(self.routes.warm_up, warm_ups), "warm-ups", padding=(12, 4))

    def buttons(self) -> list[Widget | None]:
        text = _("Next") if self._next else _("Start the tour")
        against = _("Play against {name}").format(name=characters()[self._lesson.teacher].name)
        return [
            Button(text, self._go_on, "go-on", primary=True),
            Button(against, partial(self.routes.play_teacher, self._lesson), "play"),
            Button(_("Not now"), self.back, "leave"),
        ]

    def back(self) -> None:
        self._returns_to()

    def _go_on(self) -> None:
        self._returns_to()
        if self._next:
            start_chapter(self.shell, self._preferences, self._next, self._returns_to)
            return
        self.routes.tour()


class Explanation(Dialog):
    first_focus = "go-on"
    widest = 820

    def __init__(self, shell: Shell, asked: Explain, rules: Rules, leave: Destination) -> None:
        super().__init__(shell)
        self._asked = asked
        self._rules = rules
        self._leave = leave

    def title(self) -> str:
        return _("The cards")

    def body(self) -> Widget:
        art = self.display.art(self._rules.id)
        return paragraph_widget(art, page(self._asked.topic, art.deck.names), 190, CENTRE)

    def buttons(self) -> list[Widget | None]:
        go_on = Button(_("Next"), self.then(self._asked.go_on), "go-on", primary=True)
        return [go_on, Button(_("Leave the lesson"), self.back, "leave")]

    def back(self) -> None:
        self._leave()
