"""A newcomer's puzzles of the day: three warm-ups, in the games that they have been taught."""

from collections.abc import Container
from datetime import date

from game.controller.puzzles.daily import known_games
from game.model.warm_ups import WARM_UPS, WarmUp, warm_ups_in

A_DAY = 3
EXERCISES_EACH = 3


def daily_warm_ups(day: date, lessons_done: Container[str], language: str) -> list[WarmUp]:
    """Those whose lesson is done take turns. Until there are enough, the easiest fill in."""
    taught = [each for each in WARM_UPS if each.lesson_id in lessons_done]
    easiest = warm_ups_in(known_games(lessons_done, language)[0])
    pool = list(dict.fromkeys([*taught, *easiest]))[: max(A_DAY, len(taught))]
    chosen = {pool[(day.toordinal() * A_DAY + place) % len(pool)] for place in range(A_DAY)}
    return [each for each in WARM_UPS if each in chosen]
