import json
from collections import Counter
from dataclasses import replace
from datetime import date, timedelta
from functools import cache
from pathlib import Path

import msgspec
import pytest

from game.ai.analysis import evaluate_moves
from game.ai.baselines import greedy_move
from game.ai.guessing import without_moves
from game.ai.players import is_compiled
from game.cli.main import main
from game.cli.public_view import view_of
from game.cli.requests import ViewRequest
from game.coach.move_facts import ranks_of
from game.coach.themes import MoveTheme, themes_of
from game.controller.puzzles.ideas import IDEAS, BookTheme
from game.engine.cards import parse_cards
from game.engine.position import PublicPosition, view_at
from game.engine.seating import Seating
from game.model.puzzles import (
    GRADES,
    PuzzleKind,
    book,
    examples,
    parse_move,
    puzzles_of,
    view_to_move,
)
from game.rulesets.catalogue import catalogue
from scripts.puzzles.choosing import additions
from scripts.puzzles.grading import TOP_GRADES, rules_that_solve
from scripts.puzzles.mining import LONG_GAME, candidates_in
from scripts.puzzles.searches import gap_to, lead_of
from scripts.puzzles.thumb import RULES, move_by
from tests.cli.running import ask

compiled = pytest.mark.skipif(not is_compiled(), reason="the plain kernel's search is too short")


@cache
def views():
    return [view_to_move(each.start()) for each in book()]


def test_the_book_covers_the_games_the_themes_and_the_grades():
    games, themes, grades = (
        Counter(getattr(each, field) for each in book())
        for field in ("rules_id", "theme", "difficulty")
    )
    assert len({each.id for each in book()}) == len(book()) >= 300
    assert min(games[each] for each in ("scopa", "escoba", "scopa-italiana", "scopone")) >= 40
    assert sum(count >= 10 for count in themes.values()) >= 10 and set(themes) <= set(IDEAS)
    assert sorted(grades) == list(GRADES) and min(grades.values()) >= 40


def test_the_book_has_its_readings_its_endings_and_apart_from_them_scopone_scientifico():
    kinds = Counter(each.kind for each in book())
    assert min(kinds[PuzzleKind.READING], kinds[PuzzleKind.ENDING]) >= 60
    assert sum(p.kind is PuzzleKind.POSITION and p.rules_id == LONG_GAME for p in book()) >= 40
    assert sum(each.theme == MoveTheme.PARTNER_CARD for each in book()) >= 10


def test_every_puzzle_that_someone_may_have_a_mark_for_is_still_there():
    released = (Path(__file__).parents[1] / "fixtures/puzzle-ids-1.0.0.txt").read_text().split()
    assert len(set(released)) == 353 and set(released) <= {each.id for each in book()}


def test_no_rule_of_thumb_solves_a_puzzle_of_the_top_two_grades():
    top = [each for each in book() if each.difficulty in TOP_GRADES]
    assert top and {p.id: rules for p in top if (rules := rules_that_solve(p))} == {}


def test_the_day_s_easy_puzzle_is_one_move_that_several_rules_of_thumb_find():
    for easy in (puzzles_of(date(2027, 1, 1) + timedelta(n))[0] for n in range(120)):
        assert easy.kind is PuzzleKind.POSITION and len(rules_that_solve(easy)) >= 2, easy.id


@pytest.mark.parametrize(
    ("rule", "move"),
    [
        ("Greedy", "9S 2C 7D"),
        ("Take the most cards", "9S 2C 7D"),
        ("Take sevens", "7C 7D"),
        ("Lay from your pair or longest rank", "4S"),
        ("Lowest card", "1B"),
        ("Highest card", "10D"),
        ("Leave eleven or more", "4S"),
        ("Return the partner's card", None),
    ],
)
def test_a_rule_of_thumb_does_what_it_says(rule, move):
    hand = parse_cards("1B 4D 4S 5D 6B 7C 8D 9S 10D")
    position = PublicPosition(
        catalogue()["scopone"].rules, Seating(4, 2), parse_cards("2C 7D 2B 2S")
    )
    view = view_at(position, hand)
    view = replace(view, board=replace(view.board, table=parse_cards("2C 7D")))
    assert rule in RULES and move_by(rule, view) == (move and parse_move(move))


