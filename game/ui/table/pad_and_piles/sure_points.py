"""What the pad adds during a round: only what was won in plain sight, so it counts no cards."""

from collections import Counter

from game.engine.board import Board
from game.engine.scoring import Category, holdings_of
from game.engine.seating import Side
from game.i18n.card_names import CardNames
from game.i18n.language import _
from game.i18n.narration import Cast
from game.i18n.score_words import category_name


def won_so_far(board: Board, side: Side) -> int:
    return _lines(board, side).total()


def what_the_pad_counts(board: Board, names: CardNames) -> str:
    """Nothing while it has counted nothing."""
    won = sum((_lines(board, side) for side in range(board.seating.sides)), Counter[Category]())
    if not won:
        return ""
    lines = ", ".join(category_name(each, board.rules, names) for each in won)
    only = _("Added so far this round: {lines}.").format(lines=lines)
    return f"{only}\n" + _("The rest is counted when the round ends.")


def tell_sure_points(board: Board, cast: Cast, names: CardNames) -> list[str]:
    """A line for each side that has any, then what is left out."""
    told = [
        _("{name}: {value}").format(
            name=f"{cast.brief_side(side)} (+{lines.total()})",
            value=", ".join(
                f"{category_name(each, board.rules, names)} {count}"
                for each, count in lines.items()
            ),
        )
        for side in range(board.seating.sides)
        if (lines := _lines(board, side))
    ]
    return [*told, _("The rest is counted when the round ends.")] if told else []


def _lines(board: Board, side: Side) -> Counter[Category]:
    lines = Counter({Category.SWEEPS: len(board.sweeps[side])})
    lines[Category.DECLARATIONS] = board.declared_points[side]
    for holding in holdings_of(board.rules):
        if not holding.is_a_set:
            held = sum(card in board.piles[side] for card in holding.cards)
            lines[holding.category] += held * holding.points
    return +lines
