"""The score pad, laid out as richly as the window allows without hiding a line."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import pairwise

from pygame import Rect, Vector2

from game.engine.scoring import Category
from game.i18n.count_lines import PadLine, tell_count, tell_line, tell_totals
from game.i18n.language import _
from game.i18n.match_words import cast_of
from game.model.saved import SavedMatch
from game.ui.cards.sprites import CardArt
from game.ui.draw.canvas import Recording
from game.ui.draw.theme import Style, Theme
from game.ui.table.count import stationery
from game.ui.table.count.cells import Cell, Total, room_for_cards
from game.ui.table.count.evidence import evidence_for
from game.ui.table.count.pace import POP_SECONDS, Pace
from game.ui.table.count.placing import FACES, HANDS, fitting, lying, width_for
from game.ui.table.count.rows import Query, Ruled, Written
from game.ui.table.count.side_tags import FACE_STEP, Faces, SideTag, faces_of
from game.ui.widgets.base import Paint, Widget
from game.ui.widgets.label import CENTRE, Label
from game.ui.widgets.layout import Column, Flow, Padded, Row, Sized

_EDGE = 12  # design units, as are all sizes here
_STACKS_UNDER, _ONE_CARD_FITS = 140, 104  # a narrower column has its figures under its cards
_NARROWEST = 86
_PENCIL, _REACH_SECONDS = 50, 0.25


@dataclass(frozen=True, slots=True)
class PadDensity:
    """What gives way as the room runs out. The figures never do."""

    cards: float  # their height; 0 for none, as the opened line has them
    faces: float = 0
    is_bound: bool = True  # with the spiral, and the backs of the piles
    has_notes: bool = True


_ROOMY = (PadDensity(84, 56), PadDensity(72, 50), PadDensity(62, 46))
_WITH_FACES = (
    *_ROOMY,
    PadDensity(56, 44),
    PadDensity(50, 40),
    PadDensity(45, 34),
    PadDensity(45),
    PadDensity(26, 34),
    PadDensity(24),
)
_FITS = (
    *_WITH_FACES,
    *(
        PadDensity(24, is_bound=False),
        PadDensity(20, is_bound=False),
        PadDensity(20, 0, False, has_notes=False),
    ),
    *(
        PadDensity(17, 0, False, has_notes=False),
        PadDensity(0, 0, False),
        PadDensity(0, 0, False, has_notes=False),
    ),
)


@dataclass(frozen=True, slots=True)
class PadContents:
    """All that is to be written."""

    title: str
    saved: SavedMatch
    lines: list[PadLine]
    art: CardArt
    pace: Pace
    open_line: Callable[[Category | None], None]  # None for the total


def pad_for(theme: Theme, page: PadContents, buttons: Sequence[Widget | None]) -> "Pad":
    width = width_for(theme, min(1200, 280 + 310 * page.saved.match.record.seating.sides))
    versions = [partial(Pad, page, buttons, fit, width, theme) for fit in _FITS]
    return fitting(theme, width, versions, {HANDS: len(_ROOMY), FACES: len(_WITH_FACES)})


class Pad(Widget):
    def __init__(
        self,
        page: PadContents,
        buttons: Sequence[Widget | None],
        fit: PadDensity,
        width: int,
        theme: Theme,
    ) -> None:
        self._page = page
        self._fit = fit
        self._theme = theme
        self._width = width
        self._cast = cast_of(page.saved)
        self._sides = range(self._cast.seating.sides)
        across = width / theme.unit - 2 * _EDGE
        self._margin = round(min(210, across - _NARROWEST * len(self._sides)))
        self._column = (across - self._margin) / len(self._sides)
        self._cells: list[Cell] = []
        self._rows = [self._heading(), *map(self._line, range(len(page.lines))), self._totals()]
        self._buttons = Flow(buttons, 12, CENTRE)
        self._above = theme.px(stationery.BINDING if fit.is_bound else 3)
        self._paper = Recording()
        super().__init__([*self._rows, Padded(self._buttons, 0, 9 if fit.faces > 34 else 6)])
        if page.pace.is_over:
            self.finish(buttons)

    def finish(self, buttons: Sequence[Widget | None]) -> None:
        """Lines open only from now on, since until now any press hurries the count."""
        self._buttons.children = [each for each in buttons if each]
        for row in self._rows:
            row.key = row.name

    def height(self, theme: Theme, width: int) -> int:
        return sum(self._heights(theme)) + self._above

    def place(self, theme: Theme, rect: Rect) -> None:
        heights, edge = self._heights(theme), theme.px(_EDGE)
        needed = sum(heights) + self._above
        self.rect = paper = lying(theme, (self._width, needed))
        y, spare = paper.y + self._above, (paper.height - needed) // len(self._rows)
        for child, height in zip(self.children, heights, strict=True):
            area = Rect(paper.x + edge, y, paper.width - 2 * edge, height)
            area.height += spare * (child in self._rows)
            child.place(theme, area)
            y = area.bottom

    def _heights(self, theme: Theme) -> list[int]:
        return [child.height(theme, self._width - 2 * theme.px(_EDGE)) for child in self.children]

    def spoken(self) -> str:
        page = self._page
        return f"{page.title}. {tell_count(page.lines, page.saved.match, self._cast)}"

    def overflows(self, theme: Theme) -> bool:
        return not Rect((0, 0), theme.size).contains(self.rect)

    def draw(self, paint: Paint) -> None:
        theme = paint.theme
        lit = next((row for row in self._rows if row in (paint.hovered, paint.focused)), None)
        self._paper.play(paint.canvas, (tuple(self.rect), lit), partial(self._rule, paint, lit))
        super().draw(paint)
        for row in self._rows:
            row.draw_focus(paint)
        pencil = stationery.pencil(theme.px(_PENCIL))
        tip, (across, down) = self._pencil_tip(theme), stationery.PENCIL_TIP
        paint.canvas.image(pencil, (tip.x - across * pencil.width, tip.y - down * pencil.height))

    def _rule(self, paint: Paint, lit: Ruled | None) -> None:
        rows = self._rows
        stationery.draw_sheets(paint, self.rect, sheets=3)
        if lit:
            paint.canvas.fill(lit.rect, paint.theme.colours.well)
        for row in rows:
            for place, cell in enumerate(row.children[1:]):
                stationery.draw_upright(paint, cell.rect, is_margin=place == 0)
        for row in rows[:-1]:
            stationery.draw_ruling(paint, row.rect, heavy=row is rows[-2])
        if self._fit.is_bound:
            stationery.draw_binding(paint, self.rect)

    def _pencil_tip(self, theme: Theme) -> Vector2:
        """It goes to each point just before it is written, and is then laid down."""
        pace, last_button = self._page.pace, self._buttons.children[-1].rect
        x = max(last_button.right + theme.px(14), self.rect.right - theme.px(160))
        rest = Vector2(x, self.rect.bottom - theme.px(_PENCIL - 4))
        if pace.is_still or pace.is_over:
            return rest
        spots = {(cell.line, cell.side): Vector2(cell.points_at) for cell in self._cells}
        beside = Vector2(theme.px(20), theme.px(13))
        stops = [(tick.time, spots[tick.line, tick.side] + beside) for tick in pace.ticks]
        route = [(0.0, rest), *stops, (pace.totals_at + POP_SECONDS / 2, rest)]
        for (left, here), (due, there) in pairwise(route):
            if pace.clock < due:
                share = max(0.0, 1 - (due - pace.clock) / min(_REACH_SECONDS, due - left))
                return here.lerp(there, min(1.0, share * share * (3 - 2 * share)))
        return rest

    def _margined(self, words: Sequence[Widget], mark: Widget | None = None) -> Widget:
        return Sized(Padded(Row([Column(words, 0).growing(), mark], 2), 4, 1), self._margin)

    def _opening(
        self, category: Category | None, words: list[Widget], cells: Sequence[Widget], told: str
    ) -> Ruled:
        margin = self._margined(words, Query(lambda: self._page.pace.is_over))
        act = partial(self._page.open_line, category)
        return Ruled(margin, cells, self._page.pace, f"line:{category or 'total'}", act, told)

    def _notes(self, notes: Sequence[str]) -> list[Widget]:
        return [
            Label(each, Style.TINY_BOLD, "quiet") for each in notes if each and self._fit.has_notes
        ]

    def _heading(self) -> Ruled:
        is_wide = self._column > 170
        style = Style.SMALL_BOLD if self._column > 125 else Style.TINY_BOLD
        sides = []
        for side in self._sides:
            name: Widget = SideTag(self._cast.side(side), side, style)
            faces = faces_of(self._page.saved, side)
            across = self._fit.faces * (1 + FACE_STEP * (len(faces) - 1))
            if self._fit.faces and across < self._column:
                heads = Faces(faces, side, self._fit.faces)
                name = Flow([heads, name], 5, CENTRE) if is_wide else Column([heads, name], 1)
            sides.append(Padded(Row([name.growing()]), 2, 3))
        title, *aim = self._page.title.split(" · ", 1)
        words = [Label(title, Style.HEADING if self._fit.is_bound else Style.BOLD, "accent")]
        words += [Label(each, Style.TINY_BOLD, "quiet") for each in aim]
        return Ruled(self._margined(words), sides, self._page.pace)

    def _line(self, number: int) -> Ruled:
        page = self._page
        line, is_due = page.lines[number], partial(page.pace.shows, number)
        words: list[Widget] = [Label(line.name, Style.BOLD, one_line=not self._fit.has_notes)]
        if line.entries:
            cells: Sequence[Widget] = self._entries(number)
            words += self._notes([line.gloss] if self._fit.is_bound else [])
            words += [Written(note, is_due) for note in self._notes(line.notes)]
        else:
            why = Label(line.notes[0], Style.SMALL, "quiet")
            cells = [Written(Padded(Row([why.growing()]), 8, 1.5), is_due)]
        return self._opening(line.category, words, cells, tell_line(line, self._cast))

    def _entries(self, number: int) -> list[Cell]:
        page, fit, line = self._page, self._fit, self._page.lines[number]
        is_narrow, is_piles = self._column < _STACKS_UNDER, line.category is Category.CARDS
        height = fit.cards if any(entry.cards for entry in line.entries) else 0
        if is_piles and (is_narrow or not fit.is_bound):
            height = 0
        is_one_card = line.category in (Category.SEVEN_OF_COINS, Category.RE_BELLO)
        stacked = bool(height) and is_narrow and not (is_one_card and self._column > _ONE_CARD_FITS)
        room = room_for_cards(self._column, stacked=stacked)
        cards = evidence_for(self._theme, page.art, line, height, room)
        cells = [
            Cell(entry, (number, side), page.pace, cards[side], stacked=stacked)
            for side, entry in enumerate(line.entries)
        ]
        self._cells += cells
        return cells

    def _totals(self) -> Ruled:
        match = self._page.saved.match
        totals = [Total(match, side, self._page.pace) for side in self._sides]
        hint = _("before + round") if totals[0].adds_up else ""
        if match.record.rules.lowest_wins:
            hint = _("the lowest leads")
        words = [Label(_("Total"), Style.HEADING), *self._notes([hint])]
        return self._opening(None, words, totals, tell_totals(match, self._cast))
