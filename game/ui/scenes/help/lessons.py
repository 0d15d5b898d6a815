"""Choosing a lesson, and the pages that it shows."""

from functools import partial

from game.controller.activities.lesson import LessonPlay
from game.controller.activities.signals import Explain
from game.controller.preferences import Preferences
from game.engine.rules import Rules
from game.i18n.language import LANGUAGES, _, current_language
from game.i18n.lessons import page, page_title
from game.model.characters import characters
from game.model.lessons import Lesson, lessons
from game.rulesets.catalogue import catalogue, offered_in
from game.ui.draw.theme import Style
from game.ui.scenes.help.rules import paragraph_widget
from game.ui.shell.routes import Destination
from game.ui.shell.scene import Dialog, Shell
from game.ui.widgets.base import Widget
from game.ui.widgets.buttons import Button, Icon, Tile, choice
from game.ui.widgets.faces import Face
from game.ui.widgets.games import game_summary
from game.ui.widgets.label import CENTRE, Label, note
from game.ui.widgets.layout import Column, Grid, Padded, Row, Rule


class LessonChoice(Dialog):
    widest = 760

    def __init__(self, shell: Shell, preferences: Preferences, *, is_welcome: bool) -> None:
        super().__init__(shell)
        self._preferences = preferences
        self._is_welcome = is_welcome
        self.first_focus = f"lesson:{_offered()[0].rules_id}"

    def title(self) -> str:
        return _("Welcome!") if self._is_welcome else _("Learn to play")

    def header(self) -> Widget | None:
        if not self._is_welcome:
            return None
        speak = choice("language", _("Language"), LANGUAGES, current_language(), self._speak)
        speak.align = CENTRE
        return Padded(speak, 0, 4)

    def body(self) -> Widget:
        text = _("Learn a game by playing it, in about three minutes.")
        parts: list[Widget | None] = [
            Label(text, align=CENTRE),
            Grid(list(map(self._tile, _offered())), 280),
        ]
        if self._is_welcome:
            parts.append(note(_("You can come back to this from “Learn to play”."), CENTRE))
        return Column(parts, 14)

    def buttons(self) -> list[Widget | None]:
        return [Button(_("Not now"), self.back, "skip")]

    def _speak(self, code: str) -> None:
        self._preferences.change(language=code)

    def _start(self, lesson: Lesson) -> None:
        self.routes.play(LessonPlay(lesson, self._preferences.current), returns_to=self.routes.menu)

    def _tile(self, lesson: Lesson) -> Tile:
        rule_set = catalogue()[lesson.rules_id]
        teacher = characters()[lesson.teacher]
        words = _("Learn with {name}").format(name=teacher.name)
        invitation = [
            Face(teacher.id, 64),
            Label(words, Style.BOLD).growing(),
            Icon("play", 22, "accent"),
        ]
        summary = game_summary(self.display.art(rule_set.id), rule_set, 84)
        start = self.then(partial(self._start, lesson))
        return Tile(Column([Row(invitation), Rule(), summary], 8), start, f"lesson:{rule_set.id}")


def _offered() -> list[Lesson]:
    """First, the lesson that teaches the captures of this language's own game."""
    usual = offered_in(current_language())[0].rules.capture
    return sorted(lessons(), key=lambda each: catalogue()[each.rules_id].rules.capture != usual)


class Explanation(Dialog):
    first_focus = "go-on"
    widest = 820

    def __init__(self, shell: Shell, asked: Explain, rules: Rules, leave: Destination) -> None:
        super().__init__(shell)
        self._asked = asked
        self._rules = rules
        self._leave = leave

    def title(self) -> str:
        return page_title(self._asked.topic)

    def body(self) -> Widget:
        art = self.display.art(self._rules.id)
        text = page(self._asked.topic, self._rules, art.deck.names)
        if not text[0].captions:
            return Grid([paragraph_widget(art, each, 84, CENTRE) for each in text], 230, 16)
        height = 190 if len(text[0].cards) < 5 else 100
        return Column([paragraph_widget(art, each, height, CENTRE) for each in text])

    def buttons(self) -> list[Widget | None]:
        go_on = Button(_("Next"), self.then(self._asked.go_on), "go-on", primary=True)
        return [go_on, Button(_("Leave the lesson"), self.back, "leave")]

    def back(self) -> None:
        self._leave()
