"""The one table: it shows an activity, and forwards what the player does."""

from typing import assert_never

from game.controller.activities import signals
from game.controller.activities.activity import Activity, Tick
from game.controller.activities.controls import Command, Control
from game.controller.phrases import Phrase
from game.i18n.language import _
from game.i18n.phrases import say
from game.i18n.readouts import read_hand, read_score, read_table
from game.ui.draw.canvas import Canvas
from game.ui.platform.actions import DIRECTIONS, Action, Pointer, Touch
from game.ui.shell.routes import Destination
from game.ui.shell.scene import Scene, Shell
from game.ui.table.bars import Bars, caption, turn_bar, words
from game.ui.table.controls import Spot, buttons_at, control_for
from game.ui.table.interludes import open_interlude
from game.ui.table.layout import Poses
from game.ui.table.seats import company_of
from game.ui.table.stage import Stage
from game.ui.table.turn import Turn
from game.ui.widgets.base import Widget


class TableScene(Scene):
    is_at_table = True

    def __init__(self, shell: Shell, activity: Activity, returns_to: Destination) -> None:
        super().__init__(shell)
        self.activity = activity
        self.stage = Stage(
            self.display,
            self.voice,
            activity.sight(),
            company_of(activity.saved, activity.totals),
            activity.anchor,
            has_caption=activity.has_comment,
        )
        self.turn: Turn | None = None
        self._returns_to = returns_to
        self._let_go_at: Poses | None = None  # a chosen card flies on from where it was dragged
        self._shown: tuple[object, ...] = ()
        activity.start(self._obey)

    @property
    def rules_id(self) -> str:
        return self.activity.saved.match.record.rules.id

    def enter(self) -> None:
        if self.turn:
            self.turn.let_go()  # the button may have been released over another scene
            self.turn.follow_settings()
        super().enter()

    def close(self) -> None:
        self.activity.close()

    def back(self) -> None:
        self.activity.back()

    @property
    def is_busy(self) -> bool:
        is_lifting = bool(self.turn and self.turn.is_moving)
        return self.stage.is_busy or is_lifting or self.activity.is_busy

    def update(self, seconds: float) -> None:
        self.stage.update(seconds)
        if self.turn:
            self.turn.update(seconds)
            if self.turn.selection.card:
                self.activity.lift(self.turn.selection.card)
        self.activity.advance(Tick(seconds, self.stage.is_busy, self.voice.speech.is_speaking))
        if self in self.stack.scenes and self._status() != self._shown:
            self.refresh()

    def refresh(self) -> None:
        self._follow_activity()
        self._shown = self._status()
        super().refresh()

    def build(self) -> Widget:
        controls = self.activity.controls()
        top = [
            *self._buttons(Spot.BEFORE_HEADING, controls),
            caption(self._say(self.activity.heading())),
            *self._buttons(Spot.AFTER_HEADING, controls),
        ]
        bottom = [*self._what_to_do(controls), *self._buttons(Spot.BOTTOM, controls)]
        return Bars(top, bottom, (self._say(self.activity.comment()), self.stage.layout.caption))

    def draw(self, canvas: Canvas) -> None:
        (self.turn or self.stage).draw(canvas)
        super().draw(canvas)

    def on_pointer(self, pointer: Pointer) -> None:
        is_press = pointer.touch is Touch.PRESS
        on_button = self.layer.on_pointer(pointer)
        self.layer.focus(None)
        if is_press and on_button:
            return
        if self.turn:
            self.turn.on_pointer(pointer)
        elif is_press:
            self._hurry()

    def on_action(self, action: Action) -> None:
        on_rail = self.layer.focused is not None
        if action in (Action.NEXT, Action.PREVIOUS) or (on_rail and action is Action.ACCEPT):
            self.layer.on_action(action)
            if action is Action.ACCEPT:
                self.layer.focus(None)
            return
        self.layer.focus(None)
        if on_rail and action is Action.BACK:
            return
        if (control := control_for(action, self.activity.controls())) and control.act:
            control.act()
            if control.command is Command.NEXT:
                self.shell.presses.allow_repeat()
        elif self.turn and self.turn.on_action(action):
            return
        elif action in (Action.ACCEPT, Action.PICK):
            self._hurry()
        elif action in (Action.BACK, Action.MENU):
            self.back()
        elif action not in DIRECTIONS:
            self._read_out(action)

    def on_number(self, number: int) -> None:
        if self.turn:
            self.turn.on_number(number)

    def _obey(self, signal: signals.Signal) -> None:
        if isinstance(signal, signals.OnTheFelt):
            self._show(signal)
        else:
            self._let_go_at = None
            open_interlude(signal, self.shell, self.activity, self.stage, self._returns_to)

    def _show(self, signal: signals.OnTheFelt) -> None:
        match signal:
            case signals.Perform(updates, is_hurried):
                start, self._let_go_at = self._let_go_at, None
                self.stage.perform(updates, start)
                if is_hurried:
                    self.stage.hurry()
            case signals.Jump():
                self.turn = self._let_go_at = None
                self._follow_activity()
                self.stage.show(self.activity.sight())
            case signals.SkipAhead():
                self.stage.skip()
            case signals.BeginTurn():
                self._begin_turn(signal)
            case signals.EndTurn():
                self._let_go_at, self.turn = self.turn.poses() if self.turn else None, None
            case signals.Suggest(move):
                if self.turn:
                    self.turn.suggest(move)
            case signals.Refuse(reason):
                if self.turn:
                    self.turn.refuse(self._say(reason))
            case signals.React():
                pass
            case signals.Say(text, interrupts):
                self.voice.speech.say(self._say(text), interrupt=interrupts)
            case _:
                assert_never(signal)

    def _begin_turn(self, begun: signals.BeginTurn) -> None:
        self.turn = Turn(self.shell, self.stage, begun, self.activity.choose)
        if begun.is_announced:
            self.voice.speech.say(_("Your turn."))
            self.voice.speech.say(self.turn.prompt() if self.turn.focus else "")

    def _hurry(self) -> None:
        self.activity.hurry()
        self.stage.hurry()
        self.shell.presses.distrust()

    def _follow_activity(self) -> None:
        self.stage.company = company_of(self.activity.saved, self.activity.totals)
        self.stage.fit(self.activity.anchor)

    def _status(self) -> tuple[object, ...]:
        """What the rails depend on; they are rebuilt when it changes."""
        turn, activity = self.turn, self.activity
        return (
            self.stage.narration,
            self.stage.is_busy,
            (turn.prompt(), turn.complaint, turn.selection.picked) if turn else None,
            (activity.heading(), activity.comment(), activity.guidance(), activity.waiting_for),
            [(each.label, each.act is None) for each in activity.controls()],
        )

    def _say(self, text: Phrase | None) -> str:
        return say(text, self.stage.art.deck.names) if text else ""

    def _buttons(self, spot: Spot, controls: list[Control]) -> list[Widget]:
        is_zoomed = self.display.settings.zoom > 100
        return buttons_at(spot, controls, self.stage.art.deck.names, is_zoomed=is_zoomed)

    def _what_to_do(self, controls: list[Control]) -> list[Widget | None]:
        stage, line = self.stage, self._say(self.activity.guidance())
        if any(each.command is Command.GO_ON for each in controls):
            return [words(stage.narration, "")]
        if self.turn:
            return turn_bar(self.turn, stage.narration, line, self.refresh)
        if not line and stage.is_busy:
            line = (
                _("Enter speeds things up.")
                if self.display.uses_keys
                else _("Click to speed things up.")
            )
        elif not line and (seat := self.activity.waiting_for) is not None:
            line = _("{name} is to play.").format(name=stage.company.cast.names[seat])
        return [words(stage.narration, line, "quiet")]

    def _read_out(self, action: Action) -> None:
        stage, names = self.stage, self.stage.art.deck.names
        board, company = stage.sight.board, stage.company
        readouts = {
            Action.READ_HAND: read_hand(stage.sight.face_up[stage.layout.anchor], names),
            Action.READ_TABLE: read_table(board, company.cast, names),
            Action.READ_SCORE: read_score(board, company.totals, company.cast),
        }
        if action in readouts:
            self.voice.speech.hush()
            self.voice.show_toast(readouts[action])
