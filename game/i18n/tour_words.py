"""A table of the tour, in words."""

from collections.abc import Sequence

from game.i18n.language import _, listed, ngettext
from game.i18n.match_words import game_name
from game.model.characters import characters
from game.model.places import places
from game.model.saved import SavedMatch
from game.model.tour import Table, table_of


def table_name(table: Table) -> str:
    place = _(places()[table.place].name)
    return _("{place}, table {number}").format(place=place, number=table.number)


def star_count(earned: int, possible: int) -> str:
    words = ngettext("{count} star of {total}", "{count} stars of {total}", earned)
    return words.format(count=earned, total=possible)


def names_of(ids: Sequence[str]) -> str:
    return listed([characters()[each].name for each in ids])


def handicap(table: Table) -> str:
    words = ngettext(
        "You start {count} point behind.", "You start {count} points behind.", table.behind
    )
    return words.format(count=table.behind) if table.behind else ""


def tell_table(table: Table, stars: int) -> str:
    return f"{table_name(table)}. {game_name(table.rules)}. {star_count(stars, 3)}."


def way_out(saved: SavedMatch) -> str:
    """Where leaving the match leads."""
    return _("The map") if table_of(saved.occasion) else _("Main menu")
