"""Every game, family by family, wherever one is chosen."""

from collections.abc import Callable
from functools import partial

from game.engine.cards import parse_cards
from game.i18n.language import _, listed, ngettext
from game.model.places import Felt, places
from game.rulesets.catalogue import FAMILIES, USUAL_HOME, Family, RuleSet, by_family
from game.ui.draw.theme import Style
from game.ui.shell.display import Display
from game.ui.shell.scene import Dialog, Shell
from game.ui.widgets.base import Paint, Widget
from game.ui.widgets.buttons import Button, Tile
from game.ui.widgets.games import game_facts, sheet_followed
from game.ui.widgets.label import CENTRE, Label
from game.ui.widgets.layout import Column, Flow, Grid, Padded, Row, Sized
from game.ui.widgets.pictures import CardRow

_ROOMY = 600  # design units of height


def prepare_family_pictures(display: Display) -> None:
    """Draw their cards in a thread, so that the picker opens at once."""
    for family, games in by_family().items():
        cards = parse_cards(FAMILIES[family].cards)
        display.masters.prepare(map(display.art(games[0].id).deck.path, cards))


class _OnFelt(Padded):
    def __init__(self, cards: CardRow, felt: Felt) -> None:
        super().__init__(cards, 8, 5)
        self._felt = felt

    def draw(self, paint: Paint) -> None:
        cloth = self._felt.darkest if paint.theme.high_contrast else self._felt.colour
        paint.canvas.box(self.rect, cloth, paint.theme.px(4))
        super().draw(paint)


class GamePicker(Dialog):
    """It shows the families, and then the games of the one that is opened."""

    widest = 1000

    def __init__(self, shell: Shell, chosen: str, choose: Callable[[str], object]) -> None:
        super().__init__(shell)
        self.opened: Family | None = None
        self._chosen = chosen
        self._choose = choose
        own = (family for family in Family if self._holds_the_chosen(family))
        self.first_focus = f"family:{next(own, Family.SCOPA)}"

    def title(self) -> str:
        return _(FAMILIES[self.opened].name) if self.opened else _("Which game do you play?")

    def introduction(self) -> str:
        return self.title()  # each tile is spoken as it is reached

    def body(self) -> Widget:
        if self.opened:
            games = list(map(self._game, by_family()[self.opened]))
            return Grid(games, 320 if self._is_roomy else 270, 12 if self._is_roomy else 7)
        return Grid(list(map(self._family, Family)), 250 if self._is_roomy else 200, 10)

    def buttons(self) -> list[Widget | None]:
        if self.opened:
            return [Button(_("All games"), self.back, "families", symbol="back")]
        return [Button(_("Cancel"), self.back, "cancel")]

    def back(self) -> None:
        if self.opened:
            self._show(None, f"family:{self.opened}")
        else:
            super().back()

    @property
    def _is_roomy(self) -> bool:
        return self.display.theme.size[1] >= self.display.theme.px(_ROOMY)

    def _holds_the_chosen(self, family: Family) -> bool:
        return any(each.id == self._chosen for each in by_family()[family])

    def _open(self, family: Family) -> None:
        first = self._chosen if self._holds_the_chosen(family) else by_family()[family][0].id
        self._show(family, f"game:{first}")

    def _show(self, family: Family | None, focus: str) -> None:
        self.opened, self.first_focus = family, focus
        self.layer.focus(None)
        self.layer.rewind()
        self.enter()

    def _family(self, family: Family) -> Tile:
        about, games, is_roomy = FAMILIES[family], by_family()[family], self._is_roomy
        art, cards = self.display.art(games[0].id), parse_cards(about.cards)
        fan = CardRow(art, cards, 108 if is_roomy else 46, align=CENTRE, spread=0.55, fan=6)
        felt = list(Felt)[list(Family).index(family) % len(Felt)]
        count = ngettext("{count} game", "{count} games", len(games)).format(count=len(games))
        name = Label(
            _(about.name), Style.HEADING if is_roomy else Style.BOLD, "accent", one_line=True
        )
        parts = [
            Padded(_OnFelt(fan, felt), 0, 2),
            Row([name.growing(), Label(count, Style.TINY_BOLD, "quiet")], 4),
            Label(_(about.summary), Style.SMALL if is_roomy else Style.TINY),
        ]
        return Tile(
            Column(parts, 0),
            partial(self._open, family),
            f"family:{family}",
            selected=self._holds_the_chosen(family),
            padding=(8, 6),
            name=f"{name.text}. {_(about.summary)} {listed([_(each.name) for each in games])}.",
        )

    def _game(self, rule_set: RuleSet) -> Tile:
        name, summary, is_roomy = _(rule_set.name), _(rule_set.summary), self._is_roomy
        art, cards = self.display.art(rule_set.id), parse_cards(rule_set.example)
        spread = 0.9 / max(2, len(cards) - 1)
        fan = CardRow(art, cards, 88 if is_roomy else 50, align=CENTRE, spread=spread, fan=7)
        town = "" if rule_set.home == USUAL_HOME else _(places()[rule_set.home].name)
        origin = sheet_followed(rule_set) or town
        names = [
            Label(name, Style.HEADING if is_roomy else Style.SMALL_BOLD, "accent"),
            Label(origin, Style.TINY_BOLD, "quiet") if origin else None,
        ]
        words = [
            Column(names, 0) if is_roomy else Flow(names, 7),
            Label(summary, Style.SMALL if is_roomy else Style.TINY),
        ]
        said = (f"{name}.", origin and f"{origin}.", summary, game_facts(rule_set))
        return Tile(
            Row([Sized(fan, 112 if is_roomy else 62), Column(words, 0).growing()], 8),
            self.then(partial(self._choose, rule_set.id)),
            f"game:{rule_set.id}",
            selected=rule_set.id == self._chosen,
            padding=(10, 10) if is_roomy else (6, 3),
            name=" ".join(filter(None, said)),
        )
