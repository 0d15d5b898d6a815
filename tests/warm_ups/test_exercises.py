"""Every exercise has one answer, as the engine plays it and whatever the hidden cards are."""

from dataclasses import replace
from datetime import date, timedelta
from itertools import combinations
from random import Random
from statistics import mean

import pytest

from game.controller.puzzles.practice import daily_warm_ups
from game.controller.warm_ups import words
from game.controller.warm_ups.goals import Exercise
from game.controller.warm_ups.making import deal_out, make_exercise
from game.engine.cards import PACK, SEVEN_OF_COINS, Suit, parse_cards
from game.engine.moves import IllegalMove, Move, legal_moves
from game.engine.scoring import PRIME_VALUES
from game.engine.state import apply
from game.model.lessons import lessons
from game.model.warm_ups import STARS, WARM_UPS, WarmUpKind
from game.rulesets.catalogue import catalogue
from tests.controller.activities.onlooker import english

EVERY_WARM_UP = pytest.mark.parametrize("warm_up", WARM_UPS, ids=lambda each: each.id)


def exercises(warm_up, step, count):
    chance = Random(f"{warm_up.id} {step}")
    return [make_exercise(warm_up, step, chance) for _ in range(count)]


def can_be_swept(board, cards):
    replies = legal_moves(board.rules, cards, board.table)
    return any(len(reply.take) == len(board.table) for reply in replies)


def merit(kind, state, move):
    """Read from the board after the move, with none of the warm-ups' own code."""
    board = apply(state, move)[0].board
    pile = board.piles[0]
    match kind:
        case WarmUpKind.PAIR:
            return len(pile) == 2 and pile[0].value == pile[1].value
        case WarmUpKind.SUM:
            return len(pile) > 2 and sum(card.value for card in pile) == 2 * move.card.value
        case WarmUpKind.FIFTEEN:
            return sum(card.value for card in pile) == 15
        case WarmUpKind.SWEEP:
            return bool(board.sweeps[0])
        case WarmUpKind.SEVEN:
            return SEVEN_OF_COINS in pile
        case WarmUpKind.NO_SWEEP:
            # Counting the cards in sight changes nothing.
            swept = can_be_swept(board, PACK[:10])
            assert swept == can_be_swept(board, state.view(0).unseen())
            return not swept
    return sum(max((PRIME_VALUES[c.value] for c in pile if c.suit == s), default=0) for s in Suit)


@EVERY_WARM_UP
def test_exactly_one_move_does_what_is_asked(warm_up):
    for step in range(STARS):
        made = exercises(warm_up, step, 40)
        assert len({(each.hand, each.table) for each in made}) > 35
        for exercise in made:
            _, state = deal_out(exercise)
            assert sorted(sum(state.hands, state.stock + state.board.table)) == sorted(PACK)
            assert not any(state.board.piles)  # so there is nothing to remember
            merits = {move: merit(warm_up.kind, state, move) for move in state.legal_moves()}
            best = max(merits.values())
            assert best and len(merits) > 1
            assert [move for move in merits if merits[move] == best] == [exercise.answer]


@EVERY_WARM_UP
def test_there_is_more_to_look_at_with_each_step(warm_up):
    def size(e):
        return len(e.hand) + len(e.table) + 3 * len(e.answer.take) + len(e.other_captures)

    sizes = [mean(map(size, exercises(warm_up, step, 8))) for step in range(STARS)]
    assert sizes == sorted(sizes) and sizes[-1] >= sizes[0] + 4


@EVERY_WARM_UP
def test_every_wrong_try_has_its_words(warm_up):
    for exercise in (exercises(warm_up, step, 1)[0] for step in range(STARS)):
        view = deal_out(exercise)[1].view(0)
        takes = [take for size in range(4) for take in combinations(exercise.table, size)]
        for move in {Move(c, take) for c in exercise.hand for take in takes} - {exercise.answer}:
            try:
                view.check(move)
                said = english(words.why_not_the_answer(exercise, move))
            except IllegalMove as error:
                said = english(words.why_not_allowed(exercise, error))
            assert 10 < len(said) < 90 and "{" not in said


@pytest.mark.parametrize(
    ("game", "kind", "hand", "table", "tried", "said"),
    [
        ("scopa", "pair", "2C 5S", "5B 9C", "2C 9C", "A 2 cannot take a Knight."),
        ("scopa", "pair", "5S", "5B 2C 3C", "5S 2C 3C", "a twin always comes first"),
        ("scopa", "sum", "6S", "4B 2C 3C", "6S 4B 3C", "3 + 4 = 7, and we need 6."),
        ("scopa", "sum", "6S 9C", "4B 2C 9B", "9C 9B", "That is a pair."),
        ("escoba", "fifteen", "6S", "4B 5C 8C", "6S 8C", "6 + 8 = 14, and we need 15."),
        ("scopa", "sweep", "4S 9C", "4B 5C", "4S 4B", "That leaves the 5 of cups"),
        ("scopa", "no-sweep", "4S 9C", "3B", "4S", "leaves 7 in all. A card worth 7 would"),
        ("escoba", "no-sweep", "4S 1C", "2B", "4S", "leaves 6 in all. A card worth 9 would"),
        ("scopa", "seven", "7S", "7D 7C", "7S 7C", "the 7 of coins is not in it"),
        ("scopa", "primiera", "5B 7C", "2S 3S 7B", "5B 2S 3S", "swords counts: 15 + 13 = 28."),
    ],
)
def test_a_wrong_try_is_told_its_own_fault(game, kind, hand, table, tried, said):
    rules, (card, *take) = replace(catalogue()[game].rules, target=0), parse_cards(tried)
    exercise = Exercise(WarmUpKind(kind), rules, parse_cards(hand), parse_cards(table))
    move = Move(card, tuple(take))
    try:
        deal_out(exercise)[1].view(0).check(move)
        told = words.why_not_the_answer(exercise, move)
    except IllegalMove as error:
        told = words.why_not_allowed(exercise, error)
    assert said in " ".join(english(told).split())


def test_the_days_three_keep_to_what_has_been_taught_and_take_turns():
    def over_a_fortnight(lessons_done, language):
        days = [date(2027, 1, 1) + timedelta(each) for each in range(14)]
        threes = [daily_warm_ups(day, lessons_done, language) for day in days]
        assert {len(three) for three in threes} == {3}
        return {each.id for three in threes for each in three}

    assert over_a_fortnight((), "fr") == {"scopa-pair", "scopa-sum", "scopa-sweep"}
    assert {each.split("-")[0] for each in over_a_fortnight((), "es")} == {"escoba"}
    assert {each.split("-")[0] for each in over_a_fortnight(("escoba-taking",), "fr")} == {"escoba"}
    assert over_a_fortnight(lessons(), "fr") == {each.id for each in WARM_UPS}
