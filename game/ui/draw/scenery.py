"""The place behind the table, and the table itself, from the pictures in `assets/places/`."""

import math
from collections.abc import Callable, Hashable
from pathlib import Path

import pygame
from pygame import Rect, Surface

from game.model.places import Felt, Place
from game.resources import asset
from game.ui.draw import tabletop
from game.ui.draw.canvas import Canvas
from game.ui.draw.surface_cache import cached_surface
from game.ui.draw.svg import rasterised
from game.ui.draw.tabletop import Tabletop
from game.ui.draw.theme import Theme

Scenery = Place | Felt
Size = tuple[int, int]

# A view is measured in the pixels of a 1080p window. It is shipped in bands, so that only what
# shows is read, a few milliseconds at a time.
VIEW_WIDTH, VIEW_HEIGHT = 1920, 640
VIEW_BANDS = 8
HEADROOM = 140  # what lies above a 16:9 window when the edge is at a third of its height
_USUAL_HEIGHT = 356
_HEART = 160  # the row of that usual picture which stays in sight however little shows
_COVERS = (0.42, 0.58, 1.1)  # shares of the window's height; few, so that a slide scales nothing

_WALL = ((0x3A, 0x31, 0x2B), (0x74, 0x63, 0x52))
_DARK_WALL = (0x0C, 0x0C, 0x0E)
_POSTCARD_EDGE = 0.8


def draw_scenery(canvas: Canvas, theme: Theme, scenery: Scenery, edge: int) -> None:
    """`edge` is the y of the table's far edge, at the middle of the window."""
    above = Rect(0, 0, theme.size[0], edge + tabletop.corner_size(theme.size)[1])
    if theme.high_contrast:
        canvas.fill(above, _DARK_WALL)
        _draw_flat_table(canvas, theme, scenery, edge)
        return
    with canvas.clipped(above):
        if isinstance(scenery, Felt):
            _draw_wall(canvas, theme.size, edge)
        else:
            _draw_view(canvas, theme.size, scenery, edge, above.height)
    _draw_table(canvas, theme.size, Tabletop.of(scenery), edge)


def props_of(scenery: Scenery, height: int) -> list[Surface]:
    """What stands on the table there, the most telling first."""
    if isinstance(scenery, Felt):
        return []
    return [_prop(scenery.id, name, height) for name in scenery.props]


