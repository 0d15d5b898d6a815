"""A character's layers at a given size. `docs/art.md` describes the sheet that they share."""

from concurrent.futures import Future, ThreadPoolExecutor, wait
from functools import lru_cache
from typing import NamedTuple

from pygame import Surface

from game.model.characters import Mood
from game.resources import asset
from game.ui.draw.surface_cache import cached_surface
from game.ui.draw.svg import rasterised
from game.ui.people.anchors import ARM_SHEET, SHEET
from game.ui.people.stances import WATCHFUL, Arm, Gaze, OtherArm

TRUNK, PROPS, LAID_ASIDE, FINGERS = "trunk", "props", "laid-aside", "fingers"
HEADS = tuple(f"head-{mood}" for mood in Mood)
EYES = tuple(f"eyes-{mood}-{gaze}" for mood in WATCHFUL for gaze in Gaze)
ARMS = (*(f"arm-{each}" for each in Arm), *(f"other-{each}" for each in OtherArm))
LAYERS = (TRUNK, PROPS, LAID_ASIDE, FINGERS, *HEADS, *EYES, *ARMS)  # one file each

# Someone who sits still is BODY, a head, any cards, and HAND.
BODY, HAND = "body", "hand"
_AT_REST = {BODY: (TRUNK, PROPS, "other-rest"), HAND: (FINGERS, "arm-rest")}


class FigureLayer(NamedTuple):
    picture: Surface
    offset: tuple[int, int]  # from the sheet's corner, in pixels


_Name = tuple[str, str, int]  # a character, a layer, and the height of the whole sheet
_offsets: dict[_Name, tuple[int, int]] = {}
_prepared: dict[_Name, Future[FigureLayer]] = {}
_draughtsman = ThreadPoolExecutor(1)


def layer_of(character: str, name: str, height: int) -> FigureLayer:
    key = (character, name, height)
    if (future := _prepared.get(key)) and future.done():
        return future.result()
    return FigureLayer(_kept(key), _offsets[key])


@lru_cache(maxsize=1)
def prepare(seated: tuple[tuple[str, int], ...], names: tuple[str, ...]) -> None:
    """Draw these layers in a thread, for each character and height, and drop any others."""
    wanted = [(character, name, height) for name in names for character, height in seated]
    for key in _prepared.keys() - wanted:
        _prepared.pop(key).cancel()
    for key in wanted:
        if key not in _prepared:
            _prepared[key] = _draughtsman.submit(_cropped, key)


def wait_until_prepared() -> None:
    wait(_prepared.values())


def sheet_of(character: str, name: str, height: int) -> Surface:
    if name in _AT_REST:
        sheet, *others = (sheet_of(character, each, height) for each in _AT_REST[name])
        sheet.blits([(each, (0, 0)) for each in others])
        return sheet
    side = round(height * ARM_SHEET[1] / SHEET[1]) if name in ARMS else height
    return rasterised(asset("people", character, f"{name}.svg"), (side, side))


@cached_surface(megabytes=24)
def _kept(name: _Name) -> Surface:
    picture, _offsets[name] = _cropped(name)
    return picture


def _cropped(name: _Name) -> FigureLayer:
    sheet = sheet_of(*name)
    area = sheet.get_bounding_rect()
    return FigureLayer(sheet.subsurface(area).copy(), area.topleft)
