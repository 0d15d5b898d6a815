"""Every file of the French-suited deck, by name."""

from collections.abc import Iterator

from scripts.art.french.aces import ace
from scripts.art.french.courts import (
    jack_of_clubs,
    jack_of_diamonds,
    jack_of_hearts,
    jack_of_spades,
    king_of_clubs,
    king_of_diamonds,
    king_of_hearts,
    king_of_spades,
    queen_of_clubs,
    queen_of_diamonds,
    queen_of_hearts,
    queen_of_spades,
)
from scripts.art.french.double_head import court_card, jewelled_belt, livery_braid, pearl_ribbon
from scripts.art.french.pips import LAYOUTS, number_card
from scripts.art.french.suits import CLUBS, DIAMONDS, HEARTS, SPADES, SUITS, index_sign
from scripts.art.kit import card_svg, sign_svg
from scripts.art.kit.palette import BLUE, GREEN, RED

GIRDLES = {"jack": livery_braid, "queen": pearl_ribbon, "king": jewelled_belt}
# Each court's figure and the colour of its girdle and cloak.
COURTS = {
    ("jack", HEARTS): (jack_of_hearts.figure, BLUE),
    ("jack", DIAMONDS): (jack_of_diamonds.figure, RED),
    ("jack", CLUBS): (jack_of_clubs.figure, RED),
    ("jack", SPADES): (jack_of_spades.figure, RED),
    ("queen", HEARTS): (queen_of_hearts.figure, RED),
    ("queen", DIAMONDS): (queen_of_diamonds.figure, BLUE),
    ("queen", CLUBS): (queen_of_clubs.figure, GREEN),
    ("queen", SPADES): (queen_of_spades.figure, RED),
    ("king", HEARTS): (king_of_hearts.figure, RED),
    ("king", DIAMONDS): (king_of_diamonds.figure, BLUE),
    ("king", CLUBS): (king_of_clubs.figure, GREEN),
    ("king", SPADES): (king_of_spades.figure, BLUE),
}


def files() -> Iterator[tuple[str, str]]:
    """Each file's name, without its ending, and its SVG."""
    for suit in SUITS:
        yield f"1-{suit.name}", card_svg(ace(suit))
        for number in LAYOUTS:
            yield f"{number}-{suit.name}", card_svg(number_card(suit, number), contour=0.6)
        for rank, girdle in GIRDLES.items():
            figure, tone = COURTS[rank, suit]
            card = court_card(figure(), suit, girdle(tone), tone)
            yield f"{rank}-{suit.name}", card_svg(card, contour=0)
        yield f"sign-{suit.name}", sign_svg(index_sign(suit), contour=0)
