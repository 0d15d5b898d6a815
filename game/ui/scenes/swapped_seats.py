"""A round's pack played again from the other seat."""

from dataclasses import replace

from game.controller.practice import with_seats_swapped
from game.controller.session import Session
from game.engine.scoring import point_difference
from game.engine.seating import Seat
from game.i18n.language import _, decimal
from game.i18n.match_words import cast_of
from game.model.saved import SavedMatch
from game.problem import N_
from game.ui.app import App
from game.ui.scenes.dialogs import Question
from game.ui.scenes.round_score import RoundScoreDialog
from game.ui.scenes.session_table import SessionTable
from game.ui.table.bars import Bars, caption, rail_button
from game.ui.widgets.base import Widget


class SwappedSeatsScene(SessionTable):
    def __init__(self, app: App, saved: SavedMatch, round_index: int, seat: Seat) -> None:
        # Default names go by seat, and the players must keep theirs when they change places.
        named = zip(saved.players, cast_of(saved).names, strict=True)
        saved = replace(saved, players=tuple(replace(each, name=name) for each, name in named))
        super().__init__(app, Session(with_seats_swapped(saved, round_index, seat), None))
        self._first = saved.match.results[round_index].points
        self._seat = seat
        self.stage.perform(self.session.opening())

    def build(self) -> Widget:
        top = [
            rail_button(_("Back"), self.back, "back", "back"),
            caption(_("Swapped seats · practice, not saved")),
        ]
        return Bars(top, self.bottom_bar())

    def back(self) -> None:
        text = _("This practice round is not saved. Leave it?")
        self.app.push(
            Question(
                self.app, _("Are you sure?"), text, {_("Stay"): None, _("Leave"): self.app.pop}
            )
        )

    def round_over(self) -> None:
        saved = self.session.saved
        self.app.push(RoundScoreDialog(self.app, saved, N_("Compare"), self._compare, {}))

    def _compare(self) -> None:
        match = self.session.match
        rules, seating = match.record.rules, match.record.seating
        own, rival = seating.side_of(self._seat), seating.side_of(seating.after(self._seat))
        yours = point_difference(rules, match.results[0].points, rival)
        theirs = point_difference(rules, self._first, rival)
        text = _(
            "With your own cards the point difference was {first}.\n"
            "With the other seat’s cards you made {yours}, where your opponent had made {theirs}."
        ).format(
            first=decimal(point_difference(rules, self._first, own), 0, signed=True),
            yours=decimal(yours, 0, signed=True),
            theirs=decimal(theirs, 0, signed=True),
        )
        title = (
            _("You played these cards better")
            if yours > theirs
            else _("You played these cards worse")
            if yours < theirs
            else _("A dead heat")
        )
        self.app.replace(Question(self.app, title, text, {_("OK"): None}))
