"""What the other seats probably hold, and why, from one seat's view alone.

A chance is 0 or 1 only where the rules or counting prove it.
"""

from dataclasses import dataclass, field, replace
from enum import Enum, auto
from itertools import takewhile
from math import comb

from game.ai.guessing import Guessed, guess_hands
from game.engine.board import Board, playing
from game.engine.cards import Card, Cards
from game.engine.events import Played
from game.engine.moves import Move, captures
from game.engine.rewind import earlier_turns
from game.engine.scoring import scoring_cards
from game.engine.seating import Seat
from game.engine.view import View

PROBABLE = 0.75  # the least chance of which "probably" is said
_STANDS_OUT = 0.6  # the odds, as a share of what counting gives, or the reverse
_LEAST_SHIFT = 0.05  # of the chance, from what counting gives
_DOUBT = 8.0  # guesses' worth of plain counting that is mixed in
_BALANCING_ROUNDS = 200
_BALANCED = 1e-9

_Turns = list[tuple[Board, Played]]
_Places = dict[Seat | None, set[Card]]  # the cards that may be in each hand, or (None) in none


class Clue(Enum):
    DECLARED = auto()  # it has shown `cards`
    COUNTED = auto()  # `cards` can be nowhere else
    COULD_NOT_TAKE = auto()  # it left `cards`, where a player who can capture must
    PASSED_SWEEP = auto()  # the value would have swept `cards`
    PASSED_UP = auto()  # the value would have taken `cards`
    LAID = auto()  # it laid `cards`, and players lay from a pair
    OTHERS_PASSED = auto()  # another seat left what the value takes, so `cards` are likelier here


class SeatRelation(Enum):
    """What a seat is to the viewer, for when it has no name."""

    ONLY_RIVAL = auto()
    PARTNER = auto()
    NEXT = auto()
    PREVIOUS = auto()
    OTHER = auto()


class Sureness(Enum):
    CERTAIN = auto()
    PROBABLE = auto()
    LEANING = auto()  # only more or less likely than by counting


@dataclass(frozen=True, slots=True)
class Evidence:
    clue: Clue
    seat: Seat
    cards: Cards
    value: int | None = None  # what it is about; None where `cards` are known to be held
    chance: float = 1.0  # that the seat holds one or more of that value
    by_counting: float = 1.0  # the same, were all hands alike
    role: SeatRelation = SeatRelation.OTHER
    is_last: bool = False  # it is about one card, the only one of its value that is unseen
    move_number: int | None = field(default=None, compare=False)  # that showed it, from 1

    @property
    def holds(self) -> bool:
        """Whether it speaks for the seat's holding the value, or against."""
        return self.chance >= self.by_counting

    @property
    def sureness(self) -> Sureness:
        belief = self.chance if self.holds else 1 - self.chance
        if self.clue in (Clue.DECLARED, Clue.COUNTED, Clue.COULD_NOT_TAKE):
            return Sureness.CERTAIN
        return Sureness.PROBABLE if belief >= PROBABLE else Sureness.LEANING


@dataclass(frozen=True, slots=True)
class SeatReading:
    seat: Seat
    cards: dict[Card, float]  # for each unseen card, and each declared one still held by another
    values: dict[int, float]  # of holding one or more, for each value among `cards`
    evidence: tuple[Evidence, ...]  # the most telling first


