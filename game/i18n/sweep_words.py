"""What a game calls a sweep, in each form that a translated sentence may need."""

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
