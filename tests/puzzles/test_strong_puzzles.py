"""Puzzles that rest on earlier moves, and endings that are played out."""

import pytest

from game.ai.baselines import greedy_move
from game.ai.players import is_compiled
from game.coach.reading import Clue
from game.controller.activities.analysis import Analysis
from game.controller.activities.controls import Command
from game.controller.activities.ending import EndingPlay, best_move, moves_that_reach
from game.controller.activities.puzzle import PuzzlePlay
from game.controller.activities.signals import Leave, ShowReview, Solve
from game.controller.puzzles.presenting import explained
from game.controller.services import Services
from game.engine.moves import captures
from game.engine.replay import round_states
from game.engine.scoring import score_round
from game.engine.state import apply
from game.i18n.card_names import CardNames
from game.i18n.evidence_words import evidence_clause
from game.model.home import Home
from game.model.progress import Mark
from game.model.puzzles import PuzzleKind, book
from tests.controller.activities.onlooker import Onlooker, english

READINGS, ENDINGS = (
    [p for p in book() if p.kind is k] for k in (PuzzleKind.READING, PuzzleKind.ENDING)
)


@pytest.fixture
def practice(tmp_path):
    return Services(Home.at(tmp_path)).practice


def lead_of(state, seat):
    """By plain minimax with the cards open, and none of the game's own solving."""
    if state.board.is_over:
        points = score_round(state.board).points
        return points[seat] - points[1 - seat]
    leads = [lead_of(apply(state, move)[0], seat) for move in state.legal_moves()]
    return max(leads) if state.board.to_move == seat else min(leads)


def play_out(table, *first_moves):
    """And then the best ones. Returns what is said at the end."""
    moves, activity = iter(first_moves), table.activity
    table.play_until(
        lambda: not activity.turn, lambda view: next(moves, None) or best_move(activity.state)
    )
    return english(activity.remark)


def failing(state, goal):
    return next(move for move in state.legal_moves() if move not in moves_that_reach(state, goal))


def test_in_every_ending_the_hidden_cards_are_known_and_only_the_answers_reach_the_goal():
    for puzzle in ENDINGS:
        state = puzzle.start()
        seat = state.board.to_move
        assert set(state.view(seat).unseen()) == set(state.hands[1 - seat])
        leads = {move: lead_of(apply(state, move)[0], seat) for move in state.legal_moves()}
        assert max(leads.values()) == puzzle.goal >= 0
        assert {move for move in leads if leads[move] == puzzle.goal} == set(puzzle.solutions())


def test_the_defence_never_gives_a_point_away():
    for puzzle in ENDINGS[::4]:
        start = puzzle.start()
        for state in (apply(start, move)[0] for move in start.legal_moves()):
            seat = state.board.to_move
            assert lead_of(apply(state, best_move(state))[0], seat) == lead_of(state, seat)


def test_an_ending_states_its_goal_and_any_first_move_that_keeps_it_solves_it(practice):
    puzzle = next(each for each in ENDINGS if each.goal == 2 and len(each.answers) > 1)
    for answer in puzzle.solutions():
        table = Onlooker(EndingPlay([puzzle], practice))
        assert english(table.activity.remark).startswith("Win the round by 2 points or more.")
        assert [bool(hand) for hand in table.activity.sight().face_up] == [True, False]
        assert play_out(table, answer).startswith("Well found. You win the round")
        assert lead_of(table.activity.state, 0) == 2
    assert practice.progress().marks == {puzzle.id: Mark.FIRST_TRY}


@pytest.mark.parametrize("sound_moves", [0, 1])
def test_a_failing_line_is_played_out_to_its_failure_and_tried_again(practice, sound_moves):
    puzzle = ENDINGS[0]
    table = Onlooker(EndingPlay([puzzle], practice))
    activity, start = table.activity, table.activity.turn
    for _ in range(sound_moves):
        activity.choose(puzzle.solutions()[0])
        table.settle()
    assert not practice.progress().marks
    activity.choose(failing(activity.state, puzzle.goal))
    assert practice.progress().marks == {puzzle.id: Mark.MISSED}
    assert "The goal slipped away when you played" in play_out(table)
    assert lead_of(activity.state, 0) < puzzle.goal and not table.control(Command.BOARD)
    table.use(Command.GO_ON)
    assert activity.turn == start and not table.of(Leave)
    assert play_out(table).startswith("Well found.")
    assert practice.progress().marks == {puzzle.id: Mark.SOLVED}


def test_the_answer_to_an_ending_is_played_from_the_start_and_earns_no_mark(practice):
    puzzle = ENDINGS[1]
    table = Onlooker(EndingPlay([puzzle], practice))
    table.activity.choose(failing(table.activity.state, puzzle.goal))
    table.use(Command.ANSWER)
    table.settle()
    assert lead_of(table.activity.state, 0) == puzzle.goal and table.activity.state.board.is_over
    assert "Well found" not in english(table.activity.remark) and table.control(Command.BOARD)
    assert practice.progress().marks == {puzzle.id: Mark.MISSED}


