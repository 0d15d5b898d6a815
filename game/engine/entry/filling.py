"""A whole pack for an entry. The cards that nobody entered are put where they change nothing."""

from collections import Counter
from collections.abc import Container, Mapping
from itertools import islice

from game.engine.cards import PACK, Card, Cards, without
from game.engine.entry.cards import Entry, Hand, hands_of, turns_of
from game.engine.match import Record, RoundRecord
from game.engine.opening import declaration_of, is_thrown_in
from game.engine.seating import deal_plan
from game.engine.shuffle import shuffled_pack

_ATTEMPTS = 80
Barred = Mapping[Hand, Container[Card]]  # the cards that a hand cannot have held


def filled(record: Record, entry: Entry, barred: Barred) -> RoundRecord | None:
    """With no moves; None if too many cards are barred. The entered table must not be thrown in."""
    rules, known, turns = record.rules, hands_of(record, entry), turns_of(record)
    rooms = {hand: size - len(known[hand]) for hand, size in Counter(turns).items()}
    free = without(PACK, sum(known.values(), entry.table))
    table_room = deal_plan(rules, record.seating)[0] - len(entry.table)
    # A “what if?” may reach the deal after the one in which the entry stops.
    reached = turns[min(len(entry.plays), len(turns) - 1)].deal + 1
    watched = [hand for hand, room in rooms.items() if room and hand.deal <= reached]
    best: tuple[int, Cards] | None = None
    for attempt in range(_ATTEMPTS):
        order = tuple(card for card in shuffled_pack(0, 0, attempt) if card in free)
        if (allotted := _allotted(order, rooms, barred)) is None:
            return None
        rest = iter(without(order, allotted))
        table = (*entry.table, *islice(rest, table_room))
        hands = {}
        for hand, cards in known.items():
            own = [card for card, holder in allotted.items() if holder == hand]
            hands[hand] = (*cards, *own, *islice(rest, rooms[hand] - len(own)))
        if is_thrown_in(rules, table):
            continue
        declaring = sum(rules.declarations and declaration_of(hands[h])[0] > 0 for h in watched)
        if best is None or declaring < best[0]:
            dealt, seats = list(hands.values()), record.seating.players
            best = declaring, sum([*dealt[:seats], table, *dealt[seats:]], ())
        if not declaring:
            break
    # The cards that are left over are known by elimination if one hand alone has room for them.
    is_deduced = sum(map(bool, (table_room, *rooms.values()))) == 1
    return best and RoundRecord(best[1], made_up=() if is_deduced else free)


def _allotted(cards: Cards, rooms: Mapping[Hand, int], barred: Barred) -> dict[Card, Hand] | None:
    """Fills the hands that have barred cards, by matching along augmenting paths."""
    holders: dict[Card, Hand] = {}

    def find_one(hand: Hand, tried: set[Card]) -> bool:
        for card in cards:
            if card not in tried and card not in barred[hand]:
                tried.add(card)
                if card not in holders or find_one(holders[card], tried):
                    holders[card] = hand
                    return True
        return False

    places = [hand for hand in barred for _ in range(rooms[hand])]
    return holders if all(find_one(hand, set()) for hand in places) else None
