"""Files as other programs leave them read like the game's own, or the message names the cause."""

import re
import shutil
import unicodedata
import zipfile

import pytest

from game.controller.own_decks import decode_pictures
from game.problem import Problem
from game.storage.backup import is_backup, opened_backup, write_backup
from game.storage.decks.reading import read_deck
from game.storage.files.documents import decode_document
from game.storage.house.house_file import decode_house_rules
from game.storage.house.store import HouseRuleStore
from game.storage.matches.save_file import decode, encode
from game.storage.settings import SETTINGS
from tests.storage.decks.samples import as_folder, as_zip, plain_deck, png
from tests.storage.samples import file_of, new_match, shelve, told

RULES = "house-rules/L’été.toml"
FILES = {
    "aided/0123": b"",
    **{f"decks/Mémé/{number}.png": png(colour=(number, 0, 0)) for number in range(20)},
    RULES: 'name = "L’été"\ngame = "escoba"\n'.encode(),
}


@pytest.fixture
def members(tmp_path):
    write_backup(tmp_path / "own.zip", FILES.items())
    with zipfile.ZipFile(tmp_path / "own.zip") as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def contents(path):
    with opened_backup(path) as backup:
        list(backup.check())
        return {name: backup.read(name) for name in backup.names}


def pictures(path):
    return decode_pictures(read_deck(path), lambda *_: None)


def zipped(path, members, spell):
    """With each name as the bytes that `spell` gives, not marked as UTF-8."""
    names = {spell(name): name for name in members}
    stand_ins = {f"{number:_<{len(name)}}": name for number, name in enumerate(names)}
    path = as_zip(path, {key: members[names[name]] for key, name in stand_ins.items()})
    data = path.read_bytes()
    for key, name in reversed(stand_ins.items()):
        data = data.replace(key.encode(), name)
    path.write_bytes(data)
    return path


@pytest.mark.parametrize(
    "spell",
    [
        pytest.param(lambda name: f"a/{unicodedata.normalize('NFD', name)}".encode(), id="mac"),
        pytest.param(lambda name: name.replace("’", "'").encode("cp850"), id="explorer"),
        pytest.param(lambda name: name.replace("/", "\\").encode(), id="powershell"),
        pytest.param(lambda name: name.removeprefix("scopa-backup/").encode(), id="no-folder"),
    ],
)
def test_a_backup_may_be_zipped_again(members, tmp_path, spell):
    extras = {"__MACOSX/._scopa-backup.json": b"?", "scopa-backup/.DS_Store": b"?"}
    path = zipped(tmp_path / "again", members | extras, spell)
    assert is_backup(path)
    assert contents(path) == FILES


@pytest.mark.parametrize("chosen", ["", "scopa-backup", "scopa-backup/scopa-backup.json"])
def test_a_backup_may_be_unpacked(members, tmp_path, chosen):
    path = as_folder(tmp_path / "unpacked", members) / chosen
    assert is_backup(path)
    assert contents(path) == FILES


def test_pictures_beside_an_unpacked_backup_are_a_deck(members, tmp_path):
    assert not is_backup(as_folder(tmp_path / "downloads", members | plain_deck()))


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_a_backup_s_texts_may_be_saved_again_and_its_empty_files_left_out(
    members, tmp_path, encoding
):
    for name in (f"scopa-backup/{RULES}", "scopa-backup/scopa-backup.json"):
        members[name] = members[name].decode().replace("\n", "\r\n").encode(encoding)
    del members["scopa-backup/aided/0123"]
    assert contents(as_zip(tmp_path / "again", members)) == FILES


def with_a_password(path):
    data = bytearray(path.read_bytes())
    for at in range(len(data)):
        if data.startswith(b"PK\1\2", at):
            data[at + 8] |= 1
    path.write_bytes(data)


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        (with_a_password, "password"),
        (lambda path: path.write_bytes(b""), "is empty"),
        (lambda path: path.write_bytes(path.read_bytes()[:900]), "cut short"),
        (lambda path: path.write_bytes(b"7z\xbc\xaf\x27\x1c\0\4"), "Unpack it first"),
        (
            lambda path: shutil.move(as_zip(path, {"scopa-backup.zip": path.read_bytes()}), path),
            "Unpack it first",
        ),
    ],
)
def test_a_zip_that_cannot_be_read_says_why(members, tmp_path, change, cause):
    for files, read in (members, contents), (plain_deck(), pictures):
        change(path := as_zip(tmp_path / "sent", files))
        with pytest.raises(Problem, match=cause):
            read(path)


def test_damage_under_7_zip_s_own_method_is_named(members, tmp_path):
    path = as_zip(tmp_path / "again", members, zipfile.ZIP_LZMA)
    data = path.read_bytes()
    at = data.index(RULES.encode()) + len(RULES.encode()) + 4
    path.write_bytes(data[:at] + b"\xff" * 8 + data[at + 8 :])
    with pytest.raises(Problem, match=RULES):
        contents(path)


@pytest.mark.parametrize("form", ["\ufeff\ufeff{}", "{}\0\0\0", "{}\x1a"])
def test_marks_and_padding_round_a_text_are_not_damage(form):
    saved = new_match()
    assert decode(form.format(encode(saved).decode()).encode()) == saved
    read = decode_document(form.format('{"volume": 9}').encode(), SETTINGS)
    assert (read.value, read.fault) == ({"volume": 9}, None)


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        (lambda data: bytes(len(data)), "The file is empty."),
        (lambda data: b"// Sunday\n" + data, "begins with “// Sunday”"),
        (lambda data: data.replace(b'"version": 2,', b'"version": 2'), "JSON at line 4"),
        (lambda data: data.replace(b'"target"', b'"targit"'), "“targit”: it is damaged, or"),
    ],
)
def test_a_save_found_damaged_is_reported_with_the_cause(home, store, change, cause):
    shelve(home, saved := new_match())
    file_of(home, saved).write_bytes(change(encode(saved)))
    store.unfinished()
    assert cause in told(store)


def test_house_rules_that_notepad_named_are_listed(home):
    as_folder(home.house_rules, {"Sunday.toml.txt": b"game = escoba"})
    assert [each.name for each in HouseRuleStore(home).all()] == ["Sunday"]


@pytest.mark.parametrize("name", ["“Table #1”", "« Table #1 » # ours"])
def test_a_name_in_curly_quotes_keeps_its_number_sign(name):
    assert decode_house_rules(f"game = escoba\nname = {name}".encode(), "").name == "Table #1"


def test_house_rules_that_end_in_zeros_are_not_taken_for_whole():
    with pytest.raises(Problem, match="cut short"):
        decode_house_rules(b"game = escoba\n# The targ" + bytes(30), "")


@pytest.mark.parametrize("level", [b'""', b'" "'])
def test_a_blank_level_is_refused_as_neither_a_person_s_nor_a_computer_s(level):
    with pytest.raises(Problem, match=r"players\[0\].level"):
        decode(re.sub(rb'"level": [^,]*', b'"level": ' + level, encode(new_match()), count=1))