def read_cards(view: View, seed: int = 0) -> list[SeatReading]:
    """Return what each other seat probably holds, in order of play from the viewer."""
    board, unseen = view.board, tuple(sorted(view.unseen()))
    order = board.seating.order_from(view.seat or 0)
    seats = [seat for seat in order if seat != view.seat and board.hand_sizes[seat]]
    if not seats:
        return []
    sizes: dict[Seat | None, int] = {s: board.hand_sizes[s] - len(board.face_up(s)) for s in seats}
    sizes[None] = len(unseen) - sum(sizes.values())
    turns = [turn for turn in earlier_turns(board) if turn[0].deals_made == board.deals_made]
    places = _possible_places(unseen, sizes, turns)
    has_clues = board.rules.declarations or any(event.seat in seats for _, event in turns)
    guessed = guess_hands(view, seed) if has_clues else None
    chances = _card_chances(unseen, sizes, places, guessed)
    values = {
        seat: _value_chances(chances[seat], sizes[seat], guessed[seat] if guessed else None)
        for seat in seats
    }
    passes = {s: _passes(turns, s, unseen, sizes[s], values[s], places[s]) for s in seats}
    declared = [card for seat in seats for card in board.face_up(seat)]
    readings = []
    for seat in seats:
        shown = board.face_up(seat)
        known = tuple(card for card in unseen if chances[seat][card] == 1)
        passed = {e.value: e.move_number for other in seats if other != seat for e in passes[other]}
        hints = passes[seat] + _signs(turns, seat, unseen, sizes[seat], values[seat], passed)
        evidence = [
            *([Evidence(Clue.DECLARED, seat, shown)] if shown else []),
            *([Evidence(Clue.COUNTED, seat, known)] if known else []),
            *sorted((each for each in hints if len(known) < sizes[seat]), key=_weight)[::-1],
        ]
        cards = chances[seat] | {card: float(card in shown) for card in declared}
        held = {card.value: 0.0 for card in declared} | values[seat]
        held |= {card.value: 1.0 for card in shown}
        told = (replace(e, role=_role(view, seat), is_last=_is_last(e, unseen)) for e in evidence)
        readings.append(SeatReading(seat, cards, held, tuple(told)))
    return readings


def _role(view: View, seat: Seat) -> SeatRelation:
    seating, own = view.board.seating, view.seat or 0
    if seating.players == 2:
        return SeatRelation.ONLY_RIVAL
    if seating.side_of(seat) == seating.side_of(own):
        return SeatRelation.PARTNER if seating.players == 2 * seating.sides else SeatRelation.OTHER
    if seat == seating.after(own):
        return SeatRelation.NEXT
    return SeatRelation.PREVIOUS if seating.after(seat) == own else SeatRelation.OTHER


def _is_last(evidence: Evidence, unseen: Cards) -> bool:
    if evidence.clue is Clue.COUNTED and len(evidence.cards) > 1:
        return False
    value = evidence.value or evidence.cards[0].value
    return sum(card.value == value for card in unseen) == 1


def _weight(evidence: Evidence) -> float:
    return abs(evidence.chance - evidence.by_counting)


def _possible_places(unseen: Cards, sizes: dict[Seat | None, int], turns: _Turns) -> _Places:
    """Where the rules and counting allow each card to be."""
    places = {place: set(unseen if size else ()) for place, size in sizes.items()}
    for before, event in turns:
        if before.rules.must_capture and not event.move.take and event.seat in places:
            places[event.seat] -= {card for card in unseen if _takes(before, card)}
    for _ in places:
        for place, cards in places.items():
            others = [each for other, each in places.items() if other != place]
            if len(alone := cards.difference(*others)) == sizes[place]:
                cards &= alone
            if len(cards) == sizes[place]:
                for each in others:
                    each -= cards
    fits = all(len(places[place]) >= size for place, size in sizes.items())
    if fits and set().union(*places.values()) == set(unseen):
        return places
    # A record entered by hand may break the rules, and then it proves nothing.
    return _possible_places(unseen, sizes, [])


def _takes(board: Board, card: Card) -> list[Cards]:
    return captures(board.rules_in_force, card, board.table, board.wild)


def _card_chances(
    unseen: Cards, sizes: dict[Seat | None, int], places: _Places, guessed: list[Guessed] | None
) -> dict[Seat | None, dict[Card, float]]:
    """Scales the counts in turn until each card is in one place and each hand has its size."""

    def times(place: Seat | None, card: Card) -> int:
        if guessed is None:
            return 0
        if place is None:
            return guessed[0].guesses - sum(each.cards[card] for each in guessed)
        return guessed[place].cards[card]

    table = {
        place: {
            card: times(place, card) + _DOUBT * size / len(unseen) if card in places[place] else 0.0
            for card in unseen
        }
        for place, size in sizes.items()
    }
    for _ in range(_BALANCING_ROUNDS):
        for place, row in table.items():
            total = sum(row.values()) or 1.0
            table[place] = {card: each * sizes[place] / total for card, each in row.items()}
        totals = {card: sum(row[card] for row in table.values()) for card in unseen}
        table = {p: {card: row[card] / totals[card] for card in unseen} for p, row in table.items()}
        if all(abs(total - 1) < _BALANCED for total in totals.values()):
            break
    return table


