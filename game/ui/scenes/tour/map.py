"""The tour's map: a sign at each place, and the tables of the one that is chosen."""

from collections.abc import Callable
from functools import partial

from pygame import Rect

from game.controller.background import Work
from game.controller.people.preferences import Preferences
from game.controller.tour.person_tour import PersonTour, has_reached, story_so_far
from game.controller.tour.progress import Star, TourProgress
from game.i18n.language import _
from game.i18n.match_words import game_name
from game.i18n.tour_words import star_count, tell_table
from game.model.places import places
from game.model.set_pieces import SetPiece, set_pieces
from game.model.story import HOMECOMING, PENNANT, Chapter, chapters
from game.model.tour import Table, stops, tables
from game.ui.draw.text import Type
from game.ui.draw.theme import Style, Theme
from game.ui.scenes.tour.chart import Chart
from game.ui.scenes.tour.farewells import PostcardDialog, TourFinale
from game.ui.scenes.tour.satchel import Satchel, thing_picture
from game.ui.scenes.tour.set_piece_card import SetPieceCard
from game.ui.scenes.tour.table_card import TableCard
from game.ui.scenes.tour.telling import StoryBook, Telling
from game.ui.shell.scene import Scene, Shell
from game.ui.widgets.base import Paint, Widget
from game.ui.widgets.buttons import Button, Icon, Tile
from game.ui.widgets.faces import Face
from game.ui.widgets.label import CENTRE, Label
from game.ui.widgets.layout import Column, Flow, Grid, Panel, Row, Space
from game.ui.widgets.pictures import Drawing
from game.ui.widgets.rewards import star, three_stars

_LEG_SECONDS = 1.8
_PIP = 12
_SHORT_NAME = 14  # letters


