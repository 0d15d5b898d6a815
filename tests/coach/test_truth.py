"""Every reason is checked against the engine, by trying each card that the next player may hold."""

import random
import re
from dataclasses import replace
from functools import cache
from itertools import combinations, permutations

import pytest

from game.ai.analysis import MoveValue
from game.coach.advice import Motive
from game.coach.reasons import Reasoner
from game.engine.board import after, next_deal, playing
from game.engine.cards import PACK, SEVEN_OF_CUPS, Suit, without
from game.engine.moves import Move, clears_for_a_sweep, equal_comes_first, legal_moves, total_of
from game.engine.opening import declaration_of
from game.engine.rules import Bonuses, Leftovers
from game.engine.scoring import PRIME_VALUES, score_piles
from game.engine.seating import Seating
from game.i18n.advice import brief, explain, recommend
from game.i18n.card_names import CardNames
from game.i18n.rulebook import scored_categories
from game.rulesets.catalogue import catalogue
from tests.coach.games import GAMES, game_name, states_of

FROM_THE_SEARCH = {
    *(Motive.ONLY_MOVE, Motive.AHEAD, Motive.JUST_AHEAD, Motive.LEVEL, Motive.SAME_RESULT),
    *(Motive.LEVEL_WITH_BEST, Motive.TOO_CLOSE_TO_CALL, Motive.BEHIND_BEST),
    *(Motive.WINS_OUTRIGHT, Motive.FORGOES_OUTRIGHT, Motive.WINS_BY_FORCE, Motive.LETS_WIN_SLIP),
    *(Motive.SAVES_MATCH, Motive.LOSES_BY_FORCE, Motive.SUITS_THE_SCORE, Motive.IGNORES_THE_SCORE),
}
# `test_teaching.py` has a position for each idea, and plays the solved lines through the engine.
CHECKED_ELSEWHERE = {
    *(Motive.KEEPS_LAST_CAPTURE, Motive.LAST_CAPTURE, Motive.LEFTOVERS, Motive.LOSES_LAST_CAPTURE),
    *(Motive.WINS_IN_THE_END, Motive.DENIES_IN_THE_END, Motive.COSTS_IN_THE_END),
    *(Motive.MORE_SWEEPS_IN_THE_END, Motive.FEWER_SWEEPS_IN_THE_END),
    *(Motive.LIKELIER_TO_WIN, Motive.LIKELIER_TO_DENY, Motive.LIKELIER_TO_COST),
    *(Motive.RETURNS_PARTNERS_CARD, Motive.IGNORES_PARTNERS_CARD),
    # In `test_inference.py`.
    *(Motive.READ_SWEEP, Motive.READ_SAFE, Motive.READ_PARTNER, Motive.READ_THREAT),
    *(Motive.READ, Motive.READ_FAVOURS, Motive.IGNORES_READING),
}
A_JUDGEMENT = {Motive.PREPARES_LESS, Motive.FEWER_SWEEP_CHANCES, Motive.LEAVES_POINT_OPEN}


class Outcome:
    """A move, and all that may follow it."""

    def __init__(self, view, move):
        self.view, self.move = view, move
        self.event = playing(view.board, view.seat, move)
        self.board = after(view.board, self.event)
        self.won = {move.card, *move.take} if move.take else set()
        self.coins = sum(card.suit is Suit.COINS for card in self.won)
        self.sevens = sum(card.value == 7 for card in self.won)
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

    def moves_on(self, table):
        return legal_moves(self.board.rules, self.kept, table, self.board.wild)

    def discards(self, does_it):
        """How many unseen cards must be laid, and then give the hand such a move."""
        return sum(
            any(card in m.take and does_it(m) for m in self.moves_on((*self.board.table, card)))
            for card in self.unseen
            if not self.can(card, captures)
        )

    def unpaired(self):
        return odd_ranks(self.board)

    def held(self):
        return sum(card.value == self.move.card.value for card in self.view.hand)

    def choice(self):
        return len({card.value for card in self.kept})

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


def odd_ranks(board):
    live = without(PACK, sum(board.piles, ()))
    return sum(sum(card.value == value for card in live) % 2 for value in range(1, 11))


def with_a_seven(reply):
    return reply.move.card.value == 7 and captures(reply)


def several(reply):
    return len(reply.move.take) > 1


def sweeps(reply):
    return reply.sweep


def captures(reply):
    return bool(reply.move.take)


