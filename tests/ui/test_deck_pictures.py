"""Decoding and installing a player's pictures, without a display."""

import io
import random
import struct
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from zipfile import ZIP_BZIP2, ZIP_STORED

import pygame
import pytest
from PIL import Image, ImageFile

from game.controller.own_decks import OwnDecks
from game.engine.cards import PACK, SEVEN_OF_COINS, Card, Suit
from game.model.home import Home
from game.model.settings import Settings
from game.problem import Problem
from game.rulesets.catalogue import catalogue
from game.storage.decks.pictures import read_header, read_pixels
from game.storage.decks.reading import read_deck
from game.storage.decks.source import READ_ERRORS
from game.ui.cards.deck import deck_for
from game.ui.cards.own_draft import DeckDraft
from game.ui.cards.own_pictures import TALLEST, load_each
from tests.storage.decks.samples import as_folder, as_zip, plain_deck, png
from tests.storage.samples import FIXTURES

# Each is a red card of 30 by 50 pixels.
FOLDER = Path(__file__).parents[1] / "storage" / "decks" / "pictures"
SAMPLES = {path.name: path.read_bytes() for path in sorted(FOLDER.iterdir())}


def patched(name, place, data):
    return SAMPLES[name][:place] + data + SAMPLES[name][place + len(data) :]


def saved(image, kind, **options):
    stream = io.BytesIO()
    image.save(stream, kind, **options)
    return stream.getvalue()


def load_pictures(reading):
    return load_each(reading, TALLEST, lambda path, picture, header: picture)


def seven_from(tmp_path, data):
    return load_pictures(read_deck(as_folder(tmp_path, plain_deck() | {"7D.png": data})))["7D.png"]


@pytest.mark.parametrize("name", SAMPLES)
def test_each_format_is_read_whatever_the_files_ending(tmp_path, name):
    header = read_header(io.BytesIO(SAMPLES[name]), name)
    assert (header.width, header.height) == (30, 50)
    picture = seven_from(tmp_path, SAMPLES[name])
    assert picture.width / picture.height == pytest.approx(0.6, abs=0.01)
    assert tuple(picture.get_at((15, 25))) == pytest.approx((200, 30, 30, 255), abs=6)
    assert (picture.get_at((0, 0)).a == 0) == name.startswith(("transparent", "palette"))


@pytest.mark.parametrize("size", [(1200, 2000), (2000, 1200)])
def test_a_large_scan_is_reduced_and_stood_upright(tmp_path, size):
    picture = seven_from(tmp_path, png(*size))
    assert (picture.size, picture.get_at((270, 450)).a) == ((540, 900), 255)


