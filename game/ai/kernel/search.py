"""Tries every candidate move on the same guessed worlds, and drops those that fall behind."""

from typing import Annotated, Final

from game.ai.kernel.captures import can_sweep
from game.ai.kernel.cards import NO_CARD, PACK_SIZE
from game.ai.kernel.chance import Chance, random_bits, random_fraction
from game.ai.kernel.dealing import Stock, deal_hands, shuffle_stock, start_random_round
from game.ai.kernel.dialect import Flag, Int, Mask, Real, native, record, sqrt
from game.ai.kernel.endgame import UNBOUNDED, play_perfectly, solve
from game.ai.kernel.ending import MAX_CANDIDATES, Solver, blended, solve_ending
from game.ai.kernel.goal import Goal, final_chance, final_value, forecast_chance, forecast_value
from game.ai.kernel.network import Forecast, Network, foresee, note_facts
from game.ai.kernel.parameters import Parameters
from game.ai.kernel.policy import play_by_policy, play_in_view, rate_move
from game.ai.kernel.position import MoveStack, Position, copy_position, play, take_back
from game.ai.kernel.search_stats import MAX_BATCHES, SearchStats, count_lines, deal_on_record
from game.ai.kernel.survey import Policy, survey
from game.ai.kernel.tricks import note_trick_facts
from game.ai.kernel.worlds import IN_STOCK, Worlds, next_world, settle_worlds, study_move

FIRST_CUT: Final[Int] = 6  # batches played before any move is dropped
FORECAST_WORK: Final[Real] = 3.0
PLAYING_ON: Final[Real] = 0.25  # of the work limit, again, to count lines past the network
SLIGHTEST: Final[Real] = 1e-9  # a weight that lets points decide only between equal chances
LAST_TRICKS: Final[Int] = 8  # so few cards are played out, not foreseen
NEEDLESS_SWEEP: Final[Real] = 10.0  # off the rating, which decides among equal endings


@record
class Search:
    root: Position  # with only the cards that the searching seat knows
    scratch: Position
    chance: Chance
    stock: Stock
    policy: Policy
    worlds: Worlds
    goal: Goal
    network: Network
    forecast: Forecast
    has_network: Flag  # one that judges between hands
    horizon: Int  # cards played out before one that judges between tricks is asked; 0 for never
    solver: Solver
    stats: SearchStats  # only the coach's searches have one
    has_stats: Flag

    # The moves of this deal so far.
    seen: Int
    seen_cards: Annotated[list[Int], PACK_SIZE]
    seen_takes: Annotated[list[Mask], PACK_SIZE]

    batches_wanted: Int
    least_batches: Int
    batch_size: Int
    work_limit: Real
    shortlist: Int
    cut: Real  # standard errors behind the leader at which a move is dropped; 0 keeps all
    hasty: Real  # the share of imagined opponents who play hastily
    trust: Real  # how many worlds the policy's rating counts for
    ending_work: Real  # for solving guessed worlds, apart from `work_limit`; 0 solves none

    # The candidates are the first moves on the stack.
    candidates: Int
    ratings: Annotated[list[Real], MAX_CANDIDATES]
    dropped: Annotated[list[Flag], MAX_CANDIDATES]
    values: Annotated[list[Real], MAX_CANDIDATES]
    outcomes: Annotated[list[Real], MAX_CANDIDATES * MAX_BATCHES]
    batches: Int
    is_exact: Flag

    def __init__(self, rules: Parameters, side: Int, seed: int) -> None:
        moves = MoveStack()
        self.root = Position(rules, moves)
        self.scratch = Position(rules, moves)
        self.chance = Chance(seed)
        self.stock = Stock()
        self.policy = Policy()
        self.worlds = Worlds(self.chance)
        self.goal = Goal(side)
        self.solver = Solver(self.goal)
        self.forecast = Forecast()


