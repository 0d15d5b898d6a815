"""Finds what someone who asked for plain words must not meet, in any of the four languages."""

import re

_FIGURES = re.compile(
    r"\d[.,]\d|±|\[[^\]]*\]"
    r"|unpair|ranks? .{0,12}paired|pair ranks|in pairs|odd number"
    r"|impair|dépareill|apparié|cassez des paires|spariglia|sparigli\b|apparigli|dispari"
    r"|desemparej|emparejad|empareja[rs]? de nuevo|impar\b",
    re.IGNORECASE,
)


def figures_in(text):
    return _FIGURES.findall(text)
