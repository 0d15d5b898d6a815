"""Drives the real window through input events, for the self-test, the benchmark and the tests."""

import os
import time
from collections.abc import Callable

import pygame
from pygame.event import Event

from game.engine.cards import Card
from game.engine.moves import Move
from game.model.home import Home
from game.model.saved import SavedMatch
from game.ui.app import App, Options
from game.ui.loop import Loop
from game.ui.platform.presses import DOUBLE_CLICK, RUN_GAP
from game.ui.platform.video import start_video
from game.ui.scenes.play.how_to_win import HowToWin
from game.ui.shell.scene import Scene
from game.ui.shell.waiting import Waiting
from game.ui.table.overlay.hand_over import HandOverDialog
from game.ui.table.scene import TableScene
from game.ui.table.turn.turn import Turn
from game.ui.widgets.base import Widget

FRAME = 1 / 60
_PATIENCE = 120  # seconds


def go_headless() -> None:
    os.environ["SDL_VIDEODRIVER"] = "dummy"
    os.environ["SDL_AUDIODRIVER"] = "dummy"


class Pilot:
    def __init__(self, home: Home, options: Options, draws_every: int = 1) -> None:
        """Drawing is most of a frame's work, so a long run may draw only some of its frames."""
        self._draws_every = draws_every
        self._frames = 0
        start_video()
        pygame.event.clear()
        self.app = App(home, options)
        self.loop = Loop(self.app, options)
        self.loop.frame(0)
        self._sit_out_waiting()

    @property
    def scene(self) -> Scene:
        return self.app.stack.top

    @property
    def turn(self) -> Turn | None:
        scene = self.scene
        return scene.turn if isinstance(scene, TableScene) else None

    def pass_time(self, seconds: float) -> None:
        self._frames += 1
        self.loop.step(seconds)
        if self._frames % self._draws_every == 0:
            self.loop.draw()

    def send(self, kind: int, **details: object) -> None:
        pygame.event.post(Event(kind, details))
        self.pass_time(FRAME)
        self._sit_out_waiting()

    def _sit_out_waiting(self) -> None:
        """Whether the sign appears depends on the machine's speed, and a test must not."""
        self.wait_until(lambda: not isinstance(self.scene, Waiting), FRAME)

    def _pause(self) -> None:
        """Long enough for the next press to count as meant."""
        is_showing_a_hand = self.turn or isinstance(self.scene, HandOverDialog)
        is_hasty = is_showing_a_hand and self.app.shell.presses.is_in_a_run
        self.pass_time((RUN_GAP if is_hasty else DOUBLE_CLICK) + FRAME)

    def hover(self, position: tuple[int, int]) -> None:
        self.send(pygame.MOUSEMOTION, pos=position)

    def click_at(self, position: tuple[int, int]) -> None:
        self.hover(position)
        self.send(pygame.MOUSEBUTTONDOWN, pos=position, button=pygame.BUTTON_LEFT)
        self.send(pygame.MOUSEBUTTONUP, pos=position, button=pygame.BUTTON_LEFT)

    def press(self, key: int, modifiers: int = 0) -> None:
        self.send(pygame.KEYDOWN, key=key, mod=modifiers)
        self.send(pygame.KEYUP, key=key, mod=modifiers)

    def widget(self, key: str) -> Widget:
        if widget := self.scene.layer.find(key):
            return widget
        raise LookupError(f"{type(self.scene).__name__} has no {key!r}")

    def click(self, *keys: str) -> None:
        """Click these widgets in turn, scrolling to each."""
        for key in keys:
            self._pause()
            self.scene.layer.reveal(self.widget(key))
            self.click_at(self.widget(key).rect.center)

    def spot_of(self, card: Card) -> tuple[int, int]:
        """A point on the card's left edge, which a fan always leaves uncovered."""
        scene = self.scene
        assert isinstance(scene, TableScene)
        pose = scene.stage.poses()[card]
        return round(pose.x - pose.height * scene.stage.layout.ratio * 0.34), round(pose.y)

    def play(self, move: Move) -> None:
        """Make the move with the mouse."""
        self._pause()
        turn = self.turn
        self.click_at(self.spot_of(move.card))
        for card in move.take:
            if (
                turn
                and self.turn is turn
                and turn.selection.card
                and card not in turn.selection.picked
            ):
                self.click_at(self.spot_of(card))
        if self.turn is turn and self.scene.layer.find("take"):
            self.click("take")
        if self.turn is turn and turn and not turn.complaint and not self.scene.is_busy:
            raise AssertionError(f"the clicks did not play {move}")

    def wait_until(self, condition: Callable[[], object], step: float = 0.5) -> None:
        """Let game time pass in large steps, and real time for work in the background."""
        deadline = time.monotonic() + _PATIENCE
        while not condition():
            if time.monotonic() > deadline:
                raise TimeoutError(f"stuck in {type(self.scene).__name__}")
            self.pass_time(step)
            time.sleep(0.001)

    def wait_for_input(self) -> None:
        self.wait_until(lambda: not self.scene.is_busy)

    def play_on(self, choose: Callable[[Turn], Move], stop: Callable[[], object]) -> None:
        """Play every turn and pass every sheet and hand-over, until `stop`."""
        while not stop():
            self.wait_until(lambda: stop() or self.turn or not isinstance(self.scene, TableScene))
            if stop():
                return
            if self.turn:
                self.play(choose(self.turn))
            else:
                self.wait_for_input()
                self.click(self.scene.first_focus)

    def start(self, saved: SavedMatch) -> TableScene:
        self.app.routes.play_match(saved, returns_to=self.app.routes.menu)
        if isinstance(self.scene, HowToWin):
            self.scene.back()
        assert isinstance(self.scene, TableScene)
        return self.scene

    def resize(self, size: tuple[int, int]) -> None:
        self.app.window.resize(size)
        self.loop.draw()

    def quit(self) -> None:
        self.send(pygame.QUIT)
        self.app.shut_down()
