"""Asks who is meant when a name has been typed over someone's own."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from game.controller.new_game.setup import Setup
from game.controller.people.household import Household
from game.controller.people.seats import Seats
from game.i18n.language import _
from game.model.names import clean_name
from game.model.saved import GUEST
from game.ui.shell.dialogs import Question
from game.ui.shell.scene import Shell


class NameQuestion:
    def __init__(
        self, shell: Shell, seats: Seats, household: Household, has_played: Callable[[], bool]
    ) -> None:
        self._shell = shell
        self._seats = seats
        self._household = household
        self._has_played = has_played

    def settle(self, setup: Setup, then: Callable[[], object]) -> None:
        """`then` is called once every seat is someone's, and not if a question is left open."""
        household, seat = self._household, self._seats.typed_over(setup.players)
        if seat is None or (sitter := household.find(setup.players[seat].person)) is None:
            setup.players = list(self._seats.from_setup(setup.players))
            then()
            return
        typed = setup.players[seat]
        name = clean_name(typed.name)

        def rename() -> None:
            household.rename(sitter.id, name)
            self.settle(setup, then)

        def seat_another(person: str) -> None:
            face = "" if typed.face == sitter.portrait else typed.face
            setup.players[seat] = replace(typed, person=person, face=face)
            self.settle(setup, then)

        if household.is_one_nameless_person and not self._has_played():
            rename()  # there is nothing yet that could go to the wrong person
            return
        if sitter.name:
            text = _("This seat was {other}’s.").format(other=sitter.name)
            same = _("{other}, under a new name").format(other=sitter.name)
        else:
            text = _("Someone has been playing here without a name.")
            same = _("That same player")
        answers: dict[str, Callable[[], object] | None] = {
            **({same: rename} if sitter.has_been_called(name) else {}),  # the first is the default
            _("A new player"): partial(seat_another, ""),
            same: rename,
            _("A guest, this once"): partial(seat_another, GUEST),
            _("Cancel"): None,
        }
        title = _("Who is {name}?").format(name=name)
        self._shell.stack.push(Question(self._shell, title, text, answers))
