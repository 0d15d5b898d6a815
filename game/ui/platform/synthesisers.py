"""Each system's way of speaking a phrase. The text is always data, never part of a command."""

import os
import re
import select
import socket
import subprocess
import sys
import threading
import time
from collections import deque
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import partial
from pathlib import Path
from typing import Any, Protocol

from game.i18n.language import known_language

_LONGEST_ANSWER = 10  # seconds
_GLANCE = 0.02
_PROCESSES = Path("/proc")


class Synthesiser(Protocol):
    """Used from one thread. All but `close` may raise `OSError`."""

    def find_reader(self) -> bool:
        """Whether a screen reader is running."""

    def choose(self, language: str) -> bool:
        """Gets ready to speak. False only if the language is known to have no voice."""

    def speak(self, text: str, hushed: threading.Event) -> None:
        """Returns when the line has been said or `hushed` is set."""

    def stop(self) -> None:
        """Cuts short what is being said."""

    def close(self) -> None:
        """Lets go of the voice. `choose` takes it up again."""


class Prism:
    """Windows and macOS: the player's screen reader if one runs, or else the system's voice."""

    _READERS = ("NVDA", "JAWS", "ZOOM_TEXT", "VOICE_OVER")
    _VOICES = ("ONE_CORE", "SAPI", "AV_SPEECH")
    # A Mac also lists joke voices, and one of them may come first.
    _USUAL = ("Samantha", "Daniel", "Thomas", "Alice", "Mónica", "Monica")
    _USUAL_PACE = 15  # letters a second
    _TIME_TO_BEGIN = 0.4  # seconds, in which a voice may not yet say that it is speaking

    def __init__(self) -> None:
        self._context: Any = None
        self._backend: Any = None
        self._is_reader = False
        self._own_voice = 0
        self._chosen: tuple[str, bool] | None = None  # a language, and whether it has a voice

    def find_reader(self) -> bool:
        with self._library() as prism:
            if self._is_reader and not self._backend.features.is_supported_at_runtime:
                self.close()
            if not self._is_reader and (reader := self._first_of(prism, self._READERS)):
                self._backend, self._is_reader = reader, True
        return self._is_reader

    def choose(self, language: str) -> bool:
        with self._library() as prism:
            if self._backend is None and not self.find_reader():
                self._backend = self._first_of(prism, self._VOICES)
                if self._backend is None:
                    raise OSError("no voice")
                self._own_voice = self._backend.voice
                if self._backend.name == "AVSpeech":  # Prism starts it at half volume
                    self._backend.volume = 1.0
            if self._is_reader:  # it keeps its own voice, and does not say which
                return True
            if self._chosen is None or self._chosen[0] != language:
                voice = self._voice_for(language)
                self._backend.voice = self._own_voice if voice is None else voice
                self._chosen = language, voice is not None
            return self._chosen[1]

    def speak(self, text: str, hushed: threading.Event) -> None:
        def has_ended() -> bool:
            seconds = time.monotonic() - start - self._TIME_TO_BEGIN
            # Few readers tell of the end, and those that do count their own words too.
            if self._is_reader and seconds > len(text) / self._USUAL_PACE:
                return True
            return seconds > 0 and tells_of_end and not self._backend.speaking

        with self._library():
            tells_of_end = self._backend.features.supports_is_speaking
            # `output` also reaches a braille display.
            self._backend.output(text.replace("\0", "").encode(errors="ignore").decode())
            start = time.monotonic()
            _wait_until(has_ended, hushed)

    def stop(self) -> None:
        if self._backend:
            with self._library():
                if self._backend.features.supports_stop:  # VoiceOver stops for the next phrase
                    self._backend.stop()

    def close(self) -> None:
        self._backend, self._is_reader, self._chosen = None, False, None

    @contextmanager
    def _library(self) -> Iterator[Any]:
        """Loaded late, to keep it out of the start. Its many kinds of error become one."""
        try:
            import prism

            self._context = self._context or prism.Context()
            yield prism
        except Exception as error:
            raise OSError(error) from error

    def _first_of(self, prism: Any, names: tuple[str, ...]) -> Any:
        for name in names:
            with suppress(ValueError, prism.PrismError):  # another system's, or not running
                backend = self._context.create(prism.BackendId[name])
                if backend.features.is_supported_at_runtime:
                    return backend
        return None

    def _voice_for(self, language: str) -> int | None:
        def rank(voice: int) -> tuple[bool, bool, bool]:
            return (
                backend.get_voice_name(voice).partition(" (")[0] not in self._USUAL,
                voice != self._own_voice,
                locales[voice].lower() != f"{language}-{language}",
            )

        backend = self._backend
        locales = [backend.get_voice_language(each) for each in range(backend.voices_count)]
        voices = [each for each, name in enumerate(locales) if known_language(name) == language]
        return min(voices, key=rank, default=None)


