"""Positions to learn from, which are played but never saved: lessons and swapped seats."""

from dataclasses import replace
from datetime import UTC, datetime

from game.engine.board import empty_board
from game.engine.cards import PACK, Cards, parse_cards, without
from game.engine.match import Match, Record, RoundRecord, start_match
from game.engine.moves import Move
from game.engine.rules import ONE_ROUND
from game.engine.seating import Seat, Seating
from game.engine.state import State
from game.model.saved import Player, SavedMatch
from game.rulesets.catalogue import catalogue

_HAND = 3


def parse_script(text: str) -> list[Move]:
    """Moves between commas: the card played, then those that it takes."""
    return [Move(cards[0], cards[1:]) for cards in map(parse_cards, text.split(","))]


def lesson_match(rules_id: str, table: Cards, script: list[Move]) -> SavedMatch:
    """The last two hands of a two-player round, dealt so that the script can be played."""
    rules, seating = replace(catalogue()[rules_id].rules, target=ONE_ROUND), Seating(2)
    played = tuple(move.card for move in script)
    first, second = played[: 2 * _HAND], played[2 * _HAND :]
    taken = without(PACK, table + played)
    board = replace(
        empty_board(rules, seating, dealer=1),
        hand_sizes=(_HAND, _HAND),
        piles=(taken[1::2], taken[::2]),
        stock_size=len(second),
        deals_made=5,
        table=table,
    )
    state = State(board, (first[::2], first[1::2]), second[::2] + second[1::2])
    match = Match(Record(rules, seating, 0, 1, (RoundRecord(PACK),)), state)
    now = datetime.now(UTC)
    return SavedMatch("0" * 32, match, (Player(), Player(level="beginner")), now, now, 0, (0, 0))


def with_seats_swapped(saved: SavedMatch, round_index: int, seat: Seat) -> SavedMatch:
    """That round's pack again, with `seat` and the next seat holding each other's cards."""
    record = saved.match.record
    seating, players = record.seating, list(saved.players)
    rival = seating.after(seat)
    players[seat], players[rival] = players[rival], players[seat]
    dealer = (record.first_dealer + round_index) % seating.players
    rules = replace(record.rules, target=ONE_ROUND)
    match, _ = start_match(
        rules, seating, record.deal_code, dealer, record.rounds[round_index].deck
    )
    return replace(saved, match=match, players=tuple(players))
