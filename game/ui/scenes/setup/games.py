"""The games that lie on the table, and the list behind More games."""

from collections.abc import Callable
from functools import partial

from game.controller.new_game.setup import Setup
from game.engine.cards import parse_cards
from game.i18n.language import _, current_language
from game.rulesets.catalogue import RuleSet, featured_in
from game.rulesets.house import HouseRules
from game.ui.draw.theme import Style
from game.ui.scenes.setup.kept_sets import set_tile
from game.ui.scenes.setup.laid_table import Room
from game.ui.shell.game_picker import GamePicker
from game.ui.shell.scene import Scene, Shell
from game.ui.widgets.base import Widget
from game.ui.widgets.buttons import PaperTile
from game.ui.widgets.games import capture_sum, sheet_followed
from game.ui.widgets.label import CENTRE, Label, heading
from game.ui.widgets.layout import Column, Grid, Middle, Row, Sized
from game.ui.widgets.pictures import CardRow


def game_tiles(scene: Scene, setup: Setup, room: Room, show_more: Callable[[], object]) -> Row:
    """The last one stands for the chosen game, when no other does."""
    main, chosen = featured_in(current_language()), setup.rule_set
    card = room.between(54, 96) * (1 if len(main) < 3 else 0.78)
    name_style = Style.HEADING if len(main) < 3 or room.is_ample else Style.BOLD

    def printed(game: RuleSet | None, foot: str) -> Widget:
        """Without a game, it shows the backs of the cards."""
        cards = parse_cards(game.example) if game else [None] * 3
        art, spread = scene.display.art((game or main[0]).id), 0.9 / max(2, len(cards) - 1)
        fan = CardRow(art, cards, card, align=CENTRE, spread=spread, fan=9)
        has_sum = game in main and (len(main) < 3 or room.is_ample)
        words = [
            Label(
                _(game.name) if game else _("More games"),
                Style.BOLD if game and game not in main and not room.is_ample else name_style,
                "accent",
            ),
            Label(capture_sum(game), Style.BOLD, one_line=True) if game and has_sum else None,
        ]
        top = Row([Sized(fan, card * 1.3), Column(words, 0).growing()], room.between(6, 12))
        style = Style.SMALL if room.is_ample else Style.TINY
        return Middle(Column([top, Label(foot, style, "quiet", CENTRE, one_line=True)], 0))

    def tile(game: RuleSet) -> PaperTile:
        foot = sheet_followed(game) or _("The customary rules")
        return PaperTile(
            printed(game, foot),
            scene.changing(partial(setup.choose_game, game.id)),
            f"game:{game.id}",
            selected=game is chosen,
            padding=(room.between(10, 16), 5),
            name=f"{_(game.name)}. {foot}. {_(game.summary)}",
        )

    is_other = chosen not in main
    foot = _("More games") + "…" if is_other else _("Scopone, Cirulla…")
    name = _(chosen.name) if is_other else _("More games")
    more = PaperTile(
        printed(chosen if is_other else None, foot),
        show_more,
        "more",
        selected=is_other,
        padding=(room.between(10, 16), 5),
        name=f"{name}. {foot}",
    )
    return Row([each.growing() for each in (*map(tile, main), more)], room.gap, stretch=True)


class MoreGames(GamePicker):
    """The player's own sets of house rules, and then every game."""

    def __init__(
        self, shell: Shell, setup: Setup, kept: list[HouseRules], choose: Callable[[str], object]
    ) -> None:
        in_use = [place for place, each in enumerate(kept) if each.name == setup.house_name]
        super().__init__(shell, "" if in_use else setup.rule_set.id, choose)
        self._setup = setup
        self._kept = kept
        if in_use:
            self.first_focus = f"set:{in_use[0]}"

    def body(self) -> Widget:
        if self.opened or not self._kept:
            return super().body()
        tiles = [set_tile(self, self._setup, each, place) for place, each in enumerate(self._kept)]
        own = Grid(tiles, 300, 10, fill=False)
        return Column([heading(_("Your sets")), own, super().body()], 6)