def test_few_single_moves_are_from_the_last_hand_or_a_choice_of_two():
    boards = [
        v.board for p, v in zip(book(), views(), strict=True) if p.kind is not PuzzleKind.ENDING
    ]
    last_hands = sum(not each.stock_size and max(each.hand_sizes) <= 3 for each in boards)
    assert last_hands <= 0.4 * len(boards)
    assert sum(len(view.legal_moves()) == 2 for view in views()) <= 0.25 * len(book())


def test_the_answers_are_a_legal_move_and_all_its_twins_and_greedy_misses_them():
    for puzzle, view in zip(book(), views(), strict=True):
        answers = puzzle.solutions()
        twins = {move for move in view.legal_moves() if ranks_of(move) == ranks_of(answers[0])}
        assert set(answers) == twins and greedy_move(view) not in twins, puzzle.id
        assert bool(view.board.played) == (puzzle.kind is PuzzleKind.READING)


@compiled
def test_a_fresh_search_finds_a_sample_clear_and_of_its_theme():
    for puzzle, view in list(zip(book(), views(), strict=True))[::16]:
        values = evaluate_moves(view, 977)
        assert values[0].move in puzzle.solutions(), puzzle.id
        assert lead_of(values) >= 0.5, puzzle.id
        if puzzle.kind is PuzzleKind.READING:
            assert gap_to(evaluate_moves(without_moves(view), 977), values[0].move), puzzle.id
        if puzzle.theme in set(BookTheme) or puzzle.kind is PuzzleKind.READING:
            continue
        rivals = [each.move for each in values if each.move not in puzzle.solutions()]
        assert any(puzzle.theme in themes_of(view, values[0].move, m) for m in rivals), puzzle.id


@compiled
def test_the_miner_finds_puzzles_that_greedy_gets_wrong_and_adds_none_twice():
    candidates = [each for deal in range(1, 7) for each in candidates_in(deal)]
    found = additions([], candidates)
    assert found and not additions(found, candidates)
    for puzzle in found:
        view = view_to_move(puzzle.start())
        assert evaluate_moves(view, 977)[0].move in puzzle.solutions()
        assert greedy_move(view) not in puzzle.solutions()


def test_each_theme_has_its_words_and_a_position_that_shows_it():
    assert set(IDEAS) == set(examples()) == {*MoveTheme, *BookTheme}
    for theme, example in ((theme, examples()[theme]) for theme in MoveTheme):
        view, answer = view_to_move(example.start()), example.solutions()[0]
        rivals = set(view.legal_moves()) - set(example.solutions())
        assert any(theme in themes_of(view, answer, rival) for rival in rivals), theme


def test_each_day_has_three_of_rising_grade_and_none_comes_back_for_two_months():
    days = [puzzles_of(date(2027, 1, 1) + timedelta(n)) for n in range(60)]
    assert all(a.difficulty < b.difficulty < c.difficulty for a, b, c in days)
    assert len({each.id for day in days for each in day}) == 180


def test_the_command_lists_views_that_analyse_takes(capsys):
    assert main(["puzzles"]) == 0
    lines = list(map(json.loads, capsys.readouterr().out.splitlines()))
    assert [each["id"] for each in lines] == [each.id for each in book()]
    assert set(lines[0]) == {"id", "kind", "theme", "difficulty", "view", "answers"}
    for line, puzzle, view in zip(lines, book(), views(), strict=True):
        assert line.get("goal") == puzzle.goal
        assert ("moves" in line["view"]) == ("start_table" in line["view"]) == bool(puzzle.lead_in)
        if puzzle.lead_in:
            board = view_of(msgspec.convert(line["view"], ViewRequest)).board
            assert (board.played, board.table) == (view.board.played, view.board.table)
    for line in lines[::70]:
        reply = ask("analyse", **line["view"])
        moves = [{"card": each["card"], "take": each["take"]} for each in reply["moves"]]
        assert all(answer in moves for answer in line["answers"])
        assert moves[0] in line["answers"] or not is_compiled()
