"""The position editor, through clicks."""

import pygame
import pytest

from game.ai.baselines import greedy_move
from game.engine.cards import parse_cards
from game.ui.platform.actions import Action
from game.ui.scenes.position.editor import PositionEditor
from game.ui.table.count.dialog import RoundScoreDialog
from game.ui.table.pad_and_piles import piles
from game.ui.table.pad_and_piles.plates import plate_words
from scripts.scenes.laying import pick_game

HAND, TABLE = parse_cards("7D 3C"), parse_cards("4S 10B 3D")


@pytest.fixture
def pilot(launch):
    pilot = launch()
    pilot.click("learn", "tab:analyse", "position")
    pilot.click("game")
    pick_game(pilot, "scopa-italiana")
    pilot.click("seating:0", "done")
    pilot.click(*(f"card:{card}" for card in HAND), "place:TABLE")
    pilot.click(*(f"card:{card}" for card in TABLE))
    pilot.wait_for_input()
    return pilot


def shown(pilot):
    pilot.wait_for_input()
    return pilot.scene.layer.root.spoken()


def is_as_entered(pilot):
    known = pilot.scene.draft.known()
    return isinstance(pilot.scene, PositionEditor) and (known.hand, known.table) == (HAND, TABLE)


def test_an_impossible_table_is_explained_at_once_and_can_be_put_right(pilot):
    assert "averaged over: which deal it is" in shown(pilot)
    pilot.click("card:4B", "card:3B")
    assert "the 3 of batons takes the 3 of coins" in shown(pilot)
    assert not pilot.scene.layer.find("analyse")
    pilot.click("card:4B", "card:3B")
    assert "averaged over" in shown(pilot)


def test_the_board_opens_on_the_position_and_nothing_is_lost_on_leaving(pilot):
    pilot.click("analyse")
    pilot.wait_until(lambda: pilot.turn)
    view = pilot.turn.selection.view
    assert (set(view.hand), view.board.table) == (set(HAND), TABLE)
    assert "Averaged over many guesses" in pilot.scene.layer.root.spoken()
    pilot.press(pygame.K_ESCAPE)
    assert is_as_entered(pilot)
    pilot.click("back")
    pilot.click("position")
    assert is_as_entered(pilot)
    pilot.click("clear", "answer:1")
    assert pilot.scene.draft.is_empty


def test_playing_it_out_ends_with_the_count_and_stores_no_match(pilot, home):
    pilot.click("details", "deal:5", "done", "play")
    pilot.wait_until(lambda: pilot.turn)
    pilot.play_on(
        lambda turn: greedy_move(turn.selection.view),
        lambda: isinstance(pilot.scene, RoundScoreDialog),
    )
    pilot.wait_for_input()
    pilot.click("go-on")
    assert is_as_entered(pilot)
    assert not list(home.root.rglob("*.scopa"))


@pytest.mark.parametrize("details", [(), ("dealer:1", "deal:2")])
def test_the_table_tells_the_dealer_and_the_stock_only_if_entered(pilot, monkeypatch, details):
    badges = set()
    monkeypatch.setattr(piles, "draw_badge", lambda paint, text, *_, **__: badges.add(text))
    pilot.click("details", *details, "done", "analyse")
    pilot.wait_until(lambda: pilot.turn)
    pilot.loop.draw()
    assert badges == ({"?", "18"} if details else {"?"})
    stage, room = pilot.scene.stage, pygame.Rect(0, 0, 300, 30)
    tags = [plate_words(stage.roster, seat, stage.sight.board.dealer, room)[1] for seat in (0, 1)]
    assert tags == ["", "Dealer" if details else ""]
    assert pilot.widget("pile:0").spoken() == "You: the pile was not all entered."
    pilot.scene.on_action(Action.READ_TABLE)
    assert ("cards left" in pilot.app.voice.toast) == bool(details)
    pilot.scene.on_action(Action.READ_SCORE)
    assert "not all entered" in pilot.app.voice.toast
