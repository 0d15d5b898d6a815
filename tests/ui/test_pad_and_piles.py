"""Whose score, whose pile, whose cards: each is plain at any size."""

import itertools
from dataclasses import replace
from types import SimpleNamespace

import pygame
import pytest

from game.engine.cards import PACK, parse_cards
from game.engine.events import Played
from game.engine.match import start_match
from game.engine.moves import Move
from game.engine.seating import Seating
from game.i18n.language import LANGUAGES, _
from game.i18n.narration import Cast
from game.rulesets.catalogue import catalogue
from game.ui.cards.faces import chip
from game.ui.draw.theme import Theme
from game.ui.table.layout.areas import Layout, Sitting
from game.ui.table.layout.spreads import Shape, far_hand
from game.ui.table.memory.point_races import PointRaces
from game.ui.table.overlay.moves import MoveLine
from game.ui.table.pad_and_piles import lettering, piles
from game.ui.table.pad_and_piles.pad import pad_columns
from game.ui.table.pad_and_piles.plates import move_picture, move_rows
from game.ui.widgets.chips import Chip
from tests.ui.tables import click_cards, deal, on_screen
from tests.ui.test_layout import SEATINGS, SIZES, layout_of, with_table

TEAMS = Seating(4, 2)
NAMES = ("Zoë", "Rocío", "Paco", "Nélida", "Assunta", "Bruno")


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_pad_has_a_whole_name_a_large_score_and_the_sure_points_after_it(launch, language):
    launch(language=language)
    board = start_match(catalogue()["escoba"].rules, TEAMS, 1)[0].state.board
    roster = SimpleNamespace(cast=Cast(NAMES[:4], TEAMS, 0), totals=(18, 7))
    for size, zoom in itertools.product(SIZES, (1, 1.25, 1.5)):
        layout = layout_of(TEAMS, size, zoom)
        row = pygame.Rect(0, 0, layout.pad.width - layout.theme.px(18), layout.theme.px(28))
        before = pad_columns(row, board, roster)
        _row, names, scores, sure = pad_columns(row, replace(board, sweeps=(PACK[:2], ())), roster)
        assert (scores.texts, sure.texts) == (["18", "7"], ["(+2)", ""])
        assert (names, scores) == (before.names, before.scores)
        assert names.texts == [_("Us"), _("Them")], (size, zoom)
        name_ends = names.edge + max(map(names.type_.width, names.texts))
        assert name_ends + row.height / 5 < scores.edge - scores.type_.width("18")
        assert scores.edge < sure.edge <= row.right - sure.type_.width("(+2)")
        assert sure.type_.pixels < 0.65 * scores.type_.pixels


def test_names_too_long_for_the_pad_keep_their_numbers(launch):
    launch()
    board = start_match(catalogue()["escoba"].rules, Seating(2), 1)[0].state.board
    cast = Cast(("Giocatore 1", "Giocatore 2"), Seating(2), None)
    roster = SimpleNamespace(cast=cast, totals=(18, 7))
    names = pad_columns(pygame.Rect(0, 0, 174, 36), board, roster).names
    assert [each[-2:] for each in names.texts] == ["…1", "…2"]


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_pile_is_named_and_two_teams_are_named_whole(launch, monkeypatch, language):
    pilot, written, fitted = launch(language=language), [], lettering.fitted

    def noting(text, type_, room, colour):
        written.append(type_.fitted(text, room).shortened(text, room))
        return fitted(text, type_, room, colour)

    monkeypatch.setattr(lettering, "fitted", noting)
    canvas = SimpleNamespace(centred=lambda *_: None, box=lambda *_: None)
    for seating, size, zoom in itertools.product(SEATINGS, SIZES[:2], (1, 1.5)):
        layout, cast = layout_of(seating, size, zoom), Cast(NAMES[: seating.players], seating, 0)
        paint = SimpleNamespace(canvas=canvas, theme=layout.theme, art=pilot.app.display.art())
        written.clear()
        piles.draw_piles(paint, layout, with_table(seating, 4).board, cast, {})
        assert len({each.strip("…") for each in written} - {""}) == seating.sides
        if seating.teams == 2:
            assert written == [_("Us"), _("Them")]


def test_a_long_capture_keeps_its_large_print_and_the_list_of_moves_has_all_of_it(launch):
    art = launch(settings={"large_cards": True}).app.display.art()
    played = Played(0, Move(PACK[0], PACK[1:6]), False)
    assert move_picture(art.deck, played, (200, 33)).height >= chip(art.deck, PACK[0], 30).height
    assert sum(isinstance(each, Chip) for each in MoveLine(art, "", played, "").walk()) == 6


