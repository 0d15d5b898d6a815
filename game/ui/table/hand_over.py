"""Between two people: every hand is face down until the next one says that they are ready."""

from game.controller.activities.controls import Act
from game.i18n.language import _
from game.ui.platform.actions import Action, Pointer, Touch
from game.ui.shell.dialogs import Question
from game.ui.shell.scene import Shell


class HandOverDialog(Question):
    def __init__(self, shell: Shell, name: str, last_move: str, take_over: Act, menu: Act) -> None:
        text = _("Pass the computer to {name}. Everyone else, look away.").format(name=name)
        answers = {_("Show my cards"): take_over, _("Menu"): menu}
        super().__init__(shell, name, f"{last_move}\n\n{text}".strip(), answers)
        self._menu = menu
        shell.presses.hold_off()

    def on_pointer(self, pointer: Pointer) -> None:
        if pointer.touch is not Touch.PRESS or self.shell.presses.is_deliberate:
            super().on_pointer(pointer)

    def on_action(self, action: Action) -> None:
        if action not in (Action.ACCEPT, Action.PICK) or self.shell.presses.is_deliberate:
            super().on_action(action)

    def back(self) -> None:
        self.then(self._menu)()
