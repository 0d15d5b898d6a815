"""The people play, gather, cheer, despair and watch, in no more time than the cards took alone."""

import itertools
import threading
from dataclasses import replace

import pytest

from game.ai.baselines import greedy_move
from game.controller.activities.turns import THINKING_PAUSE
from game.controller.play.sight import Reaction, sight_of, updates_of
from game.engine.cards import SEVEN_OF_COINS
from game.engine.match import play, start_match
from game.engine.seating import Seating
from game.model.characters import Mood
from game.model.saved import Player
from game.rulesets.catalogue import catalogue
from game.ui.harness.benchmark import ending_times, last_cards
from game.ui.people import figures
from game.ui.people.stances import Arm, Gaze, OtherArm, Stance
from game.ui.table import stage
from game.ui.table.layout.far_edge import Crop
from game.ui.table.motion.choreography import choreograph, without_motion
from game.ui.table.motion.timeline import Act, Timeline, sprites_at
from game.ui.table.people.body_language import BodyLanguage
from game.ui.table.people.moods import Moods
from tests.ui.test_layout import layout_of

FOUR = Seating(4, 2)
STEP = 0.015


def moves_of(layout, rules_id="scopa", deals=(1, 2, 3)):
    """Each move of a few rounds, with its beats."""
    for deal_code in deals:
        match = start_match(catalogue()[rules_id].rules, layout.seating, deal_code)[0]
        while not match.results:
            sight = sight_of(match.state, [0])
            match, steps = play(match, greedy_move(match.view(sight.board.to_move)))
            update = updates_of(steps, [0])[0]
            yield update.event, choreograph(layout, sight, layout.poses(sight), update)


def acted(layout, beats, moods=None, moves=True):
    """Everyone's stances, frame by frame, with the beat."""
    timeline, acting = Timeline(), BodyLanguage(moods or Moods(4))
    timeline.add(beats)
    while beat := timeline.beat:
        acting.follow(timeline, STEP)
        yield beat, acting.stances(beat.sight.board, beat.bands.far, layout.sitting, moves=moves)
        timeline.advance(STEP)


def in_turn(values):
    return [value for value, _ in itertools.groupby(values)]


@pytest.mark.parametrize(("seating", "zoom"), [(Seating(3), 1), (Seating(6), 1), (FOUR, 1.5)])
def test_a_card_is_seen_at_its_player_and_a_capture_at_its_taker(seating, zoom):
    layout = layout_of(seating, (1366, 768), zoom)
    assert (layout.usual.far.crop is Crop.FIGURE) == (zoom == 1)

    def seen_at(seat, beat):
        """The most cards that rest face up by that seat at once."""
        far, frames = beat.bands.far, []
        for step in range(round(beat.seconds / STEP)):
            poses = [each.pose for each in sprites_at(beat, step * STEP) if each.flight]
            frames.append({pose for pose in poses if pose.face})
        still = max((a & b for a, b in itertools.pairwise(frames)), key=len)
        middle = sum(pose.x for pose in still) / len(still)
        assert min(far.seats, key=lambda s: abs(far.seats[s].head.centre[0] - middle)) == seat
        return {pose.face for pose in still}

    for event, beats in moves_of(layout, deals=[1]):
        if event.seat:
            assert seen_at(event.seat, beats[0]) == {event.move.card}
        if event.seat and event.move.take:
            assert seen_at(event.seat, beats[2]) == {event.move.card, *event.move.take}


def test_a_move_takes_no_longer_than_when_nobody_moved():
    for event, beats in moves_of(layout_of(FOUR)):
        taken = len(event.move.take)
        hold = 0.5 + 0.07 * (taken - 1) if event.seat else 0.16
        before = 0.18 * bool(event.seat) + 0.3 + (hold + 0.3 + 0.06 * taken) * bool(taken)
        has_seven = taken and SEVEN_OF_COINS in (event.move.card, *event.move.take)
        before += 0.16 + 1.15 if event.sweep else 0.85 if has_seven else 0
        now = THINKING_PAUSE * bool(event.seat) + sum(beat.seconds for beat in beats)
        assert now <= before + 1e-9


@pytest.mark.parametrize("rules_id", ["scopa", "scopa-a-perdere"])
def test_only_the_player_s_arm_moves_and_only_a_triumph_is_slapped_down(rules_id):
    layout, slaps = layout_of(FOUR), 0
    for event, beats in moves_of(layout, rules_id, deals=(1, 2)):
        frames = [stances for beat, stances in acted(layout, beats) if beat.gesture]
        movers = {seat for each in frames for seat in each if each[seat].arm is not Arm.REST}
        assert movers == {event.seat} - {0}
        if event.seat:
            arms, cards = in_turn(each[event.seat].arm for each in frames), event.move.take
            has_seven = bool(cards) and SEVEN_OF_COINS in (event.move.card, *cards)
            is_triumph = rules_id == "scopa" and (bool(event.sweep) or has_seven)
            assert arms[:2] == [Arm.PICK, Arm.LIFT] and {Arm.SEND_IN, Arm.SEND_OUT} & set(arms)
            assert (Arm.RAISE in arms, Arm.GATHER in arms) == (is_triumph, bool(cards))
            assert max(each[event.seat].lean for each in frames) > 8
            slaps += is_triumph
    assert bool(slaps) == (rules_id == "scopa")


