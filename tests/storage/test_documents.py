"""Progress adds up, whatever happens to its files."""

import errno
import json
import shutil
from datetime import date, timedelta

import pytest
from msgspec.structs import replace

from game.controller.activities.puzzle import PuzzlePlay
from game.controller.background import Work
from game.model.home import Home
from game.model.progress import Mark, PuzzleProgress
from game.model.puzzles import book
from game.storage.files.documents import decode_document
from game.storage.progress import PUZZLE_RESULTS
from tests.storage.fake_disk import refusing_writes
from tests.storage.homes import copy_over, opened, played
from tests.storage.samples import FIXTURES, told

RELEASED = (FIXTURES / "puzzles-v1.json").read_bytes()
COPIES = [
    "{stem} (Ana’s conflicted copy 2027-01-01).json",
    "{stem}.sync-conflict-20270101-101010-ABCDEFG.json",
    "{stem}-LAPTOP.json",
    "Copy of {stem}.json",
    "{stem}.json.conflict1",
]


@pytest.fixture
def services(home):
    services = opened(home)
    services.household.rename(services.household.current.id, "Ana")
    return services


def results_file(services):
    return services.home.puzzles_of(services.household.current.id)


def solve(services, puzzles):
    for each in puzzles:
        services.practice.mark(each, Mark.FIRST_TRY)


def solved(home):
    return set(opened(home).practice.progress().marks)


def lessons(home):
    return opened(home).preferences.current().lessons_done


def ids(puzzles):
    return {each.id for each in puzzles}


@pytest.mark.parametrize("name", COPIES)
def test_a_conflicted_copy_adds_its_puzzles_and_lessons_but_no_choice(home, services, name):
    solve(services, book()[:1])
    services.preferences.change(lessons_done=("a",), volume=1)
    theirs = {"version": 1, "marks": {book()[1].id: "solved"}}
    results_file(services).with_name(name.format(stem="puzzles")).write_text(json.dumps(theirs))
    theirs = {"version": 1, "lessons_done": ["b"], "volume": 2}
    home.settings_file.with_name(name.format(stem="settings")).write_text(json.dumps(theirs))
    assert (solved(home), lessons(home)) == (ids(book()[:2]), ("a", "b"))
    assert opened(home).preferences.current().volume == 1


def test_a_whole_old_folder_put_back_takes_nothing_away(home, services, tmp_path):
    solve(services, book()[:1])
    copy_over(home, old := Home.at(tmp_path / "old"))
    solve(services, book()[1:41])
    services.preferences.remember(lessons_done=("a",))
    copy_over(old, home)
    assert (solved(home), lessons(home)) == (ids(book()[:41]), ("a",))
    assert len(json.loads(results_file(services).read_bytes())["marks"]) == 41
    assert len(list(results_file(services).parent.glob("puzzles.*.bak"))) == 1


@pytest.mark.parametrize("lost", [5, 200, 10_000])
def test_a_file_cut_short_loses_nothing(home, services, lost):
    solve(services, book()[:9])
    file = results_file(services)
    file.write_bytes(cut := file.read_bytes()[:-lost])
    again = opened(home)
    assert set(again.practice.progress().marks) == ids(book()[:9])
    assert told(again).count("set aside") == 1
    assert [each.read_bytes() for each in home.damaged.iterdir()] == [cut]


def test_with_no_spare_every_cut_keeps_all_that_came_before_it():
    whole, known = decode_document(RELEASED, PUZZLE_RESULTS).value, PuzzleProgress()
    for size in range(len(RELEASED.rstrip())):
        reading = decode_document(RELEASED[:size], PUZZLE_RESULTS)
        found = reading.value or PuzzleProgress()
        assert reading.fault
        assert known.marks.items() <= found.marks.items() <= whole.marks.items()
        known = found
    assert decode_document(RELEASED[:-5], PUZZLE_RESULTS).value.mistakes == whole.mistakes


@pytest.mark.parametrize("spelling", ["02/05/2026", "2 May 2026", "", None])
def test_a_date_spelled_otherwise_makes_that_mistake_due_now(spelling):
    document, whole = json.loads(RELEASED), decode_document(RELEASED, PUZZLE_RESULTS).value
    document["mistakes"][0]["due"] = spelling
    found = decode_document(json.dumps(document).encode(), PUZZLE_RESULTS).value
    assert (found.marks, len(found.mistakes)) == (whole.marks, len(whole.mistakes))
    assert found.due_on(date(2026, 1, 1))


