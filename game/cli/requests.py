"""The requests that `serve` takes, and the reader that checks their size and shape."""

from codecs import BOM_UTF8
from typing import Annotated

import msgspec
from msgspec import Meta, Struct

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


class MovesRequest(Tagged, tag="moves"):
    rules: str
    hand: list[str]
    table: list[str]


class ScoreRequest(Tagged, tag="score"):
    rules: str
    piles: Annotated[list[list[str]], Meta(min_length=2, max_length=6)]
    sweeps: list[Points] | None = None


class RoundRequest(Tagged, kw_only=True):
    rules: str
    players: int | None = None
    teams: int | None = None
    moves: list[MoveText] = []


class ReplayRequest(RoundRequest, tag="replay", kw_only=True):
    deck: list[str]


class ViewRequest(RoundRequest, kw_only=True):
    """What the seat to move knows."""

    start_table: list[str]
    hand: list[str]
    declared: list[DeclaredText] | None = None
    scores: list[Points] | None = None
    target: Points | None = None
    seed: int = 0


class ChooseRequest(ViewRequest, tag="choose", kw_only=True):
    level: str


class AnalyseRequest(ViewRequest, tag="analyse", kw_only=True):
    pass


Request = (
    RulesRequest | MovesRequest | ScoreRequest | ReplayRequest | ChooseRequest | AnalyseRequest
)


def read_request(line: bytes) -> Request:
    if len(line) > LONGEST_LINE:
        raise Problem("The line is too long: the limit is {limit} bytes.", limit=LONGEST_LINE)
    try:
        text = line.removeprefix(BOM_UTF8).decode("utf-8")
        if not text.strip():
            raise Problem("The line is empty.")
        document = msgspec.json.decode(text)
        if is_nested_deeper(document, DEEPEST_NESTING):
            raise _too_deep()
        request: Request = msgspec.convert(document, Request)
    except UnicodeDecodeError as error:
        raise Problem("The line is not UTF-8.") from error
    except RecursionError as error:
        raise _too_deep() from error
    except msgspec.DecodeError as error:
        raise Problem("{complaint}.", complaint=one_line(error)) from error
    return request


def _too_deep() -> Problem:
    return Problem("The line is nested too deeply: the limit is {n} levels.", n=DEEPEST_NESTING)
