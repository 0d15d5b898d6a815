"""Finds what someone who asked for plain words must not meet, in any of the four languages."""

import re

_FIGURES = re.compile(
    r"\d[.,]\d|±|\[[^\]]*\]"
    r"|unpair|ranks? .{0,12}paired|pair ranks|(stay|only) in pairs|odd number"
    r"|impair|dépareill|(des|de|d’autres|par) paires|spariglia"
    r"|nessuno spariglio|sparigli\b|apparigli|dispari"
    r"|desemparej|emparejad|vuelves a emparejar|números (sin|tienen) pareja|impar\b",
    re.IGNORECASE,
)


def figures_in(text):
    return [each[0] for each in _FIGURES.finditer(text)]