def test_a_clock_once_set_ahead_holds_no_mistake_back():
    mistake = decode_document(RELEASED, PUZZLE_RESULTS).value.mistakes[0]
    today, ahead = (
        date(2027, 1, 1),
        PuzzleProgress(mistakes=(replace(mistake, due=date(2037, 1, 2)),)),
    )
    assert ahead.due_on(today)
    practised = ahead.practised(mistake, today, is_right=True).merged(ahead)
    assert [each.due for each in practised.mistakes] == [today + timedelta(3)]


def test_an_old_copy_brings_back_no_mistake_that_was_learnt():
    old = progress = decode_document(RELEASED, PUZZLE_RESULTS).value
    mistake = old.mistakes[0]
    for month in range(6, 10):
        progress = progress.practised(mistake, date(2026, month, 1), is_right=True)
    for merged in (progress.merged(old), old.merged(progress)):
        assert mistake.key not in [each.key for each in merged.mistakes]


def test_a_puzzle_solved_on_a_full_disk_is_kept_once_there_is_room(home, services):
    with refusing_writes(errno.ENOSPC):
        solve(services, book()[:1])
        assert "is full" in str(services.disk_problem)
    services.retry_saving()
    assert (services.disk_problem, solved(home)) == (None, ids(book()[:1]))


def test_two_windows_keep_each_other_s_lessons(home, services):
    second = opened(home)
    services.preferences.remember(lessons_done=("a",))
    second.preferences.remember(lessons_done=("b",))
    assert lessons(home) == second.preferences.current().lessons_done == ("a", "b")


def test_a_torn_spare_is_dropped_without_a_word(home, services):
    solve(services, book()[:1])
    (spare,) = results_file(services).parent.glob("puzzles.*.bak")
    spare.write_bytes(b"")
    again = opened(home)
    assert (set(again.practice.progress().marks), told(again)) == (ids(book()[:1]), "")


def test_only_the_first_try_of_all_is_solved_first_time(home, services):
    puzzle = book()[0]
    services.practice.mark(puzzle, Mark.MISSED)  # as showing the answer does
    again = opened(home).practice
    play = PuzzlePlay([puzzle], again)
    play.begin()
    play.choose(puzzle.solutions()[0])
    assert play.work.ends_within(60)
    play.work.poll()
    assert (play.outcome, again.progress().marks[puzzle.id]) == (Mark.SOLVED, Mark.SOLVED)
    again.mark(puzzle, Mark.FIRST_TRY)  # by a window that had it open all along
    assert again.progress().marks[puzzle.id] is Mark.SOLVED


def test_mistakes_are_sought_in_one_s_own_last_ten_matches(home, services, monkeypatch):
    monkeypatch.setattr("game.controller.puzzles.practice.mistakes_in", lambda *_: [])
    ana, tom = services.household.current, services.household.add("Tom")
    own = [played(home, seed, ana.player).origin for seed in range(12)]
    for seed in range(12, 24):
        played(home, seed, *([tom.player] if seed % 2 else [ana.player, tom.player]))
    services.practice.gather_mistakes(work := Work(), lambda: None)
    while work.is_running and work.ends_within(60):
        work.poll()
    assert set(services.practice.progress().rounds_reviewed) == set(own[2:])


def test_the_data_folder_alone_carries_the_first_person_s_settings(tmp_path):
    def linux(name):
        return Home(tmp_path / name / "data", tmp_path / name / "config", tmp_path / "logs")

    services = opened(linux("old"))
    services.household.rename(services.household.current.id, "Ana")
    services.preferences.change(zoom=150)
    shutil.copytree(linux("old").root, linux("new").root)
    assert opened(linux("new")).preferences.current().zoom == 150


def test_a_lone_player_with_no_file_yet_finds_their_spare(home):
    opened(home).preferences.change(lessons_done=("a",))
    home.settings_file.write_bytes(b"{")
    assert lessons(home) == ("a",)


def test_a_file_that_only_has_a_similar_name_is_left_alone(home, services):
    services.preferences.change(volume=1)
    (notes := home.root / "my settings.json notes.txt").write_text("Louder on Sundays")
    assert (told(opened(home)), notes.exists()) == ("", True)
