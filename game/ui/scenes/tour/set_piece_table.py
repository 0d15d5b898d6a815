"""The table for a set piece, with its goal beside it, and the verdict."""

from collections.abc import Iterator
from functools import partial

from pygame import Rect

from game.coach.memory import standings
from game.controller.activities.controls import Command, Control
from game.controller.activities.set_piece import SetPiecePlay, saying
from game.controller.people.preferences import Preferences
from game.controller.tour.person_tour import PersonTour
from game.engine.scoring import Category
from game.engine.view import View
from game.i18n.language import _
from game.i18n.match_words import game_name
from game.i18n.phrases import say
from game.i18n.score_words import category_name
from game.model.characters import Mood, characters
from game.model.set_pieces import Aim, SetPiece
from game.model.story import PENNANT
from game.ui.draw.theme import Style
from game.ui.platform.actions import Action
from game.ui.scenes.tour.gathering import Gathering
from game.ui.scenes.tour.satchel import thing_picture
from game.ui.scenes.tour.telling import Bubble
from game.ui.shell.routes import Destination
from game.ui.shell.scene import Dialog, Shell
from game.ui.table.layout.geometry import Box
from game.ui.table.overlay.drawer import DrawerContents
from game.ui.table.overlay.overlay import Overlay, corner_button
from game.ui.table.scene import TableScene
from game.ui.widgets.base import Widget
from game.ui.widgets.buttons import Button
from game.ui.widgets.faces import Face
from game.ui.widgets.label import CENTRE, Label, note
from game.ui.widgets.layout import Column, Flow, Padded, Panel, Row, Rule, Scroll
from game.ui.widgets.pictures import CardRow

_ROOMY = 560  # design units of height
_BUTTONS = {Command.HINT: ("hint", "hint"), Command.UNDO: ("again", "again")}  # key and symbol
_PAGES = {Action.UP: Action.PAGE_UP, Action.DOWN: Action.PAGE_DOWN}