@native
def foreseen_value(search: Search, position: Position) -> Real:
    position.moves.work += FORECAST_WORK
    foresee(search.network, search.forecast)
    return forecast_value(search.goal, position, search.forecast)


@native
def play_out(search: Search, position: Position) -> Real:
    """Play on to the end of the round, or to where the network can judge it."""
    judged_from: Int = position.to_play - search.horizon if search.horizon else 0
    while position.to_play:
        if position.to_move == 0 and LAST_TRICKS < position.to_play <= judged_from:
            note_trick_facts(search.forecast, position)
            return foreseen_value(search, position)
        if position.in_hands == 0:
            if search.has_network:
                note_facts(search.forecast, position)
                return foreseen_value(search, position)
            if search.has_stats:
                deal_on_record(search.stats, position, search.stock)
            else:
                deal_hands(position, search.stock)
        play_by_policy(search.policy, position)
    return final_value(search.goal, position)


@native
def enter_world(search: Search, candidate: Int) -> None:
    """Set `scratch` to the current guess, after the candidate move."""
    copy_position(search.scratch, search.root)
    for seat in range(search.root.rules.players):
        search.scratch.hands[seat] |= search.worlds.guesses[seat]
    if search.has_stats:
        for side in range(search.root.rules.sides):
            search.stats.declared[side] = search.stats.declared_at_first[side]
    card = search.root.moves.cards[candidate]
    if card != NO_CARD:
        # Not in view: or the search would bluff imagined players, who are easier to fool than real.
        play(search.scratch, card, search.root.moves.takes[candidate])


@native
def is_overworked(search: Search) -> Flag:
    return search.root.moves.work > search.work_limit and search.batches >= search.least_batches


@native
def rate_candidates(search: Search) -> None:
    if search.root.moves.cards[0] == NO_CARD:
        return
    survey(search.policy, search.root, search.root.hands[search.root.to_move])
    for index in range(search.candidates):
        card = search.root.moves.cards[index]
        take = search.root.moves.takes[index]
        search.ratings[index] = rate_move(search.policy, search.root, card, take)


@native
def keep_best_rated(search: Search) -> None:
    for index in range(search.candidates):
        search.dropped[index] = True
    for _ in range(min(search.shortlist, search.candidates)):
        best: Int = -1
        for index in range(search.candidates):
            if search.dropped[index] and (best < 0 or search.ratings[index] > search.ratings[best]):
                best = index
        search.dropped[best] = False


@native
def is_known_ending(search: Search) -> Flag:
    """Whether counting gives away every hidden card, and there are two sides to solve for."""
    holders: Int = 0
    for seat in range(search.root.rules.players):
        holders += search.worlds.guesses[seat] != 0
    return search.root.rules.sides == 2 and holders <= 1 and search.worlds.guesses[IN_STOCK] == 0


@native
def solve_candidates(search: Search) -> Flag:
    """False if that is too much work, as it can be on a table of some twenty cards."""
    limit = 0.8 * search.work_limit
    for index in range(search.candidates):
        enter_world(search, index)
        search.values[index] = solve(search.goal, search.scratch, -UNBOUNDED, UNBOUNDED, limit)
        if search.root.moves.work > limit:
            return False
        if not search.root.rules.lowest_wins and can_sweep(search.scratch):
            search.ratings[index] -= NEEDLESS_SWEEP
    return True


@native
def solve_for_the_match(search: Search) -> Flag:
    """Enter a known ending's exact chances in the stats. False if that is too much work."""
    start = search.root.moves.work
    limit = start + search.work_limit
    search.goal.for_chance = True
    for index in range(search.candidates):
        enter_world(search, index)
        search.stats.wins[index] = solve(search.goal, search.scratch, -UNBOUNDED, UNBOUNDED, limit)
    search.goal.for_chance = False
    is_solved: Flag = search.root.moves.work <= limit
    search.root.moves.work = start
    for index in range(0 if is_solved else search.candidates):
        search.stats.wins[index] = 0.0
    return is_solved


