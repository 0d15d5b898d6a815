"""Replay: finished rounds, move by move, with the hands hidden or open."""

from collections.abc import Container

from game.controller.activities.activity import Activity, Tick
from game.controller.activities.controls import Command, Control
from game.controller.activities.signals import Perform, SkipAhead
from game.controller.match_summary import only_person
from game.controller.phrases import Phrase, phrase
from game.controller.sight import Sight, sight_of, updates_of
from game.engine.replay import round_states
from game.engine.seating import Seat
from game.model.saved import SavedMatch
from game.problem import N_

AUTOPLAY_PAUSE = 0.6  # seconds


class Replay(Activity):
    def __init__(self, saved: SavedMatch, round_index: int) -> None:
        super().__init__()
        self._saved = saved
        self._round = round_index
        self._states = round_states(saved.match.record, round_index)
        self._move = 0  # how many have been played
        self._is_open = False
        self._is_playing = False
        self._waited = 0.0

    @property
    def saved(self) -> SavedMatch:
        return self._saved

    @property
    def own_seat(self) -> Seat:
        return only_person(self._saved) or 0

    @property
    def totals(self) -> tuple[int, ...]:
        return self._saved.match.totals_after(self._round)

    def sight(self) -> Sight:
        return sight_of(self._states[self._move][0], self._open_seats())

    def heading(self) -> Phrase:
        place = N_("Round {round} · move {move} of {moves}")
        return phrase(place, round=self._round + 1, move=self._move, moves=len(self._states) - 1)

    def guidance(self) -> Phrase:
        return phrase(N_("The arrow keys step through the moves."))

    def controls(self) -> list[Control]:
        hands = N_("Hide the hands") if self._is_open else N_("Show all hands")
        autoplay, name = Command.PLAY_ON, N_("Play on")
        if self._is_playing:
            autoplay, name = Command.PAUSE, N_("Pause")
        step_back = self._step_back if self._move or self._round else None
        return [
            *super().controls(),
            Control(Command.HANDS, phrase(hands), self._turn_hands),
            Control(Command.PREVIOUS, phrase(N_("Previous")), step_back),
            Control(autoplay, phrase(name), self._play_or_pause if self._has_more else None),
            Control(Command.NEXT, phrase(N_("Next")), self._step_on if self._has_more else None),
        ]

    @property
    def is_busy(self) -> bool:
        return self._is_playing

    def advance(self, tick: Tick) -> None:
        if self._is_playing and not tick.is_showing:
            self._waited += tick.seconds
            if self._waited >= AUTOPLAY_PAUSE:
                self._step_on()

    @property
    def _has_more(self) -> bool:
        rounds = len(self._saved.match.results)
        return self._move + 1 < len(self._states) or self._round + 1 < rounds

    def _open_seats(self) -> Container[Seat]:
        return range(len(self._saved.players)) if self._is_open else [self.own_seat]

    def _play_or_pause(self) -> None:
        self._is_playing = not self._is_playing

    def _step_on(self) -> None:
        self.signal(SkipAhead())
        self._waited = 0.0
        if self._move + 1 < len(self._states):
            self._move += 1
            self.signal(Perform(updates_of(self._states[self._move][1], self._open_seats())))
        else:
            self._open_round(self._round + 1, at_end=False)
        self._is_playing &= self._has_more

    def _step_back(self) -> None:
        self._is_playing = False
        if self._move:
            self._move -= 1
            self.jump()
        else:
            self._open_round(self._round - 1, at_end=True)

    def _turn_hands(self) -> None:
        self._is_open = not self._is_open
        self.jump()

    def _open_round(self, index: int, *, at_end: bool) -> None:
        self._round, self._states = index, round_states(self._saved.match.record, index)
        self._move = len(self._states) - 1 if at_end else 0
        self.jump()
