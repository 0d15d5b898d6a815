"""How much the game says: plain words, or figures too.

Figures are decimals, bracketed scores and unpaired ranks. A message that has any is marked
`with_figures`, and `_` then picks its wording. Anything else goes through `either`.
"""

from collections.abc import Callable
from typing import TypeVar

T = TypeVar("T")


def _always() -> bool:
    return True


_are_shown: Callable[[], bool] = _always


def follow_figures(are_shown: Callable[[], bool] = _always) -> None:
    """Says who decides. Outside the window, figures are always shown."""
    global _are_shown
    _are_shown = are_shown


def either(in_figures: T, plain: T) -> T:
    return in_figures if _are_shown() else plain


def has_figures(tell: Callable[[], object]) -> bool:
    """Whether `tell` says something else in plain words."""
    deciding = _are_shown
    try:
        follow_figures(lambda: False)
        plain = tell()
        follow_figures()
        return tell() != plain
    finally:
        follow_figures(deciding)
