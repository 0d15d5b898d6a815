"""The table for a puzzle: beside it, what is asked and the cards that have gone."""

from dataclasses import replace
from functools import partial

from pygame import Rect

from game.controller.activities.controls import Control
from game.controller.activities.ending import EndingPlay
from game.controller.activities.puzzle import PositionQuiz, PuzzlePlay
from game.i18n.language import _
from game.i18n.match_words import game_title
from game.i18n.narration import tell
from game.i18n.phrases import say
from game.model.progress import Mark
from game.ui.draw.theme import Style
from game.ui.platform.actions import Action
from game.ui.shell.scene import Shell
from game.ui.table.layout.geometry import Box
from game.ui.table.memory.point_races import PointRaces
from game.ui.table.memory.sheet import MemorySheet
from game.ui.table.overlay.drawer import DrawerContents
from game.ui.table.overlay.moves import MoveLine, moves_of_the_deal
from game.ui.table.overlay.overlay import Overlay
from game.ui.table.overlay.slip import Words
from game.ui.table.scene import TableScene
from game.ui.widgets.base import Widget
from game.ui.widgets.buttons import Icon, Tile, panel_tabs
from game.ui.widgets.chips import ChipLine
from game.ui.widgets.label import CENTRE, Label
from game.ui.widgets.layout import Column, Flow, Padded, Panel, Rule, Scroll
from game.ui.widgets.puzzles import read_position

_BRIEF = 120  # letters of a remark that is set large
_ROOMY = 560  # design units of height
_PAGES = {Action.UP: Action.PAGE_UP, Action.DOWN: Action.PAGE_DOWN}
_STEPS = {Action.LEFT: -1, Action.RIGHT: 1}
_MOVES, _MEMORY = "moves", "memory"


