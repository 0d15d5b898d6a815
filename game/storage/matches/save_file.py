"""A saved match as a `.scopa` file, and back."""

import json
from datetime import UTC, datetime
from functools import lru_cache
from pathlib import Path

import msgspec
from cachetools import LRUCache, cached

from game.engine.cards import Cards, InvalidCard, parse_card, parse_cards
from game.engine.entry.cards import Entry, Hand, Held
from game.engine.entry.course import follow
from game.engine.match import Match, Record, RoundRecord
from game.engine.moves import Move
from game.engine.seating import deal_plan
from game.engine.state import ThrownIn
from game.model.names import clean_name, file_stem_for
from game.model.saved import GUEST, Player, SavedMatch, clean_players
from game.problem import N_, Problem
from game.storage.files.atomic import write_atomically
from game.storage.files.problems import NewerVersion, writing_in
from game.storage.files.reading import (
    KILOBYTE,
    Document,
    Migrations,
    as_text,
    bad_start_of,
    migrated,
    parse_object,
    read_bytes,
    version_of,
)
from game.storage.matches.rounds import match_of
from game.storage.matches.save_schema import MOST_ROUNDS, EnteredEntry, checked_entry, wrong_value


def holdings_as_data(document: Document) -> Document:
    """Turn version 1's flags for Cirulla's grande and for ten coins into holdings."""
    if not isinstance(document.get("rules"), dict):
        return document
    rules = dict(document["rules"])
    if _is_on(rules.pop("grande", False)):
        rules["holdings"] = [
            {"category": "7D", "names": "7D"},
            {"category": "grande", "names": "8D 9D 10D", "points": 5},
        ]
    if _is_on(rules.pop("all_coins_win", False)):
        rules["outright"] = " ".join(f"{value}D" for value in range(1, 11))
    return {**document, "rules": rules}


def _is_on(flag: object) -> bool:
    return str(flag).lower() in ("true", "1")


__all__ = ["NewerVersion", "decode", "encode", "file_name_for", "read_match", "write_match"]

SUFFIX = ".scopa"
FORMAT = "scopa-match"
VERSION = 2
MIGRATIONS: Migrations = {1: holdings_as_data}
LARGEST_SAVE = 8192 * KILOBYTE
# Windows cannot turn dates outside these into local time.
_EARLIEST, _LATEST = datetime(1970, 1, 3, tzinfo=UTC), datetime(3000, 1, 1, tzinfo=UTC)


def read_match(path: Path) -> SavedMatch:
    return _decoded_lately(read_bytes(path, LARGEST_SAVE))


@lru_cache(maxsize=1)  # opening a match reads it, and then claims it
def _decoded_lately(data: bytes) -> SavedMatch:
    return decode(data)


def write_match(path: Path, saved: SavedMatch) -> None:
    with writing_in(path.absolute().parent):
        write_atomically(path, encode(saved))


def file_name_for(title: str) -> str:
    return file_stem_for(title.removesuffix(SUFFIX), fallback="match") + SUFFIX


def decode(data: bytes) -> SavedMatch:
    """Return the match in a file's bytes. The first check that fails raises `Problem`."""
    document = parse_object(text := as_text(data, LARGEST_SAVE))
    if document is None and f'"{FORMAT}"' in text:
        raise bad_start_of(text)
    if document is None or document.get("format") != FORMAT:
        raise Problem(N_("The file is not a saved Scopa match."))
    version = version_of(document)
    if version > VERSION:
        raise NewerVersion(
            N_("The match was saved by a newer version of Scopa, in format version {version}."),
            version=version,
        )
    entry = checked_entry(migrated(document, version, VERSION, MIGRATIONS))
    match, players, entered = match_of(entry), clean_players(entry.players), None
    if entry.entered:
        entered, match = entered_round(match.record, entry.entered)
        # Wherever its file is put, it is in nobody's count.
        players = tuple(Player(each.name, None, each.face, GUEST) for each in players)
    return SavedMatch(
        id=entry.id,
        match=match,
        players=players,
        started=min(max(entry.started, _EARLIEST), _LATEST),
        updated=min(max(entry.updated, _EARLIEST), _LATEST),
        thinker_seed=int(entry.thinker_seed),
        tally=entry.tally,
        title=clean_name(entry.title),
        house_name=clean_name(entry.house_name),
        aided=entry.aided,
        occasion=clean_name(entry.occasion),
        open_hands=entry.open_hands,
        open_to_all=entry.open_to_all,
        fixed_deal=entry.fixed_deal,
        shared_undo=entry.shared_undo,
        own_merit=entry.own_merit,
        entry=entered,
    )


