"""Advice that tells a move from the next best, and the ideas that it names."""

import re
from dataclasses import replace

import pytest

from game.ai.players import is_compiled
from game.coach.endings import ending_after
from game.coach.hints import advise
from game.coach.memory import unpaired_ranks
from game.coach.themes import MoveTheme, themes_of
from game.engine.cards import PACK, parse_cards, without
from game.engine.scoring import point_difference, score_round
from game.engine.seating import Seating
from game.engine.state import apply, start_round
from game.i18n.advice import brief, explain, recommend
from game.i18n.card_names import CardNames
from tests.cli.running import ask
from tests.coach.games import states_of
from tests.engine.positions import TWO, move, opening, rules_of

NAMES = CardNames()
TEAMS = Seating(4, 2)
LONG_HAND = "7C 3C 9B 10S 5B 5S 4C 2B 5D 4D"
compiled = pytest.mark.skipif(not is_compiled(), reason="needs the compiled search's precision")


def opened(rules, table, hand, pile=""):
    view = opening(rules_of(rules), table, hand).view(0)
    return replace(view, board=replace(view.board, piles=(parse_cards(pile), ())))


def scopone(table, *hands):
    """Each hand is filled up with the lowest cards left."""
    rules = rules_of("scopone" if table else "scopone-scientifico")
    rest = iter(sorted(without(PACK, parse_cards(" ".join((table, *hands))))))
    deck = []
    for hand in (*hands, "", "", "")[:4]:
        deck += parse_cards(hand)
        deck += [next(rest) for _ in range(rules.hand_size - len(hand.split()))]
    return start_round(rules, TEAMS, (*deck, *parse_cards(table)))[0]


@compiled
def test_a_declined_sweep_is_explained_and_its_risk_named():
    best, sweep, *_ = advise(opened("cirulla", "4D 2D 7D 3S", "1C 5D 2B"), 0)
    assert (best.move, len(sweep.move.take)) == (move("2B takes 2D 4D 7D"), 4)
    assert recommend(best, NAMES).endswith(
        ": you keep the ace of cups to take a whole table later, though 6 unseen cards can sweep."
    )
    assert explain(best, NAMES).startswith("You pass up a sweep, but you keep the ace of cups")
    assert "Taking 4 cards with the ace of cups does 0." in explain(best, NAMES)


@compiled
def test_scopones_opening_lead_does_not_depend_on_the_seed():
    request = {"rules": "scopone-scientifico", "start_table": [], "hand": LONG_HAND.split()}
    gaps = []
    for seed in (0, 1):
        moves = {each["card"]: each for each in ask("analyse", **request, seed=seed)["moves"]}
        assert next(iter(moves)) in ("5B", "5S")
        assert 0 < moves["4C"]["error"] < 0.2
        gaps.append(moves["5B"]["value"] - moves["4C"]["value"])
    assert abs(gaps[0] - gaps[1]) < 0.4


def test_moves_that_all_keep_the_seven_of_coins_are_not_told_apart_by_it():
    *others, last = advise(opened("scopa-italiana", "8S 9S 10B 10S", "7D 2C 3B"), 1)
    assert last.move == move("7D")
    assert brief(last, NAMES) == "You put the 7 of coins at risk."
    assert not any("7 of coins" in brief(each, NAMES) for each in others)


def test_a_safe_total_is_no_reason_when_the_other_move_leaves_one_too():
    for each in advise(opened("scopa-italiana", "8S 8B 9C 10S", "2D 5C 5B"), 1):
        assert not re.search("sweep|swept", explain(each, NAMES))


def test_a_card_in_ones_own_hand_is_brought_home_and_not_taken():
    best, *others = advise(opened("scopa-italiana", "3S 4B 9C 10S", "7D 9S 2B"), 1)
    assert brief(best, NAMES) == "You bring the 7 of coins home."
    assert {brief(each, NAMES) for each in others} == {
        "You still have to bring the 7 of coins home."
    }


def test_a_solved_ending_worth_four_points_shows_its_line():
    state = states_of(rules_of("scopa-italiana"), TWO, 40)[-6]
    best, second, *_ = advise(state.view(state.board.to_move), 1)
    assert best.value - second.value == 4
    assert explain(best, NAMES).startswith(
        "You get the last capture, so in the end you win the point for cards. In the end you win "
        "the 7 of coins. Best play from there: they lay the 4 of cups; you take the 2 of batons and"
    )


