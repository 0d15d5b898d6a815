"""Why: the coach's reasons and figures beside the table, and its line of play on it."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import partial

from game.coach.advice import Motive
from game.controller.activities.controls import Act
from game.controller.phrases import Reasons, phrase
from game.controller.play.showing import Showing
from game.engine.moves import Move
from game.i18n.evidence_words import tell_evidence
from game.i18n.language import _
from game.i18n.move_words import describe_anyones_move, tell_better, tell_played
from game.i18n.phrases import say
from game.i18n.showing_words import (
    course_caveat,
    course_name,
    tell_marks,
    tell_standing,
    tell_totals,
    tell_winner,
)
from game.ui.draw.canvas import Canvas, Recording
from game.ui.draw.theme import Style
from game.ui.platform.actions import Action, Pointer, Touch
from game.ui.shell.scene import Shell
from game.ui.table.advice.chances import chances_table
from game.ui.table.overlay.drawer import Drawer
from game.ui.table.overlay.overlay import Unseen, corner_button
from game.ui.table.stage import Stage
from game.ui.widgets.base import Widget
from game.ui.widgets.buttons import Button
from game.ui.widgets.label import CENTRE, Label, note
from game.ui.widgets.layout import Column, Row

_STEPS = {Action.LEFT: -1, Action.RIGHT: 1, Action.FIRST: -99, Action.LAST: 99}


class WhyDrawer(Drawer):
    """It borrows the stage, and gives it back as it was. The first answer is Enter's."""

    first_focus = "answer:0"

    def __init__(
        self,
        shell: Shell,
        stage: Stage,
        showing: Showing,
        title: str,
        remark: Callable[[], str],
        answers: Mapping[str, Act | None],
    ) -> None:
        """`remark` follows the reasons of the move that is explained first."""
        super().__init__(shell)
        self._stage = stage
        self._study = showing.study
        self._showing = showing
        self._title = title
        self._remark = remark
        self._answers = answers
        self._found = stage.sight
        self._widgets = Recording()
        stage.is_lent = True
        self._point_at(showing.move)

    def close(self) -> None:
        self._stage.is_lent, self._stage.marks = False, None
        self._stage.show(self._found)

    def title(self) -> str:
        return self._title

    @property
    def is_busy(self) -> bool:
        return super().is_busy or self._stage.is_busy

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self._stage.update(seconds)

    def draw(self, canvas: Canvas) -> None:
        """From a recording, since the table beside it moves."""
        paint, root, page = self.paint(canvas), self.layer.root, self.layer.scroll
        subject = (root, root.rect.x, paint.focused, paint.hovered, page and page.offset)
        self._widgets.play(canvas, subject, partial(root.draw, paint))

    def body(self) -> Widget:
        study, showing, move, names = self._study, self._showing, self.move, self._stage.names
        remark = self._remark() if move == showing.move else ""
        reasons = say(phrase("{advice}", advice=Reasons(study.advice_on(move))), names)
        wanted, cast = (showing.move, *showing.beside), self._stage.roster.cast
        standing = self._line and self._line.standing
        marks, cited = study.marks(move), [each.evidence for each in study.advice_on(move).reasons]
        read = [note(tell_evidence(each, names)) for each in marks.notes if each not in cited]
        heading = describe_anyones_move(move, names)
        if move == showing.played:
            heading = tell_played(move, study.view.seat or 0, cast, names)
            is_named = study.advice_on(move).reasons[0].motive is Motive.IGNORES_READING
            if marks.is_mistake and not is_named:
                remark = tell_better(study.options[0], names)
        parts = [
            Label(heading, Style.SMALL_BOLD),
            Label(reasons, Style.SMALL),
            Label(tell_standing(standing, cast), Style.SMALL_BOLD) if standing else None,
            Label(remark, Style.SMALL_BOLD, "accent") if remark else None,
            chances_table(self._stage.art, self.display.theme, study, wanted, move, self._turn_to),
            *read,
            Unseen(tell_marks(replace(marks, notes=()), names)),
        ]
        return Column(parts, 8)

    def foot(self) -> Widget:
        return Column([self._stepper(), super().foot()], 6)

    def buttons(self) -> list[Widget | None]:
        style = Style.BOLD if self.display.theme.zoom == 1 else Style.SMALL_BOLD
        answers = [
            Button(text, self.then(act), f"answer:{n}", primary=not n, style=style, padding=(12, 7))
            for n, (text, act) in enumerate(self._answers.items())
        ]
        return [*answers, self.figures_button(bare=True)]

    def on_action(self, action: Action) -> None:
        """Left and right step, except along a row of answers or of moves."""
        key = self.layer.focused.key if self.layer.focused else ""
        is_in_a_row = key.startswith("chances") or ("answer" in key and len(self._answers) > 1)
        is_across = action in (Action.LEFT, Action.RIGHT)
        if self._line and action in _STEPS and not (is_across and is_in_a_row):
            self._step(_STEPS[action])
        else:
            super().on_action(action)

    def on_pointer(self, pointer: Pointer) -> None:
        if pointer.touch is Touch.WHEEL and not self.layer.root.rect.collidepoint(pointer.position):
            self._step((pointer.wheel < 0) - (pointer.wheel > 0))
        else:
            super().on_pointer(pointer)

    def _stepper(self) -> Widget | None:
        if self._line is None:
            return None
        count = len(self._line.steps)
        # Neither is ever disabled, or it would drop the focus at the end of the line.
        back = corner_button(_("Previous"), partial(self._step, -1), "previous", "back", bare=True)
        on = corner_button(_("Next"), partial(self._step, 1), "next", "forward", bare=True)
        place = _("Move {number} of {count}").format(number=self.place, count=count)
        title, under = course_name(self._line.course), place if self.place else _("Step through it")
        title, under = self._told_end() or (title, under)
        caveat = course_caveat(self._line)
        words = [
            Label(title, Style.SMALL_BOLD, align=CENTRE, one_line=True),
            Label(f"{caveat} · {under}", Style.TINY_BOLD, "accent", CENTRE)
            if caveat
            else Label(under, Style.TINY, "quiet", CENTRE),
        ]
        return Row([back, Column(words, 0).growing(), on], 6)

    def _told_end(self) -> tuple[str, ...]:
        """The score and who wins, once a line of best play has been followed to its end."""
        line, cast = self._line, self._stage.roster.cast
        if not (line and line.standing and self.place == len(line.steps)):
            return ()
        return tell_totals(line.standing, cast), tell_winner(line.standing, cast)

    def _point_at(self, move: Move) -> None:
        self.move, self.place, self._line = move, 0, self._study.line(move)
        self._stand()

    def _turn_to(self, move: Move) -> None:
        self._point_at(move)
        self.refresh()
        self.voice.speech.say(self.body().spoken(), interrupt=True)

    def _stand(self) -> None:
        stage, line = self._stage, self._line
        is_along = line and self.place
        stage.show(line.steps[self.place - 1][-1].sight if line and is_along else self._study.sight)
        stage.marks = None if is_along else self._study.marks(self.move)

    def _step(self, moves: int) -> None:
        """One move on is seen being played, and is told as any move is."""
        steps = self._line.steps if self._line else []
        place = min(max(self.place + moves, 0), len(steps))
        if place == self.place:
            return
        self.voice.speech.hush()
        is_next, self.place = place == self.place + 1, place
        if is_next:
            self._stage.skip()
            self._stage.perform(steps[place - 1])
        else:
            self._stand()
            self.voice.speech.say(self._told_place(len(steps)))
        if self._line and place == len(steps) and (caveat := course_caveat(self._line)):
            self.voice.speech.say(caveat)
        if end := self._told_end():
            self.voice.speech.say(". ".join(end))
        self.refresh()

    def _told_place(self, count: int) -> str:
        if not (self.place and self._line):
            return _("Before the move")
        made = self._line.steps[self.place - 1][0].sight.board.played[-1].move
        place = _("Move {number} of {count}").format(number=self.place, count=count)
        return f"{place}. {describe_anyones_move(made, self._stage.names)}"
