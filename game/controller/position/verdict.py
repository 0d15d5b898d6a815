"""Whether what a player remembers can be so: a whole position, or what stands in its way."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from enum import Enum, auto

from game.controller.position.guessing import ATTEMPTS, guess
from game.controller.position.known import KnownPosition
from game.engine.board import empty_board
from game.engine.cards import ACE, KING, PACK, SEVEN_OF_CUPS, Cards
from game.engine.moves import captures
from game.engine.opening import is_thrown_in, opening_sweeps
from game.engine.position import ImpossiblePosition
from game.engine.position.past import check_table
from game.engine.seating import deal_plan
from game.engine.state import State
from game.engine.victory import decide


class ObstacleKind(Enum):
    """Why a position is impossible. Beside each are the values that it carries."""

    NO_HAND = auto()
    HAND_TOO_BIG = auto()  # cards, most
    WOULD_HAVE_TAKEN = auto()  # cards: one of the table, then what it would have taken
    TOO_MANY_GONE = auto()  # cards, most
    TOO_MANY_OUT = auto()  # cards, most
    STILL_OUT = auto()  # cards
    MATCH_WAS_OVER = auto()
    THROWN_IN = auto()  # cards
    OPENING_NOT_TAKEN = auto()  # cards
    SWEEPS = auto()
    LAST_CAPTURE = auto()
    WILD = auto()  # cards
    PILE = auto()  # cards, side
    NOT_CAPTURES = auto()  # cards
    DEALER = auto()
    DEAL = auto()
    NO_PLAY = auto()  # cards


@dataclass(frozen=True, slots=True)
class Obstacle:
    snag: ObstacleKind
    cards: Cards = ()
    most: int = 0
    side: int = 0


def judge(
    known: KnownPosition, is_cancelled: Callable[[], bool] = lambda: False
) -> State | Obstacle:
    if known.scores and decide(known.rules, known.scores):
        return Obstacle(ObstacleKind.MATCH_WAS_OVER)
    if not known.hand:
        return _table_obstacle(known) or Obstacle(ObstacleKind.NO_HAND)
    if obstacle := _count_obstacle(known):
        return obstacle
    if obstacle := _table_obstacle(known):
        # A wild seven that nobody mentioned may be why the table could be laid.
        is_open = known.rules.declarations and known.wild is None and SEVEN_OF_CUPS in known.table
        wilds = [replace(known, wild=value) for value in range(ACE, KING + 1) if is_open]
        states = (
            guess(each, ATTEMPTS, is_cancelled) for each in wilds if not _table_obstacle(each)
        )
        return next(filter(None, states), obstacle)
    return guess(known, ATTEMPTS, is_cancelled) or _blame(known, is_cancelled)


def _count_obstacle(known: KnownPosition) -> Obstacle | None:
    moments, out = known.moments(), known.table + known.captured
    if not moments:
        most = max(known.deals) if known.deal is None else known.deals[known.deal]
        return Obstacle(ObstacleKind.HAND_TOO_BIG, known.hand, most)
    if len(out) > moments[-1].gone:
        return Obstacle(ObstacleKind.TOO_MANY_GONE, out, moments[-1].gone)
    if not known.fitting_moments():
        earliest = next(each.gone for each in moments if each.gone >= len(out))
        return Obstacle(
            ObstacleKind.TOO_MANY_OUT, known.out, len(PACK) - len(known.hand) - earliest
        )
    return None


def _table_obstacle(known: KnownPosition) -> Obstacle | None:
    board = empty_board(known.rules, known.seating, dealer=0)
    try:
        check_table(replace(board, table=known.table, wild=known.wild))
    except ImpossiblePosition as error:
        examples = [
            (card, *take)
            for place, card in enumerate(error.cards)
            for take in captures(
                known.rules, card, error.cards[:place] + error.cards[place + 1 :], known.wild
            )[:1]
        ]
        return Obstacle(ObstacleKind.WOULD_HAVE_TAKEN, min(reversed(examples), key=len))
    return None


def _blame(known: KnownPosition, is_cancelled: Callable[[], bool]) -> Obstacle:
    """The first thing entered without which the rest would fit."""
    opening = deal_plan(known.rules, known.seating)[0]
    if len(known.table) == opening == known.moments()[-1].gone:
        if is_thrown_in(known.rules, known.table):
            return Obstacle(ObstacleKind.THROWN_IN, known.table)
        if opening_sweeps(known.rules, known.table):
            return Obstacle(ObstacleKind.OPENING_NOT_TAKEN, known.table)
    suspects = [
        (replace(known, sweeps={}), Obstacle(ObstacleKind.SWEEPS)),
        (replace(known, last_capturer=None), Obstacle(ObstacleKind.LAST_CAPTURE)),
        (replace(known, wild=None), Obstacle(ObstacleKind.WILD, (SEVEN_OF_CUPS,))),
        *(
            (
                replace(known, taken={**known.taken, side: ()}, gone=known.gone + pile),
                Obstacle(ObstacleKind.PILE, pile, side=side),
            )
            for side, pile in sorted(known.taken.items())
        ),
        (replace(known, taken={}, gone=()), Obstacle(ObstacleKind.NOT_CAPTURES, known.captured)),
        (replace(known, out=()), Obstacle(ObstacleKind.STILL_OUT, known.out)),
        (replace(known, dealer=None), Obstacle(ObstacleKind.DEALER)),
        (replace(known, deal=None), Obstacle(ObstacleKind.DEAL)),
    ]
    for eased, obstacle in suspects:
        if eased != known and guess(eased, ATTEMPTS // 4, is_cancelled):
            return obstacle
    return Obstacle(ObstacleKind.NO_PLAY, known.table)
