"""Form suggests a level, and never chooses one."""

from dataclasses import replace
from datetime import timedelta

from game.controller.activities.retry import Retry
from game.controller.form import form_of, review_for_form
from game.model.faults import MistakeKind
from game.model.puzzles import book
from game.model.saved import Player
from game.storage.matches.archive import Archive
from scripts.scenes.laying import lay_table
from tests.controller.test_weaknesses import FAULTS, archive, with_known_faults
from tests.i18n.figures import figures_in
from tests.storage.homes import opened
from tests.storage.samples import NOON, advanced, losing, new_match
from tests.ui.tables import on_screen, play_to_result, session_of

ADVICE = "the Master level would make an even game"


def test_unaided_rounds_suggest_a_level_that_is_not_applied(launch, home, monkeypatch):
    aided = range(8, 11)
    monkeypatch.setattr(
        "game.coach.faults.losses_in", losing(lambda record: 9.0 * (record.deal_code in aided))
    )
    for seed in range(1, aided.stop):
        saved = advanced(new_match(seed, "scopa"), 36)
        players = (Player(), *saved.players[1:])
        ended = NOON + timedelta(days=seed)
        Archive(home).add(replace(saved, players=players, aided=seed in aided, updated=ended))
    own = opened(home).history
    review_for_form(own, lambda share: None, lambda: False)
    assert form_of(own) == (7, None)

    pilot = launch(draws_every=400, settings={"speed": "none", "muted": True})
    lay_table(pilot, players=2, level="gentle")
    pilot.wait_for_input()
    assert ADVICE not in pilot.scene.layer.root.spoken()
    pilot.click("deal")
    play_to_result(pilot)
    pilot.wait_for_input()
    assert ADVICE in pilot.scene.layer.root.spoken()
    pilot.click("home", "new")
    pilot.wait_for_input()
    assert ADVICE in pilot.scene.layer.root.spoken()
    pilot.click("deal")
    assert session_of(pilot).saved.players[1].level == "gentle"

    pilot.app.preferences.change(shows_figures=False)
    pilot.app.routes.album()
    pilot.click("tab:form")
    pilot.wait_for_input()
    assert "You play like a Master" in on_screen(pilot)
    assert not figures_in(on_screen(pilot))
    pilot.click("figures")
    assert "±" in on_screen(pilot)


def test_the_album_opens_one_s_own_mistakes_or_else_puzzles(launch, home):
    archive(home, "scopa-italiana")
    pilot = launch(draws_every=400, settings={"speed": "none", "muted": True})
    pilot.app.routes.album()
    pilot.click("tab:form")
    pilot.wait_for_input()
    assert "What to work on" in on_screen(pilot) and "Italian Scopa" in on_screen(pilot)
    pilot.click("practise")
    pilot.wait_for_input()
    assert isinstance(pilot.scene.activity, Retry)
    pilot.click("back")
    Archive(home).files()[0].unlink()
    pilot.click("practise")
    pilot.wait_for_input()
    assert pilot.scene.activity.puzzle in book()


def test_a_kind_of_mistake_has_the_words_of_the_game_it_was_made_in(launch, home, monkeypatch):
    monkeypatch.setitem(FAULTS, "escoba", [(1, MistakeKind.LEFT_SWEEP, 1.0)])
    with_known_faults(monkeypatch)
    archive(home, "escoba")
    pilot = launch(draws_every=400, settings={"language": "fr", "muted": True})
    pilot.app.routes.album()
    pilot.click("tab:form")
    pilot.wait_for_input()
    assert "Laisser une escoba" in on_screen(pilot)
    assert "une scopa" not in on_screen(pilot)
