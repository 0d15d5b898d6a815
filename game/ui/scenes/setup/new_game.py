"""Laying the table: a game, and who plays it."""

from collections.abc import Callable
from functools import partial

from game.controller.background import IsCancelled, Work
from game.controller.matches.new_match import MatchMaker
from game.controller.new_game.house_rules import HouseSets
from game.controller.new_game.setup import Setup
from game.controller.people.household import Household
from game.controller.people.preferences import Preferences
from game.engine.seating import Seat
from game.i18n.language import _
from game.i18n.match_words import seating_name
from game.ui.draw.theme import Style
from game.ui.people.medallions import prepare_medallions
from game.ui.scenes.setup.games import MoreGames, game_tiles
from game.ui.scenes.setup.laid_table import LaidTable, Room
from game.ui.scenes.setup.level_card import level_card
from game.ui.scenes.setup.name_question import NameQuestion
from game.ui.scenes.setup.options import OptionsScene
from game.ui.scenes.setup.options_slip import options_slip
from game.ui.scenes.setup.seat_choice import SeatChoice, face_size
from game.ui.scenes.setup.seats import ChairButton, FarSitter, NearSitter
from game.ui.shell.game_picker import prepare_family_pictures
from game.ui.shell.scene import Scene, Shell
from game.ui.table.layout.areas import Sitting
from game.ui.widgets.base import Widget
from game.ui.widgets.buttons import Button
from game.ui.widgets.label import CENTRE, Label
from game.ui.widgets.layout import Row, Space


class NewGameScene(Scene):
    first_focus = "deal"

    def __init__(
        self,
        shell: Shell,
        setup: Setup,
        maker: MatchMaker,
        house_sets: HouseSets,
        preferences: Preferences,
        household: Household,
        names: NameQuestion,
    ) -> None:
        super().__init__(shell)
        self._household = household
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

    def enter(self) -> None:
        super().enter()
        theme = self.display.theme
        prepare_medallions(theme.px(face_size(self.setup, Room(theme))))
        prepare_family_pictures(self.display)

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

    def introduction(self) -> str:
        return _("New game")

    def build(self) -> Widget:
        setup, room = self.setup, Room(self.display.theme)
        own = setup.people[0] if len(setup.people) == 1 else None
        sitting = Sitting(setup.seating, setup.rules.clockwise, (), own)
        level = level_card(setup, self._suggested, room, self._set_level)
        deal = Button(_("Deal"), self._deal, "deal", primary=True, style=Style.TITLE)
        near_edge = [level.growing(5), self._near_seat(own, room).growing(3), deal.growing(5)]
        return LaidTable(
            self.display.scenery(self.rules_id),
            Button(
                _("Back"), self.back, "back", symbol="back", style=Style.SMALL_BOLD, padding=(12, 8)
            ),
            (self._chair(-1, _("One fewer"), room), self._chair(1, _("One more"), room)),
            [
                FarSitter(setup, seat, partial(self._ask_who, seat), partial(self._invite, seat))
                for seat in sitting.far_seats
            ],
            (
                game_tiles(self, setup, room, self._show_more_games),
                options_slip(setup, self.display, room, self._show_options),
                Row(near_edge, room.gap, stretch=True),
            ),
        )

    def _near_seat(self, own: Seat | None, room: Room) -> Widget:
        """As in play, it is nobody's own unless one person plays."""
        if own is not None:
            return NearSitter(self.setup, own, partial(self._ask_who, own))
        if self.setup.people:
            text = _("You take turns at the screen.")
        else:
            text = _("With no person seated, the match plays itself for you to watch.")
        return Label(
            text, Style.SMALL_BOLD if room.is_ample else Style.TINY_BOLD, "on_cloth", CENTRE
        )

    def _chair(self, more: int, text: str, room: Room) -> Widget:
        """The button that seats that many more players, if the game allows it."""
        count = self.setup.seating.players + more
        if count not in self.setup.rule_set.player_counts:
            return Space()

        def seat() -> None:
            self.setup.seat(count)
            self.refresh()
            self.voice.speech.say(seating_name(self.setup.seating), interrupt=True)

        return ChairButton(text, "plus" if more > 0 else "minus", seat, room)

    def _set_level(self, level: str) -> None:
        self.setup.set_level(level)
        self.refresh()

    def _invite(self, seat: Seat) -> None:
        if len(waiting := self.setup.unseated) == 1:
            self.setup.sit(seat, waiting[0].player)
            self.refresh()
        else:
            self._ask_who(seat)

    def _ask_who(self, seat: Seat) -> None:
        self.stack.push(SeatChoice(self.shell, self.setup, seat, self._household))

    def _show_more_games(self) -> None:
        def choose(rules_id: str) -> None:
            self.setup.choose_plain_game(rules_id)
            self.refresh()

        self.stack.push(MoreGames(self.shell, self.setup, self._house_sets.all(), choose))

    def _show_options(self) -> None:
        self.stack.push(OptionsScene(self.shell, self.setup, self._house_sets, self._preferences))

    def _deal(self) -> None:
        self._names.settle(self.setup, self._start)

    def _start(self) -> None:
        readings = self.setup.readings_kept(self.display.settings.readings)
        self._preferences.change(last_game=self.setup.remembered(), readings=readings)
        self.routes.play_match(self.setup.start(self._maker), returns_to=self.routes.menu)
