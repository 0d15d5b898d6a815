"""A round played with real cards, entered card by card."""

import json
from dataclasses import replace
from random import Random

import pytest

from game.cli.main import main
from game.coach import review
from game.controller.activities.analysis import Analysis
from game.controller.backup.backing_up import back_up
from game.controller.backup.restoring import restore_file
from game.controller.entering.editor import RoundEditor
from game.controller.entering.edits import Objection, Refused
from game.controller.new_game.setup import Setup
from game.controller.services import Services
from game.engine.cards import parse_card, parse_cards
from game.engine.match import play, start_match
from game.engine.moves import Move
from game.engine.replay import round_states
from game.engine.seating import Seating
from game.model.home import Home
from game.model.saved import Player
from game.model.settings import GameChoice
from game.problem import Problem
from game.rulesets.catalogue import catalogue
from game.storage.files import atomic
from game.storage.matches.save_file import decode, encode

TABLE = "1S 6B 3C 4D"


@pytest.fixture
def services(tmp_path):
    return Services(Home.at(tmp_path / "home"), seed=1)


def new_scribe(services, game="scopa-italiana", seating=None, *, stored=False, **house):
    setup = Setup(GameChoice(rules=game, target=11, house=house))
    seating = seating or setup.rule_set.seatings[0]
    setup.seat(seating.players, seating.teams)
    round_editor = RoundEditor.of_a_new_round(services.library, setup, Player("Léa"))
    return round_editor if stored else RoundEditor(round_editor.saved, lambda saved: None)


def pick(round_editor, cards):
    for card in parse_cards(cards):
        round_editor.pick(card)
    return round_editor


def refusal(round_editor, card):
    before = round_editor.saved
    with pytest.raises(Refused) as caught:
        pick(round_editor, card)
    assert round_editor.saved is before
    return caught.value.objection


def remember(round_editor, seat, cards):
    for card in cards:
        round_editor.holder = seat
        round_editor.pick(card)
    round_editor.holder = None


def moves_of(round_editor):
    return [" ".join(map(str, (move.card, *move.take))) for move in round_editor.course.moves]


def enter_at_random(round_editor, seed, moves=40):
    """Yields the real match after each card, as it is entered by someone who watched it."""
    record, chance = round_editor.record, Random(seed)
    real, _ = start_match(record.rules, record.seating, chance.getrandbits(60), record.first_dealer)
    for card in real.state.board.start_table:
        round_editor.pick(card)
    while not real.state.board.is_over and real.record.move_count < moves:
        for each in real.state.board.declarations:
            if each.deal == round_editor.turn.deal and not round_editor.cards_of(each.seat):
                remember(round_editor, each.seat, each.cards)
        move = chance.choice(real.state.legal_moves())
        has_a_choice = sum(each.card == move.card for each in real.state.legal_moves()) > 1
        round_editor.pick(move.card)
        assert bool(round_editor.captures) == has_a_choice
        if has_a_choice:
            round_editor.capture(move)
        real, _ = play(real, move)
        yield real


GAMES = [(game, {}) for game in catalogue()]
GAMES += [(game, {"must_capture": True}) for game in ("escoba", "scopone", "cirulla")]


@pytest.mark.parametrize(("game", "house"), GAMES)
def test_a_round_entered_to_its_end_is_the_round_that_was_played(services, game, house):
    seating = Random(game).choice(catalogue()[game].seatings)
    round_editor = new_scribe(services, game, seating, **house)
    for real in enter_at_random(round_editor, game):
        state = round_editor.saved.match.state
        assert round_editor.course.moves == real.record.rounds[0].moves
        for seat in filter(state.knows, range(seating.players)):
            assert set(state.hands[seat]) == set(real.state.hands[seat])
    ours, theirs = (each.results[0].lines for each in (round_editor.saved.match, real))
    assert [line.points for line in ours] == [line.points for line in theirs]
    assert round_editor.record.rounds[0].made_up == ()
    assert decode(encode(round_editor.saved)) == round_editor.saved


