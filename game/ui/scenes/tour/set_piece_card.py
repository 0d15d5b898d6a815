"""A set piece's card: its host sets the goal."""

from functools import partial

from game.controller.activities.set_piece import saying
from game.controller.people.preferences import Preferences
from game.controller.tour.person_tour import PersonTour
from game.i18n.language import _
from game.i18n.match_words import game_name
from game.i18n.phrases import say
from game.model.set_pieces import SetPiece
from game.model.story import PENNANT
from game.ui.draw.theme import Style
from game.ui.scenes.tour.gathering import Gathering, pleased
from game.ui.scenes.tour.satchel import thing_picture
from game.ui.scenes.tour.set_piece_table import SetPieceTable
from game.ui.scenes.tour.telling import Bubble
from game.ui.shell.scene import Dialog, Shell
from game.ui.widgets.base import Widget
from game.ui.widgets.buttons import Button
from game.ui.widgets.label import CENTRE, Label, note
from game.ui.widgets.layout import Column, Row


class SetPieceCard(Dialog):
    widest = 760

    def __init__(
        self,
        shell: Shell,
        piece: SetPiece,
        person_tour: PersonTour,
        preferences: Preferences,
        is_open: bool,
    ) -> None:
        super().__init__(shell)
        self.first_focus = "play" if is_open else "back"
        self._piece = piece
        self._person_tour = person_tour
        self._preferences = preferences
        self._is_open = is_open

    @property
    def rules_id(self) -> str:
        return self._piece.rules_id

    def title(self) -> str:
        return _(self._piece.title)

    def header(self) -> Widget:
        facts = (_("Challenge"), game_name(self._piece.rules))
        return Label(" · ".join(facts), Style.SMALL_BOLD, "quiet", CENTRE)

    def body(self) -> Widget:
        piece, theme = self._piece, self.display.theme
        names, is_won = (
            self.display.art(piece.rules_id).deck.names,
            self._person_tour.has_won(piece),
        )
        is_tight = theme.size[1] < theme.px(640)
        height, style = (84, Style.SMALL) if is_tight else (220, Style.BODY)
        people = Gathering(piece.place, pleased(piece.characters), height, speaker=piece.host)
        standing = (
            _("The flag is yours.")
            if is_won
            else _("Win a flag. The tour goes on, with or without it.")
        )
        words = [
            Label(say(saying(piece.goal), names), Style.BOLD),
            note(standing) if self._is_open else Label(_("Reach this place first."), tone="accent"),
        ]
        goal = Row([thing_picture(PENNANT, 48, is_earned=is_won), Column(words, 0).growing()])
        brief = Bubble(people, piece.host, say(saying(piece.brief), names), style)
        return Column([people, brief, goal], 6)

    def buttons(self) -> list[Widget | None]:
        rules = partial(self.routes.rules, self._piece.rules, self._piece.seating)
        return [
            Button(
                _("Play"), self.then(self._play) if self._is_open else None, "play", primary=True
            ),
            Button(_("Rules"), rules, "rules"),
            Button(_("Back"), self.back, "back"),
        ]

    def _play(self) -> None:
        self.stack.push(
            SetPieceTable(self.shell, self._piece, self._person_tour, self._preferences)
        )
