"""Choosing who sits in a seat: a character and a level, or a portrait and a name."""

from functools import partial

from game.ai.players import LEVELS
from game.controller.setup import Setup
from game.engine.seating import Seat
from game.i18n.language import _
from game.i18n.narration import habit_name, level_name
from game.model.characters import Character, characters
from game.model.places import places
from game.model.saved import GUEST, Player
from game.ui.draw.theme import Style
from game.ui.scenes.setup.seats import name_field
from game.ui.shell.scene import Dialog, Shell
from game.ui.widgets.base import Widget
from game.ui.widgets.buttons import Button, Tile, choice
from game.ui.widgets.faces import Face
from game.ui.widgets.household import NameTag, portrait_grid
from game.ui.widgets.label import CENTRE, Label
from game.ui.widgets.layout import Column, Flow, Grid, Padded, Row, Rule, Sized


class _FaceChoice(Dialog):
    def __init__(self, shell: Shell, setup: Setup, seat: Seat) -> None:
        super().__init__(shell)
        self._setup = setup
        self._seat = seat
        self.first_focus = f"face:{setup.cast[seat].face}"

    def enter(self) -> None:
        super().enter()
        if self.layer.focused:
            self.layer.reveal(self.layer.focused)

    def _choose(self, face: str) -> None:
        self._setup.set_face(self._seat, face)
        self.refresh()

    def _tile(self, face: str, content: Widget) -> Tile:
        return Tile(
            content,
            partial(self._choose, face),
            f"face:{face}",
            selected=face == self._setup.cast[self._seat].face,
            padding=(8, 7),
        )

    def buttons(self) -> list[Widget | None]:
        usual = self.changing(partial(self._setup.set_face, self._seat, ""))
        is_picked = bool(self._setup.players[self._seat].face)
        return [
            Button(_("Done"), self.back, "done", primary=True),
            Button(_("Reset"), usual if is_picked else None, "reset"),
        ]


class CharacterChoice(_FaceChoice):
    widest = 1100

    def title(self) -> str:
        return _("Who sits here?")

    def header(self) -> Widget:
        def choose(level: str | None) -> None:
            self._setup.set_player(self._seat, level)
            self.refresh()

        names: dict[str | None, str] = {level: level_name(level) for level in LEVELS}
        levels = choice("level", _("Level"), names, self._setup.players[self._seat].level, choose)
        words = Label(_("Anyone plays at any level:"), Style.SMALL)
        return Padded(Flow([words, levels], 10, CENTRE), 0, 3)

    def body(self) -> Widget:
        return Grid(list(map(self._character, characters().values())), 320, 9)

    def _character(self, character: Character) -> Tile:
        home = Label(_(places()[character.place].name), Style.TINY_BOLD, "accent")
        name = Flow([Label(character.name, Style.BOLD), home], 8)
        habit = Label(habit_name(character.habit), Style.TINY_BOLD)
        words = Column([name, habit, Label(_(character.story), Style.TINY_BOLD, "quiet")], 0)
        return self._tile(character.id, Row([Face(character.id, 84), words.growing()]))


class PortraitChoice(_FaceChoice):
    widest = 760

    def title(self) -> str:
        return _("Who sits here?")

    def header(self) -> Widget:
        field = Sized(name_field(self._setup, self._seat, self.back), 260)
        return Padded(Flow([Label(_("Name"), Style.BOLD), field], 12, CENTRE), 0, 4)

    def body(self) -> Widget:
        company = self._company()
        portraits = portrait_grid(self._setup.cast[self._seat].face, self._choose)
        return Column([company, Rule() if company else None, portraits], 12)

    def _company(self) -> Widget | None:
        """Someone who plays alone is not asked who they are."""
        setup, sitter = self._setup, self._setup.players[self._seat].person
        if len(setup.household) < 2 and len(setup.people) < 2:
            return None
        tags = [
            NameTag(each, partial(self._seat_them, each.player), is_chosen=each.id == sitter)
            for each in sorted(setup.household, key=lambda each: each.order)
        ]
        others = [
            Tile(
                Label(text, Style.SMALL_BOLD),
                partial(self._seat_them, Player(person=person)),
                key,
                selected=sitter == person,
                padding=(21, 13),
            )
            for key, text, person in (
                ("guest", _("Guest"), GUEST),
                ("newcomer", _("New player"), ""),
            )
        ]
        return Flow([*tags, *others], 10, CENTRE)

    def _seat_them(self, player: Player) -> None:
        self._setup.set_person(self._seat, player)
        self.refresh()
        if player.person in ("", GUEST):
            self.layer.focus(self.layer.find(f"name:{self._seat}"))
