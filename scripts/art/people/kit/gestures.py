"""The positions of the arms: those in which everyone plays, and each person's own feelings."""

import math
from typing import NamedTuple

import numpy as np

from scripts.art.kit import Spot
from scripts.art.people.kit.body import TABLE_EDGE, Arm, Body
from scripts.art.people.kit.hands import CLASPING, FLAT, HOLDING, OPEN, Pose

_BONE = 84  # an adult's upper arm, and nearly the forearm
_HANGS = 0.68  # of a bone: how far above the shoulder a hand can go with its elbow down
_WIDEST = 174  # an elbow stays on the sheet by pointing at the viewer


class Reach(NamedTuple):
    wrist: Spot  # outward and down from between the eyes
    rise: float  # 0 points inward, 90 up and 180 outward
    hand: Pose
    palm: bool = False
    carries: bool = False  # what the hand holds at rest


class Motion(NamedTuple):
    """The free hand goes to and fro, `tempo` times a second."""

    first: Reach
    second: Reach
    tempo: float


class Manner(NamedTuple):
    """Once it holds no cards, the other hand joins in: by default as the free one's mirror."""

    cheer: Motion
    despair: Motion
    other_cheer: Reach | None = None
    other_despair: Reach | None = None


def free_arm(body: Body, manner: Manner, eyes: Spot) -> dict[str, Arm]:
    side, nape, carries = body.free_arm.side, body.build.nape, manner.cheer.first.carries
    x = body.build.shoulder(side)[0]

    def spot(outward: float, y: float) -> Spot:
        limit = _WIDEST - body.build.arm
        return float(np.clip(x + side * outward, -limit, limit)), y

    def arm(elbow: Spot, wrist: Spot, rise: float, hand: Pose, size: float = 1) -> Arm:
        return Arm(side, spot(*elbow), spot(*wrist), rise, hand, size)

    at_fan = body.grip[0] + side * 62 * body.build.hand, body.grip[1] - 36
    low = min(nape + 70, 292)
    return {
        "rest": body.free_arm,
        "halfway": _halfway(body, side, carries=carries),
        "pick": Arm(side, spot(34, 332), at_fan, 26, HOLDING),
        "lift": arm((40, low + 56), (min(52, 134 - side * x), low - 6), 86, HOLDING),
        "raise": _reaching(body, side, spot(min(58, 132 - side * x), nape - 34), 92, HOLDING),
        "swing": arm((46, 312), (16, 334), -30, FLAT, 1.12),
        "send-in": arm((26, 326), (-16, 386), -54, OPEN, 1.22),
        "send-out": arm((20, 322), (min(40, 120 - side * x), 376), -100, OPEN, 1.22),
        "rake": arm((44, 330), (44, 402), -48, CLASPING, 1.26),
        "gather": arm((50, 336), (14, 384), -8, HOLDING, 1.16),
        "cheer-1": _felt(body, side, manner.cheer.first, eyes),
        "cheer-2": _felt(body, side, manner.cheer.second, eyes),
        "despair-1": _felt(body, side, manner.despair.first, eyes),
        "despair-2": _felt(body, side, manner.despair.second, eyes),
    }


def other_arm(body: Body, manner: Manner, eyes: Spot) -> dict[str, Arm]:
    side = body.holding_arm.side
    cheer = manner.other_cheer or manner.cheer.first._replace(carries=False)
    return {
        "rest": body.holding_arm,
        "halfway": _halfway(body, side, carries=False),
        "cheer": _felt(body, side, cheer, eyes),
        "despair": _felt(body, side, manner.other_despair or manner.despair.first, eyes),
    }


def _halfway(body: Body, side: int, *, carries: bool) -> Arm:
    """Between any two positions."""
    x, held = body.build.shoulder(side)[0], body.free_arm.holding if carries else None
    return Arm(side, (x + side * 42, 334), (x + side * 22, 292), 56, CLASPING, holding=held)


def _felt(body: Body, side: int, reach: Reach, eyes: Spot) -> Arm:
    wrist = eyes[0] + side * reach.wrist[0], eyes[1] + reach.wrist[1]
    held = body.free_arm.holding if reach.carries else None
    arm = _reaching(body, side, wrist, reach.rise, reach.hand)
    return arm._replace(shows_palm=reach.palm, holding=held)


def _reaching(body: Body, side: int, wrist: Spot, rise: float, hand: Pose) -> Arm:
    """The elbow hangs under a low hand. Under a high one it bends outward."""
    build, shoulder = body.build, body.build.shoulder(side)
    bone = _BONE * min(1.0, (TABLE_EDGE - build.nape) / 130)
    way = np.array(wrist) - shoulder
    apart = math.hypot(*way)
    bend = np.array([-way[1], way[0]]) / apart * math.sqrt(max(bone**2 - apart**2 / 4, 36))
    x, y = shoulder + way / 2 + side * bend
    if way[1] > -bone * _HANGS:
        x = shoulder[0] + side * (16 + 26 * max(0, math.cos(math.radians(rise))))
        y = min(shoulder[1] + bone * 1.1, max(wrist[1], shoulder[1] - 20) + bone * 0.9)
    outward = min(max(side * x, side * shoulder[0] + 20), _WIDEST - build.arm)
    return Arm(side, (side * outward, min(y, TABLE_EDGE + 3)), wrist, rise, hand)
