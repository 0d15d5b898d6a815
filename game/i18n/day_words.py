"""The calendar's dates, and a day's result in words."""

from datetime import date

from game.controller.today.days import opponent_on, rules_of
from game.i18n.language import _, capitalised, day_number, listed, pgettext
from game.i18n.match_words import game_name, game_title, seating_name
from game.i18n.narration import level_name
from game.model.characters import characters
from game.model.saved import SavedMatch


def weekdays() -> list[str]:
    """From Monday."""
    return _("Mon Tue Wed Thu Fri Sat Sun").split()


def month_title(month: date) -> str:
    return capitalised(_("{month} {year}").format(month=_month_name(month), year=month.year))


def day_title(day: date) -> str:
    words = _("{day} {month} {year}")
    return words.format(day=day_number(day), month=_month_name(day), year=day.year)


def month_name(day: date) -> str:
    return capitalised(_month_name(day))


def deal_in_words(day: date) -> str:
    opponent = opponent_on(day)
    return _("{game} against {name} ({level})").format(
        game=game_name(rules_of(day)),
        name=characters()[opponent.face].name,
        level=level_name(opponent.level or ""),
    )


def table_in_words(saved: SavedMatch) -> str:
    record = saved.match.record
    levels = dict.fromkeys(level_name(each.level) for each in saved.players if each.level)
    return " · ".join([game_title(record.rules), seating_name(record.seating), listed([*levels])])


def lead_in_words(lead: int) -> str:
    if not lead:
        return pgettext("a day's result", "A draw")
    if abs(lead) == 1:
        return _("Won by one point") if lead > 0 else _("Lost by one point")
    text = _("Won by {count} points") if lead > 0 else _("Lost by {count} points")
    return text.format(count=abs(lead))


def _month_name(day: date) -> str:
    names = _(
        "January February March April May June July August September October November December"
    )
    return names.split()[day.month - 1]
