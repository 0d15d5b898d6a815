"""Packs from a deal code. Frozen: the same code must give the same packs in every version."""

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
