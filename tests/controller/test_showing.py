"""What the coach points at is true of the position, and comes from the mover's view alone."""

from functools import cache

import pytest

from game.coach.reading import Sureness
from game.controller.play.showing import ContinuationKind, study_of
from game.engine.moves import check_move
from game.engine.replay import round_states
from game.engine.scoring import score_round
from game.engine.seating import Seating
from game.engine.state import apply
from tests.storage.samples import advanced, new_match


@cache
def studied(rules="scopa-italiana", players=2, teams=0):
    record = advanced(new_match(3, rules, Seating(players, teams)), 36).match.record
    states = [state for state, _ in round_states(record, 0)[1:-1]]
    return [(e, study_of(e.view(e.board.to_move, (0, 0)))) for e in states[-24:]]


def lines(*game):
    for state, study in studied(*game):
        for advice in study.options:
            if line := study.line(advice.move):
                yield state, study, advice, line


def test_a_line_of_best_play_ends_where_the_engine_does():
    found = [each for each in lines() if each[-1].course is ContinuationKind.BEST_PLAY]
    assert found
    for state, _study, _advice, line in found:
        for updates in line.steps:
            state = apply(state, updates[0].event.move)[0]
            assert updates[-1].sight.board == state.board
        assert state.board.is_over
        assert line.standing == (score_round(state.board).points, ())


@pytest.mark.parametrize("game", [(), ("escoba", 4, 2)], ids=str)
def test_a_feared_reply_is_legal_and_gives_no_hand_away(game):
    found = [each for each in lines(*game) if each[-1].course is not ContinuationKind.BEST_PLAY]
    assert {each[-1].course for each in found} == {
        ContinuationKind.FEARED,
        ContinuationKind.AVOIDED,
    }
    for _state, study, advice, line in found:
        (first,), (reply, *_) = line.steps
        board, marks = first.sight.board, study.marks(advice.move)
        assert (first.event.move != advice.move) == marks.avoids_the_fear
        assert reply.event.move.card in study.view.unseen()
        check_move(board.rules, [reply.event.move.card], board.table, reply.event.move, board.wild)
        assert [n for n, hand in enumerate(reply.sight.face_up) if hand] in ([study.view.seat], [])


def test_each_of_several_level_moves_marks_the_others():
    level = [study for _, study in studied() if study.options[0].level]
    assert level
    for study in level:
        equals = {study.options[0].move, *study.options[0].level}
        for move in (each.move for each in study.options):
            assert set(study.marks(move).level) == (equals - {move} if move in equals else set())


def test_a_seat_has_one_note_and_a_mere_leaning_must_bear_on_the_advice():
    noted = 0
    for _, study in studied("escoba", 4, 2):
        best = study.options[0]
        notes = study.marks(best.move).notes
        assert len({each.seat for each in notes}) == len(notes)
        for each in notes:
            noted += 1
            is_cited = each in [reason.evidence for reason in best.reasons]
            is_feared = best.fear and each.value in [card.value for card in best.fear.cards]
            assert each.sureness is not Sureness.LEANING or is_cited or is_feared
    assert noted


def test_the_leading_moves_keep_the_best_and_the_one_asked_for():
    study = next(study for _, study in studied() if len(study.options) > 2)
    best, *_, worst = study.options
    assert study.leading(2, worst.move)[0] == best and worst in study.leading(2, worst.move)


def test_every_move_that_the_hint_calls_level_or_worse_is_compared():
    studies = [study for _, study in studied() if study.options[0].level]
    assert any(study.options[0].alternatives for study in studies)
    for study in studies:
        best = study.options[0]
        told = {*best.level, *(each.move for each in best.alternatives)}
        assert told <= {each.move for each in study.leading(2)}
