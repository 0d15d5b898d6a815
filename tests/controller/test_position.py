"""A position set up from memory."""

from dataclasses import replace
from random import Random

import pytest

from game.controller.new_game.setup import Setup
from game.controller.position.draft import CardLocation, PositionDraft
from game.controller.position.known import KnownPosition
from game.controller.position.verdict import Obstacle, ObstacleKind, judge
from game.engine.cards import PACK, parse_card, parse_cards, without
from game.engine.match import play, start_match
from game.engine.seating import Seating
from game.engine.state import State
from game.model.saved import Player
from game.model.settings import GameChoice
from game.rulesets.catalogue import catalogue


def own_turns(rules, seating, chance):
    match, _ = start_match(
        rules, seating, chance.getrandbits(60), chance.randrange(seating.players)
    )
    while not match.state.board.is_over:
        if match.state.board.to_move == 0:
            yield match.state
        match, _ = play(match, chance.choice(match.state.legal_moves()))


def known(hand, table, game="scopa-italiana", **more):
    rule_set = catalogue()[game]
    return KnownPosition(
        rule_set.rules, rule_set.seatings[0], *map(parse_cards, (hand, table)), **more
    )


@pytest.mark.parametrize("game", catalogue())
def test_any_hand_and_table_from_play_are_accepted_with_nothing_else(game):
    rule_set, chance = catalogue()[game], Random(game)
    for seating in rule_set.seatings:
        for real in own_turns(rule_set.rules, seating, chance):
            state = judge(KnownPosition(rule_set.rules, seating, real.hands[0], real.board.table))
            assert isinstance(state, State), (seating, real.hands[0], real.board.table)
            assert state.board.to_move == 0
            assert set(state.legal_moves()) == set(real.legal_moves()) or real.board.wild
            assert sorted(sum(state.hands, state.stock + state.board.gone)) == sorted(PACK)


@pytest.mark.parametrize("game", catalogue())
def test_whatever_else_is_remembered_is_kept(game):
    rule_set, chance = catalogue()[game], Random(game)
    seating = chance.choice(rule_set.seatings)
    for real in own_turns(rule_set.rules, seating, chance):
        board = real.board
        taken = {side: pile[: chance.randint(0, 20)] for side, pile in enumerate(board.piles)}
        gone = without(sum(board.piles, ()), sum(taken.values(), ()))[::2]
        entered = KnownPosition(rule_set.rules, seating, real.hands[0], board.table, gone, taken)
        entered = replace(entered, sweeps=dict(enumerate(board.sweep_counts)), dealer=board.dealer)
        state = judge(
            replace(entered, deal=board.deals_made - 1, last_capturer=board.last_capturer)
        )
        assert isinstance(state, State), entered
        for name in ("hand_sizes", "stock_size", "sweep_counts", "last_capturer", "dealer"):
            assert getattr(state.board, name) == getattr(board, name)
        assert all(set(taken[side]) <= set(pile) for side, pile in enumerate(state.board.piles))
        assert set(gone) <= set(state.board.gone)


def test_the_guess_is_the_earliest_and_does_not_hang_on_the_order_of_entry():
    assert judge(known("7D 3C 1S", "4S 10B 2D 9C")).board.piles == ((), ())
    one, other = judge(known("7D 3C", "4S 9C", deal=4)), judge(known("3C 7D", "9C 4S", deal=4))
    assert one.board.deals_made == 5
    assert (one.board.piles, one.hands, one.stock) == (other.board.piles, other.hands, other.stock)


def test_a_wild_seven_has_the_value_entered_or_one_that_the_table_needs():
    assert judge(known("7C 9D", "10S", "cirulla", wild=9)).board.wild == 9
    table = "7C 7D 7S 9D 9S"
    assert judge(known("2D", table, "cirulla", wild=7)).snag is ObstacleKind.WOULD_HAVE_TAKEN
    assert judge(known("2D", table, "cirulla")).board.wild not in (None, 7)


