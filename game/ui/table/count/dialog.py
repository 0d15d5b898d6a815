"""The count of a round: the score pad is filled in, one line and one point at a time."""

from pygame import Rect

from game.controller.activities.signals import ShowCount
from game.engine.rules import ONE_ROUND
from game.engine.scoring import Category
from game.i18n.count_lines import PadLine, pad_lines, tell_count
from game.i18n.language import _
from game.i18n.match_words import cast_of, progress_line
from game.model.saved import SavedMatch
from game.model.settings import SPEEDS
from game.ui.draw.canvas import Canvas
from game.ui.platform.actions import Action, Pointer, Touch
from game.ui.platform.presses import DOUBLE_CLICK
from game.ui.shell.scene import Dialog, Shell
from game.ui.table.count.pace import Pace
from game.ui.table.count.pad import Pad, PadContents, pad_for
from game.ui.widgets.base import Widget
from game.ui.widgets.buttons import Button

_WATCHED_SECONDS = 5  # before a match with no person goes on by itself


class RoundScoreDialog(Dialog):
    first_focus = "go-on"

    def __init__(self, shell: Shell, saved: SavedMatch, count: ShowCount) -> None:
        super().__init__(shell)
        self._saved = saved
        self._count = count
        self._go_on = self.then(count.go_on.act)
        self._pad: Pad | None = None
        self._lingered = 0.0
        self._at_rest_for = 0.0
        self._is_pointing = False
        self._hurried_at: tuple[int, int] | None = None
        self._pace = Pace(self._lines())

    @property
    def is_busy(self) -> bool:
        return not self._pace.is_over

    def title(self) -> str:
        match = self._saved.match
        if match.record.rules.target == ONE_ROUND:
            return _("The count")
        return progress_line(match.record.rules, len(match.results))

    def introduction(self) -> str:
        told = tell_count(self._lines(), self._saved.match, cast_of(self._saved))
        return told + " " + _("Go up to a line to open its rule.")

    def build(self) -> Widget:
        self._pace.is_still = self.display.settings.reduced_motion
        art = self.display.art(self._saved.match.record.rules.id)
        page = PadContents(self.title(), self._saved, self._lines(), art, self._pace, self._open)
        self._pad = pad_for(self.display.theme, page, self.buttons())
        return self._pad

    def buttons(self) -> list[Widget | None]:
        others = [
            Button(_(each.label), each.act, f"other:{number}")
            for number, each in enumerate(self._count.others)
        ]
        text = _("Skip") if self.is_busy else _(self._count.go_on.label)
        return [Button(text, self._advance, "go-on", primary=True), *others]

    def draw_behind(self, canvas: Canvas) -> None:
        """The people stay in the light."""

    def update(self, seconds: float) -> None:
        pace, speed = self._pace, self.display.settings.speed
        if not self.is_busy:
            self._at_rest_for += seconds
            self._lingered += seconds * (not self.voice.speech.is_speaking)
            if not self._saved.people and self._lingered > _WATCHED_SECONDS:
                self._go_on()
        elif speed == "none":
            self._write_until(pace.end)
        else:
            written = len(pace.ticked())
            self._write_until(pace.clock + seconds * SPEEDS[speed])
            if len(pace.ticked()) > written:
                self.voice.audio.play("score")

    def on_pointer(self, pointer: Pointer) -> None:
        self._is_pointing = True
        if not self.layer.on_pointer(pointer) and pointer.touch is Touch.PRESS and self.is_busy:
            self._hurried_at = pointer.position
            self._advance()

    def on_action(self, action: Action) -> None:
        self._is_pointing = False
        if action is Action.ACCEPT and not self.display.uses_keys:
            self._advance()
        else:
            super().on_action(action)

    def back(self) -> None:
        others = self._count.others
        way_out = others[-1].act if others else None
        (way_out or self._advance)()

    def _open(self, line: Category | None) -> None:
        if self._is_pointing:
            is_same_spot = (
                self._hurried_at and self.layer.at(self._hurried_at) is self.layer.focused
            )
            is_hurrying = is_same_spot and not self.shell.presses.is_deliberate
            self.layer.focus(self.layer.find(self.first_focus))  # so that Enter still goes on
            if is_hurrying or self._at_rest_for < DOUBLE_CLICK:
                return  # the click was meant to hurry a count that has just ended
        self._lingered, self._hurried_at = 0.0, None
        self.routes.open_line(self._saved, line, is_lesson=bool(self._count.only))

    def _advance(self) -> None:
        self._write_until(self._pace.end) if self.is_busy else self._go_on()

    def _write_until(self, clock: float) -> None:
        showed_totals, self._pace.clock = self._pace.shows_totals, clock
        if self._pace.is_over:
            self._show_finished()
        if self._pace.shows_totals and not showed_totals:
            self._count.counted()

    def _show_finished(self) -> None:
        """The same pad with its last buttons, so that nothing on it moves."""
        theme = self.display.theme
        if self._pad:
            self._pad.finish(self.buttons())
            self.layer.show(theme, self._pad, Rect((0, 0), theme.size), self.first_focus)

    def _lines(self) -> list[PadLine]:
        """Afresh, since the language and the deck can change under the pad."""
        match = self._saved.match
        names = self.display.art(match.record.rules.id).deck.names
        lines = pad_lines(match.record.rules, match.results[-1], names, match.state.board.wild)
        return [each for each in lines if each.category in (self._count.only or Category)]
