"""A month of daily deals: how each went for everyone, and any past one to play."""

from calendar import Calendar
from datetime import date, timedelta
from functools import partial

from game.controller.today.days import Days
from game.controller.today.standings import DayEntry, Month, Standings
from game.i18n.card_names import CardNames
from game.i18n.day_words import day_title, deal_in_words, lead_in_words, month_title, weekdays
from game.i18n.figures import either
from game.i18n.language import _, decimal
from game.i18n.phrases import say
from game.model.people import Person
from game.ui.draw.theme import Style
from game.ui.scenes.today.month_page import MonthPage
from game.ui.scenes.today.results import name_in, results_table, star_key, tally_cell
from game.ui.shell.dialogs import Question
from game.ui.shell.scene import Dialog, Shell
from game.ui.widgets.base import Paint, Widget
from game.ui.widgets.buttons import Button, Tile
from game.ui.widgets.faces import Face
from game.ui.widgets.label import CENTRE, Label, note
from game.ui.widgets.layout import Column, Flow, Padded, Row, Space
from game.ui.widgets.rewards import star_picture

_FACE, _SMALL_FACE = 40, 27  # design units
_PADDING = (3, 3)
_ONE_DAY = timedelta(days=1)


def ask_to_replay(shell: Shell, day: date) -> None:
    text = _("Only your first result is kept. You know the cards, so the match counts as aided.")
    answers = {_("Play again"): partial(shell.routes.play_day, day), _("Cancel"): None}
    shell.stack.push(Question(shell, day_title(day), text, answers))


class CalendarScene(MonthPage):
    widest = 1040

    def __init__(self, shell: Shell, days: Days, standings: Standings, shown: date) -> None:
        super().__init__(shell, days, standings, min(shown, date.today()).replace(day=1))
        self.first_focus = f"day:{shown}"

    def title(self) -> str:
        return _("Calendar")

    def corner(self) -> Widget | None:
        return self.figures_button()

    def body(self) -> Widget:
        names = Row([note(name, CENTRE).growing() for name in weekdays()], 6)
        weeks = [
            Row([self._cell(day).growing() for day in week], 6, stretch=True)
            for week in Calendar().monthdatescalendar(self.shown.year, self.shown.month)
        ]
        key = Flow([star_key()], 14, CENTRE)
        catching_up = note(_("Any past day can still be played."), CENTRE)
        return Column([self._heading(), names, *weeks, self._tallies(), key, catching_up], 5)

    def _turn_to(self, day: date) -> None:
        self.shown = day.replace(day=1)
        self.load()
        self.refresh()
        self.voice.speech.say(month_title(self.shown), interrupt=True)

    def _heading(self) -> Widget:
        def turn(text: str, symbol: str, key: str, day: date | None) -> Button:
            action = partial(self._turn_to, day) if day else None
            return Button(text, action, key, symbol=symbol, only_symbol=True, padding=(14, 6))

        earlier = self.shown - _ONE_DAY if self.shown > date.min + 366 * _ONE_DAY else None
        later = (self.shown + 31 * _ONE_DAY).replace(day=1)
        return Row(
            [
                turn(_("Previous"), "back", "previous", earlier).repeating(),
                Label(month_title(self.shown), Style.HEADING, "accent", CENTRE).growing(),
                turn(_("Next"), "forward", "next", later if later <= date.today() else None),
            ]
        )

    def _tallies(self) -> Widget:
        month = self.month
        tallies = {person: month.tally(person, date.today()) for person in month.entries}
        people = [
            Row(
                [
                    Face(person.portrait, 36),
                    Label(name_in(month, person), Style.BOLD),
                    tally_cell(tally),
                ],
                8,
            )
            for person, tally in tallies.items()
            if tally.days
        ]
        return Padded(Flow(people, 24, CENTRE), 0, 4)

    def _cell(self, day: date) -> Widget:
        if day.month != self.shown.month:
            return Space()
        if day > date.today():
            number = Label(str(day.day), Style.SMALL, "quiet", CENTRE)
            return Padded(Column([number, Space(0, self._face)], 0), *_PADDING)
        entries, own = self.month.on(day), self.month.on(day).get(self.month.viewer)
        marks = [self._mark(person, each) for person, each in entries.items()]
        if day in self.begun and not own:
            marks.insert(0, Label(_("Begun"), Style.SMALL_BOLD, one_line=True))
        number = Label(str(day.day), Style.SMALL_BOLD, align=CENTRE)
        return (_GoldTile if own and own.result.is_at_par else Tile)(
            Column([number, Flow(marks or [Space(0, self._face)], 2, CENTRE)], 0),
            partial(self._open, day),
            f"day:{day}",
            primary=day == date.today() and not own,
            padding=_PADDING,
            name=f"{day_title(day)}. {self._spoken(day)}",
        )

    def _mark(self, person: Person, entry: DayEntry) -> Widget:
        """A face for whoever has played, and how it went if the day is open."""
        is_open, over = self.month.is_open(entry.day), entry.result.over_par
        face = _StarredFace if is_open and entry.result.is_at_par else Face
        figure = "…" if over is None else decimal(over, 0, signed=True)
        label = Label(figure, Style.TINY_BOLD, align=CENTRE)
        return Column(
            [face(person.portrait, self._face), either(label, None) if is_open else None], 0
        )

    @property
    def _face(self) -> float:
        theme = self.display.theme
        return _FACE if theme.size[0] >= theme.px(self.widest) else _SMALL_FACE

    def _spoken(self, day: date) -> str:
        month, entries = self.month, self.month.on(day)
        own = entries.pop(month.viewer, None)
        words = [
            _told(own) if own else (_("Begun") if day in self.begun else _("Not played")) + "."
        ]
        for person, each in entries.items():
            value = lead_in_words(each.result.lead) if own else _("Has played")
            words.append(
                _("{name}: {value}").format(name=name_in(month, person), value=value) + "."
            )
        return " ".join(words)

    def _open(self, day: date) -> None:
        if self.month.is_open(day) and day not in self.begun:
            self.stack.push(DayDialog(self.shell, self.month, day))
        else:
            self.routes.play_day(day)


