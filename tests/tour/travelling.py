"""Quick stand-ins for the thinkers and the review, so that whole matches cost little."""

from game.ai.baselines import greedy_move
from game.controller.ending.prizes import FinishedMatch, Rewards
from game.controller.ending.rewards import REWARD_STEPS
from game.controller.ending.tour import tour_result, tour_review
from tests.storage.samples import losing


def rigged(view, *, to_win=True):
    """The traveller's side takes all it can and the others nothing, or the other way round."""
    is_ours = view.board.seating.side_of(view.board.to_move) == 0
    takes = (is_ours == to_win) != view.board.rules.lowest_wins
    return (
        greedy_move(view) if takes and not view.board.rules.lowest_wins else _by_size(view, takes)
    )


def _by_size(view, takes):
    return (max if takes else min)(view.legal_moves(), key=lambda move: len(move.take))


def review_finds(monkeypatch, points):
    monkeypatch.setattr("game.coach.faults.losses_in", losing(lambda record: points))


def play_table(services, table, *, to_win=True, aided=False):
    session = services.library.open(services.person_tour().start(table))
    if aided:
        session.mark_aided()
    while not session.match.is_over:
        if session.to_move is None:
            session.deal_next_round()
        else:
            session.play(rigged(session.match.view(session.to_move), to_win=to_win))
    services.library.close(session)
    return session.saved


def finished_match(services, saved):
    people = map(services.household.find, saved.owners)
    return FinishedMatch(saved, list(map(services.histories.of, people)), services.par)


def rewards_of(services, saved):
    finished = finished_match(services, saved)
    parts = [step for step in REWARD_STEPS if step in (tour_result, tour_review)]
    return sum((part(finished) for part in parts), Rewards())


def progress_of(services):
    return services.person_tour().reviewed(lambda share: None, lambda: False)
