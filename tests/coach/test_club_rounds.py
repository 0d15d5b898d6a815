"""What is said and shown through a round of Scopone and one of Escoba."""

from dataclasses import replace
from functools import cache

import pytest

from game.ai.players import is_compiled
from game.coach import debrief
from game.coach.advice import Motive, Reason
from game.coach.card_points import lines_of
from game.coach.differences import differences
from game.coach.judging import with_reasons
from game.coach.move_facts import MoveFacts
from game.controller.play.showing import ContinuationKind, study_of
from game.engine.cards import parse_card, parse_cards
from game.engine.scoring import Category
from game.engine.seating import Seating
from game.engine.state import start_round
from game.i18n.advice import brief, explain, recommend
from game.i18n.showing_words import course_caveat
from tests.coach.games import one_round
from tests.coach.test_telling import NAMES, best_of, values
from tests.engine.positions import after_moves, move, opening, rules_of

compiled = pytest.mark.skipif(not is_compiled(), reason="needs the compiled search's precision")

SCOPONE = (
    rules_of("scopone-scientifico", napola=True),
    "8D 1C 2B 10C 3D 4D 5B 7D 9D 9S 9C 6C 2C 8B 1B 10D 10B 5S 1S 9B 2D 7B 3B 5C 10S 7S 1D 7C 6B 3S "
    "8S 4C 2S 6D 3C 4B 8C 4S 5D 6S",
    "9S,9B 9S,7B,4S,7D 7B,10D,7C,4C 4S,10C 10D,8B,3S,3C 3S,8D 8B,10B,3B,8C,3D 3B,1S,1D 1S,8S 8C,"
    "2B,2C 2B,10S 10B,6S,5B,5S 5B,6B 6S,6D,4D,6C 6D,5C,5D 5C",
)
ESCOBA = (
    rules_of("escoba-espanola"),
    "1B 8C 6S 4C 2C 5S 1S 6C 2B 7B 3B 2D 8B 10D 9C 1C 8S 5C 6D 4D 7C 5B 10B 5D 2S 7D 10C 9D 3C 9B "
    "8D 4B 1D 3S 9S 7S 6B 10S 3D 4S",
    "6S 1C 8B,5S 10D,6C 9C,3B,1B,2C,1S,7B,8C 1S 1B 2C 3B,4C,2B,2D 2B 4C 7B,5C,5B,5D 5C 5B,10C,6D,"
    "7C,2S 6D 7C,9D,8S,4D,10B,7D 8S,9B,1D 4D 10B,6B 9D,4S",
)


def view_at(game, number):
    rules, pack, played = game
    state = start_round(rules, Seating(4, 2), parse_cards(pack))[0]
    moves = [each.replace(" ", " takes ", 1) for each in played.split(",")]
    return after_moves(state, *moves[: number - 1]).view(0, (0, 0))


@cache
def study_at(game, number):
    return study_of(view_at(game, number))


def hint_at(game, number):
    return recommend(study_at(game, number).options[0], NAMES)


def test_a_card_counts_only_for_a_point_that_it_can_decide():
    facts = MoveFacts(view_at(SCOPONE, 25), move("5B"))
    napola = [Category.NAPOLA in lines_of(facts, card) for card in parse_cards("2D 4D 9D")]
    assert napola == [True, False, False]
    piles = parse_cards("7C 7S"), parse_cards("6C")
    view = replace(facts.view, board=replace(facts.view.board, piles=piles))
    facts = MoveFacts(view, move("5B"))
    assert Category.PRIMIERA not in lines_of(facts, parse_card("1C"))
    assert Category.PRIMIERA in lines_of(facts, parse_card("1S"))


@compiled
def test_the_knight_of_coins_is_no_cause_of_the_napola():
    told = [explain(each, NAMES) for each in study_at(SCOPONE, 25).options]
    assert not any("Knight of coins, so" in each and "napola" in each for each in told)


