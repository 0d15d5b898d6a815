"""Statistics from the archive."""

import statistics as maths
from dataclasses import replace
from datetime import timedelta
from itertools import count

import pytest

from game.coach.review import Cancelled
from game.controller.album import contents
from game.controller.album.statistics import ResultRow
from game.controller.matches import history
from game.engine.cards import Suit
from game.engine.match import start_match
from game.engine.replay import round_states
from game.engine.seating import Seating
from game.model.faults import Losses
from game.model.home import Home
from game.model.saved import Player
from game.storage.matches.archive import Archive
from game.storage.matches.summarise import COINS, share_dealt, summarise
from tests.controller.albums import charts_of
from tests.engine.positions import TWO, rules_of
from tests.storage.samples import NOON, advanced, new_match

PERSON = Player()


def played(seed, *levels, rules="scopa", seating=TWO, aided=False):
    saved = advanced(new_match(seed, rules, seating), 10_000)
    players = tuple(Player(level=level) for level in levels or (None, "casual"))
    return replace(saved, players=players, aided=aided, updated=NOON + timedelta(days=seed))


@pytest.fixture
def home(tmp_path):
    return Home.at(tmp_path)


@pytest.fixture
def reviewed(monkeypatch):
    """The deal codes of the rounds reviewed. Each loses as many points as its code."""
    codes = []

    def losses_in(record, rounds, seat, cancelled):
        if cancelled():
            raise Cancelled
        codes.extend(record.deal_code for _ in rounds)
        return Losses((float(record.deal_code),) * len(rounds))

    monkeypatch.setattr("game.coach.faults.losses_in", losses_in)
    return codes


def archive(home, *matches):
    for saved in matches:
        Archive(home).add(saved)


def test_an_empty_archive(home):
    found = charts_of(home)
    assert (found.results, found.rounds, found.points_lost) == ([], 0, [])
    assert found.dealt.sevens.person.deviation == 0


def test_results_count_one_person_against_the_strongest_opponent(home):
    drawn = next(seed for seed in count(30) if len(played(seed).match.winners) == 2)
    alone = [played(seed, "expert", None) for seed in (*range(11), drawn)]
    team = played(20, None, "beginner", "master", "casual", seating=Seating(4, 2), aided=True)
    archive(home, *alone, team, shared := played(21, None, None), played(22, "casual", "casual"))
    (home.archive / "damaged.scopa").write_text("{")
    found = charts_of(home, review=False)
    winners = [saved.match.winners for saved in alone]
    counts = [winners.count(each) for each in [(1,), (0, 1), (0,)]]
    assert all(counts)
    assert found.results[1] == ResultRow("scopa", "expert", False, 12, *counts)
    assert (found.results[0].level, found.results[0].aided) == ("casual", True)
    assert found.matches == found.rounds == 14  # the shared one too
    sweeps = [saved.match.state.board.sweep_counts for saved in alone]
    sweeps += [each.match.state.board.sweep_counts[::-1] for each in (team, shared)]
    assert [found.sweeps_against, found.sweeps_for] == list(map(sum, zip(*sweeps, strict=True)))


@pytest.mark.parametrize("players", [2, 3, 5])
def test_the_cards_counted_are_those_that_the_person_played(players):
    levels = ["casual", None, *["casual"] * (players - 2)]
    saved = played(3, *levels, rules="scopa-italiana", seating=Seating(players))
    record = saved.match.record
    boards = [round_states(record, index)[-1][0].board for index in range(len(record.rounds))]
    coins = [e.seat for board in boards for e in board.played if e.move.card.suit is Suit.COINS]
    share = summarise(saved).seats[1].draw.coins
    assert (share.to_person, share.in_hands) == (coins.count(1), len(coins))


def test_chance_predicts_the_mean_and_spread_where_tables_are_thrown_in():
    records = (start_match(rules_of("cirulla"), Seating(3), code)[0].record for code in range(1500))
    shares = [share_dealt(record, 0, COINS) for record in records]
    scores = [(each.to_person - each.expected) / each.variance**0.5 for each in shares]
    assert abs(maths.fmean(scores)) < 3 / len(scores) ** 0.5
    assert maths.stdev(scores) == pytest.approx(1, abs=0.06)


def test_packs_played_again_are_counted_as_dealt_once(home):
    archive(home, played(1))
    once = charts_of(home, review=False)
    archive(home, replace(played(1), id="f" * 32, thinker_seed=5))
    twice = charts_of(home, review=False)
    assert (twice.matches, twice.dealt) == (2, once.dealt)


def test_only_recent_matches_are_reviewed_and_each_once(home, reviewed, monkeypatch):
    monkeypatch.setattr(contents, "MATCHES_REVIEWED", 2)
    archive(home, *map(played, [1, 2, 3]))
    assert charts_of(home, review=False).points_lost == reviewed == []
    charts_of(home)
    archive(home, played(4))
    shares = []
    found = charts_of(home, shares.append)
    assert reviewed == [3, 2, 4]
    assert found.points_lost == [(NOON + timedelta(days=day), day) for day in (2, 3, 4)]
    assert shares == sorted(shares) and shares[-1] == 1

    monkeypatch.setattr(history, "read_match", None)
    assert charts_of(home) == found


def test_cancelling_keeps_the_work_done(home, reviewed):
    archive(home, *map(played, [1, 2]))
    with pytest.raises(Cancelled):
        charts_of(home, cancelled=lambda: bool(reviewed))
    charts_of(home)
    assert reviewed == [2, 1]


def test_the_index_is_disposable_and_follows_the_archive(home, reviewed):
    archive(home, *map(played, [1, 2]))
    found = charts_of(home)
    home.index.write_bytes(home.index.read_bytes().replace(b"casual", b"master"))
    assert charts_of(home) == found
    Archive(home).files()[-1].unlink()
    assert charts_of(home).matches == 1
    home.index.unlink()
    home.index.mkdir()
    assert charts_of(home).matches == 1


def test_a_real_review_finds_that_random_play_loses_points(home):
    archive(home, played(1, None, *["casual"] * 5, seating=Seating(6)))
    [(_, lost)] = charts_of(home).points_lost
    assert lost > 0
