"""Every dependency's licence is found, and About shows it."""

import re
import tomllib
from pathlib import Path

from game.licences import DISTRIBUTIONS, FOR_SPEECH, licence_of, licences
from game.model.home import Home
from game.ui.app import Options
from game.ui.harness.pilot import Pilot, go_headless

ROOT = Path(__file__).parents[2]


def dependencies():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    return {re.match(r"[\w-]+", each)[0] for each in project["dependencies"]}


def test_every_dependency_has_a_licence():
    pins = (ROOT / "build" / "requirements.txt").read_text(encoding="utf-8")
    shipped = pins.partition("\n\n")[0]  # the build's own tools come after a blank line
    everywhere = {*DISTRIBUTIONS, *FOR_SPEECH}
    assert everywhere == set(re.findall(r"^([\w-]+)==", shipped, re.MULTILINE))
    assert everywhere >= dependencies()
    assert all(len(licences()[name]) > 500 for name in DISTRIBUTIONS)


def test_the_licences_of_a_librarys_parts_follow_its_own(tmp_path, monkeypatch):
    record = tmp_path / "whole-1.dist-info"
    (record / "LICENSES").mkdir(parents=True)
    names = ["METADATA", "LICENSE", "LICENSES/part.txt", "NOTICE"]
    for name in names:
        (record / name).write_text(f"“{name}”", encoding="cp1252")
    (record / "METADATA").write_text("Name: whole")
    (record / "RECORD").write_text("".join(f"{record.name}/{name},,\n" for name in names))
    monkeypatch.syspath_prepend(tmp_path)
    assert licence_of("whole").split() == [f"“{name}”" for name in names[1:]]


def test_the_notice_of_the_soundfont_ships_with_the_tunes():
    assert "Frank Wen" in licences()["MuseScore General"]


def test_a_library_that_is_not_installed_has_none():
    assert licence_of("not-installed") == ""


def test_about_opens_each_licence(tmp_path):
    go_headless()
    pilot = Pilot(Home.at(tmp_path), Options(language="en", size=(960, 600)))
    try:
        pilot.click("skip", "settings", "about")
        for name, text in licences().items():
            pilot.click(f"licence:{name}")
            assert pilot.scene.title() == name
            assert re.findall(r"[a-zA-Z]+", text)[-1] in pilot.scene.layer.root.spoken()
            pilot.click("back")
    finally:
        pilot.quit()
