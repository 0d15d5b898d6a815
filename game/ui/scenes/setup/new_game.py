"""Choosing a game and who plays it."""

from collections.abc import Callable
from datetime import date
from functools import partial
from typing import TypeVar

from game.ai.players import LEVELS, is_compiled
from game.controller.house_sets import HouseSets
from game.controller.new_match import MatchMaker
from game.controller.preferences import Preferences
from game.controller.setup import Setup
from game.engine.cards import parse_cards
from game.engine.deal_code import code_of_the_day, name_deal_code, parse_deal_code
from game.i18n.house_words import describe_changes
from game.i18n.language import _
from game.i18n.narration import default_name, level_name
from game.model.characters import characters
from game.model.faces import cast_for
from game.problem import N_
from game.rulesets.catalogue import Region, RuleSet, catalogue
from game.ui.draw.theme import Style
from game.ui.scenes.setup.house_rules import HouseRulesScene, target_choice
from game.ui.shell.dialogs import Question, TextPrompt
from game.ui.shell.scene import Dialog, Page, Shell
from game.ui.widgets.base import Widget
from game.ui.widgets.buttons import Button, Spinner, Tile, choice, small_button
from game.ui.widgets.label import CENTRE, Label, heading, note
from game.ui.widgets.layout import Column, Flow, Grid, Panel, Row, Sized
from game.ui.widgets.pictures import CardRow
from game.ui.widgets.text_field import TextField

T = TypeVar("T")
_TILE_CARDS = ("3C 7D 4S", "5B 10D", "8C 1D 9B")
_REGIONS = {
    Region.ITALY: N_("Italy"),
    Region.HISPANIC: N_("Spain and Argentina"),
    Region.TUNISIA: N_("Tunisia"),
}


def _field(title: str, control: Widget) -> Row:
    return Row([Sized(Label(title, Style.BOLD), 104), control.growing()], 12)


