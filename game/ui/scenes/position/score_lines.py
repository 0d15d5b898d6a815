"""The lines of a form that take the target and each side's score before a round."""

from collections.abc import Callable, Mapping
from functools import partial

from game.controller.new_game.setup import Setup
from game.engine.rules import ONE_ROUND
from game.engine.seating import Side
from game.i18n.card_names import CardNames
from game.i18n.house_words import value_name
from game.i18n.language import _
from game.rulesets.house import HIGHEST_TARGET
from game.ui.widgets.base import Widget
from game.ui.widgets.buttons import Button, choice, setting
from game.ui.widgets.layout import Row, Sized, Space
from game.ui.widgets.text_field import TextField


def score_lines(
    setup: Setup,
    scores: dict[Side, int],
    sides: Mapping[Side, str],
    changed: Callable[[], object],
    unsaid: str,
) -> list[Widget]:
    """They change `setup` and `scores`. `unsaid` stands for a score that is not entered."""

    def aim_at(target: int) -> None:
        setup.turn("target", target)
        changed()

    def enter(side: Side, text: str) -> None:
        if digits := "".join(filter(str.isdecimal, text)):
            scores[side] = min(int(digits), HIGHEST_TARGET)
        else:
            scores.pop(side, None)
        changed()

    def line(side: Side, name: str) -> Widget:
        title, score = _("Score before the round: {side}").format(side=name), scores.get(side)
        text, typed = "" if score is None else str(score), partial(enter, side)
        field = TextField(f"score:{side}", title, text, typed, placeholder=unsaid, longest=3)
        fewer = partial(typed, str(score - 1) if score else "")
        more = partial(typed, str((score or 0) + 1))
        steps = (("minus", _("One point fewer"), fewer), ("plus", _("One point more"), more))
        minus, plus = (
            _Step(field, words, act, f"{symbol}:{side}", symbol) for symbol, words, act in steps
        )
        return setting(title, Row([minus, Sized(field, 70), plus, Space().growing()], 6))

    names, target = CardNames.of(setup.rule_set), setup.rules.target
    targets = {each: value_name("target", each, names) for each in setup.targets}
    return [
        setting(_("Target"), choice("target", _("Target"), targets, target, aim_at)),
        *(line(side, name) for side, name in sides.items() if target != ONE_ROUND),
    ]


class _Step(Button):
    repeats = True

    def __init__(
        self, field: Widget, text: str, action: Callable[[], object], key: str, symbol: str
    ) -> None:
        super().__init__(text, action, key, symbol=symbol, only_symbol=True, padding=(12, 8))
        self._field = field

    def spoken(self) -> str:
        return f"{self._field.spoken()}. {self.text}"
