"""What is heard in each place. Everything is made round a circle of time, so a loop has no seam."""

from collections.abc import Callable, Iterable

import numpy as np
from numpy.random import Generator

from scripts.sound import levels
from scripts.sound.instruments import ring
from scripts.sound.synthesis import (
    SAMPLE_RATE,
    Samples,
    amplified,
    clock,
    envelope,
    fade_out,
    filtered,
    mix,
    panned,
    pink_noise,
)

SECONDS = 30
_TIME = clock(SECONDS)


def _drift(rng: Generator, hertz: float) -> Samples:
    """A smooth wandering about zero, of unit deviation, no faster than `hertz`."""
    wander = filtered(rng.normal(size=len(_TIME)), lambda each: np.exp(-((each / hertz) ** 2)))
    return np.asarray((wander - wander.mean()) / wander.std())


def _wash(rng: Generator, low_hz: float, high_hz: float) -> Samples:
    """Noise from all round."""
    both, left, right = (pink_noise(rng, SECONDS, low_hz, high_hz) for _ in range(3))
    return np.column_stack([both + left, both + right])


def _scattered(rng: Generator, events: Iterable[tuple[float, Samples]]) -> Samples:
    """Each at its time, and somewhere from left to right."""
    total = np.zeros((len(_TIME), 2))
    for start, samples in events:
        where = (int(start * SAMPLE_RATE) + np.arange(len(samples))) % len(total)
        total[where] += panned(samples, rng.uniform(-0.7, 0.7))
    return total


def _spaced(rng: Generator, count: int) -> Samples:
    """Times that are uneven, but never bunched."""
    return (np.arange(count) + rng.uniform(0, 0.6, count) + rng.random()) * SECONDS / count


def _afar(rng: Generator, stereo: Samples, seconds: float) -> Samples:
    """As much echo as direct sound."""
    echoes = rng.normal(size=stereo.shape) * 10 ** (-3 * _TIME / seconds)[:, None]
    echoes /= np.linalg.norm(echoes, axis=0)
    echoes[0] = 1
    return np.asarray(np.fft.irfft(np.fft.rfft(stereo.T) * np.fft.rfft(echoes.T)).T)


def breeze(rng: Generator) -> Samples:
    """Air, and leaves that stir when it freshens."""
    gust = 1 + 0.3 * np.tanh(_drift(rng, 0.2))
    leaves = 0.3 * gust**2.5 * (1 + 0.15 * _drift(rng, 12))
    return _wash(rng, 280, 900) * gust[:, None] + _wash(rng, 1400, 4000) * leaves[:, None]


def surf(rng: Generator, waves: int) -> Samples:
    """Each wave gathers, breaks, and draws back as foam."""
    body, foam = np.full(len(_TIME), 0.35), np.full(len(_TIME), 0.06)
    for start in _spaced(rng, waves):
        age, size = (_TIME - start) % SECONDS / rng.uniform(1.7, 2.3), rng.uniform(0.6, 1)
        body += 0.7 * size * age**3 * np.exp(3 * (1 - age))
        foam += 0.45 * size * (age / 1.6) ** 4 * np.exp(4 * (1 - age / 1.6))
    foam *= 1 + 0.12 * _drift(rng, 20)
    return np.asarray(
        _wash(rng, 240, 1000) * body[:, None] + _wash(rng, 1000, 4200) * foam[:, None]
    )


def _bubble(rng: Generator, low_hz: float, high_hz: float) -> Samples:
    """Its note rises as it nears the surface, and a small one dies sooner."""
    hertz = low_hz * (high_hz / low_hz) ** rng.random()
    decay = 1 / (0.043 * hertz + 0.0014 * hertz**1.5)
    time = clock(6 * decay)
    note = np.sin(2 * np.pi * hertz * time * (1 + 0.04 * time / decay))
    size = float(hertz / high_hz) ** 0.5 * rng.uniform(0.3, 1) ** 2
    return fade_out(size * note * envelope(6 * decay, 0.001, decay))


def fountain(rng: Generator) -> Samples:
    drops = [(start, _bubble(rng, 650, 4200)) for start in rng.uniform(0, SECONDS, 260 * SECONDS)]
    return _afar(rng, _scattered(rng, drops), 0.6) + 0.03 * _wash(rng, 900, 5000)


def lapping(rng: Generator) -> Samples:
    """Harbour water between the hulls and the quay."""
    events = []
    for start in _spaced(rng, 23):
        size, seconds = rng.uniform(0.55, 1), rng.uniform(1.1, 1.9)
        swell = np.sin(np.pi * (clock(seconds) / seconds) ** 0.6) ** 3
        events.append((start, 0.17 * size * swell * pink_noise(rng, seconds, 280, 1500)))
        delays = seconds * rng.beta(2.5, 3.5, 26)
        events += [(start + delay, 0.6 * size * _bubble(rng, 300, 1500)) for delay in delays]
    return _afar(rng, _scattered(rng, events), 0.5)


def _insect(rng: Generator, hertz: float, width: float, beats: float) -> Samples:
    """A narrow band that pulses about `beats` times a second, and comes and goes."""
    band = filtered(
        rng.normal(size=len(_TIME)), lambda each: np.exp(-(((each - hertz) / width) ** 2))
    )
    turns = round(beats * SECONDS) * _TIME / SECONDS + 0.5 * _drift(rng, 0.3)
    presence = 1 + 0.7 * np.tanh(_drift(rng, 0.12))
    return np.asarray(band / band.std() * np.sin(np.pi * turns) ** 4 * presence)


