"""The coach shows why on the table, and the board takes the wheel, Home and End."""

import re
from dataclasses import replace

import pygame
import pytest

from game.controller.play.showing import ContinuationKind, study_of
from game.controller.play.sight import sight_of
from game.engine.cards import SEVEN_OF_COINS
from game.engine.seating import Seating
from game.i18n.chance_words import percent
from game.i18n.move_words import tell_better
from game.i18n.readouts import stock_left
from game.i18n.showing_words import ghost_caption
from game.model.puzzles import book, parse_move
from game.ui.cards.sprites import Look
from game.ui.draw.canvas import Canvas
from game.ui.platform.actions import Pointer, Touch
from game.ui.table import stage as stages
from game.ui.table.advice import marks
from game.ui.table.advice import marks as marking
from game.ui.table.advice.why import WhyDrawer
from game.ui.table.pad_and_piles.lettering import rect_of
from game.ui.table.pad_and_piles.piles import last_deal_lines
from tests.i18n.figures import figures_in
from tests.storage.samples import advanced, new_match
from tests.ui.tables import as_own, deal, on_disk, on_screen, session_of, slip_of, table_of
from tests.ui.test_whole_cards import outline

QUIET = {"speed": "none", "muted": True, "shows_figures": True}


@pytest.fixture
def pilot(launch):
    return launch(draws_every=400, settings=QUIET)


def board(pilot, seating=None):
    pilot.app.routes.review(as_own(pilot, advanced(new_match(3, "scopa-italiana", seating), 36)))
    pilot.wait_for_input()
    return pilot.scene.activity


def press(pilot, *keys):
    for key in keys:
        pilot.press(key)
        pilot.wait_for_input()


def turn_wheel(pilot, position, notches):
    pilot.scene.on_pointer(Pointer(Touch.WHEEL, position, notches))
    pilot.wait_for_input()


def drawn(pilot, monkeypatch):
    """The look of each card, and the ghosts, in one frame."""
    looks, ghosts = {}, []
    with monkeypatch.context() as patch:
        patch.setattr(stages.Stage, "_draw_card", lambda *given: looks.update(given[3]))
        patch.setattr(stages, "draw_ghost", lambda _, __, table, ___: ghosts.append(table.ghost))
        pilot.loop.draw()
    return looks, [each.face for each in ghosts if each]


def test_a_warning_shows_the_reply_and_stepping_leaves_the_match_alone(pilot, monkeypatch):
    pilot.app.preferences.change(warnings=True)
    deal(pilot, "scopa-italiana", "10C 1C 9B", "7D 2C 10S 1B")
    view = session_of(pilot).view()
    stage, blunder = pilot.scene.stage, parse_move("10C 10S")
    pilot.play(blunder)
    pilot.wait_for_input()
    assert isinstance(pilot.scene, WhyDrawer)
    looks, (ghost,) = drawn(pilot, monkeypatch)
    assert looks[blunder.card] is Look.MISTAKEN and ghost in view.unseen()
    pilot.click("chances:0")
    assert drawn(pilot, monkeypatch)[0][parse_move("9B").card] is Look.PICKED
    pilot.click("chances:1")
    press(pilot, pygame.K_END)
    reply = stage.sight.board.played[-1].move
    assert reply.card == ghost and SEVEN_OF_COINS in reply.take
    assert drawn(pilot, monkeypatch)[1] == []
    press(pilot, pygame.K_ESCAPE)
    assert stage.sight.board == view.board == on_disk(pilot)[0].match.state.board
    assert pilot.turn


@pytest.mark.parametrize("table", ["10S 10B 8C 8S", "4S 4B 5C 5S"])
def test_a_hint_outlines_its_move_and_signs_the_level_cards(pilot, monkeypatch, table):
    deal(pilot, "scopa", "9C 9S 9B", table)
    press(pilot, pygame.K_h)
    stage, signs = pilot.scene.stage, []
    monkeypatch.setattr(marking, "draw_badge", lambda _, text, at, *__, **___: signs.append(at))
    looks, move = drawn(pilot, monkeypatch)[0], stage.marks.move
    assert looks == dict.fromkeys((move.card, *move.take), Look.PICKED)
    signed = {pilot.turn.card_at((x, y + 20)) for x, y in signs}
    assert signed == {each.card for each in stage.marks.level} and len(signed) >= 2


