"""What a game calls the primiera and the point for coins, in each form that a sentence may need."""

from game.i18n.language import capitalised, pgettext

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
