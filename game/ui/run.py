"""Runs the loop until the player quits, and turns any crash into a message and a log."""

import gc
import pkgutil
import sys
from contextlib import suppress
from importlib import import_module

import pygame

from game.controller.background import in_background
from game.controller.services import write_crash_log
from game.i18n.language import _, set_language, system_language
from game.model.home import Home
from game.model.keepsakes import keepsakes
from game.model.tour import tables
from game.ui import scenes
from game.ui.app import App, Options
from game.ui.loop import Loop
from game.ui.platform.pacing import Pacer
from game.ui.platform.video import start_video
from game.ui.shell.dialogs import message

_LONGEST_STEP = 0.15  # seconds; a stall must not swallow an animation
_FAILED_FRAMES_ALLOWED = 3


def run(options: Options) -> int:
    home = Home.default()
    set_language(options.language or system_language())
    try:
        start_video()
    except pygame.error:
        return _no_screen()
    app = None
    try:
        app = App(home, options)
        keep_going(Loop(app, options))
    except KeyboardInterrupt:
        pass
    except Exception as error:
        text = _crash_report(home, error)
        print(text, file=sys.stderr)
        with suppress(pygame.error):
            pygame.display.message_box("Scopa", text, "error")
        return 1
    finally:
        if app:
            app.shut_down()
    return 0


def guarded_frame(loop: Loop, seconds: float) -> bool | None:
    """A frame's result, or None if it failed and the player has been taken to the menu."""
    app = loop.app
    try:
        return loop.frame(seconds)
    except Exception as error:
        app.services.retry_saving()
        app.routes.menu()
        app.stack.push(message(app.shell, _crash_report(app.services.home, error)))
        return None


def keep_going(loop: Loop) -> None:
    loop.frame(0)
    gc.freeze()  # what has been loaded stays, so no collection need look through it
    gc.enable()
    # These can wait until the menu is up.
    loop.app.display.prepare_cards()
    loop.pads.listen()
    loop.app.voice.speech.watch_for_reader()
    in_background(load_the_rest)
    in_background(loop.app.services.histories.catch_up)
    pacer, failures = Pacer(), 0
    is_busy: bool | None = True
    while loop.app.running:
        seconds = min(pacer.wait(is_busy=bool(is_busy), is_hidden=loop.is_hidden), _LONGEST_STEP)
        # When even the menu keeps failing, the error is let through to end the program.
        can_recover = failures < _FAILED_FRAMES_ALLOWED
        is_busy = guarded_frame(loop, seconds) if can_recover else loop.frame(seconds)
        failures = failures + 1 if is_busy is None else 0


def load_the_rest() -> None:
    """Import every scene and read the larger catalogues, so that no click has to."""
    from game.model.lessons import lessons
    from game.model.puzzles import book
    from game.model.set_pieces import set_pieces
    from game.model.story import chapters
    from game.ui import match_flow  # noqa: F401

    for module in pkgutil.walk_packages(scenes.__path__, f"{scenes.__name__}."):
        import_module(module.name)
    for read in (lessons, book, keepsakes, chapters, set_pieces, tables):
        read()


def _crash_report(home: Home, error: Exception) -> str:
    if log := write_crash_log(home, error):
        return _("Something went wrong. Your matches are kept. The details are in {path}").format(
            path=log
        )
    return _("Something went wrong, and no log could be written. Your matches are kept.")


def _no_screen() -> int:
    print(_("Scopa cannot open a window, because no screen was found."), file=sys.stderr)
    return 1
