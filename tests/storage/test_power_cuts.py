"""Every change fails at each of its file operations in turn."""

import errno
import shutil
import sys
from contextlib import suppress
from itertools import count
from types import SimpleNamespace
from unittest.mock import Mock

import pytest

from game.controller.services import Services
from game.model.home import Home
from game.model.saved import Listed
from game.problem import Problem
from game.storage.files import atomic
from game.storage.matches.store import MatchStore
from tests.storage.fake_disk import FakeDisk, PowerCut
from tests.storage.samples import (
    advanced,
    file_of,
    finished,
    in_archive,
    new_match,
    shelve,
    told,
    whole,
)

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="Windows syncs no folders")
each_failure = pytest.mark.parametrize("failure", [PowerCut(), OSError(errno.EIO, "I/O error")])

OLD = advanced(new_match(), 40)
NEW = advanced(OLD)


def outcomes(tmp_path, failure, prepare, act):
    """Each home that a failure could leave, and whether `act` had reported success."""
    for step in count(1):
        home = Home.at(tmp_path / f"disk-{step}")
        home.root.mkdir()
        prepare(home)
        disk, done = FakeDisk(home.root, step, failure), False
        with disk.mounted(), suppress(PowerCut, Problem):
            act(home)
            done = True
        for files in disk.after_a_cut():
            after = tmp_path / "after"
            shutil.rmtree(after, ignore_errors=True)
            for path, data in files.items():
                (after / path).parent.mkdir(parents=True, exist_ok=True)
                (after / path).write_bytes(data)
            # A disk error that was reported as success must not have cost anything either.
            yield Home.at(after), done
        if disk.operations < step:
            assert done and step > 3
            return


def change_settings(home, **changes):
    services = Services(home)
    services.preferences.change(**changes)
    if services.disk_problem:
        raise services.disk_problem


@each_failure
def test_a_move_leaves_the_old_save_or_the_new(tmp_path, failure):
    for home, done in outcomes(
        tmp_path, failure, lambda home: shelve(home, OLD), lambda home: shelve(home, NEW)
    ):
        store = MatchStore(home)
        assert whole(store.unfinished()) in ([[NEW]] if done else [[OLD], [NEW]])
        assert told(store) == ""


@each_failure
def test_the_first_save_is_whole_or_absent(tmp_path, failure):
    for home, done in outcomes(tmp_path, failure, lambda _: None, lambda home: shelve(home, NEW)):
        store = MatchStore(home)
        assert whole(store.unfinished()) in ([[NEW]] if done else [[], [NEW]])
        assert told(store) == ""


@each_failure
def test_a_finished_match_is_archived_exactly_once(tmp_path, failure):
    over = finished()
    for home, done in outcomes(
        tmp_path, failure, lambda home: shelve(home, over), lambda h: MatchStore(h).finish(over)
    ):
        store = MatchStore(home)
        for left in whole(store.unfinished()):
            assert not done
            store.finish(store.claim(left))
        assert (whole(store.unfinished()), in_archive(home)) == ([], [over])
        assert Services(home).match_lists().finished(0, 9)[0] == 1


@each_failure
def test_restoring_never_loses_the_match(tmp_path, failure):
    def prepare(home):
        shelve(home, OLD)
        MatchStore(home).delete(Listed.of(OLD))

    def restore(home):
        MatchStore(home).restore(Listed.of(OLD))

    for home, done in outcomes(tmp_path, failure, prepare, restore):
        store = MatchStore(home)
        assert OLD in whole(store.unfinished()) + ([] if done else whole(store.deleted()))


@each_failure
def test_recovery_can_itself_be_interrupted(tmp_path, failure):
    def prepare(home):
        shelve(home, OLD, NEW)
        file_of(home, NEW).write_bytes(b"{ ruined")

    for home, _ in outcomes(tmp_path, failure, prepare, lambda h: MatchStore(h).unfinished()):
        assert whole(MatchStore(home).unfinished()) == [OLD]
        assert {path.read_bytes() for path in home.damaged.iterdir()} == {b"{ ruined"}


@each_failure
def test_settings_are_old_or_new(tmp_path, failure):
    for home, done in outcomes(
        tmp_path,
        failure,
        lambda home: change_settings(home, volume=1, felt="wine"),
        lambda home: change_settings(home, volume=2),
    ):
        settings = Services(home).preferences.current()
        assert settings.felt == "wine"
        assert settings.volume in ((2,) if done else (1, 2))


@pytest.mark.parametrize("forgotten", ["_sync_folder", "os.fsync"])
def test_the_fake_disk_notices_a_forgotten_sync(tmp_path, monkeypatch, forgotten):
    path = tmp_path / "disk" / "file"
    atomic.write_atomically(path, b"old")
    disk = FakeDisk(path.parent)
    with disk.mounted(), monkeypatch.context() as patch:
        patch.setattr(f"game.storage.files.atomic.{forgotten}", lambda _: None)
        atomic.write_atomically(path, b"new")
    assert any(list(files.values()) != [b"new"] for files in disk.after_a_cut())


def pretend_mac(monkeypatch, flush):
    fcntl = SimpleNamespace(F_FULLFSYNC=51, fcntl=flush)
    monkeypatch.setitem(sys.modules, "fcntl", fcntl)
    monkeypatch.setattr(atomic, "sys", SimpleNamespace(platform="darwin"))


@pytest.mark.skipif(atomic.ON_WINDOWS, reason="folders are not synced there")
def test_a_mac_flushes_its_drive_before_and_after_the_rename(tmp_path, monkeypatch):
    path, flushes = tmp_path / "file", []
    pretend_mac(monkeypatch, lambda _, command: flushes.append((command, path.exists())))
    atomic.write_atomically(path, b"new")
    assert flushes == [(51, False), (51, True)]


def test_a_mac_saves_where_a_drive_cannot_be_flushed_but_not_where_flushing_fails(
    tmp_path, monkeypatch
):
    pretend_mac(monkeypatch, Mock(side_effect=OSError(errno.ENOTSUP, "unsupported")))
    atomic.write_atomically(tmp_path / "file", b"old")
    pretend_mac(monkeypatch, Mock(side_effect=OSError(errno.EIO, "broken")))
    with pytest.raises(OSError, match="broken"):
        atomic.write_atomically(tmp_path / "file", b"new")
    assert (tmp_path / "file").read_bytes() == b"old"
