"""The foot of the title screen: who is playing, and the way out."""

from functools import partial

from game.controller.people.household import Household
from game.i18n.language import _
from game.model.people import Person
from game.ui.draw.theme import Style
from game.ui.shell.scene import Scene
from game.ui.widgets.base import Widget
from game.ui.widgets.buttons import Button
from game.ui.widgets.household import NameTag
from game.ui.widgets.layout import Row, Space

_FEWEST_TAGS, _TAG = 3, 138  # the design units that a usual name needs
_GAP, _MARGINS = 8, 22


def foot(scene: Scene, household: Household, *, is_tight: bool) -> Widget:
    routes, theme, people = scene.routes, scene.display.theme, household.people
    button = partial(Button, style=Style.SMALL_BOLD, padding=(8 if is_tight else 12, 8))
    more = (
        button(_("Add a player"), routes.add_person, "add-person")
        if len(people) == 1
        else button(_("Players"), routes.people, "people")
    )
    leave = button(_("Quit"), routes.quit, "quit")
    buttons = more.width(theme) + leave.width(theme)
    room = (theme.size[0] - buttons) / theme.unit - _MARGINS - 2 * _GAP
    return Row([*_tags(scene, household, room, is_tight), more, Space().growing(), leave], _GAP)


def _tags(scene: Scene, household: Household, room: float, is_tight: bool) -> list[NameTag]:
    routes, theme, people = scene.routes, scene.display.theme, household.people
    is_alone, is_nameless = len(people) == 1, household.is_one_nameless_person

    def choose(person: Person) -> None:
        if is_nameless:
            routes.name_oneself()
        elif person == household.current:
            routes.people()
        else:
            household.switch(person.id)
            scene.enter()

    shown = people[: max(_FEWEST_TAGS, int(room // _TAG))]
    if household.current not in shown:
        shown[-1] = household.current
    tags = [
        NameTag(
            each,
            partial(choose, each),
            is_chosen=each == household.current and not is_alone,
            is_alone=is_alone,
            size=30 if is_tight else 44,
            invitation=_("Your name") if is_nameless else "",
        )
        for each in shown
    ]
    # Short names leave their room to long ones.
    for place, tag in enumerate(sorted(tags, key=lambda each: each.width(theme))):
        tag.widest = min(tag.widest, room / (len(tags) - place) - _GAP)
        room -= tag.width(theme) / theme.unit + _GAP
    return tags
