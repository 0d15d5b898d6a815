"""Judgement at a glance: rates a move in points, from the mover's hand and the public cards.

It plays the imagined rounds, says how likely a player was to do what was seen, and breaks ties.
"""

from math import exp as slow_exp
from typing import Annotated, Final

from game.ai.kernel import terms
from game.ai.kernel.captures import push_moves
from game.ai.kernel.cards import (
    COINS,
    GRANDE,
    KING_OF_COINS,
    NAPOLA_START,
    PACK_SIZE,
    PRIME_VALUE,
    SEVEN_OF_COINS,
    SEVENS,
    WHOLE_PACK,
    bit,
    digit_of,
    face_value,
    value_counts,
)
from game.ai.kernel.dialect import Flag, Int, Mask, Real, count, lowest, native, record
from game.ai.kernel.position import (
    Position,
    ace_takes_all,
    is_sweep,
    play,
    uncaptured,
    value_of,
)

UNREACHABLE: Final[Real] = -1000.0

# What one more card does to the chance of winning a race, at `41 * cards left + lead`.
RACE_STAKE: Final[Annotated[list[Real], 41 * 41]] = [
    slow_exp(-lead * lead / (2.4 * left)) / left**0.5 if 0 < left >= lead else 0.0
    for left in range(41)
    for lead in range(41)
]
# The cards of the same suit that are at least as good in a primiera.
AS_PRIME: Final[Annotated[list[Mask], PACK_SIZE]] = [
    sum([1 << other for other in range(own % 4, 40, 4) if PRIME_VALUE[other] >= PRIME_VALUE[own]])
    for own in range(PACK_SIZE)
]


@record
class Policy:
    weights: Annotated[list[Real], 2 * terms.TERMS]  # before the last three tricks, then in them
    noise: Real
    whims: Mask  # random bits that lean this imagined round's players towards some values

    # Set by `survey` for one turn.
    phase: Int
    hand: Mask
    live: Mask  # not yet captured
    unseen_counts: Mask
    worth: Annotated[list[Real], PACK_SIZE]  # of the cards in the hand and on the table
    holds: Annotated[list[Real], 11]  # by value: the chance that the next player has one
    reply_worth: Annotated[list[Real], 11]  # by value: of the card that player would use

    # Set by `list_hauls` for one table: by total, the worth of the best cards that make it.
    hauls: Annotated[list[Real], 15]


@native
def weight(policy: Policy, term: Int) -> Real:
    return policy.weights[policy.phase + term]


@native
def race_stake(position: Position, side: Int, cards: Mask, live: Mask) -> Real:
    rival: Int = 0
    for other in range(position.rules.sides):
        if other != side:
            rival = max(rival, count(position.piles[other] & cards))
    return RACE_STAKE[41 * count(live & cards) + abs(count(position.piles[side] & cards) - rival)]


@native
def is_still_whole(position: Position, run: Mask, live: Mask) -> Flag:
    """Whether one side can still collect all these cards."""
    for side in range(position.rules.sides):  # noqa: SIM110 (a generator is a Python object)
        if run & ~live & ~position.piles[side] == 0:
            return True
    return False


@native
def coin_prize(policy: Policy, position: Position, card: Int) -> Real:
    """What this coin is worth apart from the race for most coins."""
    prize = 0.0
    if card == SEVEN_OF_COINS or (card == KING_OF_COINS and position.rules.re_bello):
        prize += weight(policy, terms.POINT_CARD)
    if face_value(card) <= position.rules.napola_limit:
        run = NAPOLA_START | COINS & (bit(card) - 1)
        if is_still_whole(position, run, policy.live):
            missing = count(run & policy.live | bit(card))
            term = terms.NAPOLA_CARD if bit(card) & NAPOLA_START else terms.NAPOLA_EXTENSION
            prize += weight(policy, term) / missing
    if position.rules.grande and bit(card) & GRANDE:
        whole: Flag = is_still_whole(position, GRANDE, policy.live)
        prize += whole * weight(policy, terms.GRANDE_CARD) / count(GRANDE & policy.live)
    return prize


