"""The score sheet of a round, revealed one category at a time with the cards behind it."""

from game.controller.activities.signals import Count
from game.engine.rules import ONE_ROUND
from game.engine.scoring import PRIME_VALUES, Category, Line
from game.engine.seating import Side
from game.i18n.language import _
from game.i18n.match_words import cast_of, progress_line
from game.i18n.narration import points
from game.i18n.score_words import category_name
from game.model.saved import SavedMatch
from game.model.settings import SPEEDS
from game.ui.draw.theme import Style
from game.ui.platform.actions import Action, Pointer, Touch
from game.ui.shell.scene import Dialog, Shell
from game.ui.widgets.base import Paint, Widget
from game.ui.widgets.buttons import Button
from game.ui.widgets.label import CENTRE, RIGHT, Label
from game.ui.widgets.layout import Column, Padded, Row, Rule, Sized, Space
from game.ui.widgets.pictures import CardRow

_SECONDS_A_LINE = 0.85
_WATCHED_SECONDS = 5  # before a match with no person goes on by itself
_NAME_WIDTH = 132
_CARD_HEIGHT, _ALL_CARD_HEIGHTS = 56, 290  # a long sheet has smaller cards, to stay in view
_ROOMY_CELL, _NARROW_CELL = 250, 135  # design units
_PRIMES = (Category.PRIMIERA, Category.SETENTA)
_RARE = (Category.NAPOLA, Category.GRANDE, Category.DECLARATIONS)  # listed only when scored
_UNCOUNTED = (Category.SEVEN_OF_COINS, Category.RE_BELLO, Category.SETENTA, *_RARE)
_CONTESTS = (Category.CARDS, Category.COINS, Category.SEVENS, Category.BARMILA, *_PRIMES)


class _Veiled(Widget):
    """Keeps its place on the sheet until its turn comes."""

    def draw(self, paint: Paint) -> None:
        pass


class _Cell(Padded):
    def __init__(self, content: Widget, scored: bool) -> None:
        super().__init__(content, 6, 5)
        self._scored = scored

    def draw(self, paint: Paint) -> None:
        colours = paint.theme.colours
        fill, edge = (colours.control, colours.brass) if self._scored else (colours.well, None)
        paint.canvas.box(self.rect, fill, paint.theme.px(8), edge, paint.theme.px(1))
        super().draw(paint)


