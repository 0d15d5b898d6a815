"""What is said only of a position set up from memory, or of a reading puzzle's answer."""

from itertools import product

from game.coach.advice import Advice, Motive, Reason
from game.coach.reading import Clue, Evidence
from game.engine.cards import PACK
from game.engine.moves import Move
from game.i18n.deduction_words import tell_deduction
from game.i18n.reason_words import clause_of


def study_sentences(names):
    for motive, count in product((Motive.UNSEEN_CAN_SWEEP, Motive.FEWER_UNSEEN_SWEEP), (1, 2)):
        yield clause_of(Reason(motive, count=count, is_unsure=True), names)
    evidence = Evidence(Clue.PASSED_SWEEP, 1, PACK[:2], 3, 0.1, 0.4, move_number=2)
    reason = Reason(Motive.READ_SWEEP, evidence=evidence, reply=Move(PACK[2], PACK[:2]))
    yield tell_deduction(Advice(Move(PACK[0]), 0.0, 0.0, reasons=(reason,)), names)
