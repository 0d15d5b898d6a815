"""Who won the match, what it earned, and what to do next."""

import time
from collections.abc import Callable, Iterator, Sequence
from functools import partial

from game.controller.activities.signals import Result
from game.controller.background import Work
from game.controller.ending.prizes import NextAction, Rewards
from game.controller.matches.new_match import readings_after, tally_after
from game.controller.phrases import Phrase
from game.engine.scoring import point_difference
from game.i18n.figures import has_figures
from game.i18n.holding_words import how_cards_won
from game.i18n.language import _
from game.i18n.match_words import cast_of
from game.i18n.narration import tell_result
from game.i18n.phrases import say
from game.i18n.reading_words import tell_next_rules
from game.i18n.tour_words import way_out
from game.model.saved import SavedMatch
from game.model.summary import Outcome
from game.ui.draw.canvas import Canvas
from game.ui.shell.routes import Destination
from game.ui.shell.scene import Dialog, Shell
from game.ui.table.count.festivity import CONFETTI_SECONDS, draw_confetti
from game.ui.table.count.pace import pop
from game.ui.table.count.podium import MatchResult, SideResult, podium_for
from game.ui.table.count.prizes import tell_prizes
from game.ui.table.count.side_tags import faces_of
from game.ui.widgets.base import Paint, Widget
from game.ui.widgets.buttons import Button

_QUICK_SECONDS = 0.035
_SOUNDS = {Outcome.WON: "win", Outcome.LOST: "loss", Outcome.DRAWN: "score"}


class ResultDialog(Dialog):
    first_focus = "rematch"

    def __init__(
        self,
        shell: Shell,
        result: Result,
        saved: SavedMatch,
        leave: Destination,
        parts: Sequence[Callable[[], Rewards]] = (),
        follow: Callable[[NextAction], object] = lambda step: None,
        on_close: Callable[[], object] = lambda: None,
    ) -> None:
        """`parts` are worked out in turn, off the window's thread."""
        super().__init__(shell)
        self._parts = list(parts)
        self._follow = follow
        self._on_close = on_close
        self._rewards = Rewards()
        self._work = Work()
        self._reckon()
        self._take_what_is_quick()
        self._saved = saved
        self._result = result
        self._leave = leave
        is_still = self.display.settings.reduced_motion or self.display.settings.speed == "none"
        self._clock = 0.0 if result.outcome is Outcome.WON and not is_still else CONFETTI_SECONDS
        self.voice.audio.play(_SOUNDS[result.outcome])

    @property
    def is_busy(self) -> bool:
        return self._clock < CONFETTI_SECONDS or self._work.is_running

    def update(self, seconds: float) -> None:
        self._clock += seconds
        self._work.poll()

    def close(self) -> None:
        self._on_close()

    def _reckon(self) -> None:
        if self._parts:
            self._work.start(self._parts.pop(0), self._add)

    def _take_what_is_quick(self) -> None:
        """So that the card is usually laid out once, and does not jump as it appears."""
        deadline = time.monotonic() + _QUICK_SECONDS
        while self._work.is_running and self._work.ends_within(deadline - time.monotonic()):
            self._work.poll()

    def _add(self, rewards: Rewards) -> None:
        self._reckon()
        was_on_primary = self.layer.focused is self.layer.find(self.first_focus)
        self._rewards += rewards
        self.first_focus = self._rewards.step.key if self._rewards.step else "rematch"
        if rewards == Rewards() or self not in self.stack.scenes:
            return
        self.refresh()
        if was_on_primary:
            self.layer.focus(self.layer.find(self.first_focus))
        news = [tell_prizes(rewards.prizes, self._say), *map(self._say, rewards.notes)]
        if rewards.step and was_on_primary:
            news.append(self._say(rewards.step.label))
        self.voice.speech.say(" ".join(news).strip())

    def _say(self, words: Phrase) -> str:
        return say(words, self.display.art(self._saved.match.record.rules.id).deck.names)

    def title(self) -> str:
        return tell_result(self._saved.match.winners, cast_of(self._saved))

    def introduction(self) -> str:
        return self.layer.root.spoken()

    def build(self) -> Widget:
        is_won, notes = self._result.outcome is Outcome.WON, list(self._notes())
        verdict = MatchResult(
            self.title(),
            self._standings(),
            notes,
            is_won,
            lambda: pop(self._clock),
            self._rewards.prizes,
            self._say,
            self.routes.album,
        )
        return podium_for(self.display.theme, verdict, self.buttons())

    def buttons(self) -> list[Widget | None]:
        onward = Button(_("Rematch"), self._result.rematch, "rematch", primary=True)
        if step := self._rewards.step:
            onward = Button(
                self._say(step.label), partial(self._follow, step), step.key, primary=True
            )
        return [
            onward,
            Button(_("Review"), lambda: self.routes.review(self._saved), "review"),
            Button(way_out(self._saved), self.back, "home"),
            self.figures_button(bare=True) if has_figures(lambda: [*self._notes()]) else None,
        ]

    def back(self) -> None:
        self._leave()

    def draw_behind(self, canvas: Canvas) -> None:
        """The people stay in the light."""

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        if self._clock < CONFETTI_SECONDS and not self.display.theme.high_contrast:
            art = self.display.art(self._saved.match.record.rules.id)
            draw_confetti(Paint(canvas, self.display.theme, art), self._clock)

    def _standings(self) -> list[SideResult]:
        saved, match, cast = self._saved, self._saved.match, cast_of(self._saved)
        standings = [
            SideResult(
                s, cast.side(s), faces_of(saved, s), match.totals[s], won, s in match.winners
            )
            for s, won in enumerate(tally_after(saved))
        ]
        sign = 1 if match.record.rules.lowest_wins else -1
        return sorted(standings, key=lambda each: (not each.has_won, sign * each.total))

    def _notes(self) -> Iterator[str]:
        match = self._saved.match
        rules = match.record.rules
        if by_cards := how_cards_won(match, self.display.art(rules.id).deck.names):
            yield by_cards
        elif rules.lowest_wins:
            yield _("The lowest total wins.")
        elif (
            self._result.outcome is Outcome.LOST and self._saved.people and not self._saved.occasion
        ):
            sides = map(match.record.seating.side_of, self._saved.people)
            if max(point_difference(rules, match.totals, side) for side in sides) == -1:
                yield _("Only one point in it. Another?")
            else:
                yield _("Better luck next time. Another?")
        yield from map(self._say, self._rewards.notes)
        readings = readings_after(self._saved, self.display.settings.readings)
        if changed := tell_next_rules(rules, readings, self.display.art(rules.id).deck.names):
            yield changed
        if not self._result.is_counted:
            yield _("A copy of this match has already ended, and that ending counts.")
