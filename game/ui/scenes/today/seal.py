"""The one check before any match is played or reviewed: would it give a day's cards away?"""

from collections.abc import Callable
from datetime import date
from functools import partial

from game.controller.today.days import Days
from game.i18n.day_words import day_title
from game.i18n.language import _
from game.model.saved import SavedMatch
from game.ui.shell.dialogs import Question
from game.ui.shell.scene import Shell
from game.ui.shell.waiting import wait_for


def unless_sealed(shell: Shell, days: Days, saved: SavedMatch, show: Callable[[], object]) -> None:
    """Calls `show`, or offers the day's deal first. Only one's own match can go ahead anyway."""

    def ask(day: date, text: str, others: dict[str, Callable[[], object]]) -> None:
        play = {_("Play it first"): partial(shell.routes.play_day, day)}
        answers = {**(play if day <= date.today() else {}), **others, _("Cancel"): None}
        cards = _("This match has the cards of the deal of {day}.").format(day=day_title(day))
        shell.stack.push(Question(shell, _("Deal of the day"), f"{cards}\n{text}", answers))

    def decide(_caught_up: object) -> None:
        if day := days.sealed_until(saved):
            ask(day, _("You can see it once you have played that deal."), {})
        elif day := days.spoiled_by(saved):
            text = _("If you see them now, that deal will count as aided.")
            ask(day, text, {_("Deal anyway"): show})
        else:
            show()

    if days.sealed_until(saved) or days.spoiled_by(saved):
        # The index may not yet know that the deal is finished.
        wait_for(shell, _("Reading your finished matches…"), days.catch_up, decide)
    else:
        show()
