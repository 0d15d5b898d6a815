"""Sends random input to the real window, and checks after each event that nothing is lost.

uv run python -m scripts.monkey [--events 1000000] [--seed 1] [--from-every-scene]
"""

import argparse
import os
import random
import shutil
import tempfile
from collections import Counter
from collections.abc import Iterator
from itertools import islice
from pathlib import Path
from unittest.mock import patch

import pygame

from game.controller.activities.match import MatchPlay
from game.controller.activities.turns import Turns
from game.engine.cards import PACK
from game.engine.match import Record
from game.model.home import Home
from game.resources import asset
from game.storage.matches.save_file import read_match
from game.ui.app import Options
from game.ui.harness.pilot import Pilot, go_headless
from game.ui.shell.files import FileBrowser
from game.ui.table.scene import TableScene
from scripts.screenshots import SCENE_GROUPS

_KEYS = (
    *[pygame.K_RETURN] * 8,
    *(pygame.K_LEFT, pygame.K_RIGHT, pygame.K_UP, pygame.K_DOWN, pygame.K_SPACE, pygame.K_TAB) * 2,
    *(pygame.K_ESCAPE, pygame.K_BACKSPACE, pygame.K_DELETE, pygame.K_HOME, pygame.K_PAGEDOWN),
    *(pygame.K_h, pygame.K_c, pygame.K_r, pygame.K_m, pygame.K_z, pygame.K_y, pygame.K_s),
    *(pygame.K_o, pygame.K_v, pygame.K_a, pygame.K_F1, pygame.K_F2, pygame.K_F3, pygame.K_F4),
)
_TEXTS = (
    *("a", "é", "7", "21", " ", "Zoë", "{name}", "%s", "名", "W" * 50, "²", "\u200b", "\0"),
    *("Ζωή", "Юля", "ليلى 2", "ก", "😀"),
)
_SIZES = ((960, 600), (960, 600), (1024, 768), (1280, 720), (1500, 600), (960, 1000))
_DRAWS_EVERY = 19
_PAGES = (*["new"] * 3, "matches", "settings", "learn", "album", "tour", *["today"] * 2)
_RARELY = (
    "back",
    "quit",
    "home",
    "give-up",
    "start-again",
    "leave",
    "review",
    "other:0",
)  # they end or stall the play
_LAID_OUT_BY_HAND = "table-six-picking"  # its cards do not add up to a pack


