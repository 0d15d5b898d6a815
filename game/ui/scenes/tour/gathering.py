"""Characters side by side at a place's table, with things standing on it."""

from collections.abc import Iterable, Mapping, Sequence

from pygame import Rect

from game.model.characters import Mood
from game.model.places import places
from game.ui.draw.scenery import postcard
from game.ui.people.figures import BODY, HAND, layer_of
from game.ui.people.stances import WATCHFUL, Gaze
from game.ui.scenes.tour.satchel import thing_file
from game.ui.widgets.base import Paint
from game.ui.widgets.pictures import Drawing
from game.ui.widgets.rewards import picture_of

_TABLE_IN_VIEW, _TABLE_ON_SHEET = 0.8, 0.85  # where its far edge is, from the top
_SHEET_WIDTH, _SHOULDER_TO_SHOULDER = 0.9, 0.6  # of a sheet's height
_THING, _AMONG_OTHERS = 0.5, 0.4  # of a sheet's height


def pleased(ids: Iterable[str]) -> dict[str, Mood | None]:
    return dict.fromkeys(ids, Mood.PLEASED)


class Gathering(Drawing):
    """`moods` runs from the left. Someone with no mood has a chair, but is not there yet."""

    def __init__(
        self,
        place: str,
        moods: Mapping[str, Mood | None],
        height: float,
        things: Sequence[str] = (),
        speaker: str = "",
    ) -> None:
        super().__init__(0, height, self._draw_people)
        self._place = places()[place]
        self._moods = moods
        self._things = things
        self._speaker = speaker

    def x_of(self, character: str) -> float:
        return self._x_at(list(self._moods).index(character), len(self._moods))

    @property
    def _step(self) -> float:
        return min(self.rect.height * 0.95, self.rect.width / (len(self._moods) + 0.4))

    def _x_at(self, number: float, count: int) -> float:
        return self.rect.centerx + (number - (count - 1) / 2) * self._step

    def _draw_people(self, paint: Paint, area: Rect) -> None:
        canvas = paint.canvas
        canvas.image(postcard(self._place, area.size), area.topleft)
        height = round(min(area.height * 0.92, self._step / _SHOULDER_TO_SHOULDER))
        top = area.y + area.height * _TABLE_IN_VIEW - height * _TABLE_ON_SHEET
        with canvas.clipped(area):
            for character, mood in self._moods.items():
                left = self.x_of(character) - height * _SHEET_WIDTH / 2
                for layer in self._layers(character, mood) if mood else ():
                    picture, (across, down) = layer_of(character, layer, height)
                    canvas.image(picture, (left + across, top + down))
        self._draw_things(paint, height)
        canvas.box(area, None, paint.theme.px(2), paint.theme.colours.brass, paint.theme.px(1))

    def _layers(self, character: str, mood: Mood) -> list[str]:
        """Those who listen look at the speaker."""
        eyes = []
        if self._speaker not in ("", character) and mood in WATCHFUL:
            is_left = self.x_of(self._speaker) < self.x_of(character)
            eyes = [f"eyes-{mood}-{Gaze.LEFT if is_left else Gaze.RIGHT}"]
        return [BODY, f"head-{mood}", *eyes, HAND]

    def _draw_things(self, paint: Paint, sheet: int) -> None:
        """Between the people, so that no face is hidden."""
        count = len(self._things)
        size = round(sheet * (_THING if count == 1 else _AMONG_OTHERS))
        shift = 0.5 * (count % 2 == len(self._moods) % 2)
        for number, thing in enumerate(self._things):
            spot = (self._x_at(number + shift, count), self.rect.bottom - size * 0.54)
            paint.canvas.centred(picture_of(thing_file(thing), size), spot)
