"""Par: the lead that Master averages from a person's seat, on that pack, at that table."""

import hashlib
import threading
from statistics import fmean

from game.controller.background import IsCancelled, Work
from game.engine.match import Match, play, start_match
from game.engine.scoring import point_difference
from game.engine.seating import Seat
from game.model.saved import SavedMatch
from game.storage.matches.pars import Pars

PAR_LEVEL = "master"
PLAYS = 48
LONG_PLAYS = 16  # of a round for more than two, which takes far longer
_SEEDS_A_PLAY = 100


class ParFinder:
    def __init__(self, kept: Pars) -> None:
        self.kept = kept.get
        self._keep = kept.keep
        self._ahead = Work()
        self._one_at_a_time = threading.Lock()  # whoever asks second finds the answer kept

    def find(self, saved: SavedMatch, cancelled: IsCancelled = lambda: False) -> float:
        """Return the deal's par. Slow the first time: use a thread. Raises `Cancelled`."""
        if (par := self.kept(saved.origin)) is not None:
            return par
        with self._one_at_a_time:
            if (par := self.kept(table := _table_of(saved))) is None:
                plays = PLAYS if len(saved.players) == 2 else LONG_PLAYS
                par = fmean(masters_lead(saved, number, cancelled) for number in range(plays))
                self._keep(table, par)
            self._keep(saved.origin, par)
            return par

    def find_ahead(self, saved: SavedMatch) -> None:
        """Start working out the par in the background."""
        self._ahead.start_long(lambda _, cancelled: self.find(saved, cancelled), lambda par: None)


def _table_of(saved: SavedMatch) -> str:
    """A name for all that par depends on, so that a household works each one out once."""
    record = saved.match.record
    computers = [each.level and (each.level, each.face) for each in saved.players]
    table = record.rules, record.seating, record.first_dealer, record.rounds[0].deck, computers
    return hashlib.sha256(repr(table).encode()).hexdigest()


def lead_of(match: Match, seat: Seat) -> int:
    record = match.record
    return point_difference(record.rules, match.totals, record.seating.side_of(seat))


def masters_lead(saved: SavedMatch, number: int, cancelled: IsCancelled = lambda: False) -> int:
    """Return Master's lead in one play of the deal. Its seeds are fixed, so all share a par."""
    from game.ai.players import PLAIN, choose_move
    from game.coach.review import Cancelled
    from game.controller.play.levels import known_level, manner_of

    record = saved.match.record
    match, _ = start_match(
        record.rules, record.seating, record.deal_code, record.first_dealer, record.rounds[0].deck
    )
    players = [
        (known_level(player.level), manner_of(saved, seat)) if player.level else (PAR_LEVEL, PLAIN)
        for seat, player in enumerate(saved.players)
    ]
    while (seat := match.state.board.to_move) is not None:
        if cancelled():
            raise Cancelled
        level, manner = players[seat]
        seed = _SEEDS_A_PLAY * number + match.record.move_count
        match, _ = play(match, choose_move(match.view(seat), level, seed, manner))
    return lead_of(match, saved.people[0])
