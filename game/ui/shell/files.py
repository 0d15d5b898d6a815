"""Choosing a file or a folder. pygame has no system dialog for it."""

import errno
import os
import sys
from collections.abc import Callable
from functools import partial
from pathlib import Path

import platformdirs

from game.i18n.language import _
from game.problem import Problem
from game.ui.draw.theme import Style
from game.ui.platform.folders import Listing, list_folder, volumes
from game.ui.shell.scene import Page, Shell
from game.ui.widgets.base import Widget
from game.ui.widgets.buttons import Button, Icon, Tile, pager, small_button
from game.ui.widgets.label import Label, note
from game.ui.widgets.layout import Column, Flow, Grid, Row
from game.ui.widgets.text_field import TextField

_PAGE = 36
_LONGEST_PATH = 1000


def _places() -> list[tuple[str, Path]]:
    places = {
        _("Home folder"): Path.home(),
        _("Desktop"): platformdirs.user_desktop_path(),
        _("Documents"): platformdirs.user_documents_path(),
        _("Downloads"): platformdirs.user_downloads_path(),
    }
    own = [(name, path) for name, path in places.items() if os.path.isdir(path)]  # noqa: PTH112
    return own + volumes()


def refusal(error: Exception, platform: str = sys.platform) -> str:
    # A folder's own permissions give EACCES; macOS's privacy protection gives EPERM.
    if platform == "darwin" and isinstance(error, OSError) and error.errno == errno.EPERM:
        return _(
            "macOS keeps Scopa out of that folder. Allow it in System Settings, under "
            "Privacy & Security, Files and Folders, or drop the file on this window."
        )
    return _("That folder cannot be opened.")


class FileBrowser(Page):
    """Lists folders and the files with these `suffixes`. `folder_text` lets a folder be chosen."""

    first_focus = "up"

    def __init__(
        self,
        shell: Shell,
        title: str,
        suffixes: tuple[str, ...],
        chosen: Callable[[Path], object],
        folder_text: str = "",
        *,
        advice: str = "",
        stays_open: bool = False,
    ) -> None:
        """With `stays_open` it waits under what `chosen` opens, which may yet refuse the choice."""
        super().__init__(shell)
        self._title = title
        self._suffixes = suffixes
        self._chosen = chosen
        self._folder_text = folder_text
        self._advice = advice
        self._stays_open = stays_open
        self._places: list[tuple[str, Path]] = []
        self._listing = Listing([], is_cut=False)
        self._complaint = ""
        self._typed = ""  # in the path's field, which need not be the folder that is listed
        self._page = 0

    def enter(self) -> None:
        self._places = _places()
        # The last folder may have been on a stick that is now out.
        for folder in (self._folder, Path.home(), Path(Path.home().anchor)):
            if os.path.isdir(folder):  # noqa: PTH112
                self.shell.last_folder = folder
                break
        self._typed = str(self._folder)
        self._go(self._folder)
        super().enter()

    def title(self) -> str:
        return self._title

    def body(self) -> Widget:
        path = TextField(
            "path",
            _("Folder"),
            self._typed,
            partial(setattr, self, "_typed"),
            submit=partial(self._use_typed, chooses=False),
            longest=_LONGEST_PATH,
        )
        up = small_button(_("Up"), lambda: self._go(self._typed_path.parent), "up")
        places = [
            small_button(name, partial(self._go, p), f"place:{p}:{name}")
            for name, p in self._places
        ]
        entries, is_cut = self._listing
        shown = entries[self._page * _PAGE :][:_PAGE]
        listing = Grid([self._entry(*each) for each in shown], 280, 6, fill=False)
        nothing = note(_("Scopa can open nothing in this folder.")) if self._suffixes else None
        name = next((name for name, p in self._places if p == self._folder), self._folder.name)
        here = Label(name, Style.BOLD, "accent", one_line=True)
        parts = [
            Label(self._instruction, Style.SMALL_BOLD),
            Flow(places),
            Row([up, Icon("folder", tone="accent"), here.growing(), path.growing()]),
            Label(self._complaint, tone="warning") if self._complaint else None,
            note(_("This folder is too full to show it all. Type a name after the folder’s."))
            if is_cut
            else None,
            listing if shown else nothing,
            pager(self._page, len(entries), _PAGE, self._turn_to),
        ]
        return Column(parts, 12)

    def footer(self) -> Widget:
        if not self._folder_text:
            return note(_("You can also drop a file on the window."))
        choose = Button(
            self._folder_text, partial(self._use_typed, chooses=True), "choose", primary=True
        )
        return Row([note(self._advice).growing(), choose])

    @property
    def _instruction(self) -> str:
        if not self._folder_text:
            return _("Go to the folder or memory stick that holds the file, then choose the file.")
        text = _("Choose a folder or a memory stick, then press “{button}”.")
        return text.format(button=self._folder_text)

    @property
    def _folder(self) -> Path:
        return self.shell.last_folder or Path.home()

    @property
    def _typed_path(self) -> Path:
        return self._folder / os.path.expanduser(self._typed.strip().strip('"'))  # noqa: PTH111

    def _entry(self, is_file: bool, name: str) -> Tile:
        label = Label(name, Style.SMALL_BOLD, one_line=True).growing()
        content = Row([Icon("file" if is_file else "folder", tone="accent"), label], 8)
        action = partial(self._choose if is_file else self._go, self._folder / name)
        return Tile(content, action, f"entry:{name}", padding=(10, 8))

    def _turn_to(self, page: int) -> None:
        self._page = page
        self.refresh()

    def _use_typed(self, *, chooses: bool) -> None:
        path = self._typed_path
        is_file = bool(self._suffixes) and os.path.isfile(path)  # noqa: PTH113
        # A folder that is listed already may be one that can be written in but not read.
        if is_file or (chooses and path == self._folder) or (self._go(path) and chooses):
            self._choose(path)

    def _go(self, folder: Path) -> bool:
        """False if it is refused. What was typed then stays, to be corrected."""
        try:
            self._listing = list_folder(folder, self._suffixes)
        except (OSError, ValueError) as error:
            self._complaint = refusal(error)
            self.voice.speech.say(self._complaint, interrupt=True)
        else:
            self.shell.last_folder, self._page, self._complaint = folder, 0, ""
            self._typed = str(folder)
        self.refresh()
        return not self._complaint

    def _choose(self, path: Path) -> None:
        if self._stays_open:
            self._chosen(path)
            return
        self.stack.pop()
        try:
            self._chosen(path)
        except Problem:
            self.stack.push(self)  # for another try
            raise
