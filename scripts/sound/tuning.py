"""Pitch, in equal temperament from A at 440 Hz."""

import numpy as np

from scripts.sound.synthesis import SAMPLE_RATE, Samples

SEMITONES_FROM_A = {"C": -9, "D": -7, "E": -5, "F": -4, "G": -2, "A": 0, "B": 2}
ACCIDENTALS = {"": 0, "#": 1, "b": -1, "d": -0.5}
_FFT_SIZE = 1 << 17


def key_of(note: str) -> float:
    """MIDI's number for a note like `G4`, `F#5`, `Bb3` or, a quarter-tone flat, `Ed4`."""
    return 69 + SEMITONES_FROM_A[note[0]] + ACCIDENTALS[note[1:-1]] + 12 * (int(note[-1]) - 4)


def hertz_of(key: float) -> float:
    return 440 * 2 ** ((key - 69) / 12)


def pitch(note: str) -> float:
    return hertz_of(key_of(note))


def cents_out(mono: Samples, hertz: float) -> float:
    """Where the energy lies within a semitone of the first harmonics: a musette's reeds differ."""
    powers = np.abs(np.fft.rfft(mono * np.hanning(len(mono)), _FFT_SIZE)) ** 2
    cents = np.arange(-100, 101)
    wanted = hertz * np.outer([1, 2, 3], 2 ** (cents / 1200))
    weights = np.interp(wanted, np.fft.rfftfreq(_FFT_SIZE, 1 / SAMPLE_RATE), powers).sum(axis=0)
    return float(np.average(cents, weights=weights**2))