@native
def survey(policy: Policy, position: Position, hand: Mask) -> None:
    """Take stock before rating the moves of this hand."""
    policy.phase = terms.TERMS if position.to_play <= 3 * position.rules.players else 0
    policy.hand = hand
    live = policy.live = uncaptured(position)
    side = position.rules.side_of[position.to_move]
    own = position.piles[side]
    theirs = WHOLE_PACK & ~live & ~own

    plain = weight(policy, terms.ANY_CARD)
    if position.rules.cards_point:
        plain += weight(policy, terms.CARDS_RACE) * race_stake(position, side, WHOLE_PACK, live)
    coin = weight(policy, terms.COIN)
    coin += weight(policy, terms.COINS_RACE) * race_stake(position, side, COINS, live)
    seven = weight(policy, terms.SEVEN)
    seven += weight(policy, terms.SEVENS_RACE) * race_stake(position, side, SEVENS, live)
    if own & SEVENS == 0 or theirs & SEVENS == 0:
        seven += weight(policy, terms.SEVENS_UNSPLIT) * count(SEVENS & ~live)
    if own & COINS == 0 or theirs & COINS == 0:
        coin += weight(policy, terms.COINS_UNSPLIT) * count(COINS & ~live)
    # Lesser cards decide the primiera only while neither side runs away with the sevens.
    lesser = 0.0
    if position.rules.primiera or position.rules.setenta or position.rules.barmila:
        is_close: Flag = count(own & SEVENS) < 3 and count(theirs & SEVENS) < 3
        lesser = 1.0 if is_close else weight(policy, terms.PRIME_SETTLED)

    cards = hand | position.table
    while cards:
        card = lowest(cards)
        cards &= cards - 1
        worth = plain + (seven if bit(card) & SEVENS else 0.0)
        if bit(card) & COINS:
            worth += coin + coin_prize(policy, position, card)
        betters: Int = (own & AS_PRIME[card] == 0) + (theirs & AS_PRIME[card] == 0)
        prime = weight(policy, terms.PRIME_BY_VALUE + (card >> 2))
        policy.worth[card] = worth + lesser * betters * prime

    unseen = live & ~hand & ~position.table
    survey_replies(policy, position, unseen, plain, coin)
    if unseen & SEVENS:
        prize = weight(policy, terms.POINT_CARD) if unseen & bit(SEVEN_OF_COINS) else 0.0
        policy.reply_worth[7] += seven + prize / count(unseen & SEVENS)


@native
def survey_replies(
    policy: Policy, position: Position, unseen: Mask, plain: Real, coin: Real
) -> None:
    """Count what the next player may hold."""
    players = position.rules.players
    held = (position.in_hands + players - 2) // players
    if held == 0 and position.to_play > 1:
        held = position.rules.later_hand_size
    pool = count(unseen)
    holds_one_of: Annotated[list[Real], 5] = [0.0, 0.0, 0.0, 0.0, 0.0]
    lacks = 1.0
    for copies in range(min(4, pool)):
        lacks *= max(0, pool - held - copies) / (1.0 * (pool - copies))
        holds_one_of[copies + 1] = 1.0 - lacks
    share_of: Annotated[list[Real], 5] = [0.0, 1.0, 0.5, 0.33, 0.25]
    policy.unseen_counts = value_counts(unseen)
    for value in range(1, 11):
        copies = digit_of(policy.unseen_counts, value)
        policy.holds[value] = holds_one_of[copies]
        policy.reply_worth[value] = plain + coin * share_of[copies] * (digit_of(unseen, value) & 1)


@native
def worth_of(policy: Policy, cards: Mask) -> Real:
    worth = 0.0
    while cards:
        worth += policy.worth[lowest(cards)]
        cards &= cards - 1
    return worth


@native
def list_hauls(policy: Policy, position: Position, table: Mask) -> Int:
    """Fill `hauls` for this table, and return the totals that can be made, as bits."""
    within: Int = 0x7FFF if position.rules.by_fifteen else 0x7FF
    totals: Int = 1
    for total in range(1, 15):
        policy.hauls[total] = UNREACHABLE
    policy.hauls[0] = 0.0
    while table:
        card = lowest(table)
        table &= table - 1
        value = value_of(position, card)
        worth = policy.worth[card]
        for total in range(14 if position.rules.by_fifteen else 10, value - 1, -1):
            policy.hauls[total] = max(policy.hauls[total], policy.hauls[total - value] + worth)
        totals |= totals << value & within
    return totals ^ 1


