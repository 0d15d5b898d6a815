import time
from dataclasses import replace
from datetime import timedelta
from functools import cache

import pytest

from game.ai.baselines import greedy_move
from game.ai.players import is_compiled
from game.coach.review import review_move
from game.controller.activities.analysis import Analysis
from game.controller.activities.controls import Command
from game.controller.activities.puzzle import MistakePlay, PuzzlePlay
from game.controller.activities.signals import Leave, ShowMemory, Suggest
from game.controller.background import Work
from game.controller.puzzles.ideas import clue_to
from game.controller.puzzles.practice import SOLVED_AS_A_NEWCOMER, daily_puzzles
from game.controller.services import Services
from game.engine.position import name_position, parse_position
from game.model.home import Home
from game.model.progress import Mark, PuzzleProgress
from game.model.puzzles import book, parse_move, puzzles_of
from tests.controller.activities.onlooker import Onlooker, english
from tests.storage.samples import NOON, advanced, new_match, shelve

PLAYED_ON = NOON.astimezone().date()


@cache
def careless_match():
    """One round finished, and another begun."""
    return advanced(new_match(3, "scopa-italiana", napola=True), 50)


@pytest.fixture
def practice(tmp_path):
    home = Home.at(tmp_path)
    shelve(home, careless_match(), replace(careless_match(), id="f" * 32))
    practice = Services(home).practice
    practice.today = lambda: PLAYED_ON + timedelta(1)
    return practice


def gathered(practice):
    work = Work()
    practice.gather_mistakes(work, lambda: None)
    while work.is_running:
        time.sleep(0.001)
        work.poll()
    return practice.progress()


def attempt(table, move):
    table.activity.choose(move)
    table.settle()
    return english(table.activity.remark)


def test_the_decision_is_graded_explained_and_remembered(practice):
    first, second, third = puzzles = book()[:3]
    table = Onlooker(PuzzlePlay(puzzles, practice))
    assert len(attempt(table, first.solutions()[-1]).removeprefix("Well found. ")) > 15
    table.use(Command.GO_ON)
    assert "better move" in attempt(table, greedy_move(table.activity.turn))
    assert not table.control(Command.GO_ON) and not practice.progress().is_solved(second.id)
    assert attempt(table, second.solutions()[0]).startswith("Well found.")
    table.use(Command.GO_ON)
    table.use(Command.ANSWER)
    table.settle()
    assert table.of(Suggest)[-1] == Suggest(third.solutions()[0])
    table.use(Command.GO_ON)
    assert table.of(Leave)
    marks = practice.progress().marks
    assert [marks[each.id] for each in puzzles] == [Mark.FIRST_TRY, Mark.SOLVED, Mark.MISSED]


@pytest.mark.skipif(not is_compiled(), reason="the plain kernel's search is too short")
def test_every_twin_is_explained_against_a_wrong_move(practice):
    puzzle = next(each for each in book() if len(each.answers) > 1)
    for twin in puzzle.solutions():
        words = attempt(Onlooker(PuzzlePlay([puzzle], practice)), twin)
        assert "worse" in words and "as good" not in words


def test_a_puzzle_shows_one_hand_and_has_card_memory(practice):
    table = Onlooker(PuzzlePlay([next(p for p in book() if p.seating.teams)], practice))
    activity = table.activity
    assert [hand for hand in activity.sight().face_up if hand] == [activity.turn.hand]
    assert activity.saved.people == [activity.own_seat]
    table.use(Command.MEMORY)
    assert table.dialog == ShowMemory(activity.turn)


def test_the_worst_mistakes_of_finished_rounds_are_gathered_once_and_come_back(practice):
    progress = gathered(practice)
    assert len(progress.mistakes) == 2 and not progress.due_on(PLAYED_ON)
    assert all(each.start().board.rules.napola for each in progress.mistakes)
    table = Onlooker(MistakePlay(progress.due_on(practice.today()), practice))
    for mistake, repeats in zip(progress.mistakes, (False, True), strict=True):
        played = parse_move(mistake.played)
        assert Analysis(table.activity.saved, 0).view == table.activity.turn
        assert table.activity.turn.scores == mistake.scores != ()
        if repeats:
            assert "Try another move" in attempt(table, played)
        best = review_move(table.activity.turn, played).best.move
        assert attempt(table, best).startswith("Well found.")
        table.use(Command.GO_ON)
    waits = {each.key: (each.due - practice.today()).days for each in gathered(practice).mistakes}
    assert waits == {progress.mistakes[0].key: 3, progress.mistakes[1].key: 1}


def test_the_solver_always_has_the_first_side_and_the_same_position(practice):
    for puzzle in book():
        given, posed = puzzle.start(), PuzzlePlay([puzzle], practice).state
        board, side = posed.board, puzzle.seating.side_of(given.board.to_move)
        assert board.to_move == 0 and posed.legal_moves() == given.legal_moves()
        assert board.piles[0] == given.board.piles[side]
        assert (board.last_capturer == 0) == (given.board.last_capturer == side)
        assert (
            name_position(parse_position(board.rules, board.seating, text := name_position(posed)))
            == text
        )
        assert [each.move for each in board.played] == [each.move for each in given.board.played]


def test_the_clue_names_sixes_only_where_they_count_and_the_answer_wins_a_six_or_seven():
    for puzzle in (each for each in book() if "sixes" in clue_to(each)):
        answer = puzzle.solutions()[0]
        assert {6, 7} & {card.value for card in (answer.card, *answer.take)}
        assert puzzle.rules_id != "escoba"


@pytest.mark.parametrize(
    ("taught", "language", "game"),
    [
        ((), "en", "scopa"),
        ((), "it", "scopa"),
        ((), "es", "escoba"),
        (("escoba-taking",), "en", "escoba"),
    ],
)
def test_a_newcomer_s_first_of_the_day_is_short_and_in_a_game_they_know(taught, language, game):
    for day in (PLAYED_ON + timedelta(n) for n in range(20)):
        first = daily_puzzles(day, PuzzleProgress(), taught, language)[0]
        assert (first.rules_id, first.difficulty) == (game, 1)
        assert len(first.start().legal_moves()) <= 3


def test_the_day_s_three_stay_as_they_are_solved_and_a_newcomer_moves_on_the_next_day():
    three = daily_puzzles(PLAYED_ON, PuzzleProgress(), (), "en")
    earlier = [f"earlier-{n}" for n in range(SOLVED_AS_A_NEWCOMER - 1)]
    progress = PuzzleProgress(dict.fromkeys([*earlier, *(p.id for p in three)], Mark.SOLVED))
    assert daily_puzzles(PLAYED_ON, progress, (), "en") == three
    tomorrow = PLAYED_ON + timedelta(1)
    assert daily_puzzles(tomorrow, progress, (), "en") == puzzles_of(tomorrow)
