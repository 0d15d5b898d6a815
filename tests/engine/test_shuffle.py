"""The shuffle is frozen and fair."""

from collections import Counter
from itertools import count

import pytest

from game.engine.cards import PACK, parse_cards
from game.engine.opening import is_thrown_in
from game.engine.shuffle import pack_for_round, shuffled_pack
from tests.engine.positions import TWO, rules_of

# By deal code, round and attempt. Saved matches rely on these: never update them.
GOLDEN_PACKS = {
    (0, 0, 0): "10B 9S 8B 7S 3B 1S 8D 5D 5C 1B 10C 5B 9B 6C 3S 10D 4C 1C 1D 7D "
    "6B 7B 6D 5S 9D 8S 10S 2D 4B 6S 7C 2S 2B 3D 2C 9C 8C 3C 4S 4D",
    (1, 2, 3): "2C 5B 7B 10D 6S 8S 1B 2B 6B 8D 4D 9S 6D 1D 7S 3B 9B 7C 8B 3C "
    "2S 2D 10C 4C 10B 10S 9C 4B 8C 3S 7D 5S 1C 5C 3D 9D 4S 6C 1S 5D",
    (2**60 - 1, 0, 0): "10D 1B 4D 9S 3D 8D 4C 9C 1C 3B 6B 8C 7D 10C 10S 5C 10B 2B 7C 6S "
    "5B 9B 6D 2S 7B 3C 4B 8B 5S 1S 4S 2D 5D 9D 8S 2C 7S 3S 1D 6C",
}


@pytest.mark.parametrize("key", GOLDEN_PACKS)
def test_golden_packs(key):
    assert shuffled_pack(*key) == parse_cards(GOLDEN_PACKS[key])


@pytest.mark.parametrize("varying", ["deal_code", "round_index"])
def test_every_card_is_as_likely_in_every_position(varying):
    packs, size = 8000, len(PACK)
    seen = Counter()
    for number in range(packs):
        seen.update(enumerate(shuffled_pack(**{"deal_code": 7, "round_index": 0, varying: number})))
    expected = packs / size
    chi_square = sum(
        (seen[place, card] - expected) ** 2 / expected for place in range(size) for card in PACK
    )
    # Rows and columns both have fixed sums, which leaves 39 × 39 degrees of freedom.
    freedom = (size - 1) ** 2
    assert abs(chi_square * (size - 1) / size - freedom) < 4 * (2 * freedom) ** 0.5


def test_a_pack_that_is_thrown_in_gives_way_to_the_next_attempt():
    rules = rules_of("scopa-italiana")
    code = next(code for code in count() if is_thrown_in(rules, shuffled_pack(code, 0)[6:10]))
    assert pack_for_round(rules, TWO, code, 0) == shuffled_pack(code, 0, attempt=1)
    assert pack_for_round(rules_of("scopa"), TWO, code, 0) == shuffled_pack(code, 0)
