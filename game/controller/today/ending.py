"""What the end of a day's deal says: its par, and the way to everyone's results."""

from game.controller.ending.prizes import Earnings, Step
from game.controller.ending.reckoning import Reckoning
from game.controller.phrases import phrase
from game.controller.today.days import is_a_days_deal
from game.controller.today.par import lead_of
from game.controller.today.result import DayResult
from game.problem import N_

RESULTS = "results"


def way_to_results(reckoning: Reckoning) -> Earnings:
    if not is_a_days_deal(saved := reckoning.saved):
        return Earnings()
    return Earnings(step=Step(phrase(N_("See the results")), RESULTS, saved.occasion))


def against_par(reckoning: Reckoning) -> Earnings:
    if not is_a_days_deal(saved := reckoning.saved):
        return Earnings()
    par = reckoning.par.find(saved, reckoning.cancelled)
    return Earnings(notes=DayResult(lead_of(saved.match, saved.people[0]), par).told())
