"""A match: saved after every move, with the coach's aids, and archived once it is decided."""

from collections.abc import Callable, Sequence
from functools import partial

from game.controller.activities.aided import AidedTurns
from game.controller.activities.controls import Answer, Command, Control
from game.controller.activities.signals import (
    Ask,
    AskForTitle,
    Export,
    Pause,
    PlayMatch,
    Result,
    Say,
    ShowCount,
    ShowReview,
    ShowRules,
)
from game.controller.matches.library import Library
from game.controller.new_game.setup import open_hands_note
from game.controller.phrases import MatchProgress, Phrase, phrase
from game.controller.talk.reactions import CharacterReactions
from game.controller.today.days import is_a_days_deal
from game.controller.tour.progress import Star, with_cost
from game.model.saved import SavedMatch
from game.model.settings import Settings
from game.model.summary import outcome_at_the_table
from game.problem import N_

_TO_DELETED = N_(
    "This match goes to Deleted, with no result. You can bring it back from Saved matches."
)


class MatchPlay(AidedTurns):
    def __init__(
        self,
        saved: SavedMatch,
        library: Library,
        settings: Callable[[], Settings],
        stars_to_lose: Sequence[Star] = (),
    ) -> None:
        session = library.open(saved)
        characters = CharacterReactions(session.saved, settings, library.recent_lines)
        super().__init__(session, settings, characters, stars_to_lose)
        self._library = library
        self._has_shown_result = False
        self._stars_to_lose = stars_to_lose

    @property
    def totals(self) -> tuple[int, ...]:
        return self.session.match.totals if self._has_shown_result else super().totals

    def heading(self) -> Phrase:
        record = self.session.match.record
        return phrase("{progress}", progress=MatchProgress(record.rules, len(record.rounds)))

    def goal(self) -> Phrase | None:
        """The aim of a day's deal, shown until the person's first move."""
        saved = self.saved
        has_played = any(each.seat in saved.people for each in saved.match.state.board.played)
        if has_played or not is_a_days_deal(saved):
            return None
        return phrase(N_("Score as well as our best computer player to win a star."))

    def guidance(self) -> Phrase | None:
        return super().guidance() if self.turn else self.goal()

    def controls(self) -> list[Control]:
        return [
            Control(Command.MENU, phrase(N_("Menu")), self.back),
            Control(Command.RULES, phrase(N_("Rules")), partial(self.signal, ShowRules())),
            Control(Command.SAVE, phrase(N_("Save under a name")), self._save_as),
            *self._aids.more(),
            *self._aids.controls(),
        ]

    def begin(self) -> None:
        if goal := self.goal():
            self.signal(Say(goal, interrupts=False))
        super().begin()
        is_rematch = self._library.is_rematch(self.saved)
        self.react(self.characters.greet(self.session.match, is_rematch=is_rematch))

    def back(self) -> None:
        session, goes_on = self.session, not self.session.match.is_over
        may_turn_hands = goes_on and (session.has_secrets or self.saved.open_to_all)
        menu = Pause(
            session,
            start_again=self._ask_to_start_again if goes_on else None,
            give_up=self._ask_to_give_up if goes_on else None,
            turn_hands=self._turn_hands if may_turn_hands else None,
            undo_and_redo=self._aids.undo_and_redo(),
        )
        self.signal(menu)

    def close(self) -> None:
        super().close()
        self._library.close(self.session)

    def round_over(self) -> None:
        if self.session.match.is_over:
            go_on = Answer(N_("Result"), self._show_result)
        else:
            go_on = Answer(N_("Next round"), self._deal)
        review = Answer(N_("Review"), partial(self.signal, ShowReview()))
        self.signal(ShowCount(go_on, (review, Answer(N_("Menu"), self.back)), self.counted))

    def _ask_to_start_again(self) -> None:
        if self.saved.has_fixed_deal:
            cards = N_("You get the same cards again, so the new match counts as aided.")
        else:
            cards = N_("The cards are shuffled afresh.")
        yes = Answer(N_("Start again"), self._start_again)
        stars = self._stars_to_lose if self.saved.has_fixed_deal else ()
        self._confirm(N_("Start again?"), cards, _TO_DELETED, yes, stars)

    def _ask_to_give_up(self) -> None:
        if self.saved.has_fixed_deal:
            cost = N_("Starting this deal another time will count as an aid.")
        else:
            cost = N_("Nobody wins, and nobody loses.")
        self._confirm(N_("Give up?"), cost, _TO_DELETED, Answer(N_("Give up"), self._give_up))

    def _start_again(self) -> None:
        self._library.give_up(self.session)
        self.signal(PlayMatch(self._library.maker.start_again(self.saved)))

    def _give_up(self) -> None:
        self._library.give_up(self.session)
        self.leave()

    def _turn_hands(self) -> None:
        def turn() -> None:
            self.session.open_to_all(not self.saved.open_to_all)
            self.jump()

        if self.saved.open_to_all:
            turn()
            return
        self._confirm(
            N_("Play with open hands?"),
            N_("You see each other’s cards, and nobody has to look away."),
            open_hands_note(self.saved.players),
            Answer(N_("Open the hands"), turn),
        )

    def _confirm(
        self, title: str, first: str, second: str, yes: Answer, stars: Sequence[Star] = ()
    ) -> None:
        """Ask a question given as catalogue messages. Enter changes nothing."""
        text = phrase("{first}\n{second}", first=phrase(first), second=phrase(second))
        text = with_cost(text, stars) if stars else text
        self.signal(Ask(title, text, (Answer(N_("Back to the game")), yes)))

    def _deal(self) -> None:
        self.perform(self.session.deal_next_round())

    def _show_result(self) -> None:
        self._has_shown_result = True
        is_counted = not self._library.has_ended_before(self.saved)
        self.react(self.characters.hear_result(self.session.match))
        self.signal(Result(outcome_at_the_table(self.saved), self._rematch, is_counted))

    def _rematch(self) -> None:
        self.signal(PlayMatch(self._library.rematch(self.saved, self.settings().readings)))

    def _save_as(self) -> None:
        self.signal(Export() if self._has_shown_result else AskForTitle(self.session))
