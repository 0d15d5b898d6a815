"""Who sits where on New game, and which game is offered first."""

import pytest

from game.controller.new_game.setup import Setup
from game.engine.seating import Seating
from game.model.characters import characters
from game.model.saved import Player
from game.model.settings import GameChoice


def faces(setup):
    return [player.face for player in setup.cast]


@pytest.mark.parametrize(
    ("language", "game", "seating"),
    [
        ("en", "scopa", Seating(4, 2)),
        ("fr", "scopa", Seating(4, 2)),
        ("it", "scopa-italiana", Seating(2)),
        ("es", "escoba-espanola", Seating(2)),
    ],
)
def test_a_first_run_offers_the_language_s_own_game(language, game, seating):
    setup = Setup(GameChoice(), language)
    assert (setup.rule_set.id, setup.seating) == (game, seating)
    assert setup.rules == setup.rule_set.rules


def test_the_game_last_played_comes_before_the_language_s():
    assert Setup(Setup(GameChoice(), "fr").remembered(), "it").rule_set.id == "scopa"


def test_only_picked_faces_are_remembered_and_the_rest_follow_the_game():
    setup = Setup(GameChoice())
    setup.sit_character(3, "paco")
    again = Setup(setup.remembered())
    assert [player.face for player in again.players] == ["", "", "", "paco"]
    again.choose_game("scopone")
    assert faces(again)[1:] == ["assunta", "ciro", "paco"]


def test_picking_a_face_that_is_taken_exchanges_the_two():
    setup = Setup(GameChoice())
    setup.sit_character(1, "paco")
    setup.sit_character(2, "leila")
    setup.sit_character(2, "paco")
    assert faces(setup)[1:3] == ["leila", "paco"]


def test_a_character_picked_where_they_already_sat_stays_for_another_game():
    setup = Setup(GameChoice())
    setup.sit_character(1, "aime")
    setup.choose_game("scopone")
    assert faces(setup)[1] == "aime"


def test_a_person_who_sits_down_moves_nobody_else():
    setup = Setup(GameChoice())
    before = faces(setup)
    setup.sit(1, Player("Zoë"))
    assert faces(setup)[2:] == before[2:]


def test_a_person_and_a_seated_character_change_places():
    setup = Setup(GameChoice())
    setup.set_player(2, "master")
    first, second, third, fourth = setup.cast
    setup.sit_character(0, third.face)
    assert setup.cast == (third, second, first, fourth)


def test_a_portrait_is_taken_from_nobody():
    setup = Setup(GameChoice(players=(Player("Ana", None, "portrait-1"), Player("Tom"))))
    setup.set_portrait(1, "portrait-1")
    assert faces(setup)[:2] == ["portrait-1", "portrait-1"]


def test_people_keep_a_seat_when_chairs_go_or_the_game_changes():
    setup = Setup(GameChoice())
    setup.sit(3, Player("Zoë"))
    setup.choose_game("escoba")
    assert (setup.seating, setup.people) == (Seating(4, 2), [0, 3])
    setup.seat(2)
    assert [(each.name, each.level) for each in setup.players] == [("", None), ("Zoë", None)]


@pytest.mark.parametrize("count", [4, 6])
@pytest.mark.parametrize("seat", [1, 2, 3])
def test_picking_a_face_changes_no_other_seat_but_by_exchange(count, seat):
    for face in characters():
        setup = Setup(GameChoice())
        setup.seat(count)
        before = faces(setup)
        setup.sit_character(seat, face)
        exchange = {before[seat]: face, face: before[seat]}
        assert faces(setup) == [exchange.get(each, each) for each in before]


def test_resetting_a_face_leaves_the_other_seats():
    setup = Setup(GameChoice())
    before = faces(setup)
    setup.sit_character(1, "paco")
    setup.sit_character(1, "")
    assert faces(setup) == before


def test_undo_is_shared_only_between_people_and_mixed_levels_are_not_usual():
    def offers(*levels):
        setup = Setup(GameChoice("scopa", players=tuple(Player(level=each) for each in levels)))
        return setup.may_share_undo, setup.is_usual_table

    assert offers(None, "casual", "casual", "casual") == (False, True)
    assert offers(None, "casual", "expert", "casual") == (False, False)
    assert offers(None, "casual", None, "casual") == (True, False)
