"""A match at the table, with its menus and the coach's aids."""

from collections.abc import Callable
from concurrent.futures import Future

from game.coach.hints import Advice, BetterMove, advise, warning
from game.controller.background import in_background
from game.engine.cards import Suit
from game.engine.moves import Move
from game.i18n.advice import explain
from game.i18n.language import _, capitalised
from game.i18n.match_words import game_name, has_house_rules, progress_line
from game.model.saved import SavedMatch
from game.problem import N_
from game.ui.app import App
from game.ui.platform.actions import Action
from game.ui.scenes.dialogs import Question
from game.ui.scenes.export import export_match
from game.ui.scenes.memory import MemoryDialog
from game.ui.scenes.pause import PauseMenu, ask_for_title
from game.ui.scenes.result import ResultDialog
from game.ui.scenes.review import ReviewScene
from game.ui.scenes.round_score import RoundScoreDialog
from game.ui.scenes.rules import RulesScene
from game.ui.scenes.session_table import SessionTable
from game.ui.table.bars import Bars, caption, rail_button
from game.ui.table.layout import Poses
from game.ui.table.prompts import describe_move, recommend
from game.ui.widgets.base import Widget


def play_match(app: App, saved: SavedMatch) -> None:
    app.unwind()
    app.push(TableScene(app, saved))


class TableScene(SessionTable):
    def __init__(self, app: App, saved: SavedMatch) -> None:
        super().__init__(app, app.matches.open(saved))
        self._advice = ""
        self._hint: Future[list[Advice]] | None = None
        self._check: tuple[Move, Poses | None, Future[BetterMove | None]] | None = None
        self.stage.perform(self.session.opening())

    def close(self) -> None:
        self.app.matches.close(self.session)

    def build(self) -> Widget:
        saved, settings = self.session.saved, self.app.settings
        record = saved.match.record
        name = game_name(record.rules)
        if has_house_rules(record.rules):
            name = _("{game}, house rules").format(game=name)
        facts, names = [progress_line(record.rules, len(record.rounds))], self.stage.art.deck.names
        if names.french_coins:
            facts.append(capitalised(_("{coins} score").format(coins=names.suit(Suit.COINS))))
        top = [
            rail_button(_("Menu"), self.back, "menu", "menu", bare=settings.zoom > 100),
            rail_button(name, self._show_rules, "rules", "book"),
            caption(" · ".join(facts)),
            *(
                rail_button(
                    text, action, symbol, symbol, bare=symbol != "hint" or settings.zoom > 100
                )
                for text, symbol, action in self._aids().values()
            ),
        ]
        return Bars(top, self.bottom_bar(self._advice))

    def status(self) -> tuple[object, ...]:
        return (*super().status(), self._advice)

    @property
    def is_busy(self) -> bool:
        return super().is_busy or self._hint is not None

    def back(self) -> None:
        def aids() -> dict[str, Callable[[], object] | None]:
            return {text: action for text, _symbol, action in self._aids().values()}

        self.app.push(PauseMenu(self.app, self.session, self._show_rules, aids))

    def on_shortcut(self, action: Action) -> None:
        if action is Action.RULES:
            self._show_rules()
        elif action is Action.SAVE_AS and self.session.is_finished:
            export_match(self.app, self.session.saved)
        elif action is Action.SAVE_AS:
            ask_for_title(self.app, self.session)
        elif action in self._aids():
            if aid := self._aids()[action][2]:
                aid()
        else:
            super().on_shortcut(action)

    def begin_turn(self) -> None:
        self._advice, self._hint = "", None
        super().begin_turn()

    def move_on(self, seconds: float) -> None:
        if self._hint and self._hint.done():
            hint, self._hint = self._hint, None
            self._show_hint(hint.result()[0])
        if self._check is None:
            super().move_on(seconds)
        elif self._check[2].done():
            (move, poses, better), self._check = self._check, None
            if found := better.result():
                self._warn(move, found)
            else:
                self.play(move, poses)

    def person_chose(self, move: Move) -> None:
        if not self.app.settings.warnings:
            self.play(move)
            return
        view, seed = self.session.view(), self.session.saved.thinker_seed
        self._check = (move, self.end_turn(), in_background(lambda: warning(view, move, seed)))

    def round_over(self) -> None:
        saved, is_over = self.session.saved, self.session.match.is_over
        self.app.push(
            RoundScoreDialog(
                self.app,
                saved,
                N_("Result") if is_over else N_("Next round"),
                self._show_result if is_over else self._deal,
                {N_("Review"): self._review, N_("Menu"): self.back},
            )
        )

    def _deal(self) -> None:
        self.stage.perform(self.session.deal_next_round())
        self.refresh()

    def _show_result(self) -> None:
        app, session = self.app, self.session
        session.finish()

        def rematch() -> None:
            play_match(app, app.maker.rematch(session.saved))

        app.push(ResultDialog(app, session.saved, rematch, self._review))

    def _review(self) -> None:
        self.app.push(ReviewScene(self.app, self.session.saved))

    def _show_rules(self) -> None:
        saved = self.session.saved
        record = saved.match.record
        self.app.push(RulesScene(self.app, record.rules, record.seating, saved.house_name))

    def _aids(self) -> dict[Action, tuple[str, str, Callable[[], None] | None]]:
        """Each aid that is switched on: its name, its symbol, and its action if usable now."""
        settings, session = self.app.settings, self.session
        aids: dict[Action, tuple[str, str, Callable[[], None] | None]] = {}
        if settings.undo and len(session.people) == 1:
            aids[Action.UNDO] = (_("Undo"), "undo", self._undo if session.can_undo else None)
            aids[Action.REDO] = (_("Redo"), "redo", self._redo if session.can_redo else None)
        if settings.card_memory and session.people:
            aids[Action.MEMORY] = (
                _("Card memory"),
                "cards",
                self._show_memory if self.turn else None,
            )
        if settings.hints and session.people:
            aids[Action.HINT] = (_("Hint"), "hint", self._ask_for_hint if self.turn else None)
        return aids

    def _undo(self) -> None:
        if self._check is None:  # otherwise the move to take back has not been made yet
            self.session.undo()
        self._check = None
        self.jump()
        self.app.speech.say(_("Your move is taken back."), interrupt=True)

    def _redo(self) -> None:
        self._check = None
        self.session.redo()
        self.jump()

    def _show_memory(self) -> None:
        self.session.mark_aided()
        self.app.push(MemoryDialog(self.app, self.session.view(), self.stage.company.cast))

    def _ask_for_hint(self) -> None:
        view, seed = self.session.view(), self.session.saved.thinker_seed
        self._hint = self._hint or in_background(lambda: advise(view, seed))

    def _show_hint(self, advice: Advice) -> None:
        if self.turn is None:
            return
        names = self.stage.art.deck.names
        self.session.mark_aided()
        self.turn.suggest(advice.move)
        self._advice = recommend(advice, names)
        self.app.speech.say(self._advice, interrupt=True)

    def _warn(self, move: Move, better: BetterMove) -> None:
        self.session.mark_aided()
        text = _("This move gives away a lot, and you have a clearly better one.")

        def take_back() -> None:
            self.begin_turn()
            self._show_hint(better)

        answers = {_("Take it back"): take_back, _("Play it anyway"): lambda: self.play(move)}
        names = self.stage.art.deck.names
        what = f"{describe_move(move, names)} {explain(better.played, names)}"
        self.app.push(
            Question(
                self.app,
                _("Are you sure?"),
                f"{what}\n\n{text}\n{recommend(better, names)}",
                answers,
            )
        )
