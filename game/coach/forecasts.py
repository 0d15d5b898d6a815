"""What the search expects of a move and not of its rival, and so which reasons it bears out."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from math import sqrt

from game.ai.values import MoveValue
from game.coach.advice import NAMED_POINTS, Difference, Motive, Reason
from game.coach.card_points import haul_of, lines_of, prize_of, worth_of
from game.coach.move_facts import MoveFacts, ranks_of
from game.coach.openings import CROWDED, is_opened_by, told_opening
from game.engine.cards import PACK, SEVEN, Card, Cards
from game.engine.moves import Move
from game.engine.rules import Leftovers
from game.engine.scoring import SHORTEST_NAPOLA, Category, holdings_of, scoring_cards

_ENOUGH_ROUNDS = 40
_SHARE_OF_THE_GAP = 0.2  # a point that moves less is not why the move is better
_SHARE_OF_THE_MOST = 0.4  # that any point moves
_LEAST_SHIFT = 0.03  # in a chance, for a reason that rests on it
_TELLING_SHIFT = 0.08  # in a chance, for that to be the reason
_DECIDING_SHIFT = 0.25  # in the chance of the last capture, for it to explain any point
_OFTEN = 0.45  # the least chance of a card that a capture is promised
_NEARLY_ALWAYS = 0.9  # a card that the side gets so often is not one to fear for
_MANY_SWEEPS = 0.5
_LEAST_GAIN = 0.015  # points
_THEIR_SWEEPS = (
    *(Motive.ELEVEN, Motive.UNDER_FIVE, Motive.OVER_FOURTEEN, Motive.DEAD_TOTAL),
    *(Motive.NEXT_CANNOT_SWEEP, Motive.FEWER_UNSEEN_SWEEP),
)
OUR_SWEEPS = (
    *(Motive.SETS_TRAP, Motive.SETS_PARTNERS_TRAP, Motive.SWEEP_CHANCES),
    *(Motive.SETS_DOUBLE_TRAP, Motive.FEW_SAFE_LAYS, Motive.PARTNER_MAY_SWEEP, Motive.MULINELLO),
)
_FOR_THE_LAST_CAPTURE = (
    *(Motive.UNPAIRS, Motive.PAIRS_AGAIN, Motive.KEEPS_PAIRED, Motive.KEEPS_LAST_CAPTURE),
)
_FOR_ITS_CARD = (
    *(Motive.TAKES_CARD, Motive.BANKS_CARD, Motive.KEEPS_CARD, Motive.TAKES_IT_FIRST),
    *(Motive.NEXT_CANNOT_TAKE_CARD, Motive.FEWER_UNSEEN_TAKE_CARD, Motive.KEEPS_A_SEVEN),
    Motive.LAYS_IN_TIME,
)
_FOR_A_FOLLOW_UP = (Motive.PREPARES_CAPTURE, Motive.TAKES_IT_BACK, Motive.ONLY_YOU_PAIR)
# The least chance of ending with a card that is said to wait for its pair.
_FOR_A_PAIR = {
    **dict.fromkeys((Motive.LAST_OF_RANK, Motive.ONLY_YOU_PAIR), 0.65),
    **dict.fromkeys((Motive.LONG_RANK, Motive.TAKES_IT_BACK), 0.33),
}
_TOWARDS = (Motive.TAKES_COIN, Motive.IMPROVES_PRIME, Motive.TAKES_SEVENS)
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
        for each in filter(self._is_a_real_fear, found):
            support = self._support(each.merit) if self._is_trusted else None
            if support is None:
                kept.append(each)
            elif support >= _SHARE_OF_THE_GAP * min(gap, 1.5):
                weight = min(support, sqrt(each.weight * support))
                kept.append(self._for_what_is_left(replace(each, weight=weight)))
        return sorted(kept, key=lambda e: (e.merit.motive is not Motive.SWEEPS, -e.weight))

    def _is_a_real_fear(self, found: Difference) -> bool:
        """False if it warns of losing cards that the side nearly always gets even so."""
        reply = found.fault and found.fault.reply
        cards = _cards_at_stake(found.merit) if found.merit.motive is Motive.TAKES_IT_FIRST else ()
        chances = [self._rival.card_chances.get(c, 0.0) for c in (reply.take if reply else cards)]
        return not self._is_trusted or min(chances, default=0.0) < _NEARLY_ALWAYS

    def sevens_lost(self, found: Iterable[Difference]) -> list[Difference]:
        """That the rival lays a seven and far more often loses it, with no claim to its point."""
        return [
            Difference(e.weight, *(Reason(m, card) for m in (Motive.KEEPS_CARD, Motive.LAYS_CARD)))
            for e in found
            if e.merit.motive is Motive.KEEPS_CARD and (card := e.merit.card)
            if card.value == SEVEN and self._card_shift(card) >= _DECIDING_SHIFT
        ]

    def _for_what_is_left(self, found: Difference) -> Difference:
        """A card cannot help to win a point that is out of reach, though it can deny it."""
        merit = found.merit
        line = _FOR_A_LINE.get(merit.motive, merit.category)
        if merit.motive not in _TOWARDS or not line or self._own.chances[line] >= _TELLING_SHIFT:
            return found
        motive = Motive.BANKS_CARD if merit.card == self._move.move.card else Motive.TAKES_CARD
        denied = Reason(Motive.LIKELIER_TO_DENY, category=line)
        conceded = replace(denied, motive=Motive.LIKELIER_TO_CONCEDE)
        is_promise = found.fault is not None and found.fault.motive is Motive.FORGOES_PRIME
        fault = Reason(Motive.UNLIKELIER_CARD, merit.card, outcome=conceded)
        told = Reason(motive, merit.card, outcome=denied)
        return Difference(found.weight, told, fault if is_promise else found.fault)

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
        last = Difference(shift, Reason(Motive.LIKELIER_LAST), Reason(Motive.UNLIKELIER_LAST))
        if line is Category.CARDS and shift >= _TELLING_SHIFT:
            return last
        move = self._move
        cards = [card for card in PACK if line in lines_of(move, card)]
        # A napola hangs on three cards, wherever they are.
        in_sight = PACK if line is Category.NAPOLA else (*move.view.hand, *move.view.board.table)
        cards = [card for card in cards or move.won or move.kept if card in in_sight]
        card = max(cards, key=self._card_shift, default=None)
        if card is None or self._card_shift(card) < _TELLING_SHIFT:
            return last if shift >= _DECIDING_SHIFT else None
        if line is Category.CARDS and move.won and len(move.won) <= len(rival.won):
            return None  # one card is as good as another
        motives, prize = (Motive.LIKELIER_CARD, Motive.UNLIKELIER_CARD), None
        if card in move.move.take and card in rival.table:
            motives = Motive.TAKES_CARD, Motive.LEAVES_CARD
        elif card in move.won and card in rival.kept:
            motives = Motive.BANKS_CARD, Motive.HOLDS_CARD
        elif card in move.kept and line is not Category.CARDS and self._is_dearer_to_lay(card):
            motives, prize = (Motive.KEEPS_CARD, Motive.LAYS_CARD), prize_of(move, card)
        elif shift >= max(_TELLING_SHIFT, self._card_shift(card) / 2):  # it comes as a leftover
            return last
        elif line is Category.CARDS:
            return None
        return Difference(self._card_shift(card), *(Reason(e, card, prize=prize) for e in motives))

    def _is_dearer_to_lay(self, card: Card) -> bool:
        """Any card laid is at risk, so that is a reason only against a dearer one."""
        move, risk = self._move, self._other.risk_to(card)
        is_dearer = bool(move.won) or worth_of(move, card) > worth_of(move, move.move.card)
        return is_dearer and risk is not None and risk.chance > 0

    def on_the_table(self) -> Difference | None:
        """The capture, ours or theirs, that only one move allows and whose cards change hands."""
        own, rival = self._move, self._other
        is_crowded = max(len(own.table), len(rival.table)) > CROWDED
        if is_crowded or own.rules.lowest_wins or not (own.goes_on and self._own.card_chances):
            return None
        found = [*self._captures_kept(), *self._captures_denied()]
        return max(found, key=lambda each: each.weight, default=None)

    def _captures_kept(self) -> Iterator[Difference]:
        own, rival = self._move, self._other
        known = [sorted(ranks_of(move)) for move in (rival.move, *rival.follow_ups)]
        both_from_pairs = own.is_from_a_pair and rival.is_from_a_pair
        for move in own.follow_ups:
            if sorted(ranks_of(move)) in known or (
                both_from_pairs and move.take == (own.move.card,)
            ):
                continue
            if self._comes_off(move) and (gain := self._worth_shifted((move.card, *move.take))):
                motives = Motive.PREPARES_CAPTURE, Motive.FORGOES_CAPTURE
                yield Difference(gain, *(Reason(each, move=move) for each in motives))

    def _comes_off(self, follow_up: Move | None) -> bool:
        take = follow_up.take if follow_up else ()
        return all(self._own.card_chances.get(card, 1.0) >= _OFTEN for card in take)

    def _captures_denied(self) -> Iterator[Difference]:
        own, rival = self._move, self._other
        if not (own.replies and rival.replies):
            return
        for reply in rival.threats.captures_open():
            if is_opened_by(rival, reply, own) and (gain := self._worth_shifted(reply.take)):
                yield told_opening(gain * rival.threats.holds({reply.card.value}), rival, reply)

    def _worth_shifted(self, cards: Cards) -> float:
        """Nothing, unless the cards come to this side clearly more often."""
        if sum(map(self._card_shift, cards)) < _TELLING_SHIFT * len(cards):
            return 0.0
        return max(0.0, sum(self._card_shift(c) * haul_of(self._move, (c,)) for c in cards))

    def is_about_sweeps(self, gap: float) -> bool:
        """Whether sweeps are most of a wide gap."""
        return self._gains.get(Category.SWEEPS, 0.0) >= max(_MANY_SWEEPS, gap)

    def bears_on(self, merit: Reason, line: Category) -> bool:
        """Whether the difference can explain how the point is won."""
        if merit.motive in (*_THEIR_SWEEPS, *OUR_SWEEPS):
            is_ours = self.point(line).merit.motive is Motive.LIKELIER_TO_WIN
            return line is Category.SWEEPS and is_ours == (merit.motive in OUR_SWEEPS)
        if merit.motive in _FOR_THE_LAST_CAPTURE:
            return line in (Category.CARDS, Category.COINS)
        lines = self._lines_at_stake(merit)
        return line in ({Category.CARDS, Category.COINS} if lines is None else lines)

    def _support(self, merit: Reason) -> float | None:
        """What the points that it is about gain; None for a reason that is about no point."""
        if merit.motive in (*_THEIR_SWEEPS, *OUR_SWEEPS):
            won, denied = self._shifts(Category.SWEEPS)
            told, other = (won, denied) if merit.motive in OUR_SWEEPS else (denied, won)
            return min(told + other, told) if told >= other / 2 else 0.0
        if merit.motive in _FOR_THE_LAST_CAPTURE:
            return None if self._last_capture_shift() >= _LEAST_SHIFT else 0.0
        if merit.motive in (Motive.SAFER_TO_LAY, Motive.NOBODY_PAIRS) and self._own.card_chances:
            mine, theirs = (e.card_chances[e.move.card] for e in (self._own, self._rival))
            lines = lines_of(self._move, self._rival.move.card) | {Category.CARDS}
            return self._gain_in(lines) if mine - theirs >= _LEAST_SHIFT else 0.0
        if merit.motive in _FOR_A_PAIR:
            card = merit.card or self._move.move.card
            if self._own.card_chances.get(card, 1.0) < _FOR_A_PAIR[merit.motive]:
                return 0.0
        if merit.motive is Motive.PREPARES_CAPTURE and not self._comes_off(merit.move):
            return 0.0
        cards = _cards_at_stake(merit)
        if cards and self._own.card_chances and sum(map(self._card_shift, cards)) < _LEAST_SHIFT:
            return 0.0
        at_stake = self._lines_at_stake(merit)
        return None if at_stake is None else self._gain_in(at_stake)

    def _gain_in(self, lines: set[Category]) -> float:
        return sum(max(0.0, self._gains.get(line, 0.0)) for line in lines)

    def _lines_at_stake(self, merit: Reason) -> set[Category] | None:
        rules = self._move.rules
        if cards := _cards_at_stake(merit):
            lines = {line for card in cards for line in lines_of(self._move, card)}
            is_haul = merit.motive is Motive.TAKES_IT_FIRST or merit.motive not in _FOR_ITS_CARD
            if merit.reply:
                lines |= {Category(rules.prime)} & lines_of(self._move, merit.reply.card)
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
    if merit.motive in _FOR_A_FOLLOW_UP and merit.move:
        return (merit.move.card, *merit.move.take)
    return ()
