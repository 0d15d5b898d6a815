"""A picture of the sounds, for finding clicks and cut tails by eye."""

from collections.abc import Mapping

import numpy as np
from PIL import Image, ImageDraw

from scripts.sound.synthesis import SAMPLE_RATE, Samples

WINDOW = 512
HOP = 128
RANGE_DB = 80
TUNE_RANGE_DB = 60
SHEET_WIDTH = 1500
GAP = 14


def spectrogram(samples: Samples) -> Image.Image:
    """Time runs right and frequency up, to 22 kHz. The padding makes a cut end show."""
    frames = np.lib.stride_tricks.sliding_window_view(np.pad(samples, WINDOW), WINDOW)[::HOP]
    decibels = 20 * np.log10(np.abs(np.fft.rfft(frames * np.hanning(WINDOW))) + 1e-9)
    brightness = (1 + (decibels - decibels.max()) / RANGE_DB).clip(0, 1)
    return Image.fromarray((brightness.T[::-1] * 255).astype(np.uint8))


def spectrogram_sheet(sounds: Mapping[str, Samples]) -> Image.Image:
    """One labelled spectrogram a sound, in rows."""
    row_height = WINDOW // 2 + 2 * GAP
    sheet = Image.new("L", (SHEET_WIDTH, row_height * len(sounds)), 60)
    x = y = 0
    for name, samples in sounds.items():
        picture = spectrogram(samples)
        if x + picture.width > SHEET_WIDTH:
            x, y = 0, y + row_height
        ImageDraw.Draw(sheet).text((x, y), name, fill=255)
        sheet.paste(picture, (x, y + GAP))
        x += picture.width + GAP
    return sheet.crop((0, 0, SHEET_WIDTH, y + row_height))


def tune_spectrogram(samples: Samples) -> Image.Image:
    """Eight octaves from 55 Hz, evenly spaced."""
    size = 4096
    frames = np.lib.stride_tricks.sliding_window_view(samples, size)[:: len(samples) // SHEET_WIDTH]
    bins = np.rint(55 * 2 ** np.linspace(0, 8, 576) * 2 * size / SAMPLE_RATE).astype(int)
    spectra = np.abs(np.fft.rfft(frames * np.hanning(size), 2 * size))[:, bins]
    brightness = (1 + 20 * np.log10(spectra / spectra.max() + 1e-9) / TUNE_RANGE_DB).clip(0, 1)
    return Image.fromarray((brightness.T[::-1] ** 1.5 * 255).astype(np.uint8))
