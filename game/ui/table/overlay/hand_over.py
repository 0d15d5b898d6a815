"""Between two people: the hand stays hidden until its owner asks for it."""

from game.controller.activities.controls import Act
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

    def __init__(self, shell: Shell, stage: Stage, name: str, take_over: Act, menu: Act) -> None:
        super().__init__(shell)
        self._stage = stage
        self._name = name
        self._take_over = take_over
        self._menu = menu
        self._has_ignored_a_press = False
        shell.presses.hold_off()

    def introduction(self) -> str:
        return _("Pass the computer to {name}. Everyone else, look away.").format(name=self._name)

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
        # A late click of the last player's lands on the backs too, but without moving.
        is_aimed = is_press and self.shell.presses.has_moved
        if is_aimed and self._stage.layout.hand.holds(pointer.position):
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
        is_deliberate = self.shell.presses.is_deliberate
        if not is_deliberate and not self._has_ignored_a_press:
            self._has_ignored_a_press = True
            self.voice.speech.say(_("Wait a moment, then press once."))
            self.refresh()
        return is_deliberate

    def _show(self) -> None:
        self.stack.pop()
        self._take_over()
