"""Which face each seat has: a character's for a computer, a portrait for a person."""

from collections.abc import Sequence
from dataclasses import replace

from game.model.characters import characters
from game.model.places import places
from game.model.saved import Player

PORTRAITS = tuple(f"portrait-{number}" for number in range(1, 13))
# A computer in a save that gives it no character, by seat: its name, and the face that it gains.
_UNCAST = (
    *(("Rosaura", "leila"), ("Pulcinella", "ciro"), ("Colombina", "ornella")),
    *(("Arlecchino", "paco"), ("Pantalone", "aime"), ("Brighella", "habib")),
)


def has_face(player: Player) -> bool:
    return player.face in (characters() if player.level else PORTRAITS)


def cast_for(players: Sequence[Player], home: str) -> tuple[Player, ...]:
    """Return the players, each with a face: `home`'s two characters first, then others."""
    hosts = [each.id for each in characters().values() if each.place == home]
    distance = {
        key: (each.order - places()[home].order) % len(places()) for key, each in places().items()
    }
    guests = sorted(
        (each for each in characters().values() if each.place != home),
        # One from each place before a second from any, and hosts' first and second by turns.
        key=lambda each: ((each.order + distance[each.place]) % 2, distance[each.place]),
    )
    taken = {player.face for player in players if has_face(player)}
    free_characters = (key for key in (*hosts, *(each.id for each in guests)) if key not in taken)
    free_portraits = (key for key in PORTRAITS if key not in taken)
    return tuple(
        player
        if has_face(player)
        else replace(player, face=next(free_characters if player.level else free_portraits))
        for player in players
    )


def wearing(players: Sequence[Player], seat: int | None, own: Player) -> tuple[Player, ...]:
    """Return the players, with `own`'s face in `seat` unless it is someone else's."""
    return tuple(
        replace(each, face=own.face)
        if place == seat and not each.level and each.person in ("", own.person)
        else each
        for place, each in enumerate(players)
    )


def as_seated(players: Sequence[Player]) -> tuple[Player, ...]:
    """A saved match's players, each with a face, and each computer with its name."""

    def seated(seat: int, player: Player) -> Player:
        if not player.level:
            return player if has_face(player) else replace(player, face=PORTRAITS[seat])
        name, face = _UNCAST[seat]
        if has_face(player):
            name, face = characters()[player.face].name, player.face
        return replace(player, name=player.name or name, face=face)

    return tuple(seated(seat, player) for seat, player in enumerate(players))
