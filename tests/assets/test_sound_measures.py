"""What stands in for a listener: the shipped tunes, ambiences and effects, decoded and measured."""

from functools import cache

import msgspec
import pygame
import pytest

from game.model.places import places
from game.model.settings import Settings
from game.resources import asset
from game.ui.platform.ambience import ambience_file
from game.ui.platform.audio import SOUNDS, sound_files
from game.ui.platform.music import tune_file

np = pytest.importorskip("numpy", reason="it is in the art group")

from scripts.sound import levels  # noqa: E402
from scripts.sound.score import Section, passages_of, read_score  # noqa: E402
from scripts.sound.synthesis import SAMPLE_RATE  # noqa: E402
from scripts.sound.tuning import cents_out, pitch  # noqa: E402

EFFECTS_DB = 20 * np.log10(Settings().volume / 100)
MUSIC_DB = 20 * np.log10(Settings().music_volume / 100)
SOFTEST_DB = -2  # each playing of an effect is up to this much quieter
TUNE_LUFS, TUNE_LOUD_MOMENTS, AMBIENCE_LUFS = -23, -18.5, -42
INSTANT = 0.1  # seconds: about as long as a card sounds

every_place = pytest.mark.parametrize("place", places())


@pytest.fixture(scope="module", autouse=True)
def silent_mixer():
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("SDL_AUDIODRIVER", "dummy")
        pygame.mixer.quit()
        pygame.mixer.init(SAMPLE_RATE, -16, 2, allowedchanges=0)
        yield
        variants.cache_clear()
        pygame.mixer.quit()


@pytest.fixture(scope="module", params=places())
def tune(request):
    return read_score(request.param), decoded(tune_file(request.param))


def decoded(path):
    return np.frombuffer(pygame.mixer.Sound(path).get_raw(), np.int16).reshape(-1, 2) / 32768


@cache
def variants(name):
    return [decoded(path)[:, 0] for path in sound_files(name)]


def heard(name, seconds=0.4):
    """The loudness of each variant at the default volume."""
    return np.array([levels.loudest(each, seconds) for each in variants(name)]) + EFFECTS_DB


def test_every_place_has_a_tune_and_an_ambience_and_together_they_are_small():
    files = {*asset("music").glob("*.ogg"), *asset("ambience").iterdir()}
    assert files == {file_of(place) for place in places() for file_of in (tune_file, ambience_file)}
    assert sum(path.stat().st_size for path in files) < 7_500_000


def test_a_tune_is_level_and_unclipped(tune):
    _, stereo = tune
    assert levels.loudness(stereo) == pytest.approx(TUNE_LUFS, abs=0.3)
    assert np.percentile(levels.moments(stereo.mean(axis=1), INSTANT), 95) < TUNE_LOUD_MOMENTS
    assert levels.peak_dbfs(stereo) < -3


def test_a_tune_is_neither_dull_nor_shrill(tune):
    assert -28 < levels.share_above(tune[1].mean(axis=1), 5000) < -21


def test_a_tune_begins_from_silence_and_rings_out_after_its_last_note(tune):
    score, stereo = tune
    last = [notes[-1] for notes in passages_of(score)[-1].values()]
    end = max(note.start + note.seconds for note in last)
    assert 105 < end < len(stereo) / SAMPLE_RATE - 1 < end + 1
    assert levels.peak_dbfs(stereo[: SAMPLE_RATE // 10]) < -70
    assert levels.peak_dbfs(stereo[-SAMPLE_RATE // 2 :]) < -60


def test_each_lead_plays_its_longest_notes_in_tune(tune):
    score, stereo = tune
    for passage in passages_of(score)[1:]:
        lead = next(iter(passage.values()))
        errors = []
        for note in sorted(lead, key=lambda note: note.seconds)[-7:]:
            played = stereo[int(note.start * SAMPLE_RATE) :][: int(note.seconds * SAMPLE_RATE)]
            errors.append(cents_out(played.mean(axis=1), note.written.hertz[-1]))
        assert np.median(np.abs(errors)) < 6, list(passage)


@every_place
def test_no_section_of_a_tune_is_played_twice_in_the_same_way(place):
    form = read_score(place).form
    assert len({tuple(section.play.items()) for section in form}) == len(form)


@every_place
def test_an_ambience_is_quiet_and_even_and_loops_without_a_seam(place):
    stereo = decoded(ambience_file(place))
    assert 25 <= len(stereo) / SAMPLE_RATE <= 40
    assert levels.loudness(stereo) == pytest.approx(AMBIENCE_LUFS, abs=0.5)
    assert levels.loudest(stereo, INSTANT) < AMBIENCE_LUFS + 8
    kinks = np.abs(np.diff(np.concatenate([stereo[-4410:], stereo[:4410]]), 2, axis=0))
    assert kinks[4408:4410].max() < 2 * np.percentile(kinks, 99.9)
    tenths = np.log(stereo.reshape(-1, 2 * 4410).std(axis=1))
    assert abs(tenths[0] - tenths[-1]) < np.abs(np.diff(tenths)).max()


@pytest.mark.parametrize("name", ["place", "slap", "deal", "gather", "score", "refusal"])
def test_a_card_is_heard_over_the_music(name):
    assert min(heard(name)) + SOFTEST_DB > TUNE_LUFS + MUSIC_DB
    assert min(heard(name, INSTANT)) + SOFTEST_DB > TUNE_LOUD_MOMENTS + MUSIC_DB


def test_a_slap_is_louder_than_a_card_and_a_gesture_is_not():
    assert min(heard("slap")) > max(heard("place")) + 2
    assert max(*heard("cheer"), *heard("despair")) < min(heard("place"))


@pytest.mark.parametrize("name", SOUNDS)
def test_an_effect_survives_small_speakers_and_does_not_startle(name):
    assert max(map(levels.small_speaker_loss, variants(name))) < 4
    assert max(heard(name, INSTANT)) < min(heard("place", INSTANT)) + 5


def test_the_gathering_notes_rise_in_tune():
    scale = ["G4", "A4", "B4", "D5", "E5", "G5", "A5", "B5"]
    for samples, name in zip(variants("note"), scale, strict=True):
        assert abs(cents_out(samples, pitch(name))) < 5, name


def test_the_meter_agrees_with_the_standard():
    tone = 0.1 * np.sin(2 * np.pi * 1000 * np.arange(SAMPLE_RATE) / SAMPLE_RATE)
    assert levels.loudness(np.column_stack([tone, tone])) == pytest.approx(-20, abs=0.1)


def test_a_half_flat_is_a_quarter_tone():
    assert 1200 * np.log2(pitch("Ad4") / 440) == pytest.approx(-50)


def test_a_bar_of_the_wrong_length_is_refused():
    form, lines = [Section({"musette": "A"})], {"A": "G4:6 | G4:5"}
    with pytest.raises(ValueError, match="G4:5"):
        passages_of(msgspec.structs.replace(read_score("garden"), form=form, lines=lines))
