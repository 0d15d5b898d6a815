"""The analysis board: any position of a round, every move in it weighed, and “what if?”."""

from collections.abc import Container, Sequence
from functools import partial

from game.coach.debrief import Debrief, debrief, round_to_learn_from
from game.coach.hints import Advice
from game.controller.activities.activity import Activity, Tick
from game.controller.activities.controls import Command, Control
from game.controller.activities.signals import BeginTurn, Perform, Say, ShowMemory, SkipAhead, why
from game.controller.activities.variation import Variation
from game.controller.background import Work
from game.controller.phrases import Phrase, phrase
from game.controller.play.showing import Marks, Showing, Study, study_of
from game.controller.play.sight import Sight, sight_of, updates_of
from game.engine.moves import Move
from game.engine.replay import round_states
from game.engine.rules import ONE_ROUND
from game.engine.seating import Seat
from game.engine.view import View
from game.model.saved import SavedMatch
from game.problem import N_

AUTOPLAY_PAUSE = 0.6  # seconds


class Analysis(Activity):
    """The analysis board, on finished or entered rounds, or else on the starting position."""

    def __init__(self, saved: SavedMatch, seat: Seat) -> None:
        super().__init__()
        self._saved = saved
        self._seat = seat
        self._debriefs: dict[tuple[int, Seat], Debrief] = {}
        self._weighed: dict[View, Study] = {}
        self._weighing = Work()
        self._is_open = False
        self._is_playing = False
        self._is_moving = False
        self._waited = 0.0
        self.round_index = max(0, self.rounds - 1)
        # During a match, the round to review is the one just played.
        self._seeks_a_round = self.rounds > 1 and saved.match.is_over
        self.variation = self._as_played()
        if not self.rounds:  # a puzzle, after the moves that led to it
            self.variation.go_to(len(self.variation.played))
        self.has_moved = False  # since the round was opened
        self.pointed_at: Move | None = None  # in the list of moves

    @property
    def saved(self) -> SavedMatch:
        return self._saved

    @property
    def own_seat(self) -> Seat:
        return self._seat

    @property
    def totals(self) -> tuple[int, ...]:
        return self._saved.match.totals_after(self.round_index)

    @property
    def rounds(self) -> int:
        return 1 if self._saved.entry else len(self._saved.match.results)

    @property
    def may_play(self) -> bool:
        """Whether a move can be made: not at the round's end, nor from a hand not entered."""
        state = self.variation.state
        return state.board.to_move is not None and state.knows(state.board.to_move)

    @property
    def debrief(self) -> Debrief | None:
        """The round's summary, or None until it has been reviewed."""
        return self._debriefs.get((self.round_index, self._seat))

    @property
    def view(self) -> View:
        """The view of the seat to play. A lone position has no score, and is played for points."""
        state = self.variation.state
        is_in_a_match = self.rounds or state.board.rules.target != ONE_ROUND
        seat = self._seat if state.board.is_over else state.board.to_move
        return state.view(seat, self.totals if is_in_a_match else None)

    @property
    def study(self) -> Study | None:
        return self._weighed.get(self.view) if self.may_play else None

    @property
    def options(self) -> Sequence[Advice] | None:
        """Every legal move, best first. None while they are being weighed."""
        if not self.may_play:
            return []
        return self.study.options if self.study else None

    @property
    def coming_move(self) -> Move | None:
        """The next move that was played or, past the last one, the best move."""
        return self.variation.next_move or next((each.move for each in self.options or ()), None)

    @property
    def move_in_question(self) -> Move | None:
        """The move that is pointed at, or else the next move."""
        is_here = any(each.move == self.pointed_at for each in self.options or ())
        return self.pointed_at if is_here else self.coming_move

    def marks(self) -> Marks | None:
        study, move = self.study, self.move_in_question
        return study.marks(move) if study and move and self.turn else None

    def show_why(self, move: Move | None = None) -> None:
        if (study := self.study) and (move := move or self.move_in_question):
            self.signal(SkipAhead())
            self.has_moved, self._is_playing = True, False
            self._stand()
            played = self.variation.played_here
            self.signal(why(Showing(study, move, (played,) if played else (), played)))

    def caveat(self) -> Phrase | None:
        """A warning about the limits of the advice in this position, if any."""
        return None

    def weigh(self, view: View) -> Study:
        """Return the `Study` of a position. Called in a thread."""
        return study_of(view)

    def sight(self) -> Sight:
        return sight_of(self.variation.state, self._open_seats())

    def heading(self) -> Phrase:
        if self.view.board.is_over:
            return phrase(N_("The end of the round"))
        return phrase(N_("Move {number}"), number=self.variation.place + 1)

    def controls(self) -> list[Control]:
        hands = N_("Hide the hands") if self._is_open else N_("Show all hands")
        autoplay, name = Command.PLAY_ON, N_("Play on")
        if self._is_playing:
            autoplay, name = Command.PAUSE, N_("Pause")
        has_more = self._has_more
        place, knows = self.variation.place, self.variation.state.knows(self.view.seat or 0)
        step_back = partial(self.go_to, place - 1) if place else None
        return [
            *super().controls(),
            Control(Command.SHOW_WHY, phrase(N_("Why?")), self.show_why if self.study else None),
            Control(Command.PREVIOUS, phrase(N_("Previous")), step_back),
            Control(autoplay, phrase(name), self._play_or_pause if has_more else None),
            Control(Command.NEXT, phrase(N_("Next")), self._step_on if has_more else None),
            Control(
                Command.MEMORY, phrase(N_("Card memory")), self._show_memory if knows else None
            ),
            *([Control(Command.HANDS, phrase(hands), self._turn_hands)] if self.rounds else []),
        ]

    @property
    def is_busy(self) -> bool:
        return super().is_busy or self.options is None or self._is_playing or self._is_moving

    def begin(self) -> None:
        self._stand()
        if self._seeks_a_round:
            survey = partial(round_to_learn_from, self._saved.match.record, self._seat)
            self.work.start_long(survey, self._turn_to_round)
        elif self.rounds and self.debrief is None:
            self._review()

    def advance(self, tick: Tick) -> None:
        super().advance(tick)
        self._weighing.poll()
        if tick.is_showing:
            return
        if self._is_moving:
            self._stand()
        self._weigh()
        if self._is_playing:
            self._waited += tick.seconds
            if self._waited >= AUTOPLAY_PAUSE and not tick.is_speaking:
                self._step_on()

    def choose(self, move: Move) -> None:
        self.end_turn()
        self.signal(SkipAhead())
        if self._is_moving:
            self.jump()  # turns up the hand that is to play
        open_seats = self._open_seats()
        self.signal(Perform(updates_of(self.variation.play(move), open_seats)))
        self.has_moved, self._is_moving, self._waited = True, True, 0.0
        self._is_playing &= self._has_more

    def close(self) -> None:
        super().close()
        self._weighing.cancel()

    def go_to(self, place: int, *, as_played: bool = False) -> None:
        if as_played:
            self.variation.rejoin()
        self.variation.go_to(place)
        self.has_moved, self._is_playing = True, False
        self._stand()
        move, heading = self.variation.next_move, self.heading()
        self.signal(
            Say(phrase("{heading}. {move}", heading=heading, move=move) if move else heading)
        )

    def open_round(self, round_index: int, seat: Seat) -> None:
        self.work.cancel()
        self.round_index, self._seat, self._seeks_a_round = round_index, seat, False
        self.variation, self.has_moved, self._is_playing = self._as_played(), False, False
        self._stand_at_the_lesson()
        self.begin()

    @property
    def _has_more(self) -> bool:
        return self.may_play or self.variation.next_move is not None

    def _as_played(self) -> Variation:
        record = self._saved.match.record
        start = round_states(record, self.round_index)[0][0]
        return Variation(start, record.rounds[self.round_index].moves)

    def _open_seats(self) -> Container[Seat]:
        seats, wanted = range(len(self._saved.players)), (self._seat, self.view.seat)
        return [seat for seat in seats if self._is_open or seat in wanted]

    def _stand(self) -> None:
        self._is_moving = False
        self.jump()
        if self.may_play:
            self.open_turn(BeginTurn(self.view, always_helps=True, is_announced=False))
        self._weigh()

    def _weigh(self) -> None:
        """Start weighing the position, one search at a time even while an arrow key is held."""
        if self.options is None and not self._weighing.is_running:
            task = partial(self.weigh, self.view)
            self._weighing.start(task, partial(self._weighed.__setitem__, self.view))

    def _turn_to_round(self, round_index: int) -> None:
        """Whoever has begun to look at the last round is left there."""
        self._seeks_a_round = False
        if self.has_moved:
            self._review()
        else:
            self.open_round(round_index, self._seat)

    def _review(self) -> None:
        task = partial(debrief, self._saved.match.record, self.round_index, self._seat)
        self.work.start_long(task, self._keep)

    def _keep(self, found: Debrief) -> None:
        self._debriefs[self.round_index, self._seat] = found
        if not self.has_moved:
            self._stand_at_the_lesson()
            self._stand()

    def _stand_at_the_lesson(self) -> None:
        if self.debrief and (move := self.debrief.to_learn or self.debrief.done_well):
            self.variation.go_to(move.index)

    def _step_on(self) -> None:
        if move := self.coming_move:
            self.signal(Say(self.heading()))
            self.choose(move)

    def _play_or_pause(self) -> None:
        self._is_playing = not self._is_playing

    def _show_memory(self) -> None:
        self.signal(ShowMemory(self.view))

    def _turn_hands(self) -> None:
        self._is_open = not self._is_open
        self._stand()
