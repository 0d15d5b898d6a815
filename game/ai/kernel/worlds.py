"""Guesses at the hidden hands, each as likely as its holder's play in this deal makes it.

A player is taken to prefer better-rated moves, but to be capable of any: only the rules can
rule a hand out. Guesses come from a Metropolis chain that swaps two unseen cards at a time.
"""

from typing import Annotated, Final

from game.ai.kernel.captures import push_moves
from game.ai.kernel.cards import PACK_SIZE, bit, face_value, of_value
from game.ai.kernel.chance import Chance, random_below, random_fraction
from game.ai.kernel.dealing import declared_points
from game.ai.kernel.dialect import Flag, Int, Mask, Real, count, exp, lowest, native, record
from game.ai.kernel.parameters import MAX_SEATS
from game.ai.kernel.play_styles import PlayStyle, styled_appeal
from game.ai.kernel.policy import rate_move
from game.ai.kernel.position import Position
from game.ai.kernel.survey import Policy, survey

IN_STOCK: Final[Int] = MAX_SEATS
MAX_CLUES: Final[Int] = 20  # for each seat: the longest hand
AGAINST_THE_RULES: Final[Real] = 1e-9  # not 0, so that the chain can climb out of such a guess
SETTLING_SWEEPS: Final[Int] = 12


@record
class Worlds:
    chance: Chance
    temperature: Real  # points by which a move must be better to be e times as likely
    eagerness: Real  # points by which players may overrate any capture
    whim: Real  # the likelihood left to a move that makes no sense

    # The coach's reading mixes styles: each has its own `Worlds`, linked from the first.
    has_style: Flag
    style: PlayStyle
    style_shares: Annotated[list[Real], MAX_SEATS + 1]  # each holder's chance of having it
    has_next: Flag
    next: "Worlds"

    # The unseen cards: first those guessed to be in hands, then the stock.
    cards: Annotated[list[Int], PACK_SIZE]
    holders: Annotated[list[Int], PACK_SIZE]
    in_hands: Int
    unseen: Int
    guesses: Annotated[list[Mask], MAX_SEATS + 1]
    likelihoods: Annotated[list[Real], MAX_SEATS + 1]

    # A clue is a move seen: the odds on other moves instead, from known cards and from each guess.
    clues: Annotated[list[Int], MAX_SEATS + 1]
    known_odds: Annotated[list[Real], MAX_SEATS * MAX_CLUES]
    card_odds: Annotated[list[Real], MAX_SEATS * MAX_CLUES * PACK_SIZE]
    twins: Annotated[list[Mask], MAX_SEATS * MAX_CLUES]  # of the card played
    twin_factor: Annotated[list[Real], MAX_SEATS * MAX_CLUES]  # on the odds, if one is held
    barred: Annotated[list[Mask], MAX_SEATS + 1]  # would have had to capture
    shown: Annotated[list[Mask], MAX_SEATS + 1]  # played in this deal, or declared

    def __init__(self, chance: Chance) -> None:
        self.chance = chance


@native
def add_unseen(worlds: Worlds, card: Int, holder: Int) -> None:
    """Fill the hands before the stock."""
    worlds.cards[worlds.unseen] = card
    worlds.holders[worlds.unseen] = holder
    worlds.guesses[holder] |= bit(card)
    worlds.unseen += 1
    worlds.in_hands += holder != IN_STOCK


@native
def appeal_of(worlds: Worlds, policy: Policy, position: Position, card: Int, take: Mask) -> Real:
    if worlds.has_style:
        return styled_appeal(worlds.style, policy, position, card, take)
    return rate_move(policy, position, card, take) + (worlds.eagerness if take else 0.0)


@native
def odds_against(
    worlds: Worlds, policy: Policy, position: Position, cards: Mask, seen_rating: Real
) -> Real:
    """How much likelier than the move seen are the moves of these cards, together."""
    odds = 0.0
    first = push_moves(position, cards)
    for index in range(first, position.moves.size):
        take = position.moves.takes[index]
        rating = appeal_of(worlds, policy, position, position.moves.cards[index], take)
        odds += exp(min((rating - seen_rating) / worlds.temperature, 30.0))
    position.moves.size = first
    return odds


@native
def can_capture_with(position: Position, card: Int) -> Flag:
    first = push_moves(position, bit(card))
    position.moves.size = first
    return position.moves.takes[first] != 0


