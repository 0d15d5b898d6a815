"""Turns an event into beats that lead from one picture of the table to the next."""

from collections.abc import Iterator
from dataclasses import replace

from game.controller.sight import Sight, Update
from game.engine.board import empty_board
from game.engine.cards import SEVEN_OF_COINS, Card, Cards, without
from game.engine.events import Dealt, Declared, OpeningTaken, Played, RoundEnded
from game.engine.scoring import scoring_cards
from game.engine.seating import Side
from game.ui.table.layout.areas import Layout
from game.ui.table.layout.geometry import Key, Pose, Poses, hand_keys
from game.ui.table.motion.timeline import Beat, Cue, Flight, Moment

# Seconds at normal speed.
_SHUFFLE = 0.7
_FLIGHT = 0.3
_DEAL_GAP, _LONGEST_DEAL = 0.11, 2.2
_GATHER_GAP, _LONGEST_GATHER = 0.06, 0.42
_OWN_HOLD, _HOLD = 0.16, 0.5  # another seat's capture takes longer to read
_WIND_UP = 0.08  # before a sweep, and as long again held
_MOMENTS = {Moment.SWEEP: 1.15, Moment.SEVEN_OF_COINS: 0.85, Moment.DECLARATION: 1.5}
_SEEN = 0.55  # of its flight, by when a card has turned face up


def before_the_deal(sight: Sight) -> Sight:
    board = sight.board
    return Sight(empty_board(board.rules, board.seating, board.dealer), ((),) * len(sight.face_up))


def choreograph(layout: Layout, before: Sight, start: Poses, update: Update) -> list[Beat]:
    """`start` is where the cards are now, which for a dragged card is not its place in `before`."""
    beats = list(_Choreographer(layout, before, start, update.sight).beats(update))
    beats[0] = replace(beats[0], event=update.event)
    beats[-1] = replace(beats[-1], reaction=update.reaction)
    return beats


def without_motion(beat: Beat) -> Beat:
    """The same pauses, with each card simply appearing where it ends."""
    flights = tuple(replace(each, seconds=0) for each in beat.flights)
    return replace(beat, flights=flights, told_at=0)


def _still(poses: Poses) -> tuple[Flight, ...]:
    return tuple(Flight(pose, pose) for pose in poses.values())


def _slides(start: Poses, end: Poses, seconds: float = _FLIGHT) -> dict[Key, Flight]:
    return {key: Flight(start.get(key, pose), pose, 0, seconds) for key, pose in end.items()}


