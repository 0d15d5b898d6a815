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
    *(Category.GRANDE, Category.ALL_SEVENS, Category.ALL_COINS),
)


class Motive(Enum):
    """The kinds of reason. Each merit is followed by the fault of the move that lacks it."""

    # What goes to the pile, the card played included.
    SWEEPS = auto()
    FORGOES_SWEEP = auto()
    TAKES_CARD = auto()  # `card`, from the table
    LEAVES_CARD = auto()
    BANKS_CARD = auto()  # `card`, which is the one played
    HOLDS_CARD = auto()
    TAKES_SCORERS = auto()  # `count` cards that are a point each
    TAKES_FEWER_SCORERS = auto()
    COMPLETES_SET = auto()  # `category`
    BREAKS_SET = auto()  # which another side had begun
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
    KEEPS_A_SEVEN = auto()  # for `card`, the seven of coins, which is unseen
    SPENDS_LAST_SEVEN = auto()
    PREPARES_CAPTURE = auto()  # `move` could be made next, on the table that is left
    FORGOES_CAPTURE = auto()  # `move`, which the rival prepares
    TAKES_IT_BACK = auto()  # `move`, by a card kept of the rank now laid
    PREPARES_LESS = auto()
    PREPARES_NOTHING = auto()  # for `card`
    SETS_TRAP = auto()  # if the next player takes `target`, `card` can sweep
    SETS_PARTNERS_TRAP = auto()  # likewise, if the partner has a card of `ranks`
    SETS_DOUBLE_TRAP = auto()  # likewise, whichever of the two table cards is taken
    SWEEP_CHANCES = auto()  # a card of `ranks` would be laid, and could then be swept
    PARTNER_MAY_SWEEP = auto()  # likewise
    FEW_SAFE_LAYS = auto()  # the partner may sweep after any card laid that is not of `ranks`
    MORE_SAFE_LAYS = auto()
    FEWER_SWEEP_CHANCES = auto()
    KEEPS_CHOICE = auto()  # more different values
    NARROWS_CHOICE = auto()
    LAST_OF_RANK = auto()  # `card` is on the table, and no other hand can pair it
    TAKES_TOO_SOON = auto()
    ONLY_YOU_PAIR = auto()  # likewise, of the card now laid
    NOBODY_PAIRS = auto()  # the card laid is the last of its rank
    SAFER_TO_LAY = auto()  # `count` unseen cards can take the card laid
    LONG_RANK = auto()  # `count` of the rank were held
    OPENS_FROM_A_PAIR = auto()  # on an empty table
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
    LAYS_IN_TIME = auto()  # `card`, before the partner's last turn
    KEEPS_TOO_LONG = auto()
    LAST_CAPTURE = auto()
    LEFTOVERS = auto()  # `count`
    LOSES_LAST_CAPTURE = auto()
    ENDS_WITH_CARD = auto()  # `card`, with best play
    ENDS_WITHOUT_CARD = auto()
    WINS_IN_THE_END = auto()  # `category`, with best play
    COSTS_IN_THE_END = auto()
    DENIES_IN_THE_END = auto()
    CONCEDES_IN_THE_END = auto()
    # Over the search's guesses at the unseen cards.
    LIKELIER_TO_WIN = auto()  # `category`, by `odds`
    LIKELIER_TO_COST = auto()
    LIKELIER_TO_DENY = auto()
    LIKELIER_TO_CONCEDE = auto()
    LIKELIER_CARD = auto()  # to end the round with `card`
    UNLIKELIER_CARD = auto()
    LIKELIER_LAST = auto()  # to make the last capture
    UNLIKELIER_LAST = auto()
    # The earlier moves change the best card: `evidence`. `reply` is what its value could take.
    READ = auto()  # the evidence alone
    READ_SWEEP = auto()  # only that value sweeps, and the next player seems to lack it
    READ_SAFE = auto()  # an opponent seems to lack it
    READ_PARTNER = auto()  # a partner seems to hold it
    READ_THREAT = auto()  # an opponent seems to hold it, and `reply` follows the rival `move`
    READ_FAVOURS = auto()  # over the rival `move`, in some less direct way
    READ_AGAINST = auto()  # the rival `move`, with no one piece of evidence to show for it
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
    LEVEL_BUT_RICHER = auto()  # `move` is level for the match, and better for the round
    # What the search found. `points` is the cost of the worse move, which may be nothing.
    ONLY_MOVE = auto()
    AHEAD = auto()
    LEVEL = auto()  # with `moves`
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
    is_sweep: bool = False  # of `reply`
    lookalikes: frozenset[Card] = frozenset()  # the cards to name with their suit
    evidence: Evidence | None = None  # what has been read in another seat's play
    moves: tuple[Move, ...] = ()
    ranks: Cards = ()  # one card stands for each
    odds: tuple[float, float] | None = None  # after this move and the other; sweeps are a number
    prize: Category | None = None  # what `card` counts for
    outcome: "Reason | None" = None  # what follows from it
    rival: Move | None = None  # the move that it is true against, where that needs saying
    is_no_safer_kept: bool = False  # the side gets `card` as often as if it were not laid
    has_grande: bool = False  # beside which the napola is called the piccola
    is_unsure: bool = False  # `count` includes cards that may have gone already
    is_shared: bool = False  # a risk that the best move, or the level `move`, runs as much
    is_named: bool = False  # the sentence has already named `card`
    is_unavoidable: bool = False  # a risk that is the same after every move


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
class EndingMove:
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
    is_unsure: bool = False  # the card of `reply` may have gone already
    others: "tuple[Fear, ...]" = ()  # the same with each other rank among `cards`


@dataclass(frozen=True, slots=True)
class Advice(MoveValue):
    reasons: tuple[Reason, ...]  # one or two, the most telling first
    _: KW_ONLY
    verdict: Reason | None = None  # level or behind, if the reasons do not already say so
    alternatives: tuple[Alternative, ...] = ()
    concession: Reason | None = None  # what makes a good move look wrong
    risk: Reason | None = None  # the sweep that it leaves
    exposure: Reason | None = None  # the seven of coins, left where it can be taken
    line: tuple[EndingMove, ...] = ()
    level: tuple[Move, ...] = ()  # of a good move: the others that are as good, best first
    fear: Fear | None = None
    lookalikes: frozenset[Card] = frozenset()  # the move's cards to name with their suit
