"""Each of an activity's commands as a button: where it stands, its symbol and its key."""

from enum import Enum, auto
from typing import NamedTuple

from game.controller.activities.controls import Command, Control
from game.i18n.card_names import CardNames
from game.i18n.phrases import say
from game.ui.draw.theme import Theme
from game.ui.platform.actions import Action
from game.ui.table.overlay.overlay import GAP, corner_button
from game.ui.widgets.base import Widget
from game.ui.widgets.buttons import Button
from game.ui.widgets.layout import Flow


class ButtonPlace(Enum):
    TOP_LEFT = auto()
    BY_THE_HAND = auto()
    WITH_THE_SLIP = auto()  # even where a panel holds the others


class _Words(Enum):
    ALWAYS = auto()
    WITH_ROOM = auto()
    NEVER = auto()


class _Look(NamedTuple):
    spot: ButtonPlace | None  # None for one that has only a key
    key: str = ""
    symbol: str = ""
    words: _Words = _Words.ALWAYS
    shortcuts: tuple[Action, ...] = ()


_LEFT, _HAND, _SLIP = ButtonPlace
_LOOKS = {
    Command.MENU: _Look(_LEFT, "menu", "menu", _Words.NEVER),
    Command.BACK: _Look(_LEFT, "back", "back", _Words.WITH_ROOM),
    Command.LEAVE: _Look(_LEFT, "leave", "back", _Words.WITH_ROOM),
    Command.RULES: _Look(_LEFT, "rules", "book", _Words.NEVER, (Action.RULES,)),
    Command.SAVE: _Look(None, shortcuts=(Action.SAVE_AS,)),
    Command.UNDO: _Look(_HAND, "undo", "undo", _Words.NEVER, (Action.UNDO,)),
    Command.REDO: _Look(_HAND, "redo", "redo", _Words.NEVER, (Action.REDO,)),
    Command.MEMORY: _Look(_HAND, "cards", "memory", _Words.NEVER, (Action.MEMORY,)),
    Command.HINT: _Look(_HAND, "hint", "hint", _Words.WITH_ROOM, (Action.HINT,)),
    Command.WHY: _Look(_HAND, "why", shortcuts=(Action.HINT,)),
    Command.SHOW_WHY: _Look(_SLIP, "why", "hint", _Words.WITH_ROOM, (Action.HINT,)),
    Command.ANSWER: _Look(_HAND, "answer", "hint", _Words.WITH_ROOM, (Action.HINT,)),
    Command.BOARD: _Look(_HAND, "board", "table", _Words.WITH_ROOM, (Action.HINT,)),
    Command.AGAIN: _Look(_HAND, "again", "again", _Words.NEVER, (Action.UNDO,)),
    Command.EARLIER: _Look(_HAND, "earlier", "back", _Words.NEVER, (Action.UNDO,)),
    Command.LATER: _Look(_HAND, "later", "forward", _Words.NEVER, (Action.REDO,)),
    Command.HANDS: _Look(_HAND, "hands", "eye", _Words.NEVER),
    Command.PREVIOUS: _Look(_HAND, "previous", "back", _Words.NEVER, (Action.LEFT,)),
    Command.PLAY_ON: _Look(_HAND, "autoplay", "play", _Words.NEVER),
    Command.PAUSE: _Look(_HAND, "autoplay", "pause", _Words.NEVER),
    Command.NEXT: _Look(_HAND, "next", "forward", _Words.NEVER, (Action.RIGHT,)),
    Command.GO_ON: _Look(_SLIP, "next", shortcuts=(Action.ACCEPT,)),
}


def control_for(action: Action, controls: list[Control]) -> Control | None:
    return next((each for each in controls if action in _LOOKS[each.command].shortcuts), None)


def buttons_at(
    spot: ButtonPlace, controls: list[Control], names: CardNames, theme: Theme, room: float
) -> list[Widget]:
    """With their words, if those fit in `room` pixels."""
    here = [each for each in controls if _LOOKS[each.command].spot is spot]
    if why := next((each for each in here if each.command is Command.WHY), None):
        here = [why if each.command is Command.HINT else each for each in here if each is not why]
    worded: list[Widget] = [_button(each, names, has_room=True) for each in here]
    if Flow(worded, GAP).width(theme) <= room:
        return worded
    return [_button(each, names, has_room=False) for each in here]


def _button(control: Control, names: CardNames, *, has_room: bool) -> Button:
    look, text = _LOOKS[control.command], say(control.label, names)
    if control.command is Command.GO_ON:
        return Button(text, control.act, look.key, primary=True, padding=(20, 6))
    bare = look.words is _Words.NEVER or (look.words is _Words.WITH_ROOM and not has_room)
    return corner_button(text, control.act, look.key, look.symbol, bare=bare)
