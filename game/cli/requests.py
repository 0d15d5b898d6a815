"""The requests that `serve` takes, and the reader that checks their size and shape."""

from typing import Annotated

import msgspec
from msgspec import UNSET, Meta, Struct, UnsetType

from game.model.names import one_line
from game.problem import Problem
from game.storage.files.reading import is_nested_deeper

LONGEST_LINE = 1024 * 1024
DEEPEST_NESTING = 32

Points = Annotated[int, Meta(ge=0, le=1000)]


class MoveText(Struct):
    card: str
    take: list[str] = []


class DeclaredText(Struct):
    seat: int
    cards: list[str]


class Tagged(Struct, tag_field="op"):
    """Unknown fields are ignored, so that a client may keep notes of its own in a request."""


class RulesRequest(Tagged, tag="rules"):
    pass


class GameRequest(Tagged, kw_only=True):
    rules: str
    house: dict[str, object] | None = None


class MovesRequest(GameRequest, tag="moves", kw_only=True):
    hand: list[str]
    table: list[str]


class ScoreRequest(GameRequest, tag="score", kw_only=True):
    piles: Annotated[list[list[str]], Meta(min_length=2, max_length=6)]
    sweeps: list[Points] | None = None


class RoundRequest(GameRequest, kw_only=True):
    players: int | None = None
    teams: int | None = None


class ReplayRequest(RoundRequest, tag="replay", kw_only=True):
    deck: list[str]
    moves: list[MoveText] = []


class SeatRequest(RoundRequest, kw_only=True):
    declared: list[DeclaredText] | None = None
    scores: list[Points] | None = None
    target: Points | None = None
    seed: int = 0


class ViewRequest(SeatRequest, kw_only=True):
    """What the seat to move knows, as the round's history."""

    start_table: list[str]
    hand: list[str]
    moves: list[MoveText] = []


class PositionRequest(SeatRequest, kw_only=True):
    """What the seat to move knows, as the cards lie."""

    table: list[str]
    hand: list[str]
    piles: Annotated[list[list[str]], Meta(max_length=6)] | None = None
    sweeps: list[Points] | None = None
    last_capture: int | UnsetType | None = UNSET


class ChooseRequest(ViewRequest, tag="choose", kw_only=True):
    level: str
    character: str | None = None
    partner_is_person: bool = False


class ChooseAtRequest(PositionRequest, tag="choose", kw_only=True):
    level: str
    character: str | None = None
    partner_is_person: bool = False


class AnalyseRequest(ViewRequest, tag="analyse", kw_only=True):
    pass


class AnalyseAtRequest(PositionRequest, tag="analyse", kw_only=True):
    pass


_Viewless = RulesRequest | MovesRequest | ScoreRequest | ReplayRequest
_WithHistory = _Viewless | ChooseRequest | AnalyseRequest
_WithPosition = _Viewless | ChooseAtRequest | AnalyseAtRequest
Request = _WithHistory | _WithPosition


def read_request(line: bytes) -> Request:
    if len(line) > LONGEST_LINE:
        raise Problem("The line is too long: the limit is {limit} bytes.", limit=LONGEST_LINE)
    try:
        text = line.decode("utf-8-sig")
        if not text.strip():
            raise Problem("The line is empty.")
        document = msgspec.json.decode(text)
        if is_nested_deeper(document, DEEPEST_NESTING):
            raise _too_deep()
        kind = _WithPosition if _gives_a_position(document) else _WithHistory
        request: Request = msgspec.convert(document, kind)
    except UnicodeDecodeError as error:
        raise Problem("The line is not UTF-8.") from error
    except RecursionError as error:
        raise _too_deep() from error
    except msgspec.DecodeError as error:
        raise Problem("{complaint}.", complaint=one_line(error)) from error
    return request


def _gives_a_position(document: object) -> bool:
    """Beside a history, a position's fields are a client's own notes and may hold anything."""
    keys = set(document) if isinstance(document, dict) else set()
    has_history = bool(keys & {"start_table", "moves"})
    return not has_history and bool(keys & {"table", "piles", "sweeps", "last_capture"})


def _too_deep() -> Problem:
    return Problem("The line is nested too deeply: the limit is {n} levels.", n=DEEPEST_NESTING)
