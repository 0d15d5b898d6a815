"""Where a person's points go, by kind of mistake and by game, and what to practise for each."""

from collections import defaultdict
from collections.abc import Callable, Iterable
from contextlib import suppress
from dataclasses import dataclass
from functools import cache
from itertools import islice
from typing import NamedTuple

from game.coach.themes import MoveTheme
from game.controller.activities.retry import PlayedMove
from game.controller.album.statistics import MATCHES_REVIEWED
from game.controller.matches.history import History
from game.engine.board import playing
from game.engine.cards import SEVEN_OF_COINS, Cards, Suit
from game.model.faults import Fault, MistakeKind
from game.model.progress import PuzzleProgress
from game.model.puzzles import Puzzle, book
from game.model.summary import PlayedMatch
from game.problem import Problem
from game.rulesets.catalogue import catalogue

AT_A_SITTING = 6  # positions
_THEMES = {
    MistakeKind.LEFT_SWEEP: (MoveTheme.ELEVEN, MoveTheme.DEAD_TOTAL, MoveTheme.SAFE_TOTALS),
    MistakeKind.PRIME: (MoveTheme.PRIMIERA,),
    MistakeKind.CARDS: (MoveTheme.ENOUGH,),
    MistakeKind.LEFT_CAPTURE: (MoveTheme.MULINELLO, MoveTheme.LAST_OF_RANK),
    MistakeKind.WRONG_CARD: (MoveTheme.LONG_RANK, MoveTheme.SPARIGLIO, MoveTheme.LAST_OF_RANK),
    MistakeKind.LAST_CAPTURE: (MoveTheme.LAST_CAPTURE, MoveTheme.LEFTOVERS),
}


class MistakeMade(NamedTuple):
    played: PlayedMatch
    fault: Fault


@dataclass(frozen=True, slots=True)
class Weakness:
    kind: MistakeKind
    made: tuple[MistakeMade, ...]  # the costliest first

    @property
    def cost(self) -> float:
        return sum(each.fault.cost for each in self.made)

    @property
    def rules(self) -> str:
        """The game of its costliest mistake, which is replayed first and lends it its words."""
        return self.made[0].played.summary.rules


@dataclass(frozen=True, slots=True)
class InGame:
    rules: str
    rounds: int
    lost: float  # a round, marked as mistakes or not
    costliest: MistakeKind | None


@dataclass(frozen=True, slots=True)
class Weaknesses:
    """A person's lost points, by kind of mistake and by game, the costliest first."""

    rounds: int
    kinds: list[Weakness]  # but those of no kind last
    games: list[InGame]


def weaknesses_of(history: History) -> Weaknesses:
    """Return where points were lost in the latest reviewed matches, aided or not."""
    by_game: dict[str, list[PlayedMatch]] = defaultdict(list)
    for played in history.latest(MATCHES_REVIEWED, reviewed=True):
        if played.points_lost and played.summary.rules in catalogue():
            by_game[played.summary.rules].append(played)
    games = [_in_game(rules, matches) for rules, matches in by_game.items()]
    return Weaknesses(
        sum(each.rounds for each in games),
        _by_kind(each for matches in by_game.values() for each in matches),
        sorted(games, key=lambda each: -each.lost),
    )


def _in_game(rules: str, matches: list[PlayedMatch]) -> InGame:
    lost = [points for each in matches for points in each.points_lost or ()]
    costliest = next((each.kind for each in _by_kind(matches)), None)
    return InGame(rules, len(lost), sum(lost) / len(lost), costliest)


def _by_kind(matches: Iterable[PlayedMatch]) -> list[Weakness]:
    made = [MistakeMade(played, fault) for played in matches for fault in played.faults]
    made.sort(key=lambda each: -each.fault.cost)
    kinds = dict.fromkeys(each.fault.kind for each in made)
    found = [Weakness(kind, tuple(e for e in made if e.fault.kind is kind)) for kind in kinds]
    return sorted(found, key=lambda each: (each.kind is MistakeKind.OTHER, -each.cost))


def own_mistakes(history: History, weakness: Weakness) -> list[PlayedMove]:
    """Return the costliest mistakes whose match can still be read."""
    found: list[PlayedMove] = []
    read = cache(history.read)
    for played, fault in weakness.made:
        with suppress(Problem, IndexError):  # a restored review may not fit its file
            moment = PlayedMove(read(played), fault.round, fault.move)
            if moment.state.board.to_move == played.seat:
                found.append(moment)
        if len(found) == AT_A_SITTING:
            break
    return found


def puzzles_on(weakness: Weakness, progress: PuzzleProgress) -> list[Puzzle]:
    """Return puzzles on a weakness: unsolved first, then in its games, then the easiest.

    Where the book has none on the subject, any will do.
    """
    games = {each.played.summary.rules for each in weakness.made}
    puzzles = sorted(
        book(), key=lambda each: (progress.is_solved(each.id), each.rules_id not in games)
    )
    found = list(islice(filter(_is_about(weakness.kind), puzzles), AT_A_SITTING))
    return found or puzzles[:AT_A_SITTING]


def _is_about(kind: MistakeKind) -> Callable[[Puzzle], object]:
    match kind:
        case MistakeKind.MISSED_SWEEP:
            return _sweeps
        case MistakeKind.SEVEN_OF_COINS:
            return lambda puzzle: SEVEN_OF_COINS in _won(puzzle)
        case MistakeKind.COINS:
            return lambda puzzle: sum(card.suit is Suit.COINS for card in _won(puzzle)) > 1
        case MistakeKind.READING:
            return lambda puzzle: puzzle.lead_in
    return lambda puzzle: puzzle.theme in _THEMES.get(kind, ())


def _won(puzzle: Puzzle) -> Cards:
    answer = puzzle.solutions()[0]
    return (answer.card, *answer.take) if answer.take else ()


def _sweeps(puzzle: Puzzle) -> bool:
    board = puzzle.start().board
    return playing(board, board.to_move or 0, puzzle.solutions()[0]).sweep
