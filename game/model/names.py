"""Text from players and files, made safe for a screen, a one-line message or a file name."""

import re
import sys
import unicodedata

LONGEST_NAME = 40
LONGEST_TYPED_NAME = 20  # a person's, which must fit on their plate
_LONGEST_QUOTE = 200
_BREAKS = re.compile("[\t\n\r\x85\u2028\u2029]+")
# Control characters, marks that reorder the text around them, and lone surrogates.
_UNPRINTABLE = re.compile("[\x00-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff\ufeff]")
_NOT_IN_FILE_NAMES = re.compile(r'[<>:"/\\|?*]')
_WINDOWS_DEVICE = re.compile(r"(con|prn|aux|nul|conin\$|conout\$|(com|lpt)[0-9¹²³]) *(\.|$)", re.I)


def printable(text: str) -> str:
    return _UNPRINTABLE.sub("", _BREAKS.sub(" ", text))


def clean_name(text: str, longest: int = LONGEST_NAME) -> str:
    # Cutting first bounds the work; no letter decomposes into more than four characters.
    start = printable(text).strip()[: 4 * longest]
    return unicodedata.normalize("NFC", start)[:longest].strip()


def one_line(value: object) -> str:
    """A path or a piece of a file, fit to be quoted in a message."""
    return clean_name(str(value), _LONGEST_QUOTE)


def file_stem_for(title: str, fallback: str) -> str:
    """A file name without its ending that Windows and Linux both accept."""
    encoding = sys.getfilesystemencoding()
    spellable = clean_name(title).encode(encoding, "replace").decode(encoding)
    stem = _NOT_IN_FILE_NAMES.sub("_", spellable).lstrip(". -").rstrip(". ")
    return f"_{stem}" if _WINDOWS_DEVICE.match(stem) else stem or fallback


def safe_file_name(name: str) -> str:
    """Another system's file name, changed only where this one might refuse it."""
    return _NOT_IN_FILE_NAMES.sub("_", printable(name))
