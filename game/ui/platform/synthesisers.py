"""Each system's way of speaking a phrase. The text is always data, never part of a command."""

import os
import re
import socket
import subprocess
import sys
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import cached_property
from pathlib import Path
from queue import Empty, SimpleQueue
from typing import IO, Protocol

_LONGEST_PHRASE = 180  # seconds, in case a voice hangs
_LONGEST_ANSWER = 10
_GLANCE = 0.02


class Synthesiser(Protocol):
    def speak(self, text: str, language: str, hushed: threading.Event) -> None:
        """Returns when the line has been said or `hushed` is set. Raises `OSError`."""

    def close(self) -> None:
        """Lets go of the voice. The next phrase takes it up again."""


class MacSay:
    """macOS: a process for each phrase."""

    # The list also holds joke voices, and Albert comes first.
    _USUAL = ("Samantha", "Daniel", "Thomas", "Alice", "Mónica", "Monica")
    _LISTED = re.compile(r"^(.+?)\s+([a-z]{2})[_-](\w+)\s+#", re.MULTILINE)

    def __init__(self, program: str) -> None:
        self._program = program

    def speak(self, text: str, language: str, hushed: threading.Event) -> None:
        voice = self._voice_for(language)
        with _start([self._program, *(["-v", voice] if voice else [])]) as process:
            try:
                assert process.stdin
                process.stdin.write(text.encode(errors="ignore"))
                process.stdin.close()
                _wait_until(lambda: process.poll() is not None, hushed)
            finally:
                process.kill()

    def close(self) -> None:
        pass

    def _voice_for(self, language: str) -> str | None:
        def rank(voice: tuple[str, str, str]) -> tuple[bool, bool, bool]:
            name, _language, region = voice
            return (
                name.partition(" (")[0] not in self._USUAL,
                "(" in name,
                region != language.upper(),
            )

        voices = [voice for voice in self._voices if voice[1] == language]
        return min(voices, key=rank)[0] if voices else None

    @cached_property
    def _voices(self) -> list[tuple[str, str, str]]:
        return self._LISTED.findall(_output_of([self._program, "-v", "?"]))


class PowerShell:
    """Windows: one process, since PowerShell is slow to start.

    It reads a language and a phrase from each line and answers with a line when it has finished.
    An empty line stops the phrase, and the end of its input ends it.
    """

    _SCRIPT = (
        "Add-Type -AssemblyName System.Speech;"
        "$voice=New-Object System.Speech.Synthesis.SpeechSynthesizer;"
        "$lines=New-Object IO.StreamReader([Console]::OpenStandardInput(),[Text.Encoding]::UTF8);"
        "$next=$lines.ReadLineAsync();"
        "while($null -ne ($line=$next.Result)){"
        "$next=$lines.ReadLineAsync();"
        "if(-not $line){continue};"
        "$language,$text=$line -split ' ',2;"
        "if($language -ne $chosen){$chosen=$language;"
        "try{$voice.SelectVoiceByHints('NotSet','NotSet',0,[Globalization.CultureInfo]$language)}"
        "catch{}};"
        "try{$phrase=$voice.SpeakAsync([string]$text);"
        "while(-not $phrase.IsCompleted -and -not $next.Wait(20)){};"
        "if(-not $phrase.IsCompleted){$voice.SpeakAsyncCancelAll()}}catch{};"
        "[Console]::Out.WriteLine('done')}"
    )

    def __init__(self, program: str) -> None:
        self._program = program
        self._running: tuple[subprocess.Popen[bytes], _Lines] | None = None

    def speak(self, text: str, language: str, hushed: threading.Event) -> None:
        if self._running is None:
            command = [self._program, "-NoProfile", "-NonInteractive", "-Command", self._SCRIPT]
            started = _start(command, subprocess.PIPE)
            assert started.stdout
            self._running = started, _Lines(started.stdout)
        process, answers = self._running
        assert process.stdin
        process.stdin.write(f"{language} {text}\n".encode(errors="ignore"))
        if not _wait_until(answers.has_more, hushed):
            process.stdin.write(b"\n")
        answers.take()

    def close(self) -> None:
        running, self._running = self._running, None
        if running:
            process = running[0]
            process.kill()
            process.wait()
            if process.stdin:
                process.stdin.close()


