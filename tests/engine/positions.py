"""Positions written as text. `7D` is that card; a bare `7` is a seven of any suit still free."""

import random
from collections.abc import Iterator
from dataclasses import replace

from game.engine.board import empty_board
from game.engine.cards import PACK, Card, Cards, Suit, parse_card, parse_cards, without
from game.engine.match import Match, next_round, play, start_match
from game.engine.moves import Move, legal_moves
from game.engine.position import parse_position
from game.engine.rules import Rules
from game.engine.scoring import score_piles
from game.engine.seating import Seating
from game.engine.state import State, Step, apply, start_round
from game.rulesets.catalogue import catalogue
from game.rulesets.house import Value, with_house_rules

TWO = Seating(2)
RULE_SETS = list(catalogue())
# Cups come last, so that a bare 7 is not the wild one.
_FREE_SUITS = (Suit.BATONS, Suit.SWORDS, Suit.COINS, Suit.CUPS)


def rules_of(name: str, **house: Value) -> Rules:
    return with_house_rules(catalogue()[name].rules, house)


def lay_out(*groups: str) -> list[Cards]:
    """The cards of each group, no card twice."""
    used = {parse_card(word) for group in groups for word in group.split() if not word.isdigit()}

    def card(word: str) -> Card:
        if not word.isdigit():
            return parse_card(word)
        free = next(c for suit in _FREE_SUITS if (c := Card(int(word), suit)) not in used)
        used.add(free)
        return free

    return [tuple(map(card, group.split())) for group in groups]


def choices(rules: Rules, table: str, hand: str, wild: int | None = None) -> list[str]:
    """Every legal move by values, sorted: `4 takes 1+3` or `2 laid`."""
    table_cards, hand_cards = lay_out(table, hand)
    return sorted(
        f"{move.card.value} takes {'+'.join(str(card.value) for card in move.take)}"
        if move.take
        else f"{move.card.value} laid"
        for move in legal_moves(rules, hand_cards, table_cards, wild)
    )


def move(text: str) -> Move:
    """`4D takes 3C 1B`, or `4D` to lay it."""
    card, _, take = text.partition(" takes ")
    return Move(parse_card(card), parse_cards(take))


def position(rules: Rules, table: str, *hands: str, stock: str = "") -> State:
    """A position that can be, each seat a side. Every card not named is in side 0's pile."""
    groups = lay_out(table, stock, *hands)
    table, stock, *held, rest = (
        " ".join(map(str, cards)) for cards in (*groups, without(PACK, sum(groups, ())))
    )
    piles = rest + "/" * (len(held) - 1)
    text = f"hands: {'/'.join(held)}; table: {table}; stock: {stock}; piles: {piles}"
    return parse_position(rules, Seating(len(held)), text)


def fragment(rules: Rules, table: str, *hands: str, stock: str = "") -> State:
    """Only the cards named, unchecked, to try one rule by itself. Seat 0 is to move."""
    table_cards, stock_cards, *hand_cards = lay_out(table, stock, *hands)
    board = replace(
        empty_board(rules, Seating(len(hands)), dealer=len(hands) - 1),
        table=table_cards,
        hand_sizes=tuple(map(len, hand_cards)),
        stock_size=len(stock_cards),
        deals_made=1,
    )
    return State(board, tuple(hand_cards), stock_cards)


def after_moves(state: State, *moves: str) -> State:
    for text in moves:
        state, _ = apply(state, move(text))
    return state


def stacked(*groups: str) -> Cards:
    """A whole deck that starts with these cards."""
    top = tuple(card for group in lay_out(*groups) for card in group)
    return top + without(PACK, top)


def opening(rules: Rules, table: str, first: str = "8 9 6", dealers: str = "8 9 6") -> State:
    """A round for two, just dealt."""
    return start_round(rules, TWO, stacked(first, dealers, table))[0]


def scored(rules: Rules, *piles: str) -> list[dict[str, int]]:
    """What each side scores for. One pile may be `the rest`."""
    laid = lay_out(*("" if pile == "the rest" else pile for pile in piles))
    rest = without(PACK, (card for pile in laid for card in pile))
    held = [rest if text == "the rest" else pile for text, pile in zip(piles, laid, strict=True)]
    lines = score_piles(rules, held, [0] * len(piles)).lines
    return [
        {line.category.value: line.points[side] for line in lines if line.points[side]}
        for side in range(len(piles))
    ]


def winner_of(category: str, rules: Rules, *piles: str) -> int | None:
    sides = [side for side, items in enumerate(scored(rules, *piles)) if category in items]
    assert len(sides) <= 1
    return sides[0] if sides else None


def random_move(state: State, chance: random.Random) -> Move:
    # Only random() is promised to stay the same across Python versions.
    moves = sorted(state.legal_moves(), key=lambda each: (each.card, each.take))
    return moves[int(chance.random() * len(moves))]


def random_match(
    rules: Rules, seating: Seating, seed: int, rounds: int = 1000
) -> Iterator[tuple[Match, list[Step]]]:
    """The match after each deal and each move, to its end or for so many rounds."""
    chance = random.Random(seed)
    match, steps = start_match(rules, seating, seed)
    yield match, steps
    while not match.is_over and len(match.results) < rounds:
        if match.state.board.is_over:
            match, steps = next_round(match)
        else:
            match, steps = play(match, random_move(match.state, chance))
        yield match, steps


def finished(rules: Rules, seating: Seating, seed: int, rounds: int = 1000) -> Match:
    *_, (match, _) = random_match(rules, seating, seed, rounds)
    return match
