"""What each move, and the round as it stands, is worth to a seat, from its view alone."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from math import hypot, sqrt
from statistics import fmean

from game.ai.loader import kernel
from game.ai.plan import Findings
from game.ai.profiles import coach_profile
from game.ai.thinking import analysis_plan, moves_in_order, think
from game.ai.values import MoveValue, by_chance
from game.engine.cards import Card
from game.engine.moves import Move
from game.engine.rules import Category, Rules
from game.engine.scoring import RoundScore, holder_of, point_difference, score_round
from game.engine.seating import Seating, Side
from game.engine.victory import winners_of
from game.engine.view import View

__all__ = [
    "MoveValue",
    "chance_after",
    "evaluate_moves",
    "expected_chance",
    "expected_difference",
    "race_moves",
]

_ENOUGH_WORLDS = 64
_SMALLEST_FIELD = 3
_FINE_ENOUGH = 0.025  # points
_PLAINLY_BEHIND = 5.0  # standard errors
_NEXT_HEAT = 0x9E3779B1  # turns a seed into an unrelated one

_Figure = Callable[[MoveValue], float]


@dataclass(frozen=True, slots=True)
class _Heat:
    worlds: int
    values: dict[Move, MoveValue]


def evaluate_moves(view: View, seed: int, effort: float = 1.0) -> list[MoveValue]:
    """Every legal move, best first; of equal moves, the one that looks sensible.

    The best has the highest chance of winning if the view has scores, and else the highest value.
    """
    return race_moves(view, seed, effort, ())


def race_moves(
    view: View, seed: int, effort: float, heats: Sequence[float], *, counts_lines: bool = False
) -> list[MoveValue]:
    """As `evaluate_moves`, then a search of the leading moves for each effort in `heats`.

    Each heat halves the field. The race ends early once the order at its head is plain.
    `counts_lines` adds `chances`, and changes nothing else.
    """
    moves = moves_in_order(view)
    if not moves:
        return []
    found = _search(view, moves, seed, effort, counts_lines)
    ranked = _ranked(view, moves, found)
    run = [_Heat(found.worlds, {each.move: each for each in ranked})]
    for number, further in enumerate(heats, 1):
        field = [each for each in ranked if each.move in run[-1].values]
        if found.is_exact or not any(_is_in_doubt(each, field[0]) for each in field[1:]):
            break
        moves = _better_half([each.move for each in field])
        found = _search(view, moves, seed ^ number * _NEXT_HEAT, further, counts_lines)
        if not found.worlds:
            break
        run.append(_Heat(found.worlds, {each.move: each for each in _ranked(view, moves, found)}))
        ranked = _pooled(run)
    return ranked


def _better_half(field: list[Move]) -> list[Move]:
    """Several suits of one rank must not crowd out the best of the other ranks."""
    kept = field[: max(_SMALLEST_FIELD, (len(field) + 1) // 2)]
    others = [move for move in field if move.card.value != field[0].card.value]
    return list(dict.fromkeys(kept + others[:1]))


def _is_in_doubt(move: MoveValue, leader: MoveValue) -> bool:
    gaps = (leader.worth - move.worth, move.worth_error), (leader.value - move.value, move.error)
    return any(error > _FINE_ENOUGH and abs(gap) < _PLAINLY_BEHIND * error for gap, error in gaps)


def _pooled(run: list[_Heat]) -> list[MoveValue]:
    values = _pool(run, lambda each: each.value)
    pooled = [replace(each, value=values[each.move]) for each in _with_pooled_lines(run)]
    if pooled[0].win is None:
        best = max(run[-1].values, key=values.__getitem__)
        pooled.sort(key=lambda each: (each.move != best, -each.value))
        pooled = [replace(each, value=min(each.value, values[best])) for each in pooled]
    else:
        wins = _pool(run, lambda each: each.win or 0.0)
        errors = _pool_errors(run, max(wins, key=wins.__getitem__), lambda each: each.win_error)
        pooled = by_chance(replace(e, win=wins[e.move], win_error=errors[e.move]) for e in pooled)
    errors = _pool_errors(run, pooled[0].move, lambda each: each.error)
    win_errors = _pool_errors(run, pooled[0].move, lambda each: each.win_error)
    return [replace(e, error=errors[e.move], win_error=win_errors[e.move]) for e in pooled]


def _pool(run: list[_Heat], figure: _Figure) -> dict[Move, float]:
    """Heats meet different luck, so a move is measured from the finalists' mean in each."""
    pars = [fmean(figure(heat.values[move]) for move in run[-1].values) for heat in run]
    par = fmean(pars, [heat.worlds for heat in run])

    def pooled(move: Move) -> float:
        own = [(h, level) for h, level in zip(run, pars, strict=True) if move in h.values]
        leads = [figure(heat.values[move]) - level for heat, level in own]
        return par + fmean(leads, [max(1, heat.worlds) for heat, _ in own])

    return {move: pooled(move) for move in run[0].values}


