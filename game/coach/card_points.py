"""What a card counts for: the lines of the score, and roughly its worth in points."""

from game.coach.move_facts import MoveFacts
from game.engine.cards import ACE, SEVEN, Card, Cards, Suit
from game.engine.rules import Prime
from game.engine.scoring import SHORTEST_NAPOLA, Category, holdings_of, scoring_cards
from game.engine.seating import Side

_COUNT_FOR = {Prime.SEVENS: (SEVEN,), Prime.BARMILA: (SEVEN, SEVEN - 1)}
_BEST_FOR_A_PRIMIERA = (SEVEN, SEVEN - 1, ACE)


def lines_of(position: MoveFacts, card: Card) -> set[Category]:
    """Return the score lines that the card can help to win or deny. The game may lack some."""
    rules = position.rules
    lines = {each.category for each in holdings_of(rules) if card in each.cards}
    if card.suit is Suit.COINS:
        lines |= {Category.COINS, Category.ALL_COINS}
        # A higher coin only lengthens a napola that the first three have made.
        lines |= {Category.NAPOLA} if card.value <= SHORTEST_NAPOLA else set()
    if card.value in _COUNT_FOR.get(rules.prime, ()) or _may_better_a_primiera(position, card):
        lines.add(Category(rules.prime))
    return lines | ({Category.SEVENS, Category.ALL_SEVENS} if card.value == SEVEN else set())


def _may_better_a_primiera(position: MoveFacts, card: Card) -> bool:
    """Whether it is a high card, and some side has none higher of its suit."""
    if position.rules.prime in _COUNT_FOR or card.value not in _BEST_FOR_A_PRIMIERA:
        return False
    higher = _BEST_FOR_A_PRIMIERA[: _BEST_FOR_A_PRIMIERA.index(card.value)]
    beaten = _holders(position, tuple(Card(value, card.suit) for value in higher))
    return len(beaten) < position.board.seating.sides


def prize_of(position: MoveFacts, card: Card) -> Category | None:
    """The variant's own line for which the card still counts."""
    for each in holdings_of(position.rules):
        if card in each.cards and not each.is_a_set and each.category != Category.SEVEN_OF_COINS:
            return each.category
    return found[0] if (found := _open_set(position, card)) else None


def completes_a_set(move: MoveFacts, card: Card) -> bool:
    """Whether winning the card completes a set. A longer napola is not a new one."""
    found = _open_set(move, card)
    if found is None or (found[0] is Category.NAPOLA and card.value > SHORTEST_NAPOLA):
        return False
    return set(found[1]) <= set(move.board.piles[move.side])


def breaks_a_set(move: MoveFacts, card: Card) -> bool:
    """Whether winning the card spoils a set that another side could have made."""
    found = _open_set(move, card)
    if found is None or (found[0] is Category.NAPOLA and card.value > SHORTEST_NAPOLA):
        return False
    return move.side not in _holders(move, found[1])


def _open_set(position: MoveFacts, card: Card) -> tuple[Category, Cards] | None:
    """The cards that score only together with this one, if one side can still have them all."""
    rules = position.rules
    sets = [(each.category, each.cards) for each in rules.holdings if each.is_a_set]
    if rules.napola and card.value <= rules.napola_limit:
        run = tuple(Card(v, Suit.COINS) for v in range(ACE, max(card.value, SHORTEST_NAPOLA) + 1))
        taken = sum(each in pile for each in run for pile in position.view.board.piles)
        if len(run) - taken <= SHORTEST_NAPOLA:  # any further off, it is only a coin
            sets.append((Category.NAPOLA, run))
    return next(
        (each for each in sets if card in each[1] and len(_holders(position, each[1])) < 2), None
    )


def _holders(position: MoveFacts, cards: Cards) -> set[Side]:
    piles = position.view.board.piles
    return {side for side, pile in enumerate(piles) if not set(cards).isdisjoint(pile)}


POINT = 1.0
SEVEN_WORTH = 0.3
COIN = 0.14
SIX = 0.06
CARD = 0.06
_IN_A_SET = 0.5


def is_prize(position: MoveFacts, card: Card) -> bool:
    """Whether the card scores for itself, or as one of a short run."""
    return card in scoring_cards(position.rules) or prize_of(position, card) is not None


def worth_of(position: MoveFacts, card: Card) -> float:
    """Return a card's rough worth. A coin or a seven adds nothing once its point is decided."""
    rules = position.rules
    worth = POINT * scoring_cards(rules).get(card, 0) or _IN_A_SET * is_prize(position, card)
    if card.suit is Suit.COINS and position.is_open(Category.COINS):
        worth += COIN
    if position.is_open(Category(rules.prime)):
        worth += SEVEN_WORTH * (card.value == SEVEN)
        worth += SIX * (card.value == SEVEN - 1 and rules.prime is not Prime.SEVENS)
    if rules.sevens_point and position.is_open(Category.SEVENS):
        worth += SEVEN_WORTH * (card.value == SEVEN)
    return worth


def haul_of(position: MoveFacts, cards: Cards) -> float:
    """Return the cards' rough worth in a pile. A plain one counts while the most cards is open."""
    plain = CARD * position.is_open(Category.CARDS)
    return sum(plain + worth_of(position, card) for card in cards)