class Monkey:
    """It lives in `folder`, which also stands in for the player's home folder."""

    def __init__(self, folder: Path, seed: int) -> None:
        self.events = 0
        self.scenes: Counter[str] = Counter()
        self._folder = folder
        self._chance = random.Random(seed)
        self._checked: Record | None = None
        self.pilot = self._launch()

    def run(self, events: int) -> None:
        moves = {
            self._click_a_widget: 26,
            self._press_a_key: 30,
            self._click_a_card: 16,
            self._click_anywhere: 5,
            self._drag: 5,
            self._wait: 12,
            self._type: 2,
            self._scroll: 1.5,
            self._use_a_controller: 2,
            self._resize: 0.15,
            self._drop_a_file: 0.1,
            self._quit: 0.05,
            self._start_from_the_menu: 0.3,
        }
        home = dict.fromkeys(("HOME", "USERPROFILE"), str(self._folder))
        with patch.dict(os.environ, home):
            self._bring_home()  # a tour may have left it anywhere, and one click makes a backup
            while self.events < events:
                self._chance.choices(list(moves), list(moves.values()))[0]()
                if not self.pilot.app.running:
                    self.pilot.app.shut_down()
                    self.pilot = self._launch()

    def reseed(self, seed: str) -> None:
        self._chance.seed(seed)

    def close(self) -> None:
        self.pilot.quit()

    def _launch(self) -> Pilot:
        options = Options(size=_SIZES[0], seed=self._chance.getrandbits(32))
        with patch(
            "game.ui.platform.speech.find_voice", return_value=None
        ):  # or it would talk aloud
            return Pilot(Home.at(self._folder / "data"), options, draws_every=_DRAWS_EVERY)

    def _send(self, kind: int, **details: object) -> None:
        app = self.pilot.app
        scene = app.stack.top
        self.scenes[type(scene.activity if isinstance(scene, TableScene) else scene).__name__] += 1
        self.events += 1
        self.pilot.send(kind, **details)
        self._bring_home()
        self._check()

    def _bring_home(self) -> None:
        """The file browser must not lead the monkey out to export or back up among real files."""
        app = self.pilot.app
        folder = app.shell.last_folder
        if folder is None or not folder.resolve().is_relative_to(self._folder.resolve()):
            app.shell.last_folder = self._folder
            if isinstance(app.stack.top, FileBrowser):
                app.stack.top.enter()

    def _check(self) -> None:
        app = self.pilot.app
        for activity in (
            each.activity for each in app.stack.scenes if isinstance(each, TableScene)
        ):
            if isinstance(activity, Turns):
                state = activity.session.match.state
                held = (*state.hands, *state.board.piles, state.board.table, state.stock)
                assert sorted(card for cards in held for card in cards) == sorted(PACK)
            if isinstance(activity, MatchPlay):
                saved = activity.session.saved
                # Loading replays the whole match, so a file is loaded once for each position.
                if saved.match.record is not self._checked:
                    self._checked = saved.match.record
                    path = app.services.home.saves / f"{saved.id}.scopa"
                    if saved.match.is_over:
                        stored = list(map(read_match, app.services.home.archive.glob("*.scopa")))
                    else:
                        stored = [read_match(path)]
                    assert saved.match in [each.match for each in stored]
        assert not app.services.home.logs.exists(), "a computer player failed"

    def _point(self) -> tuple[int, int]:
        width, height = self.pilot.app.display.theme.size
        return self._chance.randrange(-5, width + 5), self._chance.randrange(-5, height + 5)

    def _card(self) -> tuple[int, int]:
        if (turn := self.pilot.turn) is None:
            return self._point()
        view = turn.selection.view
        cards = turn.selection.pickable if turn.selection.card else view.hand
        if not cards or self._chance.random() < 0.2:
            cards = view.hand + view.board.table
        return self.pilot.spot_of(self._chance.choice(cards))

    def _gesture(self, start: tuple[int, int], end: tuple[int, int]) -> None:
        self._send(pygame.MOUSEBUTTONDOWN, pos=start, button=pygame.BUTTON_LEFT)
        if end != start:
            self._send(pygame.MOUSEMOTION, pos=end)
        if self._chance.random() < 0.03:
            self._press_a_key()
        self._send(pygame.MOUSEBUTTONUP, pos=end, button=pygame.BUTTON_LEFT)

    def _click_a_widget(self) -> None:
        scene = self.pilot.scene
        widgets = [each for each in scene.layer.root.walk() if each.key]
        if not widgets or (isinstance(scene, TableScene) and self._chance.random() < 0.85):
            self._click_a_card()
            return
        weights = [
            0.3 if each.key in _RARELY else 6 if each.key == scene.first_focus else 1
            for each in widgets
        ]
        widget = self._chance.choices(widgets, weights)[0]
        scene.layer.reveal(widget)
        self._gesture(widget.rect.center, widget.rect.center)

    def _click_a_card(self) -> None:
        self._gesture(spot := self._card(), spot)

    def _click_anywhere(self) -> None:
        self._gesture(spot := self._point(), spot)

    def _drag(self) -> None:
        self._gesture(self._card(), self._point())

    def _press_a_key(self) -> None:
        key = self._chance.choice(_KEYS)
        modifiers = self._chance.choice((0, 0, 0, 0, 0, pygame.KMOD_LCTRL, pygame.KMOD_LSHIFT))
        scancode = (
            pygame.KSCAN_1 + self._chance.randrange(10) if self._chance.random() < 0.04 else 0
        )
        self._send(pygame.KEYDOWN, key=key, mod=modifiers, scancode=scancode)
        self._send(pygame.KEYUP, key=key, mod=modifiers)

    def _wait(self) -> None:
        self.pilot.pass_time(self._chance.choice((0.05, 0.3, 2.0)))
        self._send(pygame.MOUSEMOTION, pos=self._card())

    def _type(self) -> None:
        self._send(pygame.TEXTINPUT, text=self._chance.choice(_TEXTS))

    def _scroll(self) -> None:
        self._send(pygame.MOUSEWHEEL, y=self._chance.randint(-9, 9))

    def _use_a_controller(self) -> None:
        self._send(pygame.CONTROLLERBUTTONDOWN, button=self._chance.randrange(15))

    def _resize(self) -> None:
        self.pilot.app.window.resize(self._chance.choice(_SIZES))
        self._send(pygame.WINDOWSIZECHANGED)

    def _drop_a_file(self) -> None:
        own = [path for path in self._folder.rglob("*") if path.suffix in (".scopa", ".toml")]
        strangers = [
            asset("icon.png"),
            asset("cards"),
            asset("locale", "fr.po"),
            self._folder / "gone",
        ]
        backups = sorted(self._folder.rglob("*.zip"))
        choices = [*sorted(own)[:6], *backups[:2], *strangers, asset("cards", "mediterranean")]
        self._send(pygame.DROPFILE, file=str(self._chance.choice(choices)))
        self._send(pygame.DROPCOMPLETE)

    def _start_from_the_menu(self) -> None:
        """Random input alone would seldom leave the table, or get far into the other pages."""
        self.pilot.app.routes.menu()
        page = self._chance.choice(_PAGES)
        spot = self.pilot.widget(page)
        self.pilot.scene.layer.reveal(spot)
        self._gesture(spot.rect.center, spot.rect.center)
        for _ in range(self._chance.randrange(12)):
            self._click_a_widget()

    def _quit(self) -> None:
        self._send(pygame.QUIT)


