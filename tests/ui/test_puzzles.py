import pygame
import pytest

from game.ai.baselines import greedy_move
from game.ai.players import is_compiled
from game.controller.activities.ending import best_move
from game.model.puzzles import PuzzleKind, book, starter_of
from tests.storage.samples import advanced, new_match, shelve


def heard(pilot):
    return pilot.scene.layer.root.spoken()


def test_a_puzzle_of_the_day_is_solved_on_the_table_and_stays_solved(launch):
    pilot = launch()
    puzzle = starter_of(pilot.app.services.practice.today(), ["scopa"])
    pilot.click("today", "daily:0")
    assert "Still unseen" in heard(pilot)
    for move, words in (
        (greedy_move(pilot.turn.selection.view), "There is a better move."),
        (puzzle.solutions()[0], "Well found."),
    ):
        pilot.play(move)
        pilot.wait_for_input()
        assert words in heard(pilot)
        assert ("not the best move" in heard(pilot)) == (move not in puzzle.solutions())
        hand = pilot.scene.stage.sight.face_up[0]
        assert (move.card in hand) == (move not in puzzle.solutions())
    pilot.quit()
    pilot = launch()
    pilot.click("today")
    assert pilot.widget("daily:0").spoken().endswith("Solved.")
    pilot.click("puzzles")
    assert f"Solved: 1 of {len(book())}" in heard(pilot)


def test_a_theme_s_page_leads_to_its_position_and_to_its_puzzles(launch):
    pilot = launch()
    pilot.app.routes.themes()
    pilot.click("theme:mulinello", "play")
    assert pilot.turn.selection.view.board.seating.teams
    pilot.press(pygame.K_ESCAPE)
    pilot.click("more")
    assert f"0 of {sum(each.theme == 'mulinello' for each in book())}" in heard(pilot)


def test_the_mistakes_of_an_earlier_day_are_offered(launch, home):
    shelve(home, advanced(new_match(3, "scopa-italiana"), 40))
    pilot = launch()
    pilot.click("today")
    pilot.wait_for_input()
    pilot.click("mistakes")
    assert "Here you played" in heard(pilot)


def test_next_leads_on_through_other_games_and_seatings(launch):
    pilot, met = launch(draws_every=1), set()
    pilot.click("learn", "puzzles", "puzzle:0")
    for puzzle in book()[:6]:
        assert pilot.scene.stage.layout.seating == puzzle.seating
        met.add(puzzle.seating)
        pilot.play(puzzle.solutions()[0])
        pilot.wait_for_input()
        pilot.click("next")
    assert len(met) == 2


def test_one_s_own_position_is_set_up_from_here_too(launch):
    pilot = launch()
    pilot.click("today", "puzzles", "position")
    assert pilot.scene.title() == "Set up a position"


def first_of(kind):
    return next(each for each in book() if each.kind is kind)


def test_earlier_moves_are_listed_and_stepped_through_and_the_board_follows(launch):
    pilot, puzzle = launch(), first_of(PuzzleKind.READING)
    count = len(puzzle.lead_in)
    pilot.app.routes.solve([puzzle])
    pilot.wait_for_input()
    assert pilot.widget(f"move:{count}").spoken() and "Still unseen" not in heard(pilot)
    pilot.click("earlier")
    pilot.press(pygame.K_LEFT)
    assert f"Move {count - 2} of {count}." in heard(pilot) and not pilot.turn
    assert len(pilot.scene.stage.sight.board.played) == count - 2
    pilot.click("next", "tab:memory")
    assert "Still unseen" in heard(pilot)
    pilot.press(pygame.K_c)
    assert pilot.widget(f"move:{count}") and not pilot.scene.is_dialog
    pilot.play(puzzle.solutions()[0])
    pilot.wait_for_input()
    pilot.click("board")
    pilot.wait_for_input()
    assert pilot.scene.analysis.variation.place == count and "guess" not in heard(pilot)
    pilot.press(pygame.K_ESCAPE)
    assert "Well found." in heard(pilot)


def test_an_ending_follows_a_single_move_and_leads_back_to_the_book(launch):
    pilot, run = launch(), [book()[0], first_of(PuzzleKind.ENDING)]
    pilot.app.routes.puzzles()
    pilot.app.routes.solve(run)
    for _ in run:
        pilot.wait_for_input()
        while pilot.turn:
            activity = pilot.scene.activity
            is_ending = activity.puzzle.kind is PuzzleKind.ENDING
            pilot.play(best_move(activity.state) if is_ending else run[0].solutions()[0])
            pilot.wait_for_input()
        pilot.click("next")
    assert f"Solved: 2 of {len(book())}" in heard(pilot)


@pytest.mark.skipif(not is_compiled(), reason="the plain kernel's search is too short")
@pytest.mark.parametrize("is_solved", [True, False])
def test_a_reading_s_answer_leads_from_its_clue_which_can_be_seen_again(launch, is_solved):
    pilot, puzzle = launch(), next(each for each in book() if each.id == "60bc34d0")
    pilot.app.routes.solve([puzzle])
    pilot.wait_for_input()
    assert not pilot.scene.layer.find("clue")
    pilot.play(puzzle.solutions()[0]) if is_solved else pilot.click("answer")
    pilot.wait_for_input()
    assert "The clue is move 21: Assunta left the 7 on the table" in heard(pilot)
    assert "So lay the ace: Assunta would need a 7 to take the ace and the 6." in heard(pilot)
    answered = pilot.scene.stage.sight
    pilot.click("clue")
    assert len(pilot.scene.stage.sight.board.played) == 21
    pilot.click("next")
    assert pilot.scene.stage.sight == answered and bool(pilot.turn) != is_solved
    assert "Your turn" not in heard(pilot)


@pytest.mark.parametrize(("size", "zoom"), [((960, 600), 150), ((1366, 768), 100)])
@pytest.mark.parametrize("game", ["scopa", "scopa-italiana", "escoba"])
def test_an_ending_s_panel_is_whole_from_the_question_to_the_answer(launch, game, size, zoom):
    pilot = launch(language="fr", size=size, settings={"zoom": zoom, "shows_figures": True})
    puzzle = next(each for each in book() if each.goal == 2 and each.rules_id == game)
    pilot.app.routes.solve([puzzle])
    pilot.wait_for_input()
    held = pilot.scene.stage.names.cards(pilot.turn.selection.view.unseen())
    assert f"a forcément {held}" in heard(pilot) and not pilot.scene.layer.scroll.hidden
    pilot.click("answer")
    pilot.wait_for_input()
    assert pilot.scene.activity.outcome and not pilot.scene.layer.scroll.hidden
