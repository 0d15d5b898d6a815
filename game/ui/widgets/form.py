"""A person's form: in words, and on a scale with the levels beside it."""

from functools import partial
from itertools import pairwise

from pygame import Rect

from game.coach.form import MARKS, Form
from game.controller.form import FormReport
from game.i18n.figures import either
from game.i18n.form_words import (
    form_figures,
    form_headline,
    form_sureness,
    form_trend,
    mark_name,
    rounds_wanted,
)
from game.i18n.language import _, decimal
from game.ui.draw.text import Type
from game.ui.draw.theme import Style
from game.ui.widgets.base import Paint, Widget
from game.ui.widgets.label import CENTRE, Label, note
from game.ui.widgets.layout import Column, Row
from game.ui.widgets.pictures import Drawing

_OVERHANG = 0.4  # how far the scale runs past its end marks, in steps between levels


def form_card(report: FormReport) -> Widget:
    form = report.form
    title = Label(form_headline(form), Style.TITLE, "accent", CENTRE)
    marks = Row([_mark(level, form).growing() for level in MARKS], 0, stretch=True)
    scale = Column([Drawing(0, 56 if form else 24, partial(_draw_scale, form)), marks], 2)
    if form is None:
        return Column([title, scale, Label(rounds_wanted(report.rounds), align=CENTRE)], 14)
    words = Label(f"{form_sureness(form)} {form_trend(form)}", align=CENTRE)
    figures = either(note(form_figures(form), CENTRE), None)
    return Column([title, scale, Column([words, figures], 2)], 14)


def steps_along(form: Form, root: float) -> float:
    """The levels are evenly spaced, from 0 for the gentlest."""
    gaps = list(enumerate(pairwise(form.marks[level] for level in MARKS)))
    step, (weaker, stronger) = next((gap for gap in gaps if root >= gap[1][1]), gaps[-1])
    steps = step + (weaker - root) / (weaker - stronger)
    return min(max(steps, -_OVERHANG), len(gaps) + _OVERHANG)


def _mark(level: str, form: Form | None) -> Widget:
    tone = "accent" if form and form.level == level else "text"
    name = Label(mark_name(level), Style.SMALL_BOLD, tone, CENTRE)
    figure = either(note(decimal(form.marks[level] ** 2), CENTRE), None) if form else None
    return Column([name, figure], 0)


def _draw_scale(form: Form | None, paint: Paint, area: Rect) -> None:
    theme, canvas, colours = paint.theme, paint.canvas, paint.theme.colours
    y = area.bottom - theme.px(12)

    def x_of(steps: float) -> int:
        return area.x + round(area.width * (steps + 0.5) / len(MARKS))

    def stretch(start: float, end: float) -> Rect:
        return Rect(x_of(start), y - theme.px(6), x_of(end) - x_of(start), theme.px(12))

    track = stretch(-_OVERHANG, len(MARKS) - 1 + _OVERHANG)
    canvas.box(track, colours.well, theme.px(6), colours.edge, theme.px(1))
    if form:
        band = stretch(*(steps_along(form, form.root + side * form.margin) for side in (1, -1)))
        canvas.box(band, colours.selection, theme.px(6), colours.brass, theme.px(1))
    for step in range(len(MARKS)):
        tick = Rect(x_of(step) - theme.px(1), y - theme.px(11), theme.px(2), theme.px(22))
        canvas.fill(tick, colours.brass)
    if form:
        _draw_pin(paint, area, x_of(steps_along(form, form.root)), y)


def _draw_pin(paint: Paint, area: Rect, x: int, y: int) -> None:
    theme, canvas, colours = paint.theme, paint.canvas, paint.theme.colours
    text = Type.of(theme, Style.SMALL_BOLD).render(_("You"), colours.on_accent)
    flag = Rect(0, area.y, text.width + theme.px(20), theme.px(26))
    flag.centerx = x
    flag.clamp_ip(area)
    canvas.fill(Rect(x - theme.px(1), flag.centery, theme.px(2), y - flag.centery), colours.accent)
    canvas.box(flag, colours.accent, theme.px(8))
    canvas.centred(text, flag.center)
    head = Rect(0, 0, 2 * theme.px(10), 2 * theme.px(10))
    head.center = (x, y)
    canvas.box(head, colours.accent, head.width, colours.panel, theme.px(2))
