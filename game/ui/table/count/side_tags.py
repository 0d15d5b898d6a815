"""A side on paper: its faces, and its name on its colour with its mark."""

from collections.abc import Sequence

from pygame import Rect

from game.engine.seating import Side
from game.model.characters import Mood
from game.model.faces import as_seated
from game.model.saved import SavedMatch
from game.ui.draw.sides import SIDE_COLOURS, side_mark
from game.ui.draw.text import Type
from game.ui.draw.theme import Style, Theme
from game.ui.people.medallions import medallion
from game.ui.widgets.base import Paint, Widget

FACE_STEP = 0.8  # of a face's width, from one partner to the next
_WHITE = (255, 255, 255)
_PADDING = 5


def faces_of(saved: SavedMatch, side: Side) -> list[str]:
    players = as_seated(saved.players)
    return [players[seat].face for seat in saved.match.record.seating.seats_of(side)]


class Faces(Widget):
    def __init__(
        self, faces: Sequence[str], side: Side, size: float, mood: Mood = Mood.CALM
    ) -> None:
        super().__init__()
        self._mood = mood
        self._faces = faces
        self._side = side
        self._size = size

    def width(self, theme: Theme) -> int:
        return theme.px(self._size * (1 + FACE_STEP * (len(self._faces) - 1)))

    def height(self, theme: Theme, width: int) -> int:
        return theme.px(self._size)

    def draw(self, paint: Paint) -> None:
        pixels = paint.theme.px(self._size)
        for place, face in enumerate(self._faces):
            x = self.rect.centerx + (place - (len(self._faces) - 1) / 2) * pixels * FACE_STEP
            picture = medallion(face, pixels, self._mood, SIDE_COLOURS[self._side])
            paint.canvas.centred(picture, (x, self.rect.centery))


class SideTag(Widget):
    def __init__(self, text: str, side: Side, style: Style) -> None:
        super().__init__()
        self.text = text
        self._side = side
        self._style = style

    def width(self, theme: Theme) -> int:
        return Type.of(theme, self._style).width(self.text) + self._around(theme) + theme.px(8)

    def height(self, theme: Theme, width: int) -> int:
        type_, lines = self._set(theme, width)
        return len(lines) * type_.line_height + theme.px(5)

    def spoken(self) -> str:
        return f"{self.text}."

    def draw(self, paint: Paint) -> None:
        theme, canvas = paint.theme, paint.canvas
        type_, lines = self._set(theme, self.rect.width)
        words, mark = max(map(type_.width, lines)), self._mark(theme)
        tag = Rect(0, 0, words + self._around(theme) + theme.px(8), self.rect.height)
        tag.width = min(tag.width, self.rect.width)
        tag.center = self.rect.center
        edge = _WHITE if theme.high_contrast else None
        canvas.box(tag, SIDE_COLOURS[self._side], theme.px(11), edge, theme.px(1))
        left = tag.centerx - (words + mark + theme.px(4)) / 2
        canvas.centred(side_mark(self._side, mark, _WHITE), (left + mark / 2, tag.centery))
        for number, line in enumerate(lines):
            y = tag.centery + (number - (len(lines) - 1) / 2) * type_.line_height
            canvas.centred(type_.render(line, _WHITE), (left + mark + theme.px(4) + words / 2, y))

    def _mark(self, theme: Theme) -> int:
        return theme.px(self._style.size * 0.8)

    def _around(self, theme: Theme) -> int:
        return self._mark(theme) + theme.px(4 + 2 * _PADDING)

    def _set(self, theme: Theme, width: int) -> tuple[Type, tuple[str, ...]]:
        """Smaller before it wraps, and cut short rather than take a third line."""
        type_, room = Type.of(theme, self._style), max(1, width - self._around(theme))
        type_ = type_.fitted(max(self.text.split(" "), key=type_.width), room)
        first, *rest = type_.wrap(self.text, room)
        return type_, (first, type_.shortened(" ".join(rest), room)) if rest else (first,)
