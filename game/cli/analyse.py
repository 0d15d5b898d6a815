"""The `analyse` request: every legal move with its value and the coach's reason."""

from game.cli.notation import move_answer
from game.coach.hints import advise
from game.engine.view import View
from game.i18n.advice import explain
from game.i18n.card_names import CardNames

_DIGITS = 3  # far finer than the search's noise


def _rounded(figure: float) -> float:
    return round(figure, _DIGITS) + 0.0  # no minus zero


def analysis_of(view: View, seed: int) -> dict[str, object]:
    moves = [
        {
            **move_answer(advice.move),
            "value": _rounded(advice.value),
            "error": _rounded(advice.error),
            **({} if advice.win is None else {"win": advice.win}),
            "chances": {line.value: _rounded(chance) for line, chance in advice.chances.items()},
            "why": explain(advice, CardNames()),
        }
        for advice in advise(view, seed)
    ]
    return {"moves": moves}
