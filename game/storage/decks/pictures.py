"""Reads one picture by its content: Pillow does the rasters, and an SVG is handed on for SDL."""

import io
import re
import struct
import warnings
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import cache
from typing import IO, TYPE_CHECKING, NamedTuple, cast

from game.model.names import one_line
from game.problem import N_, Problem
from game.storage.files.reading import decoded

if TYPE_CHECKING:
    from PIL.Image import Image

RASTER_FORMATS = ("PNG", "JPEG", "WEBP", "GIF", "BMP")
MOST_MEGAPIXELS = 60
_MOST_READS = 500_000
_LONGEST_HEADER = 16 * 1024 * 1024
_SIGNATURE_LENGTH = 16
_SVG_START = 64 * 1024
_PILLOWS_OTHER_ERRORS = (SyntaxError, struct.error, IndexError, TypeError)


class Header(NamedTuple):
    width: float  # once it is upright
    height: float
    is_drawing: bool = False


def starts_like_a_picture(stream: IO[bytes]) -> bool:
    start = stream.read(_SIGNATURE_LENGTH)
    return start.startswith(b"<svg") or _is_raster(start)


def read_header(stream: IO[bytes], path: str) -> Header:
    """Decodes nothing. Raises a `Problem` for too many pixels, and `ValueError` for no picture."""
    if not _is_raster(start := stream.read(_SVG_START)):
        return _drawing_header(start, path)
    from PIL.ExifTags import Base

    with _opened(stream, path, _LONGEST_HEADER) as image:
        with suppress(ValueError, *_PILLOWS_OTHER_ERRORS):
            # Orientations 5 to 8 lie on their side.
            if "exif" in image.info and image.getexif().get(Base.Orientation) in (5, 6, 7, 8):
                return Header(image.height, image.width)
        return Header(image.width, image.height)


def read_pixels(data: bytes, path: str, longest: int) -> tuple[bytes, tuple[int, int]]:
    """A raster as RGBA with its size: upright, and with no side longer than `longest`."""
    from PIL.ImageOps import exif_transpose

    with _opened(io.BytesIO(data), path, len(data)) as image:
        if image.mode == "I;16":  # converting would clip it to white
            image = image.point(lambda grey: grey / 257)
        if image.mode not in ("RGB", "RGBA", "L", "CMYK") or "transparency" in image.info:
            image = image.convert("RGBA")  # or it would be reduced without smoothing
        image.thumbnail((longest, longest))
        image.load()
        with suppress(ValueError, *_PILLOWS_OTHER_ERRORS):  # only the camera's note is damaged
            exif_transpose(image, in_place=True)
        return image.convert("RGBA").tobytes(), image.size


def read_drawing(data: bytes) -> bytes:
    """An SVG in UTF-8 from its root element on, since SDL gives up on a long preamble."""
    before, root, rest = decoded(data).partition("<svg")
    if not root or "\0" in before:
        raise ValueError("no picture")
    return (root + rest).encode()


def _drawing_header(start: bytes, path: str) -> Header:
    """A size that is not given in pixels counts as none: a drawing is made at our own size."""
    tag = read_drawing(start).partition(b">")[0]

    def pixels(attribute: bytes) -> float:
        given = re.search(rb"\s%s\s*=\s*[\"']([-+.\deE]{1,40})(px)?[\"']" % attribute, tag)
        return float(given[1]) if given else 0

    width, height = pixels(b"width"), pixels(b"height")
    if width * height > MOST_MEGAPIXELS * 1_000_000:
        raise _too_many_pixels(path)
    return Header(width, height, is_drawing=True)


@cache
def _set_up_pillow() -> None:
    """On first use, so that start-up does not pay for the import."""
    from PIL import Image, WebPImagePlugin  # noqa: F401 - importing a plugin registers it

    Image.preinit()  # the other four
    Image.MAX_IMAGE_PIXELS = MOST_MEGAPIXELS * 1_000_000 // 2  # it refuses twice this number
    warnings.filterwarnings("ignore", module=r"PIL\.")


def _is_raster(start: bytes) -> bool:
    from PIL import Image

    _set_up_pillow()
    checks = (Image.OPEN[name][1] for name in RASTER_FORMATS)
    return any(accepts and accepts(start) for accepts in checks)


@contextmanager
def _opened(stream: IO[bytes], path: str, furthest: int) -> Iterator["Image"]:
    from PIL import Image

    _set_up_pillow()
    try:
        with Image.open(
            cast(IO[bytes], _Rationed(stream, furthest)), formats=RASTER_FORMATS
        ) as image:
            yield image
    except Image.DecompressionBombError as error:
        raise _too_many_pixels(path) from error
    except _PILLOWS_OTHER_ERRORS as error:
        raise ValueError("a damaged picture") from error


class _Rationed:
    """Allows only so many reads, and none from past `furthest`: Pillow is slow over junk."""

    def __init__(self, stream: IO[bytes], furthest: int) -> None:
        self.seek, self.tell, self._read = stream.seek, stream.tell, stream.read
        self._furthest = furthest
        self._reads = 0

    def read(self, size: int = -1) -> bytes:
        self._reads += 1
        if self._reads > _MOST_READS or self.tell() > self._furthest:
            raise ValueError("too much that is not pixels")
        return self._read(size)


def _too_many_pixels(path: str) -> Problem:
    return Problem(
        N_("The picture {file} is too large: the limit is {limit} million pixels."),
        file=one_line(path),
        limit=MOST_MEGAPIXELS,
    )
