"""Why a position cannot be."""

from enum import Enum, auto

from game.engine.cards import Cards


class Flaw(Enum):
    """Beside each are the values that its error carries."""

    CARD_TWICE = auto()  # cards
    CARDS_MISSING = auto()  # cards
    HAND_COUNT = auto()  # given, due
    PILE_COUNT = auto()  # given, due
    SWEEP_COUNT = auto()  # given, due
    NO_SUCH_SEAT = auto()  # seat
    NO_SUCH_SIDE = auto()  # side

    STOCK_FITS_NO_DEAL = auto()  # given
    TOO_FEW_GONE = auto()  # given, due: cards on the table and in the piles
    ROUND_OVER = auto()
    HAND_FITS_NO_TURN = auto()  # seat, given, due

    THROWN_IN = auto()  # cards
    OPENING_NOT_TAKEN = auto()  # cards
    TABLE_NOT_LAID = auto()  # cards: too many to have been dealt, and none can have been laid

    LAST_CAPTURE_MISSING = auto()
    LAST_CAPTURE_WITHOUT_PILE = auto()  # side
    LAST_CAPTURE_TOO_EARLY = auto()  # side

    PILE_OF_ONE = auto()  # side
    PILE_TOTAL = auto()  # side, given, due: what the total must be a multiple of
    PILE_NOT_CAPTURES = auto()  # side
    PILE_TOO_SOON = auto()  # side, given: its turns up to the last capture
    TOO_MANY_SWEEPS = auto()  # side, given
    TOO_MANY_SWEEPS_IN_ALL = auto()  # given
    SWEEP_MISSING = auto()  # side

    NO_DECLARATIONS = auto()
    NOT_A_DECLARATION = auto()  # cards
    DECLARATION_NOT_HELD = auto()  # seat, cards
    TOO_MANY_DECLARATIONS = auto()  # seat


class ImpossiblePosition(ValueError):
    """A position that no play leads to."""

    def __init__(
        self,
        reason: Flaw,
        *,
        cards: Cards = (),
        seat: int | None = None,
        side: int | None = None,
        given: int | None = None,
        due: int | None = None,
    ) -> None:
        values = {"cards": cards or None, "seat": seat, "side": side, "given": given, "due": due}
        super().__init__(reason.name, {k: v for k, v in values.items() if v is not None})
        self.reason = reason
        self.cards = cards
        self.seat = seat
        self.side = side
        self.given = given
        self.due = due


def check_distinct(cards: Cards) -> None:
    for place, card in enumerate(cards):
        if card in cards[:place]:
            raise ImpossiblePosition(Flaw.CARD_TWICE, cards=(card,))
