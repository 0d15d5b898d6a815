"""All that one game can say, through the functions that the screens call."""

from itertools import product
from random import Random

from game.coach.advice import NAMED_POINTS, EndingMove, Fear, Motive, Reason
from game.coach.reading import Clue, Evidence, SeatRelation
from game.coach.themes import MoveTheme
from game.controller.activities.set_piece import saying
from game.controller.phrases import phrase
from game.controller.play.showing import Marks
from game.controller.position.verdict import Obstacle, ObstacleKind
from game.controller.puzzles.ideas import IDEAS, clue_to
from game.controller.warm_ups.making import make_exercise
from game.controller.warm_ups.words import task_of, title_of, why_not_the_answer
from game.engine.cards import PACK
from game.engine.events import Played
from game.engine.match import play
from game.engine.moves import Move
from game.engine.scoring import Category
from game.i18n.evidence_words import evidence_note, tell_evidence
from game.i18n.form_words import mistake_advice, mistake_name
from game.i18n.house_words import describe_changes, group_name, switch_help
from game.i18n.language import _
from game.i18n.line_rules import line_rule
from game.i18n.match_words import cast_of
from game.i18n.move_words import tell_turn
from game.i18n.narration import tell
from game.i18n.phrases import say
from game.i18n.position_words import sweeps_title, tell_obstacle
from game.i18n.reading_words import tell_reading
from game.i18n.readouts import read_score, read_table
from game.i18n.reason_words import clause_of
from game.i18n.rulebook import rulebook, scored_categories
from game.i18n.showing_words import ghost_caption, tell_marks
from game.model.faults import MistakeKind
from game.model.lessons import lessons
from game.model.puzzles import book
from game.model.set_pieces import set_pieces
from game.model.warm_ups import warm_ups_in
from game.rulesets.house import SWITCHES, with_house_rules
from game.rulesets.readings import other_readings
from tests.i18n.study_sentences import study_sentences
from tests.i18n.test_catalogues import slots
from tests.storage.samples import new_match

CARD = PACK[6]


def every_sentence(rule_set, names):
    yield from (_(rule_set.summary), _(rule_set.cheer))
    yield from _showing(rule_set, names)
    for part in (_rules, _play, _coaching, _lessons, _set_piece, _warm_ups, _position, _puzzles):
        yield from part(rule_set, names)


def _rules(rule_set, names):
    for switch in SWITCHES:
        yield group_name(switch.group, names)
        yield switch_help(switch.key, names)
        for value in switch.values[:4]:
            yield from describe_changes({switch.key: value}, names)
            rules = with_house_rules(rule_set.rules, {switch.key: value})
            for chapter in rulebook(rules, rule_set.seatings[0], names).values():
                yield from (f"{each.title} {each.text}" for each in chapter)
            for line in scored_categories(rules):
                yield line_rule(line, rules, names)
                for reading in other_readings(line, rules, 3):
                    yield tell_reading(reading, rules, names)


def _play(rule_set, names):
    saved = new_match(1, rule_set.id)
    match, cast = saved.match, cast_of(saved)
    for seat, sweep in product((0, 1), (False, True)):
        played = Played(seat, Move(CARD, PACK[:2]), sweep)
        yield tell(played, cast, names)
    while not match.state.board.is_over:
        match, steps = play(match, match.state.legal_moves()[-1])
        yield from (tell(step.event, cast, names) for step in steps)
        yield read_table(match.state.board, cast, names)
        yield read_score(match.state.board, match.totals, cast)


def _coaching(rule_set, names):
    for reason in every_reason(lowest_wins=rule_set.rules.lowest_wins):
        yield clause_of(reason, names)
    for evidence in every_evidence():
        yield from (tell_evidence(evidence, names), *evidence_note(evidence, names))
    for line, has_grande in product(NAMED_POINTS, (False, True)):
        facts = {"category": line, "odds": (0.4, 0.6), "has_grande": has_grande}
        outcome = Reason(Motive.LIKELIER_TO_COST, **facts)
        yield clause_of(Reason(Motive.LAYS_CARD, CARD, outcome=outcome), names)
        yield clause_of(Reason(Motive.LAYS_CARD, CARD, prize=line), names)
    for is_ours in (False, True):
        yield tell_turn(EndingMove(Move(CARD, PACK[:2]), is_ours, sweeps=True), names)


def _showing(rule_set, names):
    move = Move(PACK[0], PACK[1:3])
    for sweeps in (True, False):
        marks = Marks(move, (move,), Fear(1, move, move, PACK[:1], sweeps), 0.3)
        yield from (*ghost_caption(marks, names), tell_marks(marks, names))
    yield from (
        tell_slip(kind, names)
        for kind in MistakeKind
        for tell_slip in (mistake_name, mistake_advice)
    )


