"""Why a set of names is no deck, in a sentence that says what to do about it."""

from collections.abc import Sequence

from game.engine.cards import PACK, Card
from game.model.names import one_line
from game.problem import N_, Problem
from game.storage.decks.fitting import Fit

_MOST_GAPS = 4
_MOST_VERSIONS = 3  # different numbers of pictures to a card
_NOT_IN_A_PACK_OF_32 = [card for card in PACK if 2 <= card.value <= 6]


class MissingCards(Problem):
    def __init__(self, cards: Sequence[Card], *, french_suits: bool = False) -> None:
        if len(cards) == 1:
            super().__init__(N_("The deck has no picture for {card}."), card=cards[0])
        else:
            template = N_("The deck has no picture for {card}, and lacks {count} cards in all.")
            super().__init__(template, card=cards[0], count=len(cards))
        self.cards = cards
        self.french_suits = french_suits


class Nameless(Problem):
    def __init__(self) -> None:
        super().__init__(
            N_(
                "These names do not say which card is which. Give each picture its rank and suit, "
                "such as “7d.png” or “Re di coppe.jpg”, or number them 1 to 40, a suit at a time."
            )
        )


def check_complete(fit: Fit, pictures: int) -> None:
    missing = [card for card in PACK if card not in fit.paths]
    if missing == _NOT_IN_A_PACK_OF_32:
        raise Problem(N_("This is a pack of 32 cards. The game needs the 2, 3, 4, 5 and 6 too."))
    # A few names look like cards by chance, as a camera's numbers do.
    if 2 * len(fit.paths) < min(pictures, len(PACK)) or not fit.paths:
        raise Nameless
    times = [len(paths) for paths in fit.paths.values()]
    is_haphazard = min(times.count(1), len(times) - times.count(1)) > _MOST_GAPS
    if (fit.suits_guessed or is_haphazard) and len(missing) > _MOST_GAPS:
        raise Nameless
    if len(set(times)) > _MOST_VERSIONS:  # in a large heap, chance supplies every card
        raise Nameless
    if missing:
        raise MissingCards(missing, french_suits=fit.lexicon.is_french)


def doubled(card: Card, fit: Fit) -> Problem:
    problem = Problem(
        N_("The deck has two pictures for {card}: {file} and {other}."),
        card=card,
        file=one_line(fit.paths[card][0]),
        other=one_line(fit.paths[card][1]),
    )
    problem.french_suits = fit.lexicon.is_french
    return problem
