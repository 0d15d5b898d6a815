"""Opens whatever the player hands over: a match, house rules or a deck."""

import os
from functools import partial
from pathlib import Path

from game.controller.setup import Setup
from game.i18n.language import _
from game.model.settings import GameChoice
from game.problem import N_, Problem
from game.storage.matches.save_file import read_match
from game.ui.app import App
from game.ui.scenes.deck_import import DeckImportScene
from game.ui.scenes.files import FileBrowser
from game.ui.scenes.new_game import NewGameScene
from game.ui.scenes.review import ReviewScene
from game.ui.scenes.table import play_match

_PICTURES = (".png", ".jpg", ".jpeg", ".webp", ".svg")


def open_path(app: App, path: Path) -> None:
    """Anything that is not plainly a deck or house rules is tried as a match, under any name."""
    name = path.name.lower()
    if os.path.isdir(path) or name.endswith(".zip"):  # noqa: PTH112
        app.push(DeckImportScene(app, path))
    elif name.endswith((".toml", ".toml.txt")):
        setup = Setup(app.settings.last_game)
        setup.use(app.house_rules.adopt(path))
        app.unwind()
        app.push(NewGameScene(app, setup))
    elif name.endswith(_PICTURES):
        raise Problem(N_("To use your own cards, drop the whole folder or zip of pictures."))
    elif (saved := read_match(path)).match.is_over:
        # It may be someone else's, so it is shown without joining the archive and the statistics.
        app.push(ReviewScene(app, saved))
    else:
        play_match(app, app.store.adopt(path))


def open_dropped(app: App, paths: list[Path]) -> None:
    if len(paths) > 1 and any(path.suffix.lower() in _PICTURES for path in paths):
        open_path(app, paths[0].parent)
        return
    for path in paths:
        open_path(app, path)


def browse_for_match(app: App) -> None:
    if not isinstance(app.scene, FileBrowser):
        suffixes = (".scopa", ".json", ".txt", ".toml")
        app.push(FileBrowser(app, _("Open a file"), suffixes, partial(open_path, app)))


def start_at_once(app: App, rules_id: str) -> None:
    """That game at its usual seating and rules, with the last name and level."""
    last = Setup(app.settings.last_game)
    setup = Setup(last.remembered() if last.is_usual_company else GameChoice())
    setup.choose_game(rules_id)
    setup.reset()
    play_match(app, setup.start(app.maker))
