"""In every activity, no card is cut by the window, a panel, words or another card."""

import importlib
import itertools
import math
import pkgutil
from dataclasses import replace

import pygame
import pytest
from pygame import Rect

from game.coach.advice import Fear
from game.coach.reading import Clue, Evidence
from game.controller import activities
from game.controller.activities.activity import Activity
from game.controller.activities.analysis import Analysis
from game.controller.activities.play_out import PlayOut
from game.controller.activities.quiz import Quiz
from game.controller.play.showing import Marks
from game.controller.position.known import KnownPosition
from game.engine.cards import PACK, Card, without
from game.engine.moves import Move
from game.engine.seating import Seating
from game.model.puzzles import PuzzleKind, book
from game.model.saved import Player
from game.model.set_pieces import set_pieces
from game.model.warm_ups import WARM_UPS
from game.rulesets.catalogue import catalogue
from game.ui.scenes.tour.set_piece_table import SetPieceTable
from game.ui.table.layout.spreads import LONGEST_APART
from game.ui.table.overlay.overlay import Unseen
from game.ui.table.overlay.slip import Slip
from game.ui.table.pad_and_piles.lettering import rect_of
from game.ui.widgets.buttons import Button
from game.ui.widgets.layout import Panel
from tests.storage.samples import advanced
from tests.ui.tables import as_own, play_to_move

SIZES = [(960, 600), (1366, 768), (960, 1000), (2000, 600)]
LOOKS = [
    {"zoom": 100, "large_cards": False},
    {"zoom": 125, "large_cards": False},
    {"zoom": 150, "large_cards": False},
    {"zoom": 150, "large_cards": True},
]
LONG = ("scopone-scientifico", Seating(4, 2))
LONG_WORDS = "Nothing played yet. Wait a moment, or move to another card. " * 2


def table_of(pilot):
    return pilot.app.stack.visible()[0]


def new_match(pilot, game, seating, people=1):
    players = (*[Player()] * people, *[Player(level="beginner")] * (seating.players - people))
    return pilot.app.services.library.maker.start(catalogue()[game].rules, seating, players)


def match(pilot, game=LONG[0], seating=LONG[1], people=1):
    pilot.start(new_match(pilot, game, seating, people))
    play_to_move(pilot, 0)


def hand_over(pilot):
    pilot.start(new_match(pilot, *LONG, people=2))
    pilot.wait_until(lambda: pilot.scene.is_dialog)


def drawer(pilot):
    match(pilot)
    pilot.click("cards")
    pilot.wait_for_input()


def why(pilot):
    match(pilot)
    pilot.click("hint")
    pilot.wait_for_input()
    pilot.click("why")
    pilot.wait_for_input()


def lesson(pilot):
    pilot.click("learn", "chapter:scopa-sweep")
    pilot.wait_for_input()


def warm_up(pilot):
    pilot.app.routes.warm_up(WARM_UPS[:1])
    pilot.wait_for_input()


def puzzle(pilot):
    pilot.app.routes.puzzles()
    pilot.wait_for_input()
    pilot.click("tab:themes", "theme:spariglio", "play")


def from_the_book(kind, *keys):
    def go(pilot):
        pilot.app.routes.solve([next(each for each in book() if each.kind is kind)])
        pilot.wait_for_input()
        pilot.click(*keys)

    return go


def board(pilot, game=LONG[0], seating=LONG[1]):
    pilot.app.routes.review(as_own(pilot, advanced(new_match(pilot, game, seating), 40)))
    assert isinstance(pilot.scene.activity, Analysis)
    pilot.scene.activity.go_to(0, as_played=True)


def board_with_open_hands(pilot):
    board(pilot)
    pilot.click("hands")


def from_the_board(key):
    def go(pilot):
        board(pilot, "scopa-italiana", Seating(2))
        pilot.wait_for_input()
        pilot.click("tab:words", key)
        pilot.wait_until(lambda: pilot.turn)

    return go


