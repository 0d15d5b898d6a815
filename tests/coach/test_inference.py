"""When the earlier moves change the best card, that is the reason given."""

from dataclasses import replace

import pytest

from game.ai.guessing import without_moves
from game.ai.loader import COMPILED
from game.cli.public_view import view_of
from game.cli.requests import MoveText, ViewRequest
from game.coach.advice import Motive
from game.coach.hints import advise
from game.coach.judging import judge, weighed
from game.coach.reading import Clue, Evidence, SeatRelation, read_cards
from game.engine.cards import parse_cards
from game.engine.moves import captures
from game.i18n.advice import brief, explain, recommend
from game.i18n.card_names import CardNames
from game.i18n.evidence_words import evidence_note, tell_evidence
from scripts.check_reading import turns_of

needs_the_kernel = pytest.mark.skipif(not COMPILED, reason="the plain search is too noisy")
NAMES = CardNames()


@pytest.fixture
def escoba():
    """The other player has just laid a 6, where a King would have taken the 5."""
    moves = [MoveText("7S", ["3C", "5D"]), MoveText("1B", []), MoveText("6S", [])]
    table = ["5D", "5C", "3C", "2C"]
    return view_of(ViewRequest(rules="escoba", start_table=table, moves=moves, hand=["4B", "6C"]))


@needs_the_kernel
def test_a_hint_that_risks_a_sweep_names_the_capture_passed_up(escoba):
    best, other = advise(escoba, 0)
    assert recommend(best, NAMES.among(("Assunta", "You"))).endswith(
        ": Assunta left the 5 on the table, so probably has no King, and only a King can sweep."
    )
    assert explain(best, NAMES).startswith("The other player left the 5 on the table")
    assert best.fear.reply.card.value == best.reasons[0].evidence.value == 10
    assert "with the 6 of cups is better: the other player left" in brief(other, NAMES)


@needs_the_kernel
def test_a_review_gives_the_same_reason(escoba):
    for advice in advise(escoba, 0):
        found = judge(escoba, advice.move, weighed(escoba))
        assert found.best.reasons[0].motive is Motive.READ_SWEEP
        assert found.played.reasons[0].motive is advice.reasons[0].motive


@needs_the_kernel
def test_without_the_moves_the_other_card_is_best_and_nothing_is_read(escoba):
    counted = advise(without_moves(escoba), 0)
    assert counted[0].move != advise(escoba, 0)[0].move
    assert not any(reason.evidence for each in counted for reason in each.reasons)


@needs_the_kernel
def test_what_the_card_is_said_to_take_is_true_and_most_hints_read_nothing():
    told, states = [], [state for state, _ in turns_of("scopone-scientifico_4_2", "expert", 3, 1)]
    for state in states[8:26:2]:
        view = state.view(state.board.to_move)
        best = advise(view, 0)[0]
        if (reason := best.reasons[0]).evidence:
            told.append(reason)
        if reason.evidence and reason.reply:
            move = reason.move or best.move
            table = set(view.board.table) ^ set(move.take or [move.card])
            assert reason.reply.card.value == reason.evidence.value
            takes = captures(view.board.rules, reason.reply.card, tuple(table))
            assert set(reason.reply.take) in map(set, takes)
    assert any(each.reply for each in told)
    assert len(told) < 5


@needs_the_kernel
def test_a_capture_passed_up_by_someone_who_then_played_that_value_is_no_evidence():
    for state, _ in turns_of("scopone_4_2", "casual", 5, 1):
        view = state.view(state.board.to_move)
        for each in (e for seat in read_cards(view, 0) for e in seat.evidence):
            if each.clue in (Clue.PASSED_UP, Clue.PASSED_SWEEP):
                later = view.board.played[each.move_number :]
                assert each.value not in [e.move.card.value for e in later if e.seat == each.seat]


def test_probably_is_said_only_of_a_chance_that_bears_it():
    left = Evidence(Clue.PASSED_UP, 1, parse_cards("6S"), 6, 0.2, 0.6, SeatRelation.NEXT)
    assert evidence_note(left, NAMES.among(("You", "Léa"))) == (
        "Probably no 6",
        "Léa left the 6 on the table.",
    )
    assert tell_evidence(replace(left, chance=0.3), NAMES.among(("Léa", "You"))) == (
        "The next player left the 6 on the table, so is less likely to have a 6."
    )


def test_a_counted_card_is_called_the_last():
    last = Evidence(Clue.COUNTED, 2, parse_cards("5S"), role=SeatRelation.PARTNER, is_last=True)
    assert tell_evidence(last, NAMES) == "By counting, your partner must have the last 5."
