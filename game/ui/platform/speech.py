"""Speaks through the player's screen reader or the system's voice, on a thread of its own."""

import shutil
import sys
import threading
import time
from collections import deque
from contextlib import suppress

from game.i18n.language import _, current_language
from game.ui.platform.synthesisers import Prism, SpeechDispatcher, Synthesiser

_LONGEST_GOODBYE = 0.5  # seconds
_LONGEST_OPENING = 8.0
_LONGEST_START = 4.0
_SLOWEST_PACE = 6  # letters a second; eSpeak at its slowest says nearly 8
_LOOK_EVERY = 5.0


def find_voice(platform: str = sys.platform) -> Synthesiser | None:
    if platform in ("win32", "darwin"):
        return Prism()
    program = shutil.which("speech-dispatcher")
    return SpeechDispatcher(program) if program else None


class Speech:
    def __init__(self) -> None:
        self.is_wanted: bool | None = False  # None leaves it to whether a screen reader runs
        self._voice = find_voice()
        self._waiting: deque[str] = deque()
        self._changed = threading.Condition()
        self._hushed = threading.Event()
        self._worker: threading.Thread | None = None
        self._due: float | None = None  # when the phrase being said must have ended
        self._next_look: float | None = None
        self._has_reader = self._has_greeted = self._has_failed = self._is_closed = False
        self._lacking = ""  # a language with no voice

    @property
    def enabled(self) -> bool:
        return self._has_reader if self.is_wanted is None else self.is_wanted

    @property
    def is_available(self) -> bool:
        return self._voice is not None

    @property
    def is_speaking(self) -> bool:
        """Play waits for this, so a voice that has failed does not count until it works again."""
        return not (self._is_idle() or self._has_failed)

    @property
    def trouble(self) -> str:
        if self.enabled and self._has_failed:
            return _("The voice is not answering. Check the computer’s sound.")
        if self.enabled and self._lacking == current_language():
            return _("No voice was found for this language, so words may sound wrong.")
        return ""

    def watch_for_reader(self) -> None:
        with self._changed:
            self._next_look = 0.0
            self._wake()

    def take_new_reader(self) -> bool:
        """Whether a screen reader has just turned speech on."""
        had_reader, self._has_greeted = self._has_greeted, self._has_reader
        return self.is_wanted is None and self._has_greeted and not had_reader

    def update(self) -> None:
        """Gives up on a phrase that should have ended, wherever the voice is stuck."""
        with self._changed:
            if self._due is not None and time.monotonic() > self._due:
                self._has_failed, self._due = True, None
                self.hush()

    def say(self, text: str, *, interrupt: bool = False) -> None:
        """Moves queue up so that none is missed; what the player asks for interrupts."""
        if not (self.enabled and self._voice and text.strip()):
            return
        with self._changed:
            if interrupt:
                self.hush()
            if self._has_failed:  # play has gone on, so only the latest words are worth a try
                self._waiting.clear()
            self._waiting.append(" ".join(text.split()))
            if self._due is None:
                self._allow(_LONGEST_OPENING)
            self._wake()

    def hush(self) -> None:
        with self._changed:
            self._waiting.clear()
            self._hushed.set()
            self._changed.notify_all()

    def wait(self, seconds: float | None = None) -> None:
        with self._changed:
            self._changed.wait_for(self._is_idle, seconds)

    def close(self) -> None:
        """Waits for the hush to be passed on, or the voice would talk on after the game."""
        with self._changed:
            self._is_closed = True
            self.hush()
        if self._worker:
            self._worker.join(_LONGEST_GOODBYE)

    def _is_idle(self) -> bool:
        return self._due is None

    def _allow(self, seconds: float) -> None:
        with self._changed:
            self._due = time.monotonic() + seconds

    def _wake(self) -> None:
        # Always the same thread, since Windows ties a voice to the one that opened it.
        if self._voice and not self._worker:
            self._worker = threading.Thread(target=self._work, args=[self._voice], daemon=True)
            self._worker.start()
        self._changed.notify_all()

    def _work(self, voice: Synthesiser) -> None:
        while True:
            with self._changed:
                if not self._waiting:
                    self._due = None
                    self._changed.notify_all()
                    if not (self._hushed.is_set() or self._is_time_to_look()):
                        self._changed.wait(_LOOK_EVERY)
                        continue
                is_hushed, is_last = self._hushed.is_set(), self._is_closed
                self._hushed.clear()
                if text := self._waiting.popleft() if self._waiting else "":
                    self._allow(_LONGEST_OPENING)
            if is_hushed:
                try:
                    voice.stop()
                except OSError:
                    voice.close()
            if is_last:
                return voice.close()
            if self._is_time_to_look():
                self._next_look = time.monotonic() + _LOOK_EVERY
                with suppress(OSError):
                    self._has_reader = voice.find_reader()
            if text:
                self._speak(voice, text)

    def _is_time_to_look(self) -> bool:
        is_watching = self._next_look is not None and time.monotonic() >= self._next_look
        return is_watching and self.is_wanted is not False

    def _speak(self, voice: Synthesiser, text: str) -> None:
        language = current_language()
        # A voice that was kept may have gone since the last phrase, so it gets a second try.
        for _attempt in range(2):
            if self._hushed.is_set():
                return
            try:
                self._lacking = "" if voice.choose(language) else language
                self._allow(_LONGEST_START + len(text) / _SLOWEST_PACE)
                if not self._hushed.is_set():
                    voice.speak(text, self._hushed)
            except OSError:
                voice.close()
            else:
                self._has_failed &= self._hushed.is_set()
                return
        self._has_failed = True
