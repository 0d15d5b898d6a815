"""The one table: it shows an activity, and forwards what the player does."""

import math
from dataclasses import replace
from functools import partial
from typing import assert_never

from game.controller.activities import signals
from game.controller.activities.activity import Activity, Tick
from game.controller.activities.controls import Command, Control
from game.controller.phrases import Phrase
from game.engine.seating import Seat, Side
from game.i18n.figures import has_figures
from game.i18n.language import _
from game.i18n.match_words import game_title
from game.i18n.phrases import say
from game.i18n.readouts import read_hands, read_score, read_table
from game.model.tour import place_of
from game.ui.draw.canvas import Canvas, Recording
from game.ui.platform.actions import DIRECTIONS, Action, Pointer, Touch
from game.ui.shell.routes import Destination
from game.ui.shell.scene import Scene, Shell
from game.ui.table.interludes import open_interlude
from game.ui.table.layout.geometry import Poses
from game.ui.table.overlay.controls import ButtonPlace, buttons_at, control_for
from game.ui.table.overlay.drawer import Drawer
from game.ui.table.overlay.moves import MovesDrawer
from game.ui.table.overlay.overlay import GAP, Overlay, Unseen, corner_button
from game.ui.table.overlay.slip import ShownWords, Slip, Words
from game.ui.table.pad_and_piles.piles import tell_pile
from game.ui.table.pad_and_piles.sure_points import what_the_pad_counts
from game.ui.table.roster import roster_of
from game.ui.table.stage import Stage
from game.ui.table.turn.grip import FOCUS_LIFT, Grip
from game.ui.table.turn.turn import Turn
from game.ui.widgets.base import Widget
from game.ui.widgets.buttons import Button
from game.ui.widgets.label import CENTRE
from game.ui.widgets.layout import Flow

_FIRST_TURNS = 2  # on which a player is told what to do
_WORK_REFRESH = 0.2  # seconds


