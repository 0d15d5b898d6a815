"""Everything that is one click below New game: the match's terms, and the house rules."""

from functools import partial
from pathlib import Path

from game.controller.new_game.house_rules import HouseSets
from game.controller.new_game.setup import Setup
from game.controller.people.preferences import Preferences
from game.i18n.house_words import describe_changes, group_name, switch_help, switch_name, value_name
from game.i18n.language import _
from game.model.names import clean_name
from game.rulesets.house import Group, HouseRules, Switch, Value
from game.ui.draw.theme import Style
from game.ui.scenes.setup.kept_sets import KeptSets, set_browser
from game.ui.scenes.setup.terms import MatchTermsForm
from game.ui.shell.dialogs import Question, TextPrompt, message
from game.ui.shell.scene import Page, Shell
from game.ui.widgets.base import Widget
from game.ui.widgets.buttons import Button, choice, form, index_tabs, setting, small_button
from game.ui.widgets.label import Label
from game.ui.widgets.layout import Column, Flow, Panel, Row

_TERMS = "match"


class OptionsScene(Page):
    first_focus = "done"

    def __init__(
        self, shell: Shell, setup: Setup, sets: HouseSets, preferences: Preferences
    ) -> None:
        super().__init__(shell)
        self._sets = sets
        self._setup = setup
        self._has_sets = False
        self._terms = MatchTermsForm(self, setup, preferences)
        self._tab = _TERMS

    def enter(self) -> None:
        self._has_sets = bool(self._sets.all())
        super().enter()

    def title(self) -> str:
        return _("Options: {game}").format(game=_(self._setup.rule_set.name))

    def tabs(self) -> Widget:
        names, tabs = self.display.art(self._setup.rule_set.id).deck.names, {_TERMS: _("The match")}
        for group in Group:
            if switches := self._switches(group):
                changed = sum(each.key in self._setup.house for each in switches)
                tabs[group] = group_name(group, names) + (f" ({changed})" if changed else "")
        return index_tabs(_("Options"), tabs, self._tab, self._turn_to)

    def body(self) -> Widget:
        if self._tab == _TERMS:
            return self._terms.form()
        page = form([self._switch(each) for each in self._switches(self._tab)])
        return Column([self._differences(), page], 12)

    def footer(self) -> Widget:
        setup = self._setup
        rules = partial(self.routes.rules, setup.rules, setup.seating, setup.house_name)
        reset = small_button(_("Reset"), self.changing(setup.clear_house_rules), "reset")
        extras = [
            small_button(_("Rules"), rules, "rules"),
            small_button(_("Keep as a set"), self._ask_for_name if setup.house else None, "keep"),
            self._sets_button(),
            None if self._tab == _TERMS else reset,
        ]
        return Row([Flow(extras).growing(), Button(_("Done"), self.back, "done", primary=True)])

    def _sets_button(self) -> Button:
        """The dialog of sets opens files too."""
        if self._has_sets:
            kept = partial(KeptSets, self.shell, self._setup, self._sets)
            return small_button(_("Your sets"), lambda: self.stack.push(kept()), "sets")
        browser = set_browser(self.shell, self._open)
        return small_button(_("Open a file"), lambda: self.stack.push(browser), "open")

    def _turn_to(self, tab: str) -> None:
        self._tab = tab
        self.layer.rewind()
        self.refresh()

    def _switches(self, group: str) -> list[Switch]:
        """The target is on the first tab."""
        return [e for e in self._setup.switches if e.group == group and e.key != "target"]

    def _differences(self) -> Widget:
        """Always there, so that a first change moves nothing under the pointer."""
        setup = self._setup
        changes = describe_changes(setup.house, self.display.art(setup.rule_set.id).deck.names)
        if not changes:
            return Panel(Label(_("These are the game’s usual rules."), Style.SMALL_BOLD), 10)
        text = _("Changed — {changes}").format(changes=" · ".join(changes))
        return Panel(Label(text, Style.SMALL_BOLD, "accent"), 10, marked=True)

    def _switch(self, switch: Switch) -> Widget:
        setup, key = self._setup, switch.key
        names = self.display.art(setup.rule_set.id).deck.names
        title = switch_name(key, names)

        def turn(value: Value) -> None:
            setup.turn(key, value)
            self.refresh()

        options = {value: value_name(key, value, names) for value in switch.values}
        control = choice(key, title, options, switch.value_in(setup.rules), turn)
        if key in setup.house:
            title = _("{name} (changed)").format(name=title)
        return setting(title, control, switch_help(key, names))

    def _ask_for_name(self) -> None:
        self.stack.push(
            TextPrompt(self.shell, _("Name these rules"), self._setup.house_name, self._name)
        )

    def _name(self, text: str) -> None:
        house = self._setup.as_house_rules(clean_name(text) or _("House rules"))
        if self._sets.would_replace_another(house):
            text = _("A set called “{name}” already exists.").format(name=house.name)
            answers = {_("Cancel"): None, _("Replace"): partial(self._keep, house)}
            self.stack.push(Question(self.shell, _("Are you sure?"), text, answers))
        else:
            self._keep(house)

    def _keep(self, house: HouseRules) -> None:
        self._sets.keep(house, self._setup)
        text = _("To play by these rules again, choose “{name}” under More games, on New game.")
        text = text.format(name=house.name)
        self.stack.push(message(self.shell, text, _("Rules kept")))

    def _open(self, path: Path) -> None:
        self._sets.open_file(path, self._setup)
        self.enter()
