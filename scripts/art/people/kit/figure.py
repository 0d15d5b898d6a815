"""A character, cut into the layers that the game reads."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from scripts.art.kit import Drawing, Spot, moved, rectangle
from scripts.art.kit.svg import _document, _paths
from scripts.art.people.kit.body import TABLE_EDGE, Body
from scripts.art.people.kit.head import Head
from scripts.art.people.kit.looks import CALM, WINCING, Look, moods

WIDTH, HEIGHT = 360, 400
LOWEST = 376
CONTOUR = 1.5
_PIVOT = 50  # a head tilts about the top of the neck, this far below the eyes


@dataclass
class Figure:
    head: Head
    body: Body
    calm: Look = CALM
    stung: Look = WINCING
    size: float = 1.08  # of the head
    tilt: float = 0
    reach: float = 80  # from the eyes down to the nape, in the head's units
    medallion: tuple[float, float] = (-4, 98)  # its centre below the eyes, and its radius
    in_front: Drawing = field(default_factory=Drawing)  # of the head, without moving with it

    def files(self) -> Iterator[tuple[str, str]]:
        yield "body.svg", _svg(self._grounded())
        for mood, look in moods(self.calm, self.stung).items():
            yield f"head-{mood}.svg", _svg(self.head_layer(look))
        yield "hand.svg", _svg(self.body.hand, 0.9)
        yield "anchors.toml", self._anchors()

    def head_layer(self, look: Look) -> Drawing:
        clear = rectangle(-WIDTH, 0, WIDTH, HEIGHT).difference(self.body.art.silhouette())
        art = self._seated(self.head.behind, look).cropped(clear)
        art.place(self._seated(self.head.drawn(look), look))
        art.place(self.in_front)
        return art

    def _grounded(self) -> Drawing:
        """The body over the shadow that it casts on the cloth."""
        art, cloth = Drawing(), rectangle(-165, TABLE_EDGE, 165, LOWEST)
        shadow = moved(self.body.art.silhouette().buffer(2), 2, 4)
        art.fill(shadow.intersection(cloth), opacity=0.25)
        art.place(self.body.art)
        return art

    def _eyes(self) -> Spot:
        return self.body.build.lean, self.body.build.nape - self.reach * self.size

    def _seated(self, drawing: Drawing, look: Look) -> Drawing:
        art = Drawing()
        art.place(drawing.pivoted(self.tilt + look.tilt, (0, _PIVOT)), *self._eyes(), self.size)
        return art

    def _anchors(self) -> str:
        (x, y), grip, middle = self._eyes(), self.body.grip, WIDTH / 2
        below, radius = self.medallion
        return (
            f"grip = [{middle + grip[0]:.0f}, {grip[1]:.0f}]\n"
            f"face = [{middle + x + self.tilt:.0f}, {y + below:.0f}, {radius:.0f}]\n"
            f"mouth = [{middle + x + self.head.face.turn:.0f}, "
            f"{y + self.head.face.mouth_y * self.size:.0f}]\n"
            f"shoulders = {self.body.build.nape + 42:.0f}\n"
        )


def _svg(drawing: Drawing, contour: float = CONTOUR) -> str:
    sheet = Drawing()
    sheet.place(drawing, WIDTH / 2)
    return _document(WIDTH, HEIGHT, _paths(sheet, contour))
