"""Which keepsakes a person's matches have earned, and which characters they have beaten."""

from collections.abc import Iterable
from typing import NamedTuple

from game.ai.players import LEVELS
from game.controller.matches.history import History
from game.controller.play.levels import known_level
from game.controller.tour.progress import TourProgress
from game.engine.rules import Capture
from game.model.keepsakes import Deed, Keepsake, keepsakes
from game.model.milestones import Milestone, MilestoneKind
from game.model.summary import PlayedMatch
from game.rulesets.catalogue import catalogue

_IN_THE_ALBUM = (MilestoneKind.KEEPSAKE, MilestoneKind.BEATEN)


class _Facts(NamedTuple):
    rules: str
    deeds: tuple[Deed, ...]
    has_won: bool
    players: int
    sides: int
    people: int
    rivals: tuple[str, ...]  # the computers' levels
    occasion: str
    games: int


def first_earned(matches: Iterable[PlayedMatch]) -> dict[Milestone, PlayedMatch]:
    """Return the match that first earned each milestone. `matches` is oldest first."""
    earned: dict[Milestone, PlayedMatch] = {}
    games: set[str] = set()
    judged: set[_Facts] = set()
    waiting = list(keepsakes().values())
    for played in matches:
        summary = played.summary
        side = summary.seats[played.seat].side
        has_won = summary.winners == (side,)
        rivals = [seat for seat in summary.seats if seat.level and seat.side != side]
        for rival in rivals if has_won else ():
            earned.setdefault(MilestoneKind.BEATEN.of(rival.face), played)
        games.add(summary.rules)
        facts = _Facts(
            summary.rules,
            summary.deeds_of(played.seat),
            has_won,
            len(summary.seats),
            len(summary.sides),
            [seat.level for seat in summary.seats].count(None),
            tuple([known_level(seat.level) for seat in rivals]),
            summary.occasion,
            len(games),
        )
        if facts not in judged:
            judged.add(facts)
            for each in [each for each in waiting if _earns(facts, each)]:
                earned[MilestoneKind.KEEPSAKE.of(each.id)] = played
                waiting.remove(each)
    return earned


def kept_keepsakes(history: History) -> set[Milestone]:
    """Return the stored keepsakes, less any earned in a match that is now someone else's."""
    kept = {each for each in history.earned.read() if each.kind in _IN_THE_ALBUM}
    if given_away := history.kinds(given_away=True):
        together = sorted([*history.kinds(), *given_away], key=lambda each: each.summary.finished)
        kept -= first_earned(together).keys()
    if history.on_tour(given_away=True):
        kept -= {
            MilestoneKind.KEEPSAKE.of(key) for key, each in keepsakes().items() if each.whole_tour
        }
    return kept


def for_the_tour(tour: TourProgress) -> list[Milestone]:
    is_finished = tour.next_table is None
    return [
        MilestoneKind.KEEPSAKE.of(key)
        for key, each in keepsakes().items()
        if each.whole_tour and is_finished
    ]


def _earns(facts: _Facts, keepsake: Keepsake) -> bool:
    game = catalogue().get(facts.rules)
    enough = LEVELS[LEVELS.index(keepsake.level) :] if keepsake.level else ()
    return (
        not keepsake.whole_tour
        and keepsake.deed in (None, *facts.deeds)
        and facts.has_won >= keepsake.won
        and (facts.players > facts.sides) >= keepsake.partner
        and facts.players >= keepsake.players
        and facts.people >= keepsake.people
        and facts.games >= keepsake.games
        and facts.occasion.startswith(keepsake.occasion)
        and (game.rules.hand_size if game else 0) >= keepsake.hand_size
        and (game is not None and game.rules.capture is Capture.FIFTEEN) >= keepsake.fifteens
        and (not enough or any(level in enough for level in facts.rivals))
    )
