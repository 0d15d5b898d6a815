"""The people of New game, each in their place, and the buttons that add or take away a chair."""

from collections.abc import Callable
from dataclasses import replace

from pygame import Rect

from game.controller.new_game.setup import Setup
from game.engine.seating import Seat
from game.i18n.language import _
from game.i18n.narration import level_name, level_under_name, seat_names
from game.model.characters import Mood, characters
from game.model.faces import as_seated
from game.model.saved import GUEST
from game.ui.draw.icons import icon
from game.ui.draw.paper import draw_paper
from game.ui.draw.sides import SIDE_COLOURS
from game.ui.draw.text import Type
from game.ui.draw.theme import INK, PAPER, Style, Theme
from game.ui.people.anchors import SHEET, TABLE_EDGE
from game.ui.people.figures import BODY, HAND, layer_of
from game.ui.people.medallions import halo, medallion
from game.ui.scenes.setup.laid_table import Room
from game.ui.table.pad_and_piles.lettering import draw_ribbon, fitted
from game.ui.widgets.base import Paint, Widget
from game.ui.widgets.buttons import Tile, draw_focus
from game.ui.widgets.household import name_of
from game.ui.widgets.label import CENTRE, Label
from game.ui.widgets.layout import Column, Padded, Space

_FIGURE_WIDTH = 290  # on a character's sheet, without what stands beside them
_PORTRAIT = 0.62  # of a figure's height


def name_at(setup: Setup, seat: Seat) -> str:
    return setup.players[seat].name or usual_name(setup, seat)


def usual_name(setup: Setup, seat: Seat) -> str:
    """What the seat is called while no name is typed there."""
    player = setup.cast[seat]
    if player.level:
        return characters()[player.face].name
    if known := next((e.name for e in setup.household if e.id == player.person), ""):
        return known
    seats = [replace(e, name="") if at == seat else e for at, e in enumerate(as_seated(setup.cast))]
    return seat_names(seats)[seat]


def _role(setup: Setup, seat: Seat) -> str:
    seating, people = setup.seating, setup.people
    if people == [seat]:
        return _("Your seat")
    if _is_partner(setup, seat):
        return _("Partner")
    if len(people) == 1 and seating.teams <= 2:
        return _("Opponent")
    if seating.teams:
        return _("Team {number}").format(number=seating.side_of(seat) + 1)
    return _("Seat {number}").format(number=seat + 1)


def _is_partner(setup: Setup, seat: Seat) -> bool:
    side_of, people = setup.seating.side_of, setup.people
    return len(people) == 1 and people != [seat] and side_of(seat) == side_of(people[0])


def _invitations(setup: Setup, seat: Seat) -> list[str]:
    """One computer, the partner if any, offers its seat to the household. Longest first."""
    computers = [at for at, each in enumerate(setup.players) if each.level]
    offered = min(computers, key=lambda at: not _is_partner(setup, at), default=None)
    if seat != offered or not (waiting := setup.unseated):
        return []
    named = _("Seat {name} here").format(name=name_of(waiting[0]))
    return [named] * (len(waiting) == 1) + [_("Play together")]


