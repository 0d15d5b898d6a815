"""Between two people: a button lies on the hidden hand until its owner is ready."""

from game.controller.activities.controls import Act
from game.i18n.language import _
from game.ui.draw.theme import Style
from game.ui.platform.actions import Action, Pointer, Touch
from game.ui.shell.scene import Scene, Shell
from game.ui.table.overlay.overlay import Overlay, Prompt, corner_button
from game.ui.table.stage import Stage
from game.ui.widgets.base import Widget
from game.ui.widgets.buttons import Button
from game.ui.widgets.label import CENTRE
from game.ui.widgets.layout import Flow


class HandOverDialog(Scene):
    is_dialog = True
    first_focus = "answer:0"

    def __init__(self, shell: Shell, stage: Stage, name: str, take_over: Act, menu: Act) -> None:
        super().__init__(shell)
        self._stage = stage
        self._name = name
        self._take_over = take_over
        self._menu = menu
        shell.presses.hold_off()

    def introduction(self) -> str:
        return _("Pass the computer to {name}. Everyone else, look away.").format(name=self._name)

    def build(self) -> Widget:
        bands, theme = self._stage.bands, self.display.theme
        show = Button(_("Show my cards"), self._show, "answer:0", style=Style.HEADING)
        lying = bands.hand._replace(height=min(bands.hand.height, theme.size[1] - bands.hand.y))
        overlay = Overlay(self._stage.layout)
        overlay.add(Prompt(self.introduction()), bands.prompt)
        overlay.add(Flow([show], align=CENTRE), lying, align=0.5)
        overlay.add_corner([corner_button(_("Menu"), self.back, "answer:1", "menu", bare=True)])
        return overlay

    def on_pointer(self, pointer: Pointer) -> None:
        if pointer.touch is not Touch.PRESS or self.shell.presses.is_deliberate:
            super().on_pointer(pointer)

    def on_action(self, action: Action) -> None:
        if action not in (Action.ACCEPT, Action.PICK) or self.shell.presses.is_deliberate:
            super().on_action(action)

    def back(self) -> None:
        self.stack.pop()
        self._menu()

    def _show(self) -> None:
        self.stack.pop()
        if not self.display.uses_keys:
            self.shell.presses.distrust()  # the button lay on the cards
        self._take_over()
