"""A reason names what really sets a move apart, each in a position from self-play."""

from dataclasses import replace

import pytest

from game.ai.players import is_compiled
from game.cli.public_view import view_of
from game.cli.requests import MoveText, ViewRequest
from game.coach.advice import Motive, Reason
from game.coach.hints import advise
from game.coach.reading import Clue, Evidence, SeatRelation
from game.coach.reasons import Reasoner
from game.coach.review import review_move
from game.engine.cards import parse_cards
from game.i18n.advice import brief, explain, recommend
from game.i18n.reason_words import clause_of
from tests.coach.test_telling import NAMES
from tests.engine.positions import move

pytestmark = pytest.mark.skipif(not is_compiled(), reason="needs the compiled search's precision")


def seen(rules, table, played, hand, **more):
    moves = [
        MoveText(card, take) for card, *take in map(str.split, filter(None, played.split(",")))
    ]
    return view_of(
        ViewRequest(rules=rules, start_table=table.split(), moves=moves, hand=hand.split(), **more)
    )


def hint(view):
    return recommend(advise(view)[0], NAMES)


def more(view):
    return explain(advise(view)[0], NAMES)


def review(view, played):
    found = review_move(view, move(played))
    return explain(found.played, NAMES), brief(found.best, NAMES)


def test_a_move_is_told_from_its_level_twin_by_its_suit():
    view = seen(
        "scopone",
        "9C 8S 9B 10B",
        "4B, 4D 4B, 10C 10B, 1B, 10S 1B 9B, 2B, 3S, 10D 2B 8S, 4S, 7C 3S 4S, 9D 9C, 9S",
        "1C 6C 7D 8D 8B 4C",
    )
    assert more(view).endswith("points worse: you put one of your coins at risk.")
    view = seen("scopone", "6S 5B 1B 7S", "8S 1B 7S, 9C, 5C 5B, 1S, 4S", "1C 1D 6B 9D 5D 3S 2C 9B")
    assert more(view).endswith("points worse: you pick up no coins.")


def test_a_fault_that_a_good_move_has_too_is_not_given():
    view = seen("scopa-italiana", "7D 7B 7C 8B", "8S 8B, 6D, 3B, 1S, 3C 3B, 5D, 10C", "8C 4C 5C")
    assert more(view).endswith("points worse: you pass up a capture.")
    view = seen("scopone", "3B 2S 5D 6C", "", "1B 4D 2C 9C 3C 3D 4B 8C 10C")
    assert more(view).endswith("with the 3 of cups does 0.3 points worse.")
    assert "would let" not in more(view)


def test_a_sweep_that_every_move_risks_is_said_to_be_so():
    view = seen("scopa-d-assi", "8C 6S 2S 5S", "5C 5S, 2C 2S, 3B", "6C 10B")
    assert hint(view).endswith("4 unseen cards can sweep, whatever you play.")


def test_banking_the_seven_of_coins_comes_before_an_inference():
    view = seen(
        "scopone-scientifico",
        "",
        "8S, 8C 8S, 8D, 3B, 3S 3B, 5S, 1B, 1D 1B, 5B 5S, 4B, 7S, 3C",
        "2B 4S 7D 1S 10D 9B 8B",
        scores=[2, 6],
    )
    assert hint(view) == "Take the 7: you bring the 7 of coins home."


def test_what_a_later_player_lacks_only_lowers_a_risk():
    def told(role):
        lacks = Evidence(Clue.PASSED_UP, 1, parse_cards("7S"), 7, 0.1, 0.4, role=role)
        reason = Reason(Motive.READ_SAFE, reply=move("7D takes 3C 4B"), evidence=lacks)
        return clause_of(reason, NAMES)

    assert told(SeatRelation.PREVIOUS).endswith("lowers the risk of losing the 3 and the 4")
    assert told(SeatRelation.NEXT).endswith("the card that would take the 3 and the 4")


