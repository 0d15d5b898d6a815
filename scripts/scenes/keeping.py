"""Named saves, backups, and saying whose a match is. Nothing is written outside the home."""

import threading

import pygame

from game.controller.background import IsCancelled, Report
from game.i18n.language import _
from game.ui.harness.pilot import Pilot
from game.ui.shell.waiting import Waiting, wait_for
from scripts.scenes.driving import Tour, play_to
from scripts.scenes.laying import start


def _type(pilot: Pilot, text: str) -> None:
    pilot.send(pygame.TEXTINPUT, text=text)


def named_saves(pilot: Pilot) -> Tour:
    start(pilot, "scopa", 2)
    for moves, title in ((2, "Before the settebello"), (6, "")):
        play_to(pilot, moves)
        pilot.press(pygame.K_s, pygame.KMOD_LCTRL)
        if title:
            _type(pilot, title)
        pilot.click("ok")
    pilot.app.routes.menu()
    pilot.click("matches")
    pilot.wait_until(lambda: not pilot.app.voice.toast)
    yield "named-saves"
    pilot.click("moment:0.1")
    yield "going-back"
    pilot.click("answer:1")


def owners(pilot: Pilot) -> Tour:
    household = pilot.app.services.household
    start(pilot, name="Jean-Christophe")
    yield "who-is-this"
    pilot.click("answer:1")
    start(pilot, name="Jean Christophe")
    yield "who-is-this-seat"
    pilot.click("answer:0")
    owner, nonna, twin = household.people
    pilot.app.routes.menu()
    pilot.click("skip", f"who:{owner.id}", "matches", "give:1")
    yield "give"
    pilot.click("cancel", "tab:archive", "give:0", f"who:{nonna.id}")
    yield "give-how-many"
    pilot.click("answer:0", "back", "people", "merge")
    pilot.wait_until(lambda: not pilot.app.voice.toast)
    yield "merge"
    pilot.click(f"who:{owner.id}", f"who:{twin.id}")
    yield "merge-chosen"
    pilot.click("merge")
    pilot.scene.layer.reveal(pilot.widget(f"undo:{pilot.app.services.transfers.made()[-1].id}"))
    yield "people-merged-and-given"


def backups(pilot: Pilot) -> Tour:
    home = pilot.app.services.home
    pilot.app.routes.menu()
    pilot.click("matches", "tab:backup")
    yield "backup"
    stick = pilot.app.shell.last_folder = home.root / "Memory stick"
    stick.mkdir()
    pilot.click("back-up")
    yield "backup-folder"
    pilot.click("choose")
    yield "backup-made"
    pilot.click("answer:0")
    (backup,) = stick.iterdir()
    pilot.click("restore", f"entry:{backup.name}")
    yield "restored-nothing"
    for lost in (*home.named_saves.iterdir(), *home.house_rules.iterdir()):
        lost.unlink()
    pilot.click("answer:0", "matches", "tab:backup", "restore", f"entry:{backup.name}")
    yield "restored"
    pilot.click("answer:0")


def slow_and_unreadable(pilot: Pilot) -> Tour:
    pilot.app.routes.menu()
    whole = min(pilot.app.services.home.archive.iterdir())
    whole.with_name("Sunday with Nonna.scopa").write_bytes(whole.read_bytes()[:500])
    pilot.click("matches", "tab:archive")
    yield "archive-uncounted"
    pilot.click("uncounted")
    yield "uncounted"
    pilot.click("answer:0", "back", "album")
    pilot.wait_for_input()
    yield "album-uncounted"
    pilot.app.routes.menu()
    has_been_seen = threading.Event()

    # No real work here is sure to be slow enough, so this lasts until it has been seen.
    def work(report: Report, _cancelled: IsCancelled) -> None:
        report(0.4)
        has_been_seen.wait()

    try:
        wait_for(pilot.app.shell, _("Reading your finished matches…"), work, lambda _: None)
        yield "waiting"
    finally:
        has_been_seen.set()
    pilot.wait_until(lambda: not isinstance(pilot.scene, Waiting))
