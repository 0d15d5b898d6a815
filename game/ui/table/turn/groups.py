"""Shows a card's several captures as groups: each has a colour, a letter and a level of its own."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import replace

from game.engine.cards import Card
from game.engine.moves import Move
from game.ui.cards.sprites import GROUP_LOOKS, OUTLINES, Look
from game.ui.draw.theme import INK, Theme
from game.ui.table.layout.geometry import Poses
from game.ui.table.pad_and_piles.lettering import WHITE, draw_badge
from game.ui.table.turn.selection import LETTERS, has_letters
from game.ui.widgets.base import Paint

_STAGGER = 0.05  # of a card's height
_BADGE_STEP = 1.55  # of a letter's size

Groups = dict[Card, list[int]]  # the captures that each table card is part of


def groups_of(moves: Sequence[Move]) -> Groups:
    groups = Groups()
    for number, move in enumerate(moves if has_letters(moves) else ()):
        for card in move.take:
            groups.setdefault(card, []).append(number)
    return groups


def group_looks(groups: Groups) -> dict[Card, Look]:
    return {
        card: GROUP_LOOKS[numbers[0]] if len(numbers) == 1 else Look.SHARED
        for card, numbers in groups.items()
    }


def staggered(poses: Poses, groups: Groups) -> Poses:
    moved = dict(poses)
    for card, numbers in groups.items():
        if len(numbers) == 1:
            pose, way = poses[card], 1 if numbers[0] % 2 else -1
            moved[card] = replace(pose, y=pose.y + way * pose.height * _STAGGER)
    return moved


def parted(poses: Poses, table: Sequence[Card], taken: Sequence[Card]) -> Poses:
    """What would be taken goes up, and what would stay goes down."""
    moved = dict(poses)
    for card in table:
        pose, way = poses[card], -1 if card in taken else 1
        moved[card] = replace(pose, y=pose.y + way * pose.height * _STAGGER)
    return moved


def draw_letters(paint: Paint, poses: Poses, groups: Groups, lit: int | None) -> None:
    """While one capture is `lit`, the others' letters are white on black."""
    for number, centre, size in badges(paint.theme, paint.art.deck.ratio, poses, groups):
        colours = (OUTLINES[GROUP_LOOKS[number]], INK) if lit in (None, number) else (INK, WHITE)
        draw_badge(paint, LETTERS[number], centre, *colours, size=size)


def letter_at(
    theme: Theme, ratio: float, poses: Poses, groups: Groups, position: tuple[int, int]
) -> int | None:
    for number, centre, size in badges(theme, ratio, poses, groups):
        if math.dist(centre, position) <= theme.px(size * _BADGE_STEP) / 2:
            return number
    return None


def badges(
    theme: Theme, ratio: float, poses: Poses, groups: Groups
) -> Iterator[tuple[int, tuple[float, float], float]]:
    """Each letter on the cloth: its capture, its centre and its size."""
    for card, numbers in groups.items():
        pose = poses[card]
        size = min(19, pose.height * ratio / len(numbers) / theme.unit / 1.5)
        for place, number in enumerate(numbers):
            x = pose.x + (place - (len(numbers) - 1) / 2) * theme.px(size * _BADGE_STEP)
            yield number, (x, pose.y + pose.height * 0.49), size
