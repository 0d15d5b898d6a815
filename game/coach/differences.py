"""The respects in which one move does better than another, where points are wanted.

A merit is always true of the one move and not of the other. The search alone decides which is best.
"""

from collections.abc import Iterator
from dataclasses import replace

from game.coach.advice import Difference, Motive, Reason
from game.coach.card_points import (
    CARD,
    COIN,
    POINT,
    SEVEN_WORTH,
    breaks_a_set,
    completes_a_set,
    is_prize,
    lines_of,
    prize_of,
    worth_of,
)
from game.coach.move_facts import MoveFacts
from game.coach.openings import capture_opened
from game.coach.plans import (
    capture_prepared,
    hand_kept,
    laid_in_time,
    pair_led,
    seven_kept,
    sweep_prepared,
)
from game.coach.themes import MoveTheme, ThemeFound, ideas_between
from game.engine.cards import SEVEN, SEVEN_OF_COINS, Card, Suit
from game.engine.moves import FIFTEEN, equal_comes_first
from game.engine.rules import AcePower, Bonuses
from game.engine.scoring import Category

_SWEEP = 1.25  # told before a card worth a point
_A_SET = 3.0
_ABOUT_WINNINGS = (MoveTheme.ENOUGH, MoveTheme.PRIMIERA, MoveTheme.LAST_OF_RANK)
_LOWEST_SWEPT = 5  # where captures make 15


def differences(own: MoveFacts, rival: MoveFacts) -> list[Difference]:
    """Return the ways in which the move beats its rival, the weightiest first."""
    ideas = ideas_between(own, rival)
    finders = [_sweep_made]
    if rival.can_still_make(own.move):  # so what it wins comes either way
        ideas = [idea for idea in ideas if idea.theme not in _ABOUT_WINNINGS]
    else:
        finders += [_prizes_won, _counts_won, _all_sevens_won]
    found = [told_idea(idea, own, rival) for idea in ideas]
    if own.goes_on:
        finders += [_sweep_left, _cards_exposed, _captures_left, hand_kept, capture_prepared]
        finders += [capture_opened, _safer_lay, sweep_prepared, pair_led, seven_kept, laid_in_time]
    found += [each for find in finders for each in find(own, rival)]
    return sorted(found, key=lambda each: -each.weight)


def sweep_risked(move: MoveFacts) -> Reason | None:
    # Spares listing every reply to each of a crowded table's hundreds of moves.
    is_too_much = move.total >= FIFTEEN and move.rules.ace is AcePower.NONE
    if is_too_much or not (move.goes_on and move.table):
        return None
    threat = move.threats.sweepers()
    if not threat.chance:
        return None
    motive = Motive.NEXT_CAN_SWEEP if threat.chance == 1 else Motive.UNSEEN_CAN_SWEEP
    return Reason(motive, count=threat.unseen, total=move.total)


def seven_exposed(move: MoveFacts) -> Reason | None:
    return _exposed(move, SEVEN_OF_COINS) if is_prize(move, SEVEN_OF_COINS) else None


def _exposed(move: MoveFacts, card: Card) -> Reason | None:
    threat = move.risk_to(card)
    if not (threat and threat.chance):
        return None
    motive = Motive.NEXT_CAN_TAKE_CARD if threat.chance == 1 else Motive.UNSEEN_CAN_TAKE_CARD
    return Reason(motive, card, count=threat.unseen)


def _more_exposed(move: MoveFacts, other: MoveFacts) -> Reason | None:
    """The risk to the card laid, unless the other move's card runs as much."""
    mine, theirs = (each.risk_to(each.move.card) for each in (move, other))
    is_no_worse = mine and theirs and mine.chance <= theirs.chance
    return None if is_no_worse else _exposed(move, move.move.card)


