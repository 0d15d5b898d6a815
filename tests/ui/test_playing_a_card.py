import pygame
import pytest

from game.engine.cards import parse_card, parse_cards
from game.ui.cards.sprites import Look
from game.ui.scenes.play.pause import PauseMenu
from tests.ui.tables import click_cards, deal, first_move, moves_made, on_screen, slip_of

SEVERAL = ("escoba", "4D 10C 9C", "1S 3S 4S 7S")  # the 4 takes 4+7 or 1+3+7


def looking(pilot, look):
    return " ".join(sorted(str(c) for c, each in pilot.turn.looks().items() if each is look))


def drag(pilot, card, to):
    pilot.send(pygame.MOUSEBUTTONDOWN, pos=pilot.spot_of(parse_card(card)), button=1)
    pilot.hover(to)
    pilot.send(pygame.MOUSEBUTTONUP, pos=to, button=1)


def test_hovering_shows_the_capture_and_one_click_plays_it(launch):
    pilot = launch()
    table = deal(pilot, "scopa", "7D 9C 8C", "3S 4B 10S 10B")
    pilot.hover(pilot.spot_of(parse_card("7D")))
    assert looking(pilot, Look.PICKED) == "3S 4B"
    assert slip_of(pilot).sums == "7 = 4 + 3"
    click_cards(pilot, "7D")
    assert first_move(table) == "7D 3S 4B"


def test_a_drag_plays_unless_the_card_is_brought_back(launch):
    pilot = launch()
    table = deal(pilot, "scopa", "7D 9C 8C", "3S 4B 10S 10B")
    drag(pilot, "7D", pilot.spot_of(parse_card("9C")))
    assert first_move(table) is None
    drag(pilot, "9C", (480, 300))
    assert first_move(table) == "9C"


def test_dropping_a_card_on_a_table_card_picks_it(launch):
    pilot = launch()
    table = deal(pilot, *SEVERAL)
    drag(pilot, "4D", pilot.spot_of(parse_card("1S")))
    assert first_move(table) == "4D 1S 3S 7S"


def test_picking_sums_fades_and_goes_as_soon_as_one_capture_is_left(launch):
    pilot = launch()
    table = deal(pilot, "scopa", "8D 9C 9S", "1S 3S 4S 7S")
    click_cards(pilot, "8D 1S")
    assert (slip_of(pilot).sums, first_move(table)) == ("1 + ? = 8", None)
    click_cards(pilot, "7S")
    assert first_move(table) == "8D 1S 7S"

    table = deal(pilot, "escoba", "4D 9C 9S", "7S 4S 4B 10S")
    click_cards(pilot, "4D 7S")
    assert (slip_of(pilot).sums, looking(pilot, Look.FADED)) == ("4 + 7 + ? = 15", "10S")
    click_cards(pilot, "10S")
    assert "10 is 21, not 15" in on_screen(pilot)
    click_cards(pilot, "4B")
    assert first_move(table) == "4D 4B 7S"


def test_a_capture_that_could_grow_waits_for_take(launch):
    pilot = launch()
    table = deal(pilot, "cirulla", "3D 10C 9C", "3S 9S 10S 10B")
    click_cards(pilot, "3D 3S")
    assert first_move(table) is None
    pilot.click("take")
    assert first_move(table) == "3D 3S"


@pytest.mark.parametrize("way", ["escape", "felt", "button"])
def test_a_chosen_card_can_be_put_back(launch, way):
    pilot = launch()
    table = deal(pilot, *SEVERAL)
    click_cards(pilot, "4D 7S")
    {
        "escape": lambda: pilot.press(pygame.K_ESCAPE),
        "felt": lambda: pilot.click_at((40, 300)),
        "button": lambda: pilot.click("put-back"),
    }[way]()
    assert (pilot.scene, pilot.turn.selection.card, first_move(table)) == (table, None, None)
    pilot.press(pygame.K_ESCAPE)
    assert isinstance(pilot.scene, PauseMenu)


def test_without_help_every_card_is_picked_and_a_wrong_pick_is_explained(launch):
    pilot = launch(settings={"capture_help": False})
    table = deal(pilot, "scopa", "4D 9C 8C", "4S 3C 1B 10S")
    pilot.hover(pilot.spot_of(parse_card("4D")))
    assert looking(pilot, Look.PICKED) == ""
    click_cards(pilot, "4D 3C 1B")
    assert looking(pilot, Look.FADED) == ""
    assert "The 4 must take the 4" in on_screen(pilot)
    click_cards(pilot, "3C 1B 4S")
    assert first_move(table) == "4D 4S"


def test_without_help_too_much_is_refused_at_once_and_too_little_on_taking(launch):
    pilot = launch(settings={"capture_help": False})
    deal(pilot, "escoba", "2D 9C 8C", "7S 10C 1B 4S")
    click_cards(pilot, "2D 7S")
    assert not pilot.turn.complaint
    pilot.click("take")
    assert "is 9, not 15" in on_screen(pilot)
    click_cards(pilot, "10C")
    assert "is 19, not 15" in on_screen(pilot)


