"""The questions before a match is opened, where opening it is an aid."""

from collections.abc import Callable, Sequence

from game.controller.phrases import phrase
from game.controller.tour.progress import Star, with_cost
from game.i18n.card_names import CardNames
from game.i18n.language import _
from game.i18n.phrases import say
from game.problem import N_
from game.ui.shell.dialogs import Question
from game.ui.shell.scene import Shell

_GOING_BACK = N_(
    "This match has been played further. Going back counts as an aid, "
    "and only its first ending counts. The later moves are kept."
)
_SAME_CARDS = N_("A match of the tour has these same cards. Seeing them is an aid in that match.")


def going_back(shell: Shell, stars: Sequence[Star], play: Callable[[], object]) -> Question:
    return _question(
        shell, _("Go back to this moment?"), _GOING_BACK, stars, _("Play from there"), play
    )


def same_cards(shell: Shell, stars: Sequence[Star], play: Callable[[], object]) -> Question:
    return _question(shell, _("Use an aid?"), _SAME_CARDS, stars, _("Play"), play)


def _question(
    shell: Shell, title: str, why: str, stars: Sequence[Star], yes: str, play: Callable[[], object]
) -> Question:
    """Enter never gives up a star."""
    if not stars:
        return Question(shell, title, _(why), {yes: play, _("Cancel"): None})
    text = say(with_cost(phrase(why), stars), CardNames())
    return Question(shell, title, text, {_("Cancel"): None, yes: play})
