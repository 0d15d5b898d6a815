"""Two forms: which game it was, and what else the player remembers of a position."""

from collections.abc import Callable, Mapping
from functools import partial

from game.controller.new_game.setup import Setup
from game.controller.position.draft import PositionDraft
from game.engine.cards import ACE, KING, SEVEN_OF_CUPS
from game.i18n.language import _
from game.i18n.match_words import game_name, seating_name
from game.i18n.position_words import seat_name, side_name, sweeps_title
from game.ui.draw.theme import Style
from game.ui.scenes.position.score_lines import score_lines
from game.ui.shell.game_picker import GamePicker
from game.ui.shell.scene import Dialog, Shell
from game.ui.widgets.base import Widget
from game.ui.widgets.buttons import Button, choice, form, setting, small_button
from game.ui.widgets.label import Label, heading, note
from game.ui.widgets.layout import Column, Row

_MOST_SWEEPS = 9


def game_button(setup: Setup, action: Callable[[], object]) -> Button:
    game = [game_name(setup.rules), seating_name(setup.seating)]
    game += [_("House rules")] if setup.house else []
    return small_button(" · ".join(game) + "…", action, "game")


class _Form(Dialog):
    widest = 860
    first_focus = "done"

    def buttons(self) -> list[Widget | None]:
        return [Button(_("Done"), self.back, "done", primary=True)]

    def applying(self, change: Callable[..., object]) -> Callable[[object], None]:
        return lambda value: self.changing(partial(change, value))()


class GameForm(_Form):
    def __init__(self, shell: Shell, setup: Setup, closed: Callable[[], object]) -> None:
        super().__init__(shell)
        self._setup = setup
        self._closed = closed

    def close(self) -> None:
        self._closed()

    def title(self) -> str:
        return _("Which game was it?")

    def body(self) -> Widget:
        setup = self._setup
        game = setup.rule_set
        picker = GamePicker(self.shell, game.id, self.applying(setup.choose_game))
        words = Column([Label(_(game.name), Style.HEADING, "accent"), note(_(game.summary))], 0)
        change = small_button(_("All games") + "…", partial(self.stack.push, picker), "games")
        offered = setup.rule_set.seatings
        seatings = {place: seating_name(each) for place, each in enumerate(offered)}
        seat = self.applying(lambda place: setup.seat(offered[place].players, offered[place].teams))
        house = Button(_("Without house rules"), self.changing(setup.clear_house_rules), "plain")
        parts = [
            Row([words.growing(), change]),
            heading(_("Players")),
            choice("seating", _("Players"), seatings, offered.index(setup.seating), seat),
            house if setup.house else None,
        ]
        return Column(parts)


class DetailsForm(_Form):
    def __init__(self, shell: Shell, draft: PositionDraft) -> None:
        super().__init__(shell)
        self.draft = draft

    def title(self) -> str:
        return _("What else do you remember?")

    def body(self) -> Widget:
        draft, known, seating = self.draft, self.draft.known(), self.draft.setup.seating
        names = self.display.art(known.rules.id).deck.names
        sides = {side: side_name(side, seating) for side in range(seating.sides)}
        seats = {seat: seat_name(seat, seating) for seat in range(seating.players)}
        deals = {deal: str(deal + 1) for deal in range(len(known.deals))}
        deals[len(deals) - 1] = _("The last")
        wild = _("Declared value: {card}").format(card=names.card(SEVEN_OF_CUPS))
        lines = [
            *score_lines(
                draft.setup, draft.scores, sides, self.refresh, "0" if draft.scores else "?"
            ),
            self._field("deal", _("Which deal"), deals, known.deal) if len(deals) > 1 else None,
            self._field("dealer", _("Dealer"), seats, known.dealer),
            self._field("last_capturer", _("Last capture"), sides, known.last_capturer),
            self._field("wild", wild, _numbers(ACE, KING), known.wild)
            if draft.may_be_wild
            else None,
            *(
                self._line(
                    f"sweeps:{side}",
                    sweeps_title(side, seating, names),
                    _numbers(0, _MOST_SWEEPS),
                    known.sweeps.get(side),
                    partial(draft.sweeps.__setitem__, side),
                )
                for side in sides
                if known.rules.sweeps
            ),
        ]
        return form(lines)

    def _field(self, key: str, title: str, values: Mapping[int, str], chosen: int | None) -> Widget:
        return self._line(key, title, values, chosen, partial(setattr, self.draft, key))

    def _line(
        self,
        key: str,
        title: str,
        values: Mapping[int, str],
        chosen: int | None,
        change: Callable[[int | None], object],
    ) -> Widget:
        options: dict[int | None, str] = {None: _("Not sure")}
        options.update(values.items())
        line = setting(title, choice(key, title, options, chosen, self.applying(change)))
        line.children[1].growing(12)
        return line


def _numbers(least: int, most: int) -> dict[int, str]:
    return {number: str(number) for number in range(least, most + 1)}
