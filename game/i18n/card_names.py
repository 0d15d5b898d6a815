"""What cards are called with the deck in use, and a sweep or a point in the game being played.

A name comes with its article and a suit with its preposition, so that each language
settles gender and elision in its catalogue: "l’as d’épées", "la sota de oros".
"""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Self

from game.engine.cards import ACE, KING, KNAVE, KNIGHT, SEVEN_OF_COINS, Card, Suit
from game.i18n.language import _, capitalised, listed, pgettext
from game.problem import N_
from game.rulesets.catalogue import RuleSet

_SUITS = {
    "coins": (N_("coins"), N_("of coins")),
    "cups": (N_("cups"), N_("of cups")),
    "swords": (N_("swords"), N_("of swords")),
    "batons": (N_("batons"), N_("of batons")),
    "diamonds": (N_("diamonds"), N_("of diamonds")),
    "hearts": (N_("hearts"), N_("of hearts")),
    "spades": (N_("spades"), N_("of spades")),
    "clubs": (N_("clubs"), N_("of clubs")),
}
_RANKS = {
    "ace": N_("the ace"),
    "knave": N_("the Knave"),
    "knight": N_("the Knight"),
    "jack": N_("the Jack"),
    "queen": N_("the Queen"),
    "king": N_("the King"),
}
_ANY_OF_RANK = {
    "ace": N_("an ace"),
    "knave": N_("a Knave"),
    "knight": N_("a Knight"),
    "jack": N_("a Jack"),
    "queen": N_("a Queen"),
    "king": N_("a King"),
}


@dataclass(frozen=True, slots=True)
class CardNames:
    """Mediterranean suits, or French ones if `french_coins` says which stands for the coins."""

    french_coins: str | None = None
    french_eight: str = "jack"
    sweep: str = "scopa"
    primiera: str = "primiera"
    coins_point: str = "coins"
    players: tuple[str, ...] = ()  # by seat, where the coach may call them by name

    @classmethod
    def of(cls, rule_set: RuleSet, *, french_suits: bool = False) -> Self:
        names = cls(None, "jack", rule_set.sweep, rule_set.primiera, rule_set.coins_point)
        if french_suits:
            coins, eight = rule_set.french_coins, rule_set.french_eight
            return replace(names, french_coins=coins, french_eight=eight)
        return names

    def among(self, players: tuple[str, ...]) -> Self:
        return replace(self, players=players)

    def player(self, seat: int) -> str:
        """Empty if the seat has no name that a third person's verb can follow."""
        return self.players[seat] if self.players and self.players[seat] != _("You") else ""

    def fill(self, translated: str, /, **values: object) -> str:
        """`format`, with the game's own words too. Braces in a value stay as they are."""
        points = point_words(self.primiera, self.coins_point, self.suit(Suit.COINS))
        return translated.format_map(sweep_words(self.sweep) | points | values)

    def suit_id(self, suit: Suit) -> str:
        if self.french_coins is None:
            return suit.name.lower()
        batons = "diamonds" if self.french_coins == "clubs" else "clubs"
        return (self.french_coins, "hearts", "spades", batons)[suit]

    def rank_id(self, value: int) -> str:
        if self.french_coins is None:
            eight, nine = "knave", "knight"
        else:
            eight, nine = self.french_eight, "jack" if self.french_eight == "queen" else "queen"
        return {ACE: "ace", KNAVE: eight, KNIGHT: nine, KING: "king"}.get(value, str(value))

    def suit(self, suit: Suit) -> str:
        """As in "coins"."""
        return _(_SUITS[self.suit_id(suit)][0])

    def rank(self, card: Card) -> str:
        """As in "the 4" or "the King"."""
        named = _RANKS.get(self.rank_id(card.value))
        return _(named) if named else _("the {number}").format(number=card.value)

    def any_of_rank(self, card: Card) -> str:
        """As in "a 4" or "a King"."""
        named = _ANY_OF_RANK.get(self.rank_id(card.value))
        return _(named) if named else _("a {number}").format(number=card.value)

    def card(self, card: Card) -> str:
        """As in "the 4 of cups"."""
        if card == SEVEN_OF_COINS and self.french_coins is None:
            return pgettext("the card's own name", "the 7 of coins")
        if card == SEVEN_OF_COINS and self.french_coins == "diamonds" and self.sweep == "scopa":
            return pgettext("the card's own name, in Italy's games", "the 7 of diamonds")
        of_suit = _(_SUITS[self.suit_id(card.suit)][1])
        return pgettext("card", "{rank} {of_suit}").format(rank=self.rank(card), of_suit=of_suit)

    def short(self, card: Card) -> str:
        """By its rank, except the seven of coins, which no player calls just a 7."""
        return self.card(card) if card == SEVEN_OF_COINS else self.rank(card)

    def cards(self, cards: Iterable[Card]) -> str:
        return listed([self.card(card) for card in cards])


# By placeholder, the context under which the catalogues decline a rule set's `sweep`.
SWEEP_FORMS = {
    "sweep": "a sweep’s name",
    "sweeps": "a sweep’s name, plural",
    "a_sweep": "a sweep’s name, after “a”",
    "the_sweep": "a sweep’s name, after “the”",
    "of_sweep": "a sweep’s name, after “of”",
}


def sweep_words(word: str) -> dict[str, str]:
    """By placeholder. One that starts with a capital, such as `Sweeps`, gives a capital."""
    forms = {slot: pgettext(context, word) for slot, context in SWEEP_FORMS.items()}
    return forms | {capitalised(slot): capitalised(text) for slot, text in forms.items()}


# By placeholder, the context under which the catalogues decline a rule set's word.
PRIMIERA_FORMS = {"primiera": "the primiera’s name"}
COINS_POINT_FORMS = {
    "coins_point": "the point for coins, as a heading",
    "the_coins_point": "the point for coins, after “the”",
}


def point_words(primiera: str, coins_point: str, coins: str) -> dict[str, str]:
    """By placeholder, as `sweep_words`. The point for coins may be named after the suit `coins`."""
    forms = {slot: pgettext(context, primiera) for slot, context in PRIMIERA_FORMS.items()}
    for slot, context in COINS_POINT_FORMS.items():
        forms[slot] = pgettext(context, coins_point).format(coins=coins)
    return forms | {capitalised(slot): capitalised(text) for slot, text in forms.items()}