def encode(saved: SavedMatch) -> bytes:
    """Return the file's bytes. Raises `Problem` if `decode` would refuse them."""
    header = _header(saved)
    checked_entry({**header, "rounds": []})
    lines = [f'  "{key}": {_laid_out(key, value)}' for key, value in header.items()]
    *earlier, latest = saved.match.record.rounds
    rounds = ",\n".join([*(_remembered(each)[1] for each in earlier), _round_text(latest)])
    lines.append(f'  "rounds": [\n{rounds}\n  ]')
    return ("{\n" + ",\n".join(lines) + "\n}\n").encode()


def _header(saved: SavedMatch) -> Document:
    record = saved.match.record
    header: Document = msgspec.to_builtins(
        {
            "format": FORMAT,
            "version": VERSION,
            "id": saved.id,
            "title": clean_name(saved.title),
            "started": saved.started,
            "updated": saved.updated,
            "players": clean_players(saved.players),
            "seating": record.seating,
            "tally": saved.tally,
            "aided": saved.aided,
            "occasion": saved.occasion,
            "open_hands": saved.open_hands,
            "open_to_all": saved.open_to_all,
            "fixed_deal": saved.fixed_deal,
            "shared_undo": saved.shared_undo,
            "own_merit": saved.own_merit,
            "head_start": record.head_start,
            "house_name": clean_name(saved.house_name),
            "rules": record.rules,
            "deal_code": str(record.deal_code),
            "thinker_seed": str(saved.thinker_seed),
            "first_dealer": record.first_dealer,
        }
    )
    return header | ({"entered": entry_document(saved.entry)} if saved.entry else {})


def _laid_out(key: str, value: object) -> str:
    indent = 2 if key in ("players", "rules") else None
    return json.dumps(value, ensure_ascii=False, indent=indent).replace("\n", "\n  ")


@cached(LRUCache(MOST_ROUNDS), key=id)
def _remembered(finished: RoundRecord) -> tuple[RoundRecord, str]:
    """Cache a round's text, so that a save lays out one round. Holding it keeps `id` unique."""
    return finished, _round_text(finished)


def _round_text(recorded: RoundRecord) -> str:
    """Return a round as JSON with a deck or a move to a line, which no library lays out."""
    moves = ",".join(
        f'\n        {{"card": "{move.card}", "take": {_card_list(move.take)}}}'
        for move in recorded.moves
    )
    deck = _card_list(recorded.deck)
    return f'    {{\n      "deck": {deck},\n      "moves": [{moves}\n      ]\n    }}'


def _card_list(cards: Cards) -> str:
    return "[" + ", ".join(f'"{card}"' for card in cards) + "]"


def entry_document(entry: Entry) -> Document:
    return {
        "table": list(map(str, entry.table)),
        "plays": [{"card": str(m.card), "take": list(map(str, m.take))} for m in entry.plays],
        "held": [{**hand._asdict(), "card": str(card)} for hand, card in entry.held],
    }


def entered_round(record: Record, entered: EnteredEntry) -> tuple[Entry, Match]:
    """Rebuild an entered round's match from its entry, which tells what was made up."""
    try:
        entry = Entry(
            parse_cards(entered.table),
            tuple(Move(parse_card(m.card), parse_cards(m.take)) for m in entered.plays),
            tuple(Held(Hand(h.deal, h.seat), parse_card(h.card)) for h in entered.held),
        )
        missing = deal_plan(record.rules, record.seating)[0] - len(entry.table)
        is_in_order = missing == 0 or (missing > 0 and not entry.plays)
        if is_in_order and len(set(entry.shown)) == len(entry.shown):
            return entry, follow(record, entry).match
    except (InvalidCard, ThrownIn):
        pass
    raise wrong_value("entered")
