"""One frame: events in, time on, and only what changed out to the screen."""

import math
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import pygame
from pygame.event import Event

from game.i18n.card_names import describe_problem
from game.i18n.language import _
from game.problem import Problem
from game.ui.app import App, Options
from game.ui.draw.canvas import Canvas, Compositor
from game.ui.notices import draw_notices
from game.ui.platform.actions import DOUBLE_CLICK, Action, Pointer, Touch
from game.ui.platform.devices import Devices, number_key
from game.ui.scenes.dialogs import Question, TextPrompt, message
from game.ui.scenes.keys import KeysScene
from game.ui.scenes.menu import MenuScene
from game.ui.scenes.opening import browse_for_match, open_dropped, open_path, start_at_once

_RETRY_SECONDS = 3.0
_SAME_SPOT = 8  # design units
_TOUCHES = {
    pygame.MOUSEMOTION: Touch.MOVE,
    pygame.MOUSEBUTTONDOWN: Touch.PRESS,
    pygame.MOUSEBUTTONUP: Touch.RELEASE,
}
_UNCOVERED = (pygame.WINDOWEXPOSED, pygame.WINDOWSIZECHANGED, pygame.WINDOWRESTORED)


class Loop:
    def __init__(self, app: App, options: Options) -> None:
        self.app = app
        self.devices = Devices()
        self.compositor = Compositor()
        self._until_retry = _RETRY_SECONDS
        self._card_version = 0
        self._was_busy = True
        self._last_click = ((0, 0), 0.0)
        self._dropped: list[Path] = []
        menu = MenuScene(app)
        app.push(menu)
        with self._explaining_problems():
            if options.file:
                open_path(app, options.file)
            elif options.rules:
                start_at_once(app, options.rules)
            else:
                menu.offer_lessons()

    def frame(self, seconds: float) -> bool:
        """Says whether anything is going on, so that the caller can rest when nothing is."""
        is_busy = self.step(seconds)
        if is_busy or self._was_busy:
            self.draw()
        self._was_busy = is_busy
        return is_busy

    def step(self, seconds: float) -> bool:
        """A frame without its drawing."""
        app, events = self.app, pygame.event.get()
        if app.window.surface.size != app.theme.size:
            self.compositor.forget()
            self._was_busy = True
            app.fit_window()
        for event in events:
            with self._explaining_problems():
                self._handle(event)
        with self._explaining_problems():
            return self._advance(seconds) or bool(events)
        return True

    @contextmanager
    def _explaining_problems(self) -> Iterator[None]:
        try:
            yield
        except Problem as problem:
            self.app.push(message(self.app, describe_problem(problem)))

    def draw(self) -> None:
        app = self.app
        canvas = Canvas(app.theme.size)
        for scene in app.visible_scenes():
            scene.draw(canvas)
        draw_notices(canvas, app)
        if self.compositor.paint(canvas, app.window.surface):
            app.window.show()

    def _advance(self, seconds: float) -> bool:
        app = self.app
        scene, is_busy = app.scene, app.scene.is_busy
        scene.update(seconds)
        is_busy |= app.scene is not scene
        if notices := app.take_notices():
            app.push(message(app, "\n\n".join(notices)))
        text, left = app.toast
        app.toast = (text, max(0.0, left - seconds))
        self._last_click = (self._last_click[0], self._last_click[1] - seconds)
        self._until_retry -= seconds
        if retrying := self._until_retry <= 0 and app.disk_problem is not None:
            self._until_retry = _RETRY_SECONDS
            app.retry_saving()
        sharper, self._card_version = app.masters.version != self._card_version, app.masters.version
        return is_busy or bool(left or notices) or retrying or sharper

    def _handle(self, event: Event) -> None:
        app = self.app
        if event.type == pygame.QUIT or event.type == pygame.WINDOWCLOSE:
            self._quit()
        elif event.type in _UNCOVERED:
            self.compositor.forget()
        elif event.type in _TOUCHES:
            self._point(event)
        elif event.type == pygame.MOUSEWHEEL:
            app.scene.on_pointer(
                Pointer(Touch.WHEEL, app.window.to_pixels(pygame.mouse.get_pos()), event.y)
            )
        elif event.type in (pygame.KEYDOWN, pygame.KEYUP):
            self._key(event)
        elif event.type == pygame.TEXTINPUT:
            app.scene.on_text(event.text)
        elif event.type == pygame.DROPFILE:
            self._dropped.append(Path(event.file))
        elif event.type == pygame.DROPCOMPLETE and self._dropped:
            paths, self._dropped = self._dropped, []
            open_dropped(app, paths)
        elif action := self.devices.controller_action(event):
            self._act(action)

    def _point(self, event: Event) -> None:
        touch, button = _TOUCHES[event.type], getattr(event, "button", pygame.BUTTON_LEFT)
        app, scene, position = self.app, self.app.scene, self.app.window.to_pixels(event.pos)
        # The second half of a double click would press whatever has taken the button's place.
        spot, seconds_left = self._last_click
        is_echo = seconds_left > 0 and math.dist(spot, position) < app.theme.px(_SAME_SPOT)
        if button != pygame.BUTTON_LEFT or (is_echo and touch is Touch.PRESS):
            return
        app.uses_keys &= touch is Touch.MOVE
        scene.layer.clicked = None
        scene.on_pointer(Pointer(touch, position))
        if (clicked := scene.layer.clicked) and not clicked.repeats:
            self._last_click = (position, DOUBLE_CLICK)

    def _key(self, event: Event) -> None:
        repeated, scene = self.devices.is_repeat(event), self.app.scene
        if event.type == pygame.KEYUP or scene.on_editing_key(event):
            return
        if (number := number_key(event)) is not None and not repeated:
            self.app.uses_keys = True
            scene.on_number(number)
        elif action := self.devices.key_action(event, repeated):
            self._act(action)

    def _act(self, action: Action) -> None:
        app, settings = self.app, self.app.settings
        if action is Action.FULL_SCREEN:
            app.change_settings(full_screen=not settings.full_screen)
        elif action is Action.MUTE:
            app.change_settings(muted=not settings.muted)
            app.show_toast(_("Sound on") if settings.muted else _("Sound off"))
        elif action is Action.SPEECH and not app.speech.is_available:
            app.show_toast(_("No voice is installed on this computer."))
        elif action is Action.SPEECH:
            app.change_settings(speech=not settings.speech)
            app.show_toast(_("Speech off") if settings.speech else _("Speech on"))
            app.scene.enter()
        elif action is Action.HELP and not isinstance(app.scene, KeysScene):
            app.push(KeysScene(app))
        elif action is Action.OPEN and not isinstance(app.scene, TextPrompt):
            browse_for_match(app)
        elif action is Action.SAVE_AS and not isinstance(app.scene, TextPrompt):
            app.visible_scenes()[0].on_action(action)  # the table, even under a score sheet
        else:
            app.scene.on_action(action)
            app.uses_keys = True

    def _quit(self) -> None:
        app = self.app
        app.retry_saving()
        if app.matches.problem is None:
            app.running = False
        elif not isinstance(app.scene, _QuitUnsaved):
            app.push(_QuitUnsaved(app))


class _QuitUnsaved(Question):
    def __init__(self, app: App) -> None:
        text = _(
            "The latest moves could not be saved, and will be lost if you quit now. "
            "Free some space, or export the match to another place from the table’s menu."
        )
        answers = {_("Stay"): None, _("Quit anyway"): lambda: setattr(app, "running", False)}
        super().__init__(app, _("Not saved"), text, answers)
