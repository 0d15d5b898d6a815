"""What a match that has just ended earned, for everyone in it. Slow: run it in a thread."""

from collections import defaultdict
from collections.abc import Callable

from game.controller.album.keepsakes import (
    BEATEN,
    KEEPSAKE,
    first_earned,
    for_the_tour,
    kept_keepsakes,
)
from game.controller.ending.prizes import Earnings, Picture, Prize
from game.controller.ending.reckoning import Reckoning
from game.controller.form import level_advice
from game.controller.phrases import phrase
from game.controller.today.ending import against_par, way_to_results
from game.controller.tour.progress import tour_progress
from game.controller.tour.rewards import tour_result, tour_review
from game.model.characters import characters
from game.model.keepsakes import keepsakes
from game.model.people import Person
from game.model.tour import table_of
from game.problem import N_


def new_keepsakes(reckoning: Reckoning) -> Earnings:
    earners: dict[str, list[Person]] = defaultdict(list)
    for history in reckoning.histories:
        firsts = first_earned(history.kinds())
        for name in firsts.keys() - kept_keepsakes(history):
            if reckoning.is_this(firsts[name]):
                earners[name].append(history.person)
        history.earned.keep(firsts)
    possible = {
        KEEPSAKE + key: (Picture.KEEPSAKE, key, phrase(each.name))
        for key, each in keepsakes().items()
    } | {
        BEATEN + key: (Picture.CHARACTER, key, phrase(N_("A win over {name}"), name=each.name))
        for key, each in characters().items()
    }
    is_shared = len(reckoning.saved.people) > 1
    return Earnings(
        tuple(
            Prize(picture, subject, caption, tuple(earners[name]) if is_shared else ())
            for name, (picture, subject, caption) in possible.items()
            if name in earners
        )
    )


def tour_keepsakes(reckoning: Reckoning) -> Earnings:
    if not table_of(reckoning.saved.occasion):
        return Earnings()
    new: set[str] = set()
    for history in reckoning.histories:
        new |= {*for_the_tour(tour_progress(history))} - history.earned.read()
        history.earned.keep(new)
    found = [each for key, each in keepsakes().items() if KEEPSAKE + key in new]
    return Earnings(tuple(Prize(Picture.KEEPSAKE, each.id, phrase(each.name)) for each in found))


Part = Callable[[Reckoning], Earnings]
# Each is shown as soon as it is known, so those that review the match come last.
PARTS: tuple[Part, ...] = (
    way_to_results,
    tour_result,
    new_keepsakes,
    tour_review,
    tour_keepsakes,
    against_par,
    level_advice,
)