def _value_chances(
    cards: dict[Card, float], size: int, guessed: Guessed | None
) -> dict[int, float]:
    possible = tuple(card for card, chance in cards.items() if chance)
    found = {}
    for value in sorted({card.value for card in cards}):
        counted = _by_counting(possible, size, value)
        if any(chance == 1 for card, chance in cards.items() if card.value == value):
            found[value] = 1.0
        elif guessed is None or counted in (0, 1):
            found[value] = counted
        else:
            found[value] = (guessed.values[value] + _DOUBT * counted) / (guessed.guesses + _DOUBT)
    return found


def _by_counting(cards: Cards, size: int, value: int) -> float:
    """Return the chance that a hand of this size, drawn from the cards, holds the value."""
    others = sum(card.value != value for card in cards)
    return 1 - comb(others, size) / comb(len(cards), size)


def _stands_out(low: float, high: float) -> bool:
    return high - low >= _LEAST_SHIFT and low * (1 - high) <= _STANDS_OUT * high * (1 - low)


def _passes(
    turns: _Turns,
    seat: Seat,
    unseen: Cards,
    size: int,
    values: dict[int, float],
    possible: set[Card],
) -> list[Evidence]:
    """For each value that the seat seems to lack, the plainest capture that it did not make."""
    found = []
    for value, chance in values.items():
        counted = _by_counting(unseen, size, value)
        if not _stands_out(chance, counted):
            continue
        card = next(card for card in unseen if card.value == value)
        missed = [
            (_plainness(before, event, Move(card, take)), take)
            for before, event in _turns_since(value, seat, turns)
            for take in _takes(before, card)
            if not set(take) & set(event.move.take)
        ]
        if missed:
            (was_forced, sweeps, *_, made), take = max(missed)
            clue = Clue.PASSED_SWEEP if sweeps else Clue.PASSED_UP
            if was_forced and all(each.value != value for each in possible):
                clue = Clue.COULD_NOT_TAKE
            found.append(Evidence(clue, seat, take, value, chance, counted, move_number=made + 1))
    return found


def _turns_since(value: int, seat: Seat, turns: _Turns) -> _Turns:
    """The seat's turns since it last played the value: before that, it did hold one."""
    own = (turn for turn in turns if turn[1].seat == seat)
    return list(takewhile(lambda turn: turn[1].move.card.value != value, own))


def _plainness(before: Board, event: Played, missed: Move) -> tuple[bool | int, ...]:
    laid = not event.move.take
    return (
        laid and before.rules.must_capture,
        playing(before, event.seat, missed).sweep,
        any(card in scoring_cards(before.rules) for card in missed.take),
        laid,
        -len(missed.take),
        len(before.played),
    )


def _signs(
    turns: _Turns,
    seat: Seat,
    unseen: Cards,
    size: int,
    values: dict[int, float],
    passed_by_others: dict[int | None, int | None],
) -> list[Evidence]:
    """For each value that the seat seems to hold, what suggests it."""
    laid = {
        event.move.card.value: (event.move.card, len(before.played) + 1)
        for before, event in turns
        if event.seat == seat and not event.move.take
    }
    found = []
    for value, chance in values.items():
        counted = _by_counting(unseen, size, value)
        if chance == 1 or not _stands_out(counted, chance):
            continue
        if value in laid:
            card, number = laid[value]
            found.append(
                Evidence(Clue.LAID, seat, (card,), value, chance, counted, move_number=number)
            )
        elif value in passed_by_others and chance >= PROBABLE:
            cards = tuple(card for card in unseen if card.value == value)
            sign = Evidence(Clue.OTHERS_PASSED, seat, cards, value, chance, counted)
            found.append(replace(sign, move_number=passed_by_others[value]))
    return found
