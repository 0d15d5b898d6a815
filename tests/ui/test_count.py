import re
from dataclasses import replace
from functools import cache
from itertools import pairwise, product

import pygame
import pytest

from game.controller.activities.controls import Answer
from game.controller.activities.signals import Result, ShowCount
from game.engine.cards import PACK
from game.engine.scoring import Category, score_round
from game.engine.seating import Seating
from game.model.names import clean_name
from game.model.saved import Player
from game.model.summary import Outcome
from game.rulesets.catalogue import catalogue
from game.ui.draw.canvas import Canvas
from game.ui.draw.text import Type
from game.ui.draw.theme import Theme
from game.ui.scenes.play.result import ResultDialog
from game.ui.table.count.cells import Cell, Total
from game.ui.table.count.dialog import RoundScoreDialog
from game.ui.table.count.evidence import Chips, EntryCards
from game.ui.table.count.pace import POP_SECONDS, pop
from game.ui.table.count.pad import Pad
from game.ui.table.count.placing import FACES, HANDS
from game.ui.table.count.side_tags import Faces
from game.ui.table.count.stationery import ink_of, wash_of
from tests.storage.samples import advanced, new_match
from tests.ui.tables import on_screen

EVERY_LINE = {"cards_point": True, "napola": True, "re_bello": True, "bonuses": "add"}
WINDOWS = [(960, 600), (960, 1700), (3840, 2160)]


@cache
def counted(game, seating=None, rounds=1, seed=1, **house):
    saved = new_match(seed, game, seating, **house)
    while len(saved.match.results) < rounds and not saved.match.is_over:
        saved = advanced(saved)
    return saved


def with_a_rout(saved):
    """The first side has taken all but a card each, and so earns every rare line."""
    match, sides = saved.match, saved.match.record.seating.sides
    spared = [card for card in PACK[10:] if card.value != 7][: sides - 1]
    piles = (tuple(card for card in PACK if card not in spared), *((card,) for card in spared))
    score = score_round(replace(match.state.board, piles=piles))
    return replace(saved, match=replace(match, results=(*match.results[:-1], score)))


def pad(pilot, saved, on_totals=lambda: None):
    others = (Answer("Review", lambda: None), Answer("Menu", lambda: None))
    count = ShowCount(Answer("Next round", lambda: None), others, on_totals)
    return RoundScoreDialog(pilot.app.shell, saved, count)


def result(pilot, saved, outcome=Outcome.LOST):
    return ResultDialog(pilot.app.shell, Result(outcome, lambda: None, False), saved, lambda: None)


def hidden_in(dialog, theme):
    dialog.display.theme = theme
    dialog.refresh()
    paper = dialog.layer.root
    assert dialog.layer.scroll is None
    return [
        getattr(each, "text", each)
        for each in paper.walk()
        if each.overflows(theme) or (each.rect and not paper.rect.contains(each.rect))
    ]


def pictures(dialog):
    canvas = Canvas(dialog.display.theme.size)
    dialog.draw(canvas)
    return canvas.items


@cache
def every_shape_of_pad():
    """One round for each set of lines, name for a sweep, and seating."""
    shapes = {}
    for game, rule_set in catalogue().items():
        for seating in rule_set.seatings:
            played = counted(game, seating, rounds=2, target=51, **EVERY_LINE)
            for saved in (played, with_a_rout(played)):
                lines = tuple(line.category for line in saved.match.results[-1].lines)
                shapes.setdefault((lines, rule_set.sweep, seating), saved)
    return list(shapes.values())


@pytest.mark.parametrize("language", ["en", "fr", "it", "es"])
def test_no_line_is_ever_hidden(launch, language):
    """Every language where there is least room, and the wordiest everywhere."""
    pilot = launch(language=language)
    dialogs = {pad(pilot, saved): saved.match.record for saved in every_shape_of_pad()}
    for dialog in dialogs:
        dialog.update(60)
    themes = [*(Theme(size, 1.5) for size in WINDOWS), Theme(WINDOWS[0])]
    for theme in themes if language == "fr" else themes[:1]:
        for dialog, record in dialogs.items():
            assert not hidden_in(dialog, theme), (record.rules.id, record.seating, theme)


