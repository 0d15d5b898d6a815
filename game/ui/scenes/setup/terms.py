"""The terms of a match: its teams, target, open hands, undo, place and deal code."""

from collections.abc import Callable
from datetime import date
from functools import partial
from typing import TypeVar

from game.controller.new_game.setup import HandVisibility, Setup, open_hands_note
from game.controller.people.preferences import Preferences
from game.engine.shuffle import code_of_the_day, name_deal_code, parse_deal_code
from game.i18n.house_words import value_name
from game.i18n.language import _
from game.model.places import Place, places
from game.model.settings import PLAIN
from game.rulesets.house import HIGHEST_TARGET
from game.ui.draw.scenery import Scenery
from game.ui.draw.theme import Style
from game.ui.shell.dialogs import Question, TextPrompt
from game.ui.shell.scene import Dialog, Scene, Shell
from game.ui.widgets.base import Widget
from game.ui.widgets.buttons import Button, Tile, choice, form, setting, small_button
from game.ui.widgets.label import Label
from game.ui.widgets.layout import Flow, Padded, Row
from game.ui.widgets.postcards import Postcard, place_choice

T = TypeVar("T")
_OTHER_TARGET = -1


def teams_name(teams: int) -> str:
    return _("{count} teams").format(count=teams) if teams else _("Each alone")


def hands_name(hands: HandVisibility) -> str:
    names = {
        HandVisibility.HIDDEN: _("Hidden"),
        HandVisibility.PARTNERS: _("Open to partners"),
        HandVisibility.OPEN: _("Open to all"),
    }
    return names[hands]


def place_name(scenery: Scenery) -> str:
    return _(scenery.name) if isinstance(scenery, Place) else _("Plain table")


def _target_choice(scene: Scene, setup: Setup) -> Widget:
    def check(text: str) -> str:
        is_valid = text.isdecimal() and 1 <= int(text) <= HIGHEST_TARGET
        return (
            ""
            if is_valid
            else _("Type a number from 1 to {highest}.").format(highest=HIGHEST_TARGET)
        )

    def choose(target: int) -> None:
        if target == _OTHER_TARGET:
            scene.stack.push(
                TextPrompt(scene.shell, _("Target"), "", lambda t: choose(int(t)), check=check)
            )
        else:
            setup.turn("target", target)
            scene.refresh()

    names = scene.display.art(setup.rule_set.id).deck.names
    targets = {each: value_name("target", each, names) for each in setup.targets}
    current = setup.rules.target
    return choice("target", _("Target"), {**targets, _OTHER_TARGET: _("Other…")}, current, choose)


class MatchTermsForm:
    def __init__(self, scene: Scene, setup: Setup, preferences: Preferences) -> None:
        self._scene = scene
        self._setup = setup
        self._preferences = preferences

    def form(self) -> Widget:
        """A line is left out where these players have no choice."""
        setup = self._setup
        code = _("Fresh shuffle") if setup.deal_code is None else name_deal_code(setup.deal_code)
        return form(
            [
                self._teams(),
                setting(_("Target"), _target_choice(self._scene, setup)),
                self._hands(),
                self._undo(),
                setting(_("Place"), Flow([self._place()])),
                setting(_("Deal code"), Flow([small_button(code, self._choose_packs, "code")])),
            ]
        )

    def _applying(self, change: Callable[[T], object]) -> Callable[[T], None]:
        return lambda value: self._scene.changing(partial(change, value))()

    def _teams(self) -> Row | None:
        setup, seating = self._setup, self._setup.seating
        offered = [each for each in setup.rule_set.seatings if each.players == seating.players]
        if len(offered) == 1:
            return None
        teams = {each.teams: teams_name(each.teams) for each in offered}
        choose = self._applying(partial(setup.seat, seating.players))
        return setting(_("Teams"), choice("teams", _("Teams"), teams, seating.teams, choose))

    def _hands(self) -> Row | None:
        offered = {each: hands_name(each) for each in self._setup.hands_offered}
        if len(offered) == 1:
            return None
        about = _(open_hands_note(self._setup.players))
        return self._agreement("hands", _("Hands"), offered, self._setup.hands_in_force, about)

    def _undo(self) -> Row | None:
        if not self._setup.may_share_undo:
            return None
        offered = {False: _("Not allowed"), True: _("Allowed")}
        return self._agreement("shared_undo", _("Undo"), offered, self._setup.shared_undo)

    def _agreement(
        self, key: str, title: str, options: dict[T, str], chosen: T, about: str = ""
    ) -> Row:
        choose = self._applying(partial(setattr, self._setup, key))
        return setting(title, choice(key, title, options, chosen, choose), about)

    def _place(self) -> Tile:
        scene = self._scene
        scenery = scene.display.scenery(self._setup.rule_set.id)
        name = place_name(scenery)
        return Tile(
            Row([Postcard(scenery, 64, 36), Padded(Label(name, Style.SMALL_BOLD), 9, 0)], 0),
            lambda: scene.stack.push(_PlaceChoice(scene.shell, self._setup, self._preferences)),
            "place",
            padding=(4, 4),
            name=_("{name}: {value}").format(name=_("Place"), value=name),
        )

    def _choose_packs(self) -> None:
        today, shell = date.today(), self._scene.shell
        set_code = self._applying(partial(setattr, self._setup, "deal_code"))
        prompt = TextPrompt(
            shell,
            _("Deal code"),
            "",
            lambda text: set_code(parse_deal_code(text)),
            check=_check_code,
        )
        answers = {
            _("Fresh shuffle"): lambda: set_code(None),
            _("Deal of the day"): lambda: set_code(
                code_of_the_day(today.year, today.month, today.day)
            ),
            _("Type a code"): lambda: shell.stack.push(prompt),
        }
        text = _(
            "The same code gives the same packs on any computer. "
            "The table’s menu shows each match’s code."
        )
        shell.stack.push(Question(shell, _("Deal code"), text, answers))


def _check_code(text: str) -> str:
    try:
        parse_deal_code(text)
    except ValueError:
        return _("A deal code has twelve letters and digits, like {example}.").format(
            example=name_deal_code(0x5C09A15E77EBE11)
        )
    return ""


class _PlaceChoice(Dialog):
    widest = 920

    def __init__(self, shell: Shell, setup: Setup, preferences: Preferences) -> None:
        super().__init__(shell)
        self._home = places()[setup.rule_set.home]
        self._preferences = preferences
        settings = self.display.settings
        is_plain = settings.place == PLAIN
        self.first_focus = f"felt:{settings.felt}" if is_plain else f"place:{settings.place}"

    def title(self) -> str:
        return _("Where shall we play?")

    def body(self) -> Widget:
        return place_choice(self.display.settings, self._home, self._choose)

    def buttons(self) -> list[Widget | None]:
        return [Button(_("Cancel"), self.back, "cancel")]

    def _choose(self, **changes: object) -> None:
        self.stack.pop()
        self._preferences.change(**changes)
