"""Takes a session through its turns: a person's, a computer's, a hand-over, the round's end."""

from game.controller.session import Session
from game.engine.moves import Move
from game.i18n.language import _
from game.ui.app import App
from game.ui.platform.actions import Action, Pointer
from game.ui.scenes.dialogs import Question
from game.ui.scenes.staged import StagedScene
from game.ui.table.bars import turn_bar, words
from game.ui.table.layout import Poses
from game.ui.table.seats import company_of
from game.ui.table.stage import SPEEDS, Stage
from game.ui.table.turn import Turn
from game.ui.widgets.base import Widget

_THINKING_PAUSE = 0.22  # seconds at normal speed, so that one move reads apart from the next
_FASTEST_PAUSE = 2.0
_HAND_OVER_GUARD = 0.7  # seconds in which a press meant to skip ahead cannot uncover a hand


class SessionTable(StagedScene):
    def __init__(self, app: App, session: Session, *, has_caption: bool = False) -> None:
        self.session = session
        company = company_of(session.saved, session.match.totals_before_round)
        people = session.people
        anchor = session.to_move if session.to_move in people else next(iter(people), 0)
        stage = Stage(app, session.sight(), company, anchor or 0, has_caption=has_caption)
        super().__init__(app, stage)
        self._waited = 0.0
        self._hurried = False

    def round_over(self) -> None:
        raise NotImplementedError

    def computer_move(self) -> Move | None:
        return self.session.computer_move()

    def person_chose(self, move: Move) -> None:
        self.play(move)

    def begin_turn(self) -> None:
        if self._hurried:
            self.ignore_double_click()
        self._hurried = False
        self.turn = Turn(self.app, self.stage, self.session.view(), self.person_chose)
        self.app.speech.say(_("Your turn."))
        self.app.speech.say(self.turn.prompt() if self.turn.focus else "")

    def end_turn(self) -> Poses | None:
        """Gives where the cards are, since one of them may have been dragged."""
        turn, self.turn = self.turn, None
        if turn:
            self.ignore_double_click()
        return turn.poses() if turn else None

    def play(self, move: Move, start: Poses | None = None) -> None:
        start, self._waited = self.end_turn() or start, 0.0
        self.stage.perform(self.session.play(move), start)

    def jump(self) -> None:
        """Show the session's position as it now is."""
        self.turn = None
        self.stage.show(self.session.sight())
        self.refresh()

    def enter(self) -> None:
        turn, settings = self.turn, self.app.settings
        if turn and turn.follows != (settings.capture_help, settings.confirm_moves):
            self.turn = None
        super().enter()

    def refresh(self) -> None:
        match = self.session.match
        totals = match.totals if self.session.is_finished else match.totals_before_round
        self.stage.company = company_of(self.session.saved, totals)
        super().refresh()

    def status(self) -> tuple[object, ...]:
        return (*super().status(), self.session.to_move)

    @property
    def is_busy(self) -> bool:
        return super().is_busy or self.turn is None

    def fast_forward(self) -> None:
        self._hurried = bool(self.session.people)
        super().fast_forward()

    def move_on(self, seconds: float) -> None:
        session = self.session
        if self._hurried:
            self.stage.skip()
        # The computer thinks while the last move is still being shown.
        move = self.computer_move() if session.awaits_computer else None
        if self.stage.is_busy or self.turn:
            return
        if session.to_move is None:
            self._hurried = False
            self.round_over()
        elif session.awaits_hand_over:
            self._hurried = False
            self.app.toast = ("", 0.0)  # it may be the last player's hand, read out
            self.app.push(HandOver(self))
        elif not session.awaits_computer:
            self.begin_turn()
        else:
            self._waited += seconds * min(_FASTEST_PAUSE, SPEEDS[self.app.settings.speed])
            is_told = self._waited >= _THINKING_PAUSE and not self.app.speech.is_speaking
            if move and (self._hurried or is_told):
                self.play(move)

    def take_over(self) -> None:
        self.session.hand_over()
        self.stage.fit(self.session.viewer or 0)
        self.jump()
        self.ignore_double_click()

    def bottom_bar(self, advice: str = "") -> list[Widget | None]:
        stage, seat = self.stage, self.session.to_move
        if self.turn:
            return turn_bar(self.turn, stage.narration, advice, self.refresh)
        if stage.is_busy or seat is None:
            skip = _("Enter skips ahead.") if self.app.uses_keys else _("Click to skip ahead.")
            return [words(stage.narration, skip if stage.is_busy else "", "quiet")]
        waiting = _("{name} is to play.").format(name=stage.company.cast.names[seat])
        return [words(stage.narration, waiting if seat != self.session.viewer else "", "quiet")]


class HandOver(Question):
    """Between two people: every hand is face down until the next one says that they are ready."""

    def __init__(self, table: SessionTable) -> None:
        name = table.stage.company.cast.names[table.session.to_move or 0]
        text = _("Pass the computer to {name}. Everyone else, look away.").format(name=name)
        answers = {_("Show my cards"): table.take_over, _("Menu"): table.back}
        super().__init__(table.app, name, f"{table.stage.narration}\n\n{text}".strip(), answers)
        self._table = table
        self._deaf_for = _HAND_OVER_GUARD

    @property
    def is_busy(self) -> bool:
        return self._deaf_for > 0

    def update(self, seconds: float) -> None:
        self._deaf_for -= seconds

    def on_pointer(self, pointer: Pointer) -> None:
        if not self.is_busy:
            super().on_pointer(pointer)

    def on_action(self, action: Action) -> None:
        if not self.is_busy or action not in (Action.ACCEPT, Action.PICK):
            super().on_action(action)
        else:
            self._deaf_for = _HAND_OVER_GUARD  # still hurrying the last move along

    def back(self) -> None:
        self.then(self._table.back)()
