"""The title screen."""

from functools import partial

from game.controller.library import Library
from game.controller.setup import Setup
from game.engine.cards import parse_cards
from game.i18n.language import _, date_and_time
from game.i18n.match_words import match_title, score_line
from game.model.saved import SavedMatch
from game.ui.draw.backdrop import draw_felt
from game.ui.draw.canvas import Canvas
from game.ui.draw.theme import Style, Theme
from game.ui.shell.scene import Scene, Shell
from game.ui.table.moments import lettering
from game.ui.widgets.base import Paint, Widget
from game.ui.widgets.buttons import Button, Tile, small_button
from game.ui.widgets.label import CENTRE, Label
from game.ui.widgets.layout import Column, Grid, Row, Scroll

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
    def __init__(self, shell: Shell, library: Library) -> None:
        super().__init__(shell)
        self._library = library
        self._unfinished: list[SavedMatch] = []

    def enter(self) -> None:
        self._unfinished = self._library.unfinished()
        self.first_focus = "continue" if self._unfinished else "new"
        self.layer.focus(None)
        super().enter()

    def introduction(self) -> str:
        return _("Main menu")

    def back(self) -> None:
        """There is nothing behind the menu, and Esc must never quit by accident."""

    def build(self) -> Widget:

        count = len(self._unfinished)
        saved = _("Saved matches") + (f" ({count})" if count > 1 else "")
        new_game = Button(
            _("New game"),
            self.routes.new_game,
            "new",
            primary=not self._unfinished,
            style=Style.HEADING,
            padding=(18, 13),
        )
        buttons = Column(
            [
                self._continue_tile(self._unfinished[0]) if self._unfinished else None,
                Button(saved, self.routes.saved_matches, "matches") if count else None,
                new_game,
                Grid(
                    [
                        Button(_("Learn to play"), self.routes.lessons, "learn"),
                        Button(_("Rules"), self._rules, "rules"),
                    ],
                    130,
                    10,
                ),
                Grid(
                    [
                        Button(_("Statistics"), self.routes.statistics, "statistics"),
                        Button(_("Settings"), self.routes.settings, "settings"),
                    ],
                    130,
                    10,
                ),
                None if count else Button(saved, self.routes.saved_matches, "matches"),
                Button(_("Quit"), self.routes.quit, "quit"),
                small_button(_("About"), self.routes.about, "about"),
            ]
        )
        title = _Title().growing(1.5 / self.display.theme.zoom**2)
        return Scroll(Row([title, buttons.growing()], 40), 1000, middle=True)

    def draw(self, canvas: Canvas) -> None:
        draw_felt(canvas, self.display.theme, self.display.settings.felt)
        super().draw(canvas)

    def _continue_tile(self, saved: SavedMatch) -> Tile:
        lines = [
            Label(_("Continue"), Style.TITLE, align=CENTRE),
            Label(match_title(saved), Style.BOLD, align=CENTRE),
            Label(score_line(saved), Style.SMALL, align=CENTRE),
            Label(date_and_time(saved.updated), Style.SMALL, align=CENTRE),
        ]
        return Tile(
            Column(lines, 0),
            partial(self.routes.play_match, saved, self.routes.menu),
            "continue",
            primary=True,
        )

    def _rules(self) -> None:
        setup = Setup(self.display.settings.last_game)
        self.routes.rules(setup.rules, setup.seating, setup.house_name, browsing=True)
