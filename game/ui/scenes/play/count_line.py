"""A line of the count, opened: this round's figures, its rule, and other readings of it."""

import math
from collections.abc import Iterator
from functools import partial

from game.controller.new_game.house_rules import Readings
from game.engine.rules import Category
from game.engine.seating import Side
from game.i18n.card_names import CardNames
from game.i18n.count_lines import PadLine, pad_lines, tell_line, tell_totals
from game.i18n.language import _, pgettext
from game.i18n.line_rules import (
    deciding_line,
    line_rule,
    line_verdict,
    prime_values,
    total_rule,
    unscored_bonuses,
)
from game.i18n.match_words import cast_of, game_name
from game.i18n.reading_words import tell_effect, tell_reading
from game.i18n.rulebook import the_scoring
from game.i18n.score_words import category_name
from game.model.saved import SavedMatch
from game.rulesets.readings import RuleReading, other_readings
from game.ui.draw.theme import Style
from game.ui.shell.scene import Dialog, Shell
from game.ui.table.count.cells import Cell, Total, room_for_cards
from game.ui.table.count.evidence import evidence_for
from game.ui.table.count.pace import Pace
from game.ui.table.count.side_tags import SideTag
from game.ui.widgets.base import Paint, Widget
from game.ui.widgets.buttons import Button, Icon, Tile
from game.ui.widgets.label import CENTRE, Label, heading, note
from game.ui.widgets.layout import Column, Flow, Grid, Padded, Row, Rule, Sized
from game.ui.widgets.pictures import CardRow
from game.ui.widgets.sheets import Sheet

_NAME = 140  # design units, as are all sizes here
_AROUND_FIGURES = 350  # of the window's height, for the title, the rule and the buttons
_TALLEST_CARD, _CHIP = 76, 22
_LOW_WINDOW = 600  # a lower one has no room for the primiera's values as cards


class _Side(Row):
    """A name and its figures in one frame, so that no point seems to be the neighbour's."""

    def __init__(self, name: str, side: Side, figures: Widget) -> None:
        tag = Padded(SideTag(name, side, Style.SMALL_BOLD), 2, 1)
        super().__init__([Sized(Row([tag.growing()]), _NAME), figures.growing()], 0, stretch=True)

    def draw(self, paint: Paint) -> None:
        paint.canvas.box(self.rect, None, paint.theme.px(8), paint.theme.colours.edge)
        super().draw(paint)


class _PrimeValues(CardRow):
    def spoken(self) -> str:
        return prime_values()