@cached_surface(megabytes=9)
def postcard(scenery: Scenery, size: Size) -> Surface:
    """A small picture of the place, above a strip of its cloth."""
    width, height = size
    edge, line = round(height * _POSTCARD_EDGE), max(2, height // 32)
    card, top = Surface(size), Tabletop.of(scenery)
    if isinstance(scenery, Felt):
        edge //= 2
        card.blit(_wall((width, edge)))
    else:
        view = _picture(scenery.id, "postcard.jpg")
        shown = Rect(0, 0, width, edge).fit(view.get_rect())
        card.blit(pygame.transform.smoothscale(view.subsurface(shown), (width, edge)))
    card.fill(top.cloth, (0, edge, width, height))
    card.fill(top.wood, (0, edge, width, line))
    if isinstance(scenery, Place) and scenery.props:
        prop = _prop(scenery.id, scenery.props[0], max(1, round(height * 0.4)))
        card.blit(prop, prop.get_rect(bottomleft=(width // 24, height - line // 2)))
    return card


def files_of(scenery: Scenery) -> list[Path]:
    """Every asset that drawing it may read."""
    top = Tabletop.of(scenery)
    names = ["rim.png", "light.png"]
    if isinstance(scenery, Place):
        names += ["postcard.jpg", *(f"{prop}.svg" for prop in scenery.props)]
        names += map(band_name, range(VIEW_BANDS))
    return [asset("table", top.weave), *(asset(*top.folder, name) for name in names)]


def band_name(index: int) -> str:
    return f"view-{index}.jpg"


@cached_surface(megabytes=48)
def _piece(make: Callable[..., Surface], *details: Hashable) -> Surface:
    """View and table share a budget: together they cover the window once, wherever the edge is."""
    return make(*details)


def _draw_view(canvas: Canvas, window: Size, place: Place, edge: int, needed: int) -> None:
    cover = next((share for share in _COVERS if share * window[1] >= needed), _COVERS[-1])
    scale = max(window[0] / VIEW_WIDTH, cover * window[1] / VIEW_HEIGHT)
    band = math.ceil(scale * VIEW_HEIGHT / VIEW_BANDS)
    hidden = round((HEADROOM + _HEART) * scale - _HEART * edge / _USUAL_HEIGHT)
    hidden = max(0, min(hidden, band * VIEW_BANDS - needed))
    for index in range(VIEW_BANDS):
        area = Rect(0, index * band - hidden, window[0], band)
        if canvas.shows(area):
            canvas.image(_piece(_view_band, place, index, area.size, scale), area.topleft)


def _view_band(place: Place, index: int, size: Size, scale: float) -> Surface:
    band = _picture(place.id, band_name(index))
    density = band.width / VIEW_WIDTH
    shown = Rect(0, 0, round(size[0] * density / scale), band.height - 1)
    shown.x = round(place.focus * (band.width - shown.width))
    # A band ends with the next one's first row, which enlarging blends towards.
    shown.height += size[1] > shown.height
    return pygame.transform.smoothscale(band.subsurface(shown.clamp(band.get_rect())), size)


def _draw_wall(canvas: Canvas, window: Size, edge: int) -> None:
    height = window[1] // 3
    tile = _piece(_wall, (window[0] // 4 + 1, height))
    canvas.fill(Rect(0, 0, window[0], max(0, edge - height)), _WALL[0])
    canvas.fill(Rect(0, edge, *window), _WALL[1])
    for x in range(0, window[0], tile.width):
        canvas.image(tile, (x, edge - height))


def _wall(size: Size) -> Surface:
    ends = Surface((1, 2))
    for y, colour in enumerate(_WALL):
        ends.set_at((0, y), colour)
    return pygame.transform.scale(pygame.transform.smoothscale(ends, (1, size[1])), size)


def _draw_table(canvas: Canvas, window: Size, top: Tabletop, edge: int) -> None:
    corner = tabletop.corner_size(window)[0]
    canvas.image(_piece(tabletop.far_side, top, window), (corner, edge))
    for right in (False, True):
        piece = _piece(tabletop.far_corner, top, window, right)
        canvas.image(piece, (right * (window[0] - corner), edge))
    height = tabletop.strip_height(window)
    for index in range(1, tabletop.STRIPS):
        if (y := edge + index * height) < window[1]:
            canvas.image(_piece(tabletop.cloth_strip, top, window, index), (0, y))


def _draw_flat_table(canvas: Canvas, theme: Theme, scenery: Scenery, edge: int) -> None:
    (width, height), line = theme.size, theme.px(3)
    cloth = (scenery if isinstance(scenery, Felt) else Felt.GREEN).darkest
    canvas.fill(Rect(0, edge, width, height - edge), cloth)
    canvas.fill(Rect(0, edge, width, line), theme.colours.edge)
    colours = (_DARK_WALL, theme.colours.edge, cloth)
    for right in (False, True):
        corner = _piece(tabletop.flat_corner, theme.size, line, colours, right)
        canvas.image(corner, (right * (width - corner.width), edge))


@cached_surface(megabytes=4)
def _prop(place: str, name: str, height: int) -> Surface:
    path = asset("places", place, f"{name}.svg")
    large = rasterised(path, (4 * height, 2 * height))
    return pygame.transform.smoothscale(large, (max(1, large.width // 2), height))


def _picture(place: str, name: str) -> Surface:
    return pygame.image.load(asset("places", place, name)).convert()
