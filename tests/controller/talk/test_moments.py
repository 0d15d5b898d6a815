"""What each happening means to each seat."""

from dataclasses import replace

import pytest

from game.controller.talk.cues import TalkCues, at_count, at_event, at_result
from game.engine.board import empty_board
from game.engine.cards import parse_cards
from game.engine.events import Dealt, Declared, OpeningTaken, Played, RoundEnded
from game.engine.moves import Move
from game.engine.rules import Rules
from game.engine.seating import Seating

TEAMS = replace(empty_board(Rules("any"), Seating(4, 2), 3), table=parse_cards("1D"))
LOWEST = replace(TEAMS, rules=Rules("any", lowest_wins=True))
THREE = replace(empty_board(Rules("any", target=0), Seating(3), 2), table=parse_cards("1D"))


def played(cards, sweep=False):
    card, *take = parse_cards(cards)
    return Played(0, Move(card, tuple(take)), sweep)


def looks(moment):
    return " ".join(moment.moods.get(seat, "-") for seat in range(4))


@pytest.mark.parametrize(
    ("event", "usual", "reversed_"),
    [
        (played("5C 5S", True), "laughing stung laughing stung", "stung pleased stung pleased"),
        (played("7C 7D"), "pleased stung pleased stung", "stung pleased stung pleased"),
        (played("10C 1S 2S 3S 4S"), "pleased - pleased -", "stung - stung -"),
        (played("5D 2D 3D"), "pleased - pleased -", "stung - stung -"),
        (played("5C 2D 3S"), "- - - -", "- - - -"),
        (played("7D"), "- - - -", "- - - -"),
        (Declared(1, (), 3, None, 0), "stung pleased stung pleased", "pleased stung pleased stung"),
        (OpeningTaken(3, (), 1), "stung laughing stung laughing", "pleased stung pleased stung"),
        (
            RoundEnded(parse_cards("7D"), 0),
            "pleased stung pleased stung",
            "stung pleased stung pleased",
        ),
    ],
)
def test_partners_share_a_look_and_lowest_wins_reverses_it(event, usual, reversed_):
    assert looks(at_event(event, TEAMS)) == usual
    assert looks(at_event(event, LOWEST)) == reversed_


def test_a_sweep_is_made_shared_or_suffered():
    (cues,) = at_event(played("5C 5S", True), TEAMS).cues
    assert dict(cues) == {0: "sweep", 1: "swept", 2: "partner_sweep", 3: "swept"}


def test_the_only_deal_of_a_round_is_not_called_its_last():
    assert at_event(Dealt(0, 10, (), True), TEAMS) == TalkCues()
    assert at_event(Dealt(2, 3, (), True), TEAMS).cues


@pytest.mark.parametrize(
    ("board", "totals", "seats"),
    [
        (TEAMS, [(0, 0), (0, 4), (5, 4)], [0, 2]),
        (TEAMS, [(0, 0), (0, 4), (3, 5), (6, 6)], [0, 2]),
        (TEAMS, [(0, 0), (0, 4), (5, 4), (8, 5)], []),
        (TEAMS, [(0, 0), (1, 3), (5, 3)], []),
        (LOWEST, [(0, 0), (0, 4), (5, 4)], [1, 3]),
    ],
)
def test_a_comeback_is_from_well_behind_and_is_noticed_once(board, totals, seats):
    assert at_count(board, totals, is_decided=False).cues[0] == [(s, "comeback") for s in seats]


def test_the_count_pleases_whoever_did_best_in_the_round():
    totals = [(0, 0), (0, 6), (3, 7)]
    assert looks(at_count(TEAMS, totals, is_decided=False)) == "pleased stung pleased stung"
    assert looks(at_count(LOWEST, totals, is_decided=False)) == "stung pleased stung pleased"


def test_a_finish_is_close_only_for_those_who_were_close():
    close, outcome, _ = at_result(THREE, (3, 2, 0), (0,)).cues
    assert dict(close) == {0: "close", 1: "close"}
    assert dict(outcome) == {0: "win", 1: "loss", 2: "loss"}


def test_a_draw_is_a_loss_for_whoever_is_left_out():
    close, outcome, _ = at_result(THREE, (2, 2, 1), (0, 1)).cues
    assert (close, dict(outcome)) == ([], {0: "draw", 1: "draw", 2: "loss"})
