import json

import pytest
from filelock import FileLock

from game.controller.services import Services
from game.model.saved import Player
from game.model.settings import GameChoice, Settings
from game.storage.files.atomic import write_atomically
from tests.storage.samples import FIXTURES, told

TEXT = (FIXTURES / "settings-v1.json").read_text(encoding="utf-8")


def opened(home, content: dict | bytes) -> Services:
    data = content if isinstance(content, bytes) else json.dumps(content).encode()
    write_atomically(home.settings_file, data)
    return Services(home)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_the_version_1_fixture_reads_however_it_was_saved(home, encoding):
    services = opened(home, TEXT.replace("\n", "\r\n").encode(encoding))
    players = (Player("Niccolò"), Player(level="expert"))
    assert told(services) == ""
    assert services.preferences.current() == Settings(
        language="it",
        volume=35,
        zoom=125,
        hints=False,
        window=(-8, 40, 1280, 800),
        last_game=GameChoice("scopa-italiana", 0, 16, players, {"napola": True}, "Nonna’s"),
    )


@pytest.mark.parametrize(
    ("key", "value"),
    [("volume", 101), ("volume", "loud"), ("muted", 2), ("window", [1]), ("last_game", None)],
)
def test_one_bad_setting_resets_only_itself_and_is_told_once(home, key, value):
    services = opened(home, {"version": 1, "felt": "wine", key: value})
    assert services.preferences.current() == Settings(felt="wine")
    assert key in told(services)
    assert told(Services(home)) == ""


def test_values_typed_by_hand_are_understood(home):
    services = opened(home, {"version": 1.0, "language": " IT", "volume": "35", "zoom": 125.0})
    assert (services.preferences.current(), told(services)) == (
        Settings(language="it", volume=35, zoom=125),
        "",
    )


def test_only_changes_are_written_and_unknown_keys_are_kept(home):
    services = opened(home, {"version": 1, "from_the_future": [1]})
    services.preferences.change(muted=True, volume=70)
    written = json.loads(home.settings_file.read_bytes())
    owner = services.household.current.id
    assert written == {"version": 1, "person": owner, "from_the_future": [1], "muted": True}


def test_a_setting_that_no_longer_exists_troubles_nobody(home):
    services = opened(home, {"version": 1, "quick_play_told": True, "volume": 35})
    assert (services.preferences.current(), told(services)) == (Settings(volume=35), "")


def test_a_stale_copy_does_not_undo_the_other_s_change(home):
    first, second = Services(home), Services(home)
    first.preferences.change(volume=1)
    second.preferences.change(felt="blue")
    assert Services(home).preferences.current() == Settings(volume=1, felt="blue")


@pytest.mark.parametrize(
    "ruin", [b"", b'{"volume": ', b"[]", b'{"a":' * 9999, b" " * 300_000], ids=len
)
def test_an_unreadable_file_is_kept_aside(home, ruin):
    services = opened(home, ruin)
    (kept,) = home.damaged.iterdir()
    assert (services.preferences.current(), kept.read_bytes()) == (Settings(), ruin)
    assert kept.name in told(services)
    assert told(Services(home)) == ""


def test_damage_while_running_loses_no_setting(home):
    services = opened(home, {"felt": "wine"})
    home.settings_file.write_bytes(b"?")
    services.preferences.change(volume=3)
    assert Services(home).preferences.current() == Settings(felt="wine", volume=3)


def test_a_newer_file_is_used_but_never_rewritten(home):
    data = b'{"version": 2, "volume": 5, "felt": "tartan"}'
    services = opened(home, data)
    services.preferences.change(muted=True)
    assert services.preferences.current() == Settings(volume=5, muted=True)
    assert told(services).count("newer version") == 1
    assert home.settings_file.read_bytes() == data


def test_text_that_cannot_be_drawn_is_dropped(home):
    services = opened(home, {"last_game": {"players": [{"name": "A\x00n\ud800na"}]}})
    assert services.preferences.current().last_game.players == (Player("Anna"),)


def test_a_change_refused_by_a_busy_lock_goes_with_the_next(home, monkeypatch):
    monkeypatch.setattr("game.storage.files.documents.LOCK_WAIT_SECONDS", 0)
    services = opened(home, {})
    with FileLock(home.settings_file.with_suffix(".lock")):
        services.preferences.change(volume=1)
    assert "busy" in str(services.disk_problem)
    services.preferences.change(muted=True)
    assert Services(home).preferences.current() == Settings(volume=1, muted=True)
