"""Each of an activity's commands as a button: where it stands, its symbol and its key."""

from enum import Enum, auto
from typing import NamedTuple

from game.controller.activities.controls import Command, Control
from game.i18n.card_names import CardNames
from game.i18n.phrases import say
from game.ui.platform.actions import Action
from game.ui.table.bars import rail_button
from game.ui.widgets.base import Widget
from game.ui.widgets.buttons import Button


class Spot(Enum):
    BEFORE_HEADING = auto()
    AFTER_HEADING = auto()
    BOTTOM = auto()


class _Words(Enum):
    ALWAYS = auto()
    UNLESS_ZOOMED = auto()
    NEVER = auto()


class _Look(NamedTuple):
    spot: Spot | None  # None for one that has only a key
    key: str = ""
    symbol: str = ""
    words: _Words = _Words.ALWAYS
    shortcuts: tuple[Action, ...] = ()


_LEFT, _RIGHT, _BOTTOM = Spot
_LOOKS = {
    Command.MENU: _Look(_LEFT, "menu", "menu", _Words.UNLESS_ZOOMED),
    Command.BACK: _Look(_LEFT, "back", "back"),
    Command.LEAVE: _Look(_LEFT, "leave", "back"),
    Command.RULES: _Look(_LEFT, "rules", "book", shortcuts=(Action.RULES,)),
    Command.SAVE: _Look(None, shortcuts=(Action.SAVE_AS,)),
    Command.UNDO: _Look(_RIGHT, "undo", "undo", _Words.NEVER, (Action.UNDO,)),
    Command.REDO: _Look(_RIGHT, "redo", "redo", _Words.NEVER, (Action.REDO,)),
    Command.MEMORY: _Look(_RIGHT, "cards", "cards", _Words.NEVER, (Action.MEMORY,)),
    Command.HINT: _Look(_RIGHT, "hint", "hint", _Words.UNLESS_ZOOMED, (Action.HINT,)),
    Command.ANSWER: _Look(_RIGHT, "answer", "hint", shortcuts=(Action.HINT,)),
    Command.HANDS: _Look(_RIGHT, "hands"),
    Command.PREVIOUS: _Look(_BOTTOM, "previous", "back", _Words.NEVER, (Action.LEFT,)),
    Command.PLAY_ON: _Look(_BOTTOM, "autoplay", "play", _Words.NEVER),
    Command.PAUSE: _Look(_BOTTOM, "autoplay", "pause", _Words.NEVER),
    Command.NEXT: _Look(_BOTTOM, "next", "forward", _Words.NEVER, (Action.RIGHT, Action.ACCEPT)),
    Command.GO_ON: _Look(_BOTTOM, "next", shortcuts=(Action.ACCEPT,)),
}


def control_for(action: Action, controls: list[Control]) -> Control | None:
    return next((each for each in controls if action in _LOOKS[each.command].shortcuts), None)


def buttons_at(
    spot: Spot, controls: list[Control], names: CardNames, *, is_zoomed: bool
) -> list[Widget]:
    return [
        _button(each, names, is_zoomed) for each in controls if _LOOKS[each.command].spot is spot
    ]


def _button(control: Control, names: CardNames, is_zoomed: bool) -> Button:
    look, text = _LOOKS[control.command], say(control.label, names)
    if control.command is Command.GO_ON:
        return Button(text, control.act, look.key, primary=True, padding=(20, 7))
    bare = look.words is _Words.NEVER or (look.words is _Words.UNLESS_ZOOMED and is_zoomed)
    return rail_button(text, control.act, look.key, look.symbol, bare=bare)
