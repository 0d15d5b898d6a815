import shutil

import pygame
import pytest

from game.engine.cards import PACK, SEVEN_OF_COINS, parse_card
from game.ui.scenes.setup.new_game import NewGameScene
from scripts.scenes.laying import lay_table
from tests.ui.tables import deal, drop, on_screen, session_of, type_and_enter


def test_house_rules_are_kept_shared_and_never_change_a_match_in_progress(launch, home, tmp_path):
    pilot = launch()
    lay_table(pilot, "scopa-italiana")
    pilot.click("options", "tab:scoring", "napola:True")
    pilot.click("tab:aces", "ace:sweeps", "keep")
    type_and_enter(pilot, "Nonna")
    pilot.click("answer:0", "done", "deal")
    rules = session_of(pilot).match.record.rules
    assert (rules.napola, rules.ace) == (True, "sweeps")
    pilot.click("rules")
    assert "House rules · Nonna" in on_screen(pilot)
    pilot.click("tab:1")
    assert "An ace takes the whole table, and scores a sweep." in on_screen(pilot)
    pilot.quit()

    (kept,) = home.house_rules.glob("*.toml")
    sent = shutil.move(kept, tmp_path / "From my cousin.TOML")
    pilot = launch()
    pilot.click("continue")
    assert session_of(pilot).match.record.rules == rules
    drop(pilot, sent)
    assert isinstance(pilot.scene, NewGameScene)
    assert pilot.scene.setup.rules == rules


def test_switches_that_make_no_sense_are_not_offered(launch):
    pilot = launch()
    pilot.click("new", "game:escoba", "options", "tab:aces")
    offered = pilot.scene.layer.find
    assert offered("ace:always")
    assert not offered("last_card_sweeps:True")
    assert not offered("opening_ace:True")
    pilot.click("tab:scoring")
    assert offered("under_ten_points:2")
    assert not offered("prime:barmila")
    assert not offered("three_suit_prime:True")
    pilot.click("under_ten_points:2", "cards_point:False")
    assert not offered("under_ten_points:2")
    pilot.click("done")
    assert pilot.scene.setup.house == {"cards_point": False}


def test_what_differs_from_the_usual_game_shows_on_every_tab(launch):
    pilot = launch()
    lay_table(pilot, "scopa-italiana")
    pilot.click("options", "tab:capturing")
    assert "usual rules" in on_screen(pilot)
    pilot.click("capture_limit:2", "leftovers:dealer", "tab:ending")
    assert "Cards in a capture: Two at most · Leftovers: The dealer" in on_screen(pilot)
    assert "Capturing (2)" in pilot.widget("tab:capturing").spoken()
    pilot.click("reset")
    assert "usual rules" in on_screen(pilot)


def test_a_kept_set_is_used_and_deleted_from_house_rules(launch):
    pilot = launch()
    pilot.click("new", "options", "tab:capturing", "free_capture:True", "keep")
    type_and_enter(pilot, "Nonna")
    pilot.click("answer:0", "reset", "done", "options", "tab:capturing", "sets", "set:0")
    assert "Changed — Free capture: Yes" in on_screen(pilot)
    pilot.click("sets", "delete:0", "answer:1")
    assert not pilot.scene.layer.find("sets")
    assert pilot.widget("free_capture:True").is_chosen


def test_a_wrong_house_rule_is_named_with_its_line(launch, tmp_path):
    path = tmp_path / "typo.toml"
    path.write_text('game = "scopa"\nace = "maybe"\n')
    pilot = launch()
    drop(pilot, path)
    assert all(word in on_screen(pilot) for word in ("2", "maybe", "takes-all"))


