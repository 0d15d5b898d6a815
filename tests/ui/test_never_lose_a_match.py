import errno
import os

import pygame
import pytest

from game.cli.main import main
from game.controller.play import session as session_module
from game.storage.matches.save_file import read_match, write_match
from game.ui.run import guarded_frame
from game.ui.scenes.menu.title import MenuScene
from game.ui.table.scene import TableScene
from scripts.monkey import Monkey
from tests.storage.samples import in_archive
from tests.ui.tables import (
    drop,
    moves_made,
    on_disk,
    on_screen,
    play_to_move,
    session_of,
    type_and_enter,
)


@pytest.fixture
def playing(launch):
    pilot = launch(rules="escoba", settings={"speed": "none"})
    play_to_move(pilot, 4)
    return pilot


def test_a_full_disk_warns_play_goes_on_and_saving_resumes(playing, monkeypatch):
    def full(descriptor):
        raise OSError(errno.ENOSPC, "No space left on device")

    pilot = playing
    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", full)
        play_to_move(pilot, 10)
        assert "full" in str(pilot.app.services.disk_problem)
        pilot.loop.draw()
        pilot.click("menu", "home", "continue")
        assert moves_made(pilot) == 10
        pilot.send(pygame.QUIT)
        assert pilot.app.running
        assert "could not be saved" in on_screen(pilot)
        pilot.click("answer:0")
    pilot.pass_time(5)
    assert pilot.app.services.disk_problem is None
    assert on_disk(pilot)[0].match.record.move_count == 10


def test_an_unexpected_error_is_logged_and_told_and_the_match_is_kept(playing, home, monkeypatch):
    pilot, before = playing, session_of(playing).match
    with monkeypatch.context() as patch:
        patch.setattr(TableScene, "update", lambda self, seconds: 1 / 0)
        assert guarded_frame(pilot.loop, 0.1) is None
    (log,) = home.logs.iterdir()
    assert "ZeroDivisionError" in log.read_text(encoding="utf-8")
    assert str(log) in on_screen(pilot)
    pilot.click("answer:0", "continue")
    assert session_of(pilot).match == before


@pytest.mark.parametrize("fault", [lambda *_: 1 / 0, lambda *_: None], ids=["raises", "nonsense"])
def test_a_failing_computer_plays_a_legal_move(playing, home, monkeypatch, fault):
    monkeypatch.setattr(session_module, "choose_move", fault)
    play_to_move(playing, 10)
    assert moves_made(playing) == 10
    assert any(home.logs.iterdir())


def test_a_damaged_save_is_told_and_the_last_good_copy_continues(playing, launch, home):
    playing.quit()
    (path,) = home.saves.glob("*.scopa")
    path.write_bytes(path.read_bytes()[:200])
    pilot = launch()
    assert "damaged" in on_screen(pilot)
    pilot.click("answer:0", "continue")
    assert moves_made(pilot) >= 3


def test_matches_can_be_named_duplicated_deleted_and_brought_back(playing, home):
    pilot = playing
    pilot.press(pygame.K_s, pygame.KMOD_LCTRL)
    type_and_enter(pilot, "Noël {x} / 2")
    assert [read_match(each).title for each in home.named_saves.iterdir()] == ["Noël {x} / 2"]
    assert [each.title for each in on_disk(pilot)] == [""]
    pilot.click("menu", "home", "matches", "rename:0")
    type_and_enter(pilot, "Noël {x} / 2")
    pilot.click("duplicate:0")
    type_and_enter(pilot, "Copy")

    def titles():
        return sorted(each.title for each in on_disk(pilot))

    assert titles() == ["Copy", "Noël {x} / 2"]
    pilot.click("delete:0")
    assert len(titles()) == 1
    pilot.click("undelete", "delete:1", "tab:deleted", "open:0", "tab:unfinished", "rename:0")
    type_and_enter(pilot, "Again")
    assert len(titles()) == 2
    assert "Again" in titles()


def test_an_export_opens_by_dropping_by_ctrl_o_and_from_the_command_line(playing, launch, tmp_path):
    pilot, match = playing, session_of(playing).match
    pilot.app.shell.last_folder = tmp_path
    pilot.click("menu", "more", "export", "choose")
    type_and_enter(pilot, "for Léa")
    path = tmp_path / "for Léa.scopa"
    assert read_match(path).match == match
    pilot.click("back", "home")
    drop(pilot, path)
    assert session_of(pilot).match == match
    pilot.click("menu", "home")
    pilot.press(pygame.K_o, pygame.KMOD_LCTRL)
    pilot.click(f"entry:{path.name}")
    assert session_of(pilot).match == match
    pilot.quit()
    assert session_of(launch(file=path)).match == match


def test_dropping_the_match_in_play_keeps_it_locked_and_saved(playing, tmp_path):
    pilot, saved = playing, session_of(playing).saved
    write_match(tmp_path / "same.scopa", saved)
    drop(pilot, tmp_path / "same.scopa")
    play_to_move(pilot, 8)
    assert [each.match.record.move_count for each in on_disk(pilot)] == [8]


@pytest.mark.parametrize("content", [b"", b"hello", b"\x89PNG\x00\xff", None])
def test_a_bad_file_gets_a_message_in_the_player_s_language(launch, tmp_path, content):
    path = tmp_path / "bad.scopa"
    if content is not None:
        path.write_bytes(content)
    english = launch(file=path)
    said = english.app.stack.top.text
    english.quit()
    pilot = launch(file=path, language="fr")
    assert pilot.scene.text != said
    pilot.click("answer:0")
    assert isinstance(pilot.scene, MenuScene)


@pytest.mark.parametrize("seed", [1, 2])
def test_the_monkey_breaks_nothing(launch, tmp_path, seed):
    monkey = Monkey(tmp_path, seed)
    monkey.run(2500)
    monkey.close()
    assert len(monkey.scenes) >= 8


@pytest.mark.parametrize("way_out", ["led there", "climbs"])
def test_the_monkey_backs_up_only_inside_its_folder(launch, tmp_path, monkeypatch, way_out):
    (cage := tmp_path / "cage").mkdir()
    monkey = Monkey(cage, 1)
    pilot = monkey.pilot
    pilot.app.shell.last_folder = tmp_path if way_out == "led there" else cage
    pilot.click("skip", "matches", "tab:backup", "back-up")
    keys = ["choose"] if way_out == "led there" else ["up", "choose"]

    def click_the_next():
        spot = pilot.widget(keys.pop(0)).rect.center
        pilot.pass_time(1)
        monkey._gesture(spot, spot)

    monkeypatch.setattr(monkey._chance, "choices", lambda *_: [click_the_next])
    monkey.run(2 * len(keys))
    monkey.close()
    assert [each.parent for each in tmp_path.rglob("*.zip")] == [cage]


def test_a_finished_match_from_a_file_is_reviewed_and_joins_nothing(launch, home, tmp_path):
    path = tmp_path / "cousin.scopa"
    assert main(["play", "--rules", "scopa", "--seed", "1", "--save", str(path)]) == 0
    pilot = launch(file=path)
    pilot.wait_for_input()
    assert "The cards" in on_screen(pilot)
    assert (on_disk(pilot), in_archive(home)) == ([], [])


def test_pasting_replaces_the_offered_name(playing, monkeypatch):
    monkeypatch.setattr(pygame.scrap, "get_text", lambda: "Nonna")
    for key in (pygame.K_s, pygame.K_LCTRL, pygame.K_v):
        playing.press(key, pygame.KMOD_LCTRL)
    assert playing.widget("text").text == "Nonna"
