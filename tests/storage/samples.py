"""Matches to store, played by a seeded random player."""

import random
import sys
from dataclasses import replace
from datetime import UTC, datetime, timedelta
from pathlib import Path

import pytest

from game.engine.match import next_round, play, start_match
from game.engine.seating import Seating
from game.model.faults import Losses
from game.model.home import Home
from game.model.saved import Listed, Player, SavedMatch
from game.rulesets.catalogue import catalogue
from game.rulesets.house import with_house_rules
from game.storage.matches.archive import Archive
from game.storage.matches.save_file import read_match
from game.storage.matches.store import MatchStore

FIXTURES = Path(__file__).parents[1] / "fixtures"
REMOVES_AN_OPEN_FOLDER = pytest.mark.skipif(sys.platform == "win32", reason="Windows refuses to")
NOON = datetime(2026, 5, 1, 12, tzinfo=UTC)


def new_match(
    seed: int = 1, rules: str = "escoba", seating: Seating | None = None, **house
) -> SavedMatch:
    rule_set = catalogue()[rules]
    seating = seating or rule_set.seatings[0]
    match, _ = start_match(with_house_rules(rule_set.rules, house), seating, seed)
    players = (Player("Niccolò"), *[Player(level="casual")] * (seating.players - 1))
    return SavedMatch(f"{seed:032x}", match, players, NOON, NOON, seed + 7, (0,) * seating.sides)


def advanced(saved: SavedMatch, moves: int = 1, style: int = 0) -> SavedMatch:
    """The same match and style always give the same moves."""
    match = saved.match
    for _ in range(moves):
        if match.is_over:
            break
        if match.state.board.is_over:
            match, _ = next_round(match)
        chooser = random.Random(1000 * match.record.move_count + style)
        match, _ = play(match, chooser.choice(match.state.legal_moves()))
    return replace(saved, match=match, updated=NOON + timedelta(seconds=match.record.move_count))


def finished(seed: int = 1) -> SavedMatch:
    return advanced(new_match(seed, "scopa"), 36)


def losing(points, at_stake=4.0):
    """Stands in for the review: each round of a record loses `points(record)`."""
    return lambda record, rounds, *_: Losses(
        (float(points(record)),) * len(rounds), at_stake=(at_stake,) * len(rounds)
    )


def play_on(session, moves: int = 99, style: int = 0):
    """The moves that `advanced` would make, within one round."""
    done = session.match.record.move_count
    for move in advanced(session.saved, moves, style).match.record.rounds[0].moves[done:]:
        session.play(move)
    return session


def file_of(home: Home, saved: SavedMatch) -> Path:
    return home.saves / f"{saved.id}.scopa"


def shelve(home: Home, *states: SavedMatch) -> None:
    """Save as an earlier run of the game would have."""
    store = MatchStore(home)
    for saved in states:
        store.save(saved)
        store.release(saved.id)


def whole(listed: list[Listed]) -> list[SavedMatch]:
    return [each.read() for each in listed]


def in_archive(home: Home) -> list[SavedMatch]:
    """Newest first, from the files themselves."""
    return [read_match(path) for path in reversed(Archive(home).files())]


def told(store) -> str:
    return "\n".join(map(str, store.take_notices()))
