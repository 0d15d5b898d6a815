"""Choosing who sits in a seat, and, as another matter, a person's portrait."""

from functools import partial

from game.ai.players import LEVELS
from game.controller.new_game.setup import Setup
from game.controller.people.household import Household
from game.engine.seating import Seat
from game.i18n.language import _
from game.i18n.narration import habit_name, level_under_name
from game.model.characters import Character, characters
from game.model.names import LONGEST_TYPED_NAME
from game.model.places import places
from game.model.saved import GUEST, Player
from game.ui.draw.theme import Style
from game.ui.scenes.setup.laid_table import Room
from game.ui.scenes.setup.seats import usual_name
from game.ui.shell.scene import Dialog, Shell
from game.ui.widgets.base import Paint, Widget
from game.ui.widgets.buttons import Button, Icon, Spinner, Tile
from game.ui.widgets.faces import Face
from game.ui.widgets.household import NameTag, portrait_grid
from game.ui.widgets.label import CENTRE, Label
from game.ui.widgets.layout import Column, Flow, Grid, Row, Sized
from game.ui.widgets.text_field import TextField


def face_size(setup: Setup, room: Room) -> float:
    """A character's. They give way to a household that needs two rows."""
    return room.between(38, 84) if len(setup.household) > 3 else room.between(58, 108)


def _story(character: Character) -> str:
    home = _(places()[character.place].name)
    return f"{character.name} · {home} · {habit_name(character.habit)}\n{_(character.story)}"


class _Stories(Widget):
    """Tells of the character who is pointed at, or else of the one in the seat."""

    def __init__(self, seated: str, style: Style) -> None:
        self._stories = {
            f"character:{key}": Label(_story(each), style, "quiet", CENTRE)
            for key, each in characters().items()
        }
        self._of_nobody = Label(_("Any character plays at any level."), style, "quiet", CENTRE)
        super().__init__([*self._stories.values(), self._of_nobody])
        self._seated = f"character:{seated}"

    def spoken(self) -> str:
        return ""

    def draw(self, paint: Paint) -> None:
        keys = [*(each.key for each in (paint.hovered, paint.focused) if each), self._seated]
        stories = (self._stories[key] for key in keys if key in self._stories)
        next(stories, self._of_nobody).draw(paint)


