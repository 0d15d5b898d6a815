"""Set up a position: pick a place, then the cards that go there."""

from collections.abc import Callable
from functools import partial

from game.controller.activities.play_out import PlayOut
from game.controller.activities.position_analysis import PositionAnalysis
from game.controller.background import Work
from game.controller.position.draft import CardLocation, Place, PositionDraft
from game.controller.position.known import KnownPosition
from game.controller.position.verdict import Obstacle, ObstacleKind, judge
from game.engine.cards import Card
from game.engine.state import State
from game.i18n.language import _
from game.i18n.position_words import place_name, tell_obstacle, tell_unentered
from game.problem import N_
from game.ui.cards.sprites import Look
from game.ui.draw.theme import Style
from game.ui.scenes.position.dialogs import DetailsForm, GameForm, game_button
from game.ui.scenes.position.pack import PackCard, PackPage, seal
from game.ui.shell.dialogs import Question
from game.ui.shell.scene import Shell
from game.ui.widgets.base import Widget
from game.ui.widgets.buttons import Spinner, Tile, small_button
from game.ui.widgets.label import Label, note
from game.ui.widgets.layout import Column, Flow, Row, Space
from game.ui.widgets.pictures import CardRow

_TRAY_CARD, _SMALL_TRAY_CARD = 62, 44  # heights
_OPTIONAL = {
    CardLocation.OUT: N_("Optional: cards that had not yet been seen."),
    CardLocation.GONE: N_("Optional: the rest is averaged over."),
}
_SLOW = 0.25  # seconds after which a check is said to be under way


