"""The characters' layers and the portraits keep to what the game expects of them."""

from functools import cache
from itertools import combinations
from pathlib import Path
from xml.etree import ElementTree

import pygame
import pytest

from game.model.characters import Mood, characters
from game.ui.harness.pilot import go_headless
from game.ui.people.anchors import ARM_SHEET, SHEET, TABLE_EDGE, anchors_of
from game.ui.people.figures import ARMS, BODY, EYES, HAND, LAID_ASIDE, LAYERS, TRUNK, sheet_of
from game.ui.people.stances import Arm

ASSETS = Path(__file__).resolve().parents[2] / "assets"
CAST = list(characters())
PORTRAITS = [ASSETS / "portraits" / f"portrait-{number}.svg" for number in range(1, 13)]
LARGEST_FILE = 120_000
BOUNDS = pygame.Rect(15, 6, 330, 375)
CARD_HEIGHT = 90
SMALLEST_HEIGHT = 220

everyone = pytest.mark.parametrize("name", CAST)


def path_of(name, layer):
    return ASSETS / "people" / name / f"{layer}.svg"


@cache
def picture(name, layer, height=SHEET[1]):
    go_headless()
    pygame.display.init()
    return sheet_of(name, layer, height)


def solid(name, *layers):
    mask = pygame.Mask(SHEET)
    for layer in layers:
        mask.draw(pygame.mask.from_surface(picture(name, layer)), (0, 0))
    return mask


def changed(first, second):
    """The pixels that plainly differ between two pictures."""
    flat = [pygame.Surface(first.size), pygame.Surface(first.size)]
    for ground, layer in zip(flat, (first, second), strict=True):
        ground.fill("grey")
        ground.blit(layer)
    mask = pygame.mask.from_threshold(flat[0], "black", (40, 40, 40, 255), flat[1])
    mask.invert()
    return mask


def assert_plain_and_small(path):
    elements = list(ElementTree.parse(path).iter())
    assert {element.tag.split("}")[1] for element in elements} <= {"svg", "g", "path", "rect"}
    assert not any({"clip-path", "mask", "filter"} & set(element.attrib) for element in elements)
    assert path.stat().st_size < LARGEST_FILE


@everyone
def test_a_character_has_every_layer_in_plain_paths(name):
    found = {path.name for path in (ASSETS / "people" / name).iterdir()}
    assert found == {"anchors.toml", *(f"{layer}.svg" for layer in LAYERS)}
    for layer in LAYERS:
        assert_plain_and_small(path_of(name, layer))


@everyone
def test_every_layer_keeps_to_its_seat(name):
    for layer in LAYERS:
        sheet, inked = picture(name, layer), picture(name, layer).get_bounding_rect(32)
        assert sheet.size == (ARM_SHEET if layer in ARMS else SHEET)
        is_gesture = layer in (*ARMS, LAID_ASIDE) and not layer.endswith("rest")
        room = sheet.get_rect().inflate(-2, -2) if is_gesture else BOUNDS
        assert not inked or room.contains(inked), layer


@everyone
def test_the_anchors_lie_on_what_they_name(name):
    anchors, head = anchors_of(name), solid(name, "head-calm")
    x, y, radius = anchors.face
    assert solid(name, "fingers").get_at(anchors.grip)
    assert solid(name, "arm-lift").get_at(anchors.lifted)
    assert solid(name, "arm-raise").get_at(anchors.raised)
    assert anchors.carrying <= set(Arm)
    assert bool(anchors.carrying) == bool(solid(name, LAID_ASIDE).count())
    assert head.get_at(anchors.mouth)
    assert pygame.Vector2(x, y).distance_to(head.centroid()) < radius / 4
    assert y < anchors.mouth[1] < anchors.shoulders < TABLE_EDGE
    assert solid(name, TRUNK).get_at((x, anchors.shoulders))


@everyone
def test_the_cards_stay_below_the_chin(name):
    anchors = anchors_of(name)
    for mood in Mood:
        head = solid(name, f"head-{mood}")
        chin = max(y for y in range(SHEET[1]) if head.get_at((anchors.mouth[0], y)))
        assert chin < anchors.grip[1] - CARD_HEIGHT, mood


@everyone
def test_the_head_sits_on_the_body_in_every_mood(name):
    for mood in Mood:
        assert solid(name, f"head-{mood}").overlap_area(solid(name, TRUNK), (0, 0)) > 500, mood


@everyone
def test_the_moods_differ_at_the_smallest_size(name):
    moods = [mood for mood in Mood if mood != "blinking"]
    for pair in combinations(moods, 2):
        heads = (picture(name, f"head-{mood}", SMALLEST_HEIGHT) for mood in pair)
        assert changed(*heads).count() > 400, pair


@everyone
def test_a_blink_changes_only_the_eyes(name):
    blink = changed(picture(name, "head-calm"), picture(name, "head-blinking"))
    first, *others = blink.get_bounding_rects()
    area = first.unionall(others)
    assert blink.count() > 150
    assert area.height < 40
    assert area.bottom < anchors_of(name).mouth[1] - 15


@everyone
def test_every_arm_is_in_one_piece_with_the_trunk(name):
    for arm in ARMS:
        whole = solid(name, TRUNK, arm)
        assert len(whole.connected_components(40)) == 1, arm


@everyone
def test_a_gaze_changes_both_eyes_and_nothing_else(name):
    for layer in EYES:
        head = picture(name, f"head-{layer.split('-')[1]}")
        gazing = head.copy()
        gazing.blit(picture(name, layer))
        first, *others = changed(head, gazing).get_bounding_rects()
        area = first.unionall(others)
        assert 45 < area.width < 80 and area.height < 28, layer


@pytest.mark.parametrize("feeling", ["cheer", "despair"])
def test_no_two_people_cheer_or_despair_alike(feeling):
    def arms(name):
        """As if the free hand were on the right."""
        both = solid(name, f"arm-{feeling}-1", f"other-{feeling}").to_surface(unsetcolor=(0,) * 4)
        flipped = pygame.transform.flip(both, anchors_of(name).free_side < 0, False)
        return pygame.mask.from_surface(flipped)

    shapes = {name: arms(name) for name in CAST}
    for first, second in combinations(CAST, 2):
        shared = shapes[first].overlap_area(shapes[second], (0, 0))
        assert shared / (shapes[first].count() + shapes[second].count() - shared) < 0.65


def test_no_two_silhouettes_are_alike():
    shapes = {name: solid(name, BODY, "head-calm", HAND) for name in CAST}
    for first, second in combinations(CAST, 2):
        shared = shapes[first].overlap_area(shapes[second], (0, 0))
        either = shapes[first].count() + shapes[second].count() - shared
        assert shared / either < 0.82, (first, second)


@pytest.mark.parametrize("path", PORTRAITS, ids=lambda path: path.stem)
def test_a_portrait_fills_its_square_in_plain_paths(path):
    assert_plain_and_small(path)
    portrait = pygame.image.load(path)
    assert portrait.size == (200, 200)
    assert pygame.mask.from_surface(portrait, 250).count() == 200 * 200


def test_the_portraits_differ_at_forty_pixels():
    small = {path.stem: pygame.image.load_sized_svg(path, (40, 40)) for path in PORTRAITS}
    for first, second in combinations(small, 2):
        assert changed(small[first], small[second]).count() > 800, (first, second)
