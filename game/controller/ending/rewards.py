"""What a match that has just ended earned, for everyone in it. Slow: run it in a thread."""

from collections import defaultdict
from collections.abc import Callable

from game.ai.players import LEVELS
from game.coach.form import FEWEST_ROUNDS, levels_at
from game.controller.album.keepsakes import (
    first_earned,
    for_the_tour,
    kept_keepsakes,
)
from game.controller.ending.prizes import FinishedMatch, NextAction, Picture, Prize, Rewards
from game.controller.ending.tour import tour_result, tour_review
from game.controller.form import even_game, form_of, latest_unaided, review_for_form
from game.controller.phrases import phrase
from game.controller.play.levels import known_level
from game.controller.today.days import is_a_days_deal
from game.controller.today.par import lead_of
from game.controller.today.result import DayResult
from game.controller.tour.progress import tour_progress
from game.model.characters import characters
from game.model.keepsakes import keepsakes
from game.model.milestones import Milestone, MilestoneKind
from game.model.people import Person
from game.model.tour import table_of
from game.problem import N_

RESULTS = "results"


def way_to_results(finished: FinishedMatch) -> Rewards:
    if not is_a_days_deal(saved := finished.saved):
        return Rewards()
    return Rewards(step=NextAction(phrase(N_("See the results")), RESULTS, saved.occasion))


def against_par(finished: FinishedMatch) -> Rewards:
    if not is_a_days_deal(saved := finished.saved):
        return Rewards()
    par = finished.par.find(saved, finished.cancelled)
    return Rewards(notes=DayResult(lead_of(saved.match, saved.people[0]), par).told())


def new_keepsakes(finished: FinishedMatch) -> Rewards:
    earners: dict[Milestone, list[Person]] = defaultdict(list)
    for history in finished.histories:
        firsts = first_earned(history.kinds())
        for milestone in firsts.keys() - kept_keepsakes(history):
            if finished.is_this(firsts[milestone]):
                earners[milestone].append(history.person)
        history.earned.keep(firsts)
    possible = {
        MilestoneKind.KEEPSAKE.of(key): (Picture.KEEPSAKE, key, phrase(each.name))
        for key, each in keepsakes().items()
    } | {
        MilestoneKind.BEATEN.of(key): (
            Picture.CHARACTER,
            key,
            phrase(N_("A win over {name}"), name=each.name),
        )
        for key, each in characters().items()
    }
    is_shared = len(finished.saved.people) > 1
    return Rewards(
        tuple(
            Prize(picture, subject, caption, tuple(earners[milestone]) if is_shared else ())
            for milestone, (picture, subject, caption) in possible.items()
            if milestone in earners
        )
    )


def tour_keepsakes(finished: FinishedMatch) -> Rewards:
    if not table_of(finished.saved.occasion):
        return Rewards()
    new: set[Milestone] = set()
    for history in finished.histories:
        new |= {*for_the_tour(tour_progress(history))} - history.earned.read()
        history.earned.keep(new)
    found = [each for key, each in keepsakes().items() if MilestoneKind.KEEPSAKE.of(key) in new]
    return Rewards(tuple(Prize(Picture.KEEPSAKE, each.id, phrase(each.name)) for each in found))


def level_advice(finished: FinishedMatch) -> Rewards:
    """Suggest another level after an unaided free match whose level is far from one's form."""
    saved = finished.saved
    if saved.aided or len(saved.people) != 1 or not finished.histories:
        return Rewards()
    history = finished.histories[0]
    if sum(each.summary.rounds for each in latest_unaided(history)) < FEWEST_ROUNDS:
        return Rewards()
    review_for_form(history, lambda share: None, finished.cancelled)
    form = form_of(history).form
    if form is None or saved.occasion:
        return Rewards()
    faced = max(LEVELS.index(known_level(each.level)) for each in saved.players if each.level)
    weakest, strongest = form.levels_in_reach
    if LEVELS.index(levels_at(weakest)[0]) <= faced <= LEVELS.index(strongest):
        return Rewards()
    return Rewards(notes=(even_game(form.level),))


RewardStep = Callable[[FinishedMatch], Rewards]
# Each is shown as soon as it is known, so those that review the match come last.
REWARD_STEPS: tuple[RewardStep, ...] = (
    way_to_results,
    tour_result,
    new_keepsakes,
    tour_review,
    tour_keepsakes,
    against_par,
    level_advice,
)
