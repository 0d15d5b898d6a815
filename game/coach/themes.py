"""The ideas that players have names for, and whether one tells a move from another.

Nothing here searches, apart from playing out a counted ending. The weights only put ideas in order.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from enum import StrEnum

from game.coach.memory import unpaired_ranks
from game.coach.move_facts import MoveFacts
from game.engine.cards import ACE, KING, SEVEN, SEVEN_OF_COINS, Card
from game.engine.moves import FIFTEEN, Move, equal_comes_first
from game.engine.rules import Capture, Leftovers, Prime
from game.engine.scoring import Category
from game.engine.view import View

_LONG_HAND = 5


class MoveTheme(StrEnum):
    ELEVEN = "eleven"  # leaves more than any card can take
    DEAD_TOTAL = "dead-total"  # leaves a total whose cards are all gone or in this hand
    LAST_OF_RANK = "last-of-rank"  # leaves a card that only this hand can pair
    SPARIGLIO = "spariglio"  # unpairs ranks against the dealer, or pairs them again for the dealer
    LONG_RANK = "long-rank"  # lays one of several cards of a rank
    PARTNER_CARD = "partner-card"  # lays the rank that the partner laid: needs the moves so far
    MULINELLO = "mulinello"  # a capture that makes the next player lay a card for the partner
    PRIMIERA = "primiera"  # more sevens, or else a six or an ace that counts
    ENOUGH = "enough"  # makes sure of the coins or the cards
    LAST_CAPTURE = "last-capture"
    SAFE_TOTALS = "safe-totals"  # under 5 or over 14, where captures make 15
    LEFTOVERS = "leftovers"  # the last capture, where captures make 15


@dataclass(frozen=True, slots=True)
class ThemeFound:
    theme: MoveTheme
    weight: float  # roughly in points
    card: Card | None = None
    count: int = 0
    category: Category | None = None


def themes_of(view: View, move: Move, rival: Move) -> list[MoveTheme]:
    """Return the themes that hold for `move` and not for `rival`, the most telling first."""
    ideas = ideas_between(MoveFacts(view, move), MoveFacts(view, rival))
    return list(dict.fromkeys(idea.theme for idea in ideas))


def ideas_between(own: MoveFacts, rival: MoveFacts) -> list[ThemeFound]:
    if own.rules.lowest_wins:  # every one of them is about winning points
        return []
    finders = [_safe_table, _enough, _primiera, _last_capture]
    if equal_comes_first(own.rules):
        finders += [_last_of_rank, _spariglio, _leads, _mulinello]
    found = [idea for find in finders for idea in find(own, rival)]
    return sorted(found, key=lambda idea: -idea.weight)


def _safe_table(own: MoveFacts, rival: MoveFacts) -> Iterator[ThemeFound]:
    risk, rivals_risk = own.sweep_risk, rival.sweep_risk
    if not (own.table and risk and rivals_risk) or risk.chance or not rivals_risk.chance:
        return
    weight = 0.1 + rivals_risk.chance
    if not own.threats.no_value_clears():
        if not own.board.face_up(own.board.to_move or 0):
            yield ThemeFound(MoveTheme.DEAD_TOTAL, weight)
    # Under a limit on captures, a low total may be safe only for being in many cards.
    elif own.rules.capture is Capture.EQUAL_OR_SUM and own.total > KING:
        yield ThemeFound(MoveTheme.ELEVEN, weight)
    elif own.rules.capture is Capture.FIFTEEN and not ACE <= FIFTEEN - own.total <= KING:
        yield ThemeFound(MoveTheme.SAFE_TOTALS, weight)


def _enough(own: MoveFacts, rival: MoveFacts) -> Iterator[ThemeFound]:
    for category in own.secured:
        if category not in rival.secured:
            is_count = category in (Category.CARDS, Category.COINS)
            yield ThemeFound(
                MoveTheme.ENOUGH if is_count else MoveTheme.PRIMIERA, 0.45, category=category
            )


def _primiera(own: MoveFacts, rival: MoveFacts) -> Iterator[ThemeFound]:
    category = Category(own.rules.prime)
    if not own.is_open(category):
        return
    more = len(own.sevens) - len(rival.sevens)
    extra = [card for card in own.sevens if card not in rival.won and card != SEVEN_OF_COINS]
    if more > 0 and extra:
        yield ThemeFound(MoveTheme.PRIMIERA, 0.3 * more, extra[0], len(own.sevens), category)
    elif more == 0 and own.rules.prime in (Prime.PRIMIERA, Prime.SETENTA):
        for value, weight in ((SEVEN - 1, 0.1), (ACE, 0.05)):
            mine, theirs = ([c for c in m.prime_gains if c.value == value] for m in (own, rival))
            extra = [card for card in mine if card not in rival.won]
            if len(mine) > len(theirs) and extra:
                yield ThemeFound(MoveTheme.PRIMIERA, weight, extra[0], category=category)
            if len(mine) != len(theirs):
                return


def _last_capture(own: MoveFacts, rival: MoveFacts) -> Iterator[ThemeFound]:
    if own.rules.leftovers is not Leftovers.LAST_CAPTURER:
        return
    theme = MoveTheme.LEFTOVERS if own.rules.capture is Capture.FIFTEEN else MoveTheme.LAST_CAPTURE
    if own.ending and rival.ending:
        if own.ending.last_capturer == own.side != rival.ending.last_capturer:
            left = len(own.ending.leftovers)
            if left or rival.ending.leftovers:
                yield ThemeFound(theme, 0.4, count=left)
        return
    plays_last = not own.board.stock_size and own.seat == own.board.dealer
    if plays_last and len(own.kept) == 1 and own.reserved and not rival.reserved:
        yield ThemeFound(theme, 0.4, own.kept[0])


def _last_of_rank(own: MoveFacts, rival: MoveFacts) -> Iterator[ThemeFound]:
    rivals_ranks = {card.value for card in rival.reserved}
    for card in own.reserved:
        if card.value not in rivals_ranks:
            yield ThemeFound(MoveTheme.LAST_OF_RANK, 0.22, card)
            return


def _spariglio(own: MoveFacts, rival: MoveFacts) -> Iterator[ThemeFound]:
    seating = own.board.seating
    if seating.sides != 2 or not own.kept:
        return
    before, mine, theirs = (len(unpaired_ranks(m.board)) for m in (own.view, own, rival))
    weight = 0.13 if own.rules.hand_size >= _LONG_HAND else 0.02
    if own.side == seating.side_of(own.board.dealer):
        if mine < theirs and mine <= before:
            yield ThemeFound(MoveTheme.SPARIGLIO, weight, count=mine - before)
    elif mine > max(before, theirs):
        yield ThemeFound(MoveTheme.SPARIGLIO, weight, count=mine - before)


def _leads(own: MoveFacts, rival: MoveFacts) -> Iterator[ThemeFound]:
    card, other = own.move.card, rival.move.card
    if own.won or rival.won or card.value == other.value:
        return
    held, rivals_held = (
        sum(c.value == each.value for c in own.view.hand) for each in (card, other)
    )
    if held > rivals_held and own.others_of(card.value) <= own.others_of(other.value):
        yield ThemeFound(MoveTheme.LONG_RANK, 0.1 * held, card, held)
    seating = own.board.seating
    partners = set(seating.seats_of(own.side)) - {own.seat}
    this_trick = own.view.board.played[-seating.players :]
    laid = [each.move.card for each in this_trick if each.seat in partners and not each.move.take]
    is_same_deal = len(own.view.hand) < own.rules.hand_size or own.board.deals_made == 1
    if is_same_deal and laid and laid[-1].value == card.value and own.others_of(card.value):
        yield ThemeFound(MoveTheme.PARTNER_CARD, 0.25, card)


def _mulinello(own: MoveFacts, rival: MoveFacts) -> Iterator[ThemeFound]:
    seating = own.board.seating
    if seating.sides != 2 or seating.players == 2 or not own.won:
        return
    if len(own.kept) < 2:  # the partner needs cards left to keep it turning
        return
    must_lay = own.replies is not None and not own.replies.chance
    if must_lay and len(own.table) <= 1 and rival.replies and rival.replies.chance:
        yield ThemeFound(MoveTheme.MULINELLO, 0.35)
