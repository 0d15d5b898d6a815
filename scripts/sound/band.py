"""The instruments that play the tunes. The SoundFont has no oud or qanun, so those are made."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from scripts.sound.sampler import Sampled
from scripts.sound.strings import String, pluck
from scripts.sound.synthesis import SAMPLE_RATE, Samples, Stroke, clock, convolved, filtered, mix

_SHARPNESS = 12  # the Q of every resonance
_TREBLE_HERTZ = 3000

Resonance = tuple[float, float]
"""A frequency, and how much is added there."""


@dataclass(frozen=True)
class Synthesised:
    """A string, and the wooden body that colours it."""

    string: String
    body: tuple[Resonance, ...]
    is_blown = False

    def play(self, strokes: Sequence[Stroke]) -> Samples:
        rng = np.random.default_rng(len(strokes))
        plucks = [
            (each.start, pluck(rng, self.string, each.hertz, each.seconds, each.force))
            for each in strokes
        ]
        return convolved(mix(*plucks), self._body_response())

    def _body_response(self) -> Samples:
        time = clock(0.3)
        response = np.zeros(len(time))
        response[0] = 1
        for hertz, gain in self.body:
            decay = np.pi * hertz / _SHARPNESS
            ring = np.exp(-decay * time) * np.cos(2 * np.pi * hertz * time)
            response += ring * gain * 2 * decay / SAMPLE_RATE
        return response


@dataclass(frozen=True)
class Instrument:
    voice: Sampled | Synthesised
    treble: float = 0  # decibels: reeds recorded from close by are shrill

    def play(self, strokes: Sequence[Stroke]) -> Samples:
        def shelf(hertz: Samples) -> Samples:
            return np.asarray(10 ** (self.treble / 20 / (1 + (_TREBLE_HERTZ / hertz) ** 3)))

        sound = self.voice.play(strokes)
        return filtered(np.pad(sound, (0, -len(sound) % (1 << 16))), shelf)


INSTRUMENTS = {
    "guitar": Instrument(Sampled(0, 24, "E2", "B5"), treble=1),
    "steel-guitar": Instrument(Sampled(0, 25, "E2", "B5"), treble=-7),
    "mandolin": Instrument(Sampled(16, 25, "G3", "D6"), treble=-7),
    "bass": Instrument(Sampled(0, 32, "E1", "G3")),
    "accordion": Instrument(Sampled(0, 21, "F3", "C6", is_blown=True), treble=-7),
    "musette": Instrument(Sampled(8, 21, "F3", "C6", is_blown=True), treble=-9),
    "bandoneon": Instrument(Sampled(0, 23, "C3", "B5", is_blown=True), treble=-5),
    "flute": Instrument(Sampled(0, 73, "D4", "D6", is_blown=True)),
    "oud": Instrument(
        Synthesised(
            String(2.3, 4, 0.09, 9000, course=(-2, 4)),
            ((115, 0.5), (190, 0.5), (310, 0.8), (520, 0.8), (1250, 0.8)),
        ),
        treble=10,
    ),
    "qanun": Instrument(
        Synthesised(
            String(3, 2, 0.1, 9000, course=(0, 3, -4)), ((270, 0.4), (640, 0.5), (1700, 0.4))
        ),
        treble=3,
    ),
}
