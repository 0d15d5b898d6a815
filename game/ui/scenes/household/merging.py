"""Merging two players who are one person."""

from functools import partial

from game.controller.matches.transfers import Transfers
from game.controller.people.household import Household
from game.i18n.language import _, ngettext
from game.model.people import Person
from game.ui.draw.theme import Style
from game.ui.shell.scene import Dialog, Shell
from game.ui.shell.waiting import wait_for
from game.ui.widgets.base import Widget
from game.ui.widgets.buttons import Button
from game.ui.widgets.household import NameTag, name_of
from game.ui.widgets.label import CENTRE, Label, note
from game.ui.widgets.layout import Column, Flow


class MergeDialog(Dialog):
    """The first one chosen is the one who stays."""

    widest = 700

    def __init__(self, shell: Shell, household: Household, transfers: Transfers) -> None:
        super().__init__(shell)
        self._household = household
        self._transfers = transfers
        self._chosen: list[Person] = []
        self._warning = ""
        self.first_focus = f"who:{household.people[0].id}"

    def title(self) -> str:
        return _("Merge two players")

    def body(self) -> Widget:
        tags = [
            NameTag(each, partial(self._toggle, each), is_chosen=each in self._chosen)
            for each in self._household.people
        ]
        return Column(
            [
                Label(self._prompt(), Style.BOLD, align=CENTRE),
                Label(self._warning, Style.SMALL_BOLD, "warning", CENTRE)
                if self._warning
                else None,
                Flow(tags, 10, CENTRE),
                note(_("For one person who is here twice. You can undo it."), CENTRE),
            ],
            12,
        )

    def buttons(self) -> list[Widget | None]:
        merge = self.then(self._merge) if len(self._chosen) == 2 else None
        return [
            Button(_("Merge"), merge, "merge", primary=True),
            Button(_("Cancel"), self.back, "cancel"),
        ]

    def _prompt(self) -> str:
        text = [
            _("Choose the player who stays."),
            _("Now choose the one who is also {stays}."),
            _("{stays} gets the matches, stars and puzzles of {goes}."),
        ][len(self._chosen)]
        return text.format_map(
            dict(zip(("stays", "goes"), map(name_of, self._chosen), strict=False))
        )

    def _toggle(self, person: Person) -> None:
        others = [each for each in self._chosen if each != person]
        chosen = others if person in self._chosen else [*others[:1], person]
        if len(chosen) < 2:
            self._show(chosen, 0)
            return
        count = partial(self._transfers.times_opposed, *chosen)
        title = _("Reading your finished matches…")
        wait_for(self.shell, title, lambda *_: count(), partial(self._show, chosen))

    def _show(self, chosen: list[Person], times_opposed: int) -> None:
        warning = ngettext(
            "They have played {count} match against each other. "
            "Only one of their two seats will count, so a win may become a loss.",
            "They have played {count} matches against each other. "
            "Only one of their two seats will count, so wins may become losses.",
            times_opposed,
        )
        self._chosen = chosen
        self._warning = warning.format(count=times_opposed) if times_opposed else ""
        self.refresh()
        self.voice.speech.say(f"{self._prompt()} {self._warning}".strip(), interrupt=True)

    def _merge(self) -> None:
        stays, goes = self._chosen
        self._transfers.merge(goes, stays)
        self.stack.top.enter()
