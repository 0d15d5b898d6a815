"""The tour's part in what the end of a match says."""

from game.controller.ending.prizes import FinishedMatch, NextAction, Picture, Prize, Rewards
from game.controller.phrases import Figure, Phrase, phrase
from game.controller.tour.progress import (
    LOSSES_TO_PASS,
    STAR_NAMES,
    TourProgress,
    kept_milestones,
    loss_a_round,
    may_be_played_well,
    progress_from,
    table_played,
    tour_progress,
)
from game.model.places import places
from game.model.summary import PlayedMatch
from game.model.tour import Table, table_after, table_of
from game.problem import N_, with_figures

ONWARD = "tour"  # a step's key; its subject is the next table, if there is one


def tour_result(finished: FinishedMatch) -> Rewards:
    """Return the stars and postcards that the result earns, before any review."""
    if (table := table_of(finished.saved.occasion)) is None or not finished.histories:
        return Rewards()
    history = finished.histories[0]
    others = [each for each in history.on_tour() if not finished.is_this(each)]
    return _news(table, progress_from(others, kept_milestones(history)), tour_progress(history))


def tour_review(finished: FinishedMatch) -> Rewards:
    """Review the match, and return any third star with notes on the play and the table."""
    if (table := table_of(finished.saved.occasion)) is None or not finished.histories:
        return Rewards()
    history = finished.histories[0]
    before = tour_progress(history)
    this = filter(finished.is_this, history.on_tour())
    history.review(filter(may_be_played_well, this), cancelled=finished.cancelled)
    after = tour_progress(history)
    notes = [
        note
        for each in filter(finished.is_this, history.on_tour())
        if table_played(each) and (note := _on_the_play(each, table))
    ]
    return _news(table, before, after) + Rewards(notes=(*notes, *_standing(table, after)))


def _on_the_play(played: PlayedMatch, table: Table) -> Phrase | None:
    if not may_be_played_well(played):
        return phrase(N_("The second and third stars are for a match with no aid."))
    if not played.points_lost:
        return None
    if not (lost := loss_a_round(played.points_lost)):
        return phrase(N_("No mistakes!"))
    allowed = table.allowed_loss
    text = with_figures(
        N_("Your mistakes cost {lost} points a round. The third star allows {allowed}."),
        plain=N_("You played with great care.")
        if lost <= allowed
        else N_("The third star needs fewer mistakes."),
    )
    return phrase(text, lost=Figure(lost), allowed=Figure(allowed))


def _standing(table: Table, progress: TourProgress) -> list[Phrase]:
    if progress.stars_at(table):
        return []
    if progress.has_passed(table):
        return [phrase(N_("Three tries are enough: the way on is open."))]
    if progress.losses.get(table.id) == LOSSES_TO_PASS - 1:
        return [phrase(N_("Win or lose, one more try opens the way."))]
    return []


def _news(table: Table, before: TourProgress, after: TourProgress) -> Rewards:
    prizes = [
        Prize(Picture.STAR, star, phrase(STAR_NAMES[star]))
        for star in after.stars_at(table)
        if star not in before.stars_at(table)
    ] + [
        Prize(Picture.POSTCARD, place, phrase(places()[place].name))
        for place in after.finished_places
        if place not in before.finished_places
    ]
    if not after.has_passed(table):
        return Rewards(tuple(prizes))
    following = table_after(table)
    is_near = following and following.place == table.place
    label = phrase(N_("Next table") if is_near else N_("Travel on") if following else N_("Next"))
    subject = following.id if following else ""
    return Rewards(tuple(prizes), step=NextAction(label, ONWARD, subject))
