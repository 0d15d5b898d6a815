"""The title: few controls, short ways to a card, and nothing out of reach."""

import pytest

from tests.ui.tables import play_to_move, session_of


@pytest.mark.parametrize("others", [0, 4])
def test_it_has_ten_controls_at_most_beside_the_people_and_continue_is_one_click(launch, others):
    pilot = launch(settings={"speed": "none"})
    for number in range(others):
        pilot.app.services.household.add(f"Cousin {number}")
    pilot.click("new", "deal")
    play_to_move(pilot, 1)
    begun = session_of(pilot).saved.id
    pilot.app.routes.menu()
    keys = [each.key for each in pilot.scene.layer.root.walk() if each.key]
    assert len([key for key in keys if not key.startswith("who:")]) <= 10
    pilot.click("continue")
    assert session_of(pilot).saved.id == begun


def test_a_first_card_is_three_clicks_away(launch):
    pilot = launch(settings={"speed": "none"})
    pilot.click("new", "deal")
    pilot.wait_until(lambda: pilot.turn)
    moves, made = pilot.turn.selection.view.legal_moves(), session_of(pilot).match.record.move_count
    card = next(m.card for m in moves if sum(other.card == m.card for other in moves) == 1)
    pilot.pass_time(2)
    pilot.click_at(pilot.spot_of(card))
    assert session_of(pilot).match.record.move_count > made


def test_what_is_not_on_it_is_one_page_down(launch):
    pilot = launch()
    for keys, title in {
        ("learn", "rules"): "Rules",
        ("learn", "puzzles"): "Puzzles",
        ("learn", "tab:analyse", "enter-round"): "Who played",
        ("learn", "tab:analyse", "position"): "Set up a position",
        ("today", "puzzles"): "Puzzles",
        ("settings", "keys"): "Keys",
        ("settings", "about"): "About",
    }.items():
        pilot.app.routes.menu()
        pilot.click(*keys)
        assert pilot.scene.title().startswith(title)


@pytest.mark.parametrize(
    ("language", "word"), [("en", "analys"), ("fr", "analys"), ("it", "analizz"), ("es", "analiz")]
)
def test_one_word_leads_from_the_title_to_a_round_played_with_real_cards(launch, language, word):
    pilot = launch(language=language)
    for _ in range(2):
        controls = [each for each in pilot.scene.layer.root.walk() if each.key]
        [way] = [each.key for each in controls if word in each.spoken().lower().split(":")[-1]]
        pilot.click(way)
    assert pilot.widget("enter-round") and pilot.widget("position")
