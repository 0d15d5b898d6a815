"""The table's menu."""

from collections.abc import Callable, Mapping

from game.controller.session import Session
from game.engine.deal_code import name_deal_code
from game.i18n.language import _
from game.i18n.match_words import game_name, match_title
from game.ui.app import App
from game.ui.scenes.dialogs import TextPrompt
from game.ui.scenes.export import export_match
from game.ui.scenes.keys import KeysScene
from game.ui.scenes.scene import Dialog
from game.ui.scenes.settings import SettingsScene
from game.ui.widgets.base import Widget
from game.ui.widgets.buttons import Button
from game.ui.widgets.label import CENTRE, note
from game.ui.widgets.layout import Column, Grid


def ask_for_title(app: App, session: Session) -> None:
    def rename(title: str) -> None:
        session.rename(title)
        if not session.save_problem:
            app.show_toast(_("Saved as “{title}”.").format(title=session.saved.title))

    current = session.saved.title or game_name(session.match.record.rules)
    app.push(TextPrompt(app, _("Save under a name"), current, rename))


class PauseMenu(Dialog):
    first_focus = "resume"
    widest = 620

    def __init__(
        self,
        app: App,
        session: Session,
        show_rules: Callable[[], object],
        aids: Callable[[], Mapping[str, Callable[[], object] | None]],
    ) -> None:
        super().__init__(app)
        self._session = session
        self._show_rules = show_rules
        self._aids = aids

    def title(self) -> str:
        return match_title(self._session.saved)

    def introduction(self) -> str:
        return _("Menu")

    def body(self) -> Widget:
        app, session = self.app, self._session
        code = name_deal_code(session.match.record.deal_code)
        entries = [
            *(
                Button(text, self.then(act) if act else None, f"aid:{n}")
                for n, (text, act) in enumerate(self._aids().items())
            ),
            Button(_("Rules"), self._show_rules, "rules"),
            Button(_("Settings"), lambda: app.push(SettingsScene(app)), "settings"),
            Button(_("Keys"), lambda: app.push(KeysScene(app)), "keys"),
            Button(_("Save under a name"), lambda: ask_for_title(app, session), "save-as"),
            Button(_("Export"), lambda: export_match(app, session.saved), "export"),
        ]
        facts = [_("Deal code: {code}").format(code=code)]
        if not session.save_problem:
            facts.append(_("The match is saved after every move."))
        return Column([Grid(entries, 220, 10), note("\n".join(facts), CENTRE)], 14)

    def buttons(self) -> list[Widget | None]:
        return [
            Button(_("Back to the game"), self.back, "resume", primary=True),
            Button(_("Main menu"), self.app.go_home, "home"),
        ]
