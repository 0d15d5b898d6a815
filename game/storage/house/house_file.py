"""A set of house rules as a TOML file that people edit by hand, and back."""

import io
import json
import re
import tomllib
from contextlib import suppress
from typing import NamedTuple

from game.model.names import clean_name, one_line
from game.problem import N_, Problem
from game.rulesets.catalogue import catalogue
from game.rulesets.house import SWITCHES, HouseRules, Switch, Value, switches_for, with_house_rules
from game.storage.files.problems import NewerVersion
from game.storage.files.reading import CUT_SHORT, KILOBYTE, VERSION_NUMBER, as_text, decoded

VERSION = 2  # version 1 has fewer games, keys and values, and reads as it is
LARGEST_HOUSE_FILE = 64 * KILOBYTE

_KEYS = ("version", "name", "game", *(switch.key for switch in SWITCHES))
_ASSIGNMENT = re.compile(r"""["']?([\w -]{1,60}?)["']?\s*=\s*(.*)""")
_WORD_SEPARATORS = re.compile(r"[\s_-]+")
_QUOTES = "\"'“”‘’«» \t\u00a0"
_IN_CURLY_QUOTES = re.compile(r"[“‘«](.*?)[”’»]\s*(#|$)")
_GAME_LINE = re.compile(r"(^|\r)[ \t]*game\s*=", re.IGNORECASE | re.MULTILINE)
_SYNONYMS = {"yes": "true", "on": "true", "no": "false", "off": "false"}


class _Entry(NamedTuple):
    line: int
    key: str
    text: str


def encode_house_rules(house: HouseRules) -> bytes:
    """Return a file of every switch that suits the game, the usual values commented out."""
    rules = with_house_rules(catalogue()[house.base].rules, house.changes)
    lines = [
        "# House rules for Scopa. Drop this file on the game's window to use them.",
        "# To change a rule, remove the # before it and edit its value.",
        f"version = {VERSION}",
        f"name = {_literal(clean_name(house.name))}",
        f"game = {_literal(house.base)}",
    ]
    for switch in switches_for(catalogue()[house.base].rules, house.changes):
        mark = "" if switch.key in house.changes else "# "
        lines += ["", *_comment(switch), f"{mark}{switch.key} = {_literal(switch.value_in(rules))}"]
    return "\n".join([*lines, ""]).encode()


def decode_house_rules(data: bytes, default_name: str) -> HouseRules:
    entries = _by_key(_entries(text := as_text(data, LARGEST_HOUSE_FILE)))
    if text.endswith("\0"):  # as a power cut leaves it, perhaps in the middle of a comment
        raise Problem(CUT_SHORT)
    base = _game(entries.get("game"))
    changes: dict[str, Value] = {}
    for switch in SWITCHES:
        if entry := entries.get(switch.key):
            rules = with_house_rules(catalogue()[base].rules, changes)
            if not switch.applies(rules):
                raise Problem(
                    N_("Line {line}: “{key}” makes no sense in this game, which allows: {keys}."),
                    line=entry.line,
                    key=switch.key,
                    keys=", ".join(each.key for each in SWITCHES if each.applies(rules)),
                )
            changes[switch.key] = _value(switch, entry)
    name = clean_name(entries["name"].text) if "name" in entries else ""
    return HouseRules(name or clean_name(default_name), base, changes)


def names_a_game(data: bytes) -> bool:
    """Whether the bytes have the one line that house rules need, and that no other file has."""
    return bool(_GAME_LINE.search(decoded(data)))


def _comment(switch: Switch) -> list[str]:
    """In English, like the keys, whatever the language and deck of whoever wrote the file."""
    named = [value for value in switch.values if value in switch.value_names]
    return [
        "# " + switch.explanation.format(coins="coins", king="the King of coins"),
        f"# Allowed: {_allowed(switch)}",
        *(f"#   {_literal(value)}: {switch.value_names[value]}" for value in named),
    ]


def _entries(text: str) -> list[_Entry]:
    """Line by line, since `tomllib` keeps no line numbers and refuses `True`."""
    entries, malformed = [], []
    for number, line in enumerate(map(str.strip, io.StringIO(text, newline=None)), 1):
        if assignment := _ASSIGNMENT.fullmatch(line):
            entries.append(_Entry(number, assignment[1], _value_text(assignment[2])))
        elif line and not line.startswith("#"):
            malformed.append(number)
    for entry in entries:  # first, since a newer file may hold anything
        if _folded(entry.key) == "version":
            _check_version(entry)
    if malformed and not entries:
        raise Problem(N_("The file does not hold house rules."))
    if malformed:
        raise Problem(N_("Line {line} is not written as key = value."), line=malformed[0])
    return entries


def _value_text(written: str) -> str:
    if not written.startswith(("[", "{")):  # no rule nests, so nesting is never parsed
        with suppress(ValueError):
            return str(tomllib.loads(f"value = {written}")["value"])
    quoted = _IN_CURLY_QUOTES.match(written)  # where a # begins no comment
    return (quoted[1] if quoted else written.partition("#")[0]).strip(_QUOTES)


def _by_key(entries: list[_Entry]) -> dict[str, _Entry]:
    known = {_folded(key): key for key in _KEYS}
    found: dict[str, _Entry] = {}
    for entry in entries:
        key = known.get(_folded(entry.key))
        if key is None:
            raise Problem(
                N_("Line {line}: “{key}” is not a house rule; the keys are: {keys}."),
                line=entry.line,
                key=one_line(entry.key),
                keys=", ".join(_KEYS),
            )
        first = found.setdefault(key, entry._replace(key=key))
        if _folded(first.text) != _folded(entry.text):
            raise Problem(
                N_("Line {line}: “{key}” already has another value on line {first}."),
                line=entry.line,
                key=key,
                first=first.line,
            )
    return found


def _check_version(entry: _Entry) -> None:
    if not VERSION_NUMBER.fullmatch(entry.text):
        raise _wrong_value(entry, str(VERSION))
    if int(entry.text) > VERSION:
        raise NewerVersion(N_("The house rules were written by a newer version of Scopa."))


def _game(entry: _Entry | None) -> str:
    games = ", ".join(map(_literal, catalogue()))
    if entry is None:
        raise Problem(N_("The file needs a line that sets “game” to one of: {games}."), games=games)
    for game in catalogue():
        if _folded(game) == _folded(entry.text):
            return game
    raise _wrong_value(entry, games)


def _value(switch: Switch, entry: _Entry) -> Value:
    # Comparing text keeps `true` from passing for 1.
    wanted = _folded(entry.text)
    for value in switch.values:
        if _folded(str(value)) == _SYNONYMS.get(wanted, wanted):
            return str(value) if isinstance(value, str) else value
    raise _wrong_value(entry, _allowed(switch))


def _wrong_value(entry: _Entry, allowed: str) -> Problem:
    return Problem(
        N_("Line {line}: “{key}” cannot be “{value}”; the allowed values are: {allowed}."),
        line=entry.line,
        key=entry.key,
        value=one_line(entry.text),
        allowed=allowed,
    )


def _allowed(switch: Switch) -> str:
    values = [_literal(value) for value in switch.values]
    return ", ".join(values) if len(values) < 10 else f"{values[0]}–{values[-1]}"


def _literal(value: Value) -> str:
    return json.dumps(value, ensure_ascii=False)  # JSON's scalars are TOML too


def _folded(word: str) -> str:
    return _WORD_SEPARATORS.sub("-", word.strip().lower())
