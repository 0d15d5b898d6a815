"""What the table shows of its people, its score and its choices."""

import itertools
from dataclasses import replace

import pygame
import pytest

from game.controller.play.sight import Reaction, Remark
from game.engine.cards import PACK, parse_card, parse_cards
from game.engine.seating import Seating
from game.i18n.language import set_language
from game.model.characters import Mood, characters
from game.model.faces import PORTRAITS, as_seated, cast_for
from game.model.places import places
from game.model.saved import Player
from game.model.settings import Settings
from game.rulesets.catalogue import catalogue
from game.storage.matches.save_file import read_match
from game.ui.cards.deck import deck_for
from game.ui.cards.faces import chip, face
from game.ui.cards.sprites import GROUP_LOOKS
from game.ui.draw.canvas import Canvas
from game.ui.draw.springs import lean, pop, travel
from game.ui.draw.text import Type
from game.ui.table.pad_and_piles.lettering import rect_of
from game.ui.table.pad_and_piles.pad import pad_title, score_shown
from game.ui.table.pad_and_piles.plates import plate_words
from game.ui.table.people.bubble import FarHands, bubble_of
from game.ui.table.people.moods import MOOD_SECONDS, Moods
from game.ui.widgets.base import Paint
from tests.storage.samples import FIXTURES
from tests.ui.tables import click_cards, deal, on_screen
from tests.ui.test_layout import SEATINGS, box_of, layout_of, with_table

COMPUTER = Player(level="casual")


@pytest.mark.parametrize("home", places())
def test_the_hosts_are_seated_first_and_guests_come_from_different_places(home):
    you, *others = cast_for([Player(), *[COMPUTER] * 5], home)
    homes = [characters()[each.face].place for each in others]
    assert you.face in PORTRAITS
    assert homes[:2] == [home, home] and len(set(homes)) == 4


def test_a_picked_face_is_kept_and_never_seated_twice():
    cast = cast_for([COMPUTER, replace(COMPUTER, face="aime"), Player(face="aime")], "garden")
    assert [each.face for each in cast] == ["margot", "aime", PORTRAITS[0]]


def test_an_old_save_keeps_its_names_and_gains_faces(launch):
    saved = read_match(FIXTURES / "match-v1.scopa")
    seated = as_seated(saved.players)
    assert len({each.face for each in seated}) == len(seated)
    assert all(old.name in ("", new.name) for old, new in zip(saved.players, seated, strict=True))
    assert [each.name for each in as_seated([Player(), COMPUTER])] == ["", "Pulcinella"]
    pilot = launch()
    assert pilot.start(saved).stage.layout.sitting.faces == tuple(each.face for each in seated)
    pilot.loop.draw()


def test_a_game_opens_in_its_home_unless_another_place_is_picked(launch):
    pilot = launch()
    display, change = pilot.app.display, pilot.app.preferences.change
    assert [display.scenery(key).id for key in ("scopa", "cirulla")] == ["garden", "genoa"]
    change(place="tunis")
    assert display.scenery("cirulla").id == "tunis"
    change(high_contrast=True)
    assert display.scenery("cirulla") == display.settings.felt


def test_a_face_reacts_then_thinks_then_blinks():
    moods = Moods(2)
    moods.react(Reaction({1: Mood.STUNG}))
    assert moods.mood_of(1, thinker=1, moves=True) is Mood.STUNG
    moods.update(MOOD_SECONDS)
    assert moods.mood_of(1, thinker=1, moves=True) is Mood.THINKING
    seen = {True: set(), False: set()}
    for _ in range(120):
        moods.update(1 / 12)
        for moves, found in seen.items():
            found.add(moods.mood_of(1, thinker=0, moves=moves))
    assert seen == {True: {Mood.CALM, Mood.BLINKING}, False: {Mood.CALM}}


def test_nothing_is_animated_or_drawn_while_the_window_is_hidden(launch, monkeypatch):
    pilot, shown = launch(), []
    deal(pilot, "scopa", "7D 9C 8C", "3S 4B 10S 10B")
    monkeypatch.setattr(pilot.app.window, "show", lambda: shown.append(True))
    pilot.app.display.masters.wait()
    for event, is_drawn in ((pygame.WINDOWMINIMIZED, False), (pygame.WINDOWRESTORED, True)):
        pilot.send(event)
        for _ in range(200):
            pilot.loop.frame(0.1)
        shown.clear()
        assert not any(pilot.loop.frame(1 / 12) for _ in range(120))
        assert bool(shown) == is_drawn


