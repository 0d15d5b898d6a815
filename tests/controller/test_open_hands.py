from game.controller.new_game.setup import open_hands_note
from game.model.saved import Player


def test_the_note_speaks_of_the_computer_only_if_one_plays():
    people = [Player("Léa"), Player("Nonna")]
    assert "computer" not in open_hands_note(people)
    assert "computer" in open_hands_note([*people, Player(level="casual")])
