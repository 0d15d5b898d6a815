"""What the data files and the defaults give."""

from game.engine.cards import parse_cards
from game.model.deck_files import FRENCH_FILES
from game.model.lessons import lessons
from game.model.settings import GameChoice, Settings
from game.model.tour import tables


def test_a_french_card_s_file_is_named_for_what_it_shows():
    names = [FRENCH_FILES[card] for card in parse_cards("7D 8C 9S 10B")]
    assert names == ["7-diamonds.png", "jack-hearts.png", "queen-spades.png", "king-clubs.png"]


def test_a_lesson_offers_its_steps_for_translation():
    for lesson in lessons().values():
        assert {step.done for step in lesson.steps} <= set(lesson.messages())


def test_the_traveller_s_partner_sits_opposite_and_is_no_rival():
    of_four = [each for each in tables().values() if each.teams == 2 and len(each.characters) == 3]
    assert of_four
    for table in of_four:
        left, opposite, right = table.characters
        assert (table.partners, table.rivals) == ([opposite], [left, right])


def test_a_first_game_is_one_round_for_four_with_sound():
    assert (GameChoice().target, len(GameChoice().players), Settings().muted) == (0, 4, False)
