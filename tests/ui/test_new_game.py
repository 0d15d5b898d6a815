"""New game is a table being laid: few controls, all in sight, and a line on what is unusual."""

import re
from functools import partial
from itertools import permutations

import pygame
import pytest

from game.ai.players import LEVELS
from game.i18n.language import LANGUAGES
from game.i18n.narration import level_summary
from game.model.lessons import courses
from game.model.saved import Player
from game.rulesets.catalogue import catalogue
from scripts.scenes.laying import lay_table, setup_of
from tests.ui.tables import on_screen, session_of, table_of, type_and_enter
from tests.ui.test_every_scene import misfits


def controls(pilot):
    return {each.key: each.rect.copy() for each in pilot.scene.layer.root.walk() if each.key}


def seated(pilot):
    return [(each.name, each.level, each.face) for each in session_of(pilot).saved.players]


@pytest.mark.parametrize("language", LANGUAGES)
def test_four_seats_have_fourteen_controls_at_most(launch, language):
    pilot = launch(language=language)
    pilot.app.services.household.add("Tom")
    lay_table(pilot, "scopa", 4)
    assert len(controls(pilot)) <= 14
    lay_table(pilot, "chkobba", 4, people=[1, 2], options=["hands:open", "shared_undo:True"])
    assert len(controls(pilot)) <= 14


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_seating_is_whole_in_the_smallest_window_at_the_largest_zoom(launch, language):
    pilot = launch(language=language, settings={"zoom": 150})
    lay_table(pilot, "escoba")
    setup, window = setup_of(pilot), pygame.Rect(0, 0, 960, 600)
    for seating in catalogue()["escoba"].seatings:
        for people in (0, 1, 2, seating.players):
            setup.seat(seating.players, seating.teams)
            setup.players = [
                Player(level=None if seat < people else "beginner")
                for seat in range(seating.players)
            ]
            pilot.scene.refresh()
            shown = controls(pilot)
            assert (pilot.scene.layer.scroll, misfits(pilot)) == (None, []), (seating, people)
            assert all(map(window.contains, shown.values()))
            assert all(f"seat:{seat}" in shown for seat in range(seating.players))
            assert not any(a.collidepoint(b.center) for a, b in permutations(shown.values(), 2))


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("zoom", [100, 125, 150])
def test_nothing_on_the_cloth_moves_when_the_game_changes(launch, language, zoom):
    pilot = launch(language=language, settings={"zoom": zoom})
    lay_table(pilot)
    fixed = {
        key: area
        for key, area in controls(pilot).items()
        if key == "seat:0" or not key.startswith(("seat:", "chair:"))
    }
    for game in catalogue():
        pilot.scene.changing(partial(pilot.scene.setup.choose_game, game))()
        assert {key: pilot.widget(key).rect for key in fixed} == fixed, game
        assert misfits(pilot) == [], game


@pytest.mark.parametrize("people", [[], [2]])
@pytest.mark.parametrize("game", ["scopa", "scopa-italiana"])
def test_the_people_stand_where_they_will_sit(launch, game, people):
    pilot = launch()
    lay_table(pilot, game, 4, people=people)
    places = {seat: pilot.widget(f"seat:{seat}").rect for seat in range(4)}
    far = [seat for seat, area in places.items() if area.centery < 300]
    pilot.click("deal")
    at_table = table_of(pilot).stage.layout.usual.far.seats
    assert sorted(far, key=lambda seat: places[seat].x) == sorted(
        at_table, key=lambda seat: at_table[seat].head.x
    )


def test_a_click_on_a_face_changes_who_sits_there_and_no_portrait(launch):
    pilot = launch()
    household = pilot.app.services.household
    tom, portraits = household.add("Tom"), [each.portrait for each in household.people]
    lay_table(pilot)
    assert pilot.widget("seat:2").spoken().startswith("Partner: Margot")
    pilot.click("seat:0")
    assert not any(key.startswith("face:") for key in controls(pilot))
    pilot.click("done", "seat:2", f"who:{tom.id}")
    assert pilot.widget("seat:2").spoken().startswith("Team 1: Tom")
    pilot.click("deal")
    assert session_of(pilot).saved.people == [0, 2]
    assert [each.portrait for each in household.people] == portraits


