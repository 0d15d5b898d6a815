"""A sheet that slides in beside the table, which makes room for it: nothing in play is covered."""

from pygame import Rect

from game.ui.draw.canvas import Canvas
from game.ui.draw.springs import travel
from game.ui.draw.theme import Style, Theme
from game.ui.platform.actions import Pointer, Touch
from game.ui.shell.scene import Dialog, Shell
from game.ui.table.layout.areas import drawer_box
from game.ui.table.pad_and_piles.lettering import rect_of
from game.ui.widgets.base import Widget
from game.ui.widgets.label import CENTRE, Label
from game.ui.widgets.layout import Flow, Padded, Panel, Scroll

_SLIDE_SECONDS = 0.28


class DrawerContents(Widget):
    """A title, buttons, and between them what scrolls if it must."""

    def height(self, theme: Theme, width: int) -> int:
        return sum(child.height(theme, width) for child in self.children)

    def place(self, theme: Theme, rect: Rect) -> None:
        self.rect, (title, body, buttons) = rect, self.children
        above, below = title.height(theme, rect.width), buttons.height(theme, rect.width)
        title.place(theme, Rect(rect.topleft, (rect.width, above)))
        body.place(theme, Rect(rect.x, rect.y + above, rect.width, rect.height - above - below))
        buttons.place(theme, Rect(rect.x, rect.bottom - below, rect.width, below))


class Drawer(Dialog):
    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        settings = self.display.settings
        self._slid = float(settings.reduced_motion or settings.speed == "none")

    @property
    def is_busy(self) -> bool:
        return self._slid < 1

    def update(self, seconds: float) -> None:
        if self.is_busy:
            self._slid = min(1.0, self._slid + seconds / _SLIDE_SECONDS)
            self.layer.root.place(self.display.theme, self._area(self.layer.root))

    def build(self) -> Widget:
        title = Padded(Label(self.title(), Style.HEADING, "accent", CENTRE), 12, 4)
        buttons = Padded(self.foot(), 12, 8)
        return Panel(DrawerContents([title, Scroll(self.body(), self.widest), buttons]), 2)

    def foot(self) -> Widget:
        return Flow(self.buttons(), 8, CENTRE)

    def refresh(self) -> None:
        root = self.build()
        self.layer.show(self.display.theme, root, self._area(root), self.first_focus)

    def draw_behind(self, canvas: Canvas) -> None:
        """The table stays as bright as it was."""

    def _area(self, root: Widget) -> Rect:
        theme = self.display.theme
        room = rect_of(drawer_box(theme)).inflate(-theme.px(10), -theme.px(12))
        area = Rect(0, 0, room.width, min(room.height, root.height(theme, room.width)))
        area.center = (room.centerx, round(theme.size[1] * 0.56))
        return area.clamp(room).move(round((1 - travel(self._slid)[0]) * room.width), 0)


class PeekDrawer(Drawer):
    """One that a click on the table puts away."""

    def on_pointer(self, pointer: Pointer) -> None:
        if pointer.touch is Touch.PRESS and not self.layer.root.rect.collidepoint(pointer.position):
            self.back()
        else:
            super().on_pointer(pointer)
