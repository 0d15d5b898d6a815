"""The everyday dialogs: a message, a question, and a line of text to type."""

from collections.abc import Callable, Mapping

from game.i18n.language import _
from game.ui.shell.scene import Dialog, Shell
from game.ui.widgets.base import Widget
from game.ui.widgets.buttons import Button
from game.ui.widgets.label import CENTRE, Label, note
from game.ui.widgets.layout import Column
from game.ui.widgets.text_field import TextField


class Question(Dialog):
    """The first answer is the one that Enter gives. Esc closes it with none."""

    first_focus = "answer:0"

    def __init__(
        self,
        shell: Shell,
        title: str,
        text: str,
        answers: Mapping[str, Callable[[], object] | None],
    ) -> None:
        super().__init__(shell)
        self.text = text
        self._title = title
        self._answers = answers

    def title(self) -> str:
        return self._title

    def body(self) -> Widget:
        return Label(self.text, align=CENTRE)

    def buttons(self) -> list[Widget | None]:
        return [
            Button(text, self.then(action), f"answer:{place}", primary=place == 0)
            for place, (text, action) in enumerate(self._answers.items())
        ]


def message(shell: Shell, text: str, title: str | None = None) -> Question:
    return Question(shell, _("Please note") if title is None else title, text, {_("OK"): None})


class TextPrompt(Dialog):
    """`check` returns what is wrong with the text, which keeps the dialog open."""

    first_focus = "text"

    def __init__(
        self,
        shell: Shell,
        title: str,
        text: str,
        accept: Callable[[str], object],
        *,
        explanation: str = "",
        check: Callable[[str], str] = lambda text: "",
    ) -> None:
        super().__init__(shell)
        self._title = title
        self._accept = accept
        self._explanation = explanation
        self._check = check
        self._complaint = ""
        self._field = TextField("text", title, text, submit=self._submit)
        self._field.select_all()

    def title(self) -> str:
        return self._title

    def body(self) -> Widget:
        complaint = Label(self._complaint, tone="warning") if self._complaint else None
        return Column(
            [note(self._explanation) if self._explanation else None, self._field, complaint]
        )

    def buttons(self) -> list[Widget | None]:
        return [
            Button(_("OK"), self._submit, "ok", primary=True),
            Button(_("Cancel"), self.back, "cancel"),
        ]

    def _submit(self) -> None:
        text = self._field.text.strip()
        self._complaint = self._check(text) if text else _("Type something first.")
        if self._complaint:
            self.voice.speech.say(self._complaint, interrupt=True)
            self.refresh()
        else:
            self.stack.pop()
            self._accept(text)
