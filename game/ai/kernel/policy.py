"""Judgement at a glance: rates a move in points, as a sum of trained terms.

It plays the imagined rounds, says how likely a player was to do what was seen, and breaks ties.
"""

from game.ai.kernel import terms
from game.ai.kernel.captures import push_moves, reachable_totals
from game.ai.kernel.cards import COINS, bit, digit_of, face_value, value_counts
from game.ai.kernel.dialect import Flag, Int, Mask, Real, count, lowest, native
from game.ai.kernel.hauls import UNREACHABLE, Hauls, haul_for
from game.ai.kernel.position import Position, ace_takes_all, is_sweep, play, total_of, value_of
from game.ai.kernel.survey import CARDS_OF_VALUES, Policy, list_hauls, survey, values_for, weight


@native
def worth_of(policy: Policy, cards: Mask) -> Real:
    worth = 0.0
    while cards:
        worth += policy.worth[lowest(cards)]
        cards &= cards - 1
    return worth


@native
def rate_table(
    policy: Policy, position: Position, hauls: Hauls, laid: Int, laid_worth: Real, kept: Mask
) -> Real:
    """What a table is worth to whoever leaves it: the next player's chances, then the mover's.

    It is that of `hauls`, plus a card of the value `laid` unless that is 0.
    """
    size: Int = hauls.size + (laid != 0)
    capturing = values_for(position, hauls.totals | hauls.totals << laid & 0x7FFF)
    sweeping: Int = values_for(position, 1 << min(hauls.total + laid, 15) & 0x7FFF)

    safe = 1.0
    threats = 0.0
    loss = 0.0
    values = capturing
    while values:
        value = lowest(values)
        values &= values - 1
        haul = haul_for(hauls, position.rules, value, laid, laid_worth)
        safe *= 1.0 - policy.holds[value]
        threats += policy.holds[value]
        loss += policy.holds[value] * (haul + policy.reply_worth[value])
    swept = 0.0
    if not position.rules.sweeps:
        sweeping = 0
    values = sweeping if position.to_play > 2 or position.rules.last_card_sweeps else 0
    while values:
        swept += policy.holds[lowest(values)]
        values &= values - 1

    rating: Real = weight(policy, terms.TABLE_BY_SIZE + min(size, 5) - 1)
    rating += weight(policy, terms.TABLE_WORTH) * (hauls.worth + laid_worth)
    rating += weight(policy, terms.SWEEP_RISK) * swept
    rating += weight(policy, terms.SWEEP_RISK_SQUARED) * swept * swept
    rating += weight(policy, terms.CAPTURE_RISK) * (1.0 - safe)
    rating += weight(policy, terms.ALL_LOSSES) * loss
    rating += weight(policy, terms.LIKELY_LOSS) * loss * (1.0 - safe) / (threats + 1e-9)
    rating += weight(policy, terms.BAIT) * threats * (size == 2)
    rating += weight(policy, terms.PARTNER_CAPTURE) * (capturing & policy.partner_values != 0)

    cards = kept & CARDS_OF_VALUES[capturing >> 1]
    if cards == 0:
        return rating
    rating += weight(policy, terms.OWN_CAPTURE) + weight(policy, terms.SAFE_CAPTURE) * safe
    rating += weight(policy, terms.TRAP) * threats * (size == 2)
    if cards & CARDS_OF_VALUES[sweeping >> 1]:
        rating += weight(policy, terms.OWN_SWEEP) * safe
    best = UNREACHABLE
    while cards:
        card = lowest(cards)
        cards &= cards - 1
        haul = haul_for(hauls, position.rules, face_value(card), laid, laid_worth)
        best = max(best, haul + policy.worth[card])
        rating += weight(policy, terms.EACH_OWN_CAPTURE)
    return rating + best * (weight(policy, terms.OWN_HAUL) + weight(policy, terms.SAFE_HAUL) * safe)


