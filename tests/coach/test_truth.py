"""Every reason is checked against the engine, by trying each card that the next player may hold."""

import random
from dataclasses import replace
from functools import cache
from itertools import combinations

import pytest

from game.coach.advice import Advice, Motive, Reason
from game.coach.reasons import Reasoner
from game.engine.board import after, next_deal, playing
from game.engine.cards import PACK, SEVEN_OF_CUPS, Suit, without
from game.engine.moves import legal_moves, total_of
from game.engine.opening import declaration_of
from game.engine.rules import Bonuses
from game.engine.scoring import PRIME_VALUES, score_piles
from game.i18n.advice import explain
from game.i18n.card_names import CardNames
from tests.coach.games import GAMES, game_name, states_of

FROM_THE_SEARCH = {
    *(Motive.ONLY_MOVE, Motive.AHEAD_OF_NEXT, Motive.AHEAD_OF_PLAYED),
    *(Motive.LEVEL_WITH_NEXT, Motive.LEVEL_WITH_BEST, Motive.BEHIND_BEST),
}


class Outcome:
    """A move, and all that may follow it."""

    def __init__(self, view, move):
        self.view, self.move = view, move
        self.event = playing(view.board, view.seat, move)
        self.board = after(view.board, self.event)
        self.won = {move.card, *move.take} if move.take else set()
        self.coins = sum(card.suit is Suit.COINS for card in self.won)
        self.kept = without(view.hand, [move.card])
        self.is_fresh = bool(self.board.stock_size) and not any(self.board.hand_sizes)
        self.next_board = after(self.board, next_deal(self.board)) if self.is_fresh else self.board
        self.shown = self.board.face_up(self.board.to_move)
        self.hidden = self.next_board.hand_sizes[self.board.to_move] - len(self.shown)
        self.unseen = view.unseen() if self.hidden else ()

    def can(self, card, does_it, wild=None):
        board = replace(self.next_board, wild=wild or self.board.wild)
        replies = legal_moves(board.rules, (card,), board.table, board.wild)
        return any(does_it(playing(board, board.to_move, reply)) for reply in replies)

    def count(self, does_it):
        return sum(self.can(card, does_it) for card in self.unseen)

    def wild_values(self):
        if not (self.is_fresh and self.board.rules.declarations and SEVEN_OF_CUPS in self.unseen):
            return set()
        pairs = combinations(without(self.unseen, [SEVEN_OF_CUPS]), 2)
        return {declaration_of((SEVEN_OF_CUPS, *pair))[1] for pair in pairs}

    def no_hand_can(self, does_it):
        return not any(self.can(card, does_it) for card in (*self.shown, *self.unseen)) and not any(
            self.can(SEVEN_OF_CUPS, does_it, wild) for wild in self.wild_values()
        )

    def every_hand_can(self, does_it):
        harmless = len(self.unseen) - self.count(does_it)
        return any(self.can(card, does_it) for card in self.shown) or harmless < self.hidden

    def counted(self, does_it, count):
        by_wild = any(self.can(SEVEN_OF_CUPS, does_it, wild) for wild in self.wild_values())
        is_missed = by_wild and not self.can(SEVEN_OF_CUPS, does_it)
        return 0 < count == self.count(does_it) and not is_missed

    def is_secured(self, category):
        rules, side = self.board.rules, self.board.seating.side_of(self.view.seat)
        free = without(PACK, [card for pile in self.board.piles for card in pile])
        chance, sides = random.Random(1), range(len(self.board.piles))
        endings = [[rival] * len(free) for rival in sides]
        endings += [chance.choices(sides, k=len(free)) for _ in range(5)]
        for owners in endings:
            piles = [
                (*pile, *(card for card, to in zip(free, owners, strict=True) if to == owner))
                for owner, pile in enumerate(self.board.piles)
            ]
            lines = score_piles(replace(rules, bonuses=Bonuses.NONE), piles, [0] * len(piles)).lines
            if not next(line for line in lines if line.category is category).points[side]:
                return False
        return True


def sweeps(reply):
    return reply.sweep


def captures(reply):
    return bool(reply.move.take)


