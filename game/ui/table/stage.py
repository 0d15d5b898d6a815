"""The table as it is seen and heard. Every activity is shown on it."""

import math
from collections.abc import Iterable, Mapping
from dataclasses import replace
from functools import partial
from itertools import filterfalse

from game.controller.play.showing import Marks
from game.controller.play.sight import Reaction, Sight, Unentered, Update
from game.engine.board import Board
from game.engine.cards import SEVEN_OF_COINS, SEVEN_OF_CUPS, Card
from game.engine.events import Dealt, Declared, Event, OpeningTaken, RoundEnded
from game.engine.seating import Side
from game.i18n.card_names import CardNames
from game.i18n.language import _, capitalised
from game.i18n.narration import tell
from game.i18n.phrases import remark_text
from game.model.settings import SPEEDS
from game.ui.cards.sprites import CardArt, Look
from game.ui.draw.canvas import Canvas, Recording
from game.ui.draw.springs import POP_SECONDS, pop
from game.ui.shell.display import Display
from game.ui.shell.voice import Voice
from game.ui.table.advice.marks import draw_ghost, draw_level_signs, draw_note, look_of, outlines
from game.ui.table.layout.areas import Bands, Layout
from game.ui.table.layout.far_edge import FarEdge
from game.ui.table.layout.geometry import Hidden, Poses
from game.ui.table.layout.marked import MarkedTable, marked_table
from game.ui.table.layout.spreads import Shape
from game.ui.table.motion.choreography import before_the_deal, choreograph, without_motion
from game.ui.table.motion.flourishes import draw_moment
from game.ui.table.motion.timeline import Cue, Flourish, Sprite, Timeline, sprites_at
from game.ui.table.pad_and_piles.lettering import draw_badge, rect_of
from game.ui.table.pad_and_piles.pad import draw_pad
from game.ui.table.pad_and_piles.piles import draw_counts, draw_last_capture, draw_piles, draw_stock
from game.ui.table.pad_and_piles.plates import draw_plates
from game.ui.table.people.body_language import BodyLanguage, Stances, is_bursting_out
from game.ui.table.people.bubble import FarHands, draw_bubble
from game.ui.table.people.drawing import (
    draw_hands,
    draw_people,
    draw_reaching_arms,
    draw_surroundings,
    in_hand,
)
from game.ui.table.people.moods import Moods
from game.ui.table.people.outcries import Outcries
from game.ui.table.roster import Roster
from game.ui.widgets.base import Paint

_HURRIED, _HURRIED_MOMENT = 2.0, 1.5  # times the normal speed


