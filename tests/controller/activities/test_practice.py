"""Try again and Swap seats."""

from functools import cache
from random import Random

import msgspec
import pytest

from game.ai.baselines import greedy_move
from game.coach.review import Grade, review_move
from game.controller.activities import swap
from game.controller.activities.analysis import Analysis
from game.controller.activities.controls import Command
from game.controller.activities.lesson import LessonPlay
from game.controller.activities.play_out import PlayOut
from game.controller.activities.retry import PlayedMove, Retry
from game.controller.activities.set_piece import SetPiecePlay
from game.controller.activities.signals import (
    Ask,
    Leave,
    OverTheTable,
    Say,
    ShowMemory,
    Suggest,
)
from game.controller.activities.swap import SwappedSeats
from game.controller.activities.warm_up import WarmUpPlay
from game.controller.position.known import KnownPosition
from game.controller.puzzles.practice import Practice
from game.engine.replay import round_states
from game.engine.rules import Rules
from game.engine.scoring import point_difference
from game.engine.seating import Seating
from game.i18n.match_words import cast_of
from game.model.lessons import lessons
from game.model.set_pieces import set_pieces
from game.model.warm_ups import WARM_UPS
from tests.controller.activities.onlooker import (
    PERSON,
    Onlooker,
    careless,
    english,
    match_at,
    settings,
)
from tests.storage.samples import advanced, new_match

TWO_ROUNDS = advanced(new_match(3, "scopa-italiana", target=31), 72)
CHAPTER = lessons()["scopa-taking"]
QUESTION = msgspec.structs.replace(CHAPTER, steps=CHAPTER.steps[1:2])


@cache
def mistakes():
    states, moves = (
        round_states(TWO_ROUNDS.match.record, 1),
        TWO_ROUNDS.match.record.rounds[1].moves,
    )
    reviews = (review_move(states[n][0].view(0), moves[n]) for n in range(1, 36, 2))
    return [each for each in reviews if each.grade > Grade.FINE][:2]


def retry():
    return Retry([PlayedMove(TWO_ROUNDS, 1, each.index) for each in mistakes()])


def test_try_again_refuses_the_mistake_and_accepts_the_best_move():
    table = Onlooker(retry())
    assert len(mistakes()) == 2
    for mistake in mistakes():
        assert table.activity.totals == TWO_ROUNDS.match.totals_after(1)
        table.activity.choose(mistake.played.move)
        table.settle()
        assert "Try another move" in english(table.activity.comment())
        assert not table.control(Command.GO_ON)
        table.activity.choose(mistake.best.move)
        table.settle()
        assert english(table.activity.comment()).startswith("Well found.")
        assert table.heard[-1] == Say(table.activity.comment())
        label = english(table.control(Command.GO_ON).label)
        assert label == ("Done" if mistake is mistakes()[-1] else "Next")
        assert not table.of(Leave)
        table.use(Command.GO_ON)
    assert table.of(Leave)


def test_try_again_shows_the_answer_only_when_asked():
    table = Onlooker(retry())
    assert not table.of(Suggest)
    table.activity.choose(mistakes()[0].played.move)
    table.use(Command.ANSWER)
    table.settle()
    assert table.of(Suggest) == [Suggest(mistakes()[0].best.move)]
    assert table.control(Command.GO_ON) and not table.control(Command.ANSWER).act


def test_swapped_seats_hold_each_other_s_cards_and_keep_their_names():
    table = Onlooker(SwappedSeats(TWO_ROUNDS, 1, 0, settings()))
    table.settle()
    assert table.activity.turn.hand == round_states(TWO_ROUNDS.match.record, 1)[0][0].hands[1]
    assert cast_of(table.activity.saved).names == cast_of(TWO_ROUNDS).names[::-1]


def test_swapped_seats_compare_the_person_with_whoever_held_those_cards():
    verdicts = set()
    for seed in range(1, 9):
        saved = advanced(new_match(seed, "scopa-italiana"), 36)
        table = Onlooker(SwappedSeats(saved, 0, 0, settings()))
        table.play_to(Ask, greedy_move if seed % 2 else careless)
        yours, theirs = (
            point_difference(saved.match.record.rules, each.match.results[0].points, 1)
            for each in (table.activity.saved, saved)
        )
        expected = {1: swap.BETTER, 0: swap.LEVEL, -1: swap.WORSE}
        assert table.dialog.title == expected[(yours > theirs) - (yours < theirs)]
        assert table.of(Leave)
        verdicts.add(table.dialog.title)
    assert verdicts >= {"You played these cards better", "You played these cards worse"}


def test_leaving_swapped_seats_asks_first():
    table = Onlooker(SwappedSeats(TWO_ROUNDS, 0, 0, settings()))
    for answer, has_left in (("Stay", False), ("Leave", True)):
        table.activity.back()
        table.answer(answer)
        assert bool(table.of(Leave)) == has_left


def test_swapped_seats_have_card_memory_at_hand():
    table = Onlooker(SwappedSeats(TWO_ROUNDS, 0, 0, settings(card_memory=False)))
    table.settle()
    table.use(Command.MEMORY)
    assert table.of(ShowMemory) == [ShowMemory(table.activity.turn)]


NOTHING_KNOWN = KnownPosition(Rules("scopa-italiana"), Seating(2))
EVERY_ACTIVITY = {
    "match": match_at,
    "lesson": lambda library: Onlooker(LessonPlay(QUESTION, settings(), print)),
    "warm-up": lambda library: Onlooker(WarmUpPlay(WARM_UPS, Practice([], None), Random(1))),
    "retry": lambda library: Onlooker(retry()),
    "play out": lambda library: Onlooker(
        PlayOut(new_match(3, "scopa-italiana"), NOTHING_KNOWN, settings())
    ),
    "set piece": lambda library: Onlooker(
        SetPiecePlay(set_pieces()["cadiz"], PERSON, settings(), print, print)
    ),
    "swap": lambda library: Onlooker(SwappedSeats(TWO_ROUNDS, 0, 0, settings())),
    "analysis": lambda library: Onlooker(Analysis(TWO_ROUNDS, 1)),
}


@pytest.mark.parametrize("name", EVERY_ACTIVITY)
def test_every_activity_shows_one_hand_has_its_words_and_has_a_way_out(library, home, name):
    table = EVERY_ACTIVITY[name](library)
    table.play_until(lambda: not table.dialog)
    activity = table.activity
    assert [seat for seat, cards in enumerate(activity.sight().face_up) if cards] == [
        activity.own_seat
    ]
    assert activity.turn is None or activity.turn.seat == activity.own_seat
    said = [activity.heading(), *(each.label for each in activity.controls())]
    assert all(english(each) and "{" not in english(each) for each in said)
    assert bool(activity.comment()) == activity.has_comment
    activity.back()
    assert isinstance(table.heard[-1], OverTheTable)
    activity.close()
    assert home.saves.exists() == (name == "match")
