import msgspec
import pytest

from game.controller.matches.new_match import MatchMaker
from game.controller.new_game.setup import Setup
from game.engine.seating import Seating
from game.model.saved import Player
from game.model.settings import GameChoice
from game.rulesets.house import SWITCHES
from game.storage.matches.save_file import decode, encode


def test_each_game_starts_at_its_usual_seating_and_a_chosen_one_is_kept():
    setup = Setup(GameChoice())
    assert setup.seating == Seating(4, 2)
    setup.choose_game("escoba")
    assert (setup.seating, setup.rules.target) == (Seating(2), 21)
    setup.seat(5)
    setup.choose_game("chkobba")
    assert setup.seating == Seating(5)
    setup.choose_game("scopone")
    assert (setup.seating, len(setup.players)) == (Seating(4, 2), 4)


@pytest.mark.parametrize(
    "stale",
    [
        GameChoice(rules="gone"),
        GameChoice(teams=7, target=-4),
        GameChoice(players=()),
        GameChoice(players=(Player("x" * 500, "wizard"),) * 9),
        GameChoice(house={"ace": "maybe", "colour": True, "napola": 1, "target": True}),
    ],
)
def test_a_stale_last_game_still_deals_a_match_that_can_be_saved(stale):
    saved = Setup(stale).start(MatchMaker(1))
    assert decode(encode(saved)).match == saved.match


def test_the_choice_survives_being_remembered():
    setup = Setup(GameChoice())
    setup.choose_game("escoba")
    setup.seat(6, 3)
    setup.turn("ace", "sweeps")
    setup.turn("target", 40)
    setup.set_player(2, None)
    again = Setup(setup.remembered())
    assert (again.rules, again.seating, again.players) == (
        setup.rules,
        Seating(6, 3),
        setup.players,
    )
    assert again.house == {"target": 40, "ace": "sweeps"}


def test_the_shuffle_does_not_depend_on_the_level():
    packs = set()
    for level in ("beginner", "master"):
        setup = Setup(GameChoice())
        setup.set_level(level)
        packs.add(setup.start(MatchMaker(5)).match.record.rounds[0].deck)
    assert len(packs) == 1


@pytest.mark.parametrize("game", ["scopa-d-assi", "escoba"])
def test_every_value_of_every_switch_is_remembered(game):
    for switch in SWITCHES:
        for value in switch.values[:4]:
            setup = Setup(GameChoice(rules=game))
            setup.turn(switch.key, value)
            stored = msgspec.json.decode(msgspec.json.encode(setup.remembered()), type=GameChoice)
            assert repr(Setup(stored).rules) == repr(setup.rules)  # since 0 == False


def test_a_remembered_number_is_no_yes_or_no():
    house = {"free_capture": 1, "opening_ace": 0, "capture_limit": 2}
    assert Setup(GameChoice(rules="scopa-d-assi", house=house)).house == {"capture_limit": 2}
