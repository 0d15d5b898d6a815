"""The voices of the effects: strings, a small bell, a wooden knock and a clap."""

from collections.abc import Iterable

import numpy as np
from numpy.random import Generator

from scripts.sound.synthesis import SAMPLE_RATE, Samples, clock, envelope, fade_out, mix, pink_noise
from scripts.sound.tuning import pitch

Partial = tuple[float, float, float]
"""Frequency as a multiple of the fundamental, amplitude and decay time."""


def ring(hertz: float, partials: Iterable[Partial], duration: float, attack: float) -> Samples:
    """Sine waves that start together and die at their own rates."""
    phase = 2 * np.pi * hertz * clock(duration)
    total = np.zeros(len(phase))
    for ratio, amplitude, decay in partials:
        total += amplitude * np.sin(ratio * phase) * envelope(duration, attack, decay)
    return fade_out(total)


def mandolin(rng: Generator, note: str, duration: float = 0.9, rolloff: float = 1.3) -> Samples:
    """A pair of strings, slightly apart in tuning. A higher `rolloff` is a softer pluck."""
    harmonics = [
        (k, rng.uniform(0.85, 1.15) / k**rolloff, duration / 4 / k**0.7) for k in range(1, 9)
    ]
    first, second = (
        ring(pitch(note) * tuning, harmonics, duration, 0.001) for tuning in (0.998, 1.002)
    )
    # A whole period apart, so that the two fundamentals start in phase and do not cancel.
    return mix((0, first), (1 / pitch(note), second))


def bell(rng: Generator, note: str, duration: float = 0.9) -> Samples:
    """A bright chime; the partials off the harmonic series make it metal."""
    partials = [
        (1, 1, duration / 4.5),
        (1.003, 0.4, duration / 4.5),
        (2, rng.uniform(0.2, 0.3), duration / 8),
        (2.76, rng.uniform(0.15, 0.25), duration / 12),
        (5.4, rng.uniform(0.04, 0.08), duration / 30),
    ]
    return ring(pitch(note), partials, duration, 0.0008)


def knock(hertz: float, decay: float, attack: float) -> Samples:
    """Wood struck once, damped too fast to be heard as a note."""
    partials = [(1, 1, decay), (2.3, 0.3, decay / 2), (3.9, 0.08, decay / 4)]
    return ring(hertz, partials, decay * 7, attack)


def slur(first: str, last: str, duration: float) -> Samples:
    """A string plucked once, with the finger sliding to another fret."""
    time = clock(duration)
    way = np.sin(np.pi / 2 * ((time / duration - 0.14) / 0.3).clip(0, 1)) ** 2
    phase = 2 * np.pi * np.cumsum(pitch(first) * (pitch(last) / pitch(first)) ** way) / SAMPLE_RATE
    harmonics = [
        np.sin(k * phase) * envelope(duration, 0.006, duration / 2.5 / k**0.6) / k**1.6
        for k in range(1, 8)
    ]
    return fade_out(np.sum(harmonics, axis=0))


def clap(rng: Generator) -> Samples:
    """Two cupped hands, which never meet all at once."""
    hollow = rng.uniform(850, 1150)
    noise = pink_noise(rng, 0.1, hollow, hollow * 1.9)
    return mix(
        (0, 0.5 * fade_out(noise[::-1] * envelope(0.1, 0.0004, 0.003))),
        (0.005, fade_out(noise * envelope(0.1, 0.0006, 0.014))),
    )
