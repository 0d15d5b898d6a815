"""Choosing a game and who plays it."""

from collections.abc import Callable
from datetime import date
from functools import partial
from typing import TypeVar

from game.ai.players import LEVELS, is_compiled
from game.controller.background import IsCancelled, Work
from game.controller.house_sets import HouseSets
from game.controller.new_match import MatchMaker
from game.controller.preferences import Preferences
from game.controller.setup import Hands, Setup
from game.engine.deal_code import code_of_the_day, name_deal_code, parse_deal_code
from game.engine.seating import Seat
from game.i18n.house_words import describe_changes
from game.i18n.language import _, current_language
from game.i18n.narration import level_name, level_summary
from game.model.places import Place, places
from game.model.settings import PLAIN
from game.rulesets.catalogue import featured_in
from game.ui.draw.theme import Style
from game.ui.scenes.setup.face_choice import CharacterChoice, PortraitChoice
from game.ui.scenes.setup.games import MoreGames, more_games_tile
from game.ui.scenes.setup.house_rules import HouseRulesScene, target_choice
from game.ui.scenes.setup.name_question import NameQuestion
from game.ui.scenes.setup.seats import Seats
from game.ui.shell.dialogs import Question, TextPrompt
from game.ui.shell.scene import Dialog, Page, Shell
from game.ui.widgets.base import Widget
from game.ui.widgets.buttons import Button, Tile, choice, small_button
from game.ui.widgets.games import game_summary
from game.ui.widgets.label import CENTRE, Label, note
from game.ui.widgets.layout import Column, Flow, Padded, Panel, Row, Sized
from game.ui.widgets.postcards import Postcard, place_choice

T = TypeVar("T")
_ROOMY = 1000  # design units


def _field(title: str, control: Widget) -> Row:
    return Row([Sized(Label(title, Style.BOLD), 96), control.growing()], 6)


