import errno
import json
import shutil
from datetime import date, timedelta

import pytest

from game.model.progress import Mark, PuzzleProgress
from game.storage.files import atomic
from game.storage.files.documents import DocumentStore
from game.storage.progress import PUZZLE_RESULTS
from tests.storage.samples import FIXTURES

FIXTURE = FIXTURES / "puzzles-v1.json"


@pytest.fixture
def path(tmp_path):
    return shutil.copy(FIXTURE, tmp_path / "puzzles.json")


@pytest.fixture
def documents(tmp_path):
    return DocumentStore(tmp_path / "damaged")


def opened(path, documents=None):
    return (documents or DocumentStore(path.parent / "damaged")).open(path, PUZZLE_RESULTS)


def told(documents):
    return "\n".join(map(str, documents.notices.take()))


def marking(puzzle, mark=Mark.SOLVED):
    return lambda progress: progress.marked(puzzle, mark)


def test_a_mistake_comes_back_after_1_3_7_and_21_days_and_then_no_more(path):
    mistake, day = opened(path).read().mistakes[0], date(2026, 5, 1)
    progress = PuzzleProgress(mistakes=(mistake,))
    for wait in (1, 3, 7, 21):
        day += timedelta(wait)
        assert not progress.due_on(day - timedelta(1)) and progress.due_on(day)
        progress = progress.practised(mistake, day, is_right=True)
        assert progress.practised(mistake, day, is_right=True) == progress  # in a second window
    assert not progress.mistakes


def test_a_mistake_made_again_starts_over(path):
    mistake, day = opened(path).read().mistakes[0], date(2026, 6, 1)
    progress = PuzzleProgress(mistakes=(mistake,)).practised(mistake, day, is_right=True)
    (again,) = progress.practised(mistake, day + timedelta(5), is_right=False).mistakes
    assert (again.step, again.due) == (0, day + timedelta(6))


def test_two_windows_keep_each_other_s_results_and_the_best_mark_stays(path):
    one, other = opened(path), opened(path)
    one.read(), other.read()
    one.change(marking("a", Mark.FIRST_TRY))
    other.change(marking("b"))
    other.change(marking("a", Mark.MISSED))
    marks = one.read().marks
    assert (marks["a"], marks["b"]) == (Mark.FIRST_TRY, Mark.SOLVED)


def spoilt(**fields):
    document = json.loads(FIXTURE.read_text())
    document["mistakes"][0] |= fields
    return json.dumps(document)


@pytest.mark.parametrize(
    ("text", "marks", "played"),
    [
        *((text, 0, []) for text in ("", "[]", '{"version": 1, "marks": {"a": 3}}')),
        (FIXTURE.read_text()[:200], 2, []),
        (spoilt(step=4), 2, ["2B", "3C"]),
        *(
            (text, 2, ["3C"])
            for text in (
                *(spoilt(position="hands: 7D"), spoilt(played=""), spoilt(played="7D 7D")),
                *(spoilt(rules_id="poker"), spoilt(seating={"players": 0})),
                spoilt(house={"napola": "maybe"}),
            )
        ),
    ],
    ids=lambda each: str(len(each)) if isinstance(each, str) else "",
)
def test_a_damaged_file_keeps_what_is_readable_and_is_set_aside_with_one_message(
    path, documents, text, marks, played
):
    path.write_text(text)
    store = opened(path, documents)
    progress = store.read()
    assert progress == store.read() == opened(path).read()
    assert (len(progress.marks), sorted(e.played for e in progress.mistakes)) == (marks, played)
    assert told(documents).count("set aside") == 1
    assert [each.read_text() for each in (path.parent / "damaged").iterdir()] == [text]


def test_a_newer_file_is_left_alone_and_play_goes_on(path, documents):
    path.write_text('{"version": 2}')
    store = opened(path, documents)
    store.change(marking("a"))
    assert store.read().is_solved("a") and told(documents).count("newer version") == 1
    assert path.read_text() == '{"version": 2}'


def test_what_a_full_disk_refuses_is_written_with_the_next_change(path, documents, monkeypatch):
    def refuse(*_):
        raise OSError(errno.ENOSPC, "full")

    store = opened(path, documents)
    with monkeypatch.context() as disk:
        disk.setattr(atomic, "write_atomically", refuse)
        store.change(marking("a"))
    assert "disk is full" in str(documents.problem) and store.read().is_solved("a")
    store.change(marking("b"))
    assert {"a", "b"} <= set(opened(path).read().marks)
