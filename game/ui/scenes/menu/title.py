"""The title screen."""

from collections.abc import Callable
from functools import partial

from game.controller.match_lists import MatchLists
from game.controller.people.household import Household
from game.i18n.language import _, date_and_time
from game.i18n.match_words import cast_seen_by, match_title, score_line
from game.model.characters import Mood, characters
from game.model.saved import Listed
from game.ui.draw.theme import Style
from game.ui.scenes.menu.foot import foot
from game.ui.scenes.menu.logo import FAN
from game.ui.scenes.menu.picture import TitlePicture
from game.ui.scenes.menu.things import CARDS, HAND, Thing, ThingRow
from game.ui.shell.scene import Scene, Shell
from game.ui.widgets.base import Widget
from game.ui.widgets.buttons import Button, Tile
from game.ui.widgets.faces import match_faces
from game.ui.widgets.household import name_of
from game.ui.widgets.label import CENTRE, Label
from game.ui.widgets.layout import Column, Flow, Padded, Row

_BLINK_EVERY, _BLINK_LASTS = (4.3, 5.9), 0.14  # seconds; the two hosts are never long in step


class MenuScene(Scene):
    def __init__(
        self, shell: Shell, matches: MatchLists, household: Household, reread: Callable[[], object]
    ) -> None:
        super().__init__(shell)
        self._reread = reread
        self._matches = matches
        self._household = household
        self._unfinished: list[Listed] = []
        self._latest: Listed | None = None
        self._hosts: dict[str, Mood] = {}
        self._seconds = 1.0
        self.display.prepare_cards(self.rules_id, (*FAN, *HAND))  # while the rest is drawn

    def enter(self) -> None:
        self._reread()
        self._unfinished = self._matches.unfinished()
        self._latest = self._matches.to_continue(self._unfinished)
        self.first_focus = "continue" if self._latest else "new"
        self.layer.focus(None)
        super().enter()

    def introduction(self) -> str:
        if len(self._household.people) == 1:
            return _("Main menu")
        return _("Main menu. {name} is playing.").format(name=name_of(self._household.current))

    def back(self) -> None:
        """There is nothing behind the menu, and Esc must never quit by accident."""

    def update(self, seconds: float) -> None:
        self.routes.once_people_are_known(lambda: None)  # a sync tool may bring an old folder

    def animate(self, seconds: float) -> bool:
        if self.display.settings.reduced_motion:
            return False
        self._seconds += seconds
        before = dict(self._hosts)
        for host, every in zip(before, _BLINK_EVERY, strict=False):
            is_shut = self._seconds % every < _BLINK_LASTS
            self._hosts[host] = Mood.BLINKING if is_shut else Mood.CALM
        return self._hosts != before

    def build(self) -> Widget:
        place = self.display.place(self.rules_id)
        self._hosts = {key: Mood.CALM for key, c in characters().items() if c.place == place.id}
        is_tight = self.display.theme.size[1] < self.display.theme.px(600)
        corners = foot(self, self._household, is_tight=is_tight)
        menu = Column([self._tickets(is_tight), self._things(is_tight)], 6 if is_tight else 18)
        return TitlePicture(self.display.scenery(self.rules_id), self._hosts, menu, corners)

    def _tickets(self, is_tight: bool) -> Widget:
        new_game = Button(
            _("New game"),
            self.routes.new_game,
            "new",
            primary=not self._latest,
            style=Style.HEADING if self._latest else Style.TITLE,
            padding=(18, 10) if self._latest else (70, 10 if is_tight else 16),
        )
        if not self._latest:
            return Flow([new_game], align=CENTRE)
        resume = self._continue_ticket(self._latest, is_tight)
        return Padded(
            Row([resume.growing(), new_game], 14, stretch=True), 36 if is_tight else 70, 0
        )

    def _things(self, is_tight: bool) -> Widget:
        count, routes = len(self._unfinished), self.routes
        thing = partial(Thing, height=64 if is_tight else 112)
        things = [
            thing("map", _("The tour"), routes.tour, "tour"),
            thing("calendar", _("Today"), routes.today, "today"),
            thing(CARDS, _("Learn and analyse"), routes.lessons, "learn"),
            thing("album", _("Album"), routes.album, "album"),
            thing("box", _("Saved matches"), routes.saved_matches, "matches", count=count),
            thing("tin", _("Settings"), routes.settings, "settings"),
        ]
        return ThingRow(things)

    def _continue_ticket(self, listed: Listed, is_tight: bool) -> Tile:
        saved = listed.preview
        game = f"{match_title(saved)} · {date_and_time(saved.updated)}"
        lines = [
            Label(_("Continue"), Style.HEADING if is_tight else Style.TITLE),
            Label(match_title(saved) if is_tight else game, Style.SMALL_BOLD),
            None
            if is_tight
            else Label(
                score_line(saved, cast_seen_by(self._household.current.id, saved)), Style.SMALL
            ),
        ]
        faces = match_faces(saved, min(64, 170 / len(saved.players)))
        return Tile(
            Row([Column(lines, 0).growing(), faces], 12),
            lambda: self.routes.play_match(listed.read(), self.routes.menu),
            "continue",
            primary=True,
            padding=(20, 8 if is_tight else 11),
        )
