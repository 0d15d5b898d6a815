"""Speaks through the system's own voice, so that nothing large is bundled."""

import os
import shutil
import subprocess
import sys
import threading
from collections import deque
from contextlib import suppress

from game.i18n.language import current_language

# The text arrives on standard input, so that a player's name is never read as a command.
_WINDOWS_SCRIPT = (
    "Add-Type -AssemblyName System.Speech;"
    "[Console]::InputEncoding=[Text.Encoding]::UTF8;"
    "$voice=New-Object System.Speech.Synthesis.SpeechSynthesizer;"
    "try{{$voice.SelectVoiceByHints('NotSet','NotSet',0,[Globalization.CultureInfo]'{language}')}}"
    "catch{{}};"
    "$voice.Speak([Console]::In.ReadToEnd())"
)
_LONGEST_WAIT = 60  # seconds, in case a voice hangs


def find_voice() -> str | None:
    return shutil.which({"win32": "powershell", "darwin": "say"}.get(sys.platform, "spd-say"))


def voice_command(program: str, text: str, platform: str) -> tuple[list[str], str]:
    """The command that speaks `text` and returns when it is done, and its standard input."""
    language = current_language()
    if platform == "win32":
        return [program, "-NoProfile", "-Command", _WINDOWS_SCRIPT.format(language=language)], text
    if platform == "darwin":
        return [program], text
    return [program, "--wait", "--language", language, "--", text], ""


def _system_environment() -> dict[str, str]:
    """A frozen app points the library path at its own folder, which breaks other programs."""
    environment = dict(os.environ)
    if getattr(sys, "frozen", False):
        environment["LD_LIBRARY_PATH"] = environment.get("LD_LIBRARY_PATH_ORIG", "")
    return environment


class Speech:
    def __init__(self) -> None:
        self.enabled = False
        self._program = find_voice()
        self._waiting: deque[str] = deque()
        self._lock = threading.Lock()
        self._worker: threading.Thread | None = None
        self._voice: subprocess.Popen[bytes] | None = None

    @property
    def is_available(self) -> bool:
        return self._program is not None

    @property
    def is_speaking(self) -> bool:
        return self._worker is not None

    def say(self, text: str, *, interrupt: bool = False) -> None:
        """Moves queue up so that none is missed; what the player asks for interrupts."""
        if not (self.enabled and self._program and text):
            return
        if interrupt:
            self.hush()
        with self._lock:
            self._waiting.append(text)
            if self._worker is None:
                self._worker = threading.Thread(
                    target=self._work, args=[self._program], daemon=True
                )
                self._worker.start()

    def hush(self) -> None:
        with self._lock:
            self._waiting.clear()
            if self._voice and self._voice.poll() is None:
                self._voice.terminate()

    def wait(self) -> None:
        if worker := self._worker:
            worker.join()

    def _work(self, program: str) -> None:
        while True:
            with self._lock:
                if not self._waiting:
                    self._worker = None
                    return
                command, text = voice_command(program, self._waiting.popleft(), sys.platform)
                voice = self._voice = _start(command)
            if voice is None:
                continue
            with suppress(OSError, subprocess.TimeoutExpired):
                voice.communicate(text.encode(), _LONGEST_WAIT)
            voice.kill()
            # Speech Dispatcher talks on after its client has gone.
            if voice.wait() and sys.platform == "linux" and (stop := _start([program, "--stop"])):
                with suppress(subprocess.TimeoutExpired):
                    stop.communicate(timeout=2)


def _start(command: list[str]) -> "subprocess.Popen[bytes] | None":
    try:
        return subprocess.Popen(
            command,
            stdin=subprocess.PIPE,
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
            env=_system_environment(),
            creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0),
        )
    except OSError:
        return None
