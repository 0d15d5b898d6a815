"""Ana and Tom share a computer, and what one of them does is theirs alone."""

import json
from datetime import date

import pytest

from game.model.puzzles import book
from game.problem import Problem
from scripts.scenes.laying import lay_table
from tests.cli.running import completed
from tests.storage.samples import losing
from tests.tour.travelling import rigged
from tests.ui.tables import moves_made, play_to_move, play_to_result, session_of, type_and_enter
from tests.ui.test_tutorial import learn_until

STAND_INS = {
    "game.coach.faults.losses_in": losing(lambda record: 0.0),
    "game.controller.play.session.choose_move": lambda view, *_: rigged(view),
    "game.controller.today.par.PLAYS": 1,
    "os.fsync": lambda file: None,
}
TELLING_PACK = "YAKM-VS9E-DD1R"  # the first seat wins by taking, and blunders by not taking

# Ana was here first, so each of them takes each part.
either_way = pytest.mark.parametrize(("one", "other"), [("Ana", "Tom"), ("Tom", "Ana")])


@pytest.fixture
def pilot(launch, monkeypatch):
    for target, stand_in in STAND_INS.items():
        monkeypatch.setattr(target, stand_in)
    pilot = launch(draws_every=400)
    household = pilot.app.services.household
    household.rename(household.current.id, "Ana")
    household.add("Tom")
    for name in ("Tom", "Ana"):
        household.switch(household.called(name).id)
        pilot.app.preferences.change(speed="none", muted=True)
    visit(pilot, "settings", "back")  # so that the menu is read again
    return pilot


def go(pilot, *keys):
    """Gives the words of the page that the clicks lead to."""
    pilot.wait_for_input()
    for key in keys:
        pilot.click(key)
        pilot.wait_for_input()
    return pilot.scene.layer.root.spoken()


def visit(pilot, *keys):
    pilot.app.routes.menu()
    return go(pilot, *keys)


def key_of(pilot, action, name):
    return f"{action}:{pilot.app.services.household.called(name).id}"


def become(pilot, name):
    visit(pilot, "people", key_of(pilot, "who", name))
    assert pilot.app.services.household.current.name == name


def offers(pilot, key):
    return bool(pilot.scene.layer.find(key))


def words_of(pilot, key):
    return pilot.widget(key).spoken()


def set_up(pilot, *keys, people=()):
    lay_table(pilot, "scopa", 2, people=people, code=TELLING_PACK)
    go(pilot, *keys)


def begin(pilot, title):
    set_up(pilot, "deal")
    visit(pilot, "matches", "rename:0")
    type_and_enter(pilot, title)
    go(pilot, "open:0")


def finish(pilot, *, to_win=True):
    play_to_result(pilot, lambda turn: rigged(turn.selection.view, to_win=to_win))
    return go(pilot)


def listed(pilot, *keys):
    words = visit(pilot, "matches", *keys)
    return {title for title in ("Apple", "Pear", "Plum", "Quince") if title in words}


def on_the_place_cards(pilot):
    cards = [pilot.widget(f"seat:{seat}").text for seat in range(2)]
    return [next((name for name in ("Ana", "Tom") if name in card), None) for card in cards]


def at_the_table(pilot):
    return [each.name for each in session_of(pilot).saved.players]


def stats(home):
    status, (line,), errors = completed("stats", SCOPA_HOME=str(home.root))
    assert (status, errors) == (0, [])
    people = json.loads(line)["people"]
    return {e["name"]: (e["played"], e["won"], e["lost"], e["stars"]) for e in people}


@either_way
def test_continue_leads_to_one_s_own_match(pilot, one, other):
    become(pilot, one)
    begin(pilot, "Apple")
    play_to_move(pilot, 2)
    made = moves_made(pilot)
    become(pilot, other)
    assert not offers(pilot, "continue")
    begin(pilot, "Pear")
    become(pilot, one)
    assert "Apple" in words_of(pilot, "continue")
    go(pilot, "continue")
    assert (at_the_table(pilot)[0], moves_made(pilot)) == (one, made)
    become(pilot, other)
    assert "Pear" in words_of(pilot, "continue")