def told_idea(idea: ThemeFound, own: MoveFacts, rival: MoveFacts) -> Difference:
    merit, fault = _motives_of(idea, own)
    told = Reason(merit, idea.card, category=idea.category, count=idea.count, total=own.total)
    if idea.theme in (MoveTheme.ELEVEN, MoveTheme.DEAD_TOTAL, MoveTheme.SAFE_TOTALS):
        return Difference(idea.weight, told, sweep_risked(rival))
    if merit is Motive.LAST_OF_RANK and idea.card in rival.move.take:
        fault = Motive.TAKES_TOO_SOON
    if merit is Motive.TAKES_SEVENS and idea.card in rival.kept:
        fault = Motive.HOLDS_CARD
    if merit is Motive.ONLY_YOU_PAIR:
        return Difference(idea.weight, told, _more_exposed(rival, own))
    if idea.theme is MoveTheme.MULINELLO:
        return Difference(idea.weight, told, _replies_left(rival))
    return Difference(idea.weight, told, fault and Reason(fault, idea.card, category=idea.category))


def _motives_of(idea: ThemeFound, own: MoveFacts) -> tuple[Motive, Motive | None]:
    match idea.theme:
        case MoveTheme.ELEVEN:
            return Motive.ELEVEN, None
        case MoveTheme.DEAD_TOTAL:
            return Motive.DEAD_TOTAL, None
        case MoveTheme.SAFE_TOTALS:
            return Motive.UNDER_FIVE if own.total < _LOWEST_SWEPT else Motive.OVER_FOURTEEN, None
        case MoveTheme.LAST_OF_RANK if idea.card == own.move.card:
            return Motive.ONLY_YOU_PAIR, None
        case MoveTheme.LAST_OF_RANK:
            return Motive.LAST_OF_RANK, None
        case MoveTheme.MULINELLO:
            return Motive.MULINELLO, None
        case MoveTheme.LONG_RANK:
            return Motive.LONG_RANK, Motive.SHORT_RANK
        case MoveTheme.PARTNER_CARD:
            return Motive.RETURNS_PARTNERS_CARD, Motive.IGNORES_PARTNERS_CARD
        case MoveTheme.SPARIGLIO if idea.count > 0:
            return Motive.UNPAIRS, Motive.LEAVES_PAIRED
        case MoveTheme.SPARIGLIO:
            return Motive.PAIRS_AGAIN if idea.count else Motive.KEEPS_PAIRED, Motive.LEAVES_UNPAIRED
        case MoveTheme.LAST_CAPTURE | MoveTheme.LEFTOVERS if idea.card:
            return Motive.KEEPS_LAST_CAPTURE, None
        case MoveTheme.LAST_CAPTURE | MoveTheme.LEFTOVERS:
            merit = Motive.LEFTOVERS if idea.count else Motive.LAST_CAPTURE
            return merit, Motive.LOSES_LAST_CAPTURE
        case MoveTheme.PRIMIERA if idea.count:
            return Motive.TAKES_SEVENS, Motive.TAKES_FEWER_SEVENS
        case MoveTheme.PRIMIERA if idea.card:
            return Motive.IMPROVES_PRIME, Motive.FORGOES_PRIME
        case MoveTheme.PRIMIERA | MoveTheme.ENOUGH:
            return Motive.SETTLES_POINT, Motive.LEAVES_POINT_OPEN


def _sweep_made(own: MoveFacts, rival: MoveFacts) -> Iterator[Difference]:
    if own.sweeps and not rival.sweeps:
        yield Difference(_SWEEP, Reason(Motive.SWEEPS), Reason(Motive.FORGOES_SWEEP))


def _prizes_won(own: MoveFacts, rival: MoveFacts) -> Iterator[Difference]:
    mine, theirs = (
        [card for card in each.won if prize_of(own, card) is Category.ACES_AND_COURTS]
        for each in (own, rival)
    )
    if len(mine) > max(1, len(theirs)):
        merit = Reason(Motive.TAKES_SCORERS, category=Category.ACES_AND_COURTS, count=len(mine))
        yield Difference(len(mine) - len(theirs), merit, Reason(Motive.TAKES_FEWER_SCORERS))
    for card in own.won:
        is_counted = card in mine and (len(mine) > 1 or theirs)
        if card in rival.won or is_counted or not is_prize(own, card):
            continue
        if card != own.move.card:
            share, motive, fault = 0.8, Motive.TAKES_CARD, Motive.LEAVES_CARD
        else:
            share, motive = 0.6, Motive.BANKS_CARD
            fault = Motive.HOLDS_CARD if card in rival.kept else Motive.LAYS_CARD
        merit, worth = _about(own, motive, card), worth_of(own, card)
        if completes_a_set(own, card):
            made = Reason(Motive.COMPLETES_SET, category=merit.prize)
            merit, worth = replace(merit, outcome=made), _A_SET
        elif breaks_a_set(own, card):
            merit = replace(merit, outcome=Reason(Motive.BREAKS_SET, category=merit.prize))
        yield Difference(share * worth, merit, _about(own, fault, card))


