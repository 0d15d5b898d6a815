"""Swap seats: a round's pack played again from the next seat, and the two results compared."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from game.controller.activities.controls import Answer, Command, Control
from game.controller.activities.signals import Ask, ShowCount, ShowMemory
from game.controller.activities.turns import Turns
from game.controller.phrases import Figure, Phrase, phrase
from game.controller.play.session import Session
from game.engine.match import start_match
from game.engine.rules import ONE_ROUND
from game.engine.scoring import point_difference
from game.engine.seating import Seat
from game.model.faces import as_seated
from game.model.saved import SavedMatch
from game.model.settings import Settings
from game.problem import N_

BETTER = N_("You played these cards better")
WORSE = N_("You played these cards worse")
LEVEL = N_("A dead heat")


class SwappedSeats(Turns):
    def __init__(
        self, saved: SavedMatch, round_index: int, seat: Seat, settings: Callable[[], Settings]
    ) -> None:
        super().__init__(Session(_with_seats_swapped(saved, round_index, seat), None), settings)
        self._first = saved.match.results[round_index].points
        self._seat = seat

    def heading(self) -> Phrase:
        return phrase(N_("Swapped seats · practice, not saved"))

    def controls(self) -> list[Control]:
        remember = partial(self.signal, ShowMemory(self.turn)) if self.turn else None
        return [*super().controls(), Control(Command.MEMORY, phrase(N_("Card memory")), remember)]

    def back(self) -> None:
        text = phrase(N_("This practice round is not saved. Leave it?"))
        answers = (Answer(N_("Stay")), Answer(N_("Leave"), self.leave))
        self.signal(Ask(N_("Are you sure?"), text, answers))

    def round_over(self) -> None:
        self.signal(ShowCount(Answer(N_("Compare"), self._compare), counted=self.counted))

    def _compare(self) -> None:
        match = self.session.match
        rules, seating = match.record.rules, match.record.seating
        own, rival = seating.side_of(self._seat), seating.side_of(seating.after(self._seat))
        yours = point_difference(rules, match.results[0].points, rival)
        theirs = point_difference(rules, self._first, rival)
        text = phrase(
            N_(
                "With your own cards the point difference was {first}.\n"
                "With the other seat’s cards you made {yours}, "
                "where your opponent had made {theirs}."
            ),
            first=Figure(point_difference(rules, self._first, own), 0, signed=True),
            yours=Figure(yours, 0, signed=True),
            theirs=Figure(theirs, 0, signed=True),
        )
        verdict = BETTER if yours > theirs else WORSE if yours < theirs else LEVEL
        self.leave()
        self.signal(Ask(verdict, text, (Answer(N_("OK")),)))


def _with_seats_swapped(saved: SavedMatch, round_index: int, seat: Seat) -> SavedMatch:
    record = saved.match.record
    players = list(as_seated(saved.players))  # a default name or face may go by the seat
    rival = record.seating.after(seat)
    players[seat], players[rival] = players[rival], players[seat]
    match, _ = start_match(
        replace(record.rules, target=ONE_ROUND),
        record.seating,
        record.deal_code,
        record.dealer_of(round_index),
        record.rounds[round_index].deck,
    )
    return replace(saved, match=match, players=tuple(players))
