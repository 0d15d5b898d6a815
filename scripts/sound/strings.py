"""Plucked strings by the Karplus-Strong method: a pluck goes round a delay line and dulls."""

from dataclasses import dataclass
from math import ceil, prod

import numpy as np
from numpy.random import Generator

from scripts.sound.synthesis import SAMPLE_RATE, Samples, clock

_TAPS = 8
_TREBLE = 2 * np.pi * 3000 / SAMPLE_RATE
_DAMPER_SECONDS = 0.12


@dataclass(frozen=True)
class String:
    sustain: float  # seconds for middle C to fall by 60 dB
    dulling: float  # how much faster 3 kHz dies, in nepers a second
    pluck_at: float  # along the string, from the bridge
    brightness: float  # hertz above which the finger or pick excites little
    course: tuple[float, ...] = (0,)  # each string of a course, in cents


def _loop_filter(string: String, hertz: float) -> tuple[int, Samples]:
    """A whole delay and a filter, which together take exactly one period."""
    smoothing = string.dulling / (hertz * _TREBLE**2)
    passes = ceil(smoothing / 0.25)
    side = smoothing / passes
    whole, fraction = divmod(SAMPLE_RATE / hertz - passes, 1)
    centre = _TAPS // 2 - 1
    # Lagrange interpolation gives the fraction of a sample, without which high notes are sour.
    taps = np.array(
        [
            prod((centre + fraction - k) / (n - k) for k in range(_TAPS) if k != n)
            for n in range(_TAPS)
        ]
    )
    for _ in range(passes):
        taps = np.convolve(taps, [side, 1 - 2 * side, side])
    sustain = string.sustain * (262 / hertz) ** 0.4
    return int(whole) - centre, taps * 10 ** (-3 / (sustain * hertz))


def _excitation(rng: Generator, string: String, hertz: float, force: float) -> Samples:
    """One period of the pull on the bridge; a harder pluck is brighter."""
    k = np.arange(1, int(13_000 / hertz) + 1)
    corner = string.brightness * (0.5 + 0.5 * force)
    weights = np.sin(np.pi * k * string.pluck_at * rng.uniform(0.92, 1.08)) / k**1.35
    weights /= np.sqrt(1 + (k * hertz / corner) ** 4)
    phase = 2 * np.pi * hertz * np.arange(ceil(SAMPLE_RATE / hertz)) / SAMPLE_RATE
    # Stiffness spreads the harmonics over the period; all in step, they would make a spike.
    wave: Samples = weights @ np.sin(np.outer(k, phase) - (np.pi * k**2 / len(k))[:, None])
    return wave * force / float(np.linalg.norm(weights))


def _vibrate(string: String, hertz: float, excitation: Samples, count: int) -> Samples:
    delay, taps = _loop_filter(string, hertz)
    lead = delay + len(taps) - 1
    line = np.zeros(lead + count + delay)
    line[lead : lead + len(excitation)] = excitation
    for start in range(lead, lead + count, delay):
        line[start : start + delay] += np.convolve(line[start - lead : start], taps, "valid")
    return line[lead : lead + count]


def pluck(rng: Generator, string: String, hertz: float, seconds: float, force: float) -> Samples:
    """A note that rings for `seconds` and is then damped."""
    time = clock(seconds + _DAMPER_SECONDS)
    total = np.zeros(len(time))
    # Unequal, so that the strings of a course shimmer and never cancel.
    shares = 0.55 ** np.arange(len(string.course))
    for cents, share in zip(string.course, shares / shares.sum(), strict=True):
        tuned = hertz * 2 ** (cents / 1200)
        total += share * _vibrate(string, tuned, _excitation(rng, string, tuned, force), len(time))
    damper = np.cos(np.pi / 2 * ((time - seconds) / _DAMPER_SECONDS).clip(0, 1)) ** 2
    note: Samples = total * damper * (1 - np.exp(-time / 0.0012))
    return note
