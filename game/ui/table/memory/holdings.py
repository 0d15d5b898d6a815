"""What each other seat probably holds: a bar for each rank, and the evidence in words."""

from collections.abc import Sequence
from functools import partial

from pygame import Rect

from game.coach.reading import Evidence, SeatReading
from game.engine.cards import ACE, KING, Card, Suit
from game.engine.seating import Side
from game.i18n.card_names import CardNames
from game.i18n.evidence_words import evidence_note, tell_evidence
from game.i18n.figures import either
from game.i18n.language import _, listed
from game.i18n.narration import Cast
from game.ui.cards.deck import Deck
from game.ui.draw.sides import SIDE_COLOURS
from game.ui.draw.text import Type
from game.ui.draw.theme import INK, PAPER, Style, Theme
from game.ui.table.memory.point_races import draw_side_mark
from game.ui.widgets.base import Paint, Widget
from game.ui.widgets.label import Label, note
from game.ui.widgets.layout import Column, Row, Rule
from game.ui.widgets.pictures import Drawing

_MOST_NOTES = 5  # shared among the seats, though each may have two
_BARS, _LEAST_BAR = 64, 30  # design units for a certainty: shared among the seats, and for each
_RANKS_SPOKEN = 3


def holdings_sheet(deck: Deck, readings: Sequence[SeatReading], cast: Cast) -> Widget:
    if not readings:
        return Label(_("Nobody else holds a card."), Style.SMALL_BOLD)
    names, most = deck.names.among(cast.names), max(2, _MOST_NOTES // len(readings))
    bar = max(_LEAST_BAR, _BARS // len(readings))
    parts: list[Widget] = []
    for reading in readings:
        side = cast.seating.side_of(reading.seat)
        mark = Drawing(16, 16, partial(draw_side_mark, side))
        name = Label(cast.names[reading.seat], Style.BOLD, one_line=True)
        notes: list[Widget] = [_Note(each, names) for each in reading.evidence[:most]]
        parts += [Row([mark, name.growing()], 6), _RankChances(deck, reading, side, bar)]
        parts += [*(notes or [note(_("Nothing stands out yet."))]), Rule()]
    legend = either(
        _("Each bar is the chance, out of 100, of holding that rank."),
        _("The taller the bar, the likelier that card."),
    )
    return Column([*parts, note(legend)], 4)


class _Note(Column):
    def __init__(self, evidence: Evidence, names: CardNames) -> None:
        heading, grounds = evidence_note(evidence, names)
        super().__init__([Label(heading, Style.SMALL_BOLD), Label(grounds, Style.SMALL)], 0)
        self._sentence = tell_evidence(evidence, names)

    def spoken(self) -> str:
        return self._sentence


class _RankChances(Widget):
    def __init__(self, deck: Deck, reading: SeatReading, side: Side, bar: int) -> None:
        super().__init__()
        self._side = side
        self._bar = bar
        self._deck = deck
        self._chances = reading.values

    def height(self, theme: Theme, width: int) -> int:
        return theme.px(self._bar) + round(width / KING * either(1.75, 1.1))

    def spoken(self) -> str:
        likeliest = sorted(self._chances.items(), key=lambda each: -each[1])[:_RANKS_SPOKEN]
        ranks = [
            either(_("{rank} at {percent}%"), "{rank}").format(
                rank=self._deck.names.any_of_rank(Card(value, Suit.COINS)), percent=_percent(chance)
            )
            for value, chance in likeliest
            if chance
        ]
        return _("Likeliest: {ranks}.").format(ranks=listed(ranks))

    def draw(self, paint: Paint) -> None:
        width = self.rect.width / KING
        for value in range(ACE, KING + 1):
            column = Rect(self.rect.x + (value - 1) * width, self.rect.y, width, self.rect.height)
            self._draw_rank(paint, column.inflate(-paint.theme.px(2), 0), value)

    def _draw_rank(self, paint: Paint, column: Rect, value: int) -> None:
        canvas, colours, px = paint.canvas, paint.theme.colours, paint.theme.px
        chance, index = self._chances.get(value, 0.0), self._deck.index(Card(value, Suit.COINS))
        tile = Rect(0, 0, column.width, column.width * 1.1).move_to(midbottom=column.midbottom)
        size = round(tile.width * (0.9 if len(index) == 1 else 0.75))
        if not chance:
            number = Type("text", round(size * 0.7)).render(index, colours.quiet)
            canvas.centred(number, tile.center)
            stroke = Rect(0, 0, tile.width * 0.75, px(1.5))
            canvas.fill(stroke.move_to(center=tile.center), colours.quiet)
            return
        canvas.box(tile, PAPER, px(4), colours.text, px(1))
        face = "text-bold" if self._deck.is_large_print else "serif"
        canvas.centred(Type(face, size).render(index, INK), tile.center)
        track = Rect(0, 0, tile.width * 0.7, px(self._bar)).move_to(midbottom=tile.midtop)
        bar = Rect(0, 0, track.width, max(1, round(chance * track.height)))
        ink = colours.text if paint.theme.high_contrast else SIDE_COLOURS[self._side]
        canvas.fill(track, colours.shaded)
        canvas.fill(bar.move_to(midbottom=track.midbottom), ink)
        if either(True, False):
            type_ = Type("text-bold", round(tile.width * 0.55))
            figure = type_.render(str(_percent(chance)), colours.text)
            canvas.centred(figure, (tile.centerx, track.top - tile.width * 0.32))


def _percent(chance: float) -> int:
    """Only a certainty reads 0 or 100."""
    return round(100 * chance) if chance in (0, 1) else min(99, max(1, round(100 * chance)))