@native
def count_best_lines(search: Search) -> None:
    """Enter in the stats who wins each line of a known ending, with best play."""
    limit = search.root.moves.work + 2.0 * search.work_limit
    search.goal.for_chance = search.stats.has_match
    search.goal.point_weight = SLIGHTEST
    for index in range(search.candidates):
        enter_world(search, index)
        while search.scratch.to_play and search.root.moves.work < limit:
            play_perfectly(search.goal, search.scratch, limit)
        play_out(search, search.scratch)
        count_lines(search.stats, search.goal, search.scratch, index)


@native
def study_the_deal(search: Search) -> None:
    """Go back to the start of the deal and watch each move again, if the search is to guess."""
    last_capturer = search.root.last_capturer
    for index in range(search.seen - 1, -1, -1):
        take_back(search.root, search.seen_cards[index], search.seen_takes[index])
    for seat in range(search.root.rules.players):
        search.worlds.shown[seat] = search.root.hands[seat]
    for index in range(search.seen):
        card = search.seen_cards[index]
        take = search.seen_takes[index]
        if search.batches_wanted and search.root.moves.work < 0.4 * search.work_limit:
            study_move(search.worlds, search.policy, search.root, card, take)
        play_in_view(search.root, card, take)
    search.root.last_capturer = last_capturer


@native
def is_spent(search: Search, spent: Real, allowance: Real) -> Flag:
    """Whether the batches so far, this one too, have had their share of an allowance of work."""
    return spent * search.batches_wanted >= allowance * (search.batches + 1)


@native
def solve_world(search: Search, solver: Solver) -> None:
    """Solve the current guess after every candidate, if this batch has work left for it."""
    if is_spent(search, solver.spent, search.ending_work):
        return
    start = search.root.moves.work
    solver.work_limit = start + search.ending_work - solver.spent
    for index in range(search.candidates):
        if not search.dropped[index] and search.root.moves.work <= solver.work_limit:
            enter_world(search, index)
            solver.latest[index] = solve_ending(solver, search.scratch, -UNBOUNDED, UNBOUNDED)
    if search.root.moves.work <= solver.work_limit:
        solver.solved += 1
        for index in range(search.candidates):
            solver.sums[index] += solver.latest[index]
    solver.spent += search.root.moves.work - start
    search.root.moves.work = start


@native
def blend_solutions(search: Search, row: Int) -> None:
    for index in range(search.candidates):
        search.outcomes[row + index] = blended(search.solver, index, search.outcomes[row + index])
    search.solver.solved = 0
    if search.has_stats:
        for index in range(search.candidates):
            win = search.stats.wins[row + index]
            search.stats.wins[row + index] = blended(search.stats.solver, index, win)
        search.stats.solver.solved = 0


@native
def shuffle_to_play_on(search: Search) -> Flag:
    """The network foresees no lines, so some guesses are played on past it. True for this one."""
    if not (search.stats.counts_lines and search.has_network):
        return False
    if is_spent(search, search.stats.spent, PLAYING_ON * search.work_limit):
        return False
    shuffle_stock(search.stats.stock, search.worlds.guesses[IN_STOCK], search.stats.chance)
    return True


@native
def keep_stats(search: Search, candidate: Int, plays_on: Flag) -> None:
    """Enter the guess that has just been played out in `scratch`."""
    if search.stats.has_match:
        if search.scratch.to_play:
            win = forecast_chance(search.goal, search.scratch, search.forecast)
        else:
            win = final_chance(search.goal, search.root.rules)
        place = search.candidates * search.batches + candidate
        search.stats.wins[place] += win / search.batch_size
    if plays_on and search.scratch.to_play:
        start = search.root.moves.work
        while search.scratch.to_play:
            if search.scratch.in_hands == 0:
                deal_on_record(search.stats, search.scratch, search.stats.stock)
            play_by_policy(search.policy, search.scratch)
        final_value(search.goal, search.scratch)
        search.stats.spent += search.root.moves.work - start
        search.root.moves.work = start
    if search.stats.counts_lines and search.scratch.to_play == 0:
        count_lines(search.stats, search.goal, search.scratch, candidate)


