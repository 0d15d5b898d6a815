"""The three systems' voices, against stand-ins in a temporary folder."""

import os
import socket
import sys
import tempfile
import threading
from pathlib import Path
from queue import SimpleQueue

import pytest

from game.ui.platform import speech
from game.ui.platform.speech import find_voice

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="the stand-ins are shell scripts")

AWKWARD = "--help'; $(x) è"
VOICES = """Albert              en_US    # Hello
Amélie              fr_CA    # Bonjour
Eddy (Italian (Italy)) it_IT    # Ciao
Luca                it_IT    # Ciao
Samantha (English (US)) en_US    # Hello
Thomas              fr_FR    # Bonjour
"""


@pytest.fixture
def folder(monkeypatch):
    """Shorter than `tmp_path`, which can be too long for a socket."""
    with tempfile.TemporaryDirectory() as name:
        monkeypatch.setenv("PATH", name, prepend=":")
        monkeypatch.setenv("XDG_RUNTIME_DIR", f"{name}/run")
        monkeypatch.delenv("SPEECHD_ADDRESS", raising=False)
        yield Path(name)


@pytest.fixture
def start(folder, monkeypatch):
    started = []

    def start(platform, program, script):
        (folder / program).write_text(f'#!/bin/sh\ncd "{folder}"\n{script}\n')
        (folder / program).chmod(0o755)
        voice = find_voice(platform)
        monkeypatch.setattr(speech, "find_voice", lambda: voice)
        monkeypatch.setattr(speech, "current_language", lambda: "it")
        started.append(speech.Speech())
        started[-1].enabled = True
        return started[-1]

    yield start
    for each in started:
        each.close()


def said(voice, *phrases):
    for phrase in phrases:
        voice.say(phrase)
    voice.wait(5)
    assert not voice.is_speaking


def test_say_is_given_a_voice_of_the_games_language(start, folder, monkeypatch):
    (folder / "voices").write_text(VOICES)
    voice = start("darwin", "say", '[ "$2" = "?" ] && exec cat voices; echo "$*|$(cat)" >> heard')
    for language in ("it", "fr", "en", "es"):
        monkeypatch.setattr(speech, "current_language", lambda language=language: language)
        said(voice, AWKWARD)
    assert (folder / "heard").read_text().splitlines() == [
        f"{choice}|{AWKWARD}"
        for choice in ("-v Luca", "-v Thomas", "-v Samantha (English (US))", "")
    ]


POWERSHELL = """echo started >> heard
while IFS= read -r line; do
  echo "$line" >> heard
  case "$line" in *endless) echo > begun;; *last) echo done; exit;; *) echo done;; esac
done"""


def test_one_powershell_says_every_phrase_and_outlives_an_interruption(start, folder):
    os.mkfifo(folder / "begun")
    voice = start("win32", "powershell", POWERSHELL)
    said(voice, AWKWARD, "two\nlines")
    voice.say("endless")
    (folder / "begun").read_text()
    voice.hush()
    said(voice, "next")
    heard = (folder / "heard").read_text().splitlines()
    assert heard == ["started", f"it {AWKWARD}", "it two lines", "it endless", "", "it next"]


def test_a_powershell_that_has_gone_is_replaced_and_no_phrase_is_lost(start, folder):
    said(start("win32", "powershell", POWERSHELL), "last", "again")
    assert (folder / "heard").read_text() == "started\nit last\nstarted\nit again\n"


class Dispatcher:
    """Takes one connection, and finishes each phrase at once unless it is "endless"."""

    def __init__(self, path):
        self.commands, self.phrases = [], SimpleQueue()
        path.parent.mkdir(parents=True, exist_ok=True)
        self._listener = socket.socket(socket.AF_UNIX)
        self._listener.bind(str(path))
        self._listener.listen()
        threading.Thread(target=self._serve, daemon=True).start()

    def _serve(self):
        with self._listener, self._listener.accept()[0] as client, client.makefile("rb") as stream:
            lines = (line.decode().removesuffix("\r\n") for line in stream)
            number = 0
            for command in lines:
                self.commands.append(command)
                answer = "200 OK\r\n"
                if command == "SPEAK":
                    client.sendall(b"230 OK RECEIVING DATA\r\n")
                    text, number = "\n".join(iter(lines.__next__, ".")), number + 1
                    self.phrases.put(text)
                    answer = f"225-{number}\r\n225 OK MESSAGE QUEUED\r\n"
                    answer += f"702-{number}\r\n702-1\r\n702 END\r\n" * (text != "endless")
                elif command.startswith("CANCEL"):
                    answer = f"703-{number}\r\n703-1\r\n703 CANCELED\r\n{answer}"
                client.sendall(answer.encode())


def test_speech_dispatcher_has_one_connection_and_only_our_words_are_cancelled(start, folder):
    server = Dispatcher(folder / "run" / "speech-dispatcher" / "speechd.sock")
    voice = start("linux", "speech-dispatcher", "touch spawned")
    said(voice, AWKWARD, ".", "a\r\n.\r\nCANCEL all")
    voice.say("endless")
    heard = [server.phrases.get(timeout=5) for _ in range(4)]
    assert heard == [AWKWARD, "..", "a . CANCEL all", "endless"]
    assert voice.is_speaking
    voice.say("next", interrupt=True)
    said(voice)
    assert server.phrases.get(timeout=5) == "next"
    assert [each for each in server.commands if "self" not in each] == ["SPEAK"] * 5
    assert server.commands[-3:] == ["CANCEL self", "SET self LANGUAGE it", "SPEAK"]
    assert not (folder / "spawned").exists()


def test_closing_stops_the_phrase_at_the_players_own_address(start, folder, monkeypatch):
    monkeypatch.setenv("SPEECHD_ADDRESS", f"unix_socket:{folder}/own")
    monkeypatch.setattr(speech, "_LONGEST_GOODBYE", 5)
    server = Dispatcher(folder / "own")
    voice = start("linux", "speech-dispatcher", "")
    voice.say("endless")
    server.phrases.get(timeout=5)
    voice.close()
    assert server.commands[-1] == "CANCEL self"


def test_speech_dispatcher_is_started_when_nothing_listens(start, folder):
    server = Dispatcher(folder / "asleep")
    script = '[ "$1" = --spawn ] && mkdir -p run/speech-dispatcher && mv asleep "$5"'
    said(start("linux", "speech-dispatcher", script), "ciao")
    assert server.phrases.get(timeout=5) == "ciao"


def test_a_voice_that_cannot_start_does_not_hold_up_the_game(start, folder):
    said(start("linux", "speech-dispatcher", "touch tried; exit 1"), "ciao")
    assert (folder / "tried").exists()
