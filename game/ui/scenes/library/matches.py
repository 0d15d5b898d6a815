"""Saved matches: the unfinished ones, their named saves, the archive, and those deleted."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial

from pygame import Rect

from game.ai.baselines import card_worth
from game.controller.entering.editor import can_be_reviewed
from game.controller.match_lists import MatchLists
from game.controller.matches.library import Library
from game.controller.play.sight import sight_of
from game.i18n.entry_words import entry_progress
from game.i18n.language import _, date_and_time
from game.i18n.match_words import (
    cast_of,
    cast_seen_by,
    game_name,
    match_title,
    moment_name,
    progress_line,
    score_line,
    seating_name,
)
from game.i18n.narration import tell_result
from game.model.saved import Listed, SavedMatch
from game.model.tour import place_of
from game.ui.draw.paper import draw_paper
from game.ui.draw.scenery import postcard
from game.ui.draw.theme import Style
from game.ui.scenes.library.backup import backup_page
from game.ui.shell.dialogs import TextPrompt
from game.ui.shell.scene import Page, Shell
from game.ui.shell.uncounted import uncounted_button
from game.ui.shell.waiting import wait_for
from game.ui.widgets.base import Paint, Widget
from game.ui.widgets.buttons import Button, Icon, choice, form, index_tabs, pager, small_button
from game.ui.widgets.faces import match_faces
from game.ui.widgets.label import CENTRE, Label, note
from game.ui.widgets.layout import Column, Flow, Padded, Row, Space
from game.ui.widgets.pictures import CardRow, Drawing

_PAGE = 8
Actions = dict[str, tuple[str, Callable[[], object]]]  # a label and what it does, by key


def _buttons(actions: Actions, place: int) -> Widget:
    """The first is the usual one."""
    button = partial(Button, style=Style.SMALL_BOLD, padding=(12, 8))
    return Flow(
        [
            button(text, action, f"{key}:{place}", primary=number == 0)
            for number, (key, (text, action)) in enumerate(actions.items())
        ],
        6,
    )


class MatchesScene(Page):
    first_focus = "open:0"

    def __init__(self, shell: Shell, library: Library, lists: MatchLists) -> None:
        super().__init__(shell)
        self._lists = lists
        self._library = library
        self._tab = "unfinished"
        self._page = 0
        self._count = 0
        self._shown: list[Listed] = []
        self._listed: list[Listed] = []  # on every page, but for the archive's
        self._named: dict[str, list[Listed]] = {}  # by origin
        self._just_deleted: Listed | None = None

    def enter(self) -> None:
        if self._tab != "archive":
            self._load(self._tab, self._page)
        super().enter()

    def title(self) -> str:
        return _("Saved matches")

    def tabs(self) -> Widget:
        names = {
            "unfinished": _("Unfinished"),
            "archive": _("Finished"),
            "entered": _("Real rounds"),
            "deleted": _("Deleted"),
            "backup": _("Backup"),
        }
        return index_tabs(self.title(), names, self._tab, partial(self._turn_to, page=0))

    def body(self) -> Widget:
        if self._tab == "backup":
            return backup_page(self.shell)
        uncounted = self._lists.uncounted() if self._tab == "archive" else {}
        warning = uncounted_button(self.shell, uncounted)
        if not self._shown:
            return Column([warning, self._empty_page()])
        entries = [self._entry(place, listed) for place, listed in enumerate(self._shown)]
        turn_to = partial(self._turn_to, self._tab)
        return form([warning, *entries, pager(self._page, self._count, _PAGE, turn_to)])

    def _empty_page(self) -> Widget:
        backs = CardRow(self.display.art(), [None] * 3, 120, align=CENTRE, spread=0.5, fan=12)
        start = Button(_("New game"), self.routes.new_game, "new", primary=True)
        words = Label(_("No matches here yet."), Style.HEADING, align=CENTRE)
        if self._tab == "entered":
            start = Button(_("Enter a round"), self.routes.enter_round, "new", primary=True)
            about = _("Enter a round that you played with real cards, and the coach reviews it.")
            words = Label(about, Style.BOLD, align=CENTRE)
        return Padded(Column([backs, words, Flow([start], align=CENTRE)], 14), 0, 40)

    def footer(self) -> Widget:
        open_file = small_button(_("Open a file"), self.routes.browse_for_match, "open-file")
        if gone := self._just_deleted:
            words = note(_("Deleted “{name}”.").format(name=match_title(gone.preview)), 1)
            undo = small_button(_("Bring it back"), partial(self._restore, gone), "undelete")
            return Row([open_file, words.growing(), undo])
        if self._tab == "entered" and self._shown:
            another = small_button(_("Enter a round"), self.routes.enter_round, "new")
            return Row([open_file, Space().growing(), another])
        whose = {False: _("Mine"), True: _("Everyone’s")}
        sieve = choice("everyone", self.title(), whose, self._lists.shows_everyone, self._sift)
        is_sifted = self._lists.has_others and self._tab not in ("backup", "entered")
        return Row([open_file, Space().growing(), sieve if is_sifted else None])

    def _turn_to(self, tab: str, page: int) -> None:
        def show(found: tuple[int, list[Listed]]) -> None:
            (self._count, self._shown), self._tab, self._page = found, tab, page
            self._listed, self._named = self._shown, self._lists.named()
            if page and not self._shown:
                self._turn_to(tab, page - 1)
            self.refresh()

        if (tab, page) != (self._tab, self._page):
            self.layer.rewind()
        if tab == "archive":
            finished = partial(self._lists.finished, page * _PAGE, _PAGE)
            wait_for(self.shell, _("Reading your finished matches…"), finished, show)
        else:
            self._load(tab, page)
            self.refresh()

    def _load(self, tab: str, page: int) -> None:
        lists, matches = self._lists, []
        self._named = lists.named() if tab == "unfinished" else {}
        if tab == "deleted":
            matches = lists.deleted()
        elif tab == "entered":
            matches = lists.entered()
        elif tab == "unfinished":
            matches = lists.unfinished()
            going_on = {each.preview.origin for each in matches}
            # Named saves outlive their match, and are then listed by the furthest of them.
            for origin, named in self._named.items():
                matches += (
                    named[:1] if origin not in going_on and not lists.is_finished(origin) else []
                )
        self._tab, self._listed, self._count = tab, matches, len(matches)
        self._page = min(page, max(0, (self._count - 1) // _PAGE))
        self._shown = matches[self._page * _PAGE :][:_PAGE]

    def _sift(self, shows_everyone: bool) -> None:
        self._lists.shows_everyone = shows_everyone
        self._turn_to(self._tab, 0)

    def _reload(self) -> None:
        self._turn_to(self._tab, self._page)

    def _entry(self, place: int, listed: Listed) -> Widget:
        saved, record = listed.preview, listed.preview.match.record
        cast = cast_seen_by(self._lists.viewer, saved)
        is_sealed = self._lists.is_sealed(saved)
        if saved.entry:
            state = entry_progress(saved)
        elif self._tab == "archive" and not is_sealed:
            state = tell_result(saved.match.winners, cast)
        else:
            state = progress_line(record.rules, listed.rounds)
        named = [e for e in self._named.get(saved.origin, []) if self._row_of(e) is listed]
        facts = " · ".join([date_and_time(saved.updated), seating_name(record.seating), state])
        picture = Drawing(200, 136, partial(self._draw_table, saved, is_sealed))
        is_only_named = any(each is listed for each in named)
        title = self._lists.title_of_match(listed) if is_only_named else saved.title
        name = match_title(replace(saved, title=title))
        heading = Row([Label(name, Style.HEADING, "accent").growing(), match_faces(saved, 46)])
        remarks = [Label(each, Style.SMALL_BOLD) for each in self._remarks(listed)]
        hidden = _("Hidden until you have played this deal")
        score = Row([Icon("lock"), Label(hidden).growing()], 6) if is_sealed else None
        words = Column([heading, score or Label(score_line(saved, cast)), note(facts), *remarks], 0)
        buttons = None if is_only_named else _buttons(self._actions(listed), place)
        about = Column([words, buttons], 8)
        moments = [self._moment(f"{place}.{n}", each) for n, each in enumerate(named)]
        return Padded(Column([Row([picture, about.growing()], 18), *moments], 6), 6, 4)

    def _copies_of(self, listed: Listed) -> list[Listed]:
        return [each for each in self._listed if each.preview.origin == listed.preview.origin]

    def _row_of(self, named: Listed) -> Listed:
        """The copy of its match that it was saved from, or else the one that has gone furthest."""
        return max(
            self._copies_of(named), key=lambda e: (e.preview.id == named.preview.id, e.moves)
        )

    def _remarks(self, listed: Listed) -> Iterator[str]:
        saved = listed.preview
        if saved.entry:
            yield _("Entered from real cards, and not counted")
            return
        if saved.people and not saved.owners:
            yield _("A guest’s match")
        if self._tab == "deleted":
            return
        if not self._lists.counts(listed):
            yield _("Played again: only the first ending counts")
        elif self._tab == "unfinished" and any(
            e.moves > listed.moves for e in self._copies_of(listed)
        ):
            yield _("Another copy of this match has gone further")

    def _moment(self, key: str, listed: Listed) -> Widget:
        saved = listed.preview
        facts = moment_name(saved, listed.rounds), date_and_time(saved.updated)
        when = " · ".join(each for each in facts if each != saved.title)
        words = Column([Label(saved.title, Style.BOLD, one_line=True), note(when)], 0)
        actions: Actions = {
            "moment": (_("Open"), partial(self._open_moment, listed)),
            "export": (_("Export"), lambda: self.routes.export(listed.read())),
            "delete": (_("Delete"), partial(self._delete, listed)),
        }
        buttons = [
            small_button(text, act, f"{name}:{key}") for name, (text, act) in actions.items()
        ]
        return Padded(Row([Icon("bookmark", 24, "accent"), words.growing(), *buttons], 8), 18, 2)

    def _actions(self, listed: Listed) -> Actions:
        if self._tab == "deleted":
            return {"open": (_("Bring it back"), partial(self._restore, listed))}
        routes, saved = self.routes, listed.preview
        shared: Actions = {"export": (_("Export"), lambda: routes.export(listed.read()))}
        if saved.people and not saved.entry:
            shared["give"] = _("Give to…"), partial(routes.give, listed, self._reload)
        if self._tab == "archive":
            return {"open": (_("Review"), lambda: routes.review(listed.read())), **shared}
        title = saved.title or game_name(saved.match.record.rules)
        copy = _("{name} (copy)").format(name=title)
        rename, duplicate = self._library.rename, self._library.duplicate
        if saved.entry:
            is_whole = bool(saved.match.results)
            enter = _("Correct") if is_whole else _("Continue"), partial(routes.enter_round, listed)
            review = _("Review"), partial(routes.review, saved)
            return {
                **({"open": review, "enter": enter} if can_be_reviewed(saved) else {"open": enter}),
                "rename": (_("Rename"), partial(self._name, _("Rename"), title, rename, listed)),
                **shared,
                "delete": (_("Delete"), partial(self._delete, listed)),
            }
        return {
            "open": (_("Continue"), partial(self.routes.play_from, listed, listed.read)),
            "rename": (_("Rename"), partial(self._name, _("Rename"), title, rename, listed)),
            "duplicate": (
                _("Duplicate"),
                partial(self._name, _("Duplicate"), copy, duplicate, listed),
            ),
            **shared,
            "delete": (_("Delete"), partial(self._delete, listed)),
        }

    def _open_moment(self, listed: Listed) -> None:
        if listed.preview.match.is_over or listed.path is None:
            self.routes.review(listed.read())
        else:
            self.routes.play_from(listed, partial(self._library.open_file, listed.path))

    def _name(
        self, title: str, usual: str, use: Callable[[Listed, str], object], listed: Listed
    ) -> None:
        def accept(text: str) -> None:
            use(listed, text)
            self._reload()

        self.stack.push(TextPrompt(self.shell, title, usual, accept))

    def _delete(self, listed: Listed) -> None:
        self._library.delete(listed)
        self._just_deleted = listed
        self._reload()

    def _restore(self, listed: Listed) -> None:
        self._just_deleted = None
        self._library.restore(listed)
        self._reload()

    def _draw_table(self, saved: SavedMatch, is_sealed: bool, paint: Paint, area: Rect) -> None:
        """A snapshot of the place and the player's hand, face down if people share it."""
        state, you = saved.match.state, cast_of(saved).you
        art, theme = self.display.art(state.board.rules.id), paint.theme
        draw_paper(paint.canvas, theme, area, 4)
        area = area.inflate(-2 * theme.px(6), -2 * theme.px(6))
        view = postcard(
            self.display.scenery(state.board.rules.id, place_of(saved.occasion)), area.size
        )
        paint.canvas.image(view, area.topleft)
        seat = you or 0
        hand = sight_of(state, [] if you is None else [you]).face_up[seat] or (None,) * len(
            state.hands[seat]
        )
        cards = (saved.entry.table if saved.entry else hand)[:5]
        if state.board.is_over:
            pile = state.board.piles[state.board.seating.side_of(seat)]
            cards = tuple(sorted(pile, key=card_worth, reverse=True)[:5])
        cards = (None,) * 3 if is_sealed else cards
        height = round(area.height * 0.55)
        for place, card in enumerate(cards):
            offset = place - (len(cards) - 1) / 2
            x = area.centerx + offset * height * 0.42
            y = area.bottom - height * (0.5 - 0.025 * offset**2)
            with paint.canvas.clipped(area):
                paint.canvas.centred(art.resting(card, height, -offset * 8), (x, y))
