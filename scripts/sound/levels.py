"""How loud and how bright a sound is. One channel is measured as played on both speakers."""

import numpy as np

from scripts.sound.synthesis import SAMPLE_RATE, Samples, filtered

# The two filters of ITU-R BS.1770, whose coefficients are given for 48 kHz.
_K_WEIGHTING = (
    ((1.53512486, -2.69169619, 1.19839281), (1, -1.69065929, 0.73248077)),
    ((1, -2, 1), (1, -1.99004745, 0.99007225)),
)
_STEP = SAMPLE_RATE // 100
_BLOCK = 400 * _STEP


def _k_weighting(hertz: Samples) -> Samples:
    few = np.geomspace(1, SAMPLE_RATE / 2, 1000)
    z = np.exp(2j * np.pi * few / 48_000)
    gain = np.prod([np.abs(np.polyval(b, z) / np.polyval(a, z)) for b, a in _K_WEIGHTING], axis=0)
    return np.asarray(np.interp(hertz, few, gain))


def _blocks(samples: Samples) -> Samples:
    """By time, block and channel, with silence at the end: one long transform would be slow."""
    columns = np.pad(samples.reshape(len(samples), -1), ((0, -len(samples) % _BLOCK), (0, 0)))
    return columns.reshape(-1, _BLOCK, columns.shape[1]).swapaxes(0, 1)


def peak_dbfs(samples: Samples) -> float:
    return float(20 * np.log10(np.abs(samples).max() + 1e-9))


def moments(samples: Samples, seconds: float = 0.4) -> Samples:
    """The loudness, in LUFS, of the `seconds` that follow each hundredth of a second."""
    power = 2 * (filtered(_blocks(samples), _k_weighting) ** 2).mean(axis=2)
    steps = power.T.reshape(-1, _STEP).mean(axis=1)
    width = round(seconds * 100)
    means = np.convolve(steps, np.ones(width) / width, "valid")
    return np.asarray(
        -0.691 + 10 * np.log10(means[: max(1, len(samples) // _STEP - width)] + 1e-12)
    )


def loudest(samples: Samples, seconds: float = 0.4) -> float:
    return float(moments(np.concatenate([samples, np.zeros_like(samples)]), seconds).max())


def loudness(samples: Samples) -> float:
    """Of the whole, in LUFS. As in BS.1770, what is 10 dB under the mean does not count."""
    powers = 10 ** (moments(samples) / 10)
    return float(10 * np.log10(powers[powers > powers.mean() / 10].mean()))


def share_above(samples: Samples, hertz: float, order: int = 40) -> float:
    """The decibels that are left by a Butterworth high-pass filter."""
    powers = (np.abs(np.fft.rfft(_blocks(samples).T)) ** 2).sum(axis=(0, 1))
    ratios = (hertz / (np.fft.rfftfreq(_BLOCK, 1 / SAMPLE_RATE) + 1e-6)).clip(0, 100)
    return float(10 * np.log10((powers / (1 + ratios ** (2 * order))).sum() / powers.sum()))


def small_speaker_loss(samples: Samples) -> float:
    """In decibels, through a laptop that has little below 400 Hz."""
    return -share_above(samples, 400, order=4)
