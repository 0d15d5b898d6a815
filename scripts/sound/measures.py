"""What stands in for a listener: loudness, pitch and the seam of a decoded stereo tune."""

import numpy as np

from scripts.sound.performance import LEAD_IN
from scripts.sound.score import Score, notes_of
from scripts.sound.synthesis import SAMPLE_RATE, Samples

# The two filters of ITU-R BS.1770, whose coefficients are given for 48 kHz.
_K_WEIGHTING = (
    ((1.53512486, -2.69169619, 1.19839281), (1, -1.69065929, 0.73248077)),
    ((1, -2, 1), (1, -1.99004745, 0.99007225)),
)
_SHORTEST_MEASURED = 0.3  # seconds
_SEARCH_CENTS = 90
_FFT_SIZE = 1 << 16


def peak_dbfs(samples: Samples) -> float:
    return float(20 * np.log10(np.abs(samples).max() + 1e-9))


def loudness(stereo: Samples) -> float:
    """In LUFS, without the gate: a tune has no silences."""
    size = 1 << len(stereo).bit_length()
    hertz = np.linspace(0, SAMPLE_RATE / 2, 8192)
    z = np.exp(2j * np.pi * hertz / 48_000)
    gain = np.prod([np.abs(np.polyval(b, z) / np.polyval(a, z)) for b, a in _K_WEIGHTING], axis=0)
    weights = np.interp(np.fft.rfftfreq(size, 1 / SAMPLE_RATE), hertz, gain**2)
    energy = (np.abs(np.fft.rfft(stereo.T, size)) ** 2 * weights).sum() * 2 / size
    return float(-0.691 + 10 * np.log10(energy / len(stereo)))


def cents_out(mono: Samples, hertz: float) -> float:
    """How far the strongest frequency near `hertz` is from it."""
    spectrum = np.log(np.abs(np.fft.rfft(mono * np.hanning(len(mono)), _FFT_SIZE)) + 1e-12)
    expected, reach = hertz * _FFT_SIZE / SAMPLE_RATE, 2 ** (_SEARCH_CENTS / 1200)
    low = int(expected / reach)
    top = low + int(spectrum[low : int(expected * reach) + 1].argmax())
    before, at, after = spectrum[top - 1 : top + 2]
    between = np.clip((before - after) / (2 * (before - 2 * at + after)), -1, 1)
    return float(1200 * np.log2((top + between) / expected))


def melody_errors(stereo: Samples, score: Score) -> list[float]:
    """Cents from the score, for each note of the melody that is long enough to measure."""
    mono, quaver, errors = stereo.mean(axis=1), 60 / score.quavers_a_minute, []
    for note in notes_of(score)[0]:
        if note.player == "melody" and note.length * quaver >= _SHORTEST_MEASURED:
            start = int((LEAD_IN + note.start * quaver) * SAMPLE_RATE)
            heard = mono[start : start + int(min(note.length * quaver, 1) * SAMPLE_RATE)]
            errors.append(cents_out(heard, note.hertz[-1]))
    return errors


def seam_click_dbfs(stereo: Samples) -> float:
    """The largest kink where the end meets the start. Smooth sound has next to none."""
    return peak_dbfs(np.diff(np.concatenate([stereo[-8:], stereo[:8]]), 2, axis=0))


def seam_step_db(stereo: Samples) -> float:
    """The level of the first 12 ms against that of the last: a cut tail shows here."""
    count = SAMPLE_RATE // 83
    return float(20 * np.log10((stereo[:count].std() + 1e-9) / (stereo[-count:].std() + 1e-9)))
