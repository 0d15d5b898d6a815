"""What the coach says about a move. Every reason is a statement that can be checked."""

from dataclasses import KW_ONLY, dataclass
from enum import Enum, auto

from game.ai.values import MoveValue
from game.coach.reading import Evidence
from game.engine.cards import Card, Cards
from game.engine.moves import Move
from game.engine.scoring import Category
from game.engine.seating import Seat

NAMED_POINTS = (
    *(Category.CARDS, Category.COINS, Category.SEVEN_OF_COINS, Category.SWEEPS, Category.NAPOLA),
    *(Category.PRIMIERA, Category.SETENTA, Category.BARMILA, Category.SEVENS),
    *(Category.TRENTE, Category.ACES_AND_COURTS, Category.PONINO, Category.RE_BELLO),
)


class Motive(Enum):
    """Each merit is followed by the fault of the move that lacks it."""

    # What goes to the pile, the card played included.
    SWEEPS = auto()
    FORGOES_SWEEP = auto()
    TAKES_CARD = auto()  # `card`, from the table
    LEAVES_CARD = auto()
    BANKS_CARD = auto()  # `card`, which is the one played
    HOLDS_CARD = auto()
    SETTLES_POINT = auto()  # `category` is now the mover's, whatever follows
    LEAVES_POINT_OPEN = auto()
    TAKES_SEVENS = auto()  # `count`
    TAKES_FEWER_SEVENS = auto()
    IMPROVES_PRIME = auto()  # `card` is better than any of its suit in the pile; `category`
    FORGOES_PRIME = auto()
    TAKES_COIN = auto()  # `card`
    TAKES_COINS = auto()  # `count`, two or more
    TAKES_NO_COINS = auto()
    TAKES_FEWER_COINS = auto()
    TAKES_CARDS = auto()  # `count`
    TAKES_FEWER_CARDS = auto()
    TAKES_NOTHING = auto()
    TAKES_IT_FIRST = auto()  # `card`, which the next player might otherwise take
    # What the next player can do. `total` is the table's, and `count` is of unseen cards.
    ELEVEN = auto()
    UNDER_FIVE = auto()
    OVER_FOURTEEN = auto()
    DEAD_TOTAL = auto()
    NEXT_CANNOT_SWEEP = auto()
    FEWER_UNSEEN_SWEEP = auto()
    UNSEEN_CAN_SWEEP = auto()
    NEXT_CAN_SWEEP = auto()
    NEXT_CANNOT_TAKE_CARD = auto()
    FEWER_UNSEEN_TAKE_CARD = auto()
    UNSEEN_CAN_TAKE_CARD = auto()
    NEXT_CAN_TAKE_CARD = auto()
    NOTHING_FOR_A_SEVEN = auto()
    SOMETHING_FOR_A_SEVEN = auto()
    NO_SUM_LEFT = auto()  # no card that the next player may hold takes two or more
    SUM_LEFT = auto()
    NEXT_CANNOT_CAPTURE = auto()
    FEWER_UNSEEN_CAPTURE = auto()
    MORE_UNSEEN_CAPTURE = auto()
    NEXT_CAN_CAPTURE = auto()
    AVOIDS_OPENING = auto()  # the rival `move` would allow `reply`
    OPENS_CAPTURE = auto()  # `reply`
    MULINELLO = auto()
    # What becomes of the hand.
    KEEPS_CARD = auto()  # `card`
    LAYS_CARD = auto()
    KEEPS_ACE = auto()  # where an ace takes the whole table
    SPENDS_ACE = auto()
    PREPARES_CAPTURE = auto()  # `move` could be made next, on the table that is left
    BUILDS_CAPTURE = auto()  # likewise, and it takes the card now laid
    PREPARES_LESS = auto()
    SETS_TRAP = auto()  # if the next player takes `target`, `card` can sweep
    SWEEP_CHANCES = auto()  # `count` unseen cards would be laid, and could then be swept
    FEWER_SWEEP_CHANCES = auto()
    CAPTURE_CHANCES = auto()
    KEEPS_CHOICE = auto()  # more different values
    NARROWS_CHOICE = auto()
    LAST_OF_RANK = auto()  # `card` is on the table, and no other hand can pair it
    ONLY_YOU_PAIR = auto()  # likewise, of the card now laid
    LONG_RANK = auto()  # `count` of the rank were held
    SHORT_RANK = auto()
    RETURNS_PARTNERS_CARD = auto()
    IGNORES_PARTNERS_CARD = auto()
    # The ranks of which an odd number is left.
    UNPAIRS = auto()
    LEAVES_PAIRED = auto()
    PAIRS_AGAIN = auto()
    KEEPS_PAIRED = auto()
    LEAVES_UNPAIRED = auto()
    # The end of the round.
    KEEPS_LAST_CAPTURE = auto()  # `card`
    LAST_CAPTURE = auto()
    LEFTOVERS = auto()  # `count`
    LOSES_LAST_CAPTURE = auto()
    WINS_IN_THE_END = auto()  # `category`, with best play
    DENIES_IN_THE_END = auto()
    COSTS_IN_THE_END = auto()
    MORE_SWEEPS_IN_THE_END = auto()
    FEWER_SWEEPS_IN_THE_END = auto()  # of theirs
    LIKELIER_TO_WIN = auto()  # `category`, over guesses at the unseen cards
    LIKELIER_TO_DENY = auto()
    LIKELIER_TO_COST = auto()
    # The earlier moves change the best card: `evidence`. `reply` is what its value could take.
    READ = auto()  # the evidence alone
    READ_SWEEP = auto()  # only that value sweeps, and the next player seems to lack it
    READ_SAFE = auto()  # an opponent seems to lack it
    READ_PARTNER = auto()  # a partner seems to hold it
    READ_THREAT = auto()  # an opponent seems to hold it, and `reply` follows the rival `move`
    READ_FAVOURS = auto()  # over the rival `move`, in some less direct way
    IGNORES_READING = auto()
    # What becomes of the match. "By force" is in a solved ending.
    WINS_OUTRIGHT = auto()
    FORGOES_OUTRIGHT = auto()
    WINS_BY_FORCE = auto()
    LETS_WIN_SLIP = auto()
    SAVES_MATCH = auto()  # the rival `move` loses it by force
    LOSES_BY_FORCE = auto()
    SUITS_THE_SCORE = auto()  # by the round's points, `move` would be as good or better
    IGNORES_THE_SCORE = auto()
    # What the search found. `points` is the cost of the worse move, which may be nothing.
    ONLY_MOVE = auto()
    AHEAD = auto()
    JUST_AHEAD = auto()
    LEVEL = auto()
    SAME_RESULT = auto()  # in a solved ending
    LEVEL_WITH_BEST = auto()
    TOO_CLOSE_TO_CALL = auto()  # a gap that the search's noise may explain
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
    move: Move | None = None
    against: int = 0  # the rival's `count`
    reply: Move | None = None  # the next player's, with a card of that value in any suit
    lookalikes: frozenset[Card] = frozenset()  # the cards to name with their suit
    evidence: Evidence | None = None  # what has been read in another seat's play


