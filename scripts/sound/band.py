"""The instruments that play the tunes: a string, and the wooden body that colours it."""

from dataclasses import dataclass

import numpy as np

from scripts.sound.strings import String
from scripts.sound.synthesis import SAMPLE_RATE, Samples, clock

_SHARPNESS = 12  # the Q of every resonance

Resonance = tuple[float, float]
"""A frequency, and how much is added there."""


@dataclass(frozen=True)
class Instrument:
    string: String
    body: tuple[Resonance, ...]

    def body_response(self) -> Samples:
        time = clock(0.3)
        response = np.zeros(len(time))
        response[0] = 1
        for hertz, gain in self.body:
            decay = np.pi * hertz / _SHARPNESS
            ring = np.exp(-decay * time) * np.cos(2 * np.pi * hertz * time)
            response += ring * gain * 2 * decay / SAMPLE_RATE
        return response


_GUITAR_BODY = ((102, 0.6), (204, 0.8), (385, 0.6), (560, 0.4), (980, 0.3), (2300, 0.4))

INSTRUMENTS = {
    "guitar": Instrument(String(3.6, 13, 0.19, 2300), _GUITAR_BODY),
    "steel-guitar": Instrument(String(4.2, 6, 0.14, 3200), _GUITAR_BODY),
    "mandolin": Instrument(
        String(2.8, 6, 0.13, 3600, course=(-1.5, 3)),
        ((205, 0.5), (420, 0.7), (610, 0.5), (1150, 0.5), (2700, 0.4)),
    ),
    "oud": Instrument(
        String(1.9, 17, 0.11, 2800, course=(-2, 4)),
        ((115, 0.7), (190, 0.6), (310, 0.8), (520, 0.6), (1250, 0.5)),
    ),
    "qanun": Instrument(
        String(2.6, 7, 0.12, 3400, course=(0, 3, -4)), ((270, 0.4), (640, 0.5), (1700, 0.4))
    ),
}
