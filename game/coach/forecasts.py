"""What the search expects of a move and not of its rival, and so which reasons it bears out."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from math import sqrt

from game.ai.values import MoveValue
from game.coach.advice import NAMED_POINTS, Difference, Motive, Reason
from game.coach.card_points import lines_of, prize_of
from game.coach.move_facts import MoveFacts
from game.engine.cards import PACK, Card
from game.engine.moves import Move
from game.engine.rules import Leftovers
from game.engine.scoring import SHORTEST_NAPOLA, Category, holdings_of, scoring_cards

_ENOUGH_ROUNDS = 40
_SHARE_OF_THE_GAP = 0.2  # a point that moves less is not why the move is better
_SHARE_OF_THE_MOST = 0.4  # that any point moves
_LEAST_SHIFT = 0.03  # in a chance, for a reason that rests on it
_TELLING_SHIFT = 0.08  # in a chance, for that to be the reason
_LEAST_GAIN = 0.015  # points
_THEIR_SWEEPS = (
    *(Motive.ELEVEN, Motive.UNDER_FIVE, Motive.OVER_FOURTEEN, Motive.DEAD_TOTAL),
    *(Motive.NEXT_CANNOT_SWEEP, Motive.FEWER_UNSEEN_SWEEP),
)
_OUR_SWEEPS = (
    *(Motive.SETS_TRAP, Motive.SETS_PARTNERS_TRAP, Motive.SWEEP_CHANCES),
    *(Motive.SETS_DOUBLE_TRAP, Motive.FEW_SAFE_LAYS, Motive.PARTNER_MAY_SWEEP, Motive.MULINELLO),
)
_FOR_THE_LAST_CAPTURE = (
    *(Motive.UNPAIRS, Motive.PAIRS_AGAIN, Motive.KEEPS_PAIRED, Motive.KEEPS_LAST_CAPTURE),
)
_FOR_ITS_CARD = (
    *(Motive.TAKES_CARD, Motive.BANKS_CARD, Motive.KEEPS_CARD, Motive.TAKES_IT_FIRST),
    *(Motive.NEXT_CANNOT_TAKE_CARD, Motive.FEWER_UNSEEN_TAKE_CARD),
)
_FOR_A_LINE = {
    Motive.TAKES_COIN: Category.COINS,
    Motive.TAKES_COINS: Category.COINS,
    Motive.TAKES_CARDS: Category.CARDS,
}


class MoveForecast:
    """What the search expects a move to gain over its rival, in points."""

    def __init__(
        self, own: MoveValue, rival: MoveValue, after: Callable[[Move], MoveFacts]
    ) -> None:
        self._own, self._rival = own, rival
        self._move, self._other = after(own.move), after(rival.move)
        rounds = min(own.rounds_counted, rival.rounds_counted)
        is_known = rounds >= (1 if own.is_exact else _ENOUGH_ROUNDS)
        self._gains = {line: self._gain(line) for line in own.chances if is_known}
        # A last hand's values come from solving guessed deals, and its lines from quicker play.
        lead = abs(own.value - rival.value)
        self._is_trusted = is_known and sum(self._gains.values()) >= -_SHARE_OF_THE_GAP * lead

    def weighed(self, found: Iterable[Difference], gap: float) -> list[Difference]:
        """Return the differences that the search bears out: a sweep first, then the weightiest."""
        kept = []
        for each in found:
            support = self._support(each.merit) if self._is_trusted else None
            if support is None:
                kept.append(each)
            elif support >= _SHARE_OF_THE_GAP * min(gap, 1.5):
                kept.append(replace(each, weight=min(support, sqrt(each.weight * support))))
        return sorted(kept, key=lambda e: (e.merit.motive is not Motive.SWEEPS, -e.weight))

    def leading_lines(self) -> list[Category]:
        """The points that the move gains most, in order."""
        gains = {line: self._gains.get(line, 0.0) for line in NAMED_POINTS}
        least = max(_LEAST_GAIN, _SHARE_OF_THE_MOST * max(gains.values()))
        lines = [line for line, gain in gains.items() if gain >= least]
        return sorted(lines, key=lambda line: -self._gains[line])

    def point(self, line: Category) -> Difference:
        """The chance of a point after each move."""
        if card := self._scoring_card(line):
            return replace(self._card(card), weight=self._gains[line])
        won, denied = self._shifts(line)
        is_ours = won >= (denied if line is Category.SWEEPS else denied / 2)
        mine, rivals = (_shares(each, line)[not is_ours] for each in (self._own, self._rival))
        merit = Motive.LIKELIER_TO_WIN if is_ours else Motive.LIKELIER_TO_DENY
        fault = Motive.LIKELIER_TO_COST if is_ours else Motive.LIKELIER_TO_CONCEDE
        return Difference(
            self._gains[line],
            Reason(merit, category=line, odds=(mine, rivals)),
            Reason(fault, category=line, odds=(rivals, mine)),
        )

    def means_to(self, line: Category) -> Difference | None:
        """The card, or the last capture, by which the point tends to be won."""
        rival, shift = self._other, self._last_capture_shift()
        if line is Category.SWEEPS or self._scoring_card(line):
            return None
        if line is Category.CARDS and shift >= _TELLING_SHIFT:
            return Difference(shift, Reason(Motive.LIKELIER_LAST), Reason(Motive.UNLIKELIER_LAST))
        move = self._move
        cards = [card for card in PACK if line in lines_of(move.rules, card)]
        card = max(cards or move.won or move.kept or PACK, key=self._card_shift)
        if self._card_shift(card) < _TELLING_SHIFT:
            return None
        motives = Motive.LIKELIER_CARD, Motive.UNLIKELIER_CARD
        if card in move.move.take and card in rival.table:
            motives = Motive.TAKES_CARD, Motive.LEAVES_CARD
        elif card in move.won and card in rival.kept:
            motives = Motive.BANKS_CARD, Motive.HOLDS_CARD
        elif card in move.kept and (risk := rival.risk_to(card)) and risk.chance:
            motives = Motive.KEEPS_CARD, Motive.LAYS_CARD
        elif line is Category.CARDS:
            return None
        return Difference(self._card_shift(card), *(Reason(each, card) for each in motives))

    def bears_on(self, merit: Reason, line: Category) -> bool:
        """Whether the first difference can explain how the second is won."""
        if merit.motive in (*_THEIR_SWEEPS, *_OUR_SWEEPS):
            is_ours = self.point(line).merit.motive is Motive.LIKELIER_TO_WIN
            return line is Category.SWEEPS and is_ours == (merit.motive in _OUR_SWEEPS)
        if merit.motive in _FOR_THE_LAST_CAPTURE:
            return line in (Category.CARDS, Category.COINS)
        lines = self._lines_at_stake(merit)
        return line in ({Category.CARDS, Category.COINS} if lines is None else lines)

    def _support(self, merit: Reason) -> float | None:
        """What the points that it is about gain; None for a reason that is about no point."""
        if merit.motive in (*_THEIR_SWEEPS, *_OUR_SWEEPS):
            won, denied = self._shifts(Category.SWEEPS)
            return min(won + denied, won if merit.motive in _OUR_SWEEPS else denied)
        if merit.motive in _FOR_THE_LAST_CAPTURE:
            return None if self._last_capture_shift() >= _LEAST_SHIFT else 0.0
        cards = _cards_at_stake(merit)
        if cards and self._own.card_chances and sum(map(self._card_shift, cards)) < _LEAST_SHIFT:
            return 0.0
        lines = self._lines_at_stake(merit)
        return None if lines is None else sum(max(0.0, self._gains.get(e, 0.0)) for e in lines)

    def _lines_at_stake(self, merit: Reason) -> set[Category] | None:
        rules = self._move.rules
        if cards := _cards_at_stake(merit):
            lines = {line for card in cards for line in lines_of(rules, card)}
            is_haul = merit.motive is Motive.TAKES_IT_FIRST or merit.motive not in _FOR_ITS_CARD
            if merit.reply:
                lines |= {Category(rules.prime)} & lines_of(rules, merit.reply.card)
            return lines | ({Category.CARDS} if is_haul else set())
        if merit.motive is Motive.NOTHING_FOR_A_SEVEN:
            return {Category(rules.prime), Category.SEVEN_OF_COINS, Category.SEVENS}
        line = _FOR_A_LINE.get(merit.motive, merit.category)
        return {line} if line else None

    def _gain(self, line: Category) -> float:
        holdings = [each for each in holdings_of(self._move.rules) if each.category is line]
        if holdings and not holdings[0].is_a_set and self._own.card_chances:
            return 2 * sum(e.points * self._card_shift(card) for e in holdings for card in e.cards)
        points = SHORTEST_NAPOLA if line is Category.NAPOLA else 1
        return sum(self._shifts(line)) * (holdings[0].points if holdings else points)

    def _shifts(self, line: Category) -> tuple[float, float]:
        """How much more of the line the side gets, and how much less the others do."""
        own, rival = _shares(self._own, line), _shares(self._rival, line)
        return own[0] - rival[0], rival[1] - own[1]

    def _scoring_card(self, line: Category) -> Card | None:
        """Of a line whose cards score by themselves, the one that the move gains most by."""
        rules = self._move.rules
        worths = {
            c: n for c, n in scoring_cards(rules).items() if line in _own_lines(self._move, c)
        }
        card = max(worths, key=lambda each: worths[each] * self._card_shift(each), default=None)
        return card if self._own.card_chances else None

    def _card(self, card: Card) -> Difference:
        mine, rivals = self._own.card_chances[card], self._rival.card_chances[card]
        merit = Reason(Motive.LIKELIER_CARD, card, prize=prize_of(self._move, card))
        fault = replace(merit, motive=Motive.UNLIKELIER_CARD, odds=(rivals, mine))
        return Difference(mine - rivals, replace(merit, odds=(mine, rivals)), fault)

    def _card_shift(self, card: Card) -> float:
        return self._own.card_chances.get(card, 0.0) - self._rival.card_chances.get(card, 0.0)

    def _last_capture_shift(self) -> float:
        matters = self._move.rules.leftovers is Leftovers.LAST_CAPTURER
        return (self._own.last_capture - self._rival.last_capture) * matters


def _own_lines(position: MoveFacts, card: Card) -> set[Category]:
    return {e.category for e in holdings_of(position.rules) if card in e.cards and not e.is_a_set}


def _shares(value: MoveValue, line: Category) -> tuple[float, float]:
    """The side's chance of the line and the others'; or the sweeps that each can expect."""
    ours, theirs = value.chances.get(line, 0.0), value.rival_chances.get(line, 0.0)
    return ours + theirs * (line is Category.SWEEPS), theirs


def _cards_at_stake(merit: Reason) -> tuple[Card, ...]:
    if merit.motive in _FOR_ITS_CARD and merit.card:
        return (merit.card,)
    if merit.motive is Motive.AVOIDS_OPENING and merit.reply:
        return merit.reply.take
    if merit.motive in (Motive.PREPARES_CAPTURE, Motive.BUILDS_CAPTURE) and merit.move:
        return (merit.move.card, *merit.move.take)
    return ()
