"""Whole matches, played through input events."""

import pygame
import pytest

from game.rulesets.catalogue import catalogue
from game.ui.scenes.play.result import ResultDialog
from game.ui.table.count.dialog import RoundScoreDialog
from game.ui.table.overlay.hand_over import HandOverDialog
from scripts.scenes.laying import start
from tests.storage.samples import finished, in_archive
from tests.ui.tables import (
    deal,
    greedy,
    moves_made,
    on_disk,
    on_screen,
    play_to_move,
    play_to_result,
    session_of,
    table_of,
)

QUICK = {"speed": "none", "muted": True}


@pytest.mark.parametrize("rule_set", catalogue().values(), ids=catalogue())
def test_a_match_by_mouse_with_a_quit_and_a_continue(launch, home, rule_set):
    draws_every = 40 if rule_set.featured else 400
    pilot = launch(draws_every=draws_every, settings={} if rule_set.id == "scopa" else QUICK)
    start(pilot, rule_set.id, level="beginner")
    play_to_move(pilot, 7)
    before = session_of(pilot).match
    assert before.record.rules == rule_set.rules
    pilot.quit()

    pilot = launch(draws_every=draws_every, seed=99)
    assert rule_set.name in on_screen(pilot)
    pilot.click("continue")
    assert session_of(pilot).match == before
    play_to_result(pilot)
    assert [each.match for each in in_archive(home)] == [session_of(pilot).match]
    pilot.click("home")
    assert pilot.scene.layer.find("continue") is None


@pytest.mark.parametrize("game", ["scopa", "escoba"])
def test_enter_alone_plays_a_whole_match(launch, game):
    pilot = launch(draws_every=40, rules=game)
    for _ in range(6000):
        if isinstance(pilot.scene, ResultDialog):
            break
        pilot.press(pygame.K_RETURN)
        pilot.pass_time(1.6)
    assert session_of(pilot).match.is_over


def test_a_returning_player_is_two_clicks_from_the_same_game(launch):
    pilot = launch()
    start(pilot, "escoba", 5, level="expert", options=["target:31"], name="Zoë")
    pilot.quit()
    pilot = launch()
    pilot.click("new", "deal")
    saved = session_of(pilot).saved
    assert (saved.match.record.rules.id, saved.match.record.rules.target) == ("escoba", 31)
    assert [(p.name, p.level) for p in saved.players] == [("Zoë", None), *[("", "expert")] * 4]
    assert len(on_disk(pilot)) == 2


def test_a_rematch_passes_the_deal_and_keeps_the_tally(launch):
    pilot = launch(rules="scopa", settings=QUICK)
    play_to_result(pilot)
    first = session_of(pilot).match
    pilot.click("rematch")
    second = session_of(pilot).saved
    assert second.match.state.board.dealer == (first.state.board.dealer + 1) % 4
    assert second.tally == tuple(int(first.winners == (side,)) for side in (0, 1))
    assert second.match.record.rounds[0].deck != first.record.rounds[0].deck


def test_a_match_resumes_on_its_score_sheet(launch):
    pilot = launch(rules="escoba", settings=QUICK)
    pilot.play_on(greedy, lambda: isinstance(pilot.scene, RoundScoreDialog))
    pilot.wait_for_input()
    sheet = on_screen(pilot)
    pilot.quit()
    pilot = launch()
    pilot.click("continue")
    pilot.wait_for_input()
    assert on_screen(pilot) == sheet
    assert "Total" in sheet


def test_people_sharing_the_screen_never_see_each_other_s_cards(launch):
    pilot = launch()
    start(pilot, players=3, people=[1])
    hand_overs = []
    while not session_of(pilot).match.state.board.is_over:
        pilot.wait_until(lambda pilot=pilot: pilot.scene.is_dialog)
        if not isinstance(pilot.scene, HandOverDialog):
            break
        if len(hand_overs) == 3:
            pilot.quit()
            pilot = launch()
            pilot.click("continue")
            pilot.wait_until(lambda pilot=pilot: isinstance(pilot.scene, HandOverDialog))
        table = table_of(pilot)
        assert table.stage.sight.face_up == ((), (), ())
        hand_overs.append(table.activity.session.to_move)
        pilot.press(pygame.K_RETURN)  # meant to skip the last move
        assert table.stage.sight.face_up == ((), (), ())
        pilot.wait_for_input()
        pilot.click("answer:0")
        pilot.wait_until(lambda pilot=pilot: pilot.turn)
        assert [s for s, cards in enumerate(table.stage.sight.face_up) if cards] == hand_overs[-1:]
        pilot.play(greedy(pilot.turn))
    assert hand_overs == [0, 1] * 12


def test_a_match_with_no_person_plays_itself(launch):
    pilot = launch()
    start(pilot, computers=[0])
    pilot.wait_until(lambda: isinstance(pilot.scene, ResultDialog))
    assert moves_made(pilot) == 36


def test_cirulla_shows_a_declared_hand_and_its_wild_seven(launch):
    pilot = launch()
    table = deal(pilot, "cirulla", "10D 9D 6S", "2B 8B 9S 10S", other="7C 4D 4S")
    assert " ".join(map(str, table.stage.sight.face_up[1])) == "4D 4S 7C"
    assert "Bruno declares" in table.stage.news
    pilot.press(pygame.K_F3)
    assert "The 7 of cups counts 4." in pilot.app.voice.toast


@pytest.mark.parametrize(("winners", "sound"), [((0,), "win"), ((1,), "loss"), ((0, 1), "score")])
def test_each_ending_has_its_sound(launch, monkeypatch, winners, sound):
    pilot, heard = launch(), []
    monkeypatch.setattr(pilot.app.voice.audio, "play", lambda name, *_: heard.append(name))
    pilot.start(next(each for n in range(99) if (each := finished(n)).match.winners == winners))
    play_to_result(pilot)
    assert heard[-1] == sound
