"""The slip on New game that leads to the options, and says what has been changed there."""

from collections.abc import Callable

from game.ai.loader import COMPILE_COMMAND
from game.ai.players import is_compiled
from game.controller.new_game.setup import HandVisibility, Setup
from game.engine.rules import ONE_ROUND
from game.engine.shuffle import name_deal_code
from game.i18n.house_words import describe_changes
from game.i18n.language import _, ngettext
from game.i18n.match_words import seating_name
from game.model.settings import HOME
from game.ui.draw.text import Type
from game.ui.draw.theme import Style, Theme
from game.ui.scenes.setup.laid_table import Room
from game.ui.scenes.setup.terms import hands_name, place_name
from game.ui.shell.display import Display
from game.ui.widgets.base import Widget
from game.ui.widgets.buttons import Icon, PaperTile
from game.ui.widgets.label import Label
from game.ui.widgets.layout import Column, Middle, Row


class _Changes(Label):
    """As many as fit on two lines, and a count of the rest. All of them are spoken."""

    def __init__(self, changes: list[str], style: Style) -> None:
        super().__init__(" · ".join(changes), style, "accent")
        self._changes = changes

    def height(self, theme: Theme, width: int) -> int:
        for shown in range(len(self._changes), 0, -1):
            rest = len(self._changes) - shown
            more = ngettext("and {count} more", "and {count} more", rest).format(count=rest)
            self.text = " · ".join([*self._changes[:shown], *[more] * bool(rest)])
            if len(Type.of(theme, self._style).wrap(self.text, width)) <= 2:
                break
        return super().height(theme, width)

    def spoken(self) -> str:
        return ". ".join(self._changes) + "."


def _changes(setup: Setup, display: Display) -> list[str]:
    """Whatever is unusual, but for the teams and the target, which the slip always says."""
    game, pair = setup.rule_set.id, _("{name}: {value}").format
    changes = []
    if setup.hands_in_force is not HandVisibility.HIDDEN:
        changes.append(pair(name=_("Hands"), value=hands_name(setup.hands_in_force)))
    if setup.shared_undo and setup.may_share_undo:
        changes.append(pair(name=_("Undo"), value=_("Allowed")))
    if setup.deal_code is not None:
        changes.append(_("Deal code: {code}").format(code=name_deal_code(setup.deal_code)))
    house = {key: value for key, value in setup.house.items() if key != "target"}
    changes += describe_changes(house, display.art(game).deck.names)
    if display.settings.place != HOME:
        changes.append(pair(name=_("Place"), value=place_name(display.scenery(game))))
    return changes


def _notes(setup: Setup) -> list[str]:
    notes = []
    if not is_compiled():
        text = _("The computer plays less well until you install a C compiler and run: {command}")
        notes.append(text.format(command=COMPILE_COMMAND))
    if deal := setup.unusual_deal:
        table, hands = deal
        text = _("{table} cards on the table; hands of {first}, then {last}.")
        notes.append(text.format(table=table, first=hands[0], last=hands[-1]))
    return notes


def options_slip(
    setup: Setup, display: Display, room: Room, action: Callable[[], object]
) -> Widget:
    target, game = setup.rules.target, setup.rule_set
    length = _("One round") if target == ONE_ROUND else _("To {target} points")
    terms = (setup.house_name if setup.house else "", seating_name(setup.seating))
    headline = " · ".join([*filter(None, terms), length.format(target=target)])
    if changes := [*_notes(setup), *_changes(setup, display)]:
        line: Label = _Changes(changes, Style.SMALL_BOLD if room.is_ample else Style.TINY_BOLD)
    else:
        line = Label(_(game.summary), Style.SMALL if room.is_ample else Style.TINY, "quiet")
    style = Style.BOLD if room.is_ample else Style.SMALL_BOLD
    words = Column([Label(headline, style, one_line=True), line], 0)
    title = _("Rules and options")
    invitation = Row([Icon("pencil", 20, "accent"), Label(title, style, "accent")], 5)
    return PaperTile(
        Middle(Row([words.growing(), invitation], 12)),
        action,
        "options",
        padding=(room.between(13, 22), 3),
        name=f"{title}. {words.spoken()}",
    )
