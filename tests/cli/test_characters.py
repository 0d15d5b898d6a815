"""Characters in the protocol and in `duel`."""

from game.cli.duel import _contender
from game.model.characters import characters
from tests.ai.rounds import view_of
from tests.cli.running import ask
from tests.engine.positions import opening, rules_of

TABLE, HAND = "4D 5C 10S 10B", "4B 5S 2C"
CHOOSE = {"rules": "scopa-italiana", "start_table": TABLE.split(), "hand": HAND.split()}


def test_rules_lists_the_characters():
    listed = ask("rules")["characters"]
    assert [each["id"] for each in listed] == list(characters())
    assert listed[0] == {"id": "aime", "name": "Aimé", "place": "garden", "habit": "sevens"}


def test_a_character_colours_choose():
    def cards(**more):
        replies = (ask("choose", **CHOOSE, level="casual", seed=n, **more) for n in range(40))
        return {reply["move"]["card"] for reply in replies}

    assert cards(character="ciro") == {"4B"} != cards()


def test_an_unknown_character_is_named():
    assert "'nobody'" in ask("choose", **CHOOSE, level="casual", character="nobody")["error"]


def test_duel_takes_a_character():
    view = view_of(opening(rules_of("scopa-italiana"), TABLE, HAND, "1 6 9"))
    assert {str(_contender("casual:ciro").move(view, seed).card) for seed in range(40)} == {"4B"}