def test_a_hidden_hand_declares_itself_only_when_no_other_is_left():
    assert not any(judge(known("9D 8S 6B", str(card), "cirulla")).board.wild for card in PACK[:8])
    hand, table, theirs = "9D 8S 6B", "10S", parse_cards("5D 5C 5S")
    gone = without(PACK, parse_cards(f"{hand} {table}") + theirs)
    assert set(judge(known(hand, table, "cirulla", gone=gone)).board.face_up(1)) == set(theirs)


OPENING = {"deal": 0, "dealer": 1}


@pytest.mark.parametrize(
    ("entered", "snag", "cards"),
    [
        (known("", "4S"), ObstacleKind.NO_HAND, ""),
        (known("1D 2D 3D 4D", "4S"), ObstacleKind.HAND_TOO_BIG, "1D 2D 3D 4D"),
        (known("1D", "4S 4B 2D 2C 6S"), ObstacleKind.WOULD_HAVE_TAKEN, "2C 2D"),
        (
            known("1D 2D 3D", "4S 5S 6S 7S 8S", **OPENING),
            ObstacleKind.TOO_MANY_GONE,
            "4S 5S 6S 7S 8S",
        ),
        (known("1D 2D 3D", "10S 10B 10C 4S", **OPENING), ObstacleKind.THROWN_IN, "10S 10B 10C 4S"),
        (
            known("1D 2D 3D", "1S 2S 3S 9S", "escoba-espanola", **OPENING),
            ObstacleKind.OPENING_NOT_TAKEN,
            "1S 2S 3S 9S",
        ),
        (known("1D 2D", "", sweeps={0: 0, 1: 0}, deal=0), ObstacleKind.SWEEPS, ""),
        (known("1D 2D", "", last_capturer=0, deal=0), ObstacleKind.LAST_CAPTURE, ""),
        (known("7C 9D", "10S", "cirulla", wild=4, deal=0), ObstacleKind.WILD, "7C"),
        (
            known("1D 2D 3D", "4S 5S 6S", deal=0, taken={0: parse_cards("9S 9B")}),
            ObstacleKind.PILE,
            "9S 9B",
        ),
        (
            known("1D 2D 3D", "4S 5S 6S", deal=0, gone=parse_cards("9S 8B")),
            ObstacleKind.NOT_CAPTURES,
            "9S 8B",
        ),
        (known("1D 2D 3D", "4S 5S", **OPENING), ObstacleKind.DEALER, ""),
    ],
)
def test_what_cannot_be_is_explained_with_its_cards(entered, snag, cards):
    obstacle = judge(entered)
    assert isinstance(obstacle, Obstacle)
    assert (obstacle.snag, obstacle.cards) == (snag, parse_cards(cards))


def test_a_card_is_in_one_place_and_a_second_pick_takes_it_back():
    draft, card = PositionDraft(), parse_card("7D")
    draft.toggle(card, CardLocation.HAND)
    draft.toggle(card, 0)
    assert (draft.known().hand, draft.known().taken) == ((), {0: (card,)})
    draft.toggle(card, 0)
    assert draft.is_empty


def test_fewer_players_set_entries_aside_and_more_bring_them_back():
    draft, card = PositionDraft(), parse_card("7D")
    draft.setup.seat(6, 0)
    draft.toggle(card, 5)
    draft.dealer = draft.last_capturer = 5
    before = draft.known()
    draft.setup.seat(2)
    assert draft.known() == KnownPosition(before.rules, Seating(2), gone=(card,))
    draft.setup.seat(6, 0)
    assert draft.known() == before


def test_the_computer_plays_at_the_level_of_the_last_match_and_the_game_stays_as_chosen():
    draft = PositionDraft()
    for game, level in (("escoba", "gentle"), ("scopa", "expert")):
        draft.follow(Setup(GameChoice(rules=game, players=(Player("Zoë"), Player(level=level)))))
        assert [(each.level, each.name)[not each.level] for each in draft.players] == ["Zoë", level]
    assert draft.known().rules.id == "escoba"
