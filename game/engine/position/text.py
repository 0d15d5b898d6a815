"""A position as text: `hands: 5D / 3B; table: 2S 4B; piles: …`."""

import re
from collections.abc import Callable
from typing import TypeVar

from game.engine.cards import Cards, parse_cards
from game.engine.position.building import PublicPosition, state_at
from game.engine.rules import Rules
from game.engine.seating import Seat, Seating
from game.engine.state import State

T = TypeVar("T")

_FIELDS = ("hands", "table", "stock", "piles", "sweeps", "last", "declared", "dealer")
_NUMBER = re.compile("[0-9]{1,3}")


class InvalidPosition(ValueError):
    """Text that is not in the form of a position. `text` is the part at fault."""

    def __init__(self, text: str) -> None:
        super().__init__(text)
        self.text = text


def parse_position(rules: Rules, seating: Seating, text: str) -> State:
    """Raises `InvalidPosition` or `InvalidCard` for the text, else `ImpossiblePosition`."""
    fields = _fields(text)

    def read(name: str, reader: Callable[[str], T]) -> T | None:
        return reader(fields[name]) if fields.get(name) else None

    position = PublicPosition(
        rules,
        seating,
        table=read("table", parse_cards) or (),
        piles=read("piles", _card_groups),
        sweeps=read("sweeps", lambda counts: tuple(map(_number, counts.split("/")))),
        last_capturer=read("last", _number),
        declared=read("declared", _declared) or (),
        dealer=read("dealer", _number),
    )
    return state_at(position, read("hands", _card_groups) or (), read("stock", parse_cards) or ())


def name_position(state: State) -> str:
    """One line that `parse_position` reads back. Empty fields are left out."""
    board = state.board
    declared = [
        ", ".join(_names(each.cards) for each in board.declarations if each.seat == seat)
        for seat in range(board.seating.players)
    ]
    fields = {
        "hands": [*map(_names, state.hands)],
        "table": [_names(board.table)],
        "stock": [_names(state.stock)],
        "piles": [*map(_names, board.piles)],
        "sweeps": [*map(str, board.sweep_counts)] if any(board.sweeps) else [],
        "last": [] if board.last_capturer is None else [str(board.last_capturer)],
        "declared": declared,
        "dealer": [str(board.dealer)],
    }
    return "; ".join(
        f"{name}: {' '.join(' / '.join(parts).split())}"
        for name, parts in fields.items()
        if any(parts)
    )


def _fields(text: str) -> dict[str, str]:
    fields: dict[str, str] = {}
    for field in filter(None, map(str.strip, re.split("[;\n]", text))):
        name, colon, value = map(str.strip, field.partition(":"))
        if not colon or name not in _FIELDS or name in fields:
            raise InvalidPosition(field)
        fields[name] = value
    return fields


def _number(text: str) -> int:
    if not _NUMBER.fullmatch(text := text.strip()):
        raise InvalidPosition(text)
    return int(text)


def _card_groups(text: str) -> tuple[Cards, ...]:
    return tuple(map(parse_cards, text.split("/")))


def _declared(text: str) -> tuple[tuple[Seat, Cards], ...]:
    return tuple(
        (seat, cards)
        for seat, hands in enumerate(text.split("/"))
        for cards in map(parse_cards, hands.split(","))
        if cards
    )


def _names(cards: Cards) -> str:
    return " ".join(map(str, cards))
