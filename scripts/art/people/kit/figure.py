"""A character, cut into the layers that the game reads."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from scripts.art.kit import Drawing, Spot, merge, rectangle
from scripts.art.kit.marks import Fill
from scripts.art.kit.svg import TOLERANCE, _document, _paths
from scripts.art.people.kit.arms import arm_layer, hand_of, on_the_cloth
from scripts.art.people.kit.body import Body
from scripts.art.people.kit.eyes import WHITE_OF_EYE
from scripts.art.people.kit.gestures import Manner, free_arm, other_arm
from scripts.art.people.kit.head import Head
from scripts.art.people.kit.looks import CALM, GAZES, WINCING, Look, moods

WIDTH, HEIGHT = 360, 400
ARM_HEIGHT = 480  # an arm has a longer sheet, to reach over the table
CONTOUR = 1.5
_ARM_TOLERANCE = 0.26  # there are many arms, so their files are kept small
_PIVOT = 50  # a head tilts about the top of the neck, this far below the eyes


@dataclass
class Figure:
    head: Head
    body: Body
    manner: Manner
    calm: Look = CALM
    stung: Look = WINCING
    size: float = 1.08  # of the head
    tilt: float = 0
    reach: float = 80  # from the eyes down to the nape, in the head's units
    medallion: tuple[float, float] = (-4, 98)  # its centre below the eyes, and its radius

    def files(self) -> Iterator[tuple[str, str]]:
        body, looks = self.body, moods(self.calm, self.stung)
        yield "trunk.svg", _svg(body.art)
        yield "props.svg", _svg(on_the_cloth(body.props), 0.9)
        yield "laid-aside.svg", _svg(on_the_cloth(body.laid_aside), 0.9)
        yield "fingers.svg", _svg(hand_of(body, body.holding_arm)[1], 0.9)
        for mood, look in looks.items():
            yield f"head-{mood}.svg", _svg(self.head_layer(look))
        for mood in ("calm", "pleased"):
            for name, gaze in GAZES.items():
                eyes = _only_the_eyes(self.head_layer(replace(looks[mood], gaze=gaze)))
                yield f"eyes-{mood}-{name}.svg", _svg(eyes, 0)
        for prefix, arms in (("arm", free_arm), ("other", other_arm)):
            for name, arm in arms(body, self.manner, self._eyes()).items():
                layer = arm_layer(body, arm)
                yield f"{prefix}-{name}.svg", _svg(layer, 0, ARM_HEIGHT, _ARM_TOLERANCE)
        yield "anchors.toml", self._anchors()

    def head_layer(self, look: Look) -> Drawing:
        clear = rectangle(-WIDTH, 0, WIDTH, HEIGHT).difference(self.body.art.silhouette())
        art = self._seated(self.head.behind, look).cropped(clear)
        art.place(self._seated(self.head.drawn(look), look))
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
        arms = free_arm(self.body, self.manner, (x, y))
        lifted, raised = (self.body.along_hand(arms[name], 40) for name in ("lift", "raise"))
        carrying = ", ".join(f'"{name}"' for name, arm in arms.items() if arm.holding)
        return (
            f"grip = [{middle + grip[0]:.0f}, {grip[1]:.0f}]\n"
            f"face = [{middle + x + self.tilt:.0f}, {y + below:.0f}, {radius:.0f}]\n"
            f"mouth = [{middle + x + self.head.face.turn:.0f}, "
            f"{y + self.head.face.mouth_y * self.size:.0f}]\n"
            f"shoulders = {self.body.build.nape + 42:.0f}\n"
            f"free_side = {self.body.free_arm.side}\n"
            f"lifted = [{middle + lifted[0]:.0f}, {lifted[1]:.0f}]\n"
            f"raised = [{middle + raised[0]:.0f}, {raised[1]:.0f}]\n"
            f"carrying = [{carrying}]\n"
            f"cheer_tempo = {self.manner.cheer.tempo}\n"
            f"despair_tempo = {self.manner.despair.tempo}\n"
        )


def _only_the_eyes(head: Drawing) -> Drawing:
    """The whites and all that lies on them, to be laid over the same head looking elsewhere."""
    whites = [m for m in head.marks if isinstance(m, Fill) and m.colour == WHITE_OF_EYE]
    area, eyes = merge(*(mark.shape for mark in whites)), Drawing()
    for mark in head.marks[head.marks.index(whites[0]) :]:
        if isinstance(mark, Fill) and not mark.edge:
            # Solid ink runs past the whites to hide their edge; a tint must not be laid twice.
            shape = mark.shape.intersection(area.buffer(1.2) if mark.opacity == 1 else area)
            eyes.marks.append(replace(mark, shape=shape))
    return eyes


def _svg(
    drawing: Drawing, contour: float = CONTOUR, height: int = HEIGHT, tolerance: float = TOLERANCE
) -> str:
    sheet = Drawing()
    sheet.place(drawing, WIDTH / 2)
    return _document(WIDTH, height, _paths(sheet, contour, tolerance))