def test_a_character_their_level_a_portrait_and_a_name_are_chosen_from_the_seats(launch):
    pilot = launch()
    lay_table(pilot)
    pilot.click("seat:1", "character:nelida", "seat:1", "level", "done")
    assert "Nélida, Expert level" in pilot.widget("seat:1").spoken()
    assert "Mixed levels" in on_screen(pilot)
    pilot.click("seat:0", "portrait", "face:portrait-7", "name")
    type_and_enter(pilot, "Zoë")
    pilot.click("deal")
    assert seated(pilot) == [
        ("Zoë", None, "portrait-7"),
        ("", "expert", "nelida"),
        ("", "casual", "margot"),
        ("", "casual", "assunta"),
    ]


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_family_of_five_chooses_a_seat_without_scrolling(launch, language):
    pilot = launch(language=language, settings={"zoom": 150})
    for name in ("Léo", "Mamie", "Jean-Christophe", "Hélène"):
        pilot.app.services.household.add(name)
    lay_table(pilot)
    for seat in (0, 1):
        pilot.click(f"seat:{seat}")
        assert not pilot.scene.layer.scroll.hidden
        pilot.click("done")


def test_a_new_player_joins_the_household_in_that_seat_and_a_guest_does_not(launch):
    pilot = launch()
    lay_table(pilot)
    pilot.click("seat:1", "guest")
    type_and_enter(pilot, "Zio")
    pilot.click("seat:2", "newcomer")
    type_and_enter(pilot, "Léo")
    pilot.click("done", "deal")
    assert [name for name, _, _ in seated(pilot)] == ["", "Zio", "Léo", ""]
    assert [each.name for each in pilot.app.services.household.people] == ["", "Léo"]


def test_the_arrows_step_through_the_levels_and_each_is_explained(launch):
    pilot = launch(settings={"zoom": 150})
    lay_table(pilot, level=LEVELS[-1])
    assert len({level_summary(level) for level in LEVELS}) == len(LEVELS)
    for level in reversed(LEVELS):
        assert {each.level for each in setup_of(pilot).players[1:]} == {level}
        assert level_summary(level) in on_screen(pilot)
        assert level_summary(level) in pilot.widget("level").spoken()
        pilot.click_at(pilot.widget("level").rect.move(20, 0).midleft)


def test_the_slip_says_what_has_been_changed_and_counts_what_does_not_fit(launch):
    pilot = launch(settings={"zoom": 150})
    lay_table(pilot, "scopa", 4, people=[2], options=["teams:0", "target:11", "hands:open"])
    assert "4 players · To 11 points Hands: Open to all" in on_screen(pilot)
    more = ["shared_undo:True", "place", "place:tunis", "tab:capturing", "capture_limit:2"]
    more += ["leftovers:dealer", "free_capture:True", "tab:scoring", "napola:True", "re_bello:True"]
    lay_table(pilot, options=more, code="YAKM-VS9E-DD1R")
    said = pilot.widget("options").spoken()
    for change in ("Undo: Allowed", "YAKM-VS9E-DD1R", "Napola: Yes", "Place: Tunis"):
        assert change in said
    assert re.search(r"and \d more", on_screen(pilot))
    assert misfits(pilot) == []


def test_teams_are_asked_about_only_where_there_is_a_choice(launch):
    pilot = launch()
    lay_table(pilot, players=4)
    pilot.click("options")
    assert pilot.scene.layer.find("teams:0")
    pilot.click("done", "chair:minus", "options")
    assert "Teams" not in on_screen(pilot)


def test_an_unusual_deal_is_announced(launch):
    pilot = launch()
    lay_table(pilot, players=5)
    assert "5 cards on the table; hands of 3, then 4." in on_screen(pilot)
    for players in (2, 3, 4, 6):
        lay_table(pilot, players=players)
        assert "cards on the table" not in on_screen(pilot)


@pytest.mark.parametrize(
    ("language", "games"),
    [
        ("es", ["escoba-espanola", "scopa", "escoba"]),
        ("it", ["scopa-italiana", "scopa", "escoba"]),
        ("fr", ["scopa", "escoba"]),
    ],
)
def test_the_tiles_begin_with_the_languages_own_games(launch, language, games):
    pilot = launch(language=language)
    lay_table(pilot)
    keys = [key for key in controls(pilot) if key.startswith("game:")]
    assert keys == [f"game:{each}" for each in games]
    assert pilot.widget(keys[0]).selected
    pilot.click(keys[1])
    assert not pilot.widget("more").selected
    lay_table(pilot, "cirulla")
    assert pilot.widget("more").selected
    assert "Cirulla" in pilot.widget("more").spoken()