@native
def rate_table(policy: Policy, position: Position, table: Mask, kept: Mask) -> Real:
    """What leaving this table is worth: the next player's chances, then the mover's own."""
    totals = list_hauls(policy, position, table)
    table_total: Int = 0
    table_worth = 0.0
    size: Int = 0
    cards = table
    while cards:
        table_total += value_of(position, lowest(cards))
        table_worth += policy.worth[lowest(cards)]
        size += 1
        cards &= cards - 1

    safe = 1.0
    threats = 0.0
    loss = 0.0
    swept = 0.0
    own_haul = 0.0
    own_sweep: Flag = False
    own_captures: Int = 0
    first_way: Int = not position.rules.by_value
    last_way: Int = position.rules.by_fifteen
    while totals:
        total = lowest(totals)
        totals &= totals - 1
        for by_fifteen in range(first_way, last_way + 1):
            value = 15 - total if by_fifteen else total
            if value > 10:
                continue
            holds = policy.holds[value]
            haul = policy.hauls[total]
            safe *= 1.0 - holds
            threats += holds
            loss += holds * (haul + policy.reply_worth[value])
            if total == table_total:
                swept += holds
            mine = digit_of(kept, value)
            if mine:
                own_haul = max(own_haul, haul + policy.worth[4 * value - 4 + lowest(mine)])
                own_sweep = own_sweep or total == table_total
                own_captures += 1
    if position.to_play == 2 and not position.rules.last_card_sweeps:
        swept = 0.0

    rating = weight(policy, terms.TABLE_BY_SIZE + min(size, 5) - 1)
    rating += weight(policy, terms.SWEEP_RISK) * swept
    rating += weight(policy, terms.SWEEP_RISK_SQUARED) * swept * swept
    rating += weight(policy, terms.CAPTURE_RISK) * (1.0 - safe)
    rating += weight(policy, terms.ALL_LOSSES) * loss
    rating += weight(policy, terms.LIKELY_LOSS) * loss * (1.0 - safe) / (threats + 1e-9)
    rating += weight(policy, terms.TABLE_WORTH) * table_worth
    rating += own_haul * (weight(policy, terms.OWN_HAUL) + weight(policy, terms.SAFE_HAUL) * safe)
    rating += own_captures * weight(policy, terms.OWN_CAPTURES)
    rating += own_sweep * safe * weight(policy, terms.OWN_SWEEP)
    if size == 2:
        rating += weight(policy, terms.BAIT) * threats
    if ace_takes_all(position, table):
        ace_loss = weight(policy, terms.ACE_RISK) + weight(policy, terms.ACE_LOSS) * table_worth
        rating += policy.holds[1] * ace_loss
    return rating


@native
def rate_move(policy: Policy, position: Position, card: Int, take: Mask) -> Real:
    """Call `survey` first."""
    value = face_value(card)
    kept = policy.hand & ~bit(card)
    twins: Flag = digit_of(kept, value) != 0
    unseen_twins = digit_of(policy.unseen_counts, value)
    if take == 0:
        table = position.table | bit(card)
        rating = weight(policy, terms.LAY_BY_VALUE + value - 1)
        rating += weight(policy, terms.LAID_WORTH) * policy.worth[card]
        rating += weight(policy, terms.LAID_TWIN) * twins
        rating += weight(policy, terms.LAID_UNSEEN_TWINS) * unseen_twins
    else:
        table = position.table ^ take
        rating = weight(policy, terms.TAKE_BY_VALUE + value - 1) + worth_of(policy, take)
        rating += weight(policy, terms.USED_WORTH) * policy.worth[card]
        rating += weight(policy, terms.USED_TWIN) * twins
        rating += weight(policy, terms.SWEEP) * is_sweep(position, card, take)
        if position.to_play <= 2 * position.rules.players:
            last = weight(policy, terms.LAST_CAPTURE)
            last += weight(policy, terms.LEFTOVERS) * worth_of(policy, table)
            rating += last / position.to_play
        # Values left in odd numbers ("spariglio") work against the dealer's side.
        odd = count(value_counts(policy.live & ~take & ~bit(card)) & COINS)
        odd -= count(value_counts(policy.live) & COINS)
        dealers: Flag = position.rules.side_of[position.to_move] == position.rules.sides - 1
        rating += odd * weight(policy, terms.ODD_FOR_DEALER if dealers else terms.ODD_FOR_OTHERS)
    if table:
        rating += rate_table(policy, position, table, kept)
    return rating


@native
def play_by_policy(policy: Policy, position: Position) -> None:
    hand = position.hands[position.to_move]
    first = push_moves(position, hand)
    best = first
    if position.moves.size > first + 1:
        survey(policy, position, hand)
        best_rating = UNREACHABLE
        for index in range(first, position.moves.size):
            card = position.moves.cards[index]
            rating = rate_move(policy, position, card, position.moves.takes[index])
            rating += policy.noise * digit_of(
                policy.whims >> 4 * position.to_move, face_value(card)
            )
            if rating > best_rating:
                best = index
                best_rating = rating
    position.moves.size = first
    play(position, position.moves.cards[best], position.moves.takes[best])
