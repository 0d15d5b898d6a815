"""Folders and zips as they arrive, and the limits on them."""

import zipfile

import pytest

from game.engine.cards import parse_card
from game.problem import Problem
from game.storage.decks.pictures import read_drawing
from game.storage.decks.reading import read_deck
from game.storage.decks.sheets import CardSheet
from game.storage.decks.source import MOST_FILES
from game.storage.decks.vocabulary import Suits
from tests.storage.decks.samples import as_folder, as_zip, plain_deck, png

either_way = pytest.mark.parametrize("packed", [as_folder, as_zip])


def refusal(path):
    with pytest.raises(Problem) as refused:
        read_deck(path)
    return str(refused.value)


@either_way
def test_a_deck_among_the_litter_of_a_mac(tmp_path, packed):
    files = {f"scans/{name}": data for name, data in plain_deck().items()}
    litter = ["__MACOSX/scans/7D.png", "scans/._7D.png", ".old/7D.png", "scans/7D.txt"]
    reading = read_deck(packed(tmp_path / "Mamá’s", files | dict.fromkeys(litter, b"")))
    assert (reading.name, reading.back, reading.suits_guessed) == ("Mamá’s", None, False)
    assert reading.cards[parse_card("7D")] == "scans/7D.png"


def test_zip_names_with_backslashes_or_unmarked_utf8(tmp_path):
    files = plain_deck()
    files["XXpXXes\\7.png"] = files.pop("7S.png")
    path = as_zip(tmp_path / "deck", files)
    path.write_bytes(path.read_bytes().replace(b"XXpXXes", "épées".encode()))
    assert read_deck(path).cards[parse_card("7S")] == "épées/7.png"


def test_a_name_that_a_zip_holds_twice_is_a_doubled_card(tmp_path):
    path = as_zip(tmp_path / "deck", plain_deck())
    with zipfile.ZipFile(path, "a") as archive, pytest.warns(UserWarning):
        archive.writestr("7D.png", png())
    assert "two pictures for 7D" in refusal(path)


def test_what_is_no_deck(tmp_path):
    cut = as_zip(tmp_path / "cut", plain_deck())
    cut.write_bytes(cut.read_bytes()[:-30])
    assert "damaged or cut short" in refusal(cut)
    assert "no PNG, JPG, WebP, GIF, BMP or SVG" in refusal(tmp_path)
    assert "does not exist" in refusal(tmp_path / "gone")
    assert "neither a folder nor a zip" in refusal(as_folder(tmp_path, {"a.txt": b"a"}) / "a.txt")
    assert "rank and suit" in refusal(as_folder(tmp_path, {"cat.png": png()}) / "cat.png")


@either_way
def test_too_many_files_of_any_kind(tmp_path, packed):
    files = {f"notes/{number}.txt": b"" for number in range(MOST_FILES)}
    assert str(MOST_FILES) in refusal(packed(tmp_path / "home", plain_deck() | files))


@pytest.mark.parametrize("entries_before_zip64", [10, 2**16])
def test_a_huge_zip_index_is_refused_unread(tmp_path, monkeypatch, entries_before_zip64):
    monkeypatch.setattr(zipfile, "ZIP_FILECOUNT_LIMIT", entries_before_zip64)
    assert read_deck(as_zip(tmp_path / "small", plain_deck()))
    path = as_zip(tmp_path / "huge", {str(number).zfill(60_000): b"" for number in range(50)})
    monkeypatch.delattr("game.storage.decks.source.ZipFile")
    assert "too many files" in refusal(path)


@either_way
@pytest.mark.parametrize(("limit", "named"), [("PICTURE", "7D.png"), ("DECK", "together")])
def test_too_many_bytes(tmp_path, monkeypatch, packed, limit, named):
    monkeypatch.setattr(f"game.storage.decks.reading.LARGEST_{limit}", 9000)
    assert named in refusal(packed(tmp_path / "deck", plain_deck() | {"7D.png": bytes(9001)}))


def test_a_link_to_a_folder_is_not_followed(tmp_path):
    try:
        (as_folder(tmp_path, plain_deck()) / "loop").symlink_to(tmp_path)
    except OSError:
        pytest.skip("no symbolic links here")
    assert len(read_deck(tmp_path).cards) == 40


@either_way
def test_a_picture_is_told_by_its_content(tmp_path, packed):
    files = plain_deck() | {"1D.png.bak": png(), "3D": b"notes"}
    files["7D"], files["2D.jfif"] = files.pop("7D.png"), files.pop("2D.png")
    assert {"7D", "2D.jfif", "1D.png"} < set(read_deck(packed(tmp_path / "deck", files)).paths)


@either_way
def test_choosing_between_decks(tmp_path, packed):
    files = {f"all/{each}/{name}": png() for each in ("Sarde", "Tosche") for name in plain_deck()}
    path = packed(tmp_path / "decks", files)
    assert read_deck(path).choices == ("Sarde", "Tosche")
    chosen = read_deck(path, "Tosche")
    assert (chosen.name, chosen.choice, chosen.paths[0]) == (
        "Tosche",
        "Tosche",
        "all/Tosche/1D.png",
    )
    with pytest.raises(Problem, match="no deck called Venete"):
        read_deck(path, "Venete")


@pytest.mark.parametrize(
    ("size", "grid", "king"),
    [
        ((3000, 2000), (4, 10), 9),
        ((2496, 1276), (4, 12), 11),
        ((2496, 1595), (5, 12), 11),
        ((923, 384), (4, 13), 12),
    ],
)
def test_a_sheet_alone_or_with_a_back(tmp_path, size, grid, king):
    as_folder(tmp_path, {"scan.png": png(claimed_size=size), "back.png": png()})
    for path, back in (tmp_path, "back.png"), (tmp_path / "scan.png", None):
        reading = read_deck(path)
        assert (reading.sheet, reading.back) == (CardSheet("scan.png", *grid), back)
        assert reading.suits_guessed and reading.suits is Suits.UNKNOWN
        assert reading.sheet.cell_of(parse_card("10S")) == (2, king)


def test_a_sheet_of_too_many_bytes(tmp_path, monkeypatch):
    monkeypatch.setattr("game.storage.decks.reading.LARGEST_PICTURE", 9)
    assert "too large" in refusal(as_folder(tmp_path, {"scan.png": png(60, 40)}))


def test_a_drawing_is_read_from_its_root_element_on():
    assert read_drawing(b'<?xml version="1.0"?>\n<svg></svg>') == b"<svg></svg>"
