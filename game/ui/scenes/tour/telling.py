"""The story, told a line at a time, and the list from which any chapter is heard again."""

from collections.abc import Callable, Sequence
from functools import partial

from pygame import Rect, Surface

from game.i18n.language import _
from game.model.characters import Mood, characters
from game.model.story import Chapter
from game.ui.draw.surface_cache import cached_surface
from game.ui.draw.svg import rasterised
from game.ui.draw.theme import Colour, Style, Theme
from game.ui.scenes.tour.gathering import Gathering
from game.ui.scenes.tour.satchel import thing_picture
from game.ui.shell.scene import Dialog, Shell
from game.ui.widgets.base import Paint, Widget
from game.ui.widgets.buttons import Button, Tile
from game.ui.widgets.faces import Face
from game.ui.widgets.label import CENTRE, Label
from game.ui.widgets.layout import Column, Grid, Padded, Row

_TAIL = 22  # design units


class Bubble(Padded):
    """What one of a gathering says, under it. It is as high as any of `others` would need."""

    def __init__(
        self, gathering: Gathering, who: str, text: str, style: Style, others: Sequence[str] = ()
    ) -> None:
        self._name = Label(characters()[who].name, Style.SMALL_BOLD, "accent", CENTRE)
        super().__init__(Column([self._name, Label(text, style, align=CENTRE)], 0), 16, 7)
        self._points_at = partial(gathering.x_of, who)
        self._others = [Bubble(gathering, who, each, style) for each in others]

    def height(self, theme: Theme, width: int) -> int:
        own = super().height(theme, width)
        return max([own, *(each.height(theme, width) for each in self._others)])

    def draw(self, paint: Paint) -> None:
        colours, px = paint.theme.colours, paint.theme.px
        paint.canvas.box(self.rect, colours.control_hover, px(14), colours.text, px(1.5))
        tail = _tail(px(_TAIL), colours.control_hover, colours.text)
        spot = Rect(0, 0, *tail.size).move_to(centerx=self._points_at())
        paint.canvas.image(tail, (spot.x, self.rect.top + px(1.5) - tail.height))
        super().draw(paint)


@cached_surface(megabytes=1)
def _tail(pixels: int, fill: Colour, edge: Colour) -> Surface:
    svg = (
        '<svg viewBox="0 0 22 22" width="22" height="22"><path d="M1 22 11 2 21 22" '
        f'fill="#{bytes(fill).hex()}" stroke="#{bytes(edge).hex()}" stroke-width="1.5"/></svg>'
    )
    return rasterised(svg, (pixels, pixels))


class Telling(Dialog):
    first_focus = "go-on"
    widest = 820

    def __init__(
        self, shell: Shell, story: Sequence[Chapter], then: Callable[[], object] | None = None
    ) -> None:
        """`then` follows, whether the story is heard out or skipped."""
        super().__init__(shell)
        self._pages = [(each, number) for each in story for number in range(len(each.lines))]
        self._page = 0
        self._close = self.then(then)

    @property
    def chapter(self) -> Chapter:
        return self._pages[self._page][0]

    @property
    def place_id(self) -> str:
        return self.chapter.place

    def title(self) -> str:
        return _(self.chapter.title)

    def body(self) -> Widget:
        chapter, number = self._pages[self._page]
        line, theme = chapter.lines[number], self.display.theme
        is_tight = theme.size[1] < theme.px(640)
        moods: dict[str, Mood | None] = dict.fromkeys(chapter.cast, Mood.PLEASED)
        moods |= dict.fromkeys(chapter.absent_at(number)) | {line.who: line.mood}
        height = 170 if is_tight else 320
        people = Gathering(chapter.place, moods, height, chapter.things_by(number), line.who)
        others = [_(each.lines[at].says) for each, at in self._pages]
        style = Style.BODY if is_tight else Style.HEADING
        return Column([people, Bubble(people, line.who, _(line.says), style, others)], 6)

    def buttons(self) -> list[Widget | None]:
        previous = partial(self._turn, -1) if self._page else None
        return [
            Button(_("Previous"), previous, "previous"),
            Button(_("Next"), partial(self._turn, 1), "go-on", primary=True, padding=(34, 9)),
            Button(_("Skip"), self.back, "skip"),
        ]

    def back(self) -> None:
        self._close()

    def _turn(self, pages: int) -> None:
        if self._page + pages == len(self._pages):
            self._close()
            return
        self._page += pages
        self.refresh()
        if self.layer.scroll:
            self.voice.speech.say(self.layer.scroll.spoken(), interrupt=True)


class StoryBook(Dialog):
    first_focus = "whole"
    widest = 820

    def __init__(
        self, shell: Shell, story: list[Chapter], tell: Callable[[list[Chapter]], object]
    ) -> None:
        super().__init__(shell)
        self._story = story
        self._tell = tell

    def title(self) -> str:
        return _("The story")

    def introduction(self) -> str:
        return self.title()

    def body(self) -> Widget:
        return Grid(list(map(self._tile, self._story)), 210, 8, fill=False)

    def buttons(self) -> list[Widget | None]:
        whole = partial(self._tell, self._story)
        return [
            Button(_("From the beginning"), whole, "whole", primary=True),
            Button(_("Back"), self.back, "back"),
        ]

    def _tile(self, chapter: Chapter) -> Tile:
        things = chapter.things_by(len(chapter.lines))
        sign = thing_picture(things[0], 52) if len(things) == 1 else Face(chapter.lines[0].who, 52)
        content = Row([sign, Label(_(chapter.title), Style.SMALL_BOLD).growing()], 8)
        return Tile(content, partial(self._tell, [chapter]), f"story:{chapter.id}", padding=(8, 5))