@pytest.mark.parametrize(
    "data",
    [
        *(b"", b"not a picture", b"\xff\xd8\xff", png(claimed_size=(0, 0))),
        b'<svg width="30" height="50"><text>7</text></svg>',
        *(data[: len(data) * 2 // 3] for name, data in SAMPLES.items() if name != "drawing.svg"),
    ],
    ids=len,
)
def test_an_unreadable_card_is_named(tmp_path, data):
    with pytest.raises(Problem) as refused:
        seven_from(tmp_path, data)
    assert refused.value.values == {"card": SEVEN_OF_COINS, "file": "7D.png"}


def test_a_drawing_saved_as_utf16_is_the_same_picture(tmp_path):
    drawing = SAMPLES["drawing.svg"]
    plain = seven_from(tmp_path, drawing)
    wide = seven_from(tmp_path, drawing.decode().encode("utf-16"))
    assert pygame.image.tobytes(wide, "RGBA") == pygame.image.tobytes(plain, "RGBA")


def test_an_unreadable_back_is_named(tmp_path):
    with pytest.raises(Problem, match="the back, retro"):
        load_pictures(read_deck(as_folder(tmp_path, plain_deck() | {"retro.png": b""})))


@pytest.mark.parametrize(
    "data",
    [
        png(claimed_size=(30_000, 30_000)),
        SAMPLES["plain.jpg"].replace(b"\x08\x00\x32\x00\x1e", b"\x08\x70\x00\x70\x00"),
        png(claimed_size=(10_000, 6_001)),
        patched("lossy.webp", 26, b"\xff\x3f\xff\x3f"),
        patched("lossless.webp", 21, b"\xff\xff\xff\x0f"),
        b"GIF89a\1\0\1\0\0\0\0," + struct.pack("<4H", 0, 0, 40_000, 30_000) + b"\0\2",
        patched("plain.bmp", 18, struct.pack("<ii", 40_000, -30_000)),
        b"<svg width='1e6px' height='90000'/>",
    ],
    ids=["png", "jpg", "just over", "lossy", "lossless", "gif frame", "bmp from the top", "svg"],
)
def test_too_many_pixels_are_refused_before_anything_is_decoded(tmp_path, monkeypatch, data):
    monkeypatch.delattr(ImageFile.ImageFile, "load")
    with pytest.raises(Problem, match="million pixels"):
        seven_from(tmp_path, data)


@pytest.mark.filterwarnings("ignore:Image size")
def test_a_picture_at_the_limit_is_allowed():
    assert read_header(io.BytesIO(png(claimed_size=(10_000, 6_000))), "")[:2] == (10_000, 6_000)


@pytest.mark.parametrize("piece", [bytes(2**14), b"\xff\xe3\xff\xff" + bytes(65533)], ids=len)
def test_a_flood_of_junk_is_not_read_to_its_end(piece):
    stream = io.BytesIO(b"\xff\xd8\xff" + piece * 300)
    with pytest.raises(ValueError):
        read_header(stream, "7D.jpg")
    assert stream.tell() < len(piece) * 270


@pytest.mark.filterwarnings("ignore")
@pytest.mark.parametrize("kind", ["JPEG", "PNG", "WEBP"])
def test_a_cameras_turn_is_followed_unless_its_note_is_damaged(kind):
    note = Image.Exif()
    note[0x0112] = 6
    for exif, size in (note.tobytes(), (50, 30)), (b"Exif\0\0" + b"junk" * 9, (30, 50)):
        data = saved(Image.new("RGB", (30, 50)), kind, exif=exif)
        assert read_header(io.BytesIO(data), "")[:2] == read_pixels(data, "", 99)[1] == size


def test_a_scan_in_sixteen_bits_of_grey_keeps_its_shade(tmp_path):
    picture = seven_from(tmp_path, saved(Image.new("I;16", (30, 50), 100 * 257), "PNG"))
    assert picture.get_at((5, 5)) == (100, 100, 100, 255)


@pytest.mark.filterwarnings("ignore")
@pytest.mark.parametrize("name", sorted(SAMPLES.keys() - {"drawing.svg"}))
def test_a_damaged_picture_is_read_or_refused(name):
    chance, refused = random.Random(1), 0
    for _ in range(60):
        data = patched(name, chance.randrange(min(60, len(SAMPLES[name]))), chance.randbytes(1))
        try:
            assert max(read_pixels(data, name, 20)[1]) <= 20
        except (Problem, *READ_ERRORS):
            refused += 1
    assert refused


def test_starting_the_game_does_not_load_pillow():
    script = "import sys, game.ui.run, game.ui.wiring; sys.exit('PIL' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", script], check=False).returncode == 0


def test_a_zip_with_an_unusual_compression_says_so(tmp_path):
    with pytest.raises(Problem, match="unzip it first"):
        load_pictures(read_deck(as_zip(tmp_path / "deck", plain_deck(), ZIP_BZIP2)))


def test_a_damaged_zip_loads_or_is_refused(tmp_path):
    path, chance = as_zip(tmp_path / "deck", plain_deck(), ZIP_STORED), random.Random(1)
    whole = path.read_bytes()
    for _ in range(100):
        damaged = bytearray(whole)
        damaged[-chance.randrange(1, chance.choice([80, len(whole)]))] = chance.randrange(256)
        path.write_bytes(damaged)
        try:
            assert len(load_pictures(read_deck(path))) == len(PACK)
        except Problem as problem:
            assert str(problem)


def test_a_deck_is_installed_as_previewed_at_its_median_size(tmp_path):
    home = Home.at(tmp_path / "home")
    files = plain_deck() | {"1C.png": png(46, 100), "back.png": png(20, 20), "../../7D.png": png()}
    reading = read_deck(as_zip(tmp_path / "Sarde", files))
    with ThreadPoolExecutor() as worker:
        draft = worker.submit(DeckDraft, reading).result()
    draft.exchange([SEVEN_OF_COINS], [Card(7, Suit.BATONS)])
    assert draft.install(OwnDecks(home)) == "Sarde"
    written = list(tmp_path.rglob("*.png"))
    assert {path.parent for path in written} == {home.decks / "Sarde"}
    installed = {path.stem: pygame.image.load(path) for path in written}
    assert set(installed) == {*map(str, PACK), "back"}
    assert {picture.size for picture in installed.values()} == {(6, 10)}
    assert installed["7D"].get_at((3, 5)) == (Suit.BATONS, 7, 0, 255)


def test_a_deck_that_the_first_release_imported_is_still_dealt():
    settings = Settings(deck="own", own_deck="Nonna")
    deck = deck_for(settings, catalogue()["escoba"], FIXTURES / "deck-v1")
    assert pygame.image.load(deck.back).get_at((60, 15))[:3] == (0x60, 0x20, 0x80)
    assert deck.ratio == pytest.approx(120 / 210)
