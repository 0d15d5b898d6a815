"""The file of one person's progress with the puzzles."""

from datetime import date
from typing import Annotated

import msgspec

from game.engine.seating import is_playable
from game.model.progress import MOST_MISTAKES, Mark, Mistake, PuzzleProgress
from game.model.puzzles import parse_move, view_to_move
from game.rulesets.catalogue import catalogue
from game.rulesets.house import SWITCHES
from game.storage.files.documents import DocumentFormat, valid_fields, valid_items
from game.storage.files.reading import KILOBYTE, Document

_Count = Annotated[int, msgspec.Meta(ge=0)]


def _read(document: Document, bad: list[str]) -> PuzzleProgress:
    entries = valid_items(document, "mistakes", Document, bad)[-MOST_MISTAKES:]
    mistakes = [_mistake(each, bad) for each in entries]
    if None in mistakes:
        bad.append("mistakes")
    return PuzzleProgress(
        dict(valid_items(document, "marks", tuple[str, Mark], bad)),
        tuple(each for each in mistakes if each),
        dict(valid_items(document, "rounds_reviewed", tuple[str, _Count], bad)),
        tuple(valid_items(document, "learnt", str, bad)),
        _warm_ups(document, bad),
    ).merged(PuzzleProgress())


def _warm_ups(document: Document, bad: list[str]) -> dict[str, dict[date, int]]:
    """A bad day costs only that day."""
    found = dict(valid_items(document, "warm_ups", tuple[str, Document], bad))
    return {key: dict(valid_items(found, key, tuple[date, _Count], bad)) for key in found}


def _mistake(entry: Document, bad: list[str]) -> Mistake | None:
    """One whose date cannot be read is due now. None if the position cannot be posed."""
    try:
        fields = valid_fields(entry, Mistake, bad)
        fields["house"] = {key: _as_allowed(key, e) for key, e in fields.get("house", {}).items()}
        mistake = Mistake(**fields)
        rule_set = catalogue().get(mistake.rules_id)
        if rule_set is None or not is_playable(rule_set.rules, mistake.seating):
            return None
        if len(mistake.scores) not in (0, mistake.seating.sides):
            return None
        view_to_move(mistake.start()).check(parse_move(mistake.played))
    except (TypeError, ValueError):
        return None
    return mistake


def _as_allowed(key: str, value: object) -> object:
    """A house rule's number or switch may have been written as text."""
    if not isinstance(value, str):
        return value
    allowed = (each for switch in SWITCHES if switch.key == key for each in switch.values)
    texts = {str(each).lower(): each for each in allowed if not isinstance(each, str)}
    return texts.get(value.strip().lower(), value)


PUZZLE_RESULTS = DocumentFormat(
    1, 1024 * KILOBYTE, _read, msgspec.to_builtins, PuzzleProgress.merged
)
