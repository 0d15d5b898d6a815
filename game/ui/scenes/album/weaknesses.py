"""What to work on: the costliest kind of mistake, and where the points go by kind and by game."""

from collections.abc import Callable
from functools import partial

from game.controller.album.weaknesses import InGame, Weakness, Weaknesses
from game.i18n.card_names import CardNames
from game.i18n.figures import either
from game.i18n.form_words import mistake_advice, mistake_name
from game.i18n.language import _, decimal, ngettext
from game.rulesets.catalogue import catalogue
from game.ui.draw.theme import Style
from game.ui.scenes.album.charts import is_too_early
from game.ui.widgets.base import Widget
from game.ui.widgets.buttons import Button, Icon, Tile
from game.ui.widgets.charts import bar
from game.ui.widgets.label import RIGHT, Label, heading, note
from game.ui.widgets.layout import Column, Flow, Padded, Row

Practise = Callable[[Weakness], object]
NamesIn = Callable[[str], CardNames]  # by rule set, since each has its own word for a sweep


def by_kind(found: Weaknesses, names: NamesIn, retry: Practise, solve: Practise) -> Widget:
    """The costliest, with what to do about it, and then every kind."""
    title = heading(_("What to work on"))
    if not found.kinds:
        return Column([title, Label(_("The coach found no mistake in your latest matches."))], 4)
    worst, most = found.kinds[0], max(each.cost for each in found.kinds)
    own = Button(_("Replay my mistakes"), partial(retry, worst), "practise", primary=True)
    about = ngettext(
        "Over your last round. Choose a kind to practise it.",
        "Over your last {count} rounds. Choose a kind to practise it.",
        found.rounds,
    )
    return Column(
        [
            title,
            Label(mistake_name(worst.kind, names(worst.rules)), Style.BOLD),
            Label(mistake_advice(worst.kind, names(worst.rules)), Style.SMALL),
            Padded(Flow([own, Button(_("Puzzles"), partial(solve, worst), "puzzles")], 10), 0, 8),
            heading(_("Where your points go")),
            note(about.format(count=found.rounds)),
            *(_kind(each, names, most, found.rounds, retry) for each in found.kinds),
        ],
        6,
    )


def by_game(found: Weaknesses, names: NamesIn) -> Widget:
    """A bar is measured against the costliest game, so one game alone has none."""
    dearest = found.games[0].lost if found.games[1:] else None
    bars = None if dearest is None else note(_("The longer the bar, the more you give away."))
    about = either(note(_("Points lost per round")), bars)
    games = [_game(each, names, dearest) for each in found.games]
    return Column([heading(_("Game by game")), about, *games], 6)


def _kind(found: Weakness, names: NamesIn, most: float, rounds: int, retry: Practise) -> Tile:
    name, count = mistake_name(found.kind, names(found.rules)), len(found.made)
    times = ngettext("{count} time", "{count} times", count).format(count=count)
    cost = _("{times} · {points} a round").format(
        times=times, points=decimal(found.cost / rounds, 2)
    )
    top = Row([Label(name, Style.SMALL_BOLD).growing(), note(either(cost, times), RIGHT)])
    parts = Column([top, None if is_too_early(rounds) else bar(found.cost / max(most, 0.01))], 0)
    content = Row([parts.growing(), Icon("forward", 20, "accent")], 8)
    return Tile(content, partial(retry, found), f"kind:{found.kind}", padding=(12, 5))


def _game(found: InGame, names: NamesIn, dearest: float | None) -> Widget:
    name = Label(_(catalogue()[found.rules].name), Style.SMALL_BOLD)
    figure = either(note(decimal(found.lost), RIGHT), None)
    mostly = None
    if found.costliest:
        mostly = note(
            _("Costliest: {kind}").format(kind=mistake_name(found.costliest, names(found.rules)))
        )
    share = None if dearest is None else bar(found.lost / max(dearest, 0.01))
    return Column([Row([name.growing(), figure]), share, mostly], 0)
