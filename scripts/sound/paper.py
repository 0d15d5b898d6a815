"""The sounds that cards make: band-limited noise with no pitch."""

import numpy as np
from numpy.random import Generator

from scripts.sound.synthesis import Layer, Samples, clock, envelope, fade_out, mix, pink_noise

RIFFLE_TICKS = 40


def tick(rng: Generator) -> Samples:
    """The edge of a card snapping past another."""
    brightness = rng.uniform(0.8, 1.25)
    noise = pink_noise(rng, 0.03, 1800 * brightness, 7000 * brightness)
    return fade_out(noise * envelope(0.03, 0.0002, 0.0025)) * rng.uniform(0.5, 1)


def slide(rng: Generator, duration: float, low_hz: float = 900, high_hz: float = 5500) -> Samples:
    """A card rubbing over cloth, duller as it slows."""
    progress = clock(duration) / duration
    swell = progress**0.8 * (1 - progress) ** 1.8
    fast = pink_noise(rng, duration, low_hz * 1.6, high_hz * 1.3)
    slow = pink_noise(rng, duration, low_hz, high_hz * 0.6)
    roughness = (1 + 0.3 * pink_noise(rng, duration, 30, 140)).clip(0)
    rub: Samples = (fast * (1 - progress) + slow * progress) * roughness
    return rub * swell / float(swell.max())


def deal(rng: Generator) -> Samples:
    """One card sliding off the pack."""
    brightness = rng.uniform(0.88, 1.12)
    return slide(rng, rng.uniform(0.18, 0.22), 800 * brightness, 4200 * brightness)


def place(rng: Generator) -> Samples:
    """A card laid down: its edge, its face and then the table under the felt."""
    face = fade_out(pink_noise(rng, 0.16, 600, 3200) * envelope(0.16, 0.001, 0.024))
    thud = fade_out(pink_noise(rng, 0.14, 170, 420) * envelope(0.14, 0.002, 0.022))
    return mix(
        (0, 0.2 * slide(rng, 0.04)),
        (0.022, 0.7 * tick(rng)),
        (0.026, 0.7 * face),
        (0.027, 0.35 * thud),
        (0.040, 0.3 * tick(rng)),
        (0.045, 0.16 * slide(rng, 0.11)),
    )


def slap(rng: Generator) -> Samples:
    """A card brought down in triumph: the air before it, the flat of the hand, and the table."""
    hand = fade_out(pink_noise(rng, 0.26, 550, 2400) * envelope(0.26, 0.0015, 0.036))
    table = fade_out(pink_noise(rng, 0.3, 130, 380) * envelope(0.3, 0.003, 0.045))
    jumps = [(start, 0.35 * tick(rng)) for start in rng.uniform(0.11, 0.19, 3)]
    air = slide(rng, 0.06, 500, 2500)[::-1]
    return mix((0, 0.25 * air), (0.045, tick(rng)), (0.048, hand), (0.05, 0.5 * table), *jumps)


def gather(rng: Generator) -> Samples:
    """Four cards pushed together and put on a pile."""
    starts = np.cumsum([0, *rng.uniform(0.06, 0.08, 3)])
    layers: list[Layer] = []
    for start in starts:
        layers += [(start, 0.25 * slide(rng, 0.16)), (start + 0.1, 0.5 * tick(rng))]
    return mix(*layers, (starts[-1] + 0.17, 0.7 * place(rng)))


def shuffle(rng: Generator) -> Samples:
    """A riffle, the halves pushed together and two taps to square the pack."""
    gaps = np.linspace(0.024, 0.010, RIFFLE_TICKS) * rng.uniform(0.6, 1.4, RIFFLE_TICKS)
    starts = np.cumsum(gaps)
    loudness = 0.5 + 0.5 * np.sin(np.linspace(0, np.pi, RIFFLE_TICKS))
    riffle = [(start, tick(rng) * gain) for start, gain in zip(starts, loudness, strict=True)]
    end = starts[-1]
    return mix(
        *riffle,
        (0, 0.07 * slide(rng, 0.7)),
        (end + 0.08, 0.25 * slide(rng, 0.28)),
        (end + 0.42, 0.6 * place(rng)),
        (end + 0.55, 0.45 * place(rng)),
    )
