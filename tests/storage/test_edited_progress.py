"""Puzzle results that were touched in an editor."""

from game.model.progress import Mark
from game.storage.files.documents import decode_document
from game.storage.progress import PUZZLE_RESULTS
from tests.storage.samples import FIXTURES


def test_a_mark_may_have_capitals_and_spaces_but_must_be_a_mark():
    data = (FIXTURES / "puzzles-v1.json").read_bytes()
    assert b'"missed"' in data
    plain, capitals, unknown = (
        decode_document(data.replace(b'"missed"', mark), PUZZLE_RESULTS)
        for mark in (b'"missed"', b'" Missed "', b'"checked"')
    )
    assert (capitals, plain.fault) == (plain, None)
    assert "“marks” has an impossible value" in str(unknown.fault)
    assert unknown.value.marks == {"a8f28611": Mark.FIRST_TRY}
