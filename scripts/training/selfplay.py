"""Self-play for training. Written like the kernel, and compiled with it into a private module."""

from typing import Annotated, Final

import cython  # type: ignore[import-untyped, unused-ignore]

from game.ai.kernel import terms
from game.ai.kernel.captures import push_moves
from game.ai.kernel.chance import random_bits, random_fraction
from game.ai.kernel.dealing import (
    Stock,
    cards_between,
    deal_hands,
    shuffle_stock,
    start_random_round,
)
from game.ai.kernel.dialect import Int, Real, native, record
from game.ai.kernel.endgame import UNBOUNDED, solve
from game.ai.kernel.entry import load_plan, load_profile
from game.ai.kernel.network import FACTS, note_facts
from game.ai.kernel.parameters import Parameters
from game.ai.kernel.policy import play_by_policy, play_in_view, rate_move
from game.ai.kernel.position import copy_position, play, take_back
from game.ai.kernel.scoring import score_round
from game.ai.kernel.search import Search, play_out
from game.ai.kernel.survey import survey
from game.ai.kernel.tricks import TRICK_SEATS, note_trick_facts
from game.ai.plan import Plan, Profile
from game.engine.rules import Rules
from game.engine.seating import Seating

LOG_SIZE: Final[Int] = 4_000_000
MOST_MOVES: Final[Int] = 16  # turns with more are rare, and are passed over
NUDGE: Final[Real] = 0.001


@record
class Trainer:
    """Plays true rounds in `search.root`, and logs numbers about them."""

    search: Search
    stock: Stock
    logged: Int
    log: Annotated[list[Real], LOG_SIZE]

    def __init__(
        self, rules: Rules, seating: Seating, profile: Profile, plan: Plan, seed: int
    ) -> None:
        self.search = Search(Parameters(rules, seating), 0, seed)
        self.stock = Stock()
        load_profile(self.search, profile)
        load_plan(self.search, plan)

    def rounds(self, rounds: Int) -> bytes:
        """For each round: the facts and banked points before every deal, then the points."""
        if rounds * (self.search.root.rules.deals * (FACTS + 2) + 2) > LOG_SIZE:
            raise ValueError("too many rounds at once")
        for _ in range(rounds):
            log_round(self)
        return self.take_log()

    def tricks(self, rounds: Int) -> bytes:
        """As `rounds`, but before every trick of a game with one deal."""
        if rounds * (10 * (FACTS + 2) + 2) > LOG_SIZE:
            raise ValueError("too many rounds at once")
        for _ in range(rounds):
            log_tricks(self, self.search)
        return self.take_log()

    def turns(self, share: Real, playouts: Int) -> bytes:
        """A logful of moves: turn, phase, outcome, rating, and the rating's slope in each term."""
        turn: Int = 0
        while self.logged + 40 * MOST_MOVES * (terms.TERMS + 4) < LOG_SIZE:
            turn = log_turns(self, turn, share, playouts)
        return self.take_log()

    def take_log(self) -> bytes:
        size, self.logged = 8 * self.logged, 0
        return bytes(cython.cast(cython.p_char, self.log)[:size])


@native
def write(trainer: Trainer, number: Real) -> None:
    trainer.log[trainer.logged] = number
    trainer.logged += 1


@native
def play_perfectly(search: Search) -> None:
    search.goal.side = search.root.to_move
    first = push_moves(search.root, search.root.hands[search.root.to_move])
    best, best_value = first, -UNBOUNDED
    last_capturer = search.root.last_capturer
    for index in range(first, search.root.moves.size):
        play(search.root, search.root.moves.cards[index], search.root.moves.takes[index])
        value = solve(search.goal, search.root, best_value, UNBOUNDED, search.work_limit)
        take_back(search.root, search.root.moves.cards[index], search.root.moves.takes[index])
        search.root.last_capturer = last_capturer
        if value > best_value:
            best, best_value = index, value
    search.root.moves.size = first
    play(search.root, search.root.moves.cards[best], search.root.moves.takes[best])


@native
def log_round(trainer: Trainer) -> None:
    start_random_round(trainer.search.root, trainer.stock, trainer.search.chance)
    while trainer.search.root.to_play:
        log_deal(trainer, trainer.search)
    log_points(trainer)


