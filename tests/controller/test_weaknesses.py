"""Form says where a person's points go, and has something to practise for each kind."""

import sqlite3
from contextlib import closing
from dataclasses import replace
from datetime import timedelta

import msgspec
import pytest

from game.coach.faults import kind_of
from game.coach.form import FEWEST_ROUNDS
from game.coach.level_baselines import usual_share
from game.coach.review import Grade, review_move
from game.controller.album.contents import Reviewing, read_album
from game.controller.album.weaknesses import Weakness, own_mistakes, puzzles_on
from game.model.faults import Fault, Losses, MistakeKind
from game.model.home import Home
from game.model.progress import Mark, PuzzleProgress
from game.model.puzzles import book, view_to_move
from game.model.saved import Player
from game.storage.matches.archive import Archive
from game.storage.matches.archive_rows import Review, all_reviews
from game.storage.matches.index import encoded
from tests.storage.homes import opened
from tests.storage.samples import NOON, advanced, new_match

FAULTS = {
    "scopa": [
        (1, MistakeKind.OTHER, 3.0),
        (3, MistakeKind.COINS, 0.5),
        (5, MistakeKind.LEFT_SWEEP, 0.75),
    ],
    "escoba": [(1, MistakeKind.COINS, 0.5), (3, MistakeKind.COINS, 1.0)],
}


@pytest.fixture
def home(tmp_path):
    return Home.at(tmp_path)


def archive(home, *games):
    for seed, rules in enumerate(games, 1):
        saved = advanced(new_match(seed, rules, target=0), 36)
        players, ended = (Player(), *saved.players[1:]), NOON + timedelta(days=seed)
        Archive(home).add(replace(saved, players=players, updated=ended))


def found_in(home):
    return read_album(opened(home).history, review=Reviewing.LATEST).weaknesses


def with_known_faults(monkeypatch):
    def losses_in(record, *_):
        faults = tuple(Fault(0, *each) for each in FAULTS[record.rules.id])
        return Losses((sum(each.cost for each in faults),), faults)

    monkeypatch.setattr("game.coach.faults.losses_in", losses_in)


def test_points_are_summed_by_kind_and_by_game(home, monkeypatch):
    with_known_faults(monkeypatch)
    archive(home, "escoba", "scopa")
    found = found_in(home)
    kinds = [(each.kind, len(each.made), each.cost) for each in found.kinds]
    assert kinds == [
        (MistakeKind.COINS, 3, 2.0),
        (MistakeKind.LEFT_SWEEP, 1, 0.75),
        (MistakeKind.OTHER, 1, 3.0),
    ]
    games = [(each.rules, each.lost, each.costliest) for each in found.games]
    assert games == [("scopa", 4.25, MistakeKind.LEFT_SWEEP), ("escoba", 1.5, MistakeKind.COINS)]
    monkeypatch.setattr("game.coach.faults.losses_in", None)
    assert found_in(home) == found


def test_practice_puts_the_person_s_own_mistakes_of_that_kind(home):
    archive(home, "scopa-italiana")
    worst, own = found_in(home).kinds[0], opened(home).history
    moments = own_mistakes(own, worst)
    assert len(moments) == len(worst.made)
    for each in moments:
        view = each.state.view(0, each.totals)
        assert review_move(view, each.played).grade > Grade.FINE
        assert kind_of(view, each.played) is worst.kind
    Archive(home).files()[0].unlink()
    assert own_mistakes(own, worst) == []


def test_what_was_at_stake_reaches_form_and_a_round_with_none_is_left_out(home, monkeypatch):
    stakes = iter([0.0, *[9.0] * FEWEST_ROUNDS])
    monkeypatch.setattr(
        "game.coach.faults.losses_in", lambda *_: Losses((0.0,), at_stake=(next(stakes),))
    )
    archive(home, *["scopa"] * (FEWEST_ROUNDS + 1))
    rounds, form = read_album(opened(home).history, review=Reviewing.LATEST).form
    scopa = new_match(rules="scopa").match.record
    assert rounds == FEWEST_ROUNDS
    assert form.marks["casual"] == pytest.approx(
        3 * usual_share("casual", scopa.rules, scopa.seating)
    )


def test_a_wrong_move_in_a_puzzle_on_safe_tables_is_told_as_leaving_a_sweep():
    puzzle = next(each for each in book() if each.theme == "eleven")
    view = view_to_move(puzzle.start())
    wrong = [move for move in view.legal_moves() if move not in puzzle.solutions()]
    assert MistakeKind.LEFT_SWEEP in [kind_of(view, move) for move in wrong]


def test_every_kind_has_puzzles_and_the_solved_wait():
    by_kind = {kind: puzzles_on(Weakness(kind, ()), PuzzleProgress()) for kind in MistakeKind}
    assert all(by_kind.values())
    assert {p.theme for p in by_kind[MistakeKind.LAST_CAPTURE]} <= {"last-capture", "leftovers"}
    assert all("7D" in each.answers[0] for each in by_kind[MistakeKind.SEVEN_OF_COINS])
    first = by_kind[MistakeKind.PRIME][0]
    assert first not in puzzles_on(
        Weakness(MistakeKind.PRIME, ()), PuzzleProgress({first.id: Mark.SOLVED})
    )


def test_reviews_stored_without_their_mistakes_still_open(home, monkeypatch):
    with_known_faults(monkeypatch)
    archive(home, "scopa")
    found_in(home)
    (review,) = Archive(home).index.read(all_reviews)
    assert msgspec.json.decode(msgspec.json.encode(review), type=Review).faults
    assert msgspec.json.decode(b'["a", 1, 0, 1, [0.5]]', type=Review).points_lost == (0.5,)
    with closing(sqlite3.connect(home.index)) as db, db:
        db.execute("UPDATE reviews SET points_lost = ?", (encoded([2.5]),))
    found = found_in(home)
    assert (found.kinds, found.games[0].lost) == ([], 2.5)
