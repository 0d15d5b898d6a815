"""Layout and choreography, as plain functions."""

import itertools
import math
import random
from dataclasses import replace

import pytest

from game.controller.play.sight import sight_of, updates_of
from game.engine.cards import PACK, without
from game.engine.events import Played
from game.engine.match import play, start_match
from game.model.faces import cast_for
from game.model.saved import Player
from game.rulesets.catalogue import catalogue
from game.ui.draw.theme import Theme
from game.ui.table.layout.areas import Layout, Sitting
from game.ui.table.layout.far_edge import Crop
from game.ui.table.layout.geometry import Box
from game.ui.table.layout.spreads import Shape
from game.ui.table.motion.choreography import before_the_deal, choreograph
from game.ui.table.motion.timeline import Timeline, sprites_at

SIZES = [(960, 600), (1366, 768), (3840, 2160), (960, 1000), (1080, 1920), (2560, 600)]
SEATINGS = catalogue()["scopa"].seatings


def layout_of(
    seating, size=(1920, 1080), zoom=1, ratio=0.6, own=0, clockwise=False, hand=3, **room
):
    faces = tuple(
        each.face for each in cast_for([Player(level="casual")] * seating.players, "genoa")
    )
    sitting = Sitting(seating, clockwise, faces, own, frozenset(range(seating.players)), hand)
    return Layout(Theme(size, zoom), Shape(ratio), sitting, **room)


def with_table(seating, count):
    state = start_match(catalogue()["escoba"].rules, seating, 1)[0].state
    table = without(PACK, state.hands[0])[:count]
    return sight_of(replace(state, board=replace(state.board, table=table)), [0])


def overlap(a, b):
    across, down = min(a.right, b.right) - max(a.x, b.x), min(a.bottom, b.bottom) - max(a.y, b.y)
    return across > 1 and down > 1


def box_of(pose, ratio=0.6):
    width = pose.height * ratio
    return Box(pose.x - width / 2, pose.y - pose.height / 2, width, pose.height)


@pytest.mark.parametrize("seating", SEATINGS, ids=str)
@pytest.mark.parametrize("zoom", [1, 1.5])
def test_nothing_on_the_table_overlaps_even_with_twenty_cards(seating, zoom):
    for size, ratio, count, own in itertools.product(SIZES, (0.46, 0.7), (4, 20), (0, None)):
        layout, sight = layout_of(seating, size, zoom, ratio, own), with_table(seating, count)
        poses, bands, case = layout.poses(sight), layout.bands(sight), (size, ratio, count, own)
        assert len(poses) == count + 3 * seating.players
        assert all(poses[card].height >= 50 for card in sight.board.table), case
        boxes = [
            *(box_of(poses[card], ratio) for card in sight.board.table),
            *(box for each in bands.far.seats.values() for box in (each.plate, each.last_move)),
            *(box for each in layout.piles.values() for box in (box_of(each.pose), each.label)),
            *(layout.stock, layout.pad, layout.slip, layout.hand),
            *([layout.own_plate, layout.own_last_move] if own == 0 else []),
        ]
        assert not any(overlap(a, b) for a, b in itertools.combinations(boxes, 2)), case
        assert all(box.x >= 0 and box.right <= size[0] and box.y >= 0 for box in boxes), case
        for card in (*sight.board.table, *sight.face_up[0]):
            spot = (box_of(poses[card], ratio).x + 9, poses[card].y)
            assert layout.card_at(poses, spot) == card


@pytest.mark.parametrize("seating", SEATINGS, ids=str)
def test_the_usual_table_keeps_its_proportions(seating):
    layout, sight = layout_of(seating), with_table(seating, 4)
    poses, far = layout.poses(sight), layout.bands(sight).far
    assert far.crop is Crop.FIGURE and 0.25 <= far.y / 1080 <= 0.271
    assert all(0.255 <= poses[card].height / 1080 <= 0.265 for card in sight.board.table)
    assert all(poses[card].height / 1080 >= 0.285 for card in sight.face_up[0])
    assert len({each.plate.y for each in far.seats.values()}) == 1


def test_the_people_give_way_before_a_card_shrinks():
    six = SEATINGS[-1]
    crops = [
        layout_of(six, (960, 600), zoom).bands(with_table(six, count)).far.crop
        for zoom, count in ((1, 4), (1, 12), (1.25, 4), (1.5, 4))
    ]
    assert crops == [Crop.FIGURE, Crop.BUST, Crop.BUST, Crop.MEDALLION]


@pytest.mark.parametrize("size", SIZES)
@pytest.mark.parametrize("zoom", [1, 1.5])
def test_a_hand_of_ten_shows_every_index(size, zoom):
    rule_set = catalogue()["scopone-scientifico"]
    state = start_match(rule_set.rules, rule_set.seatings[0], 1)[0].state
    layout = layout_of(rule_set.seatings[0], size, zoom, hand=10)
    poses = [layout.poses(sight_of(state, [0]))[card] for card in sorted(state.hands[0])]
    assert all(b.x - a.x >= max(28, a.height * 0.2) for a, b in itertools.pairwise(poses))


@pytest.mark.parametrize("size", SIZES)
@pytest.mark.parametrize("zoom", [1, 1.5])
def test_a_drawer_covers_no_card_in_play(size, zoom):
    layout, sight = layout_of(SEATINGS[0], size, zoom, has_sheet=True), with_table(SEATINGS[0], 9)
    poses = layout.poses(sight)
    for card in (*sight.board.table, *sight.face_up[0]):
        assert not overlap(box_of(poses[card]), layout.drawer)


@pytest.mark.parametrize("clockwise", [False, True])
def test_the_next_player_sits_on_the_side_that_play_runs_to(clockwise):
    for seating in SEATINGS:
        seats = layout_of(seating, own=1, clockwise=clockwise).usual.far.seats
        from_the_left = sorted(seats, key=lambda seat: seats[seat].plate.x)
        assert from_the_left[:: 1 if clockwise else -1] == list(seating.order_from(1)[1:])


def test_a_move_is_told_once_its_card_is_face_up():
    layout = layout_of(SEATINGS[0])
    match, _ = start_match(catalogue()["scopa"].rules, SEATINGS[0], 1, first_dealer=0)
    sight, move = sight_of(match.state, [0]), match.state.legal_moves()[0]
    (update,) = updates_of(play(match, move)[1], [0])
    timeline = Timeline()
    timeline.add(choreograph(layout, sight, layout.poses(sight), update))
    while not (told := timeline.advance(0.01).events):
        pass
    (card,) = [s for s in sprites_at(timeline.beat, timeline.elapsed) if s.pose.face == move.card]
    assert isinstance(told[0], Played) and card.width_share > 0.9


@pytest.mark.parametrize("rule_set", catalogue().values(), ids=catalogue())
def test_beats_end_on_the_picture_that_a_fresh_layout_gives(rule_set):
    chance = random.Random(rule_set.id)
    seating = chance.choice(rule_set.seatings)
    layout = layout_of(seating, (1280, 720), own=chance.choice((0, None)))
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