def _pool_errors(run: list[_Heat], best: Move, error: _Figure) -> dict[Move, float]:
    def pooled(move: Move) -> float:
        # A heat gives errors of gaps to its own winner, whose error is 0: the greater stands in.
        own = [heat for heat in run if move in heat.values and best in heat.values]
        parts = [h.worlds * max(error(h.values[move]), error(h.values[best])) for h in own]
        return 0.0 if move == best else hypot(*parts) / max(1, sum(h.worlds for h in own))

    return {move: pooled(move) for move in run[0].values}


def _with_pooled_lines(run: list[_Heat]) -> list[MoveValue]:
    """The first heat's moves, with the chances of all the heats."""

    def pooled(line: Category, *, of_rivals: bool) -> dict[Move, float]:
        found = _pool(run, lambda each: (each.rival_chances if of_rivals else each.chances)[line])
        if line is Category.SWEEPS:
            return found
        return {move: min(max(chance, 0.0), 1.0) for move, chance in found.items()}

    def pooled_card(card: Card) -> dict[Move, float]:
        return _pool(run, lambda each: each.card_chances[card])

    first = list(run[0].values.values())
    ours = {line: pooled(line, of_rivals=False) for line in first[0].chances}
    theirs = {line: pooled(line, of_rivals=True) for line in ours}
    cards = {card: pooled_card(card) for card in first[0].card_chances}
    last_captures = _pool(run, lambda each: each.last_capture)
    return [
        replace(
            each,
            chances={line: ours[line][each.move] for line in ours},
            rival_chances={line: theirs[line][each.move] for line in ours},
            card_chances={card: cards[card][each.move] for card in cards},
            last_capture=last_captures[each.move],
            rounds_counted=sum(
                heat.values[each.move].rounds_counted for heat in run if each.move in heat.values
            ),
        )
        for each in first
    ]


def _ranked(view: View, moves: list[Move], found: Findings) -> list[MoveValue]:
    values = _steadied(found, found.values, 1.0)
    order = sorted(range(len(moves)), key=lambda index: (-values[index], -found.ratings[index]))
    errors = [0.0 if index == order[0] else found.errors[index] for index in range(len(moves))]
    if order[0] != found.best:
        errors[found.best] = found.errors[order[0]]
    ranked = [
        MoveValue(
            moves[index],
            values[index],
            errors[index],
            is_exact=found.is_exact,
            outright=_outright_after(view, moves[index]),
            chances={
                line: ours - (seen.theirs[line] if line is Category.SWEEPS else 0.0)
                for line, ours in seen.ours.items()
            },
            rival_chances=seen.theirs,
            card_chances=seen.cards,
            last_capture=seen.last_capture,
            rounds_counted=seen.rounds,
        )
        for index in order
        for seen in [found.prospects[index]]
    ]
    return _for_the_match(moves, found, ranked) if found.prospects[0].wins else ranked


def _outright_after(view: View, move: Move) -> bool | None:
    board = view.board
    if view.scores is None or not board.rules.outright:
        return None
    side = board.seating.side_of(view.seat or 0)
    piles = [*board.piles]
    piles[side] += (*move.take, move.card) if move.take else ()
    holder = holder_of(piles, board.rules.outright)
    return None if holder is None else holder == side


