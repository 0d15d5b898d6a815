"""Results, sweeps, points lost and the luck of the deal, from the archive."""

from game.coach.form import FEWEST_ROUNDS
from game.controller.album.statistics import DealtCount, Statistics
from game.engine.cards import Suit
from game.i18n.card_names import CardNames
from game.i18n.figures import either
from game.i18n.language import _, capitalised, date_and_time, decimal
from game.i18n.narration import level_name
from game.problem import N_, with_figures
from game.rulesets.catalogue import catalogue
from game.ui.draw.theme import Style
from game.ui.widgets.base import Widget
from game.ui.widgets.charts import bar, line_chart
from game.ui.widgets.label import CENTRE, RIGHT, Label, heading, note
from game.ui.widgets.layout import Column, Row

_LOST = with_figures(N_("Points lost per round"), plain=N_("Your play, match by match"))
_AVERAGE = with_figures(
    N_("On average {points}. Lower is better."),
    plain=N_("The lower the line, the better you played."),
)
_SWEEP_COUNT = with_figures(N_("{count} in all, {rate} a round"), plain=N_("{count} in all"))
_USUAL_DEVIATIONS = 2


def _bar_row(name: str, chart: Widget, figure: str) -> Row:
    words, number = Label(name, Style.SMALL_BOLD), Label(figure, Style.SMALL, align=RIGHT)
    return Row([words.growing(3), chart.growing(4), number.growing(3)], 12)


def is_too_early(rounds: int) -> bool:
    """A few rounds make bars that mislead. Someone who asks for the figures still has them."""
    return either(False, rounds < FEWEST_ROUNDS)


def charts(figures: Statistics) -> Widget:
    if not figures.matches:
        return Label(_("Finish a match, and your results will appear here."), align=CENTRE)
    deals = None if is_too_early(figures.rounds) else _deals(figures)
    return Column([_results(figures), _sweeps(figures), deals], 20)


def _results(figures: Statistics) -> Widget:
    parts: list[Widget | None] = []
    for aided, title in ((False, _("Results without aids")), (True, _("Results with aids"))):
        rows = [
            _bar_row(
                f"{_(catalogue()[row.rules].name)} · {level_name(row.level)}",
                bar(row.won / row.played),
                _("Won {won}, drawn {drawn}, lost {lost}").format(
                    won=row.won, drawn=row.drawn, lost=row.lost
                ),
            )
            for row in figures.results
            if row.aided == aided
        ]
        parts += [heading(title), *rows] if rows else []
    return Column(parts, 6)


def points_lost_chart(figures: Statistics, reviewing: Widget | None) -> Widget:
    """`reviewing` is shown while more matches are being gone over."""
    parts: list[Widget | None] = [
        heading(_(_LOST)),
        note(_("What your moves cost, beside the best ones.")),
    ]
    if history := figures.points_lost:
        values = [lost for _when, lost in history]
        dates = Row(
            [
                note(date_and_time(history[0][0])).growing(),
                note(date_and_time(history[-1][0]), RIGHT).growing(),
            ]
        )
        average = _(_AVERAGE).format(points=decimal(sum(values) / len(values)))
        parts += [line_chart(values, 130), dates, Label(average, Style.SMALL_BOLD)]
    parts.append(reviewing)
    return Column(parts, 6)


def _sweeps(figures: Statistics) -> Widget:
    most = max(1, figures.sweeps_for, figures.sweeps_against)
    parts: list[Widget | None] = [heading(_("Sweeps"))]
    for name, count in (
        (_("By your side"), figures.sweeps_for),
        (_("Against you"), figures.sweeps_against),
    ):
        rate = _(_SWEEP_COUNT).format(count=count, rate=decimal(count / figures.rounds, 2))
        parts.append(_bar_row(name, bar(count / most), rate))
    return Column([*parts, note(_("Rounds played: {count}").format(count=figures.rounds))], 8)


def _deals(figures: Statistics) -> Widget:
    coins = capitalised(CardNames().suit(Suit.COINS))
    parts: list[Widget | None] = [heading(_("Are the deals fair?"))]
    for cards, dealt in ((_("Sevens"), figures.dealt.sevens), (coins, figures.dealt.coins)):
        counts = {
            _("{cards}, to you"): dealt.person,
            _("{cards}, to the computer"): dealt.computers,
        }
        scale = 1.1 * max(
            1,
            *(max(c.actual, c.expected + _USUAL_DEVIATIONS * c.deviation) for c in counts.values()),
        )
        parts += [
            _deal_row(name.format(cards=cards), count, scale) for name, count in counts.items()
        ]
    about = _(
        "The upright line is what chance predicts. "
        "Nineteen times in twenty the bar ends inside the box."
    )
    return Column([*parts, note(about)], 6)


def _deal_row(name: str, count: DealtCount, scale: float) -> Widget:
    band = _USUAL_DEVIATIONS * count.deviation / scale
    digits = either(1, 0)
    expected = round(count.expected, digits)  # the line stands where the words say
    chart = bar(count.actual / scale, mark=expected / scale, band=band)
    figure = _("{actual}; chance predicts {expected}").format(
        actual=count.actual, expected=decimal(expected, digits)
    )
    return _bar_row(name, chart, figure)