@either_way
def test_saved_matches_lists_one_s_own_unless_asked_for_everyone_s(pilot, one, other):
    become(pilot, one)
    begin(pilot, "Apple")
    finish(pilot)
    begin(pilot, "Pear")
    visit(pilot, "matches", "delete:0")
    begin(pilot, "Plum")
    become(pilot, other)
    begin(pilot, "Quince")
    tabs = ("tab:unfinished", "tab:archive", "tab:deleted")
    assert [listed(pilot, tab) for tab in tabs] == [{"Quince"}, set(), set()]
    everyone_s = [listed(pilot, "everyone:True", tab) for tab in tabs]
    assert everyone_s == [{"Plum", "Quince"}, {"Apple"}, {"Pear"}]
    go(pilot, "open:0")
    assert listed(pilot) == {"Quince"}
    become(pilot, one)
    assert [listed(pilot, tab) for tab in tabs] == [{"Pear", "Plum"}, {"Apple"}, set()]


@either_way
def test_settings_and_lessons_are_one_s_own_after_a_restart_too(pilot, launch, one, other):
    become(pilot, one)
    visit(pilot, "learn", "chapter:scopa-sweep")
    learn_until(pilot, lambda: offers(pilot, "go-on") and offers(pilot, "play"))
    visit(pilot, "settings", "speed:fast", "tab:access", "zoom:125")
    become(pilot, other)
    pilot.quit()
    pilot = launch(draws_every=400)
    assert pilot.app.services.household.current.name == other
    for name, speed, zoom in ((other, "none", 100), (one, "fast", 125)):
        become(pilot, name)
        settings = pilot.app.preferences.current()
        assert (settings.speed, settings.zoom) == (speed, zoom)
        visit(pilot, "learn")
        assert ("finished" in words_of(pilot, "chapter:scopa-sweep")) == (name == one)


@either_way
def test_stars_and_the_tables_that_they_open_are_the_winner_s(pilot, home, one, other):
    become(pilot, one)
    visit(pilot, "tour", "skip", "table:garden-1", "play")
    finish(pilot)
    for name, stars in ((other, 0), (one, 3)):
        become(pilot, name)
        go(pilot, "tour", *["skip"] * (name == other))
        assert f"{stars} stars of 3" in words_of(pilot, "table:garden-1")
        go(pilot, "table:garden-2")
        assert offers(pilot, "play") == (name == one)
    assert stats(home) == {one: (1, 1, 0, 3), other: (0, 0, 0, 0)}


@either_way
def test_the_tour_resumes_only_one_s_own_table(pilot, one, other):
    begun = {}
    for name in (one, other):
        become(pilot, name)
        go(pilot, "tour", "skip", "table:garden-1")
        assert words_of(pilot, "play") == "Play"
        go(pilot, "play")
        play_to_move(pilot, 2)
        begun[name] = session_of(pilot).saved.id
    for name in (one, other):
        become(pilot, name)
        go(pilot, "tour", "table:garden-1")
        assert words_of(pilot, "play") == "Continue"
        go(pilot, "play")
        assert (at_the_table(pilot)[0], session_of(pilot).saved.id) == (name, begun[name])


@either_way
def test_each_has_their_own_go_at_the_deal_of_the_day(pilot, one, other):
    become(pilot, one)
    go(pilot, "today", "play")
    begun = session_of(pilot).saved.id
    become(pilot, other)
    go(pilot, "today", "play")
    assert at_the_table(pilot)[0] == other
    finish(pilot)
    visit(pilot, "today", "calendar")
    assert "With your cards, Master" in words_of(pilot, f"day:{date.today()}")
    become(pilot, one)
    go(pilot, "today", "play")
    assert (at_the_table(pilot)[0], session_of(pilot).saved.id) == (one, begun)


@either_way
def test_a_puzzle_is_marked_only_for_whoever_tried_it(pilot, one, other):
    become(pilot, one)
    go(pilot, "learn", "puzzles", "puzzle:0")
    pilot.play(book()[0].solutions()[0])
    assert "Well found." in go(pilot)
    become(pilot, other)
    assert "Solved: 0 of" in go(pilot, "learn", "puzzles")
    assert "Not tried yet" in words_of(pilot, "puzzle:0")
    go(pilot, "puzzle:0", "answer")
    for name, mark in ((one, "Solved first time"), (other, "Not solved yet")):
        become(pilot, name)
        go(pilot, "learn", "puzzles")
        assert mark in words_of(pilot, "puzzle:0")


