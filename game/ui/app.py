"""What all scenes share, and the stack that holds them."""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Any

import pygame

from game.controller.new_match import MatchMaker
from game.controller.open_matches import OpenMatches
from game.engine.cards import PACK
from game.i18n.card_names import describe_problem
from game.i18n.language import set_language, system_language
from game.model.settings import Settings
from game.problem import Problem
from game.rulesets.catalogue import catalogue
from game.storage.files.crash_log import write_crash_log
from game.storage.files.paths import Home
from game.storage.house.store import HouseRuleStore
from game.storage.matches.store import MatchStore
from game.storage.settings.store import SettingsStore
from game.ui.cards.deck import deck_for
from game.ui.cards.masters import Masters
from game.ui.cards.sprites import CardArt
from game.ui.draw.surface_cache import fit_caches_to
from game.ui.draw.theme import Theme
from game.ui.platform.audio import Audio
from game.ui.platform.speech import Speech
from game.ui.platform.window import GameWindow

if TYPE_CHECKING:
    from game.ui.scenes.scene import Scene

_MASTER_HEIGHT = 0.37  # of the window: no card is drawn much larger
_TOAST_SECONDS = 3.5


@dataclass(frozen=True, slots=True)
class Options:
    """The command line's flags. They hold for one run and are not stored."""

    file: Path | None = None
    language: str | None = None
    size: tuple[int, int] | None = None
    seed: int | None = None
    rules: str | None = None


class App:
    def __init__(self, home: Home, options: Options) -> None:
        self.home = home
        self.store = MatchStore(home)
        self.house_rules = HouseRuleStore(home)
        self.matches = OpenMatches(self.store, lambda error: write_crash_log(home, error))
        self.maker = MatchMaker(options.seed)
        self.audio = Audio()
        self.speech = Speech()
        self.scenes: list[Scene] = []
        self.running = True
        self.uses_keys = False  # the focus shows only once keys or a controller are in use
        self.toast = ("", 0.0)
        self.last_folder: Path | None = None
        self._settings = SettingsStore(home)
        self._settings_problem: Problem | None = None
        self._forced_language = options.language
        self._arts: dict[str, CardArt] = {}
        self.window = GameWindow(options.size, self.settings.window)
        self.masters = Masters(1)
        self.theme = Theme(self.window.surface.size)
        self._apply_settings()

    @property
    def settings(self) -> Settings:
        return self._settings.current

    @property
    def language_choice(self) -> str:
        return self._forced_language or self.settings.language

    def change_settings(self, **changes: Any) -> None:
        if "language" in changes:
            self._forced_language = None
        self._write_settings(lambda: self._settings.update(**changes))
        self._apply_settings()

    def fit_window(self) -> None:
        size = self.window.surface.size
        self.theme = Theme(size, self.settings.zoom / 100, self.settings.high_contrast)
        fit_caches_to(size)
        self.masters.height = round(size[1] * _MASTER_HEIGHT)
        for scene in self.visible_scenes():
            scene.refresh()

    def art(self, rules_id: str | None = None) -> CardArt:
        """The cards for a rule set; by default, for the one last played."""
        key = rules_id or self.settings.last_game.rules
        if key not in self._arts:
            rule_set = catalogue().get(key) or next(iter(catalogue().values()))
            deck = deck_for(self.settings, rule_set, self.home.decks)
            self._arts[key] = CardArt(self.masters, deck)
        return self._arts[key]

    def prepare_cards(self, rules_id: str | None = None) -> None:
        self.masters.prepare(map(self.art(rules_id).deck.path, (None, *PACK)))

    def show_toast(self, text: str) -> None:
        self.toast = (text, _TOAST_SECONDS)
        self.speech.say(text)

    def take_notices(self) -> list[str]:
        stores = (self._settings, self.store, self.house_rules)
        return [describe_problem(each) for store in stores for each in store.take_notices()]

    @property
    def disk_problem(self) -> Problem | None:
        return self.matches.problem or self._settings_problem

    def retry_saving(self) -> None:
        self.matches.retry()
        if self._settings_problem:
            self._write_settings(self._settings.flush)

    @property
    def scene(self) -> "Scene":
        return self.scenes[-1]

    def visible_scenes(self) -> list["Scene"]:
        """The top screen, and the top dialog if there is one."""
        screens = [scene for scene in self.scenes if not scene.is_dialog]
        return [*screens[-1:], *(scene for scene in self.scenes[-1:] if scene.is_dialog)]

    def push(self, scene: "Scene") -> None:
        self.scenes.append(scene)
        self._entered()

    def pop(self) -> None:
        self.scenes.pop().close()
        self._entered()

    def replace(self, scene: "Scene") -> None:
        self.scenes.pop().close()
        self.push(scene)

    def unwind(self) -> None:
        """Close everything above the menu. A `push` or `go_home` must follow."""
        while len(self.scenes) > 1:
            self.scenes.pop().close()

    def go_home(self) -> None:
        self.unwind()
        self._entered()

    def ask_to_quit(self) -> None:
        pygame.event.post(pygame.event.Event(pygame.QUIT))

    def shut_down(self) -> None:
        self.unwind()
        if not self.window.is_full_screen:
            self._write_settings(lambda: self._settings.update(window=self.window.placement))
        self.retry_saving()
        self.speech.hush()
        self.masters.stop()
        self.window.close()

    def _entered(self) -> None:
        for scene in self.visible_scenes()[:-1]:
            scene.refresh()
        self.scene.enter()

    def _write_settings(self, write: Callable[[], object]) -> None:
        try:
            write()
        except Problem as problem:
            self._settings_problem = problem
        else:
            self._settings_problem = None

    def _apply_settings(self) -> None:
        settings = self.settings
        language = self.language_choice
        if language == "system":
            language = system_language(
                each["language"] for each in pygame.system.get_pref_locales()
            )
        set_language(language)
        self.audio.volume = 0 if settings.muted else settings.volume / 100
        self.speech.enabled = settings.speech
        self.window.set_full_screen(settings.full_screen)
        self._arts.clear()
        self.fit_window()
