"""Takes down a real round card by card, and keeps it after every change."""

from collections.abc import Callable
from dataclasses import replace
from datetime import UTC, datetime
from typing import Self

from game.controller.entering import edits
from game.controller.entering.edits import Objection, Refused
from game.controller.entering.terms import RoundTerms
from game.controller.matches.library import Library
from game.controller.new_game.setup import Setup
from game.engine.board import Board
from game.engine.cards import PACK, Card, Cards, without
from game.engine.entry.cards import Entry, Hand, hands_of, turns_of
from game.engine.entry.course import Course, choices, follow
from game.engine.events import Declared, Event
from game.engine.match import Record
from game.engine.moves import Move, Refusal
from game.engine.seating import Seat
from game.engine.state import ThrownIn
from game.model.saved import Listed, Player, SavedMatch


class RoundEditor:
    """Edits a real round. An impossible change raises `Refused` and changes nothing."""

    def __init__(self, saved: SavedMatch, keep: Callable[[SavedMatch], object]) -> None:
        self.entry = saved.entry or Entry()
        self.course = follow(saved.match.record, self.entry)
        self.saved = replace(saved, entry=self.entry, match=self.course.match)
        self.terms = RoundTerms.of(saved)
        self.news: list[Event] = []  # of the last change
        self.altered = 0  # other moves whose capture the last change made different
        self._keep = keep
        self._earlier: list[Entry] = []
        self.go_to(self._frontier)

    @classmethod
    def of_a_new_round(cls, library: Library, usual: Setup, own: Player) -> Self:
        """Return an editor for an empty round, which is stored once a card is entered."""
        players = RoundTerms(usual, {0: own}).players
        house_name = usual.house_name if usual.house else ""
        saved = library.maker.start(usual.rules, usual.seating, players, house_name=house_name)
        return cls(saved, library.store.entered.keep)

    @classmethod
    def of_a_kept_round(cls, library: Library, listed: Listed) -> Self:
        return cls(library.store.entered.open(listed), library.store.entered.keep)

    @property
    def record(self) -> Record:
        return self.saved.match.record

    @property
    def table_size(self) -> int:
        return edits.table_size(self.record)

    @property
    def move_index(self) -> int:
        """The index of the move at the present place; negative in the opening table."""
        return self.place - self.table_size

    @property
    def turn(self) -> Hand | None:
        """The hand that plays at the present place."""
        turns = turns_of(self.record)
        return turns[self.move_index] if 0 <= self.move_index < len(turns) else None

    @property
    def board(self) -> Board | None:
        """The board before the present card; None in the opening table, or past a misfit."""
        moments = self.course.moments
        fits = 0 <= self.move_index < len(moments)
        return moments[self.move_index][0].state.board if fits else None

    @property
    def snag_place(self) -> int | None:
        """The place of the first card that does not fit, if any."""
        return self.table_size + len(self.course.moves) if self.course.snag else None

    @property
    def snag(self) -> Refused | None:
        """Why that card does not fit; None if only its capture is missing."""
        return _compulsion(self.course)

    @property
    def captures(self) -> list[Move]:
        """The captures that fit the cards picked so far; none unless one is being asked for."""
        if not (self._is_asking and self.board):
            return []
        found = choices(self.board, self.entry.shown[self.place])
        return [move for move in found if set(self.picked) <= set(move.take)]

    @property
    def can_remove(self) -> bool:
        """Whether the card can be removed without a play slipping into the opening table."""
        return self.place < len(self.entry.shown) and not (self.move_index < 0 and self.entry.plays)

    @property
    def can_undo(self) -> bool:
        return bool(self._earlier)

    def hand_of(self, seat: Seat) -> Hand:
        """Return that seat's hand in the deal of the present place."""
        turns = turns_of(self.record)
        return Hand(turns[min(max(self.move_index, 0), len(turns) - 1)].deal, seat)

    def cards_of(self, seat: Seat) -> Cards:
        """Return the cards entered for that hand, including those played from it."""
        return hands_of(self.record, self.entry)[self.hand_of(seat)]

    def size_of(self, seat: Seat) -> int:
        return turns_of(self.record).count(self.hand_of(seat))

    def holders(self) -> dict[Card, Seat]:
        """The hand of each card that is remembered and not yet played."""
        hands = hands_of(self.record, self.entry).items()
        shown = self.entry.shown
        return {card: hand.seat for hand, cards in hands for card in without(cards, shown)}

    def go_to(self, place: int) -> None:
        self.place = min(max(place, 0), len(self.entry.shown))
        self.holder: Seat | None = None  # whose remembered hand the picked cards go to
        self.inserts = False  # whether the next card goes before the one that is there
        self.picked: Cards = ()  # of a capture
        self._is_asking = self.place == self.snag_place and not self.snag

    def forget_news(self) -> None:
        self.news, self.altered = [], 0

    def stop_asking(self) -> None:
        """Stop asking for a capture, so that the next card picked replaces the one played."""
        self._is_asking, self.picked = False, ()

    def pick(self, card: Card) -> None:
        if self.holder is not None:
            self._remember(self.holder, card)
        elif self.captures:
            self._pick_to_capture(card)
        elif self.place == len(PACK):
            raise Refused(Objection.ROUND_IS_OVER)
        else:
            entry = edits.with_card(self.record, self.entry, self.place, card, inserts=self.inserts)
            self._change(entry, must_fit=self.move_index + 1)

    def capture(self, move: Move) -> None:
        self._change(edits.with_capture(self.record, self.entry, move))

    def remove(self) -> None:
        self._change(edits.without_card(self.record, self.entry, self.place), is_told=False)

    def undo(self) -> None:
        *earlier, entry = self._earlier
        self._change(edits.dealt_again(self.record, entry), is_told=False)
        self._earlier = earlier

    def follow_terms(self) -> None:
        saved = self.terms.apply_to(self.saved)
        entry = edits.dealt_again(saved.match.record, self.entry)
        self._settle(saved, entry, _followed(saved.match.record, entry))

    def drop_refused_terms(self) -> None:
        self.terms = RoundTerms.of(self.saved)

    @property
    def _frontier(self) -> int:
        return len(self.entry.shown) if self.snag_place is None else self.snag_place

    def _remember(self, seat: Seat, card: Card) -> None:
        """Add a card to a remembered hand, and go back to the plays once it is whole."""
        place, entry = (
            self.place,
            edits.with_held(self.record, self.entry, self.hand_of(seat), card),
        )
        self._change(entry, must_fit=len(entry.plays), is_told=False)
        self.go_to(place)
        self.holder = seat if len(self.cards_of(seat)) < self.size_of(seat) else None

    def _pick_to_capture(self, card: Card) -> None:
        played = self.entry.shown[self.place]
        if card in self.picked:
            self.picked = without(self.picked, [card])
        elif self.board and card not in self.board.table:
            raise Refused(Objection.NOT_ON_THE_TABLE, (card,))
        elif not (left := [move for move in self.captures if card in move.take]):
            raise Refused(Objection.NO_SUCH_CAPTURE, (played, *self.picked, card))
        elif len(left) == 1:
            self.capture(left[0])
        else:
            self.picked += (card,)

    def _change(self, entry: Entry, *, must_fit: int = 0, is_told: bool = True) -> None:
        """Apply a change, or refuse it if one of the first `must_fit` moves no longer fits."""
        before, index, course = self.course, self.move_index, _followed(self.record, entry)
        snag, old = _compulsion(course), self.snag
        if snag and snag.number <= must_fit and not (old and old.number < snag.number):
            raise snag
        if entry != self.entry:
            self._earlier.append(self.entry)
        self._settle(self.saved, entry, course)
        steps = course.moments[index + 1][1] if -1 <= index < len(course.moves) else []
        told = [step.event for step in steps if is_told and not isinstance(step.event, Declared)]
        self.news = [*told, *(each for each in _declared(course) if each not in _declared(before))]
        takes = {move.card: _values(move) for move in before.moves}
        self.altered = sum(
            place != index and takes.get(move.card) not in (None, _values(move))
            for place, move in enumerate(course.moves)
        )

    def _settle(self, saved: SavedMatch, entry: Entry, course: Course) -> None:
        self.entry, self.course = entry, course
        self.forget_news()
        self.saved = replace(saved, entry=entry, match=course.match, updated=datetime.now(UTC))
        self._keep(self.saved)
        self.go_to(self._frontier)


