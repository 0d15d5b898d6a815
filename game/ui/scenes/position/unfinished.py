"""The offer to go on with a real round that was left half entered."""

from collections.abc import Callable, Sequence
from functools import partial

from game.i18n.entry_words import entry_progress
from game.i18n.language import _
from game.i18n.match_words import cast_of, match_title
from game.model.saved import Listed
from game.ui.shell.dialogs import Question
from game.ui.shell.scene import Shell


def offer_to_continue(shell: Shell, rounds: Sequence[Listed], begin: Callable[[], object]) -> None:
    """Only the latest is offered: an older one may have been stopped early on purpose."""
    if not rounds or rounds[0].preview.match.results:
        begin()
        return
    saved = rounds[0].preview
    lines = [
        f"{match_title(saved)} · {entry_progress(saved)}",
        ", ".join(cast_of(saved).names),
        "",
        _("Either way, it is kept in Saved matches, under Real rounds."),
    ]
    answers: dict[str, Callable[[], object]] = {
        _("Continue"): partial(shell.routes.enter_round, rounds[0]),
        _("Enter another"): begin,
    }
    shell.stack.push(Question(shell, _("Continue your last round?"), "\n".join(lines), answers))
