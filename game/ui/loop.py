"""One frame: events in, time on, and only what changed out to the screen."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path

import pygame
from pygame.event import Event

from game.i18n.language import _
from game.model.settings import NEWCOMER
from game.problem import Problem
from game.ui.app import App, Options
from game.ui.platform.actions import Action, Pointer, Touch
from game.ui.platform.devices import (
    Devices,
    in_latin_letters,
    is_mac_full_screen_key,
    letter_key,
    number_key,
)
from game.ui.platform.pads import Pads
from game.ui.screen import Screen
from game.ui.shell.dialogs import Question, TextPrompt, message
from game.ui.shell.waiting import Waiting

_RETRY_SECONDS = 3.0
_TOUCHES = {
    pygame.MOUSEMOTION: Touch.MOVE,
    pygame.MOUSEBUTTONDOWN: Touch.PRESS,
    pygame.MOUSEBUTTONUP: Touch.RELEASE,
}
# After any of these the button's release may never arrive, or arrive with a later click.
_POINTER_LOST = (
    *(pygame.WINDOWFOCUSLOST, pygame.WINDOWLEAVE),
    *(pygame.WINDOWMINIMIZED, pygame.WINDOWHIDDEN),
)
_HIDES = {
    **dict.fromkeys((pygame.WINDOWMINIMIZED, pygame.WINDOWHIDDEN), True),
    **dict.fromkeys((pygame.WINDOWRESTORED, pygame.WINDOWSHOWN, pygame.WINDOWMAXIMIZED), False),
    **dict.fromkeys((pygame.WINDOWFOCUSGAINED, pygame.MOUSEBUTTONDOWN, pygame.KEYDOWN), False),
}
_BEHIND = {pygame.WINDOWFOCUSLOST: True, pygame.WINDOWFOCUSGAINED: False}
_INPUT = (pygame.MOUSEBUTTONDOWN, pygame.KEYDOWN, pygame.CONTROLLERBUTTONDOWN)
_ENDS_COMPOSING = (pygame.MOUSEBUTTONDOWN, pygame.CONTROLLERBUTTONDOWN)
_UNCOVERED = (pygame.WINDOWEXPOSED, pygame.WINDOWSIZECHANGED, pygame.WINDOWRESTORED)


class Loop:
    def __init__(self, app: App, options: Options) -> None:
        self.app = app
        self.devices = Devices()
        self.pads = Pads()
        self.screen = Screen(app)
        app.shell.show_press = self.screen.show_press
        self._until_retry = _RETRY_SECONDS
        self._card_version = 0
        self._was_busy = True
        self._has_changed = False
        self.is_hidden = self._is_behind = False
        self._is_composing = False  # at any point of this frame
        self._dropped: list[Path] = []
        app.routes.menu()
        with self._explaining_problems():
            app.routes.once_people_are_known(partial(self._open_at_launch, options))

    def frame(self, seconds: float) -> bool:
        """Says whether anything is going on, so that the caller can rest when nothing is."""
        is_busy = self.step(seconds)
        if (is_busy or self._was_busy or self._has_changed) and not self.is_hidden:
            self.screen.draw(at_once=False)
        self._was_busy = is_busy
        return is_busy

    def step(self, seconds: float) -> bool:
        """A frame without its drawing."""
        app, events = self.app, pygame.event.get()
        self.screen.follow_window(seconds, at_once=any(each.type in _INPUT for each in events))
        app.window.follow(events, seconds)
        app.voice.device.follow(events, seconds)
        app.shell.presses.update(seconds)
        self.pads.update(seconds)
        self._is_composing = False
        for event in events:
            with self._explaining_problems():
                self._handle(event)
        with self._explaining_problems():
            self._follow_pad(self.pads.repeated())
        field = app.stack.top.typing_field
        app.window.accept_text(field.rect if field else None)
        with self._explaining_problems():
            return self._advance(seconds) or bool(events) or self.pads.is_held
        return True

    def _open_at_launch(self, options: Options) -> None:
        app, library = self.app, self.app.services.library
        if app.services.is_unused():
            app.preferences.change(**NEWCOMER)
        settings = app.preferences.current()
        if options.file:
            from game.ui.opening import open_path

            open_path(app.shell, app.services, options.file)
        elif options.rules:
            from game.controller.new_game.setup import Setup

            saved = Setup.at_once(settings.last_game, options.rules).start(library.maker)
            app.routes.play_match(saved, returns_to=app.routes.menu)
        elif not (settings.is_newcomer or settings.tutorial_offered or library.unfinished()):
            app.routes.offer_lessons()

    @contextmanager
    def _explaining_problems(self) -> Iterator[None]:
        try:
            yield
        except Problem as problem:
            self._explain(problem)

    def _explain(self, *problems: Problem) -> None:
        from game.i18n.phrases import describe_problem

        self.app.stack.push(message(self.app.shell, "\n\n".join(map(describe_problem, problems))))

    def draw(self) -> None:
        """The whole picture, however long that takes."""
        self.screen.draw(at_once=True)

    def _animate(self, seconds: float) -> bool:
        """Says whether something keeps moving. A blink is drawn, but does not wake the loop."""
        scenes = [] if self.is_hidden else self.app.stack.visible()
        had_changed = self._has_changed
        self._has_changed = sum(scene.animate(seconds) for scene in scenes) > 0
        return had_changed and self._has_changed

    def _advance(self, seconds: float) -> bool:
        app = self.app
        scene, is_busy = app.stack.top, app.stack.top.is_busy
        scene.update(seconds)
        if len(app.stack.scenes) == 1:  # the title
            app.routes.greet()
        is_busy |= (
            self._animate(seconds) or app.stack.top is not scene or self.screen.is_catching_up
        )
        if notices := [*app.services.take_notices(), *app.replace_lost_deck()]:
            self._explain(*notices)
        if app.voice.speech.take_new_reader():
            app.voice.show_toast(_("Speech on"))
            app.stack.top.enter()
        toast = app.voice.toast
        app.voice.update(seconds)
        app.follow_music(seconds, self.is_hidden or self._is_behind)
        self._until_retry -= seconds
        if retrying := self._until_retry <= 0 and app.services.disk_problem is not None:
            self._until_retry = _RETRY_SECONDS
            app.services.retry_saving()
        sharper, self._card_version = (
            app.display.masters.version != self._card_version,
            app.display.masters.version,
        )
        return is_busy or bool(toast or notices) or retrying or sharper

    def _handle(self, event: Event) -> None:
        app = self.app
        self.is_hidden = _HIDES.get(event.type, self.is_hidden)
        self._is_behind = _BEHIND.get(event.type, self._is_behind)
        self._follow_composing(event)
        self._follow_pad(self.pads.action(event))
        if event.type == pygame.QUIT or event.type == pygame.WINDOWCLOSE:
            self._quit()
        elif event.type in _UNCOVERED:
            self.screen.forget()
        elif event.type in _POINTER_LOST:
            app.stack.top.on_pointer(Pointer(Touch.CANCEL, (0, 0)))
        elif event.type in _TOUCHES:
            self._point(event)
        elif event.type == pygame.MOUSEWHEEL:
            app.stack.top.on_pointer(
                Pointer(Touch.WHEEL, app.window.to_pixels(pygame.mouse.get_pos()), event.y)
            )
        elif event.type in (pygame.KEYDOWN, pygame.KEYUP):
            app.display.uses_controller = False
            self._key(in_latin_letters(event))
        elif event.type == pygame.TEXTINPUT:
            app.stack.top.on_text(event.text)
        elif event.type == pygame.DROPFILE:
            self._dropped.append(Path(event.file))
        elif event.type == pygame.DROPCOMPLETE and self._dropped:
            from game.ui.opening import open_dropped

            paths, self._dropped = self._dropped, []
            if not isinstance(app.stack.top, Waiting):
                open_dropped(app.shell, app.services, paths)

    def _follow_pad(self, action: Action | None) -> None:
        display = self.app.display
        if display.pad is not self.pads.make:
            display.pad = self.pads.make
            self.app.stack.top.refresh()
        if action:
            display.uses_controller = True
            self._act(action)

    def _follow_composing(self, event: Event) -> None:
        scene = self.app.stack.top
        if (field := scene.typing_field) is None:
            return
        self._is_composing |= bool(field.composing)
        if event.type == pygame.TEXTEDITING:
            field.compose(event.text, event.start, event.length)
            if event.text:
                scene.layer.focus(field)
        elif event.type == pygame.WINDOWFOCUSLOST:
            field.compose("")
        elif field.composing and event.type in _ENDS_COMPOSING:
            scene.on_text(field.composing)  # or a click on Done would lose a name's last syllable
            self.app.window.accept_text(None)  # the input method starts afresh

    def _point(self, event: Event) -> None:
        if getattr(event, "button", pygame.BUTTON_LEFT) != pygame.BUTTON_LEFT:
            return
        app, touch = self.app, _TOUCHES[event.type]
        position, theme = app.window.to_pixels(event.pos), app.display.theme
        if touch is Touch.RELEASE and not pygame.Rect((0, 0), theme.size).collidepoint(position):
            touch = Touch.CANCEL
        pointer = Pointer(touch, position, is_finger=getattr(event, "touch", False))
        if app.shell.presses.admit_pointer(pointer, theme.unit):
            app.display.uses_keys &= touch is Touch.MOVE
            app.stack.top.on_pointer(pointer)

    def _key(self, event: Event) -> None:
        repeated, scene = self.devices.is_repeat(event), self.app.stack.top
        # The key that ends a composition may come just before the news of it, or just after.
        if event.type == pygame.KEYUP or self._is_composing or scene.on_editing_key(event):
            return
        action, letter = self.devices.key_action(event, repeated), letter_key(event)
        if letter is not None and not repeated and scene.on_letter(letter, action):
            self.app.display.uses_keys = True
        elif (number := number_key(event)) is not None and not repeated:
            self.app.display.uses_keys = True
            self.app.shell.presses.allow_repeat()
            scene.on_number(number)
        elif is_mac_full_screen_key(event):
            # The Mac's Window menu answers this key itself, except in the game's own full screen.
            if self.app.window.is_full_screen:
                self._act(Action.FULL_SCREEN)
        elif action:
            self._act(action)

    def _act(self, action: Action) -> None:
        app, settings = self.app, self.app.display.settings
        if not app.shell.presses.admit_action(action):
            return
        if action is Action.FULL_SCREEN:
            app.preferences.change(full_screen=not settings.full_screen)
        elif action is Action.MUTE:
            app.preferences.change(muted=not settings.muted)
            app.voice.show_toast(_("Sound on") if settings.muted else _("Sound off"))
        elif action is Action.SPEECH and not app.voice.speech.is_available:
            app.voice.show_toast(_("No voice is installed on this computer."))
        elif action is Action.SPEECH:
            was_on = app.voice.speech.enabled
            app.preferences.change(speech=not was_on)
            app.voice.show_toast(_("Speech off") if was_on else _("Speech on"))
            app.stack.top.enter()
        elif action is Action.HELP:
            app.routes.keys()
        elif action is Action.OPEN and not isinstance(app.stack.top, TextPrompt | Waiting):
            app.routes.browse_for_match()
        elif action is Action.SAVE_AS and not isinstance(app.stack.top, TextPrompt):
            app.stack.visible()[0].on_action(action)  # the table, even under a score sheet
        else:
            app.stack.top.on_action(action)
            app.display.uses_keys = True

    def _quit(self) -> None:
        app = self.app
        app.services.retry_saving()
        if app.services.library.problem is None:
            app.running = False
        elif not isinstance(app.stack.top, _QuitUnsaved):
            app.stack.push(_QuitUnsaved(app))


class _QuitUnsaved(Question):
    def __init__(self, app: App) -> None:
        text = _(
            "The latest moves could not be saved, and will be lost if you quit now. "
            "Free some space, or export the match to another place from the table’s menu."
        )
        answers = {_("Stay"): None, _("Quit anyway"): lambda: setattr(app, "running", False)}
        super().__init__(app.shell, _("Not saved"), text, answers)
