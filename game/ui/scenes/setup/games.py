"""The tiles that offer each game, and the dialog of the regional ones."""

from collections.abc import Callable
from functools import partial

from game.controller.setup import Setup
from game.engine.cards import parse_cards
from game.i18n.language import _
from game.model.places import places
from game.rulesets.catalogue import Region, RuleSet, catalogue
from game.ui.draw.theme import Style
from game.ui.shell.scene import Dialog, Shell
from game.ui.widgets.base import Widget
from game.ui.widgets.buttons import Button, Tile
from game.ui.widgets.games import game_facts
from game.ui.widgets.label import CENTRE, Label, note
from game.ui.widgets.layout import Column, Grid, Row, Sized
from game.ui.widgets.pictures import CardRow


def more_games_tile(chosen: RuleSet, action: Callable[[], object], *, is_brief: bool) -> Tile:
    """It stands for the chosen game, when that is one of them."""
    is_other = chosen.region is not Region.MAIN
    name, about = _("More games"), _("Scopone, Cirulla, Chkobba and other regional games.")
    if is_other:
        name, about = _(chosen.name), _(chosen.summary)
    words = [
        Label(name, Style.BOLD if is_other or is_brief else Style.HEADING, "accent", CENTRE),
        None if is_brief else note(about, CENTRE),
        Label(_("More games") + "…", Style.TINY_BOLD, align=CENTRE) if is_other else None,
    ]
    content = Row([Column(words, 3).growing()])
    return Tile(content, action, "more", selected=is_other, padding=(10, 6))


class MoreGames(Dialog):
    widest = 1100

    def __init__(self, shell: Shell, setup: Setup) -> None:
        super().__init__(shell)
        self._setup = setup
        others = [each.id for each in catalogue().values() if each.region is not Region.MAIN]
        self.first_focus = f"game:{setup.rule_set.id if setup.rule_set.id in others else others[0]}"

    def title(self) -> str:
        return _("More games")

    def body(self) -> Widget:
        games = [each for each in catalogue().values() if each.region is not Region.MAIN]
        return Grid(list(map(self._tile, games)), 310, 10, fill=False)

    def buttons(self) -> list[Widget | None]:
        return [Button(_("Cancel"), self.back, "cancel")]

    def _tile(self, rule_set: RuleSet) -> Tile:
        words = [
            Label(_(rule_set.name), Style.BOLD),
            note(_(rule_set.summary)),
            Label(
                f"{_(places()[rule_set.home].name)} · {game_facts(rule_set)}",
                Style.TINY_BOLD,
                "accent",
            ),
        ]
        art, cards = self.display.art(rule_set.id), parse_cards(rule_set.example)
        fan = CardRow(art, cards, 60, align=CENTRE, spread=0.45, fan=7)
        content = Row([Sized(fan, 78), Column(words, 0).growing()], 8)
        return Tile(
            content,
            partial(self._choose, rule_set),
            f"game:{rule_set.id}",
            selected=rule_set is self._setup.rule_set,
            padding=(9, 5),
            name=Column(words).spoken(),
        )

    def _choose(self, rule_set: RuleSet) -> None:
        self._setup.choose_game(rule_set.id)
        self.stack.pop()
