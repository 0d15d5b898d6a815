"""The table with the analysis panel beside it."""

import math
from dataclasses import replace
from functools import partial

from pygame import Rect

from game.coach.debrief import Debrief
from game.controller.activities.analysis import Analysis
from game.controller.activities.controls import Control
from game.controller.activities.retry import PlayedMove, Retry
from game.controller.activities.swap import SwappedSeats
from game.i18n.language import _
from game.i18n.move_words import describe_anyones_move, tell_better, tell_played
from game.ui.draw.theme import Style, Theme
from game.ui.platform.actions import DIRECTIONS, Action, Pointer, Touch
from game.ui.scenes.study.board.course import Graph, MoveGrid
from game.ui.scenes.study.board.options import MoveTile, options_page
from game.ui.scenes.study.board.verdicts import in_figures, in_words
from game.ui.shell.scene import Shell
from game.ui.table.advice.marks import look_of
from game.ui.table.layout.geometry import Box
from game.ui.table.overlay.drawer import DrawerContents
from game.ui.table.overlay.overlay import Overlay
from game.ui.table.overlay.slip import Words
from game.ui.table.scene import TableScene
from game.ui.table.turn.turn import Turn
from game.ui.widgets.base import Widget
from game.ui.widgets.buttons import Button, Spinner, panel_tabs, small_button
from game.ui.widgets.label import CENTRE, Label, note
from game.ui.widgets.layout import Column, Flow, Padded, Panel, Row, Scroll, Space
from game.ui.widgets.pictures import progress_bar

WORDS, MOVES, FIGURES = "words", "options", "figures"
_ROOMY = 620  # design units of height, from which every move of the round shows at once


