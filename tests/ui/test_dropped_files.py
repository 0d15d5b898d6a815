"""A dropped file is known by what it holds, under the name and wrapping that it came in."""

import shutil

from game.ui.scenes.setup.new_game import NewGameScene
from tests.storage.samples import FIXTURES
from tests.ui.tables import drop


def test_an_unpacked_backup_is_restored_and_not_taken_for_its_deck(launch, tmp_path):
    shutil.unpack_archive(FIXTURES / "backup-v1.zip", tmp_path / "unpacked")
    drop(pilot := launch(), tmp_path / "unpacked")
    assert "Matches: 13" in pilot.scene.text


def test_house_rules_under_any_name_and_an_archive_of_another_kind(launch, tmp_path):
    (tmp_path / "Sunday.txt").write_text("# Ours\ngame = escoba\n", encoding="utf-16")
    (tmp_path / "cards.7z").write_bytes(b"7z\xbc\xaf\x27\x1c\0\4")
    drop(pilot := launch(), tmp_path / "Sunday.txt")
    assert isinstance(pilot.scene, NewGameScene)
    assert [each.name for each in pilot.app.services.house_sets.all()] == ["Sunday"]
    drop(pilot, tmp_path / "cards.7z")
    pilot.wait_for_input()
    assert "Unpack it first" in pilot.scene.text