def test_an_impossible_card_is_refused_with_its_reason(services):
    round_editor = pick(new_scribe(services), "10D 10C")
    assert refusal(round_editor, "10S") is Objection.THROWN_IN
    pick(round_editor, "3C 4D 2S")
    assert refusal(round_editor, "3C") is Objection.WAS_DEALT_TO_THE_TABLE
    assert refusal(round_editor, "2S") is Objection.WAS_PLAYED
    remember(round_editor, 0, parse_cards("8B 8C"))
    assert refusal(round_editor, "8B") is Objection.IS_HELD
    pick(round_editor, "1B")
    assert refusal(round_editor, "9B") is Objection.NOT_IN_THE_HAND
    round_editor.holder = 0
    assert refusal(round_editor, "9B") is Objection.HAND_IS_FULL


def test_a_card_that_had_to_capture_cannot_have_been_held(services):
    round_editor = pick(new_scribe(services, must_capture=True), f"{TABLE} 2S 2C")
    assert round_editor.snag is None
    assert refusal(round_editor, "4B") is Objection.HAD_TO_CAPTURE


def test_a_capture_is_picked_card_by_card_and_a_wrong_one_is_refused(services):
    round_editor = pick(new_scribe(services), "1S 6B 3C 4D 2S 7D")
    assert len(round_editor.captures) == 3
    assert refusal(round_editor, "5B") is Objection.NOT_ON_THE_TABLE
    pick(round_editor, "4D")
    assert refusal(round_editor, "6B") is Objection.NO_SUCH_CAPTURE
    assert moves_of(pick(round_editor, "2S"))[-1] == "7D 1S 2S 4D"


def test_an_opening_sweep_and_a_declaration_follow_from_the_cards(services):
    round_editor = pick(new_scribe(services, "cirulla"), "1S 2S 3S 9S")
    assert (
        round_editor.board.sweep_counts[
            round_editor.board.seating.side_of(round_editor.board.dealer)
        ]
        == 1
    )
    assert not round_editor.board.declarations
    remember(round_editor, 1, parse_cards("5D 5C 7C"))
    assert [(each.seat, each.points, each.wild) for each in round_editor.news] == [(1, 10, 5)]


def test_a_slip_of_the_suit_is_mended_through_the_later_captures(services):
    round_editor = pick(new_scribe(services), f"{TABLE} 2S 7D 3C 10B 2C")
    round_editor.go_to(2)
    pick(round_editor, "3S")
    assert moves_of(round_editor) == ["2S", "7D 3S 4D", "10B", "2C 2S"]
    assert (round_editor.place, round_editor.altered) == (8, 0)


def test_later_cards_wait_for_a_capture_that_a_mended_slip_puts_in_doubt(services):
    round_editor = pick(new_scribe(services), "2S 5B 10C 10D 9S 8D 4B")
    before = moves_of(round_editor)
    assert before == ["9S", "8D", "4B"]
    round_editor.go_to(2)
    pick(round_editor, "3C")
    assert moves_of(round_editor) == ["9S", "8D 3C 5B", "4B"]
    assert round_editor.altered == 1
    round_editor.go_to(3)
    pick(round_editor, "6D")
    assert (moves_of(round_editor), len(round_editor.captures)) == (["9S 3C 6D", "8D", "4B"], 0)
    round_editor.go_to(0)
    pick(round_editor, "1B")
    assert (moves_of(round_editor), len(round_editor.captures), len(round_editor.entry.plays)) == (
        [],
        2,
        3,
    )
    reopened = RoundEditor(decode(encode(round_editor.saved)), lambda saved: None)
    assert moves_of(pick(reopened, "1B")) == ["9S 1B 3C 5B", "8D", "4B"]
    for _ in range(3):
        round_editor.undo()
    assert moves_of(round_editor) == before


def test_a_card_left_out_is_put_in_and_two_in_the_wrong_order_change_places(services):
    round_editor = pick(new_scribe(services), "10D 10C 9D 9C 2S 4B")
    round_editor.go_to(5)
    round_editor.inserts = True
    assert moves_of(pick(round_editor, "3B")) == ["2S", "3B", "4B"]
    round_editor.go_to(4)
    assert moves_of(pick(round_editor, "4B")) == ["4B", "3B", "2S"]
    round_editor.go_to(5)
    round_editor.remove()
    assert moves_of(round_editor) == ["4B", "2S"]


