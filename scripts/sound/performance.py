"""Plays a score as a small band would, in a small room."""

from collections.abc import Iterator
from dataclasses import replace

import numpy as np
from numpy.random import Generator

from scripts.sound import levels
from scripts.sound.band import INSTRUMENTS
from scripts.sound.score import Note, Player, Score, passages_of
from scripts.sound.synthesis import (
    SAMPLE_RATE,
    Layer,
    Samples,
    Stroke,
    amplified,
    clock,
    convolved,
    fade_out,
    mix,
    panned,
    pink_noise,
)

_STROKE_SECONDS = 0.085
_STRUM_SECONDS = 0.011
_GRACE_SECONDS = 0.06
_UNEVENNESS_SECONDS = 0.005
_SPEAKING_SECONDS = 0.025  # a reed is slow to sound, so its player is early
_PHRASE_BARS = 4
_ROOM_SECONDS = 1.3
_ROOM_GAIN = 0.3
_RINGING_SECONDS = 1.5


def _force(rng: Generator, score: Score, note: Note) -> float:
    """The bar's stresses, under a swell over each phrase."""
    bar, start = len(score.stresses), note.written.start
    swell = 0.8 + 0.2 * np.sin(np.pi * (start / (bar * _PHRASE_BARS) % 1))
    return float(score.stresses[int(start) % bar] * swell * rng.uniform(0.92, 1.06))


def _tremolo(rng: Generator, whole: Stroke) -> Iterator[Stroke]:
    """Each stroke stops the one before, upstrokes are lighter, and the last rings."""
    count = max(2, round(whole.seconds * 0.85 / _STROKE_SECONDS))
    dying = min(0.85, 0.22 * whole.seconds)
    for index in range(count):
        weight = 1 if index == 0 else (0.52 if index % 2 else 0.66) * (1 - dying * index / count)
        delay = index * _STROKE_SECONDS + rng.uniform(0, 0.01)
        # Whole periods apart: out of phase, strokes would cancel as one string cannot.
        delay = round(delay * whole.hertz) / whole.hertz
        seconds = whole.seconds - delay if index == count - 1 else 0.8 * _STROKE_SECONDS
        force = whole.force * weight * rng.uniform(0.9, 1.1)
        yield Stroke(whole.hertz, whole.start + delay, seconds, force)


def _strokes(rng: Generator, score: Score, player: Player, note: Note) -> Iterator[Stroke]:
    written, is_blown = note.written, INSTRUMENTS[player.instrument].voice.is_blown
    start = note.start + rng.normal(0, _UNEVENNESS_SECONDS) - is_blown * _SPEAKING_SECONDS
    force = _force(rng, score, note) / len(written.hertz) ** 0.35
    # Ornaments come on the beat, or they would sound against the note before.
    for hertz in written.graces:
        yield Stroke(hertz, start, 0.8 * _GRACE_SECONDS, 0.8 * force)
        start += _GRACE_SECONDS
    seconds = note.seconds - len(written.graces) * _GRACE_SECONDS - 0.015
    for index, hertz in enumerate(written.hertz):
        stroke = Stroke(hertz, start + (not is_blown) * index * _STRUM_SECONDS, seconds, force)
        yield from _tremolo(rng, stroke) if written.mark == "~" and not is_blown else [stroke]


def _part(rng: Generator, score: Score, player: Player, notes: list[Note]) -> Layer:
    """At 0 LUFS, so that the score's decibels hold whatever the instrument."""
    strokes = [stroke for note in notes for stroke in _strokes(rng, score, player, note)]
    begins = min(stroke.start for stroke in strokes) - 0.05
    strokes = [replace(stroke, start=stroke.start - begins) for stroke in strokes]
    sound = panned(INSTRUMENTS[player.instrument].play(strokes), player.pan)
    return begins, amplified(sound, -levels.loudness(sound))


def _room(rng: Generator) -> Samples:
    """What one ear hears: the direct sound, then echoes whose treble dies first."""
    time = clock(_ROOM_SECONDS)
    fall = 10 ** (-3 * time / _ROOM_SECONDS)
    echoes = pink_noise(rng, _ROOM_SECONDS, 300, 1500) * fall
    echoes += 0.9 * pink_noise(rng, _ROOM_SECONDS, 1500, 7000) * fall**1.6
    echoes *= ((time - 0.012) / 0.02).clip(0, 1)
    gains = np.abs(np.fft.rfft(echoes))[int(300 * _ROOM_SECONDS) : int(1200 * _ROOM_SECONDS)]
    response: Samples = echoes * _ROOM_GAIN / float(np.sqrt(np.mean(gains**2)))
    response[0] = 1
    return response


def perform(rng: Generator, score: Score) -> Samples:
    """The whole tune, with a column for each ear."""
    passages, parts = passages_of(score), []
    for section, passage in zip(score.form, passages, strict=True):
        for index, (name, notes) in enumerate(passage.items()):
            player = score.players[name]
            begins, sound = _part(rng, score, player, notes)
            parts.append((begins, amplified(sound, section.decibels - bool(index) * player.under)))
    last = max(note.start + note.seconds for notes in passages[-1].values() for note in notes)
    cuts = [int((last + seconds) * SAMPLE_RATE) for seconds in (0, _RINGING_SECONDS)]
    ears = [np.split(convolved(ear, _room(rng)), cuts) for ear in mix(*parts).T]
    return np.column_stack([np.concatenate([tune, fade_out(tail)]) for tune, tail, _ in ears])
