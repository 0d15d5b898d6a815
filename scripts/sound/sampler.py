"""Plays sampled instruments: MIDI messages go to FluidSynth, and dry sound comes back."""

import struct
import subprocess
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np

from scripts.sound import levels
from scripts.sound.synthesis import SAMPLE_RATE, Samples, Stroke
from scripts.sound.tuning import cents_out, hertz_of, key_of

# From Debian's `musescore-general-soundfont-small`.
SOUNDFONT = Path("/usr/share/sounds/sf3/MuseScore_General_Lite.sf3")
_CHANNELS = [channel for channel in range(16) if channel != 9]  # that one is for drums
_NOTE_OFF, _NOTE_ON, _CONTROL, _PROGRAM, _BEND = 0x80, 0x90, 0xB0, 0xC0, 0xE0
_BANK, _VOLUME, _EXPRESSION = 0, 7, 11
_END_OF_TRACK = (0xFF, 0x2F, 0)
_RELEASE_SECONDS = 0.5

Event = tuple[float, tuple[int, ...]]


@dataclass(frozen=True)
class Sampled:
    bank: int
    program: int
    lowest: str
    highest: str
    is_blown: bool = False

    def play(self, strokes: Sequence[Stroke]) -> Samples:
        return _render(self, strokes, _faults(self))


@dataclass(frozen=True)
class _Fault:
    cents: float = 0
    decibels: float = 0


@cache
def _faults(voice: Sampled) -> dict[int, _Fault]:
    """Of each key in range. The SoundFont's are up to 20 cents out, and 6 dB apart."""
    keys = range(int(key_of(voice.lowest)), int(key_of(voice.highest)) + 1)
    scale = [Stroke(hertz_of(key), 1.5 * index, 1, 0.8) for index, key in enumerate(keys)]
    sound = _render(voice, scale, dict.fromkeys(keys, _Fault()))
    heard = [sound[int(each.start * SAMPLE_RATE) :][:SAMPLE_RATE] for each in scale]
    loudness = np.array([levels.loudest(each) for each in heard])
    return {
        key: _Fault(cents_out(each, hertz_of(key)), decibels)
        for key, each, decibels in zip(keys, heard, loudness - loudness.mean(), strict=True)
    }


def _midi_level(gain: float, usual: int) -> int:
    """MIDI's levels are heard as their squares."""
    return min(127, round(usual * float(np.sqrt(gain))))


def _breath(stroke: Stroke, channel: int) -> Iterator[Event]:
    """The bellows lean into a note and ease off it, the more so the longer it is."""
    depth = min(0.97, 0.3 * stroke.seconds)
    for way in np.linspace(0, 1, 2 + int(stroke.seconds * 50)):
        gain = 1 - depth * (0.4 * (1 - way / 0.3) ** 2 if way < 0.3 else ((way - 0.3) / 0.7) ** 1.5)
        message = (_CONTROL + channel, _EXPRESSION, _midi_level(gain, 127))
        yield stroke.start + way * stroke.seconds, message


def _events(
    voice: Sampled, strokes: Sequence[Stroke], faults: dict[int, _Fault]
) -> Iterator[Event]:
    """Strokes take the channels in turn, so that each has its own bend, level and release."""
    for channel in _CHANNELS:
        yield 0, (_CONTROL + channel, _BANK, voice.bank)
        yield 0, (_PROGRAM + channel, voice.program)
    free_at = dict.fromkeys(_CHANNELS, 0.0)
    for stroke in sorted(strokes, key=lambda each: each.start):
        channel = min(free_at, key=free_at.__getitem__)
        free_at[channel] = stroke.start + stroke.seconds
        semitones = float(69 + 12 * np.log2(stroke.hertz / 440))
        if (key := round(semitones)) not in faults:
            raise ValueError(f"{stroke.hertz:.0f} Hz is out of range for {voice}")
        high, low = divmod(round(8192 + 4096 * (semitones - key - faults[key].cents / 100)), 128)
        volume = _midi_level(10 ** (-faults[key].decibels / 20), 85)
        yield stroke.start, (_BEND + channel, low, high)
        yield stroke.start, (_CONTROL + channel, _VOLUME, volume)
        if voice.is_blown:
            yield from _breath(stroke, channel)
        yield stroke.start, (_NOTE_ON + channel, key, _midi_level(stroke.force, 100))
        yield free_at[channel], (_NOTE_OFF + channel, key, 0)
    yield max(free_at.values()) + _RELEASE_SECONDS, _END_OF_TRACK


def _midi_file(events: Iterator[Event]) -> bytes:
    track, now = bytearray(), 0
    for seconds, message in sorted(events, key=lambda event: event[0]):
        wait, now = round(seconds * 1000) - now, round(seconds * 1000)
        track += bytes((0x80 | wait >> 14, 0x80 | wait >> 7 & 0x7F, wait & 0x7F, *message))
    # At MIDI's usual two beats a second, 500 ticks a beat are milliseconds.
    return struct.pack(">4sIHHH4sI", b"MThd", 6, 0, 1, 500, b"MTrk", len(track)) + track


def _render(voice: Sampled, strokes: Sequence[Stroke], faults: dict[int, _Fault]) -> Samples:
    """One channel, with none of FluidSynth's effects."""
    with TemporaryDirectory() as folder:
        midi, sound = Path(folder, "part.mid"), Path(folder, "part.raw")
        midi.write_bytes(_midi_file(_events(voice, strokes, faults)))
        options = f"-niq -R0 -C0 -r{SAMPLE_RATE} -Traw -Ofloat -osynth.dynamic-sample-loading=1"
        subprocess.run(["fluidsynth", *options.split(), "-F", sound, SOUNDFONT, midi], check=True)
        return np.asarray(np.fromfile(sound, np.float32).reshape(-1, 2).mean(axis=1), np.float64)
