"""Puzzle results that were touched in an editor."""

import re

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


def test_numbers_and_switches_may_be_written_as_text():
    data = (FIXTURES / "home-v2" / "people" / "first" / "puzzles.json").read_bytes()
    data = data.replace(b'"target"', b'"clockwise": true, "target"')
    as_text = re.sub(rb'": (\d+|true)', rb'": "\1"', data)
    plain, quoted = (decode_document(each, PUZZLE_RESULTS) for each in (data, as_text))
    assert (quoted, len(plain.value.mistakes), plain.fault) == (plain, 6, None)


def test_a_comment_on_the_first_line_is_named_and_costs_nothing():
    data = (FIXTURES / "puzzles-v1.json").read_bytes()
    commented = decode_document(b"// mine\n" + data, PUZZLE_RESULTS)
    assert commented.value == decode_document(data, PUZZLE_RESULTS).value
    assert "begins with “// mine”" in str(commented.fault)
