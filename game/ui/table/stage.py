"""The table as it is seen and heard. Playing, lessons and replays all use it."""

import math
from collections.abc import Iterable, Mapping
from dataclasses import replace

from game.controller.sight import Sight, Update
from game.engine.cards import SEVEN_OF_COINS, SEVEN_OF_CUPS, Card
from game.engine.events import Dealt, Declared, Event
from game.engine.seating import Seat
from game.i18n.language import _, capitalised
from game.i18n.narration import points, tell
from game.model.settings import SPEEDS
from game.rulesets.catalogue import catalogue
from game.ui.cards.sprites import CardArt, Look
from game.ui.draw.backdrop import draw_felt
from game.ui.draw.canvas import Canvas
from game.ui.shell.display import Display
from game.ui.shell.voice import Voice
from game.ui.table.choreography import before_the_deal, choreograph, without_motion
from game.ui.table.layout import Layout, Poses
from game.ui.table.moments import draw_flourish
from game.ui.table.seats import Company, draw_badge, draw_counts, draw_seats
from game.ui.table.timeline import Beat, Moment, Sprite, Timeline, sprites_at
from game.ui.widgets.base import Paint

_HURRIED, _HURRIED_MOMENT = 2.0, 1.5  # times the normal speed


class Stage:
    def __init__(
        self,
        display: Display,
        voice: Voice,
        sight: Sight,
        company: Company,
        anchor: Seat,
        *,
        has_caption: bool = False,
    ) -> None:
        self._display = display
        self._voice = voice
        self._has_caption = has_caption
        self._timeline = Timeline()
        self._is_hurried = False
        self._last_event: Event | None = None
        self.sight = sight  # where the beats now playing will end
        self.company = company
        self.layout = self._lay_out(anchor)
        self.show(sight)
        self._display.prepare_cards(sight.board.rules.id)

    @property
    def art(self) -> CardArt:
        return self._display.art(self.sight.board.rules.id)

    @property
    def is_busy(self) -> bool:
        return self._timeline.beat is not None

    @property
    def moment(self) -> Moment | None:
        return self._timeline.beat.moment if self._timeline.beat else None

    @property
    def narration(self) -> str:
        event = self._last_event
        return tell(event, self.company.cast, self.art.deck.names) if event else ""

    def poses(self) -> Poses:
        return self.layout.poses(self.sight)

    def fit(self, anchor: Seat) -> None:
        """Follow the window and the deck. Beats made for another layout are skipped."""
        old = self.layout
        if (old.theme, old.ratio, old.anchor) != (self._display.theme, self.art.deck.ratio, anchor):
            self.skip()
            self.layout = self._lay_out(anchor)

    def show(self, sight: Sight) -> None:
        """Jump to a position."""
        self._timeline = Timeline()
        self.sight = sight
        self._last_event = sight.board.played[-1] if sight.board.played else None

    def perform(self, updates: Iterable[Update], start: Poses | None = None) -> None:
        for update in updates:
            if isinstance(update.event, Dealt) and update.event.deal == 0:
                self.sight = before_the_deal(update.sight)
            beats = choreograph(self.layout, self.sight, start or self.poses(), update)
            still = self._display.settings.reduced_motion
            self._timeline.add(map(without_motion, beats) if still else beats)
            self.sight, start = update.sight, None
        self.update(0)

    def update(self, seconds: float) -> None:
        speed = SPEEDS[self._display.settings.speed]
        if self._is_hurried:
            speed = max(speed, _HURRIED_MOMENT if self.moment else _HURRIED)
        self._advance(speed if math.isinf(speed) else seconds * speed)

    def hurry(self) -> None:
        """What is moving goes faster, but can still be followed."""
        self._is_hurried = self.is_busy

    def skip(self) -> None:
        self._advance(math.inf)

    def draw(
        self, canvas: Canvas, poses: Poses | None = None, looks: Mapping[Card, Look] | None = None
    ) -> None:
        """`poses` and `looks` show a move being chosen; they count only while nothing moves."""
        beat = self._timeline.beat
        paint = Paint(canvas, self._display.theme, self.art)
        board = (beat.sight if beat else self.sight).board
        if beat:
            sprites = list(sprites_at(beat, self._timeline.elapsed))
            looks = dict.fromkeys(beat.marked, Look.PICKED)
        else:
            sprites = [Sprite(pose) for pose in (poses or self.poses()).values()]
        draw_felt(canvas, self._display.theme, self._display.settings.felt)
        draw_seats(paint, self.layout, board, self.company)
        for sprite in sprites:
            self._draw_card(paint, sprite, looks or {}, board.wild)
        draw_counts(paint, self.layout, board)
        if beat and beat.moment:
            self._draw_moment(paint, beat)

    def _lay_out(self, anchor: Seat) -> Layout:
        board = self.sight.board
        ratio = self.art.deck.ratio
        return Layout(
            self._display.theme,
            ratio,
            board.seating,
            anchor,
            board.rules.clockwise,
            self._has_caption,
        )

    def _advance(self, seconds: float) -> None:
        events, cues = self._timeline.advance(seconds)
        self._is_hurried &= self.is_busy
        for event in events:
            self._voice.speech.say(tell(event, self.company.cast, self.art.deck.names))
            # A fresh hand speaks for itself, and the move before it is worth keeping in view.
            if not isinstance(event, Dealt) or event.deal == 0:
                self._last_event = event
        for cue in cues[-1:] if math.isinf(seconds) else cues:
            self._voice.audio.play(cue.sound, cue.x / self._display.theme.size[0])

    def _draw_card(
        self, paint: Paint, sprite: Sprite, looks: Mapping[Card, Look], wild: int | None
    ) -> None:
        pose, flight = sprite.pose, sprite.flight
        if flight:
            full = max(flight.start.height, flight.end.height)
            image = paint.art.flying(pose.face, full, pose.height, pose.angle, sprite.width_share)
        else:
            look = looks.get(pose.face, Look.PLAIN) if pose.face else Look.PLAIN
            if look is Look.PICKED:
                pose = replace(pose, y=pose.y - pose.height * 0.05)
            image = paint.art.resting(pose.face, pose.height, pose.angle, look)
        paint.canvas.centred(image, (pose.x, pose.y))
        if wild and pose.face == SEVEN_OF_CUPS:
            colours, size = paint.theme.colours, max(13, pose.height / paint.theme.unit / 7)
            centre = (pose.x, pose.y - pose.height * 0.2)
            draw_badge(paint, f"= {wild}", centre, colours.panel, colours.accent, size)

    def _draw_moment(self, paint: Paint, beat: Beat) -> None:
        names, event = paint.art.deck.names, self._last_event
        if beat.moment is Moment.SWEEP:
            text, size = _(catalogue()[beat.sight.board.rules.id].cheer), 124
        elif isinstance(event, Declared):
            text, size = points(event.points), 72
        elif names.french_coins:
            text, size = capitalised(names.card(SEVEN_OF_COINS)), 56
        else:
            text, size = _("Settebello!"), 64
        share, moves = (
            self._timeline.elapsed / beat.seconds,
            not self._display.settings.reduced_motion,
        )
        draw_flourish(paint, text, size, self.layout.table.centre, share, moves)