def play_out(pilot):
    settings = pilot.app.preferences.current
    saved = new_match(pilot, *LONG)
    known = KnownPosition(saved.match.record.rules, saved.match.record.seating)
    pilot.app.routes.play(PlayOut(saved, known, settings), pilot.app.routes.menu)
    pilot.wait_until(lambda: pilot.turn)


def set_piece(place):
    def go(pilot):
        services, piece = pilot.app.services, set_pieces()[place]
        table = SetPieceTable(pilot.app.shell, piece, services.person_tour(), services.preferences)
        pilot.app.stack.push(table)
        pilot.wait_until(lambda: pilot.turn)

    return go


WAYS_IN = {
    "MatchPlay": [
        match,
        hand_over,
        drawer,
        why,
        lambda pilot: match(pilot, "escoba", Seating(6)),
        lambda pilot: match(pilot, "scopa", Seating(5), people=2),
    ],
    "LessonPlay": [lesson],
    "WarmUpPlay": [warm_up],
    "PuzzlePlay": [puzzle, from_the_book(PuzzleKind.READING, "earlier")],
    "EndingPlay": [from_the_book(PuzzleKind.ENDING)],
    "MistakePlay": [],  # shown by the puzzle's scene
    "PositionAnalysis": [board, board_with_open_hands],  # it is shown as any `Analysis` is
    "Retry": [from_the_board("try")],
    "SwappedSeats": [from_the_board("swap")],
    "PlayOut": [play_out],
    "SetPiecePlay": [set_piece("genoa"), set_piece("cadiz")],
}


def leaves(kind):
    below = [each for each in kind.__subclasses__() if each.__module__.startswith("game.")]
    return {name for each in below for name in leaves(each)} or {kind.__name__}


def test_every_activity_is_in_the_battery():
    for module in pkgutil.iter_modules(activities.__path__, f"{activities.__name__}."):
        importlib.import_module(module.name)
    assert leaves(Activity) == set(WAYS_IN)


def outline(pose, ratio):
    turn, height, width = math.radians(pose.angle), pose.height, pose.height * ratio
    cos, sin = abs(math.cos(turn)), abs(math.sin(turn))
    box = Rect(0, 0, width * cos + height * sin, width * sin + height * cos)
    return box.move_to(center=(pose.x, pose.y))


def covers(pilot):
    """All that is drawn over or beside the cards."""
    table, found = table_of(pilot), []
    for widget in (each for scene in pilot.app.stack.visible() for each in scene.layer.root.walk()):
        if isinstance(widget, Slip):
            assert not widget.overflows(pilot.app.display.theme), widget.text
            found += widget.areas
        elif isinstance(widget, Button | Panel | Unseen):
            found.append(widget.rect)
    layout, seats = table.stage.layout, table.stage.bands.far.seats.values()
    boxes = [layout.pad, layout.own_plate, layout.own_last_move, layout.stock]
    marked = table.stage.marked
    boxes += [*marked.notes.values(), *filter(None, [marked.caption])]
    found += [outline(marked.ghost, layout.ratio)] if marked.ghost else []
    return found + [
        rect_of(box) for box in (*boxes, *(b for s in seats for b in (s.plate, s.last_move)))
    ]


def faults(pilot, poses):
    stage = table_of(pilot).stage
    ratio, window = stage.layout.ratio, Rect((0, 0), pilot.app.display.theme.size)
    cards = {key: outline(pose, ratio) for key, pose in poses.items() if isinstance(key, Card)}
    over = covers(pilot)
    for card, area in cards.items():
        if not window.contains(area):
            yield f"{card} is cut by the window"
        if area.inflate(-2, -2).collidelist(over) >= 0:
            yield f"{card} is under {over[area.inflate(-2, -2).collidelist(over)]}"
    long_hands = [set(hand) for hand in stage.sight.face_up if len(hand) > LONGEST_APART]
    for (one, a), (other, b) in itertools.combinations(cards.items(), 2):
        if a.inflate(-4, -4).colliderect(b):
            may = stage.layout.shape.may_overlap and any(
                {one, other} <= hand for hand in long_hands
            )
            if not may or b.x - a.x < a.width * 0.32:
                yield f"{other} hides {one}"


