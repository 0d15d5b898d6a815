"""A finished round gone over: the expected score, luck and skill, and every move graded."""

from functools import partial

from game.coach.review import Grade, MoveReview, RoundReview, review_round
from game.controller.activities.replay import Replay
from game.controller.activities.retry import Retry
from game.controller.activities.swap import SwappedSeats
from game.engine.deal_code import name_deal_code
from game.i18n.advice import explain, grade_name
from game.i18n.language import _, decimal
from game.i18n.match_words import cast_of, game_name
from game.i18n.move_words import describe_move
from game.model.saved import SavedMatch
from game.ui.draw.theme import Style
from game.ui.shell.scene import Shell
from game.ui.shell.working import WorkingPage
from game.ui.widgets.base import Widget
from game.ui.widgets.buttons import Button, Spinner, small_button
from game.ui.widgets.charts import line_chart
from game.ui.widgets.label import CENTRE, RIGHT, Label, heading, note
from game.ui.widgets.layout import Column, Flow, Grid, Panel, Row, Rule, Sized
from game.ui.widgets.pictures import CardRow


def _is_flagged(move: MoveReview) -> bool:
    return move.grade > Grade.FINE


class ReviewScene(WorkingPage):
    first_focus = "replay"

    def __init__(self, shell: Shell, saved: SavedMatch) -> None:
        super().__init__(shell)
        self._saved = saved
        self._cast = cast_of(saved)
        self._seat = self._cast.you or 0
        self._round = len(saved.match.results) - 1
        self._reviews: dict[tuple[int, int], RoundReview] = {}
        self._answered: set[tuple[int, int]] = set()
        self._start()

    def _keep(self, result: RoundReview) -> None:
        self._reviews[self._round, self._seat] = result
        self.show_findings()

    def title(self) -> str:
        return _("Review: {game}").format(game=game_name(self._saved.match.record.rules))

    def body(self) -> Widget:
        review = self._reviews.get((self._round, self._seat))
        if review is None:
            waiting = Panel(self.progress(_("Going over the round…")), 30)
            return Column([self._pickers(), waiting], 12)
        rows: list[Widget | None] = [heading(_("Move by move"))]
        if self._seat != self._cast.you:
            seen = _("Seen from the seat of {name}.").format(name=self._cast.names[self._seat])
            rows.append(Label(seen, Style.SMALL, "quiet"))
        for number, move in enumerate(review.moves, 1):
            rows += [Rule(), self._move_row(number, move)]
        overview = Grid([self._summary(review), self._graph(review)], 400)
        return Column([self._pickers(), overview, Panel(Column(rows, 7))], 12)

    def footer(self) -> Widget:
        saved = self._saved
        review = self._reviews.get((self._round, self._seat))
        mistakes = list(filter(_is_flagged, review.moves)) if review else []

        def swap() -> None:
            activity = SwappedSeats(saved, self._round, self._seat, lambda: self.display.settings)
            self.routes.play(activity, self.come_back)

        buttons = [
            Button(
                _("Replay"),
                lambda: self.routes.play(Replay(saved, self._round), self.come_back),
                "replay",
            ),
            Button(_("Swap seats"), swap, "swap") if self._seat == self._cast.you else None,
            Button(
                _("Try again"),
                partial(self._try_again, mistakes) if mistakes else None,
                "try",
                primary=True,
            ),
        ]
        return Flow(buttons, 10, CENTRE)

    def _start(self) -> None:
        self.work.cancel()
        if (self._round, self._seat) not in self._reviews:
            self.work.start_long(
                partial(review_round, self._saved.match.record, self._round, seats=[self._seat]),
                self._keep,
            )

    def _choose(self, attribute: str, value: int) -> None:
        setattr(self, attribute, value)
        self._start()
        self.refresh()

    def _pickers(self) -> Widget:
        count = len(self._saved.match.results)
        rounds = {n: _("Round {number}").format(number=n + 1) for n in range(count)}
        by_round = Spinner(
            "round", _("Review"), rounds, self._round, partial(self._choose, "_round")
        )
        names = dict(enumerate(self._cast.names))
        by_seat = Spinner("seat", _("Players"), names, self._seat, partial(self._choose, "_seat"))
        code = name_deal_code(self._saved.match.record.deal_code)
        about = Label(_("Deal code: {code}").format(code=code), Style.SMALL)
        return Flow([Sized(by_round, 180) if count > 1 else None, Sized(by_seat, 220), about], 12)

    def _summary(self, review: RoundReview) -> Widget:
        seating = self._cast.seating
        split, is_yours = review.split(seating.side_of(self._seat)), self._seat == self._cast.you
        # Rounded so that the three parts still add up to the result on screen.
        own, others = round(split.own_play, 1), round(split.others_play, 1)
        own_name = _("Your play") if is_yours else _("Own play")
        parts = {
            _("The cards"): split.result - own - others,
            _("The team’s play") if seating.teams else own_name: own,
            _("The opponents’ play") if seating.players > 2 else _("The opponent’s play"): others,
        }

        def line(name: str, value: float, style: Style) -> Row:
            return Row(
                [
                    Label(name, style).growing(),
                    Label(decimal(value, signed=True), style, align=RIGHT),
                ]
            )

        lost = Label(decimal(review.points_lost(self._seat)), Style.DISPLAY, "accent")
        headline = Row(
            [
                Label(_("Points lost this round, against the best moves"), Style.BOLD).growing(),
                lost,
            ],
            14,
        )
        rows = [line(name, value, Style.BODY) for name, value in parts.items()]
        total = line(_("Point difference"), split.result, Style.BOLD)
        return Panel(Column([headline, heading(_("Luck and skill")), *rows, Rule(), total], 4))

    def _graph(self, review: RoundReview) -> Widget:
        curve = review.curve(self._cast.seating.side_of(self._seat))
        marks = {m.index + 1: str(n) for n, m in enumerate(review.moves, 1) if _is_flagged(m)}
        about = note(_("From the deal to the last card. Numbers mark the moves that cost points."))
        return Panel(
            Column(
                [
                    heading(_("Expected point difference")),
                    line_chart(curve, 150, marks, signed=True),
                    about,
                ],
                6,
            )
        )

    def _move_row(self, number: int, move: MoveReview) -> Widget:
        art = self.display.art(self._saved.match.record.rules.id)
        names, key, is_flagged = art.deck.names, (self._round, move.index), _is_flagged(move)
        lines: list[Widget | None] = [
            Label(describe_move(move.played.move, names), Style.SMALL_BOLD)
        ]
        if is_flagged and key not in self._answered:
            again = small_button(_("Try again"), partial(self._try_again, [move]), f"try:{number}")
            show = small_button(
                _("Show the answer"),
                self.changing(partial(self._answered.add, key)),
                f"answer:{number}",
            )
            lines.append(Flow([again, show]))
        elif is_flagged:
            better = _("Better: {move}").format(move=describe_move(move.best.move, names))
            lines.append(note(f"{better} {explain(move.best, names)}"))
        elif not move.forced:
            lines.append(note(explain(move.played, names)))
        grade = _("Forced") if move.forced else grade_name(move.grade)
        cost = note(decimal(-move.cost, signed=True), RIGHT) if move.cost >= 0.05 else None
        verdict = Column(
            [Label(grade, Style.BOLD, "warning" if is_flagged else "text", RIGHT), cost], 0
        )
        cards = CardRow(art, [move.played.move.card, *move.played.move.take], 58)
        place = Sized(Label(str(number), Style.BOLD, "quiet"), 26)
        return Row([place, Sized(cards, 116), Column(lines, 4).growing(), Sized(verdict, 120)], 12)

    def _try_again(self, mistakes: list[MoveReview]) -> None:
        self.routes.play(Retry(self._saved, self._round, mistakes), self.come_back)
