"""A match with the people who play it: what one `.scopa` file holds."""

from dataclasses import dataclass
from datetime import datetime

from game.engine.match import Match
from game.engine.seating import Seat
from game.model.names import clean_name

# Masks of the commedia dell'arte, by seat.
COMPUTER_NAMES = ("Rosaura", "Pulcinella", "Colombina", "Arlecchino", "Pantalone", "Brighella")


@dataclass(frozen=True, slots=True)
class Player:
    name: str = ""  # empty for the default name, which follows the language
    level: str | None = None  # None for a person


@dataclass(frozen=True, slots=True)
class SavedMatch:
    id: str  # 32 hex digits; names the file, and keeps the match from being archived twice
    match: Match
    players: tuple[Player, ...]  # by seat
    started: datetime
    updated: datetime
    thinker_seed: int  # independent of the deal code
    tally: tuple[int, ...]  # by side: matches won in this run of rematches, before this one
    title: str = ""
    house_name: str = ""
    aided: bool = False

    @property
    def people(self) -> list[Seat]:
        return [seat for seat, player in enumerate(self.players) if player.level is None]


def clean_players(players: tuple[Player, ...]) -> tuple[Player, ...]:
    return tuple(
        Player(clean_name(each.name), each.level and clean_name(each.level.lower()))
        for each in players
    )
