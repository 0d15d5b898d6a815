"""The table's menu and open hands, through real input."""

import pygame

from game.model.tour import tables
from game.ui.scenes.menu.title import MenuScene
from game.ui.scenes.tour.map import TourMap
from scripts.scenes.laying import lay_table, start
from tests.ui.tables import greedy, moves_made, session_of

QUICK = {"speed": "none"}


def push(pilot, *buttons):
    for button in buttons:
        pilot.pass_time(1)
        pilot.send(pygame.CONTROLLERBUTTONDOWN, button=button)


def choose_by_controller(pilot, key):
    for _ in range(12):
        if pilot.scene.layer.focused.key == key:
            push(pilot, pygame.CONTROLLER_BUTTON_A)
            return
        push(pilot, pygame.CONTROLLER_BUTTON_RIGHTSHOULDER)
    raise AssertionError(key)


def test_starting_again_and_giving_up_leave_both_matches_to_be_brought_back(launch):
    pilot = launch(settings=QUICK)
    pilot.click("new", "deal")
    first = session_of(pilot).saved
    pilot.click("menu", "start-again", "answer:1")
    assert session_of(pilot).match.record.deal_code != first.match.record.deal_code
    pilot.click("menu", "give-up", "answer:1")
    assert isinstance(pilot.scene, MenuScene) and not pilot.scene.layer.find("continue")
    pilot.click("matches", "tab:deleted", "open:1", "back", "continue")
    assert session_of(pilot).saved.id == first.id


def test_giving_up_on_the_tour_leads_to_the_map(launch):
    pilot = launch(settings=QUICK)
    pilot.start(pilot.app.services.person_tour().start(next(iter(tables().values()))))
    pilot.click("menu", "start-again", "answer:1", "menu", "give-up", "answer:1")
    assert isinstance(pilot.app.stack.visible()[0], TourMap)


def test_a_controller_reaches_redo_the_keys_export_and_the_deal_code(launch):
    pilot = launch(settings=QUICK)
    start(pilot, players=2)
    pilot.play_on(greedy, lambda: pilot.turn and moves_made(pilot) >= 2)
    before = moves_made(pilot)
    pilot.press(pygame.K_z, pygame.KMOD_CTRL)
    assert moves_made(pilot) < before
    push(pilot, pygame.CONTROLLER_BUTTON_START)
    choose_by_controller(pilot, "more")
    more = pilot.scene
    assert "Deal code: " in more.introduction()
    for key in ("keys", "export"):
        choose_by_controller(pilot, key)
        assert pilot.scene is not more
        push(pilot, pygame.CONTROLLER_BUTTON_B)
    choose_by_controller(pilot, "redo")
    assert (moves_made(pilot), pilot.scene.is_dialog) == (before, False)


def test_two_people_who_choose_open_hands_are_never_asked_to_look_away(launch):
    pilot = launch(settings=QUICK)
    lay_table(pilot, "scopa", 3)
    pilot.click("options")
    assert not pilot.scene.layer.find("hands:open")
    start(pilot, "scopa", 3, people=[1], options=["hands:open"])
    for _ in range(4):
        pilot.wait_until(lambda: pilot.turn or pilot.scene.is_dialog)
        assert pilot.turn
        assert [bool(cards) for cards in pilot.scene.stage.sight.face_up] == [True, True, False]
        pilot.play(greedy(pilot.turn))
    assert session_of(pilot).saved.aided
    lay_table(pilot)
    assert "Hands: Open to all" in pilot.widget("options").spoken()
    start(pilot, computers=[1])
    assert not session_of(pilot).saved.aided
