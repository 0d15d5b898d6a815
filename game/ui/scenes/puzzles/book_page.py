"""The Puzzles page: the whole book, and the themes."""

from functools import partial

from game.controller.puzzles.ideas import IDEAS
from game.controller.puzzles.practice import Practice
from game.i18n.language import _
from game.model.progress import PuzzleProgress
from game.model.puzzles import GRADES, Puzzle, PuzzleKind, book
from game.rulesets.catalogue import catalogue
from game.ui.draw.theme import Style
from game.ui.scenes.puzzles.theme_page import ThemePage
from game.ui.shell.scene import Page, Shell
from game.ui.widgets.base import Widget
from game.ui.widgets.buttons import Spinner, Tile, index_tabs, pager, small_button
from game.ui.widgets.charts import bar
from game.ui.widgets.label import CENTRE, Label
from game.ui.widgets.layout import Column, Grid, Row
from game.ui.widgets.puzzles import grade_name, kind_name, puzzle_tiles

BOOK, THEMES = "book", "themes"
_PAGE_SIZE = 8
_ANY = ""


class PuzzlesScene(Page):
    def __init__(self, shell: Shell, practice: Practice, tab: str = BOOK) -> None:
        super().__init__(shell)
        self._practice = practice
        self._tab = tab
        self._filters = dict.fromkeys(("kind", "theme", "rules_id", "difficulty"), _ANY)
        self._page = 0
        self._progress = PuzzleProgress()
        self.first_focus = "puzzle:0" if tab == BOOK else f"theme:{next(iter(IDEAS))}"

    def enter(self) -> None:
        self._progress = self._practice.progress()
        super().enter()

    def title(self) -> str:
        return _("Puzzles")

    def tabs(self) -> Widget:
        names = {BOOK: _("All puzzles"), THEMES: _("Tactics")}
        return index_tabs(self.title(), names, self._tab, self._open)

    def body(self) -> Widget:
        return self._book() if self._tab == BOOK else self._themes()

    def footer(self) -> Widget | None:
        count = len(self._matching()) if self._tab == BOOK else 0
        return pager(self._page, count, _PAGE_SIZE, self._turn_to)

    def corner(self) -> Widget:
        return small_button(_("Set up a position"), self.routes.set_up_position, "position")

    def _book(self) -> Widget:
        puzzles, start = self._matching(), self._page * _PAGE_SIZE
        themes, games = ({getattr(p, field) for p in book()} for field in ("theme", "rules_id"))
        theme_names = {str(each): _(IDEAS[each].name) for each in IDEAS if each in themes}
        game_names = {key: _(each.name) for key, each in catalogue().items() if key in games}
        filters = [
            self._filter("kind", _("Every kind"), {each: kind_name(each) for each in PuzzleKind}),
            self._filter("theme", _("Every tactic"), theme_names),
            self._filter("rules_id", _("Every game"), game_names),
            self._filter("difficulty", _("Every grade"), {str(n): grade_name(n) for n in GRADES}),
        ]
        page = slice(start, start + _PAGE_SIZE)
        art, solve = self.display.art, self.routes.solve
        tiles = puzzle_tiles(
            art, puzzles, self._progress, solve, "puzzle", card_height=47, page=page
        )
        if not tiles:
            return Column(
                [Grid(filters, 170, 8), Label(_("No puzzle fits all of these."), align=CENTRE)]
            )
        return Column(
            [Grid(filters, 170, 8), self._tally(puzzles), Grid(tiles, 200, 10, fill=False)]
        )

    def _filter(self, field: str, every: str, names: dict[str, str]) -> Widget:
        def choose(value: str) -> None:
            self._filters[field], self._page = value, 0
            self.refresh()

        options = {_ANY: every, **names}
        return Spinner(f"filter:{field}", self.title(), options, self._filters[field], choose)

    def _matching(self) -> list[Puzzle]:
        wanted = [(field, value) for field, value in self._filters.items() if value != _ANY]
        return [
            p for p in book() if all(str(getattr(p, field)) == value for field, value in wanted)
        ]

    def _tally(self, puzzles: list[Puzzle]) -> Widget:
        solved = sum(self._progress.is_solved(each.id) for each in puzzles)
        words = _("Solved: {solved} of {count}").format(solved=solved, count=len(puzzles))
        return Row([Label(words, Style.SMALL), bar(solved / len(puzzles)).growing()], 10)

    def _themes(self) -> Widget:
        return Grid(list(map(self._theme_tile, IDEAS)), 270, 10)

    def _theme_tile(self, theme: str) -> Tile:
        idea, puzzles = IDEAS[theme], [each for each in book() if each.theme == theme]
        more = partial(self._open_theme, theme) if puzzles else None
        parts = [
            Label(_(idea.name), Style.BOLD, "accent"),
            Label(_(idea.clue), Style.SMALL),
            self._tally(puzzles) if puzzles else None,
        ]
        return Tile(
            Column(parts, 2),
            lambda: self.stack.push(ThemePage(self.shell, theme, more)),
            f"theme:{theme}",
            padding=(12, 9),
        )

    def _open(self, tab: str) -> None:
        self._tab = tab
        self._turn_to(0)

    def _open_theme(self, theme: str) -> None:
        self._filters = {**dict.fromkeys(self._filters, _ANY), "theme": theme}
        self.first_focus = "puzzle:0"
        self._open(BOOK)

    def _turn_to(self, page: int) -> None:
        self._page = page
        self.layer.rewind()
        self.refresh()
