"""Speech on Linux, against a stand-in for Speech Dispatcher in a temporary folder."""

import socket
import sys
import tempfile
import threading
from pathlib import Path
from queue import SimpleQueue

import pytest

from game.ui.platform import speech, synthesisers
from game.ui.platform.speech import find_voice

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="the stand-ins are shell scripts")

AWKWARD = "--help'; $(x) è"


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

    def start(script=""):
        program = "speech-dispatcher"
        (folder / program).write_text(f'#!/bin/sh\ncd "{folder}"\n{script}\n')
        (folder / program).chmod(0o755)
        voice = find_voice("linux")
        monkeypatch.setattr(speech, "find_voice", lambda: voice)
        monkeypatch.setattr(speech, "current_language", lambda: "it")
        started.append(speech.Speech())
        started[-1].is_wanted = True
        return started[-1]

    yield start
    for each in started:
        each.close()


def said(voice, *phrases):
    for phrase in phrases:
        voice.say(phrase)
    voice.wait(5)
    assert not voice.is_speaking


class Dispatcher:
    """Takes one connection, and finishes each phrase at once unless it is "endless"."""

    def __init__(self, path, locales=()):
        self.voices = "".join(f"249-A name\t{each}\tnone\r\n" for each in locales)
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
                elif command.startswith("LIST"):
                    answer = f"{self.voices}249 OK\r\n" if self.voices else "304 CANT LIST\r\n"
                elif command.startswith("CANCEL"):
                    answer = f"703-{number}\r\n703-1\r\n703 CANCELED\r\n{answer}"
                client.sendall(answer.encode())


def test_speech_dispatcher_has_one_connection_and_only_our_words_are_cancelled(start, folder):
    server = Dispatcher(folder / "run" / "speech-dispatcher" / "speechd.sock")
    voice = start("touch spawned")
    said(voice, AWKWARD, ".", "a\r\n.\r\nCANCEL all")
    voice.say("endless")
    heard = [server.phrases.get(timeout=5) for _ in range(5)]
    assert heard == [AWKWARD, "..", "a .", "CANCEL all", "endless"]
    assert voice.is_speaking
    voice.say("next", interrupt=True)
    said(voice)
    assert server.phrases.get(timeout=5) == "next"
    assert [each for each in server.commands if "self" not in each][1:] == ["SPEAK"] * 6
    assert server.commands[-2:] == ["CANCEL self", "SPEAK"]
    assert {"SET self LANGUAGE it", "SET self PRIORITY message"} <= set(server.commands)
    assert not (folder / "spawned").exists()


def test_closing_stops_the_phrase_at_the_players_own_address(start, folder, monkeypatch):
    monkeypatch.setenv("SPEECHD_ADDRESS", f"unix_socket:{folder}/own")
    monkeypatch.setattr(speech, "_LONGEST_GOODBYE", 5)
    server = Dispatcher(folder / "own")
    voice = start()
    voice.say("endless")
    server.phrases.get(timeout=5)
    voice.close()
    assert server.commands[-1] == "CANCEL self"


def test_speech_dispatcher_is_started_when_nothing_listens(start, folder):
    server = Dispatcher(folder / "asleep")
    script = '[ "$1" = --spawn ] && mkdir -p run/speech-dispatcher && mv asleep "$5"'
    said(start(script), "ciao")
    assert server.phrases.get(timeout=5) == "ciao"


def test_a_voice_that_cannot_start_does_not_hold_up_the_game(start, folder):
    said(voice := start("touch tried; exit 1"), "ciao")
    assert (folder / "tried").exists()
    assert "not answering" in voice.trouble


@pytest.mark.parametrize(
    ("locales", "is_told"), [(["en-GB", "fr"], True), (["en", "it-IT"], False), ([], False)]
)
def test_the_lack_of_a_voice_for_the_language_is_told_if_known(start, folder, locales, is_told):
    server = Dispatcher(folder / "run" / "speech-dispatcher" / "speechd.sock", locales)
    said(voice := start(), "ciao")
    assert server.phrases.get(timeout=5) == "ciao"
    assert ("No voice" in voice.trouble) == is_told


def test_orca_is_found_among_the_processes(tmp_path, monkeypatch):
    monkeypatch.setattr(synthesisers, "_PROCESSES", tmp_path)
    for number, name in ("self", "scopa"), ("1", "orca-slicer"), ("2", "orca"):
        (tmp_path / number).mkdir()
        (tmp_path / number / "comm").write_text(f"{name}\n")
        assert synthesisers.SpeechDispatcher("").find_reader() == (name == "orca")
