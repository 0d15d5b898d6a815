"""Decks of tiny pictures, as folders and zips."""

import io
import random
import struct
import zlib
from itertools import product
from zipfile import ZIP_DEFLATED, ZipFile

from PIL import Image, ImageDraw

from game.engine.cards import PACK


def png(width=6, height=10, colour=(200, 30, 30), claimed_size=None):
    def chunk(kind, body):
        return (
            struct.pack(">I", len(body)) + kind + body + struct.pack(">I", zlib.crc32(kind + body))
        )

    header = struct.pack(">IIBBBBB", *(claimed_size or (width, height)), 8, 2, 0, 0, 0)
    rows = zlib.compress((b"\0" + bytes(colour) * width) * height)
    return (
        b"\x89PNG\r\n\x1a\n" + chunk(b"IHDR", header) + chunk(b"IDAT", rows) + chunk(b"IEND", b"")
    )


def plain_deck():
    """`1D.png` to `10B.png`, each with its suit as its red and its value as its green."""
    return {f"{card}.png": png(colour=(card.suit, card.value, 0)) for card in PACK}


def numbered(count):
    """From `0.png`, each with its number as its red."""
    return {f"{number}.png": png(colour=(number, 0, 0)) for number in range(count)}


def drawn_sheet(size, rows, columns, style, kind="PNG"):
    """Cards with pips that differ. `style` is how they are told apart, if they are."""
    chance = random.Random(1)
    ground = {"gutters": "#206040", "clear": "#00000000"}.get(style, "white")
    sheet, stream = Image.new("RGBA", size, ground), io.BytesIO()
    pen, width, height = ImageDraw.Draw(sheet), size[0] / columns, size[1] / rows
    gap = 4 if style in ("gutters", "clear") else 0
    for row, column in product(range(rows), range(columns)):
        if row >= 4 and column > 1:
            continue  # a last row holds only a back and a joker
        x, y = column * width, row * height
        box = x + gap, y + gap, x + width - gap - 1, y + height - gap - 1
        outline = "black" if style in ("outlines", "rounded") else None
        pen.rounded_rectangle(box, 0 if style == "outlines" else 10, "white", outline)
        for _ in range(column + 2):
            centre = x + width * chance.uniform(0.2, 0.8), y + height * chance.uniform(0.15, 0.85)
            pen.circle(centre, width / 9, (40 * row, 15 * column, 90))
    (sheet if kind == "PNG" else sheet.convert("RGB")).save(stream, kind)
    return stream.getvalue()


def as_folder(path, files):
    for name, data in files.items():
        (path / name).parent.mkdir(parents=True, exist_ok=True)
        (path / name).write_bytes(data)
    return path


def as_zip(path, files, compression=ZIP_DEFLATED):
    path = path.with_name(f"{path.name}.zip")
    with ZipFile(path, "w", compression) as archive:
        for name, data in files.items():
            archive.writestr(name, data)
    return path
