"""What a public happening means to each seat: a mood, and the occasions that it gives to speak."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field

from game.engine.board import Board
from game.engine.cards import SEVEN_OF_COINS, Cards, Suit
from game.engine.events import Dealt, Declared, Event, OpeningTaken, Played, RoundEnded
from game.engine.rules import Rules, cards_named
from game.engine.scoring import point_difference, scoring_cards
from game.engine.seating import Seat, Seating, Side
from game.model.characters import Mood
from game.model.talk import Occasion

_RICH_IN_CARDS = 5  # with the card played
_RICH_IN_COINS = 3
_RICH_IN_POINTS = 2
_SMALLEST_COMEBACK = 3  # points behind, or a fifth of the target if that is more
_TARGET_PER_COMEBACK_POINT = 5
_TARGET_PER_CLOSE_POINT = 10

Cues = list[tuple[Seat, Occasion]]
Totals = tuple[int, ...]  # by side


@dataclass(frozen=True, slots=True)
class TalkCues:
    moods: dict[Seat, Mood] = field(default_factory=dict)
    cues: Sequence[Cues] = ()  # a later list serves only if the earlier ones have no line left
    is_strong: bool = False


def at_start(seating: Seating, *, is_rematch: bool) -> TalkCues:
    seats = range(seating.players)
    occasion = Occasion.REMATCH if is_rematch else Occasion.GREETING
    cues = [_cues(seats, occasion), _cues(seats, Occasion.OPENING)]
    return TalkCues(dict.fromkeys(seats, Mood.PLEASED), cues)


def at_event(event: Event, board: Board) -> TalkCues:
    seating = board.seating
    match event:
        case Dealt(deal=deal, is_last=True) if deal:
            return TalkCues(cues=[_cues(range(seating.players), Occasion.LAST_DEAL)])
        case OpeningTaken(seat):
            return TalkCues(_moods(board, seating.side_of(seat), Mood.LAUGHING), is_strong=True)
        case Declared(seat):
            return TalkCues(_moods(board, seating.side_of(seat), Mood.PLEASED))
        case Played(move=move) if move.take:
            return _at_capture(event, board)
        case RoundEnded(leftovers, taker) if taker is not None and _has_seven(board, leftovers):
            return TalkCues(_moods(board, taker, Mood.PLEASED))
    return TalkCues()


def at_count(board: Board, totals: Sequence[Totals], *, is_decided: bool) -> TalkCues:
    """Return the cues at a round's count. `totals` has the score at the start and after each."""
    rules, seating = board.rules, board.seating
    points = [now - before for now, before in zip(totals[-1], totals[-2], strict=True)]
    moods, recovered = {}, []
    for seat in range(seating.players):
        side = seating.side_of(seat)
        if lead := point_difference(rules, points, side):
            moods[seat] = Mood.PLEASED if lead > 0 else Mood.STUNG
        if _has_come_back(rules, totals, side):
            recovered.append(seat)
    if is_decided:
        return TalkCues(moods, is_strong=True)  # the result has its own line, a moment later
    everyone = range(seating.players)
    cues = [_cues(recovered, Occasion.COMEBACK), _cues(everyone, Occasion.COUNT)]
    return TalkCues(moods, cues, is_strong=True)


def at_result(board: Board, totals: Totals, winners: Sequence[Side]) -> TalkCues:
    rules, seating = board.rules, board.seating
    seats = range(seating.players)
    first = [seat for seat in seats if seating.side_of(seat) in winners]
    beaten = [seat for seat in seats if seat not in first]
    is_draw = len(winners) > 1
    moods = dict.fromkeys(first, Mood.PLEASED if is_draw else Mood.LAUGHING)
    cues = _cues(first, Occasion.DRAW if is_draw else Occasion.WIN) + _cues(beaten, Occasion.LOSS)
    leads = [point_difference(rules, totals, seating.side_of(seat)) for seat in seats]
    narrow = max(1, rules.target // _TARGET_PER_CLOSE_POINT)
    is_close = 0 < leads[first[0]] <= narrow and not _won_outright(board, winners[0])
    close = [seat for seat in seats if is_close and abs(leads[seat]) <= narrow]
    return TalkCues(
        moods | dict.fromkeys(beaten, Mood.STUNG),
        [_cues(close, Occasion.CLOSE), cues, _cues(seats, Occasion.FAREWELL)],
        is_strong=True,
    )


def _at_capture(event: Played, board: Board) -> TalkCues:
    seating, cards = board.seating, (event.move.card, *event.move.take)
    side = seating.side_of(event.seat)
    team = seating.seats_of(side)
    has_seven = _has_seven(board, cards)
    if not (event.sweep or has_seven):
        mood = Mood.STUNG if board.rules.lowest_wins else Mood.PLEASED
        worths, coins = scoring_cards(board.rules), _coins(cards) * board.rules.coins_point
        is_rich = len(cards) >= _RICH_IN_CARDS or coins >= _RICH_IN_COINS
        is_rich |= sum(worths.get(card, 0) for card in cards) >= _RICH_IN_POINTS
        return TalkCues(dict.fromkeys(team, mood) if is_rich else {})
    moods = _moods(board, side, Mood.LAUGHING if event.sweep else Mood.PLEASED)
    if board.rules.lowest_wins:
        return TalkCues(moods, [[(event.seat, Occasion.UNWANTED)]], is_strong=bool(event.sweep))
    rivals = [seat for seat in range(seating.players) if seat not in team]
    partners = [seat for seat in team if seat != event.seat]
    cues = []
    if event.sweep:
        own = [(event.seat, Occasion.SWEEP), *_cues(partners, Occasion.PARTNER_SWEEP)]
        cues.append(own + _cues(rivals, Occasion.SWEPT))
    if has_seven:
        cues.append([(event.seat, Occasion.SEVEN_WON), *_cues(rivals, Occasion.SEVEN_LOST)])
    return TalkCues(moods, cues, is_strong=bool(event.sweep))


def _moods(board: Board, scorer: Side, joy: Mood) -> dict[Seat, Mood]:
    # Nobody laughs at another's bad luck.
    own, others = (Mood.STUNG, Mood.PLEASED) if board.rules.lowest_wins else (joy, Mood.STUNG)
    seating = board.seating
    return {
        seat: own if seating.side_of(seat) == scorer else others for seat in range(seating.players)
    }


def _has_come_back(rules: Rules, totals: Sequence[Totals], side: Side) -> bool:
    """Whether the side is level or ahead again after being well behind."""
    *earlier, now = (point_difference(rules, each, side) for each in totals)
    # A side that started behind may never have been level.
    last_level = max((place for place, lead in enumerate(earlier) if lead >= 0), default=0)
    deficit = -min(earlier[last_level:])
    return now >= 0 and deficit >= max(
        _SMALLEST_COMEBACK, rules.target // _TARGET_PER_COMEBACK_POINT
    )


def _won_outright(board: Board, side: Side) -> bool:
    cards = set(cards_named(board.rules.outright))
    return bool(cards) and cards.issubset(board.piles[side])


def _has_seven(board: Board, cards: Cards) -> bool:
    return SEVEN_OF_COINS in cards and SEVEN_OF_COINS in scoring_cards(board.rules)


def _coins(cards: Cards) -> int:
    return sum(card.suit is Suit.COINS for card in cards)


def _cues(seats: Iterable[Seat], occasion: Occasion) -> Cues:
    return [(seat, occasion) for seat in seats]
