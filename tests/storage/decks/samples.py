"""Decks of tiny pictures, as folders and zips."""

import struct
import zlib
from zipfile import ZIP_DEFLATED, ZipFile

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
