"""The `entered` key of a `.scopa` file: a real round, as it was entered."""

from game.engine.cards import InvalidCard, parse_card, parse_cards
from game.engine.entry.cards import Entry, Hand, Held
from game.engine.entry.course import follow
from game.engine.match import Match, Record
from game.engine.moves import Move
from game.engine.seating import deal_plan
from game.engine.state import ThrownIn
from game.storage.files.reading import Document
from game.storage.matches.save_schema import EnteredEntry, wrong_value


def entry_document(entry: Entry) -> Document:
    return {
        "table": list(map(str, entry.table)),
        "plays": [{"card": str(m.card), "take": list(map(str, m.take))} for m in entry.plays],
        "held": [{**hand._asdict(), "card": str(card)} for hand, card in entry.held],
    }


def entered_round(record: Record, entered: EnteredEntry) -> tuple[Entry, Match]:
    """The match is made from the entry again, which alone tells what was made up."""
    try:
        entry = Entry(
            parse_cards(entered.table),
            tuple(Move(parse_card(m.card), parse_cards(m.take)) for m in entered.plays),
            tuple(Held(Hand(h.deal, h.seat), parse_card(h.card)) for h in entered.held),
        )
        missing = deal_plan(record.rules, record.seating)[0] - len(entry.table)
        is_in_order = missing == 0 or (missing > 0 and not entry.plays)
        if is_in_order and len(set(entry.shown)) == len(entry.shown):
            return entry, follow(record, entry).match
    except (InvalidCard, ThrownIn):
        pass
    raise wrong_value("entered")