class SeatChoice(Dialog):
    """A click on anyone seats them and closes it. Its foot is about whoever sits there now."""

    widest = 980

    def __init__(self, shell: Shell, setup: Setup, seat: Seat, household: Household) -> None:
        super().__init__(shell)
        self._household = household
        self._setup = setup
        self._seat = seat
        self._known = {each.id for each in household.people}
        sitter = setup.cast[seat]
        person = "guest" if sitter.person in ("", GUEST) else f"who:{sitter.person}"
        self.first_focus = f"character:{sitter.face}" if sitter.level else person

    def enter(self) -> None:
        """Someone who has joined the household meanwhile takes the seat."""
        setup = self._setup
        for person in self._household.people:
            if person.id not in self._known:
                self._known.add(person.id)
                setup.household = [*setup.household, person]
                setup.sit(self._seat, person.player)
                self.first_focus = "done"
                self.layer.focus(None)
        super().enter()

    def title(self) -> str:
        return _("Who sits here?")

    def introduction(self) -> str:
        return self.title()  # each is spoken as they are reached

    def body(self) -> Widget:
        room = Room(self.display.theme)
        cast = [self._character(each, room) for each in characters().values()]
        small = Style.SMALL if room.is_ample else Style.TINY
        return Column(
            [
                self._beside("person", _("Person"), self._people(room), room),
                self._beside("computer", _("Computer"), Grid(cast, room.between(84, 120), 6), room),
                _Stories(self._setup.cast[self._seat].face, small),
            ],
            room.between(6, 14),
        )

    def buttons(self) -> list[Widget | None]:
        done = Button(_("Done"), self.back, "done", primary=True)
        is_computer = self._setup.players[self._seat].level is not None
        return [*(self._level_and_reset() if is_computer else self._name_and_portrait()), done]

    def _beside(self, symbol: str, kind: str, choices: Widget, room: Room) -> Widget:
        name = Label(kind, Style.SMALL_BOLD if room.is_ample else Style.TINY_BOLD, "accent", CENTRE)
        heading = Column([Icon(symbol, 26, "accent"), name], 0)
        return Row([Sized(heading, room.between(70, 92)), choices.growing()], 6)

    def _people(self, room: Room) -> Widget:
        setup, sitter = self._setup, self._setup.players[self._seat]
        tags = [
            NameTag(
                each,
                partial(self._sit, each.player),
                is_chosen=each.id == sitter.person,
                is_alone=len(setup.household) == 1 and len(setup.people) < 2,
                size=room.between(38, 60),
            )
            for each in sorted(setup.household, key=lambda each: each.order)
        ]
        padding = (room.between(12, 22), room.between(11.5, 22.5))
        guest = Tile(
            Label(_("Guest"), Style.SMALL_BOLD),
            self._sit_a_guest,
            "guest",
            selected=sitter.person == GUEST and not sitter.level,
            padding=padding,
        )
        add = partial(self.routes.add_person, takes_over=False)
        newcomer = Button(_("New player"), add, "newcomer", style=Style.SMALL_BOLD, padding=padding)
        return Flow([*tags, guest, newcomer], 8)

    def _character(self, character: Character, room: Room) -> Tile:
        name = Label(character.name, Style.SMALL_BOLD, align=CENTRE, one_line=True)
        return Tile(
            Column([Face(character.id, face_size(self._setup, room)), name], 0),
            partial(self._sit_character, character.id),
            f"character:{character.id}",
            selected=character.id == self._setup.cast[self._seat].face,
            padding=(4, room.between(3, 7)),
            name=_story(character).replace("\n", ". "),
        )

    def _level_and_reset(self) -> list[Widget]:
        def choose(level: str) -> None:
            self._setup.set_player(self._seat, level)
            self.refresh()

        sitter, levels = self._setup.players[self._seat], {e: level_under_name(e) for e in LEVELS}
        usual = partial(self._sit_character, "") if sitter.face else None
        return [
            Sized(Spinner("level", _("Level"), levels, str(sitter.level), choose), 240),
            Button(_("Reset"), usual, "reset"),
        ]

    def _name_and_portrait(self) -> list[Widget]:
        setup, seat = self._setup, self._seat
        field = TextField(
            "name",
            _("Name"),
            setup.players[seat].name,
            partial(setup.set_name, seat),
            placeholder=usual_name(setup, seat),
            submit=self.back,
            longest=LONGEST_TYPED_NAME,
        )
        words = Label(_("Change the portrait"), Style.SMALL_BOLD)
        portrait = Tile(
            Row([Face(setup.cast[seat].face, 34), words], 6),
            lambda: self.stack.push(_PortraitChoice(self.shell, setup, seat)),
            "portrait",
            padding=(9, 4),
        )
        return [Label(_("Name"), Style.BOLD), Sized(field, 170), portrait]

    def _sit(self, player: Player) -> None:
        self._setup.sit(self._seat, player)
        self.back()

    def _sit_character(self, face: str) -> None:
        self._setup.sit_character(self._seat, face)
        self.back()

    def _sit_a_guest(self) -> None:
        """The dialog stays, for their name."""
        if self._setup.players[self._seat].person != GUEST:
            self._setup.sit(self._seat, Player(person=GUEST))
            self.refresh()
        self.layer.focus(self.layer.find("name"))


class _PortraitChoice(Dialog):
    widest = 760

    def __init__(self, shell: Shell, setup: Setup, seat: Seat) -> None:
        super().__init__(shell)
        self._setup = setup
        self._seat = seat
        self.first_focus = f"face:{setup.cast[seat].face}"

    def title(self) -> str:
        return _("Change the portrait")

    def body(self) -> Widget:
        return portrait_grid(self._setup.cast[self._seat].face, self._choose)

    def buttons(self) -> list[Widget | None]:
        return [Button(_("Cancel"), self.back, "cancel")]

    def _choose(self, face: str) -> None:
        self._setup.set_portrait(self._seat, face)
        self.back()
