"""The table for a puzzle: beside it, what is asked and the cards that have gone."""

from pygame import Rect

from game.controller.activities.controls import Control
from game.controller.activities.puzzle import PositionQuiz
from game.i18n.language import _
from game.i18n.match_words import game_title
from game.i18n.phrases import say
from game.model.progress import Mark
from game.ui.draw.theme import Style
from game.ui.platform.actions import Action
from game.ui.shell.scene import Shell
from game.ui.table.layout.geometry import Box
from game.ui.table.memory.sheet import MemorySheet
from game.ui.table.overlay.drawer import Parts
from game.ui.table.overlay.overlay import Overlay
from game.ui.table.scene import TableScene
from game.ui.widgets.base import Widget
from game.ui.widgets.buttons import Icon
from game.ui.widgets.label import CENTRE, Label
from game.ui.widgets.layout import Column, Flow, Padded, Panel, Rule, Scroll
from game.ui.widgets.puzzles import read_position

_BRIEF = 120  # letters of a remark that is set large
_ROOMY = 560  # design units of height
_PAGES = {Action.UP: Action.PAGE_UP, Action.DOWN: Action.PAGE_DOWN}


class PuzzleTable(TableScene):
    has_panel = True

    def __init__(self, shell: Shell, quiz: PositionQuiz) -> None:
        self._quiz = quiz
        self._remark: object = None
        self._read_place: int | None = None
        super().__init__(shell, quiz, shell.stack.pop)

    def update(self, seconds: float) -> None:
        super().update(seconds)
        if self.turn and self._read_place != self._quiz.place:
            self._read_place = self._quiz.place
            position = read_position(self._quiz.view, self.stage.art.deck.names)
            self.voice.speech.say(f"{self._title().spoken()}. {position}")

    def refresh(self) -> None:
        if self._remark != self._quiz.remark:
            self._remark = self._quiz.remark
            self.layer.rewind()
            if self._is_solved:
                self.voice.audio.play("settebello")
        super().refresh()

    def on_action(self, action: Action) -> None:
        is_choosing = bool(self.turn and self.turn.selection.card)
        if action in _PAGES.values():
            self.layer.on_action(action)
        elif action in _PAGES and not is_choosing:  # a controller has no page keys
            self.layer.on_action(_PAGES[action])
        else:
            super().on_action(action)

    def add_panel(self, overlay: Overlay, controls: list[Control]) -> None:
        stage, theme, quiz = self.stage, self.display.theme, self._quiz
        box = stage.layout.drawer
        remark = say(quiz.remark, stage.art.deck.names) if quiz.remark else ""
        is_brief = len(remark) < _BRIEF and box.height >= theme.px(_ROOMY)
        parts = [
            Label(remark, Style.BODY if is_brief else Style.SMALL, align=CENTRE * is_brief),
            Rule(),
            MemorySheet(stage.art, quiz.view, stage.roster.cast),
        ]
        body = Scroll(Column(parts, 6), box.width, margin=5)
        buttons = self.panel_buttons(controls)
        sheet = Parts([Padded(self._title(), 10, 4), body, Padded(buttons, 10, 6)])
        overlay.add(Panel(sheet, 2), Box(*Rect(box).inflate(-theme.px(10), -theme.px(10))))

    @property
    def _is_solved(self) -> bool:
        return self._quiz.outcome in (Mark.SOLVED, Mark.FIRST_TRY)

    def _title(self) -> Widget:
        """With what the cards themselves do not show."""
        board, cast = self._quiz.state.board, self.stage.roster.cast
        title = _("Solved") if self._is_solved else game_title(board.rules)
        tick = Icon("check", 24, "accent") if self._is_solved else None
        facts = [_("Dealer: {name}").format(name=cast.names[board.dealer])]
        if board.last_capturer is not None and not board.stock_size:
            facts.append(_("Last capture: {side}").format(side=cast.side(board.last_capturer)))
        lines = [
            Flow([tick, Label(title, Style.HEADING, "accent", CENTRE)], 6, CENTRE),
            Label(self.stage.heading, Style.TINY_BOLD, align=CENTRE),
            Label(" · ".join(facts), Style.TINY_BOLD, "quiet", CENTRE),
        ]
        return Column(lines, 0)
