"""A computer player, by the names of its level and its character."""

from game.ai.players import BASELINES, LEVELS
from game.model.characters import Habit, characters
from game.model.names import one_line
from game.problem import Problem


def level_named(name: str) -> str:
    if name not in (known := (*LEVELS, *BASELINES)):
        raise Problem(
            "Unknown level '{name}'. Choose from: {known}.",
            name=one_line(name),
            known=", ".join(known),
        )
    return name


def habit_of(character: str | None) -> Habit | None:
    if character is None:
        return None
    if character not in characters():
        raise Problem(
            "Unknown character '{name}'. Choose from: {known}.",
            name=one_line(character),
            known=", ".join(characters()),
        )
    return characters()[character].habit