def test_the_game_can_ask_before_each_move(launch):
    pilot = launch(settings={"confirm_moves": True})
    table = deal(pilot, "scopa", "7D 9C 8C", "3S 4B 10S 10B")
    click_cards(pilot, "9C")
    assert first_move(table) is None
    assert "Confirm" in on_screen(pilot)
    pilot.click("take")
    assert first_move(table) == "9C"


def test_a_card_that_a_house_rule_forbids_says_why(launch):
    pilot = launch()
    table = deal(pilot, "scopa", "7D 9C 8C", "3S 4B 10S 10B", must_capture=True)
    click_cards(pilot, "9C")
    assert first_move(table) is None
    assert "A player who can capture must, and the 7 of coins can." in on_screen(pilot)
    assert "Scopa, house rules" in on_screen(pilot)


@pytest.mark.parametrize(
    ("keys", "move"),
    [
        ([pygame.K_RETURN], "4D 1S 3S 7S"),
        ([pygame.K_RIGHT, pygame.K_RETURN], "4D 4S 7S"),
        ([pygame.K_LEFT, pygame.K_SPACE], "4D 4S 7S"),
    ],
)
def test_the_keys_choose_between_captures(launch, keys, move):
    pilot = launch()
    table = deal(pilot, *SEVERAL)
    for key in (pygame.K_RIGHT, pygame.K_RETURN, *keys):
        pilot.pass_time(0.6)
        pilot.press(key)
    assert first_move(table) == move


def test_the_number_row_works_on_azerty(launch):
    pilot = launch()
    table = deal(pilot, "scopa", "2D 9C 8C", "3S 4B 10S 10B")
    pilot.send(pygame.KEYDOWN, key=ord("é"), mod=0, scancode=pygame.KSCAN_2)
    pilot.press(pygame.K_RETURN)
    assert first_move(table) == "8C"


def test_a_finger_plays_without_hovering(launch):
    pilot = launch()
    table = deal(pilot, *SEVERAL)
    for card in parse_cards("4D 4S"):
        spot = pilot.spot_of(card)
        for kind in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
            pilot.send(kind, pos=spot, button=1, touch=True)
    assert first_move(table) == "4D 4S 7S"


def test_an_exchange_of_captures_takes_about_two_seconds_of_game_time(launch):
    pilot = launch()
    table = deal(pilot, "scopa", "5C 9C 8C", "5S 6B 10S 10B", other="6C 6S 6D")
    click_cards(pilot, "5C")
    pilot.wait_until(table.activity.session.computer_move, step=0)
    seconds = 0
    while not pilot.turn:
        pilot.pass_time(0.02)
        seconds += 0.02
    assert moves_made(pilot) == 2
    assert 1.5 < seconds < 2.7


def test_enter_shows_a_capture_before_it_plays_one(launch):
    pilot = launch()
    table = deal(pilot, *SEVERAL)
    click_cards(pilot, "4D")
    pilot.press(pygame.K_RETURN)
    assert (first_move(table), looking(pilot, Look.PICKED)) == (None, "1S 3S 4D 7S")


def test_a_held_card_is_let_go_when_another_scene_opens(launch):
    pilot = launch()
    table = deal(pilot, *SEVERAL)
    card = parse_card("4D")
    pilot.send(pygame.MOUSEBUTTONDOWN, pos=pilot.spot_of(card), button=1)
    for key in (pygame.K_F1, pygame.K_ESCAPE):
        pilot.press(key)
    pilot.hover((50, 200))
    assert pilot.turn.poses()[card].x == table.stage.poses()[card].x


def test_two_captures_are_offered_by_letter(launch):
    pilot = launch()
    table = deal(pilot, *SEVERAL)
    click_cards(pilot, "4D")
    assert "Which capture, A or B?" in on_screen(pilot)
    pilot.press(pygame.K_RETURN)
    assert "\t4 + 7 + 3 + 1 = 15" in slip_of(pilot).sums
    assert pilot.turn.prompt().startswith("Capture ")
    assert "the 3 of swords" in pilot.turn.prompt(is_spoken=True)
    pilot.pass_time(1)
    pilot.press(pygame.K_RETURN)
    assert first_move(table) == "4D 1S 3S 7S"


@pytest.mark.parametrize(
    ("game", "table", "told"),
    [
        ("escoba", "6D 1B 1S 8S", "6 + 6 is 12, not 15. Take cards that make 15 with yours."),
        ("scopa", "3D 1B 1S 5S", "A 6 cannot take a 3 here: the cards must add up to 6."),
    ],
)
def test_a_card_that_fits_no_capture_is_refused_with_the_rule_and_the_sum(
    launch, game, table, told
):
    pilot = launch()
    deal(pilot, game, "6B 3C 7B", table)
    pilot.pass_time(2)
    for card in parse_cards(f"6B {table[:2]}"):
        pilot.click_at(pilot.spot_of(card))
        pilot.pass_time(1)
    assert pilot.turn.complaint.replace("\N{NO-BREAK SPACE}", " ") == told