class DayDialog(Dialog):
    first_focus = "back"
    widest = 620

    def __init__(self, shell: Shell, month: Month, day: date) -> None:
        super().__init__(shell)
        self._month = month
        self._day = day

    def title(self) -> str:
        return day_title(self._day)

    def body(self) -> Widget:
        own = self._month.on(self._day)[self._month.viewer]
        game = (
            None if own.other_table else Label(deal_in_words(self._day), Style.BOLD, align=CENTRE)
        )
        table = results_table(self._month, self._day)
        return Column([game, Label(_told(own), Style.SMALL, align=CENTRE), table], 6)

    def buttons(self) -> list[Widget | None]:
        replay = self.then(partial(ask_to_replay, self.shell, self._day))
        return [
            Button(_("Back"), self.back, "back", primary=True),
            Button(_("Play again"), replay, "replay"),
        ]


class _StarredFace(Face):
    def draw(self, paint: Paint) -> None:
        super().draw(paint)
        side = self.height(paint.theme, self.rect.width)
        corner = self.rect.centerx + side * 0.33, self.rect.centery + side * 0.27
        paint.canvas.centred(star_picture(round(side * 0.58)), corner)


class _GoldTile(Tile):
    def draw_ground(self, paint: Paint) -> None:
        super().draw_ground(paint)
        theme = paint.theme
        face = self.rect.inflate(-2 * theme.px(2), -2 * theme.px(2))
        paint.canvas.box(face, theme.colours.selection, theme.px(5))


def _told(entry: DayEntry) -> str:
    return " ".join(say(each, CardNames()) for each in entry.result.told()) or _("Working out par…")
