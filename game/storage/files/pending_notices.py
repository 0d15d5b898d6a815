"""Notices that the command line met first, kept until the window has shown them too."""

from contextlib import suppress
from pathlib import Path

import msgspec

from game.problem import Problem
from game.storage.files import atomic
from game.storage.files.reading import KILOBYTE, digest_of, files_in, read_bytes

_LARGEST = 16 * KILOBYTE


class _Notice(msgspec.Struct):
    template: str
    values: "dict[str, _Notice | str]"


def keep_pending(folder: Path, notice: Problem) -> None:
    data = msgspec.json.encode(_stored(notice))
    with suppress(OSError):  # it has been on standard error at least
        atomic.write_atomically(folder / f"{digest_of(data)}.json", data)


def take_pending(folder: Path) -> list[Problem]:
    """Return the stored notices and delete them. An unreadable one is dropped."""
    notices = []
    for path in (folder / name for name in files_in(folder, ".json")):
        with suppress(Problem, ValueError, LookupError, AttributeError, TypeError, RecursionError):
            notices.append(_problem(msgspec.json.decode(read_bytes(path, _LARGEST), type=_Notice)))
        with suppress(OSError):
            path.unlink()
    return notices


def _stored(problem: Problem) -> _Notice:
    values = problem.values.items()
    return _Notice(
        problem.template, {k: _stored(v) if isinstance(v, Problem) else str(v) for k, v in values}
    )


def _problem(notice: _Notice) -> Problem:
    values = {k: _problem(v) if isinstance(v, _Notice) else v for k, v in notice.values.items()}
    return Problem(notice.template, **values)
