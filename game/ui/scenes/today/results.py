"""The household's results side by side: on one day, with Master's par, and over the month."""

from collections.abc import Sequence
from datetime import date

from game.controller.today.par import PAR_LEVEL
from game.controller.today.standings import DayEntry, Month, MonthTotals
from game.i18n.day_words import lead_in_words, month_name, table_in_words
from game.i18n.figures import either
from game.i18n.language import _, decimal, ngettext
from game.i18n.narration import level_name
from game.model.people import Person
from game.ui.draw.theme import Style
from game.ui.widgets.base import Widget
from game.ui.widgets.buttons import Icon, form
from game.ui.widgets.faces import Face
from game.ui.widgets.household import name_of
from game.ui.widgets.label import CENTRE, Label, note
from game.ui.widgets.layout import Column, Flow, Row, Sized, Space
from game.ui.widgets.pictures import picture
from game.ui.widgets.rewards import star_picture

_FACE, _STAR = 40, 22
_SHARES = (4, 7, 5)  # of the width: the name, the day and the month


class ParStar(Row):
    """For a day at par or better."""

    def __init__(self, size: float = _STAR, words: str = "") -> None:
        super().__init__([picture(size, size, lambda area: star_picture(area[1]))])
        self._words = words

    def spoken(self) -> str:
        return self._words


def results_table(month: Month, day: date) -> Widget:
    """A line a person, and Master's once the day is open."""
    tallies = {person: month.tally(person, date.today()) for person in month.entries}
    has_month = any(each.days for each in tallies.values())
    heads = [Space(), note(_("This deal")), note(month_name(day)) if has_month else Space()]
    lines = [_line(Space(_FACE), heads)]
    for person, days in month.entries.items():
        cells = [
            Label(name_in(month, person), Style.BOLD, one_line=True),
            _day_cell(days.get(day), is_open=month.is_open(day)),
            tally_cell(tallies[person]),
        ]
        lines.append(_line(Face(person.portrait, _FACE), cells))
    if month.is_open(day) and (par := month.par(day)) is not None:
        master = Label(level_name(PAR_LEVEL), Style.BOLD, "accent", one_line=True)
        figure = _("Par: {par}").format(par=decimal(par, signed=True))
        lead = [Label(lead_in_words(round(par)), Style.SMALL_BOLD), note(figure)]
        cells = [master, Column(either(lead, lead[:1]), 0), Space()]
        lines.append(
            _line(Sized(Flow([Icon("computer", 28, "accent")], align=CENTRE), _FACE), cells)
        )
    return form(lines)


def star_key() -> Widget:
    words = _("Score as well as our best computer player to win a star.")
    return Row([ParStar(18), note(words).growing()], 6)


def name_in(month: Month, person: Person) -> str:
    return name_of(person, is_alone=len(month.entries) == 1)


def tally_cell(tally: MonthTotals) -> Widget:
    if not tally.days:
        return Space()
    played = ngettext("{count} day", "{count} days", tally.days).format(count=tally.days)
    stars = Row([ParStar(_STAR, _("Stars:")), Label(str(tally.at_par), Style.SMALL_BOLD)], 2)
    line = Flow([Label(played, Style.SMALL_BOLD), stars if tally.at_par else None], 8)
    return Column([line, _against_par(tally.over_par)], 0)


def _line(picture: Widget, cells: Sequence[Widget]) -> Row:
    return Row([picture, *(c.growing(share) for c, share in zip(cells, _SHARES, strict=True))], 8)


def _day_cell(entry: DayEntry | None, *, is_open: bool) -> Widget:
    if entry is None:
        return note(_("Yet to play"))
    if not is_open:
        return Row(
            [Icon("lock", 18, "quiet"), Label(_("Has played"), Style.SMALL_BOLD).growing()], 4
        )
    result = entry.result
    star = ParStar(_STAR, _("As well as Master.")) if result.is_at_par else None
    lines = [
        Flow([Label(lead_in_words(result.lead), Style.SMALL_BOLD), star], 4),
        _against_par(result.over_par),
        note(table_in_words(other)) if (other := entry.other_table) else None,
        note(_("Played with aids.")) if result.aided else None,
    ]
    return Column(lines, 0)


def _against_par(over: int | None) -> Widget | None:
    if over is None:
        return None
    words = _("{points} against par").format(points=decimal(over, 0, signed=True))
    return either(note(words if over else _("Par")), None)
