"""The third star needs unaided play, except in the matches that 1.0.0 decided."""

import json
import shutil
import sqlite3
from contextlib import closing
from datetime import UTC, datetime, timedelta

import pytest

from game.cli.main import main
from game.coach.level_baselines import usual_loss
from game.controller.services import Services
from game.controller.tour.progress import Star, review_afresh, reviewed_progress
from game.model.faults import Losses
from game.model.home import Home
from game.model.tour import tables
from game.storage.matches.save_file import decode, encode
from tests.controller.activities.onlooker import english
from tests.tour.travelling import play_table, progress_of, review_finds, rewards_of, rigged

FIRST = next(iter(tables().values()))
WON_AND_WELL = [Star.WON, Star.PLAYED_WELL]


@pytest.fixture
def services(tmp_path, monkeypatch):
    monkeypatch.setenv("SCOPA_HOME", str(tmp_path / "home"))
    monkeypatch.setattr("os.fsync", lambda file: None)
    review_finds(monkeypatch, 0.0)
    return Services(Home.at(tmp_path / "home"), seed=1)


def as_an_older_release_wrote(data, days=0):
    document = json.loads(data)
    del document["own_merit"]
    document["updated"] = (datetime.now(UTC) + timedelta(days=days)).isoformat()
    return json.dumps(document).encode()


def with_an_old_aided_win(services, days=0):
    """Never reviewed, and with no star written down."""
    play_table(services, FIRST, aided=True)
    (file,) = services.home.archive.iterdir()
    file.write_bytes(as_an_older_release_wrote(file.read_bytes(), days))
    services.home.index.unlink()
    return Services(services.home)


def stars(home):
    return progress_of(Services(home)).stars_at(FIRST)


def notes(rewards):
    return " ".join(map(english, rewards.notes))


def test_perfect_play_with_an_aid_earns_only_the_win_and_is_told_why(services):
    rewards = rewards_of(services, play_table(services, FIRST, aided=True))
    assert [each.subject for each in rewards.prizes] == stars(services.home) == [Star.WON]
    assert "no aid" in notes(rewards)
    rewards = rewards_of(services, play_table(services, FIRST))
    assert [each.subject for each in rewards.prizes] == [Star.UNAIDED, Star.PLAYED_WELL]
    assert notes(rewards) == "No mistakes!"


def test_a_review_made_for_the_album_gives_an_aided_match_no_star(services):
    play_table(services, FIRST, to_win=False, aided=True)
    services.histories.catch_up()
    services.history.review(services.history.on_tour())
    assert services.history.on_tour()[0].points_lost
    assert stars(services.home) == []


def test_a_star_that_rests_on_an_earlier_coachs_review_stays(services, monkeypatch):
    play_table(services, FIRST)
    services.histories.catch_up()
    with monkeypatch.context() as earlier:
        earlier.setattr("game.controller.matches.history.COACH_VERSION", 1)
        services.history.review(services.history.latest(1))
    review_finds(monkeypatch, 9.0)
    (played,) = services.history.latest(1)
    review_afresh(services.history, [played], lambda share: None, lambda: False)
    assert (played.points_lost, services.history.latest(1)[0].points_lost[0]) == (None, 9.0)
    assert Star.PLAYED_WELL in stars(services.home)


@pytest.mark.parametrize("days", [-4000, 4000])
def test_an_older_releases_match_keeps_its_star_whatever_its_date(services, days):
    home = with_an_old_aided_win(services, days).home
    assert stars(home) == WON_AND_WELL
    home.index.unlink()
    shutil.rmtree(next(home.root.rglob("earned-v1")))
    assert stars(home) == WON_AND_WELL


def test_an_older_releases_match_still_has_to_be_played_well(services, monkeypatch):
    review_finds(monkeypatch, FIRST.allowed_loss + 0.1)
    assert stars(with_an_old_aided_win(services).home) == [Star.WON]


@pytest.mark.parametrize(("is_old", "expected"), [(True, WON_AND_WELL), (False, [Star.WON])])
def test_a_backup_says_which_rule_a_match_was_played_under(
    services, tmp_path, monkeypatch, is_old, expected
):
    with_an_old_aided_win(services) if is_old else play_table(services, FIRST, aided=True)
    assert main(["backup", str(tmp_path / "all.zip")]) == 0
    monkeypatch.setenv("SCOPA_HOME", str(tmp_path / "new"))
    assert main(["restore", str(tmp_path / "all.zip")]) == 0
    assert stars(Home.at(tmp_path / "new")) == expected


def test_an_older_releases_star_comes_back_when_a_merge_is_undone(services):
    services = with_an_old_aided_win(services)
    owner, other = services.household.current, services.household.add("Léa")

    def stars_of(person):
        services.household.switch(person.id)
        return progress_of(services).stars_at(FIRST)

    services.transfers.merge(owner, other)
    assert stars_of(other) == WON_AND_WELL
    services.transfers.undo(services.household.ownership.transfers[-1])
    assert (stars_of(owner), stars_of(other)) == (WON_AND_WELL, [])


def test_an_index_made_before_the_rule_needs_no_rebuilding(services):
    """An older match's summary names neither new field, so the rows stored for it stay true."""
    home = with_an_old_aided_win(services).home
    stars(home)
    with closing(sqlite3.connect(home.index)) as db:
        ((blob,),) = db.execute("SELECT summary FROM endings")
    summary = json.loads(blob[4:])
    assert "own_merit" not in summary
    assert not any("deeds" in seat for seat in summary["seats"])


def test_an_older_releases_match_that_is_decided_now_follows_the_new_rule(services):
    begun = services.library.open(services.person_tour().start(FIRST))
    begun.mark_aided()
    services.library.close(begun)
    (file,) = services.home.saves.glob("*.scopa")
    file.write_bytes(as_an_older_release_wrote(file.read_bytes()))
    session = services.library.open(old := decode(file.read_bytes()))
    assert not (session.saved.own_merit or decode(encode(old)).own_merit)
    while not session.match.is_over:
        if session.to_move is None:
            session.deal_next_round()
        else:
            session.play(rigged(session.match.view(session.to_move)))
    assert stars(services.home) == [Star.WON]


def test_a_star_that_awaits_its_review_is_found(services, monkeypatch):
    monkeypatch.setattr(
        "game.coach.faults.losses_in",
        lambda _record, rounds, _seat, cancelled: Losses((9.0 * cancelled(),) * len(rounds)),
    )
    play_table(services, FIRST)
    services.histories.catch_up()
    assert Star.PLAYED_WELL in reviewed_progress(services.history).stars_at(FIRST)


@pytest.mark.parametrize("table", tables().values(), ids=lambda table: table.id)
def test_a_table_allows_what_expert_loses(table):
    assert table.allowed_loss >= round(usual_loss("expert", table.rules, table.seating), 1)