@dataclass(frozen=True, slots=True)
class Difference:
    """One respect in which a move does better than its rival."""

    weight: float  # roughly in points; it only decides which true thing is told
    merit: Reason  # true of the move
    fault: Reason | None  # true of the rival


@dataclass(frozen=True, slots=True)
class Alternative:
    """A move that is clearly worse than the one advised."""

    move: Move
    gap: float  # its cost
    fault: Reason | None


@dataclass(frozen=True, slots=True)
class Turn:
    """A move in the line of a solved ending."""

    move: Move
    is_ours: bool
    sweeps: bool


@dataclass(frozen=True, slots=True)
class Fear:
    """A reply that the advice warns of, or that its move avoids."""

    seat: Seat  # who might play it
    reply: Move  # with the most valuable of `cards`
    after: Move  # the advice's own move, or the rival that would allow the reply
    cards: Cards  # all that the seat may hold and that would do it
    sweeps: bool


@dataclass(frozen=True, slots=True)
class Advice(MoveValue):
    reasons: tuple[Reason, ...]  # one or two, the most telling first
    _: KW_ONLY
    verdict: Reason | None = None  # level or behind, if the reasons do not already say so
    alternatives: tuple[Alternative, ...] = ()
    concession: Reason | None = None  # what makes a good move look wrong
    risk: Reason | None = None  # the sweep that it leaves
    exposure: Reason | None = None  # the seven of coins, left where it can be taken
    line: tuple[Turn, ...] = ()
    level: tuple[Move, ...] = ()  # of a good move: the others that are as good, best first
    fear: Fear | None = None
    lookalikes: frozenset[Card] = frozenset()  # the move's cards to name with their suit
