"""What the slip beside the hand says, and what the pad and the seats' lines tell."""

import re
from pathlib import Path

import pygame
import pytest

from game.engine.cards import PACK, parse_card
from game.engine.events import Played
from game.engine.moves import Move
from game.i18n.language import LANGUAGES
from game.ui.draw.text import Type
from game.ui.table.overlay.moves import MoveLine, MovesDrawer
from game.ui.table.overlay.slip import ShownWords, Slip, Words
from game.ui.table.pad_and_piles.plates import move_picture
from tests.ui.tables import (
    click_cards,
    deal,
    moves_made,
    on_screen,
    play_to_move,
    session_of,
    slip_of,
)


@pytest.mark.parametrize(
    ("game", "card", "table", "sums"),
    [
        ("scopa", "6D", "4S 2B 10S 10B", "6 = 4 + 2"),
        ("scopa", "4D", "3S 1B 2S 2B", "A\t4 = 3 + 1\nB\t4 = 2 + 2"),
        ("scopa", "4D", "3S 1B 1S 10B", "4 = 3 + 1"),
        ("scopa", "1D", "3S 4B 2S 2B", "Takes nothing"),
        ("escoba", "6D", "4S 5B 10S 10B", "6 + 5 + 4 = 15"),
        ("asso-piglia-tutto", "1D", "3S 4B 2S 2B", "Takes 4 cards"),
        ("scopa-italiana", "10D", "1S 2B 3S 4B", "10 = 4 + 3 + 2 + 1\nScopa!"),
    ],
)
def test_pointing_at_a_card_shows_its_sum(launch, game, card, table, sums):
    pilot = launch()
    deal(pilot, game, f"{card} 9C 8C", table)
    pilot.hover(pilot.spot_of(parse_card(card)))
    assert {line.split("\t")[-1] for line in slip_of(pilot).sums.split("\n")} == {
        line.split("\t")[-1] for line in sums.split("\n")
    }
    pilot.hover((0, 300))
    assert slip_of(pilot).sums == ""


def rows_shown(pilot):
    slip = next(each for each in pilot.scene.layer.root.walk() if isinstance(each, Slip))
    assert not slip.overflows(pilot.app.display.theme)
    return len(slip.rows)


def test_captures_with_the_same_sum_show_the_suits_that_differ(launch):
    pilot = launch(draws_every=1)
    deal(pilot, "escoba", "2C 1S 6S", "1D 9B 9D 3B")
    click_cards(pilot, "2C")
    assert slip_of(pilot).sums == "A\t2 + 9D + 3 + 1 = 15\nB\t2 + 9B + 3 + 1 = 15"


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize(("table", "count"), [("1D 9B 9D 3B", 2), ("3D 10B 10D 3B", 4)])
def test_the_captures_stay_in_large_print_under_the_arrows(launch, language, table, count):
    pilot = launch(language=language, settings={"large_cards": True, "zoom": 150})
    deal(pilot, "escoba", "2C 1S 6S", table)
    click_cards(pilot, "2C")
    assert rows_shown(pilot) == count
    pilot.press(pygame.K_RIGHT)
    pilot.pass_time(0.1)
    assert rows_shown(pilot) == count
    assert count < 4 or slip_of(pilot).brief in on_screen(pilot)  # so that the rows are larger


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("zoom", [100, 150])
def test_the_captures_outlast_a_refusal(launch, language, zoom):
    pilot = launch(language=language, size=(1280, 720), settings={"zoom": zoom})
    deal(pilot, "escoba", "3C 6B 7B", "6D 1B 1S 8S")
    click_cards(pilot, "6B 6D")
    pilot.pass_time(0.1)
    assert pilot.turn.complaint in on_screen(pilot) and pilot.turn.complaint
    assert zoom > 100 or rows_shown(pilot) == 2
    pilot.hover(pilot.spot_of(parse_card("8S")))
    pilot.pass_time(0.1)
    assert rows_shown(pilot) == 2


def test_a_player_who_wants_no_help_is_shown_no_sum(launch):
    pilot = launch(settings={"capture_help": False})
    deal(pilot, "scopa", "6D 9C 8C", "4S 2B 10S 10B")
    pilot.hover(pilot.spot_of(parse_card("6D")))
    assert slip_of(pilot).sums == ""


def test_a_player_is_told_what_to_do_at_first_and_on_hesitating(launch):
    pilot, told = launch(rules="escoba", settings={"speed": "none"}), []
    for count in (0, 2, 4):
        play_to_move(pilot, count)
        pilot.pass_time(1.1)
        told.append(slip_of(pilot).text)
    pilot.pass_time(5)
    call = "Your turn: play a card from your hand."
    assert [*told, slip_of(pilot).text] == [call, call, "", call]