def test_the_terms_change_under_the_cards_unless_the_match_was_over(services):
    round_editor = pick(new_scribe(services), f"{TABLE} 2S")
    round_editor.terms.dealer, round_editor.terms.scores = 0, {1: 10}
    round_editor.follow_terms()
    assert round_editor.saved.match.state.board.played[0].seat == 1
    assert round_editor.saved.match.view(0).scores == (0, 10)
    round_editor.terms.scores[1] = 11
    with pytest.raises(Refused):
        round_editor.follow_terms()
    assert round_editor.record.head_start == (0, 10)


def test_no_move_is_judged_and_no_card_is_shown_from_a_hand_that_was_made_up(services, monkeypatch):
    round_editor = new_scribe(services)
    *_, real = enter_at_random(round_editor, 4, moves=9)
    remember(round_editor, 0, real.state.hands[0])
    made_up, views = set(round_editor.record.rounds[0].made_up), []
    for name in ("review_move", "expected_chance"):
        judge = getattr(review, name)
        spy = lambda view, *more, judge=judge: views.append(view) or judge(view, *more)  # noqa: E731
        monkeypatch.setattr(review, name, spy)
    found = review.review_round(round_editor.record, 0)
    assert [each.index for each in found.moves] == [0, 1, 2, 3, 4, 5, 6, 8]
    assert (len(found.curve(0)), len(found.curve(1))) == (10, 6)
    assert all(made_up.isdisjoint(view.hand) for view in views)
    board = Analysis(round_editor.saved, 1)
    board.go_to(7)
    assert (board.options, board.turn) == ([], None)
    assert board.sight().face_up[1] == (real.record.rounds[0].moves[7].card,)


def test_the_last_hidden_hand_is_known_by_elimination(services):
    round_editor = new_scribe(services)
    *_, real = enter_at_random(round_editor, 5, moves=31)
    assert not round_editor.saved.match.state.knows(1)
    remember(round_editor, 0, real.state.hands[0])
    state = round_states(round_editor.record, 0)[-1][0]
    assert state.knows(1)
    assert set(state.hands[1]) == set(real.state.hands[1])


def kept(services):
    return [each.read() for each in services.match_lists().entered()]


def test_every_card_is_kept_at_once_and_the_round_counts_for_nobody(services):
    round_editor = new_scribe(services, stored=True)
    assert kept(services) == []
    round_editor.terms.scores = {0: 10, 1: 10}
    round_editor.follow_terms()
    for _ in enter_at_random(round_editor, 1):
        assert kept(services) == [round_editor.saved]
    assert round_editor.saved.match.is_over
    home, person = services.home, services.household.current
    services.household.settle(person)
    document = json.loads(encode(round_editor.saved))
    document["players"][0]["person"] = person.id
    for folder in (home.saves, home.archive):  # put there by hand
        atomic.write_atomically(
            folder / f"{round_editor.saved.id}.scopa", json.dumps(document).encode()
        )
    again = Services(home)
    assert again.library.unfinished() == []
    again.histories.catch_up()
    assert not again.history.latest(1)
    assert kept(again) == [round_editor.saved]


def test_it_is_sent_backed_up_deleted_and_brought_back(services, tmp_path):
    saved = pick(new_scribe(services, stored=True), f"{TABLE} 2S").saved
    friend, other = (Services(Home.at(tmp_path / name)) for name in ("friend", "other"))
    services.library.export(saved, tmp_path / "round.scopa")
    back_up(services, tmp_path / "backup.zip")
    for _ in range(2):
        assert friend.library.open_file(tmp_path / "round.scopa").entry == saved.entry
        restore_file(other, tmp_path / "backup.zip", lambda share: None)
    assert kept(friend) == kept(other) == [saved]
    assert friend.library.unfinished() == []
    friend.library.delete(listed := friend.match_lists().entered()[0])
    assert kept(friend) == []
    friend.library.restore(friend.library.deleted()[0])
    assert kept(friend) == [listed.preview]
    friend.library.delete(listed)
    friend.library.restore(listed)
    assert kept(friend) == [saved]