def every_evidence():
    for value, role in zip(range(1, 11), [*SeatRelation, *SeatRelation], strict=True):
        cards, about = PACK[value - 1 : value], {"role": role, "is_last": value % 3 == 0}
        yield Evidence(Clue.DECLARED, 1, cards, **about)
        yield Evidence(Clue.COUNTED, 1, cards, **about)
        yield Evidence(Clue.COULD_NOT_TAKE, 1, PACK[:4], value, 0.0, 0.5, **about)
        yield Evidence(Clue.OTHERS_PASSED, 1, cards, value, 0.9, 0.5, **about)
        for clue, chance in ((Clue.PASSED_SWEEP, 0.1), (Clue.PASSED_UP, 0.3), (Clue.LAID, 0.7)):
            yield Evidence(clue, 1, cards, value, chance, 0.5, **about)


def every_reason(*, lowest_wins):
    move = Move(CARD, PACK[:2])
    for motive, count in product(Motive, (1, 2, 3, 4)):
        facts = CARD, CARD, Category.COINS, count, 13, 0.5, lowest_wins, move, 7, move
        yield Reason(motive, *facts, evidence=Evidence(Clue.PASSED_SWEEP, 1, PACK[:2], 3, 0.1, 0.4))
    for motive, take in product((Motive.AVOIDS_OPENING, Motive.OPENS_CAPTURE), (CARD, PACK[7])):
        yield Reason(motive, move=Move(CARD), reply=Move(take, (take,)))
    held = Evidence(Clue.LAID, 1, PACK[:1], 1, 0.8, 0.4)
    for motive, laid in product(
        (Motive.READ_THREAT, Motive.READ_PARTNER, Motive.READ_SWEEP), PACK[:2]
    ):
        yield Reason(motive, move=Move(laid), reply=Move(PACK[0], PACK[:1]), evidence=held)
    yield Reason(Motive.LEVEL, moves=(move,), is_shared=True)
    yield from (Reason(Motive.LAYS_CARD, card, is_named=True) for card in PACK[5:18])
    yield Reason(Motive.UNSEEN_CAN_SWEEP, count=2, is_shared=True)
    yield Reason(Motive.UNSEEN_CAN_SWEEP, count=2, is_unavoidable=True)
    for role in (SeatRelation.NEXT, SeatRelation.PREVIOUS):
        lacks = Evidence(Clue.PASSED_UP, 1, (CARD,), 7, 0.1, 0.4, role=role)
        yield Reason(Motive.READ_SAFE, reply=move, evidence=lacks)
    yield Reason(Motive.READ_THREAT, move=move, reply=move, is_sweep=True, evidence=held)
    for category in NAMED_POINTS:
        for motive in Motive:
            if motive.name.startswith("LIKELIER_TO") or motive.name.endswith("IN_THE_END"):
                yield Reason(motive, category=category)
    for motive, size in product(Motive, (1, 3)):
        if motive.name.endswith(("LAYS", "SWEEP_CHANCES", "MAY_SWEEP", "TRAP")):
            yield Reason(motive, CARD, CARD, ranks=PACK[7 : 7 + size])
    for motive, size in product((Motive.LEVEL, Motive.SAME_RESULT), (1, 3, 4)):
        yield Reason(motive, moves=(move, *map(Move, PACK[7 : 6 + size])))


def _lessons(rule_set, names):
    for lesson in lessons().values():
        if lesson.rules_id == rule_set.id:
            for message in lesson.messages():
                yield say(phrase(message, **dict.fromkeys(slots(message), CARD)), names)


def _set_piece(rule_set, names):
    for piece in set_pieces().values():
        if piece.rules_id == rule_set.id:
            yield from (say(saying(message), names) for message in piece.messages())


def _puzzles(rule_set, names):
    yield from (
        names.fill(_(IDEAS[theme].page)) for theme in (MoveTheme.PRIMIERA, MoveTheme.ENOUGH)
    )
    for clue in {clue_to(each) for each in book() if each.rules_id == rule_set.id}:
        yield say(phrase(clue), names)
    yield from study_sentences(names)


def _warm_ups(rule_set, names):
    for warm_up in warm_ups_in(rule_set.id):
        exercise = make_exercise(warm_up, 2, Random(1))
        said = [title_of(warm_up.kind), task_of(warm_up.kind)]
        said += [why_not_the_answer(exercise, m) for m in exercise.moves if m != exercise.answer]
        yield from (say(each, names) for each in said)


def _position(rule_set, names):
    seating = rule_set.seatings[0]
    yield from (tell_obstacle(Obstacle(snag, PACK[:2], 3), seating, names) for snag in ObstacleKind)
    yield sweeps_title(0, seating, names)
