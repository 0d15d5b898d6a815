"""What a game calls a sweep, the primiera and the coins, in each form that a sentence needs."""

from game.i18n.language import capitalised, pgettext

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