def test_best_play_is_stepped_through_and_not_written(pilot):
    analysis = board(pilot)
    analysis.go_to(31)
    pilot.wait_for_input()
    stage, before = pilot.scene.stage, pilot.scene.stage.sight
    assert analysis.study.line(analysis.coming_move).course is ContinuationKind.BEST_PLAY
    assert "Best play from there" not in on_screen(pilot)
    press(pilot, pygame.K_h, pygame.K_RIGHT, pygame.K_RIGHT)
    assert "Best play from there" not in on_screen(pilot)
    assert len(stage.sight.board.played) == 33 and "Move 2 of 5" in on_screen(pilot)
    turn_wheel(pilot, (100, 300), 1)
    assert len(stage.sight.board.played) == 32
    press(pilot, pygame.K_END)
    assert stage.sight.board.is_over
    press(pilot, pygame.K_RETURN)
    assert (stage.sight, analysis.variation.place, analysis.variation.branch) == (before, 31, None)


def test_best_play_ends_with_its_score_and_who_wins_the_match(pilot):
    saved = advanced(new_match(3, "scopa-italiana", target=1), 36)
    pilot.app.routes.review(as_own(pilot, saved))
    pilot.wait_for_input()
    pilot.scene.activity.go_to(34)
    pilot.wait_for_input()
    press(pilot, pygame.K_h, pygame.K_END)
    ours, theirs = saved.match.totals
    ending = f"You\N{NO-BREAK SPACE}{ours} · Pulcinella\N{NO-BREAK SPACE}{theirs}"
    assert f"{ending} Pulcinella wins the match." in on_screen(pilot)
    assert f"the round ends at: {ending}." in on_screen(pilot)
    assert f"{ours}–{theirs}" in on_screen(pilot)


def test_level_moves_that_do_not_fit_side_by_side_get_another_table(pilot):
    pilot.app.preferences.change(zoom=150)
    deal(pilot, "scopa", "9C 9S 9B", "10S 10B 8C 8S")
    press(pilot, pygame.K_h, pygame.K_h)
    first, _, third = (pilot.widget(f"chances:{place}").rect for place in range(3))
    assert (third.x, third.width) == (first.x, first.width) and third.y > first.bottom
    assert len(re.findall("As good(?!:)", on_screen(pilot))) == 3


def test_on_a_bare_table_the_ghost_is_explained_and_shows_what_it_takes(pilot, monkeypatch):
    deal(pilot, "scopa", "5C 3S 2B", "5S 4B 6C 7S")
    stage, told, prey = pilot.scene.stage, [], []
    monkeypatch.setattr(marks, "_draw_legend", lambda _, text, __: told.append(text))
    monkeypatch.setattr(marks, "_draw_prey", lambda _, cards, *__: prey.append(cards))
    view = session_of(pilot).view()
    study = study_of(replace(view, board=replace(view.board, table=())))
    move = study.options[0].move
    stage.show(study.sight)
    stage.marks = study.marks(move)
    stage.draw(Canvas((1280, 720)))
    assert prey == [(move.card,)]
    rank = stage.names.any_of_rank(move.card)  # the odds are of any of the three
    assert told[0].startswith(f"The next player may hold {rank}. After laying")
    assert told[0].endswith(f", {rank} could sweep.")
    assert ghost_caption(stage.marks, stage.names)[1].lower() == f"{rank}: 2 in 10"


@pytest.mark.parametrize("zoom", [100, 150])
@pytest.mark.parametrize("players", [2, 4])
def test_no_open_card_lies_over_a_face(pilot, players, zoom):
    pilot.app.preferences.change(zoom=zoom)
    pilot.app.routes.analyse(new_match(3, "scopa-italiana", Seating(players)), 0)
    stage = pilot.scene.stage
    for size in ((960, 600), (1280, 720)):
        pilot.resize(size)
        stage.fit(has_drawer=False)
        stage.show(sight_of(pilot.scene.activity.variation.state, range(players)))
        ratio, poses = stage.layout.ratio, stage.poses().values()
        cards = [outline(pose, ratio) for pose in poses]
        for spot in stage.in_view(stage.bands.far).seats.values():
            face = rect_of(spot.head).scale_by(0.6)
            assert face.collidelist(cards) < 0
        assert players > 2 or stage.in_view(stage.bands.far).seats


def test_the_chances_are_the_same_everywhere_and_are_told_without_figures(pilot):
    analysis = board(pilot)
    analysis.go_to(7)
    pilot.wait_for_input()
    chance, column = percent(analysis.options[0].win), pilot.widget("chances:0").spoken()
    assert chance in pilot.widget("option:0").spoken() and f"The match: {chance}" in column
    assert all(name in column for name in ("Cards", "Coins", "Seven", "Primiera", "Sweeps"))
    pilot.click("why")
    assert pilot.widget("chances:0").spoken() == column
    pilot.app.preferences.change(shows_figures=False)
    pilot.scene.refresh()
    assert not figures_in(on_screen(pilot)) and "%" not in on_screen(pilot)
    assert "The match: " in pilot.widget("chances:0").spoken()
    assert "Primiera" not in on_screen(pilot)
    pilot.click("figures")
    assert "Primiera" in on_screen(pilot)