class NewGameScene(Page):
    first_focus = "deal"
    widest = 1080
    on_sheet = False

    def __init__(
        self,
        shell: Shell,
        setup: Setup,
        maker: MatchMaker,
        house_sets: HouseSets,
        preferences: Preferences,
        names: NameQuestion,
    ) -> None:
        super().__init__(shell)
        self._names = names
        self.setup = setup
        self._maker = maker
        self._house_sets = house_sets
        self._preferences = preferences
        self._suggested: str | None = None
        self._work = Work()

    def suggest(self, find_level: Callable[[IsCancelled], str | None]) -> None:
        """The level is only shown: choosing it is left to the player."""
        self._work.start_long(
            lambda report, cancelled: find_level(cancelled),
            lambda level: level and self.changing(partial(setattr, self, "_suggested", level))(),
        )

    def update(self, seconds: float) -> None:
        self._work.poll()

    @property
    def is_busy(self) -> bool:
        return self._work.is_running

    def close(self) -> None:
        self._work.cancel()

    @property
    def rules_id(self) -> str:
        return self.setup.rule_set.id

    def title(self) -> str:
        return _("New game")

    @property
    def _room(self) -> float:
        """The body's width, in design units."""
        theme = self.display.theme
        return min(self.widest, theme.size[0] / theme.unit - 44)

    def body(self) -> Widget:
        setup = self.setup
        notes = [Label(text, Style.SMALL_BOLD, "accent") for text in self._notes()]
        seats = Seats(self, setup, self._pick_face, is_low=self._room < _ROOMY).cards(self._room)
        form = Panel(Column([*notes, self._form()], 3), 9)
        return Column([self._games(), seats, form], 7)

    def _about_level(self) -> Widget | None:
        """The level that would suit the player, or else how the chosen one plays."""
        if not self._suggested or len(self.setup.people) != 1:
            level = self.setup.level
            return Label(level_summary(level), Style.SMALL, "quiet") if level else None
        text = _("Going by your form, the {level} level would make an even game.")
        return Label(text.format(level=level_name(self._suggested)), Style.SMALL_BOLD, "accent")

    def footer(self) -> Widget:
        setup = self.setup
        rules = partial(self.routes.rules, setup.rules, setup.seating, setup.house_name)
        extras = [
            self._place_button(),
            small_button(_("Rules"), rules, "rules"),
            small_button(
                _("House rules"),
                lambda: self.stack.push(HouseRulesScene(self.shell, setup, self._house_sets)),
                "house",
            ),
            small_button(_("Deal code"), self._choose_packs, "code"),
        ]
        deal = Button(
            _("Deal"),
            self._deal,
            "deal",
            primary=True,
            style=Style.HEADING,
            padding=(44 if self._room >= _ROOMY else 22, 9),
        )
        return Row([Flow(extras).growing(), deal])

    def _applying(self, change: Callable[[T], object]) -> Callable[[T], None]:
        return lambda value: self.changing(partial(change, value))()

    def _games(self) -> Widget:
        """With little room the tiles only name the games, and a slip describes the chosen one."""
        chosen, is_roomy = self.setup.rule_set, self._room >= _ROOMY
        main = featured_in(current_language())
        tiles = [
            Tile(
                game_summary(self.display.art(each.id), each, 72 if len(main) < 4 else 52)
                if is_roomy
                else Row([Label(_(each.name), Style.BOLD, "accent", CENTRE).growing()]),
                self.changing(partial(self.setup.choose_game, each.id)),
                f"game:{each.id}",
                selected=each is chosen,
                padding=(11, 4 if is_roomy else 6),
                name=f"{_(each.name)}. {_(each.summary)}",
            ).growing(3)
            for each in main
        ]
        more = more_games_tile(chosen, self._show_more_games, is_brief=not is_roomy)
        row = Row([*tiles, more.growing(2)], 10, stretch=True)
        if is_roomy:
            return row
        return Column([row, Panel(Label(_(chosen.summary), Style.SMALL, align=CENTRE), 4)], 7)

    def _show_more_games(self) -> None:
        choose = self._applying(self.setup.choose_plain_game)
        self.stack.push(MoreGames(self.shell, self.setup, self._house_sets.all(), choose))

    def _form(self) -> Widget:
        setup, seating = self.setup, self.setup.seating
        counts = {count: str(count) for count in setup.rule_set.player_counts}
        teams = {
            each.teams: _("{count} teams").format(count=each.teams)
            if each.teams
            else _("Each alone")
            for each in setup.rule_set.seatings
            if each.players == seating.players
        }
        levels: dict[str | None, str] = {level: level_name(level) for level in LEVELS}
        set_teams = self._applying(partial(setup.seat, seating.players))
        set_level = self._applying(lambda level: setup.set_level(str(level)))
        level = choice("level", _("Level"), levels, setup.level, set_level)
        count = choice("players", _("Players"), counts, seating.players, self._seat)
        players = Column([_field(_("Players"), count), self._about_deal()], 2)
        target = _field(_("Target"), target_choice(self, setup))
        sides = _field(_("Teams"), choice("teams", _("Teams"), teams, seating.teams, set_teams))
        company = [sides if len(teams) > 1 else None, self._hands()]
        undo = {False: _("Not allowed"), True: _("Allowed")}
        undoing = (
            self._agreement("shared_undo", _("Undo"), undo, setup.shared_undo)
            if setup.may_share_undo
            else None
        )
        computers = _field(_("Level"), level) if len(setup.people) < seating.players else None
        explained = computers and Column([computers, self._about_level()], 0)
        if self._room < _ROOMY:
            return Column([players, explained, target, *company, undoing], 7)
        # The levels need the wider column, and Undo goes where there is room.
        left, right = [players, *company], [target, explained]
        (right if all(company) or not explained else left).append(undoing)
        return Row([Column(left, 4).growing(9), Column(right, 4).growing(11)], 7, stretch=True)

    def _seat(self, players: int) -> None:
        self.setup.seat(players)
        self.refresh()
        if chosen := self.layer.find(f"players:{players}"):
            self.layer.reveal(chosen)  # a second row of seats pushes it down

    def _about_deal(self) -> Widget | None:
        if not (deal := self.setup.unusual_deal):
            return None
        table, hands = deal
        text = _("{table} cards on the table; hands of {first}, then {last}.")
        return note(text.format(table=table, first=hands[0], last=hands[-1]))

    def _hands(self) -> Row | None:
        names = {
            Hands.HIDDEN: _("Hidden"),
            Hands.PARTNERS: _("Open to partners"),
            Hands.OPEN: _("Open to all"),
        }
        offered = {each: names[each] for each in self.setup.hands_offered}
        if len(offered) == 1:
            return None
        return self._agreement("hands", _("Hands"), offered, self.setup.hands_in_force)

    def _agreement(self, key: str, title: str, options: dict[T, str], chosen: T) -> Row:
        choose = self._applying(partial(setattr, self.setup, key))
        return _field(title, choice(key, title, options, chosen, choose))

    def _pick_face(self, seat: Seat) -> None:
        dialog = PortraitChoice if seat in self.setup.people else CharacterChoice
        self.stack.push(dialog(self.shell, self.setup, seat))

    def _place_button(self) -> Tile:
        scenery = self.display.scenery(self.rules_id)
        name = _(scenery.name) if isinstance(scenery, Place) else _("Plain table")
        caption = Padded(Label(name, Style.SMALL_BOLD), 7, 0) if self._room >= _ROOMY else None
        return Tile(
            Row([Postcard(scenery, 52, 29), caption], 0),
            lambda: self.stack.push(_PlaceChoice(self.shell, self.setup, self._preferences)),
            "place",
            padding=(4, 4),
            name=_("{name}: {value}").format(name=_("Place"), value=name),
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
        if setup.hands_in_force is not Hands.HIDDEN:
            notes.append(_("With open hands the match counts as aided. No computer sees them."))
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
        self._names.settle(self.setup, self._start)

    def _start(self) -> None:
        readings = self.setup.readings_kept(self.display.settings.readings)
        self._preferences.change(last_game=self.setup.remembered(), readings=readings)
        self.routes.play_match(self.setup.start(self._maker), returns_to=self.routes.menu)


def _check_code(text: str) -> str:
    try:
        parse_deal_code(text)
    except ValueError:
        return _("A deal code has twelve letters and digits, like {example}.").format(
            example=name_deal_code(0x5C09A15E77EBE11)
        )
    return ""


class _PlaceChoice(Dialog):
    widest = 920

    def __init__(self, shell: Shell, setup: Setup, preferences: Preferences) -> None:
        super().__init__(shell)
        self._home = places()[setup.rule_set.home]
        self._preferences = preferences
        settings = self.display.settings
        is_plain = settings.place == PLAIN
        self.first_focus = f"felt:{settings.felt}" if is_plain else f"place:{settings.place}"

    def title(self) -> str:
        return _("Where shall we play?")

    def body(self) -> Widget:
        return place_choice(self.display.settings, self._home, self._choose)

    def buttons(self) -> list[Widget | None]:
        return [Button(_("Cancel"), self.back, "cancel")]

    def _choose(self, **changes: object) -> None:
        self.stack.pop()
        self._preferences.change(**changes)
