"""Every reason is checked against the engine, by trying each card that the next player may hold."""

import random
import re
from dataclasses import replace
from functools import cache
from itertools import combinations, permutations

import pytest

from game.ai.analysis import MoveValue
from game.ai.players import is_compiled
from game.coach.advice import Motive
from game.coach.comparing import Comparer
from game.coach.endings import ending_after
from game.coach.judging import searched
from game.coach.move_facts import ranks_of
from game.coach.reasons import Reasoner
from game.engine.board import after, next_deal, playing, with_item
from game.engine.cards import PACK, SEVEN_OF_CUPS, Suit, without
from game.engine.moves import clears_for_a_sweep, equal_comes_first, legal_moves, total_of
from game.engine.opening import declaration_of
from game.engine.rules import Bonuses, Leftovers
from game.engine.scoring import PRIME_VALUES, Category, score_piles
from game.engine.seating import Seating
from game.i18n.advice import brief, explain, recommend
from game.i18n.card_names import CardNames
from game.i18n.rulebook import scored_categories
from game.rulesets.catalogue import catalogue
from tests.coach.games import GAMES, game_name, states_of

FROM_THE_SEARCH = {
    *(Motive.ONLY_MOVE, Motive.AHEAD, Motive.LEVEL, Motive.SAME_RESULT),
    *(Motive.LEVEL_WITH_BEST, Motive.TOO_CLOSE_TO_CALL, Motive.BEHIND_BEST),
    *(Motive.WINS_OUTRIGHT, Motive.FORGOES_OUTRIGHT, Motive.WINS_BY_FORCE, Motive.LETS_WIN_SLIP),
    *(Motive.SAVES_MATCH, Motive.LOSES_BY_FORCE, Motive.SUITS_THE_SCORE, Motive.IGNORES_THE_SCORE),
    Motive.LEVEL_BUT_RICHER,
}
# These come only with a search, and have their own test below.
FORECAST = {
    *(Motive.LIKELIER_TO_WIN, Motive.LIKELIER_TO_DENY, Motive.LIKELIER_TO_COST),
    *(Motive.LIKELIER_TO_CONCEDE, Motive.LIKELIER_CARD, Motive.UNLIKELIER_CARD),
    *(Motive.LIKELIER_LAST, Motive.UNLIKELIER_LAST),
}
# `test_teaching.py` has a position for each idea, and plays the solved lines through the engine.
CHECKED_ELSEWHERE = {
    *(Motive.KEEPS_LAST_CAPTURE, Motive.LAST_CAPTURE, Motive.LEFTOVERS, Motive.LOSES_LAST_CAPTURE),
    *(Motive.RETURNS_PARTNERS_CARD, Motive.IGNORES_PARTNERS_CARD),
    # In `test_real_causes.py`.
    *(Motive.LAYS_IN_TIME, Motive.KEEPS_TOO_LONG, Motive.OPENS_FROM_A_PAIR),
    # In `test_inference.py`.
    *(Motive.READ_SWEEP, Motive.READ_SAFE, Motive.READ_PARTNER, Motive.READ_THREAT),
    *(Motive.READ, Motive.READ_FAVOURS, Motive.READ_AGAINST, Motive.IGNORES_READING),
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

    def answers(self, played):
        """The cards that this side may play after the next player's."""
        if not self.board.seating.teams:
            return self.kept
        partner = self.board.seating.after(self.board.to_move)
        return self.board.face_up(partner) or [c for c in self.view.unseen() if c != played]

    def sweepers_of(self, table, played=None):
        rules, wild = self.board.rules, self.board.wild
        moves = legal_moves(rules, tuple(self.answers(played)), table, wild)
        return {m.card.value for m in moves if clears_for_a_sweep(rules, m, table, wild)}

    def lays(self, *, is_safe):
        """The unseen cards that must be laid, by whether this side may then sweep."""
        laid = [card for card in self.view.unseen() if not self.can(card, captures)]
        return [c for c in laid if is_safe != bool(self.sweepers_of((*self.board.table, c), c))]

    def springs(self, bait):
        """The values with which this side sweeps, if the next player can take just that card."""
        bites = not self.no_hand_can(lambda reply: reply.move.take == (bait,))
        return self.sweepers_of(without(self.board.table, [bait])) if bites else set()

    def scorers(self):
        return sum(card.value in (1, 8, 9, 10) for card in self.won)

    def ending(self):
        """The board after the solved line, played through the engine."""
        board = self.board
        for event in ending_after(self.view, self.move).line:
            board = after(board, playing(board, event.seat, event.move))
        taker = board.leftovers_taker
        piles = [pile + board.table * (side == taker) for side, pile in enumerate(board.piles)]
        return piles, score_piles(board.rules, piles, board.sweep_counts)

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

    side = board.seating.side_of(own.view.seat)
    ranks = {each.value for each in reason.ranks}

    def values(cards):
        return {each.value for each in cards}

    def more_unsafe_lays():
        return len(own.lays(is_safe=False)) > len(rival.lays(is_safe=False))

    def takes_its_card(outcome):
        return lambda reply: outcome.move.card in reply.move.take

    def set_points(piles, of):
        lines = score_piles(board.rules, piles, [1] * len(piles)).lines
        return sum(line.points[of] for line in lines if line.category is reason.category)

    def could_make_the_set(piles):
        """Whether another side would score for it, given every card that is left."""
        free = without(PACK, sum(piles, ()))
        return any(
            set_points(with_item(piles, other, piles[other] + free), other)
            for other in range(len(piles))
            if other != side
        )

    def gains_in_the_end(of):
        def points(outcome):
            lines = outcome.ending()[1].lines
            return sum(line.points[of] for line in lines if line.category is reason.category)

        return points(own) - points(rival)

    def only_we_pair(outcome=own):
        others = [*outcome.view.unseen(), *outcome.shown]
        is_held = card.value in values(outcome.kept)
        return card in outcome.board.table and is_held and card.value not in values(others)

    def allows(outcome):
        def is_the_reply(reply):
            if reason.motive is Motive.AVOIDS_OPENING and outcome is own:  # in whatever suits
                return ranks_of(reply.move) == ranks_of(reason.reply)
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
        Motive.MULINELLO: lambda: own.won and safe(captures) and board.seating.teams,
        Motive.KEEPS_CARD: lambda: card in own.kept and card in rival.board.table,
        Motive.LAYS_CARD: lambda: (
            card == own.move.card
            and card in board.table
            and (reason.lowest_wins or not own.no_hand_can(takes_it))
        ),
        Motive.KEEPS_ACE: lambda: card.value == 1 and card in own.kept and card not in rival.kept,
        Motive.KEEPS_A_SEVEN: lambda: (
            any(c.value == 7 for c in own.kept) and card in own.view.unseen()
        ),
        Motive.SPENDS_LAST_SEVEN: lambda: (
            own.move.card.value == 7
            and all(c.value != 7 for c in own.kept)
            and card in own.view.unseen()
        ),
        Motive.NOBODY_PAIRS: lambda: (
            not own.won
            and all(c.value != own.move.card.value for c in (*own.kept, *own.view.unseen()))
        ),
        Motive.SPENDS_ACE: lambda: card.value == 1 and card == own.move.card,
        Motive.PREPARES_CAPTURE: lambda: (
            reason.move in own.moves_on(board.table)
            and reason.move not in rival.moves_on(rival.board.table)
        ),
        Motive.FORGOES_CAPTURE: lambda: (
            reason.move in rival.moves_on(rival.board.table)
            and reason.move not in (own.move, *own.moves_on(board.table))
        ),
        Motive.TAKES_IT_BACK: lambda: (
            reason.move in own.moves_on(board.table)
            and reason.move.take == (own.move.card,)
            and reason.move.card.value == own.move.card.value
        ),
        Motive.PREPARES_NOTHING: lambda: (
            card in own.kept
            and not any(each.take for each in own.moves_on(board.table) if each.card == card)
            and any(each.take for each in rival.moves_on(rival.board.table) if each.card == card)
        ),
        Motive.SETS_TRAP: lambda: card in own.kept and card.value in own.springs(reason.target),
        Motive.SETS_PARTNERS_TRAP: lambda: ranks and ranks <= own.springs(reason.target),
        Motive.SETS_DOUBLE_TRAP: lambda: (
            len(board.table) == 2 and all(map(own.springs, board.table))
        ),
        Motive.SWEEP_CHANCES: lambda: (
            more_unsafe_lays() and ranks == values(own.lays(is_safe=False))
        ),
        Motive.PARTNER_MAY_SWEEP: lambda: (
            more_unsafe_lays() and ranks == values(own.lays(is_safe=False))
        ),
        Motive.FEW_SAFE_LAYS: lambda: (
            more_unsafe_lays() and ranks == values(own.lays(is_safe=True))
        ),
        Motive.MORE_SAFE_LAYS: lambda: len(own.lays(is_safe=True)) > len(rival.lays(is_safe=True)),
        Motive.SAFER_TO_LAY: lambda: (
            not own.won
            and count == own.count(takes_its_card(own))
            and count < reason.against == rival.count(takes_its_card(rival))
        ),
        Motive.TAKES_TOO_SOON: lambda: card in own.move.take and only_we_pair(rival),
        Motive.TAKES_SCORERS: lambda: count == own.scorers() > rival.scorers(),
        Motive.TAKES_FEWER_SCORERS: lambda: own.scorers() < rival.scorers(),
        Motive.COMPLETES_SET: lambda: (
            set_points(board.piles, side) and not set_points(rival.board.piles, side)
        ),
        Motive.BREAKS_SET: lambda: (
            could_make_the_set(own.view.board.piles) and not could_make_the_set(board.piles)
        ),
        Motive.ENDS_WITH_CARD: lambda: (
            card in own.ending()[0][side] and card not in rival.ending()[0][side]
        ),
        Motive.ENDS_WITHOUT_CARD: lambda: (
            card in rival.ending()[0][side] and card not in own.ending()[0][side]
        ),
        Motive.WINS_IN_THE_END: lambda: gains_in_the_end(side) > 0,
        Motive.COSTS_IN_THE_END: lambda: gains_in_the_end(side) < 0,
        Motive.DENIES_IN_THE_END: lambda: gains_in_the_end(1 - side) < 0,
        Motive.CONCEDES_IN_THE_END: lambda: gains_in_the_end(1 - side) > 0,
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
        comparer = Comparer(view)
        for own, rival in permutations(outcomes, 2):
            unsearched = [MoveValue(each.move, 0.0, 0.0) for each in (own, rival)]
            told += claims_in(comparer.telling(*unsearched, 0.0), own, rival)
    return told


def claims_in(differences, own, rival):
    """Each with the move that it is said of, and the other."""
    said = [(each.merit, own, rival) for each in differences]
    said += [(each.fault, rival, own) for each in differences if each.fault]
    return said + [(reason.outcome, *moves) for reason, *moves in said if reason.outcome]


EACH_GAME = pytest.mark.parametrize("seed", range(len(GAMES)), ids=list(map(game_name, GAMES)))
CIRULLA = catalogue()["cirulla"].rules
SCOPONE = catalogue()["scopone"].rules, Seating(4, 2)
ROUNDS = [
    *((game, seed) for seed, game in enumerate(GAMES)),
    ((CIRULLA, Seating(2)), 100),  # the next player is sure to be able to take a card
    ((replace(CIRULLA, cards_point=False), Seating(4, 2)), 41),  # a wild seven plays as an ace
]
UNCHECKED = FROM_THE_SEARCH | FORECAST | CHECKED_ELSEWHERE | A_JUDGEMENT


@pytest.mark.parametrize(("game", "seed"), ROUNDS, ids=[game_name(game) for game, _ in ROUNDS])
def test_every_reason_is_true_and_sets_the_move_apart(game, seed):
    for reason, own, rival in told_in(game, seed):
        assert reason.motive in UNCHECKED or is_true(reason, own, rival), (reason, own.view)


def is_forecast(reason, own, rival):
    """Whether the search's figures for the two moves are as the reason says."""

    def figure(value):
        if reason.motive in (Motive.LIKELIER_CARD, Motive.UNLIKELIER_CARD):
            return value.card_chances[reason.card]
        if reason.motive in (Motive.LIKELIER_LAST, Motive.UNLIKELIER_LAST):
            return value.last_capture
        theirs = value.rival_chances[reason.category]
        if reason.motive in (Motive.LIKELIER_TO_DENY, Motive.LIKELIER_TO_CONCEDE):
            return theirs
        return value.chances[reason.category] + theirs * (reason.category is Category.SWEEPS)

    falls = reason.motive.name.startswith("UN") or reason.motive.name.endswith(("COST", "DENY"))
    figures = figure(own), figure(rival)
    return reason.odds in (None, figures) and (figures[0] < figures[1]) == falls


@pytest.mark.skipif(not is_compiled(), reason="the plain search counts too few rounds")
def test_with_a_search_a_worse_move_always_has_a_true_fault_and_no_sentence_comes_twice():
    met = set()
    for seed, game in enumerate([*GAMES[::2], *[SCOPONE] * 4]):
        for state in states_of(*game, seed)[seed % 7 : -1 : 6]:
            view = state.view(state.board.to_move)
            best, *others = values = searched(view, 0, 0.3, lines=True)
            for advice in Reasoner(view).for_every_move(values[:5]):
                sentences = explain(advice, CardNames()).removesuffix(".").split(". ")
                assert len(set(sentences)) == len(sentences)
            for other in (each for each in others[:4] if best.value - each.value > 0.3):
                told = Comparer(view).telling(best, other, best.value - other.value)
                assert any(each.fault for each in told), (view, other.move)
                pair, by_move = (best, other), {each.move: each for each in values}
                for reason, own, rival in claims_in(told, *(Outcome(view, e.move) for e in pair)):
                    met.add(reason.motive)
                    if reason.motive in FORECAST:
                        assert is_forecast(reason, by_move[own.move], by_move[rival.move])
                    elif reason.motive not in UNCHECKED:
                        assert is_true(reason, own, rival), (reason, view)
    assert (FORECAST | {Motive.FORGOES_CAPTURE}) - met == set()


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
    assert set(Motive) - met - UNCHECKED == {Motive.FORGOES_CAPTURE}  # which needs a search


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
        assert reason.category in lines and reason.prize in lines
        assert not any(re.search(words, reason.motive.name) for words in lacking), reason
