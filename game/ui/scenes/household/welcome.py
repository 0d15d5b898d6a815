"""The one question that a newcomer is asked, with the offer of large print."""

from functools import partial

from game.controller.people.preferences import Preferences
from game.engine.cards import Card, parse_card
from game.i18n.experience_words import experience_names, experience_promise
from game.i18n.language import LANGUAGES, _, current_language
from game.model.people import Person
from game.model.settings import Experience
from game.ui.draw.theme import Style
from game.ui.shell.scene import Dialog, Shell
from game.ui.widgets.base import Widget
from game.ui.widgets.buttons import Button, Icon, Option, Tile, choice, yes_or_no
from game.ui.widgets.label import CENTRE, Label, note
from game.ui.widgets.layout import Column, Flow, Padded, Row
from game.ui.widgets.pictures import CardRow

_HANDS = {"new": "- 7D", "knows": "3C 4S 7D", "club": "6B 7B 7S 7C 7D"}  # "-" is face down


class Welcome(Dialog):
    first_focus = "experience:new"
    widest = 800

    def __init__(self, shell: Shell, preferences: Preferences, person: Person) -> None:
        super().__init__(shell)
        self._preferences = preferences
        self._person = person

    def title(self) -> str:
        name = self._person.name
        return _("Welcome, {name}!").format(name=name) if name else _("Welcome!")

    def header(self) -> Widget:
        """It comes before the answers, which close the dialog. Later people inherit a language."""
        speak = choice("language", _("Language"), LANGUAGES, current_language(), self._speak)
        return Padded(
            Flow([speak if self._person.is_first else None, self._large_print()], 18, CENTRE), 0, 4
        )

    def body(self) -> Widget:
        question = Label(_("Have you played before?"), Style.HEADING, align=CENTRE)
        tiles = [self._tile(*each).growing() for each in experience_names().items()]
        later = note(_("All this can be changed in Settings."), CENTRE)
        parts = [question, Row(tiles, 10, stretch=True), None if self._is_tight else later]
        return Column(parts, 6 if self._is_tight else 14)

    def buttons(self) -> list[Widget | None]:
        return [Button(_("Skip"), self.back, "skip")]

    def back(self) -> None:
        self._preferences.welcome(self._person, None)
        super().back()

    @property
    def _is_tight(self) -> bool:
        return self.display.theme.size[1] < self.display.theme.px(560)

    def _tile(self, answer: Experience, name: str) -> Tile:
        is_tight = self._is_tight
        hand: list[Card | None] = [
            None if each == "-" else parse_card(each) for each in _HANDS[answer].split()
        ]
        art, height = self.display.art(self.rules_id), 48 if is_tight else 112
        parts = [
            CardRow(art, hand, height, align=CENTRE, spread=0.45, fan=8),
            Label(name, Style.BOLD if is_tight else Style.HEADING, "accent", CENTRE),
            Label(experience_promise(answer), Style.SMALL, align=CENTRE),
        ]
        return Tile(
            Column(parts, 2 if is_tight else 8),
            partial(self._answer, answer),
            f"experience:{answer}",
            padding=(6, 6) if is_tight else (12, 16),
        )

    def _large_print(self) -> Widget:
        """In large letters, since whoever needs it must find it without it."""
        title, is_on = _("Large print"), self._preferences.of(self._person).is_large_print
        words = Label(title, Style.SMALL_BOLD if self._is_tight else Style.TITLE)
        return Option(
            title,
            yes_or_no()[is_on],
            self.changing(partial(self._preferences.set_large_print, not is_on, self._person)),
            "large_print",
            is_on,
            content=Flow([Icon("check" if is_on else "eye", 24), words], 8, CENTRE),
            padding=(12, 6 if self._is_tight else 4),
        )

    def _speak(self, code: str) -> None:
        self._preferences.change(language=code)

    def _answer(self, answer: Experience) -> None:
        self._preferences.welcome(self._person, answer)
        self.stack.pop()
        if answer == "new":
            self.routes.greet()
        elif self._person.is_first:
            self.routes.new_game()
