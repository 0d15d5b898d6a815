"""A position set up from memory: what was not entered is averaged over, and never told as fact."""

from dataclasses import replace

import pytest

from game.coach.advice import Motive
from game.coach.hints import advise
from game.controller.activities import position_analysis
from game.controller.activities.play_out import PlayOut
from game.controller.activities.position_analysis import PositionAnalysis
from game.controller.activities.signals import ShowMemory
from game.controller.new_game.setup import Setup
from game.controller.position.draft import CardLocation, PositionDraft
from game.controller.position.guessing import guesses
from game.controller.position.verdict import ObstacleKind, judge
from game.engine.cards import PACK, SEVEN_OF_COINS, parse_cards, without
from game.i18n.advice import explain
from game.i18n.card_names import CardNames
from game.model.settings import GameChoice, Settings


@pytest.fixture(autouse=True)
def fewer_guesses(monkeypatch):
    monkeypatch.setattr(position_analysis, "_GUESSES", 12)


def drafted(hand, table, deal=None, **places):
    draft = PositionDraft()
    draft.follow(Setup(GameChoice(rules="scopa-italiana", target=11)))
    draft.setup.seat(2)
    draft.deal = deal
    for spot, cards in {"hand": hand, "table": table, **places}.items():
        for card in parse_cards(cards):
            draft.toggle(card, CardLocation[spot.upper()])
    return draft


def board_for(draft, state=None):
    known = draft.known()
    return PositionAnalysis(draft.match_from(state or judge(known)), known)


def weighed(board):
    return board.weigh(board.view).options


def guess_where(draft, *, seven_has_gone):
    found = guesses(draft.known(), 40)
    return next(e for e in found if (SEVEN_OF_COINS in e.board.gone) == seven_has_gone)


def test_the_seven_of_coins_has_gone_in_some_guesses_and_in_none_once_it_is_marked():
    def share(draft):
        found = guesses(draft.known(), 100)
        return sum(SEVEN_OF_COINS in each.board.gone for each in found) / len(found)

    assert 0.4 < share(drafted("3C 9B", "4S", 4)) < 0.9
    assert share(drafted("3C 9B", "4S", 4, out="7D")) == 0
    assert share(drafted("3C 9B", "4S", 4, gone="7D")) == 1


def test_the_guesses_differ_in_the_deal_the_dealer_and_the_last_capture():
    boards = [each.board for each in guesses(drafted("3C 9B", "4S 8D").known(), 40)]
    for name, count in {"deals_made": 6, "dealer": 2, "last_capturer": 2}.items():
        assert len({getattr(each, name) for each in boards}) == count


def test_the_advice_is_the_same_whether_or_not_the_guess_on_show_has_lost_the_seven():
    draft = drafted("3C 9B", "4S", 4)
    gone, out = (
        weighed(board_for(draft, guess_where(draft, seven_has_gone=each))) for each in (True, False)
    )
    assert gone == out
    laying_the_three = next(each for each in gone if each.move.card.value == 3)
    assert (laying_the_three.risk.motive, laying_the_three.risk.count) == (
        Motive.UNSEEN_CAN_SWEEP,
        4,
    )


def test_a_seven_of_coins_that_is_still_out_costs_more_than_one_that_has_gone():
    def cost(**places):
        values = {
            e.move.card.value: e.value for e in weighed(board_for(drafted(*position, **places)))
        }
        return values[9] - values[3]

    position = "3C 9B", "4S", 4
    assert cost(out="7D", gone="7C 7S 7B") > cost(gone="7C 7S 7B") > cost(gone="7D 7C 7S 7B")


def test_neither_the_table_nor_card_memory_shows_a_guess_as_a_fact():
    draft, heard = drafted("3C 9B", "4S", 4, out="1B", gone="2B"), []
    state = guess_where(draft, seven_has_gone=True)
    board = board_for(draft, state)
    board.start(heard.append)
    assert board.sight().board.piles == ((), ())
    next(each for each in board.controls() if each.command.name == "MEMORY").act()
    view = next(each.view for each in heard if isinstance(each, ShowMemory))
    assert view.unseen() == without(PACK, parse_cards("3C 9B 4S 2B"))
    assert board.guesswork(view) == without(view.unseen(), parse_cards("1B"))
    played_out = PlayOut(draft.match_from(state), draft.known(), Settings)
    assert SEVEN_OF_COINS in played_out.guesswork(state.view(0))
    assert "One guess" in played_out.heading().template


def test_a_position_that_is_all_entered_is_advised_on_like_any_other():
    draft = drafted("3C 9B 7D", "4S 1D 10C 8C", 0)
    draft.dealer = 1
    board = board_for(draft)
    assert weighed(board) == advise(board.view, 0)
    assert (board.caveat(), board.guesswork(board.view)) == (None, None)


def test_the_score_reaches_the_coach_only_if_it_is_entered():
    draft = drafted("3C 9B", "4S", 4)
    assert weighed(board_for(draft))[0].win is None
    chances = []
    for draft.scores in ({0: 10}, {1: 10}):
        chances.append(weighed(board_for(draft))[0].win)
    assert chances[0] > 0.8 > 0.2 > chances[1]
    draft.scores = {0: 11}
    assert judge(draft.known()).snag is ObstacleKind.MATCH_WAS_OVER


def test_too_many_cards_still_out_are_refused_and_just_enough_are_the_other_hand():
    known = drafted("3C", "4S", 5, out="7D 1B").known()
    assert (judge(known).snag, judge(known).most) == (ObstacleKind.TOO_MANY_OUT, 1)
    assert judge(replace(known, out=(SEVEN_OF_COINS,))).hands[1] == (SEVEN_OF_COINS,)


@pytest.mark.parametrize(
    ("places", "words", "ghost", "is_unsure"),
    [
        ({}, "up to 4 cards can sweep, if they are still out", "7D", True),
        ({"out": "7B", "gone": "7C"}, "up to 3 cards can sweep, if they", "7B", False),
        ({"out": "7B 7S", "gone": "7C 7D"}, "2 unseen cards can sweep", "7S", False),
    ],
)
def test_cards_are_counted_as_out_only_if_they_were_entered_so(places, words, ghost, is_unsure):
    options = weighed(board_for(drafted("3C 9B", "4S", 4, **places)))
    advice = next(each for each in options if each.move.card.value == 3)
    assert words in explain(advice, CardNames())
    assert (str(advice.fear.reply.card), advice.fear.is_unsure) == (ghost, is_unsure)
    if not places:
        assert not any("unseen" in explain(each, CardNames()) for each in options)


def test_a_sweep_that_is_only_guessed_has_no_card_under_a_pile():
    board = board_for(drafted("3C 9B", "", 4))
    assert any(board.view.board.sweeps) and not any(board.sight().board.sweeps)