def test_a_level_move_is_not_called_worse_for_the_match_and_its_points_are_told():
    view = seen(
        "scopone-scientifico",
        "",
        "4C, 4B 4C, 6S, 10B, 4S, 2B, 6D 6S, 4D 4S, 8C, 8D 8C, 1C, 2D 2B, 5S, 1S 1C, 7B, 7S "
        "7B, 2C, 5B 5S, 10C 10B, 10S, 6C, 3C, 6B 6C, 3D 3C, 8B, 10D 10S, 1B, 1D 1B, 9S, 9D "
        "9S, 3B",
        "9C 5C 8S",
        scores=[2, 7],
    )
    best, richer, _ = advise(view)
    assert richer.move in best.level
    assert "is as good for the match, and scores more this round" in recommend(best, NAMES)
    assert "less likely to win" not in explain(best, NAMES) + explain(richer, NAMES)


def test_on_an_empty_table_the_lesson_is_the_pair_and_not_a_coin_or_a_lesser_risk():
    view = seen(
        "scopone",
        "10C 9D 7D 1S",
        "1C 1S, 7C 7D, 4B, 9B 9D, 10B 10C, 8C, 4C 4B, 5S, 4S, 5D 5S, 8S 8C, 1B, 5B 1B 4S",
        "3D 10D 6D 8D 3C 2S",
    )
    fault, merit = review(view, "10D")
    assert merit.startswith("You lay from a pair")
    assert "at risk, so" not in fault
    assert "can sweep, but the best move is no safer" in fault


def test_a_card_that_comes_home_anyway_is_not_feared_for():
    view = seen(
        "scopa-italiana",
        "8B 2C 2S 6B",
        "10S 2C 2S 6B, 9S, 2B, 10B 2B 8B, 4S, 4B 4S, 3B, 6S, 6D 6S, 9B 9S, 7C, 9C, 3D 3B",
        "5B 1C 7B",
        scores=[7, 10],
    )
    assert hint(view).startswith("Take the 7: you get 2 sevens towards the primiera")


def test_a_seven_thrown_away_is_named_before_bare_figures():
    view = seen(
        "scopone-scientifico",
        "",
        "2S, 10S, 1C, 2C 2S, 8S, 8C 8S, 5B, 1S 1C, 6C, 5D 5B, 5C, 6S 6C, 6B, 5S 5C, 9B, 9C "
        "9B, 8D, 8B 8D, 2D, 10C 10S, 10B",
        "7S 7C 3D 1B 3B",
        scores=[5, 1],
    )
    assert review(view, "7C")[0].startswith("You put the 7 of cups at risk. You are less likely")


def test_a_capture_is_not_argued_for_by_the_pairing_of_some_card_laid():
    view = seen(
        "scopone",
        "8S 8D 2S 3B",
        "5B 2S 3B, 1S, 1C 1S, 1B, 1D 1B, 6B, 2B, 10B 2B 8D, 6S 6B, 5C, 9C, 5D 5C, 5S",
        "7S 9B 7C 6D 3C 10D",
        scores=[10, 9],
    )
    assert hint(view) == "Take the Knight: if you wait, they may get the Knight of cups first."


def test_a_choice_of_ranks_is_no_reason_to_pass_up_a_capture():
    view = seen(
        "scopone-scientifico",
        "",
        "1B, 1C 1B, 10S, 2B, 3B, 2D 2B, 4B, 3D 3B, 1D, 6C, 7D 1D 6C, 8S, 4D 4B, 9B, 9D 9B, "
        "1S, 4S, 5D 1S 4S, 4C",
        "2C 2S 9S 6B 8D 3C",
    )
    assert "different ranks" not in " ".join(review(view, "8D takes 8S"))


def test_the_real_choice_does_not_give_way_to_a_seven_that_nobody_would_lay():
    view = seen(
        "scopone-scientifico",
        "",
        "1C, 1D 1C, 1S, 5C, 6B 1S 5C, 4C, 4B 4C, 6C, 6S 6C, 4S, 10B, 3S, 7D 3S 4S, 2B, 3C, 3D"
        " 3C, 1B, 2S 2B, 10D 10B, 5B, 9S, 8B, 10C 1B 9S, 8D 8B, 10S, 5S 5B, 3B, 8S",
        "7C 9D 2D",
    )
    assert hint(view).startswith("Lay the 2 instead of laying the Knight: you more often end up")


