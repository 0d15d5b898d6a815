"""Marks for translatable sentences, and the one error that is shown to players."""


def N_(message: str) -> str:
    """Mark a message for the catalogues; it is translated where it is shown."""
    return message


class Twofold(str):
    """A catalogue message that has another wording for those who are not shown figures."""

    plain: str


def with_figures(message: str, *, plain: str) -> Twofold:
    """Both are catalogue messages, and are given the same values."""
    both = Twofold(message)
    both.plain = plain
    return both


class Problem(Exception):
    """Bad input. `template` is a catalogue message, and `str()` gives it in English."""

    french_suits = False  # whether a card among the values is called by its French suit

    def __init__(self, template: str, **values: object) -> None:
        super().__init__(template.format(**values))
        self.template = template
        self.values = values
