"""A picture of the sounds, for finding clicks and cut tails by eye."""

from collections.abc import Mapping

import numpy as np
from PIL import Image, ImageDraw

from scripts.sound.synthesis import Samples

WINDOW = 512
HOP = 128
RANGE_DB = 80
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
