"""An imagined stock, and what happens on a deal: throwing in, the dealer's 15, declarations."""

from typing import Annotated

from game.ai.kernel.cards import (
    ACES,
    PACK_SIZE,
    SEVEN_OF_CUPS,
    WHOLE_PACK,
    bit,
    face_value,
    of_value,
)
from game.ai.kernel.chance import Chance, random_below
from game.ai.kernel.dialect import Flag, Int, Mask, count, lowest, native, record
from game.ai.kernel.position import Position, clear_position, total_of


@record
class Stock:
    """Dealt from the end, so that a position's `to_play` says where the next card lies."""

    cards: Annotated[list[Int], PACK_SIZE]


@native
def shuffle_stock(stock: Stock, cards: Mask, chance: Chance) -> None:
    size: Int = 0
    while cards:
        place = random_below(chance, size + 1)
        stock.cards[size] = stock.cards[place]
        stock.cards[place] = lowest(cards)
        cards &= cards - 1
        size += 1


@native
def cards_between(stock: Stock, start: Int, stop: Int) -> Mask:
    cards: Mask = 0
    for place in range(start, stop):
        cards |= bit(stock.cards[place])
    return cards


@native
def declared_points(position: Position, hand: Mask) -> Int:
    plain = hand & ~bit(SEVEN_OF_CUPS)
    if plain & ~of_value(face_value(lowest(plain))) == 0:
        return 10
    return 3 if total_of(position, plain) + (plain != hand) <= 9 else 0


@native
def declare(position: Position, seat: Int) -> None:
    hand = position.hands[seat]
    points = declared_points(position, hand)
    position.banked[position.rules.side_of[seat]] += points
    if points and hand & bit(SEVEN_OF_CUPS):
        position.wild = face_value(lowest(hand ^ bit(SEVEN_OF_CUPS))) if points == 10 else 1


@native
def deal_hands(position: Position, stock: Stock) -> None:
    size = position.rules.later_hand_size if position.deals_made else position.rules.first_hand_size
    top = position.to_play
    for seat in range(position.rules.players):
        position.hands[seat] = cards_between(stock, top - size, top)
        position.passed_totals[seat] = 0
        position.laid_values[seat] = 0
        top -= size
        if position.rules.declarations:
            declare(position, seat)
    position.in_hands = position.to_play - top
    position.deals_made += 1


@native
def opening_sweeps(position: Position) -> Int:
    least = total_of(position, position.table)
    most = least
    if position.rules.declarations and position.table & bit(SEVEN_OF_CUPS):
        least -= 6
        most += 3
    if least <= 15 <= most:
        return 1
    return 2 if least <= 30 <= most else 0


@native
def lay_opening_table(position: Position, stock: Stock) -> Flag:
    """Start a round from a whole pack; false if the rules throw this table in."""
    clear_position(position)
    position.table = cards_between(stock, position.to_play, PACK_SIZE)
    if position.rules.redeal_kings and count(position.table & of_value(10)) >= 3:
        return False
    if position.rules.redeal_aces and count(position.table & ACES) >= 2:
        return False
    if position.rules.opening_fifteen and opening_sweeps(position):
        side = position.rules.side_of[position.rules.players - 1]
        position.banked[side] = opening_sweeps(position)
        position.piles[side] = position.table
        position.last_capturer = side
        position.table = 0
    return True


@native
def start_random_round(position: Position, stock: Stock, chance: Chance) -> None:
    """Shuffle and lay the table; the hands are still to be dealt."""
    shuffle_stock(stock, WHOLE_PACK, chance)
    while not lay_opening_table(position, stock):
        shuffle_stock(stock, WHOLE_PACK, chance)
