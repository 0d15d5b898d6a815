"""`deck` prints its reading, and says what the preview would ask or warn of."""

import json

from game.engine.cards import PACK
from tests.cli.running import completed
from tests.storage.decks.samples import as_folder, as_zip, drawn_sheet, numbered, plain_deck, png


def test_the_reading_is_all_that_is_printed(tmp_path):
    path = as_zip(tmp_path / "deck", plain_deck() | {"dos é/retro.png": png()})
    status, (line,), err = completed("deck", path, PYTHONIOENCODING="ascii")
    cards = {str(card): f"{card}.png" for card in PACK}
    answer = {"cards": cards, "back": "dos é/retro.png", "suits": "unknown"}
    assert (status, json.loads(line), err) == (0, answer, [])


def test_every_missing_card_is_listed(tmp_path):
    files = {name: data for name, data in plain_deck().items() if not name.startswith("9")}
    status, out, (line,) = completed("deck", as_folder(tmp_path, files))
    assert (status, out) == (1, []) and b"9D, 9C, 9S, 9B" in line


def test_an_unreadable_card_is_named_without_the_decoders_own_complaint(tmp_path):
    files = plain_deck() | {"7D.png": png()[:-30]}
    status, out, (line,) = completed("deck", as_folder(tmp_path, files))
    assert (status, out) == (1, []) and b"for 7D" in line


def test_a_run_of_numbers_is_a_guess_until_its_order_is_given(tmp_path):
    as_folder(tmp_path, numbered(53))
    for options, order, ace, guesses in (
        ((), "suits", "13.png", ["suits", "ranks", "back"]),
        (("--order", "ace-last"), "ace-last", "25.png", ["suits", "back"]),
        (("--order", "ranks"), "ranks", "1.png", ["suits", "back"]),
    ):
        status, (line,), err = completed("deck", tmp_path, *options)
        answer = json.loads(line)
        assert (status, answer["order"], answer["cards"]["1C"]) == (0, order, ace)
        assert (answer["back"], answer["guesses"], len(err)) == ("52.png", guesses, len(guesses))


def test_an_order_does_not_move_cards_that_are_named(tmp_path):
    status, (line,), (note,) = completed("deck", as_folder(tmp_path, plain_deck()), "--order=ranks")
    answer = json.loads(line)
    assert (status, answer["cards"]["2D"], "order" in answer) == (0, "2D.png", False)
    assert b"ignored" in note


def test_a_sheet_has_the_grid_that_the_preview_finds(tmp_path):
    as_folder(tmp_path, {"scan.png": drawn_sheet((1920, 1385), 4, 10, "outlines")})
    answer = json.loads(completed("deck", tmp_path)[1][0])
    assert (answer["sheet"], answer["guesses"]) == ({"rows": 4, "columns": 10}, ["suits", "ranks"])


def test_one_of_several_decks_is_chosen(tmp_path):
    as_folder(tmp_path, {f"{each}/{name}": png() for each in "ab" for name in plain_deck()})
    status, (line,), err = completed("deck", tmp_path, "--choose", "b")
    answer = json.loads(line)
    assert (status, answer["cards"]["7D"], answer["choices"], err) == (0, "b/7D.png", [*"ab"], [])
