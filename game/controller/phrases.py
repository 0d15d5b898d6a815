"""What an activity has to say, before it is put into a language and a deck's card names.

A value of a phrase may be a card, a suit, a move, another phrase, or one of the kinds below.
"""

from dataclasses import dataclass

from game.coach.advice import Advice
from game.coach.reading import Evidence
from game.engine.rules import Rules


@dataclass(frozen=True, slots=True)
class Phrase:
    template: str  # a catalogue message
    values: tuple[tuple[str, object], ...] = ()


def phrase(template: str, **values: object) -> Phrase:
    return Phrase(template, tuple(values.items()))


@dataclass(frozen=True, slots=True)
class Level:
    id: str


@dataclass(frozen=True, slots=True)
class Figure:
    number: float
    digits: int = 1
    signed: bool = False


@dataclass(frozen=True, slots=True)
class Reasons:
    """All that the coach has to say of a move."""

    advice: Advice


@dataclass(frozen=True, slots=True)
class Brief:
    """One line, for a list of moves."""

    advice: Advice


@dataclass(frozen=True, slots=True)
class Instruction:
    """The move as an instruction, with no reason."""

    advice: Advice


@dataclass(frozen=True, slots=True)
class Recommendation:
    """The hint: one sentence, with the move, its main reason and any sweep that it risks."""

    advice: Advice


@dataclass(frozen=True, slots=True)
class Read:
    """What a seat's play says about its hand, as a sentence."""

    evidence: Evidence


@dataclass(frozen=True, slots=True)
class Deduction:
    """From the earlier move that was the clue to the move advised, whose first reason it is."""

    advice: Advice


@dataclass(frozen=True, slots=True)
class MatchProgress:
    """The round and the target, and which suit scores where the deck leaves a doubt."""

    rules: Rules
    round_number: int
