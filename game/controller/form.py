"""A person's form, from the archive. Reviewing is slow: use it in a thread."""

from typing import NamedTuple

from game.coach.form import ROUNDS_FOR_TREND, Form, Round, form_from, levels_at
from game.controller.background import IsCancelled, Report
from game.controller.matches.history import ROUNDS_REVIEWED, History
from game.controller.phrases import Level, Phrase, phrase
from game.controller.tour.progress import review_afresh
from game.engine.seating import Seating
from game.model.summary import PlayedMatch
from game.problem import N_
from game.rulesets.catalogue import catalogue


class FormReport(NamedTuple):
    rounds: int  # unaided and reviewed
    form: Form | None  # None while they are too few


def form_of(history: History) -> FormReport:
    """Return the person's form, from their unaided rounds that have been reviewed."""
    reviewed = latest_unaided(history, reviewed=True)
    rounds = [each for played in reversed(reviewed) for each in _rounds(played)]
    return FormReport(len(rounds), form_from(rounds))


def review_for_form(history: History, progress: Report, cancelled: IsCancelled) -> None:
    review_afresh(history, latest_unaided(history), progress, cancelled)


def latest_unaided(history: History, *, reviewed: bool = False) -> list[PlayedMatch]:
    """Return unaided matches, newest first, as many as form and its trend need."""
    found, rounds = [], 0
    for each in reversed(history.latest(ROUNDS_FOR_TREND, unaided=True, reviewed=reviewed)):
        if rounds < ROUNDS_FOR_TREND and each.summary.rules in catalogue():
            found.append(each)
            rounds += min(each.summary.rounds, ROUNDS_REVIEWED)
    return found


def _rounds(played: PlayedMatch) -> list[Round]:
    summary = played.summary
    players, sides = len(summary.seats), len(summary.sides)
    seating = Seating(players, sides if sides < players else 0)
    rules = catalogue()[summary.rules].rules
    figures = zip(played.points_lost or (), played.at_stake, strict=False)
    # Where no move could cost anything, a round says nothing of its player.
    return [Round(rules, seating, lost, at_stake) for lost, at_stake in figures if at_stake > 0]


def suggested_level(history: History, cancelled: IsCancelled) -> str | None:
    """The level that would make an even game, from the rounds reviewed so far."""
    history.catch_up(lambda share: None, cancelled)
    form = form_of(history).form
    return form.level if form else None


def even_game(mark: str) -> Phrase:
    first, *rest = map(Level, levels_at(mark))
    if rest:
        either = N_("Going by your form, {level} or {other} would make an even game.")
        return phrase(either, level=first, other=rest[0])
    return phrase(N_("Going by your form, the {level} level would make an even game."), level=first)