@pytest.mark.parametrize(
    ("game", "picture", "name"),
    [("scopa", "7-clubs.svg", "clubs"), ("scopa-italiana", "7-diamonds.svg", "diamonds")],
)
def test_french_suits_change_pictures_and_names(launch, game, picture, name):
    pilot = launch(settings={"deck": "french"})
    table = deal(pilot, game, "7D 9C 8C", "3S 4B 10S 2B")
    assert table.stage.art.deck.path(SEVEN_OF_COINS).name == picture
    assert table.stage.art.deck.path(parse_card("9C")).name == "queen-hearts.svg"
    pilot.hover(pilot.spot_of(SEVEN_OF_COINS))
    assert f"The 7 of {name} takes" in pilot.turn.prompt(is_spoken=True)
    assert f"{name.capitalize()} score" in on_screen(pilot)


def test_chkobba_has_french_suits_with_the_queen_as_eight(launch):
    deck = launch().app.display.art("chkobba").deck
    assert [deck.path(parse_card(c)).name for c in ("8D", "9D")] == [
        "queen-diamonds.svg",
        "jack-diamonds.svg",
    ]


def test_an_own_deck_is_previewed_swapped_and_then_used(launch, home, tmp_path):
    folder = tmp_path / "Nonna's cards"
    folder.mkdir()
    for number in range(40):
        picture = pygame.Surface((50, 100))
        picture.fill((number * 6, 0, 0))
        pygame.image.save(picture, folder / f"{number}.png")
    pilot = launch()
    drop(pilot, folder)
    pilot.wait_for_input()
    assert not home.decks.exists()
    assert "is a guess" in on_screen(pilot)
    pilot.click("suits:latin", "row:0", "row:3", "import")
    pilot.wait_for_input()
    deck = deal(pilot, "scopa", "7D 9C 8C", "3S 4B 10S 2B").stage.art.deck
    pilot.loop.draw()
    assert (deck.dress, deck.ratio) == ("own", 0.5)
    assert pygame.image.load(deck.path(parse_card("1D"))).get_at((9, 9))[0] == 30 * 6

    shutil.rmtree(home.decks)
    drop(pilot, folder)
    pilot.wait_for_input()
    pilot.click("suits:latin", "import")
    pilot.wait_for_input()
    assert pilot.app.display.masters.get(deck.path(parse_card("7D"))).get_at((9, 9))[0] < 40

    shutil.rmtree(home.decks)
    pilot.quit()
    assert launch().app.display.art("scopa").deck.dress == "italian"


@pytest.mark.parametrize("fate", ["deleted", "damaged", "deleted before launch"])
def test_a_lost_deck_gives_way_to_ours_and_the_player_is_told(launch, home, fate):
    folder = home.decks / "Sarde"
    folder.mkdir(parents=True)
    for card in PACK:
        pygame.image.save(pygame.Surface((50, 100)), folder / f"{card}.png")
    pilot = launch(settings={"deck": "own", "own_deck": "Sarde"})
    assert deal(pilot, "scopa", "7D 9C 8C", "3S 4B 10S 2B").stage.art.deck.dress == "own"
    pilot.app.display.masters.wait()
    (folder / "7D.png").write_bytes(b"") if fate == "damaged" else shutil.rmtree(folder)
    if fate == "deleted before launch":
        pilot.quit()
        pilot = launch()
    pilot.resize((1100, 700))
    pilot.wait_until(lambda: pilot.scene.is_dialog)
    assert "“Sarde” can no longer be read" in on_screen(pilot)
    pilot.click("answer:0")
    pilot.pass_time(1)
    assert (pilot.scene.is_dialog, pilot.app.display.art("scopa").deck.dress) == (False, "italian")


def test_a_deck_that_cannot_be_used_is_refused_with_its_reason(launch, tmp_path):
    folder = tmp_path / "One short"
    folder.mkdir()
    for card in PACK:
        if card != SEVEN_OF_COINS:
            pygame.image.save(pygame.Surface((50, 100)), folder / f"{card}.png")
    pilot = launch()
    drop(pilot, folder)
    pilot.wait_for_input()
    assert pilot.scene.is_dialog
    assert "7 of coins" in on_screen(pilot)