class NewGameScene(Page):
    first_focus = "deal"
    widest = 1080

    def __init__(
        self,
        shell: Shell,
        setup: Setup,
        maker: MatchMaker,
        house_sets: HouseSets,
        preferences: Preferences,
    ) -> None:
        super().__init__(shell)
        self.setup = setup
        self._maker = maker
        self._house_sets = house_sets
        self._preferences = preferences
        self._by_seat = not self.setup.is_usual_company

    def title(self) -> str:
        return _("New game")

    def body(self) -> Widget:
        main = [each for each in catalogue().values() if each.region is Region.MAIN]
        tiles = [self._tile(each, _TILE_CARDS[n % len(_TILE_CARDS)]) for n, each in enumerate(main)]
        form = Grid([self._table_form(), self._company_form()], 470, 22)
        notes = [Label(text, Style.SMALL_BOLD, "accent") for text in self._notes()]
        return Column([Grid(tiles, 210), self._more_games(), Panel(Column([*notes, form]))], 12)

    def footer(self) -> Widget:
        setup = self.setup
        rules = partial(self.routes.rules, setup.rules, setup.seating, setup.house_name)
        extras = [
            small_button(_("Rules"), rules, "rules"),
            small_button(
                _("House rules"),
                lambda: self.stack.push(HouseRulesScene(self.shell, setup, self._house_sets)),
                "house",
            ),
            small_button(_("Deal code"), self._choose_packs, "code"),
        ]
        deal = Button(
            _("Deal"), self._deal, "deal", primary=True, style=Style.HEADING, padding=(44, 6)
        )
        return Row([Flow(extras).growing(), deal])

    def _applying(self, change: Callable[[T], object]) -> Callable[[T], None]:
        return lambda value: self.changing(partial(change, value))()

    def _tile(self, rule_set: RuleSet, cards: str) -> Tile:
        art = self.display.art(rule_set.id)
        height = 84 if self._by_seat or self.display.settings.zoom > 100 else 140
        picture = CardRow(art, parse_cards(cards), height, align=CENTRE, spread=0.86, fan=8)
        words = [
            Label(_(rule_set.name), Style.HEADING, "accent", CENTRE),
            note(_(rule_set.summary), CENTRE),
        ]
        choose = self.changing(partial(self.setup.choose_game, rule_set.id))
        is_chosen = rule_set is self.setup.rule_set
        return Tile(Column([picture, *words], 2), choose, f"game:{rule_set.id}", selected=is_chosen)

    def _more_games(self) -> Tile:
        chosen = self.setup.rule_set
        is_other = chosen.region is not Region.MAIN
        name = Label(_(chosen.name) if is_other else _("More games"), Style.BOLD, "accent")
        about = (
            _(chosen.summary)
            if is_other
            else _("Scopone, Cirulla, Chkobba and other regional games.")
        )
        content = Row([name, note(about).growing(), Label(_("Choose…"), Style.SMALL_BOLD)], 14)
        dialog = partial(_OtherGames, self.shell, self.setup)
        return Tile(
            content, lambda: self.stack.push(dialog()), "more", selected=is_other, padding=(16, 10)
        )

    def _table_form(self) -> Widget:
        setup = self.setup
        seating = setup.seating
        counts = {count: str(count) for count in setup.rule_set.player_counts}
        teams = {
            each.teams: _("{count} teams").format(count=each.teams)
            if each.teams
            else _("Each alone")
            for each in setup.rule_set.seatings
            if each.players == seating.players
        }
        set_teams = self._applying(partial(setup.seat, seating.players))
        rows = [
            _field(
                _("Players"),
                choice(
                    "players", _("Players"), counts, seating.players, self._applying(setup.seat)
                ),
            ),
            _field(_("Teams"), choice("teams", _("Teams"), teams, seating.teams, set_teams)),
            _field(_("Target"), target_choice(self, setup)),
        ]
        return Column(rows)

    def _company_form(self) -> Widget:
        setup = self.setup
        if self._by_seat:
            return Column([self._seat_row(seat) for seat in range(setup.seating.players)], 6)
        levels: dict[str | None, str] = {level: level_name(level) for level in LEVELS}
        set_level = self._applying(lambda level: setup.set_level(str(level)))
        rows = [
            _field(_("Level"), choice("level", _("Level"), levels, setup.level, set_level)),
            _field(_("Your name"), self._name_field(0)),
            _field(
                _("Seats"),
                Flow([small_button(_("Choose who sits where"), self._show_seats, "seats")]),
            ),
        ]
        return Column(rows)

    def _show_seats(self) -> None:
        self._by_seat = True
        self.refresh()
        self.layer.focus(self.layer.find("seat:0"))

    def _seat_row(self, seat: int) -> Row:
        setup = self.setup
        title = _("Seat {number}").format(number=seat + 1)
        kinds: dict[str | None, str] = {
            None: _("Person"),
            **{each: level_name(each) for each in LEVELS},
        }
        set_kind = self._applying(partial(setup.set_player, seat))
        kind = Spinner(f"seat:{seat}", title, kinds, setup.players[seat].level, set_kind)
        if setup.seating.teams:
            title = _("Team {number}").format(number=setup.seating.side_of(seat) + 1)
        return _field(title, Row([kind.growing(), self._name_field(seat).growing()], 8))

    def _name_field(self, seat: int) -> TextField:
        players = self.setup.players
        alone = sum(each.level is None for each in players) == 1
        cast = cast_for(players, self.setup.rule_set.home)[seat]
        usual = (
            characters()[cast.face].name if cast.level else default_name(seat, is_only_person=alone)
        )
        return TextField(
            f"name:{seat}",
            _("Name"),
            players[seat].name,
            partial(self.setup.set_name, seat),
            placeholder=usual,
            submit=lambda: self.layer.focus(self.layer.find("deal")),
            longest=20,
        )

    def _notes(self) -> list[str]:
        setup, notes = self.setup, []
        if setup.house:
            name = setup.house_name or _("House rules")
            changes = describe_changes(setup.house, self.display.art(setup.rule_set.id).deck.names)
            notes.append(f"{name} — {' · '.join(changes)}")
        if setup.deal_code is not None:
            notes.append(_("Deal code: {code}").format(code=name_deal_code(setup.deal_code)))
        if all(player.level for player in setup.players):
            notes.append(_("With no person seated, the match plays itself for you to watch."))
        if not is_compiled():
            notes.append(_("This copy lacks the compiled search, so the computer plays less well."))
        return notes

    def _choose_packs(self) -> None:
        today = date.today()
        set_code = self._applying(partial(setattr, self.setup, "deal_code"))
        prompt = TextPrompt(
            self.shell,
            _("Deal code"),
            "",
            lambda text: set_code(parse_deal_code(text)),
            check=_check_code,
        )
        answers = {
            _("Fresh shuffle"): lambda: set_code(None),
            _("Deal of the day"): lambda: set_code(
                code_of_the_day(today.year, today.month, today.day)
            ),
            _("Type a code"): lambda: self.stack.push(prompt),
        }
        text = _(
            "The same code gives the same packs on any computer. "
            "The table’s menu shows each match’s code."
        )
        self.stack.push(Question(self.shell, _("Deal code"), text, answers))

    def _deal(self) -> None:
        self._preferences.change(last_game=self.setup.remembered())
        self.routes.play_match(self.setup.start(self._maker), returns_to=self.routes.menu)


def _check_code(text: str) -> str:
    try:
        parse_deal_code(text)
    except ValueError:
        return _("A deal code has twelve letters and digits, like {example}.").format(
            example=name_deal_code(0x5C09A15E77EBE11)
        )
    return ""


class _OtherGames(Dialog):
    widest = 1040

    def __init__(self, shell: Shell, setup: Setup) -> None:
        super().__init__(shell)
        self._setup = setup
        others = [each.id for each in catalogue().values() if each.region is not Region.MAIN]
        self.first_focus = f"game:{setup.rule_set.id if setup.rule_set.id in others else others[0]}"

    def title(self) -> str:
        return _("More games")

    def body(self) -> Widget:
        parts: list[Widget | None] = []
        for region, name in _REGIONS.items():
            tiles = [self._tile(each) for each in catalogue().values() if each.region is region]
            parts += [heading(_(name)), Grid(tiles, 230, 8, fill=False)]
        return Column(parts, 6)

    def buttons(self) -> list[Widget | None]:
        return [Button(_("Cancel"), self.back, "cancel")]

    def _tile(self, rule_set: RuleSet) -> Tile:
        def choose() -> None:
            self._setup.choose_game(rule_set.id)
            self.stack.pop()

        words = Column([Label(_(rule_set.name), Style.BOLD), note(_(rule_set.summary))], 0)
        is_chosen = rule_set is self._setup.rule_set
        return Tile(words, choose, f"game:{rule_set.id}", selected=is_chosen, padding=(12, 7))