@native
def study_move(worlds: Worlds, policy: Policy, position: Position, card: Int, take: Mask) -> None:
    """Note what this move, about to be played, says about its player's hand."""
    seat = position.to_move
    known = position.hands[seat]
    if worlds.guesses[seat] == 0 or worlds.unseen == count(worlds.guesses[seat]):
        return
    clue = MAX_CLUES * seat + worlds.clues[seat]
    worlds.clues[seat] += 1
    survey(policy, position, known)
    alone = appeal_of(worlds, policy, position, card, take)
    worlds.known_odds[clue] = odds_against(worlds, policy, position, known, alone) - 1.0
    worlds.twins[clue] = of_value(face_value(card))
    worlds.twin_factor[clue] = 1.0
    for place in range(worlds.unseen):
        other = worlds.cards[place]
        survey(policy, position, known | bit(other))
        seen = appeal_of(worlds, policy, position, card, take)
        odds = odds_against(worlds, policy, position, bit(other), seen)
        if bit(other) & worlds.twins[clue]:
            worlds.twin_factor[clue] = exp((alone - seen) / worlds.temperature)
            odds /= worlds.twin_factor[clue]
        if position.rules.must_capture and can_capture_with(position, other) != (take != 0):
            odds = 0.0
            worlds.barred[seat] |= 0 if take else bit(other)
        worlds.card_odds[PACK_SIZE * clue + other] = odds


@native
def likelihood_of(worlds: Worlds, position: Position, holder: Int, guess: Mask) -> Real:
    likelihood = 1.0
    for clue in range(MAX_CLUES * holder, MAX_CLUES * holder + worlds.clues[holder]):
        odds = worlds.known_odds[clue]
        cards = guess
        while cards:
            odds += worlds.card_odds[PACK_SIZE * clue + lowest(cards)]
            cards &= cards - 1
        if guess & worlds.twins[clue]:
            odds *= worlds.twin_factor[clue]
        likelihood *= worlds.whim + 1.0 / (1.0 + odds)
    if guess & worlds.barred[holder]:
        for _ in range(count(guess & worlds.barred[holder])):
            likelihood *= AGAINST_THE_RULES
    # A hand that is still hidden was not one to declare. Part of a hand proves nothing.
    can_declare: Flag = position.rules.declarations and holder != IN_STOCK and guess != 0
    hand = guess | worlds.shown[holder]
    if can_declare and count(hand) == 3 and declared_points(position, hand):
        likelihood *= AGAINST_THE_RULES
    if worlds.has_style:
        likelihood *= worlds.style_shares[holder]
    if worlds.has_next:
        likelihood += likelihood_of(worlds.next, position, holder, guess)
    return likelihood


@native
def try_swap(worlds: Worlds, position: Position, here: Int, there: Int) -> None:
    one = worlds.holders[here]
    other = worlds.holders[there]
    if one == other:
        return
    both = bit(worlds.cards[here]) | bit(worlds.cards[there])
    for_one = likelihood_of(worlds, position, one, worlds.guesses[one] ^ both)
    for_other = likelihood_of(worlds, position, other, worlds.guesses[other] ^ both)
    before = worlds.likelihoods[one] * worlds.likelihoods[other]
    if for_one * for_other >= before * random_fraction(worlds.chance):
        worlds.cards[here], worlds.cards[there] = worlds.cards[there], worlds.cards[here]
        worlds.guesses[one] ^= both
        worlds.guesses[other] ^= both
        worlds.likelihoods[one] = for_one
        worlds.likelihoods[other] = for_other


@native
def next_world(worlds: Worlds, position: Position) -> None:
    # A lone hidden card or two would often stay put after a single try each.
    for _ in range(3 if worlds.in_hands <= 3 else 1):
        for here in range(worlds.in_hands):
            try_swap(worlds, position, here, random_below(worlds.chance, worlds.unseen))


@native
def settle_worlds(worlds: Worlds, position: Position) -> None:
    """Forget the arbitrary first guess. Call it once every move has been studied."""
    for holder in range(MAX_SEATS + 1):
        worlds.likelihoods[holder] = likelihood_of(worlds, position, holder, worlds.guesses[holder])
    for _ in range(SETTLING_SWEEPS):
        next_world(worlds, position)
