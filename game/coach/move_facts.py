"""What one move takes, leaves and keeps. Each answer is worked out when it is first wanted."""

from functools import cached_property

from game.coach.endings import SolvedEnding, ending_after
from game.coach.memory import standings_on
from game.coach.threats import Threat, Threats
from game.engine.board import Board, after, playing
from game.engine.cards import ACE, SEVEN, Card, Cards, Suit, without
from game.engine.moves import (
    FIFTEEN,
    Move,
    captures,
    clears_for_a_sweep,
    equal_comes_first,
    legal_moves,
    total_of,
)
from game.engine.rules import Prime
from game.engine.scoring import PRIME_VALUES, Category, best_of_each_suit
from game.engine.seating import Side
from game.engine.view import View

_CONTESTS = (Category.CARDS, Category.COINS, *map(Category, Prime))


class MoveFacts:
    def __init__(self, view: View, move: Move) -> None:
        self.view, self.move = view, move
        self.rules = view.board.rules
        self.seat = view.board.to_move or 0
        self.side = view.board.seating.side_of(self.seat)
        event = playing(view.board, self.seat, move)
        self.sweeps = event.sweep
        self.board = after(view.board, event)
        self.table = self.board.table
        self.total = total_of(self.table, self.board.wild)
        self.won: Cards = (*move.take, move.card) if move.take else ()
        self.coins = tuple(card for card in self.won if card.suit is Suit.COINS)
        self.sevens = tuple(card for card in self.won if card.value == SEVEN)
        self.kept = tuple(sorted(without(view.hand, [move.card])))
        self.is_from_a_pair = not self.won and any(c.value == move.card.value for c in self.kept)
        self.goes_on = bool(self.board.stock_size or any(self.board.hand_sizes))

    @cached_property
    def unseen(self) -> Cards:
        return self.view.unseen()

    @cached_property
    def threats(self) -> Threats:
        return Threats(self.board, self.unseen)

    @cached_property
    def sweep_risk(self) -> Threat | None:
        """The chance that the next player sweeps; None where it cannot be told."""
        is_possible = self.rules.sweeps and self.goes_on and self.table
        return self.threats.sweep() if is_possible else Threat(0, 0.0)

    @cached_property
    def replies(self) -> Threat | None:
        return self.threats.any_capture() if self.goes_on and self.table else Threat(0, 0.0)

    def risk_to(self, card: Card) -> Threat | None:
        return self.threats.capture_of(card) if self.goes_on and card in self.table else None

    @cached_property
    def ending(self) -> SolvedEnding | None:
        return ending_after(self.view, self.move)

    @cached_property
    def decided_before(self) -> dict[Category, Side | None]:
        return _decided(self.view.board)

    @cached_property
    def secured(self) -> list[Category]:
        """The points that this move makes sure of."""
        decided = _decided(self.board) if self.won else {}
        return [
            category
            for category, side in decided.items()
            if side == self.side and category not in self.decided_before
        ]

    def is_open(self, category: Category) -> bool:
        """Whether the point is played for and could still go either way."""
        rules = self.rules
        played_for = {
            Category.CARDS: rules.cards_point,
            Category.COINS: rules.coins_point,
            Category(rules.prime): rules.prime_point,
        }
        exists = played_for.get(category) or (category is Category.SEVENS and rules.sevens_point)
        return exists and category not in self.decided_before

    @cached_property
    def prime_gains(self) -> dict[Card, int]:
        """By how much each card won betters the pile's best of its suit."""
        pile = self.view.board.piles[self.side]
        held = {card.suit: PRIME_VALUES[card.value] for card in best_of_each_suit(pile)}
        gains = {
            c: PRIME_VALUES[c.value] - held.get(c.suit, 0) for c in best_of_each_suit(self.won)
        }
        return {card: gain for card, gain in gains.items() if gain > 0}

    def others_of(self, value: int) -> int:
        """How many cards of the rank the other seats hold or may yet be dealt."""
        return sum(card.value == value for card in without(self._live, self.view.hand))

    @cached_property
    def _live(self) -> Cards:
        seats = range(self.board.seating.players)
        return sum((self.view.board.face_up(seat) for seat in seats), self.unseen)

    @cached_property
    def reserved(self) -> Cards:
        """The table cards that only this hand can still pair."""
        if not equal_comes_first(self.rules) or self.rules.declarations:
            return ()
        values = {card.value for card in self.kept if not self.others_of(card.value)}
        return tuple(sorted(card for card in self.table if card.value in values))

    def can_still_make(self, move: Move) -> bool:
        """Whether the capture can wait: no other hand can pair its card, or take it now."""
        return (
            move.card in self.kept
            and all(
                card in self.reserved and (risk := self.risk_to(card)) and not risk.chance
                for card in move.take
            )
            and [card.value for card in move.take] == [move.card.value]
        )

    @cached_property
    def follow_ups(self) -> list[Move]:
        """What the cards kept could capture, were the table to stay as it is."""
        return [
            Move(card, take)
            for card in self.kept
            for take in captures(self.rules, card, self.table, self.board.wild)
        ]

    @cached_property
    def _answers(self) -> Cards:
        """What this side may play straight after the next player, where that could score a sweep.

        Between two players it is the cards kept, and in teams any that the partner may hold.
        """
        board = self.board
        follower = board.seating.after(board.to_move or 0)
        is_last_card = not board.stock_size and sum(board.hand_sizes) <= 2
        if is_last_card or not self.rules.sweeps or not board.hand_sizes[follower]:
            return ()
        if follower == self.seat or board.seating.side_of(follower) != self.side:
            return self.kept if follower == self.seat else ()
        return board.face_up(follower) or self.unseen

    def _sweeper(self, table: Cards, played: Card) -> Card | None:
        """One of this side's cards for the table that the next player leaves with `played`."""
        rules, wild = self.rules, self.board.wild
        by_value = {card.value: card for card in self._answers if card != played}
        if total_of(table, wild) >= FIFTEEN:  # spares listing a crowded table's sums
            by_value = {value: card for value, card in by_value.items() if value == ACE}
        moves = legal_moves(rules, tuple(by_value.values()), table, wild)
        return next((m.card for m in moves if clears_for_a_sweep(rules, m, table, wild)), None)

    @cached_property
    def lays(self) -> Cards:
        """The unseen cards that could capture nothing."""
        takers = {move.card.value for move in self.threats.captures_open()}
        return tuple(card for card in self.unseen if card.value not in takers)

    @cached_property
    def unsafe_lays(self) -> Cards:
        """The cards that the next player could lay, after which this side may sweep."""
        if not self._answers or self.board.face_up(self.board.to_move or 0):
            return ()
        return tuple(card for card in self.lays if self._sweeper((*self.table, card), card))

    @cached_property
    def traps(self) -> list[tuple[Card, Card]]:
        """A card that the next player may take alone, and this side's card that then sweeps."""
        baits = [each for each in self.threats.captures_open() if len(each.take) == 1]
        return [
            (bait.take[0], card)
            for bait in sorted(baits if self._answers else (), key=lambda each: each.take)
            for played in [next((c for c in self.unseen if c.value == bait.card.value), bait.card)]
            if (card := self._sweeper(without(self.table, bait.take), played))
        ]


def _decided(board: Board) -> dict[Category, Side | None]:
    return {
        each.category: each.leader
        for each in standings_on(board)
        if each.settled and each.category in _CONTESTS
    }


def ranks_of(move: Move) -> tuple[int, ...]:
    return tuple(card.value for card in (move.card, *move.take))
