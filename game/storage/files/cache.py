"""Files that only save time. One that is damaged, or another version's, reads as missing."""

import hashlib
from contextlib import suppress
from pathlib import Path
from typing import TypeVar

import msgspec

from game import __version__
from game.storage.files.atomic import write_atomically

T = TypeVar("T")
_DIGEST_SIZE = hashlib.sha256().digest_size


def read_cache(path: Path, shape: type[T]) -> T | None:
    with suppress(OSError, msgspec.DecodeError):
        data = path.read_bytes()
        digest, payload = data[:_DIGEST_SIZE], data[_DIGEST_SIZE:]
        if digest == _digest(payload):
            return msgspec.json.decode(payload, type=shape)
    return None


def write_cache(path: Path, content: object) -> None:
    payload = msgspec.json.encode(content)
    with suppress(OSError):
        write_atomically(path, _digest(payload) + payload)


def _digest(payload: bytes) -> bytes:
    # Another version may keep its state differently, or judge differently.
    return hashlib.sha256(__version__.encode() + payload).digest()
