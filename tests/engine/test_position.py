"""Positions in mid-round: all that play reaches are accepted, and the impossible say why."""

import random
import re
from dataclasses import replace
from pathlib import Path

import pytest

from game.engine.cards import PACK, InvalidCard, parse_cards, without
from game.engine.match import join_match, play
from game.engine.position import (
    Flaw,
    ImpossiblePosition,
    InvalidPosition,
    name_position,
    parse_position,
)
from game.engine.replay import rewound
from game.engine.scoring import score_round
from game.engine.seating import Seating
from game.engine.state import apply, start_round
from game.rulesets.catalogue import catalogue
from tests.engine.positions import TWO, move, random_match, random_move, rules_of
from tests.engine.test_properties import TABLES, random_house_rules


def known_to_all(state):
    board = state.board
    seats = range(board.seating.players)
    return (
        replace(board, start_table=(), played=(), sweeps=(), declarations=()),
        (board.sweep_counts, board.declared_points),
        [(board.face_up(seat), state.view(seat).unseen()) for seat in seats],
    )


def check_a_round(rules, seating, seed):
    chance = random.Random(seed)
    deck = next(random_match(rules, seating, seed))[0].record.rounds[0].deck
    states, moves = [start_round(rules, seating, deck, seed % seating.players)[0]], []
    while not states[-1].board.is_over:
        moves.append(random_move(states[-1], chance))
        states.append(apply(states[-1], moves[-1])[0])
    points = score_round(states.pop().board).points
    for made, state in enumerate(states):
        text = name_position(state)
        again = parse_position(rules, seating, text)
        assert name_position(again) == text
        assert (again.hands, again.stock) == (state.hands, state.stock)
        assert known_to_all(again) == known_to_all(state)
        assert again.legal_moves() == state.legal_moves()
        for each in moves[made:]:
            again, _ = apply(again, each)
        assert score_round(again.board).points == points


@pytest.mark.parametrize(("rule_set", "seating"), TABLES)
def test_every_position_of_random_play(rule_set, seating):
    seed = random.Random(f"{rule_set.id}{seating}").getrandbits(32)
    check_a_round(rule_set.rules, seating, seed)
    check_a_round(random_house_rules(rule_set.rules, random.Random(seed)), seating, seed + 1)


@pytest.mark.parametrize("seating", catalogue()["cirulla"].seatings)
def test_declarations_and_wild_sevens_of_random_play(seating):
    for seed in range(8):
        check_a_round(rules_of("cirulla"), seating, seed)


def early(name, text):
    """The cards that the text does not name are the stock."""
    named = parse_cards(re.findall(r"\d+[DCSB]", text))
    stock = " ".join(map(str, without(PACK, named)))
    return parse_position(rules_of(name), TWO, f"{text}; stock: {stock}")


def test_the_example_in_the_docs_is_played_and_undone():
    page = (Path(__file__).parents[2] / "docs" / "positions.md").read_text(encoding="utf-8")
    state = parse_position(rules_of("scopa"), TWO, page.split("```")[1])
    board = state.board
    assert (board.dealer, board.to_move, board.deals_made, board.sweep_counts) == (1, 0, 5, (0, 1))
    match, _ = play(join_match(state), move("5D takes 5C"))
    assert rewound(match, 0)[0].state == state


FRESH = "hands: 8D 9D 6D / 8C 9C 6C"
SECOND = "hands: 8D 9D / 8C 9C 6C"  # after one move
THIRD = "hands: 8D 9D / 8C 9C"
FOURTH = "hands: 8D / 8C 9C"
FIVES = f"{SECOND}; table: 3S 4D 9S; piles: 5D 5B /"
TAKEN = f"{FRESH}; piles: / 10S 10B 7S 3S"
LAID = f"{SECOND}; table: 10S 10B 9S 9B 2S"


@pytest.mark.parametrize(
    ("text", "side"),
    [
        (LAID, None),
        (FIVES, 0),
        (f"{THIRD}; table: 3S 1S; piles: 5D 5B / 4D 4B", 1),
        (f"{FOURTH}; piles: 5D 5B 3S 3B / 4D 1S 3C; sweeps: 1 / 0", 0),
    ],
)
def test_a_last_capture_that_is_forced_may_be_left_out(text, side):
    assert early("scopa", text).board.last_capturer == side


def test_a_hand_of_three_declares_itself():
    board = early("cirulla", "hands: 7C 4D 4C / 8C 9C 6C; table: 10S 10B 9S 9B").board
    assert (board.declared_points, board.wild) == ((10, 0), 4)


def test_the_dealers_thirty_need_not_be_two_fifteens():
    assert early("escoba-espanola", f"{TAKEN}; sweeps: 0 / 2").board.last_capturer == 1


