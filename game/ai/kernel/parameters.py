"""A rule set and a seating, flattened into numbers that C can read."""

from typing import Annotated, Final

from game.ai.kernel.dialect import Flag, Int, record
from game.engine.rules import AcePower, Bonuses, Capture, Prime, Rules, UnderTen
from game.engine.seating import Seating, deal_plan

MAX_SEATS: Final[Int] = 6


@record
class Parameters:
    players: Int
    sides: Int
    side_of: Annotated[list[Int], MAX_SEATS]
    seat_after: Annotated[list[Int], MAX_SEATS]
    seat_before: Annotated[list[Int], MAX_SEATS]

    table_size: Int
    deals: Int
    first_hand_size: Int
    later_hand_size: Int
    redeal_kings: Flag
    redeal_aces: Flag
    opening_fifteen: Flag
    declarations: Flag

    by_value: Flag
    by_fifteen: Flag
    ace_power: Flag
    ace_sweeps: Flag
    fewest_cards: Flag
    must_capture: Flag
    last_card_sweeps: Flag

    cards_point: Flag
    primiera: Flag
    setenta: Flag
    barmila: Flag
    suits_needed: Int
    napola_limit: Int  # 0 without napola
    grande: Flag
    re_bello: Flag
    bonuses: Flag
    bonuses_replace: Flag
    under_ten_all: Flag
    under_ten_any: Flag
    under_ten_itself: Flag
    under_ten_points: Int

    target: Int
    lowest_wins: Flag
    all_coins_win: Flag

    def __init__(self, rules: Rules, seating: Seating) -> None:
        self.players = seating.players
        self.sides = seating.sides
        for seat in range(self.players):
            self.side_of[seat] = seating.side_of(seat)
            self.seat_after[seat] = seating.after(seat)
            self.seat_before[seating.after(seat)] = seat

        self.table_size, hand_sizes = deal_plan(rules, seating)
        self.deals = len(hand_sizes)
        self.first_hand_size = hand_sizes[0]
        self.later_hand_size = hand_sizes[self.deals - 1]
        self.redeal_kings = rules.redeal_kings
        self.redeal_aces = rules.redeal_aces
        self.opening_fifteen = rules.opening_fifteen
        self.declarations = rules.declarations

        self.by_value = rules.capture is not Capture.FIFTEEN
        self.by_fifteen = rules.capture is not Capture.EQUAL_OR_SUM
        self.ace_power = rules.ace is not AcePower.NONE
        self.ace_sweeps = rules.ace is AcePower.SWEEPS
        self.fewest_cards = rules.fewest_cards
        self.must_capture = rules.must_capture
        self.last_card_sweeps = rules.last_card_sweeps

        self.cards_point = rules.cards_point
        self.primiera = rules.prime is Prime.PRIMIERA
        self.setenta = rules.prime is Prime.SETENTA
        self.barmila = rules.prime is Prime.BARMILA
        self.suits_needed = 3 if rules.three_suit_prime else 4
        self.napola_limit = rules.napola_limit if rules.napola else 0
        self.grande = rules.grande
        self.re_bello = rules.re_bello
        self.bonuses = rules.bonuses is not Bonuses.NONE
        self.bonuses_replace = rules.bonuses is Bonuses.REPLACE
        self.under_ten_all = rules.under_ten is UnderTen.ALL_OPPONENTS
        self.under_ten_any = rules.under_ten is UnderTen.ANY_OPPONENT
        self.under_ten_itself = rules.under_ten is UnderTen.ITSELF
        self.under_ten_points = rules.under_ten_points

        self.target = rules.target
        self.lowest_wins = rules.lowest_wins
        self.all_coins_win = rules.all_coins_win
