"""Fills in what is not known of a position, with the engine as judge of each guess."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from itertools import combinations
from random import Random

from game.controller.position.known import OWN_SEAT, KnownPosition, TurnInRound
from game.engine.board import empty_board, with_item
from game.engine.cards import SEVEN_OF_CUPS, Cards, without
from game.engine.opening import declaration_of
from game.engine.position import ImpossiblePosition, PublicPosition, state_at
from game.engine.position.piles import check_pile
from game.engine.seating import Seat, Side
from game.engine.state import State

ATTEMPTS = 120  # at each moment
_PATIENCE = 20  # attempts after which a hidden hand may be one that declares
_FEWEST, _MOST_PILES = 24, 6000  # with that many guesses, a search ends after trying so many piles
_DRAWS = 40  # for each pile of an attempt


def guess(
    known: KnownPosition, attempts: int = ATTEMPTS, is_cancelled: Callable[[], bool] = lambda: False
) -> State | None:
    """Return the earliest whole position that fits, as it needs the fewest made-up cards."""
    found = (each.next_guess(attempts, is_cancelled) for each in _guessers(known))
    return next(filter(None, found), None)


def guesses(
    known: KnownPosition, count: int, is_cancelled: Callable[[], bool] = lambda: False
) -> list[State]:
    """Return about that many whole positions, spread evenly over the turns that fit."""
    guessers, found = _guessers(known), list[State]()
    while guessers and len(found) < count:
        batch = {each: each.next_guess(ATTEMPTS, is_cancelled) for each in guessers}
        guessers = [each for each in guessers if batch[each]]
        found += filter(None, batch.values())
        if len(found) >= _FEWEST and sum(each.piles_tried for each in guessers) > _MOST_PILES:
            break
    return found


def _guessers(known: KnownPosition) -> list["_Guesser"]:
    # The order in which the cards were entered must not change a guess.
    known = replace(
        known,
        hand=tuple(sorted(known.hand)),
        gone=tuple(sorted(known.gone)),
        out=tuple(sorted(known.out)),
        taken={side: tuple(sorted(cards)) for side, cards in known.taken.items()},
    )
    return [_Guesser(known, moment) for moment in known.fitting_moments()]


class _Guesser:
    def __init__(self, known: KnownPosition, moment: TurnInRound) -> None:
        self.piles_tried = 0
        self._known = known
        self._moment = moment
        self._chance = Random(f"{known.hand} {sorted(known.table)} {moment.gone}")
        self._sides = range(known.seating.sides)
        self._board = empty_board(known.rules, known.seating, moment.dealer)
        self._unplaced = known.unplaced
        self._captured = moment.gone - len(known.table)
        self._opener = known.seating.side_of(moment.dealer) if known.rules.opening_fifteen else None

    def next_guess(self, attempts: int, is_cancelled: Callable[[], bool]) -> State | None:
        for failures in range(attempts):
            if is_cancelled():
                return None
            if state := self._attempt(failures):
                return state
        return None

    def _attempt(self, failures: int) -> State | None:
        """Try once to build a position, accepting less likely ones after more failures."""
        known, last = self._known, self._known.last_capturer
        if last is None and self._captured:
            if not (recent := [side for side in self._sides if self._may_be_last(side)]):
                return None
            last = self._chance.choice(recent)
        movers = self._movers_until(last)
        turns = [movers.count(side) for side in self._sides]
        sweeper = last if known.rules.sweeps and not known.table else None
        stated = known.sweeps if known.rules.sweeps else {}  # they may be another game's
        sweeps = tuple(stated.get(side, int(side == sweeper)) for side in self._sides)
        sizes = self._pile_sizes(turns, sweeps, last, unevenness=1 + failures / 4)
        piles = sizes and self._piles(sizes, turns, sweeps)
        if not piles:
            return None
        position = PublicPosition(
            known.rules, known.seating, known.table, piles, sweeps, last, dealer=self._moment.dealer
        )
        try:
            state = self._dealt(replace(position, declared=self._wild_declaration(position)))
        except ImpossiblePosition:
            return None
        if failures < _PATIENCE and _shows_a_guess(state):
            return None
        return state if known.wild in (None, state.board.wild) else None

    def _movers_until(self, side: Side | None) -> list[Side]:
        movers = list(self._moment.movers)
        while movers and movers[-1] != side:
            movers.pop()
        return movers

    def _may_be_last(self, side: Side) -> bool:
        movers = self._movers_until(side)
        laid_since = len(self._moment.movers) - len(movers)
        return (bool(movers) or side == self._opener) and laid_since <= len(self._known.table)

    def _pile_sizes(
        self, turns: Sequence[int], sweeps: Sequence[int], last: Side | None, unevenness: float
    ) -> list[int] | None:
        """Return pile sizes that share the cards out roughly by each side's turns."""
        chance, sizes = self._chance, []
        for side in self._sides:
            taken = len(self._known.taken.get(side, ()))
            sizes.append(max(taken, 2 * sweeps[side], 2 * (taken > 0 or side == last)))
        able = [side for side in self._sides if turns[side] or side == self._opener]
        while (left := self._captured - sum(sizes)) > 0:
            if not (takers := [side for side in able if left > 1 or sizes[side]]):
                return None
            side = min(
                takers,
                key=lambda each: sizes[each] / (turns[each] or 0.5) + unevenness * chance.random(),
            )
            sizes[side] += min(left, chance.randint(1 if sizes[side] else 2, 3))
        return None if left else sizes

    def _piles(
        self, sizes: Sequence[int], turns: Sequence[int], sweeps: Sequence[int]
    ) -> tuple[Cards, ...] | None:
        known, chance = self._known, self._chance
        gone, unplaced, piles = known.gone, self._unplaced, self._board.piles
        to_invent = self._captured - len(known.captured)
        # Small piles are the hardest to make of whole captures, so they choose first.
        for side in sorted(self._sides, key=sizes.__getitem__):
            taken = known.taken.get(side, ())
            wanted = sizes[side] - len(taken)
            has_choice = wanted and (to_invent or wanted < len(gone))
            for _ in range(_DRAWS if has_choice else 1):
                added = chance.sample([*gone, *chance.sample(unplaced, to_invent)], wanted)
                piles = with_item(piles, side, (*taken, *added))
                if self._is_pile(piles, side, sweeps[side], turns[side]):
                    break
            else:
                return None
            to_invent -= len(without(tuple(added), gone))
            gone, unplaced = without(gone, added), without(unplaced, added)
        return piles

    def _is_pile(self, piles: tuple[Cards, ...], side: Side, sweeps: int, turns: int) -> bool:
        self.piles_tried += 1
        try:
            check_pile(replace(self._board, piles=piles), side, sweeps, turns)
        except ImpossiblePosition:
            return False
        return True

    def _wild_declaration(self, position: PublicPosition) -> tuple[tuple[Seat, Cards], ...]:
        """A declared hand that gives the seven of cups its value, unless the hand in view does."""
        known = self._known
        if known.wild is None:
            return ()
        if SEVEN_OF_CUPS in known.hand:
            seat, held = OWN_SEAT, known.hand
        else:
            seat, held = self._chance.randrange(known.seating.players), (SEVEN_OF_CUPS,)
        played = combinations(without(position.gone, held), known.rules.hand_size - len(held))
        hands = [held + rest for rest in played if declaration_of(held + rest)[1] == known.wild]
        return ((seat, self._chance.choice(hands)),) if hands else ()

    def _dealt(self, position: PublicPosition) -> State:
        hidden = without(self._unplaced, position.gone) + self._known.out
        hidden = tuple(self._chance.sample(hidden, len(hidden)))
        hands = [self._known.hand]
        for size in self._moment.hand_sizes[1:]:
            hands.append(hidden[:size])
            hidden = hidden[size:]
        return state_at(position, tuple(hands), hidden)


def _shows_a_guess(state: State) -> bool:
    """Whether a made-up hand would be declared, and so shown as if it were known."""
    return any(state.board.face_up(seat) for seat in range(1, len(state.hands)))
