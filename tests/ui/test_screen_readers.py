"""Screen readers and the voices of Windows and macOS, against a stand-in for Prism."""

import sys
import threading
from collections import defaultdict
from queue import SimpleQueue
from types import SimpleNamespace

import pygame
import pytest

from game.ui.harness import self_test
from game.ui.platform import speech
from game.ui.platform.synthesisers import Prism

MAC = {
    "Albert": "en-US",
    "Amélie": "fr-CA",
    "Eddy": "it-CH",
    "Luca": "it-IT",
    "Samantha (Enhanced)": "en-US",
    "Thomas": "fr-FR",
}


class Backend:
    name, volume = "", 0.5

    def __init__(self, voices=(), is_running=True):
        self.features = SimpleNamespace(
            is_supported_at_runtime=is_running,
            supports_is_speaking=bool(voices),
            supports_stop=True,
        )
        self.get_voice_name = list(voices).__getitem__
        self.get_voice_language = lambda number: voices[self.get_voice_name(number)]
        self.voices_count, self.voice, self.speaking = len(voices), 0, False
        self.heard = SimpleQueue()
        self.output = self.heard.put

    def stop(self):
        self.heard.put("stop")

    def hears(self, words):
        while words not in self.heard.get(timeout=5):
            pass
        return True


@pytest.fixture
def system(monkeypatch):
    """The backends that exist, by name."""
    backends = defaultdict(lambda: Backend(is_running=False))
    library = SimpleNamespace(
        Context=lambda: SimpleNamespace(create=backends.__getitem__),
        BackendId={name: name for name in (*Prism._READERS, *Prism._VOICES)},
        PrismError=RuntimeError,
    )
    monkeypatch.setitem(sys.modules, "prism", library)
    monkeypatch.setattr(speech, "find_voice", Prism)
    monkeypatch.setattr(speech, "_LOOK_EVERY", 0.01)
    monkeypatch.setattr(Prism, "_TIME_TO_BEGIN", 0)
    monkeypatch.setattr(Prism, "_USUAL_PACE", 10_000)
    return backends


def until(pilot, is_done):
    """The voice's thread keeps real time, which the pilot's frames do not."""
    for _ in range(500):
        pilot.loop.step(0)
        if is_done():
            return True
        threading.Event().wait(0.01)
    return False


def test_the_system_is_given_a_serious_voice_of_the_language_or_its_own(system):
    mac, voice = system.setdefault("AV_SPEECH", Backend(MAC)), Prism()
    mac.name = "AVSpeech"
    chosen = [(voice.choose(each), list(MAC)[mac.voice]) for each in ("it", "fr", "en", "es")]
    assert chosen == [
        (True, "Luca"),
        (True, "Thomas"),
        (True, "Samantha (Enhanced)"),
        (False, "Albert"),
    ]
    assert mac.volume == 1


def test_a_running_reader_turns_speech_on_until_the_player_turns_it_off(system, launch):
    pilot = launch()
    voice = pilot.app.voice.speech
    voice.watch_for_reader()
    assert until(pilot, lambda: "NVDA" in system) and not voice.enabled
    reader = system["NVDA"] = Backend()
    assert until(pilot, lambda: not reader.heard.empty())
    assert reader.hears("Speech on") and reader.hears(pilot.scene.layer.focused.spoken())
    assert pilot.app.preferences.current().speech is None
    pilot.press(pygame.K_F8)
    assert not voice.enabled
    pilot.quit()
    assert launch().app.voice.speech.is_wanted is False


def test_speech_moves_to_a_reader_that_starts_and_back_when_it_quits(system):
    own, voice = system.setdefault("ONE_CORE", Backend(MAC)), Prism()
    for is_running in False, True, False:
        system["JAWS"].features.is_supported_at_runtime = is_running
        assert voice.find_reader() == is_running
        voice.choose("en")
        voice.speak(str(is_running), threading.Event())
        assert (system["JAWS"] if is_running else own).heard.get_nowait() == str(is_running)


def test_a_reader_is_paced_by_length_and_interrupted_even_after_that(system, monkeypatch):
    reader, voice = system.setdefault("NVDA", Backend()), speech.Speech()
    voice.is_wanted = True
    voice.say("first")
    voice.wait(5)
    monkeypatch.setattr(Prism, "_USUAL_PACE", 0.01)
    voice.say("second", interrupt=True)
    assert [reader.heard.get(timeout=5) for _ in range(3)] == ["first", "stop", "second"]
    voice.wait(0.1)
    assert voice.is_speaking
    voice.close()


def test_a_voice_that_never_ends_is_told_of_and_not_waited_for_until_it_works(
    system, launch, monkeypatch
):
    own = system["SAPI"] = Backend(MAC)
    pilot = launch(settings={"speech": True})
    voice, own.speaking = pilot.app.voice.speech, True
    with monkeypatch.context() as hurried:
        hurried.setattr(speech, "_LONGEST_START", -60)
        voice.say("first")
        assert until(pilot, lambda: "not answering" in pilot.app.voice.toast)
    voice.say("second", interrupt=True)
    assert own.hears("second") and not voice.is_speaking
    own.speaking = False
    assert until(pilot, lambda: not voice.trouble)
    own.speaking = True
    voice.say("third")
    assert voice.is_speaking


def test_the_lack_of_a_voice_is_shown_spoken_and_kept_in_the_settings(system, launch):
    own = system["ONE_CORE"] = Backend({"Microsoft Elsa": "it-IT"})
    pilot = launch()
    pilot.press(pygame.K_F8)
    assert until(pilot, lambda: "No voice was found" in pilot.app.voice.toast)
    assert own.hears("No voice was found")
    pilot.click("settings", "tab:access")
    assert "No voice was found" in pilot.scene.layer.root.spoken()


def test_the_self_test_misses_the_library_but_not_a_voice(system, monkeypatch):
    monkeypatch.setattr(self_test, "find_voice", Prism)
    assert list(self_test._faults(self_test._speech())) == []
    monkeypatch.setitem(sys.modules, "prism", None)
    assert len(list(self_test._faults(self_test._speech()))) == 1
