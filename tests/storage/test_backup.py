"""Everything goes to a new computer, a restore only adds, and a damaged backup does nothing."""

import errno
import json
import random
import shutil
import zipfile

import pytest

from game.controller.backup.backing_up import back_up
from game.controller.backup.restored import Restored
from game.controller.backup.restoring import restore_file
from game.model.home import Home
from game.problem import Problem
from game.rulesets.house import HouseRules
from game.storage import backup as backup_file
from game.storage.house.store import HouseRuleStore
from tests.cli.running import completed
from tests.storage.fake_disk import refusing_writes
from tests.storage.homes import belongings, counts, files_of, opened, released, reported
from tests.storage.samples import FIXTURES, play_on, told

FAMILY = {"Léa": 7, "Tom": 3, "Mamie": 1}


@pytest.fixture
def old(tmp_path):
    return released("home-v2", tmp_path / "old")


@pytest.fixture
def backup(old, tmp_path):
    services = opened(old)
    services.preferences.remember(window=(5, 5, 1000, 700), volume=9)
    session = services.library.open(services.history.unfinished()[0].read())
    session.save_under_name("Before")
    services.library.close(session)
    assert back_up(services, tmp_path / "backup.zip") == []
    return tmp_path / "backup.zip"


def restored(home, path):
    services = opened(home)
    added = restore_file(services, path, lambda share: None)
    services.refresh()
    return services, added


def rewritten(path, change):
    with zipfile.ZipFile(path) as source:
        files = change({name: source.read(name) for name in source.namelist()})
    with zipfile.ZipFile(path, "w") as target:
        for name, data in files.items():
            target.writestr(name, data)


def test_a_new_computer_gets_everything_but_the_window_s_place(home, backup):
    opened(home).preferences.change(tutorial_offered=True, window=(0, 0, 960, 600))
    services, added = restored(home, backup)
    assert belongings(home) == reported("home-v2")["people"]
    assert (added.people, added.matches, added.house_rules, added.decks) == (4, 14, 1, 1)
    for settings in (services.preferences.current(), opened(home).preferences.current()):
        assert (settings.volume, settings.own_deck, settings.window) == (
            9,
            "Nonna",
            (0, 0, 960, 600),
        )
    lists = services.match_lists()
    assert (len(lists.named()), len(lists.deleted()), services.take_notices()) == (1, 1, [])


def test_restoring_adds_to_what_is_there_and_changes_nothing_the_second_time(home, backup):
    released("home-v2-marc", home.root)
    for times in range(2):
        before = files_of(home)
        status, (reply,), errors = completed("restore", backup, SCOPA_HOME=str(home.root))
        assert (status, errors, any(json.loads(reply)["added"].values())) == (0, [], not times)
    assert files_of(home) == before
    assert belongings(home) == reported("home-v2")["people"] | reported("home-v2-marc")["people"]


def test_those_who_are_here_keep_their_places(home, old, backup):
    household = opened(home).household
    household.add("Zoé")
    there = opened(old).household
    for name in ("Léa", "Léa B."):  # a later backup brings her later file
        there.rename(there.current.id, name)
        back_up(opened(old), backup)
        services, added = restored(home, backup)
        assert [e.name for e in services.household.people] == ["", "Zoé", name, "Tom", "Mamie"]
        assert added.has_more
    assert restored(home, backup)[1] == Restored()


def test_the_command_replaces_only_a_backup_or_an_empty_file(old, backup, tmp_path):
    (notes := tmp_path / "notes.txt").write_text("Buy lemons")
    with zipfile.ZipFile(bundle := tmp_path / "bundle.zip", "w") as archive:
        archive.write(backup, "scopa-backup-2027.zip")
    for path in (notes, bundle):
        data = path.read_bytes()
        status, out, (line,) = completed("backup", path, SCOPA_HOME=str(old.root))
        assert (status, out, path.name in line.decode(), path.read_bytes()) == (1, [], True, data)
    notes.write_text("")
    for path in (notes, backup):
        assert completed("backup", path, SCOPA_HOME=str(old.root)) == (0, [], [])
        assert backup_file.is_backup(path)


@pytest.mark.parametrize("command", ["backup", "restore"])
def test_damage_that_a_command_meets_is_told_there_and_once_in_the_window(old, backup, command):
    file = old.puzzles_of(opened(old).household.called("Tom").id)
    file.write_bytes(b"")
    next(file.parent.glob("puzzles.*.bak")).unlink()
    status, _, (line,) = completed(command, backup, SCOPA_HOME=str(old.root))
    words = told(opened(old))
    assert (status, line.decode().split()[:3]) == (0, ["scopa-cli:", "Tom:", "puzzles.json"])
    assert words.startswith("Tom: puzzles.json") and "empty" in words and "is lost" in words
    assert told(opened(old)) == ""


@pytest.mark.parametrize("moves", [2, 99])
def test_an_older_backup_undoes_nothing(old, backup, moves):
    services = opened(old)
    services.library.close(
        play_on(services.library.open(services.history.unfinished()[0].read()), moves)
    )
    services.household.rename(services.household.current.id, "Léa B.")
    services.preferences.change(volume=50)
    before = belongings(old), [each.moves for each in services.library.unfinished()]
    services, added = restored(old, backup)
    assert (belongings(old), [each.moves for each in services.library.unfinished()]) == before
    assert (added.matches, services.preferences.current().volume) == (0, 50)


