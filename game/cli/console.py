"""Single lines on standard output and standard error."""

import json
import sys
from contextlib import suppress


def print_json(value: object) -> None:
    """In ASCII, which every console encoding can carry."""
    print(json.dumps(value), flush=True)


def complain(message: str) -> None:
    if sys.stderr is not None:
        with suppress(OSError):
            print("scopa-cli:", *message.splitlines(), file=sys.stderr, flush=True)


def describe_fault(error: Exception) -> str:
    return f"Internal error, please report it: {type(error).__name__}: {error}"