@compiled
@pytest.mark.parametrize("name", ["scopa-italiana", "escoba", "cirulla", "scopa-a-perdere"])
def test_a_line_can_be_played_and_ends_as_the_search_says(name):
    rules = rules_of(name)
    for seed in range(4):
        state = states_of(rules, TWO, seed)[-7]
        view = state.view(state.board.to_move)
        best, second, *_ = ranked = advise(view, 1)
        for advice in ranked:
            end = state
            for each in (advice.move, *(turn.move for turn in advice.line)):
                end, _ = apply(end, each)
            assert end.board.is_over
            assert point_difference(rules, score_round(end.board).points, view.seat) == advice.value
        if best.value > second.value:
            assert re.search("[Ii]n the end|sweep|enough to win", brief(best, NAMES))


def test_no_line_is_shown_while_cards_are_hidden_in_several_hands():
    state = states_of(rules_of("scopone"), TEAMS, 1)[-7]
    view = state.view(state.board.to_move)
    assert ending_after(view, view.legal_moves()[0]) is None


IDEAS = [
    (MoveTheme.ELEVEN, ("scopa", "9S 4B 4C 2D", "10S 9B 3C"), "3C", "9B takes 9S"),
    (
        MoveTheme.SAFE_TOTALS,
        ("escoba", "9S 2B 1C 1D", "6S 1B 5C"),
        "6S takes 9S",
        "1B",
    ),
    (
        MoveTheme.DEAD_TOTAL,
        ("scopa", "1S 2B 5C 6D", "6B 9C 3S", "8D 8C 8S 8B"),
        "6B takes 6D",
        "9C takes 1S 2B 6D",
    ),
    (
        MoveTheme.LAST_OF_RANK,
        ("scopa", "9S 8B 10C 10D", "9B 8C 1S", "9D 9C"),
        "8C takes 8B",
        "9B takes 9S",
    ),
    (MoveTheme.SPARIGLIO, ("scopa", "2S 3B 9C 10D", "5B 9S 1S"), "5B takes 2S 3B", "9S takes 9C"),
    (MoveTheme.LONG_RANK, ("scopa", "8S 9B 9C 10D", "3B 3S 4S"), "3B", "4S"),
    (MoveTheme.PRIMIERA, ("scopa", "6S 9B 9C 10S", "6B 9S 1S"), "6B takes 6S", "9S takes 9B"),
    (
        MoveTheme.ENOUGH,
        ("scopa", "9D 8B 10C 10S", "9S 8S 1S", "1D 2D 3D 4D 5D"),
        "9S takes 9D",
        "1S",
    ),
]


@pytest.mark.parametrize(("theme", "cards", "better", "worse"), IDEAS, ids=[e[0] for e in IDEAS])
def test_an_idea_holds_for_one_move_and_not_for_the_other(theme, cards, better, worse):
    view = opened(*cards)
    assert {move(better), move(worse)} <= set(view.legal_moves())
    assert theme in themes_of(view, move(better), move(worse))
    assert theme not in themes_of(view, move(worse), move(better))
    assert themes_of(view, move(better), move(better)) == []


def test_the_dealer_pairs_ranks_again():
    state = opening(rules_of("scopa"), "2S 3B 9C 2C", "5B 1S 1B", "3C 5S 9S")
    state, _ = apply(state, move("5B takes 2S 3B"))
    assert unpaired_ranks(state.board) == [2, 3, 5]
    view = replace(state.view(1), board=replace(state.board, table=parse_cards("2C 3S 9C")))
    assert MoveTheme.SPARIGLIO in themes_of(view, move("5S takes 2C 3S"), move("9S takes 9C"))


def test_a_partners_card_is_returned_and_a_sweep_starts_a_mulinello():
    state = scopone("", "9D 10D", "9C 8D", "9S 8C", "10C")
    for each in ("9D", "9C takes 9D"):
        state, _ = apply(state, move(each))
    assert themes_of(state.view(2), move("9S"), move("8C"))[-1] is MoveTheme.PARTNER_CARD
    assert MoveTheme.PARTNER_CARD not in themes_of(state.view(2), move("8C"), move("9S"))
    state, _ = apply(scopone("", "9D 10D", "9C 8D"), move("9D"))
    assert MoveTheme.MULINELLO in themes_of(state.view(1), move("9C takes 9D"), move("8D"))


@pytest.mark.parametrize(
    ("name", "theme"), [("scopa-italiana", MoveTheme.LAST_CAPTURE), ("escoba", MoveTheme.LEFTOVERS)]
)
def test_the_last_capture_is_named_when_the_line_gets_it(name, theme):
    named = 0
    for seed in range(12):
        state = states_of(rules_of(name), TWO, seed)[-6]
        view, moves = state.view(state.board.to_move), state.legal_moves()
        for own, rival in ((moves[0], moves[-1]), (moves[-1], moves[0])):
            if theme in themes_of(view, own, rival):
                named += 1
                takers = [ending_after(view, each).last_capturer for each in (own, rival)]
                assert takers == [view.seat, 1 - view.seat]
    assert named