def _all_sevens_won(own: MoveFacts, rival: MoveFacts) -> Iterator[Difference]:
    mine, theirs = (sum(c.value == SEVEN for c in e.board.piles[e.side]) for e in (own, rival))
    if own.rules.bonuses is not Bonuses.NONE and mine == len(Suit) > theirs:
        motives = Motive.COMPLETES_SET, Motive.LEAVES_POINT_OPEN
        yield Difference(POINT, *(Reason(each, category=Category.ALL_SEVENS) for each in motives))


def _about(position: MoveFacts, motive: Motive, card: Card) -> Reason:
    """Names what the card counts for, unless that is only the most coins or sevens."""
    prize, prime = prize_of(position, card), Category(position.rules.prime)
    is_for_the_prime = card.suit is not Suit.COINS and prime in lines_of(position, card)
    if not prize and is_for_the_prime and prime is not Category.SEVENS and position.is_open(prime):
        prize = prime
    return Reason(motive, card, prize=prize)


def _counts_won(own: MoveFacts, rival: MoveFacts) -> Iterator[Difference]:
    nothing = None if rival.won else Reason(Motive.TAKES_NOTHING)
    more = len(own.coins) - len(rival.coins)
    if more > 0 and own.is_open(Category.COINS):
        merit = Reason(Motive.TAKES_COINS, count=len(own.coins))
        if len(own.coins) == 1:
            merit = Reason(Motive.TAKES_COIN, own.coins[0])
        fault = Reason(Motive.TAKES_FEWER_COINS if rival.coins else Motive.TAKES_NO_COINS)
        yield Difference(COIN * more, merit, nothing or fault)
    more = len(own.won) - len(rival.won)
    if len(own.move.take) == 1 and not rival.won:
        # That a pair is two cards goes without saying. What counts is that it might not keep.
        card = own.move.take[0]
        if (risk := rival.risk_to(card)) and risk.chance and own.is_open(Category.CARDS):
            yield Difference(
                CARD * more * risk.chance, Reason(Motive.TAKES_IT_FIRST, card), nothing
            )
    elif more > 0 and own.is_open(Category.CARDS):
        fewer = Reason(Motive.TAKES_FEWER_CARDS, count=len(rival.won))
        merit = Reason(Motive.TAKES_CARDS, count=len(own.won))
        yield Difference(CARD * more, merit, nothing or fewer)


def _sweep_left(own: MoveFacts, rival: MoveFacts) -> Iterator[Difference]:
    risk, rivals_risk = own.sweep_risk, rival.sweep_risk
    if not (own.table and risk and rivals_risk) or risk.chance >= rivals_risk.chance:
        return
    motive = Motive.FEWER_UNSEEN_SWEEP if risk.chance else Motive.NEXT_CANNOT_SWEEP
    merit = Reason(motive, count=risk.unseen, total=own.total, against=rivals_risk.unseen)
    weight = (rivals_risk.chance - risk.chance) * (1.5 if risk.chance else 1.0)
    yield Difference(weight, merit, sweep_risked(rival))


