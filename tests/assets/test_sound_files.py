"""The shipped sounds load in pygame, can be heard, do not click and come in variants."""

from array import array
from collections.abc import Iterator
from pathlib import Path

import pygame
import pytest

SOUNDS = Path(__file__).resolve().parents[2] / "assets" / "sounds"
FEWEST_VARIANTS = {
    **dict.fromkeys(["shuffle", "deal", "place", "gather", "sweep"], 6),
    **dict.fromkeys(
        ["settebello", "refusal", "score", "win", "loss", "slap", "cheer", "despair"], 3
    ),
    "note": 8,
}
FULL_SCALE = 32768

every_sound = pytest.mark.parametrize("name", FEWEST_VARIANTS)


@pytest.fixture(scope="module", autouse=True)
def silent_mixer() -> Iterator[None]:
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("SDL_AUDIODRIVER", "dummy")
        pygame.mixer.quit()
        pygame.mixer.init(44_100, -16, 1, allowedchanges=0)
        yield
        pygame.mixer.quit()


def decoded_variants(name: str) -> list[bytes]:
    """Loading by number also fails on a gap in the numbering."""
    count = len(list(SOUNDS.glob(f"{name}-*.ogg")))
    return [pygame.mixer.Sound(SOUNDS / f"{name}-{n}.ogg").get_raw() for n in range(1, count + 1)]


def test_the_folder_holds_only_known_sounds() -> None:
    assert {path.stem.rpartition("-")[0] for path in SOUNDS.glob("*.ogg")} == set(FEWEST_VARIANTS)


@every_sound
def test_there_are_enough_variants_and_all_differ(name: str) -> None:
    variants = decoded_variants(name)
    assert len(set(variants)) == len(variants) >= FEWEST_VARIANTS[name]


@every_sound
def test_each_variant_is_audible_with_headroom(name: str) -> None:
    for raw in decoded_variants(name):
        assert 0.07 < max(map(abs, array("h", raw))) / FULL_SCALE < 0.55


@every_sound
def test_each_variant_starts_and_ends_in_silence(name: str) -> None:
    for raw in decoded_variants(name):
        samples = array("h", raw)
        assert max(map(abs, samples[:8] + samples[-8:])) / FULL_SCALE < 0.002
