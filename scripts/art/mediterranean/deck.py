"""Which drawing goes into which file of the Mediterranean deck."""

from collections.abc import Iterator

from scripts.art.kit import card_svg, sign_svg
from scripts.art.mediterranean import pips, signs
from scripts.art.mediterranean.aces import batons, coins, cups, swords
from scripts.art.mediterranean.courts import (
    king_of_batons,
    king_of_coins,
    king_of_cups,
    king_of_swords,
    knave_of_batons,
    knave_of_coins,
    knave_of_cups,
    knave_of_swords,
    knight_of_batons,
    knight_of_coins,
    knight_of_cups,
    knight_of_swords,
)

PIPS = {"D": pips.coins, "C": pips.cups, "S": pips.swords, "B": pips.batons}
SIGNS = {"D": signs.coins, "C": signs.cups, "S": signs.swords, "B": signs.batons}
PICTURES = {
    "1D": coins.draw,
    "8D": knave_of_coins.draw,
    "9D": knight_of_coins.draw,
    "10D": king_of_coins.draw,
    "1C": cups.draw,
    "8C": knave_of_cups.draw,
    "9C": knight_of_cups.draw,
    "10C": king_of_cups.draw,
    "1S": swords.draw,
    "8S": knave_of_swords.draw,
    "9S": knight_of_swords.draw,
    "10S": king_of_swords.draw,
    "1B": batons.draw,
    "8B": knave_of_batons.draw,
    "9B": knight_of_batons.draw,
    "10B": king_of_batons.draw,
}


def files() -> Iterator[tuple[str, str]]:
    """Each file's name, without its ending, and its SVG."""
    for suit, draw_pips in PIPS.items():
        for rank in range(1, 11):
            name = f"{rank}{suit}"
            yield name, card_svg(PICTURES[name]() if name in PICTURES else draw_pips(rank))
        yield f"sign-{suit}", sign_svg(SIGNS[suit]())
