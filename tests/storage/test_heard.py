"""The memory of what the characters said is useful when it works, and harmless when not."""

import pytest

from game.model.home import Home
from game.model.talk import Said
from game.storage.files.documents import DocumentStore
from game.storage.recent_lines import RecentLines
from tests.storage.samples import FIXTURES

HELLO, BYE = Said("aime", "0a", "start", 1, 0), Said("aime", "0b", "end", 1, 36)


@pytest.fixture
def path(tmp_path):
    return Home.at(tmp_path).heard


def opened(path):
    home = Home.at(path.parent)
    return RecentLines(home, DocumentStore(home.damaged))


def reopened(path):
    heard = opened(path)
    heard.knows("")
    return heard


def test_the_first_version_is_read(path):
    path.write_bytes((FIXTURES / "heard-v1.json").read_bytes())
    said = reopened(path).lately()
    assert (said[0].speaker, said[0].part, said[-1].part, said[-1].move) == (
        "aime", "start", "end", 36
    )  # fmt: skip


def test_the_ten_matches_played_last_are_kept(path):
    heard = opened(path)
    for match in [*range(10), 0, 10]:
        heard.note(str(match))
    assert [match for match in range(11) if not opened(path).knows(str(match))] == [1]


def test_two_windows_keep_each_others_lines(path):
    one, other = reopened(path), reopened(path)
    one.note("a", HELLO)
    other.note("b", BYE)
    assert reopened(path).lately() == [HELLO, BYE]


@pytest.mark.parametrize(
    "damage",
    [b"", b"\xff\x00", b"[]", b'{"version":1,"matches":[{"mat', b'{"version":1,"matches":3}'],
)
def test_a_damaged_file_is_replaced(path, damage):
    path.write_bytes(damage)
    opened(path).note("a", HELLO)
    assert reopened(path).lately() == [HELLO]


def test_a_newer_file_is_left_alone(path):
    path.write_text(newer := '{"version": 2, "other": true}')
    heard = opened(path)
    heard.note("a", HELLO)
    heard.note("a", BYE)
    assert (path.read_text(), heard.lately()) == (newer, [HELLO, BYE])


def test_what_the_disk_refuses_is_remembered_and_written_later(path, monkeypatch):
    def refuse(*_):
        raise PermissionError

    heard = opened(path)
    heard.note("a")
    with monkeypatch.context() as patch:
        patch.setattr("game.storage.files.atomic.write_atomically", refuse)
        heard.note("a", HELLO)
    assert (heard.lately(), reopened(path).lately()) == ([HELLO], [])
    heard.note("a", BYE)
    assert reopened(path).lately() == [HELLO, BYE]
