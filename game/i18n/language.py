"""The language in force, read from the gettext catalogues in `assets/locale/`."""

import gettext
import io
import os
import re
from collections.abc import Iterable, Sequence
from datetime import date, datetime
from functools import cache

import polib

from game.i18n.figures import either
from game.problem import Twofold
from game.resources import asset

LANGUAGES = {"en": "English", "fr": "Français", "it": "Italiano", "es": "Español"}
_SOURCE_LANGUAGE = "en"

_code = _SOURCE_LANGUAGE


@cache
def _catalogue(code: str) -> gettext.NullTranslations:
    if code == _SOURCE_LANGUAGE:
        return gettext.NullTranslations()
    # Compiled in memory, so that a corrected .po file needs no build step.
    text = asset("locale", f"{code}.po").read_text(encoding="utf-8-sig")
    return gettext.GNUTranslations(io.BytesIO(polib.pofile(text).to_binary()))


def set_language(code: str) -> None:
    global _code
    _code = code


def current_language() -> str:
    return _code


def known_language(locale: str) -> str | None:
    """The language of a locale such as `fr_CA.UTF-8` or `it-IT`, if the game speaks it."""
    code = re.split(r"[-_.@]", locale.strip().lower())[0]
    return code if code in LANGUAGES else None


def system_language(preferred: Iterable[str] = ()) -> str:
    """The first language spoken here among the environment's, then the desktop's `preferred`."""
    variables = ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG")
    locales = [each for name in variables for each in os.environ.get(name, "").split(":")]
    return next(filter(None, map(known_language, [*locales, *preferred])), _SOURCE_LANGUAGE)


def _(message: str) -> str:
    if isinstance(message, Twofold):
        message = either(message, message.plain)
    return _catalogue(_code).gettext(message) if message else ""


def ngettext(singular: str, plural: str, count: int) -> str:
    return _catalogue(_code).ngettext(singular, plural, count)


def pgettext(context: str, message: str) -> str:
    return _catalogue(_code).pgettext(context, message)


def capitalised(sentence: str) -> str:
    """For sentences that may open with a card's name, such as "the 4"."""
    return sentence[:1].upper() + sentence[1:]


def listed(items: Sequence[str]) -> str:
    if len(items) < 2:
        return "".join(items)
    return _("{others} and {last}").format(others=", ".join(items[:-1]), last=items[-1])


def decimal(number: float, digits: int = 1, *, signed: bool = False) -> str:
    if not (rounded := round(number, digits)):
        return "0"
    text = f"{rounded:{'+' if signed else ''}.{digits}f}"
    return text.replace("-", "−").replace(".", pgettext("decimal mark", "."))


def day_number(day: date) -> str:
    return pgettext("the first day of a month", "1") if day.day == 1 else str(day.day)


def percentage(number: int) -> str:
    return _("{number}%").format(number=number)


def date_and_time(moment: datetime) -> str:
    local = moment.astimezone()
    months = _("Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec").split()
    return _("{day} {month} {year}, {time}").format(
        day=day_number(local), month=months[local.month - 1], year=local.year, time=f"{local:%H:%M}"
    )