def test_a_cut_capture_keeps_its_sevens_then_its_coins_and_two_rows_hold_more(launch):
    deck = launch(settings={"large_cards": True}).app.display.art().deck

    def shown(cards, width, rows=1):
        card, *take = parse_cards(cards)
        lines, kept = move_rows(deck, Played(0, Move(card, tuple(take)), False), (width, 33), rows)
        assert max(line.width for line in lines) <= width
        return " ".join(map(str, kept))

    assert shown("2C 1B 2S 3D 7B", 180) == "7B"
    assert shown("2C 1B 2S 3D 7B", 230) == "3D 7B"
    assert shown("2C 1B 2S 3D 7B", 200, rows=2) == "1B 2S 3D 7B"
    assert shown("5C 10S", 125) == "10S"


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_pad_says_what_it_has_added(launch, language):
    pilot = launch(language=language, settings={"speed": "none"})
    deal(pilot, "escoba", "7D 2C 3S", "1S 2B 2S 3B")
    assert not pilot.widget("pad").tip
    click_cards(pilot, "7D")
    pilot.wait_until(lambda: pilot.turn)
    rest, seven = _("The rest is counted when the round ends."), _("Seven of coins")
    assert seven in pilot.widget("pad").tip and rest in pilot.widget("pad").tip
    pilot.click("pad")
    assert all(each in on_screen(pilot) for each in ("(+2)", f"{seven} 1", rest))


def test_card_memory_names_the_teams_as_the_pad_does(launch):
    art = launch().app.display.art()
    view = start_match(catalogue()["escoba"].rules, TEAMS, 1)[0].state.view(0)
    races = PointRaces(art, view, Cast(NAMES[:4], TEAMS, 0))
    assert {"Us", "Them"} <= {getattr(each, "text", "") for each in races.walk()}


@pytest.mark.parametrize(("sweeps", "cards", "badges"), [(2, 2, []), (3, 1, ["3"]), (6, 1, ["6"])])
def test_three_sweeps_are_one_card_with_a_number(launch, monkeypatch, sweeps, cards, badges):
    art, crossed, written = launch().app.display.art(), [], []
    monkeypatch.setattr(type(art), "resting", lambda _art, card, *_: crossed.append(card))
    monkeypatch.setattr(piles, "draw_badge", lambda _paint, text, *_, **__: written.append(text))
    layout, board = layout_of(TEAMS, SIZES[0], 1), with_table(TEAMS, 4).board
    canvas = SimpleNamespace(centred=lambda *_: None, box=lambda *_: None)
    paint = SimpleNamespace(canvas=canvas, theme=layout.theme, art=art)
    board = replace(board, sweeps=(PACK[:sweeps], ()))
    piles.draw_piles(paint, layout, board, Cast(NAMES[:4], TEAMS, 0), {})
    assert (len(crossed), written) == (cards, badges)


@pytest.mark.parametrize("seating", SEATINGS, ids=str)
def test_open_cards_are_plainly_nearest_to_their_owner(seating):
    sight, shape = with_table(seating, 4), Shape(0.65)
    sight = replace(sight, face_up=(PACK[:3],) * seating.players)
    for size, zoom, own in itertools.product(SIZES, (1, 1.25, 1.5), (0, None)):
        sitting = Sitting(seating, False, ("portrait-1",) * seating.players, own)
        seats = Layout(Theme(size, zoom), shape, sitting).usual.far.seats
        for seat, other in itertools.permutations(seats, 2):
            poses = far_hand(sight, seat, seats[seat], shape).values()
            mine, theirs = (
                min(abs(pose.x - seats[each].head.centre[0]) for pose in poses)
                for each in (seat, other)
            )
            assert theirs > 1.3 * mine, (size, zoom, own)


def test_card_memory_brackets_the_word_that_a_point_is_decided(launch):
    pilot = launch(settings={"speed": "none"})
    scene = deal(pilot, "scopa", "7D 2C 3S", "7S 2B 3C 4B")
    pilot.play(next(m for m in pilot.turn.selection.view.legal_moves() if m.card.value == 7))
    pilot.wait_until(lambda: pilot.turn)
    pilot.press(pygame.K_c)
    assert pilot.scene is not scene and "(decided)" in on_screen(pilot)
