"""The table's menu."""

from game.controller.activities.signals import Pause
from game.controller.session import Session
from game.engine.deal_code import name_deal_code
from game.i18n.language import _
from game.i18n.match_words import game_name, match_title
from game.ui.shell.dialogs import TextPrompt
from game.ui.shell.routes import Destination
from game.ui.shell.scene import Dialog, Shell
from game.ui.widgets.base import Widget
from game.ui.widgets.buttons import Button
from game.ui.widgets.label import CENTRE, note
from game.ui.widgets.layout import Column, Grid


def ask_for_title(shell: Shell, session: Session) -> None:
    def rename(title: str) -> None:
        session.rename(title)
        if not session.save_problem:
            shell.voice.show_toast(_("Saved as “{title}”.").format(title=session.saved.title))

    current = session.saved.title or game_name(session.match.record.rules)
    shell.stack.push(TextPrompt(shell, _("Save under a name"), current, rename))


class PauseMenu(Dialog):
    first_focus = "resume"
    widest = 620

    def __init__(self, shell: Shell, menu: Pause, leave: Destination) -> None:
        super().__init__(shell)
        self._session = menu.session
        self._aids = menu.aids
        self._leave = leave

    def title(self) -> str:
        return match_title(self._session.saved)

    def introduction(self) -> str:
        return _("Menu")

    def body(self) -> Widget:
        session = self._session
        code = name_deal_code(session.match.record.deal_code)
        entries = [
            *(
                Button(_(aid.label.template), aid.act and self.then(aid.act), f"aid:{n}")
                for n, aid in enumerate(self._aids())
            ),
            Button(_("Rules"), self._show_rules, "rules"),
            Button(_("Settings"), self.routes.settings, "settings"),
            Button(_("Keys"), self.routes.keys, "keys"),
            Button(_("Save under a name"), lambda: ask_for_title(self.shell, session), "save-as"),
            Button(_("Export"), lambda: self.routes.export(session.saved), "export"),
        ]
        facts = [_("Deal code: {code}").format(code=code)]
        if not session.save_problem:
            facts.append(_("The match is saved after every move."))
        return Column([Grid(entries, 220, 10), note("\n".join(facts), CENTRE)], 14)

    def buttons(self) -> list[Widget | None]:
        return [
            Button(_("Back to the game"), self.back, "resume", primary=True),
            Button(_("Main menu"), self._leave, "home"),
        ]

    def _show_rules(self) -> None:
        record = self._session.match.record
        self.routes.rules(record.rules, record.seating, self._session.saved.house_name)
