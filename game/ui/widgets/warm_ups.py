"""How far a person has come in a warm-up, and the tiles that start one."""

from collections.abc import Callable

from pygame import Rect

from game.controller.puzzles.practice import EXERCISES_EACH
from game.controller.warm_ups.words import title_of
from game.engine.cards import parse_cards
from game.engine.rules import Capture
from game.i18n.language import _, ngettext
from game.i18n.phrases import say
from game.model.warm_ups import SOLVED_FOR_A_STAR, STARS, WarmUp, WarmUpKind, stars_for
from game.rulesets.catalogue import catalogue
from game.ui.cards.sprites import CardArt
from game.ui.draw.icons import icon
from game.ui.draw.theme import Style
from game.ui.widgets.base import Paint, Widget
from game.ui.widgets.buttons import Tile
from game.ui.widgets.label import CENTRE, Label, note
from game.ui.widgets.layout import Column, Flow, Row
from game.ui.widgets.pictures import CardRow, Drawing
from game.ui.widgets.puzzles import Cloth
from game.ui.widgets.rewards import star

_EXAMPLES = {
    WarmUpKind.PAIR: "4C 4S",
    WarmUpKind.SUM: "5S 2C 3B",
    WarmUpKind.FIFTEEN: "5C 10D",
    WarmUpKind.SWEEP: "9B 4D 5C",
    WarmUpKind.NO_SWEEP: "10S 8C",
    WarmUpKind.SEVEN: "7D",
    WarmUpKind.PRIMIERA: "7C 6D 1S",
}
_SWEEP_BY_FIFTEEN = "6B 4D 5C"


def towards_a_star(solved: int) -> int:
    return solved % SOLVED_FOR_A_STAR


def tell_progress(solved: int) -> str:
    stars = stars_for(solved)
    told = ngettext("{count} star of {total}", "{count} stars of {total}", stars)
    left = SOLVED_FOR_A_STAR - towards_a_star(solved)
    more = _("{count} more for the next star.").format(count=left)
    rest = more if stars < STARS else f"{tell_found(solved)}."
    return f"{told.format(count=stars, total=STARS)}. {rest}"


def tell_found(solved: int) -> str:
    return _("Found: {count}").format(count=solved)


def draw_ticks(paint: Paint, area: Rect, done: int, count: int) -> None:
    """A row of rings as high as the area, the first of them ticked."""
    colours, size = paint.theme.colours, area.height
    for place in range(count):
        ring = Rect(area.x + (area.width - size) * place // (count - 1), area.y, size, size)
        fill, edge = (colours.chosen,) * 2 if place < done else (colours.well, colours.edge)
        paint.canvas.box(ring, fill, size // 2, edge, paint.theme.px(1))
        if place < done:
            paint.canvas.centred(icon("check", size * 3 // 4, colours.on_accent), ring.center)


def _ticks(done: int, count: int, size: float) -> Widget:
    return Drawing(
        size * 1.2 * count, size, lambda paint, area: draw_ticks(paint, area, done, count)
    )


def example_of(art: CardArt, warm_up: WarmUp, height: float) -> CardRow:
    rules = catalogue()[warm_up.rules_id].rules
    is_fifteen = warm_up.kind is WarmUpKind.SWEEP and rules.capture is Capture.FIFTEEN
    cards = parse_cards(_SWEEP_BY_FIFTEEN if is_fifteen else _EXAMPLES[warm_up.kind])
    return CardRow(art, cards, height, spread=0.55, fan=7)


def warm_up_tile(art: CardArt, warm_up: WarmUp, solved: int, play: Callable[[], object]) -> Tile:
    title = say(title_of(warm_up.kind), art.deck.names)
    stars = Row([star(21, is_earned=each < stars_for(solved)) for each in range(STARS)], 1)
    words = Column([Label(title, Style.BOLD), Row([stars])], 0)
    return Tile(
        Row([words.growing(), example_of(art, warm_up, 46)], 8),
        play,
        f"warm-up:{warm_up.id}",
        padding=(14, 3),
        name=f"{_(catalogue()[warm_up.rules_id].name)}. {title}. {tell_progress(solved)}",
    )


def daily_tile(
    art: CardArt, warm_up: WarmUp, solved_today: int, play: Callable[[], object]
) -> Tile:
    title, done = say(title_of(warm_up.kind), art.deck.names), min(solved_today, EXERCISES_EACH)
    game = _(catalogue()[warm_up.rules_id].name)
    parts = [
        Label(title, Style.BOLD),
        Cloth(Flow([example_of(art, warm_up, 84)], align=CENTRE), 6, 12),
        Row([note(game).growing(), _ticks(done, EXERCISES_EACH, 18)], 4),
    ]
    tally = _("Solved: {solved} of {count}").format(solved=done, count=EXERCISES_EACH)
    name = f"{game}. {title}. {tally}."
    return Tile(Column(parts, 4), play, f"warm-up:{warm_up.id}", padding=(8, 8), name=name)
