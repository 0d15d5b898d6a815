"""Speaks through the system's own voice, so that nothing large is bundled."""

import shutil
import sys
import threading
from collections import deque
from collections.abc import Callable

from game.i18n.language import current_language
from game.ui.platform.synthesisers import MacSay, PowerShell, SpeechDispatcher, Synthesiser

_SYSTEMS: dict[str, tuple[str, Callable[[str], Synthesiser]]] = {
    "win32": ("powershell", PowerShell),
    "darwin": ("say", MacSay),
}
_LONGEST_GOODBYE = 0.5  # seconds


def find_voice(platform: str = sys.platform) -> Synthesiser | None:
    name, synthesiser = _SYSTEMS.get(platform, ("speech-dispatcher", SpeechDispatcher))
    program = shutil.which(name)
    return synthesiser(program) if program else None


class Speech:
    def __init__(self) -> None:
        self.enabled = False
        self._voice = find_voice()
        self._waiting: deque[str] = deque()
        self._lock = threading.Lock()
        self._worker: threading.Thread | None = None
        self._hushed = threading.Event()

    @property
    def is_available(self) -> bool:
        return self._voice is not None

    @property
    def is_speaking(self) -> bool:
        return self._worker is not None

    def say(self, text: str, *, interrupt: bool = False) -> None:
        """Moves queue up so that none is missed; what the player asks for interrupts."""
        if not (self.enabled and self._voice and text.strip()):
            return
        if interrupt:
            self.hush()
        with self._lock:
            self._waiting.append(" ".join(text.split()))
            if self._worker is None:
                self._worker = threading.Thread(target=self._work, args=[self._voice], daemon=True)
                self._worker.start()

    def hush(self) -> None:
        with self._lock:
            self._waiting.clear()
            self._hushed.set()

    def wait(self, seconds: float | None = None) -> None:
        if worker := self._worker:
            worker.join(seconds)

    def close(self) -> None:
        """Waits for the hush to be passed on, or the voice would talk on after the game."""
        self.hush()
        self.wait(_LONGEST_GOODBYE)
        if self._voice:
            self._voice.close()

    def _work(self, voice: Synthesiser) -> None:
        while True:
            with self._lock:
                if not self._waiting:
                    self._worker = None
                    return
                text = self._waiting.popleft()
                self._hushed.clear()
            # A voice that was kept may have gone since the last phrase, so it gets a second try.
            for _attempt in range(2):
                try:
                    if not self._hushed.is_set():
                        voice.speak(text, current_language(), self._hushed)
                    break
                except (OSError, ValueError):  # the latter from a pipe closed on quitting
                    voice.close()
