"""The one table: it shows an activity, and forwards what the player does."""

import math
from functools import partial
from typing import assert_never

from game.controller.activities import signals
from game.controller.activities.activity import Activity, Tick
from game.controller.activities.controls import Command, Control
from game.controller.phrases import Phrase
from game.engine.moves import Move
from game.engine.seating import Side
from game.i18n.language import _
from game.i18n.match_words import game_title
from game.i18n.phrases import say
from game.i18n.readouts import read_hands, read_score, read_table
from game.model.tour import place_of
from game.ui.cards.sprites import Look
from game.ui.draw.canvas import Canvas, Recording
from game.ui.platform.actions import DIRECTIONS, Action, Pointer, Touch
from game.ui.shell.routes import Destination
from game.ui.shell.scene import Scene, Shell
from game.ui.table.furniture.piles import tell_pile
from game.ui.table.interludes import open_interlude
from game.ui.table.layout.geometry import Poses
from game.ui.table.overlay.controls import GAP, Spot, buttons_at, control_for
from game.ui.table.overlay.drawer import Drawer
from game.ui.table.overlay.overlay import Comment, Overlay, Prompt, Unseen, turn_prompt
from game.ui.table.roster import roster_of
from game.ui.table.stage import Stage
from game.ui.table.turn.prompts import key_names
from game.ui.table.turn.turn import Turn
from game.ui.widgets.base import Widget
from game.ui.widgets.label import CENTRE, RIGHT
from game.ui.widgets.layout import Flow

_BESIDE_THE_FAN = 24  # design units that the controls may borrow, to keep their words


