"""The moves of this deal, in a drawer that the pad opens."""

from collections.abc import Callable, Sequence
from functools import partial

from game.controller.activities.controls import Act
from game.engine.board import Board
from game.engine.events import Played
from game.engine.seating import deal_plan
from game.i18n.language import _
from game.i18n.narration import Cast, tell
from game.ui.cards.sprites import CardArt
from game.ui.draw.theme import Style
from game.ui.shell.scene import Shell
from game.ui.table.overlay.drawer import PeekDrawer
from game.ui.table.pad_and_piles.sure_points import tell_sure_points
from game.ui.widgets.base import Widget
from game.ui.widgets.buttons import Button, Icon, small_button
from game.ui.widgets.chips import move_chips
from game.ui.widgets.label import CENTRE, Label, note
from game.ui.widgets.layout import Column, Flow, Row, Rule

_FREE_TURNS = 3  # each: a usual deal. Seeing further back is card memory, and so an aid.
_LINE = 30  # design units


def moves_of_the_deal(board: Board) -> Sequence[Played]:
    """And always everyone's last, which a new deal would otherwise wipe away."""
    hand = deal_plan(board.rules, board.seating)[1][board.deals_made - 1]
    count = hand * board.seating.players - sum(board.hand_sizes)
    return board.played[-max(count, board.seating.players) :]


class MovesDrawer(PeekDrawer):
    first_focus = "close"

    def __init__(
        self, shell: Shell, board: Board, cast: Cast, use_aid: Callable[[Act], None]
    ) -> None:
        super().__init__(shell)
        self._board = board
        self._cast = cast
        self._use_aid = use_aid
        self._moves = moves_of_the_deal(board)
        self._shown = _FREE_TURNS * board.seating.players

    def title(self) -> str:
        return _("The latest moves")

    def body(self) -> Widget:
        if not self._moves:
            return note(_("No card has been played yet."), CENTRE)
        art, earlier = self.display.art(self._board.rules.id), None
        if len(self._moves) > self._shown:
            show = self.then(partial(self._use_aid, self._show_all))
            earlier = Flow([small_button(_("Earlier moves (an aid)"), show, "all")], align=CENTRE)
        lines = [
            MoveLine(art, self._cast.names[each.seat], each, tell(each, self._cast, art.deck.names))
            for each in self._moves[-self._shown :]
        ]
        sure = tell_sure_points(self._board, self._cast, art.deck.names)
        points = Column([Rule(), *(Label(each, Style.SMALL) for each in sure)], 4) if sure else None
        return Column([earlier, *lines, points], 4)

    def buttons(self) -> list[Widget | None]:
        return [Button(_("Back to the game"), self.back, "close", primary=True, padding=(16, 6))]

    def enter(self) -> None:
        super().enter()
        if scroll := self.layer.scroll:
            scroll.scroll_by(scroll.hidden)  # to the latest

    def _show_all(self) -> None:
        self._shown = len(self._moves)
        self.stack.push(self)


class MoveLine(Row):
    def __init__(self, art: CardArt, name: str, played: Played, sentence: str) -> None:
        who = Label(name, Style.SMALL_BOLD, one_line=True)
        broom = Icon("broom", _LINE * 0.9) if played.sweep else None
        cards = Row([move_chips(art, played.move, _LINE).growing(), broom], 2)
        super().__init__([who.growing(), cards.growing(2.5)], 6)
        self._sentence = sentence

    def spoken(self) -> str:
        return self._sentence
