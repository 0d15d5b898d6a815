"""The title screen."""

from functools import partial

from game.controller.setup import Setup
from game.engine.cards import parse_cards
from game.i18n.language import _, date_and_time
from game.i18n.match_words import match_title, score_line
from game.model.saved import SavedMatch
from game.ui.app import App
from game.ui.draw.backdrop import draw_felt
from game.ui.draw.canvas import Canvas
from game.ui.draw.theme import Style, Theme
from game.ui.scenes.about import AboutScene
from game.ui.scenes.lesson import LessonChoice
from game.ui.scenes.matches import MatchesScene
from game.ui.scenes.new_game import NewGameScene
from game.ui.scenes.rules import RulesScene
from game.ui.scenes.scene import Rails, Scene
from game.ui.scenes.settings import SettingsScene
from game.ui.scenes.statistics import StatisticsScene
from game.ui.scenes.table import play_match
from game.ui.table.moments import lettering
from game.ui.widgets.base import Paint, Widget
from game.ui.widgets.buttons import Button, Tile, small_button
from game.ui.widgets.label import CENTRE, Label, note
from game.ui.widgets.layout import Column, Grid, Row, Scroll, Space

_FAN = parse_cards("1C 9S 7D 10B 3B")


class _Title(Widget):
    """The name over a fan of cards. It ignores the zoom, to leave the room to the buttons."""

    def height(self, theme: Theme, width: int) -> int:
        return round(min(theme.size[1] * 0.72, width * 0.92))

    def draw(self, paint: Paint) -> None:
        area, canvas = self.rect, paint.canvas
        height = round(area.height * 0.5)
        for place in (0, 4, 1, 3, 2):
            offset = place - 2
            x = area.centerx + offset * height * 0.335
            y = area.y + area.height * 0.66 + offset**2 * height * 0.036
            canvas.centred(paint.art.resting(_FAN[place], height, -offset * 11), (x, y))
        word = lettering("Scopa", round(area.height * 0.27))
        canvas.centred(word, (area.centerx, area.y + area.height * 0.14))
        second = lettering("& Escoba", round(area.height * 0.095))
        canvas.centred(second, (area.centerx + word.width * 0.27, area.y + area.height * 0.325))


class MenuScene(Scene):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._unfinished: list[SavedMatch] = []

    def offer_lessons(self) -> None:
        """Once, on the very first launch."""
        if not self.app.settings.tutorial_offered and not self._unfinished:
            self.app.change_settings(tutorial_offered=True)
            self.app.push(LessonChoice(self.app, is_welcome=True))

    def enter(self) -> None:
        self._unfinished = self.app.matches.unfinished()
        self.first_focus = "continue" if self._unfinished else "new"
        self.layer.focus(None)
        super().enter()

    def introduction(self) -> str:
        return _("Main menu")

    def back(self) -> None:
        """There is nothing behind the menu, and Esc must never quit by accident."""

    def build(self) -> Widget:
        app = self.app

        def opens(text: str, scene: type[Scene], key: str, *, primary: bool = False) -> Button:
            return Button(text, lambda: app.push(scene(app)), key, primary=primary)

        count = len(self._unfinished)
        saved = _("Saved matches") + (f" ({count})" if count > 1 else "")
        new_game = Button(
            _("New game"),
            lambda: app.push(NewGameScene(app)),
            "new",
            primary=not self._unfinished,
            style=Style.HEADING,
            padding=(18, 13),
        )
        buttons = Column(
            [
                self._continue_tile(self._unfinished[0]) if self._unfinished else None,
                opens(saved, MatchesScene, "matches") if count else None,
                new_game,
                Grid(
                    [
                        opens(_("Learn to play"), LessonChoice, "learn"),
                        Button(_("Rules"), self._rules, "rules"),
                    ],
                    130,
                    10,
                ),
                Grid(
                    [
                        opens(_("Statistics"), StatisticsScene, "statistics"),
                        opens(_("Settings"), SettingsScene, "settings"),
                    ],
                    130,
                    10,
                ),
                None if count else opens(saved, MatchesScene, "matches"),
                Button(_("Quit"), app.ask_to_quit, "quit"),
            ]
        )
        about = small_button(_("About"), lambda: app.push(AboutScene(app)), "about")
        title = _Title().growing(1.5 / app.theme.zoom**2)
        middle = Scroll(Row([title, buttons.growing()], 40), 1000, middle=True)
        bottom = Row([note(_("F1 lists the keys.")).growing(), about])
        return Rails(Space(height=20), middle, bottom)

    def draw(self, canvas: Canvas) -> None:
        draw_felt(canvas, self.app.theme, self.app.settings.felt)
        super().draw(canvas)

    def _continue_tile(self, saved: SavedMatch) -> Tile:
        lines = [
            Label(_("Continue"), Style.TITLE, align=CENTRE),
            Label(match_title(saved), Style.BOLD, align=CENTRE),
            Label(score_line(saved), Style.SMALL, align=CENTRE),
            Label(date_and_time(saved.updated), Style.SMALL, align=CENTRE),
        ]
        return Tile(
            Column(lines, 0), partial(play_match, self.app, saved), "continue", primary=True
        )

    def _rules(self) -> None:
        setup = Setup(self.app.settings.last_game)
        self.app.push(
            RulesScene(self.app, setup.rules, setup.seating, setup.house_name, browsing=True)
        )