@native
def log_tricks(trainer: Trainer, search: Search) -> None:
    start_random_round(search.root, trainer.stock, search.chance)
    deal_hands(search.root, trainer.stock)
    while search.root.to_play:
        note_trick_facts(search.forecast, search.root)
        log_facts(trainer, search)
        search.policy.whims = random_bits(search.chance)
        for _ in range(TRICK_SEATS):
            play_by_policy(search.policy, search.root)
    log_points(trainer)


@native
def log_points(trainer: Trainer) -> None:
    score_round(trainer.search.goal.tally, trainer.search.root)
    write(trainer, trainer.search.goal.tally.points[0])
    write(trainer, trainer.search.goal.tally.points[1])


@native
def log_facts(trainer: Trainer, search: Search) -> None:
    for fact in range(FACTS):
        write(trainer, search.forecast.facts[fact])
    write(trainer, search.root.banked[0])
    write(trainer, search.root.banked[1])


@native
def log_deal(trainer: Trainer, search: Search) -> None:
    note_facts(search.forecast, search.root)
    log_facts(trainer, search)
    deal_hands(search.root, trainer.stock)
    search.policy.whims = random_bits(search.chance)
    while search.root.in_hands:
        if search.root.rules.players == 2 and search.root.to_play == search.root.in_hands:
            play_perfectly(search)
        else:
            play_by_policy(search.policy, search.root)


@native
def log_turns(trainer: Trainer, turn: Int, share: Real, playouts: Int) -> Int:
    """Play a round and log a share of its turns. Returns the next turn's number."""
    start_random_round(trainer.search.root, trainer.stock, trainer.search.chance)
    while trainer.search.root.to_play:
        if trainer.search.root.in_hands == 0:
            deal_hands(trainer.search.root, trainer.stock)
        if random_fraction(trainer.search.chance) < share:
            log_turn(trainer, trainer.search, turn, playouts)
            turn += 1
        trainer.search.policy.whims = random_bits(trainer.search.chance)
        play_by_policy(trainer.search.policy, trainer.search.root)
    return turn


@native
def log_turn(trainer: Trainer, search: Search, turn: Int, playouts: Int) -> None:
    """Try every move against the true hands, which are a fair guess at themselves."""
    hand = search.root.hands[search.root.to_move]
    push_moves(search.root, hand)
    moves = search.root.moves.size
    if 2 <= moves <= MOST_MOVES:
        try_moves(search, trainer.stock, playouts)
        survey(search.policy, search.root, hand)
        row = trainer.logged
        for index in range(moves):
            write(trainer, turn)
            write(trainer, search.policy.phase_start // terms.TERMS)
            write(trainer, search.values[index])
            write(trainer, rating_of(search, index))
            trainer.logged += terms.TERMS
        for term in range(terms.TERMS):
            before = search.policy.weights[search.policy.phase_start + term]
            search.policy.weights[search.policy.phase_start + term] = before + NUDGE
            survey(search.policy, search.root, hand)
            for index in range(moves):
                start = row + index * (terms.TERMS + 4)
                change = rating_of(search, index) - trainer.log[start + 3]
                trainer.log[start + 4 + term] = change / NUDGE
            search.policy.weights[search.policy.phase_start + term] = before
    search.root.moves.size = 0


@native
def rating_of(search: Search, index: Int) -> Real:
    card = search.root.moves.cards[index]
    return rate_move(search.policy, search.root, card, search.root.moves.takes[index])


@native
def try_moves(search: Search, true_stock: Stock, playouts: Int) -> None:
    search.goal.side = search.root.rules.side_of[search.root.to_move]
    stock = cards_between(true_stock, 0, search.root.to_play - search.root.in_hands)
    moves = search.root.moves.size
    for index in range(moves):
        search.values[index] = 0.0
    for _ in range(playouts):
        shuffle_stock(search.stock, stock, search.chance)
        search.policy.whims = random_bits(search.chance)
        for index in range(moves):
            copy_position(search.scratch, search.root)
            play_in_view(
                search.scratch, search.root.moves.cards[index], search.root.moves.takes[index]
            )
            search.values[index] += play_out(search, search.scratch) / playouts
