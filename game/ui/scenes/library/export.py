"""Writing a match to a `.scopa` file to share."""

import os
from functools import partial
from pathlib import Path

from game.controller.matches.library import Library
from game.i18n.language import _
from game.i18n.match_words import game_name
from game.model.saved import SavedMatch
from game.ui.shell.dialogs import Question, TextPrompt
from game.ui.shell.files import FileBrowser
from game.ui.shell.scene import Shell


def export_match(shell: Shell, library: Library, saved: SavedMatch) -> None:
    def write(path: Path) -> None:
        library.export(saved, path)
        shell.voice.show_toast(_("Exported to {path}").format(path=path))

    def name(folder: Path, text: str) -> None:
        path = library.export_path(folder, text)
        if os.path.lexists(path):
            question = _("“{name}” already exists in that folder.").format(name=path.name)
            answers = {_("Cancel"): None, _("Replace"): partial(write, path)}
            shell.stack.push(Question(shell, _("Are you sure?"), question, answers))
        else:
            write(path)

    def ask(folder: Path) -> None:
        usual = saved.title or f"{game_name(saved.match.record.rules)} {saved.updated:%Y-%m-%d}"
        shell.stack.push(TextPrompt(shell, _("File name"), usual, partial(name, folder)))

    shell.stack.push(FileBrowser(shell, _("Export"), (), ask, _("Export to this folder")))