REFUSALS = [
    ("scopa", f"{FRESH}; table: 1S 2S 3S 8D", Flaw.CARD_TWICE),
    ("scopa", "hands: 8D 9D 6D; table: 1S 2S 3S 4S", Flaw.HAND_COUNT),
    ("scopa", f"{FIVES} /", Flaw.PILE_COUNT),
    ("scopa", f"{FIVES}; sweeps: 0", Flaw.SWEEP_COUNT),
    ("scopa", f"{FIVES}; dealer: 2", Flaw.NO_SUCH_SEAT),
    ("scopa", f"{FIVES}; last: 2", Flaw.NO_SUCH_SIDE),
    ("scopa", f"{FRESH}; table: 1S 2S 3S", Flaw.STOCK_FITS_NO_DEAL),
    ("scopa", "hands: 8D 9D 6D 1D / 8C 9C 6C; table: 1S 2S 3S", Flaw.TOO_FEW_GONE),
    ("scopa", f"{FIVES}; dealer: 0", Flaw.HAND_FITS_NO_TURN),
    ("scopa", "hands: /; table: 1S 2S 3S 4S 5S 6S 7S 8S 9S 10S", Flaw.HAND_FITS_NO_TURN),
    ("scopa-italiana", f"{FRESH}; table: 10S 10B 10D 1S", Flaw.THROWN_IN),
    ("escoba-espanola", f"{FRESH}; table: 1S 2S 5S 7S", Flaw.OPENING_NOT_TAKEN),
    ("scopa", f"{SECOND}; table: 2S 2B 3S 3B 5S", Flaw.TABLE_NOT_LAID),
    ("scopa", f"{FOURTH}; table: 1S; piles: 5D 5B 3S 3B / 4D 4B", Flaw.LAST_CAPTURE_MISSING),
    ("scopa", f"{FIVES}; last: 1", Flaw.LAST_CAPTURE_WITHOUT_PILE),
    ("scopa", f"{THIRD}; table: 3S 1S; piles: 5D 5B / 4D 4B; last: 0", Flaw.LAST_CAPTURE_TOO_EARLY),
    ("scopa", f"{THIRD}; piles: 10S 1S 2S 3S 2B 2D /; last: 0", Flaw.LAST_CAPTURE_TOO_EARLY),
    ("scopa", f"{SECOND}; table: 3S 4D 9S 5B; piles: 6D /", Flaw.PILE_OF_ONE),
    ("escoba", FIVES, Flaw.PILE_TOTAL),
    ("scopa", f"{SECOND}; table: 3S 4D 9S; piles: 5D 6B /", Flaw.PILE_TOTAL),
    ("scopa", f"{SECOND}; table: 3S 4D 9S; piles: 5D 7B /", Flaw.PILE_NOT_CAPTURES),
    ("escoba", f"{SECOND}; table: 3S 4D; piles: 10D 10B 10S /", Flaw.PILE_NOT_CAPTURES),
    ("scopa", f"{SECOND}; table: 3S 4D 9S; piles: / 5D 5B", Flaw.PILE_TOO_SOON),
    ("scopa", f"{SECOND}; table: 3S; piles: 5D 5B 4D 4B /", Flaw.PILE_TOO_SOON),
    ("cirulla", f"{FRESH}; piles: / 1S 2S 3S 4S; sweeps: 0 / 1", Flaw.PILE_TOO_SOON),
    ("scopa", f"{FIVES}; sweeps: 0 / 1", Flaw.TOO_MANY_SWEEPS),
    (
        "scopa",
        f"{FOURTH}; table: 9S 7S; piles: 10S 1S 2S 3S 4S /; sweeps: 2 / 0",
        Flaw.TOO_MANY_SWEEPS,
    ),
    ("cirulla", f"{FRESH}; piles: / 1S 2S 5S 7S; sweeps: 0 / 2", Flaw.TOO_MANY_SWEEPS),
    ("scopa", f"{FIVES}; sweeps: 1 / 0", Flaw.TOO_MANY_SWEEPS_IN_ALL),
    ("scopa", f"{SECOND}; piles: 10S 1S 2S 3S 4S /", Flaw.SWEEP_MISSING),
    ("escoba-espanola", f"{TAKEN}; sweeps: 0 / 1", Flaw.SWEEP_MISSING),
    ("scopa", f"{LAID}; declared: 8D 9D 2S /", Flaw.NO_DECLARATIONS),
    ("cirulla", f"{LAID}; declared: 8D 9D 2S /", Flaw.NOT_A_DECLARATION),
    ("cirulla", f"{LAID}; declared: 9D 9S 9B /", Flaw.DECLARATION_NOT_HELD),
    (
        "cirulla",
        f"{SECOND}; table: 10S 10B 10D 9B 2S; declared: 10S 10B 10D /",
        Flaw.TOO_MANY_DECLARATIONS,
    ),
]


@pytest.mark.parametrize(("name", "text", "reason"), REFUSALS)
def test_what_cannot_be_is_refused(name, text, reason):
    with pytest.raises(ImpossiblePosition) as refused:
        early(name, text)
    assert refused.value.reason is reason


def test_a_refusal_carries_its_values():
    with pytest.raises(ImpossiblePosition) as refused:
        early("escoba", FIVES)
    assert (refused.value.side, refused.value.given, refused.value.due) == (0, 10, 15)
    with pytest.raises(ImpossiblePosition) as refused:
        parse_position(rules_of("scopa"), TWO, f"hands: {' '.join(map(str, PACK[2:]))} /")
    assert (refused.value.reason, refused.value.cards) == (Flaw.CARDS_MISSING, PACK[:2])


def test_a_finished_round_is_no_position():
    *_, (match, _) = random_match(rules_of("scopa"), Seating(3), 1, rounds=1)
    with pytest.raises(ImpossiblePosition) as refused:
        parse_position(rules_of("scopa"), Seating(3), f"hands: / /; {name_position(match.state)}")
    assert refused.value.reason is Flaw.ROUND_OVER


@pytest.mark.parametrize(
    ("field", "error", "named"),
    [
        ("turn: 1", InvalidPosition, "turn: 1"),
        ("last", InvalidPosition, "last"),
        ("table: 1B", InvalidPosition, "table: 1B"),
        ("sweeps: -1 / 0", InvalidPosition, "-1"),
        ("declared: 11X", InvalidCard, "11X"),
    ],
)
def test_text_in_the_wrong_form(field, error, named):
    with pytest.raises(error) as refused:
        early("scopa", f"{FIVES}; {field}")
    assert refused.value.text == named
