"""Saved matches: the unfinished ones, the archive, and those lately deleted."""

from collections.abc import Callable
from functools import partial

from pygame import Rect

from game.ai.baselines import card_worth
from game.controller.activities.replay import Replay
from game.controller.library import Library
from game.controller.sight import sight_of
from game.i18n.language import _, date_and_time
from game.i18n.match_words import (
    cast_of,
    game_name,
    match_title,
    progress_line,
    score_line,
    seating_name,
)
from game.i18n.narration import tell_result
from game.model.saved import SavedMatch
from game.ui.draw.theme import Style
from game.ui.shell.dialogs import TextPrompt
from game.ui.shell.scene import Page, Shell
from game.ui.widgets.base import Paint, Widget
from game.ui.widgets.buttons import Button, choice, pager, small_button
from game.ui.widgets.label import CENTRE, Label, note
from game.ui.widgets.layout import Column, Flow, Panel, Row
from game.ui.widgets.pictures import Drawing

_PAGE = 8


class MatchesScene(Page):
    first_focus = "open:0"

    def __init__(self, shell: Shell, library: Library) -> None:
        super().__init__(shell)
        self._library = library
        self._tab = "unfinished"
        self._page = 0
        self._count = 0
        self._shown: list[SavedMatch] = []
        self._just_deleted: SavedMatch | None = None

    def enter(self) -> None:
        self._load()
        super().enter()

    def title(self) -> str:
        return _("Saved matches")

    def body(self) -> Widget:
        tabs = {"unfinished": _("Unfinished"), "archive": _("Finished"), "deleted": _("Deleted")}
        entries = [self._entry(place, saved) for place, saved in enumerate(self._shown)]
        parts = [
            choice("tab", self.title(), tabs, self._tab, self._open_tab),
            *(entries or [Panel(Label(_("No matches here yet."), align=CENTRE), 30)]),
            pager(self._page, self._count, _PAGE, self._turn_to),
        ]
        return Column(parts)

    def footer(self) -> Widget:
        open_file = small_button(_("Open a file"), self.routes.browse_for_match, "open-file")
        if not (gone := self._just_deleted):
            return Flow([open_file])
        words = note(_("Deleted “{name}”.").format(name=match_title(gone)), 1).growing()
        return Row(
            [
                open_file,
                words,
                small_button(_("Bring it back"), partial(self._restore, gone), "undelete"),
            ]
        )

    def _load(self) -> None:
        if self._tab == "archive":
            self._count = self._library.finished_count()
            self._shown = self._library.finished(self._page * _PAGE, _PAGE)
            return
        matches = self._library.deleted() if self._tab == "deleted" else self._library.unfinished()
        self._count = len(matches)
        self._page = min(self._page, max(0, (self._count - 1) // _PAGE))
        self._shown = matches[self._page * _PAGE :][:_PAGE]

    def _open_tab(self, tab: str) -> None:
        self._tab = tab
        self._turn_to(0)

    def _turn_to(self, page: int) -> None:
        self._page = page
        if self.layer.scroll:
            self.layer.scroll.offset = 0
        self._reload()

    def _reload(self) -> None:
        self._load()
        self.refresh()

    def _entry(self, place: int, saved: SavedMatch) -> Widget:
        match = saved.match
        record = match.record
        if self._tab == "archive" and match.is_over:
            state = tell_result(match.winners, cast_of(saved))
        else:
            state = progress_line(record.rules, len(record.rounds))
        facts = " · ".join([date_and_time(saved.updated), seating_name(record.seating), state])
        (text, first), *others = self._actions(saved).items()
        buttons = [
            Button(
                text[1],
                first,
                f"{text[0]}:{place}",
                primary=True,
                style=Style.SMALL_BOLD,
                padding=(12, 8),
            ),
            *(small_button(name, action, f"{key}:{place}") for (key, name), action in others),
        ]
        words = Column(
            [
                Label(match_title(saved), Style.HEADING, "accent"),
                Label(score_line(saved)),
                note(facts),
            ],
            0,
        )
        picture = Drawing(190, 122, partial(self._draw_table, saved))
        return Panel(Row([picture, Column([words, Flow(buttons, 6)], 8).growing()], 16), 14)

    def _actions(self, saved: SavedMatch) -> dict[tuple[str, str], Callable[[], object]]:
        if self._tab == "deleted":
            return {("open", _("Bring it back")): partial(self._restore, saved)}
        export = {("export", _("Export")): partial(self.routes.export, saved)}
        if self._tab == "archive" and saved.match.results:
            return {
                ("open", _("Review")): partial(self.routes.review, saved),
                ("replay", _("Replay")): lambda: self.routes.play(Replay(saved, 0), self.come_back),
                **export,
            }
        return {
            ("open", _("Continue")): partial(self.routes.play_match, saved, self.routes.menu),
            ("rename", _("Rename")): partial(self._name, _("Rename"), self._library.rename, saved),
            ("duplicate", _("Duplicate")): partial(
                self._name, _("Duplicate"), self._library.duplicate, saved
            ),
            **export,
            ("delete", _("Delete")): partial(self._delete, saved),
        }

    def _name(
        self, title: str, use: Callable[[SavedMatch, str], object], saved: SavedMatch
    ) -> None:
        def accept(text: str) -> None:
            use(saved, text)
            self._reload()

        current = saved.title or game_name(saved.match.record.rules)
        if use == self._library.duplicate:
            current = _("{name} (copy)").format(name=current)
        self.stack.push(TextPrompt(self.shell, title, current, accept))

    def _delete(self, saved: SavedMatch) -> None:
        self._library.delete(saved)
        self._just_deleted = saved
        self._reload()

    def _restore(self, saved: SavedMatch) -> None:
        self._just_deleted = None
        self._library.restore(saved)
        self._reload()

    def _draw_table(self, saved: SavedMatch, paint: Paint, area: Rect) -> None:
        """The table's cards over the player's hand, which stays face down if people share it."""
        state, you = saved.match.state, cast_of(saved).you
        art, theme = self.display.art(state.board.rules.id), paint.theme
        felt = self.display.settings.felt.colour
        paint.canvas.box(area, felt, theme.px(8), theme.colours.brass, theme.px(1.5))
        seat = you or 0
        hand = sight_of(state, [] if you is None else [you]).face_up[seat] or (None,) * len(
            state.hands[seat]
        )
        rows = [state.board.table, hand]
        if state.board.is_over:
            best = sorted(state.board.piles[state.board.seating.side_of(seat)], key=card_worth)[
                ::-1
            ]
            rows = [tuple(best[:5]), tuple(best[5:10])]
        height = round(area.height * 0.41)
        width = art.deck.width(height)
        for row, cards in zip((0.27, 0.73), rows, strict=True):
            step = min(width * 1.12, (area.width * 0.92 - width) / max(1, len(cards) - 1))
            for place, card in enumerate(cards):
                centre = (
                    area.centerx + (place - (len(cards) - 1) / 2) * step,
                    area.y + area.height * row,
                )
                paint.canvas.centred(art.resting(card, height), centre)
