"""The kernel's door: turns the engine's objects into bits, and lets go of the interpreter lock."""

from collections.abc import Iterable, Sequence

from game.ai.kernel import terms
from game.ai.kernel.captures import push_move, push_moves
from game.ai.kernel.cards import NO_CARD, PACK_SIZE, bit
from game.ai.kernel.chance import Chance
from game.ai.kernel.dealing import Stock, deal_hands, lay_opening_table, start_random_round
from game.ai.kernel.dialect import Int, Mask, count, lowest, nogil
from game.ai.kernel.ending import MAX_CANDIDATES
from game.ai.kernel.goal import Goal, chance_if_unfinished, variance_to_come
from game.ai.kernel.greedy import play_greedily
from game.ai.kernel.guess_counts import GuessCounts, add_guesses, add_leads
from game.ai.kernel.network import Network
from game.ai.kernel.parameters import Parameters
from game.ai.kernel.play_styles import TRAITS, PlayStyle, note_traits
from game.ai.kernel.position import NOBODY, NOT_WILD, MoveStack, Position, play, uncaptured
from game.ai.kernel.scoring import Tally, score_round
from game.ai.kernel.search import (
    Search,
    error_between,
    leading_candidate,
    run_search,
    study_the_deal,
)
from game.ai.kernel.search_stats import (
    FIRST_HOLDING_LINE,
    MAX_BATCHES,
    MAX_LINES,
    MAX_TRACED,
    SearchStats,
)
from game.ai.kernel.survey import survey
from game.ai.kernel.worlds import IN_STOCK, Worlds, add_unseen
from game.ai.plan import Findings, Plan, Profile, Prospects
from game.ai.tables import CARDS_BY_INDEX, INDEX_OF, score_lines
from game.engine.cards import Card
from game.engine.moves import Move
from game.engine.rules import Rules
from game.engine.seating import Seating
from game.engine.view import View

__all__ = ["Network"]


def mask_of(cards: Iterable[Card]) -> int:
    mask: Mask = 0
    for card in cards:
        mask |= bit(INDEX_OF[card])
    return mask


def cards_in(mask: Mask) -> tuple[Card, ...]:
    return tuple([CARDS_BY_INDEX[index] for index in range(PACK_SIZE) if mask & bit(index)])


def check_can_be_played_out(view: View, root: Position, unseen: int) -> None:
    """The C code checks no bounds, so it must never be dealt a card that is not there."""
    board, players = view.board, root.rules.players
    held = [board.hand_sizes[seat] for seat in board.seating.order_from(board.to_move or 0)]
    in_turn = [len(range(turn, root.in_hands, players)) for turn in range(players)]
    known = sum([count(root.hands[seat]) for seat in range(players)])
    whole_deals = board.stock_size % (players * root.rules.later_hand_size) == 0
    if held != in_turn or known + unseen < root.to_play or (root.deals_made and not whole_deals):
        raise ValueError("no round leads to this view")


def load_view(search: Search, view: View, leader: int) -> None:
    """Seats and sides are renumbered from the leader."""
    board, root = view.board, search.root
    players, sides = board.seating.players, board.seating.sides
    banked = board.declared_points if board.declarations else (0,) * sides
    for side in range(sides):
        theirs = (side + leader) % sides
        root.piles[side] = mask_of(board.piles[theirs])
        root.banked[side] = len(board.sweeps[theirs]) + banked[theirs]
        search.goal.scores[side] = view.scores[theirs] if view.scores else 0
    root.table = mask_of(board.table)
    root.to_move = ((board.to_move or 0) - leader + players) % players
    root.in_hands = sum(board.hand_sizes)
    root.to_play = root.in_hands + board.stock_size
    root.deals_made = board.deals_made
    root.wild = board.wild or NOT_WILD
    taker = board.last_capturer
    root.last_capturer = NOBODY if taker is None else (taker - leader + players) % sides

    unseen: Mask = uncaptured(root) & ~root.table
    for seat in range(players):
        theirs = (seat + leader) % players
        if theirs == view.seat or board.declarations:
            root.hands[seat] = mask_of(view.hand if theirs == view.seat else board.face_up(theirs))
            unseen &= ~root.hands[seat]
    check_can_be_played_out(view, root, count(unseen))
    for seat in range(players):
        for _ in range(board.hand_sizes[(seat + leader) % players] - count(root.hands[seat])):
            add_unseen(search.worlds, lowest(unseen), seat)
            unseen &= unseen - 1
    while unseen:
        add_unseen(search.worlds, lowest(unseen), IN_STOCK)
        unseen &= unseen - 1

    dealt = root.rules.later_hand_size if root.deals_made > 1 else root.rules.first_hand_size
    this_deal = dealt * players - root.in_hands
    for each in board.played[max(0, len(board.played) - this_deal) :]:
        search.seen_cards[search.seen] = INDEX_OF[each.move.card]
        search.seen_takes[search.seen] = mask_of(each.move.take)
        search.seen += 1