def _from_a_first_launch(folder: Path, events: int, seed: int) -> Iterator[Monkey]:
    monkey = Monkey(folder, seed)
    while monkey.events < events:
        monkey.run(min(events, monkey.events + 20_000))
        print(f"{monkey.events} events", flush=True)
    monkey.close()
    yield monkey


def _from_every_scene(folder: Path, events: int, seed: int) -> Iterator[Monkey]:
    """Chance seldom finds the deepest scenes, so a monkey is led to each stop of the tour."""
    before = folder / "first-launch"
    before.mkdir()
    for number, part in enumerate(SCENE_GROUPS):
        after = shutil.copytree(before, folder / f"part-{number}")
        guide = Monkey(after, number)
        names = list(part(guide.pilot))
        guide.close()
        for stop, name in enumerate(names, 1):
            if name != _LAID_OUT_BY_HAND:
                print(name, flush=True)
                monkey = Monkey(shutil.copytree(before, folder / f"{number}-{name}"), number)
                list(islice(part(monkey.pilot), stop))
                monkey.reseed(f"{seed} {name}")
                monkey.run(events)
                monkey.close()
                yield monkey
        before = after


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--events", type=int, default=1_000_000)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--from-every-scene", action="store_true", help="so many events from each")
    flags = parser.parse_args()
    go_headless()
    let_loose = _from_every_scene if flags.from_every_scene else _from_a_first_launch
    scenes = Counter[str]()
    with tempfile.TemporaryDirectory() as folder:
        for monkey in let_loose(Path(folder), flags.events, flags.seed):
            scenes += monkey.scenes
    for scene, count in scenes.most_common():
        print(f"{count:8} {scene}")
    print(f"{scenes.total():8} in all")


if __name__ == "__main__":
    main()
