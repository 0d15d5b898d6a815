"""Which move the best is told from, what is said where nothing plain differs, and the variants."""

import re
from dataclasses import replace

import pytest

from game.ai.players import is_compiled
from game.coach.advice import Motive, Reason
from game.coach.comparing import Comparer
from game.coach.hints import advise
from game.coach.inference import Inference, with_inference
from game.coach.judging import with_reasons
from game.coach.reading import Clue, Evidence
from game.coach.reasons import Reasoner
from game.coach.review import review_move
from game.engine.cards import parse_cards
from game.engine.scoring import Category
from game.engine.seating import Seating
from game.i18n.advice import brief, explain, recommend
from game.i18n.figures import follow_figures
from game.i18n.reason_words import clause_of
from tests.cli.running import ask
from tests.coach.games import states_of
from tests.coach.test_telling import NAMES, best_of, values, with_chances
from tests.engine.positions import TWO, move, opening, rules_of

compiled = pytest.mark.skipif(not is_compiled(), reason="needs the compiled search's precision")


def scientifico(hand, played=""):
    """Each move's explanation, best first."""
    moves = [move(each.strip()) for each in played.split(",") if each]
    moves = [{"card": str(each.card), "take": list(map(str, each.take))} for each in moves]
    request = {"rules": "scopone-scientifico", "start_table": [], "moves": moves, "seed": 0}
    return {e["card"]: e["why"] for e in ask("analyse", **request, hand=hand.split())["moves"]}


def opened(rules, table, hand, ours="", theirs=""):
    view = opening(rules_of(rules), table, hand).view(0)
    return replace(view, board=replace(view.board, piles=(parse_cards(ours), parse_cards(theirs))))


@compiled
def test_one_pair_is_told_from_the_others():
    whys = scientifico("10S 6C 3C 7B 2C 1B 10C 3S 1D 6B")
    assert whys["1B"].startswith("If they lay anything but a King, your partner may sweep.")
    assert "Laying the 3 of" in whys["1B"]
    assert all(whys[card].startswith("You leave them more cards to lay") for card in ("3S", "10S"))


@compiled
def test_a_lay_is_told_from_the_capture_that_it_passes_up():
    played = "1B, 1S takes 1B, 5B, 10S, 7B, 5D takes 5B, 6B, 7D takes 7B, 5S, 6D takes 6B "
    why = scientifico("9B 4S 8B 3C 7C 5C 2B 6S", played)["2B"]
    assert "eleven or more cannot be swept" in why and "the 7 of cups" not in why
    assert re.search("Taking the 5 of swords with the 5 of cups .*: 3 unseen cards can sweep", why)


@compiled
def test_a_lay_is_not_told_from_a_seven_thrown_away():
    played = (
        "4C, 8C, 6B, 4B takes 4C, 9S, 6D takes 6B, 6S, 8S takes 8C, 7B, 9D takes 9S, 10B, 7D "
        "takes 7B "
    )
    whys = scientifico("1B 8D 2D 4D 7C 9B 5C", played)
    assert "if they take just the King of batons, your partner may sweep" in whys["4D"]
    assert "Laying the 5" in whys["4D"] and "7" not in whys["4D"]
    assert not any(why.startswith("It does") for why in whys.values())


@compiled
def test_the_seven_of_coins_kept_back_is_explained_even_if_taking_with_it_is_level():
    played = (
        "10B, 6B, 2S, 6C takes 6B, 8S, 2D takes 2S, 4C, 4S takes 4C, 4D, 8C takes 8S, 10D "
        "takes 10B, 9C, 5C, 1C, 6D takes 1C 5C, 10S, 9B takes 9C, 2B, 4B takes 4D, 3C, 5D "
        "takes 2B 3C, 1B, 2C, 1D takes 1B, 10C takes 10S, 6S, 8D takes 2C 6S, 9D, 7S "
    )
    card, why = next(iter(scientifico("7D 1S 5B", played).items()))
    assert card == "7D" or re.search("probably|likel", why)


def test_no_sentence_comes_twice_where_points_are_unwanted():
    piles = [["4S", "1B", "3C"], []]
    request = {"hand": ["8D", "9D"], "table": ["2S", "5D", "5S", "6C"], "piles": piles}
    for each in ask("analyse", rules="scopa-a-perdere", **request)["moves"]:
        sentences = each["why"].removesuffix(".").split(". ")
        assert len(set(sentences)) == len(sentences)


def test_a_hint_names_the_capture_passed_up_even_beside_a_level_lay():
    view = opened("scopa-italiana", "1S 3B 4S 9C", "9B 2C 6B")
    best = best_of(view, ("2C", 0.0), ("6B", -0.05), ("9B takes 9C", -0.6))
    assert recommend(best, NAMES) == (
        "Lay the 2 instead of taking the Knight: you leave 19, and eleven or more cannot be swept. "
        "The 6 is just as good."
    )


def test_a_move_behind_a_worse_one_is_not_level_however_noisy_its_value():
    view = opened("scopa-italiana", "8B 9B 10B 10S", "1C 2C 3C")
    best, second, third = values(("1C", 0.0), ("2C", -0.2), ("3C", -0.4))
    assert with_reasons(view, [best, second, replace(third, error=0.3)])[0].level == ()