@pytest.mark.parametrize(("size", "zoom"), [((960, 600), 1), ((960, 600), 1.5), ((1080, 1920), 1)])
def test_a_bubble_covers_no_card_and_no_face(launch, size, zoom):
    art, text = (
        launch().app.display.art(),
        "Dix mille navires, et celui-là, je ne l’ai pas vu venir !!!",
    )
    for seating, count in itertools.product(SEATINGS, (4, 20)):
        layout, sight = layout_of(seating, size, zoom), with_table(seating, count)
        cards = [rect_of(box_of(pose)) for pose in layout.poses(sight).values()]
        far = layout.bands(sight).far
        for seat in far.seats:
            area = bubble_of(Paint(Canvas(size), layout.theme, art), far, seat, text)[0]
            assert area.collidelist(cards) < 0, (seating, count, seat)
            eyes = [each.head.centre for each in far.seats.values()]
            assert not any(map(area.collidepoint, eyes)), (seating, count, seat)
            paint = Paint(Canvas(size), layout.theme, art)
            over_the_count = bubble_of(paint, far, seat, text, FarHands.EMPTY)[0]
            assert over_the_count.top < far.y / 2, (seating, count, seat)
            assert pygame.Rect((0, 0), size).contains(area)


def test_a_remark_is_spoken_with_its_speaker_s_name(launch, monkeypatch):
    pilot, heard = launch(), []
    table = deal(pilot, "scopa", "7D 9C 8C", "3S 4B 10S 10B")
    monkeypatch.setattr(pilot.app.voice.speech, "say", lambda text, **_: heard.append(text))
    table.stage.react(Reaction({}, Remark(1, {"en": "Well done."})))
    assert heard == ["Aimé: Well done."]


def test_a_one_round_pad_counts_sweeps_and_the_seven_as_they_are_won(launch):
    pilot = launch()
    table = deal(pilot, "scopa", "10C 9C 8C", "7D 1S 1B 1C")
    click_cards(pilot, "10C")
    board = table.stage.sight.board
    assert [score_shown(board, (0, 0), side) for side in (0, 1)] == [(2, 0), (0, 0)]
    assert score_shown(replace(board, rules=replace(board.rules, target=11)), (5, 0), 0) == (5, 2)


def test_a_pile_shows_and_tells_its_last_capture(launch):
    pilot = launch()
    table = deal(pilot, "scopa", "7D 9C 8C", "3S 4B 10S 10B", other="1C 1S 1B")
    click_cards(pilot, "7D")
    pilot.wait_until(lambda: pilot.turn)
    pilot.click("pile:0")
    pilot.loop.draw()
    assert table.stage.opened_pile == 0
    assert "You: 3 cards. Last capture: the 7 of coins, the 3 of swords" in on_screen(pilot)
    pilot.click_at((480, 20))
    assert table.stage.opened_pile is None


def test_two_captures_are_shown_as_two_groups(launch):
    pilot = launch()
    deal(pilot, "scopa", "4D 9C 8C", "3S 1B 2S 2B")
    pilot.hover(pilot.spot_of(parse_card("4D")))
    looks = [pilot.turn.looks()[card] for card in parse_cards("3S 1B 2S 2B")]
    assert looks[0] == looks[1] != looks[2] == looks[3]
    assert set(looks) <= set(GROUP_LOOKS)


def test_the_hand_over_button_lies_beside_the_hidden_hand_and_nobody_moves(launch):
    pilot = launch()
    maker, players = pilot.app.services.library.maker, (Player(), Player(), COMPUTER)
    table, seats = pilot.start(maker.start(catalogue()["scopa"].rules, Seating(3), players)), []
    for _ in range(2):
        pilot.wait_until(lambda: pilot.scene.is_dialog)
        assert table.stage.layout.buttons.holds(pilot.widget("answer:0").rect.center)
        seats.append(table.stage.bands.far.seats)
        pilot.click("answer:0")
        pilot.wait_until(lambda: pilot.turn)
        pilot.play(pilot.turn.selection.view.legal_moves()[0])
    assert seats[0] == seats[1] and len(seats[0]) == 3


def test_an_enlarged_index_lies_on_bare_paper(launch):
    art = launch(settings={"zoom": 150}).app.display.art("scopa")
    for card, height in itertools.product(PACK, (64, 160)):
        picture = face(art.masters, art.deck, card, height)
        inked = pygame.mask.from_threshold(picture, (0xFB, 0xF5, 0xE4), (70, 70, 70, 255))
        inked.invert()
        # The number stands alone: nothing of the picture touches it.
        corner = pygame.Rect(2, 2, height * 0.09, height * 0.07)
        blots = [b for b in inked.get_bounding_rects() if b.colliderect(corner) and b.width > 1]
        number = [b for b in blots if b.x >= 1 and b.y >= 1]
        assert number and all(b.bottom < height * 0.24 for b in number), (card, height)


def test_a_spanish_card_keeps_its_pintas_beside_an_enlarged_index(launch):
    art = launch(settings={"zoom": 150}).app.display.art("escoba")
    for card in (each for each in PACK if each.value == 2):
        picture = face(art.masters, art.deck, card, 160)
        foot = (picture.get_at((x, 157)).r < 150 for x in range(6, picture.width - 6))
        assert sum(inked for inked, _run in itertools.groupby(foot)) == card.suit + 1


def test_a_small_card_s_frame_does_not_touch_its_index(launch):
    art = launch().app.display.art("escoba")
    for card in PACK[:10]:
        picture = face(art.masters, art.deck, card, 120)
        assert picture.get_at((2, 10)).r < 150 < min(picture.get_at((3, y)).r for y in range(3, 20))