class Stage:
    def __init__(
        self,
        display: Display,
        voice: Voice,
        sight: Sight,
        roster: Roster,
        *,
        has_panel: bool = False,
        place_id: str | None = None,
    ) -> None:
        self._display = display
        self._voice = voice
        self._has_panel = has_panel
        self._place_id = place_id
        self._timeline = Timeline()
        self._is_hurried = False
        self._last_event: Event | None = None
        self._pops: dict[Side, float] = {}  # seconds since a capture landed on its pile
        self._place, self._sides, self._plates = Recording(), Recording(), Recording()
        self.moods = Moods(sight.board.seating.players)
        self._acting = BodyLanguage(self.moods)
        self._outcries = Outcries()
        self._animated: tuple[object, ...] = ()
        self.sight = sight  # where the beats now playing will end
        self.roster = roster
        self.heading = ""
        self.shows_score = True  # on the pad
        self.opened_pile: Side | None = None
        self.marks: Marks | None = None  # the coach's, until a card moves
        self.is_lent = False  # to a drawer, which says what it shows
        self.layout = self._lay_out(has_panel)
        self.show(sight)
        display.prepare_cards(sight.board.rules.id)

    @property
    def art(self) -> CardArt:
        return self._display.art(self.sight.board.rules.id)

    @property
    def names(self) -> CardNames:
        """Of the cards and of the players."""
        return self.art.deck.names.among(self.roster.cast.names)

    @property
    def marked(self) -> MarkedTable:
        return marked_table(self.layout, self.sight, self.marks)

    @property
    def is_busy(self) -> bool:
        return self._timeline.beat is not None

    @property
    def moment(self) -> Flourish | None:
        return self._timeline.beat.moment if self._timeline.beat else None

    @property
    def news(self) -> str:
        """The last event in words, if the picture alone cannot tell it."""
        if (beat := self._timeline.beat) and beat.moment is Flourish.SEVEN_OF_COINS:
            cheer = _("{card}!").format(card=capitalised(self.art.deck.names.card(SEVEN_OF_COINS)))
            return f"{self.roster.cast.brief_side(beat.side)}\n{cheer}"
        match event := self._last_event:
            case Declared() | OpeningTaken() | RoundEnded(leftovers=[_, *_]):
                return tell(event, self.roster.cast, self.art.deck.names)
        return ""

    @property
    def shown(self) -> Sight:
        """What the piles, the pad and the plates say at this moment."""
        return self._timeline.beat.sight if self._timeline.beat else self.sight

    @property
    def bands(self) -> Bands:
        beat = self._timeline.beat
        return beat.bands if beat else self.layout.bands(self.sight)

    def poses(self) -> Poses:
        return self.layout.poses(self.sight, self.marked.bands)

    def in_view(self, far: FarEdge) -> FarEdge:
        """Without the people whose open cards lie in their place."""
        sight, near = self.shown, self.layout.near_seat(self.shown)
        seats = {
            seat: spot
            for seat, spot in far.seats.items()
            if seat == near or not (spot.gives_way and sight.face_up[seat])
        }
        return replace(far, seats=seats)

    def fit(self, *, has_drawer: bool) -> None:
        """Follow the window and the deck. Beats made for another layout are skipped."""
        old, has_sheet = self.layout, has_drawer or self._has_panel
        wanted = (self._display.theme, self._shape, self.roster.sitting, has_sheet)
        if (old.theme, old.shape, old.sitting, old.has_sheet) != wanted:
            self.skip()
            self.layout = self._lay_out(has_sheet)

    def show(self, sight: Sight) -> None:
        """Jump to a position."""
        self._timeline, self._pops = Timeline(), {}
        self.sight = sight
        self._last_event = sight.board.played[-1] if sight.board.played else None

    def perform(self, updates: Iterable[Update], start: Poses | None = None) -> None:
        start = start or (self.poses() if self.marks else None)
        self.opened_pile = self.marks = None
        for update in updates:
            if isinstance(update.event, Dealt) and update.event.deal == 0:
                self.sight = before_the_deal(update.sight)
            beats = choreograph(self.layout, self.sight, start or self.poses(), update)
            self._timeline.add(beats if self._moves else map(without_motion, beats))
            self.sight, start = update.sight, None
        self.update(0)

    def react(self, reaction: Reaction) -> None:
        self.moods.react(reaction)
        if reaction.is_strong:
            self._outcries.expect()
        if remark := reaction.remark:
            name = self.roster.cast.names[remark.seat]
            words = remark_text(remark, self.art.deck.names)
            self._voice.speech.say(_("{name}: {value}").format(name=name, value=words))

    def update(self, seconds: float) -> None:
        speed = SPEEDS[self._display.settings.speed]
        if self._is_hurried:
            speed = max(speed, _HURRIED_MOMENT if self.moment else _HURRIED)
        self._advance(speed if math.isinf(speed) else seconds * speed)

    def animate(self, seconds: float) -> bool:
        """What goes on whether or not cards move, and never holds up play. Says if it changed."""
        self.moods.update(seconds)
        self._acting.follow(self._timeline, seconds)
        self._pops = {s: age + seconds for s, age in self._pops.items() if age < POP_SECONDS}
        before, stances = self._animated, self._stances()
        self._animated = (stances, self.moods.remark, self._pops.copy())
        is_outburst = any(map(is_bursting_out, stances.values()))
        is_heard = is_outburst and not self._voice.audio.is_ringing
        if is_heard and (cue := self._outcries.take(stances, self.in_view(self.bands.far))):
            self._sound(cue)
        return before != self._animated or is_outburst

    def hurry(self) -> None:
        """What is moving goes faster, but can still be followed."""
        self._is_hurried = self.is_busy

    def skip(self) -> None:
        self._advance(math.inf)

    def draw(
        self, canvas: Canvas, poses: Poses | None = None, looks: Mapping[Card, Look] | None = None
    ) -> None:
        """`poses` and `looks` show a move being chosen; they count only while nothing moves."""
        beat, layout, board = self._timeline.beat, self.layout, self.shown.board
        paint, far = Paint(canvas, self._display.theme, self.art), self.bands.far
        if beat:
            sprites = list(sprites_at(beat, self._timeline.elapsed))
            looks = dict.fromkeys(beat.marked, Look.PICKED)
        else:
            sprites = [Sprite(pose) for pose in (poses or self.poses()).values()]
        marks = None if beat else self.marks
        # The coach's move gives way to any other that the player looks at.
        is_pointing = marks and (looks is None or _shows(marks, looks))
        if marks and is_pointing:
            looks = {**outlines(marks), **(looks or {})}
        self._draw_place(paint, far)
        stances = self._stances()
        draw_people(paint, self.in_view(far), layout.sitting, stances)
        scales = {side: pop(age) for side, age in self._pops.items()}
        subject = (layout, board, self.roster, paint.art, self._display.masters.version)
        draw_sides = partial(self._draw_sides, paint, board, scales)
        self._sides.play(canvas, (*subject, self.heading, scales), draw_sides)
        for sprite in filter(partial(_is_in_a_far_fan, far), sprites):
            self._draw_card(paint, in_hand(far, stances, sprite), {}, None)
        draw_hands(paint, far, layout.sitting, stances)
        draw_names = partial(draw_plates, paint, layout, far, self.shown, self.roster)
        self._plates.play(canvas, (*subject, far.y), draw_names)
        for sprite in filterfalse(partial(_is_in_a_far_fan, far), sprites):
            self._draw_card(paint, sprite, looks or {}, board.wild)
        draw_reaching_arms(paint, far, layout.sitting, stances)
        draw_counts(paint, layout, board, self.roster.unentered)
        if Unentered.DEALER in self.roster.unentered and not beat:
            self._query_the_hands(paint, far)
        if marks:
            draw_level_signs(paint, marks, (sprite.pose for sprite in sprites))
            self._draw_marks(paint, marks, with_ghost=bool(is_pointing))
        if self.opened_pile is not None:
            draw_last_capture(paint, layout, board, self.roster, self.opened_pile)
        self._draw_remark(paint, far)
        if beat and beat.moment:
            share = self._timeline.elapsed / beat.seconds
            draw_moment(paint, layout, beat, share if self._moves else None)

    def draw_backdrop(self, canvas: Canvas) -> None:
        """Only the place and the people, for when the count lies on the table."""
        paint, far = Paint(canvas, self._display.theme, self.art), self.bands.far
        self._draw_place(paint, far)
        stances = self._stances()
        for draw in (draw_people, draw_hands, draw_reaching_arms):
            draw(paint, far, self.layout.sitting, stances)
        self._draw_remark(paint, far)

    @property
    def _moves(self) -> bool:
        return not self._display.settings.reduced_motion

    def _stances(self) -> Stances:
        moves = self._moves and self._display.settings.speed != "none"
        return self._acting.stances(
            self.shown.board, self.bands.far, self.layout.sitting, moves=moves
        )

    @property
    def _shape(self) -> Shape:
        return Shape(self.art.deck.ratio, may_overlap=not self.art.deck.is_large_print)

    def _lay_out(self, has_sheet: bool) -> Layout:
        return Layout(self._display.theme, self._shape, self.roster.sitting, has_sheet=has_sheet)

    def _advance(self, seconds: float) -> None:
        piles = self.shown.board.piles
        due = self._timeline.advance(seconds)
        self._acting.follow(self._timeline)
        self._is_hurried &= self.is_busy
        for event in due.events:
            self._voice.speech.say(tell(event, self.roster.cast, self.art.deck.names))
            # A fresh hand speaks for itself, and the move before it is worth keeping in view.
            if not isinstance(event, Dealt) or event.deal == 0:
                self._last_event = event
        for reaction in due.reactions:
            self.react(reaction)
        for cue in due.cues[-1:] if math.isinf(seconds) else due.cues:
            self._sound(cue)
        if self._moves and not math.isinf(seconds):
            pairs = enumerate(zip(piles, self.shown.board.piles, strict=True))
            self._pops |= {side: 0.0 for side, (old, new) in pairs if len(new) > len(old)}

    def _sound(self, cue: Cue) -> None:
        across = cue.x / self._display.theme.size[0]
        if cue.note is None:
            self._voice.audio.play(cue.sound, across)
        else:
            self._voice.audio.play_note(cue.note, across)

    def _draw_place(self, paint: Paint, far: FarEdge) -> None:
        scenery = self._display.scenery(self.sight.board.rules.id, self._place_id)
        draw = partial(draw_surroundings, paint, scenery, far, self.layout.width)
        self._place.play(paint.canvas, (self.layout, scenery, far.y), draw)

    def _draw_sides(self, paint: Paint, board: Board, scales: Mapping[Side, float]) -> None:
        if self.shows_score and not self.layout.has_sheet:
            draw_pad(paint, rect_of(self.layout.pad), self.heading, board, self.roster)
        draw_stock(paint, self.layout, board, self.roster.unentered)
        draw_piles(paint, self.layout, board, self.roster.cast, scales)

    def _query_the_hands(self, paint: Paint, far: FarEdge) -> None:
        """How many cards the others hold depends on who dealt."""
        poses = self.poses()
        for seat in far.seats:
            if pose := poses.get(Hidden(seat, 0)):
                held = in_hand(far, self._stances(), Sprite(pose)).pose
                draw_badge(paint, "?", (held.x, held.y))

    def _draw_marks(self, paint: Paint, marks: Marks, *, with_ghost: bool) -> None:
        table, names = self.marked, self.names
        for each in marks.notes:
            if box := table.notes.get(each.seat):
                x = table.bands.far.seats[each.seat].plate.centre[0]
                draw_note(paint, each, rect_of(box), x, names)
        if with_ghost:
            draw_ghost(paint, marks, table, names)

    def _draw_remark(self, paint: Paint, far: FarEdge) -> None:
        if (remark := self.moods.remark) and remark.seat in far.seats:
            text = remark_text(remark, paint.art.deck.names)
            near = self.layout.near_seat(self.sight)
            is_open = any(self.sight.face_up[seat] for seat in far.seats if seat != near)
            held = FarHands.OPEN if is_open else FarHands.HIDDEN
            hands = FarHands.EMPTY if self.sight.board.is_over else held
            draw_bubble(paint, far, remark.seat, text, hands)

    def _draw_card(
        self, paint: Paint, sprite: Sprite, looks: Mapping[Card, Look], wild: int | None
    ) -> None:
        pose, flight = sprite.pose, sprite.flight
        if flight:
            full = max(flight.start.height, flight.end.height)
            image = paint.art.flying(pose.face, full, pose.height, pose.angle, sprite.width_share)
        else:
            look = looks.get(pose.face, Look.PLAIN) if pose.face else Look.PLAIN
            if look is Look.PICKED and not pose.is_raised:
                pose = replace(pose, y=pose.y - pose.height * 0.04)
            image = paint.art.resting(pose.face, pose.height, pose.angle, look, pose.is_raised)
        paint.canvas.centred(image, (pose.x, pose.y))
        if wild and pose.face == SEVEN_OF_CUPS:
            size = max(13, pose.height / paint.theme.unit / 7)
            draw_badge(paint, f"= {wild}", (pose.x, pose.y + pose.height * 0.2), size=size)


def _shows(marks: Marks, looks: Mapping[Card, Look]) -> bool:
    picked = {card for card, look in looks.items() if look in (Look.PICKED, look_of(marks))}
    return picked == {marks.move.card, *marks.move.take}


def _is_in_a_far_fan(far: FarEdge, sprite: Sprite) -> bool:
    return sprite.flight is None and sprite.pose.face is None and sprite.pose.y < far.bottom