@pytest.mark.parametrize("language", ["en", "fr", "it", "es"])
def test_the_result_fits_under_the_faces(launch, language):
    pilot = launch(language=language)
    for seating in catalogue()["scopa"].seatings:
        dialog = result(pilot, counted("scopa", seating))
        for theme in (Theme(size, zoom) for size in WINDOWS for zoom in (1, 1.5)):
            assert not hidden_in(dialog, theme), (seating, theme)
            assert dialog.layer.root.rect.top > FACES * theme.size[1]


@pytest.mark.parametrize("outcome", [Outcome.WON, Outcome.LOST])
def test_the_result_leaves_room_for_a_bubble_under_a_face(launch, outcome):
    dialog = ResultDialog(launch().app.shell, Result(outcome, print), counted("scopa"), print)
    assert not hidden_in(dialog, Theme(WINDOWS[0], 1.5))
    assert dialog.layer.root.rect.top > HANDS * WINDOWS[0][1]


def test_the_longest_names_hide_nothing(launch):
    pilot = launch(language="fr")
    for seating in catalogue()["escoba"].seatings:
        saved = with_a_rout(counted("escoba", seating, rounds=2, target=51, **EVERY_LINE))
        players = tuple(Player(clean_name("Maximilienne " * 9)) for _ in saved.players)
        over = replace(counted("scopa", seating), players=players)
        for dialog in (pad(pilot, replace(saved, players=players)), result(pilot, over)):
            assert not hidden_in(dialog, Theme(WINDOWS[0], 1.5)), seating


@pytest.mark.parametrize("high_contrast", [False, True])
@pytest.mark.parametrize("side", range(6))
def test_points_are_legible_on_their_tint(side, high_contrast):
    def light(colour):
        linear = [((part / 255 + 0.055) / 1.055) ** 2.4 for part in colour]
        return 0.05 + 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2]

    theme = Theme(WINDOWS[0], 1, high_contrast)
    for ink in (ink_of(side, theme), theme.colours.quiet):
        dark, bright = sorted(map(light, (ink, wash_of(side, theme))))
        assert bright / dark >= 4.5


@pytest.mark.parametrize("game", catalogue())
def test_the_pad_usually_has_its_cards_and_leaves_the_faces_in_view(launch, game):
    dialog = pad(launch(), counted(game))
    assert not hidden_in(dialog, Theme((1366, 768)))
    assert dialog.layer.root.rect.top > FACES * 768
    assert any(isinstance(each, EntryCards | Chips) for each in dialog.layer.root.walk())
    assert min(item.visible[1] for item in pictures(dialog)) >= int(FACES * 768)


@pytest.mark.parametrize("game", catalogue())
def test_every_line_keeps_its_cards_at_the_largest_text(launch, game):
    pilot = launch(language="fr")
    for seating in catalogue()[game].seatings:
        dialog = pad(pilot, counted(game, seating, rounds=2, target=51))
        lines = dialog._lines()
        for size in ((960, 600), (1366, 768)):
            assert not hidden_in(dialog, Theme(size, 1.5))
            for cell in (each for each in dialog.layer.root.walk() if isinstance(each, Cell)):
                cards = lines[cell.line].entries[cell.side].cards
                is_piles = lines[cell.line].category is Category.CARDS
                assert cell.children or is_piles or not cards, (seating, size)
                for chips in (each for each in cell.children if isinstance(each, Chips)):
                    areas = [area for _, area, is_chip in chips.pieces if is_chip]
                    assert len(areas) == len(cards)
                    assert all(map(cell.rect.contains, areas))


def figures_in(dialog, theme, monkeypatch):
    """The size in pixels of each figure that is drawn, other than on a card."""
    assert not hidden_in(dialog, theme), theme
    drawn, render = [], Type.render

    def note(type_, text, colour):
        if figure := re.match(r"\+?\d+( \+ \d+ =)?", text):
            drawn.append((figure[0], type_.pixels))
        return render(type_, text, colour)

    with monkeypatch.context() as patch:
        patch.setattr(Type, "render", note)
        patch.setattr(EntryCards, "draw", lambda self, paint: None)
        patch.setattr(Faces, "draw", lambda self, paint: None)
        patch.setattr(Pad, "_notes", lambda self, notes: [])
        dialog.refresh()
        drawn.clear()
        pictures(dialog)
    return drawn


