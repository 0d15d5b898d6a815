"""A computer's move owes nothing to the hidden cards or the deal code."""

import gc
import random
import time
from dataclasses import dataclass, replace
from itertools import islice
from types import FunctionType, ModuleType

import pytest

from game.ai.loader import COMPILED
from game.ai.players import LEVELS, choose_move
from game.coach.reading import read_cards
from game.controller.matches.new_match import MatchMaker
from game.controller.play import session
from game.engine.cards import Card
from game.engine.match import Match, play, start_match
from game.engine.moves import IllegalMove
from game.engine.state import apply
from game.engine.view import View
from game.model.saved import Player
from tests.ai.rounds import EVERY_GAME, TWO, random_house_rules
from tests.engine.positions import random_move, rules_of

DEAL_CODE, OTHER_CODE = 123_456_789_012, 987_654_321_098


def hidden_cards(match):
    """From the true state, place by place: what the seat to move cannot see."""
    state, board = match.state, match.state.board
    others = [seat for seat in range(board.seating.players) if seat != board.to_move]
    held = [
        card for seat in others for card in state.hands[seat] if card not in board.face_up(seat)
    ]
    return [*held, *state.stock]


def twin_of(match, chance):
    """The same moves from another pack and code, if they are legal there and declare the same."""
    record, hidden = match.record, hidden_cards(match)
    ring = chance.sample(hidden, len(hidden))
    swap = dict(zip(ring, ring[1:] + ring[:1], strict=True))
    deck = tuple(swap.get(card, card) for card in record.rounds[0].deck)
    twin, _ = start_match(record.rules, record.seating, OTHER_CODE, record.first_dealer, deck)
    try:
        for move in record.rounds[0].moves:
            twin, _ = play(twin, move)
    except IllegalMove:
        return None
    return twin if twin.state.board.declarations == match.state.board.declarations else None


def twins(rules, seating, chance, wanted):
    """Pairs of matches that differ in every hidden card, where the seat to move has a choice."""
    match, _ = start_match(rules, seating, DEAL_CODE, chance.randrange(seating.players))
    positions = []
    while not match.state.board.is_over:
        if len(match.state.legal_moves()) > 1 and len(hidden_cards(match)) > 3:
            positions.append(match)
        match, _ = play(match, random_move(match.state, chance))
    chance.shuffle(positions)
    tried = ((each, twin_of(each, chance)) for each in positions * 20)
    pairs = list(islice(((one, other) for one, other in tried if other), wanted))
    assert len(pairs) == wanted
    for one, other in pairs:
        assert all(a != b for a, b in zip(hidden_cards(one), hidden_cards(other), strict=True))
    return pairs


def reachable_from(*roots):
    """Every object that references lead to, closures too, short of classes and modules."""
    found, waiting = {}, list(roots)
    while waiting:
        each = waiting.pop()
        if id(each) not in found and not isinstance(each, type | ModuleType):
            found[id(each)] = each
            is_function = isinstance(each, FunctionType)
            waiting += (
                [each.__closure__, each.__defaults__] if is_function else gc.get_referents(each)
            )
    return list(found.values())


def ask(match, level, player):
    """Through the session, as the window does: the move, and all that `player` was handed."""
    handed, errors = [], []

    def watched(*arguments):
        handed.extend(arguments)
        return player(*arguments)

    rules, seating = match.record.rules, match.record.seating
    saved = MatchMaker(1).start(rules, seating, (Player(level=level),) * seating.players)
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(session, "choose_move", watched)
        playing = session.Session(replace(saved, match=match), None, errors.append)
        while (move := playing.computer_move()) is None:
            time.sleep(0.0005)
    assert errors == []  # or the move would be the session's stand-in
    return move, handed


def check_blind(pairs, level, player_in=lambda match: choose_move):
    for pair in pairs:
        answers = [ask(match, level, player_in(match)) for match in pair]
        for match, (_, handed) in zip(pair, answers, strict=True):
            known = reachable_from(*handed)
            cards = {each for each in known if isinstance(each, Card)}
            assert cards >= set(match.state.hands[match.state.board.to_move])
            assert cards.isdisjoint(hidden_cards(match)), "a hidden card can be reached"
        (move, handed), (other_move, other_handed) = answers
        assert handed == other_handed, "what is handed over depends on the deal"
        assert move == other_move, "the move depends on the hidden cards"


@pytest.mark.parametrize("rule_set", EVERY_GAME)
def test_every_level_is_blind_to_the_hidden_cards_and_the_deal_code(rule_set):
    chance, readings = random.Random(rule_set.id), []
    for seating in rule_set.seatings if COMPILED else rule_set.seatings[:1]:
        rules = chance.choice([rule_set.rules, random_house_rules(rule_set.rules, chance)])
        pairs = twins(rules, seating, chance, 3 if COMPILED else 2)
        for level in LEVELS:
            check_blind(pairs, level)
        for pair in pairs:
            one, other = (read_cards(each.view(each.state.board.to_move)) for each in pair)
            assert one == other, "the coach's reading depends on the hidden cards"
            readings += one
    assert readings


@pytest.fixture
def pairs():
    return twins(rules_of("scopa"), TWO, random.Random(1), 10)


def test_a_player_who_peeks_fails_the_check(pairs):
    def peeker_in(match):
        def best_reply(move):
            return max(len(each.take) for each in apply(match.state, move)[0].legal_moves())

        return lambda view, level, seed, manner: min(view.legal_moves(), key=best_reply)

    with pytest.raises(AssertionError, match="the move depends on the hidden cards"):
        check_blind(pairs, "master", peeker_in)


@pytest.mark.parametrize(
    ("leak", "complaint"),
    [
        (lambda match: lambda: match.state, "a hidden card can be reached"),
        (lambda match: match.record.deal_code % 1000, "depends on the deal"),
    ],
    ids=["the state in a closure", "a trace of the deal code"],
)
def test_a_view_that_leaks_fails_the_check(pairs, monkeypatch, leak, complaint):
    @dataclass(frozen=True)
    class LeakyView(View):
        secret: object = None

    def leaky_view(match, seat):
        return LeakyView(match.state.board, seat, match.state.hands[seat], secret=leak(match))

    monkeypatch.setattr(Match, "view", leaky_view)
    with pytest.raises(AssertionError, match=complaint):
        check_blind(pairs, "beginner")
