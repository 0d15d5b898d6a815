"""Layout and choreography, as plain functions."""

import itertools
import math
import random
from dataclasses import replace

import pytest

from game.controller.sight import sight_of, updates_of
from game.engine.cards import PACK, without
from game.engine.match import play, start_match
from game.rulesets.catalogue import catalogue
from game.ui.draw.theme import Theme
from game.ui.table.choreography import before_the_deal, choreograph
from game.ui.table.layout import Box, Layout
from game.ui.table.timeline import Timeline, sprites_at

SIZES = [(960, 600), (1920, 1080), (3840, 2160), (960, 1200), (2560, 600)]
SEATINGS = catalogue()["scopa"].seatings


def overlap(a, b):
    across, down = min(a.right, b.right) - max(a.x, b.x), min(a.bottom, b.bottom) - max(a.y, b.y)
    return across > 1 and down > 1


def box_of(pose, ratio):
    width = pose.height * ratio
    return Box(pose.x - width / 2, pose.y - pose.height / 2, width, pose.height)


@pytest.mark.parametrize("seating", SEATINGS, ids=str)
@pytest.mark.parametrize("zoom", [1, 1.5])
def test_every_seat_and_twenty_table_cards_fit(seating, zoom):
    state = start_match(catalogue()["escoba"].rules, seating, 1)[0].state
    table = without(PACK, state.hands[0])[:20]
    sight = sight_of(replace(state, board=replace(state.board, table=table)), [0])
    for size, ratio in itertools.product(SIZES, (0.46, 0.6, 0.7)):
        layout = Layout(Theme(size, zoom), ratio, seating, 0, clockwise=False)
        poses = layout.poses(sight)
        assert len(poses) == 20 + 3 * seating.players
        assert all(poses[card].height >= 0.22 * size[1] for card in state.hands[0])
        assert all(poses[card].height >= 56 for card in table)
        furniture = [
            box for p in layout.places.values() for box in (p.plate, p.hand, p.pile) if box
        ]
        boxes = [*(box_of(poses[card], ratio) for card in table), *furniture, layout.stock]
        assert not any(overlap(a, b) for a, b in itertools.combinations(boxes, 2)), (size, ratio)
        assert all(box.x >= 0 and box.right <= size[0] and box.y >= layout.felt.y for box in boxes)
        for card in (*table, *state.hands[0]):
            assert layout.card_at(poses, (box_of(poses[card], ratio).x + 9, poses[card].y)) == card


@pytest.mark.parametrize("zoom", [1, 1.5])
def test_a_hand_of_ten_shows_every_index(zoom):
    rule_set = catalogue()["scopone-scientifico"]
    state = start_match(rule_set.rules, rule_set.seatings[0], 1)[0].state
    layout = Layout(Theme((960, 600), zoom), 0.6, rule_set.seatings[0], 0, clockwise=False)
    poses = [layout.poses(sight_of(state, [0]))[card] for card in sorted(state.hands[0])]
    assert all(b.x - a.x >= max(40, a.height * 0.14) for a, b in itertools.pairwise(poses))


@pytest.mark.parametrize("clockwise", [False, True])
def test_the_next_player_sits_on_the_side_that_play_runs_to(clockwise):
    for seating in SEATINGS:
        if seating.players > 2:
            layout = Layout(Theme((960, 600)), 0.6, seating, 1, clockwise)
            assert (layout.places[2].plate.x < 480) == clockwise


@pytest.mark.parametrize("rule_set", catalogue().values(), ids=catalogue())
def test_beats_end_on_the_picture_that_a_fresh_layout_gives(rule_set):
    chance = random.Random(rule_set.id)
    seating = chance.choice(rule_set.seatings)
    layout = Layout(Theme((1280, 720)), 0.6, seating, 0, rule_set.rules.clockwise)
    match, steps = start_match(rule_set.rules, seating, chance.getrandbits(60))
    sight = before_the_deal(sight_of(match.state, [0]))
    while True:
        for update in updates_of(steps, [0]):
            beats = choreograph(layout, sight, layout.poses(sight), update)
            sight = update.sight
            ending = {sprite.pose for sprite in sprites_at(beats[-1], beats[-1].seconds + 1e-9)}
            assert set(layout.poses(sight).values()) <= ending
            may_show = {*sight.board.table, *itertools.chain(*sight.board.piles, *sight.face_up)}
            for beat in beats:
                shown = {sprite.pose.face for sprite in sprites_at(beat, beat.seconds / 2)}
                assert shown - {None} <= may_show
            timeline = Timeline()
            timeline.add(beats)
            assert timeline.advance(math.inf)[0] == [update.event]
            assert timeline.beat is None
        if match.state.board.is_over:
            return
        match, steps = play(match, chance.choice(match.state.legal_moves()))
