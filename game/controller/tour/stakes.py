"""What an aid would cost on the tour, and the words for it."""

from collections.abc import Sequence

from game.controller.history import History
from game.controller.phrases import Phrase, phrase
from game.controller.tour.progress import STAR_NAMES, Star, known_progress
from game.model.saved import SavedMatch
from game.model.tour import table_of
from game.problem import N_

_NEED_NO_AID = (Star.UNAIDED, Star.PLAYED_WELL)


def stars_lost_to_an_aid(saved: SavedMatch, history: History) -> list[Star]:
    """Those of the match's table that need unaided play, and that its player has yet to earn."""
    if (table := table_of(saved.occasion)) is None:
        return []
    earned = known_progress(history).stars_at(table)
    return [star for star in _NEED_NO_AID if star not in earned]


def with_cost(sentence: Phrase | None, stars: Sequence[Star]) -> Phrase:
    """The sentence, if any, and then one that names the one or two stars."""
    first, *others = (phrase(STAR_NAMES[each]) for each in stars)
    cost = phrase(N_("With an aid, the match cannot earn the star “{star}”."), star=first)
    if others:
        both = N_("With an aid, the match cannot earn the stars “{first}” and “{second}”.")
        cost = phrase(both, first=first, second=others[0])
    return phrase("{first}\n{second}", first=sentence, second=cost) if sentence else cost
