"""A full or read-only disk is named, costs nothing already saved, and is tried again."""

import errno
import os
import tempfile
from pathlib import Path

import pytest

from game.controller.services import Services
from game.model.home import Home
from game.problem import Problem
from game.storage.files import atomic
from game.storage.files.crash_log import write_crash_log
from game.storage.house.store import HouseRules, HouseRuleStore
from game.storage.matches.save_file import write_match
from game.storage.matches.store import MatchStore
from tests.storage.fake_disk import refusing_writes
from tests.storage.samples import (
    FIXTURES,
    advanced,
    file_of,
    finished,
    in_archive,
    new_match,
    shelve,
    told,
    whole,
)

each_disk = pytest.mark.parametrize(
    ("code", "cause"),
    [(errno.ENOSPC, "is full"), (errno.EROFS, "read-only"), (errno.EACCES, "not allowed")],
)
SAVED = advanced(new_match(), 4)


@each_disk
def test_play_goes_on_and_saving_resumes(home, store, code, cause):
    shelve(home, SAVED)
    with refusing_writes(code):
        assert store.claim(whole(store.unfinished())[0]) == SAVED
        for moves in (1, 2):
            with pytest.raises(Problem, match=cause):
                store.save(advanced(SAVED, moves))
        assert whole(store.unfinished()) == [SAVED]
    store.save(advanced(SAVED, 3))
    assert whole(store.unfinished()) == [advanced(SAVED, 3)]
    assert told(store) == ""
    assert not list(home.saves.glob("*.tmp"))


@each_disk
def test_finishing_waits_for_the_disk(home, store, code, cause):
    store.save(finished())
    with refusing_writes(code), pytest.raises(Problem, match=cause):
        store.finish(finished())
    assert whole(store.unfinished()) == [finished()]
    store.finish(finished())
    assert (whole(store.unfinished()), in_archive(home)) == ([], [finished()])


@each_disk
def test_settings_apply_at_once_and_are_written_later(home, code, cause):
    services = Services(home)
    with refusing_writes(code):
        services.preferences.change(volume=5)
    assert cause in str(services.disk_problem)
    assert services.preferences.current().volume == 5
    services.retry_saving()
    assert (services.disk_problem, Services(home).preferences.current().volume) == (None, 5)


@each_disk
def test_exports_and_house_rules_name_the_cause(home, tmp_path, code, cause):
    with refusing_writes(code):
        with pytest.raises(Problem, match=cause):
            write_match(tmp_path / "out.scopa", SAVED)
        with pytest.raises(Problem, match=cause):
            HouseRuleStore(home).save(HouseRules("Ours", "scopa", {}))


@each_disk
def test_an_outside_file_still_opens(store, code, cause):
    with refusing_writes(code):
        assert store.claim(store.adopt(FIXTURES / "match-v1.scopa")).title == "Domenica à Nice"


def test_a_damaged_save_on_a_read_only_disk_still_offers_its_good_copy(home, store):
    shelve(home, SAVED, advanced(SAVED))
    file_of(home, SAVED).write_bytes(b"")
    with refusing_writes(errno.EROFS):
        assert whole(store.unfinished()) == [SAVED]
        assert store.claim(SAVED) == SAVED
    assert told(store).count("could not be set aside") == 1


def test_a_home_that_is_a_file(tmp_path):
    (tmp_path / "home").touch()
    home = Home.at(tmp_path / "home")
    store = MatchStore(home)
    assert (whole(store.unfinished()), whole(store.deleted()), store.claim(SAVED)) == (
        [],
        [],
        SAVED,
    )
    with pytest.raises(Problem, match="a file has taken its name"):
        store.save(SAVED)
    services = Services(home)
    services.preferences.change(muted=True)
    assert "a file has taken its name" in str(services.disk_problem)


def test_a_disk_without_links_still_keeps_the_last_good_copy(home, store, monkeypatch):
    def refuse(*_):
        raise OSError(errno.EPERM, "no links here")

    monkeypatch.setattr(os, "link", refuse)
    shelve(home, SAVED, advanced(SAVED), advanced(SAVED, 2))
    file_of(home, SAVED).write_bytes(b"")
    assert whole(store.unfinished()) == [advanced(SAVED)]


def test_windows_waits_for_a_scanner_to_let_go(tmp_path, monkeypatch):
    refusals = [PermissionError(), PermissionError()]

    def replace(source, target, real=Path.replace):
        if refusals:
            raise refusals.pop()
        real(source, target)

    monkeypatch.setattr(atomic, "ON_WINDOWS", True)
    monkeypatch.setattr(Path, "replace", replace)
    atomic.write_atomically(tmp_path / "file", b"new")
    assert (tmp_path / "file").read_bytes() == b"new"


@pytest.mark.skipif(not hasattr(os, "mkfifo"), reason="needs pipes and symbolic links")
def test_links_are_followed_and_only_files_are_replaced(tmp_path):
    (tmp_path / "link").symlink_to(tmp_path / "target")
    atomic.write_atomically(tmp_path / "link", b"new")
    assert (tmp_path / "target").read_bytes() == b"new"
    os.mkfifo(tmp_path / "pipe")
    with pytest.raises(Problem, match="not a file"):
        write_match(tmp_path / "pipe", SAVED)


def test_a_crash_log_is_written_wherever_it_can_be(home, tmp_path, monkeypatch):
    error = ValueError("bad \ud800 luck")
    first, second = write_crash_log(home, error), write_crash_log(home, error)
    assert first != second
    assert first.parent == home.logs
    assert "ValueError: bad" in first.read_text(encoding="utf-8")
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path))
    assert write_crash_log(Home.at(first), error).parent == tmp_path.resolve()
    with refusing_writes(errno.EROFS):
        assert write_crash_log(home, error) is None
