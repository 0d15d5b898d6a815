"""Every lesson's data, played through the activity."""

import pytest

from game.controller.activities.controls import Command
from game.controller.activities.lesson import LessonPlay
from game.controller.activities.signals import Explain, Say, ShowCount, Suggest
from game.controller.warm_ups.words import what_is_wrong
from game.engine.cards import parse_cards
from game.engine.moves import IllegalMove, Move
from game.engine.scoring import Category, score_piles
from game.engine.state import apply
from game.model.characters import characters
from game.model.lessons import LEARNER, Topic, chapter_after, courses, lessons
from tests.controller.activities.onlooker import Onlooker, english, settings

every_lesson = pytest.mark.parametrize("lesson", lessons().values(), ids=list(lessons()))


class Pupil(Onlooker):
    def __init__(self, lesson):
        self.has_finished = False
        super().__init__(LessonPlay(lesson, settings(), self._finish))

    def _finish(self):
        self.has_finished = True

    def read_on(self):
        """To the next question. Says whether there is one."""
        while not self.has_finished:
            self.settle()
            if self.dialog:
                self.go_on()
            elif self.activity.turn:
                return True
            else:
                self.use(Command.GO_ON)
        return False

    def tries(self, cards):
        card, *take = parse_cards(cards)
        move = Move(card, tuple(take))
        try:
            self.activity.turn.check(move)
        except IllegalMove as error:
            self.activity.refused(error)
        else:
            self.activity.choose(move)
        return english(self.activity.comment()).split("\n")[0]


def played_out(lesson, step):
    """Each play with the state before it, and the last state."""
    state, plays = lesson.start(step), []
    for play in step.plays:
        plays.append((play, state))
        state = apply(state, play.move)[0]
    return plays, state


@every_lesson
def test_the_teacher_shows_first_and_the_learner_finishes_with_nothing_pointed_out(lesson):
    assert lesson.start(lesson.steps[0]).board.to_move == lesson.teacher_seat
    assert {lesson.teacher, *lesson.others} <= set(characters())
    pupil = Pupil(lesson)
    while pupil.read_on():
        pupil.tries(pupil.activity.due.cards)
    assert not pupil.of(Suggest)
    assert [count.only for count in pupil.of(ShowCount)] == [
        s.counts for s in lesson.steps if s.counts
    ]
    spoken = [each.words.template for each in pupil.of(Say)]
    assert all(step.done in spoken and step.plays[0].say in spoken for step in lesson.steps)


@every_lesson
@pytest.mark.parametrize("first", [lambda hand: hand[0], min], ids=["dealt", "shown"])
def test_always_the_first_card_does_not_finish_it(lesson, first):
    pupil = Pupil(lesson)
    for _ in range(20):
        assert pupil.read_on()
        view = pupil.activity.turn
        pupil.activity.choose(next(m for m in view.legal_moves() if m.card == first(view.hand)))


@every_lesson
def test_every_wrong_move_has_words_that_were_written_for_it(lesson):
    for step in lesson.steps:
        for play, state in played_out(lesson, step)[0]:
            if state.board.to_move != LEARNER:
                continue
            for move in set(state.legal_moves()) - {play.move}:
                assert "{" not in english(what_is_wrong(play, move, state.view(LEARNER)))
                assert play.if_taking if move.take else play.if_laying or play.move.take


@every_lesson
def test_a_point_written_in_mid_round_cannot_be_lost(lesson):
    for step in lesson.steps:
        state = played_out(lesson, step)[1]
        if step.counts and not state.board.is_over:
            board = state.board
            rest = (*board.table, *state.stock, *(card for hand in state.hands for card in hand))
            piles = (board.piles[0], board.piles[1] + rest)
            lines = score_piles(board.rules, piles, board.sweep_counts).lines
            won = {line.category for line in lines if line.points[0]}
            assert set(step.counts) <= won


@pytest.mark.parametrize(
    ("game", "prime"), [("scopa", Category.PRIMIERA), ("escoba", Category.SEVENS)]
)
def test_each_tutorial_has_every_point_won_and_a_partner(game, prime):
    course = courses()[game]
    alone = {step.counts[0] for each in course for step in each.steps if len(step.counts) == 1}
    assert alone == {Category.SWEEPS, Category.CARDS, Category.COINS, "7D", prime}
    assert any(each.seating.side_of(each.teacher_seat) == 0 for each in course)
    assert {characters()[each.teacher].place for each in course} == {"garden"}


def test_a_wrong_try_is_answered_for_itself_and_only_the_second_shows_the_move():
    pupil = Pupil(lessons()["scopa-sweep"])
    pupil.read_on()
    assert pupil.tries("5S 2S 3B") == "That leaves the 4 of cups on the table."
    assert not pupil.of(Suggest)
    assert pupil.tries("5S 3B 4C") == "That makes 7, and the 5 takes only its own value."
    assert pupil.of(Suggest) == [Suggest(pupil.activity.due.move, takes_focus=False)]
    pupil.tries("9B 2S 3B 4C")
    pupil.read_on()
    assert pupil.tries("4C") == "That leaves 9 in all. A card worth 9 would sweep it!"
    assert len(pupil.of(Suggest)) == 1


def test_only_a_true_sum_is_told_that_an_equal_card_comes_first():
    pupil = Pupil(lessons()["scopa-taking"])
    pupil.read_on()
    assert pupil.tries("4C 7S") == "A 4 cannot take a 7."
    assert pupil.tries("4C") == "The 4 of cups can take something, so you cannot lay it down."
    for answer in ("4C 4B", "8B 5C 3B", "8S 5B 3S"):
        pupil.tries(answer)
        pupil.read_on()
    assert "with the same number there, you may not add up" in pupil.tries("7S 3C 4S")


def test_what_the_teacher_showed_can_be_watched_again():
    pupil = Pupil(lessons()["escoba-sweep"])
    pupil.settle()
    before = pupil.activity.sight()
    pupil.use(Command.GO_ON)
    pupil.settle()
    assert not pupil.activity.sight().board.table
    pupil.use(Command.UNDO)
    pupil.settle()
    assert pupil.activity.sight() == before


def test_the_last_chapter_leads_back_to_one_that_was_skipped():
    first, second, *_, last = course = courses()["scopa"]
    everything = {each.id for each in course}
    assert chapter_after(first, everything) is second
    assert chapter_after(last, everything - {second.id}) is second
    assert chapter_after(last, everything) is None


@pytest.mark.parametrize("game", courses())
def test_the_first_chapter_shows_the_suits_and_the_courts(game):
    pupil = Pupil(courses()[game][0])
    while pupil.read_on():
        pupil.tries(pupil.activity.due.cards)
    assert {each.topic for each in pupil.of(Explain)} == set(Topic)


@pytest.mark.parametrize("lesson", ["scopa-primiera", "tour-quindici"])
def test_a_try_is_told_that_it_wins_no_seven_only_when_it_wins_none(lesson):
    lesson = lessons()[lesson]
    due = lesson.steps[-1].plays[0]
    moves = lesson.start(lesson.steps[-1]).view(0).legal_moves()
    assert "wins no 7" in due.if_taking
    assert [m for m in moves if m.take and 7 in (c.value for c in (m.card, *m.take))] == [due.move]