def test_kept_house_rules_come_first_in_more_games(launch):
    pilot = launch()
    pilot.click("new", "game:escoba", "options", "tab:capturing", "must_capture:True", "keep")
    type_and_enter(pilot, "Begoña")
    assert "More games" in pilot.scene.text
    assert ".toml" not in pilot.scene.text
    pilot.click("answer:0", "done", "game:scopa", "more")
    assert pilot.widget("set:0").rect.bottom < pilot.widget("family:scopa").rect.top
    pilot.click("set:0")
    setup = pilot.scene.setup
    assert (setup.rule_set.id, setup.house) == ("escoba", {"must_capture": True})
    pilot.click("more")
    assert (pilot.widget("set:0").selected, pilot.widget("family:fifteen").selected) == (
        True,
        False,
    )
    pilot.click("family:fifteen", "game:escoba")
    assert setup.house == {}


def test_the_file_of_a_kept_set_can_be_found(launch, home):
    pilot = launch()
    pilot.click("new", "options", "tab:capturing", "must_capture:True", "keep")
    type_and_enter(pilot, "Nonna")
    pilot.click("answer:0", "sets", "file:0")
    assert str(home.house_rules / "Nonna.toml") in pilot.scene.text


def test_escobas_bonuses_can_be_switched_off_and_on_again(launch, home):
    pilot = launch()
    pilot.click("new", "game:escoba", "options", "tab:scoring", "bonuses:none", "under_ten:none")
    assert not pilot.scene.layer.find("under_ten_points:2")
    assert not pilot.scene.layer.find("prime:barmila")
    pilot.click("keep")
    type_and_enter(pilot, "Plain")
    pilot.click("answer:0", "bonuses:replace", "under_ten:all-opponents")
    assert "usual rules" in on_screen(pilot)
    pilot.click("done", "more", "set:0", "deal")
    rules = session_of(pilot).match.record.rules
    assert (rules.bonuses, rules.under_ten) == ("none", "none")


def test_spanish_escoba_goes_to_31_without_a_house_rule(launch):
    pilot = launch(language="es")
    lay_table(pilot, "escoba-espanola", options=["target:31"])
    assert pilot.scene.setup.house == {}


def test_a_seat_is_offered_in_words_while_someone_of_the_house_has_none(launch):
    def offers():
        said = {key: pilot.widget(key).spoken() for key in controls(pilot) if "seat:" in key}
        return {key: rest for key, each in said.items() if (rest := each.split("sits here.")[1])}

    pilot = launch()
    lay_table(pilot, "scopa", 4)
    assert offers() == {}
    tom = pilot.app.services.household.add("Tom")
    pilot.click("back", "new")
    assert offers() == {"seat:2": " Seat Tom here"}
    pilot.app.services.household.add("Ana")
    pilot.click("back", "new")
    assert offers() == {"seat:2": " Play together"}
    pilot.click("seat:2", f"who:{tom.id}")
    assert offers() == {"seat:1": " Seat Ana here"}
    pilot.loop.draw()
    pilot.click_at(pilot.widget("seat:1").invitation_area.center)
    assert offers() == {} and "Ana" in pilot.widget("seat:1").spoken()


def test_a_lesson_and_then_a_match_outweigh_the_languages_own_game(launch):
    pilot = launch(language="es", settings={"lessons_done": (courses()["escoba"][0].id,)})
    lay_table(pilot)
    assert pilot.widget("game:escoba").selected
    pilot.click("game:scopa", "deal")
    lay_table(pilot)
    assert pilot.widget("game:scopa").selected


def test_no_option_is_on_two_tabs(launch):
    pilot = launch()
    lay_table(pilot, "scopone-scientifico")
    pilot.click("options")
    options = []
    for tab in [key for key in controls(pilot) if key.startswith("tab:")]:
        pilot.click(tab)
        options += [each.key for each in pilot.scene.layer.scroll.walk() if each.key]
    assert "target:21" in options and len(options) == len(set(options))