def test_eyes_go_to_the_player_then_to_the_card_then_to_the_taker():
    layout = layout_of(FOUR)
    beats = next(b for event, b in moves_of(layout) if event.seat == 1 and event.move.take)
    frames = [stances for beat, stances in acted(layout, beats) if beat.gesture]
    gazes = in_turn(each[3].gaze for each in frames if each[3].mood is Mood.CALM)
    assert gazes == [Gaze.RIGHT, Gaze.DOWN_RIGHT, Gaze.RIGHT]  # seat 3 is on the left


@pytest.mark.parametrize("is_strong", [False, True])
def test_a_strong_feeling_moves_the_arms_that_hold_no_cards_and_then_passes(is_strong):
    layout, moods = layout_of(FOUR), Moods(4)
    board = start_match(catalogue()["scopa"].rules, FOUR, 1)[0].state.board
    board, acting, frames = replace(board, hand_sizes=(1, 0, 1, 1)), BodyLanguage(moods), []
    moods.react(Reaction({1: Mood.STUNG, 2: Mood.LAUGHING}, is_strong=is_strong))
    for _ in range(100):
        frames.append(acting.stances(board, layout.usual.far, layout.sitting, moves=True))
        moods.update(STEP)
    arms = {seat: {(each[seat].arm, each[seat].other) for each in frames} for seat in (1, 2)}
    despair = {(Arm.DESPAIR_1, OtherArm.DESPAIR), (Arm.HALFWAY, OtherArm.HALFWAY)}
    cheer = {(Arm.CHEER_1, OtherArm.REST), (Arm.CHEER_2, OtherArm.REST)}
    assert (despair <= arms[1], cheer <= arms[2]) == (is_strong, is_strong)
    assert all(each.arm is Arm.REST and not each.lean for each in frames[-1].values())


def test_with_reduced_motion_only_faces_change_and_a_capture_shows_as_long():
    layout, moods = layout_of(FOUR), Moods(4)
    moods.react(Reaction({2: Mood.LAUGHING}, is_strong=True))
    event, beats = next((e, b) for e, b in moves_of(layout) if e.seat and len(e.move.take) == 1)
    beats = [without_motion(each) for each in beats]
    for _, stances in acted(layout, beats, moods, moves=False):
        assert all(each == Stance(each.mood) for each in stances.values())
    hold, gather = beats[1:3]
    lying = {each.pose for each in sprites_at(hold, 0) if each.pose.face in event.move.take}
    assert gather.gesture.act is Act.GATHER
    assert lying <= {each.pose for each in sprites_at(gather, 0.49 - hold.seconds)}


def test_five_people_who_wait_and_blink_never_wake_the_loop(launch):
    pilot = launch()
    players = (Player(), *[Player(level="casual")] * 5)
    pilot.start(
        pilot.app.services.library.maker.start(catalogue()["scopa"].rules, Seating(6), players)
    )
    pilot.wait_until(lambda: pilot.turn)
    pilot.app.display.masters.wait()
    for _ in range(30):
        pilot.loop.step(0.5)
    assert not any(pilot.loop.step(1 / 12) for _ in range(240))


def test_the_benchmark_s_frames_have_every_gesture_and_none_is_drawn_on_the_frame(
    launch, monkeypatch
):
    pilot, arms, late = launch(), set(), set()
    draw, load = stage.draw_people, figures.sheet_of

    def drawing(paint, far, sitting, stances):
        arms.update(each.arm for each in stances.values())
        draw(paint, far, sitting, stances)

    def loading(character, name, height):
        if threading.current_thread() is threading.main_thread():
            late.add(name)
        return load(character, name, height)

    monkeypatch.setattr(stage, "draw_people", drawing)
    monkeypatch.setattr(figures, "sheet_of", loading)
    frame = pilot.loop.frame
    monkeypatch.setattr(pilot.loop, "frame", lambda seconds: frame(5 * seconds))
    assert {at_table for at_table, _ in ending_times(pilot, next(last_cards()))} == {True, False}
    assert arms >= {Arm.LIFT, Arm.RAISE, Arm.GATHER, Arm.CHEER_1, Arm.DESPAIR_1}
    assert not late & {*figures.ARMS, *figures.EYES} - {"arm-rest", "other-rest"}