class TableScene(Scene):
    is_at_table = shows_toasts = True
    has_panel = False

    def __init__(self, shell: Shell, activity: Activity, returns_to: Destination) -> None:
        super().__init__(shell)
        self.activity = activity
        self.stage = Stage(
            self.display,
            self.voice,
            activity.sight(),
            roster_of(activity),
            has_panel=self.has_panel,
            place_id=self.place_id,
        )
        self.turn: Turn | None = None
        self._returns_to = returns_to
        self._let_go_at: Poses | None = None  # a chosen card flies on from where it was dragged
        self._widgets = Recording()
        self._slip = ShownWords()
        self._last_seat: Seat | None = None  # of the last turn, unless a hand-over came after it
        self._nudge = ""  # for one who presses elsewhere while a button waits
        self._built_for: tuple[bool, bool] | None = None  # None once anything may have changed
        self._built_ago = 0.0
        self._has_used_the_memory_key = False
        activity.start(self._obey)

    @property
    def rules_id(self) -> str:
        return self.activity.saved.match.record.rules.id

    @property
    def place_id(self) -> str | None:
        return place_of(self.activity.saved.occasion) or super().place_id

    def enter(self) -> None:
        if self.turn:
            self.turn.let_go()  # the button may have been released over another scene
            self.turn.follow_settings()
        super().enter()

    def close(self) -> None:
        self.shell.presses.is_turn = False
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
        if self.stack.top is not self:
            return
        self.shell.presses.is_turn = self.turn is not None
        # The state changes only on input, on a signal, or while something is under way.
        self._built_ago += seconds
        is_working = self.activity.is_busy and not self.stage.is_busy
        if (
            self._slip.follow(self.words(), seconds)
            or self._built_for != (self.stage.is_busy, self.activity.is_busy)
            or (is_working and self._built_ago >= _WORK_REFRESH)
        ):
            self.refresh()

    def refresh(self) -> None:
        self._follow_activity()
        self._slip.follow(self.words())
        self._built_for, self._built_ago = (self.stage.is_busy, self.activity.is_busy), 0.0
        super().refresh()

    def words(self) -> Words:
        """What the slip should say now: the most pressing thing."""
        turn, activity, stage = self.turn, self.activity, self.stage
        comment, guidance = self._say(activity.comment()), self._say(activity.guidance())
        sums = turn.sums if turn else ""
        choice = Words(is_a_reply=True)
        if turn and turn.selection.card:
            choice = replace(choice, sums=sums, lit=turn.lit, brief="" if comment else turn.brief)
        if aside := (turn.complaint or turn.notice) if turn else self._nudge:
            text, tone = f"{aside}\n{comment}".strip(), "text" if comment else "warning"
            return replace(choice, text=text, tone=tone)
        if self.voice.toast:
            return Words(self.voice.toast, is_a_reply=True)
        if turn is None:
            return Words(comment or guidance or stage.news)
        if turn.selection.card:
            return replace(choice, text=comment or turn.prompt())
        if guidance and turn.shows_suggestion:
            return Words(guidance, sums, is_a_reply=True)
        text = comment or self._say(activity.goal()) or stage.news
        return Words(text or self.call_to_play(turn), sums)

    def call_to_play(self, turn: Turn) -> str:
        """To several people; else, except in a club, at first, on hesitating or in large print."""
        board, rounds = turn.selection.view.board, self.activity.saved.match.record.rounds
        is_early = len(rounds) == 1 and len(board.played) < _FIRST_TURNS * board.seating.players
        is_shared = self.stage.roster.cast.you is None
        is_taught = self.display.settings.experience != "club"
        is_unsure = is_early or turn.has_hesitated
        needs_it = is_unsure or self.stage.art.deck.is_large_print
        is_due = is_shared or (is_taught and needs_it)
        return turn.prompt(with_tip=is_unsure) if is_due else ""

    def build(self) -> Widget:
        stage, layout, controls = self.stage, self.stage.layout, self.activity.controls()
        overlay = Overlay(layout)
        if self._is_covered:
            return overlay
        corner = stage.bands.far.span[0] - self.display.theme.px(8)
        overlay.add_corner(self.buttons(ButtonPlace.TOP_LEFT, controls, corner))
        overlay.add_slip(self._slip.words, self.buttons_by_the_slip(controls))
        self.add_panel(overlay, controls)
        if not layout.has_sheet:
            self.add_pad(overlay)
        for side, spot in layout.piles.items():
            words = tell_pile(stage.sight.board, side, stage.roster, stage.art.deck.names)
            overlay.add(Unseen(words, partial(self._open_pile, side), f"pile:{side}"), spot.cell)
        return overlay

    def add_pad(self, overlay: Overlay) -> None:
        stage = self.stage
        about = f"{game_title(stage.sight.board.rules)}. {stage.heading}. " + _("The latest moves")
        pad = Unseen(about, self._list_moves, "pad")
        pad.tip = what_the_pad_counts(stage.sight.board, stage.art.deck.names)
        overlay.add(pad, stage.layout.pad)

    def add_panel(self, overlay: Overlay, controls: list[Control]) -> None:
        """For a table that `has_panel`."""

    def panel_buttons(self, controls: list[Control]) -> Widget:
        buttons = self.buttons(ButtonPlace.BY_THE_HAND, controls, math.inf)
        return Flow([*buttons, self.figures_button(bare=True)], GAP + 3, CENTRE)

    def animate(self, seconds: float) -> bool:
        return self.stage.animate(seconds)

    def draw(self, canvas: Canvas) -> None:
        if self.stage.is_lent:
            self.stage.draw(canvas, self._with_the_marked_card_raised())
        elif self.turn:
            self.turn.draw(canvas)
        elif self._is_covered and self.stage.sight.board.is_over:
            self.stage.draw_backdrop(canvas)
        else:
            self.stage.draw(canvas)
        paint = self.paint(canvas)
        scrolled = self.layer.scroll.offset if self.layer.scroll else 0
        subject = (self.layer.root, paint.focused, paint.hovered, scrolled)
        self._widgets.play(canvas, subject, partial(self.layer.root.draw, paint))

    def on_pointer(self, pointer: Pointer) -> None:
        is_press = pointer.touch is Touch.PRESS
        if pointer.touch is not Touch.MOVE:
            self._built_for = None
        on_button = self.layer.on_pointer(pointer)
        self.layer.focus(None)
        if is_press and on_button:
            return
        if is_press and self.stage.opened_pile is not None:
            self.stage.opened_pile = None
        if self.turn:
            slips = (each for each in self.layer.root.walk() if isinstance(each, Slip))
            self.turn.on_pointer(pointer, next(slips, None))
        elif is_press:
            self._hurry()

    def on_action(self, action: Action) -> None:
        on_button, self._built_for = self.layer.focused is not None, None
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
            self._has_used_the_memory_key |= action is Action.MEMORY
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
        self._built_for = None
        if self.turn:
            self.turn.on_number(number)

    def on_letter(self, number: int, usual: Action | None) -> bool:
        """Whoever is used to C for the card memory is shown capture C before it is played."""
        turn, self._built_for = self.turn, None
        is_a_habit = usual is Action.MEMORY and self._has_used_the_memory_key
        if turn is None or not turn.on_letter(number, only_shows=is_a_habit):
            return False
        self.layer.focus(None)
        if self.turn is not turn:
            self.shell.presses.expect_echo_of_a_letter(usual)
        return True

    def _obey(self, signal: signals.Signal) -> None:
        self._built_for, self._nudge = None, ""
        if isinstance(signal, signals.OnTheFelt):
            self._show(signal)
            self.shell.presses.is_turn = self.turn is not None
        else:
            self._let_go_at = self._last_seat = None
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
        self.turn.needs_aiming = self._last_seat not in (None, begun.view.seat)
        self._last_seat = begun.view.seat
        if begun.is_announced:
            self.voice.speech.say(_("Your turn."))
            self.voice.speech.say(self.turn.prompt(is_spoken=True) if self.turn.focus else "")

    def _with_the_marked_card_raised(self) -> Poses:
        """So that it is whole, even in a long hand."""
        stage, poses = self.stage, self.stage.poses()
        if stage.marks is None:
            return poses
        grip = Grip(list(stage.sight.face_up[stage.sight.board.to_move or 0]))
        grip.update(0, {stage.marks.move.card: FOCUS_LIFT}, at_once=True)
        return grip.moved(poses, stage.layout.ratio)

    def _hurry(self) -> None:
        for each in self.activity.controls():
            if each.command is Command.GO_ON:
                self._nudge = _("Press “{button}” to go on.").format(button=self._say(each.label))
        self.activity.hurry()
        self.stage.hurry()

    @property
    def _is_covered(self) -> bool:
        """By a dialog, which then has the only prompt and buttons."""
        return self in self.stack.scenes[:-1]

    def _follow_activity(self) -> None:
        activity, stage = self.activity, self.stage
        stage.roster = roster_of(activity)
        stage.heading = self._say(activity.heading())
        if not stage.is_lent:
            stage.marks = activity.marks()
        stage.fit(has_drawer=self._is_covered and isinstance(self.stack.top, Drawer))

    def _say(self, text: Phrase | None) -> str:
        return say(text, self.stage.names) if text else ""

    def buttons(self, spot: ButtonPlace, controls: list[Control], room: float) -> list[Widget]:
        return buttons_at(spot, controls, self.stage.art.deck.names, self.display.theme, room)

    def _open_pile(self, side: Side) -> None:
        self.stage.opened_pile = None if self.stage.opened_pile == side else side

    def _list_moves(self) -> None:
        stage = self.stage
        self.stack.push(
            MovesDrawer(self.shell, stage.sight.board, stage.roster.cast, self.activity.use_aid)
        )

    def buttons_by_the_slip(self, controls: list[Control]) -> list[Widget]:
        """While a card is chosen, those that finish or undo the choice replace the aids."""
        turn, room = self.turn, self.stage.layout.buttons.width
        if turn is None or turn.selection.card is None:
            aids = [] if self.has_panel else self.buttons(ButtonPlace.BY_THE_HAND, controls, room)
            is_wanted = not self.has_panel and has_figures(lambda: self.words().text)
            figures = self.figures_button(bare=True) if is_wanted else None
            beside = 0 if self.stage.layout.has_strip else room  # a strip is needed for its words
            usual = self.buttons(ButtonPlace.WITH_THE_SLIP, controls, beside) or aids
            return [figures, *usual] if figures else usual
        selection, put_back = (
            turn.selection,
            corner_button(_("Put back"), turn.put_back, "put-back"),
        )
        if selection.helps and not selection.ready:
            return [put_back]
        name = _("Take") if selection.picked else _("Lay down")
        is_urged = selection.helps or bool(selection.picked)  # unhelped, laying may be refused
        return [Button(name, turn.submit, "take", primary=is_urged, padding=(12, 6)), put_back]

    def _read_out(self, action: Action) -> None:
        stage, names = self.stage, self.stage.art.deck.names
        board, roster = stage.sight.board, stage.roster
        near = stage.layout.near_seat(stage.sight)
        readouts = {
            Action.READ_HAND: read_hands(stage.sight.face_up, near, board, roster.cast, names),
            Action.READ_TABLE: read_table(board, roster.cast, names, roster.unentered),
            Action.READ_SCORE: read_score(board, roster.totals, roster.cast, roster.unentered),
        }
        if action in readouts:
            self.voice.speech.hush()
            self.voice.show_toast(readouts[action])
