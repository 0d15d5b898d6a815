"""The place cards of New game: who sits in each seat, and on whose side."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from pygame import Rect

from game.controller.setup import Setup
from game.engine.seating import Seat
from game.i18n.language import _, listed
from game.i18n.narration import habit_name, level_under_name, seat_names
from game.model.characters import characters
from game.model.faces import as_seated
from game.model.names import LONGEST_TYPED_NAME
from game.model.places import places
from game.model.saved import GUEST
from game.ui.draw.icons import icon
from game.ui.draw.paper import draw_paper
from game.ui.draw.sides import SIDE_COLOURS, side_mark
from game.ui.draw.text import Type
from game.ui.draw.theme import Style, Theme
from game.ui.shell.scene import Scene
from game.ui.widgets.base import Paint, Widget
from game.ui.widgets.buttons import Icon, Option, Tile
from game.ui.widgets.faces import Face
from game.ui.widgets.label import CENTRE, Label, note
from game.ui.widgets.layout import Column, Flow, Grid, Row
from game.ui.widgets.text_field import TextField

_WHITE = (255, 255, 255)
_BAND, _PADDING = 22, 5
_NARROWEST = 160
_WIDE, _VERY_WIDE = 240, 400  # a card has room for more beside the face


def name_at(setup: Setup, seat: Seat) -> str:
    return setup.players[seat].name or _usual_name(setup, seat)


def _usual_name(setup: Setup, seat: Seat) -> str:
    player = setup.cast[seat]
    if player.level:
        return characters()[player.face].name
    if known := next((e.name for e in setup.household if e.id == player.person), ""):
        return known
    seats = [replace(e, name="") if at == seat else e for at, e in enumerate(as_seated(setup.cast))]
    return seat_names(seats)[seat]


def name_field(setup: Setup, seat: Seat, submit: Callable[[], object]) -> TextField:
    return TextField(
        f"name:{seat}",
        _("Name"),
        setup.players[seat].name,
        partial(setup.set_name, seat),
        placeholder=_usual_name(setup, seat),
        submit=submit,
        longest=LONGEST_TYPED_NAME,
    )


def _role(setup: Setup, seat: Seat) -> str:
    seating, people = setup.seating, setup.people
    if people == [seat]:
        return _("Your seat")
    is_yours = len(people) == 1 and seating.side_of(seat) == seating.side_of(people[0])
    if is_yours:
        return _("Partner")
    if len(people) == 1 and seating.teams <= 2:
        return _("Opponent")
    if seating.teams:
        return _("Team {number}").format(number=seating.side_of(seat) + 1)
    return _("Seat {number}").format(number=seat + 1)


class _FaceButton(Tile):
    """A face, with a badge that says it can be changed."""

    def __init__(self, face: Face, words: str, action: Callable[[], object], key: str) -> None:
        super().__init__(face, action, key, padding=(0, 0))
        self._words = words

    def spoken(self) -> str:
        return self._words

    def draw_ground(self, paint: Paint) -> None:
        """The face is its own button."""

    def draw(self, paint: Paint) -> None:
        super().draw(paint)
        theme, colours = paint.theme, paint.theme.colours
        badge = Rect(0, 0, 2 * theme.px(12), 2 * theme.px(12))
        badge.bottomright = self.rect.move(theme.px(2), theme.px(1)).bottomright
        fill = colours.accent if paint.hovered is self else colours.chosen
        paint.canvas.box(badge, fill, badge.width, colours.panel, theme.px(1.5))
        paint.canvas.centred(icon("pencil", theme.px(14), colours.on_accent), badge.center)


class _PlaceCard(Widget):
    """Under a band in its side's colour."""

    def __init__(self, side: int, role: str, who: Widget, kind: Widget) -> None:
        super().__init__([who, kind])
        self.text = role
        self._side = side

    def spoken(self) -> str:
        return f"{self.text}. {super().spoken()}"

    def height(self, theme: Theme, width: int) -> int:
        padding = theme.px(_PADDING)
        parts = sum(child.height(theme, width - 2 * padding) for child in self.children)
        return theme.px(_BAND) + parts + 3 * padding

    def place(self, theme: Theme, rect: Rect) -> None:
        self.rect, padding, (who, kind) = rect, theme.px(_PADDING), self.children
        inner = rect.inflate(-2 * padding, -2 * padding)
        low, top = kind.height(theme, inner.width), inner.y + theme.px(_BAND)
        kind.place(theme, Rect(inner.x, inner.bottom - low, inner.width, low))
        who.place(theme, Rect(inner.x, top, inner.width, kind.rect.top - padding - top))

    def draw(self, paint: Paint) -> None:
        theme, canvas = paint.theme, paint.canvas
        draw_paper(canvas, theme, self.rect)
        band = Rect(self.rect.topleft, (self.rect.width, theme.px(_BAND)))
        with canvas.clipped(band):
            canvas.box(self.rect, SIDE_COLOURS[self._side], theme.px(5))
        words = Type.of(theme, Style.SMALL_BOLD).render(self.text, _WHITE)
        mark = side_mark(self._side, theme.px(13), _WHITE)
        canvas.centred(mark, (band.centerx - words.width / 2 - theme.px(4), band.centery))
        canvas.centred(words, (band.centerx + theme.px(10), band.centery))
        super().draw(paint)