@native
def play_batch(search: Search) -> Flag:
    """False if the work ran out, in which case the batch does not count."""
    row = search.candidates * search.batches
    for _ in range(search.batch_size):
        next_world(search.worlds, search.root)
        if search.root.deals_made == 0:
            start_random_round(search.root, search.stock, search.chance)
        elif not search.has_network:
            shuffle_stock(search.stock, search.worlds.guesses[IN_STOCK], search.chance)
        search.policy.whims = random_bits(search.chance)
        for side in range(search.root.rules.sides):
            is_hasty: Flag = random_fraction(search.chance) < search.hasty
            search.policy.is_hasty[side] = is_hasty and side != search.goal.side
        plays_on: Flag = search.has_stats and shuffle_to_play_on(search)
        for index in range(search.candidates):
            if not search.dropped[index]:
                enter_world(search, index)
                search.outcomes[row + index] += play_out(search, search.scratch) / search.batch_size
                if search.has_stats:
                    keep_stats(search, index, plays_on)
                if is_overworked(search):
                    return False
        solve_world(search, search.solver)
        if search.has_stats and search.stats.has_match:
            search.goal.for_chance = True
            solve_world(search, search.stats.solver)
            search.goal.for_chance = False
    blend_solutions(search, row)
    search.batches += 1
    for index in range(search.candidates):
        change = search.outcomes[row + index] - search.values[index]
        search.values[index] += change / search.batches
    return True


@native
def merit_of(search: Search, candidate: Int) -> Real:
    """The value found, leaning on the rating as far as the worlds are few."""
    if search.is_exact:
        return search.values[candidate] + 1e-6 * search.ratings[candidate]
    lean = search.trust / (search.trust + search.batches * search.batch_size)
    return (1.0 - lean) * search.values[candidate] + lean * search.ratings[candidate]


@native
def leading_candidate(search: Search) -> Int:
    leader: Int = -1
    for index in range(search.candidates):
        if search.dropped[index]:
            continue
        if leader < 0 or merit_of(search, index) > merit_of(search, leader):
            leader = index
    return leader


@native
def error_between(search: Search, one: Int, other: Int) -> Real:
    """The standard error of the difference in value. Batches are all but independent."""
    if search.batches < 2:
        return 0.0
    mean = search.values[one] - search.values[other]
    squares = 0.0
    for batch in range(search.batches):
        row = search.candidates * batch
        deviation = search.outcomes[row + one] - search.outcomes[row + other] - mean
        squares += deviation * deviation
    return sqrt(squares / (search.batches * (search.batches - 1)))


@native
def drop_stragglers(search: Search) -> Int:
    """Returns how many candidates are left."""
    leader = leading_candidate(search)
    left: Int = 1
    for index in range(search.candidates):
        if index != leader and not search.dropped[index]:
            behind = merit_of(search, leader) - merit_of(search, index)
            search.dropped[index] = behind >= search.cut * error_between(search, leader, index)
            left += not search.dropped[index]
    return left


@native
def run_search(search: Search) -> None:
    study_the_deal(search)
    rate_candidates(search)
    if search.batches_wanted and is_known_ending(search):
        search.is_exact = solve_candidates(search)
        if search.is_exact and search.has_stats and search.stats.has_match:
            search.is_exact = solve_for_the_match(search)
        if search.is_exact:
            if search.has_stats and search.stats.counts_lines:
                count_best_lines(search)
            return
    for index in range(search.candidates):
        search.values[index] = 0.0
    if search.shortlist < search.candidates:
        keep_best_rated(search)
    if search.batches_wanted:
        settle_worlds(search.worlds, search.root)
    while search.batches < search.batches_wanted and play_batch(search):
        if search.cut and search.batches >= FIRST_CUT and drop_stragglers(search) == 1:
            return
