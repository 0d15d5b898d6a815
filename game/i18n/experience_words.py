"""The three answers to “Have you played before?”, and what each leads to."""

from game.i18n.language import _
from game.model.settings import Experience


def experience_names() -> dict[Experience, str]:
    return {
        "new": _("I am new to it"),
        "knows": _("I know the game"),
        "club": _("I play in a club"),
    }


def experience_promise(answer: Experience) -> str:
    return {
        "new": _("Short lessons, and gentle opponents."),
        "knows": _("A friendly game, and advice in plain words."),
        "club": _("Strong opponents, and all the figures."),
    }[answer]