def test_a_capture_opened_is_no_reason_if_the_move_opens_as_much():
    view = view_at(ESCOBA, 29)
    found = differences(MoveFacts(view, move("3C")), MoveFacts(view, move("8D")))
    assert Motive.AVOIDS_OPENING not in {each.merit.motive for each in found}
    hint = recommend(best_of(view, ("3C", 0.0), ("8D", -0.5)), NAMES)
    assert "Knave of coins" in explain(best_of(view, ("3C", 0.0), ("8D", -0.5)), NAMES)
    assert "would let" not in hint


def test_a_card_that_would_be_taken_is_told_from_the_one_laid():
    best = best_of(view_at(ESCOBA, 25), ("9B", 0.0), ("3C", -0.3))
    assert recommend(best, NAMES).endswith("take the 3 of cups and the Knight of coins.")


def test_a_sweep_that_both_moves_risk_is_held_against_neither():
    view = opening(rules_of("scopa-italiana"), "4C 5S 9B 10B", "3C 6S 2D").view(0)
    view = replace(view, board=replace(view.board, table=()))
    best, _, worse = with_reasons(view, values(("3C", 0.0), ("6S", -0.01), ("2D", -0.6)))
    assert "3 unseen cards can sweep, whatever you play" in recommend(best, NAMES)
    assert "can sweep" not in brief(worse, NAMES) and "can sweep" in explain(worse, NAMES)


@compiled
@pytest.mark.parametrize(
    ("number", "ending"),
    [
        (9, "Lay the 2: you leave 19, and eleven or more cannot be swept. The cards marked = are"),
        (17, "home, so they cannot complete the napola. The 4 is"),
        (33, "Lay the ace. The Knight is"),
    ],
)
def test_a_move_among_equals_holds_nothing_against_them(number, ending):
    assert hint_at(SCOPONE, number).endswith(f"{ending} just as good.")


@compiled
def test_a_clue_against_a_move_names_the_better_card():
    told = explain(study_at(SCOPONE, 21).advice_on(move("2B")), NAMES)
    assert told.startswith("Laying the 4 of coins is better: the next player did not sweep the 4")


@compiled
def test_an_open_hand_stays_in_view_and_is_not_guessed_at():
    study = study_at(SCOPONE, 13)
    hands = list(study.sight.face_up)
    hands[2] = tuple(sorted(parse_cards("7S 1D 6B 8S 2S 4B 8C")))
    shown = study.beside(replace(study.sight, face_up=tuple(hands)))
    best = study.options[0].move
    assert shown.sight.face_up[2] == hands[2]
    assert {e.seat for e in study.marks(best).notes} - {
        e.seat for e in shown.marks(best).notes
    } == {2}
    assert "partner" in explain(study.options[0], NAMES)
    assert "probably" not in explain(shown.options[0], NAMES)


@compiled
@pytest.mark.parametrize(
    ("number", "ending"),
    [
        (13, "has the last 7, the only card that can sweep."),
        (21, "did not sweep the 4, so probably has no 4."),
        (29, "has the last ace; better not to lay the ace of cups."),
    ],
)
def test_a_reading_names_its_card_plainly(number, ending):
    assert hint_at(SCOPONE, number).endswith(ending)


@compiled
def test_the_line_agrees_with_the_reading_or_is_not_shown():
    line = study_at(SCOPONE, 13).line(move("8D takes 8B"))
    last = line.steps[-1][0].event
    assert (line.course, last.seat, last.move) == (
        ContinuationKind.EXPECTED,
        2,
        move("7S takes 7C"),
    )
    assert not course_caveat(line)
    assert study_at(SCOPONE, 21).line(move("4D")) is None


def test_no_move_is_praised_without_a_reason(monkeypatch):
    record = one_round(rules_of("scopa-italiana"), Seating(2), 3)
    review = debrief.debrief(record, 0, 0).review
    level = (Reason(Motive.LEVEL),)
    moves = tuple(replace(e, played=replace(e.played, reasons=level)) for e in review.moves)
    monkeypatch.setattr(debrief, "review_round", lambda *_: replace(review, moves=moves))
    assert debrief.debrief(record, 0, 0).done_well is None