def crowded(sight):
    table = without(PACK, tuple(itertools.chain(*sight.face_up)))[:20]
    return replace(sight, board=replace(sight.board, table=table))


def every_mark(sight, holder):
    """A ghost, and a note for each seat."""
    move, seats = Move(PACK[0], ()), range(sight.board.seating.players)
    notes = tuple(Evidence(Clue.PASSED_UP, seat, PACK[:1], 1, 0.1) for seat in seats)
    return Marks(move, (), Fear(holder, move, move, PACK[:1], True), 0.1, notes)


def misplaced_marks(pilot):
    stage = table_of(pilot).stage
    marked, layout = stage.marked, stage.layout
    own = [*map(rect_of, (*marked.notes.values(), *filter(None, [marked.caption])))]
    own.append(outline(marked.ghost, layout.ratio))
    window, over = Rect((0, 0), layout.theme.size), [e for e in covers(pilot) if e.height]
    for area in own:
        if not window.contains(area) or len(area.inflate(-4, -4).collidelistall(over)) > 1:
            yield f"the mark at {area} is cut"
    has_two_rows = layout.hand.height > layout.hand_height
    if not (marked.notes or has_two_rows) or marked.ghost.height < layout.theme.px(30):
        yield f"no room for notes, or for a ghost of {marked.ghost.height}"


@pytest.mark.parametrize("way_in", list(itertools.chain(*WAYS_IN.values())))
def test_every_card_is_whole(launch, way_in):
    pilot = launch(draws_every=10_000, language="fr", settings={"speed": "none"})
    way_in(pilot)
    table, found = table_of(pilot), set()
    table.activity.work.cancel()
    can_show_marks = table.stage.is_lent or isinstance(table.activity, Analysis | Quiz)
    for size, look in itertools.product(SIZES, LOOKS):
        pilot.app.window.resize(size)
        pilot.app.fit_window()
        pilot.app.preferences.change(**look)
        sight = table.stage.sight
        for words in ("", LONG_WORDS):
            pilot.app.voice.toast = words
            table.refresh()
            for shown in (crowded(sight), sight):
                table.stage.show(shown)
                found |= {(size, *look.values(), f) for f in faults(pilot, table.stage.poses())}
        if can_show_marks:
            for shown, holder in ((crowded(sight), 1), (sight, sight.board.seating.players - 1)):
                table.stage.show(shown)
                table.stage.marks = every_mark(shown, holder)
                seen = (*faults(pilot, table.stage.poses()), *misplaced_marks(pilot))
                found |= {(size, *look.values(), each) for each in seen}
            table.stage.marks = None
    assert sorted(found) == []


@pytest.mark.parametrize("look", LOOKS[::2], ids=str)
def test_the_card_pointed_at_in_a_long_hand_rises_whole(launch, look):
    pilot = launch(draws_every=10_000, settings={"speed": "none", **look})
    match(pilot)
    ratio = table_of(pilot).stage.layout.ratio
    for card in pilot.turn.selection.view.hand:
        pilot.send(pygame.MOUSEMOTION, pos=pilot.spot_of(card))
        pilot.wait_until(lambda: not pilot.turn.is_moving, 0.05)
        poses = pilot.turn.poses()
        assert list(faults(pilot, poses)) == []
        later = [
            outline(poses[each], ratio) for each in pilot.turn.selection.view.hand if each > card
        ]
        assert outline(poses[card], ratio).collidelist(later) < 0
        assert poses[card].y < table_of(pilot).stage.poses()[card].y
