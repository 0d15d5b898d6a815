"""The guesses at hidden hands. These look inside the plain kernel."""

from collections import Counter

from game.ai.kernel import entry
from game.ai.kernel.parameters import Parameters
from game.ai.kernel.search import Search, study_the_deal
from game.ai.kernel.worlds import next_world, settle_worlds
from game.ai.plan import Plan
from game.ai.profiles import profile_for
from game.engine.opening import declaration_of
from game.engine.position import name_position, parse_position
from tests.ai.rounds import view_of
from tests.engine.positions import TWO, after_moves, opening, rules_of


def guessed_hands(state, worlds):
    """The dealer's guesses at the leader's hidden cards."""
    view = view_of(state)
    rules, seating = view.board.rules, view.board.seating
    search = Search(Parameters(rules, seating), 1, 0)
    entry.load_view(search, view, 0)
    entry.load_profile(search, profile_for(rules, seating, entry))
    entry.load_plan(search, Plan(worlds, work_limit=1e9))
    study_the_deal(search)
    settle_worlds(search.worlds, search.root)
    for _ in range(worlds):
        next_world(search.worlds, search.root)
        hand = entry.cards_in(search.worlds.guesses[0])
        assert set(hand) <= set(view.unseen())
        yield hand


def values_guessed(**house):
    """After the leader has left a nine and the seven of coins where they lay."""
    state = opening(rules_of("scopa-italiana", **house), "7D 9B 9S 10B", "2S 4S 5S", "1 3 6")
    hands = guessed_hands(after_moves(state, "2S"), 3000)
    return Counter(card.value for hand in hands for card in hand)


def test_a_capture_passed_over_is_unlikely_but_not_impossible():
    guessed = values_guessed()
    assert 0 < guessed[7] < guessed[4] / 4


def test_it_is_impossible_where_a_player_must_capture():
    guessed = values_guessed(must_capture=True)
    assert guessed[7] == guessed[9] == guessed[10] == 0


def test_a_hand_that_was_not_declared_is_never_guessed_to_be_one_to_declare():
    state = opening(rules_of("cirulla"), "8B 9B 9S 10B", "2S 8S 9D", "3 6 10")
    state = after_moves(state, "2S")
    laid = state.board.table[-1]
    assert not any(declaration_of((laid, *hand))[0] for hand in guessed_hands(state, 500))


def test_with_no_history_two_hidden_cards_may_be_low_or_a_pair():
    state = after_moves(opening(rules_of("cirulla"), "8B 9B 9S 10B", "2S 8S 9D", "3 6 10"), "2S")
    joined = parse_position(state.board.rules, TWO, name_position(state))
    assert sum(declaration_of(hand)[0] > 0 for hand in guessed_hands(joined, 500)) > 100
