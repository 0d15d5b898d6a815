"""The `analyse` request: every legal move with its value and the coach's reason."""

from game.cli.notation import move_answer
from game.coach.hints import advise
from game.coach.reading import SeatReading, read_cards
from game.engine.view import View
from game.i18n.advice import explain
from game.i18n.card_names import CardNames

_DIGITS = 3  # far finer than the search's noise
_CHANCE_DIGITS = 6  # so that only a certainty reads 0 or 1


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
    return {"moves": moves, "reading": [_reading(each) for each in read_cards(view, seed)]}


def _reading(reading: SeatReading) -> dict[str, object]:
    cards = {str(card): round(chance, _CHANCE_DIGITS) for card, chance in reading.cards.items()}
    return {"seat": reading.seat, "cards": cards}
