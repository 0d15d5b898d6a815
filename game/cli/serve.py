"""`scopa-cli serve`: one line out for each line in, whatever that line holds."""

import argparse
import json
import sys
from collections.abc import Iterator
from typing import BinaryIO

from game.cli.answers import answer
from game.cli.console import describe_fault
from game.cli.requests import LONGEST_LINE, read_request
from game.problem import Problem


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.epilog = 'Try: {"op": "moves", "rules": "scopa", "hand": ["4D"], "table": ["4S"]}'


def run(args: argparse.Namespace) -> int:
    if sys.stdin is None:
        raise Problem("There is no standard input to read requests from.")
    for line in _lines(sys.stdin.buffer):
        print(answer_line(line), flush=True)
    return 0


def answer_line(line: bytes) -> str:
    """One line of ASCII JSON, without its line end."""
    try:
        return json.dumps(answer(read_request(line)))
    except Problem as problem:
        return json.dumps({"error": str(problem)})
    except Exception as error:
        return json.dumps({"error": describe_fault(error)})


def _lines(stream: BinaryIO) -> Iterator[bytes]:
    """Of a line past the limit, only enough to refuse it; the rest is skipped afterwards."""
    while line := stream.readline(LONGEST_LINE + 1):
        yield line
        while len(line) > LONGEST_LINE and not line.endswith(b"\n"):
            line = stream.readline(LONGEST_LINE + 1)
