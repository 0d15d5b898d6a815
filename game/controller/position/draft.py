"""A position as it is being entered. A change of game sets entries aside, and drops none."""

from dataclasses import replace
from datetime import UTC, datetime
from enum import Enum, auto

from game.controller.entering.terms import score_before
from game.controller.new_game.setup import Setup
from game.controller.play.levels import USUAL_LEVEL
from game.controller.position.known import KnownPosition
from game.engine.cards import SEVEN_OF_CUPS, Card, Cards
from game.engine.match import join_match
from game.engine.rules import ONE_ROUND
from game.engine.seating import Seat, Side
from game.engine.state import State
from game.model.faces import cast_for
from game.model.saved import Player, SavedMatch
from game.model.settings import GameChoice


class CardLocation(Enum):
    HAND = auto()
    TABLE = auto()
    OUT = auto()  # in another hand or the stock
    GONE = auto()  # taken, by nobody knows whom


Place = CardLocation | Side  # a side stands for its pile


class PositionDraft:
    def __init__(self) -> None:
        self.setup = Setup(GameChoice())  # the game, its house rules and the seating
        self._own, self._level = Player(), USUAL_LEVEL
        self._has_game = False
        self.clear()

    def clear(self) -> None:
        self._places: dict[Card, Place] = {}
        self.sweeps: dict[Side, int | None] = {}
        self.scores: dict[Side, int] = {}  # before the round
        self.last_capturer: Side | None = None
        self.dealer: Seat | None = None
        self.deal: int | None = None
        self.wild: int | None = None

    def follow(self, usual: Setup) -> None:
        """Take the player's name and level from their last match, and at first its game too."""
        self._own = usual.players[usual.people[0]] if usual.people else Player()
        self._level = usual.level or USUAL_LEVEL
        if not self._has_game:
            self.setup, self._has_game = usual, True

    def place_of(self, card: Card) -> Place | None:
        place = self._places.get(card)
        has_left = isinstance(place, int) and place >= self.setup.seating.sides
        return CardLocation.GONE if has_left else place

    def cards_in(self, place: Place) -> Cards:
        return tuple(card for card in self._places if self.place_of(card) == place)

    def toggle(self, card: Card, place: Place) -> None:
        """Put the card there from wherever it is, or take it back if it is there already."""
        was_there = self.place_of(card) == place
        self._places.pop(card, None)
        if not was_there:
            self._places[card] = place

    @property
    def is_empty(self) -> bool:
        known = self.known()
        return known == KnownPosition(known.rules, known.seating)

    @property
    def may_be_wild(self) -> bool:
        return self.setup.rules.declarations and SEVEN_OF_CUPS in self._places

    def known(self) -> KnownPosition:
        seating, sides = self.setup.seating, range(self.setup.seating.sides)
        scores = score_before(self.setup, self.scores)
        known = KnownPosition(
            self.setup.rules if scores else replace(self.setup.rules, target=ONE_ROUND),
            seating,
            hand=self.cards_in(CardLocation.HAND),
            table=self.cards_in(CardLocation.TABLE),
            gone=self.cards_in(CardLocation.GONE),
            taken={side: pile for side in sides if (pile := self.cards_in(side))},
            sweeps={side: n for side in sides if (n := self.sweeps.get(side)) is not None},
            last_capturer=_below(self.last_capturer, seating.sides),
            dealer=_below(self.dealer, seating.players),
            wild=self.wild if self.may_be_wild else None,
            out=self.cards_in(CardLocation.OUT),
            scores=scores,
        )
        return replace(known, deal=_below(self.deal, len(known.deals)))

    @property
    def players(self) -> tuple[Player, ...]:
        others = [Player(level=self._level)] * (self.setup.seating.players - 1)
        return cast_for([self._own, *others], self.setup.rule_set.home)

    def match_from(self, state: State) -> SavedMatch:
        """Return a one-round match from the position. It is never stored."""
        now, tally = datetime.now(UTC), (0,) * self.setup.seating.sides
        match = join_match(state)
        match = replace(match, record=replace(match.record, head_start=self.known().scores))
        return SavedMatch("0" * 32, match, self.players, now, now, 0, tally)


def _below(choice: int | None, limit: int) -> int | None:
    return choice if choice is not None and choice < limit else None
