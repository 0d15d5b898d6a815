"""Deal codes, and their packs. Frozen: a code must mean the same in every version."""

import hashlib
from collections.abc import Iterator
from itertools import count

from game.engine.cards import PACK, Cards
from game.engine.opening import is_thrown_in
from game.engine.rules import Rules
from game.engine.seating import Seating
from game.engine.state import opening_table

DEAL_CODE_BITS = 60


def shuffled_pack(deal_code: int, round_index: int, attempt: int = 0) -> Cards:
    """Fisher–Yates over SHA-256, since Python's own shuffle may change between versions."""
    stream = _bytes(f"scopa/{deal_code}/{round_index}/{attempt}")
    cards = list(PACK)
    for last in range(len(cards) - 1, 0, -1):
        choices = last + 1
        # Bytes past the last whole multiple would favour the first positions.
        pick = next(byte for byte in stream if byte < 256 - 256 % choices) % choices
        cards[last], cards[pick] = cards[pick], cards[last]
    return tuple(cards)


def pack_for_round(rules: Rules, seating: Seating, deal_code: int, round_index: int) -> Cards:
    """The round's first shuffle that the rules do not throw in."""
    packs = (shuffled_pack(deal_code, round_index, attempt) for attempt in count())
    return next(p for p in packs if not is_thrown_in(rules, opening_table(rules, seating, p)))


def _bytes(key: str) -> Iterator[int]:
    for block in count():
        yield from hashlib.sha256(f"{key}/{block}".encode("ascii")).digest()


_DIGITS = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"  # Crockford's base 32
_BITS_PER_DIGIT = 5
_LENGTH = DEAL_CODE_BITS // _BITS_PER_DIGIT
_GROUP = 4
# Mail and chat programs swap a hyphen for any of these.
_DASHES = "-\u2010\u2011\u2012\u2013\u2014\u2212"
_LOOKALIKES = str.maketrans("OoIiLl", "001111", _DASHES)


def name_deal_code(code: int) -> str:
    """As in `3F7K-09QZ-M2XA`."""
    if not 0 <= code < 2**DEAL_CODE_BITS:
        raise ValueError(f"not a deal code: {code}")
    shifts = reversed(range(0, DEAL_CODE_BITS, _BITS_PER_DIGIT))
    digits = "".join(_DIGITS[(code >> shift) % len(_DIGITS)] for shift in shifts)
    return "-".join(digits[start : start + _GROUP] for start in range(0, _LENGTH, _GROUP))


def parse_deal_code(text: str) -> int:
    """Ignores case, spaces and dashes, and reads O as 0 and I or L as 1."""
    digits = "".join(text.split()).translate(_LOOKALIKES)
    # str.upper() would also turn some non-ASCII letters into S.
    if len(digits) != _LENGTH or not digits.isascii() or set(digits.upper()) - set(_DIGITS):
        raise ValueError(f"not a deal code: {text!r}")
    code = 0
    for digit in digits.upper():
        code = code << _BITS_PER_DIGIT | _DIGITS.index(digit)
    return code


def code_of_the_day(year: int, month: int, day: int) -> int:
    digest = hashlib.sha256(f"scopa/day/{year:04}-{month:02}-{day:02}".encode("ascii")).digest()
    return int.from_bytes(digest, "big") >> (8 * len(digest) - DEAL_CODE_BITS)
