"""Turns an event into beats that lead from one picture of the table to the next."""

from collections.abc import Iterator
from dataclasses import replace

from game.controller.play.sight import Sight, Update
from game.engine.board import empty_board
from game.engine.cards import SEVEN_OF_COINS, Card, Cards, without
from game.engine.events import Dealt, Declared, OpeningTaken, Played, RoundEnded
from game.engine.scoring import scoring_cards
from game.engine.seating import Seat, Side
from game.ui.table.layout.areas import Layout
from game.ui.table.layout.geometry import Key, Pose, Poses, hand_keys
from game.ui.table.motion.timeline import Act, Beat, Cue, Flight, Flourish, Gesture, Waypoint
from game.ui.table.people.reach import gathered, held_up

# Seconds at normal speed.
_SHUFFLE = 0.7
_FLIGHT = 0.3
_DEAL_GAP, _LONGEST_DEAL = 0.11, 2.2
_GATHER_GAP, _LONGEST_GATHER = 0.06, 0.42
_OWN_HOLD, _HOLD = 0.16, 0.5  # another seat's capture takes longer to read
_WIND_UP = 0.08  # before a sweep, and as long again held
# A gesture's time is taken from a pause, so that it adds nothing to the turn.
_DRAW = 0.09  # from the computer's pause: a far player holds the card up before sending it
_SLAP = 0.16  # from the flourish that follows
_DETOUR, _SHORTEST_HOLD = 0.2, 0.04  # from the hold: a capture goes by its taker
_JOLT, _JOLT_HEIGHT = 0.24, 0.05  # the table after a slap; of a card's height
_MOMENTS = {Flourish.SWEEP: 1.15, Flourish.SEVEN_OF_COINS: 0.85, Flourish.DECLARATION: 1.5}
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
    detour = _DETOUR if beat.gesture and beat.gesture.act is Act.GATHER else 0
    flights = tuple(replace(each, delay=each.delay + detour, seconds=0) for each in beat.flights)
    cues = tuple(replace(cue, sound="place") if cue.sound == "slap" else cue for cue in beat.cues)
    return replace(beat, flights=flights, cues=cues, told_at=0)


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
        match event := update.event:
            case Dealt():
                yield from self._deal(event)
            case Played():
                yield from self._play(event)
            case Declared():
                yield from self._declare(event)
            case OpeningTaken():
                yield from self._capture(self._start, event.seat, event.cards, 2 * _HOLD)
            case RoundEnded() if event.leftovers and event.taker is not None:
                seat = self._last_to_take(event.taker)
                yield from self._capture(self._start, seat, event.leftovers, 1.5 * _HOLD)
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
        flights, is_far = _slides(self._start, landed), self._is_far(event.seat)
        is_slap = is_far and self._is_triumph(event)
        flight = Flight(origin, landed[card], 0, _FLIGHT, is_airborne=True)
        seen, lands = _FLIGHT * _SEEN, _FLIGHT * 0.75
        if is_far:
            pose = held_up(self._layout, bands.far, event.seat, landed[card], is_high=is_slap)
            stop = Waypoint(pose, 0.4, 0.7) if is_slap else Waypoint(pose, 0.36, 0.44)
            flight = replace(flight, seconds=_FLIGHT + _DRAW + _SLAP * is_slap, stop=stop)
            seen = flight.seconds * stop.arrives * _SEEN
            lands = flight.seconds * (1 - (1 - stop.leaves) / 4)
        flights[card] = flight
        yield Beat(
            flight.seconds,
            self._before,
            bands,
            tuple(flights.values()),
            (Cue(lands, "slap" if is_slap else "place", landed[card].x),),
            told_at=0 if origin.face else seen,
            gesture=Gesture(event.seat, Act.SLAP if is_slap else Act.PLAY, landed[card].x),
        )
        if take:
            hold = _OWN_HOLD if origin.face and origin.is_raised else _HOLD + 0.07 * (len(take) - 1)
            yield from self._capture(landed, event.seat, take, hold, card, is_slap=is_slap)

    def _is_far(self, seat: Seat) -> bool:
        return seat != self._layout.near_seat(self._before)

    def _is_triumph(self, event: Played) -> bool:
        move, rules = event.move, self._before.board.rules
        has_seven = bool(move.take) and self._has_seven((move.card, *move.take))
        return (bool(event.sweep) or has_seven) and not rules.lowest_wins

    def _has_seven(self, cards: Cards) -> bool:
        return SEVEN_OF_COINS in cards and SEVEN_OF_COINS in scoring_cards(self._before.board.rules)

    def _last_to_take(self, side: Side) -> Seat:
        """A position that was set up may have no move to tell it by."""
        seats = self._layout.seating.seats_of(side)
        takers = (each.seat for each in reversed(self._after.board.played) if each.move.take)
        return next((seat for seat in takers if seat in seats), seats[0])

    def _capture(
        self,
        poses: Poses,
        seat: Seat,
        take: Cards,
        hold: float,
        played: Card | None = None,
        *,
        is_slap: bool = False,
    ) -> Iterator[Beat]:
        """The cards are shown, gathered, and perhaps celebrated."""
        side, cards = self._layout.seating.side_of(seat), (*take, played) if played else take
        earlier = len(self._before.board.sweeps[side])
        markers = self._after.board.sweeps[side][earlier:]
        ends = {c: self._layout.sweep_pose(side, earlier + n, c) for n, c in enumerate(markers)}
        ends |= dict.fromkeys(without(cards, markers), self._layout.pile_pose(side))
        has_face = seat in self._bands.far.seats
        detour = min(_DETOUR, hold - _SHORTEST_HOLD) * has_face
        hold += 2 * _WIND_UP * bool(markers and has_face) - detour
        claim = Gesture(seat, Act.CLAIM, poses[cards[-1]].x)
        flights = self._jolted(poses) if is_slap else _still(poses)
        yield Beat(
            hold, self._before, self._old_bands, flights, marked=frozenset(take), gesture=claim
        )
        if markers and not has_face:
            drawn_back = poses | {
                c: replace(poses[c], x=poses[c].x - poses[c].height * 0.16) for c in cards
            }
            flights = tuple(_slides(poses, drawn_back, _WIND_UP).values())
            yield Beat(2 * _WIND_UP, self._before, self._old_bands, flights, gesture=claim)
            poses = drawn_back
        yield self._gather(poses, ends, claim._replace(act=Act.GATHER), detour)
        if markers or self._has_seven(cards):
            kind = (Flourish.SWEEP, "sweep") if markers else (Flourish.SEVEN_OF_COINS, "settebello")
            moment = self._moment(*kind, side)
            yield replace(moment, seconds=moment.seconds - _SLAP * is_slap)

    def _jolted(self, poses: Poses) -> tuple[Flight, ...]:
        def jolt(pose: Pose) -> Flight:
            top = replace(pose, y=pose.y - pose.height * _JOLT_HEIGHT)
            return Flight(pose, pose, 0, _JOLT, stop=Waypoint(top, 0.4, 0.4))

        table = self._before.board.table
        return tuple(jolt(p) if key in table else Flight(p, p) for key, p in poses.items())

    def _gather(
        self, poses: Poses, ends: dict[Card, Pose], gesture: Gesture, detour: float
    ) -> Beat:
        """With a `detour`, by way of the taker's arm."""
        gap = min(_GATHER_GAP, _LONGEST_GATHER / len(ends))
        seconds = _FLIGHT + gap * (len(ends) - 1) + detour
        flights = _slides(poses, self._end)
        cues = [Cue(0, "gather", next(iter(ends.values())).x)]
        for turn, (card, end) in enumerate(ends.items()):
            flights[card] = Flight(poses[card], end, turn * gap, _FLIGHT, is_airborne=True)
            cues.append(Cue(turn * gap, "note", poses[card].x, note=turn))
        if detour:
            stops = gathered(self._layout, self._bands.far, gesture.seat, [poses[c] for c in ends])
            for turn, (card, pose) in enumerate(zip(ends, stops, strict=True)):
                stop = Waypoint(pose, 0.4, 0.62 + 0.08 * turn / len(ends))
                flights[card] = replace(flights[card], delay=0, seconds=seconds, stop=stop)
        moving = tuple(flights.values())
        return Beat(seconds, self._before, self._bands, moving, tuple(cues), gesture=gesture)

    def _declare(self, event: Declared) -> Iterator[Beat]:
        flights = _slides(self._start, self._end)
        held = hand_keys(self._before, event.seat)
        for key, card in zip(held, sorted(event.cards), strict=True):
            flights[card] = Flight(self._start[key], self._end[card], 0, _FLIGHT)
        yield Beat(_FLIGHT, self._after, self._bands, tuple(flights.values()))
        side = self._layout.seating.side_of(event.seat)
        yield self._moment(Flourish.DECLARATION, "settebello", side, frozenset(event.cards))

    def _moment(
        self, moment: Flourish, sound: str, side: Side, marked: frozenset[Card] = frozenset()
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
