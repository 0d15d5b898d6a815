"""Between two people: every hand is face down until the next one says that they are ready."""

from game.controller.activities.controls import Act
from game.i18n.language import _
from game.ui.platform.actions import Action, Pointer
from game.ui.shell.dialogs import Question
from game.ui.shell.scene import Shell

_GUARD = 0.7  # seconds in which a press meant to skip ahead cannot uncover a hand


class HandOverDialog(Question):
    def __init__(self, shell: Shell, name: str, last_move: str, take_over: Act, menu: Act) -> None:
        text = _("Pass the computer to {name}. Everyone else, look away.").format(name=name)
        answers = {_("Show my cards"): take_over, _("Menu"): menu}
        super().__init__(shell, name, f"{last_move}\n\n{text}".strip(), answers)
        self._menu = menu
        self._deaf_for = _GUARD

    @property
    def is_busy(self) -> bool:
        return self._deaf_for > 0

    def update(self, seconds: float) -> None:
        self._deaf_for -= seconds

    def on_pointer(self, pointer: Pointer) -> None:
        if not self.is_busy:
            super().on_pointer(pointer)

    def on_action(self, action: Action) -> None:
        if not self.is_busy or action not in (Action.ACCEPT, Action.PICK):
            super().on_action(action)
        else:
            self._deaf_for = _GUARD  # still hurrying the last move along

    def back(self) -> None:
        self.then(self._menu)()
