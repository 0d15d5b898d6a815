"""The names under which milestones are stored never change."""

from game.model.home import Home
from game.model.milestones import MilestoneKind
from game.storage.people.earned import EARNED_FOLDER, Earned

STORED = {
    "keepsake-first-win": MilestoneKind.KEEPSAKE.of("first-win"),
    "beaten-ciro": MilestoneKind.BEATEN.of("ciro"),
    "tour-garden-1-won": MilestoneKind.TABLE_WON.of("garden-1"),
    "tour-garden-1-unaided": MilestoneKind.TABLE_WON_UNAIDED.of("garden-1"),
    "tour-garden-1-well": MilestoneKind.TABLE_PLAYED_WELL.of("garden-1"),
    "tour-garden-1-passed": MilestoneKind.TABLE_PASSED.of("garden-1"),
    "set-piece-garden": MilestoneKind.SET_PIECE_WON.of("garden"),
    "read-postcard-garden": MilestoneKind.POSTCARD_READ.of("garden"),
    "heard-opening": MilestoneKind.CHAPTER_HEARD.of("opening"),
}


def test_every_kind_keeps_its_file_name_and_a_later_kind_is_left_alone(tmp_path):
    assert {each.kind for each in STORED.values()} == set(MilestoneKind)
    home = Home.at(tmp_path)
    earned = Earned(home, ["lea"])
    earned.keep(STORED.values())
    (home.folder_of("lea") / EARNED_FOLDER / "medal-gold").touch()
    assert earned.file_names() == {*STORED, "medal-gold"}
    assert earned.read() == set(STORED.values())
