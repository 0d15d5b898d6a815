"""Self-play, and the quick searches that sift it for positions worth a longer look."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import combinations

from msgspec import Struct

from game.ai.analysis import evaluate_moves
from game.ai.baselines import greedy_move
from game.ai.guessing import without_moves
from game.ai.players import choose_move
from game.coach.move_facts import ranks_of
from game.engine.cards import without
from game.engine.match import play, start_match
from game.engine.moves import Move
from game.engine.position import name_position
from game.engine.seating import Seating
from game.engine.state import State
from game.engine.view import View
from game.model.puzzles import PuzzleKind, name_move, view_to_move
from game.rulesets.catalogue import catalogue
from scripts.puzzles.searches import gap_to, lead_of
from scripts.puzzles.thumb import rules_that_find

LONG_GAME = "scopone-scientifico"
_TWO, _TEAMS = Seating(2), Seating(4, 2)
# Rounds go to these in turn. One for two players takes a fifth of the time.
_TABLES = (
    *(("scopa", _TWO), ("escoba", _TWO), ("scopa-italiana", _TWO)) * 2,
    *((LONG_GAME, _TEAMS), ("scopone", _TEAMS), ("scopa", _TEAMS), (LONG_GAME, _TEAMS)),
)
_ROUNDS_WITH_EASY = 700  # after these, all but a reading must defeat every rule of thumb
# Each search is longer than the last: its effort, and the lead in points that it asks.
# With less than the first, a search leans on its glance, which knows nothing of earlier moves.
_SIEVES = ((0.065, 0.35), (0.25, 0.5), (1.0, 0.58))


class Candidate(Struct, frozen=True):
    deal: int
    kind: PuzzleKind
    rules_id: str
    seating: Seating
    position: str
    lead_in: tuple[str, ...]
    answer: str


def self_play(game: str, seating: Seating, deal: int) -> Iterator[State]:
    """Before each move of one round. Only sound play can be read, so `expert` has every seat."""
    match, _ = start_match(catalogue()[game].rules, seating, deal)
    while match.state.board.to_move is not None:
        yield match.state
        seed = deal * 100 + match.record.move_count
        match, _ = play(match, choose_move(view_to_move(match.state), "expert", seed))


def without_history(state: State) -> str:
    """Sorted, so that not even the order of the piles tells how it arose."""
    board = replace(state.board, piles=tuple(tuple(sorted(pile)) for pile in state.board.piles))
    hands = tuple(tuple(sorted(hand)) for hand in state.hands)
    return name_position(State(board, hands, state.stock))


def candidates_in(deal: int) -> Iterator[Candidate]:
    game, seating = _TABLES[deal % len(_TABLES)]
    states = list(self_play(game, seating, deal))
    if any(states[0].board.piles):  # the dealer took the table, which a position cannot tell
        return
    for state in (*states, *_other_last_deals(states)):
        view = view_to_move(state)
        if found := _sifted(view, takes_easy=deal <= _ROUNDS_WITH_EASY):
            kind, answer = found
            is_read = kind is PuzzleKind.READING
            position = without_history(states[0] if is_read else state)
            moves = tuple(name_move(each.move) for each in view.board.played if is_read)
            yield Candidate(deal, kind, game, seating, position, moves, name_move(answer))


def _other_last_deals(states: list[State]) -> Iterator[State]:
    """For two players, the last cards shared out in the other ways that give a wide choice."""
    last = next(each for each in states if not each.stock)
    cards = sum(last.hands, ())
    for hand in combinations(cards, len(cards) // 2) if last.board.seating == _TWO else ():
        state = replace(last, hands=(hand, without(cards, hand)))
        if len(state.legal_moves()) > len(hand) and set(hand) != set(last.hands[0]):
            yield state


def _sifted(view: View, *, takes_easy: bool) -> tuple[PuzzleKind, Move] | None:
    """The kind and the answer, if every sieve finds it well ahead and `greedy` misses it."""
    if len(set(map(ranks_of, view.legal_moves()))) < 2:
        return None
    (effort, lead), *longer = _SIEVES
    values = evaluate_moves(view, 0, effort)
    answer = values[0].move
    if lead_of(values) < lead or ranks_of(answer) == ranks_of(greedy_move(view)):
        return None
    kind = _kind_of(view, answer)
    asked = view if kind is PuzzleKind.READING else without_moves(view)
    takes_easy &= kind is PuzzleKind.ENDING or view.board.rules.id == LONG_GAME
    if kind is not PuzzleKind.READING and not takes_easy and any(rules_that_find(asked, answer)):
        return None
    for seed, (effort, lead) in enumerate(longer, 1):
        values = evaluate_moves(asked, seed, effort)
        if gap_to(values, answer) or lead_of(values) < lead:
            return None
        if kind is PuzzleKind.READING and not gap_to(
            evaluate_moves(without_moves(view), seed, effort), answer
        ):
            return None
    return kind, answer


def _kind_of(view: View, answer: Move) -> PuzzleKind:
    board = view.board
    if board.seating == _TWO and not board.stock_size:
        return PuzzleKind.ENDING if len(view.hand) == board.rules.hand_size else PuzzleKind.POSITION
    is_plain = not gap_to(evaluate_moves(without_moves(view), 0, _SIEVES[0][0]), answer)
    has_clues = min(board.hand_sizes) < board.rules.hand_size
    return PuzzleKind.READING if has_clues and not is_plain else PuzzleKind.POSITION
