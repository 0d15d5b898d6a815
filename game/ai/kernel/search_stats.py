"""What the coach wants of a search beside the values: who wins the match, and each line."""

from typing import Annotated, Final

from game.ai.kernel.cards import COINS, PACK_SIZE, SEVENS, WHOLE_PACK
from game.ai.kernel.chance import Chance
from game.ai.kernel.dealing import Stock, deal_hands
from game.ai.kernel.dialect import Flag, Int, Real, native, record
from game.ai.kernel.ending import MAX_CANDIDATES, Solver
from game.ai.kernel.goal import Goal
from game.ai.kernel.parameters import MAX_HOLDINGS, MAX_SEATS
from game.ai.kernel.position import NOBODY, Position
from game.ai.kernel.scoring import (
    napola_points,
    paid_for,
    prime_rank,
    score_cards,
    side_with_most,
    sole_leader,
)

MAX_BATCHES: Final[Int] = 32
MAX_TRACED: Final[Int] = 32  # of more moves than these, too few rounds are played to trace a card

# In the order of `tables.score_lines`.
CARDS_LINE: Final[Int] = 0
UNDER_TEN_LINE: Final[Int] = 1
COINS_LINE: Final[Int] = 2
PRIME_LINE: Final[Int] = 3
SEVENS_LINE: Final[Int] = 4
NAPOLA_LINE: Final[Int] = 5
SWEEPS_LINE: Final[Int] = 6
FIRST_HOLDING_LINE: Final[Int] = 7
MAX_LINES: Final[Int] = FIRST_HOLDING_LINE + MAX_HOLDINGS


@record
class SearchStats:
    """Keeping it draws none of the search's random numbers and spends none of its work."""

    has_match: Flag
    solver: Solver  # for the match, where the search's own is for the points
    wins: Annotated[list[Real], MAX_CANDIDATES * MAX_BATCHES]  # laid out as the search's outcomes

    counts_lines: Flag
    holding_lines: Annotated[list[Int], MAX_HOLDINGS]  # several holdings may share a line
    declared: Annotated[list[Int], MAX_SEATS]  # the part of a side's bank that is not sweeps
    declared_at_first: Annotated[list[Int], MAX_SEATS]
    # Sums over the rounds counted. For sweeps: the side's own, and its best rival's.
    rounds: Annotated[list[Int], MAX_CANDIDATES]
    ours: Annotated[list[Int], MAX_CANDIDATES * MAX_LINES]
    theirs: Annotated[list[Int], MAX_CANDIDATES * MAX_LINES]
    last_captures: Annotated[list[Int], MAX_CANDIDATES]
    cards_won: Annotated[list[Int], MAX_TRACED * PACK_SIZE]

    # For playing on where the network has already judged.
    chance: Chance
    stock: Stock
    spent: Real

    def __init__(self, goal: Goal, seed: int) -> None:
        self.solver = Solver(goal)
        self.chance = Chance(~seed)
        self.stock = Stock()


@native
def deal_on_record(stats: SearchStats, position: Position, stock: Stock) -> None:
    """Deal the next hands, and note what they declare."""
    for side in range(position.rules.sides):
        stats.declared[side] -= position.banked[side]
    deal_hands(position, stock)
    for side in range(position.rules.sides):
        stats.declared[side] += position.banked[side]


@native
def credit_line(stats: SearchStats, goal: Goal, place: Int, winner: Int) -> None:
    stats.ours[place] += winner == goal.side
    stats.theirs[place] += winner != goal.side and winner != NOBODY


@native
def count_lines(stats: SearchStats, goal: Goal, position: Position, candidate: Int) -> None:
    """Add the round that `goal.tally` has just scored. The tally's points are spoilt."""
    sides = position.rules.sides
    row = MAX_LINES * candidate
    stats.rounds[candidate] += 1
    stats.last_captures[candidate] += position.last_capturer == goal.side
    if candidate < MAX_TRACED:
        for card in range(PACK_SIZE):
            stats.cards_won[PACK_SIZE * candidate + card] += goal.tally.piles[goal.side] >> card & 1
    most_cards = side_with_most(goal.tally, sides, WHOLE_PACK)
    credit_line(stats, goal, row + CARDS_LINE, most_cards)
    credit_line(stats, goal, row + COINS_LINE, side_with_most(goal.tally, sides, COINS))
    credit_line(stats, goal, row + SEVENS_LINE, side_with_most(goal.tally, sides, SEVENS))
    rival_sweeps: Int = 0
    for side in range(sides):
        goal.tally.ranks[side] = prime_rank(position.rules, goal.tally.piles[side])
        goal.tally.points[side] = -1 if side == most_cards else 0
        sweeps = position.banked[side] - stats.declared[side]
        if side == goal.side:
            stats.ours[row + SWEEPS_LINE] += sweeps
        else:
            rival_sweeps = max(rival_sweeps, sweeps)
    stats.theirs[row + SWEEPS_LINE] += rival_sweeps
    credit_line(stats, goal, row + PRIME_LINE, sole_leader(goal.tally, sides))

    score_cards(goal.tally, position.rules)
    for side in range(sides):
        goal.tally.ranks[side] = goal.tally.points[side]
    credit_line(stats, goal, row + UNDER_TEN_LINE, sole_leader(goal.tally, sides))
    for side in range(sides):
        goal.tally.ranks[side] = napola_points(position.rules, goal.tally.piles[side])
    credit_line(stats, goal, row + NAPOLA_LINE, sole_leader(goal.tally, sides))

    for line in range(position.rules.holdings):
        for side in range(sides):
            goal.tally.ranks[side] = 0
            for place in range(line, position.rules.holdings):
                if stats.holding_lines[place] == line:
                    banked = position.banked[side]
                    goal.tally.ranks[side] += paid_for(
                        position.rules, place, goal.tally.piles[side], banked
                    )
        credit_line(stats, goal, row + FIRST_HOLDING_LINE + line, sole_leader(goal.tally, sides))
