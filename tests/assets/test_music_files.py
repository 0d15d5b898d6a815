"""The shipped tunes, as the game decodes them: in tune, level, unclipped and seamless."""

import cmath
import math
from array import array
from functools import cache

import msgspec
import pygame
import pytest

from game.model.places import places
from game.resources import asset
from game.ui.platform.audio import sound_files
from game.ui.platform.music import tune_file
from scripts.sound.score import notes_of, read_score
from scripts.sound.tuning import pitch

RATE, FULL_SCALE = 44_100, 32768
every_tune = pytest.mark.parametrize("place", places())


@pytest.fixture(scope="module", autouse=True)
def silent_mixer():
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("SDL_AUDIODRIVER", "dummy")
        pygame.mixer.quit()
        pygame.mixer.init(RATE, -16, 2, allowedchanges=0)
        yield
        ears.cache_clear()
        pygame.mixer.quit()


@cache
def ears(path):
    samples = array("h", pygame.mixer.Sound(path).get_raw())
    return samples[::2], samples[1::2]


def level(samples):
    return 10 * math.log10(1e-12 + sum(each**2 for each in samples) / len(samples) / FULL_SCALE**2)


def is_within_five_cents(samples, hertz):
    """It is stronger at `hertz` than ten cents to either side."""
    few = samples[::4]
    shaped = [each * math.sin(math.pi * n / len(few)) ** 2 for n, each in enumerate(few)]
    turns = [2j * math.pi * hertz * 2 ** (cents / 1200) * 4 / RATE for cents in (-10, 0, 10)]
    flat, true, sharp = (
        abs(sum(each * cmath.exp(turn * n) for n, each in enumerate(shaped))) for turn in turns
    )
    return true > max(flat, sharp)


def test_every_place_has_a_tune_and_together_they_are_small():
    files = set(asset("music").iterdir())
    assert files == set(map(tune_file, places()))
    assert sum(path.stat().st_size for path in files) < 4_500_000


@every_tune
def test_a_tune_is_as_long_as_its_score_and_about_a_minute(place):
    score, (left, right) = read_score(place), ears(tune_file(place))
    assert len(left) == round(notes_of(score)[1] * 60 / score.quavers_a_minute * RATE)
    assert 55 < len(left) / RATE < 65
    assert left != right


@every_tune
def test_the_longest_note_of_each_pitch_is_in_tune(place):
    score, left = read_score(place), ears(tune_file(place))[0]
    quaver = 60 / score.quavers_a_minute * RATE
    melody = [note for note in notes_of(score)[0] if note.player == "melody" and note.length >= 2]
    longest = {note.hertz[-1]: note for note in sorted(melody, key=lambda note: note.length)}
    assert len(longest) >= 5
    for hertz, note in longest.items():
        heard = left[int(note.start * quaver) : int((note.start + min(note.length, 3)) * quaver)]
        assert is_within_five_cents(heard, hertz), note


def test_the_tunes_are_soft_unclipped_and_equally_loud():
    tunes = [left + right for left, right in (ears(tune_file(place)) for place in places())]
    assert all(max(max(tune), -min(tune)) < FULL_SCALE / 2 for tune in tunes)
    assert [level(tune[::101]) for tune in tunes] == pytest.approx([-25.5] * len(tunes), abs=1)


@every_tune
def test_the_end_runs_into_the_start_without_a_click_or_a_gap(place):
    for ear in ears(tune_file(place)):
        seam = ear[-8:] + ear[:8]
        kinks = [abs(a - 2 * b + c) for a, b, c in zip(seam, seam[1:], seam[2:], strict=False)]
        assert max(kinks) / FULL_SCALE < 10 ** (-50 / 20)
        assert level(ear[:530]) == pytest.approx(level(ear[-530:]), abs=4)


def test_the_gathering_notes_rise_in_tune():
    scale = ["G4", "A4", "B4", "D5", "E5", "G5", "A5", "B5"]
    for path, name in zip(sound_files("note"), scale, strict=True):
        assert is_within_five_cents(ears(path)[0], pitch(name)), name


def test_a_half_flat_is_a_quarter_tone():
    assert 1200 * math.log2(pitch("Ad4") / 440) == pytest.approx(-50)


def test_a_bar_of_the_wrong_length_is_refused():
    parts = {"A": {"melody": "G4:6 | G4:5"}}
    score = msgspec.structs.replace(read_score("garden"), form=[["A"]], parts=parts)
    with pytest.raises(ValueError, match="G4:5"):
        notes_of(score)
