import re

import pygame

from game.coach.hints import advise
from game.engine.shuffle import name_deal_code
from game.i18n.advice import recommend
from game.i18n.card_names import CardNames
from scripts.scenes.laying import start
from tests.ui.tables import (
    click_cards,
    deal,
    first_move,
    greedy,
    moves_made,
    on_disk,
    on_screen,
    play_to_move,
    play_to_result,
    session_of,
    slip_of,
    type_and_enter,
)

A_SWEEP_WITH_THE_SEVEN = ("scopa-italiana", "10C 2C 3S", "7D 1S 1B 1C")


def careless(turn):
    return min(turn.selection.view.legal_moves(), key=lambda move: len(move.take))


def test_a_hint_shows_the_move_with_a_reason_and_marks_the_match_aided(launch):
    pilot = launch()
    table = deal(pilot, *A_SWEEP_WITH_THE_SEVEN)
    assert not table.activity.session.saved.aided
    pilot.press(pygame.K_h)
    pilot.wait_for_input()
    assert "Take the outlined cards with the King: you sweep the table." in on_screen(pilot)
    assert len(pilot.turn.suggestion.take) == 4
    assert on_disk(pilot)[0].aided
    pilot.press(pygame.K_LEFT)
    pilot.pass_time(1)
    assert "outlined" not in on_screen(pilot) and slip_of(pilot).sums == "3 = 1 + 1 + 1"


def test_aids_that_are_switched_off_do_nothing(launch):
    pilot = launch(rules="escoba", settings={"hints": False, "undo": False, "card_memory": False})
    play_to_move(pilot, 2)
    pilot.press(pygame.K_h)
    pilot.press(pygame.K_c)
    pilot.press(pygame.K_z, pygame.KMOD_LCTRL)
    pilot.wait_for_input()
    assert (moves_made(pilot), pilot.scene.activity.session.saved.aided) == (2, False)


def test_undo_and_redo_keep_the_cards_to_come(launch):
    pilot = launch(rules="scopa")
    play_to_move(pilot, 8)
    earlier = session_of(pilot).match
    play_to_move(pilot, 12)
    later = session_of(pilot).match
    pilot.press(pygame.K_z, pygame.KMOD_LCTRL)
    assert session_of(pilot).match == earlier == on_disk(pilot)[0].match
    pilot.press(pygame.K_y, pygame.KMOD_LCTRL)
    assert session_of(pilot).match == later
    assert session_of(pilot).saved.aided


def test_a_warning_offers_to_take_a_bad_move_back(launch):
    pilot = launch(settings={"warnings": True})
    table = deal(pilot, "scopa-italiana", "10C 9C 8S", "7D 1S 1B 1C")
    for answer in ("answer:0", "answer:1"):
        pilot.wait_until(lambda: pilot.turn)
        pilot.pass_time(0.3)
        click_cards(pilot, "8S 1S")
        pilot.wait_until(lambda: pilot.scene.is_dialog)
        assert first_move(table) is None
        assert not re.search(r"\d\.\d", on_screen(pilot))
        pilot.click("figures")
        assert re.search(r"\d\.\d", on_screen(pilot))
        pilot.click(answer)
        assert first_move(table) or str(pilot.turn.suggestion.card) == "10C"
    assert first_move(table) == "8S 1S 7D"


def test_card_memory_counts_what_is_unseen(launch):
    pilot = launch()
    deal(pilot, *A_SWEEP_WITH_THE_SEVEN)
    pilot.press(pygame.K_c)
    assert "Still unseen: 33" in on_screen(pilot)


def test_card_memory_reads_the_other_hands_on_request(launch):
    pilot = launch(rules="scopone", settings={"zoom": 150})
    play_to_move(pilot, 16)
    pilot.press(pygame.K_c)
    pilot.wait_for_input()
    sevens = pilot.scene.layer.scroll.children[0].children[0]
    assert sevens.spoken().startswith("Sevens taken. Us: ")
    assert pilot.scene.layer.scroll.rect.contains(sevens.rect)
    assert "Probably" not in on_screen(pilot)
    pilot.click("reading")
    pilot.wait_for_input()
    assert "Probably no " in on_screen(pilot)
    assert pilot.scene.introduction().count("Likeliest") == 3
    assert ", so probably has no " in pilot.scene.introduction()
    pilot.click("reading")
    assert "Still unseen" in on_screen(pilot)


def test_a_typed_deal_code_gives_the_same_pack(launch):
    pilot = launch(rules="scopa")
    record = session_of(pilot).match.record
    pilot.click("menu", "more")
    code = name_deal_code(record.deal_code)
    assert code in on_screen(pilot)
    pilot.click("back", "home", "new", "options", "code", "answer:2")
    type_and_enter(pilot, "nonsense")
    assert "twelve letters" in on_screen(pilot)
    pilot.press(pygame.K_a, pygame.KMOD_LCTRL)
    type_and_enter(pilot, code.lower())
    pilot.click("done", "deal")
    assert session_of(pilot).match.record.rounds[0].deck == record.rounds[0].deck


def test_an_archived_match_is_reviewed_tried_again_stepped_through_and_swapped(launch):
    pilot = launch(settings={"speed": "none"}, draws_every=25, seed=4)
    start(pilot, players=2, level="expert")
    play_to_result(pilot, careless)
    match = session_of(pilot).match
    pilot.click("home", "matches", "tab:archive", "open:0")
    pilot.wait_for_input()
    assert "One to learn from" in on_screen(pilot)
    assert not re.search(r"\d\.\d", on_screen(pilot))
    pilot.click("tab:figures")
    assert "Luck and skill" in on_screen(pilot)

    pilot.click("tab:words", "try")
    assert "Find a better move" in on_screen(pilot)
    assert pilot.turn.suggestion is None
    pilot.play(pilot.scene.activity._mistake.played)
    pilot.wait_for_input()
    pilot.pass_time(1.1)
    assert "There is a better move" in on_screen(pilot)
    pilot.click("figures")
    pilot.pass_time(1.1)
    assert re.search(r"That costs about \d\.\d", on_screen(pilot))
    pilot.click("answer")
    pilot.wait_for_input()
    assert pilot.turn.suggestion in pilot.turn.selection.view.legal_moves()

    pilot.click("back")
    stage = pilot.scene.stage
    pilot.click_at(pilot.widget("moves").cell(0).center)
    assert stage.sight.face_up[1] == ()
    pilot.click("hands")
    theirs = stage.sight.face_up[1]
    for _ in range(40):
        pilot.press(pygame.K_RIGHT)
    assert stage.sight.board == match.state.board

    pilot.click("tab:words", "swap")
    pilot.wait_until(lambda: pilot.turn)
    assert tuple(sorted(pilot.turn.selection.view.hand)) == theirs
    pilot.play_on(greedy, lambda: "With your own cards" in on_screen(pilot))

    pilot.click("answer:0", "back", "back", "album", "tab:charts")
    pilot.wait_for_input()
    assert "Results without aids Scopa · Expert" in " ".join(on_screen(pilot).split())


def test_taking_the_seven_of_coins_is_named_even_when_every_move_takes_it(launch):
    pilot = launch()
    view = deal(pilot, "scopa-italiana", "7C 7S 7B", "7D 2S 10B 9C").activity.session.view()
    assert all("the 7 of coins" in recommend(each, CardNames()) for each in advise(view, 1))
