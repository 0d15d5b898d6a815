"""Starts matches, with the randomness and the clock that the engine does without."""

import random
from dataclasses import replace
from datetime import UTC, datetime

from game.controller.people.seats import Seats
from game.engine.match import start_match
from game.engine.rules import Rules
from game.engine.seating import Seat, Seating
from game.engine.shuffle import DEAL_CODE_BITS
from game.model.faces import as_seated, cast_for
from game.model.saved import Player, SavedMatch, new_match_id
from game.model.settings import ChosenReadings
from game.model.tour import table_of
from game.rulesets.catalogue import catalogue
from game.rulesets.house import Value
from game.rulesets.readings import read_as

_THINKER_SEED_BITS = 48


class MatchMaker:
    def __init__(self, seed: int | None = None, seats: Seats | None = None) -> None:
        """A `seed` makes a whole run repeatable; otherwise each code comes from the system."""
        self._chance = random.SystemRandom() if seed is None else random.Random(seed)
        self._seats = seats

    def start(
        self,
        rules: Rules,
        seating: Seating,
        players: tuple[Player, ...],
        *,
        house_name: str = "",
        deal_code: int | None = None,
        first_dealer: Seat | None = None,
        head_start: tuple[int, ...] = (),
        occasion: str = "",
        open_hands: bool = False,
        open_to_all: bool = False,
        shared_undo: bool = False,
    ) -> SavedMatch:
        is_fixed = deal_code is not None
        if deal_code is None:
            deal_code = self._chance.getrandbits(DEAL_CODE_BITS)
        if self._seats:
            players = self._seats.for_new_match(players)
        now = datetime.now(UTC)
        return SavedMatch(
            id=new_match_id(),
            match=start_match(rules, seating, deal_code, first_dealer, None, head_start)[0],
            players=cast_for(players, catalogue()[rules.id].home),
            started=now,
            updated=now,
            thinker_seed=self._chance.getrandbits(_THINKER_SEED_BITS),
            tally=(0,) * seating.sides,
            house_name=house_name,
            occasion=occasion,
            aided=open_hands or open_to_all,
            open_hands=open_hands,
            open_to_all=open_to_all,
            fixed_deal=is_fixed,
            shared_undo=shared_undo,
        )

    def rematch(self, finished: SavedMatch, readings: ChosenReadings | None = None) -> SavedMatch:
        """Return a new match at the same table, with the next dealer and the tally carried over."""
        dealer = finished.match.record.seating.after(finished.match.state.board.dealer)
        occasion = finished.occasion if table_of(finished.occasion) else ""
        rules = read_as(finished.match.record.rules, readings_after(finished, readings or {}))
        saved = self._at_the_same_table(finished, rules, dealer, occasion)
        return replace(saved, tally=tally_after(finished))

    def start_again(self, begun: SavedMatch) -> SavedMatch:
        """Return the match restarted with new packs. A fixed deal keeps its own, and is aided."""
        record = begun.match.record
        code = record.deal_code if begun.has_fixed_deal else None
        saved = self._at_the_same_table(
            begun, record.rules, record.first_dealer, begun.occasion, code
        )
        return replace(saved, tally=begun.tally, aided=saved.aided or saved.fixed_deal)

    def _at_the_same_table(
        self,
        earlier: SavedMatch,
        rules: Rules,
        first_dealer: Seat,
        occasion: str,
        deal_code: int | None = None,
    ) -> SavedMatch:
        record = earlier.match.record
        return self.start(
            rules,
            record.seating,
            as_seated(earlier.players),
            house_name=earlier.house_name if rules == record.rules else "",
            deal_code=deal_code,
            first_dealer=first_dealer,
            head_start=record.head_start,
            occasion=occasion,
            open_hands=earlier.open_hands,
            open_to_all=earlier.open_to_all,
            shared_undo=earlier.shared_undo,
        )


def readings_after(finished: SavedMatch, readings: ChosenReadings) -> dict[str, Value]:
    """Return the rule readings that a rematch uses. A tour table keeps its own rules."""
    return {} if table_of(finished.occasion) else readings.get(finished.match.record.rules.id, {})


def tally_after(finished: SavedMatch) -> tuple[int, ...]:
    winners = finished.match.winners
    return tuple(won + (winners == (side,)) for side, won in enumerate(finished.tally))