class BoardScene(TableScene):
    has_panel = True

    def __init__(self, shell: Shell, analysis: Analysis) -> None:
        self.analysis = analysis
        self._tab = WORDS
        self._lists_all = False
        self._stood: object = None
        self._has_answered = bool(analysis.rounds)  # only a set-up position asks what was best
        super().__init__(shell, analysis, shell.stack.pop)

    def introduction(self) -> str:
        return _("Analysis board. Left and right step through the moves; down opens the panel.")

    def refresh(self) -> None:
        if self._stood != self._standpoint():
            self._stood, self._lists_all = self._standpoint(), False
            self._tab = MOVES if self.analysis.has_moved or not self.analysis.rounds else self._tab
            self.layer.rewind()
        super().refresh()

    def update(self, seconds: float) -> None:
        was_waiting = self.analysis.debrief is None
        super().update(seconds)
        if was_waiting and self.analysis.debrief and self._tab == WORDS and self.layer.scroll:
            self.voice.speech.say(self.layer.scroll.spoken())
        if self.stack.top is not self:
            return
        self._tell_the_best_move()
        self._show_the_move_in_question()

    def on_pointer(self, pointer: Pointer) -> None:
        is_dragging_a_card, page = bool(self.turn and self.turn.holds_a_card), self.layer.scroll
        if pointer.touch is Touch.WHEEL and not (page and page.rect.collidepoint(pointer.position)):
            self._go_to(self.analysis.variation.place + (pointer.wheel < 0) - (pointer.wheel > 0))
            return
        if pointer.position[0] < self.stage.layout.width or is_dragging_a_card:
            super().on_pointer(pointer)
            return
        if self.turn and pointer.touch is Touch.MOVE:
            self.turn.focus = None
        self.layer.on_pointer(pointer)
        self.layer.focus(None)

    def on_action(self, action: Action) -> None:
        layer, is_choosing = self.layer, bool(self.turn and self.turn.selection.card)
        if action in (Action.PAGE_UP, Action.PAGE_DOWN):
            layer.on_action(action)
        elif action in (Action.FIRST, Action.LAST):
            self._go_to(0 if action is Action.FIRST else len(self.analysis.variation.moves))
        elif layer.focused and (action in DIRECTIONS or action in (Action.ACCEPT, Action.PICK)):
            if isinstance(layer.focused, MoveTile) and action in (Action.LEFT, Action.RIGHT):
                super().on_action(action)
            else:
                self._work_the_panel(action)
        elif is_choosing and self.turn and self.turn.on_action(action):
            return
        elif action in (Action.UP, Action.DOWN):
            self._enter_the_panel()
        else:
            super().on_action(action)

    def words(self) -> Words:
        """The board is stepped through at the player's pace, so its words never lag."""
        words = super().words()
        return replace(words, text=words.text or self.stage.heading, is_a_reply=True)

    def call_to_play(self, turn: Turn) -> str:
        stage, analysis, move = self.stage, self.analysis, turn.suggestion
        cast, names, seat = stage.roster.cast, stage.art.deck.names, analysis.view.seat or 0
        told = describe_anyones_move(move, names) if move else f"{cast.names[seat]}."
        if move and move == analysis.variation.played_here:
            told = tell_played(move, seat, cast, names)
        if move and (study := analysis.study) and study.marks(move).is_mistake:
            return f"{stage.heading} · {told} {tell_better(study.options[0], names)}"
        return f"{stage.heading} · {told} " + _("Play any card to ask “what if?”")

    def add_panel(self, overlay: Overlay, controls: list[Control]) -> None:
        theme, box = self.display.theme, self.stage.layout.drawer
        steps = self.panel_buttons(controls)
        top = Padded(Column([*self._course(theme), self._tabs()], 6), 10, 6)
        body = Scroll(self._page(), box.width, margin=5)
        inset = theme.px(5)
        area = Rect(box).inflate(-2 * inset, -2 * inset)
        overlay.add(Panel(DrawerContents([top, body, Padded(steps, 10, 6)]), 2), Box(*area))

    def _go_to(self, place: int) -> None:
        variation = self.analysis.variation
        if place != variation.place and 0 <= place <= len(variation.moves):
            self.layer.focus(None)
            self.analysis.go_to(place)
            self.refresh()

    def _standpoint(self) -> object:
        analysis = self.analysis
        return analysis.view, analysis.round_index, analysis.own_seat, analysis.has_moved

    def _course(self, theme: Theme) -> list[Widget | None]:
        analysis, found = self.analysis, self.analysis.debrief
        variation, is_roomy = analysis.variation, theme.size[1] / theme.unit >= _ROOMY
        marks = (
            [each.index for each in (*found.mistakes, *found.partners_mistakes)] if found else []
        )
        # A column to each seat. Four columns need more rows than there is room to show at once.
        players = analysis.view.board.seating.players
        columns, most_rows = (6 // players * players, 7) if is_roomy else (5, 1)
        rows = min(most_rows, math.ceil(len(variation.played or variation.moves) / columns))
        grid = (
            MoveGrid(variation, analysis.own_seat, marks, columns, rows, analysis.go_to)
            if rows
            else None
        )
        if not analysis.rounds:
            return [Label(_("What was best?"), Style.HEADING, "accent", CENTRE), grid]
        height = 92 if is_roomy else 62
        graph: Widget = Space(height=height)  # so that nothing moves when it comes
        side = variation.state.board.seating.side_of(analysis.own_seat)
        if found and len(curve := found.review.curve(side)) > 1:
            place = variation.place if variation.is_as_played else variation.branch or 0
            go = partial(analysis.go_to, as_played=True)
            whose = self.stage.roster.cast.brief_side(side)
            title = _("{name}: chance of winning").format(name=whose)
            if analysis.rounds > 1:
                title = _("Round {number}").format(number=analysis.round_index + 1) + f" · {title}"
            graph = Graph(title, curve, [each.index for each in found.mistakes], place, height, go)
        return [graph, grid]

    def _tabs(self) -> Widget | None:
        if not self.analysis.rounds:
            return None
        names = {WORDS: _("In short"), MOVES: _("This move"), FIGURES: _("Figures")}
        return panel_tabs(
            _("Review"), names, self._tab, lambda tab: self.changing(partial(self._open, tab))
        )

    def _open(self, tab: str) -> None:
        self._tab = tab
        self.layer.rewind()

    def _page(self) -> Widget:
        analysis, found, art = self.analysis, self.analysis.debrief, self.stage.art
        if self._tab == MOVES:
            list_all = self.changing(partial(setattr, self, "_lists_all", True))
            show_all = None if self._lists_all else list_all
            return options_page(analysis, art, self.display.theme, show_all)
        if found is None:
            share = analysis.work.progress
            waiting = [note(_("Going over the round…"), CENTRE), progress_bar(lambda: share)]
            return Column([*waiting, self._pickers()], 10)
        if self._tab == FIGURES:
            return Column([in_figures(analysis, found), self._pickers()], 10)
        return Column(
            [
                *in_words(analysis, found, art, self._show_move),
                self._practice(found),
                self._pickers(),
            ],
            8,
        )

    def _show_move(self, place: int) -> None:
        self._open(MOVES)
        self.analysis.go_to(place, as_played=True)
        self.refresh()

    def _practice(self, found: Debrief) -> Widget:
        analysis = self.analysis
        saved, index, seat = analysis.saved, analysis.round_index, analysis.own_seat

        def try_again() -> None:
            moments = [PlayedMove(saved, index, each.index) for each in found.mistakes]
            self.routes.play(Retry(moments), self.come_back)

        def swap() -> None:
            activity = SwappedSeats(saved, index, seat, lambda: self.display.settings)
            self.routes.play(activity, self.come_back)

        again = Button(
            _("Try again"), try_again, "try", primary=True, style=Style.SMALL_BOLD, padding=(12, 8)
        )
        swapped = small_button(_("Swap seats"), swap, "swap")
        is_own = seat == self.stage.roster.cast.you
        return Flow([again if found.mistakes else None, swapped if is_own else None], 8, CENTRE)

    def _pickers(self) -> Widget:
        analysis = self.analysis
        index, seat = analysis.round_index, analysis.own_seat
        rounds = {n: _("Round {number}").format(number=n + 1) for n in range(analysis.rounds)}
        names = dict(enumerate(self.stage.roster.cast.names))
        by_round = Spinner("round", _("Review"), rounds, index, lambda n: self._look_at(n, seat))
        by_seat = Spinner("seat", _("Point of view"), names, seat, partial(self._look_at, index))
        whose = Row([Label(_("Point of view"), Style.SMALL, "quiet"), by_seat.growing()], 8)
        return Column([whose, by_round if len(rounds) > 1 else None], 6)

    def _look_at(self, round_index: int, seat: int) -> None:
        self.analysis.open_round(round_index, seat)
        self.refresh()

    def _work_the_panel(self, action: Action) -> None:
        """After going to another move, the arrows step again and down opens the panel."""
        stood, was_on_a_move = self._standpoint(), isinstance(self.layer.focused, MoveTile)
        self.layer.on_action(action)
        if was_on_a_move and self._standpoint() != stood:
            self.layer.focus(None)

    def _enter_the_panel(self) -> None:
        inside = self.layer.scroll.walk() if self.layer.scroll else ()
        if first := next((each for each in inside if each.key), self.layer.find("next")):
            self.layer.focus(first)
            self.layer.reveal(first)
            self.voice.speech.say(first.spoken(), interrupt=True)

    def _tell_the_best_move(self) -> None:
        if not self._has_answered and (best := self.layer.find("option:0")):
            self._has_answered = True
            self.voice.speech.say(best.spoken())

    def _show_the_move_in_question(self) -> None:
        """The one that is pointed at in the panel, or else the one that comes next."""
        pointed = self.layer.focused if self.display.uses_keys else self.layer.hovered
        self.analysis.pointed_at = pointed.move if isinstance(pointed, MoveTile) else None
        move, turn = self.analysis.move_in_question, self.turn
        if turn and turn.suggestion_look is not (look := look_of(self.analysis.marks())):
            turn.suggestion_look = look
            self.refresh()
        if turn and turn.suggestion != move and not turn.selection.card:
            turn.suggestion, turn.focus = move, None
            self.refresh()