def test_a_card_springs_leans_and_pops_within_bounds():
    way = [travel(share / 100)[0] for share in range(101)]
    assert (way[0], way[-1]) == (0, 1) and 1 < max(way) < 1.05
    assert max(abs(after - before) for before, after in itertools.pairwise(way)) < 0.04
    assert (lean(0), lean(99), lean(-99)) == (0, -8, 8)
    assert 1.06 <= max(pop(n / 100) for n in range(50)) <= 1.1 and pop(0.4) == 1


def test_after_a_resize_the_picture_catches_up_with_a_fresh_one(launch):
    pilot = launch(settings={"reduced_motion": True})
    deal(pilot, "scopa", "7D 9C 8C", "3S 4B 10S 10B")
    pilot.loop.draw()
    pilot.app.window.resize((1200, 700))
    pilot.loop.frame(0.01)
    assert pilot.loop.screen.is_catching_up and pilot.app.display.theme.size == (960, 600)
    while pilot.loop.frame(0.05):
        pilot.app.display.masters.wait()
    caught_up = pygame.image.tobytes(pilot.app.window.surface, "RGB")
    pilot.loop.screen.forget()
    pilot.loop.draw()
    fresh = pygame.image.frombytes(caught_up, (1200, 700), "RGB").convert()
    alike = pygame.mask.from_threshold(fresh, 0, (4, 4, 4, 255), pilot.app.window.surface)
    assert alike.count() == 1200 * 700


def seated(pilot, seating, *players):
    return pilot.start(
        pilot.app.services.library.maker.start(catalogue()["scopa"].rules, seating, players)
    )


def test_partner_moves_to_a_tag_rather_than_be_cut(launch):
    partner = replace(COMPUTER, name="Ornella")
    roster = seated(launch(), Seating(4, 2), Player(), COMPUTER, partner, COMPUTER).stage.roster
    wide, narrow = pygame.Rect(0, 0, 210, 27), pygame.Rect(0, 0, 130, 27)
    assert plate_words(roster, 2, 2, wide) == ("Ornella · Partner", "Dealer")
    assert plate_words(roster, 2, 2, narrow) == ("Ornella", "Partner · Dealer")
    assert plate_words(roster, 1, 2, narrow)[1] == ""


def test_the_dealers_tag_agrees_with_you(launch):
    pilot = launch()
    set_language("es")
    roster, room = seated(pilot, Seating(2, 0), Player(), COMPUTER).stage.roster, (0, 0, 210, 27)
    tags = [plate_words(roster, seat, seat, pygame.Rect(room))[1] for seat in (0, 1)]
    assert tags == ["Repartes", "Reparte"]


def test_with_two_people_the_prompt_names_whose_turn_it_is(launch):
    pilot = launch()
    seated(pilot, Seating(2, 0), Player(name="Ada"), Player(name="Bo"))
    pilot.play_on(None, lambda: pilot.turn)
    name = ("Ada", "Bo")[pilot.turn.selection.view.seat]
    pilot.hover((1, 1))
    assert f"{name}, play a card from your hand." in on_screen(pilot)


def test_escape_asks_before_it_leaves_a_lesson(launch):
    pilot = launch(welcome=True)
    pilot.click("experience:new", "lesson:scopa")
    pilot.wait_for_input()
    pilot.press(pygame.K_ESCAPE)
    assert "The lesson starts again" in on_screen(pilot)


@pytest.mark.parametrize(
    ("name", "room", "title"),
    [
        ("Nonna’s", 150, "Nonna’s"),
        ("", 400, "Italian Scopa, house rules"),
        ("The way we play it at Nonna’s on Sundays", 150, "House rules"),
    ],
)
def test_the_pad_names_house_rules_whole(launch, name, room, title):
    launch()
    usual, type_ = catalogue()["scopa-italiana"].rules, Type("serif", 17)
    assert pad_title(replace(usual, napola=True), name, type_, room) == title
    assert pad_title(usual, name, type_, room) == "Italian Scopa"


def test_a_chip_has_the_number_that_is_printed_on_its_card(launch):
    launch()
    game, knave, king = catalogue()["escoba"], parse_card("8C"), parse_card("10C")

    def picture(indices, card):
        deck = deck_for(Settings(indices=indices), game, FIXTURES)
        return pygame.image.tobytes(chip(deck, card, 30), "RGBA")

    assert picture("spanish", knave) == picture("none", king)


def test_the_prompt_names_the_button_of_whatever_is_in_the_hand(launch):
    pilot = launch()
    seated(pilot, Seating(2, 0), Player(), COMPUTER)
    pilot.wait_until(lambda: pilot.turn)
    pilot.send(pygame.CONTROLLERBUTTONDOWN, button=pygame.CONTROLLER_BUTTON_DPAD_RIGHT)
    pilot.pass_time(1)
    assert "and A\N{NO-BREAK SPACE}(bottom) plays." in on_screen(pilot)
    pilot.press(pygame.K_RIGHT)
    pilot.pass_time(1)
    assert "and Enter plays." in on_screen(pilot)
