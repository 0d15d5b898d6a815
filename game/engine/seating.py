"""Who sits at the table. A seat holds a hand; a side holds captures and points."""

from dataclasses import dataclass

from game.engine.cards import PACK
from game.engine.rules import Rules

Seat = int
Side = int


@dataclass(frozen=True, slots=True)
class Seating:
    """Seats are numbered in order of play. With no teams each seat is its own side."""

    players: int
    teams: int = 0

    @property
    def sides(self) -> int:
        return self.teams or self.players

    def side_of(self, seat: Seat) -> Side:
        return seat % self.sides

    def seats_of(self, side: Side) -> range:
        return range(side, self.players, self.sides)

    def after(self, seat: Seat) -> Seat:
        return (seat + 1) % self.players

    def order_from(self, first: Seat) -> tuple[Seat, ...]:
        return tuple((first + step) % self.players for step in range(self.players))


def deal_plan(rules: Rules, seating: Seating) -> tuple[int, tuple[int, ...]]:
    """The size of the opening table, and of the hands in each deal of a round."""
    if seating.players == 5:
        # Five hands of three never use up the pack.
        return 5, (3, 4)
    deals = (len(PACK) - rules.table_size) // (rules.hand_size * seating.players)
    return rules.table_size, (rules.hand_size,) * deals


def turn_plan(rules: Rules, seating: Seating, dealer: Seat) -> list[tuple[int, Seat]]:
    """For each card of a round, its deal, counted from 0, and the seat that plays it."""
    order = seating.order_from(seating.after(dealer))
    sizes = deal_plan(rules, seating)[1]
    return [(deal, seat) for deal, size in enumerate(sizes) for seat in order * size]


def is_playable(rules: Rules, seating: Seating) -> bool:
    """Whether the teams are even and the deal uses exactly the whole pack."""
    players, teams = seating.players, seating.teams
    if not (2 <= players <= 6 and rules.hand_size > 0 and 0 <= rules.table_size < len(PACK)):
        return False
    if teams and not (2 <= teams < players and players % teams == 0):
        return False
    table, hands = deal_plan(rules, seating)
    if rules.declarations and set(hands) != {3}:
        return False
    return table + players * sum(hands) == len(PACK)