class Seats:
    def __init__(
        self, scene: Scene, setup: Setup, pick_face: Callable[[Seat], object], *, is_low: bool
    ) -> None:
        """With `is_low` the cards say less, so that the choices under them are in sight."""
        self._is_low = is_low
        self._scene = scene
        self._setup = setup
        self._pick_face = pick_face

    def cards(self, room: float) -> Widget:
        """`room` is their width in design units. If one row is too few, the rows are even."""
        count = self._setup.seating.players
        across = count if room / count >= _NARROWEST + 10 else (count + 1) // 2
        width = (room - 10 * (across - 1)) / across
        return Grid([self._card(seat, width) for seat in range(count)], width - 4, 10)

    def _card(self, seat: Seat, width: float) -> Widget:
        setup, side = self._setup, self._setup.seating.side_of(seat)
        player, role = setup.cast[seat], _role(setup, seat)
        words = _("{role}: {name}. Choose another face.").format(
            role=role, name=name_at(setup, seat)
        )
        size = 84 if width > _WIDE and not self._is_low else 48
        face = Face(player.face, size, SIDE_COLOURS[side])
        button = _FaceButton(face, words, partial(self._pick_face, seat), f"face:{seat}")
        details = Column(self._details(seat, width), 1)
        who: Widget = Row([button, details.growing()], 10 if width > _WIDE else 6)
        if width <= _WIDE and not self._is_low:
            # A name to type, or a habit, needs the card's whole width.
            if player.level:
                habit = habit_name(characters()[player.face].habit)
                who = Column([who, Label(habit, Style.TINY_BOLD, "accent", CENTRE)], 2)
            else:
                who = Column([Flow([button], align=CENTRE), details], 2)
        return _PlaceCard(side, role, who, self._kind(seat, has_room=width > _WIDE))

    def _details(self, seat: Seat, width: float) -> list[Widget | None]:
        setup, layer = self._setup, self._scene.layer
        player, seating = setup.cast[seat], setup.seating
        partners = [
            other
            for other in range(seating.players)
            if other != seat and seating.side_of(other) == seating.side_of(seat)
        ]
        company = None
        if partners and width > _WIDE and not self._is_low and setup.people != partners:
            names = listed([name_at(setup, other) for other in partners])
            company = note(_("With {names}").format(names=names))
        if not player.level:
            field = name_field(setup, seat, lambda: layer.focus(layer.find("deal")))
            return [field, note(_("Guest")) if player.person == GUEST else None, company]
        character, level = characters()[player.face], level_under_name(player.level)
        habit = habit_name(character.habit)
        if width <= _WIDE or self._is_low:
            name = Label(name_at(setup, seat), Style.BOLD, one_line=True)
            return [name, Label(level, Style.TINY_BOLD, "quiet")]
        if width > _VERY_WIDE:
            level = f"{level} · {_(places()[character.place].name)}"
        return [
            Label(name_at(setup, seat), Style.HEADING, one_line=True),
            Label(level, Style.SMALL_BOLD, "quiet", one_line=True),
            Label(habit, Style.TINY_BOLD, "accent"),
            note(_(character.story)) if width > _VERY_WIDE else company,
        ]

    def _kind(self, seat: Seat, *, has_room: bool) -> Widget:
        setup, options = self._setup, []
        title = _("Seat {number}").format(number=seat + 1)
        for kind, text in (("person", _("Person")), ("computer", _("Computer"))):
            is_person = kind == "person"
            label = Label(text, Style.SMALL_BOLD if has_room else Style.TINY_BOLD, align=CENTRE)
            option = Option(
                title,
                text,
                self._scene.changing(partial(setup.set_kind, seat, is_person=is_person)),
                f"{kind}:{seat}",
                is_person == (seat in setup.people),
                content=Flow([Icon(kind, 17) if has_room else None, label], 4, CENTRE),
                padding=(3, 5 if has_room else 7),
            )
            options.append(option.growing(len(text) + 4))
        return Row(options, 4, stretch=True)
