"""Enter a real round: the opening table, then each card in turn, from a picture of the pack."""

from collections.abc import Callable
from functools import partial

import pygame
from pygame import Rect
from pygame.event import Event

from game.controller.entering.editor import RoundEditor, can_be_reviewed
from game.controller.entering.edits import Refused
from game.controller.position.draft import CardLocation, Place
from game.engine.cards import Card, Cards
from game.engine.moves import Move
from game.engine.seating import Seat
from game.i18n.card_names import CardNames
from game.i18n.entry_words import ask, place_title, tell_news, tell_place, tell_refused
from game.i18n.language import _, pgettext
from game.i18n.match_words import cast_of
from game.i18n.move_words import describe_anyones_move
from game.i18n.narration import Cast
from game.ui.cards.sprites import CardArt, Look
from game.ui.draw.theme import Style, Theme
from game.ui.platform.actions import Action
from game.ui.scenes.position.entered_cards import EnteredCards
from game.ui.scenes.position.pack import PackCard, PackPage, seal
from game.ui.scenes.position.terms_form import TermsForm
from game.ui.scenes.position.typing_cards import how_to_type
from game.ui.shell.scene import Shell
from game.ui.widgets.base import Widget
from game.ui.widgets.buttons import Button, Option, Spinner, Tile, small_button
from game.ui.widgets.chips import Chip
from game.ui.widgets.label import CENTRE, Label, note
from game.ui.widgets.layout import Column, Flow, Row, Space
from game.ui.widgets.pictures import CardRow

_MOST_CAPTURES = 6  # that are listed; picking cards narrows the rest
_TRAY_CARD = 88