def cicadas(rng: Generator) -> Samples:
    voices = [
        panned(_insect(rng, rng.uniform(4100, 5000), 900, rng.uniform(5.5, 7.5)), pan) * gain
        for pan, gain in ((-0.5, 1), (0.6, 0.7), (0.1, 0.4), (-0.8, 0.3))
    ]
    return _afar(rng, np.sum(voices, axis=0), 0.25)


def crickets(rng: Generator) -> Samples:
    trill = np.sin(np.pi * 30 * _TIME) ** 2
    voices = [
        panned(trill * _insect(rng, hertz, 40, rng.uniform(1.3, 2.1)), pan)
        for hertz, pan in ((2700, -0.6), (3050, 0.7))
    ]
    return _afar(rng, np.sum(voices, axis=0), 0.3)


def sparrows(rng: Generator) -> Samples:
    def chirp(hertz: float) -> Samples:
        seconds = rng.uniform(0.06, 0.11)
        arch = np.sin(np.pi * clock(seconds) / seconds)
        bend = 1 + 0.22 * arch + 0.03 * np.sin(2 * np.pi * 70 * clock(seconds))
        return np.asarray(arch**2 * np.sin(2 * np.pi * np.cumsum(hertz * bend) / SAMPLE_RATE))

    calls = []
    for start in _spaced(rng, 11):
        hertz, gaps = rng.uniform(2900, 3600), rng.uniform(0.16, 0.4, rng.integers(1, 4))
        call = mix(*((at, rng.uniform(0.4, 1) * chirp(hertz)) for at in np.cumsum(gaps)))
        calls.append((start, call))
    return _afar(rng, _scattered(rng, calls), 0.6)


def murmur(rng: Generator) -> Samples:
    """Many people talking too far away for words: a buzz for each, through changing vowels."""
    syllables = []
    for voice in rng.uniform(100, 220, 26):
        start, end = (first := rng.uniform(0, SECONDS)), first + SECONDS
        while start < end:
            for fall in np.linspace(1.15, 0.88, rng.integers(5, 16)):
                seconds = rng.uniform(0.12, 0.26)
                syllables.append((start, fall**2 * _syllable(rng, voice * fall, seconds)))
                start += 0.8 * seconds
            start += rng.uniform(0.3, 1.6)
    return _afar(rng, _scattered(rng, syllables), 0.7)


def _syllable(rng: Generator, hertz: float, seconds: float) -> Samples:
    time = clock(seconds)
    harmonics = hertz * rng.uniform(0.92, 1.08) * np.arange(1, 2200 // hertz)
    formants = (rng.uniform(330, 750), 1), (rng.uniform(900, 1900), 0.3)
    weights = np.sum([gain / (1 + ((harmonics - at) / 130) ** 2) for at, gain in formants], axis=0)
    glide = time * (1 + rng.uniform(-0.07, 0.05) * time / seconds)
    buzz = weights @ np.sin(2 * np.pi * np.outer(harmonics, glide))
    return np.asarray(buzz * np.sin(np.pi * time / seconds) ** 2)


def crockery(rng: Generator, count: int) -> Samples:
    """A cup set on its saucer, or a spoon going round a glass."""
    events = []
    for start in _spaced(rng, count):
        hertz, size = rng.uniform(1700, 2900), rng.uniform(0.5, 1)
        touches = []
        for at in np.cumsum(rng.uniform(0.07, 0.22, rng.integers(1, 5))):
            partials = [
                (ratio, rng.uniform(0.3, 1) / ratio, 0.04 / ratio) for ratio in (1, 1.6, 2.5)
            ]
            touches.append((at, rng.uniform(0.4, 1) * ring(hertz, partials, 0.3, 0.001)))
        events.append((start, size * mix(*touches)))
    return _afar(rng, _scattered(rng, events), 0.8)


def _blend(*layers: tuple[Samples, float]) -> Samples:
    """Each layer with its loudest moment at so many decibels."""
    scaled = [amplified(layer, decibels - levels.loudest(layer)) for layer, decibels in layers]
    return np.asarray(np.sum(scaled, axis=0))


PLACES: dict[str, Callable[[Generator], Samples]] = {
    "garden": lambda rng: _blend((cicadas(rng), 0), (breeze(rng), -2)),
    "genoa": lambda rng: _blend((lapping(rng), 0), (murmur(rng), -9), (breeze(rng), -8)),
    "naples": lambda rng: _blend((surf(rng, 5), 0), (crickets(rng), -8)),
    "cadiz": lambda rng: _blend((fountain(rng), 0), (sparrows(rng), -5), (breeze(rng), -7)),
    "tunis": lambda rng: _blend(
        (surf(rng, 4), 0), (breeze(rng), -5), (murmur(rng), -4), (crockery(rng, 7), -6)
    ),
    "buenos-aires": lambda rng: _blend(
        (murmur(rng), 0), (crockery(rng, 13), -7), (_wash(rng, 120, 900), -9)
    ),
}
