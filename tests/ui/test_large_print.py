"""The deck for poor sight, the one choice that brings it, and a match shared with its reader."""

import json
from itertools import combinations
from pathlib import Path

import pygame
import pytest

from game.controller.services import Services
from game.engine.cards import KNAVE, PACK, Suit, parse_card
from game.engine.seating import Seating
from game.i18n.language import LANGUAGES
from game.model.settings import Settings
from game.rulesets.catalogue import catalogue
from game.ui.cards.deck import deck_for
from game.ui.cards.faces import chip, face, suit_sign
from game.ui.cards.sprites import CardArt, Look
from game.ui.draw.canvas import Canvas
from game.ui.widgets.base import Paint
from game.ui.widgets.pictures import CardRow
from tests.ui.tables import on_screen, play_to_result
from tests.ui.test_everyone_can_play import AA, contrast

HEIGHT = 200


@pytest.fixture
def display(launch):
    return launch(settings={"large_cards": True}).app.display


def inked(picture, area):
    """The dark pixels there, and the colour of most of them."""
    part = picture.subsurface(area)
    mask = pygame.mask.from_threshold(part, "white", (120, 120, 120, 255))
    mask.invert()
    spots = [(x, y) for x in range(part.width) for y in range(part.height) if mask.get_at((x, y))]
    colours = [tuple(part.get_at(each))[:3] for each in spots[::7]]
    return mask, max(set(colours), key=colours.count)


def extent(mask):
    first, *others = mask.get_bounding_rects()
    return first.unionall(others)


