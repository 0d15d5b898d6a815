"""Picks the command, and turns every way it can end into an exit status without a traceback."""

import argparse
import io
import os
import sys
from collections.abc import Sequence
from contextlib import suppress
from importlib import import_module

from game import __version__
from game.cli.console import complain, describe_fault
from game.problem import Problem

# Each names a module here with `add_arguments(parser)` and `run(args) -> int`.
COMMANDS = {
    "serve": "answer JSON requests, one a line, on standard input and output",
    "check": "read a saved match and sum it up",
    "play": "let the computer play a match, saving after each card",
    "stats": "count the matches played, won, drawn and lost",
    "backup": "write everything that is stored to one zip",
    "restore": "add a backup to what is stored",
    "puzzles": "list the puzzles, with their answers",
    "tour": "list the tables of the tour",
    "duel": "measure one level against another on duplicate deals",
    "deck": "show how a folder or zip of card pictures would be read",
    "bench": "measure drawing and search speed",
}
# What a shell reports for a program ended by these signals.
INTERRUPTED, PIPE_CLOSED = 130, 141


def main(argv: Sequence[str] | None = None) -> int:
    os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"
    for stream in sys.stdout, sys.stderr:
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")
    try:
        status = _run(sys.argv[1:] if argv is None else argv)
        print(end="", flush=True)
    except KeyboardInterrupt:
        return INTERRUPTED
    except BrokenPipeError:
        _abandon_output()
        return PIPE_CLOSED
    except Problem as problem:
        complain(str(problem))
        return 1
    except OSError as error:
        _abandon_output()
        complain(str(error))
        return 1
    except Exception as error:
        complain(describe_fault(error))
        return 1
    return status


def _run(words: Sequence[str]) -> int:
    parser = argparse.ArgumentParser(prog="scopa-cli", description="Scopa without a window.")
    parser.add_argument("--version", action="version", version=f"scopa-cli {__version__}")
    commands = parser.add_subparsers(metavar="COMMAND", required=True)
    chosen = next((word for word in words if word in COMMANDS), None)
    for name, summary in COMMANDS.items():
        command = commands.add_parser(name, help=summary, description=summary)
        if name == chosen:  # the others stay unloaded, and pygame with them
            module = import_module(f"game.cli.{name}")
            module.add_arguments(command)
            command.set_defaults(run=module.run)
    try:
        args = parser.parse_args(words)
    except SystemExit as stop:
        return int(stop.code or 0)
    return int(args.run(args))


def _abandon_output() -> None:
    """Or Python would try the failed write again on its way out, and report that too."""
    with suppress(OSError, AttributeError):
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