@either_way
def test_mistakes_come_back_only_to_whoever_made_them(pilot, one, other):
    become(pilot, one)
    set_up(pilot, "deal")
    finish(pilot, to_win=False)
    for name in (other, one, other):
        become(pilot, name)
        has_none = "come back here" in go(pilot, "today")
        assert has_none == (name == other)


@either_way
def test_a_match_against_the_computer_fills_one_album(pilot, one, other):
    become(pilot, one)
    set_up(pilot, "deal")
    finish(pilot)
    for name in (other, one):
        become(pilot, name)
        has_played, keepsakes = name == one, go(pilot, "album")
        assert f"{name}’s album" in keepsakes
        assert ("Earned." in keepsakes) == has_played
        assert ("You won 1, they won 0." in go(pilot, "tab:records")) == has_played
        assert f"after {7 if has_played else 8} more rounds" in go(pilot, "tab:form")
        assert ("Won 1, drawn 0, lost 0" in go(pilot, "tab:charts")) == has_played


def test_a_shared_match_is_a_win_for_one_and_a_loss_for_the_other(pilot, home):
    set_up(pilot, "deal", people=[1])
    become(pilot, "Tom")
    go(pilot, "continue")
    assert at_the_table(pilot) == ["Ana", "Tom"]
    finish(pilot)
    for name, score in (("Ana", "You won 1, they won 0."), ("Tom", "You won 0, they won 1.")):
        become(pilot, name)
        assert "Play a match to its end. Earned." in go(pilot, "album")
        assert score in go(pilot, "tab:records")
    assert stats(home) == {"Ana": (1, 1, 0, 0), "Tom": (1, 0, 1, 0)}


@either_way
def test_new_game_seats_whoever_is_at_the_screen_and_nobody_twice(pilot, one, other):
    become(pilot, one)
    set_up(pilot)
    assert on_the_place_cards(pilot) == [one, None]
    lay_table(pilot, people=[1])
    assert on_the_place_cards(pilot) == [one, other]
    go(pilot, "seat:1", key_of(pilot, "who", one))
    assert on_the_place_cards(pilot) == [other, one]
    lay_table(pilot, computers=[1])
    go(pilot, "seat:0", key_of(pilot, "who", one))
    lay_table(pilot, people=[1])
    assert on_the_place_cards(pilot) == [one, other]
    go(pilot, "deal")
    assert at_the_table(pilot) == [one, other]


@either_way
def test_a_removed_person_is_not_seated(pilot, one, other):
    become(pilot, one)
    set_up(pilot, "deal", people=[1])
    visit(pilot, "people", key_of(pilot, "remove", other), "answer:1")
    visit(pilot, "new")
    assert on_the_place_cards(pilot) == [one, None]
    go(pilot, "seat:1")
    assert not offers(pilot, key_of(pilot, "who", other))
    go(pilot, "done", "deal")
    assert other not in at_the_table(pilot)
    assert [each.name for each in pilot.app.services.household.people] == [one]


@either_way
def test_a_removed_person_hands_nothing_on_and_comes_back_with_everything(pilot, home, one, other):
    become(pilot, one)
    begin(pilot, "Apple")
    finish(pilot)
    begin(pilot, "Pear")
    pilot.app.preferences.change(zoom=125)
    visit(pilot, "people", key_of(pilot, "remove", one), "answer:1")
    assert (listed(pilot), listed(pilot, "tab:archive")) == (set(), set())
    assert "Earned." not in visit(pilot, "album")
    assert pilot.app.preferences.current().zoom == 100
    assert stats(home) == {other: (0, 0, 0, 0)}
    visit(pilot, key_of(pilot, "who", other), key_of(pilot, "restore", one))
    become(pilot, one)
    assert (listed(pilot), listed(pilot, "tab:archive")) == ({"Pear"}, {"Apple"})
    assert "Earned." in visit(pilot, "album")
    assert pilot.app.preferences.current().zoom == 125


@either_way
def test_the_last_player_cannot_be_removed(pilot, one, other):
    household = pilot.app.services.household
    visit(pilot, "people", key_of(pilot, "remove", other), "answer:1")
    assert not offers(pilot, key_of(pilot, "remove", one))
    with pytest.raises(Problem):
        household.remove(household.current.id)
    assert [each.name for each in household.people] == [one]
