"""Today: the deal, the household's results, the calendar, and what stays hidden."""

import re
from dataclasses import replace
from datetime import date, timedelta

import pytest

from game.controller.today import par
from game.controller.today.days import rules_of
from game.engine.seating import Seating
from game.engine.shuffle import code_of_the_day
from game.i18n.language import LANGUAGES
from game.model.puzzles import book
from game.model.saved import Player
from game.rulesets.catalogue import catalogue
from game.storage.matches.archive import Archive
from game.ui.opening import open_path
from game.ui.shell.dialogs import Question
from game.ui.table.scene import TableScene
from game.ui.widgets.label import Label
from tests.storage.samples import advanced
from tests.ui.tables import misfits, play_to_move, play_to_result, session_of

TODAY = date.today()
CODE = code_of_the_day(*TODAY.timetuple()[:3])
RESULT = re.compile(r"Won by|Lost by|A draw")


@pytest.fixture(autouse=True)
def quick_par(monkeypatch):
    monkeypatch.setattr(par, "masters_lead", lambda *_: 0.5)
    monkeypatch.setattr("game.controller.puzzles.practice.mistakes_in", lambda *_: [])


@pytest.fixture
def pilot(launch):
    pilot = launch(draws_every=400)
    household = pilot.app.services.household
    household.rename(household.current.id, "Ana")
    household.add("Tom")
    return pilot


def become(pilot, name):
    household = pilot.app.services.household
    household.switch(household.called(name).id)
    pilot.app.routes.menu()


def finish(pilot, saved=None):
    services = pilot.app.services
    saved = advanced(saved or services.days.deal(TODAY), 99)
    Archive(services.home).add(saved)
    services.histories.catch_up()
    return saved


def go(pilot, *keys):
    for key in keys:
        pilot.click(key)
        pilot.wait_for_input()
    return pilot.scene.layer.root.spoken()


def visit(pilot, *keys):
    pilot.app.routes.menu()
    return go(pilot, *keys)


def on_the_pack(pilot, rules="scopa", level="casual"):
    players = Player(), Player(level=level)
    rules = replace(catalogue()[rules].rules, target=0)
    return pilot.app.services.library.maker.start(rules, Seating(2), players, deal_code=CODE)


def test_the_deal_is_resumed_and_ends_on_the_results_and_past_days_can_be_played(launch):
    pilot = launch(draws_every=400, settings={"speed": "none", "muted": True})
    pilot.click("today", "play")
    assert session_of(pilot).match.record.deal_code == CODE
    assert "to win a star" in pilot.scene.layer.root.spoken()
    pilot.wait_until(lambda: pilot.turn)
    pilot.app.preferences.change(zoom=150)
    assert "to win a star" in pilot.scene.layer.root.spoken()
    pilot.app.preferences.change(zoom=100)
    play_to_move(pilot, 2)
    assert "to win a star" not in pilot.scene.layer.root.spoken()
    begun = session_of(pilot).saved.id
    pilot.quit()

    pilot = launch(draws_every=400)
    pilot.click("today", "play")
    assert session_of(pilot).saved.id == begun
    play_to_result(pilot)
    pilot.wait_for_input()
    assert "With your cards, Master" in pilot.scene.layer.root.spoken()
    assert RESULT.search(go(pilot, "results")) and pilot.scene.title() == "Today"
    go(pilot, "calendar")
    assert "With your cards, Master" in pilot.widget(f"day:{TODAY}").spoken()
    assert not pilot.scene.layer.find(f"day:{TODAY + timedelta(days=1)}")

    past = TODAY.replace(day=1) - timedelta(days=1)
    go(pilot, "previous", f"day:{past}")
    assert session_of(pilot).saved.occasion == f"day:{past}"
    assert session_of(pilot).match.record.deal_code == code_of_the_day(*past.timetuple()[:3])


def test_results_stand_side_by_side_only_once_one_has_played(pilot):
    finish(pilot)
    become(pilot, "Tom")
    for keys in (["today"], ["today", "calendar"]):
        words = visit(pilot, *keys)
        assert "Has played" in words and not RESULT.search(words) and "1 day" not in words
    finish(pilot)
    words = visit(pilot, "today")
    assert len(RESULT.findall(words)) == 3 and words.count("1 day") == 2
    assert len(RESULT.findall(go(pilot, "calendar", f"day:{TODAY}"))) == 3


def test_plain_words_have_no_signs_or_decimals_and_the_figures_are_one_click_away(pilot):
    finish(pilot)
    pilot.app.preferences.change(shows_figures=True)
    assert "Par: +0.5" in visit(pilot, "today")
    pilot.app.preferences.change(shows_figures=False)
    assert not re.search(r"\d\.\d|[+−]\d|\b[Pp]ar\b", visit(pilot, "today"))
    assert "Par: +0.5" in go(pilot, "figures")