def test_a_true_difference_is_dropped_if_its_point_does_not_move():
    view = opened("scopa-italiana", "8B 9B 10B 10S", "2C 2D 3C")
    ranked = values(("3C", 0.0), ("2D", -0.3))
    assert "2 of coins off the table" in brief(with_reasons(view, ranked)[0], NAMES)
    counted = with_chances(ranked, Category.PRIMIERA, 0.6, 0.45)
    best, other = with_reasons(view, counted)
    assert recommend(best, NAMES) == (
        "Lay the 3 instead of laying the 2 of coins: you are likelier to get the primiera "
        "(60% against 45%)."
    )
    follow_figures(lambda: False)
    try:
        assert brief(other, NAMES) == "You are less likely to get the primiera."
    finally:
        follow_figures()


@compiled
def test_no_review_in_scopone_leads_with_its_gap():
    told = []
    for state in states_of(rules_of("scopone-scientifico"), Seating(4, 2), 3)[6:30:3]:
        view = state.view(state.board.to_move)
        review = review_move(view, view.legal_moves()[0])
        told += [explain(review.played, NAMES)] * (review.cost > 0.2)
    assert len(told) > 3 and not any(re.match("It does|Another move", each) for each in told)


@compiled
def test_the_chance_of_a_card_is_that_of_the_solved_ending():
    for seed in range(3):
        state = states_of(rules_of("scopa-italiana"), TWO, seed)[-3]
        view = state.view(state.board.to_move)
        for each in advise(view):
            ending = Comparer(view).after(each.move).ending
            assert {card for card, chance in each.card_chances.items() if chance} == set(
                ending.pile
            )
            assert each.last_capture == (ending.last_capturer == view.seat)


def test_evidence_is_not_held_against_a_level_move_and_does_not_stand_alone():
    view = opened("scopa-italiana", "8B 9B 10B 10S", "2C 2D 3C")
    evidence = Evidence(Clue.PASSED_UP, 1, parse_cards("8B"), 8, 0.1, 0.4)
    reason = Reason(Motive.READ_FAVOURS, evidence=evidence, move=move("2D"))
    read = Inference(move("3C"), move("2D"), reason, None)
    level, ahead = (best_of(view, ("3C", 0.0), ("2D", gap)) for gap in (-0.05, -0.3))
    assert with_inference(level, read) == level
    assert recommend(with_inference(ahead, read), NAMES).endswith(
        "probably has no Knave; you keep the 2 of coins off the table."
    )


PLAYED_FOR = [
    ("scopa-napola", "3D", "1D 2D", "", "you win the 3 of coins, so you complete the napola"),
    ("scopa-napola", "3D", "", "1D", "you win the 3 of coins, so they cannot complete the napola"),
    ("scopa-napola", "4D", "1D 2D 3D", "", "you win the 4 of coins, which matters for the napola"),
    ("scopa-napola", "3D", "2D", "1D", "the 3 of coins counts towards the point for coins"),
    ("cirulla", "3D", "1D 2D", "", "you win the 3 of coins, so you complete the piccola"),
    ("cirulla", "8D", "9D 10D", "", "you win the Knave of coins, so you complete the grande"),
    ("scopa-re-bello", "10D", "", "", "you win the King of coins, and the re bello is a point"),
    (
        "il-ponino",
        "9D",
        "",
        "9S",
        "you win the Knight of coins, so they cannot complete the ponino",
    ),
    ("chkobba", "7C", "", "", "you get 2 sevens towards the barmila"),
    ("scopa-frac", "8D", "", "", "you pick up 2 aces and court cards, at a point each"),
]


@pytest.mark.parametrize(("game", "prize", "ours", "theirs", "reason"), PLAYED_FOR)
def test_what_a_variant_is_played_for_is_named(game, prize, ours, theirs, reason):
    taker = prize[:-1] + "B"
    view = opened(game, f"{prize} 5C 6C 6S", f"{taker} 5B 2S", ours, theirs)
    best, rival = values((f"{taker} takes {prize}", 1.0), ("5B takes 5C", 0.6))
    best = Reasoner(view).for_good_move(best, [rival])
    assert clause_of(best.reasons[0], NAMES) == reason


@compiled
def test_banking_the_seven_of_coins_is_told_from_the_same_capture_with_a_plain_seven():
    best = advise(opened("scopa-italiana", "2C 3B 4D 9D", "1C 7D 7B"))[0]
    assert best.move == move("7D takes 3B 4D")
    assert "you bring the 7 of coins home" in recommend(best, NAMES)


def test_no_card_is_said_to_help_towards_a_point_that_is_out_of_reach():
    view = opened("scopa-italiana", "4D 9C 10S 8B", "4B 2S 3C")
    took, laid = values(("4B takes 4D", 0.5), ("2S", 0.0))
    counted = [
        replace(each, chances={Category.COINS: 0.0}, rival_chances={Category.COINS: theirs})
        for each, theirs in ((took, 0.4), (laid, 0.9))
    ]
    told = with_reasons(view, [replace(each, rounds_counted=500) for each in counted])[0]
    assert "they are less likely to get the point for coins" in brief(told, NAMES)
