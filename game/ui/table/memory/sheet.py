"""Card memory, as wide as a drawer: what is still unseen, and how each point stands."""

from functools import partial

from game.coach.memory import PointStanding, unpaired_ranks, with_sevens
from game.engine.cards import Card, Cards, Suit
from game.engine.moves import equal_comes_first
from game.engine.scoring import Category
from game.engine.view import View
from game.i18n.figures import either
from game.i18n.language import _, listed
from game.i18n.narration import Cast
from game.i18n.readouts import NO_STANDINGS
from game.problem import N_, with_figures
from game.ui.cards.sprites import CardArt
from game.ui.draw.theme import Style
from game.ui.table.memory.point_races import PointRaces, draw_side_mark
from game.ui.table.memory.unseen_cards import UnseenCards
from game.ui.widgets.base import Widget
from game.ui.widgets.label import Label, note
from game.ui.widgets.layout import Column, Flow, Row
from game.ui.widgets.pictures import Drawing

_LEGEND = with_figures(
    N_("The leader is shown in brackets."), plain=N_("The crown shows who is ahead.")
)
_UNSURE = N_("A question mark is a card that you did not enter: it may have gone, or still be out.")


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
            parts = [
                self._sevens(),
                count,
                pack,
                either(self._unpaired(), None),
                PointRaces(art, view, cast),
                note(_(_LEGEND)),
            ]
        else:
            unsure = note(_(_UNSURE)) if guesswork else None
            parts = [None if guesswork else count, pack, unsure, note(_(NO_STANDINGS))]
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


class _Sevens(Flow):
    def __init__(self, standing: PointStanding, cast: Cast) -> None:
        title, counts = _("Sevens taken"), list(enumerate(standing.counts))
        figures = [
            Row([Drawing(16, 16, partial(draw_side_mark, side)), Label(str(count), Style.BOLD)], 3)
            for side, count in counts
        ]
        super().__init__([Label(title, Style.SMALL_BOLD, "accent"), *figures], 10)
        pairs = (_("{name}: {value}").format(name=cast.brief_side(s), value=n) for s, n in counts)
        self._words = ". ".join([title, *pairs]) + "."

    def spoken(self) -> str:
        return self._words
