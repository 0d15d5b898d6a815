"""The answer to each kind of request."""

from game.ai.players import LEVELS, Manner, choose_move
from game.cli.analyse import analysis_of
from game.cli.choices import habit_of, level_named, rule_set_named, seating_for
from game.cli.house import rules_for
from game.cli.notation import (
    card_names,
    check_distinct,
    illegal,
    move_answer,
    read_cards,
    read_move,
)
from game.cli.public_view import view_of
from game.cli.requests import (
    AnalyseAtRequest,
    AnalyseRequest,
    ChooseAtRequest,
    ChooseRequest,
    MovesRequest,
    ReplayRequest,
    Request,
    RulesRequest,
    ScoreRequest,
)
from game.engine.cards import PACK
from game.engine.moves import IllegalMove, captures, legal_moves
from game.engine.scoring import score_piles, score_round
from game.engine.state import ThrownIn, apply, start_round
from game.model.characters import characters
from game.problem import Problem
from game.rulesets.catalogue import catalogue

MOST_CAPTURES = 5000  # real play stays under 1,000
SEEDS = 2**64

Answer = dict[str, object]


def answer(request: Request) -> Answer:
    match request:
        case RulesRequest():
            return _rules()
        case MovesRequest():
            return _moves(request)
        case ScoreRequest():
            return _score(request)
        case ReplayRequest():
            return _replay(request)
        case ChooseRequest() | ChooseAtRequest():
            return _choose(request)
        case AnalyseRequest() | AnalyseAtRequest():
            return analysis_of(view_of(request), request.seed % SEEDS)


def _rules() -> Answer:
    offered = [
        {"id": each.id, "name": each.name, "players": each.player_counts}
        for each in catalogue().values()
    ]
    cast = [
        {"id": each.id, "name": each.name, "place": each.place, "habit": each.habit.value}
        for each in characters().values()
    ]
    return {"rules": offered, "levels": LEVELS, "characters": cast}


def _moves(request: MovesRequest) -> Answer:
    rules = rules_for(request)
    hand, table = read_cards(request.hand, "`hand`"), read_cards(request.table, "`table`")
    check_distinct([("`hand`", hand), ("`table`", table)])
    count = 0
    for card in hand:
        # One card has some 6,400 captures at the very most, so this stops in time.
        count += len(captures(rules, card, table))
        if count > MOST_CAPTURES:
            raise Problem("Too many captures to list: the limit is {n}.", n=MOST_CAPTURES)
    return {"moves": [move_answer(move) for move in legal_moves(rules, hand, table)]}


def _score(request: ScoreRequest) -> Answer:
    rules = rules_for(request)
    piles = [read_cards(pile, f"pile {side}") for side, pile in enumerate(request.piles)]
    check_distinct((f"pile {side}", pile) for side, pile in enumerate(piles))
    sweeps = [0] * len(piles) if request.sweeps is None else request.sweeps
    if len(sweeps) != len(piles):
        raise Problem("`sweeps` needs a count for each of the {n} piles.", n=len(piles))
    score = score_piles(rules, piles, sweeps)
    items = [
        {line.category.value: line.points[side] for line in score.lines if line.points[side]}
        for side in range(len(piles))
    ]
    return {"points": score.points, "items": items}


def _replay(request: ReplayRequest) -> Answer:
    seating = seating_for(rule_set_named(request.rules), request.players, request.teams)
    rules = rules_for(request)
    deck = read_cards(request.deck, "`deck`")
    check_distinct([("`deck`", deck)])
    if len(deck) != len(PACK):
        raise Problem("`deck` needs 40 cards, not {given}.", given=len(deck))
    try:
        state, _ = start_round(rules, seating, deck)
    except ThrownIn:
        return {"redeal": True}
    for number, text in enumerate(request.moves, 1):
        try:
            state, _ = apply(state, read_move(text, number))
        except IllegalMove as error:
            raise illegal(error, number) from error
    board = state.board
    return {
        "hands": [card_names(hand) for hand in state.hands],
        "table": card_names(board.table),
        "piles": [card_names(pile) for pile in board.piles],
        "sweeps": board.sweep_counts,
        "to_move": board.to_move,
        "points": score_round(board).points if board.is_over else None,
    }


def _choose(request: ChooseRequest | ChooseAtRequest) -> Answer:
    level = level_named(request.level)
    manner = Manner(habit_of(request.character), request.partner_is_person)
    return {"move": move_answer(choose_move(view_of(request), level, request.seed % SEEDS, manner))}
