"""How each point of the round stands, side by side."""

from functools import partial

from pygame import Rect

from game.coach.memory import PointStanding, with_sevens
from game.engine.scoring import Category
from game.engine.seating import Side
from game.engine.view import View
from game.i18n.figures import either
from game.i18n.language import _
from game.i18n.narration import Cast
from game.i18n.score_words import category_name
from game.ui.cards.sprites import CardArt
from game.ui.draw.sides import SIDE_COLOURS, side_mark
from game.ui.draw.text import Type
from game.ui.draw.theme import Style, Theme
from game.ui.table.count.stationery import crown
from game.ui.widgets.base import Paint, Widget
from game.ui.widgets.label import CENTRE, Label
from game.ui.widgets.layout import Column, Flow, Row, Rule
from game.ui.widgets.pictures import Drawing

_NAMED_SIDES = 2  # with more, a side's mark stands for its name
_NAME_SHARE = 2.8  # of a row, where each side has 1


class PointRaces(Column):
    def __init__(self, art: CardArt, view: View, cast: Cast) -> None:
        self._art = art
        self._view = view
        self._cast = cast
        title = Label(_("The points so far"), Style.SMALL_BOLD, "accent").growing(_NAME_SHARE)
        header = [self._name(side).growing() for side in range(cast.seating.sides)]
        rows = [self._row(standing) for standing in with_sevens(view)]
        super().__init__([Row([title, *header], 2), Rule(), *rows], 2)

    def _name(self, side: Side) -> Widget:
        mark = Drawing(16, 16, partial(draw_side_mark, side))
        if self._cast.seating.sides > _NAMED_SIDES:
            return Flow([mark], align=CENTRE)
        name = Label(self._cast.brief_side(side), Style.TINY_BOLD, align=CENTRE)
        return Flow([mark, name], 3, CENTRE)

    def _row(self, standing: PointStanding) -> Widget:
        board = self._view.board
        names = self._art.deck.names
        is_declared = standing.category is Category.DECLARATIONS
        figures = []
        for side, count in enumerate(board.declared_points if is_declared else standing.counts):
            leads = side == standing.leader
            figure = "•" if standing.category is Category.SETENTA else str(count)  # never summed
            cell: Widget = Label("–" if count is None else figure, Style.SMALL_BOLD, align=CENTRE)
            if leads and count is not None:
                bracketed = Label(f"[{figure}]", Style.SMALL_BOLD, "accent", CENTRE)
                cell = either(bracketed, _Crowned(figure))
            figures.append(cell.growing())
        name = Label(category_name(standing.category, board.rules, names), Style.TINY_BOLD)
        is_news = standing.settled and not board.is_over
        decided = _("decided")  # bracketed, since high contrast has no quieter ink
        state = Label(f"({decided})", Style.TINY, "quiet") if is_news else None
        return Row([Flow([name, state], 5).growing(_NAME_SHARE), *figures], 2)


class _Crowned(Label):
    def __init__(self, figure: str) -> None:
        super().__init__(figure.strip("•"), Style.SMALL_BOLD, "accent", CENTRE)

    def height(self, theme: Theme, width: int) -> int:
        return Type.of(theme, Style.SMALL_BOLD).line_height

    def spoken(self) -> str:
        return " ".join([self.text, _("Ahead.")]).strip()

    def draw(self, paint: Paint) -> None:
        """The figure keeps to its column, and the crown stands beside it."""
        super().draw(paint)
        theme, (x, y) = paint.theme, self.rect.center
        badge = crown(theme.px(12))
        aside = (self.width(theme) + badge.width) / 2 + theme.px(2) if self.text else 0
        paint.canvas.centred(badge, (x - aside, y))


def draw_side_mark(side: Side, paint: Paint, area: Rect) -> None:
    ink = paint.theme.colours.text if paint.theme.high_contrast else SIDE_COLOURS[side]
    paint.canvas.centred(side_mark(side, area.height, ink), area.center)