class SpeechDispatcher:
    """Linux: one connection, on which only our own phrases are cancelled.

    `spd-say --stop` would silence every client, the player's screen reader included.
    """

    _GREETING = (
        "SET self CLIENT_NAME player:scopa:main",
        "SET self PRIORITY message",  # Orca's, so the two take turns; it would cancel a lower one
        "SET self NOTIFICATION end on",
        "SET self NOTIFICATION cancel on",
    )
    _ENDINGS = ("702", "703")  # said, cancelled
    _BETWEEN_SENTENCES = re.compile(r"(?<=[.!?]) ")

    def __init__(self, program: str) -> None:
        self._program = program
        self._connection: socket.socket | None = None
        self._lines: deque[bytes] = deque([b""])  # the last is unfinished
        self._ended: set[str] = set()  # messages, by number
        self._chosen: tuple[str, bool] | None = None  # a language, and whether it has a voice

    def find_reader(self) -> bool:
        """Orca looks for another Orca in the same way."""
        for name in _PROCESSES.glob("[0-9]*/comm"):
            with suppress(OSError):
                is_orca = name.read_bytes() == b"orca\n"
                if is_orca and name.parent.stat().st_uid == (_PROCESSES / "self").stat().st_uid:
                    return True
        return False

    def choose(self, language: str) -> bool:
        if self._connection is None:
            self._connect()
        if self._chosen is None or self._chosen[0] != language:
            self._ask(f"SET self LANGUAGE {language}")
            voices = self._ask("LIST SYNTHESIS_VOICES")[:-1]  # name, language and variant
            locales = {each.split("\t")[1] for each in voices if "\t" in each}
            self._chosen = language, not locales or language in map(known_language, locales)
        return self._chosen[1]

    def speak(self, text: str, hushed: threading.Event) -> None:
        # A sentence at a time, so that Orca never waits for a whole page.
        for sentence in self._BETWEEN_SENTENCES.split(text):
            self._ended.clear()
            # A dot alone ends the text, so one that starts a line is doubled.
            data = f"{'.' * sentence.startswith('.')}{sentence}\r\n."
            if not (queued := self._ask("SPEAK") and self._ask(data)):
                raise ConnectionError("the voice takes no text")
            _wait_until(partial(self._has_ended, queued[0]), hushed)
            if hushed.is_set():
                return

    def stop(self) -> None:
        if self._connection:
            self._ask("CANCEL self")

    def close(self) -> None:
        if self._connection:
            self._connection.close()
        self._connection, self._lines, self._chosen = None, deque([b""]), None

    def _connect(self) -> None:
        if sys.platform == "win32":
            raise ConnectionError("no local sockets")
        path = _dispatcher_socket()
        self._connection = socket.socket(socket.AF_UNIX)
        self._connection.settimeout(_LONGEST_ANSWER)
        if self._connection.connect_ex(path):
            method = ["--communication-method", "unix_socket", "--socket-path", path]
            _run([self._program, "--spawn", *method])
            self._connection.connect(path)
        for command in self._GREETING:
            self._ask(command)

    def _ask(self, command: str) -> list[str]:
        """The lines of the answer, or none for a refusal."""
        assert self._connection
        self._connection.sendall(f"{command}\r\n".encode(errors="ignore"))
        while (reply := self._reply())[0].startswith("7"):
            pass
        return [line[4:] for line in reply] if reply[0].startswith("2") else []

    def _has_ended(self, message: str) -> bool:
        assert self._connection
        while len(self._lines) > 1 or select.select([self._connection], [], [], 0)[0]:
            self._reply()
        return message in self._ended

    def _reply(self) -> list[str]:
        """An answer, or one of the events, in the 700s, that come between them."""
        lines = [self._line()]
        while lines[-1][3:4] == "-":
            lines.append(self._line())
        if lines[0][:3] in self._ENDINGS:
            self._ended.add(lines[0][4:])
        return lines

    def _line(self) -> str:
        assert self._connection
        while len(self._lines) == 1:
            if not (more := self._connection.recv(4096)):
                raise ConnectionError("the voice has gone")
            self._lines.extend((self._lines.pop() + more).split(b"\n"))
        return self._lines.popleft().decode(errors="replace").rstrip()


def _dispatcher_socket() -> str:
    method, _colon, path = os.environ.get("SPEECHD_ADDRESS", "").partition(":")
    if method == "unix_socket" and path:
        return path
    folder = os.environ.get("XDG_RUNTIME_DIR") or os.environ.get("XDG_CACHE_HOME")
    return str(Path(folder or Path.home() / ".cache", "speech-dispatcher", "speechd.sock"))


def _wait_until(is_done: Callable[[], bool], hushed: threading.Event) -> None:
    while not (is_done() or hushed.wait(_GLANCE)):
        pass


def _run(command: list[str]) -> None:
    environment, nowhere = dict(os.environ), subprocess.DEVNULL
    if getattr(sys, "frozen", False):
        # A frozen app points the library path at its own folder, which breaks other programs.
        environment["LD_LIBRARY_PATH"] = environment.get("LD_LIBRARY_PATH_ORIG", "")
    with suppress(subprocess.TimeoutExpired):
        subprocess.run(
            command,
            stdin=nowhere,
            stdout=nowhere,
            stderr=nowhere,
            env=environment,
            timeout=_LONGEST_ANSWER,
        )