def test_the_keys_are_explained_only_at_first_and_on_hesitating(launch):
    pilot, told = launch(rules="escoba", settings={"speed": "none", "large_cards": True}), []
    for count, seconds in ((0, 1.1), (4, 1.1), (4, 6)):
        play_to_move(pilot, count)
        pilot.press(pygame.K_RIGHT)
        pilot.pass_time(seconds)
        assert slip_of(pilot).text.startswith("Your turn")
        told.append("arrows" in slip_of(pilot).text)
    assert told == [True, False, True]


@pytest.mark.parametrize("code", ["fr", "it", "es"])
def test_no_word_before_a_keys_name_changes_with_its_first_sound(code):
    """As Spanish “y” does before “Intro”."""
    text = (Path(__file__).parents[2] / "assets" / "locale" / f"{code}.po").read_text("utf-8")
    words = {"fr": "de|le|la|que", "it": "e|a|il|lo|la|del|sul", "es": "y|o"}[code]
    assert not re.findall(rf"msgstr .*\b(?:{words}) {{(?:accept|pick|back|hint)}}", text)


def test_moves_are_spoken_and_never_written(launch, monkeypatch):
    pilot, heard, drawn, render = launch(draws_every=1), [], set(), Type.render
    deal(pilot, "scopa", "7D 9C 8C", "3S 4B 10S 10B", other="1C 1S 1B")
    monkeypatch.setattr(pilot.app.voice.speech, "say", lambda text, **_: heard.append(text))
    monkeypatch.setattr(
        Type, "render", lambda type_, text, *rest: drawn.add(text) or render(type_, text, *rest)
    )
    click_cards(pilot, "7D")
    pilot.wait_until(lambda: pilot.turn and moves_made(pilot) == 2, 0.2)
    assert any(each.startswith("Aimé lays down") for each in heard)
    assert "The 7 of coins!" in drawn
    assert not any(word in text for text in drawn for word in ("lays", "take", "speed"))


def test_a_sentence_stays_a_second_unless_a_press_is_answered():
    shown = ShownWords()
    shown.follow(Words("First"))
    shown.follow(Words("Second", "1 = 1"), 0.9)
    assert shown.words == Words("First", "1 = 1")
    shown.follow(Words("Second"), 0.2)
    assert shown.words.text == "Second"
    shown.follow(Words("No", is_a_reply=True))
    assert shown.words.text == "No"


def test_a_last_move_of_any_length_fits_its_line(launch):
    deck = launch().app.display.art().deck
    widths = [
        move_picture(deck, Played(0, Move(PACK[0], PACK[1:n]), False), (160, 28)).width
        for n in range(1, 21)
    ]
    assert widths[0] < widths[1] < widths[2] and max(widths) <= 160


def moves_listed(pilot):
    return [each for each in pilot.scene.body().children if isinstance(each, MoveLine)]


def test_the_pad_lists_the_moves_of_this_deal(launch):
    pilot = launch(rules="escoba", settings={"speed": "none"})
    play_to_move(pilot, 8)
    pilot.click("pad")
    assert isinstance(pilot.scene, MovesDrawer)
    played, names = (
        session_of(pilot).match.state.board.played,
        pilot.app.display.art("escoba").deck.names,
    )
    lines = [line.spoken() for line in moves_listed(pilot)]
    assert len(lines) == len(played) - 6
    assert all(
        names.card(each.move.card) in line for each, line in zip(played[6:], lines, strict=True)
    )
    pilot.press(pygame.K_ESCAPE)
    assert pilot.turn and not session_of(pilot).saved.aided


def test_a_new_deal_keeps_everyones_last_move_in_the_list(launch):
    pilot = launch(rules="escoba", settings={"speed": "none"})
    play_to_move(pilot, 6)
    pilot.click("pad")
    assert len(moves_listed(pilot)) == 2


def test_after_a_hint_taken_by_mouse_enter_plays_it(launch):
    pilot = launch()
    deal(pilot, "scopa-italiana", "10C 2C 3S", "7D 1S 1B 1C")
    pilot.click("hint")
    pilot.wait_for_input()
    pilot.pass_time(1)
    pilot.press(pygame.K_RETURN)
    assert session_of(pilot).match.state.board.played[0].move.card == parse_card("10C")


def test_looking_far_back_in_a_long_deal_is_an_aid(launch):
    pilot = launch(rules="scopone", settings={"speed": "none"})
    play_to_move(pilot, 16)
    pilot.click("pad")
    assert len(moves_listed(pilot)) == 12 and not session_of(pilot).saved.aided
    pilot.click("all")
    assert len(moves_listed(pilot)) == moves_made(pilot)
    assert session_of(pilot).saved.aided


def test_a_refusal_in_a_lesson_leaves_its_question_on_the_slip(launch):
    pilot = launch()
    pilot.click("learn", "chapter:scopa-sweep")
    while not pilot.turn:
        pilot.wait_for_input()
        if not pilot.turn:
            pilot.click("next")
    pilot.pass_time(2)
    question = slip_of(pilot).text
    pilot.turn.refuse("No.")
    pilot.pass_time(0.1)
    assert question and slip_of(pilot).text == f"No.\n{question}"
