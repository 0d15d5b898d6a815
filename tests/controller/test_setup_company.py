"""Who sits where on New game, and which game is offered first."""

import pytest

from game.controller.setup import Setup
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
        ("es", "escoba", Seating(2)),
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
    setup.set_face(3, "paco")
    again = Setup(setup.remembered())
    assert [player.face for player in again.players] == ["", "", "", "paco"]
    again.choose_game("scopone")
    assert faces(again)[1:] == ["assunta", "ciro", "paco"]


def test_picking_a_face_that_is_taken_exchanges_the_two():
    setup = Setup(GameChoice())
    setup.set_face(1, "paco")
    setup.set_face(2, "leila")
    setup.set_face(2, "paco")
    assert faces(setup)[1:3] == ["leila", "paco"]


def test_a_seat_changed_by_mistake_gets_its_person_back():
    setup = Setup(GameChoice(players=(Player("Zoë", None, "portrait-5"), Player(level="expert"))))
    setup.seat(4)
    setup.set_kind(0, is_person=False)
    assert (setup.players[0].name, setup.players[0].face) == ("", "")
    assert setup.players[0].level == setup.players[1].level
    setup.set_kind(0, is_person=True)
    assert setup.players[0] == Player("Zoë", None, "portrait-5")


def test_someone_who_comes_back_gives_up_a_face_taken_meanwhile():
    setup = Setup(GameChoice())
    setup.set_face(1, "paco")
    setup.set_kind(1, is_person=True)
    setup.set_face(2, "paco")
    setup.set_kind(1, is_person=False)
    assert faces(setup).count("paco") == 1


@pytest.mark.parametrize("count", [4, 6])
@pytest.mark.parametrize("seat", [1, 2, 3])
def test_picking_a_face_changes_no_other_seat_but_by_exchange(count, seat):
    for face in characters():
        setup = Setup(GameChoice())
        setup.seat(count)
        before = faces(setup)
        setup.set_face(seat, face)
        exchange = {before[seat]: face, face: before[seat]}
        assert faces(setup) == [exchange.get(each, each) for each in before]


def test_resetting_a_face_leaves_the_other_seats():
    setup = Setup(GameChoice())
    before = faces(setup)
    setup.set_face(1, "paco")
    setup.set_face(1, "")
    assert faces(setup) == before
