"""A scene played on the table: the stage, an optional turn, and skipping what moves."""

from game.i18n.readouts import read_hand, read_score, read_table
from game.ui.app import App
from game.ui.draw.canvas import Canvas
from game.ui.platform.actions import DIRECTIONS, DOUBLE_CLICK, Action, Pointer, Touch
from game.ui.scenes.scene import Scene
from game.ui.table.stage import Stage
from game.ui.table.turn import Turn


class StagedScene(Scene):
    def __init__(self, app: App, stage: Stage) -> None:
        super().__init__(app)
        self.stage = stage
        self.turn: Turn | None = None
        self._deaf_for = 0.0
        self._shown: tuple[object, ...] = ()

    def fast_forward(self) -> None:
        self.stage.skip()

    def status(self) -> tuple[object, ...]:
        """What the rails' words depend on; they are rebuilt when it changes."""
        turn = self.turn
        choosing = (turn.prompt(), turn.complaint, turn.selection.picked) if turn else None
        return (self.stage.narration, self.stage.is_busy, choosing)

    def ignore_double_click(self) -> None:
        """The second half of a double click or press must neither skip a move nor play a card."""
        self._deaf_for = DOUBLE_CLICK

    def enter(self) -> None:
        if self.turn:
            self.turn.let_go()  # the button may have been released over another scene
        super().enter()

    def refresh(self) -> None:
        self.stage.fit(self.stage.layout.anchor)
        self._shown = self.status()
        super().refresh()

    def update(self, seconds: float) -> None:
        self._deaf_for = max(0.0, self._deaf_for - seconds)
        self.stage.update(seconds)
        if self.turn:
            self.turn.update(seconds)
        self.move_on(seconds)
        if self in self.app.scenes and self.status() != self._shown:
            self.refresh()

    def move_on(self, seconds: float) -> None:
        """Start whatever comes next, once nothing is moving."""

    @property
    def is_busy(self) -> bool:
        return self.stage.is_busy or self._deaf_for > 0 or bool(self.turn and self.turn.is_moving)

    def draw(self, canvas: Canvas) -> None:
        (self.turn or self.stage).draw(canvas)
        super().draw(canvas)

    def on_pointer(self, pointer: Pointer) -> None:
        is_press = pointer.touch is Touch.PRESS
        on_button = self.layer.on_pointer(pointer)
        self.layer.focus(None)
        if is_press and (on_button or self._deaf_for):
            return
        if self.turn:
            self.turn.on_pointer(pointer)
        elif is_press:
            self.fast_forward()
            self.ignore_double_click()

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
        if self._deaf_for and action in (Action.ACCEPT, Action.PICK):
            return
        if self.turn and self.turn.on_action(action):
            return
        if action in (Action.ACCEPT, Action.PICK):
            self.fast_forward()
            self.ignore_double_click()
        elif action in (Action.BACK, Action.MENU):
            self.back()
        elif action not in DIRECTIONS:
            self.on_shortcut(action)

    def on_number(self, number: int) -> None:
        if self.turn:
            self.turn.on_number(number)

    def on_shortcut(self, action: Action) -> None:
        stage, names = self.stage, self.stage.art.deck.names
        board, company = stage.sight.board, stage.company
        readouts = {
            Action.READ_HAND: read_hand(stage.sight.face_up[stage.layout.anchor], names),
            Action.READ_TABLE: read_table(board, company.cast, names),
            Action.READ_SCORE: read_score(board, company.totals, company.cast),
        }
        if action in readouts:
            self.app.speech.hush()
            self.app.show_toast(readouts[action])