def is_true(reason, own, rival):
    card, count, board = reason.card, reason.count, own.board

    def takes_it(reply):
        return card in reply.move.take

    def improves(outcome):
        pile = own.view.board.piles[board.seating.side_of(own.view.seat)]
        held = [PRIME_VALUES[each.value] for each in pile if each.suit is card.suit]
        return card in outcome.won and PRIME_VALUES[card.value] > max(held, default=0)

    def safe(does_it):
        return own.no_hand_can(does_it) and not rival.no_hand_can(does_it)

    def fewer(does_it):
        is_fewer = count < rival.count(does_it) == reason.against
        return own.counted(does_it, count) and (is_fewer or rival.every_hand_can(does_it))

    def trap():
        rest = without(board.table, [reason.target])
        bites = not own.no_hand_can(lambda reply: reply.move.take == (reason.target,))
        return bites and Move(card, rest) in own.moves_on(rest)

    def more_discards(does_it):
        return count == own.discards(does_it(own)) > rival.discards(does_it(rival))

    def clears(outcome):
        def does_it(move):
            table = tuple({*outcome.board.table, *move.take})
            return clears_for_a_sweep(board.rules, move, table, board.wild)

        return does_it

    def only_we_pair():
        others = [*own.view.unseen(), *own.shown]
        is_held = any(each.value == card.value for each in own.kept)
        return card in board.table and is_held and all(e.value != card.value for e in others)

    def allows(outcome):
        def is_the_reply(reply):
            return (reply.move.card.value, reply.move.take) == (
                reason.reply.card.value,
                reason.reply.take,
            )

        return not outcome.no_hand_can(is_the_reply)

    before = odd_ranks(own.view.board)
    checks = {
        Motive.SWEEPS: lambda: own.event.sweep and not rival.event.sweep,
        Motive.FORGOES_SWEEP: lambda: rival.event.sweep and not own.event.sweep,
        Motive.TAKES_CARD: lambda: card in own.move.take and card not in rival.won,
        Motive.LEAVES_CARD: lambda: card in board.table and card in rival.won,
        Motive.BANKS_CARD: lambda: card == own.move.card and card in own.won - rival.won,
        Motive.HOLDS_CARD: lambda: card in own.kept and card in rival.won,
        Motive.SETTLES_POINT: lambda: own.is_secured(reason.category),
        Motive.TAKES_SEVENS: lambda: count == own.sevens > rival.sevens,
        Motive.TAKES_FEWER_SEVENS: lambda: own.sevens < rival.sevens,
        Motive.IMPROVES_PRIME: lambda: improves(own),
        Motive.FORGOES_PRIME: lambda: improves(rival) and card not in own.won,
        Motive.TAKES_COIN: lambda: card in own.won and (own.coins, rival.coins) == (1, 0),
        Motive.TAKES_COINS: lambda: 1 < count == own.coins > rival.coins,
        Motive.TAKES_NO_COINS: lambda: 0 == own.coins < rival.coins,
        Motive.TAKES_FEWER_COINS: lambda: 0 < own.coins < rival.coins,
        Motive.TAKES_CARDS: lambda: count == len(own.won) > len(rival.won),
        Motive.TAKES_FEWER_CARDS: lambda: 1 < count == len(own.won) < len(rival.won),
        Motive.TAKES_NOTHING: lambda: rival.won and not own.won,
        Motive.ELEVEN: lambda: safe(sweeps) and reason.total >= 11,
        Motive.UNDER_FIVE: lambda: safe(sweeps) and reason.total < 5,
        Motive.OVER_FOURTEEN: lambda: safe(sweeps) and reason.total > 14,
        Motive.DEAD_TOTAL: lambda: safe(sweeps) and own.unseen,
        Motive.NEXT_CANNOT_SWEEP: lambda: safe(sweeps),
        Motive.FEWER_UNSEEN_SWEEP: lambda: fewer(sweeps),
        Motive.UNSEEN_CAN_SWEEP: lambda: 0 < count == own.count(sweeps),
        Motive.NEXT_CAN_SWEEP: lambda: own.every_hand_can(sweeps),
        Motive.NEXT_CANNOT_TAKE_CARD: lambda: card in board.table and safe(takes_it),
        Motive.FEWER_UNSEEN_TAKE_CARD: lambda: fewer(takes_it),
        Motive.UNSEEN_CAN_TAKE_CARD: lambda: own.counted(takes_it, count),
        Motive.NEXT_CAN_TAKE_CARD: lambda: own.every_hand_can(takes_it),
        Motive.NOTHING_FOR_A_SEVEN: lambda: safe(with_a_seven),
        Motive.SOMETHING_FOR_A_SEVEN: lambda: not own.no_hand_can(with_a_seven),
        Motive.NO_SUM_LEFT: lambda: safe(several),
        Motive.SUM_LEFT: lambda: not own.no_hand_can(several),
        Motive.NEXT_CANNOT_CAPTURE: lambda: safe(captures),
        Motive.FEWER_UNSEEN_CAPTURE: lambda: fewer(captures),
        Motive.MORE_UNSEEN_CAPTURE: lambda: own.counted(captures, count),
        Motive.NEXT_CAN_CAPTURE: lambda: own.every_hand_can(captures),
        Motive.AVOIDS_OPENING: lambda: (
            reason.move == rival.move and allows(rival) and not allows(own)
        ),
        Motive.OPENS_CAPTURE: lambda: allows(own) and not allows(rival),
        Motive.TAKES_IT_FIRST: lambda: card in own.move.take and not rival.no_hand_can(takes_it),
        Motive.ONLY_YOU_PAIR: lambda: card == own.move.card and only_we_pair(),
        Motive.BUILDS_CAPTURE: lambda: (
            reason.move in own.moves_on(board.table) and own.move.card in reason.move.take
        ),
        Motive.MULINELLO: lambda: own.won and safe(captures) and board.seating.teams,
        Motive.KEEPS_CARD: lambda: card in own.kept and card in rival.board.table,
        Motive.LAYS_CARD: lambda: (
            card == own.move.card
            and card in board.table
            and (reason.lowest_wins or not own.no_hand_can(takes_it))
        ),
        Motive.KEEPS_ACE: lambda: card.value == 1 and card in own.kept and card not in rival.kept,
        Motive.SPENDS_ACE: lambda: card.value == 1 and card == own.move.card,
        Motive.PREPARES_CAPTURE: lambda: (
            own.won
            and reason.move in own.moves_on(board.table)
            and reason.move not in rival.moves_on(rival.board.table)
        ),
        Motive.SETS_TRAP: trap,
        Motive.SWEEP_CHANCES: lambda: more_discards(clears),
        Motive.CAPTURE_CHANCES: lambda: more_discards(lambda outcome: bool),
        Motive.KEEPS_CHOICE: lambda: own.choice() > rival.choice(),
        Motive.NARROWS_CHOICE: lambda: own.choice() < rival.choice(),
        Motive.LAST_OF_RANK: only_we_pair,
        Motive.LONG_RANK: lambda: not own.won and count == own.held() > rival.held(),
        Motive.SHORT_RANK: lambda: not own.won and own.held() < rival.held(),
        Motive.UNPAIRS: lambda: own.unpaired() > max(before, rival.unpaired()),
        Motive.LEAVES_PAIRED: lambda: own.unpaired() < rival.unpaired(),
        Motive.PAIRS_AGAIN: lambda: own.unpaired() < min(before, rival.unpaired()),
        Motive.KEEPS_PAIRED: lambda: before == own.unpaired() < rival.unpaired(),
        Motive.LEAVES_UNPAIRED: lambda: own.unpaired() > rival.unpaired(),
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
        for own, rival in permutations(outcomes, 2):
            for each in reasoner.telling(own.move, rival.move, 0.0):
                told.append((each.merit, own, rival))
                told += [(each.fault, rival, own)] if each.fault else []
    return told


EACH_GAME = pytest.mark.parametrize("seed", range(len(GAMES)), ids=list(map(game_name, GAMES)))
CIRULLA = catalogue()["cirulla"].rules
ROUNDS = [
    *((game, seed) for seed, game in enumerate(GAMES)),
    ((CIRULLA, Seating(2)), 100),  # the next player is sure to be able to take a card
    ((replace(CIRULLA, cards_point=False), Seating(4, 2)), 41),  # a wild seven plays as an ace
]
UNCHECKED = FROM_THE_SEARCH | CHECKED_ELSEWHERE | A_JUDGEMENT


@pytest.mark.parametrize(("game", "seed"), ROUNDS, ids=[game_name(game) for game, _ in ROUNDS])
def test_every_reason_is_true_and_sets_the_move_apart(game, seed):
    for reason, own, rival in told_in(game, seed):
        assert reason.motive in UNCHECKED or is_true(reason, own, rival), (reason, own.view)


@EACH_GAME
def test_every_hint_is_one_sentence_and_names_the_sweep_that_it_risks(seed):
    for state in states_of(*GAMES[seed], seed)[:-1:2]:
        view = state.view(state.board.to_move)
        best, *others = (MoveValue(m, -place, 0.0) for place, m in enumerate(view.legal_moves()))
        advice = Reasoner(view).for_good_move(best, others[:1])
        hint = recommend(advice, CardNames())
        assert ". " not in hint
        own = Outcome(view, best.move)
        is_risked = own.count(sweeps) or own.every_hand_can(sweeps)
        if is_risked and not view.board.rules.lowest_wins:
            for text in (hint, brief(advice, CardNames()), explain(advice, CardNames())):
                assert "can sweep" in text


def test_those_rounds_give_every_reason_a_turn():
    met = {reason.motive for game, seed in ROUNDS for reason, *_ in told_in(game, seed)}
    assert set(Motive) - met - UNCHECKED == set()


@EACH_GAME
def test_no_reason_rests_on_a_rule_that_the_game_lacks(seed):
    rules = GAMES[seed][0]
    needs = {
        "SWEEP|ELEVEN|TOTAL|TRAP": rules.sweeps,
        "COIN": rules.coins_point,
        "SEVEN|PRIME": rules.prime_point,
        "TAKES_CARDS|FEWER_CARDS": rules.cards_point,
        "LAST_CAPTURE|LEFTOVERS": rules.leftovers is Leftovers.LAST_CAPTURER,
        r"PAIR(S|ED|$)|_RANK|MULINELLO": equal_comes_first(rules),
    }
    lacking = [words for words, is_there in needs.items() if not is_there]
    lines = (None, *scored_categories(rules))
    for reason, *_ in told_in(GAMES[seed], seed):
        assert reason.category in lines
        assert not any(re.search(words, reason.motive.name) for words in lacking), reason
