"""The things that the story hands over, and the corner of the map where they gather."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from pathlib import Path

from pygame import Rect, Vector2

from game.i18n.language import _, listed
from game.model.places import places
from game.model.story import gift_of, parting_from
from game.model.tour import stops
from game.resources import asset
from game.ui.draw.theme import Style
from game.ui.widgets.base import Paint, Widget
from game.ui.widgets.buttons import Icon, Tile
from game.ui.widgets.label import CENTRE, Label
from game.ui.widgets.layout import Column, Flow, Row, Sized
from game.ui.widgets.pictures import Drawing
from game.ui.widgets.rewards import earned_picture, picture_of

_ACROSS = 3


def thing_file(thing: str) -> Path:
    return asset("tour", "things", f"{thing}.svg")


def thing_picture(thing: str, size: float, *, is_earned: bool = True) -> Drawing:
    return earned_picture(thing_file(thing), size, is_earned=is_earned)


def _captioned(slot: Widget, place: str) -> Widget:
    name = Label(_(places()[place].name), Style.TINY_BOLD, "quiet", CENTRE, one_line=True)
    return Sized(Column([slot, name], 0), 76)


class Satchel(Tile):
    """Each place's gift, in pencil until it is `gathered`. Pressing it opens the story."""

    def __init__(
        self,
        gathered: Sequence[str],
        leaving: Callable[[], tuple[str, float] | None],
        action: Callable[[], object],
        *,
        is_tight: bool,
    ) -> None:
        self._gathered = gathered
        self._leaving = leaving
        size = 32 if is_tight else 68
        self._slots = {p: Drawing(size, size, partial(self._draw_slot, p)) for p in stops()}
        slots = [each if is_tight else _captioned(each, p) for p, each in self._slots.items()]
        rows = [Row(slots[at : at + _ACROSS], 4) for at in range(0, len(slots), _ACROSS)]
        title = Label(_("The story"), Style.TINY_BOLD if is_tight else Style.SMALL_BOLD)
        caption = Flow([Icon("book", 15 if is_tight else 20), title], 5, CENTRE)
        gifts = listed([_(parting_from(place).title) for place in gathered]) if gathered else ""
        name = _("{name}: {value}").format(name=title.text, value=gifts) if gifts else title.text
        gap = 2 if is_tight else 8
        content = Column([*rows, caption], gap)
        super().__init__(content, action, "story", padding=(8, 3 + gap), name=name)

    def draw_arriving(self, paint: Paint, signs: Mapping[str, Widget]) -> None:
        """The gift of the place just left, on its way here from that place's sign."""
        if (leaving := self._leaving()) and leaving[0] in self._gathered:
            place, share = leaving
            slot = self._slots[place].rect
            spot = Vector2(signs[place].rect.center).smoothstep(slot.center, share)
            paint.canvas.centred(
                picture_of(thing_file(gift_of(place)), slot.height), (spot.x, spot.y)
            )

    def _draw_slot(self, place: str, paint: Paint, area: Rect) -> None:
        leaving = self._leaving()
        is_here = place in self._gathered and not (leaving and leaving[0] == place)
        pencil = None if is_here else paint.theme.colours.brass
        paint.canvas.centred(
            picture_of(thing_file(gift_of(place)), area.height, pencil), area.center
        )
