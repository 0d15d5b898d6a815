"""What the coach says about a move. Every reason is a statement that can be checked."""

from dataclasses import dataclass
from enum import Enum, auto

from game.engine.cards import Card
from game.engine.moves import Move
from game.engine.scoring import Category


class Motive(Enum):
    # What the move puts in the pile, the card played included.
    SWEEPS = auto()
    SETTLES_POINT = auto()  # `category` is now the mover's, whatever follows
    TAKES_CARD = auto()  # `card`, from the table
    BANKS_CARD = auto()  # `card`, which is the one played
    IMPROVES_PRIME = auto()  # `card` is better than any of its suit in the pile; `category`
    TAKES_SEVENS = auto()  # `count`, two or more
    TAKES_COINS = auto()  # `count`, two or more
    TAKES_CARDS = auto()  # `count`
    # What it does not, though another move does.
    FORGOES_SWEEP = auto()
    FORGOES_CARD = auto()  # `card`
    TAKES_FEWER_COINS = auto()
    TAKES_FEWER_CARDS = auto()  # `count`
    TAKES_NOTHING = auto()
    # What the next player can do. `total` is the table's, and `count` is of unseen cards.
    NO_CARD_SWEEPS = auto()
    NEXT_CANNOT_SWEEP = auto()
    UNSEEN_CAN_SWEEP = auto()
    FEWER_UNSEEN_SWEEP = auto()  # than after another move
    NEXT_CAN_SWEEP = auto()
    NEXT_CANNOT_TAKE_CARD = auto()
    UNSEEN_CAN_TAKE_CARD = auto()
    NEXT_CAN_TAKE_CARD = auto()
    NEXT_CANNOT_CAPTURE = auto()
    FEWER_UNSEEN_CAPTURE = auto()
    MORE_UNSEEN_CAPTURE = auto()
    NEXT_CAN_CAPTURE = auto()
    # What becomes of the hand.
    KEEPS_CARD = auto()  # `card`
    LAYS_CARD = auto()  # `card`
    PREPARES_CAPTURE = auto()  # `card`, still held, can take `target` from the table that is left
    # What the search found. `points` is the gap.
    ONLY_MOVE = auto()
    AHEAD_OF_NEXT = auto()
    AHEAD_OF_PLAYED = auto()
    LEVEL_WITH_NEXT = auto()
    LEVEL_WITH_BEST = auto()
    BEHIND_BEST = auto()


@dataclass(frozen=True, slots=True)
class Reason:
    motive: Motive
    card: Card | None = None
    target: Card | None = None
    category: Category | None = None
    count: int = 0
    total: int = 0
    points: float = 0.0
    lowest_wins: bool = False  # points are unwanted, so the same fact is told another way


@dataclass(frozen=True, slots=True)
class Advice:
    move: Move
    value: float  # the whole round's expected point difference, for the mover's side
    error: float  # the standard error of its gap to the best move
    reasons: tuple[Reason, ...]  # one or two, in the order in which to tell them