class PuzzleTable(TableScene):
    has_panel = True

    def __init__(self, shell: Shell, quiz: PositionQuiz) -> None:
        self._quiz = quiz
        self._remark: object = None
        self._read_place: int | None = None
        self._tab = _MOVES
        self._told = ""
        super().__init__(shell, quiz, shell.stack.pop)

    def update(self, seconds: float) -> None:
        super().update(seconds)
        if self.turn and self._read_place != self._quiz.place:
            self._read_place = self._quiz.place
            position = read_position(self._quiz.view, self.stage.art.deck.names)
            self.voice.speech.say(f"{self._title().spoken()}. {position}")

    def refresh(self) -> None:
        if self._remark != self._quiz.remark:
            self._remark = self._quiz.remark
            self.layer.rewind()
            if self._is_solved:
                self.voice.audio.play("settebello")
        if self._told != (told := self._earlier_move()):
            self._told = told
            self.voice.speech.say(told, interrupt=bool(told))
        super().refresh()

    def words(self) -> Words:
        words = super().words()
        if (told := self._earlier_move()) and not self.voice.toast:
            return replace(words, text=told, tone="text", is_a_reply=True)
        return words

    def on_action(self, action: Action) -> None:
        is_choosing = bool(self.turn and self.turn.selection.card)
        if action in _PAGES.values():
            self.layer.on_action(action)
        elif action in _STEPS and self._reading and self._reading.looks_back_to is not None:
            self._reading.look_at(max(0, self._reading.looks_back_to + _STEPS[action]))
            self.refresh()
        elif action is Action.MEMORY and self._reading and not self._quiz.outcome:
            self._tab = _MOVES if self._tab == _MEMORY else _MEMORY
            self.refresh()
        elif action in _PAGES and not is_choosing:  # a controller has no page keys
            self.layer.on_action(_PAGES[action])
        else:
            super().on_action(action)

    def buttons_by_the_slip(self, controls: list[Control]) -> list[Widget]:
        """A passing message may need the whole of a narrow strip."""
        if self.voice.toast and self.stage.layout.has_strip and not self.turn:
            return []
        return super().buttons_by_the_slip(controls)

    def add_panel(self, overlay: Overlay, controls: list[Control]) -> None:
        stage, theme, quiz = self.stage, self.display.theme, self._quiz
        box = stage.layout.drawer
        remark = say(quiz.remark, stage.names) if quiz.remark else ""
        is_brief = len(remark) < _BRIEF and box.height >= theme.px(_ROOMY)
        parts = [
            Label(remark, Style.BODY if is_brief else Style.SMALL, align=CENTRE * is_brief),
            *self._beneath_the_remark(),
        ]
        body = Scroll(Column(parts, 6), box.width, margin=5)
        buttons = self.panel_buttons(controls)
        sheet = DrawerContents([Padded(self._title(), 10, 4), body, Padded(buttons, 10, 6)])
        overlay.add(Panel(sheet, 2), Box(*Rect(box).inflate(-theme.px(10), -theme.px(10))))

    def _beneath_the_remark(self) -> list[Widget | None]:
        art, view, cast = self.stage.art, self._quiz.view, self.stage.roster.cast
        if isinstance(self._quiz, EndingPlay):
            return [self._other_hand(), PointRaces(art, view, cast)]
        if (reading := self._reading) is None:
            return [Rule(), MemorySheet(art, view, cast)]
        return [
            self._move(reading, reading.clue_number, "clue") if reading.clue_number else None,
            self._tabs(),
            self._moves(reading) if self._tab == _MOVES else MemorySheet(art, view, cast),
        ]

    def _other_hand(self) -> Widget | None:
        """In an ending it is all the unseen cards."""
        if not (cards := self._quiz.view.unseen()):
            return None
        title = _("{name} must hold").format(name=self.stage.roster.cast.names[1])
        return ChipLine(self.stage.art, title, cards)

    @property
    def _reading(self) -> PuzzlePlay | None:
        """The quiz, if its puzzle has earlier moves."""
        quiz = self._quiz
        return quiz if isinstance(quiz, PuzzlePlay) and quiz.puzzle.lead_in else None

    def _earlier_move(self) -> str:
        """What led to the position on show, while the player looks back."""
        if self._reading is None or (place := self._reading.looks_back_to) is None:
            return ""
        if not place:
            return _("The cards are dealt.")
        played, stage = self._quiz.state.board.played, self.stage
        number = _("Move {number} of {count}.").format(number=place, count=len(played))
        return f"{number} {tell(played[place - 1], stage.roster.cast, stage.art.deck.names)}"

    def _tabs(self) -> Widget:
        names = {_MOVES: _("Earlier moves"), _MEMORY: _("Card memory")}
        return panel_tabs(
            _("Puzzles"),
            names,
            self._tab,
            lambda tab: self.changing(partial(setattr, self, "_tab", tab)),
        )

    def _moves(self, quiz: PuzzlePlay) -> Widget:
        """Those of this deal, the latest first. Each shows the table as it then was."""
        board = quiz.state.board
        latest = range(len(board.played), 0, -1)[: len(moves_of_the_deal(board))]
        return Column([self._move(quiz, number, f"move:{number}") for number in latest], 3)

    def _move(self, quiz: PuzzlePlay, number: int, key: str) -> Tile:
        played, cast = quiz.state.board.played[number - 1], self.stage.roster.cast
        told = tell(played, cast, self.stage.art.deck.names)
        return Tile(
            MoveLine(self.stage.art, f"{number}. {cast.names[played.seat]}", played, told),
            self.changing(partial(quiz.look_at, number)),
            key,
            selected=number == (quiz.looks_back_to or quiz.clue_number),
            padding=(8, 2),
        )

    @property
    def _is_solved(self) -> bool:
        return self._quiz.outcome in (Mark.SOLVED, Mark.FIRST_TRY)

    def _title(self) -> Widget:
        """With what the cards themselves do not show."""
        board, cast = self._quiz.sight().board, self.stage.roster.cast
        title = _("Solved") if self._is_solved else game_title(board.rules)
        tick = Icon("check", 24, "accent") if self._is_solved else None
        facts = [_("Dealer: {name}").format(name=cast.names[board.dealer])]
        if board.last_capturer is not None and not board.stock_size:
            facts.append(_("Last capture: {side}").format(side=cast.side(board.last_capturer)))
        lines = [
            Flow([tick, Label(title, Style.HEADING, "accent", CENTRE)], 6, CENTRE),
            Label(self.stage.heading, Style.TINY_BOLD, align=CENTRE),
            Label(" · ".join(facts), Style.TINY_BOLD, "quiet", CENTRE),
        ]
        return Column(lines, 0)
