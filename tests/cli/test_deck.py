"""`deck` prints one line, on one stream or the other."""

import json

from game.engine.cards import PACK
from tests.cli.running import completed
from tests.storage.decks.samples import as_folder, as_zip, plain_deck, png


def test_the_reading_is_all_that_is_printed(tmp_path):
    path = as_zip(tmp_path / "deck", plain_deck() | {"dos é/retro.png": png()})
    status, (line,), err = completed("deck", path, PYTHONIOENCODING="ascii")
    cards = {str(card): f"{card}.png" for card in PACK}
    assert (status, json.loads(line), err) == (0, {"cards": cards, "back": "dos é/retro.png"}, [])


def test_every_missing_card_is_listed(tmp_path):
    files = {name: data for name, data in plain_deck().items() if not name.startswith("9")}
    status, out, (line,) = completed("deck", as_folder(tmp_path, files))
    assert (status, out) == (1, []) and b"9D, 9C, 9S, 9B" in line


def test_an_unreadable_card_is_named_without_the_decoders_own_complaint(tmp_path):
    files = plain_deck() | {"7D.png": png()[:-30]}
    status, out, (line,) = completed("deck", as_folder(tmp_path, files))
    assert (status, out) == (1, []) and b"for 7D" in line


def test_one_of_several_decks_is_chosen(tmp_path):
    as_folder(tmp_path, {f"{each}/{name}": png() for each in "ab" for name in plain_deck()})
    status, (line,), err = completed("deck", tmp_path, "--choose", "b")
    answer = json.loads(line)
    assert (status, answer["cards"]["7D"], answer["choices"], err) == (0, "b/7D.png", [*"ab"], [])
