"""The table's menu."""

from functools import partial

from pygame import Rect

from game.controller.activities.controls import Act
from game.controller.activities.signals import Pause
from game.controller.play.session import Session
from game.engine.rules import ONE_ROUND
from game.engine.shuffle import name_deal_code
from game.i18n.language import _
from game.i18n.match_words import cast_of, match_title, moment_name, progress_line
from game.model.names import clean_name
from game.ui.draw.theme import Style
from game.ui.shell.dialogs import TextPrompt
from game.ui.shell.routes import Destination
from game.ui.shell.scene import Dialog, Shell
from game.ui.widgets.base import Paint, Widget
from game.ui.widgets.buttons import Button, Icon, Tile, form
from game.ui.widgets.faces import side_faces
from game.ui.widgets.label import CENTRE, Label
from game.ui.widgets.layout import Column, Grid, Panel, Row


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


def _entry(symbol: str, text: str, action: Act | None, key: str) -> Tile:
    parts = [Icon(symbol, 24, "accent"), Label(text, Style.BOLD).growing()]
    return _Entry(Row(parts, 12), action, key, padding=(8, 8))


class PauseMenu(Dialog):
    first_focus = "resume"
    widest = 700

    def __init__(self, shell: Shell, menu: Pause, leave: Destination) -> None:
        super().__init__(shell)
        self._menu = menu
        self._session = menu.session
        self._leave = leave

    def title(self) -> str:
        return match_title(self._session.saved)

    def introduction(self) -> str:
        return _("Menu")

    def body(self) -> Widget:
        again, give_up = self._menu.start_again, self._menu.give_up
        entries = [
            _entry(
                "bookmark", _("Save"), partial(ask_for_title, self.shell, self._session), "save-as"
            ),
            _entry("door", _("Save and quit"), self._leave, "home"),
            _entry("again", _("Start again"), self.then(again), "start-again") if again else None,
            _entry("flag", _("Give up"), self.then(give_up), "give-up") if give_up else None,
            _entry("book", _("Rules"), self._show_rules, "rules"),
            _entry("settings", _("Settings"), self.routes.settings, "settings"),
        ]
        return Grid([Column(entries, 2), Column([self._standing()])], 270, 22)

    def buttons(self) -> list[Widget | None]:
        more = partial(self.stack.push, _MoreMenu(self.shell, self._menu))
        return [
            Button(_("Resume"), self.back, "resume", primary=True, symbol="play"),
            self._hands(),
            Button(_("More options"), more, "more"),
        ]

    def _hands(self) -> Widget | None:
        if not (turn := self._menu.turn_hands):
            return None
        text = _("Hide the hands") if self._session.saved.open_to_all else _("Open the hands")
        return Button(text, self.then(turn), "hands", symbol="eye")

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

    def _show_rules(self) -> None:
        record = self._session.match.record
        self.routes.rules(record.rules, record.seating, self._session.saved.house_name)


class _MoreMenu(Dialog):
    """What is seldom wanted, kept within reach of a controller."""

    first_focus = "keys"
    widest = 460

    def __init__(self, shell: Shell, menu: Pause) -> None:
        super().__init__(shell)
        self._menu = menu

    def title(self) -> str:
        return _("More options")

    def body(self) -> Widget:
        saved = self._menu.session.saved
        code = _("Deal code: {code}").format(code=name_deal_code(saved.match.record.deal_code))
        entries = [
            _entry("keys", _("Keys"), self.routes.keys, "keys"),
            _entry("export", _("Export"), partial(self.routes.export, saved), "export"),
        ]
        for step in self._menu.undo_and_redo:
            name = step.command.name.lower()
            closing_both_menus = step.act and self.then(self.then(step.act))
            entries.append(_entry(name, _(step.label.template), closing_both_menus, name))
        return Column([Column(entries, 2), Label(code, align=CENTRE)], 14)

    def buttons(self) -> list[Widget | None]:
        return [Button(_("Back"), self.back, "back")]
