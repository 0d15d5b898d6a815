"""Makes the choices of New game by its clicks, for every test and script that needs a match."""

from collections.abc import Sequence
from typing import Any

import pygame

from game.controller.new_game.setup import Setup
from game.engine.seating import Seat
from game.model.characters import characters
from game.rulesets.catalogue import catalogue
from game.ui.harness.pilot import Pilot
from game.ui.scenes.setup.new_game import NewGameScene


def setup_of(pilot: Pilot) -> Setup:
    return next(each.setup for each in pilot.app.stack.scenes if isinstance(each, NewGameScene))


def lay_table(
    pilot: Pilot,
    game: str = "",
    players: int = 0,
    *,
    people: Sequence[Seat] = (),
    computers: Sequence[Seat] = (),
    level: str = "",
    options: Sequence[str] = (),
    code: str = "",
    name: str = "",
) -> None:
    """Open New game unless it is open, and leave it ready to deal.

    `people` and `computers` are the seats to give to one, `options` the keys to click on the page
    of options, and `name` what to type in the first seat.
    """
    if not isinstance(pilot.scene, NewGameScene):
        pilot.app.routes.menu()
        pilot.app.routes.new_game()
    setup = setup_of(pilot)
    if game:
        pick_game(pilot, game, opener="more")
    while players and (missing := players - setup.seating.players):
        pilot.click("chair:plus" if missing > 0 else "chair:minus")
    for seat in people:
        free = setup.unseated
        pilot.click(f"seat:{seat}", *([f"who:{free[0].id}"] if free else ["guest", "done"]))
    for seat in computers:
        face = next(key for key in characters() if all(key != each.face for each in setup.cast))
        pilot.click(f"seat:{seat}", f"character:{face}")
    while level and setup.level != level:
        pilot.click("level")
    if options:
        pilot.click("options", *options, "done")
    if code:
        pilot.click("options", "code", "answer:2")
        pilot.send(pygame.TEXTINPUT, text=code)
        pilot.click("ok", "done")
    if name:
        pilot.click("seat:0", "name")
        pilot.press(pygame.K_a, pygame.KMOD_CTRL)
        pilot.send(pygame.TEXTINPUT, text=name)
        pilot.click("done")


def start(pilot: Pilot, game: str = "", players: int = 0, **choices: Any) -> None:
    """As `lay_table`, and deal."""
    lay_table(pilot, game, players, **choices)
    pilot.click("deal")


def pick_game(pilot: Pilot, game: str, opener: str = "games") -> None:
    """By its own tile if it has one, and otherwise in the list that `opener` leads to."""
    if not pilot.scene.layer.find(f"game:{game}"):
        pilot.click(opener, f"family:{catalogue()[game].family}")
    pilot.click(f"game:{game}")
