"""A match with the people who play it: what one `.scopa` file holds."""

import hashlib
import re
import secrets
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import UTC, date, datetime
from pathlib import Path
from typing import Self

from game.engine.entry.cards import Entry
from game.engine.match import Match
from game.engine.seating import Seat
from game.model.names import clean_name

GUEST = "guest"  # in place of a person's id
_DAY = "day:"  # begins the occasion of a day's deal
PERSON_ID = re.compile("first|guest|[0-9a-f]{16}")


@dataclass(frozen=True, slots=True)
class Player:
    name: str = ""  # empty for the default name, which follows the language
    level: str | None = None  # None for a person
    face: str = ""  # a character's id for a computer, a portrait's for a person
    person: str = ""  # whose seat it is: an id, or a guest's mark; empty in a file of 0.1.0


@dataclass(frozen=True, slots=True)
class SavedMatch:
    id: str  # 32 hex digits; names the file, so each copy has its own
    match: Match
    players: tuple[Player, ...]  # by seat
    started: datetime
    updated: datetime
    thinker_seed: int  # independent of the deal code
    tally: tuple[int, ...]  # by side: matches won in this run of rematches, before this one
    title: str = ""
    house_name: str = ""
    aided: bool = False
    occasion: str = ""  # "tour:" and a table's id, or "day:" and a date
    open_hands: bool = False  # between partners
    open_to_all: bool = False  # every person's hand is face up, and no computer's
    fixed_deal: bool = False  # its deal code was chosen, not drawn
    shared_undo: bool = False  # undo is allowed though several people play
    own_merit: bool = True  # false if 1.0.0 or earlier made its last move: see `MatchSummary`
    entry: Entry | None = None  # of a round played with real cards, which counts for nothing

    @property
    def people(self) -> list[Seat]:
        return [seat for seat, player in enumerate(self.players) if player.level is None]

    @property
    def owners(self) -> list[str]:
        """The ids of those who play it, without guests."""
        return [each.person for each in self.players if each.person not in ("", GUEST)]

    @property
    def origin(self) -> str:
        """A key shared by every copy of this match and by no other, even on the same packs."""
        record, started = self.match.record, self.started.astimezone(UTC)
        text = f"{started.isoformat()} {self.thinker_seed} {record.deal_code} {record.rules.id}"
        return hashlib.sha256(text.encode()).hexdigest()[:32]

    @property
    def has_fixed_deal(self) -> bool:
        """Whether the packs were chosen. That includes a day's deal, unmarked in 1.0.0."""
        return self.fixed_deal or self.occasion.startswith(_DAY)

    def shows_cards_of(self, other: "SavedMatch") -> bool:
        """Whether this is another match on the same packs, which one of its players may see.

        A match that is nobody's is open to everyone, except before they play that day's deal.
        """
        ours, theirs = set(self.owners), set(other.owners)
        is_a_day = self.occasion.startswith(_DAY) or other.occasion.startswith(_DAY)
        return (
            self.match.record.deal_code == other.match.record.deal_code
            and self.origin != other.origin
            and bool(ours & theirs or not (is_a_day or (ours and theirs)))
        )

    def continues(self, earlier: "SavedMatch") -> bool:
        """Whether this is the same match as `earlier`, with every one of its moves."""
        record, before = self.match.record, earlier.match.record
        return (
            self.origin == earlier.origin
            and len(self.players) == len(earlier.players)
            and all(map(_is_same_seat, clean_players(self.players), clean_players(earlier.players)))
            and replace(record, rounds=()) == replace(before, rounds=())
            and len(record.rounds) >= len(before.rounds)
            and all(
                new.deck == old.deck and new.moves[: len(old.moves)] == old.moves
                for new, old in zip(record.rounds, before.rounds, strict=False)
            )
        )


@dataclass(frozen=True, slots=True)
class Listed:
    """A match's entry in a list, read without replaying the match."""

    preview: SavedMatch  # the last round alone, with the earlier points as its head start
    rounds: int
    moves: int
    read: Callable[[], SavedMatch]  # the whole match; raises `Problem`
    path: Path | None = None  # None if it is only in memory

    @classmethod
    def of(cls, saved: SavedMatch) -> Self:
        match, record = saved.match, saved.match.record
        earlier = len(record.rounds) - 1
        last = replace(
            record,
            rounds=record.rounds[earlier:],
            first_dealer=record.dealer_of(earlier),
            head_start=match.totals_before_round if earlier else record.head_start,
        )
        preview = replace(saved, match=Match(last, match.state, match.results[earlier:]))
        return cls(preview, len(record.rounds), record.move_count, lambda: saved)

    @property
    def finished_rounds(self) -> int:
        return self.rounds - 1 + len(self.preview.match.results)

    def changed(self, change: Callable[[SavedMatch], SavedMatch]) -> Self:
        """Return the listing with the same change made to its preview and its whole match."""
        return replace(self, preview=change(self.preview), read=lambda: change(self.read()))


def new_match_id() -> str:
    return secrets.token_hex(16)


def _is_same_seat(one: Player, other: Player) -> bool:
    """Whether two seats match, ignoring a person's name, portrait and id."""
    return one == other or bool(not (one.level or other.level) and (one.person or other.person))


def clean_players(players: tuple[Player, ...]) -> tuple[Player, ...]:
    return tuple(
        Player(
            clean_name(each.name),
            each.level and clean_name(each.level.lower()),
            clean_name(each.face),
            each.person if each.level is None and PERSON_ID.fullmatch(each.person) else "",
        )
        for each in players
    )


def occasion_on(day: date) -> str:
    return f"{_DAY}{day.isoformat()}"


def day_of(occasion: str) -> date | None:
    if occasion.startswith(_DAY):
        with suppress(ValueError):
            return date.fromisoformat(occasion.removeprefix(_DAY))
    return None
