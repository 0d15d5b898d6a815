"""Card memory: what is still unseen, and how each point stands."""

from game.coach.memory import standings
from game.engine.cards import PACK, Suit
from game.engine.scoring import Category
from game.engine.view import View
from game.i18n.language import _
from game.i18n.narration import Cast
from game.i18n.score_words import category_name
from game.ui.draw.theme import Style
from game.ui.platform.actions import Action
from game.ui.shell.scene import Dialog, Shell
from game.ui.widgets.base import Widget
from game.ui.widgets.buttons import Button
from game.ui.widgets.label import CENTRE, Label, heading, note
from game.ui.widgets.layout import Column, Grid, Row, Rule, Space
from game.ui.widgets.pictures import CardRow


class MemoryDialog(Dialog):
    first_focus = "close"
    widest = 1080

    def __init__(self, shell: Shell, view: View, cast: Cast) -> None:
        super().__init__(shell)
        self._view = view
        self._cast = cast

    def title(self) -> str:
        return _("Card memory")

    def body(self) -> Widget:
        art, unseen = self.display.art(self._view.board.rules.id), self._view.unseen()
        seen = set(PACK).difference(unseen)
        suits = [
            CardRow(
                art,
                [c for c in PACK if c.suit is suit],
                76 / self.display.theme.zoom**0.7,
                faded=seen,
            )
            for suit in Suit
        ]
        title = heading(_("Still unseen: {count}").format(count=len(unseen)))
        cards = Column([title, note(_("Faded cards have been seen.")), *suits], 7)
        return Grid([cards, self._standings()], 480 if self._cast.seating.sides < 4 else 900, 24)

    def buttons(self) -> list[Widget | None]:
        return [Button(_("Back to the game"), self.back, "close", primary=True)]

    def on_action(self, action: Action) -> None:
        super().on_action(Action.BACK if action is Action.MEMORY else action)

    def _standings(self) -> Widget:
        names, sides = (
            self.display.art(self._view.board.rules.id).deck.names,
            self._cast.seating.sides,
        )
        header = (
            Label(self._cast.side(s), Style.SMALL_BOLD, align=CENTRE).growing(2)
            for s in range(sides)
        )
        rows: list[Widget | None] = [
            heading(_("The points so far")),
            Row([Space().growing(3), *header], 4),
            Rule(),
        ]
        for standing in standings(self._view):
            is_declared = standing.category is Category.DECLARATIONS
            counts = self._view.board.declared_points if is_declared else standing.counts
            name = Label(
                category_name(standing.category, self._view.board.rules, names), Style.SMALL_BOLD
            )
            state = note(_("decided")) if standing.settled else None
            figures = [
                Label(
                    "–"
                    if count is None
                    else f"[{count}]"
                    if side == standing.leader
                    else str(count),
                    Style.BOLD if side == standing.leader else Style.BODY,
                    "accent" if side == standing.leader else "text",
                    CENTRE,
                ).growing(2)
                for side, count in enumerate(counts)
            ]
            rows.append(Row([Column([name, state], 0).growing(3), *figures], 4))
        return Column([*rows, note(_("The leader is shown in brackets."))], 7)
