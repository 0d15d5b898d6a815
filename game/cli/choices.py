"""A game and a computer player, from the names that a command or a request gives."""

from game.ai.players import BASELINES, LEVELS
from game.engine.seating import Seating
from game.model.characters import Habit, characters
from game.model.names import one_line
from game.problem import Problem
from game.rulesets.catalogue import RuleSet, catalogue

USUAL_PLAYERS = 2


def rule_set_named(name: str) -> RuleSet:
    if name not in catalogue():
        raise Problem(
            "Unknown rules '{name}'. Choose from: {known}.",
            name=one_line(name),
            known=", ".join(catalogue()),
        )
    return catalogue()[name]


def seating_for(rule_set: RuleSet, players: int | None, teams: int | None) -> Seating:
    """Two players and no teams, unless told otherwise or the rules leave no choice."""
    offered = rule_set.seatings
    if players is None:
        players = offered[0].players if len(offered) == 1 else USUAL_PLAYERS
    fitting = [seating for seating in offered if seating.players == players]
    if not teams and len(fitting) == 1:
        return fitting[0]
    wanted = Seating(players, teams or 0)
    if wanted not in fitting:
        raise Problem(
            "The number of players in {name} cannot be {wanted}. Choose from: {offered}.",
            name=rule_set.id,
            wanted=one_line(_described(wanted)),
            offered=", ".join(map(_described, offered)),
        )
    return wanted


def _described(seating: Seating) -> str:
    return f"{seating.players} in {seating.teams} teams" if seating.teams else str(seating.players)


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