class SpeechDispatcher:
    """Linux: one connection, on which only our own phrases are cancelled.

    `spd-say --stop` would silence every client, the player's screen reader included.
    """

    _GREETING = (
        "SET self CLIENT_NAME player:scopa:main",
        "SET self PRIORITY text",  # gives way to a screen reader's messages
        "SET self NOTIFICATION end on",
        "SET self NOTIFICATION cancel on",
    )
    _ENDINGS = ("702", "703")  # said, cancelled

    def __init__(self, program: str) -> None:
        self._program = program
        self._connected: tuple[socket.socket, _Lines] | None = None
        self._ended: set[str] = set()  # messages, by number

    def speak(self, text: str, language: str, hushed: threading.Event) -> None:
        if self._connected is None:
            self._connect()
        self._ended.clear()
        self._ask(f"SET self LANGUAGE {language}")
        if not self._ask("SPEAK"):
            raise ConnectionError("the voice takes no text")
        # A dot alone ends the text, so one that starts a line is doubled.
        message = self._ask(f"{'.' * text.startswith('.')}{text}\r\n.")
        if message and not _wait_until(lambda: self._has_ended(message), hushed):
            self._ask("CANCEL self")

    def close(self) -> None:
        connected, self._connected = self._connected, None
        if connected:
            with connected[0] as connection, suppress(OSError):
                connection.shutdown(socket.SHUT_RDWR)

    def _connect(self) -> None:
        if sys.platform == "win32":
            raise ConnectionError("no local sockets")
        path = _dispatcher_socket()
        connection = socket.socket(socket.AF_UNIX)
        try:
            if connection.connect_ex(path):
                method = ["--communication-method", "unix_socket", "--socket-path", path]
                _output_of([self._program, "--spawn", *method], subprocess.DEVNULL)
                connection.connect(path)
        except OSError:
            connection.close()
            raise
        self._connected = connection, _Lines(connection.makefile("rb"))
        for command in self._GREETING:
            self._ask(command)

    def _ask(self, command: str) -> str | None:
        """The first line of the answer, or None for a refusal."""
        connection, lines = self._open()
        connection.sendall(f"{command}\r\n".encode(errors="ignore"))
        code, first = next(each for each in self._replies(lines) if not each[0].startswith("7"))
        return first if code.startswith("2") else None

    def _has_ended(self, message: str) -> bool:
        _connection, lines = self._open()
        while lines.has_more():
            next(self._replies(lines))
        return message in self._ended

    def _replies(self, lines: "_Lines") -> Iterator[tuple[str, str]]:
        """The code and first line of each. Events, in the 700s, come between the answers."""
        while True:
            first = last = lines.take()
            while last[3:4] == "-":
                last = lines.take()
            if first[:3] in self._ENDINGS:
                self._ended.add(first[4:])
            yield first[:3], first[4:]

    def _open(self) -> "tuple[socket.socket, _Lines]":
        if (connected := self._connected) is None:
            raise ConnectionError("closed")
        return connected


def _dispatcher_socket() -> str:
    method, _colon, path = os.environ.get("SPEECHD_ADDRESS", "").partition(":")
    if method == "unix_socket" and path:
        return path
    folder = os.environ.get("XDG_RUNTIME_DIR") or os.environ.get("XDG_CACHE_HOME")
    return str(Path(folder or Path.home() / ".cache", "speech-dispatcher", "speechd.sock"))


class _Lines:
    """A stream read on its own thread, because Windows cannot wait on a pipe for a set time."""

    def __init__(self, stream: IO[bytes]) -> None:
        self._lines: SimpleQueue[str | None] = SimpleQueue()
        threading.Thread(target=self._read, args=[stream], daemon=True).start()

    def has_more(self) -> bool:
        return not self._lines.empty()

    def take(self) -> str:
        try:
            line = self._lines.get(timeout=_LONGEST_ANSWER)
        except Empty as error:
            raise TimeoutError("the voice does not answer") from error
        if line is None:
            raise ConnectionError("the voice has gone")
        return line

    def _read(self, stream: IO[bytes]) -> None:
        with suppress(OSError), stream:
            for line in stream:
                self._lines.put(line.decode(errors="replace").rstrip())
        self._lines.put(None)


def _wait_until(is_done: Callable[[], bool], hushed: threading.Event) -> bool:
    deadline = time.monotonic() + _LONGEST_PHRASE
    while not is_done():
        if hushed.wait(_GLANCE) or time.monotonic() > deadline:
            return False
    return True


def _output_of(command: list[str], output: int = subprocess.PIPE) -> str:
    with _start(command, output) as process:
        try:
            return (process.communicate(timeout=_LONGEST_ANSWER)[0] or b"").decode(errors="replace")
        except subprocess.TimeoutExpired:
            process.kill()
            return ""


def _start(command: list[str], output: int = subprocess.DEVNULL) -> "subprocess.Popen[bytes]":
    environment = dict(os.environ)
    if getattr(sys, "frozen", False):
        # A frozen app points the library path at its own folder, which breaks other programs.
        environment["LD_LIBRARY_PATH"] = environment.get("LD_LIBRARY_PATH_ORIG", "")
    return subprocess.Popen(
        command,
        bufsize=0,
        stdin=subprocess.PIPE,
        stdout=output,
        stderr=subprocess.DEVNULL,
        env=environment,
        creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0),
    )