@pytest.mark.parametrize("language", ["en", "fr", "it", "es"])
def test_every_figure_grows_with_the_text(launch, language, monkeypatch):
    pilot = launch(language=language)
    for seating in map(Seating, range(2, 7)):
        dialogs = [result(pilot, counted("scopa", seating))]
        for game in ("escoba", "scopa-italiana"):
            dialogs.append(pad(pilot, counted(game, seating, rounds=2, target=51, **EVERY_LINE)))
            dialogs[-1].update(60)
        for dialog, size in product(dialogs, ((960, 600), (1366, 768))):
            usual, large = (figures_in(dialog, Theme(size, z), monkeypatch) for z in (1, 1.5))
            assert len(usual) >= 2 * seating.sides
            assert [text for text, _ in large] == [text for text, _ in usual]
            for (text, small), (_, big) in zip(usual, large, strict=True):
                assert big >= 1.5 * small - 1, (text, seating, size)  # a pixel for rounding


def test_the_cards_stand_between_a_figure_and_its_point(launch):
    dialog = pad(launch(), counted("scopa"))
    assert not hidden_in(dialog, Theme((1366, 768)))
    cells = [each for each in dialog.layer.root.walk() if isinstance(each, Cell) and each.children]
    assert cells
    for cell in cells:
        cards = cell.children[0].rect
        assert cell.figure_at[0] < cards.left < cards.right < cell.points_at[0]


def test_sweeps_show_their_number_and_the_primiera_is_explained(launch):
    lines = {line.category: line for line in pad(launch(), counted("scopa"))._lines()}
    assert lines[Category.PRIMIERA].gloss == "best of each suit: 7, 6, ace, 5…"
    *_, sweeps = pad(launch(), counted("escoba"))._lines()
    assert any(entry.points for entry in sweeps.entries)
    assert all(each.figure == str(len(each.cards)) for each in sweeps.entries)


def test_each_point_is_ticked_and_the_people_react_once(launch, monkeypatch):
    pilot, sounds, reactions = launch(), [], []
    monkeypatch.setattr(pilot.app.voice.audio, "play", sounds.append)
    saved = with_a_rout(counted("escoba"))
    dialog, score = pad(pilot, saved, lambda: reactions.append(len(sounds))), saved.match.results[0]
    for _ in range(round((len(score.lines) + 0.4) * 0.85 * 60)):
        dialog.update(1 / 60)
    assert not dialog.is_busy
    dialog.update(1)
    assert sounds == ["score"] * sum(score.points)
    assert reactions == [len(sounds)]


def test_skipping_shows_the_totals_and_the_people_react_once(launch):
    pilot, reactions = launch(), []
    pilot.app.stack.push(dialog := pad(pilot, counted("escoba"), lambda: reactions.append(1)))
    pilot.pass_time(0.6)
    assert not reactions
    pilot.press(pygame.K_RETURN)
    pilot.pass_time(1)
    assert (pilot.scene, dialog.is_busy, reactions) == (dialog, False, [1])
    assert "Next round" in on_screen(pilot)


def test_only_a_later_round_adds_to_what_came_before(launch):
    pilot = launch()
    for saved, has_sum in ((counted("scopa"), False), (counted("escoba", Seating(2), 2), True)):
        pilot.app.stack.push(pad(pilot, saved))
        totals = [each for each in pilot.scene.layer.root.walk() if isinstance(each, Total)]
        assert ("=" in on_screen(pilot)) is has_sum
        assert tuple(int(each.text.split()[-1]) for each in totals) == saved.match.totals


def test_a_pop_is_small_and_short():
    assert 1.06 <= max(pop(n / 100) for n in range(40)) <= 1.1
    assert pop(0) == pop(POP_SECONDS) == 1


@pytest.mark.parametrize("is_still", [False, True])
def test_reduced_motion_stills_the_pencil_and_the_confetti(launch, is_still):
    pilot = launch(settings={"reduced_motion": is_still})
    saved = counted("scopa")
    pilot.app.stack.push(dialog := pad(pilot, saved))
    pencil = []
    while dialog.is_busy:
        dialog.update(0.1)
        pencil.append(pictures(dialog)[-1].position)
    assert all(here == there for here, there in pairwise(pencil[:-1])) is is_still
    assert result(pilot, saved, Outcome.WON).is_busy is not is_still
