"""What a real round's entry begins with: the game, the seats, the dealer and the score."""

from functools import partial

from game.controller.entering.editor import RoundEditor
from game.controller.entering.edits import Refused
from game.engine.seating import Seat
from game.i18n.entry_words import tell_refused
from game.i18n.language import _
from game.i18n.narration import Cast, seat_names
from game.ui.draw.sides import SIDE_COLOURS
from game.ui.draw.theme import Style
from game.ui.scenes.position.dialogs import GameForm, game_button
from game.ui.scenes.position.score_lines import score_lines
from game.ui.shell.scene import Dialog, Shell
from game.ui.widgets.base import Widget
from game.ui.widgets.buttons import Button, Option, Tile, form
from game.ui.widgets.faces import Face
from game.ui.widgets.label import CENTRE, Label, note
from game.ui.widgets.layout import Column, Flow, Grid, Row
from game.ui.widgets.text_field import TextField


class TermsForm(Dialog):
    widest = 860
    first_focus = "done"

    def __init__(self, shell: Shell, round_editor: RoundEditor) -> None:
        super().__init__(shell)
        self._round_editor = round_editor
        self._terms = round_editor.terms
        self._refused: Refused | None = None

    def title(self) -> str:
        return _("Who played, and what?")

    def header(self) -> Widget | None:
        return (
            Label(self._complaint, Style.SMALL_BOLD, "warning", CENTRE) if self._refused else None
        )

    def body(self) -> Widget:
        terms, cast = self._terms, self._cast
        setup, seating = terms.setup, terms.setup.seating
        game = game_button(setup, lambda: self.stack.push(GameForm(self.shell, setup, self._apply)))
        order = note(_("Start with yourself, and go round in the order of play."))
        seats = Grid([self._seat(seat, cast) for seat in range(seating.players)], 330, 22)
        sides = {side: cast.side(side) for side in range(seating.sides)}
        scores = score_lines(setup, terms.scores, sides, self._apply, "0")
        return form([Flow([game]), Column([order, seats], 6), *scores])

    def buttons(self) -> list[Widget | None]:
        return [Button(_("Done"), None if self._refused else self.back, "done", primary=True)]

    def close(self) -> None:
        self._round_editor.drop_refused_terms()

    @property
    def _cast(self) -> Cast:
        return Cast(seat_names(self._terms.players), self._terms.setup.seating, None)

    @property
    def _complaint(self) -> str:
        names = self.display.art(self._terms.setup.rules.id).deck.names
        return tell_refused(self._refused, self._cast, names) if self._refused else ""

    def _seat(self, seat: Seat, cast: Cast) -> Widget:
        terms, player = self._terms, self._terms.players[seat]

        def rename(name: str) -> None:
            terms.set_name(seat, name)
            self._apply()

        def deal() -> None:
            terms.dealer = seat
            self._apply()

        title = _("Player {number}").format(number=seat + 1)
        name = TextField(f"name:{seat}", title, player.name, rename, placeholder=title)
        dealt = Option(
            cast.names[seat], _("Dealt"), deal, f"dealer:{seat}", seat == terms.dealing_seat
        )
        face = Face(player.face, 40, SIDE_COLOURS[cast.seating.side_of(seat)])
        other = partial(self._change_face, seat)
        words = _("Another portrait: {name}").format(name=cast.names[seat])
        portrait = Tile(face, other, f"face:{seat}", padding=(4, 2), name=words).repeating()
        return Row([portrait, name.growing(), dealt], 8)

    def _change_face(self, seat: Seat) -> None:
        self._terms.take_next_face(seat)
        self._apply()

    def _apply(self) -> None:
        before, self._refused = self._complaint, None
        try:
            self._round_editor.follow_terms()
        except Refused as refused:
            self._refused = refused
        if self._complaint not in ("", before):
            self.voice.speech.say(self._complaint)
        for scene in self.stack.visible():  # the page shows through
            scene.refresh()
