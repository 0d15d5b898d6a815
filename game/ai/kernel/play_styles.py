"""What draws a kind of player to a move, for the coach's reading of the cards."""

from typing import Annotated, Final

from game.ai.kernel.cards import COINS, bit, digit_of, face_value
from game.ai.kernel.dialect import Flag, Int, Mask, Real, count, native, record
from game.ai.kernel.policy import rate_gain, rate_leftover
from game.ai.kernel.position import Position, is_sweep
from game.ai.kernel.survey import Policy

TRAITS: Final[Int] = 12


@record
class PlayStyle:
    weights: Annotated[list[Real], TRAITS]
    traits: Annotated[list[Real], TRAITS]  # of the move last noted


@native
def note_traits(
    style: PlayStyle, policy: Policy, position: Position, card: Int, take: Mask
) -> None:
    """Call `survey` first."""
    haul: Mask = take | bit(card) if take else 0
    laid: Mask = 0 if take else bit(card)
    has_twin: Flag = digit_of(policy.hand & ~bit(card), face_value(card)) != 0
    style.traits[0] = rate_gain(policy, position, card, take)
    style.traits[1] = rate_leftover(policy, position, card, take)
    style.traits[2] = take != 0
    style.traits[3] = count(take) > 1
    style.traits[4] = count(take)
    style.traits[5] = is_sweep(position, card, take)
    style.traits[6] = haul & position.rules.prize_cards != 0
    style.traits[7] = count(haul & COINS)
    style.traits[8] = haul & bit(card) & COINS != 0
    style.traits[9] = laid & position.rules.prize_cards != 0
    style.traits[10] = laid & COINS != 0
    style.traits[11] = laid != 0 and has_twin


@native
def styled_appeal(
    style: PlayStyle, policy: Policy, position: Position, card: Int, take: Mask
) -> Real:
    """The logarithm of the move's likelihood, but for a constant."""
    note_traits(style, policy, position, card, take)
    appeal = 0.0
    for trait in range(TRAITS):
        appeal += style.weights[trait] * style.traits[trait]
    return appeal