class TableScene(Scene):
    is_at_table = True
    has_panel = False

    def __init__(self, shell: Shell, activity: Activity, returns_to: Destination) -> None:
        super().__init__(shell)
        self.activity = activity
        self.stage = Stage(
            self.display,
            self.voice,
            activity.sight(),
            roster_of(activity.saved, activity.totals, activity.own_seat),
            has_caption=activity.has_comment,
            has_panel=self.has_panel,
            place_id=self.place_id,
        )
        self.turn: Turn | None = None
        self._returns_to = returns_to
        self._let_go_at: Poses | None = None  # a chosen card flies on from where it was dragged
        self._questioned: Move | None = None  # on show while a warning stands beside it
        self._widgets = Recording()
        self._shown: tuple[object, ...] = ()
        activity.start(self._obey)

    @property
    def rules_id(self) -> str:
        return self.activity.saved.match.record.rules.id

    @property
    def place_id(self) -> str | None:
        return place_of(self.activity.saved.occasion) or super().place_id

    def enter(self) -> None:
        self._questioned = None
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
        self.activity.advance(Tick(seconds, self.stage.is_busy, self.voice.speech.is_speaking))
        if self in self.stack.scenes and self.status() != self._shown:
            self.refresh()

    def refresh(self) -> None:
        self._follow_activity()
        self._shown = self.status()
        super().refresh()

    def build(self) -> Widget:
        stage, layout, controls = self.stage, self.stage.layout, self.activity.controls()
        overlay, bands = Overlay(layout), stage.bands
        title = game_title(stage.sight.board.rules)
        overlay.add(Unseen(f"{title}. {stage.heading}"), layout.pad)
        if comment := self._say(self.activity.comment()):
            overlay.add(Comment(comment), bands.caption)
        if self._is_covered:
            return overlay
        corner = bands.far.span[0] - self.display.theme.px(8)
        self.add_prompt(overlay, controls)
        overlay.add_corner(self.buttons(Spot.TOP_LEFT, controls, corner))
        self.add_controls(overlay, controls)
        for side, spot in layout.piles.items():
            words = tell_pile(stage.sight.board, side, stage.roster.cast, stage.art.deck.names)
            overlay.add(Unseen(words, partial(self._open_pile, side), f"pile:{side}"), spot.cell)
        return overlay

    def add_prompt(self, overlay: Overlay, controls: list[Control]) -> None:
        overlay.add(self._what_to_do(controls), self.stage.bands.prompt)

    def add_controls(self, overlay: Overlay, controls: list[Control]) -> None:
        box, spare = self.stage.layout.controls, self.display.theme.px(_BESIDE_THE_FAN)
        near = self.buttons(Spot.BY_THE_HAND, controls, box.width + spare)
        overlay.add(
            Flow(near, GAP, RIGHT), box._replace(x=box.x - spare, width=box.width + spare), align=1
        )

    def animate(self, seconds: float) -> bool:
        return self.stage.animate(seconds)

    def draw(self, canvas: Canvas) -> None:
        if self.turn:
            self.turn.draw(canvas)
        elif self._is_covered and self.stage.sight.board.is_over:
            self.stage.draw_company(canvas)
        else:
            move = self._questioned
            marked = dict.fromkeys((move.card, *move.take), Look.PICKED) if move else {}
            self.stage.draw(canvas, looks=marked)
        paint = self.paint(canvas)
        scrolled = self.layer.scroll.offset if self.layer.scroll else 0
        subject = (self.layer.root, paint.focused, paint.hovered, scrolled)
        self._widgets.play(canvas, subject, partial(self.layer.root.draw, paint))

    def on_pointer(self, pointer: Pointer) -> None:
        is_press = pointer.touch is Touch.PRESS
        on_button = self.layer.on_pointer(pointer)
        self.layer.focus(None)
        if is_press and on_button:
            return
        if is_press and self.stage.opened_pile is not None:
            self.stage.opened_pile = None
        if self.turn:
            self.turn.on_pointer(pointer)
        elif is_press:
            self._hurry()

    def on_action(self, action: Action) -> None:
        on_button = self.layer.focused is not None
        if action in (Action.NEXT, Action.PREVIOUS) or (on_button and action is Action.ACCEPT):
            self.layer.on_action(action)
            if action is Action.ACCEPT and not isinstance(self.layer.focused, Unseen):
                self.layer.focus(None)
            return
        self.layer.focus(None)
        self.stage.opened_pile = None
        if on_button and action is Action.BACK:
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
            self._questioned = signal.about if isinstance(signal, signals.Ask) else None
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
            case signals.Suggest(move, takes_focus):
                if self.turn:
                    self.turn.suggest(move, takes_focus=takes_focus)
            case signals.Refuse(reason):
                if self.turn:
                    self.turn.refuse(self._say(reason))
            case signals.React(reaction):
                self.stage.react(reaction)
            case signals.Say(text, interrupts):
                self.voice.speech.say(self._say(text), interrupt=interrupts)
            case _:
                assert_never(signal)

    def _begin_turn(self, begun: signals.BeginTurn) -> None:
        self.turn = Turn(self.shell, self.stage, begun, self.activity.choose, self.activity.refused)
        if begun.is_announced:
            self.voice.speech.say(_("Your turn."))
            self.voice.speech.say(self.turn.prompt() if self.turn.focus else "")

    def _hurry(self) -> None:
        self.activity.hurry()
        self.stage.hurry()
        self.shell.presses.distrust()

    @property
    def _is_covered(self) -> bool:
        """By a dialog, which then has the only prompt and buttons."""
        return self in self.stack.scenes[:-1]

    def _follow_activity(self) -> None:
        activity, stage = self.activity, self.stage
        stage.roster = roster_of(activity.saved, activity.totals, activity.own_seat)
        stage.heading = self._say(activity.heading())
        stage.fit(has_drawer=self._is_covered and isinstance(self.stack.top, Drawer))

    def status(self) -> tuple[object, ...]:
        """What the widgets depend on; they are rebuilt when it changes."""
        turn, activity = self.turn, self.activity
        return (
            self.stage.narration,
            self.stage.is_busy,
            self.stage.bands,
            (turn.prompt(), turn.complaint, turn.selection.picked) if turn else None,
            (activity.heading(), activity.comment(), activity.guidance(), activity.waiting_for),
            [(each.label, each.act is None) for each in activity.controls()],
        )

    def _say(self, text: Phrase | None) -> str:
        return say(text, self.stage.art.deck.names) if text else ""

    def buttons(self, spot: Spot, controls: list[Control], room: float) -> list[Widget]:
        return buttons_at(spot, controls, self.stage.art.deck.names, self.display.theme, room)

    def _open_pile(self, side: Side) -> None:
        self.stage.opened_pile = None if self.stage.opened_pile == side else side

    def _what_to_do(self, controls: list[Control]) -> Widget:
        stage = self.stage
        line = guidance = self._say(self.activity.guidance())
        if go_on := self.buttons(Spot.BY_THE_PROMPT, controls, math.inf):
            return Flow(go_on, align=CENTRE)
        if self.turn:
            why = next((each.act for each in controls if each.command is Command.WHY), None)
            return turn_prompt(self.turn, stage.news, line, why, self._say(self.activity.goal()))
        if not line and stage.is_busy:
            keys = key_names(of_controller=self.display.uses_controller)
            line = (
                _("Press {accept} to speed things up.").format_map(keys)
                if self.display.uses_keys
                else _("Click to speed things up.")
            )
        elif not line and (seat := self.activity.waiting_for) is not None:
            line = _("{name} is to play.").format(name=stage.roster.cast.names[seat])
        # How to hurry is said only until everyone has played once.
        board = stage.sight.board
        is_known = stage.is_busy and not guidance and len(board.played) > board.seating.players
        return Prompt(stage.narration or line, line if stage.narration and not is_known else "")

    def _read_out(self, action: Action) -> None:
        stage, names = self.stage, self.stage.art.deck.names
        board, roster = stage.sight.board, stage.roster
        near = stage.layout.near_seat(stage.sight)
        readouts = {
            Action.READ_HAND: read_hands(stage.sight.face_up, near, board, roster.cast, names),
            Action.READ_TABLE: read_table(board, roster.cast, names),
            Action.READ_SCORE: read_score(board, roster.totals, roster.cast),
        }
        if action in readouts:
            self.voice.speech.hush()
            self.voice.show_toast(readouts[action])
