"""Building blocks of every sound: noise, envelopes, mixing and levels. Times are in seconds."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

SAMPLE_RATE = 44_100

Samples = NDArray[np.float64]
Layer = tuple[float, Samples]
"""A start time and what is played then."""


@dataclass(frozen=True)
class Stroke:
    """One sounding of one pitch. A force of 1 is a firm one."""

    hertz: float
    start: float
    seconds: float
    force: float


def clock(duration: float) -> Samples:
    """The time of each sample."""
    return np.arange(int(duration * SAMPLE_RATE), dtype=np.float64) / SAMPLE_RATE


def pink_noise(rng: np.random.Generator, duration: float, low_hz: float, high_hz: float) -> Samples:
    """Pink noise of unit deviation that falls 12 dB an octave outside the band."""
    count = int(duration * SAMPLE_RATE)
    hertz = np.fft.rfftfreq(count, 1 / SAMPLE_RATE) + 1
    attenuation = np.sqrt((1 + (low_hz / hertz) ** 4) * (1 + (hertz / high_hz) ** 4) * hertz)
    noise = np.fft.irfft(np.fft.rfft(rng.normal(size=count)) / attenuation, count)
    return np.asarray(noise / noise.std(), dtype=np.float64)


def envelope(duration: float, attack: float, decay: float) -> Samples:
    """The rise and exponential fall of something struck."""
    time = clock(duration)
    shape: Samples = (1 - np.exp(-time / attack)) * np.exp(-time / decay)
    return shape


def fade_out(samples: Samples) -> Samples:
    """Bring the last fifth to silence, because a cut tail is heard as a click."""
    count = len(samples) // 5
    gain = np.ones(len(samples))
    gain[-count:] = np.cos(np.linspace(0, np.pi / 2, count)) ** 2
    return samples * gain


def mix(*layers: Layer) -> Samples:
    """Add the layers together, each at its start time."""
    placed = [(int(start * SAMPLE_RATE), samples) for start, samples in layers]
    count = max(offset + len(samples) for offset, samples in placed)
    total = np.zeros((count, *placed[0][1].shape[1:]))
    for offset, samples in placed:
        total[offset : offset + len(samples)] += samples
    return total


def filtered(samples: Samples, gain: Callable[[Samples], Samples]) -> Samples:
    """Scale each frequency by its `gain`. The end wraps round to the start."""
    gains = gain(np.fft.rfftfreq(len(samples), 1 / SAMPLE_RATE) + 1e-6)
    return np.asarray(np.fft.irfft(np.fft.rfft(samples.T) * gains, len(samples)).T)


def convolved(samples: Samples, response: Samples) -> Samples:
    length = len(samples) + len(response)
    size = 1 << length.bit_length()
    return np.asarray(
        np.fft.irfft(np.fft.rfft(samples, size) * np.fft.rfft(response, size))[:length]
    )


def panned(samples: Samples, pan: float) -> Samples:
    """A column for each ear; `pan` is from -1 at the left to 1 at the right."""
    angle = (pan + 1) * np.pi / 4
    return np.outer(samples, [np.cos(angle), np.sin(angle)])


def amplified(samples: Samples, decibels: float) -> Samples:
    return samples * float(10 ** (decibels / 20))
