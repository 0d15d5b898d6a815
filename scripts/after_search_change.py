"""Remakes all that depends on the search, in order, and stops at the first step that fails.

uv run --group art python -m scripts.after_search_change [--plan] [--from STEP]
"""

import argparse
import re
import shutil
import subprocess
import sys
from collections.abc import Callable, Sequence
from pathlib import Path

from scripts.calibrate_form import CACHE

ROOT = Path(__file__).resolve().parents[1]
VERSION_FILE = ROOT / "game/controller/matches/history.py"


def forget_measured_rounds() -> None:
    if CACHE.exists():
        shutil.rmtree(CACHE)


def raise_coach_version() -> None:
    text, found = re.subn(
        r"(?m)(?<=^COACH_VERSION = )\d+",
        lambda number: str(int(number[0]) + 1),
        VERSION_FILE.read_text(encoding="utf-8"),
    )
    if found != 1:
        raise LookupError(f"COACH_VERSION is not set once in {VERSION_FILE}")
    VERSION_FILE.write_text(text, encoding="utf-8", newline="\n")


# A string is Python's arguments. Each runs in a new process, to see what the earlier ones wrote.
STEPS: dict[str, Sequence[str | Callable[[], None]]] = {
    "kernel": ["build/kernel.py"],
    "signatures": ["-m tests.ai.signature"],
    "reading": ["-m scripts.check_reading fit"],
    "marks": [forget_measured_rounds, "-m scripts.calibrate_form"],
    "puzzles": ["-m scripts.find_puzzles"],
    "version": [raise_coach_version],
    "checks": [
        "-m scripts.check_reading measure",
        "-m scripts.check_puzzles",
        "-m scripts.check_set_pieces",
        "-m scripts.calibrate_form --check",
    ],
}


def main(arguments: Sequence[str] | None = None) -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--plan", action="store_true", help="list the steps, and run none")
    parser.add_argument("--from", dest="first", choices=STEPS, default=next(iter(STEPS)))
    flags = parser.parse_args(arguments)
    names = list(STEPS)
    for name in names[names.index(flags.first) :]:
        for task in STEPS[name]:
            print(f"{name}: {task.__name__ if callable(task) else 'python ' + task}", flush=True)
            if flags.plan:
                continue
            if callable(task):
                task()
            elif subprocess.run([sys.executable, *task.split()], cwd=ROOT, check=False).returncode:
                print(f"Stopped. Go on with --from {name}", file=sys.stderr)
                return 1
    return 0


if __name__ == "__main__":
    sys.exit(main())