class SetPieceTable(TableScene):
    has_panel = True

    def __init__(
        self, shell: Shell, piece: SetPiece, person_tour: PersonTour, preferences: Preferences
    ) -> None:
        self._piece = piece
        self._leave = partial(shell.stack.return_to, shell.stack.top)
        keep_win = partial(person_tour.keep_win, piece)
        self._play = SetPiecePlay(
            piece, person_tour.person.player, preferences.current, keep_win, self._judge
        )
        super().__init__(shell, self._play, self._leave)

    @property
    def place_id(self) -> str:
        return self._piece.place

    def introduction(self) -> str:
        return Column([self._goal(), self._known()]).spoken()

    def on_action(self, action: Action) -> None:
        is_choosing = bool(self.turn and self.turn.selection.card)
        if action in (Action.MEMORY, Action.READ_SCORE):
            self.voice.speech.say(self.introduction(), interrupt=True)
        elif action in _PAGES.values() or (action in _PAGES and not is_choosing):
            self.layer.on_action(_PAGES.get(action, action))
        else:
            super().on_action(action)

    def add_panel(self, overlay: Overlay, controls: list[Control]) -> None:
        piece, theme, box = self._piece, self.display.theme, self.stage.layout.drawer
        words = self._say(saying(piece.clue if self._play.shows_clue else piece.brief))
        host = [
            Face(piece.host, 48 if self._is_roomy else 30),
            Label(characters()[piece.host].name, Style.SMALL_BOLD),
        ]
        said = Column(
            [Row(host, 6), Label(words, Style.BODY if self._is_roomy else Style.SMALL)], 2
        )
        parts = [said, self._known()] if self._play.shows_clue else [self._known(), said]
        buttons = [
            corner_button(self._say(each.label), each.act, *_BUTTONS[each.command])
            for each in controls
            if each.command in _BUTTONS
        ]
        sheet = [
            Padded(Column([self._goal(), Rule()], 5), 12, 6),
            Scroll(Column(parts, 10), box.width, margin=6),
            Padded(Flow(buttons, 7, CENTRE), 6, 6),
        ]
        area = Rect(box).inflate(-theme.px(10), -theme.px(10))
        panel = Panel(DrawerContents(sheet), 2)
        area.height = min(area.height, panel.height(theme, area.width))
        overlay.add(panel, Box(*area))

    @property
    def _is_roomy(self) -> bool:
        return self.display.theme.size[1] >= self.display.theme.px(_ROOMY)

    def _goal(self) -> Widget:
        """With the score, since this table has no pad."""
        piece, cast = self._piece, self.stage.roster.cast
        style = Style.HEADING if self._is_roomy else Style.BOLD
        goal = Label(self._say(saying(piece.goal)), style, "accent")
        facts = [game_name(piece.rules)]
        if piece.scores:
            pair = _("{name}: {value}")
            facts = [pair.format(name=cast.side(s), value=n) for s, n in enumerate(piece.scores)]
            facts.append(_("To {target} points").format(target=piece.rules.target))
        words = Column([goal, Label(" · ".join(facts), Style.SMALL_BOLD, "quiet")], 0)
        return Row([thing_picture(PENNANT, 44) if self._is_roomy else None, words.growing()], 8)

    def _known(self) -> Widget | None:
        """What someone who had played the whole round could have remembered."""
        stage, view = self.stage, self._play.session.view()
        if not self._piece.shows_memory:
            return None
        side = stage.roster.cast.side(view.board.last_capturer or 0)
        last = note(_("Last capture: {side}").format(side=side))
        unseen = sorted(view.unseen())
        title = Label(_("Still unseen: {count}").format(count=len(unseen)), Style.SMALL_BOLD)
        cards = CardRow(stage.art, unseen, 96 if self._is_roomy else 60)
        points = Column(list(self._points(view)), 0) if self._piece.aim is Aim.WIN else None
        return Column([title, cards, points, last], 4)

    def _points(self, view: View) -> Iterator[Widget]:
        """Whose each point is, or the counts while it is open."""
        for each in standings(view):
            if each.category is not Category.SWEEPS:
                name = category_name(each.category, view.board.rules, self.stage.art.deck.names)
                value = " – ".join(map(str, each.counts))
                if each.settled and each.leader is not None:
                    value = self.stage.roster.cast.side(each.leader)
                yield Label(_("{name}: {value}").format(name=name, value=value), Style.SMALL_BOLD)

    def _judge(self, is_won: bool) -> None:
        self._play.shows_clue |= not is_won
        self.stack.push(
            SetPieceResult(self.shell, self._piece, is_won, self._play.try_again, self._leave)
        )


class SetPieceResult(Dialog):
    widest = 680

    def __init__(
        self, shell: Shell, piece: SetPiece, is_won: bool, again: Destination, leave: Destination
    ) -> None:
        super().__init__(shell)
        self.first_focus = "map" if is_won else "again"
        self.is_won = is_won
        self._piece = piece
        self._again = again
        self._leave = leave
        if is_won:
            self.voice.audio.play("win")

    def title(self) -> str:
        return _("Challenge won!") if self.is_won else _("Not this time")

    def body(self) -> Widget:
        piece, theme, is_won = self._piece, self.display.theme, self.is_won
        names, is_tight = self.display.art(piece.rules_id).deck.names, theme.size[1] < theme.px(640)
        moods = {piece.host: Mood.LAUGHING if is_won else Mood.THINKING}
        people = Gathering(piece.place, moods, 120 if is_tight else 250, [PENNANT] * is_won)
        said = [piece.if_won] if is_won else [piece.if_missed, piece.clue]
        text = "\n".join(say(saying(each), names) for each in said)
        style = Style.SMALL if is_tight else Style.BODY
        return Column([people, Bubble(people, piece.host, text, style)], 6)

    def buttons(self) -> list[Widget | None]:
        again = Button(_("Try again"), self.then(self._again), "again", primary=not self.is_won)
        leave = Button(_("The map"), self.back, "map", primary=self.is_won)
        return [leave, again] if self.is_won else [again, leave]

    def back(self) -> None:
        self._leave()