def load_profile(search: Search, profile: Profile) -> None:
    weights = profile.policy
    for index in range(terms.PHASES * terms.TERMS):
        search.policy.weights[index] = weights[index]
    search.goal.pace = profile.pace
    search.goal.round_variance = profile.round_variance
    if isinstance(profile.network, Network):
        search.network = profile.network
        search.has_network = search.root.rules.deals > 1


def load_plan(search: Search, plan: Plan) -> None:
    search.batches_wanted = min(plan.worlds, MAX_BATCHES)
    search.least_batches = plan.least_batches
    search.batch_size = max(1, plan.worlds // MAX_BATCHES)
    search.work_limit = plan.work_limit
    search.shortlist = plan.shortlist or MAX_CANDIDATES
    search.hasty = plan.hasty
    search.cut = plan.cut
    search.trust = plan.trust
    is_ending = search.root.in_hands == search.root.to_play <= plan.ending_cards
    search.ending_work = plan.ending_work if is_ending and search.root.rules.sides == 2 else 0.0
    search.policy.noise = plan.noise / 15
    search.worlds.temperature = plan.temperature
    search.worlds.whim = plan.whim
    search.worlds.eagerness = -plan.eagerness if search.root.rules.lowest_wins else plan.eagerness


def aim_at_match(goal: Goal, rules: Parameters, scores: Sequence[int]) -> None:
    goal.for_match = True
    goal.match_worth = 2.35 * variance_to_come(goal, rules, max(scores)) ** 0.5


def open_stats(search: Search, view: View, leader: int, plan: Plan, seed: int) -> None:
    board = view.board
    stats: SearchStats = SearchStats(search.goal, seed)
    search.stats = stats
    search.has_stats = True
    search.goal.for_match = False
    stats.has_match = view.scores is not None
    stats.counts_lines = plan.counts_lines
    holdings = score_lines(board.rules)[FIRST_HOLDING_LINE:]
    for place in range(len(holdings)):
        stats.holding_lines[place] = holdings.index(holdings[place])
    for side, points in enumerate(board.declared_points):
        stats.declared_at_first[(side + board.seating.players - leader) % board.seating.sides] = (
            points
        )


def prospects_of(search: Search, rules: Rules, candidate: int) -> Prospects:
    stats: SearchStats = search.stats
    batches = (1 if search.is_exact else search.batches) if stats.has_match else 0
    rounds, lines = stats.rounds[candidate], score_lines(rules)
    ours, theirs = {}, {}
    for category in dict.fromkeys(lines if rounds else ()):
        if category is not None:
            place = MAX_LINES * candidate + lines.index(category)
            ours[category] = 1.0 * stats.ours[place] / rounds
            theirs[category] = 1.0 * stats.theirs[place] / rounds
    wins = [stats.wins[search.candidates * batch + candidate] for batch in range(batches)]
    cards = {}
    for card in range(PACK_SIZE if rounds and search.candidates <= MAX_TRACED else 0):
        cards[CARDS_BY_INDEX[card]] = 1.0 * stats.cards_won[PACK_SIZE * candidate + card] / rounds
    last_capture = 1.0 * stats.last_captures[candidate] / max(1, rounds)
    return Prospects(wins, search.goal.match_worth, rounds, ours, theirs, cards, last_capture)


def chance_from(
    rules: Rules, seating: Seating, profile: Profile, totals: Sequence[int], side: int
) -> float:
    """A side's chance of winning a match that goes on from these totals."""
    goal: Goal = Goal(side)
    goal.pace = profile.pace
    goal.round_variance = profile.round_variance
    for each in range(len(totals)):
        goal.scores[each] = totals[each]
    return chance_if_unfinished(goal, Parameters(rules, seating))


def ready_search(
    view: View, moves: Sequence[Move], profile: Profile, plan: Plan, seed: int
) -> Search:
    board = view.board
    if view.seat is None or len(moves) > MAX_CANDIDATES:
        raise ValueError("a search needs a seat, and a table that play can reach")
    leader = board.seating.after(board.dealer)
    side = (view.seat - leader + board.seating.players) % board.seating.sides
    search: Search = Search(Parameters(board.rules, board.seating), side, seed)
    load_view(search, view, leader)
    load_profile(search, profile)
    load_plan(search, plan)
    if profile.network is not None and search.root.rules.deals == 1 and not search.ending_work:
        search.horizon = plan.horizon
    if view.scores is not None:
        aim_at_match(search.goal, search.root.rules, view.scores)
    if plan.is_for_the_coach:
        open_stats(search, view, leader, plan, seed)
    for move in moves:
        push_move(search.root.moves, INDEX_OF[move.card], mask_of(move.take))
    if not moves:
        push_move(search.root.moves, NO_CARD, 0)
    search.candidates = search.root.moves.size
    return search


def search_view(
    view: View, moves: Sequence[Move], profile: Profile, plan: Plan, seed: int
) -> Findings:
    """Value the moves, or the position as it stands if there are none."""
    board = view.board
    search: Search = ready_search(view, moves, profile, plan, seed)
    with nogil:
        run_search(search)
        best = leading_candidate(search)
    entered: Int = search.candidates if search.has_stats else 0
    return Findings(
        best,
        [search.ratings[index] for index in range(search.candidates)],
        [search.values[index] for index in range(search.candidates)],
        [error_between(search, best, index) for index in range(search.candidates)],
        search.batches * search.batch_size,
        search.is_exact,
        [index for index in range(search.candidates) if not search.dropped[index]],
        [prospects_of(search, board.rules, index) for index in range(entered)],
    )


def studied_view(
    view: View, profile: Profile, plan: Plan, weights: Sequence[float], seed: int
) -> Search:
    """A search that has watched the deal as if every player had the style of these weights."""
    board = view.board
    search: Search = Search(Parameters(board.rules, board.seating), 0, seed)
    load_view(search, view, board.seating.after(board.dealer))
    load_profile(search, profile)
    load_plan(search, plan)
    search.worlds.has_style = True
    search.worlds.style = PlayStyle()
    for trait, weight_of_trait in enumerate(weights):
        search.worlds.style.weights[trait] = weight_of_trait
    with nogil:
        study_the_deal(search)
    return search


def move_traits(view: View, moves: Sequence[Move], profile: Profile) -> list[list[float]]:
    """What a style weighs in each of these moves of the seat to play."""
    search: Search = studied_view(view, profile, Plan(0, 0), (), 0)
    style: PlayStyle = search.worlds.style
    survey(search.policy, search.root, mask_of(view.hand))
    rows = []
    for move in moves:
        note_traits(style, search.policy, search.root, INDEX_OF[move.card], mask_of(move.take))
        rows.append([float(style.traits[trait]) for trait in range(TRAITS)])
    return rows


def count_guesses(
    view: View,
    profile: Profile,
    plan: Plan,
    styles: Sequence[Sequence[float]],
    shares: Sequence[Sequence[float]],
    seed: int,
) -> list[tuple[dict[Card, int], dict[int, int]]]:
    """By seat: in how many guesses it holds each hidden card, and one or more of each value.

    `shares` gives each seat's chance of having each of the styles.
    """
    seating = view.board.seating
    seats = seating.order_from(seating.after(view.board.dealer))
    search: Search = studied_view(view, profile, plan, styles[0], seed)
    worlds: Worlds = search.worlds
    for number, weights in enumerate(styles):
        if number:
            further: Search = studied_view(view, profile, plan, weights, seed)
            worlds.has_next = True
            worlds.next = further.worlds
            worlds = further.worlds
        worlds.style_shares[IN_STOCK] = 1.0
        for place, seat in enumerate(seats):
            worlds.style_shares[place] = shares[seat][number]
    counted: GuessCounts = GuessCounts()
    guesses: Int = plan.worlds
    with nogil:
        add_guesses(counted, search.worlds, search.root, guesses)
    counts = []
    for seat in range(seating.players):
        place = seats.index(seat)
        cards = {card: counted.cards[PACK_SIZE * place + INDEX_OF[card]] for card in view.unseen()}
        counts.append(
            (cards, {value: counted.values[11 * place + value] for value in range(1, 11)})
        )
    return counts


def stakes_of_holdings(
    view: View, move: Move, rival: Move, profile: Profile, plan: Plan, seed: int
) -> dict[tuple[int, int], float]:
    """By seat and value: how much more `move` gains on `rival` if that seat holds one than if not.

    The view must have no moves, so that all hands are alike.
    """
    search: Search = ready_search(view, (move, rival), profile, plan, seed)
    counted: GuessCounts = GuessCounts()
    guesses: Int = plan.worlds
    with nogil:
        add_leads(counted, search, guesses)
    seating, stakes = view.board.seating, {}
    for place, seat in enumerate(seating.order_from(seating.after(view.board.dealer))):
        for value in range(1, 11):
            held, leads = counted.values[11 * place + value], counted.leads[11 * place + value]
            if 0 < held < counted.guesses:
                otherwise = (counted.all_leads - leads) / (counted.guesses - held)
                stakes[seat, value] = leads / held - otherwise
    return stakes


def play_greedy_rounds(rules: Rules, seating: Seating, rounds: Int, seed: int) -> list[int]:
    """Shuffle, play and score; returns each side's points in all."""
    position: Position = Position(Parameters(rules, seating), MoveStack())
    chance: Chance = Chance(seed)
    stock: Stock = Stock()
    tally: Tally = Tally()
    totals: Tally = Tally()
    with nogil:
        for _ in range(rounds):
            start_random_round(position, stock, chance)
            play_greedily(position, stock)
            score_round(tally, position)
            for side in range(position.rules.sides):
                totals.points[side] += tally.points[side]
    return [totals.points[side] for side in range(position.rules.sides)]


def replay_round(
    rules: Rules, seating: Seating, deck: Sequence[Card], moves: Iterable[Move]
) -> tuple[list[set[Move]], list[int]] | None:
    """To check the kernel against the engine: the legal moves at each turn, and the points.

    Greedy plays on after the last move given. None if the deck is thrown in.
    """
    position: Position = Position(Parameters(rules, seating), MoveStack())
    stock: Stock = Stock()
    hands = position.rules.first_hand_size * position.rules.players
    table_end = hands + position.rules.table_size
    for place, card in enumerate([*deck[hands:table_end], *deck[:hands], *deck[table_end:]]):
        stock.cards[PACK_SIZE - 1 - place] = INDEX_OF[card]
    if not lay_opening_table(position, stock):
        return None
    turns = []
    for move in moves:
        if position.in_hands == 0:
            deal_hands(position, stock)
        turns.append(moves_of(position))
        play(position, INDEX_OF[move.card], mask_of(move.take))
    play_greedily(position, stock)
    tally: Tally = Tally()
    score_round(tally, position)
    return turns, [tally.points[side] for side in range(position.rules.sides)]


def moves_of(position: Position) -> set[Move]:
    first = push_moves(position, position.hands[position.to_move])
    end, position.moves.size = position.moves.size, first
    return {
        Move(CARDS_BY_INDEX[position.moves.cards[index]], cards_in(position.moves.takes[index]))
        for index in range(first, end)
    }
