"""The file chooser among crowded, broken and guarded folders."""

import ctypes
import errno
import os
import stat
import sys
from contextlib import nullcontext
from pathlib import Path
from types import SimpleNamespace
from unittest.mock import Mock

import pygame
import pytest

from game.ui.platform import folders
from game.ui.shell import files
from tests.ui.tables import on_screen

SAVES = (".scopa",)
posix = pytest.mark.skipif(sys.platform == "win32", reason="needs links and a removable folder")


def entry(name, is_file=True, **marks):
    return SimpleNamespace(
        name=name,
        is_file=lambda: is_file,
        is_dir=lambda: not is_file,
        stat=lambda follow_symlinks: SimpleNamespace(**({} if follow_symlinks else marks)),
    )


def listed(monkeypatch, entries):
    with monkeypatch.context() as patch:
        patch.setattr(os, "scandir", lambda _folder: nullcontext(entries))
        return folders.list_folder(Path("any"), SAVES)


def test_every_match_is_found_among_9000_photos(monkeypatch):
    names = [f"{n}.jpg" for n in range(9000)] + [f"{n}.SCOPA" for n in range(20)]
    entries, is_cut = listed(monkeypatch, map(entry, names))
    assert (len(entries), is_cut) == (20, False)


def test_what_windows_and_macos_hide_is_hidden(monkeypatch):
    entries = [
        entry("My Documents", False, st_file_attributes=stat.FILE_ATTRIBUTE_HIDDEN),
        entry("Library", False, st_flags=stat.UF_HIDDEN),
        entry("Documents", False, st_file_attributes=stat.FILE_ATTRIBUTE_READONLY),
        entry("._a.scopa"),
    ]
    assert listed(monkeypatch, entries).entries == [(False, "Documents")]


@posix
def test_a_looping_link_costs_only_itself(tmp_path):
    (tmp_path / "loop").symlink_to("loop")
    (tmp_path / "a.scopa").touch()
    assert folders.list_folder(tmp_path, SAVES).entries == [(True, "a.scopa")]


def test_windows_drives_come_from_the_systems_list(monkeypatch):
    windll = Mock(**{"kernel32.GetLogicalDrives.return_value": 1 << 2 | 1 << 25})
    monkeypatch.setattr(ctypes, "windll", windll, raising=False)
    assert folders.volumes("win32") == [("C:", Path("C:/")), ("Z:", Path("Z:/"))]


@posix
def test_sticks_are_found_on_macos_and_linux(tmp_path, monkeypatch):
    monkeypatch.setattr(folders, "VOLUMES", tmp_path)
    monkeypatch.setattr(folders, "MOUNT_TABLE", tmp_path / "mounts")
    (tmp_path / "Macintosh HD").symlink_to(tmp_path)
    (tmp_path / "NONNA").mkdir()
    assert folders.volumes("darwin") == [("NONNA", tmp_path / "NONNA")]
    assert folders.volumes("linux") == []
    folders.MOUNT_TABLE.write_text(
        "a /mnt/some/tool ext4 rw\nb /run/media/leo/CLÉ\\040USB vfat rw\n"
    )
    assert folders.volumes("linux") == [("CLÉ USB", Path("/run/media/leo/CLÉ USB"))]


@pytest.mark.parametrize(
    ("platform", "code", "is_explained"),
    [("darwin", errno.EPERM, True), ("darwin", errno.EACCES, False), ("linux", errno.EPERM, False)],
)
def test_a_refused_privacy_prompt_is_explained(platform, code, is_explained):
    assert ("Privacy" in files.refusal(OSError(code, ""), platform)) == is_explained


def test_the_mac_app_says_why_it_looks_in_folders():
    recipe = (Path(__file__).parents[2] / "build" / "scopa.spec").read_text()
    assert 'f"NS{place}UsageDescription"' in recipe
    assert all(f'"{each}Folder"' in recipe for each in ("Desktop", "Documents", "Downloads"))


@posix
def test_it_opens_when_its_folders_have_gone_and_leads_to_a_stick(launch, tmp_path, monkeypatch):
    gone, stick = tmp_path / "gone", tmp_path / "stick"
    for folder in (gone, stick, stick / "a", stick / "b"):
        folder.mkdir()
    monkeypatch.setenv("HOME", str(tmp_path))
    monkeypatch.setattr(files, "volumes", lambda: [("NONNA", stick)])
    monkeypatch.setattr(folders, "MOST_SHOWN", 1)
    pilot = launch()
    pilot.app.shell.last_folder = gone
    monkeypatch.chdir(gone)
    gone.rmdir()
    pilot.send(pygame.KEYDOWN, key=pygame.K_o, mod=pygame.KMOD_CTRL, unicode="", scancode=18)
    assert pilot.app.shell.last_folder == tmp_path
    pilot.click(f"place:{stick}:NONNA")
    assert pilot.scene.layer.find("entry:a")
    assert "too full" in on_screen(pilot)


def test_it_stays_open_when_a_file_is_refused(launch, tmp_path):
    (tmp_path / "notes.txt").write_text("Buy lemons")
    pilot = launch()
    pilot.app.shell.last_folder = tmp_path
    pilot.app.routes.browse_for_match()
    pilot.click("entry:notes.txt", "answer:0")
    assert pilot.scene.layer.find("entry:notes.txt")


def test_its_buttons_use_the_path_that_was_typed_without_enter(launch, tmp_path):
    for name in ("shown", "stick/inner"):
        (tmp_path / name).mkdir(parents=True)
    pilot, chosen = launch(), []
    pilot.app.shell.last_folder = tmp_path / "shown"
    pilot.app.stack.push(files.FileBrowser(pilot.app.shell, "", (), chosen.append, "Here"))

    def type_and_click(name, button):
        pilot.click("path")
        pilot.press(pygame.K_a, pygame.KMOD_CTRL)
        pilot.send(pygame.TEXTINPUT, text=str(tmp_path / name))
        pilot.click(button)

    type_and_click("stik", "choose")
    pilot.click("choose")
    assert (chosen, "cannot be opened" in on_screen(pilot)) == ([], True)
    type_and_click("stick/inner", "up")
    assert pilot.scene.layer.find("entry:inner")
    type_and_click("stick/inner", "choose")
    assert chosen == [tmp_path / "stick" / "inner"]


def test_it_says_what_to_do_and_where_it_is_and_counts_nothing(launch, tmp_path):
    (folder := tmp_path / "Photos").mkdir()
    (folder / "a.jpg").touch()
    pilot = launch()
    pilot.app.shell.last_folder = folder
    pilot.app.routes.back_up()
    words = on_screen(pilot).replace(str(folder), "")
    assert "then press “Back up to this folder”" in words and "Photos" in words
    assert "1" not in words and "nothing" not in words
    pilot.app.routes.browse_for_backup()
    assert "choose the file" in on_screen(pilot) and "can open nothing" in on_screen(pilot)
