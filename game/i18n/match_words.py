"""A saved match in words: who plays, what, and how it stands."""

from functools import cache

from game.engine.rules import ONE_ROUND, Rules
from game.engine.seating import Seating
from game.i18n.language import _, ngettext
from game.i18n.narration import Cast, default_name, seat_names
from game.model.faces import as_seated
from game.model.saved import SavedMatch, day_of
from game.model.tour import tables
from game.rulesets.catalogue import catalogue
from game.rulesets.house import house_changes


def cast_of(saved: SavedMatch) -> Cast:
    people = saved.people
    alone = len(people) == 1
    names = seat_names(as_seated(saved.players))
    return Cast(names, saved.match.record.seating, people[0] if alone else None)


def cast_seen_by(person_id: str, saved: SavedMatch) -> Cast:
    """For a list, where only one's own seat is “you”."""
    cast = cast_of(saved)
    if cast.you is None or person_id in saved.owners:
        return cast
    nameless = default_name(0, is_only_person=False) if saved.owners else _("Guest")
    names = list(cast.names)
    names[cast.you] = saved.players[cast.you].name or nameless
    return Cast(tuple(names), cast.seating, None)


def game_name(rules: Rules) -> str:
    return _(catalogue()[rules.id].name)


def has_house_rules(rules: Rules) -> bool:
    """The tour's short targets are the game's own."""
    changes = house_changes(catalogue()[rules.id], rules)
    return bool(changes) and rules not in _rules_on_tour()


@cache
def _rules_on_tour() -> list[Rules]:
    return [table.rules for table in tables().values()]


def game_title(rules: Rules) -> str:
    name = game_name(rules)
    return _("{game}, house rules").format(game=name) if has_house_rules(rules) else name


def seating_name(seating: Seating) -> str:
    if seating == Seating(4, 2):
        return _("4 in 2 teams")  # which some languages have a name for
    if seating.teams:
        return _("{players} in {teams} teams").format(players=seating.players, teams=seating.teams)
    return ngettext("{count} player", "{count} players", seating.players).format(
        count=seating.players
    )


def match_title(saved: SavedMatch) -> str:
    name = game_name(saved.match.record.rules)
    title = saved.title or (_("Deal of the day") if day_of(saved.occasion) else "")
    return f"{title} · {name}" if title else name


def score_line(saved: SavedMatch, cast: Cast) -> str:
    match = saved.match
    if match.record.rules.target == ONE_ROUND and not (match.is_over or any(match.totals)):
        # The table shows the points as they are won, which a total of 0 would contradict.
        return " · ".join(map(cast.side, range(len(match.totals))))
    # A score stays on the line of its name.
    entry = _("{name}: {value}").replace(" ", "\N{NO-BREAK SPACE}")
    return " · ".join(
        entry.format(name=cast.side(s), value=total) for s, total in enumerate(match.totals)
    )


def progress_line(rules: Rules, round_number: int) -> str:
    if rules.target == ONE_ROUND:
        return _("One round")
    sentence = (
        _("Round {round} · lowest wins at {target}")
        if rules.lowest_wins
        else _("Round {round} · to {target} points")
    )
    return sentence.format(round=round_number, target=rules.target)


def moment_name(saved: SavedMatch, round_number: int) -> str:
    """Where the match stands, by the cards played in its latest round."""
    move = len(saved.match.record.rounds[-1].moves)
    return _("Round {round}, move {move}").format(round=round_number, move=move)
