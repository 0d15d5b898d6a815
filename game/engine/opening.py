"""What happens on a deal before anyone plays: throwing in, the dealer's 15, declarations."""

from game.engine.cards import ACE, KING, SEVEN_OF_CUPS, Cards, without
from game.engine.moves import FIFTEEN, total_of
from game.engine.rules import Rules

LOW_HAND_LIMIT = 9
LOW_HAND_POINTS = 3
THREE_OF_A_KIND_POINTS = 10


def is_thrown_in(rules: Rules, table: Cards) -> bool:
    values = [card.value for card in table]
    return (rules.redeal_kings and values.count(KING) >= 3) or (
        rules.redeal_aces and values.count(ACE) >= 2
    )


def opening_sweeps(rules: Rules, table: Cards) -> int:
    """How many sweeps the dealer scores by taking the opening table; 0 if it stays."""
    if not rules.opening_fifteen:
        return 0
    for wild in range(ACE, KING + 1) if rules.declarations else [None]:
        total = total_of(table, wild)
        if total in (FIFTEEN, 2 * FIFTEEN):
            return total // FIFTEEN
    return 0


def declaration_of(hand: Cards) -> tuple[int, int | None]:
    """The points of a fresh hand of three, and the value that its seven of cups takes, if any."""
    plain = without(hand, [SEVEN_OF_CUPS])
    has_wild = len(plain) < len(hand)
    if len({card.value for card in plain}) == 1:
        return THREE_OF_A_KIND_POINTS, plain[0].value if has_wild else None
    if total_of(hand, ACE) <= LOW_HAND_LIMIT:
        return LOW_HAND_POINTS, ACE if has_wild else None
    return 0, None