class _Choreographer:
    def __init__(self, layout: Layout, before: Sight, start: Poses, after: Sight) -> None:
        self._layout = layout
        self._before = before
        self._start = start
        self._after = after
        self._end = layout.poses(after)
        self._old_bands, self._bands = layout.bands(before), layout.bands(after)

    def beats(self, update: Update) -> Iterator[Beat]:
        side_of = self._layout.seating.side_of
        match event := update.event:
            case Dealt():
                yield from self._deal(event)
            case Played():
                yield from self._play(event)
            case Declared():
                yield from self._declare(event)
            case OpeningTaken():
                yield self._hold(self._start, event.cards, 2 * _HOLD)
                yield from self._gather(self._start, event.cards, side_of(event.seat))
            case RoundEnded() if event.leftovers and event.taker is not None:
                yield self._hold(self._start, event.leftovers, 1.5 * _HOLD)
                yield from self._gather(self._start, event.leftovers, event.taker)
                yield Beat(_FLIGHT, self._after, self._bands, _still(self._end))
            case RoundEnded():
                yield Beat(_HOLD, self._after, self._bands, _still(self._end))

    def _deal(self, event: Dealt) -> Iterator[Beat]:
        stock, board = self._layout.stock_pose(), self._after.board
        if event.deal == 0:
            yield Beat(_SHUFFLE, self._before, self._bands, (), (Cue(0, "shuffle", stock.x),))
        order = board.seating.order_from(board.seating.after(board.dealer))
        dealt: list[Key] = [
            hand_keys(self._after, seat)[place]
            for place in range(event.hand_size)
            for seat in order
        ]
        dealt += event.table
        gap = min(_DEAL_GAP, _LONGEST_DEAL / len(dealt))
        flights = _slides(self._start, self._end)
        for turn, key in enumerate(dealt):
            flights[key] = Flight(stock, self._end[key], turn * gap, _FLIGHT, is_airborne=True)
        cues = tuple(Cue(flights[key].delay, "deal", self._end[key].x) for key in dealt)
        seconds = len(dealt) * gap + _FLIGHT
        yield Beat(seconds, self._after, self._bands, tuple(flights.values()), cues)

    def _play(self, event: Played) -> Iterator[Beat]:
        card, take = event.move.card, event.move.take
        origin = self._start.get(card) or self._start[hand_keys(self._before, event.seat)[-1]]
        landed, bands = dict(self._end), self._bands
        if take:
            bands = self._old_bands
            table: Poses = {each: self._start[each] for each in self._before.board.table}
            under = max((table[each] for each in take), key=lambda pose: (round(pose.y), pose.x))
            # Low and askew on its capture, so that the index beneath stays readable.
            x, y = under.x + under.height * 0.24, under.y + under.height * 0.08
            # The near edge keeps this seat's hand until its capture is gathered.
            board = replace(self._after.board, to_move=event.seat)
            hands = self._layout.poses(replace(self._after, board=board), bands)
            landed = {**hands, **table, card: Pose(x, y, under.height, -9, card)}
        flights = _slides(self._start, landed)
        flights[card] = Flight(origin, landed[card], 0, _FLIGHT, is_airborne=True)
        cues = (Cue(_FLIGHT * 0.75, "place", landed[card].x),)
        seen = 0 if origin.face else _FLIGHT * _SEEN
        yield Beat(_FLIGHT, self._before, bands, tuple(flights.values()), cues, told_at=seen)
        if take:
            hold = _OWN_HOLD if origin.face and origin.is_raised else _HOLD + 0.07 * (len(take) - 1)
            yield self._hold(landed, take, hold)
            yield from self._gather(landed, (*take, card), self._layout.seating.side_of(event.seat))

    def _hold(self, poses: Poses, cards: Cards, seconds: float) -> Beat:
        return Beat(seconds, self._before, self._old_bands, _still(poses), marked=frozenset(cards))

    def _gather(self, poses: Poses, cards: Cards, side: Side) -> Iterator[Beat]:
        earlier = len(self._before.board.sweeps[side])
        markers = self._after.board.sweeps[side][earlier:]
        pile, gap = self._layout.pile_pose(side), min(_GATHER_GAP, _LONGEST_GATHER / len(cards))
        if markers:
            drawn_back = poses | {
                c: replace(poses[c], x=poses[c].x - poses[c].height * 0.16) for c in cards
            }
            flights = _slides(poses, drawn_back, _WIND_UP)
            yield Beat(2 * _WIND_UP, self._before, self._old_bands, tuple(flights.values()))
            poses = drawn_back
        flights, cues = _slides(poses, self._end), [Cue(0, "gather", pile.x)]
        for turn, card in enumerate((*markers, *without(cards, markers))):
            end = self._layout.sweep_pose(side, earlier + turn, card) if card in markers else pile
            flights[card] = Flight(poses[card], end, turn * gap, _FLIGHT, is_airborne=True)
            cues.append(Cue(turn * gap, "note", poses[card].x, note=turn))
        seconds = _FLIGHT + gap * (len(cards) - 1)
        yield Beat(seconds, self._before, self._bands, tuple(flights.values()), tuple(cues))
        if markers:
            yield self._moment(Moment.SWEEP, "sweep", side)
        elif SEVEN_OF_COINS in cards and SEVEN_OF_COINS in scoring_cards(self._before.board.rules):
            yield self._moment(Moment.SEVEN_OF_COINS, "settebello", side)

    def _declare(self, event: Declared) -> Iterator[Beat]:
        flights = _slides(self._start, self._end)
        held = hand_keys(self._before, event.seat)
        for key, card in zip(held, sorted(event.cards), strict=True):
            flights[card] = Flight(self._start[key], self._end[card], 0, _FLIGHT)
        yield Beat(_FLIGHT, self._after, self._bands, tuple(flights.values()))
        side = self._layout.seating.side_of(event.seat)
        yield self._moment(Moment.DECLARATION, "settebello", side, frozenset(event.cards))

    def _moment(
        self, moment: Moment, sound: str, side: Side, marked: frozenset[Card] = frozenset()
    ) -> Beat:
        cues = (Cue(0, sound, self._bands.table.centre[0]),)
        flights = _still(self._end)
        return Beat(
            _MOMENTS[moment],
            self._after,
            self._bands,
            flights,
            cues,
            marked,
            moment=moment,
            side=side,
        )
