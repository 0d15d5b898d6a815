"""A finished round, move by move, with the hands hidden or open."""

from collections.abc import Container

from game.controller.sight import sight_of, updates_of
from game.engine.replay import round_states
from game.engine.seating import Seat
from game.i18n.language import _
from game.i18n.match_words import cast_of
from game.model.saved import SavedMatch
from game.ui.app import App
from game.ui.platform.actions import Action
from game.ui.scenes.staged import StagedScene
from game.ui.table.bars import Bars, caption, rail_button, words
from game.ui.table.seats import company_of
from game.ui.table.stage import Stage
from game.ui.widgets.base import Widget

_AUTOPLAY_PAUSE = 0.6  # seconds


class ReplayScene(StagedScene):
    def __init__(self, app: App, saved: SavedMatch, round_index: int) -> None:
        self._saved = saved
        self._anchor = cast_of(saved).you or 0
        self._round = round_index
        self._states = round_states(saved.match.record, round_index)
        self._move = 0  # how many have been played
        self._is_open = False
        self._is_playing = False
        self._waited = 0.0
        sight = sight_of(self._states[0][0], self._open_seats())
        company = company_of(saved, saved.match.totals_after(round_index))
        super().__init__(app, Stage(app, sight, company, self._anchor))

    def build(self) -> Widget:
        place = _("Round {round} · move {move} of {moves}").format(
            round=self._round + 1, move=self._move, moves=len(self._states) - 1
        )
        hands = _("Hide the hands") if self._is_open else _("Show all hands")
        top = [
            rail_button(_("Back"), self.back, "back", "back"),
            caption(place),
            rail_button(hands, self._turn_hands, "hands"),
        ]
        toggle = self.changing(lambda: setattr(self, "_is_playing", not self._is_playing))
        name, symbol = (_("Pause"), "pause") if self._is_playing else (_("Play on"), "play")
        bottom = [
            words(self.stage.narration, _("The arrow keys step through the moves."), "quiet"),
            rail_button(
                _("Previous"),
                self._step_back if self._move or self._round else None,
                "previous",
                "back",
                bare=True,
            ),
            rail_button(name, toggle if self._has_more else None, "autoplay", symbol, bare=True),
            rail_button(
                _("Next"), self._step_on if self._has_more else None, "next", "forward", bare=True
            ),
        ]
        return Bars(top, bottom)

    @property
    def is_busy(self) -> bool:
        return super().is_busy or self._is_playing

    def move_on(self, seconds: float) -> None:
        if self._is_playing and not self.stage.is_busy:
            self._waited += seconds
            if self._waited >= _AUTOPLAY_PAUSE:
                self._step_on()

    def on_action(self, action: Action) -> None:
        if action is Action.RIGHT or (action is Action.ACCEPT and not self.layer.focused):
            self._step_on()
        elif action is Action.LEFT:
            self._step_back()
        else:
            super().on_action(action)

    @property
    def _has_more(self) -> bool:
        return self._move + 1 < len(self._states) or self._round + 1 < len(
            self._saved.match.results
        )

    def _open_seats(self) -> Container[Seat]:
        return range(len(self._saved.players)) if self._is_open else [self._anchor]

    def _step_on(self) -> None:
        self.stage.skip()
        self._waited = 0.0
        if self._move + 1 < len(self._states):
            self._move += 1
            self.stage.perform(updates_of(self._states[self._move][1], self._open_seats()))
        elif self._has_more:
            self._open_round(self._round + 1, at_end=False)
        self._is_playing &= self._has_more
        self.refresh()

    def _step_back(self) -> None:
        self._is_playing = False
        if self._move:
            self._move -= 1
        elif self._round:
            self._open_round(self._round - 1, at_end=True)
        self._show()

    def _turn_hands(self) -> None:
        self._is_open = not self._is_open
        self._show()

    def _open_round(self, index: int, *, at_end: bool) -> None:
        match = self._saved.match
        self._round, self._states = index, round_states(match.record, index)
        self._move = len(self._states) - 1 if at_end else 0
        self.stage.company = company_of(self._saved, match.totals_after(index))
        self._show()

    def _show(self) -> None:
        self.stage.show(sight_of(self._states[self._move][0], self._open_seats()))
        self.refresh()
