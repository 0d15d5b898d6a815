"""The album's pages of keepsakes, and of the characters who have been beaten."""

from collections.abc import Collection

from pygame import Rect, Surface

from game.i18n.language import _
from game.model.characters import Character, Mood, characters
from game.model.keepsakes import Keepsake, keepsakes
from game.model.milestones import Milestone, MilestoneKind
from game.ui.draw.surface_cache import cached_surface
from game.ui.draw.theme import Colour, Style
from game.ui.people.medallions import medallion
from game.ui.scenes.album.mounts import Mount, rows_of, spreads
from game.ui.widgets.base import Paint, Widget
from game.ui.widgets.label import CENTRE, Label, heading, note
from game.ui.widgets.layout import Column, Row
from game.ui.widgets.pictures import Drawing
from game.ui.widgets.rewards import keepsake_picture, outline_of


class _Entry(Widget):
    """Says aloud what the eye gets from colour or pencil."""

    def __init__(self, content: Widget, is_earned: bool) -> None:
        super().__init__([content])
        self._is_earned = is_earned

    def spoken(self) -> str:
        state = _("Earned.") if self._is_earned else _("Not yet earned.")
        return f"{super().spoken()} {state}"


def keepsake_pages(kept: Collection[Milestone]) -> Widget:
    things = [
        _keepsake(each, MilestoneKind.KEEPSAKE.of(key) in kept) for key, each in keepsakes().items()
    ]
    faces = [
        _medallion(each, MilestoneKind.BEATEN.of(key) in kept) for key, each in characters().items()
    ]
    first, second = rows_of(faces, len(faces) // 2, 4)
    beaten = [
        Column([heading(_("Characters beaten")), first]),
        Column(
            [
                Row([note(_("Beat each one to win their medallion.")).growing(), heading(" ")]),
                second,
            ]
        ),
    ]
    when = note(_("Keepsakes come when a match is finished."))
    return Column([when, spreads(rows_of(things, 2, 8), beaten, gap=10)], 6)


def _keepsake(keepsake: Keepsake, is_earned: bool) -> Widget:
    picture = Mount(keepsake_picture(keepsake.id, 76, is_earned=is_earned), 3, is_filled=is_earned)
    name = Label(_(keepsake.name), Style.SMALL_BOLD, "accent" if is_earned else "quiet")
    how = Label(_(keepsake.how), Style.TINY, "text" if is_earned else "quiet")
    return _Entry(Row([picture, Column([name, how], 0).growing()], 10), is_earned)


def _medallion(character: Character, is_earned: bool) -> Widget:
    def draw(paint: Paint, area: Rect) -> None:
        size = min(area.size)
        if is_earned:
            paint.canvas.centred(medallion(character.id, size, Mood.PLEASED), area.center)
        else:
            paint.canvas.centred(
                _pencilled(character.id, size, paint.theme.colours.brass), area.center
            )

    name = Label(character.name, Style.TINY_BOLD, "text" if is_earned else "quiet", CENTRE)
    return _Entry(Column([Drawing(68, 68, draw), name], 2), is_earned)


@cached_surface(megabytes=4)
def _pencilled(face: str, pixels: int, pencil: Colour) -> Surface:
    return outline_of(medallion(face, pixels), pencil)
