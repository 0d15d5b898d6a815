"""Plays a score in a small room. What rings past the end is folded onto the start, so it loops."""

from collections.abc import Iterator

import numpy as np
from numpy.random import Generator

from scripts.sound.band import INSTRUMENTS
from scripts.sound.score import Note, Score, notes_of
from scripts.sound.strings import String, pluck
from scripts.sound.synthesis import SAMPLE_RATE, Layer, Samples, clock, mix, pink_noise

LEAD_IN = 0.02  # the seam falls just before the first beat, whose attack masks it
_STROKE_SECONDS = 0.085
_STRUM_SECONDS = 0.013
_GRACE_SECONDS = 0.06
_UNEVENNESS_SECONDS = 0.005
_PHRASE_BARS = 4
_ROOM_SECONDS = 1.1
_ROOM_GAIN = 0.24


def _force(rng: Generator, score: Score, note: Note) -> float:
    """The bar's stresses, under a swell over each phrase."""
    bar = len(score.stresses)
    swell = 0.84 + 0.16 * np.sin(np.pi * (note.start / (bar * _PHRASE_BARS) % 1))
    return float(score.stresses[int(note.start) % bar] * swell * rng.uniform(0.93, 1.05))


def _tremolo(
    rng: Generator, string: String, hertz: float, seconds: float, force: float
) -> Iterator[Layer]:
    """Each stroke stops the one before, upstrokes are lighter, and the last rings."""
    count = max(2, round(seconds * 0.8 / _STROKE_SECONDS))
    for stroke in range(count):
        weight = 1 if stroke == 0 else (0.56 if stroke % 2 else 0.68) * (1 - 0.25 * stroke / count)
        start = stroke * _STROKE_SECONDS + rng.uniform(0, 0.008)
        # Whole periods apart: out of phase, strokes would cancel as one string cannot.
        start = round(start * hertz) / hertz
        length = seconds - start if stroke == count - 1 else _STROKE_SECONDS / 2
        yield start, pluck(rng, string, hertz, length, force * weight)


def _play(rng: Generator, score: Score, note: Note) -> Iterator[Layer]:
    string = INSTRUMENTS[score.players[note.player].instrument].string
    quaver = 60 / score.quavers_a_minute
    start = LEAD_IN + note.start * quaver + rng.uniform(-1, 1) * _UNEVENNESS_SECONDS
    seconds, force = note.length * quaver, _force(rng, score, note) / len(note.hertz) ** 0.5
    if note.grace:
        yield start - _GRACE_SECONDS, pluck(rng, string, note.grace, 0.02, 0.6 * force)
    for index, hertz in enumerate(note.hertz):
        struck = start + index * _STRUM_SECONDS
        if note.is_tremolo:
            for delay, stroke in _tremolo(rng, string, hertz, seconds, force):
                yield struck + delay, stroke
        else:
            yield struck, pluck(rng, string, hertz, seconds, force)


def _through(samples: Samples, response: Samples, count: int) -> Samples:
    """Convolve, and wrap the result round a loop of `count` samples."""
    length = len(samples) + len(response)
    size = 1 << length.bit_length()
    whole = np.fft.irfft(np.fft.rfft(samples, size) * np.fft.rfft(response, size))[:length]
    return np.asarray(np.pad(whole, (0, -length % count)).reshape(-1, count).sum(axis=0))


def _room(rng: Generator) -> Samples:
    """What one ear hears: the direct sound, then echoes whose treble dies first."""
    time = clock(_ROOM_SECONDS)
    fall = 10 ** (-3 * time / _ROOM_SECONDS)
    echoes = pink_noise(rng, _ROOM_SECONDS, 300, 1500) * fall
    echoes += 0.7 * pink_noise(rng, _ROOM_SECONDS, 1500, 5000) * fall**2
    echoes *= ((time - 0.012) / 0.02).clip(0, 1)
    gains = np.abs(np.fft.rfft(echoes))[int(300 * _ROOM_SECONDS) : int(1200 * _ROOM_SECONDS)]
    response: Samples = echoes * _ROOM_GAIN / float(np.sqrt(np.mean(gains**2)))
    response[0] = 1
    return response


def perform(rng: Generator, score: Score) -> Samples:
    """One turn of the loop, with a column for each ear."""
    notes, quavers = notes_of(score)
    count = round(quavers * 60 / score.quavers_a_minute * SAMPLE_RATE)
    ears = np.zeros((2, count))
    for name, player in score.players.items():
        layers = [each for note in notes if note.player == name for each in _play(rng, score, note)]
        sound = _through(mix(*layers), INSTRUMENTS[player.instrument].body_response(), count)
        angle = (player.pan + 1) * np.pi / 4
        ears += np.outer([np.cos(angle), np.sin(angle)], sound) * 10 ** (player.decibels / 20)
    return np.column_stack([_through(ear, _room(rng), count) for ear in ears])
