"""The coach's help during a match. Using any of it marks the match as aided."""

from collections.abc import Sequence
from functools import partial

from game.coach.hints import advise, warning
from game.controller.activities.controls import Act, Answer, Command, Control
from game.controller.activities.signals import Ask, Say, ShowMemory, Suggest, why
from game.controller.activities.turns import Turns
from game.controller.background import Work
from game.controller.phrases import Phrase, Recommendation, phrase
from game.controller.play.showing import Marks, Showing, Study, study_of
from game.controller.tour.progress import Star, with_cost
from game.engine.moves import Move
from game.engine.view import View
from game.problem import N_


class Aids:
    def __init__(self, turns: Turns, stars_to_lose: Sequence[Star]) -> None:
        self._hint: Study | None = None  # the one given for this turn
        self._turns = turns
        self._session = turns.session
        self._hinting = Work()
        self._checking = Work()
        self._stars_to_lose = stars_to_lose
        self._has_given_up_stars = False
        self._has_offered_warnings = False
        self._accepts_warnings = False

    @property
    def _at_stake(self) -> Sequence[Star]:
        """The stars that the next aid would cost."""
        saved = self._session.saved
        is_free = saved.aided or saved.match.is_over or self._has_given_up_stars
        return () if is_free else self._stars_to_lose

    @property
    def advice(self) -> Phrase | None:
        hint = self._hint
        return phrase("{advice}", advice=Recommendation(hint.options[0])) if hint else None

    @property
    def marks(self) -> Marks | None:
        """Return what to outline for a hint: its move, and the equally good ones."""
        best = self._hint.options[0] if self._hint else None
        return Marks(best.move, best.level) if best else None

    @property
    def is_hinting(self) -> bool:
        return self._hinting.is_running

    @property
    def holds_a_move(self) -> bool:
        """Whether a chosen move is waiting for the coach's check."""
        return self._checking.is_running

    def controls(self) -> list[Control]:
        """Return the controls of the aids that are switched on."""
        settings, session, has_turn = self._turns.settings(), self._session, self._turns.turn
        offered: list[tuple[Command, str, Act, object]] = []
        if settings.undo if len(session.people) == 1 else session.saved.shared_undo:
            offered.append((Command.UNDO, N_("Undo"), self._undo, session.can_undo))
            offered.append((Command.REDO, N_("Redo"), self._redo, session.can_redo))
        if settings.card_memory and session.people:
            offered.append((Command.MEMORY, N_("Card memory"), self._show_memory, has_turn))
        if settings.hints and session.people:
            offered.append((Command.HINT, N_("Hint"), self._ask_for_hint, has_turn))
        return [
            Control(command, phrase(name), partial(self.use, act) if is_usable else None)
            for command, name, act, is_usable in offered
        ]

    def undo_and_redo(self) -> list[Control]:
        return [each for each in self.controls() if each.command in (Command.UNDO, Command.REDO)]

    def more(self) -> list[Control]:
        """Return the Why control, once a hint has been given."""
        if self._hint is None or self._turns.turn is None:
            return []
        return [Control(Command.WHY, phrase(N_("Why?")), partial(self._say_why, self._hint))]

    def poll(self) -> None:
        self._hinting.poll()
        self._checking.poll()

    def forget_turn(self) -> None:
        self._hint = None
        self._hinting.cancel()

    def offer_warnings(self) -> None:
        """Ask once whether to warn, before a move is chosen, so that asking gives nothing away."""
        if self._has_offered_warnings or not (self._turns.settings().warnings and self._at_stake):
            return
        self._has_offered_warnings = True

        def accept() -> None:
            self._accepts_warnings = True

        offer = phrase(
            N_("The coach can stop you before a costly move. If it does, that is an aid.")
        )
        answers = (Answer(N_("Play without")), Answer(N_("Warn me"), accept))
        self._turns.signal(Ask(N_("Use warnings?"), with_cost(offer, self._at_stake), answers))

    def play_unless_warned(self, move: Move) -> None:
        if not self._turns.settings().warnings or (self._at_stake and not self._accepts_warnings):
            self._turns.play(move)
            return
        check = partial(_second_thoughts, self._session.view(), move)
        self._turns.end_turn()
        self._checking.start(check, partial(self._checked, move))

    def use(self, aid: Act) -> None:
        """Use an aid, asking first if it would cost stars on the tour."""
        if not (stars := self._at_stake):
            aid()
            return

        def use_anyway() -> None:
            self._has_given_up_stars = True
            aid()

        answers = (Answer(N_("Back to the game")), Answer(N_("Help me anyway"), use_anyway))
        self._turns.signal(Ask(N_("Use an aid?"), with_cost(None, stars), answers))

    def _checked(self, move: Move, study: Study | None) -> None:
        if study is None:
            self._turns.play(move)
            return
        self._session.mark_aided()
        study = study.beside(self._session.sight())

        def take_back() -> None:
            self._turns.begin_turn()
            self._show_hint(study)

        text = phrase(
            "{verdict} {better}",
            verdict=phrase(N_("This move gives away a lot, and you have a clearly better one.")),
            better=Recommendation(study.options[0]),
        )
        answers = (
            Answer(N_("Take it back"), take_back),
            Answer(N_("Play it anyway"), partial(self._turns.play, move)),
        )
        self._turns.signal(Ask(N_("Play this move?"), text, answers, Showing(study, move)))

    def _undo(self) -> None:
        if not self.holds_a_move:  # otherwise the move to take back has not been made yet
            self._session.undo()
        # A card that plays itself is no place to stop.
        while self._turns.forced_move() and self._session.can_undo:
            self._session.undo()
        self._checking.cancel()
        self._turns.jump()
        is_alone = len(self._session.people) == 1
        text = N_("Your move is taken back.") if is_alone else N_("The move is taken back.")
        self._turns.signal(Say(phrase(text)))

    def _redo(self) -> None:
        self._checking.cancel()
        self._session.redo()
        while self._turns.forced_move() and self._session.can_redo:
            self._session.redo()
        self._turns.jump()

    def _show_memory(self) -> None:
        self._session.mark_aided()
        self._turns.signal(ShowMemory(self._session.view()))

    def _ask_for_hint(self) -> None:
        if not self.is_hinting:
            view = self._session.view()
            self._hinting.start(lambda: Study(view, advise(view)), self._show_hint)

    def _show_hint(self, study: Study) -> None:
        if self._turns.turn is None:
            return
        self._session.mark_aided()
        self._hint = study.beside(self._session.sight())
        advice = self._hint.options[0]
        self._turns.signal(Suggest(advice.move))
        self._turns.signal(Say(phrase("{advice}", advice=Recommendation(advice))))

    def _say_why(self, hint: Study) -> None:
        def show(study: Study) -> None:
            if self._turns.turn:
                study, move = study.beside(self._session.sight()), study.options[0].move
                self._turns.signal(Suggest(move))
                self._turns.signal(why(Showing(study, move), N_("Back to the game")))

        self._hinting.start(partial(study_of, hint.view, hint.options), show)


def _second_thoughts(view: View, move: Move) -> Study | None:
    """Return a study of the better move and the one chosen, if it deserves a warning."""
    better = warning(view, move)
    return study_of(view, (better, better.played)) if better else None
