"""What is settled before a real round's first card: the game, the seats, the dealer, the score."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Self

from game.controller.entering.edits import Objection, Refused
from game.controller.new_game.setup import Setup
from game.engine.rules import ONE_ROUND
from game.engine.seating import Seat, Side
from game.engine.victory import decide
from game.model.faces import PORTRAITS, cast_for
from game.model.saved import GUEST, Player, SavedMatch, clean_players
from game.model.settings import GameChoice
from game.rulesets.catalogue import catalogue
from game.rulesets.house import HouseRules, house_changes


def score_before(setup: Setup, scores: Mapping[Side, int]) -> tuple[int, ...]:
    """Return each side's score before the round; empty if none was entered."""
    sides = range(setup.seating.sides)
    if setup.rules.target == ONE_ROUND or not any(side in scores for side in sides):
        return ()
    return tuple(scores.get(side, 0) for side in sides)


class RoundTerms:
    """A real round's game, seats, dealer and score. Removed seats are remembered."""

    def __init__(self, setup: Setup, players: Mapping[Seat, Player]) -> None:
        self.setup = setup
        self.scores: dict[Side, int] = {}
        self.dealer: Seat | None = None  # None for the last seat
        self._players = dict(players)

    @classmethod
    def of(cls, saved: SavedMatch) -> Self:
        record, setup = saved.match.record, Setup(GameChoice())
        rules, seating = record.rules, record.seating
        changes = {**house_changes(catalogue()[rules.id], rules), "target": rules.target}
        setup.use(HouseRules(saved.house_name, rules.id, changes))
        setup.seat(seating.players, seating.teams)
        terms = cls(setup, dict(enumerate(saved.players)))
        terms.scores, terms.dealer = dict(enumerate(record.head_start)), record.first_dealer
        return terms

    @property
    def players(self) -> tuple[Player, ...]:
        """The players, all as guests, so that the round is in nobody's statistics."""
        seated = (self._players.get(seat, Player()) for seat in range(self.setup.seating.players))
        guests = [Player(each.name, None, each.face, GUEST) for each in seated]
        return cast_for(guests, self.setup.rule_set.home)

    @property
    def dealing_seat(self) -> Seat:
        last = self.setup.seating.players - 1
        return last if self.dealer is None else min(self.dealer, last)

    def set_name(self, seat: Seat, name: str) -> None:
        self._players[seat] = replace(self._players.get(seat, Player()), name=name)

    def take_next_face(self, seat: Seat) -> None:
        self._players.update(enumerate(self.players))  # so that nobody else's changes
        place, taken = PORTRAITS.index(self.players[seat].face), {e.face for e in self.players}
        face = next(each for each in PORTRAITS[place:] + PORTRAITS if each not in taken)
        self._players[seat] = replace(self._players[seat], face=face)

    def apply_to(self, saved: SavedMatch) -> SavedMatch:
        """Return the match with these terms, its round not yet replayed. Raises `Refused`."""
        setup, scores = self.setup, score_before(self.setup, self.scores)
        if scores and decide(setup.rules, scores):
            raise Refused(Objection.MATCH_WAS_OVER)
        record = replace(
            saved.match.record,
            rules=setup.rules,
            seating=setup.seating,
            first_dealer=self.dealing_seat,
            head_start=scores,
        )
        return replace(
            saved,
            match=replace(saved.match, record=record),
            players=clean_players(self.players),
            tally=(0,) * setup.seating.sides,
            house_name=setup.house_name if setup.house else "",
        )
