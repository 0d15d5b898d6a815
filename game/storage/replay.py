"""Rebuilds a saved match through the engine, naming the first deck or move that is wrong."""

from game.engine.cards import PACK, Cards, InvalidCard, parse_card, parse_cards
from game.engine.match import Match, next_round, play, start_match
from game.engine.moves import IllegalMove, Move, Refusal
from game.engine.state import ThrownIn
from game.problem import N_, Problem
from game.storage.names import one_line
from game.storage.save_schema import MoveEntry, SaveEntry

_MUST_CAPTURE = N_("Move {move} of round {round} is illegal: {card} had to capture.")
_WRONG_CAPTURE = N_("Move {move} of round {round} is illegal: {card} cannot take those cards.")
_REFUSALS = {
    Refusal.ROUND_OVER: N_("Move {move} of round {round} is illegal: the round is already over."),
    Refusal.NOT_IN_HAND: N_("Move {move} of round {round} is illegal: {card} is not in the hand."),
    Refusal.NOT_ON_TABLE: N_(
        "Move {move} of round {round} is illegal: {card} is not on the table."
    ),
    Refusal.PLAYER_MUST_CAPTURE: _MUST_CAPTURE,
}


def replay(entry: SaveEntry) -> Match:
    match: Match | None = None
    for number, recorded in enumerate(entry.rounds, 1):
        try:
            match = _deal(entry, match, _deck(recorded.deck, number), number)
            match = _play_round(match, recorded.moves, number)
        except InvalidCard as error:
            raise Problem(
                N_("Round {round} holds “{text}”, which is not a card."),
                round=number,
                text=one_line(error.text),
            ) from error
    if match is None:
        raise Problem(N_("The saved match has no rounds."))
    return match


def _deck(names: list[str], number: int) -> Cards:
    if len(names) != len(PACK):
        raise Problem(
            N_("The deck of round {round} is impossible: its card count is {count}, not 40."),
            round=number,
            count=len(names),
        )
    deck = parse_cards(names)
    if len(set(deck)) < len(deck):
        raise Problem(
            N_("The deck of round {round} is impossible: it holds {card} twice."),
            round=number,
            card=str(max(deck, key=deck.count)),
        )
    return deck


def _deal(entry: SaveEntry, match: Match | None, deck: Cards, number: int) -> Match:
    try:
        if match is None:
            code = int(entry.deal_code)
            return start_match(entry.rules, entry.seating, code, entry.first_dealer, deck)[0]
        if match.is_over:
            raise Problem(N_("Round {round} is dealt after the end of the match."), round=number)
        if not match.state.board.is_over:
            raise Problem(N_("Round {round} is missing its last moves."), round=number - 1)
        return next_round(match, deck)[0]
    except ThrownIn as error:
        raise Problem(
            N_("The deck of round {round} is impossible: the rules would deal it again."),
            round=number,
        ) from error


def _play_round(match: Match, moves: list[MoveEntry], number: int) -> Match:
    for position, entry in enumerate(moves, 1):
        move = Move(parse_card(entry.card), parse_cards(entry.take[: len(PACK)]))
        try:
            match, _ = play(match, move)
        except IllegalMove as error:
            template = _REFUSALS.get(error.reason, _WRONG_CAPTURE if move.take else _MUST_CAPTURE)
            card = error.culprit if error.reason in _REFUSALS else move.card
            raise Problem(template, move=position, round=number, card=str(card)) from error
    return match
