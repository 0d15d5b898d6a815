"""Everyone who plays here: choosing, adding, changing, removing and bringing back."""

from functools import partial

from game.controller.matches.transfers import Transfers
from game.controller.people.household import Household
from game.i18n.language import _, date_and_time, ngettext, pgettext
from game.i18n.match_words import match_title
from game.model.ownership import Transfer, TransferKind
from game.model.people import Person
from game.ui.draw.theme import Style
from game.ui.scenes.household.merging import MergeDialog
from game.ui.scenes.household.person import PersonDialog
from game.ui.shell.dialogs import Question
from game.ui.shell.scene import Page, Shell
from game.ui.widgets.base import Widget
from game.ui.widgets.buttons import Button, Tile, small_button
from game.ui.widgets.faces import Face
from game.ui.widgets.household import name_of
from game.ui.widgets.label import CENTRE, Label, heading, note
from game.ui.widgets.layout import Column, Flow, Padded, Panel, Row, Sized, Space

_MATCHES_NAMED = 3  # of a gift


class PeopleScene(Page):
    on_sheet = False

    def __init__(self, shell: Shell, household: Household, transfers: Transfers) -> None:
        super().__init__(shell)
        self._transfers = transfers
        self._household = household
        self.first_focus = f"who:{household.current.id}"

    def title(self) -> str:
        return _("Who is playing?")

    def body(self) -> Widget:
        household = self._household
        cards = [
            Sized(self._card(each), 176 if self._is_tight else 214) for each in household.people
        ]
        removed = [self._removed(e) for e in household.everyone if e not in household.people]
        gone = Panel(Column([heading(_("Removed players")), Flow(removed, 20)], 6), 14)
        moves = list(map(self._transfer, self._transfers.made()))
        moved = Panel(Column([heading(_("Merged and given")), *moves], 6), 14)
        above = 4 if removed or moves or len(cards) > 3 else 24 if self._is_tight else 90
        parts = [Flow(cards, 16, CENTRE), gone if removed else None, moved if moves else None]
        return Padded(Column(parts, 18), 0, above)

    def footer(self) -> Widget:
        words = Label(_("Each player has their own settings, matches and progress."), Style.SMALL)
        add = Button(_("Add a player"), self.routes.add_person, "add", primary=True)
        merge = small_button(_("Merge two players"), self._merge, "merge")
        said = Space() if self._is_tight else Flow([Panel(words, 10)])
        return Row([said.growing(), merge if len(self._household.people) > 1 else None, add])

    @property
    def _is_tight(self) -> bool:
        return self.display.theme.size[1] < self.display.theme.px(600)

    def _name(self, person: Person) -> str:
        return name_of(person, is_alone=len(self._household.everyone) == 1)

    def _card(self, person: Person) -> Widget:
        household, name = self._household, self._name(person)
        face = Flow([Face(person.portrait, 110 if self._is_tight else 170)], align=CENTRE)
        style = Style.BOLD if self._is_tight else Style.HEADING
        tile = Tile(
            Column([face, Label(name, style, align=CENTRE, one_line=True)], 4),
            partial(self._choose, person),
            f"who:{person.id}",
            selected=person == household.current,
            padding=(8, 9),
        )
        edit = small_button(_("Change"), partial(self._edit, person), f"edit:{person.id}")
        remove = small_button(_("Remove"), partial(self._ask, person), f"remove:{person.id}")
        buttons = [edit, remove] if len(household.people) > 1 else [edit]
        return Column([tile, Flow(buttons, 6, CENTRE)], 9)

    def _removed(self, person: Person) -> Widget:
        restore = self.changing(partial(self._household.restore, person.id))
        text = _("Bring back {name}").format(name=self._name(person))
        return Row([Face(person.portrait, 48), small_button(text, restore, f"restore:{person.id}")])

    def _transfer(self, transfer: Transfer) -> Widget:
        names = {each.id: name_of(each) for each in self._household.known}
        source = names.get(transfer.source, _("Guest"))
        target = names.get(transfer.target, _("a guest"))
        text, which = _("{source} was merged into {target}."), []
        if transfer.kind is TransferKind.GIFT:
            text = ngettext(
                "{count} match went from {source} to {target}.",
                "{count} matches went from {source} to {target}.",
                len(transfer.seats),
            )
            which = [
                f"{match_title(each)} · {date_and_time(each.updated)}"
                for each in self._transfers.matches_of(transfer, _MATCHES_NAMED)
            ]
            if which and len(transfer.seats) > len(which):
                which[-1] += " …"
        words = Label(text.format(source=source, target=target, count=len(transfer.seats)))
        undo = self.changing(partial(self._transfers.undo, transfer))
        return Row(
            [
                Column([words, *map(note, which)], 0).growing(),
                small_button(pgettext("a merge or a gift", "Undo"), undo, f"undo:{transfer.id}"),
            ]
        )

    def _merge(self) -> None:
        self.stack.push(MergeDialog(self.shell, self._household, self._transfers))

    def _choose(self, person: Person) -> None:
        self._household.switch(person.id)
        self.routes.menu()

    def _edit(self, person: Person) -> None:
        self.stack.push(PersonDialog(self.shell, self._household, person))

    def _ask(self, person: Person) -> None:
        def remove() -> None:
            self._household.remove(person.id)
            self.refresh()

        title = _("Remove {name}?").format(name=self._name(person))
        text = _("Their matches and progress are kept, and this page can bring them back.")
        self.stack.push(Question(self.shell, title, text, {_("Cancel"): None, _("Remove"): remove}))
