"""The fields of a `.scopa` file, and every check on them short of replaying the moves."""

import re
from dataclasses import fields
from datetime import datetime
from enum import Enum
from typing import Annotated

import msgspec
from msgspec import Meta, Struct

from game.engine.cards import PACK, InvalidCard
from game.engine.rules import Rules, cards_named
from game.engine.seating import Seating, is_playable
from game.engine.shuffle import DEAL_CODE_BITS
from game.model.names import one_line
from game.model.saved import Player
from game.problem import N_, Problem
from game.rulesets.catalogue import catalogue
from game.rulesets.house import HIGHEST_TARGET, SWITCHES
from game.storage.files.problems import NewerVersion
from game.storage.files.reading import Document

MOST_ROUNDS = 2000
MATCH_ID = re.compile("[0-9a-f]{32}")
_THINKER_SEED_BITS = 64
_MOST_HOLDINGS, _MOST_POINTS = 8, 20
_RULE_NAMES = {field.name for field in fields(Rules)}
_RULE_CHOICES = {
    field.name: {choice.value for choice in type(field.default)}
    for field in fields(Rules)
    if isinstance(field.default, Enum)
}
_UNKNOWN_GAME = N_(
    "The match is of an unknown game, “{game}”: it is damaged, or from a newer version of Scopa."
)
_UNKNOWN_RULE = N_(
    "The match uses an unknown rule, “{rule}”: it is damaged, or from a newer version of Scopa."
)
_RULE_RANGES = {
    "hand_size": (1, 10),
    "table_size": (0, 4),
    "napola_limit": (3, 10),
} | {
    switch.key: (min(numbers), max(numbers))
    for switch in SWITCHES
    if (numbers := [value for value in switch.values if type(value) is int])
}

# Written as text, because many JSON tools round numbers past 53 bits.
LongNumber = int | Annotated[str, Meta(pattern=r"\A[0-9]{1,20}\Z")]


class MoveEntry(Struct):
    card: str
    take: list[str] = []


class RoundEntry(Struct):
    deck: list[str]
    moves: list[MoveEntry]


class HeldEntry(Struct):
    deal: int
    seat: int
    card: str


class EnteredEntry(Struct):
    table: list[str] = []
    plays: list[MoveEntry] = []
    held: Annotated[list[HeldEntry], Meta(max_length=len(PACK))] = []


class SaveEntry(Struct, kw_only=True):
    id: str
    title: str = ""
    started: Annotated[datetime, Meta(tz=True)]
    updated: Annotated[datetime, Meta(tz=True)]
    players: tuple[Player, ...]
    seating: Seating
    tally: tuple[Annotated[int, Meta(ge=0, le=1_000_000)], ...]
    aided: bool = False
    occasion: str = ""
    open_hands: bool = False
    open_to_all: bool = False
    fixed_deal: bool = False
    shared_undo: bool = False
    own_merit: bool = False
    head_start: tuple[Annotated[int, Meta(ge=0, le=HIGHEST_TARGET)], ...] = ()
    house_name: str = ""
    rules: Rules
    deal_code: LongNumber
    thinker_seed: LongNumber
    first_dealer: int
    entered: EnteredEntry | None = None
    rounds: list[RoundEntry]


def checked_entry(document: Document) -> SaveEntry:
    _check_rules_are_known(document.get("rules"))
    try:
        entry = msgspec.convert(document, SaveEntry, strict=False)
    except msgspec.ValidationError as error:
        raise _field_problem(str(error)) from error
    _check_rules(entry.rules)
    _check_seats(entry)
    if len(entry.rounds) > MOST_ROUNDS:
        raise Problem(N_("The match has too many rounds: the limit is {limit}."), limit=MOST_ROUNDS)
    for field, is_valid in {
        "id": MATCH_ID.fullmatch(entry.id),
        "tally": len(entry.tally) == entry.seating.sides,
        "head_start": len(entry.head_start) in (0, entry.seating.sides),
        "first_dealer": 0 <= entry.first_dealer < entry.seating.players,
        "deal_code": 0 <= int(entry.deal_code) < 2**DEAL_CODE_BITS,
        "thinker_seed": 0 <= int(entry.thinker_seed) < 2**_THINKER_SEED_BITS,
    }.items():
        if not is_valid:
            raise wrong_value(field)
    return entry


def _check_rules_are_known(rules: object) -> None:
    """Refuse rules from a newer version, before other checks call them damage."""
    if not isinstance(rules, dict):
        return
    if isinstance(game := rules.get("id"), str) and game not in catalogue():
        raise NewerVersion(_UNKNOWN_GAME, game=one_line(game))
    if unknown := rules.keys() - _RULE_NAMES:
        # Playing on without the rule would be another game.
        raise NewerVersion(_UNKNOWN_RULE, rule=one_line(min(unknown)))
    for rule, choices in _RULE_CHOICES.items():
        if isinstance(choice := rules.get(rule), str) and choice not in choices:
            raise NewerVersion(_UNKNOWN_RULE, rule=one_line(f"{rule} = {choice}"))


def _check_rules(rules: Rules) -> None:
    for rule, (lowest, highest) in _RULE_RANGES.items():
        if not lowest <= getattr(rules, rule) <= highest:
            raise Problem(
                N_("The rule “{rule}” must be between {lowest} and {highest}."),
                rule=rule,
                lowest=lowest,
                highest=highest,
            )
    _check_holdings(rules)


def _check_holdings(rules: Rules) -> None:
    named = {"outright": [rules.outright], "tie_break": [rules.tie_break]}
    for rule, lists in (named | {"holdings": [each.names for each in rules.holdings]}).items():
        try:
            are_distinct = all(len(set(cards)) == len(cards) for cards in map(cards_named, lists))
        except InvalidCard:
            are_distinct = False
        if not are_distinct:
            raise wrong_value(f"rules.{rule}")
    are_sound = all(each.cards and 0 < each.points <= _MOST_POINTS for each in rules.holdings)
    if not (are_sound and 0 < len(rules.holdings) <= _MOST_HOLDINGS):
        raise wrong_value("rules.holdings")


def _check_seats(entry: SaveEntry) -> None:
    if not is_playable(entry.rules, entry.seating):
        raise Problem(N_("The match has a seating that its rules cannot deal to."))
    if len(entry.players) != entry.seating.players:
        raise Problem(N_("The match does not have one player for each seat."))
    for seat, player in enumerate(entry.players):
        if player.level is not None and not one_line(player.level):
            raise wrong_value(f"players[{seat}].level")


def _field_problem(complaint: str) -> Problem:
    """Return a `Problem` that names the bad field, taken from msgspec's message."""
    place = re.search(r" - at `\$\.([^`]*)`\Z", complaint)
    path = [place[1]] if place else []
    if missing := re.match(r"Object missing required field `(\w+)`", complaint):
        return Problem(N_("The saved match lacks “{field}”."), field=".".join([*path, missing[1]]))
    return wrong_value("".join(path))


def wrong_value(field: str) -> Problem:
    return Problem(N_("The saved match has an impossible value for “{field}”."), field=field)