class LineDialog(Dialog):
    """The figures stay in view, so that no card is cut, and the words scroll under them."""

    first_focus = "close"
    widest = 900.0

    def __init__(
        self, shell: Shell, saved: SavedMatch, category: Category | None, readings: Readings | None
    ) -> None:
        """`category` is None for the total. A lesson has no `readings`."""
        super().__init__(shell)
        self._match = saved.match
        self._rules = saved.match.record.rules
        self._cast = cast_of(saved)
        self._category = category
        self._readings = readings
        others = other_readings(category, self._rules, self._cast.seating.sides)
        self._others = list(others) if readings else []
        # One stray click would change the next match, so they wait to be asked for.
        self._shows_others = bool(readings and any(map(readings.is_chosen, self._others)))

    @property
    def rules_id(self) -> str:
        return self._rules.id

    def title(self) -> str:
        return (
            category_name(self._category, self._rules, self._names)
            if self._category
            else _("Total")
        )

    def introduction(self) -> str:
        if self._category is None:
            figures = tell_totals(self._match, self._cast)
        else:
            figures = tell_line(self._pad_line(self._category), self._cast)
        return f"{figures} {self.layer.scroll.spoken() if self.layer.scroll else ''}"

    def build(self) -> Widget:
        title = Column([Label(self.title(), Style.HEADING, "accent", CENTRE), self.header()], 2)
        return Sheet(title, self.body(), Flow(self.buttons(), 12, CENTRE), self.widest)

    def header(self) -> Widget:
        sides, theme = range(self._cast.seating.sides), self.display.theme
        line = self._pad_line(self._category) if self._category else None
        has_values = line and any(entry.values for entry in line.entries)
        columns = 1 if len(sides) < 4 or has_values else 2
        column = (min(self.widest, theme.size[0] / theme.unit - 32) - 64) / columns - 12
        pace = Pace(
            [line] if line else pad_lines(self._rules, self._match.results[-1], self._names)
        )
        pace.clock = math.inf
        if line:
            height = (theme.size[1] / theme.unit - _AROUND_FIGURES) / math.ceil(
                len(sides) / columns
            )
            height = max(_CHIP, min(_TALLEST_CARD, height - 10))
            height *= any(entry.cards for entry in line.entries)
            art, room = self.display.art(self.rules_id), room_for_cards(column - _NAME)
            cards = evidence_for(theme, art, line, height, room)
            figures: list[Widget] = [Cell(line.entries[s], (0, s), pace, cards[s]) for s in sides]
        else:
            figures = [Total(self._match, side, pace) for side in sides]
        return Grid([_Side(self._cast.side(s), s, figures[s]) for s in sides], column, 3)

    def body(self) -> Widget:
        return Column([*self._rule(), *self._offers()], 7)

    def buttons(self) -> list[Widget | None]:
        others = Button(_("Other ways to play"), self._go_to_offers, "others")
        return [
            Button(_("Back to the count"), self.back, "close", primary=True),
            others if self._others else None,
        ]

    @property
    def _names(self) -> CardNames:
        return self.display.art(self.rules_id).deck.names

    def _pad_line(self, category: Category) -> PadLine:
        score, wild = self._match.results[-1], self._match.state.board.wild
        decided_by = deciding_line(category, score).category
        lines = pad_lines(self._rules, score, self._names, wild)
        return next(each for each in lines if each.category is decided_by)

    def _rule(self) -> Iterator[Widget]:
        rules, names, score = self._rules, self._names, self._match.results[-1]
        if (category := self._category) is None:
            yield Label(total_rule(self._match, names))
            return
        line = deciding_line(category, score)
        told = dict.fromkeys((category, line.category))
        theme = self.display.theme
        has_picture = category is Category.PRIMIERA and theme.size[1] >= theme.px(_LOW_WINDOW)
        yield Label(" ".join(line_rule(e, rules, names, values=not has_picture) for e in told))
        if has_picture:
            ranks = next(each for each in the_scoring(rules, names) if each.captions)
            art = self.display.art(rules.id)
            yield _PrimeValues(art, ranks.cards, 76, captions=ranks.captions, align=CENTRE)
        yield Label(line_verdict(line, rules, self._cast, names), Style.BOLD)
        for name, text in unscored_bonuses(category, rules, score, names) if self._readings else ():
            yield Column([Label(name, Style.SMALL_BOLD), note(text)], 0)

    def _offers(self) -> Iterator[Widget]:
        if not (self._readings and self._shows_others):
            return
        yield Rule()
        terms = _(
            "Your choice starts with your next match of {game}. "
            "This match, the tour and the deal of the day keep their rules."
        )
        question = heading(_("Does your family play it otherwise?"))
        yield Column([question, note(terms.format(game=game_name(self._rules)))], 0)
        for reading in self._others:
            yield self._offer(reading, self._readings)

    def _offer(self, reading: RuleReading, readings: Readings) -> Widget:
        """Only its end can be pressed: the rest may open under the pointer."""
        is_chosen = readings.is_chosen(reading)
        sentence = Label(tell_reading(reading, self._rules, self._names), Style.SMALL_BOLD)
        under = note(tell_effect(reading, self._match.state.board, self._cast, self._names))
        if is_chosen:
            under = Label(_("Chosen for your next match."), Style.SMALL_BOLD, "chosen")
        act = pgettext("a reading of a rule", "Undo") if is_chosen else _("Play it so")
        sign = Icon("undo" if is_chosen else "forward", 18, "accent")
        verb = Row([Label(act, Style.SMALL_BOLD, "accent"), sign], 4)
        words = Column([sentence, under], 0)
        button = Tile(
            Row([Flow([verb], align=CENTRE).growing()]),
            self.changing(partial(readings.toggle, reading)),
            _key(reading),
            selected=is_chosen,
            padding=(6, 6),
            name=f"{words.spoken()} {verb.spoken()}",
        )
        return Row([words.growing(), Sized(button, 140)], 8, stretch=True)

    def _go_to_offers(self) -> None:
        self._shows_others = True
        self.refresh()
        if first := self.layer.find(_key(self._others[0])):
            self.layer.reveal(first)
            self.layer.focus(first)
            self.voice.speech.say(first.spoken(), interrupt=True)


def _key(reading: RuleReading) -> str:
    return f"reading:{reading.key}:{reading.value}"
