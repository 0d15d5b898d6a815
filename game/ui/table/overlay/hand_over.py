"""Between two people: the hand stays hidden until its owner asks for it."""

from game.controller.activities.controls import Act
from game.engine.seating import Seat
from game.i18n.language import _
from game.ui.platform.actions import DIRECTIONS, Action, Pointer, Touch
from game.ui.shell.scene import Scene, Shell
from game.ui.table.overlay.overlay import Overlay, corner_button
from game.ui.table.overlay.slip import Words
from game.ui.table.stage import Stage
from game.ui.widgets.base import Widget
from game.ui.widgets.buttons import Button


class HandOverDialog(Scene):
    is_dialog = True
    first_focus = "answer:0"

    def __init__(self, shell: Shell, stage: Stage, seat: Seat, take_over: Act, menu: Act) -> None:
        super().__init__(shell)
        self._stage = stage
        self._seat = seat
        self._take_over = take_over
        self._menu = menu
        self._has_ignored_a_press = False
        shell.presses.hold_off()

    def introduction(self) -> str:
        roster = self._stage.roster
        names = roster.cast.names
        others = [names[seat] for seat in roster.sitting.takes_near_edge if seat != self._seat]
        sentence = (
            _("Pass the computer to {name}. {other}, look away.")
            if len(others) == 1
            else _("Pass the computer to {name}. Everyone else, look away.")
        )
        return sentence.format(name=names[self._seat], other="".join(others))

    def update(self, seconds: float) -> None:
        super().update(seconds)
        if self.shell.presses.has_dropped_an_echo:
            self._ignore_the_press()

    def build(self) -> Widget:
        show = Button(_("Show my cards"), self._show, "answer:0", primary=True, padding=(14, 6))
        overlay, text = Overlay(self._stage.layout), self.introduction()
        if self._has_ignored_a_press:
            text += " " + _("Wait a moment, then press once.")
        overlay.add_slip(Words(text), [show])
        overlay.add_corner([corner_button(_("Menu"), self.back, "answer:1", "menu", bare=True)])
        return overlay

    def on_pointer(self, pointer: Pointer) -> None:
        self.shell.presses.aim(pointer, self._key_at)
        is_press = pointer.touch is Touch.PRESS
        if is_press and not self._admits_the_press():
            return
        if is_press and self._stage.layout.hand.holds(pointer.position):
            self._show()
            self.shell.presses.hold_off()  # the same spot now has a card that is yet to be seen
        else:
            super().on_pointer(pointer)

    def on_action(self, action: Action) -> None:
        if action in DIRECTIONS:
            self.shell.presses.end_run()
        if action not in (Action.ACCEPT, Action.PICK) or self._admits_the_press():
            super().on_action(action)

    def back(self) -> None:
        self.stack.pop()
        self._menu()

    def _key_at(self, position: tuple[int, int]) -> str | None:
        if self._stage.layout.hand.holds(position):
            return "hand"
        return widget.key if (widget := self.layer.at(position)) else None

    def _admits_the_press(self) -> bool:
        if not self.shell.presses.is_deliberate:
            self._ignore_the_press()
        return self.shell.presses.is_deliberate

    def _ignore_the_press(self) -> None:
        if not self._has_ignored_a_press:
            self._has_ignored_a_press = True
            self.voice.speech.say(_("Wait a moment, then press once."))
            self.refresh()

    def _show(self) -> None:
        self.stack.pop()
        self._take_over()
