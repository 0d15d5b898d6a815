"""Seeded random numbers (SplitMix64), the same compiled or not."""

from typing import Final

from game.ai.kernel.dialect import Int, Mask, Real, native, record

ALL_BITS: Final[Mask] = 0xFFFF_FFFF_FFFF_FFFF
GOLDEN_STEP: Final[Mask] = 0x9E37_79B9_7F4A_7C15
FIRST_MIXER: Final[Mask] = 0xBF58_476D_1CE4_E5B9
SECOND_MIXER: Final[Mask] = 0x94D0_49BB_1331_11EB


@record
class Chance:
    state: Mask

    def __init__(self, seed: int) -> None:
        self.state = seed % (1 << 64)


@native
def random_bits(chance: Chance) -> Mask:
    chance.state = (chance.state + GOLDEN_STEP) & ALL_BITS
    bits = (chance.state ^ chance.state >> 30) * FIRST_MIXER & ALL_BITS
    bits = (bits ^ bits >> 27) * SECOND_MIXER & ALL_BITS
    return bits ^ bits >> 31


@native
def random_below(chance: Chance, limit: Int) -> Int:
    return (random_bits(chance) >> 32) * limit >> 32


@native
def random_fraction(chance: Chance) -> Real:
    steps: Int = random_bits(chance) >> 34
    return steps / 1073741824.0
