"""What is true of a move, topic by topic, and roughly what each fact is worth.

The worths only decide which true thing is told. The search alone decides which move is best.
"""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from enum import Enum, auto

from game.coach.advice import Motive, Reason
from game.coach.memory import standings_on
from game.coach.threats import Threat, Threats
from game.engine.board import Board, after, playing
from game.engine.cards import ACE, KING_OF_COINS, KNAVE, SEVEN, SEVEN_OF_COINS, Card, Cards, Suit
from game.engine.moves import Move, captures, total_of
from game.engine.rules import Prime, Rules
from game.engine.scoring import PRIME_VALUES, SHORTEST_NAPOLA, Category, best_of_each_suit
from game.engine.seating import Side
from game.engine.view import View

_POINT = 1.0
_SEVEN = 0.3
_COIN = 0.12
_SIX = 0.06
_CARD = 0.05
_ANY_CAPTURE = 0.1
_SETTLED_POINT = 0.7
_SWEEP = 1.1  # told before a card worth a point
_CONTESTS = (
    *(Category.CARDS, Category.COINS, Category.PRIMIERA),
    *(Category.SETENTA, Category.BARMILA, Category.SEVENS),
)


class Subject(Enum):
    PILE = auto()
    TABLE = auto()
    HAND = auto()


@dataclass(frozen=True, slots=True)
class Fact:
    subject: Subject
    worth: float  # in points for the mover, where points are wanted
    if_more: Reason | None  # how to tell it beside a move that is worth less on this topic
    if_less: Reason | None
    is_about: Card | None = None


Topic = tuple[object, ...]
Facts = dict[Topic, Fact]
SWEEP_LEFT: Topic = ("sweep left",)


def pile_facts(view: View, move: Move) -> Facts:
    """What the move captures."""
    board = view.board
    won = (move.card, *move.take) if move.take else ()
    sweeps = playing(board, board.to_move or 0, move).sweep
    facts: Facts = {
        ("sweep",): Fact(
            Subject.PILE, _SWEEP * sweeps, Reason(Motive.SWEEPS), Reason(Motive.FORGOES_SWEEP)
        )
    }
    for card in _prizes(board.rules, (*board.table, *view.hand)):
        taken, forgone = _winning(card, move), Reason(Motive.FORGOES_CARD, card)
        worth = _worth_of(board.rules, card) * (card in won)
        facts["take", card] = Fact(Subject.PILE, worth, taken, forgone, card)
    sevens = [card for card in won if card.value == SEVEN]
    several = Reason(Motive.TAKES_SEVENS, count=len(sevens)) if len(sevens) > 1 else None
    facts["sevens",] = Fact(Subject.PILE, _SEVEN * len(sevens), several, None)
    coins = [card for card in won if card.suit is Suit.COINS]
    facts["coins",] = Fact(
        Subject.PILE,
        _COIN * len(coins),
        _winning(coins[0], move)
        if len(coins) == 1
        else Reason(Motive.TAKES_COINS, count=len(coins)),
        Reason(Motive.TAKES_FEWER_COINS if won else Motive.TAKES_NOTHING),
    )
    facts.update(_prime_facts(board, won))
    facts["cards",] = Fact(
        Subject.PILE,
        # Even with no point for cards, a capture builds the primiera.
        _CARD * (len(won) if board.rules.cards_point else bool(won)),
        Reason(Motive.TAKES_CARDS, count=len(won)),
        Reason(Motive.TAKES_FEWER_CARDS, count=len(won)) if won else Reason(Motive.TAKES_NOTHING),
    )
    return facts


def later_facts(view: View, move: Move) -> Facts:
    """What the move settles, leaves and keeps."""
    before, seat = view.board, view.board.to_move or 0
    board = after(before, playing(before, seat, move))
    side = board.seating.side_of(seat)
    facts: Facts = {}
    if move.take:
        for category in _points_secured(board, side):
            if category not in _points_secured(before, side):
                settles = Reason(Motive.SETTLES_POINT, category=category)
                facts["settle", category] = Fact(Subject.PILE, _SETTLED_POINT, settles, None)
    if board.stock_size or any(board.hand_sizes):
        facts.update(_table_facts(board, Threats(board, view.unseen())))
        facts.update(_hand_facts(view, move, board.table))
    return facts


def _winning(card: Card, move: Move) -> Reason:
    return Reason(Motive.BANKS_CARD if card == move.card else Motive.TAKES_CARD, card)


def _prime_facts(board: Board, won: Cards) -> Iterator[tuple[Topic, Fact]]:
    """Sevens have a topic of their own, so this is for the sixes and aces that stand in."""
    if board.rules.prime not in (Prime.PRIMIERA, Prime.SETENTA):
        return
    pile = board.piles[board.seating.side_of(board.to_move or 0)]
    held = {card.suit: PRIME_VALUES[card.value] for card in best_of_each_suit(pile)}
    for card in best_of_each_suit(won):
        gain = PRIME_VALUES[card.value] - held.get(card.suit, 0)
        if gain > 0 and card.value in (ACE, SEVEN - 1):
            reason = Reason(Motive.IMPROVES_PRIME, card, category=Category(board.rules.prime))
            yield ("prime", card), Fact(Subject.PILE, _SIX, reason, None, card)


