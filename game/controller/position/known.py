"""What a player remembers of a position. They sit in seat 0, and it is their turn."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from game.controller.play.sight import Unentered
from game.engine.cards import PACK, Cards, without
from game.engine.rules import Rules
from game.engine.seating import Seat, Seating, Side, deal_plan, turn_plan

OWN_SEAT: Seat = 0


class TurnInRound(NamedTuple):
    """A point in the round at which the player is to move."""

    gone: int  # cards on the table and in the piles
    deal: int
    dealer: Seat
    movers: tuple[Side, ...]  # the side that made each move so far
    hand_sizes: tuple[int, ...]


@dataclass(frozen=True, slots=True)
class KnownPosition:
    """What is remembered of a position. Whatever is None or left out is guessed."""

    rules: Rules
    seating: Seating
    hand: Cards = ()
    table: Cards = ()
    gone: Cards = ()  # taken, by nobody knows whom
    taken: Mapping[Side, Cards] = field(default_factory=dict)
    sweeps: Mapping[Side, int] = field(default_factory=dict)
    last_capturer: Side | None = None
    dealer: Seat | None = None
    deal: int | None = None  # from 0
    wild: int | None = None  # the value at which the seven of cups was declared
    out: Cards = ()  # in another hand or the stock
    scores: tuple[int, ...] = ()  # by side, before the round

    @property
    def captured(self) -> Cards:
        return sum(self.taken.values(), self.gone)

    @property
    def unplaced(self) -> Cards:
        """The cards that may have been taken, or may still be out."""
        return without(PACK, self.hand + self.table + self.captured + self.out)

    @property
    def deals(self) -> tuple[int, ...]:
        """The size of a hand in each deal."""
        return deal_plan(self.rules, self.seating)[1]

    def moments(self) -> list[TurnInRound]:
        """The turns that fit the size of the hand, the deal and the dealer, earliest first."""
        seats, found = range(self.seating.players), []
        opening = deal_plan(self.rules, self.seating)[0]
        for dealer in seats if self.dealer is None else [self.dealer]:
            turns = turn_plan(self.rules, self.seating, dealer)
            for made, (deal, seat) in enumerate(turns):
                if seat != OWN_SEAT or self.deal not in (None, deal):
                    continue
                sizes = tuple(turns[made:].count((deal, each)) for each in seats)
                if sizes[OWN_SEAT] == len(self.hand):
                    movers = tuple(self.seating.side_of(mover) for _, mover in turns[:made])
                    found.append(TurnInRound(opening + made, deal, dealer, movers, sizes))
        return sorted(found)

    def fitting_moments(self) -> list[TurnInRound]:
        """The turns with room for the cards that have gone, and for those still out."""
        least = len(self.table + self.captured)
        return [e for e in self.moments() if least <= e.gone <= least + len(self.unplaced)]

    @property
    def may_have_gone(self) -> Cards:
        """The unplaced cards, unless the count of those that have gone leaves no doubt."""
        counts = {each.gone - len(self.table + self.captured) for each in self.fitting_moments()}
        return () if counts in ({0}, {len(self.unplaced)}) else self.unplaced

    @property
    def knows_the_piles(self) -> bool:
        entered = len(self.table + self.captured)
        return not self.gone and all(each.gone == entered for each in self.fitting_moments())

    @property
    def unentered(self) -> Unentered:
        moments, knows_the_piles = self.fitting_moments(), self.knows_the_piles
        is_open = {
            Unentered.DEAL: len({each.deal for each in moments}) > 1,
            Unentered.DEALER: len({each.dealer for each in moments}) > 1,
            Unentered.CARDS_GONE: bool(self.may_have_gone),
            Unentered.PILES: not knows_the_piles,
            Unentered.LAST_CAPTURE: self.last_capturer is None
            and (not knows_the_piles or len(self.taken) > 1),
        }
        return Unentered(sum(each.value for each in is_open if is_open[each]))

    @property
    def is_whole(self) -> bool:
        """Whether only the cards that the player could not see are left to guess."""
        return not self.unentered
