"""The chance of winning the match, said to the player who moves."""

from game.i18n.figures import either
from game.i18n.language import _, percentage
from game.problem import N_

_ALMOST_NONE = 0.02
_NONE_FOUND = 0.0001  # the least that is given without proof, even where no guess wins
# Each from this chance upwards.
_IN_WORDS = {
    0.9: N_("You are very likely to win the match."),
    0.7: N_("You are likelier to win the match than to lose it."),
    0.3: "",
    0.1: N_("Winning the match will be hard, but it can be done."),
    0.0: N_("You have only a slim chance of winning the match."),
}


def tell_chance(win: float) -> str:
    """Empty in plain words, if neither side is well ahead."""
    if win == 1:
        return _("With best play, the match is yours.")
    if win == 0:
        return _("Against best play, the match is lost.")
    if win <= _NONE_FOUND:
        return _("No way to win the match has been found.")
    if win < _ALMOST_NONE:
        return _("You have almost no chance of winning the match.")
    in_words = next(words for least, words in _IN_WORDS.items() if win >= least)
    in_figures = _("Your chance of winning the match is {chance}.").format(chance=percent(win))
    return either(in_figures, in_words and _(in_words))


def percent(win: float) -> str:
    """0% and 100% are kept for what is sure."""
    share = round(100 * win) if win in (0, 1) else min(max(round(100 * win), 1), 99)
    return percentage(share)
