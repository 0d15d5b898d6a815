"""Card memory, as wide as a drawer: what is still unseen, and how each point stands."""

from functools import partial

from pygame import Rect

from game.coach.memory import PointStanding, unpaired_ranks, with_sevens
from game.engine.cards import Card, Cards, Suit
from game.engine.moves import equal_comes_first
from game.engine.scoring import Category
from game.engine.seating import Side
from game.engine.view import View
from game.i18n.figures import either
from game.i18n.language import _, listed
from game.i18n.narration import Cast
from game.i18n.score_words import category_name
from game.problem import N_, with_figures
from game.ui.cards.sprites import CardArt
from game.ui.draw.sides import SIDE_COLOURS, side_mark
from game.ui.draw.text import Type
from game.ui.draw.theme import Style, Theme
from game.ui.table.count.stationery import crown
from game.ui.table.memory.unseen_cards import UnseenCards
from game.ui.widgets.base import Paint, Widget
from game.ui.widgets.label import CENTRE, Label, note
from game.ui.widgets.layout import Column, Flow, Row, Rule, Space
from game.ui.widgets.pictures import Drawing

_LEGEND = with_figures(
    N_("The leader is shown in brackets."), plain=N_("The crown shows who is ahead.")
)
_UNSURE = N_("A question mark is a card that you did not enter: it may have gone, or still be out.")
_NO_STANDINGS = N_("The points so far are not shown, since the piles were not all entered.")
_NAMED_SIDES = 2  # with more, a side's mark stands for its name


class MemorySheet(Column):
    def __init__(
        self, art: CardArt, view: View, cast: Cast, guesswork: Cards | None = None
    ) -> None:
        """`guesswork` is as `Activity.guesswork` gives it."""
        self._art = art
        self._view = view
        self._cast = cast
        unseen = view.unseen()
        count = Label(_("Still unseen: {count}").format(count=len(unseen)), Style.SMALL_BOLD)
        pack = UnseenCards(art.deck, unseen, guesswork or ())
        if guesswork is None:
            parts = [self._sevens(), count, pack, either(self._unpaired(), None), self._standings()]
        else:
            unsure = note(_(_UNSURE)) if guesswork else None
            parts = [None if guesswork else count, pack, unsure, note(_(_NO_STANDINGS))]
        super().__init__(parts, 4)

    def _sevens(self) -> Widget | None:
        """What players count first, so it needs no scrolling."""
        found = [each for each in with_sevens(self._view) if each.category is Category.SEVENS]
        return _Sevens(found[0], self._cast) if found else None

    def _unpaired(self) -> Widget | None:
        """Only where a card takes its own rank does an odd one matter."""
        board = self._view.board
        if not equal_comes_first(board.rules):
            return None
        names = self._art.deck.names
        ranks = [names.rank(Card(value, Suit.COINS)) for value in unpaired_ranks(board)]
        if not ranks:
            return Label(_("Every rank is paired."), Style.SMALL_BOLD)
        text = _("Unpaired, with an odd number left: {ranks}").format(ranks=listed(ranks))
        return Label(text, Style.SMALL_BOLD)

    def _standings(self) -> Widget:
        header = [self._name(side).growing() for side in range(self._cast.seating.sides)]
        rows = [self._row(standing) for standing in with_sevens(self._view)]
        title = Label(_("The points so far"), Style.SMALL_BOLD, "accent")
        legend = note(_(_LEGEND))
        return Column(
            [Space(height=2), title, Row([Space().growing(2), *header], 2), Rule(), *rows, legend],
            2,
        )

    def _name(self, side: Side) -> Widget:
        mark = Drawing(0, 16, partial(draw_side_mark, side))
        if self._cast.seating.sides > _NAMED_SIDES:
            return mark
        return Column([mark, Label(self._cast.side(side), Style.TINY_BOLD, align=CENTRE)], 0)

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
        state = Label(_("decided"), Style.TINY_BOLD, "quiet") if standing.settled else None
        return Row([Column([name, state], 0).growing(2), *figures], 2)


class _Sevens(Flow):
    def __init__(self, standing: PointStanding, cast: Cast) -> None:
        title, counts = _("Sevens taken"), list(enumerate(standing.counts))
        figures = [
            Row([Drawing(16, 16, partial(draw_side_mark, side)), Label(str(count), Style.BOLD)], 3)
            for side, count in counts
        ]
        super().__init__([Label(title, Style.SMALL_BOLD, "accent"), *figures], 10)
        pairs = (_("{name}: {value}").format(name=cast.side(s), value=n) for s, n in counts)
        self._words = ". ".join([title, *pairs]) + "."

    def spoken(self) -> str:
        return self._words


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
