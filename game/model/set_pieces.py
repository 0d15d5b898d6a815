"""Each place's fixed position and its goal, read from `data/set_pieces/`: see `docs/tour.md`."""

from collections.abc import Iterator
from dataclasses import replace
from enum import StrEnum
from functools import cache

import msgspec

from game.engine.board import Board
from game.engine.cards import Cards, parse_cards
from game.engine.match import Match, join_match
from game.engine.position import parse_position
from game.engine.rules import ONE_ROUND, Rules
from game.engine.scoring import score_round
from game.engine.seating import Seating
from game.engine.victory import decide
from game.model.places import places
from game.rulesets.catalogue import catalogue
from game.rulesets.data_files import read_data_files

_OURS, _THEIRS = 0, 1  # every set piece has two sides


class Aim(StrEnum):
    SWEEP = "sweep"
    ALLOW_NO_SWEEP = "allow-no-sweep"
    TAKE = "take"
    GIVE_AWAY = "give-away"
    WIN = "win"


class SetPiece(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """The last deal of a round, in which nobody has swept yet. The traveller is to play."""

    place: str
    rules_id: str
    level: str
    characters: tuple[str, ...]  # ids, from seat 1
    host: str  # sets it, and judges it
    position: str
    aim: Aim
    # Catalogue messages. The host speaks the last four.
    title: str
    goal: str
    brief: str
    clue: str
    if_won: str
    if_missed: str
    teams: int = 0
    prize: str = ""  # the cards to take, or to give away
    scores: tuple[int, ...] = ()  # by side, before this round of a match
    shows_memory: bool = False  # without it, no card that has gone needs to be known

    @property
    def rules(self) -> Rules:
        rules = catalogue()[self.rules_id].rules
        return rules if self.scores else replace(rules, target=ONE_ROUND)

    @property
    def seating(self) -> Seating:
        return Seating(1 + len(self.characters), self.teams)

    @property
    def prize_cards(self) -> Cards:
        return parse_cards(self.prize)

    def start(self) -> Match:
        match = join_match(parse_position(self.rules, self.seating, self.position))
        return replace(match, record=replace(match.record, head_start=self.scores))

    def verdict(self, board: Board) -> bool | None:
        """Return whether the goal is reached, or None while it is undecided."""
        match self.aim:
            case Aim.SWEEP:
                is_won, is_lost = bool(board.sweeps[_OURS]), not board.hand_sizes[_OURS]
            case Aim.ALLOW_NO_SWEEP:
                is_lost = bool(board.sweeps[_THEIRS])
                is_won = board.is_over and not is_lost
            case Aim.TAKE | Aim.GIVE_AWAY:
                wanted, other = board.piles if self.aim is Aim.TAKE else board.piles[::-1]
                is_won = all(card in wanted for card in self.prize_cards)
                is_lost = any(card in other for card in self.prize_cards)
            case Aim.WIN:
                is_won, is_lost = board.is_over and self._wins_the_match(board), board.is_over
        return True if is_won else False if is_lost else None

    def messages(self) -> Iterator[str]:
        yield from (self.title, self.goal, self.brief, self.clue, self.if_won, self.if_missed)

    def _wins_the_match(self, board: Board) -> bool:
        totals = tuple(map(sum, zip(self.scores, score_round(board).points, strict=True)))
        return decide(board.rules, totals) == (_OURS,)


@cache
def set_pieces() -> dict[str, SetPiece]:
    """Return the set pieces by place, in the order of travel."""
    found = read_data_files("game.model", "data/set_pieces", SetPiece)
    return {each.place: each for each in sorted(found, key=lambda p: places()[p.place].order)}