def test_the_earlier_moves_are_stepped_through_at_no_cost_and_show_no_other_hand(practice):
    puzzle = next(each for each in READINGS if each.start().board.deals_made > 1)
    table = Onlooker(PuzzlePlay([puzzle], practice))
    activity, posed, shown = table.activity, table.activity.turn, []
    for command in (Command.EARLIER, Command.LATER):
        while table.control(command).act:
            table.use(command)
            table.settle()
            shown.append(len(activity.sight().board.played))
            assert not any(activity.sight().face_up[1:])
            assert bool(activity.turn) == (shown[-1] == len(puzzle.lead_in))
    count = len(puzzle.lead_in)
    assert shown == [*range(count - 1, 0, -1), *range(count + 1)] and activity.turn == posed
    table.use(Command.EARLIER)
    activity.back()
    assert activity.turn == posed and not table.of(Leave)
    activity.choose(puzzle.solutions()[0])
    table.settle()
    assert practice.progress().marks == {puzzle.id: Mark.FIRST_TRY}


@pytest.mark.skipif(not is_compiled(), reason="the plain kernel's search is too short")
@pytest.mark.parametrize("theme", ["partner-card", "passed-up", "laid-rank"])
def test_what_there_was_to_read_is_the_clue_and_then_the_reason(practice, theme):
    puzzle = next(each for each in READINGS if each.theme == theme)
    table = Onlooker(PuzzlePlay([puzzle], practice))
    evidence = explained(table.activity.turn, puzzle.solutions()).reasons[0].evidence
    read = evidence_clause(evidence, CardNames())[1:]
    for move in (greedy_move(table.activity.turn), puzzle.solutions()[0]):
        table.activity.choose(move)
        table.settle()
        assert read in english(table.activity.remark)


@pytest.mark.parametrize("puzzle", [book()[0], READINGS[0], ENDINGS[0]], ids=lambda p: p.kind)
def test_a_solved_puzzle_opens_on_the_board_where_it_was_put(practice, puzzle):
    kind = EndingPlay if puzzle.kind is PuzzleKind.ENDING else PuzzlePlay
    table = Onlooker(kind([puzzle], practice))
    posed = table.activity.turn
    assert not table.control(Command.BOARD)
    play_out(table, puzzle.solutions()[0])
    table.use(Command.BOARD)
    assert table.dialog == ShowReview()
    board = Analysis(table.activity.saved, 0)
    assert board.view == posed and board.variation.place == len(puzzle.lead_in)


def test_a_run_of_puzzles_goes_on_through_both_activities(practice):
    run = [book()[0], ENDINGS[0], READINGS[0]]
    for place, kind in enumerate((PuzzlePlay, EndingPlay)):
        table = Onlooker(kind(run[place:], practice))
        play_out(table, run[place].solutions()[0])
        table.use(Command.GO_ON)
        assert table.dialog == Solve(run[place + 1 :])


@pytest.mark.skipif(not is_compiled(), reason="the plain kernel's search is too short")
@pytest.mark.parametrize("puzzle", READINGS[::4], ids=lambda p: p.id)
def test_the_move_named_as_the_clue_did_what_is_said_of_it(practice, puzzle):
    table = Onlooker(PuzzlePlay([puzzle], practice))
    activity = table.activity
    evidence = explained(activity.turn, puzzle.solutions()).reasons[0].evidence
    table.use(Command.ANSWER)
    table.settle()
    number = activity.clue_number
    assert english(activity.remark).startswith(f"The clue is move {number}: ")
    played = activity.state.board.played[number - 1]
    before = round_states(activity.saved.match.record, 0)[number - 1][0].board
    assert (played.seat == evidence.seat) != (evidence.clue is Clue.OTHERS_PASSED)
    if evidence.clue is Clue.LAID:
        assert (played.move.card, played.move.take) == (evidence.cards[0], ())
    else:
        lacked = played.move.card._replace(value=evidence.value)
        assert lacked != played.move.card and captures(before.rules, lacked, before.table, None)


@pytest.mark.skipif(not is_compiled(), reason="the plain kernel's search is too short")
@pytest.mark.parametrize(
    ("puzzle_id", "link"),
    [
        ("e8f3024e", "So lay the Knight: that leaves the Knight for"),
        ("9ad6feff", "So take the 2: you can risk leaving the 4 on the table."),
        ("719680d4", "would need a Knave to sweep."),
        ("0ef67f2e", "So lay the 6: laying the ace would let"),
    ],
)
def test_the_answer_says_what_follows_from_the_clue(practice, puzzle_id, link):
    table = Onlooker(PuzzlePlay([each for each in READINGS if each.id == puzzle_id], practice))
    table.use(Command.ANSWER)
    table.settle()
    assert link in english(table.activity.remark)


def test_an_ending_cannot_be_started_again_before_a_card_is_played(practice):
    table = Onlooker(EndingPlay([ENDINGS[0]], practice))
    table.settle()
    assert table.control(Command.AGAIN).act is None
