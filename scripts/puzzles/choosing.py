"""From many candidates to the puzzles that the book still lacks."""

import hashlib
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cache
from typing import NamedTuple

import msgspec

from game.coach.move_facts import ranks_of
from game.coach.themes import MoveTheme
from game.controller.activities.ending import best_move, moves_that_reach, results_of
from game.controller.puzzles.ideas import BookTheme
from game.engine.position import ImpossiblePosition
from game.engine.state import apply
from game.model.puzzles import GRADES, Puzzle, PuzzleKind, name_move, parse_move, view_to_move
from scripts.puzzles.grading import rules_that_solve
from scripts.puzzles.mining import LONG_GAME, Candidate
from scripts.puzzles.searches import confirmed, turns_on_reading
from scripts.puzzles.theming import returns_a_card, theme_of

_GOALS = range(4)  # a draw, or a win by up to three


class Quota(NamedTuple):
    """So many puzzles of a kind that the book is to have."""

    size: int
    kind: PuzzleKind
    holds: Callable[[Puzzle], bool] = lambda puzzle: True
    theme: str | None = None


def _defeats_the_rules(puzzle: Puzzle) -> bool:
    return not rules_that_solve(puzzle)


# The scarcest choose first. A puzzle counts towards every quota that would take it.
QUOTAS = (
    Quota(32, PuzzleKind.READING, _defeats_the_rules),
    Quota(18, PuzzleKind.READING, returns_a_card, MoveTheme.PARTNER_CARD),
    Quota(16, PuzzleKind.READING, lambda puzzle: not puzzle.seating.teams),
    Quota(28, PuzzleKind.READING, theme=BookTheme.PASSED_UP),
    Quota(80, PuzzleKind.READING),
    Quota(32, PuzzleKind.POSITION, _defeats_the_rules),
    Quota(48, PuzzleKind.POSITION, lambda puzzle: puzzle.rules_id == LONG_GAME),
    Quota(48, PuzzleKind.ENDING, _defeats_the_rules),
    Quota(72, PuzzleKind.ENDING),
)


def additions(book: Sequence[Puzzle], candidates: Iterable[Candidate]) -> list[Puzzle]:
    """Fills each quota from the games that it is short of, and never twice from one round."""
    drafts = [(each.deal, draft) for each in candidates if (draft := _draft(each))]
    drafts.sort(key=lambda pair: _richness(pair[1]), reverse=True)
    known = {each.id for each in book}
    used = {deal for deal, draft in drafts if draft.id in known}
    added: list[Puzzle] = []
    for quota in QUOTAS:
        alike = [p for p in (*book, *added) if p.kind is quota.kind and quota.holds(p)]
        games = Counter(p.rules_id for p in alike if quota.theme in (None, p.theme))
        waiting = [pair for pair in drafts if pair[1].kind is quota.kind]
        while waiting and games.total() < quota.size:
            deal, draft = pair = min(waiting, key=lambda pair: games[pair[1].rules_id])
            waiting.remove(pair)
            puzzle = _passed(draft) if deal not in used and quota.holds(draft) else None
            if puzzle and quota.theme in (None, puzzle.theme):
                added.append(puzzle)
                used.add(deal)
                games[puzzle.rules_id] += 1
    return added


def _draft(candidate: Candidate) -> Puzzle | None:
    """With its id, answers and goal, but as yet no theme or grade."""
    game, seating = candidate.rules_id, candidate.seating
    draft = Puzzle("", "", GRADES[0], game, seating, candidate.position, (), candidate.lead_in)
    try:
        state = draft.start()
    except ImpossiblePosition:
        return None
    view, answer = view_to_move(state), ranks_of(parse_move(candidate.answer))
    shown = (game, seating.players, view.hand, view.board.table, view.board.piles)
    return msgspec.structs.replace(
        draft,
        id=hashlib.sha256(msgspec.json.encode(shown)).hexdigest()[:8],
        answers=tuple(name_move(move) for move in view.legal_moves() if ranks_of(move) == answer),
        goal=0 if candidate.kind is PuzzleKind.ENDING else None,
    )


def _richness(draft: Puzzle) -> tuple[int, int]:
    """Better, up to a point, with more cards still held and more moves to choose from."""
    view = view_to_move(draft.start())
    return min(sum(view.board.hand_sizes), 6), min(len(set(map(ranks_of, view.legal_moves()))), 3)


@cache
def _passed(draft: Puzzle) -> Puzzle | None:
    """The puzzle, if it passes every test. The quicker ones come first."""
    view, answer = view_to_move(draft.start()), draft.solutions()[0]
    if draft.kind is PuzzleKind.ENDING:
        draft = msgspec.structs.replace(draft, goal=_goal_of(draft))
        if draft.goal is None:
            return None
    if draft.kind is PuzzleKind.READING and not turns_on_reading(view, answer):
        return None
    if not confirmed(view, answer):
        return None
    theme = theme_of(draft)
    if theme is None and draft.kind is PuzzleKind.POSITION and _defeats_the_rules(draft):
        theme = BookTheme.WORK_IT_OUT
    return msgspec.structs.replace(draft, theme=theme) if theme else None


def _goal_of(ending: Puzzle) -> int | None:
    """What best play reaches, if only the answers do and a later move can still spoil it."""
    start = ending.start()
    try:
        goal = max(results_of(start).values())
    except ValueError:
        return None
    is_only_way = set(moves_that_reach(start, goal)) == set(ending.solutions())
    return goal if goal in _GOALS and is_only_way and all(_later_choices(ending, goal)) else None


def _later_choices(ending: Puzzle, goal: int) -> Iterator[bool]:
    """For each answer, whether some move loses the goal after the best reply."""
    for answer in ending.solutions():
        state = apply(ending.start(), answer)[0]
        state = apply(state, best_move(state))[0]
        yield len(moves_that_reach(state, goal)) < len(state.legal_moves())
