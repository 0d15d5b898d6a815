"""A slap, a cheer and despair are heard when they are seen, and never in a heap."""

import pytest

from game.controller.play.sight import Reaction
from game.engine.seating import Seating
from game.model.characters import Mood
from game.model.saved import Player
from game.rulesets.catalogue import catalogue
from game.ui.table.layout.far_edge import Crop
from game.ui.table.motion.choreography import without_motion
from game.ui.table.motion.timeline import Act
from tests.ui.test_gestures import FOUR, moves_of
from tests.ui.test_layout import layout_of

FEELINGS = {1: Mood.STUNG, 2: Mood.LAUGHING, 3: Mood.STUNG}
STEP = 0.05


def test_a_slapped_card_has_its_own_sound_unless_nothing_moves():
    heard = {
        (beat.gesture.act, *(cue.sound for cue in (*beat.cues, *without_motion(beat).cues)))
        for _, (beat, *_) in moves_of(layout_of(FOUR))
    }
    assert heard == {(Act.PLAY, "place", "place"), (Act.SLAP, "slap", "place")}


@pytest.fixture
def react(launch, monkeypatch):
    """Gives the table, and each sound that a reaction brings with its moment and its pan."""

    def heard_at(reaction, jingle=None, size=(1280, 800), **settings):
        pilot, heard = launch(size=size, settings=settings), []
        players = (Player(), *[Player(level="casual")] * 3)
        maker, rules = pilot.app.services.library.maker, catalogue()["scopa"].rules
        pilot.start(maker.start(rules, Seating(4, 2), players))
        pilot.wait_until(lambda: pilot.turn)
        pilot.pass_time(3)
        audio, stage, now = pilot.app.voice.audio, pilot.scene.stage, 0
        play = audio.play
        if jingle:
            play(jingle)
        monkeypatch.setattr(audio, "play", lambda *cue: (heard.append((now, *cue)), play(*cue)))
        stage.react(reaction)
        while now < 3:
            pilot.pass_time(STEP)
            now += STEP
        return stage, heard

    return heard_at


def test_three_people_make_two_sounds_in_turn_each_from_its_seat(react):
    stage, heard = react(Reaction(FEELINGS, is_strong=True))
    cheer, despair = sorted(heard, key=lambda each: each[1])
    across = {seat: spot.head.centre[0] / 1280 for seat, spot in stage.bands.far.seats.items()}
    assert cheer[1:] == ("cheer", across[2])
    assert despair[1:] in [("despair", across[1]), ("despair", across[3])]
    assert heard[0][0] < 0.2 < heard[1][0] - heard[0][0]


def test_a_cheer_waits_for_a_sweep_s_jingle_to_die_away(react):
    (when, sound, _), *_ = react(Reaction(FEELINGS, is_strong=True), "sweep")[1]
    assert sound == "cheer"
    assert when > 0.7


@pytest.mark.parametrize(
    ("is_strong", "settings"),
    [(False, {}), (True, {"reduced_motion": True}), (True, {"speed": "none"})],
)
def test_a_face_alone_makes_no_sound(react, is_strong, settings):
    assert react(Reaction(FEELINGS, is_strong=is_strong), **settings)[1] == []


def test_a_medallion_makes_no_sound(react):
    stage, heard = react(Reaction(FEELINGS, is_strong=True), size=(960, 600), zoom=150)
    assert (stage.bands.far.crop, heard) == (Crop.MEDALLION, [])