class TourMap(Scene):
    def __init__(
        self,
        shell: Shell,
        person_tour: PersonTour,
        preferences: Preferences,
        table: Table | None = None,
    ) -> None:
        """The card of `table` opens once the traveller is there, after any story or postcard."""
        super().__init__(shell)
        self._person_tour = person_tour
        self._preferences = preferences
        self._wanted = table
        self._follow(person_tour.kept())
        self._unfinished = person_tour.unfinished()
        self._chosen: str | None = None
        self._travelled = float(self._reached)
        self._counting, self._reviewing = Work(), Work()
        self._counting.start_long(person_tour.counted, self._counted)

    @property
    def place_id(self) -> str:
        return self._chosen or list(stops())[self._reached]

    @property
    def is_busy(self) -> bool:
        is_due = bool(self._unread or self._story or self._wanted) or self._is_travelling
        return is_due or self._counting.is_running or self._reviewing.is_running

    def introduction(self) -> str:
        return _("{name}: {value}").format(name=_("The tour"), value=self._stars()) + "."

    def close(self) -> None:
        self._counting.cancel()
        self._reviewing.cancel()

    def update(self, seconds: float) -> None:
        self._counting.poll()
        self._reviewing.poll()
        if self._story and (self._unread or not self._is_travelling):
            self._tell(self._story)
        elif self._unread:
            self._show_postcard(self._unread[0])
        elif self._is_travelling:
            settings = self.display.settings
            is_still = settings.reduced_motion or settings.speed == "none"
            step = len(stops()) if is_still else seconds / _LEG_SECONDS
            self._travelled = min(self._reached, self._travelled + step)
        elif self._wanted and not self._counting.is_running:
            table, self._wanted = self._wanted, None
            if table in self._progress.open_tables:
                self._choose(table.place)
                self._open(table)

    def build(self) -> Widget:
        stop, progress = stops()[self.place_id], self._progress
        due = progress.next_table if progress.next_table in stop.tables else stop.tables[0]
        self.first_focus = f"table:{due.id}" if due else ""
        tiles = [*map(self._tile, stop.tables), self._set_piece_tile(set_pieces()[stop.place])]
        signs = {place: self._sign(place) for place in stops()}
        gathered = [place for place in progress.finished_places if place not in self._unread]
        satchel = Satchel(gathered, self._leaving, self._open_book, is_tight=self._is_tight)
        portrait = self._person_tour.person.portrait
        return Chart(
            signs, Grid(tiles, 92, 6), self._heading(), satchel, portrait, lambda: self._travelled
        )

    @property
    def _is_travelling(self) -> bool:
        return self._travelled != self._reached

    def _leaving(self) -> tuple[str, float] | None:
        """The place just left, and the share of the way to the next that lies behind."""
        leg, share = divmod(self._travelled, 1)
        return (list(stops())[int(leg)], share) if self._is_travelling else None

    @property
    def _reached(self) -> int:
        """The traveller leaves a place only once its postcard has been read."""
        table = self._progress.next_table
        place = next(iter(self._unread), table.place if table else None)
        return list(stops()).index(place) if place else len(stops()) - 1

    @property
    def _is_tight(self) -> bool:
        return self.display.theme.size[1] < self.display.theme.px(640)

    def _counted(self, progress: TourProgress) -> None:
        self._take(progress)
        self._reviewing.start_long(self._person_tour.reviewed, self._take)

    def _take(self, progress: TourProgress) -> None:
        has_moved = progress.next_table != self._progress.next_table
        self._follow(progress)
        if has_moved:
            self.layer.focus(None)
        self.refresh()

    def _follow(self, progress: TourProgress) -> None:
        self._progress: TourProgress = progress
        self._unread = self._person_tour.unread_postcards(progress)
        self._story = self._person_tour.story_due(progress)

    def _tell(self, story: list[Chapter], then: Callable[[], object] | None = None) -> None:
        """It counts as heard at once, so that not even quitting brings it back unasked."""
        self._person_tour.hear(story)
        self._follow(self._progress)
        self.stack.push(Telling(self.shell, story, then))

    def _open_book(self) -> None:
        self.stack.push(StoryBook(self.shell, story_so_far(self._progress), self._tell))

    def _choose(self, place: str) -> None:
        self._chosen = place
        self.refresh()

    def _open(self, table: Table) -> None:
        self._wanted = None
        self.layer.focus(self.layer.find(f"table:{table.id}"))
        card = TableCard(self.shell, table, self._progress, self._person_tour, self._preferences)
        self.stack.push(card)

    def _show_postcard(self, place: str) -> None:
        def read() -> None:
            is_new = place in self._unread
            self._person_tour.read_postcard(place)
            self._follow(self._progress)
            self.layer.focus(None)
            self.refresh()
            if place == list(stops())[-1] and self._progress.next_table is None:
                story = self._person_tour.unheard(chapters()[HOMECOMING]) if is_new else []
                self._tell(story, self._end) if story else self._end()

        self.stack.push(PostcardDialog(self.shell, place, self._preferences, read))

    def _end(self) -> None:
        self.stack.push(TourFinale(self.shell, self._progress, self._person_tour.person))

    def _stars(self) -> str:
        return star_count(self._progress.stars, len(Star) * len(tables()))

    def _heading(self) -> Widget:
        button = partial(Button, style=Style.SMALL_BOLD, padding=(12, 8))
        count = Label(f"{self._progress.stars}/{len(Star) * len(tables())}", Style.BOLD)
        title = None if self._is_tight else Label(_("The tour"), Style.HEADING, "accent")
        parts: list[Widget | None] = [
            button(_("Back"), self.back, "back", symbol="back"),
            Panel(Row([title, star(24), count], 8), 8),
        ]
        if self.place_id in self._progress.finished_places:
            show = partial(self._show_postcard, self.place_id)
            tight = self._is_tight
            parts.append(button(_("Postcard"), show, "postcard", symbol="file", only_symbol=tight))
        return Row(parts, 8)

    def _sign(self, place: str) -> Tile:
        stop, name = stops()[place], _(places()[place].name)
        stars = self._progress.stars_in(place)
        style = Style.TINY_BOLD if self._is_tight else Style.SMALL_BOLD
        marks: list[Widget] = [Drawing(_PIP * len(stop.tables), _PIP, partial(self._pips, place))]
        if stars and not self._is_tight:
            marks += [star(15), Label(str(stars), Style.TINY_BOLD)]
        if self._person_tour.has_won(set_pieces()[place]):
            marks.append(thing_picture(PENNANT, _PIP if self._is_tight else 18))
        return _Sign(
            Column([Label(name, style, align=CENTRE), Flow([Row(marks, 3)], align=CENTRE)], 0),
            partial(self._choose, place),
            f"stop:{place}",
            selected=place == self.place_id,
            padding=(8, 4),
            name=f"{name}. {star_count(stars, len(Star) * len(stop.tables))}.",
        )

    def _pips(self, place: str, paint: Paint, area: Rect) -> None:
        """One a table, filled once it is passed."""
        theme, colours, here = paint.theme, paint.theme.colours, stops()[place].tables
        for number, table in enumerate(here):
            pip = Rect((0, 0), [2 * theme.px(4.5)] * 2)
            pip.center = (round(area.x + area.width * (number + 0.5) / len(here)), area.centery)
            fill = colours.accent if self._progress.has_passed(table) else colours.panel
            paint.canvas.box(pip, fill, pip.width, colours.brass, theme.px(1))

    def _tile(self, table: Table) -> Tile:
        progress, stars = self._progress, self._progress.stars_at(table)
        is_open, is_saved = table in progress.open_tables, table.id in self._unfinished
        head = 26 if self._is_tight else 36
        size = min(head, 68 / len(table.characters))
        faces = Row([Face(each, size) for each in table.characters], 0)
        number = Label(str(table.number), Style.BOLD if self._is_tight else Style.HEADING)
        title = game_name(table.rules)
        is_small = self._is_tight or len(title) > _SHORT_NAME
        name = Label(title, Style.TINY_BOLD if is_small else Style.SMALL_BOLD, align=CENTRE)
        mark = 18 if self._is_tight else 22
        foot = three_stars(stars, mark)
        if is_saved or not is_open:
            foot = Flow([Icon("pause" if is_saved else "lock", mark, "quiet")], align=CENTRE)
        words = tell_table(table, len(stars))
        waiting = _("Pass the table before this one first.")
        return Tile(
            _Ticket([Row([number, Space(0, head).growing(), faces], 0), name, foot], 1),
            partial(self._open, table),
            f"table:{table.id}",
            primary=table == progress.next_table,
            padding=(7, 5),
            name=words if is_open else f"{words} {waiting}",
        )

    def _set_piece_tile(self, piece: SetPiece) -> Tile:
        is_open, is_won = has_reached(self._progress, piece.place), self._person_tour.has_won(piece)
        head, mark = (26, 18) if self._is_tight else (36, 22)
        top = [thing_picture(PENNANT, head, is_earned=is_won), Space().growing()]
        name = Label(_("Challenge"), Style.TINY_BOLD if self._is_tight else Style.SMALL_BOLD)
        sign = "check" if is_won else "play" if is_open else "lock"
        foot = Flow([Icon(sign, mark, "accent" if is_open else "quiet")], align=CENTRE)
        card = partial(
            SetPieceCard, self.shell, piece, self._person_tour, self._preferences, is_open
        )
        state = _("Challenge won!") if is_won else "" if is_open else _("Reach this place first.")
        return Tile(
            _Ticket([Row([*top, Face(piece.host, head)], 0), Flow([name], align=CENTRE), foot], 1),
            lambda: self.stack.push(card()),
            f"challenge:{piece.place}",
            padding=(7, 5),
            name=". ".join(filter(None, (_("Challenge"), _(piece.title), state))),
        )


class _Sign(Tile):
    def _draw_tick(self, paint: Paint) -> None:
        """A tick would say that the place is finished."""


class _Ticket(Column):
    """It has room for a name of two lines, so that the map holds still from place to place."""

    def height(self, theme: Theme, width: int) -> int:
        head, _name, foot = (child.height(theme, width) for child in self.children)
        room = head + foot + 2 * Type.of(theme, Style.TINY_BOLD).line_height + 2 * theme.px(1)
        return max(room, super().height(theme, width))

    def place(self, theme: Theme, rect: Rect) -> None:
        super().place(theme, rect)
        foot = self.children[-1]
        foot.place(theme, foot.rect.move(0, rect.bottom - foot.rect.bottom))