def _worth_of(rules: Rules, card: Card) -> float:
    if card == SEVEN_OF_COINS or (rules.re_bello and card == KING_OF_COINS):
        return _POINT
    if card.suit is Suit.COINS:
        in_napola = rules.napola and card.value <= SHORTEST_NAPOLA
        return _SEVEN if in_napola or (rules.grande and card.value >= KNAVE) else _COIN
    if card.value == SEVEN:
        return _SEVEN
    return _SIX if card.value == SEVEN - 1 and rules.prime is not Prime.SEVENS else 0.0


def _prizes(rules: Rules, cards: Cards) -> list[Card]:
    return [card for card in sorted(cards) if _worth_of(rules, card) >= _SEVEN]


def _points_secured(board: Board, side: Side) -> list[Category]:
    return [
        each.category
        for each in standings_on(board)
        if each.settled and each.leader == side and each.category in _CONTESTS
    ]


def _by_chance(threat: Threat, never: Motive, maybe: Motive, surely: Motive) -> Motive:
    return never if threat.chance == 0 else surely if threat.chance == 1 else maybe


def _table_facts(board: Board, threats: Threats) -> Iterator[tuple[Topic, Fact]]:
    if not board.table:
        return
    unknown = Fact(Subject.TABLE, float("nan"), None, None)  # compares with nothing

    if threat := threats.sweep():
        safe = Motive.NO_CARD_SWEEPS if threats.no_value_clears() else Motive.NEXT_CANNOT_SWEEP
        motive = _by_chance(threat, safe, Motive.UNSEEN_CAN_SWEEP, Motive.NEXT_CAN_SWEEP)
        reason = Reason(motive, count=threat.unseen, total=total_of(board.table, board.wild))
        fewer = (
            replace(reason, motive=Motive.FEWER_UNSEEN_SWEEP) if 0 < threat.chance < 1 else reason
        )
        yield SWEEP_LEFT, Fact(Subject.TABLE, -_POINT * threat.chance, fewer, reason)
    else:
        yield SWEEP_LEFT, unknown

    for card in _prizes(board.rules, board.table):
        if threat := threats.capture_of(card):
            motive = _by_chance(
                threat,
                Motive.NEXT_CANNOT_TAKE_CARD,
                Motive.UNSEEN_CAN_TAKE_CARD,
                Motive.NEXT_CAN_TAKE_CARD,
            )
            reason = Reason(motive, card, count=threat.unseen)
            # A smaller risk is still a risk: told as a merit, it would read as a fault.
            merit = reason if threat.chance == 0 else None
            worth = -_worth_of(board.rules, card) * threat.chance
            yield ("expose", card), Fact(Subject.TABLE, worth, merit, reason, card)
        else:
            yield ("expose", card), unknown

    if threat := threats.any_capture():
        never, surely = Motive.NEXT_CANNOT_CAPTURE, Motive.NEXT_CAN_CAPTURE
        fewer, more = (
            Reason(_by_chance(threat, never, maybe, surely), count=threat.unseen)
            for maybe in (Motive.FEWER_UNSEEN_CAPTURE, Motive.MORE_UNSEEN_CAPTURE)
        )
        yield ("capture",), Fact(Subject.TABLE, -_ANY_CAPTURE * threat.chance, fewer, more)
    else:
        yield ("capture",), unknown


def _hand_facts(view: View, move: Move, table: Cards) -> Iterator[tuple[Topic, Fact]]:
    rules, wild = view.board.rules, view.board.wild
    kept = [card for card in sorted(view.hand) if card != move.card]
    for card in kept:
        yield ("lay", card), Fact(Subject.HAND, 0.0, Reason(Motive.KEEPS_CARD, card), None, card)
    if not move.take:
        laid = Reason(Motive.LAYS_CARD, move.card)
        worth = -_worth_of(rules, move.card) / 2
        yield ("lay", move.card), Fact(Subject.HAND, worth, None, laid, move.card)
    chances = [
        (_worth_of(rules, card) + _worth_of(rules, target), card, target)
        for card in kept
        for target in _within_reach(rules, card, table, wild)
        - _within_reach(rules, card, view.board.table, wild)
    ]
    if chances:
        worth, card, target = max(chances)
        prepares = Reason(Motive.PREPARES_CAPTURE, card, target)
        yield ("prepare",), Fact(Subject.HAND, _CARD + worth / 4, prepares, None)


def _within_reach(rules: Rules, card: Card, table: Cards, wild: int | None) -> set[Card]:
    return {each for take in captures(rules, card, table, wild) for each in take}
