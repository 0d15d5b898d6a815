"""The table's menu."""

from collections.abc import Callable
from functools import partial

from pygame import Rect

from game.controller.activities.signals import Pause
from game.controller.session import Session
from game.engine.deal_code import name_deal_code
from game.engine.rules import ONE_ROUND
from game.i18n.language import _
from game.i18n.match_words import cast_of, match_title, moment_name, progress_line
from game.i18n.tour_words import way_out
from game.model.names import clean_name
from game.ui.draw.theme import Style
from game.ui.shell.dialogs import TextPrompt
from game.ui.shell.routes import Destination
from game.ui.shell.scene import Dialog, Shell
from game.ui.widgets.base import Paint, Widget
from game.ui.widgets.buttons import Button, Icon, Tile, form, small_button
from game.ui.widgets.faces import side_faces
from game.ui.widgets.label import CENTRE, Label, note
from game.ui.widgets.layout import Column, Flow, Grid, Panel, Row


def ask_for_title(shell: Shell, session: Session) -> None:
    def keep(title: str) -> None:
        session.save_under_name(title)
        shell.voice.show_toast(_("Saved as “{title}”.").format(title=clean_name(title)))

    usual = moment_name(session.saved, len(session.match.record.rounds))
    why = _("This moment is kept for good, under Saved matches. The match goes on saving itself.")
    shell.stack.push(TextPrompt(shell, _("Save under a name"), usual, keep, explanation=why))


class _Entry(Tile):
    """A line of the menu, written straight on the paper."""

    def draw_ground(self, paint: Paint) -> None:
        theme, colours = paint.theme, paint.theme.colours
        if paint.hovered is self:
            paint.canvas.box(self.rect, colours.well, theme.px(6), colours.brass, theme.px(1))
        else:
            line = Rect(self.rect.bottomleft, (self.rect.width, theme.px(1)))
            paint.canvas.fill(line, colours.edge)


def _entry(symbol: str, text: str, action: Callable[[], object], key: str) -> Tile:
    parts = [Icon(symbol, 24, "accent"), Label(text, Style.BOLD).growing(), Icon("forward", 14)]
    return _Entry(Row(parts, 12), action, key, padding=(8, 8))


class PauseMenu(Dialog):
    first_focus = "resume"
    widest = 700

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
            _entry("book", _("Rules"), self._show_rules, "rules"),
            _entry("settings", _("Settings"), self.routes.settings, "settings"),
            _entry("keys", _("Keys"), self.routes.keys, "keys"),
            _entry(
                "pencil",
                _("Save under a name"),
                partial(ask_for_title, self.shell, session),
                "save-as",
            ),
            _entry("export", _("Export"), partial(self.routes.export, session.saved), "export"),
        ]
        aids = [
            small_button(_(aid.label.template), aid.act and self.then(aid.act), f"aid:{n}")
            for n, aid in enumerate(self._aids())
        ]
        facts = [_("Deal code: {code}").format(code=code)]
        if not session.save_problem:
            facts.append(_("The match is saved after every move."))
        return Column(
            [
                Grid([self._standing(), Column(entries, 2)], 270, 22),
                Flow(aids, 8, CENTRE) if aids else None,
                note(" · ".join(facts), CENTRE),
            ],
            11,
        )

    def _standing(self) -> Widget:
        """Who plays, and how the match stands."""
        saved = self._session.saved
        cast, record, totals = cast_of(saved), saved.match.record, saved.match.totals
        size = min(64, 170 / len(totals), 130 * len(totals) / len(saved.players))
        lines: list[Widget | None] = [
            Row(
                [
                    side_faces(saved, side, size),
                    Label(cast.side(side), Style.SMALL_BOLD).growing(),
                    Label(str(total), Style.HEADING) if record.rules.target != ONE_ROUND else None,
                ]
            )
            for side, total in enumerate(totals)
        ]
        progress = progress_line(record.rules, len(record.rounds))
        return Panel(form([Label(progress, Style.SMALL_BOLD, "quiet", CENTRE), *lines]), 14)

    def buttons(self) -> list[Widget | None]:
        return [
            Button(_("Back to the game"), self.back, "resume", primary=True),
            Button(way_out(self._session.saved), self._leave, "home"),
        ]

    def _show_rules(self) -> None:
        record = self._session.match.record
        self.routes.rules(record.rules, record.seating, self._session.saved.house_name)