@pytest.mark.parametrize("game", ["scopa", "chkobba"])
def test_the_value_fills_half_a_card_and_the_sign_the_rest_in_four_strong_inks(display, game):
    deck, inks = display.art(game).deck, set()
    for card in PACK:
        picture = face(display.masters, deck, card, HEIGHT)
        value, ink = inked(picture, (4, 4, 112, 102))
        sign, sign_ink = inked(picture, (4, 106, 112, 90))
        assert extent(value).height >= 0.45 * HEIGHT
        assert extent(sign).height >= 0.3 * HEIGHT
        assert contrast(ink, picture.get_at((4, HEIGHT // 2))) >= AA
        assert sign_ink == pytest.approx(ink, abs=6)
        tag = chip(deck, card, 40)
        number, tag_ink = inked(tag, (4, 3, tag.width - 41, 34))
        assert extent(number).height >= 30
        assert tag_ink == pytest.approx(ink, abs=6)
        inks.add((card.suit, ink))
    assert len(inks) == len({ink for _suit, ink in inks}) == 4


@pytest.mark.parametrize("game", ["scopa", "chkobba"])
def test_suits_and_courts_are_told_apart_without_colour(display, game):
    deck = display.art(game).deck
    signs = [pygame.mask.from_surface(suit_sign(deck.sign_path(suit), 24)) for suit in Suit]
    lower = [
        inked(face(display.masters, deck, card, HEIGHT), (4, 116, 40, 44))[0]
        for card in PACK
        if card.suit is Suit.SWORDS and card.value >= KNAVE
    ]
    for one, other in (*combinations(signs, 2), *combinations(lower, 2)):
        shared = one.overlap_area(other, (0, 0))
        assert shared / (one.count() + other.count() - shared) < 0.85


@pytest.mark.parametrize("chosen", ["auto", "spanish", "french"])
def test_every_game_keeps_its_suits_and_shows_capture_values(chosen):
    for game in catalogue().values():
        usual = deck_for(Settings(deck=chosen), game, Path())
        large = deck_for(Settings(deck=chosen, indices="spanish", large_cards=True), game, Path())
        assert large.is_large_print and not usual.is_large_print
        assert large.names == usual.names
        assert [large.index(card) for card in PACK] == [str(card.value) for card in PACK]
        for suit in Suit:
            assert large.sign_path(suit).is_file()
            assert large.sign_path(suit).stem == f"sign-{usual.names.suit_id(suit)}"


@pytest.mark.parametrize(("count", "width"), [(3, 150), (10, 300), (30, 300)])
def test_a_row_of_large_print_cards_stays_in_its_room_and_covers_none(display, count, width):
    art, spots = display.art("scopa"), []
    canvas, row = Canvas((960, 600)), CardRow(art, PACK[:count], 100, spread=0.5, fan=9)
    row.place(display.theme, pygame.Rect(50, 50, width, row.height(display.theme, width)))
    art.resting = lambda card, height, *_rest: face(art.masters, art.deck, card, height)
    canvas.centred = lambda picture, centre: spots.append(picture.get_rect(center=centre))
    row.draw(Paint(canvas, display.theme, art))
    assert len(spots) == count
    assert row.rect.inflate(2, 2).contains(spots[0].unionall(spots))
    assert not any(one.colliderect(other) for one, other in combinations(spots, 2))


@pytest.mark.parametrize("need", [{}, {"high_contrast": True}, {"large_cards": True}])
def test_for_poor_sight_a_card_out_of_play_is_marked_and_not_dimmed(display, need):
    art = CardArt(display.masters, deck_for(Settings(**need), catalogue()["scopa"], Path()))
    plain, faded = (art.resting(parse_card("10D"), HEIGHT, 0, e) for e in (Look.PLAIN, Look.FADED))
    changed = pygame.mask.from_threshold(plain, 0, (2, 2, 2, 255), faded)
    changed.invert()
    corner = pygame.Rect(0, plain.height - 46, 50, 46)
    assert changed.count() > 500
    assert corner.contains(extent(changed)) == bool(need)


def test_one_choice_brings_deck_and_text_and_gives_back_what_they_replaced(launch, home):
    former = {"deck": "french", "indices": "spanish", "zoom": 125}
    pilot = launch(settings=former)
    display = pilot.app.display
    before = display.art("scopa").deck
    pilot.click("settings", "tab:access", "large_print:True", "large_print:True")
    assert (display.theme.zoom, display.art("scopa").deck.is_large_print) == (1.5, True)
    pilot.quit()
    pilot = launch()
    display = pilot.app.display
    pilot.click("settings", "tab:access")
    assert pilot.widget("large_print:True").is_chosen
    pilot.click("large_print:False")
    assert (display.theme.zoom, display.art("scopa").deck) == (1.25, before)


def test_the_deck_and_the_text_can_be_changed_apart(launch):
    pilot = launch()
    display = pilot.app.display
    pilot.click("settings", "tab:cards", "deck:large")
    assert (display.theme.zoom, display.art().deck.is_large_print) == (1, True)
    pilot.click("tab:access", "large_print:True", "tab:cards", "deck:spanish")
    assert (display.theme.zoom, display.art().deck.dress) == (1.5, "spanish")
    pilot.click("deck:large", "tab:access", "large_print:False")
    assert (display.theme.zoom, display.art().deck.dress) == (1.5, "spanish")


def test_the_welcome_offers_it_and_still_needs_no_scrolling(launch, home):
    pilot = launch(welcome=True)
    pilot.click("large_print")
    assert Services(home).preferences.current().is_large_print
    for language in LANGUAGES:
        pilot.click(f"language:{language}")
        assert pilot.scene.layer.scroll.hidden == 0, language
    pilot.click("large_print")
    assert not pilot.app.display.art().deck.is_large_print


def test_it_is_each_persons_own_and_can_be_set_for_a_newcomer(home):
    services = Services(home)
    household, preferences = services.household, services.preferences
    preferences.change(language="fr")
    nonna, leo = household.add("Nonna"), household.add("Léo")
    preferences.set_large_print(True, nonna)
    assert not preferences.current().large_cards
    household.switch(nonna.id)
    assert (preferences.current().is_large_print, preferences.language) == (True, "fr")
    household.switch(leo.id)
    assert (preferences.current().large_cards, preferences.current().zoom) == (False, 100)


def test_a_shared_match_suits_everyone_seated_and_stores_nothing_of_it(launch, home):
    pilot = launch(draws_every=200)
    app, display, household = pilot.app, pilot.app.display, pilot.app.services.household
    nonna, leo, away = map(household.add, ("Nonna", "Léo", "Zio"))
    needs = {
        away: {"zoom": 150},
        nonna: {"zoom": 125, "large_cards": True, "deck": "french"},
        leo: {"zoom": 100, "high_contrast": True, "deck": "spanish", "speed": "none"},
    }
    for person, settings in needs.items():
        household.switch(person.id)
        app.preferences.change(**settings)

    def shown():
        deck = display.art("scopa").deck
        return display.theme.zoom, display.theme.high_contrast, deck.is_large_print, deck.is_french

    def stored():
        return {path: json.loads(path.read_text()) for path in home.root.rglob("settings.json")}

    before, rules = stored(), catalogue()["scopa"].rules
    saved = app.services.library.maker.start(rules, Seating(2), (leo.player, nonna.player))
    assert pilot.start(saved).stage.layout.theme.zoom == 1.25
    app.routes.settings()
    pilot.click("tab:access")
    assert pilot.widget("zoom:100").is_chosen
    assert "settings of Léo" in on_screen(pilot) and "suit Nonna" in on_screen(pilot)
    pilot.click("reduced_motion:True", "reduced_motion:False", "back")
    play_to_result(pilot)
    assert shown() == (1.25, True, True, True)
    app.routes.menu()
    assert shown() == (1, True, False, False)
    before[home.folder_of(leo.id) / "settings.json"]["reduced_motion"] = False
    assert stored() == before

    household.switch(nonna.id)
    pilot.start(app.services.library.maker.start(rules, Seating(2), (leo.player, nonna.player)))
    assert shown() == (1.25, True, True, True)
    app.routes.menu()
    assert shown() == (1.25, False, True, True)
