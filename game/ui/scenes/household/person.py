"""A person's name and portrait, for a newcomer or for someone who is already here."""

from functools import partial
from itertools import count

from game.controller.people.household import Household
from game.i18n.language import _
from game.i18n.narration import default_name
from game.i18n.phrases import describe_problem
from game.model.names import LONGEST_TYPED_NAME, clean_name
from game.model.people import Person, free_portrait
from game.problem import Problem
from game.ui.draw.theme import Style
from game.ui.shell.dialogs import Question
from game.ui.shell.scene import Dialog, Shell
from game.ui.widgets.base import Widget
from game.ui.widgets.buttons import Button
from game.ui.widgets.faces import Face
from game.ui.widgets.household import name_of, portrait_grid
from game.ui.widgets.label import CENTRE, Label
from game.ui.widgets.layout import Column, Flow, Padded, Sized
from game.ui.widgets.text_field import TextField


class PersonDialog(Dialog):
    """Nothing changes until Done."""

    first_focus = "name"
    widest = 690

    def __init__(
        self,
        shell: Shell,
        household: Household,
        person: Person | None = None,
        *,
        asks_who: bool = False,
        takes_over: bool = True,
    ) -> None:
        """With `asks_who`, a newcomer may be the nameless player who has been here all along."""
        super().__init__(shell)
        self._asks_who = asks_who
        self._takes_over = takes_over
        self._household = household
        self._person = person
        self._portrait = person.portrait if person else free_portrait(household.everyone)
        self._has_picked_portrait = False
        self._complaint = ""
        name = self._offered_name = person.name if person else _spare_name(household)
        longest = max(LONGEST_TYPED_NAME, len(name))
        self._field = TextField("name", _("Name"), name, submit=self._submit, longest=longest)
        self._field.select_all()

    def title(self) -> str:
        return _("Name and portrait") if self._person else _("New player")

    def header(self) -> Widget:
        line = [Face(self._portrait, 44), Label(_("Name"), Style.BOLD), Sized(self._field, 260)]
        complaint = Label(self._complaint, Style.SMALL_BOLD, "warning", CENTRE)
        return Padded(
            Column([Flow(line, 12, CENTRE), complaint if self._complaint else None], 2), 0, 2
        )

    def body(self) -> Widget:
        return portrait_grid(self._portrait, self._choose, 84)

    def buttons(self) -> list[Widget | None]:
        return [
            Button(_("Done"), self._submit, "done", primary=True),
            Button(_("Cancel"), self.back, "cancel"),
        ]

    @property
    def typing_field(self) -> TextField:
        return self._field

    def on_text(self, text: str) -> None:
        """A name can still be typed after a portrait has been clicked."""
        if text.strip() and self.layer.focused is not self._field:
            self.layer.focus(self._field)
        super().on_text(text)

    def _choose(self, portrait: str) -> None:
        self._portrait, self._has_picked_portrait = portrait, True
        self.refresh()

    def _submit(self) -> None:
        name = self._field.text
        is_newcomer = self._person is None and name != self._offered_name
        if is_newcomer and self._asks_who and clean_name(name):
            self._ask_who(clean_name(name))
        else:
            self._keep(self._person)

    def _ask_who(self, name: str) -> None:
        nameless = self._household.current
        text = _(
            "Someone has been playing here without a name. If it was not {name}, "
            "those matches and the album will be under “{other}”."
        ).format(name=name, other=name_of(nameless))
        answers = {
            _("No, someone else"): partial(self._keep, None),  # first: it gives nothing away
            _("Yes, that was {name}").format(name=name): partial(self._keep, nameless),
        }
        title = _("Has {name} played here already?").format(name=name)
        self.stack.push(Question(self.shell, title, text, answers))

    def _keep(self, person: Person | None) -> None:
        household, name = self._household, self._field.text
        try:
            if person is None:
                newcomer = household.add(name, self._portrait)
                if self._takes_over:
                    household.switch(newcomer.id)
            else:
                if name != person.name:
                    household.rename(person.id, name)
                if self._has_picked_portrait and self._portrait != person.portrait:
                    household.set_portrait(person.id, self._portrait)
        except Problem as problem:
            self._complaint = describe_problem(problem)
            self.voice.speech.say(self._complaint, interrupt=True)
            self.refresh()
            self.layer.focus(self._field)
        else:
            self.stack.pop()
            if person is None:
                self.routes.welcome(newcomer)


def _spare_name(household: Household) -> str:
    """Typing replaces it. A controller, which cannot type, can keep it."""
    names = (default_name(n, is_only_person=False) for n in count(len(household.everyone)))
    return next(name for name in names if not household.called(name))
