"""Which of a match's mistakes are kept for practice."""

from types import SimpleNamespace

from game.coach.grades import Grade
from game.controller.puzzles.mistakes import mistakes_in
from game.engine.cards import PACK
from game.engine.replay import round_states
from game.model.puzzles import name_move
from tests.storage.samples import finished


def test_the_two_costliest_of_the_person_s_own_choices_are_kept(monkeypatch):
    def review(_view, move):
        return SimpleNamespace(grade=Grade.MISTAKE, cost=PACK.index(move.card))

    monkeypatch.setattr("game.coach.review.review_move", review)
    saved = finished()
    record = saved.match.record
    chosen = [
        move
        for (state, _), move in zip(round_states(record, 0), record.rounds[0].moves, strict=False)
        if state.board.to_move == 0 and len(state.legal_moves()) > 1
    ]
    *_, second, worst = sorted(chosen, key=lambda move: PACK.index(move.card))
    found = mistakes_in(saved, 0, lambda: False)
    assert [each.played for each in found] == [name_move(worst), name_move(second)]
