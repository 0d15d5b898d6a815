"""The French-suited deck is complete, drawn by pygame as intended, and leaves room for indices."""

from functools import cache
from itertools import combinations
from pathlib import Path

import pygame
import pytest

DECK = Path(__file__).resolve().parents[2] / "assets" / "cards" / "french"
SUITS = ("hearts", "diamonds", "clubs", "spades")
COURT_RANKS = ("jack", "queen", "king")
CARDS = [f"{rank}-{suit}" for suit in SUITS for rank in (*"1234567", *COURT_RANKS)]
COURTS = [f"{rank}-{suit}" for suit in SUITS for rank in COURT_RANKS]
SIGNS = [f"sign-{suit}" for suit in SUITS]

PAPER = (0xFB, 0xF5, 0xE4)
CARD_SIZE = (300, 500)
# Started inside the paper's rounded edge, which is not art.
INDEX_AREAS = (pygame.Rect(8, 8, 56, 52), pygame.Rect(8, 8, 40, 86))


@cache
def picture(name: str) -> pygame.Surface:
    return pygame.image.load(DECK / f"{name}.svg")


def inked(card: pygame.Surface) -> pygame.Mask:
    """Every pixel that is not bare paper."""
    mask = pygame.mask.from_threshold(card, PAPER, (12, 12, 12, 255))
    mask.invert()
    return mask


def share_alike(first: pygame.Surface, second: pygame.Surface) -> float:
    alike = pygame.mask.from_threshold(first, (0, 0, 0), (60, 60, 60, 255), second)
    return alike.count() / (first.width * first.height)


def test_the_folder_holds_forty_cards_and_four_signs() -> None:
    assert {path.stem for path in DECK.glob("*.svg")} == {*CARDS, *SIGNS}


@pytest.mark.parametrize("name", CARDS)
def test_a_card_has_art_but_none_under_its_indices(name: str) -> None:
    card = picture(name)
    assert card.size == CARD_SIZE
    assert inked(card).count() > 6000
    for way_up in (card, pygame.transform.rotate(card, 180)):
        assert [inked(way_up.subsurface(area)).count() for area in INDEX_AREAS] == [0, 0]


@pytest.mark.parametrize("suit", SUITS)
@pytest.mark.parametrize("rank", range(2, 8))
def test_a_number_card_shows_that_many_pips(rank: int, suit: str) -> None:
    inside_the_edge = picture(f"{rank}-{suit}").subsurface((10, 10, 280, 480))
    assert len(inked(inside_the_edge).connected_components(500)) == rank


@pytest.mark.parametrize("name", COURTS)
def test_a_court_is_the_same_either_way_up(name: str) -> None:
    assert share_alike(picture(name), pygame.transform.rotate(picture(name), 180)) > 0.95


def test_no_two_courts_share_a_head() -> None:
    heads = {name: picture(name).subsurface((110, 30, 80, 120)) for name in COURTS}
    for first, second in combinations(COURTS, 2):
        assert share_alike(heads[first], heads[second]) < 0.6, (first, second)


def test_signs_are_transparent_and_differ_in_shape_alone() -> None:
    assert {picture(name).size for name in SIGNS} == {(100, 100)}
    shapes = [pygame.mask.from_surface(picture(name)) for name in SIGNS]
    assert all(2500 < shape.count() < 7000 for shape in shapes)
    for first, second in combinations(shapes, 2):
        assert first.count() + second.count() - 2 * first.overlap_area(second, (0, 0)) > 600
