"""The points of a finished round."""

from typing import Annotated, Final

from game.ai.kernel.cards import (
    COINS,
    PRIME_VALUE,
    SEVENS,
    SIXES,
    WHOLE_PACK,
    bit,
)
from game.ai.kernel.dialect import Int, Mask, count, lowest, native, record
from game.ai.kernel.parameters import FOR_EACH, MAX_SEATS, PER_SWEEP, Parameters
from game.ai.kernel.position import NOBODY, Position

CANNOT_COMPETE: Final[Int] = -1


@record
class Tally:
    points: Annotated[list[Int], MAX_SEATS]
    piles: Annotated[list[Mask], MAX_SEATS]  # with the leftovers
    ranks: Annotated[list[Int], MAX_SEATS]  # in the category being compared
    outright_winner: Int


@native
def best_in_suit(pile: Mask, suit: Int) -> Int:
    """The primiera value of the pile's best card of the suit; 0 if it has none."""
    cards = pile & COINS << suit
    if cards & SEVENS:
        return 21
    if cards & SIXES:
        return 18
    best: Int = 0
    while cards:
        best = max(best, PRIME_VALUE[lowest(cards)])
        cards &= cards - 1
    return best


@native
def prime_rank(rules: Parameters, pile: Mask) -> Int:
    if rules.barmila:
        return 5 * count(pile & SEVENS) + count(pile & SIXES)
    if not rules.primiera and not rules.setenta:
        return count(pile & SEVENS)
    rank: Int = 0
    suits: Int = 0
    for suit in range(4):
        best = best_in_suit(pile, suit)
        if best:
            suits += 1
            # In the setenta one better card outweighs any number of lesser ones.
            rank += 1 << (2 * best - 20) if rules.setenta else best
    return rank if suits >= rules.suits_needed else CANNOT_COMPETE


@native
def sole_leader(tally: Tally, sides: Int) -> Int:
    leader = NOBODY
    best = CANNOT_COMPETE
    for side in range(sides):
        if tally.ranks[side] >= best:
            leader = side if tally.ranks[side] > best else NOBODY
            best = tally.ranks[side]
    return leader


@native
def side_with_most(tally: Tally, sides: Int, cards: Mask) -> Int:
    for side in range(sides):
        tally.ranks[side] = count(tally.piles[side] & cards)
    return sole_leader(tally, sides)


@native
def score_cards(tally: Tally, rules: Parameters) -> None:
    leader = side_with_most(tally, rules.sides, WHOLE_PACK)
    others: Int = 0
    short_sides: Int = 0
    for side in range(rules.sides):
        if side != leader:
            others += tally.ranks[side]
            short_sides += tally.ranks[side] < 10
        if rules.under_ten_itself and tally.ranks[side] < 10:
            tally.points[side] += rules.under_ten_points
    if leader != NOBODY:
        tally.points[leader] += 1
        if (rules.under_ten_all and others < 10) or (rules.under_ten_any and short_sides):
            tally.points[leader] += rules.under_ten_points


@native
def paid_for(rules: Parameters, place: Int, pile: Mask, sweeps: Int) -> Int:
    """What one of the rules' holdings brings to a pile."""
    cards = rules.holding_cards[place]
    if rules.holding_paid[place] == FOR_EACH:
        return rules.holding_points[place] * count(pile & cards)
    if pile & cards != cards:
        return 0
    return rules.holding_points[place] * (sweeps if rules.holding_paid[place] == PER_SWEEP else 1)


@native
def napola_points(rules: Parameters, pile: Mask) -> Int:
    run = lowest(COINS & ~pile | bit(40)) >> 2
    return min(run, rules.napola_limit) if run >= 3 else 0


@native
def holding_points(rules: Parameters, pile: Mask, sweeps: Int) -> Int:
    """What a pile scores whatever the others hold."""
    points: Int = napola_points(rules, pile) if rules.napola_limit else 0
    for place in range(rules.holdings):
        points += paid_for(rules, place, pile, sweeps)
    return points


@native
def award(tally: Tally, side: Int) -> None:
    if side != NOBODY:
        tally.points[side] += 1


@native
def score_round(tally: Tally, position: Position) -> None:
    sides = position.rules.sides
    tally.outright_winner = NOBODY
    taker = sides - 1 if position.rules.leftovers_to_dealer else position.last_capturer
    outright = position.rules.outright
    for side in range(sides):
        pile = position.piles[side] | (position.table if side == taker else 0)
        banked = position.banked[side]  # only sweeps, in any game that pays a holding by them
        tally.piles[side] = pile
        tally.points[side] = banked + holding_points(position.rules, pile, banked)
        tally.ranks[side] = prime_rank(position.rules, pile)
        if outright and pile & outright == outright:
            tally.outright_winner = side
    if position.rules.prime_point:
        award(tally, sole_leader(tally, sides))
    if position.rules.coins_point:
        award(tally, side_with_most(tally, sides, COINS))
    if position.rules.sevens_point:
        award(tally, side_with_most(tally, sides, SEVENS))
    if position.rules.cards_point:
        score_cards(tally, position.rules)
