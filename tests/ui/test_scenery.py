"""The places and the plain table, as they are painted."""

import math

import pygame
import pytest

from game.model.places import Felt, places
from game.resources import asset
from game.ui.draw.canvas import Canvas, Compositor
from game.ui.draw.scenery import draw_scenery, files_of, postcard, props_of
from game.ui.draw.surface_cache import fit_caches_to
from game.ui.draw.theme import Theme
from game.ui.harness.pilot import go_headless

PLACES = list(places().values())
SCENERIES = [*PLACES, *Felt]
FULL_HD = (1920, 1080)
WINDOWS = [(960, 600), (1367, 769), (2560, 600), (1080, 1920), (5120, 1440), (3840, 2160)]
UNPAINTED = (255, 0, 255)


def named(scenery):
    return getattr(scenery, "id", str(scenery))


@pytest.fixture(autouse=True)
def display():
    go_headless()
    pygame.display.init()
    pygame.display.set_mode((8, 8))


def drawn(scenery, size, edge, high_contrast=False):
    fit_caches_to(size)
    canvas = Canvas(size)
    draw_scenery(canvas, Theme(size, high_contrast=high_contrast), scenery, edge)
    return canvas


def painted(scenery, size, edge, high_contrast=False):
    window = pygame.Surface(size)
    window.fill(UNPAINTED)
    Compositor().paint(drawn(scenery, size, edge, high_contrast), window)
    return window


def surfaces(canvas):
    return {item.source for item in canvas.items if isinstance(item.source, pygame.Surface)}


def luminance(colour):
    shares = [level / 255 for level in colour[:3]]
    linear = [s / 12.92 if s <= 0.04045 else ((s + 0.055) / 1.055) ** 2.4 for s in shares]
    return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2]


def contrast(light, dark):
    return (luminance(light) + 0.05) / (luminance(dark) + 0.05)


@pytest.mark.parametrize("size", WINDOWS)
@pytest.mark.parametrize(
    ("scenery", "high_contrast"), [(PLACES[0], False), (Felt.WINE, False), (PLACES[0], True)]
)
def test_the_whole_window_is_painted_wherever_the_edge_is(scenery, high_contrast, size):
    for share in (0.1, 0.33, 0.5):
        window = painted(scenery, size, round(size[1] * share), high_contrast)
        assert not pygame.mask.from_threshold(window, UNPAINTED, (24, 24, 24, 255)).count()


@pytest.mark.parametrize("size", WINDOWS)
def test_a_second_frame_makes_nothing_anew(size):
    for share in (0.1, 0.2, 0.33, 0.42, 0.5):
        edge = round(size[1] * share)
        assert drawn(PLACES[1], size, edge).items == drawn(PLACES[1], size, edge).items


def test_a_sliding_edge_only_moves_a_few_megabytes_of_surfaces():
    used = set().union(*(surfaces(drawn(PLACES[2], FULL_HD, y)) for y in range(356, 107, -4)))
    assert sum(each.width * each.height * 4 for each in used) < 14e6


@pytest.mark.parametrize("scenery", SCENERIES, ids=named)
def test_cream_text_can_be_read_on_the_brightest_thread(scenery):
    window = painted(scenery, FULL_HD, 200)
    # All of the cloth inside the wood, with its border.
    cloth = pygame.image.tobytes(window.subsurface(192, 226, 1536, 500), "RGB")
    brightest = max(set(zip(cloth[::3], cloth[1::3], cloth[2::3], strict=True)), key=luminance)
    assert contrast(Theme(FULL_HD).colours.on_cloth, brightest) >= 4.5


@pytest.mark.parametrize("place", PLACES, ids=named)
def test_every_back_stands_out_from_the_cloth(place):
    cloth = pygame.transform.average_color(painted(place, (960, 600), 198), (300, 260, 360, 200))
    for name in ("red", "blue", "green"):
        back = pygame.image.load_sized_svg(asset("cards", "backs", f"{name}.svg"), (150, 250))
        assert contrast(back.get_at((3, 125)), cloth) >= 3
        assert math.dist(pygame.transform.average_color(back)[:3], cloth[:3]) > 60


@pytest.mark.parametrize("size", WINDOWS[:4])
def test_the_edge_is_straight_in_the_middle_and_drops_a_little_at_the_sides(size):
    (width, height), edge = size, size[1] // 3
    window = painted(Felt.GREEN, size, edge, high_contrast=True)

    def rim_at(x):
        return next(y for y in range(height) if window.get_at((x, y)).r > 100)

    assert {rim_at(x) for x in (width // 10 + 1, width // 2, width * 9 // 10 - 1)} == {edge}
    assert edge < rim_at(0) == rim_at(width - 1) <= edge + 0.07 * height


@pytest.mark.parametrize("place", PLACES, ids=named)
def test_props_are_cut_out_and_stand_on_their_bottom_edge(place):
    props = props_of(place, 130)
    assert 2 <= len(props) <= 3
    for prop in props:
        assert prop.height == 130 and prop.width <= 169
        solid = prop.get_bounding_rect(200)
        assert solid.bottom > 117
        assert prop.get_rect().inflate(-2, -2).contains(solid)


def test_a_felt_has_no_props():
    assert props_of(Felt.BLUE, 130) == []


@pytest.mark.parametrize("size", [(120, 80), (400, 267)])
def test_postcards_are_kept_and_show_their_cloth(size):
    fit_caches_to((960, 600))
    cards = [postcard(scenery, size) for scenery in SCENERIES]
    assert cards == [postcard(scenery, size) for scenery in SCENERIES]
    for place, card in zip(PLACES, cards, strict=False):
        assert card.size == size
        assert card.get_at((size[0] - 1, size[1] - 1))[:3] == place.cloth


def test_the_places_ship_just_their_files_in_four_megabytes():
    shipped = set(asset("places").glob("*/*"))
    needed = {path for scenery in SCENERIES for path in files_of(scenery)}
    assert all(path.is_file() for path in needed)
    assert shipped <= needed
    assert sum(path.stat().st_size for path in shipped) < 4e6
