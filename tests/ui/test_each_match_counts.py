import errno
import shutil

from game.ui.scenes.play.result import ResultDialog
from tests.storage.fake_disk import refusing_writes
from tests.storage.samples import REMOVES_AN_OPEN_FOLDER, advanced, in_archive, new_match
from tests.ui.tables import as_own, greedy, on_disk, on_screen, session_of, table_of

NEARLY_OVER = advanced(new_match(1, "scopa"), 32)


def at_the_last_sheet(launch):
    pilot = launch(settings={"speed": "none"})
    pilot.start(as_own(pilot, NEARLY_OVER))
    pilot.play_on(greedy, lambda: pilot.scene is not table_of(pilot))
    pilot.wait_for_input()
    return pilot


def test_closing_on_the_last_score_sheet_counts_the_match(launch):
    at_the_last_sheet(launch).quit()
    pilot = launch()
    assert pilot.scene.layer.find("continue") is None
    pilot.click("album", "tab:charts")
    pilot.wait_until(lambda: "Rounds played: 1" in on_screen(pilot))


def test_the_last_sheet_and_the_result_follow_the_archiving(launch, home):
    pilot = at_the_last_sheet(launch)
    assert len(in_archive(home)) == 1
    assert not isinstance(pilot.scene, ResultDialog)
    pilot.click(pilot.scene.first_focus)
    assert isinstance(pilot.scene, ResultDialog)


@REMOVES_AN_OPEN_FOLDER
def test_quitting_writes_a_match_whose_folder_has_vanished(launch, home):
    pilot = launch()
    pilot.start(NEARLY_OVER)
    match = session_of(pilot).match
    shutil.rmtree(home.root)
    pilot.quit()
    assert [each.match for each in on_disk(pilot)] == [match]


def test_a_match_that_was_never_saved_can_be_brought_back(launch):
    pilot = launch()
    with refusing_writes(errno.ENOSPC):
        pilot.start(NEARLY_OVER)
        pilot.click("menu", "home", "matches", "delete:0", "undelete", "open:0")
        assert session_of(pilot).match == NEARLY_OVER.match