def test_a_dear_card_is_laid_while_the_partner_can_still_take_it():
    view = seen(
        "scopone-scientifico",
        "",
        "1B, 10C, 5C, 1S 1B, 9S, 10S 10C, 3B, 8S 3B 5C, 9D 9S, 10B, 6C, 9B, 5S, 3S, 8D 3S 5S,"
        " 10D 10B, 2B, 2D 2B, 4C, 9C 9B, 8B, 4D 4C, 6D 6C, 8C 8B, 5B, 4S, 3C, 4B 4S, 3D 3C, "
        "6S, 5D 5B, 2S, 1D, 7S 1D 6S",
        "6B 7D",
    )
    assert hint(view).endswith("this is your partner’s last chance to take the 7 of coins.")
    assert review(view, "6B")[0].startswith("You keep the 7 of coins until it is too late")


def test_the_capture_that_completes_the_sevens_says_so():
    view = seen(
        "escoba",
        "5D 5C 3B 9B",
        "3D 3B 9B, 2S, 5S 5D 5C, 1C, 1S, 8B, 10C, 9C, 9D, 9S, 2D 1C 1S 2S 9D, 10S, 7C 8B, 1D,"
        " 4B 1D 10S, 10B, 10D, 7D, 8C 7D, 6C 9C, 3C, 6B 9S, 7S, 7B",
        "4S 8D 1B",
    )
    fault, merit = review(view, "8D takes 7S")
    assert fault.startswith("You do not yet make sure of all four sevens.")
    assert merit == "You complete all four sevens."


def test_the_card_left_for_a_partner_is_named():
    view = seen(
        "scopone-scientifico",
        "",
        "8C, 3S, 9B, 3B 3S, 9C 9B, 6C, 5S, 1C, 7B 1C 6C, 3D, 5B 5S, 4B, 5D, 5C 5D, 7D 3D 4B, "
        "3C, 8D 8C, 2C, 2D 2C, 1B, 1S 1B, 10S, 2B, 10C 10S, 2S 2B",
        "6D 4C 9D 7C",
    )
    assert "probably still has a 4, and could then take the 4 of cups" in hint(view)


def test_a_match_that_no_guess_wins_is_not_given_a_chance():
    view = seen(
        "scopone-scientifico",
        "",
        "2S, 2B 2S, 1C, 1D 1C, 2C, 10S, 9S, 9D 9S, 9B, 9C 9B, 1S, 7S, 8D 1S 7S, 3C, 5C 2C 3C,"
        " 10C 10S, 2D, 1B, 3B 1B 2D, 7B, 6S, 3S, 10D 3S 7B, 6C 6S, 6B, 3D, 6D 6B, 7C, 5B, 5D "
        "5B, 5S, 7D 7C, 8S 3D 5S, 8B, 8C 8B",
        "10B 4S",
        scores=[10, 2],
    )
    assert more(view).endswith("No way to win the match has been found.")


def test_two_cards_of_a_rank_in_a_capture_are_told_apart():
    reason = Reason(Motive.OPENS_CAPTURE, reply=move("8D takes 4S 4B"))
    assert "the 4 of swords and the 4 of batons" in clause_of(reason, NAMES)


def test_one_card_at_risk_is_not_two_faults():
    view = seen(
        "scopone-de-trente",
        "5D 4C 1B 2S",
        "3D 1B 2S, 8C, 4D 4C, 3C, 1C, 1D 1C, 2C, 2D 2C, 9B, 5C 5D, 9C 9B, 5B, 1S, 6C 1S 5B, "
        "10S, 3S 3C, 9S, 8B 8C, 4B, 3B, 7B 3B 4B, 10D 10S, 2B, 5S, 10C, 7S 2B 5S",
        "6S 4S 8S",
    )
    assert review(view, "8S")[0].startswith("One unseen card can take the Knave of swords. It does")


def test_fewer_is_never_said_of_a_move_that_takes_more_than_the_advised_one():
    view = seen("scopa", "8B 1D 9D 7C", "", "7S 9B 10S", players=4, teams=2)
    values = {each.move: each for each in advise(view)}
    seven, king = values[move("7S takes 7C")], values[move("10S takes 1D 9D")]
    level = replace(king, value=seven.value)
    knight = replace(values[move("9B takes 9D")], value=seven.value - 0.5)
    told = explain(Reasoner(view).for_good_move(seven, [level, knight]), NAMES)
    assert "with the Knight" in told and "fewer coins" not in told
