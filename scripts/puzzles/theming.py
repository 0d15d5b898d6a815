"""A puzzle's theme, from the reasons that the coach gives for its answer."""

from game.coach.advice import Motive, Reason
from game.coach.differences import told_idea
from game.coach.judging import weighed
from game.coach.move_facts import MoveFacts
from game.coach.reading import Clue
from game.coach.themes import MoveTheme, ideas_between
from game.controller.puzzles.ideas import BookTheme
from game.controller.puzzles.presenting import explained
from game.model.puzzles import Puzzle, PuzzleKind, view_to_move
from scripts.puzzles.searches import runner_up
from scripts.puzzles.thumb import PARTNERS_CARD, RULES

# What was read can be seen at work on the table.
_PLAIN_TO_SEE = (Motive.READ_SWEEP, Motive.READ_SAFE, Motive.READ_PARTNER, Motive.READ_THREAT)


def theme_of(puzzle: Puzzle) -> str | None:
    """The first that is named in the explanation which the game will give."""
    if puzzle.kind is PuzzleKind.ENDING:
        return BookTheme.BEST_DEFENCE
    view = view_to_move(puzzle.start())
    advice = explained(view, puzzle.solutions())
    if advice is None:
        return None
    if puzzle.kind is PuzzleKind.READING:
        return _read_in(advice.reasons[0], puzzle)
    own, rival = MoveFacts(view, advice.move), MoveFacts(view, runner_up(weighed(view, 0)).move)
    themes = {
        told_idea(idea, own, rival).merit.motive: idea.theme
        for idea in reversed(ideas_between(own, rival))
    }
    themes.pop(Motive.KEEPS_PAIRED, None)  # too faint to build a puzzle on
    return next((themes[each.motive] for each in advice.reasons if each.motive in themes), None)


def returns_a_card(puzzle: Puzzle) -> bool:
    """Whether the answer lays a rank that the partner has laid."""
    return RULES[PARTNERS_CARD](view_to_move(puzzle.start()), puzzle.solutions()[0]) is not None


def _read_in(reason: Reason, puzzle: Puzzle) -> str | None:
    if reason.motive not in _PLAIN_TO_SEE or reason.evidence is None:
        return None
    if reason.evidence.clue is not Clue.LAID:
        return BookTheme.PASSED_UP
    is_that_rank = reason.evidence.value == puzzle.solutions()[0].card.value
    is_return = reason.motive is Motive.READ_PARTNER and is_that_rank and returns_a_card(puzzle)
    return MoveTheme.PARTNER_CARD if is_return else BookTheme.LAID_RANK