def _cards_exposed(own: MoveFacts, rival: MoveFacts) -> Iterator[Difference]:
    for card in rival.table:
        worth, theirs = worth_of(own, card), rival.risk_to(card)
        if not worth or not theirs:
            continue
        if card in own.kept:
            # A coin laid in place of a seven is no coin saved.
            saved = worth - (0.0 if own.won else worth_of(own, own.move.card))
            if saved > 0 and (theirs.chance or own.rules.lowest_wins):
                kept, laid = (
                    _about(own, each, card) for each in (Motive.KEEPS_CARD, Motive.LAYS_CARD)
                )
                # What a capture wins is more to the point than the plain card that it keeps.
                share = 0.5 if own.won and not is_prize(own, card) else 1.0
                yield Difference(share * saved * (0.3 + 0.7 * theirs.chance), kept, laid)
        elif worth >= COIN and (mine := own.risk_to(card)) and mine.chance < theirs.chance:
            merit = Motive.FEWER_UNSEEN_TAKE_CARD if mine.chance else Motive.NEXT_CANNOT_TAKE_CARD
            fault = Motive.NEXT_CAN_TAKE_CARD if theirs.chance == 1 else Motive.UNSEEN_CAN_TAKE_CARD
            yield Difference(
                1.3 * worth * (theirs.chance - mine.chance),
                replace(_about(own, merit, card), count=mine.unseen, against=theirs.unseen),
                replace(_about(own, fault, card), count=theirs.unseen),
            )


def _safer_lay(own: MoveFacts, rival: MoveFacts) -> Iterator[Difference]:
    mine, theirs = (each.risk_to(each.move.card) for each in (own, rival))
    is_last, has_pair = (
        not own.others_of(own.move.card.value),
        rival.others_of(rival.move.card.value),
    )
    if (
        mine
        and theirs
        and is_last
        and has_pair
        and not own.is_from_a_pair
        and equal_comes_first(own.rules)
    ):
        yield Difference(2 * CARD, Reason(Motive.NOBODY_PAIRS), _more_exposed(rival, own))
    if mine and theirs and mine.chance < theirs.chance < 1:
        card = rival.move.card
        yield Difference(
            2 * CARD * (1 - mine.unseen / theirs.unseen),
            Reason(Motive.SAFER_TO_LAY, count=mine.unseen, against=theirs.unseen),
            Reason(Motive.UNSEEN_CAN_TAKE_CARD, card, count=theirs.unseen),
        )


def _captures_left(own: MoveFacts, rival: MoveFacts) -> Iterator[Difference]:
    """An empty table, or a smaller choice of replies that all sweep, is no case of this."""
    if not (own.table and rival.table):
        return
    mine, theirs = (each.threats.capture_by(SEVEN) for each in (own, rival))
    sevens_count = own.rules.prime_point and not own.board.wild  # a wild seven plays as another
    lays_one = not rival.won and rival.move.card.value == SEVEN  # which is plainer to say
    if sevens_count and not lays_one and mine and theirs and theirs.chance and not mine.chance:
        stake = SEVEN_WORTH * own.is_open(Category(own.rules.prime))
        stake += (SEVEN_OF_COINS in own.unseen) / max(1, theirs.unseen)
        reply = next(each for each in rival.threats.captures_open() if each.card.value == SEVEN)
        merit, fault = Reason(Motive.NOTHING_FOR_A_SEVEN), Reason(Motive.OPENS_CAPTURE, reply=reply)
        yield Difference(stake * theirs.chance, merit, fault)
    risk, rivals_risk = own.sweep_risk, rival.sweep_risk
    if not (risk and rivals_risk) or risk.chance > rivals_risk.chance:
        return
    mine, theirs = own.replies, rival.replies
    if mine and theirs and mine.chance < theirs.chance:
        motive = Motive.FEWER_UNSEEN_CAPTURE if mine.chance else Motive.NEXT_CANNOT_CAPTURE
        fewer = 1 - mine.unseen / max(1, theirs.unseen)
        weight = 0.05 * fewer if mine.chance else 0.1 + 0.35 * theirs.chance
        merit = Reason(motive, count=mine.unseen, against=theirs.unseen)
        yield Difference(weight, merit, _replies_left(rival))


def _replies_left(move: MoveFacts) -> Reason | None:
    if not move.replies:
        return None
    motive = Motive.NEXT_CAN_CAPTURE if move.replies.chance == 1 else Motive.MORE_UNSEEN_CAPTURE
    return Reason(motive, count=move.replies.unseen)