def test_a_result_at_another_table_says_what_it_was(pilot):
    finish(pilot, replace(on_the_pack(pilot, "scopa-italiana", "expert"), occasion=f"day:{TODAY}"))
    assert "Italian Scopa · 2 players · Expert" in visit(pilot, "today")


def test_saved_matches_neither_show_nor_open_nor_export_another_s_play(pilot, monkeypatch):
    library = pilot.app.services.library
    finish(pilot)
    session = library.open(advanced(pilot.app.services.days.deal(TODAY), 6))
    session.save()
    library.store.save_under_name(session.saved, "Halfway")
    library.close(session)
    become(pilot, "Tom")
    ways = {
        "unfinished": ("open:0", "export:0", "moment:0.0", "export:0.0"),
        "archive": ("open:0", "export:0"),
    }
    drawn, resting = [], type(pilot.app.display.art()).resting

    def spy(art, card, *more):
        drawn.append(card)
        return resting(art, card, *more)

    monkeypatch.setattr(type(pilot.app.display.art()), "resting", spy)
    for tab, keys in ways.items():
        words = visit(pilot, "matches", "everyone:True", f"tab:{tab}")
        assert "Hidden until" in words and not re.search(r"Ana:|wins|draw", words)
        drawn.clear()
        pilot.loop.draw()
        assert set(drawn) == {None}
        for key in keys:
            assert "once you have played" in go(pilot, key)
            go(pilot, "answer:1")
    assert len(library.unfinished()) == 1
    finish(pilot)
    assert "Hidden until" not in visit(pilot, "matches", "everyone:True", "tab:archive")
    go(pilot, "open:1")
    assert isinstance(pilot.scene, TableScene)


@pytest.mark.parametrize("moves", [6, 99])
def test_another_s_file_leads_to_one_s_own_deal(pilot, tmp_path, moves):
    services, path = pilot.app.services, tmp_path / "Ana.scopa"
    services.library.export(advanced(on_the_pack(pilot), moves), path)
    become(pilot, "Tom")
    open_path(pilot.app.shell, services, path)
    pilot.wait_for_input()
    assert isinstance(pilot.scene, Question)
    pilot.click("answer:0")
    saved = session_of(pilot).saved
    assert (saved.occasion, saved.players[0].name, saved.aided) == (f"day:{TODAY}", "Tom", False)


def test_dealing_the_day_s_code_beforehand_asks_first_and_the_result_then_says_aided(pilot):
    pilot.app.routes.play_match(on_the_pack(pilot), pilot.app.routes.menu)
    pilot.wait_for_input()
    assert "will count as aided" in go(pilot)
    pilot.click("answer:1")
    assert not session_of(pilot).saved.occasion
    pilot.app.preferences.change(speed="none")
    play_to_result(pilot)
    visit(pilot, "today")
    finish(pilot)
    assert "Played with aids" in visit(pilot, "today")


def test_each_date_stands_under_its_weekday(pilot):
    visit(pilot, "today", "calendar", "previous")
    labels = {each.text: each for each in pilot.scene.layer.root.walk() if isinstance(each, Label)}
    for day in (pilot.scene.shown + timedelta(n) for n in range(28)):
        number, weekday = labels[str(day.day)], labels[f"{day:%a}"]
        assert number._align == weekday._align
        assert abs(number.rect.centerx - weekday.rect.centerx) <= 1


def test_the_puzzles_of_any_day_fit_their_tiles(pilot, monkeypatch):
    for puzzle in {(each.rules_id, each.kind): each for each in book()}.values():
        monkeypatch.setattr("game.ui.scenes.today.page.daily_puzzles", lambda *_, p=puzzle: [p] * 3)
        pilot.app.routes.menu()
        go(pilot, "today")
        for language in LANGUAGES:
            for zoom in (100, 125, 150):
                pilot.app.preferences.change(language=language, zoom=zoom)
                assert misfits(pilot) == [], (language, zoom)


def test_one_page_names_its_puzzles_in_view_and_its_results_under_their_own_heading(launch):
    pilot = launch(settings={"zoom": 150, "large_cards": True})
    go(pilot, "today")
    layer = pilot.scene.layer
    told = layer.root.spoken()
    assert catalogue()[rules_of(TODAY).id].summary in told
    assert told.index("your mistakes") < told.index("day: results") < told.index("Yet to play")
    for number in range(3):
        name, *others = (e for e in pilot.widget(f"daily:{number}").walk() if isinstance(e, Label))
        assert layer.scroll.rect.contains(name.rect)
        assert others[-1].text.startswith("Not tried yet")
