"""Puts the program together. Only the loop and the harness hold all of it."""

from dataclasses import dataclass
from pathlib import Path

import pygame

from game.controller.services import Services
from game.i18n.figures import follow_figures
from game.i18n.language import set_language, system_language
from game.model.home import Home
from game.model.names import one_line
from game.problem import N_, Problem
from game.ui.platform.window import GameWindow
from game.ui.shell.display import Display
from game.ui.shell.scene import Scene
from game.ui.shell.stack import Stack
from game.ui.shell.voice import Voice
from game.ui.wiring import Wiring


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
        self.running = True
        self.services = Services(home, options.seed, options.language)
        self.preferences = self.services.preferences
        settings = self.preferences.current()
        self.window = GameWindow(options.size, settings.window, maximised=settings.maximised)
        self.display = Display(
            self.window.surface.size,
            self.preferences.current,
            home.decks,
            self.services.backs,
            lambda: self.preferences.person,
        )
        self.voice = Voice()
        self.stack: Stack[Scene] = Stack()
        self.routes = Wiring(self.services, self.stack, self.display, self.voice)
        self.shell = self.routes.shell
        follow_figures(self._shows_figures)
        self.preferences.on_change = self._apply_settings
        self._apply_settings()

    def fit_window(self) -> None:
        self.display.fit(self.window.surface.size)
        for scene in self.stack.visible():
            scene.refresh()

    def follow_music(self, seconds: float, is_away: bool) -> None:
        """Once a frame: keep the tune and the ambience in step with the screen and the settings."""
        scene, when = self.stack.visible()[0], "never" if is_away else self.display.settings.music
        place = self.display.place(scene.rules_id, scene.place_id)
        has_tune = when == "always" or (when == "menus" and not scene.is_at_table)
        is_seen = self.display.scenery(scene.rules_id, scene.place_id) is place
        has_ambience, is_ducked = is_seen and when != "never", self.voice.speech.is_speaking
        self.voice.ambience.follow(place.id if has_ambience else None, seconds, is_ducked=is_ducked)
        # The mixer halts while it decodes the next loop, which would break into the tune.
        has_tune &= self.voice.ambience.playing in (None, place.id)
        self.voice.music.follow(place.id if has_tune else None, seconds, is_ducked=is_ducked)

    def replace_lost_deck(self) -> list[Problem]:
        """Fall back on the game's own cards, and give the notice that says so."""
        if (name := self.display.take_lost_deck()) is None:
            return []
        self.preferences.change(deck="auto")
        text = N_("The deck “{name}” can no longer be read, so the game’s own cards are in use.")
        return [Problem(text, name=one_line(name))]

    def shut_down(self) -> None:
        self.stack.unwind()
        self.preferences.remember(
            window=self.window.normal_placement, maximised=self.window.is_maximised
        )
        self.services.retry_saving()
        self.voice.close()
        self.display.masters.stop()
        self.window.close()
        follow_figures()

    def _shows_figures(self) -> bool:
        is_asked = any(scene.asks_for_figures for scene in self.stack.scenes)
        return is_asked or self.preferences.current().shows_figures

    def _apply_settings(self) -> None:
        settings, language = self.preferences.current(), self.preferences.language
        if language == "system":
            language = system_language(
                each["language"] for each in pygame.system.get_pref_locales()
            )
        set_language(language)
        self.voice.audio.volume = 0 if settings.muted else settings.volume / 100
        self.voice.music.volume = 0 if settings.muted else settings.music_volume / 100
        self.voice.ambience.volume = self.voice.music.volume
        self.voice.speech.is_wanted = settings.speech
        self.window.set_full_screen(settings.full_screen)
        self.display.forget_decks()
        self.fit_window()
