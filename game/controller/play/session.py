"""A match being played: every move is applied and saved at once, whatever the screen does."""

from collections.abc import Callable
from dataclasses import replace
from datetime import UTC, datetime
from functools import partial

from game.ai.players import Manner, choose_move
from game.controller.background import Work
from game.controller.play.levels import known_level, manner_of
from game.controller.play.sight import Sight, Update, sight_of, updates_of
from game.engine.events import Played
from game.engine.match import Match, next_round, play
from game.engine.moves import Move
from game.engine.replay import rewound
from game.engine.seating import Seat
from game.engine.view import View
from game.model.names import clean_name
from game.model.saved import SavedMatch
from game.problem import Problem
from game.storage.matches.store import MatchStore


class Session:
    """A match in play, saved after every move unless there is no `store`."""

    def __init__(
        self,
        saved: SavedMatch,
        store: MatchStore | None,
        report_error: Callable[[Exception], object] = lambda error: None,
    ) -> None:
        self.saved = store.claim(saved) if store else saved
        self.save_problem: Problem | None = None
        self._store = store
        self._report_error = report_error
        self._thinking = Work()
        self._thought: Move | None = None
        self._undone: list[Match] = []
        # Where people share the screen, no hand shows until its owner has taken over.
        self.viewer: Seat | None = self.people[0] if len(self.people) == 1 else None
        self.save()

    @property
    def match(self) -> Match:
        return self.saved.match

    @property
    def people(self) -> list[Seat]:
        return self.saved.people

    @property
    def to_move(self) -> Seat | None:
        return self.match.state.board.to_move

    @property
    def awaits_hand_over(self) -> bool:
        return self.to_move in self.people and self.to_move != self.viewer

    @property
    def awaits_computer(self) -> bool:
        return self.to_move is not None and self.to_move not in self.people

    @property
    def has_secrets(self) -> bool:
        """Whether anyone at the screen has a hand that another of them may not see."""
        sides = {self.match.record.seating.side_of(seat) for seat in self.people}
        keepers = sides if self.saved.open_hands else self.people
        return len(keepers) > 1 and not self.saved.open_to_all

    def hand_over(self) -> None:
        self.viewer = self.to_move

    def hide_shared_hands(self) -> None:
        if len(self.people) > 1:
            self.viewer = None

    def open_to_all(self, is_open: bool) -> None:
        """Turn every person's hand face up, which is an aid, or face down again."""
        self.saved = replace(self.saved, open_to_all=is_open, aided=self.saved.aided or is_open)
        self.hide_shared_hands()
        self.save()

    def view(self) -> View:
        return self.match.view(self.viewer)

    def sight(self) -> Sight:
        return sight_of(self.match.state, self._open_seats())

    def opening(self) -> list[Update]:
        """The deal of the current round, if nobody has played to it yet."""
        if self.match.record.rounds[-1].moves:
            return []
        return updates_of(rewound(self.match, 0)[1], self._open_seats())

    def play(self, move: Move) -> list[Update]:
        match, steps = play(self.match, move)
        self.hide_shared_hands()
        self._undone.clear()
        self._adopt(match)
        return updates_of(steps, self._open_seats())

    def deal_next_round(self) -> list[Update]:
        self._undone.clear()
        self._adopt(next_round(self.match)[0])
        return self.opening()

    def computer_move(self) -> Move | None:
        """The move of the computer whose turn it is, or None while it is still thinking."""
        if self._thought is None and not self._thinking.is_running:
            view = self.match.view(self.to_move)
            level = known_level(self.saved.players[self.to_move or 0].level)
            seed = self.saved.thinker_seed + self.match.record.move_count
            manner = manner_of(self.saved, self.to_move or 0)
            think = partial(_legal_choice, view, level, seed, manner)
            self._thinking.start(think, self._keep, self._fail)
        self._thinking.poll()
        return self._thought

    @property
    def can_undo(self) -> bool:
        """Whether undo is allowed: alone or by agreement, in a round not yet scored."""
        return (
            (len(self.people) == 1 or self.saved.shared_undo)
            and self.to_move is not None
            and any(each.seat in self.people for each in self._played())
        )

    @property
    def can_redo(self) -> bool:
        return bool(self._undone)

    def undo(self) -> None:
        """Go back to just before the last move that a person made."""
        kept = max(place for place, each in enumerate(self._played()) if each.seat in self.people)
        self._undone.append(self.match)
        self.saved = replace(self.saved, aided=True)
        self._adopt(rewound(self.match, kept)[0])
        self.hide_shared_hands()

    def redo(self) -> None:
        self._adopt(self._undone.pop())
        self.hide_shared_hands()

    def mark_aided(self) -> None:
        if not self.saved.aided and not self.match.is_over:
            self.saved = replace(self.saved, aided=True)
            self.save()

    def rename(self, title: str) -> None:
        self.saved = replace(self.saved, title=clean_name(title))
        self.save()

    def save_under_name(self, title: str) -> None:
        """Keep this moment for good, beside the match that goes on. Raises `Problem`."""
        if self._store:
            self._store.save_under_name(self.saved, title)

    def save(self) -> None:
        """Write the match. A failure is kept in `save_problem`, and the next save tries again."""
        if self._store is None:
            return
        if not self.match.is_over:
            self.saved = self._store.marked(self.saved)
        try:
            self._store.keep(self.saved)
        except Problem as problem:
            self.save_problem = problem
        else:
            self.save_problem = None

    def _played(self) -> tuple[Played, ...]:
        return self.match.state.board.played

    def _keep(self, move: Move) -> None:
        self._thought = move

    def _fail(self, error: Exception) -> None:
        self._report_error(error)
        self._thought = self.match.state.legal_moves()[0]

    def _open_seats(self) -> range | list[Seat]:
        if not self.people:
            return range(len(self.saved.players))
        if self.saved.open_to_all:
            return self.people
        seat, seating = (
            self.viewer if self.has_secrets else self.people[0],
            self.match.record.seating,
        )
        if seat is None or not self.saved.open_hands:
            return [] if seat is None else [seat]
        return [e for e in range(seating.players) if seating.side_of(e) == seating.side_of(seat)]

    def _adopt(self, match: Match) -> None:
        self._thinking.cancel()
        self._thought = None
        self.saved = replace(self.saved, match=match, updated=datetime.now(UTC), own_merit=True)
        if self._store and match.is_over:
            self.saved = self._store.archive.dated_last(self._store.marked(self.saved))
        self.save()


def _legal_choice(view: View, level: str, seed: int, manner: Manner) -> Move:
    move = choose_move(view, level, seed, manner)
    view.check(move)
    return move
