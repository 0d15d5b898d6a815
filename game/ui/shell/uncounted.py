"""The warning that some finished matches are in no count, wherever counts are shown."""

from collections.abc import Mapping

from game.i18n.language import _, ngettext
from game.i18n.phrases import describe_problem
from game.model.names import one_line
from game.problem import Problem
from game.ui.draw.theme import Style
from game.ui.shell.dialogs import message
from game.ui.shell.scene import Shell
from game.ui.widgets.base import Widget
from game.ui.widgets.buttons import Button
from game.ui.widgets.label import CENTRE
from game.ui.widgets.layout import Flow

_MOST_NAMED = 20


def uncounted_button(shell: Shell, causes: Mapping[str, Problem]) -> Widget | None:
    """It names each file, with its cause."""
    if not causes:
        return None

    def explain() -> None:
        lines = [f"{one_line(name)}\n{describe_problem(cause)}" for name, cause in causes.items()]
        advice = _("The files are left as they are, in the folder “archive”.")
        parts = [advice, *lines[:_MOST_NAMED], *["…"] * (len(lines) > _MOST_NAMED)]
        shell.stack.push(message(shell, "\n\n".join(parts), _("Not counted")))

    text = ngettext(
        "{count} finished match cannot be read, and is not counted.",
        "{count} finished matches cannot be read, and are not counted.",
        len(causes),
    ).format(count=len(causes))
    button = Button(text, explain, "uncounted", symbol="warning", style=Style.SMALL_BOLD)
    return Flow([button], align=CENTRE)