@native
def rate_leftover(policy: Policy, position: Position, card: Int, take: Mask) -> Real:
    """Rate what the move leaves on the table."""
    table = position.table ^ (take if take else bit(card))
    if table == 0:
        return 0.0
    kept = policy.hand & ~bit(card)
    if take:
        list_hauls(policy, position, policy.rest_hauls, table)
        rating = rate_table(policy, position, policy.rest_hauls, 0, 0.0, kept)
    else:
        laid = value_of(position, card)
        rating = rate_table(policy, position, policy.table_hauls, laid, policy.worth[card], kept)
    if ace_takes_all(position, table):
        loss = weight(policy, terms.ACE_LOSS) * worth_of(policy, table)
        rating += policy.holds[1] * (weight(policy, terms.ACE_RISK) + loss)
    return rating


@native
def rate_gain(policy: Policy, position: Position, card: Int, take: Mask) -> Real:
    """Rate what the move takes and gives up."""
    value = face_value(card)
    kept = policy.hand & ~bit(card)
    twins: Flag = digit_of(kept, value) != 0
    unseen_twins = digit_of(policy.unseen_counts, value)
    if take == 0:
        rating = weight(policy, terms.LAY_BY_VALUE + value - 1)
        rating += weight(policy, terms.LAID_WORTH) * policy.worth[card]
        rating += weight(policy, terms.LAID_TWIN) * twins
        rating += weight(policy, terms.LAID_UNSEEN_TWINS) * unseen_twins
    else:
        rating = weight(policy, terms.TAKE_BY_VALUE + value - 1) + worth_of(policy, take)
        rating += weight(policy, terms.USED_WORTH) * policy.worth[card]
        rating += weight(policy, terms.USED_TWIN) * twins
        rating += weight(policy, terms.SWEEP) * is_sweep(position, card, take)
        if position.to_play <= 2 * position.rules.players:
            last = weight(policy, terms.LAST_CAPTURE)
            last += weight(policy, terms.LEFTOVERS) * worth_of(policy, position.table ^ take)
            rating += last / position.to_play
        # Values left in odd numbers ("spariglio") work against the dealer's side.
        odd = count(value_counts(policy.live & ~take & ~bit(card)) & COINS)
        odd -= count(value_counts(policy.live) & COINS)
        dealers: Flag = position.rules.side_of[position.to_move] == position.rules.sides - 1
        rating += odd * weight(policy, terms.ODD_FOR_DEALER if dealers else terms.ODD_FOR_OTHERS)
    if not twins:
        chance_given_up = policy.holds[value] * (policy.reply_worth[value] + policy.worth[card])
        rating += weight(policy, terms.LAST_OF_ITS_VALUE) * chance_given_up
    return rating


@native
def rate_move(policy: Policy, position: Position, card: Int, take: Mask) -> Real:
    """Call `survey` first."""
    return rate_gain(policy, position, card, take) + rate_leftover(policy, position, card, take)


@native
def rate_hastily(policy: Policy, position: Position, card: Int, take: Mask) -> Real:
    """As by a player who takes whatever is going, and gives no thought to what is left."""
    urge = -1.0 if position.rules.lowest_wins else 1.0
    return rate_gain(policy, position, card, take) + (urge if take else 0.0)


@native
def play_in_view(position: Position, card: Int, take: Mask) -> None:
    """Play a move, and let the other players draw their conclusions."""
    seat = position.to_move
    if take == 0:
        position.passed_totals[seat] |= reachable_totals(position, position.table)
        position.laid_values[seat] |= 1 << face_value(card)
    elif take != position.table:
        position.passed_totals[seat] |= 1 << min(total_of(position, position.table), 15) & 0x7FFF
    play(position, card, take)


@native
def play_by_policy(policy: Policy, position: Position) -> None:
    hand = position.hands[position.to_move]
    first = push_moves(position, hand)
    best = first
    if position.moves.size > first + 1:
        survey(policy, position, hand)
        best_rating = UNREACHABLE
        is_hasty: Flag = policy.is_hasty[position.rules.side_of[position.to_move]]
        whims = policy.whims >> 4 * position.to_move
        for index in range(first, position.moves.size):
            card = position.moves.cards[index]
            take = position.moves.takes[index]
            if is_hasty:
                rating = rate_hastily(policy, position, card, take)
            else:
                rating = rate_move(policy, position, card, take)
            rating += policy.noise * digit_of(whims, face_value(card))
            if rating > best_rating:
                best = index
                best_rating = rating
    position.moves.size = first
    play_in_view(position, position.moves.cards[best], position.moves.takes[best])