def test_a_partner_s_mistake_is_marked_and_explained(pilot):
    analysis = board(pilot, Seating(4, 2))
    worst = max(analysis.debrief.partners_mistakes, key=lambda each: each.cost)
    pilot.click("tab:words", "partner")
    pilot.wait_for_input()
    assert (analysis.view.seat, analysis.variation.place) == (2, worst.index)
    pilot.click("why")
    assert table_of(pilot).stage.marks.move == worst.played.move


def test_a_puzzle_says_why_only_once_it_is_over(pilot):
    puzzle = next(each for each in book() if each.theme == "eleven")
    pilot.app.routes.solve([puzzle])
    pilot.wait_for_input()
    stage = pilot.scene.stage
    assert stage.marks is None and not pilot.scene.layer.find("why")
    press(pilot, pygame.K_h)
    assert stage.marks.move in puzzle.solutions()
    press(pilot, pygame.K_h)
    assert isinstance(pilot.scene, WhyDrawer)


def test_an_ending_that_is_over_is_explained_from_its_start(pilot):
    puzzle = next(each for each in book() if each.goal is not None)
    pilot.app.routes.solve([puzzle])
    pilot.wait_for_input()
    stage = pilot.scene.stage
    press(pilot, pygame.K_h, pygame.K_h)
    assert stage.marks.move in puzzle.solutions() and not stage.sight.board.is_over
    press(pilot, pygame.K_ESCAPE)
    assert stage.sight.board.is_over and stage.marks is None


def test_the_board_takes_home_end_and_the_wheel_and_lists_them(pilot):
    variation = board(pilot).variation
    press(pilot, pygame.K_END)
    assert variation.place == 36
    press(pilot, pygame.K_HOME)
    for position in ((100, 300), pilot.widget("graph").rect.center):
        turn_wheel(pilot, position, -1)
    turn_wheel(pilot, pilot.scene.layer.scroll.rect.center, -1)
    assert variation.place == 2
    bottom, top = pilot.widget("graph").scale
    curve = pilot.scene.activity.debrief.review.curve(0)
    assert bottom <= 100 * min(curve) < 100 * max(curve) <= top
    assert "You: chance of winning" in on_screen(pilot)
    press(pilot, pygame.K_F1)
    keys = on_screen(pilot)
    assert keys.index("On the analysis board") < keys.index("Home") < keys.index("At the table")


@pytest.mark.parametrize("language", ["fr", "it", "es"])
def test_the_last_deal_is_named_in_whole_words(launch, language):
    look = {"zoom": 150, "large_cards": True}
    pilot = launch(draws_every=400, language=language, settings=QUIET | look)
    pilot.resize((960, 600))
    pilot.app.routes.analyse(new_match(3, "scopa-italiana"), 0)
    assert " ".join(last_deal_lines(pilot.scene.stage.layout)[1]) == stock_left(0)


def test_a_mistake_on_the_board_is_told_in_the_past_with_the_better_move(pilot, monkeypatch):
    analysis = board(pilot)
    slip, names = analysis.debrief.to_learn, pilot.scene.stage.names
    played, better = slip.played.move, tell_better(slip.best, names)
    pilot.pass_time(1.1)
    assert better in pilot.widget("learn").spoken()
    assert re.search(rf"· You (laid|took) .*\. {better}", slip_of(pilot).text)
    assert drawn(pilot, monkeypatch)[0][played.card] is Look.MISTAKEN
    press(pilot, pygame.K_h)
    assert re.match(rf"You (laid|took) .*{better}", pilot.scene.body().spoken())
    assert drawn(pilot, monkeypatch)[0][played.card] is Look.MISTAKEN


def test_an_unlikely_line_keeps_its_tag_to_the_end(pilot):
    pilot.app.preferences.change(warnings=True)
    deal(pilot, "scopa-italiana", "10C 1C 9B", "7D 2C 10S 1B")
    pilot.play(parse_move("10C 10S"))
    pilot.wait_for_input()
    pilot.scene._line = pilot.scene._line._replace(slim_chance=0.1)
    press(pilot, pygame.K_END)
    assert "Unlikely · Move 2 of 2" in on_screen(pilot)


def test_why_leaves_a_partners_open_hand_in_view(pilot):
    saved = replace(new_match(3, "scopa-italiana", Seating(4, 2)), open_hands=True)
    pilot.start(as_own(pilot, saved))
    pilot.wait_for_input()
    stage = pilot.scene.stage
    hands = stage.sight.face_up
    press(pilot, pygame.K_h, pygame.K_h)
    assert isinstance(pilot.scene, WhyDrawer)
    assert stage.sight.face_up == hands and sum(map(bool, hands)) == 2
