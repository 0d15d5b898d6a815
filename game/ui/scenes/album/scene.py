"""The album of whoever is at the screen. It opens at once, and fills in as the archive is read."""

from collections.abc import Callable, Mapping
from functools import partial

from game.controller.activities.retry import PlayedMove, Retry
from game.controller.album.contents import Album, Reviewing
from game.controller.album.weaknesses import Weakness, own_mistakes, puzzles_on
from game.controller.matches.history import History
from game.controller.people.household import Household
from game.controller.puzzles.practice import Practice
from game.i18n.card_names import CardNames
from game.i18n.language import _
from game.model.milestones import Milestone
from game.problem import Problem
from game.ui.scenes.album.charts import charts, is_too_early, points_lost_chart
from game.ui.scenes.album.keepsakes import keepsake_pages
from game.ui.scenes.album.mounts import Bound, Mount
from game.ui.scenes.album.postcards import postcard_pages
from game.ui.scenes.album.records import record_pages
from game.ui.scenes.album.weaknesses import by_game, by_kind
from game.ui.shell.scene import Shell
from game.ui.shell.uncounted import uncounted_button
from game.ui.shell.waiting import WorkingPage, wait_for
from game.ui.widgets.base import Widget
from game.ui.widgets.buttons import index_tabs
from game.ui.widgets.faces import Face
from game.ui.widgets.facing_pages import TwoPages
from game.ui.widgets.form import form_card
from game.ui.widgets.layout import Column, Padded, Row, Space


class AlbumScene(WorkingPage):
    first_focus = "tab:keepsakes"

    def __init__(
        self,
        shell: Shell,
        household: Household,
        kept: set[Milestone],
        read: Callable[..., Album],
        uncounted: Callable[[], Mapping[str, Problem]],
        history: History,
        practice: Practice,
    ) -> None:
        super().__init__(shell)
        self._history = history
        self._practice = practice
        self._uncounted = uncounted
        self._kept = kept
        self._household = household
        self._read = read
        self._album: Album | None = None
        self._tab = "keepsakes"
        self._to_review = [Reviewing.FOR_FORM, Reviewing.LATEST]
        self.work.start_long(read, self._open)

    def _open(self, album: Album) -> None:
        self._album = album
        self._show()

    def _turn_to(self, tab: str) -> None:
        self._tab = tab
        self.layer.rewind()
        self._show()

    def _show(self) -> None:
        # Reviewing takes the processor for a while, so it waits for the page that needs it.
        if self._tab == "form" and not self.is_busy:
            self._review()
        self.show_findings()

    def _review(self) -> None:
        if self._to_review:
            self.work.start_long(partial(self._read, review=self._to_review.pop(0)), self._reviewed)

    def _reviewed(self, album: Album) -> None:
        self._album = album
        self._review()
        if self._tab == "form":
            self.show_findings()

    def build(self) -> Widget:
        return Bound(super().build())

    def title(self) -> str:
        name = self._household.current.name
        return _("{name}’s album").format(name=name) if name else _("Album")

    def _names_in(self, rules_id: str) -> CardNames:
        return self.display.art(rules_id).deck.names

    def tabs(self) -> Widget:
        tabs = {
            "keepsakes": _("Keepsakes"),
            "postcards": _("Postcards"),
            "records": _("Head to head"),
            "form": _("Your level"),
            "charts": _("Charts"),
        }
        return index_tabs(_("Album"), tabs, self._tab, self._turn_to)

    def footer(self) -> Widget | None:
        uncounted = uncounted_button(self.shell, self._uncounted())
        figures = self.figures_button() if self._tab in ("form", "charts") else None
        return Row([(uncounted or Space()).growing(), figures]) if figures else uncounted

    def body(self) -> Widget:
        album, household = self._album, self._household
        if album is None and self._kept and self._tab == "keepsakes":
            return keepsake_pages(self._kept)
        if album is None:
            return Padded(self.progress(_("Reading your finished matches…")), 120, 120)
        match self._tab:
            case "keepsakes":
                return keepsake_pages(album.kept)
            case "postcards":
                return postcard_pages(album.tour)
            case "records":
                family = [each for each in household.people if each != household.current]
                return record_pages(album.records, household.current, family)
            case "form":
                return self._form_page(album)
        return charts(album.statistics)

    def _form_page(self, album: Album) -> Widget:
        reviewing = self.progress(_("Going over your latest matches…")) if self.is_busy else None
        is_unknown = reviewing and self._to_review and album.form.form is None
        card = reviewing if reviewing and is_unknown else form_card(album.form)
        portrait = Mount(Padded(Face(self._household.current.portrait, 130), 4, 16), 8)
        is_early, busy = is_too_early(album.weaknesses.rounds), None if is_unknown else reviewing
        chart = busy if is_early else points_lost_chart(album.statistics, busy)
        level, found = Row([portrait, card.growing()], 30), album.weaknesses
        if not found.rounds:
            return Padded(Column([level, chart], 22), 12, 8)
        names = self._names_in
        kinds = by_kind(found, names, self._retry, self._solve)
        games = None if is_early else by_game(found, names)
        # On one page, what to work on comes before the games.
        is_wide = self.display.theme.zoom == 1
        left, right = (
            ([card, games, chart], [kinds]) if is_wide else ([card], [kinds, games, chart])
        )
        return Padded(TwoPages([Column(left, 22), Column(right, 22)], 22), 12, 8)

    def _retry(self, weakness: Weakness) -> None:
        def play(mistakes: list[PlayedMove]) -> None:
            if mistakes:
                self.routes.play(Retry(mistakes), self.come_back)
            else:
                self._solve(weakness)

        title = _("Reading your finished matches…")
        wait_for(self.shell, title, lambda *_: own_mistakes(self._history, weakness), play)

    def _solve(self, weakness: Weakness) -> None:
        progress = self._practice.progress()
        title = _("Puzzles")
        wait_for(self.shell, title, lambda *_: puzzles_on(weakness, progress), self.routes.solve)