class _Sitter(Widget):
    """Whoever has a seat, with their name on their side's ribbon."""

    def __init__(self, setup: Setup, seat: Seat, action: Callable[[], object]) -> None:
        super().__init__(key=f"seat:{seat}")
        player = setup.cast[seat]
        self.text = name_at(setup, seat)
        self._action = action
        self._face = player.face
        self._side = setup.seating.side_of(seat)
        guest = _("Guest") if player.person == GUEST else ""
        mixed = None if setup.level else player.level
        tags = (guest, mixed and level_under_name(mixed), _is_partner(setup, seat) and _("Partner"))
        whole = [each for each in tags if each]
        briefest = level_name(mixed) if mixed else "".join(whole[:1])
        self._tags = [" · ".join(whole), "".join(whole[:1]), briefest]  # the first that fits
        self._invitations = _invitations(setup, seat)
        about = (self.text, guest, player.level and level_under_name(player.level))
        self._words = _("{role}: {name}. Choose who sits here.").format(
            role=_role(setup, seat), name=", ".join(filter(None, about))
        )

    def activate(self, position: tuple[int, int] | None = None) -> None:
        self._action()

    def spoken(self) -> str:
        return " ".join([self._words, *self._invitations[:1]])

    def _is_pointed_at(self, paint: Paint) -> bool:
        return self in (paint.hovered, paint.focused)

    def _draw_portrait(self, paint: Paint, size: int, centre: tuple[int, int]) -> None:
        if self._is_pointed_at(paint):
            paint.canvas.centred(halo(round(size * 1.3)), centre)
        ring = SIDE_COLOURS[self._side]
        paint.canvas.centred(medallion(self._face, size, Mood.CALM, ring), centre)

    def _draw_name(self, paint: Paint, top: int) -> Rect:
        px, room = paint.theme.px, Room(paint.theme)
        line = Rect(self.rect.x + px(2), top, self.rect.width - px(4), px(room.between(26, 33)))
        is_lit = self._is_pointed_at(paint)
        return draw_ribbon(paint, line, self._side, self.text, is_lit=is_lit)

    def _draw_badge(self, paint: Paint, centre: tuple[float, float]) -> None:
        """It says that someone else can sit here."""
        px, colours = paint.theme.px, paint.theme.colours
        radius = px(Room(paint.theme).between(11, 15))
        badge = Rect(0, 0, 2 * radius, 2 * radius)
        badge.center = (round(centre[0]), round(centre[1]))
        fill = colours.selection if self._is_pointed_at(paint) else colours.panel
        paint.canvas.box(badge, fill, badge.width, colours.text, px(1))
        paint.canvas.centred(icon("swap", radius * 4 // 3, colours.accent), badge.center)

    def _draw_tag(self, paint: Paint, top: int) -> None:
        if not self._tags[0]:
            return
        px, room = paint.theme.px, self.rect.width - paint.theme.px(12)
        type_ = Type.of(paint.theme, Style.TINY_BOLD)
        text = next((each for each in self._tags if type_.width(each) <= room), self._tags[-1])
        words = fitted(text, type_, room, INK)
        tag = Rect(0, 0, words.width + px(10), px(17))
        tag.midtop = (self.rect.centerx, top)
        paint.canvas.box(tag, PAPER, px(4), INK, px(1))
        paint.canvas.centred(words, tag.center)


class FarSitter(_Sitter):
    """The table's edge runs behind it, the height of the names above its foot."""

    def __init__(
        self, setup: Setup, seat: Seat, action: Callable[[], object], invite: Callable[[], object]
    ) -> None:
        """`invite` answers a click on the invitation, and `action` any other press."""
        super().__init__(setup, seat, action)
        self._invite = invite
        self.invitation_area = Rect()

    def activate(self, position: tuple[int, int] | None = None) -> None:
        if position and self.invitation_area.collidepoint(position):
            self._invite()
        else:
            super().activate(position)

    def height(self, theme: Theme, width: int) -> int:
        return round(width * TABLE_EDGE / _FIGURE_WIDTH) + theme.px(Room(theme).names)

    def draw(self, paint: Paint) -> None:
        px, room = paint.theme.px, Room(paint.theme)
        edge = self.rect.bottom - px(room.names)
        tall = edge - self.rect.top
        if self._face in characters():
            self._draw_figure(paint, edge, tall / TABLE_EDGE)
            shoulder = (self.rect.centerx + tall * 0.27, edge - tall * 0.24)
        else:
            size = round(tall * _PORTRAIT)
            self._draw_portrait(paint, size, (self.rect.centerx, edge + px(3) - size // 2))
            shoulder = (self.rect.centerx + size * 0.42, edge - size * 0.82)
        ribbon = self._draw_name(paint, edge + px(room.between(2, 20)))
        self._draw_tag(paint, ribbon.bottom - px(3))
        if self._invitations:
            self._draw_invitation(paint, edge)
        else:
            self._draw_badge(paint, shoulder)
        draw_focus(paint, self)

    def _draw_invitation(self, paint: Paint, edge: int) -> None:
        """It looks like a button, but is the seat's own: the page has no room for another."""
        theme, colours, px = paint.theme, paint.theme.colours, paint.theme.px
        type_ = Type.of(theme, Style.SMALL_BOLD if Room(theme).is_ample else Style.TINY_BOLD)
        room, texts = self.rect.width - px(14), self._invitations
        text = next((each for each in texts if type_.width(each) <= room), texts[-1])
        words = fitted(text, type_, room, colours.accent)
        tag = Rect(0, 0, words.width + px(16), words.height + px(Room(theme).between(5, 12)))
        tag.midbottom = (self.rect.centerx, edge + px(Room(theme).between(0, 14)))
        self.invitation_area = tag
        fill = colours.control_hover if self._is_pointed_at(paint) else colours.control
        paint.canvas.box(tag, fill, px(6), colours.accent, px(2))
        paint.canvas.centred(words, tag.center)

    def _draw_figure(self, paint: Paint, edge: int, scale: float) -> None:
        left, top = self.rect.centerx - SHEET[0] * scale / 2, edge - TABLE_EDGE * scale
        mood = Mood.PLEASED if self._is_pointed_at(paint) else Mood.CALM
        for name in (BODY, f"head-{mood}", HAND):
            picture, (x, y) = layer_of(self._face, name, round(SHEET[1] * scale))
            paint.canvas.image(picture, (left + x, top + y))


class NearSitter(_Sitter):
    def draw(self, paint: Paint) -> None:
        px = paint.theme.px
        size = self.rect.height - px(Room(paint.theme).between(19, 24))
        self._draw_portrait(paint, size, (self.rect.centerx, self.rect.top + size // 2))
        self._draw_name(paint, self.rect.top + size - px(6))
        self._draw_tag(paint, self.rect.top - px(6))
        self._draw_badge(paint, (self.rect.centerx + size * 0.52, self.rect.top + size * 0.25))
        draw_focus(paint, self)


class ChairButton(Tile):
    """A round sign over a small label."""

    repeats = True

    def __init__(self, text: str, sign: str, action: Callable[[], object], room: Room) -> None:
        self._size = room.between(42, 60)
        self._sign = sign
        style = Style.SMALL_BOLD if room.is_ample else Style.TINY_BOLD
        self._label = Padded(Label(text, style, align=CENTRE), 4, 2)
        content = Column([Space(height=self._size), self._label], 3)
        super().__init__(content, action, f"chair:{sign}", padding=(0, 0))

    def draw_ground(self, paint: Paint) -> None:
        theme, colours = paint.theme, paint.theme.colours
        disc = Rect(0, 0, 2 * theme.px(self._size / 2), 2 * theme.px(self._size / 2))
        disc.midtop = self.rect.midtop
        fill = colours.selection if paint.hovered is self else colours.panel
        paint.canvas.box(disc, fill, disc.width, colours.brass, theme.px(2))
        paint.canvas.centred(icon(self._sign, disc.width * 2 // 3, colours.accent), disc.center)
        draw_paper(paint.canvas, theme, self._label.rect, 3)