def is_true(reason, own, rival):
    card, count, board = reason.card, reason.count, own.board

    def takes_it(reply):
        return card in reply.move.take

    def improves():
        pile = own.view.board.piles[board.seating.side_of(own.view.seat)]
        held = [PRIME_VALUES[each.value] for each in pile if each.suit is card.suit]
        return card in own.won and PRIME_VALUES[card.value] > max(held, default=0)

    def prepared():
        follow_ups = legal_moves(board.rules, (card,), board.table, board.wild)
        return card in own.kept and any(reason.target in each.take for each in follow_ups)

    checks = {
        Motive.SWEEPS: lambda: own.event.sweep,
        Motive.SETTLES_POINT: lambda: own.is_secured(reason.category),
        Motive.TAKES_CARD: lambda: card in own.move.take,
        Motive.BANKS_CARD: lambda: card == own.move.card and card in own.won,
        Motive.IMPROVES_PRIME: improves,
        Motive.TAKES_SEVENS: lambda: 1 < count == sum(each.value == 7 for each in own.won),
        Motive.TAKES_COINS: lambda: 1 < count == own.coins,
        Motive.TAKES_CARDS: lambda: 1 < count == len(own.won),
        Motive.FORGOES_SWEEP: lambda: rival.event.sweep and not own.event.sweep,
        Motive.FORGOES_CARD: lambda: card in rival.won - own.won,
        Motive.TAKES_FEWER_COINS: lambda: own.coins < rival.coins,
        Motive.TAKES_FEWER_CARDS: lambda: 1 < count == len(own.won) < len(rival.won),
        Motive.TAKES_NOTHING: lambda: rival.won and not own.won,
        Motive.NO_CARD_SWEEPS: lambda: (
            own.no_hand_can(sweeps)
            and not any(own.can(each, sweeps) for each in without(PACK, board.table))
        ),
        Motive.NEXT_CANNOT_SWEEP: lambda: own.no_hand_can(sweeps),
        Motive.UNSEEN_CAN_SWEEP: lambda: own.counted(sweeps, count),
        Motive.FEWER_UNSEEN_SWEEP: lambda: (
            own.counted(sweeps, count)
            and (count < rival.count(sweeps) or rival.every_hand_can(sweeps))
        ),
        Motive.NEXT_CAN_SWEEP: lambda: own.every_hand_can(sweeps),
        Motive.NEXT_CANNOT_TAKE_CARD: lambda: card in board.table and own.no_hand_can(takes_it),
        Motive.UNSEEN_CAN_TAKE_CARD: lambda: own.counted(takes_it, count),
        Motive.NEXT_CAN_TAKE_CARD: lambda: own.every_hand_can(takes_it),
        Motive.NEXT_CANNOT_CAPTURE: lambda: own.no_hand_can(captures),
        Motive.FEWER_UNSEEN_CAPTURE: lambda: (
            own.counted(captures, count)
            and (count < rival.count(captures) or rival.every_hand_can(captures))
        ),
        Motive.MORE_UNSEEN_CAPTURE: lambda: (
            own.counted(captures, count) and count > rival.count(captures)
        ),
        Motive.NEXT_CAN_CAPTURE: lambda: own.every_hand_can(captures),
        Motive.KEEPS_CARD: lambda: card in own.kept,
        Motive.LAYS_CARD: lambda: card == own.move.card and card in board.table,
        Motive.PREPARES_CAPTURE: prepared,
    }
    total_is_right = reason.total in (0, total_of(board.table, board.wild))
    return total_is_right and checks[reason.motive]()


@cache
def told_in(game, seed):
    """Pairs of moves, each told as the better and as the worse, whatever a search would say."""
    chance, told = random.Random(seed), []
    for state in states_of(*game, seed)[:-1]:
        view = state.view(state.board.to_move)
        moves = view.legal_moves()
        outcomes = [Outcome(view, move) for move in chance.sample(moves, min(3, len(moves)))]
        reasoner = Reasoner(view)
        for own in outcomes:
            for rival in outcomes:
                for is_better in (True, False):
                    verdict = Reason(Motive.AHEAD_OF_PLAYED, points=10.0)
                    reasons = reasoner.compare(own.move, rival.move, verdict, is_better=is_better)
                    told.append((reasons, own, rival))
    return told


@pytest.mark.parametrize("seed", range(len(GAMES)), ids=[game_name(game) for game in GAMES])
def test_every_reason_is_true_and_short(seed):
    for reasons, own, rival in told_in(GAMES[seed], seed):
        assert 1 <= len(reasons) == len(set(reasons)) <= 2
        for reason in reasons:
            assert reason.motive in FROM_THE_SEARCH or is_true(reason, own, rival), (
                reason,
                own.view,
            )
        assert len(explain(Advice(own.move, 0, 0, reasons), CardNames())) <= 110


def test_those_rounds_give_every_reason_a_turn():
    told = [each for seed, game in enumerate(GAMES) for each in told_in(game, seed)]
    met = {reason.motive for reasons, _, _ in told for reason in reasons}
    assert met | FROM_THE_SEARCH == set(Motive)
