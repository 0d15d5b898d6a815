"""The tutorial, played on the real table."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from game.controller.practice import lesson_match, parse_script
from game.controller.session import Session
from game.controller.setup import Setup
from game.engine.cards import parse_cards
from game.engine.moves import Move
from game.engine.rules import Bonuses, UnderTen
from game.i18n.language import LANGUAGES, _, current_language
from game.i18n.lessons import LESSONS, Lesson
from game.i18n.rulebook import Paragraph, the_pack, the_scoring
from game.problem import N_
from game.rulesets.catalogue import catalogue
from game.ui.app import App
from game.ui.cards.sprites import CardArt
from game.ui.draw.theme import Style
from game.ui.scenes.dialogs import Question
from game.ui.scenes.new_game import NewGameScene
from game.ui.scenes.round_score import RoundScoreDialog
from game.ui.scenes.rules import paragraph_widget
from game.ui.scenes.scene import Dialog
from game.ui.scenes.session_table import SessionTable
from game.ui.table.bars import Bars, caption, rail_button
from game.ui.table.selection import Selection
from game.ui.table.turn import Turn
from game.ui.widgets.base import Widget
from game.ui.widgets.buttons import Button, Tile, choice
from game.ui.widgets.label import CENTRE, Label, note
from game.ui.widgets.layout import Column, Grid


class LessonChoice(Dialog):
    first_focus = "lesson:scopa"
    widest = 680

    def __init__(self, app: App, *, is_welcome: bool = False) -> None:
        super().__init__(app)
        self._is_welcome = is_welcome

    def title(self) -> str:
        return _("Welcome!") if self._is_welcome else _("Learn to play")

    def body(self) -> Widget:
        text = _("Learn a game by playing it, in about three minutes.")
        parts: list[Widget | None] = [
            Label(text, align=CENTRE),
            Grid(list(map(self._tile, LESSONS)), 220),
        ]
        if self._is_welcome:
            speak = choice("language", _("Language"), LANGUAGES, current_language(), self._speak)
            speak.align = CENTRE
            parts += [note(_("You can come back to this from “Learn to play”."), CENTRE), speak]
        return Column(parts, 14)

    def buttons(self) -> list[Widget | None]:
        return [Button(_("Not now"), self.back, "skip")]

    def _speak(self, code: str) -> None:
        self.app.change_settings(language=code)

    def _tile(self, lesson: Lesson) -> Tile:
        rule_set = catalogue()[lesson.rules_id]
        words = [
            Label(_(rule_set.name), Style.HEADING, "accent", CENTRE),
            note(_(rule_set.summary), CENTRE),
        ]
        start = self.then(lambda: self.app.push(LessonScene(self.app, lesson)))
        return Tile(Column(words, 2), start, f"lesson:{lesson.rules_id}")


class _Explanation(Dialog):
    first_focus = "go-on"
    widest = 820

    def __init__(
        self, app: App, art: CardArt, title: str, text: list[Paragraph], go_on: Callable[[], object]
    ) -> None:
        super().__init__(app)
        self._art = art
        self._title = title
        self._text = text
        self._go_on = go_on

    def title(self) -> str:
        return self._title

    def body(self) -> Widget:
        if not self._text[0].captions:
            return Grid(
                [paragraph_widget(self._art, each, 84, CENTRE) for each in self._text], 230, 16
            )
        height = 190 if len(self._text[0].cards) < 5 else 100
        return Column([paragraph_widget(self._art, each, height, CENTRE) for each in self._text])

    def buttons(self) -> list[Widget | None]:
        go_on = Button(_("Next"), self.then(self._go_on), "go-on", primary=True)
        return [go_on, Button(_("Leave the lesson"), self.back, "leave")]

    def back(self) -> None:
        self.app.go_home()


class LessonScene(SessionTable):
    def __init__(self, app: App, lesson: Lesson) -> None:
        self._lesson = lesson
        self._script = parse_script(lesson.moves)
        saved = lesson_match(lesson.rules_id, parse_cards(lesson.table), self._script)
        super().__init__(app, Session(saved, None), has_caption=True)
        names = self.stage.art.deck.names
        suits, courts = the_pack(names)
        aim = _("The aim is to capture cards into your pile. You are joining a round near its end.")
        self._unread = [[suits], [courts, Paragraph(aim)]]
        scoring = list(the_scoring(saved.match.record.rules, names))
        prime = [each for each in scoring if each.captions]  # its values need a page of their own
        plain = replace(saved.match.record.rules, bonuses=Bonuses.NONE, under_ten=UnderTen.NONE)
        basics = [each for each in the_scoring(plain, names) if each.title and each not in prime]
        bonuses = [each for each in scoring if each.title and each not in basics + prime]
        self._scoring = [page for page in (basics, prime, bonuses) if page]

    @property
    def _number(self) -> int:
        return len(self.session.match.state.board.played)

    def _saying(self) -> str:
        if self.turn is None:
            return ""
        names = self.stage.art.deck.names
        return self._lesson.saying(self._number // 2, self._script[self._number], names)

    def build(self) -> Widget:
        steps = len(self._lesson.sayings)
        step = min(steps, len(self.stage.sight.board.played) // 2 + 1)
        top = [
            rail_button(_("Leave the lesson"), self.back, "leave", "back"),
            caption(_("Step {step} of {steps}").format(step=step, steps=steps)),
        ]
        return Bars(top, self.bottom_bar(), (self._saying(), self.stage.layout.caption))

    def move_on(self, seconds: float) -> None:
        if self._unread:
            page = self._unread.pop(0)
            self.app.push(
                _Explanation(self.app, self.stage.art, _("The cards"), page, self.refresh)
            )
        elif self.turn and self.turn.selection.card not in (None, self._script[self._number].card):
            self._insist(self.turn)
        else:
            super().move_on(seconds)

    def computer_move(self) -> Move:
        return self._script[self._number]

    def begin_turn(self) -> None:
        super().begin_turn()
        if self.turn:
            self.turn.selection = Selection(self.session.view())  # with help, whatever the settings
            self.turn.suggest(self._script[self._number])
            self.app.speech.say(self._saying())

    def person_chose(self, move: Move) -> None:
        if move == self._script[self._number] or self.turn is None:
            self.play(move)
        else:
            self._insist(self.turn)

    def _insist(self, turn: Turn) -> None:
        turn.suggest(self._script[self._number])
        turn.refuse(_("That is allowed, but for this lesson play the outlined cards."))

    def round_over(self) -> None:
        if self._scoring:
            page = self._scoring.pop(0)
            self.app.push(
                _Explanation(self.app, self.stage.art, _("Scoring"), page, self.round_over)
            )
            return
        others = {N_("Leave the lesson"): self.app.go_home}
        self.app.push(
            RoundScoreDialog(self.app, self.session.saved, N_("Next"), self._finish, others)
        )

    def _finish(self) -> None:
        app = self.app
        setup = Setup(app.settings.last_game)
        setup.choose_game(self._lesson.rules_id)
        setup.seat(2)
        setup.set_level("beginner")
        app.go_home()
        answers = {
            _("Play a match"): partial(app.push, NewGameScene(app, setup)),
            _("Main menu"): None,
        }
        text = _(
            "That is the whole game. At the table, Hint shows a good move whenever you want one."
        )
        app.push(Question(app, _("Well played!"), text, answers))
