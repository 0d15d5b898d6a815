"""Backing up everything to one file, and restoring from one."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from game.controller.background import IsCancelled, Report
from game.controller.backup.restored import Restored
from game.i18n.language import _
from game.i18n.phrases import describe_problem
from game.problem import Problem
from game.ui.draw.theme import Style
from game.ui.shell.dialogs import message
from game.ui.shell.files import FileBrowser
from game.ui.shell.scene import Shell
from game.ui.shell.waiting import wait_for
from game.ui.widgets.base import Widget
from game.ui.widgets.buttons import Button, form
from game.ui.widgets.label import Label
from game.ui.widgets.layout import Column, Flow, Padded


def backup_page(shell: Shell) -> Widget:
    def part(words: str, button: Button) -> Widget:
        return Padded(Column([Flow([button]), Label(words, Style.SMALL)], 8), 8, 10)

    routes = shell.routes
    saving = _(
        "One file holds every player, with their matches, progress, house rules and decks. "
        "Keep it on a memory stick, or take it to a new computer."
    )
    restoring = _(
        "Adds a backup to what is here, and erases nothing. "
        "You can also drop the file on the window."
    )
    back_up = Button(
        _("Back up everything"), routes.back_up, "back-up", primary=True, symbol="export"
    )
    restore = Button(_("Restore a backup"), routes.browse_for_backup, "restore", symbol="folder")
    return form([part(saving, back_up), part(restoring, restore)])


def ask_where_to_back_up(
    shell: Shell, write: Callable[[Path, Report, IsCancelled], tuple[Path, list[Problem]]]
) -> None:
    def tell(written: tuple[Path, list[Problem]]) -> None:
        path, left_out = written
        lines = [_("The backup is in {path}").format(path=path), *map(describe_problem, left_out)]
        shell.stack.push(message(shell, "\n\n".join(lines), _("Backup made")))

    def start(folder: Path) -> None:
        wait_for(shell, _("Backing up…"), partial(write, folder), tell)

    title = _("Back up everything")
    shell.stack.push(FileBrowser(shell, title, (), start, _("Back up to this folder")))


def restore_backup(shell: Shell, restore: Callable[[Report], Restored]) -> None:
    def tell(added: Restored) -> None:
        shell.routes.menu()
        counts = {
            _("Players"): added.people,
            _("Matches"): added.matches,
            _("House rules"): added.house_rules,
            _("Decks"): added.decks,
        }
        lines = [_("{name}: {value}").format(name=n, value=v) for n, v in counts.items() if v]
        text = "\n".join([_("These were added:"), *lines])
        if not lines:
            text = (
                _("Its players and matches were already here. The rest of it was added.")
                if added.has_more
                else _("Everything in this backup is already here.")
            )
        shell.stack.push(message(shell, text, _("Backup restored")))

    shell.routes.menu()  # no match is in play while the saves change
    wait_for(shell, _("Restoring…"), lambda report, _: restore(report), tell, may_cancel=False)
