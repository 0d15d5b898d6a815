"""How the command starts and stops."""

import signal
import sys

import pytest

from game import __version__
from game.cli.main import COMMANDS, INTERRUPTED, PIPE_CLOSED, main
from tests.cli.running import completed, started

REQUEST = b'{"op": "rules"}\n'
posix_only = pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX signals and pipes")


def test_version_help_and_usage(capsys):
    assert [main(words) for words in (["--version"], ["--help"], [], ["dance"])] == [0, 0, 2, 2]
    out = capsys.readouterr().out
    assert all(word in out for word in [__version__, *COMMANDS])


@pytest.mark.parametrize("command", ["serve", "check", "play"])
def test_pygame_is_not_imported(command):
    status, _, imports = completed(command, "--help", PYTHONPROFILEIMPORTTIME="1")
    assert status == 0 and any(b"game.engine" in line for line in imports)
    assert not any(b"pygame" in line for line in imports)


def test_a_message_survives_a_narrow_console(tmp_path):
    name = "€uro" if sys.platform == "win32" else "€\nuro"  # Windows allows no line break
    status, out, err = completed("check", tmp_path / name, PYTHONIOENCODING="ascii:strict")
    assert (status, out, len(err)) == (1, [], 1)
    assert b"does not exist" in err[0]


def test_a_fault_of_our_own_is_one_line(monkeypatch, capsys):
    monkeypatch.setattr("game.cli.check.read_match", lambda path: 1 / 0)
    assert main(["check", "any"]) == 1
    assert len(capsys.readouterr().err.splitlines()) == 1


@posix_only
def test_a_reader_that_leaves_ends_it_quietly():
    with started("serve") as process:
        process.stdout.close()
        process.stdin.write(REQUEST)
        process.stdin.close()
        assert (process.stderr.read(), process.wait()) == (b"", PIPE_CLOSED)


@posix_only
def test_answers_are_flushed_and_ctrl_c_ends_it_quietly():
    # A test run in the background ignores the signal, and its child would inherit that.
    previous = signal.signal(signal.SIGINT, signal.default_int_handler)
    with started("serve") as process:
        signal.signal(signal.SIGINT, previous)
        process.stdin.write(REQUEST)
        process.stdin.flush()
        assert b"levels" in process.stdout.readline()
        process.send_signal(signal.SIGINT)
        assert (process.stderr.read(), process.wait()) == (b"", INTERRUPTED)