def test_two_windows_on_one_round_keep_both_versions(services):
    first = pick(new_scribe(services, stored=True), TABLE)
    window = Services(services.home)
    pick(RoundEditor.of_a_kept_round(window.library, window.match_lists().entered()[0]), "2S")
    pick(first, "2B")
    assert {each.entry.plays for each in kept(services)} == {
        (Move(parse_card(card)),) for card in ("2S", "2B")
    }


def test_a_round_that_the_disk_refuses_is_held_and_written_later(services, monkeypatch):
    def refuse(path, data):
        raise OSError(28, "No space left on device")

    round_editor = new_scribe(services, stored=True)
    with monkeypatch.context() as patch:
        patch.setattr(atomic, "write_atomically", refuse)
        pick(round_editor, TABLE)
        assert services.disk_problem
        assert kept(services) == [round_editor.saved]
    services.retry_saving()
    assert not services.disk_problem
    assert kept(Services(services.home)) == [round_editor.saved]


@pytest.mark.parametrize(
    "entered",
    [
        {"table": ["1S", "1S"]},
        {"table": ["11S"]},
        {"table": ["10S", "10B", "10C"]},
        {"table": ["1S", "2S", "3S", "4S", "5S"]},
        {"plays": [{"card": "1S"}]},
    ],
)
def test_a_file_with_an_impossible_entry_is_refused(services, entered):
    document = json.loads(encode(new_scribe(services).saved)) | {"entered": entered}
    with pytest.raises(Problem, match="entered"):
        decode(json.dumps(document).encode())


def test_the_file_is_a_whole_match_to_a_version_that_knows_nothing_of_entries(services):
    saved = pick(new_scribe(services), f"{TABLE} 2S").saved
    document = json.loads(encode(saved))
    del document["entered"]
    recorded = decode(json.dumps(document).encode()).match.record.rounds[0]
    assert recorded == replace(saved.match.record.rounds[0], made_up=())


def test_the_score_before_the_round_reaches_the_review_and_the_board(services):
    chances = []
    for scores in ({0: 9}, {1: 9}):
        round_editor = pick(new_scribe(services), TABLE)
        round_editor.terms.scores = scores
        round_editor.follow_terms()
        remember(round_editor, 0, parse_cards("2S 9B 8D"))
        pick(round_editor, "2S")
        chances.append(review.review_round(round_editor.record, 0).moves[0].played.win)
    assert chances[0] > 0.8 > 0.2 > chances[1]
    assert Analysis(round_editor.saved, 0).view.scores == (0, 9)


def test_the_command_line_checks_an_entered_round_and_does_not_play_it_on(services, tmp_path):
    saved, path = pick(new_scribe(services), f"{TABLE} 2S").saved, tmp_path / "round.scopa"
    services.library.export(saved, path)
    assert main(["check", str(path)]) == 0
    assert main(["play", "--save", str(path)]) == 1
    assert decode(path.read_bytes()) == saved


def test_a_made_up_hand_declares_nothing(services):
    for table in ("8B 8D 2D 2B", "4B 8D 8B 4D"):  # where the first filling tried would
        round_editor = pick(new_scribe(services, "cirulla", Seating(4, 2)), table)
        assert round_editor.board.declarations == ()


@pytest.mark.parametrize("cards", ["1S", "1S 6B 3C", TABLE])
def test_a_table_that_is_partly_entered_opens_again(services, cards):
    saved = pick(new_scribe(services), cards).saved
    assert decode(encode(saved)) == saved


def test_a_remembered_hand_takes_cards_until_it_is_whole(services):
    round_editor = pick(new_scribe(services), TABLE)
    round_editor.holder = 0
    assert [pick(round_editor, card).holder for card in ("2S", "5S", "8S")] == [0, 0, None]
