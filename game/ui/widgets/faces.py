"""People's faces in their round frames."""

from pygame import Rect

from game.model.characters import Mood
from game.model.faces import as_seated
from game.model.saved import SavedMatch
from game.ui.draw.sides import SIDE_COLOURS
from game.ui.draw.theme import Colour, Theme
from game.ui.people.medallions import medallion
from game.ui.widgets.base import Paint, Widget
from game.ui.widgets.layout import Row


class Face(Widget):
    def __init__(self, face: str, size: float, ring: Colour | None = None) -> None:
        super().__init__()
        self.face = face
        self._size = size
        self._ring = ring

    def width(self, theme: Theme) -> int:
        return theme.px(self._size)

    def height(self, theme: Theme, width: int) -> int:
        return min(width, theme.px(self._size))

    def draw(self, paint: Paint) -> None:
        """A character smiles at being pointed at."""
        pointed = [each.rect for each in (paint.hovered, paint.focused) if each]
        mood = Mood.PLEASED if Rect(self.rect).collidelist(pointed) >= 0 else Mood.CALM
        pixels = self.height(paint.theme, self.rect.width)
        ring = (self._ring,) if self._ring else ()
        paint.canvas.centred(medallion(self.face, pixels, mood, *ring), self.rect.center)


def side_faces(saved: SavedMatch, side: int, size: float) -> Row:
    seating, players = saved.match.record.seating, as_seated(saved.players)
    faces = [each.face for seat, each in enumerate(players) if seating.side_of(seat) == side]
    return Row([Face(face, size, SIDE_COLOURS[side]) for face in faces], 2)


def match_faces(saved: SavedMatch, size: float) -> Row:
    """Everyone at a match, partners together."""
    sides = range(saved.match.record.seating.sides)
    return Row([side_faces(saved, side, size) for side in sides], size / 6)