def can_be_reviewed(saved: SavedMatch) -> bool:
    """Whether an entered round has its whole table, and a move or a hand that is to play."""
    record, state = saved.match.record, saved.match.state
    has_a_table = saved.entry is not None and len(saved.entry.table) == edits.table_size(record)
    return has_a_table and (bool(record.move_count) or state.knows(state.board.to_move or 0))


def _followed(record: Record, entry: Entry) -> Course:
    try:
        return follow(record, entry)
    except ThrownIn as error:
        raise Refused(Objection.THROWN_IN, entry.table) from error


def _compulsion(course: Course) -> Refused | None:
    snag, state = course.snag, course.match.state
    if snag is None or snag.reason is not Refusal.PLAYER_MUST_CAPTURE:
        return None
    seat, number = state.board.to_move or 0, len(course.moves) + 1
    if snag.culprit in state.made_up:
        return Refused(Objection.ANY_HAND_HAD_TO_CAPTURE, (), seat, number)
    return Refused(Objection.HAD_TO_CAPTURE, (snag.culprit,), seat, number)


def _declared(course: Course) -> list[Declared]:
    state = course.match.state
    return [each for each in state.board.declarations if set(each.cards).isdisjoint(state.made_up)]


def _values(move: Move) -> list[int]:
    """Return the cards' values, since correcting only a suit changes no capture."""
    return [card.value for card in move.take]
