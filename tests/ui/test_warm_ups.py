"""The warm-ups at the table, and the ways to them."""

import pygame
import pytest

from game.engine.moves import Move
from game.model.lessons import lessons
from game.model.warm_ups import WARM_UPS, WarmUpKind
from game.ui.scenes.help.lessons import ChapterEnd
from game.ui.table.turn.prompts import describe_focus
from tests.ui.tables import slip_of

QUICK = {"speed": "none"}
KEYS = {"right": pygame.K_RIGHT, "accept": pygame.K_RETURN}
BUTTONS = {"right": pygame.CONTROLLER_BUTTON_DPAD_RIGHT, "accept": pygame.CONTROLLER_BUTTON_A}


def start(pilot, warm_up):
    pilot.app.routes.warm_up([warm_up])
    pilot.wait_for_input()
    return pilot.scene.activity.exercise


def by_key(pilot, name):
    pilot.pass_time(1)
    pilot.press(KEYS[name])


def by_controller(pilot, name):
    pilot.pass_time(1)
    for kind in (pygame.CONTROLLERBUTTONDOWN, pygame.CONTROLLERBUTTONUP):
        pilot.send(kind, button=BUTTONS[name], instance_id=0)


def test_pointing_and_choosing_give_nothing_away(launch):
    pilot = launch(settings=QUICK, draws_every=500)
    for warm_up in WARM_UPS:
        exercise, shown = start(pilot, warm_up), set()
        names = pilot.scene.stage.art.deck.names
        for card in exercise.hand:
            pilot.pass_time(1)
            pilot.hover(pilot.spot_of(card))
            turn = pilot.turn
            assert (set(turn.looks()), turn.groups(), slip_of(pilot).sums) == ({card}, {}, "")
            assert (
                describe_focus(turn.selection, card, names).lower()
                == f"{names.card(card)}.".lower()
            )
            pilot.click_at(pilot.spot_of(card))
            assert (turn.selection.card, set(turn.looks())) == (card, {card})
            shown.add((slip_of(pilot), bool(pilot.scene.layer.find("take"))))
            pilot.click("put-back")
        assert [lays for _, lays in shown] == [warm_up.kind is WarmUpKind.NO_SWEEP]
        pilot.click("back")


@pytest.mark.parametrize(("press", "confirms"), [(by_key, False), (by_controller, True)])
def test_each_is_solved_with_one_arrow_and_one_button(launch, press, confirms):
    pilot = launch(settings={**QUICK, "confirm_moves": confirms}, draws_every=500)
    for warm_up in WARM_UPS:
        answer = start(pilot, warm_up).answer
        for card in (answer.card, *answer.take):
            for _ in range(5):
                if pilot.turn.focus != card:
                    press(pilot, "right")
            press(pilot, "accept")
        if confirms or not answer.take:
            press(pilot, "accept")
        pilot.wait_for_input()
        assert "4 more for the next star" in pilot.widget("pad").spoken()
        press(pilot, "accept")
        pilot.wait_until(lambda: pilot.turn)
        pilot.click("back")


def test_a_pick_that_falls_short_is_explained_too(launch):
    pilot = launch(settings=QUICK, draws_every=500)
    pair, adding, *_ = WARM_UPS
    answer = start(pilot, adding).answer
    pilot.play(Move(answer.card, answer.take[:1]))
    assert "cannot take" in slip_of(pilot).text
    exercise = start(pilot, pair)
    while max(exercise.hand).value <= min(exercise.table).value:
        exercise = start(pilot, pair)
    pilot.pass_time(2)
    for card in (max(exercise.hand), min(exercise.table)):
        pilot.click_at(pilot.spot_of(card))
    pilot.pass_time(0.1)
    assert "cannot take" in slip_of(pilot).text and not pilot.turn.selection.card


def test_the_task_the_cards_a_fault_and_the_progress_are_spoken(launch, monkeypatch):
    pilot, said = launch(settings=QUICK, draws_every=500), []
    monkeypatch.setattr(pilot.app.voice.speech, "say", lambda text, **_: said.append(text))
    exercise = start(pilot, next(each for each in WARM_UPS if each.kind is WarmUpKind.PRIMIERA))
    names = pilot.scene.stage.art.deck.names
    for part in ("best primiera", names.cards(exercise.table), names.cards(exercise.hand), "worth"):
        assert part in " ".join(said)
    pilot.play(exercise.other_captures[0])
    assert "You can get more!" in said[-1]
    assert said[-1] in slip_of(pilot).text and "best primiera" in slip_of(pilot).text
    pilot.play(exercise.answer)
    pilot.wait_for_input()
    assert said[-1] == "0 stars of 5. 4 more for the next star."


def test_a_lesson_ends_with_its_warm_ups_and_the_learn_page_shows_the_star(launch):
    pilot = launch(settings=QUICK, draws_every=500)
    app = pilot.app
    app.routes.lessons()
    learn = pilot.scene
    end = ChapterEnd(app.shell, app.preferences, lessons()["escoba-taking"], learn.come_back)
    app.stack.push(end)
    pilot.click("warm-ups")
    for _ in range(5):
        pilot.wait_for_input()
        pilot.play(pilot.scene.activity.exercise.answer)
        pilot.wait_for_input()
        said = slip_of(pilot)
        pilot.click("next")
    assert said.text.startswith("A star for you!") and said.sums.endswith("15")
    pilot.click("back")
    assert pilot.scene is end
    pilot.click("leave", "tab:warm-ups")
    assert "1 star of 5" in pilot.widget("warm-up:escoba-fifteen").spoken()
    assert "0 stars of 5" in pilot.widget("warm-up:scopa-pair").spoken()


def test_only_a_newcomers_puzzles_of_the_day_are_warm_ups(launch):
    pilot = launch(settings={**QUICK, "experience": "new"}, draws_every=500)
    pilot.app.routes.today()
    pilot.wait_for_input()
    assert not pilot.scene.layer.find("daily:0")
    pilot.click("warm-up:scopa-sum")
    for _ in range(3):
        pilot.wait_for_input()
        pilot.play(pilot.scene.activity.exercise.answer)
        pilot.wait_for_input()
        pilot.click("next")
    assert "3 of 3" in pilot.widget("warm-up:scopa-sum").spoken()
    assert "0 of 3" in pilot.widget("warm-up:scopa-pair").spoken()
    pilot.app.preferences.change(experience="knows")
    assert pilot.scene.layer.find("daily:0") and not pilot.scene.layer.find("warm-up:scopa-sum")