def test_a_later_backup_carries_a_match_on_and_brings_decisions(home, old, backup, tmp_path):
    restored(home, backup)
    services = opened(old)
    (hers,) = services.history.unfinished()
    services.library.close(play_on(services.library.open(hers.read()), 2))
    services.transfers.merge(*map(services.household.called, ("Mamie", "Tom")))
    back_up(services, backup)
    services, _ = restored(home, backup)
    assert [each.moves for each in services.history.unfinished()] == [hers.moves + 2]
    assert counts(home) == {"Léa": 7, "Tom": 4}


def test_other_decks_and_rules_of_the_same_name_are_both_kept(home, old, backup):
    shutil.copytree(old.decks, home.decks)
    shutil.copy(home.decks / "Nonna" / "1D.png", home.decks / "Nonna" / "back.png")
    HouseRuleStore(home).save(HouseRules("Chez Mamie", "escoba", {"target": 31}))
    for _ in range(2):
        services, _ = restored(home, backup)
        assert services.decks.names() == ["Nonna", "Nonna (2)"]
        assert [each.name for each in services.house_sets.all()] == ["Chez Mamie", "Chez Mamie (2)"]
    assert services.preferences.current().own_deck == "Nonna (2)"


def one_match(files):
    return next(name for name in files if "/archive/" in name)


def escaping(files):
    manifest = json.loads(files[name := "scopa-backup/scopa-backup.json"])
    empty = next(sum for path, sum in manifest["files"].items() if "earned" in path)
    manifest["files"]["decks/../../outside"] = empty
    return files | {name: json.dumps(manifest), "scopa-backup/decks/../../outside": b""}


@pytest.mark.parametrize(
    ("ruin", "cause"),
    [
        (lambda path: path.write_bytes(path.read_bytes()[:-30]), "cut short"),
        (lambda path: path.write_bytes(b"hello"), "not a Scopa backup"),
        (lambda path: path.unlink(), "does not exist"),
        (lambda path: rewritten(path, lambda _: {"photo.jpg": b""}), "not a Scopa backup"),
        (lambda path: rewritten(path, lambda f: f | {one_match(f): b"{}"}), "archive/"),
        (
            lambda path: rewritten(path, lambda f: {n: f[n] for n in f if n != one_match(f)}),
            "archive/",
        ),
        (lambda path: rewritten(path, escaping), "damaged"),
        (
            lambda path: rewritten(
                path, lambda _: {"scopa-backup.json": '{"format": "scopa-backup", "version": 2}'}
            ),
            "newer version",
        ),
    ],
)
def test_a_damaged_backup_is_refused_whole_in_one_line(home, backup, ruin, cause):
    ruin(backup)
    before = files_of(released("home-v2-marc", home.root))
    status, out, (line,) = completed("restore", backup, SCOPA_HOME=str(home.root))
    assert (status, out, cause in line.decode(), files_of(home)) == (1, [], True, before)


def test_any_changed_byte_is_refused_or_harmless(backup):
    data, chance = backup.read_bytes(), random.Random(1)
    with backup_file.opened_backup(backup) as whole:
        expected = {name: whole.read(name) for name in whole.names}
    refused = 0
    for _ in range(150):
        at = chance.randrange(len(data))
        backup.write_bytes(
            data[:at] + bytes([data[at] ^ chance.randrange(1, 256)]) + data[at + 1 :]
        )
        try:
            with backup_file.opened_backup(backup) as changed:
                list(changed.check())
                assert {name: changed.read(name) for name in changed.names} == expected
        except Problem:
            refused += 1
    assert refused > 100


def test_one_past_the_limit_is_refused(backup, home, monkeypatch):
    monkeypatch.setattr(backup_file, "_LARGEST_WHOLE", 100_000)
    with pytest.raises(Problem, match="too large"):
        restored(home, backup)


def test_a_full_disk_is_told_and_costs_no_earlier_backup(home, old, backup):
    data, services = backup.read_bytes(), opened(old)
    with refusing_writes(errno.ENOSPC):
        with pytest.raises(Problem, match="is full"):
            back_up(services, backup)
        with pytest.raises(Problem, match="is full"):
            restored(home, backup)
    assert backup.read_bytes() == data
    restored(home, backup)
    assert counts(home) == FAMILY


def test_the_oldest_release_s_folder_is_backed_up_from_the_command_line(home, tmp_path):
    old, path = released("home-v1", tmp_path / "old"), tmp_path / "backup.zip"
    assert completed("backup", path, SCOPA_HOME=str(old.root)) == (0, [], [])
    restored(home, path)
    assert belongings(home) == belongings(old) != belongings(Home.at(tmp_path / "empty"))


def test_a_backup_of_version_1_is_restored(home):
    restored(home, FIXTURES / "backup-v1.zip")
    assert belongings(home) == reported("home-v2")["people"]
