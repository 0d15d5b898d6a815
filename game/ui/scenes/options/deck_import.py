"""The preview of a player's own deck. Nothing is stored until it is accepted."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from game.controller.own_decks import (
    COLUMNS,
    ROWS,
    Ace,
    CardOrder,
    CardSheet,
    DeckReading,
    OwnDecks,
    Suits,
    read_deck,
)
from game.controller.people.preferences import Preferences
from game.engine.cards import Suit
from game.i18n.language import _, pgettext
from game.ui.cards.own_draft import DeckDraft
from game.ui.draw.theme import PAPER, Style
from game.ui.scenes.options.deck_grid import Slots, deck_grid, suit_picture
from game.ui.shell.routes import Destination
from game.ui.shell.scene import Shell
from game.ui.shell.waiting import WorkingPage
from game.ui.widgets.base import Paint, Widget
from game.ui.widgets.buttons import Button, Icon, Option, Spinner, Tile, choice
from game.ui.widgets.label import Label, note
from game.ui.widgets.layout import Column, Flow, Padded, Row, Sized

_CARD_HEIGHT, _LESS_FOR_EACH_LINE = 101, 12  # so that the four rows are seen together


class DeckImportScene(WorkingPage):
    first_focus = "import"

    def __init__(
        self,
        shell: Shell,
        path: Path,
        decks: OwnDecks,
        preferences: Preferences,
        imported: Destination,
    ) -> None:
        super().__init__(shell)
        self._path = path
        self._decks = decks
        self._preferences = preferences
        self._imported = imported
        self._draft: DeckDraft | None = None
        self._held: Slots = ()  # a card or a row, to be exchanged or turned
        self._is_storing = False
        self._read(None)

    def close(self) -> None:
        super().close()
        # The scene's own callbacks would keep the pictures until the next collection.
        self._draft = None
        self.refresh()

    def back(self) -> None:
        if self._held:
            self._held = ()
            self.refresh()
        elif not self._is_storing:
            super().back()

    def title(self) -> str:
        return _("Your own deck")

    def introduction(self) -> str:
        if self.is_busy or self._draft is None:
            return self.title()
        return f"{self.title()}. {self._guess(self._draft.reading)} {self._advice()}"

    def body(self) -> Widget:
        if self.is_busy or (draft := self._draft) is None:
            return Padded(self.progress(_("Reading the pictures…")), 0, 30)
        reading = draft.reading
        guess = Label(self._guess(reading), Style.SMALL_BOLD, "warning")
        parts = [
            self._deck_choice(reading) if reading.choices else None,
            self._suits_question(draft),
            self._grid_choice(draft, reading.sheet) if reading.sheet else None,
            self._order_question(draft) if reading.by_order else None,
            Row([Icon("warning", tone="warning"), guess.growing()], 8) if guess.text else None,
        ]
        tallest = _CARD_HEIGHT - _LESS_FOR_EACH_LINE * sum(part is not None for part in parts)
        grid = deck_grid(draft, tallest, self._held, partial(self._choose, draft))
        return Column([*parts, grid], 8)

    def footer(self) -> Widget | None:
        if self.is_busy or (draft := self._draft) is None:
            return None
        turn = partial(self._turn, draft) if self._held else None
        store = None if draft.reading.suits is Suits.UNKNOWN else partial(self._store, draft)
        buttons = [
            Button(_("Turn round"), turn, "turn", symbol="redo"),
            Button(_("Use this deck"), store, "import", primary=True),
        ]
        return Row([note(self._advice()).growing(), *buttons])

    def _advice(self) -> str:
        if len(self._held) > 1:
            return _("Now choose the row to swap it with.")
        if self._held:
            return _("Now choose the card to swap it with.")
        if self._draft and self._draft.reading.suits is Suits.UNKNOWN:
            return _("First say which suits the pictures show.")
        return _("Choose a card or a suit to swap it or turn it.")

    def _guess(self, reading: DeckReading) -> str:
        return " ".join(_(guess.value) for guess in reading.guesses)

    def _deck_choice(self, reading: DeckReading) -> Widget:
        title, options = _("Which deck?"), {name: name for name in reading.choices}
        decks = choice("deck", title, options, reading.choice or "", self._read_another)
        return Row([Label(title, Style.BOLD), decks.growing()])

    def _suits_question(self, draft: DeckDraft) -> Widget:
        title = _("Which suits do the pictures show?")

        def option(suits: Suits, text: str) -> Option:
            signs = [suit_picture(suits is Suits.FRENCH, suit, 22) for suit in Suit]
            content = Row([_OnPaper(Row(signs, 2)), Label(text, Style.SMALL_BOLD)], 8)
            answer = self.changing(partial(draft.show, suits))
            key, is_chosen = f"suits:{suits.value}", draft.reading.suits is suits
            return Option(title, text, answer, key, is_chosen, content=content, padding=(8, 4))

        latin = option(Suits.LATIN, pgettext("suits", "Italian or Spanish"))
        french = option(Suits.FRENCH, pgettext("suits", "French"))
        return Flow([Label(title, Style.BOLD), Flow([latin, french], 6)], 10)

    def _order_question(self, draft: DeckDraft) -> Widget:
        title, order = _("In what order are they?"), draft.reading.order

        def option(text: str, key: str, other: CardOrder) -> Option:
            return Option(title, text, partial(answer, other), key, other == order, padding=(10, 6))

        def answer(other: CardOrder) -> None:
            draft.put_in(other)
            self._held = ()
            self.refresh()

        groupings = [
            option(_("Suit by suit"), "order:suits", order._replace(by_rank=False)),
            option(_("Value by value"), "order:ranks", order._replace(by_rank=True)),
        ]
        names = {Ace.FIRST: _("Ace first"), Ace.LAST: _("Ace last"), Ace.HIGH: _("Ace, then King")}
        aces = [option(names[ace], f"ace:{ace.value}", order._replace(ace=ace)) for ace in Ace]
        is_one_run = CardOrder(by_rank=True) in draft.reading.by_order
        parts = [groupings, aces] if is_one_run else [aces]
        return Flow([Label(title, Style.BOLD), *(Flow(each, 4) for each in parts)], 16)

    def _grid_choice(self, draft: DeckDraft, sheet: CardSheet) -> Widget:
        def cut(rows: int, columns: int) -> None:
            draft.cut(rows, columns)
            self._held = ()
            self.refresh()

        def spinner(
            key: str, title: str, counts: range, now: int, choose: Callable[[int], None]
        ) -> Widget:
            steps = Spinner(key, title, {n: str(n) for n in counts}, now, choose)
            return Row([Label(title, Style.BOLD), Sized(steps, 110)])

        by_rows, by_columns = partial(cut, columns=sheet.columns), partial(cut, sheet.rows)
        rows = spinner("rows", _("Rows on the sheet"), ROWS, sheet.rows, by_rows)
        return Flow(
            [rows, spinner("columns", _("Columns"), COLUMNS, sheet.columns, by_columns)], 16
        )

    def _choose(self, draft: DeckDraft, slots: Slots) -> None:
        if len(slots) == len(self._held):
            draft.exchange(self._held, slots)
            if slots != self._held:
                self.voice.speech.say(_("Swapped."))
            self._held = ()
        else:
            self._held = slots
        self.refresh()

    def _turn(self, draft: DeckDraft) -> None:
        draft.turn(self._held)
        held = next(w for w in self.layer.root.walk() if isinstance(w, Tile) and w.selected)
        self.layer.focus(held)  # so that the keys go on from the card
        self.layer.reveal(held)
        self._held = ()
        self.refresh()
        self.voice.speech.say(_("Turned round."))

    def _read(self, deck: str | None) -> None:
        self.work.start_long(
            lambda report, is_cancelled: DeckDraft(read_deck(self._path, deck), report),
            self._show,
            self._fail,
        )

    def _read_another(self, deck: str) -> None:
        self._held = ()
        self._read(deck)
        self.refresh()

    def _show(self, draft: DeckDraft) -> None:
        reading = draft.reading
        if self._draft:
            self.first_focus = f"deck:{reading.choice}"
        elif reading.suits is Suits.UNKNOWN:
            self.first_focus = f"suits:{reading.likely_suits.value}"
        self._draft = draft
        self.layer.focus(None)
        self.enter()

    def _fail(self, error: Exception) -> None:
        """A deck that is on show stays, as the player has arranged it."""
        self._is_storing = False
        if self._draft:
            self.refresh()
        else:
            self.stack.pop()
        raise error

    def _store(self, draft: DeckDraft) -> None:
        self._is_storing, self._held = True, ()
        self.work.start_long(
            lambda report, is_cancelled: draft.install(self._decks, report), self._use, self._fail
        )
        self.refresh()

    def _use(self, name: str) -> None:
        self._imported()
        self.display.masters.forget(self._decks.folder_of(name))
        self._preferences.change(deck="own", own_deck=name, own_back=True, large_cards=False)
        self.voice.show_toast(_("You now play with “{name}”.").format(name=name))


class _OnPaper(Padded):
    """Black signs would be lost on a chosen option."""

    def __init__(self, child: Widget) -> None:
        super().__init__(child, 4, 2)

    def draw(self, paint: Paint) -> None:
        paint.canvas.box(self.rect, PAPER, paint.theme.px(4))
        super().draw(paint)
