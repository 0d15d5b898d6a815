"""Shows a card's several captures as groups: each has a colour, a letter and a level of its own."""

from collections.abc import Sequence
from dataclasses import replace

from game.engine.cards import Card
from game.engine.moves import Move
from game.ui.cards.sprites import GROUP_LOOKS, OUTLINES, Look
from game.ui.table.layout.geometry import Poses
from game.ui.table.pad_and_piles.lettering import draw_badge
from game.ui.widgets.base import Paint

LETTERS = ("A", "B", "C", "D")
_STAGGER = 0.05  # of a card's height

Groups = dict[Card, list[int]]  # the captures that each table card is part of


def groups_of(moves: Sequence[Move]) -> Groups:
    """Empty unless there are several captures, and few enough to tell apart."""
    groups = Groups()
    for number, move in enumerate(moves if 2 <= len(moves) <= len(GROUP_LOOKS) else ()):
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


def draw_letters(paint: Paint, poses: Poses, groups: Groups) -> None:
    for card, numbers in groups.items():
        pose = poses[card]
        room = pose.height * paint.art.deck.ratio / len(numbers) / paint.theme.unit
        size = min(19, room / 1.5)
        for place, number in enumerate(numbers):
            x = pose.x + (place - (len(numbers) - 1) / 2) * paint.theme.px(size * 1.55)
            fill = OUTLINES[GROUP_LOOKS[number]]
            draw_badge(paint, LETTERS[number], (x, pose.y + pose.height * 0.49), fill, size=size)
