"""Any game can be played as a single round."""

import pytest

from game.engine.rules import ONE_ROUND
from game.rulesets.catalogue import catalogue
from game.rulesets.house import house_changes
from scripts.scenes.laying import start
from tests.storage.samples import in_archive
from tests.ui.tables import on_disk, play_to_move, play_to_result, session_of

EVERY_RULE_SET = pytest.mark.parametrize("rule_set", catalogue().values(), ids=catalogue())


@EVERY_RULE_SET
def test_one_round_is_chosen_saved_played_to_a_result_and_remembered(launch, home, rule_set):
    pilot = launch(draws_every=400, settings={"speed": "none", "muted": True})
    targets = [f"target:{rule_set.targets[-1]}", "target:0"]
    start(pilot, rule_set.id, level="beginner", options=targets)
    play_to_move(pilot, 2)
    assert [each.match.record.rules.target for each in on_disk(pilot)] == [ONE_ROUND]
    pilot.quit()

    pilot = launch(draws_every=400)
    pilot.click("continue")
    play_to_result(pilot)
    (archived,) = in_archive(home)
    assert archived.match.is_over
    assert len(archived.match.record.rounds) == 1
    pilot.click("home", "new", "deal")
    rules = session_of(pilot).match.record.rules
    assert (rules.id, rules.target) == (rule_set.id, ONE_ROUND)
    assert house_changes(rule_set, rules) == {}


@EVERY_RULE_SET
def test_one_round_is_chosen_in_house_rules(launch, rule_set):
    pilot = launch(draws_every=400)
    start(pilot, rule_set.id, options=[f"target:{rule_set.targets[-1]}", "target:0"])
    rules = session_of(pilot).match.record.rules
    assert (rules.id, rules.target) == (rule_set.id, ONE_ROUND)
    assert house_changes(rule_set, rules) == {}