class PositionEditor(PackPage):
    first_focus = "place:HAND"

    def __init__(self, shell: Shell, draft: PositionDraft) -> None:
        super().__init__(shell)
        self.draft = draft
        self.verdict: State | Obstacle = Obstacle(ObstacleKind.NO_HAND)
        self._judged = draft.known()  # what the verdict is about
        self._spot = CardLocation.HAND
        self._taker: Place = CardLocation.GONE
        self._work = Work()
        self._waited = 0.0
        self._once_judged: Callable[[State], object] | None = None

    @property
    def rules_id(self) -> str:
        return self.draft.setup.rule_set.id

    @property
    def is_busy(self) -> bool:
        return self._work.is_running

    @property
    def _place(self) -> Place:
        """Where a picked card goes."""
        return self._taker if self._spot is CardLocation.GONE else self._spot

    def title(self) -> str:
        return _("Set up a position")

    def introduction(self) -> str:
        return f"{self.title()}. {self._told}" if self.draft.is_empty else self.title()

    def enter(self) -> None:
        if self._taker not in self._takers():
            self._taker = CardLocation.GONE
        self._judge()
        super().enter()

    def update(self, seconds: float) -> None:
        super().update(seconds)
        was_quick, self._waited = self._waited < _SLOW, self._waited + seconds
        self._work.poll()
        if self._work.is_running and was_quick and self._waited >= _SLOW:
            self.refresh()

    def close(self) -> None:
        self._work.cancel()

    def body(self) -> Widget:
        tools = [
            game_button(self.draft.setup, self._choose_game),
            small_button(_("Details") + "…", self._add_details, "details"),
            small_button(_("Start again"), None if self.draft.is_empty else self._clear, "clear"),
        ]
        trays = [self._tray(spot) for spot in CardLocation]
        taker = self._taker_choice() if self._spot is CardLocation.GONE else None
        pack = self.pack(self._cell)
        beside = Column([*trays, taker, *(tools if self.is_low else [])], 6 if self.is_low else 8)
        columns = Row([beside.growing(3), Column([pack]).growing(7)], 18, stretch=True)
        return columns if self.is_low else Column([Flow(tools), columns], 12)

    def footer(self) -> Widget:
        is_slow = self._work.is_running and self._waited >= _SLOW
        is_wrong = bool(self._obstacle) and not is_slow
        text = _("Checking the position…") if is_slow else self._told
        play, analyse = (partial(self._go, go) for go in (self._play_out, self._analyse))
        ways = [
            self.way_on(_("Play it out"), play if self._is_ready else None, "play", primary=False),
            self.way_on(_("What was best?"), analyse if self._is_ready else None, "analyse"),
        ]
        return self.status_line(text, ways if self._is_ready or not self.is_low else [], is_wrong)

    @property
    def _obstacle(self) -> Obstacle | None:
        """An empty hand is only a beginning."""
        if isinstance(self.verdict, State) or self.verdict.snag is ObstacleKind.NO_HAND:
            return None
        return self.verdict

    @property
    def _awaits_table(self) -> bool:
        """A bare table is believed only once the player has moved on from the hand."""
        cards_in = self.draft.cards_in
        return (
            self._spot is CardLocation.HAND
            and bool(cards_in(CardLocation.HAND))
            and not cards_in(CardLocation.TABLE)
        )

    @property
    def _is_ready(self) -> bool:
        return isinstance(self.verdict, State) and not self._awaits_table

    def _tray(self, spot: CardLocation) -> Widget:
        place = self._taker if spot is CardLocation.GONE else spot
        cards, art = self.draft.cards_in(place), self.display.art(self.rules_id)
        name = place_name(place, self.draft.setup.seating)
        count = Label(str(len(cards)), Style.BOLD, "quiet")
        title = Row([seal(place), Label(name, Style.SMALL_BOLD).growing(), count, Space(4)], 8)
        shown: Widget | None = None
        if not self.is_low:
            height = _SMALL_TRAY_CARD if spot in _OPTIONAL else _TRAY_CARD
            empty = _("Pick the cards from the pack.") if spot is self._spot else ""
            empty = _(_OPTIONAL[spot]) if spot in _OPTIONAL else empty
            shown = Row([Space(height=height), note(empty).growing()], 0)
            if cards:
                shown = CardRow(art, cards, height)
        return Tile(
            Column([title, shown], 3),
            self.changing(partial(setattr, self, "_spot", spot)),
            f"place:{spot.name}",
            selected=spot is self._spot,
            padding=(10, 5 if self.is_low else 6),
            name=_("{name}: {value}").format(name=name, value=art.deck.names.cards(cards) or 0),
        )

    def _takers(self) -> dict[Place, str]:
        seating = self.draft.setup.seating
        piles: dict[Place, str] = {side: place_name(side, seating) for side in range(seating.sides)}
        return {CardLocation.GONE: _("By anyone"), **piles}

    def _taker_choice(self) -> Widget:
        def choose(taker: Place) -> None:
            self._taker = taker
            self.refresh()

        return Spinner("taker", _("Already taken"), self._takers(), self._taker, choose)

    def _cell(self, card: Card) -> Widget:
        place = self.draft.place_of(card)
        look = Look.PLAIN if place is None else Look.PICKED if place == self._place else Look.FADED
        if place is not None and self._obstacle and card in self._obstacle.cards:
            look = Look.SECOND_GROUP
        return PackCard(
            self.display.art(self.rules_id),
            card,
            self.pick,
            place=place,
            where="" if place is None else place_name(place, self.draft.setup.seating),
            look=look,
            tallest=self.tallest,
        )

    def pick(self, card: Card) -> None:
        self.draft.toggle(card, self._place)
        self._judge()
        self.refresh()
        self.say(self._cell(card).spoken())

    def _choose_game(self) -> None:
        self.stack.push(GameForm(self.shell, self.draft.setup, lambda: None))

    def _add_details(self) -> None:
        self.stack.push(DetailsForm(self.shell, self.draft))

    def _clear(self) -> None:
        def clear() -> None:
            self.draft.clear()
            self._spot = CardLocation.HAND
            self.enter()

        answers = {_("Cancel"): None, _("Start again"): clear}
        text = _("Every card goes back into the pack.")
        self.stack.push(Question(self.shell, _("Are you sure?"), text, answers))

    def _judge(self) -> None:
        """The last verdict stays on show meanwhile, so that nothing flickers."""
        known = self.draft.known()
        self._waited, self._once_judged = 0.0, None
        self._work.start_long(
            lambda report, is_cancelled: judge(known, is_cancelled), partial(self._show, known)
        )

    @property
    def _told(self) -> str:
        names = self.display.art(self.rules_id).deck.names
        if self._awaits_table and not self._obstacle:
            return _("When your hand is complete, choose “On the table”.")
        if isinstance(self.verdict, State):
            return tell_unentered(self._judged)
        return tell_obstacle(self.verdict, self._judged.seating, names)

    def _show(self, known: KnownPosition, verdict: State | Obstacle) -> None:
        obstacle_before = self._obstacle
        self._judged, self.verdict = known, verdict
        self.refresh()
        # Guesses change with every card, and would drown the cards' names.
        if self._obstacle != obstacle_before:
            self.voice.speech.say(self._told)
        if self._once_judged:
            self._go(self._once_judged)

    def _go(self, go: Callable[[State], object]) -> None:
        self._once_judged = go if self._work.is_running else None
        if not self._work.is_running and isinstance(self.verdict, State):
            go(self.verdict)

    def _analyse(self, state: State) -> None:
        self.routes.study(PositionAnalysis(self.draft.match_from(state), self._judged))

    def _play_out(self, state: State) -> None:
        saved, known = self.draft.match_from(state), self._judged
        self.routes.play(PlayOut(saved, known, lambda: self.display.settings), self.come_back)
