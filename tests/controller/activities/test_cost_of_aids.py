"""Any aid that costs a star asks first, and names the stars."""

from dataclasses import replace

import pytest

from game.controller.activities.controls import Command
from game.controller.activities.match import MatchPlay
from game.controller.activities.signals import Ask, ShowCount, ShowReview
from game.controller.tour.progress import Star
from game.engine.cards import PACK, parse_cards, without
from game.engine.match import start_match
from game.engine.seating import Seating
from game.rulesets.catalogue import catalogue
from tests.controller.activities.onlooker import COMPUTER, PERSON, Onlooker, english, settings
from tests.controller.activities.test_aids import A_SWEEP_TO_MISS, BLUNDER, SWEEP

BOTH = (Star.UNAIDED, Star.PLAYED_WELL)
NAMED = "the stars “On your own” and “Like an Expert”"


def at_stake(library, stars=BOTH, *, fixed_deal=False, **changes):
    rules, top = catalogue()["scopa-italiana"].rules, parse_cards(A_SWEEP_TO_MISS)
    saved = library.maker.start(rules, Seating(2), (PERSON, COMPUTER))
    match = start_match(rules, Seating(2), 1, deck=top + without(PACK, top))[0]
    saved = replace(saved, match=match, fixed_deal=fixed_deal)
    table = Onlooker(MatchPlay(saved, library, lambda: settings(**changes)(), stars))
    table.changes = changes  # so that a test can change a setting in mid-play
    table.settle()
    return table


AIDS = {
    "hint": lambda table: table.use(Command.HINT),
    "undo": lambda table: table.use(Command.UNDO),
    "memory": lambda table: table.use(Command.MEMORY),
    "earlier moves": lambda table: table.activity.use_aid(lambda: None),
}


@pytest.mark.parametrize("aid", AIDS.values(), ids=AIDS)
def test_an_aid_waits_for_the_answer(library, aid):
    table = at_stake(library)
    table.play_to_move(2)
    aid(table)
    assert NAMED in english(table.dialog.text)
    table.answer("Back to the game")
    table.settle()
    assert (table.activity.saved.aided, table.moves_made) == (False, 2)
    aid(table)
    table.answer("Help me anyway")
    table.settle()
    assert table.activity.saved.aided


def test_only_the_star_that_is_still_to_earn_is_named(library):
    table = at_stake(library, [Star.PLAYED_WELL])
    table.use(Command.HINT)
    assert english(table.dialog.text).endswith("the star “Like an Expert”.")


@pytest.mark.parametrize("move", [BLUNDER, SWEEP])
@pytest.mark.parametrize("answer", ["Play without", None])
def test_warnings_are_offered_before_any_move_and_can_be_refused(library, move, answer):
    table = at_stake(library, warnings=True)
    assert NAMED in english(table.dialog.text)
    table.answer(answer) if answer else table.close_dialog()
    table.activity.choose(move)
    table.settle()
    assert (table.moves_made, table.activity.saved.aided, len(table.of(Ask))) == (2, False, 1)


@pytest.mark.parametrize(("move", "is_stopped"), [(BLUNDER, True), (SWEEP, False)])
def test_accepted_warnings_cost_nothing_until_one_is_given(library, move, is_stopped):
    table = at_stake(library, warnings=True)
    table.answer("Warn me")
    table.activity.choose(move)
    table.settle()
    assert table.activity.saved.aided == (table.moves_made == 0) == is_stopped


def test_warnings_switched_on_during_a_turn_are_offered_at_once(library):
    table = at_stake(library)
    table.changes["warnings"] = True
    table.wait_until(lambda: table.dialog)
    assert table.dialog.title == "Use warnings?"


def test_refused_warnings_return_once_they_cost_nothing(library):
    table = at_stake(library, warnings=True)
    table.answer("Play without")
    table.activity.session.mark_aided()
    table.activity.choose(BLUNDER)
    table.settle()
    assert table.dialog.about.move == BLUNDER


@pytest.mark.parametrize("fixed_deal", [False, True])
def test_starting_again_costs_stars_only_on_the_same_cards(library, fixed_deal):
    table = at_stake(library, fixed_deal=fixed_deal)
    table.activity.back()
    table.close_dialog().start_again()
    assert (NAMED in english(table.dialog.text)) == fixed_deal


def test_the_review_of_a_finished_round_is_no_aid(library):
    table = at_stake(library)
    table.play_to(ShowCount)
    next(each for each in table.close_dialog().others if each.label == "Review").act()
    assert (table.of(ShowReview), table.activity.saved.aided) == ([ShowReview()], False)
