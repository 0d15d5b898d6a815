"""A round's mistakes, played over before the answer is seen."""

from concurrent.futures import Future

from game.coach.review import Grade, MoveReview, review_move
from game.controller.background import in_background
from game.controller.sight import sight_of
from game.engine.moves import Move
from game.engine.replay import round_states
from game.i18n.advice import explain
from game.i18n.language import _, decimal
from game.model.saved import SavedMatch
from game.ui.app import App
from game.ui.platform.actions import Action
from game.ui.scenes.staged import StagedScene
from game.ui.table.bars import Bars, caption, rail_button, turn_bar, words
from game.ui.table.prompts import recommend
from game.ui.table.seats import company_of
from game.ui.table.stage import Stage
from game.ui.table.turn import Turn
from game.ui.widgets.base import Widget
from game.ui.widgets.buttons import Button


class TryAgainScene(StagedScene):
    def __init__(
        self, app: App, saved: SavedMatch, round_index: int, mistakes: list[MoveReview]
    ) -> None:
        self._states = [state for state, _steps in round_states(saved.match.record, round_index)]
        self._mistakes = mistakes
        self._place = 0
        self._comment = ""
        self._is_answered = False
        self._judging: Future[MoveReview] | None = None
        seat = mistakes[0].seat
        company = company_of(saved, saved.match.totals_after(round_index))
        sight = sight_of(self._states[0], [seat])
        super().__init__(app, Stage(app, sight, company, seat, has_caption=True))
        self._pose()

    def build(self) -> Widget:
        place = _("Try again: {number} of {count}").format(
            number=self._place + 1, count=len(self._mistakes)
        )
        top = [
            rail_button(_("Back"), self.back, "back", "back"),
            caption(place),
            rail_button(
                _("Show the answer"), None if self._is_answered else self._give_up, "answer", "hint"
            ),
        ]
        bottom: list[Widget | None] = [words(self.stage.narration, "")]
        if self._is_answered:
            text = _("Next") if self._place + 1 < len(self._mistakes) else _("Done")
            bottom.append(Button(text, self._next, "next", primary=True, padding=(20, 7)))
        elif self.turn:
            bottom = turn_bar(self.turn, self.stage.narration, "", self.refresh)
        return Bars(top, bottom, (self._comment, self.stage.layout.caption))

    @property
    def is_busy(self) -> bool:
        return super().is_busy or self._judging is not None

    def move_on(self, seconds: float) -> None:
        if self._judging and self._judging.done():
            review, self._judging = self._judging.result(), None
            if review.grade <= Grade.FINE:
                # The original review's reasons say why this beats the mistake.
                best = self._mistakes[self._place].best
                found = best if best.move == review.played.move else review.played
                self._answer(
                    found.move, _("Well found.") + " " + explain(found, self.stage.art.deck.names)
                )
            else:
                self._pose(
                    _("That costs about {cost}. Try another move.").format(
                        cost=decimal(review.cost)
                    )
                )
            self.refresh()

    def on_action(self, action: Action) -> None:
        if action is Action.ACCEPT and self._is_answered and not self.layer.focused:
            self._next()
        elif action is Action.HINT and not self._is_answered:
            self._give_up()
        else:
            super().on_action(action)

    def _pose(self, comment: str = "") -> None:
        mistake = self._mistakes[self._place]
        state, names = self._states[mistake.index], self.stage.art.deck.names
        self.stage.show(sight_of(state, [mistake.seat]))
        self.turn = Turn(self.app, self.stage, state.view(mistake.seat), self._judge)
        self._is_answered = False
        self._say(
            comment
            or _("Here you played {card}. Find a better move.").format(
                card=names.card(mistake.played.move.card)
            )
        )

    def _judge(self, move: Move) -> None:
        mistake = self._mistakes[self._place]
        view = self._states[mistake.index].view(mistake.seat)
        if self._is_answered:
            self._next()
        elif self._judging is None:
            self._judging = in_background(lambda: review_move(view, move))

    def _give_up(self) -> None:
        best, self._judging = self._mistakes[self._place].best, None
        self._answer(best.move, recommend(best, self.stage.art.deck.names))
        self.refresh()

    def _answer(self, move: Move, comment: str) -> None:
        self._is_answered = True
        if self.turn:
            self.turn.suggest(move)
        self._say(comment)

    def _say(self, comment: str) -> None:
        self._comment = comment
        self.app.speech.say(comment, interrupt=True)

    def _next(self) -> None:
        if self._place + 1 == len(self._mistakes):
            self.back()
            return
        self._place += 1
        self._pose()
        self.refresh()
