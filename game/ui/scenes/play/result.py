"""Who won the match, and the tally over its rematches."""

from game.controller.activities.signals import Result
from game.controller.new_match import tally_after
from game.engine.cards import Suit
from game.i18n.language import _
from game.i18n.match_words import cast_of
from game.i18n.narration import tell_result
from game.model.saved import SavedMatch
from game.model.summary import Outcome
from game.ui.draw.canvas import Canvas
from game.ui.draw.theme import Style
from game.ui.shell.routes import Destination
from game.ui.shell.scene import Dialog, Shell
from game.ui.table.moments import SHOWER_SECONDS, draw_shower
from game.ui.widgets.base import Paint, Widget
from game.ui.widgets.buttons import Button
from game.ui.widgets.label import CENTRE, Label, note
from game.ui.widgets.layout import Column, Row, Rule, Sized, Space

_SOUNDS = {Outcome.WON: "win", Outcome.LOST: "loss", Outcome.DRAWN: "score"}


class ResultDialog(Dialog):
    first_focus = "rematch"
    widest = 640

    def __init__(self, shell: Shell, result: Result, saved: SavedMatch, leave: Destination) -> None:
        super().__init__(shell)
        self._saved = saved
        self._cast = cast_of(saved)
        self._rematch = result.rematch
        self._is_counted = result.is_counted
        self._leave = leave
        is_still = self.display.settings.reduced_motion or self.display.settings.speed == "none"
        self._shower = 0.0 if result.outcome is Outcome.WON and not is_still else SHOWER_SECONDS
        self.voice.audio.play(_SOUNDS[result.outcome])

    @property
    def is_busy(self) -> bool:
        return self._shower < SHOWER_SECONDS

    def update(self, seconds: float) -> None:
        self._shower += seconds

    def title(self) -> str:
        return tell_result(self._saved.match.winners, self._cast)

    def body(self) -> Widget:
        match, tally = self._saved.match, tally_after(self._saved)
        sign = 1 if match.record.rules.lowest_wins else -1
        order = sorted(
            range(len(tally)), key=lambda s: (s not in match.winners, sign * match.totals[s])
        )
        rows: list[Widget | None] = [
            _row(Space(), note(_("Points"), CENTRE), note(_("Matches won"), CENTRE)),
            Rule(),
        ]
        for side in order:
            tone = "accent" if side in match.winners else "text"
            name = Label(self._cast.side(side), Style.HEADING, tone)
            figures = (
                Label(str(n), Style.TITLE, tone, CENTRE) for n in (match.totals[side], tally[side])
            )
            rows.append(_row(name, *figures))
        if match.results[-1].outright_winner is not None:
            coins = self.display.art(match.record.rules.id).deck.names.suit(Suit.COINS)
            rows.append(Label(_("All ten {coins} win the match outright.").format(coins=coins)))
        elif match.record.rules.lowest_wins:
            rows.append(note(_("The lowest total wins.")))
        if not self._is_counted:
            rows.append(note(_("A copy of this match has already ended, and that ending counts.")))
        return Column(rows, 6)

    def buttons(self) -> list[Widget | None]:
        return [
            Button(_("Rematch"), self._rematch, "rematch", primary=True),
            Button(_("Review"), lambda: self.routes.review(self._saved), "review"),
            Button(_("Main menu"), self.back, "home"),
        ]

    def back(self) -> None:
        self._leave()

    def draw_behind(self, canvas: Canvas) -> None:
        super().draw_behind(canvas)
        if self.is_busy:
            art = self.display.art(self._saved.match.record.rules.id)
            draw_shower(Paint(canvas, self.display.theme, art), self._shower)


def _row(name: Widget, *figures: Widget) -> Row:
    return Row([name.growing(), *(Sized(figure, 120) for figure in figures)])
