"""What restoring a backup has added."""

from dataclasses import dataclass


@dataclass(slots=True)
class Restored:
    people: int = 0
    matches: int = 0
    house_rules: int = 0
    decks: int = 0
    has_more: bool = False  # such as progress, a new name or a deleted match
