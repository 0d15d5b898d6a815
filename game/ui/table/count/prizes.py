"""What a match earned, as two pictures on the result."""

from collections.abc import Callable, Sequence

from game.controller.ending.prizes import Picture, Prize, best_of
from game.controller.phrases import Phrase
from game.controller.tour.progress import Star
from game.i18n.language import _, ngettext
from game.model.places import places
from game.ui.draw.theme import Style
from game.ui.widgets.base import Widget
from game.ui.widgets.buttons import Tile
from game.ui.widgets.faces import Face
from game.ui.widgets.household import name_of
from game.ui.widgets.label import CENTRE, Label
from game.ui.widgets.layout import Column, Flow, Row, Sized
from game.ui.widgets.postcards import Postcard
from game.ui.widgets.rewards import keepsake_picture, star

_CELL = 270  # design units of width for each, at most
_GAP = 24
_EARNER = 22

Say = Callable[[Phrase], str]


def tell_prizes(prizes: Sequence[Prize], say: Say) -> str:
    sentences = [_("New in the album")] if prizes else []
    for group in best_of(prizes):
        names, caption = ", ".join(map(name_of, group[0].people)), _caption(group, say, ", ")
        sentences.append(
            _("{name}: {value}").format(name=names, value=caption) if names else caption
        )
    return " ".join(Label(each).spoken() for each in (*sentences, _the_rest(prizes)) if each)


class PrizeRow(Tile):
    """The best two, and a line that counts the rest. It opens the album."""

    def __init__(
        self,
        prizes: Sequence[Prize],
        say: Say,
        width: float,
        size: float,
        album: Callable[[], object],
    ) -> None:
        cells = [_cell(group, say, size) for group in best_of(prizes)]
        share = min(_CELL, width / len(cells) - _GAP)
        row = Row([Sized(cell, share) for cell in cells], _GAP, stretch=True)
        rest = _the_rest(prizes)
        more = Label(rest, Style.TINY_BOLD, "quiet", CENTRE) if rest else None
        content = Column([Flow([row], align=CENTRE), more], 2)
        super().__init__(content, album, "album", padding=(0, 5), name=tell_prizes(prizes, say))


def _the_rest(prizes: Sequence[Prize]) -> str:
    count = len(prizes) - sum(map(len, best_of(prizes)))
    sentence = ngettext(
        "One more is waiting in the album.", "{count} more are waiting in the album.", count
    )
    return sentence.format(count=count) if count else ""


def _caption(group: Sequence[Prize], say: Say, between: str) -> str:
    return between.join(say(each.caption) for each in group)


def _cell(group: Sequence[Prize], say: Say, size: float) -> Widget:
    prize = group[0]
    pictures: list[Widget]
    match prize.picture:
        case Picture.KEEPSAKE:
            pictures = [keepsake_picture(prize.subject, size)]
        case Picture.CHARACTER:
            pictures = [Face(prize.subject, size)]
        case Picture.STAR:
            pictures = [star(size) for _each in group]
        case Picture.POSTCARD:
            pictures = [Postcard(places()[prize.subject], size * 1.5, size)]
    words = _("All three stars!") if len(group) == len(Star) else _caption(group, say, " · ")
    caption = Label(words, Style.SMALL_BOLD, align=CENTRE)
    earners = Flow([Face(each.portrait, _EARNER) for each in prize.people], 0, CENTRE)
    return Column([Flow(pictures, 2, CENTRE), caption, earners], 1)
