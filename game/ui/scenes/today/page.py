"""Today: the deal of the day with the household's results, the day's puzzles, and mistakes."""

from datetime import date
from functools import partial

from game.controller.activities.puzzle import MistakePlay
from game.controller.background import Work
from game.controller.puzzles.practice import EXERCISES_EACH, Practice, daily_puzzles, daily_warm_ups
from game.controller.today.days import Days, opponent_on, rules_of
from game.controller.today.standings import Standings
from game.i18n.day_words import deal_in_words
from game.i18n.language import _, current_language, ngettext
from game.model.progress import PuzzleProgress
from game.rulesets.catalogue import catalogue
from game.ui.draw.theme import Style
from game.ui.scenes.today.calendar import CalendarScene, ask_to_replay
from game.ui.scenes.today.month_page import MonthPage
from game.ui.scenes.today.results import results_table, star_key
from game.ui.shell.scene import Shell
from game.ui.widgets.base import Widget
from game.ui.widgets.buttons import Button, small_button
from game.ui.widgets.faces import Face
from game.ui.widgets.facing_pages import TwoPages
from game.ui.widgets.label import CENTRE, Label, heading, note
from game.ui.widgets.layout import Column, Flow, Grid, Row, Rule
from game.ui.widgets.pictures import CardRow, thing
from game.ui.widgets.puzzles import Cloth, puzzle_tiles
from game.ui.widgets.warm_ups import daily_tile

_TWO_PAGES = 900  # design units of width


class TodayScene(MonthPage):
    widest = 1120

    def __init__(self, shell: Shell, days: Days, standings: Standings, practice: Practice) -> None:
        super().__init__(shell, days, standings, date.today())
        self._practice = practice
        self._progress = PuzzleProgress()
        self._reviewing = Work()
        practice.gather_mistakes(self._reviewing, self._read_progress)

    def enter(self) -> None:
        self.shown, self._progress = date.today(), self._practice.progress()
        self.first_focus = "calendar" if self.days.is_done(self.shown) else "play"
        super().enter()

    @property
    def is_busy(self) -> bool:
        return super().is_busy or self._reviewing.is_running

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self._reviewing.poll()

    def close(self) -> None:
        super().close()
        self._reviewing.cancel()

    def title(self) -> str:
        return _("Today")

    def body(self) -> Widget:
        theme = self.display.theme
        is_wide = theme.size[0] >= theme.px(_TWO_PAGES)
        deal, results = (
            self._deal(has_picture=is_wide and not self.month.is_open(self.shown)),
            self._results(),
        )
        practice = [self._puzzles(), Rule(), self._mistakes()]
        if is_wide:
            return TwoPages([Column([deal, results]), Column(practice, 12)])
        # On one page, what is still to do comes before the results.
        if self.month.is_open(self.shown):
            return Column([deal, results, Rule(), *practice])
        title = heading(_("Deal of the day: results"))
        return Column([deal, Rule(), *practice, Rule(), title, results])

    def open_calendar(self, shown: date) -> None:
        self.stack.push(CalendarScene(self.shell, self.days, self.standings, shown))

    def _deal(self, *, has_picture: bool) -> Widget:
        day, host = self.shown, opponent_on(self.shown).face
        calendar = small_button(_("Calendar"), partial(self.open_calendar, day), "calendar")
        # The day chooses the game, so it may be one that the player has never met.
        rule = None if self.month.is_open(day) else note(_(catalogue()[rules_of(day).id].summary))
        words = Column([Label(deal_in_words(day), Style.BOLD), rule, note(self._remark())], 0)
        hand = CardRow(self.display.art(rules_of(day).id), [None] * 3, 100, spread=0.6, fan=11)
        picture = Cloth(Flow([Face(host, 116), hand], 30, CENTRE), 10, 8)
        face = None if has_picture else Face(host, 76)
        parts = [
            Row([heading(_("Deal of the day")).growing(), calendar]),
            picture if has_picture else None,
            Row([face, words.growing(), self._play_button()], 12),
        ]
        return Column(parts)

    def _results(self) -> Widget:
        table = results_table(self.month, self.shown)
        return Column([table, Row([star_key().growing(), self.figures_button()])])

    def _remark(self) -> str:
        if self.month.is_open(self.shown):
            return _("Come back tomorrow for new cards.")
        if self.month.on(self.shown):
            return _("Play it to see how the others did.")
        return _("One round, with the same cards for everyone.")

    def _play_button(self) -> Widget:
        day = self.shown
        if self.month.is_open(day) and day not in self.begun:
            return small_button(_("Play again"), partial(ask_to_replay, self.shell, day), "replay")
        text = _("Continue") if day in self.begun else _("Play")
        play = partial(self.routes.play_day, day)
        return Button(text, play, "play", primary=True, style=Style.HEADING, padding=(22, 12))

    def _puzzles(self) -> Widget:
        taught, language = self.display.settings.lessons_done, current_language()
        day, art = self._practice.today(), self.display.art
        if self.display.settings.experience == "new":
            title, solved = (
                _("Warm-ups of the day"),
                self._practice.warm_ups_solved(only_today=True),
            )
            tiles = [
                daily_tile(
                    art(each.rules_id),
                    each,
                    solved[each.id],
                    partial(self.routes.warm_up, [each], EXERCISES_EACH),
                )
                for each in daily_warm_ups(day, taught, language)
            ]
        else:
            title, daily = (
                _("Puzzles of the day"),
                daily_puzzles(day, self._progress, taught, language),
            )
            tiles = puzzle_tiles(
                art,
                daily,
                self._progress,
                self.routes.solve,
                "daily",
                card_height=76,
                is_narrow=True,
            )
        more = small_button(_("All puzzles"), self.routes.puzzles, "puzzles")
        return Column([Row([heading(title).growing(), more]), Grid(tiles, 140, 10)])

    def _mistakes(self) -> Widget:
        today, waiting = self._practice.today(), self._progress.mistakes
        count, text = 0, _("The moves that you miss in a match come back here, for another try.")
        if due := self._progress.due_on(today):
            count = len(due)
            text = ngettext(
                "{count} position from your matches is ready for another try.",
                "{count} positions from your matches are ready for another try.",
                count,
            )
        elif waiting:
            count = (min(each.due for each in waiting) - today).days
            text = (
                _("Come back tomorrow to try again a move that you missed in a match.")
                if count == 1
                else _("Come back in {count} days to try again a move that you missed in a match.")
            )

        def practise() -> None:
            self.routes.quiz(MistakePlay(due, self._practice))

        is_reviewing = self._reviewing.is_running and not due
        words = [
            heading(_("Learn from your mistakes")),
            Label(
                _("Going over your latest matches…") if is_reviewing else text.format(count=count)
            ),
            Flow([Button(_("Try again"), practise, "mistakes", primary=True)]) if due else None,
        ]
        return Row([thing("clipping", 96), Column(words, 4).growing()], 14)

    def _read_progress(self) -> None:
        self._progress = self._practice.progress()
        self.refresh()
