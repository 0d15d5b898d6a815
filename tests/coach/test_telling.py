"""Kinds of reason that are true but mislead or say nothing, each in a position from self-play."""

import re
from dataclasses import replace

from game.ai.analysis import MoveValue
from game.coach.advice import Advice, Motive, Reason
from game.coach.comparing import Comparer
from game.coach.differences import differences
from game.coach.judging import with_reasons
from game.coach.move_facts import MoveFacts
from game.engine.cards import PACK, parse_cards, without
from game.engine.scoring import Category
from game.engine.seating import Seating
from game.engine.state import start_round
from game.engine.view import View
from game.i18n.advice import brief, explain, recommend
from game.i18n.card_names import CardNames
from game.i18n.reason_words import clause_of
from tests.engine.positions import move, opening, rules_of
from tests.i18n.sentences import every_reason

NAMES = CardNames()


def scopone(hand, table, ours, unseen):
    """The first seat is to play, and the other side has taken every card not given."""
    hand, table, ours, unseen = map(parse_cards, (hand, table, ours, unseen))
    board = start_round(rules_of("scopone-scientifico"), Seating(4, 2), PACK)[0].board
    sizes = (len(hand), *((len(unseen) + 2 - seat) // 3 for seat in range(3)))
    piles = (ours, without(PACK, (*hand, *table, *ours, *unseen)))
    board = replace(board, table=table, piles=piles, hand_sizes=sizes, last_capturer=1)
    return View(board, 0, hand, None)


def values(*ranked):
    return [MoveValue(move(text), value, 0.01) for text, value in ranked]


def with_chances(ranked, line, *chances):
    return [
        replace(
            each,
            chances={**each.chances, line: chance},
            rival_chances={**each.rival_chances, line: 1 - chance},
            rounds_counted=500,
        )
        for each, chance in zip(ranked, chances, strict=True)
    ]


def best_of(view, *ranked):
    return with_reasons(view, values(*ranked))[0]


def motives(advice):
    return {reason.motive for reason in advice.reasons}


def test_a_seven_of_coins_left_within_reach_is_always_named():
    view = opening(rules_of("scopa"), "2D 4B 6S 7D", "7S 8C 10D").view(0)
    best = best_of(view, ("8C takes 2D 6S", 2.43), ("7S takes 7D", 2.40))
    assert "The 7 is just as good." in recommend(best, NAMES)
    for tell in (recommend, brief, explain):
        assert "2 unseen cards can take the 7 of coins" in tell(best, NAMES)


def test_a_card_that_nobody_can_take_is_not_at_risk():
    view = scopone(
        "2D 3B 4D 7C 8S",
        "9B 10C",
        "1S 1B 5S 5B 9D 9S",
        "1D 1C 2C 2S 3D 3C 3S 6B 7D 7S 7B 8B 9C 10S",
    )
    assert "at risk" not in explain(best_of(view, ("4D", 0.0), ("8S", -0.2)), NAMES)
    assert "4 of coins off" not in explain(best_of(view, ("8S", 0.0), ("4D", -0.2)), NAMES)


def test_a_point_won_either_way_gives_way_to_the_capture_that_the_other_move_allows():
    ours = "1D 1B 3C 5D 5S 6D 6S 6B 7D 7B 8C 8B 9D"
    view = scopone("3D 4D", "2D 4B 5C 7S", ours, "3B 10D 10S")
    ranked = with_chances(values(("4D takes 4B", 3.8), ("3D", 2.0)), Category.COINS, 1.0, 1.0)
    ranked = with_chances(ranked, Category.CARDS, 0.9, 0.1)
    best = with_reasons(view, ranked)[0]
    assert recommend(best, NAMES) == (
        "Take the 4: laying the 3 would let a King take the 2, the 3 and the 5."
    )
    assert "point for coins" not in explain(best, NAMES)


def test_what_a_capture_wins_is_no_reason_if_it_can_wait():
    view = scopone("4D 9D", "3S 8D 9S 10S", "1S 1B 5D 7D 7S 10D", "6D 6C 6S 7C 8C")
    told = Comparer(view).telling(*values(("9D takes 9S", 0.0), ("4D", 0.0)), 0.0)
    assert Motive.TAKES_COIN not in {each.merit.motive for each in told}
    assert told[0].merit.reply.take == parse_cards("3S 4D")


def test_a_card_that_can_wait_is_no_reason_if_the_other_can_too():
    view = scopone("1S 5S 8C 9S", "5C 8S 9C", "8D 8B 9D 9B", "1D 2D 5D 5B 6D 6B 7C 7B 10D 10S")
    best = best_of(view, ("9S takes 9C", 2.5), ("8C takes 8S", 2.3))
    assert Motive.LAST_OF_RANK not in motives(best)


def test_taking_a_pair_is_not_explained_by_its_being_two_cards():
    view = opening(rules_of("scopa-italiana"), "8B 9B 10B 10S", "8C 5C 4S").view(0)
    best = best_of(view, ("8C takes 8B", 0.4), ("5C", 0.0))
    found = differences(MoveFacts(view, best.move), MoveFacts(view, move("5C")))
    merits = {each.merit.motive for each in found}
    assert Motive.TAKES_IT_FIRST in merits and Motive.TAKES_CARDS not in merits


def test_level_moves_are_never_also_called_worse_and_a_twin_is_passed_over():
    view = opening(rules_of("scopa-italiana"), "8B 9B 10B 10S", "1D 5D 5B").view(0)
    best, twin, near = with_reasons(view, values(("5B", 0.0), ("5D", -0.01), ("1D", -0.14)))
    assert "Just as good: laying the ace." in explain(best, NAMES)
    assert "worse" not in explain(best, NAMES) + explain(twin, NAMES) + explain(near, NAMES)
    assert "aying the 5" not in explain(best, NAMES)


def test_with_no_plain_difference_the_point_that_moves_is_named():
    ours = "1D 1C 1S 1B 3D 3C 3B 4D 7C 7S 8C 8S 9C 9S 9B 10C 10S 10B"
    view = scopone("2D 5D 6B", "4C 9D 10D", ours, "6D 6C 6S 7D 7B 8D 8B")
    ranked = values(("2D", -0.1), ("5D", -0.6))
    counted = with_chances(ranked, Category.PRIMIERA, 0.6, 0.35)
    assert brief(with_reasons(view, counted)[0], NAMES).endswith("primiera (60% against 35%).")
    assert brief(with_reasons(view, counted)[1], NAMES).endswith("primiera (35% against 60%).")


def test_no_reason_has_a_bracketed_count():
    for reason in every_reason(lowest_wins=False):
        assert not re.search(r"\(\d", clause_of(reason, NAMES))


def test_a_capture_set_up_by_a_discard_takes_that_discard():
    view = opening(rules_of("scopa-italiana"), "4S 10B 9B 10S", "6D 2C 2B").view(0)
    for laid, rival, is_built in (("2C", "6D", True), ("6D", "2C", False)):
        found = differences(MoveFacts(view, move(laid)), MoveFacts(view, move(rival)))
        plans = [e.merit.move for e in found if e.merit.move and not e.merit.reply]
        assert all(move(laid).card in plan.take for plan in plans)
        assert bool(plans) == is_built


def test_a_coin_is_no_reason_when_the_point_is_won_either_way():
    view = scopone("4D 8S 10D", "4B 10C", "1D 2D 5D 6D 7D", "4C 4S 9B 9C 9S 3S")
    ranked = with_chances(values(("4D takes 4B", 0.4), ("8S", 0.0)), Category.COINS, 1.0, 0.99)
    best = with_reasons(view, ranked)[0]
    found = differences(MoveFacts(view, best.move), MoveFacts(view, move("8S")))
    assert found[0].merit.motive is Motive.SETTLES_POINT
    assert "point for coins" not in explain(best, NAMES)


def test_a_mulinello_needs_cards_left_to_turn_it():
    view = scopone("4C 10D", "2D 10S", "2S 2B 5C 5B 6S 6B", "4D 6D 8S")
    assert "mulinello" not in explain(best_of(view, ("10D takes 10S", 5.4), ("4C", 3.1)), NAMES)


def test_a_capture_that_either_card_would_set_up_is_no_reason():
    view = opening(rules_of("escoba"), "3C 7D 10C 10B", "1B 2S 4D").view(0)
    ours = parse_cards("1D 1S 2C 4B 5C 5S 6D 7C 7B 8S 9C 10S 10B")
    theirs = parse_cards("2D 3D 3S 3B 4C 4S 5D 5B 6C 8C 8B 9B")
    board = replace(view.board, table=parse_cards("3C 7D 10C"), piles=(ours, theirs), stock_size=6)
    view = replace(view, board=board)
    told = explain(best_of(view, ("1B", 0.0), ("4D", -0.3)), NAMES)
    assert "set up" not in told and "less to take" not in told


def test_a_card_that_sweeps_after_this_move_is_not_held_against_the_other():
    view = opening(rules_of("scopa-italiana"), "3B 5S 5B 6D", "7D 7S 9B").view(0)
    assert "let a King" not in explain(best_of(view, ("9B takes 3B 6D", 1.1), ("7S", 0.5)), NAMES)


def test_a_whole_point_is_never_called_level():
    view = opening(rules_of("scopa"), "2C 3B 7D 8D", "10B 9S 9C").view(0)
    noisy = [
        MoveValue(move("10B takes 3B 7D"), 0.6, 0),
        MoveValue(move("10B takes 2C 8D"), -0.4, 1),
    ]
    told = explain(with_reasons(view, noisy)[0], NAMES)
    assert "7 of coins" in told and "as good" not in told


def test_what_the_move_does_is_told_before_what_another_would_do():
    opening_avoided = Reason(Motive.AVOIDS_OPENING, move=move("7C"), reply=move("7S takes 7C"))
    settled = Reason(Motive.SETTLES_POINT, category=Category.COINS)
    assert explain(Advice(move("4D takes 4B"), 1.0, 0.0, (opening_avoided, settled)), NAMES) == (
        "That is enough to win the point for coins. Laying the 7 would let them pair it."
    )


def test_the_wrong_suit_is_the_fault_when_the_right_one_was_as_good_as_the_best():
    view = opening(rules_of("scopa-italiana"), "4C 3B 6S 9C", "7D 7C 10B").view(0)
    ranked = values(("10B takes 4C 6S", 2.3), ("7D takes 3B 4C", 2.28), ("7C takes 3B 4C", 1.1))
    assert "7 of coins" in clause_of(with_reasons(view, ranked)[2].reasons[0], NAMES)


def test_advice_lists_the_level_moves_and_the_card_that_it_fears():
    view = opening(rules_of("scopa-italiana"), "3B 4S 1S 9C", "9B 6C 2B").view(0)
    best = best_of(view, ("9B takes 9C", 0.0), ("2B", -0.05), ("6C", -0.6))
    assert best.level == (move("2B"),)
    assert (best.fear.seat, best.fear.reply) == (1, move("8D takes 3B 4S 1S"))
    assert best.fear.sweeps and {card.value for card in best.fear.cards} == {8}
