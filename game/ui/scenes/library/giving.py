"""Giving a match to the person who really played it."""

from collections.abc import Callable
from functools import partial

from game.controller.matches.transfers import Transfers
from game.controller.people.household import Household
from game.i18n.language import _, ngettext
from game.i18n.match_words import match_title
from game.i18n.narration import seat_names
from game.model.faces import as_seated
from game.model.people import Person
from game.model.saved import GUEST, Listed
from game.ui.draw.theme import Style
from game.ui.shell.dialogs import Question
from game.ui.shell.scene import Dialog, Shell
from game.ui.shell.waiting import wait_for
from game.ui.widgets.base import Widget
from game.ui.widgets.buttons import Button, choice, small_button
from game.ui.widgets.household import NameTag, name_of
from game.ui.widgets.label import CENTRE, Label, note
from game.ui.widgets.layout import Column, Flow


class GiveDialog(Dialog):
    first_focus = "cancel"
    widest = 700

    def __init__(
        self,
        shell: Shell,
        listed: Listed,
        household: Household,
        transfers: Transfers,
        given: Callable[[], object],
    ) -> None:
        super().__init__(shell)
        self._listed = listed
        self._household = household
        self._transfers = transfers
        self._given = given
        self._seat = listed.preview.people[0]

    def title(self) -> str:
        return _("Who played this match?")

    def body(self) -> Widget:
        saved = self._listed.preview
        names = seat_names(as_seated(saved.players))
        seats = {seat: names[seat] for seat in saved.people}
        title = _("In the seat of:")
        which = [
            Label(title, Style.SMALL_BOLD),
            choice("seat", title, seats, self._seat, self._choose),
        ]
        tags = [
            NameTag(each, partial(self._ask_how_many, each), is_chosen=False)
            for each in self._household.people
            if each.id not in saved.owners
        ]
        newcomer = small_button(
            _("Add a player"), partial(self.routes.add_person, takes_over=False), "add"
        )
        guest = small_button(_("Guest"), partial(self._ask_how_many, None), "guest")
        is_a_guest_s = saved.players[self._seat].person == GUEST
        text = _("Its stars and keepsakes go with it. You can undo this under Players.")
        return Column(
            [
                Label(match_title(saved), Style.BOLD, align=CENTRE),
                Flow(which, 10, CENTRE) if len(seats) > 1 else None,
                Flow([*tags, None if is_a_guest_s else guest, newcomer], 10, CENTRE),
                note(text, CENTRE),
            ],
            12,
        )

    def buttons(self) -> list[Widget | None]:
        return [Button(_("Cancel"), self.back, "cancel")]

    def _choose(self, seat: int) -> None:
        self._seat = seat
        self.refresh()

    def _ask_how_many(self, person: Person | None) -> None:
        def ask(alike: list[str]) -> None:
            if len(alike) == 1:
                self._give(person, alike)
                return
            text = _("{count} finished matches were played under the same name as this one.")
            answers = {
                _("Only this one"): partial(self._give, person, None),
                _("All {count}").format(count=len(alike)): partial(self._give, person, alike),
                _("Cancel"): None,
            }
            title = _("Give to {name}").format(name=_receiver(person))
            self.stack.push(Question(self.shell, title, text.format(count=len(alike)), answers))

        alike = partial(self._transfers.alike, self._listed, self._seat)
        wait_for(self.shell, _("Reading your finished matches…"), lambda *_: alike(), ask)

    def _give(self, person: Person | None, seats: list[str] | None) -> None:
        self._transfers.give(self._listed, self._seat, person, seats)
        self.stack.pop()
        count = len(seats) if seats else 1
        text = ngettext("Match given to {name}.", "Matches given to {name}.", count)
        self.voice.show_toast(text.format(name=_receiver(person)))
        self._given()


def _receiver(person: Person | None) -> str:
    return name_of(person) if person else _("a guest")
