"""The tutorial and the Learn page, through real input."""

import pygame
import pytest

from game.model.lessons import courses
from game.ui.platform.presses import DOUBLE_CLICK
from game.ui.scenes.help.learn import LearnScene
from game.ui.scenes.tour.map import TourMap
from game.ui.scenes.tour.telling import Telling
from game.ui.table.count.dialog import RoundScoreDialog
from game.ui.table.count.side_tags import Faces
from game.ui.table.scene import TableScene

QUICK = {"speed": "none"}


def learn_until(pilot, stop):
    while not stop():
        pilot.wait_for_input()
        if pilot.turn:
            pilot.play(pilot.scene.activity.due.move)
        else:
            pilot.click("next" if isinstance(pilot.scene, TableScene) else "go-on")


def press(pilot, *keys):
    for key in keys:
        pilot.wait_for_input()
        pilot.pass_time(DOUBLE_CLICK + 1)
        pilot.press(key)


@pytest.mark.parametrize("game", courses())
def test_the_first_launch_leads_through_every_chapter_to_the_tour(launch, game):
    pilot = launch(welcome=True, settings=QUICK, draws_every=50)
    pilot.click("experience:new", f"lesson:{game}")
    learn_until(pilot, lambda: isinstance(pilot.scene, TourMap | Telling))
    pilot.click("skip")
    assert pilot.scene.layer.focused.key == "table:garden-1"
    pilot.quit()
    again = launch(welcome=True)
    assert not again.scene.is_dialog
    assert set(again.app.preferences.current().lessons_done) == {c.id for c in courses()[game]}


@pytest.mark.parametrize("game", courses())
def test_enter_alone_stops_at_the_first_question_and_other_keys_answer_it(launch, game):
    pilot = launch(welcome=True, settings=QUICK)
    pilot.click("experience:new", f"lesson:{game}")
    press(pilot, *[pygame.K_RETURN] * 12)
    activity, turn = pilot.scene.activity, pilot.turn
    assert (activity.step, bool(turn)) == (activity.lesson.steps[1], True)
    for _ in range(3):
        if turn.focus != activity.due.move.card:
            press(pilot, pygame.K_RIGHT)
    press(pilot, pygame.K_RETURN)
    assert activity.due is None


def test_enter_alone_finishes_no_chapter(launch):
    pilot = launch(settings=QUICK, draws_every=500)
    pilot.click("learn")
    for lesson in (each.id for course in courses().values() for each in course):
        pilot.click(f"chapter:{lesson}")
        press(pilot, *[pygame.K_RETURN] * 18)
        assert pilot.scene.activity.lesson.id == lesson
        assert pilot.turn.suggestion
        pilot.click("leave")


def test_a_chapter_is_entered_by_itself_and_is_ticked(launch):
    pilot = launch(settings=QUICK, draws_every=50)
    pilot.click("learn", "chapter:escoba-sevens")
    learn_until(pilot, lambda: pilot.app.preferences.current().lessons_done)
    pilot.click("leave")
    assert isinstance(pilot.scene, LearnScene)
    assert "finished" in pilot.widget("chapter:escoba-sevens").spoken()
    for link, scene in {
        "rules": "Rules",
        "puzzles": "Puzzles",
        "themes": "Puzzles",
    }.items():
        pilot.click(link)
        assert pilot.scene.title().startswith(scene)
        pilot.click("back")
    assert "finished" not in pilot.widget("chapter:escoba-cards").spoken()


@pytest.mark.parametrize(("game", "teacher"), [("scopa", "aime"), ("escoba", "margot")])
def test_a_chapter_ends_in_a_gentle_match_with_nothing_in_the_way(launch, game, teacher):
    pilot = launch(settings=QUICK, draws_every=50)
    pilot.click("learn", f"chapter:{game}-sweep")
    learn_until(pilot, lambda: pilot.app.preferences.current().lessons_done)
    pilot.click("play")
    saved = pilot.scene.activity.saved
    assert saved.match.record.rules.id == game
    assert [(each.level, each.face) for each in saved.players[1:]] == [("gentle", teacher)]


def click_card(pilot, card):
    pilot.pass_time(DOUBLE_CLICK + 1)
    pilot.click_at(pilot.spot_of(card))


@pytest.mark.parametrize("game", courses())
def test_the_first_chapter_takes_one_click_a_card_and_a_second_only_to_choose(launch, game):
    pilot = launch(settings=QUICK, draws_every=50)
    pilot.click("learn", f"chapter:{game}-taking")
    lesson, clicks = pilot.scene.activity, []
    while lesson.step != lesson.lesson.steps[-1]:
        learn_until(pilot, lambda: pilot.turn)
        move, cards = lesson.due.move, iter((lesson.due.move.card, *lesson.due.move.take))
        clicks.append(0)
        while lesson.due and lesson.due.move == move:
            click_card(pilot, next(cards))
            clicks[-1] += 1
    assert clicks == {"scopa": [1, 1, 2, 1, 1], "escoba": [1, 1, 2, 1]}[game]


def test_a_learner_who_has_switched_captures_off_picks_them_as_in_their_matches(launch):
    pilot = launch(settings=QUICK | {"capture_help": False}, draws_every=50)
    pilot.click("learn", "chapter:scopa-taking")
    learn_until(pilot, lambda: pilot.turn)
    lesson, move = pilot.scene.activity, pilot.scene.activity.due.move
    click_card(pilot, move.card)
    assert lesson.due and not pilot.widget("take")._primary
    click_card(pilot, *move.take)
    assert lesson.due is None


def test_a_lesson_s_count_shows_the_learner_s_own_picture(launch):
    pilot = launch(settings=QUICK, draws_every=50)
    household = pilot.app.services.household
    household.set_portrait(household.current.id, "portrait-7")
    pilot.click("learn", "chapter:scopa-primiera")
    learn_until(pilot, lambda: isinstance(pilot.scene, RoundScoreDialog))
    shown = [each._faces for each in pilot.scene.layer.root.walk() if isinstance(each, Faces)]
    assert shown == [["portrait-7"], ["aime"]]
