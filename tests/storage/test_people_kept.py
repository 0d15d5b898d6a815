"""People's files under a kill, a power cut and a full disk."""

import errno
import os
import random
import sys
import time

import pytest

from game.controller.services import Services
from tests.storage.fake_disk import refusing_writes
from tests.storage.other_copy import running
from tests.storage.test_power_cuts import each_failure, outcomes


def tell(process, line):
    process.stdin.write(line)
    process.stdin.flush()


def shown(home):
    services = Services(home)
    assert services.take_notices() == []
    return [each.name for each in services.household.people]


@pytest.mark.skipif(sys.platform == "win32", reason="Windows syncs no folders")
@each_failure
@pytest.mark.parametrize(
    ("change", "after"),
    [
        (lambda household: household.add("Léo"), ["", "Tom", "Léo"]),
        (lambda household: household.rename(household.called("Tom").id, "Thomas"), ["", "Thomas"]),
        (lambda household: household.remove(household.called("Tom").id), [""]),
    ],
)
def test_a_change_is_made_whole_or_not_at_all(tmp_path, failure, change, after):
    def prepare(home):
        Services(home).household.add("Tom")

    def act(home):
        services = Services(home)
        change(services.household)
        if services.disk_problem:
            raise services.disk_problem

    for home, done in outcomes(tmp_path, failure, prepare, act):
        assert shown(home) in ([after] if done else [after, ["", "Tom"]])


@pytest.mark.skipif(not hasattr(os, "fork"), reason="needs fork")
def test_kills_at_random_moments_lose_no_change(home):
    moments = random.Random(2)
    with running("people", home) as killer:
        for _ in range(40):
            tell(killer, b"start\n")
            reports = [killer.stdout.readline()]
            time.sleep(moments.uniform(0, 0.02))
            tell(killer, b"kill\n")
            reports += iter(killer.stdout.readline, b"dead\n")
            last = int(reports[-1])
            assert shown(home) in (["", f"Tom {last}"], ["", f"Tom {last + 1}"])


@pytest.mark.parametrize("code", [errno.ENOSPC, errno.EROFS])
def test_changes_hold_on_a_failing_disk_and_are_written_later(home, code):
    services = Services(home)
    first = services.household.current.id
    with refusing_writes(code):
        services.household.rename(first, "Ana")
        services.household.switch(tom := services.household.add("Tom").id)
        services.preferences.change(speed="none")
        services.household.switch(first)
        services.household.refresh()
        assert [each.name for each in services.household.people] == ["Ana", "Tom"]
        assert services.disk_problem
    services.retry_saving()
    assert (services.disk_problem, shown(home)) == (None, ["Ana", "Tom"])
    again = Services(home)
    again.household.switch(tom)
    assert again.preferences.current().speed == "none"


def test_someone_with_no_match_keeps_their_place_when_their_file_is_lost(home):
    services = Services(home)
    services.household.switch(tom := services.household.add("Tom").id)
    services.preferences.change(speed="none")
    file = home.folder_of(tom) / "person.json"
    kept = file.read_bytes()
    file.unlink()
    assert Services(home).household.current.name == "Tom", "the spare copy has it"
    for copy in file.parent.glob("person.*"):
        copy.unlink()
    household = Services(home).household
    household.refresh()
    assert (household.current.id, household.current.name, file.exists()) == (tom, "", False)
    file.write_bytes(kept)
    household.refresh()
    assert household.current.name == "Tom"