def _for_the_match(moves: list[Move], found: Findings, ranked: list[MoveValue]) -> list[MoveValue]:
    """`ranked` is by value. Returns it with the chances of winning, and in their order."""
    batches = {move: each.wins for move, each in zip(moves, found.prospects, strict=True)}
    means, worth = [fmean(each) for each in batches.values()], found.prospects[0].match_worth
    point = 4 * fmean(means) * (1 - fmean(means)) / worth  # what one does to a chance of this size
    wins = dict(zip(moves, _steadied(found, means, point), strict=True))

    def measured_from(best: Move, values: list[MoveValue]) -> list[MoveValue]:
        return [
            replace(e, win_error=_error_between(batches[e.move], batches[best])) for e in values
        ]

    values = [replace(each, win=wins[each.move], match_worth=worth) for each in ranked]
    best, *others = by_chance(measured_from(max(wins, key=wins.__getitem__), values))
    others = [replace(each, error=max(each.error, best.error)) for each in others]
    return measured_from(best.move, [replace(best, error=0.0), *others])


def _error_between(one: list[float], other: list[float]) -> float:
    """Of the mean difference between two moves' batches."""
    gaps = [first - second for first, second in zip(one, other, strict=True)]
    mean = fmean(gaps)
    return sqrt(fmean((gap - mean) ** 2 for gap in gaps) / max(1, len(gaps) - 1))


def expected_difference(view: View, seed: int, effort: float = 1.0) -> float:
    """For the view's side, whoever is to move: from before the deal to after the last card."""
    board, view = view.board, replace(view, scores=None)
    if view.seat is None:
        raise ValueError("a spectator has no side")
    if board.is_over:
        side = board.seating.side_of(view.seat)
        return point_difference(board.rules, score_round(board).points, side)
    if moves := evaluate_moves(view, seed, effort):
        return moves[0].value
    return _search(view, [], seed, effort, False).values[0]


def expected_chance(view: View, seed: int, effort: float = 1.0) -> float:
    """That the view's side wins the match, whoever is to move. The view must have scores."""
    if view.board.is_over:
        return chance_after(view, score_round(view.board)) or 0.0
    if moves := evaluate_moves(view, seed, effort):
        return moves[0].win or 0.0
    return fmean(_search(view, [], seed, effort, False).prospects[0].wins)


def chance_after(view: View, score: RoundScore) -> float | None:
    """The chance that the view's side wins the match, if the round ends so; None outside one."""
    if view.scores is None or view.seat is None:
        return None
    rules, seating = view.board.rules, view.board.seating
    totals = tuple(map(sum, zip(view.scores, score.points, strict=True)))
    side = seating.side_of(view.seat)
    if winners := winners_of(rules, totals, score):
        return 0.0 if side not in winners else 1.0 if len(winners) == 1 else 0.5
    return _chance_from(rules, seating, totals, side)


@lru_cache(maxsize=256)
def _chance_from(rules: Rules, seating: Seating, totals: tuple[int, ...], side: Side) -> float:
    return kernel.chance_from(rules, seating, coach_profile(rules, seating), totals, side)


def _search(view: View, moves: list[Move], seed: int, effort: float, lines: bool) -> Findings:
    plan = replace(analysis_plan(view, len(moves), effort), counts_lines=lines)
    return think(view, moves, plan, seed)


def _steadied(found: Findings, figures: list[float], point: float) -> list[float]:
    """A handful of worlds, all that the plain kernel can afford, ranks worse than the ratings.

    `point` is what a point of rating adds to a figure.
    """
    if found.is_exact or found.worlds >= _ENOUGH_WORLDS:
        return figures
    lean = 1 - found.worlds / _ENOUGH_WORLDS
    level = fmean(figures) - point * fmean(found.ratings)
    pairs = zip(figures, found.ratings, strict=True)
    return [figure + lean * (level + point * rating - figure) for figure, rating in pairs]
