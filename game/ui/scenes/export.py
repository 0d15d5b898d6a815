"""Writing a match to a `.scopa` file to share."""

import os
from functools import partial
from pathlib import Path

from game.i18n.language import _
from game.i18n.match_words import game_name
from game.model.names import clean_name
from game.model.saved import SavedMatch
from game.storage.matches.save_file import file_name_for, write_match
from game.ui.app import App
from game.ui.scenes.dialogs import Question, TextPrompt
from game.ui.scenes.files import FileBrowser


def export_match(app: App, saved: SavedMatch) -> None:
    def write(path: Path) -> None:
        write_match(path, saved)
        app.show_toast(_("Exported to {path}").format(path=path))

    def name(folder: Path, text: str) -> None:
        path = folder / file_name_for(clean_name(text.removesuffix(".scopa")))
        if os.path.lexists(path):
            question = _("“{name}” already exists in that folder.").format(name=path.name)
            answers = {_("Cancel"): None, _("Replace"): partial(write, path)}
            app.push(Question(app, _("Are you sure?"), question, answers))
        else:
            write(path)

    def ask(folder: Path) -> None:
        usual = saved.title or f"{game_name(saved.match.record.rules)} {saved.updated:%Y-%m-%d}"
        app.push(TextPrompt(app, _("File name"), usual, partial(name, folder)))

    app.push(FileBrowser(app, _("Export"), (), ask, _("Export to this folder")))