class RoundScoreDialog(Dialog):
    first_focus = "go-on"

    def __init__(self, shell: Shell, saved: SavedMatch, count: Count) -> None:
        super().__init__(shell)
        self._match = saved.match
        self._cast = cast_of(saved)
        self._score = saved.match.results[-1]
        self._lines = [
            each for each in self._score.lines if any(each.points) or each.category not in _RARE
        ]
        self._next_text = count.go_on.label
        self._go_on = self.then(count.go_on.act)
        self._others = count.others
        self._is_watched = not saved.people
        self._clock = self._lingered = 0.0
        self._shown = 0  # lines; one more than there are brings the totals
        self._rows: list[Widget] = []
        self.widest = min(1120, 330 + 270 * self._cast.seating.sides)

    @property
    def is_busy(self) -> bool:
        return self._shown <= len(self._lines)

    def title(self) -> str:
        rounds = len(self._match.results)
        if self._match.record.rules.target == ONE_ROUND:
            return _("The count")
        return progress_line(self._match.record.rules, rounds)

    def introduction(self) -> str:
        names = self.display.art(self._match.record.rules.id).deck.names
        rows = {
            category_name(line.category, self._match.record.rules, names): line.points
            for line in self._lines
        }
        sentences = []
        for name, figures in {**rows, _("Total"): self._match.totals}.items():
            scorers = [
                f"{self._cast.side(s)}, {points(won)}" for s, won in enumerate(figures) if won
            ]
            sentences.append(
                _("{name}: {value}").format(name=name, value="; ".join(scorers) or points(0))
            )
        return ". ".join(sentences)

    def header(self) -> Widget:
        sides = range(self._cast.seating.sides)
        style = Style.BOLD if self._is_roomy() else Style.SMALL_BOLD
        return self._row(Space(), [Label(self._cast.side(s), style, align=CENTRE) for s in sides])

    def body(self) -> Widget:
        rows = [*map(self._line, self._lines), self._totals()]
        self._rows = [
            row if place < self._shown else _Veiled([row]) for place, row in enumerate(rows)
        ]
        return Column(self._rows, 4)

    def buttons(self) -> list[Widget | None]:
        others = [
            Button(_(each.label), each.act, f"other:{n}") for n, each in enumerate(self._others)
        ]
        text = _("Skip") if self.is_busy else _(self._next_text)
        return [Button(text, self._advance, "go-on", primary=True), *others]

    def update(self, seconds: float) -> None:
        if not self.is_busy:
            self._lingered += seconds * (not self.voice.speech.is_speaking)
            if self._is_watched and self._lingered > _WATCHED_SECONDS:
                self._go_on()
            return
        if self.display.settings.speed == "none":
            self._show(len(self._lines) + 1)
            return
        self._clock += seconds * SPEEDS[self.display.settings.speed]
        due = int(self._clock / _SECONDS_A_LINE + 0.6)
        if due > self._shown:
            self.voice.audio.play("score")
            self._show(due)

    def on_pointer(self, pointer: Pointer) -> None:
        if not self.layer.on_pointer(pointer) and pointer.touch is Touch.PRESS and self.is_busy:
            self._advance()

    def on_action(self, action: Action) -> None:
        if action is Action.ACCEPT and not self.display.uses_keys:
            self._advance()
        else:
            super().on_action(action)

    def back(self) -> None:
        way_out = self._others[-1].act if self._others else None
        (way_out or self._advance)()

    def _advance(self) -> None:
        self._show(len(self._lines) + 1) if self.is_busy else self._go_on()

    def _show(self, count: int) -> None:
        self._shown = min(count, len(self._lines) + 1)
        self.refresh()
        self.layer.reveal(self._rows[self._shown - 1])

    def _cell_width(self) -> float:
        theme = self.display.theme
        width = min(self.widest, theme.size[0] / theme.unit) - _NAME_WIDTH - 70
        return width / self._cast.seating.sides

    def _is_roomy(self) -> bool:
        return self._cell_width() >= _ROOMY_CELL

    def _row(self, name: Widget, cells: list[Widget]) -> Row:
        width = _NAME_WIDTH if self._is_roomy() else _NAME_WIDTH * 0.8
        return Row(
            [Sized(Row([name.growing()]), width), *(c.growing() for c in cells)], 6, stretch=True
        )

    def _line(self, line: Line) -> Widget:
        names = self.display.art(self._match.record.rules.id).deck.names
        style = Style.BOLD if self._is_roomy() else Style.SMALL_BOLD
        cells: list[Widget] = [
            _Cell(self._holding(line, s), bool(won)) for s, won in enumerate(line.points)
        ]
        is_tie = line.category in _CONTESTS and not any(line.points) and any(line.counts)
        tie = Label(_("a tie: no point"), Style.TINY_BOLD, "quiet") if is_tie else None
        name = Label(category_name(line.category, self._match.record.rules, names), style)
        return self._row(Column([name, tie], 0), cells)

    def _holding(self, line: Line, side: Side) -> Widget:
        """One side's cards, figure and points. The figures give way as room shrinks."""
        art, cards, count = (
            self.display.art(self._match.record.rules.id),
            line.cards[side],
            line.counts[side],
        )
        values = (
            [str(PRIME_VALUES[card.value]) for card in cards] if line.category in _PRIMES else []
        )
        height = min(_CARD_HEIGHT, _ALL_CARD_HEIGHTS / len(self._lines))
        pictures = CardRow(art, cards, height, captions=values, spread=1.08)
        if line.category is Category.CARDS:
            pictures = CardRow(art, [None] * len(cards), height, spread=0.18)
        if count is None:
            return Column(
                [pictures if cards else None, Label(_("lacks a suit"), Style.TINY_BOLD, "quiet")], 0
            )
        won = line.points[side]
        figure = Label(
            "" if line.category in _UNCOUNTED else str(count),
            Style.HEADING,
            align=RIGHT,
            one_line=True,
        )
        badge = Label(f"+{won}" if won else "", Style.HEADING, "accent", RIGHT, one_line=True)
        if self._is_roomy():
            return Row([pictures.growing(), Sized(figure, 30), Sized(badge, 42)], 4)
        if self._cell_width() >= _NARROW_CELL:
            return Row([pictures.growing(), Sized(Column([figure, badge], 0), 30)], 2)
        return Column([pictures, Row([figure, badge.growing()], 2)], 0)

    def _totals(self) -> Widget:
        match = self._match
        style = Style.TITLE if self._is_roomy() else Style.HEADING
        space = " " if self._cell_width() >= _NARROW_CELL else "\n"
        sums: list[Widget] = [
            Label(f"{before} + {won}{space}= {before + won}", style, "accent", CENTRE)
            for before, won in zip(match.totals_before_round, self._score.points, strict=True)
        ]
        name = Column(
            [
                Label(_("Total"), Style.HEADING),
                Label(_("before + round"), Style.TINY_BOLD, "quiet"),
            ],
            0,
        )
        return Column([Rule(), self._row(name, sums)], 6)