class RoundPage(PackPage):
    first_focus = "card:1D"

    def __init__(self, shell: Shell, round_editor: RoundEditor) -> None:
        super().__init__(shell)
        self.round_editor = round_editor
        self._complaint = ""
        self._left_focus = ""  # where it was before a capture was asked
        self._holders: dict[Card, Seat] = {}

    @property
    def rules_id(self) -> str:
        return self.round_editor.record.rules.id

    @property
    def _art(self) -> CardArt:
        return self.display.art(self.rules_id)

    @property
    def _voices(self) -> tuple[Cast, CardNames]:
        return cast_of(self.round_editor.saved), self._art.deck.names

    def title(self) -> str:
        return _("Enter a round")

    def introduction(self) -> str:
        return f"{self.title()}. {self._question} {self._status}"

    def refresh(self) -> None:
        self._holders = self.round_editor.holders()
        super().refresh()

    def open_terms(self) -> None:
        self.stack.push(TermsForm(self.shell, self.round_editor))

    def corner(self) -> Widget:
        text = _("Players and score") + "…"
        return self._tool(text, self.open_terms, "terms", "person")

    def body(self) -> Widget:
        round_editor, is_low = self.round_editor, self.is_low
        question = [
            Label(place_title(round_editor), Style.SMALL_BOLD, "quiet", one_line=True),
            Label(
                ask(round_editor, *self._voices),
                Style.SMALL_BOLD if is_low else Style.HEADING,
                "accent",
            ),
        ]
        asked = [self._captures()] if round_editor.captures else [self._tray(), self._hands()]
        words = f"{self._question} {tell_place(round_editor, *self._voices)} " + _(
            "The left and right arrows step through the cards entered."
        )
        entered = EnteredCards(round_editor, *((4, 1) if is_low else (8, 5)), self._go_to, words)
        tools, gap = self._tools(), 5 if is_low else 12
        foot = Column([entered, tools if is_low else None], gap)
        beside = _TopAndBottom([Column([Column(question, 0), *asked], gap), foot], 6)
        pack = Column([self.pack(self._cell), None if is_low else tools], gap)
        return Row(
            [beside.growing(3.2 if is_low else 4), pack.growing(7)],
            10 if is_low else 18,
            stretch=True,
        )

    def footer(self) -> Widget:
        review = self._review if can_be_reviewed(self.round_editor.saved) else None
        is_wrong = bool(self._complaint or self.round_editor.snag)
        return self.status_line(
            self._status, [self.way_on(_("Review"), review, "review")], is_wrong
        )

    def pick(self, card: Card) -> None:
        self._do(partial(self.round_editor.pick, card))

    def on_editing_key(self, event: Event) -> bool:
        if super().on_editing_key(event):
            return True
        if event.key == pygame.K_BACKSPACE:
            self._step_back()
        elif event.key == pygame.K_DELETE and self.round_editor.can_remove:
            self._do(self.round_editor.remove)
        return event.key in (pygame.K_BACKSPACE, pygame.K_DELETE)

    def on_action(self, action: Action) -> None:
        if action is Action.UNDO and self.round_editor.can_undo:
            self._do(self.round_editor.undo)
        elif action is Action.READ_TABLE:
            cards = self._art.deck.names.cards(self._table)
            table = _("On the table: {cards}.").format(cards=cards)
            self.say(table if cards else _("The table is bare."))
        else:
            super().on_action(action)

    @property
    def _question(self) -> str:
        return f"{place_title(self.round_editor)}. {ask(self.round_editor, *self._voices)}"

    @property
    def _status(self) -> str:
        round_editor = self.round_editor
        if told := self._complaint or tell_news(round_editor, *self._voices):
            return told
        if round_editor.holder is not None:
            return _("A move is judged only from a hand that is whole.")
        if round_editor.captures:
            return _("Choose the capture, or pick its cards from the pack.")
        if there := "" if round_editor.inserts else tell_place(round_editor, *self._voices):
            return f"{there} " + _("Pick a card to put in its place.")
        return (
            how_to_type(self._art.deck) if round_editor.turn or round_editor.move_index < 0 else ""
        )

    @property
    def _table(self) -> Cards:
        round_editor = self.round_editor
        if round_editor.move_index < 0:
            return round_editor.entry.table
        return round_editor.board.table if round_editor.board else ()

    def _tray(self) -> Widget:
        """The hand that is being entered, or else the table."""
        round_editor, seat = self.round_editor, self.round_editor.holder
        cards, place, name = self._table, CardLocation.TABLE, _("On the table")
        if seat is not None:
            cards, place, name = (
                round_editor.cards_of(seat),
                CardLocation.HAND,
                self._hand_name(seat),
            )
        if self.is_low:
            return Flow([seal(place), *(Chip(self._art, card) for card in cards)], 3)
        title = Row([seal(place), Label(name, Style.SMALL_BOLD, one_line=True).growing()], 8)
        row = Row([Space(height=_TRAY_CARD), CardRow(self._art, cards, _TRAY_CARD).growing()], 0)
        return Column([title, row], 4)

    def _hand_name(self, seat: Seat) -> str:
        round_editor = self.round_editor
        name, known = cast_of(round_editor.saved).names[seat], len(round_editor.cards_of(seat))
        told = _("{name}’s hand: {count} of {size}")
        return told.format(name=name, count=known, size=round_editor.size_of(seat))

    def _hands(self) -> Widget | None:
        """Chooses a remembered hand to take the cards that are picked."""
        round_editor, names = self.round_editor, cast_of(self.round_editor.saved).names
        if round_editor.turn is None and round_editor.move_index >= 0:
            return None
        title = _("Enter a hand that you remember")

        def choose(seat: Seat | None) -> None:
            self._do(partial(setattr, round_editor, "holder", seat), says_news=False)

        if self.is_low or len(names) > 4:
            options: dict[Seat | None, str] = {None: _("Cards played")}
            options.update((seat, self._hand_name(seat)) for seat in range(len(names)))
            spinner = Spinner("hands", title, options, round_editor.holder, choose)
            return spinner if self.is_low else Column([note(title), spinner], 3)
        buttons = [
            Option(
                title,
                self._hand_name(seat),
                partial(choose, None if seat == round_editor.holder else seat),
                f"hand:{seat}",
                seat == round_editor.holder,
                content=Label(name, Style.SMALL_BOLD, align=CENTRE, one_line=True),
                padding=(5, 7),
            ).growing()
            for seat, name in enumerate(names)
        ]
        return Column([note(title), Row(buttons, 5)], 3)

    def _captures(self) -> Widget:
        def tile(place: int, move: Move) -> Widget:
            chips = Flow([Chip(self._art, card) for card in move.take], 3)
            take = partial(self._do, partial(self.round_editor.capture, move))
            name = describe_anyones_move(move, self._art.deck.names)
            return Tile(chips, take, f"capture:{place}", padding=(8, 7), name=name)

        captures = sorted(self.round_editor.captures, key=lambda move: (len(move.take), move.take))
        most = _MOST_CAPTURES // 2 if self.is_low else _MOST_CAPTURES
        tiles = [tile(place, move) for place, move in enumerate(captures[:most])]
        more = Label("…", Style.BOLD) if len(captures) > most else None
        other = partial(self._do, self.round_editor.stop_asking, says_news=False)
        return Flow([*tiles, more, small_button(_("Another card"), other, "another")], 6)

    def _tools(self) -> Widget:
        round_editor = self.round_editor

        def make_room() -> None:
            inserts = not round_editor.inserts
            round_editor.go_to(round_editor.place)
            round_editor.stop_asking()
            round_editor.inserts = inserts

        may_insert = 0 <= round_editor.move_index < len(round_editor.entry.plays)
        insert = partial(self._do, make_room, says_news=False) if may_insert else None
        remove = partial(self._do, round_editor.remove) if round_editor.can_remove else None
        undo = partial(self._do, round_editor.undo) if round_editor.can_undo else None
        tools = [
            self._tool(
                _("Previous"), self._step_back if round_editor.place else None, "previous", "back"
            ),
            self._tool(_("Insert"), insert, "insert", "plus"),
            self._tool(_("Remove"), remove, "remove", "close"),
            self._tool(pgettext("the last change to an entry", "Undo"), undo, "undo", "undo"),
        ]
        return Row([each.repeating().growing() for each in tools], 5)

    def _tool(self, text: str, act: Callable[[], object] | None, key: str, symbol: str) -> Button:
        look = partial(Button, style=Style.SMALL_BOLD, padding=(8, 7), only_symbol=self.is_low)
        return look(text, act, key, symbol=symbol)

    def _cell(self, card: Card) -> Widget:
        place, where = self._whereabouts(card)
        round_editor, look = self.round_editor, Look.FADED if place is not None else Look.PLAIN
        if round_editor.holder is not None:
            look = Look.FADED if card in round_editor.entry.shown else look
            look = Look.PICKED if card in round_editor.cards_of(round_editor.holder) else look
        elif captures := round_editor.captures:
            look = Look.OUTLINED if any(card in move.take for move in captures) else Look.FADED
            look = Look.PICKED if card in round_editor.picked else look
        elif round_editor.entry.shown[round_editor.place :][:1] == (card,):
            look = Look.PICKED
        elif (
            place is CardLocation.HAND
            and round_editor.turn
            and card in round_editor.cards_of(round_editor.turn.seat)
        ):
            look = Look.OUTLINED
        return PackCard(
            self._art, card, self.pick, place=place, where=where, look=look, tallest=self.tallest
        )

    def _whereabouts(self, card: Card) -> tuple[Place | None, str]:
        round_editor = self.round_editor
        if card in round_editor.entry.shown[: round_editor.place]:
            piles = enumerate(round_editor.board.piles if round_editor.board else ())
            if (side := next((side for side, pile in piles if card in pile), None)) is not None:
                return side, _("Pile: {side}").format(side=cast_of(round_editor.saved).side(side))
            return (
                (CardLocation.TABLE, _("On the table"))
                if card in self._table
                else (CardLocation.GONE, _("Cards played"))
            )
        if (seat := self._holders.get(card)) is not None:
            return CardLocation.HAND, cast_of(round_editor.saved).names[seat]
        return None, ""

    def _do(self, change: Callable[[], object], *, says_news: bool = True) -> None:
        """Makes the change or says why not, and asks the next question."""
        was_asking, self._complaint = bool(self.round_editor.captures), ""
        self.round_editor.forget_news()
        try:
            change()
        except Refused as refused:
            self._complaint = tell_refused(refused, *self._voices)
            self.voice.audio.play("refusal")
        had_focus = self.layer.focused.key if self.layer.focused else ""
        self.refresh()
        first, offered = self.layer.find("capture:0"), ""
        if first and not was_asking:
            self._left_focus = had_focus
            self.layer.focus(first)
            offered = first.spoken()
        elif was_asking and not first:
            self.layer.focus(self.layer.find(self._left_focus or self.first_focus))
        news = tell_news(self.round_editor, *self._voices) if says_news else ""
        self.say(self._complaint or f"{news} {self._question} {offered}".strip())

    def _go_to(self, place: int) -> None:
        self._complaint = ""
        self.round_editor.forget_news()
        self.round_editor.go_to(place)
        self.refresh()

    def _step_back(self) -> None:
        self._go_to(self.round_editor.place - 1)
        self.say(f"{place_title(self.round_editor)}. {self._status}")

    def _review(self) -> None:
        self.routes.analyse(self.round_editor.saved, 0)


class _TopAndBottom(Column):
    """Its last part keeps to the foot, so that it does not move as the first one changes."""

    def place(self, theme: Theme, rect: Rect) -> None:
        super().place(theme, rect)
        last = self.children[-1]
        last.place(theme, last.rect.move_to(bottom=max(rect.bottom, last.rect.bottom)))
